//! The bracket parser: JSON, and the relatives of it that Python, NumPy, Prolog, MiniZinc and
//! CSPLib print. So quotes may be single or absent, brackets round, and commas missing or trailing.
//!
//! It is a pull parser, and builds no tree: the caller asks for a [`Value`], and if that is a list,
//! for one item after another. To look ahead, copy the parser. O(length), in constant memory.

use super::source::Source;
use super::string;
use super::token::{Kind, Token, Tokens, from};
use super::word::{bare, is_any_of, json_number, number};
use crate::error::{Error, Result};

/// The most brackets that may be open at once, which bounds every recursion over values.
const MAX_DEPTH: u8 = 16;

/// Calls that only say what type their argument has. `np.array` is known by its last part.
const WRAPPERS: &[&str] = &[
    "array",
    "array1d",
    "array2d",
    "asarray",
    "matrix",
    "tensor",
    "list",
    "tuple",
    "set",
    "frozenset",
    "dict",
    "int",
    "int8",
    "int16",
    "int32",
    "int64",
    "uint8",
    "uint16",
    "uint32",
    "uint64",
    "float32",
    "float64",
    "Some",
];

#[derive(Clone, Copy)]
pub(crate) enum Value<'t> {
    /// A number or a bare word.
    Word(&'t str),
    /// What stands between quotes, with its escapes unresolved.
    String(&'t str),
    /// `[1, 2]`, `(1, 2)`, `{1, 2}` or `queen(1, 2)`. Its items are still to be read.
    List(Open<'t>),
    /// `{"row": 1}`, `Square(row=1)` or `[1: 2]`. Its fields are still to be read.
    Record(Open<'t>),
}

impl<'t> Value<'t> {
    /// The text from the start of the value, for a message.
    pub(crate) fn at(self) -> &'t str {
        match self {
            Self::Word(text) | Self::String(text) => text,
            Self::List(open) | Self::Record(open) => open.at,
        }
    }

    /// A word or a string.
    #[inline]
    pub(crate) fn scalar(self) -> Option<&'t str> {
        match self {
            Self::Word(text) | Self::String(text) => Some(text),
            _ => None,
        }
    }
}

/// A list or a record that has been entered.
#[derive(Clone, Copy)]
pub(crate) struct Open<'t> {
    /// The text from its start.
    pub at: &'t str,
    /// The word before its bracket, as in `queen(1, 2)`; or nothing.
    pub head: &'t str,
    ending: Ending,
    /// How many of the [`WRAPPERS`] close after it.
    wrappers: u8,
}

impl Open<'_> {
    pub(crate) fn has_brackets(self) -> bool {
        matches!(self.ending, Ending::Bracket(_))
    }
}

/// Given the text after an item, returns the text from the next one, if there is one.
pub(crate) type NextItem = fn(&str) -> Option<&str>;

#[derive(Clone, Copy)]
enum Ending {
    Bracket(u8),
    /// The items have no brackets around them.
    Rule(NextItem),
}

#[derive(Clone, Copy)]
pub(crate) struct Parser<'s, 't> {
    pub source: Source<'s>,
    tokens: Tokens<'t>,
    depth: u8,
    skipped_comment: Option<&'t str>,
}

impl<'s, 't> Parser<'s, 't> {
    #[inline]
    pub(crate) fn new(source: Source<'s>, text: &'t str) -> Self {
        Self {
            source,
            tokens: Tokens::new(text),
            depth: 0,
            skipped_comment: None,
        }
    }

    /// What has not been read yet.
    #[inline]
    pub(crate) fn rest(&self) -> &'t str {
        self.tokens.rest()
    }

    /// The first comment that stood between brackets.
    pub(crate) fn skipped_comment(&self) -> Option<&'t str> {
        self.skipped_comment
    }

    /// Enters a list that has no brackets, and goes on for as long as `next_item` finds items.
    pub(crate) fn unbracketed(&self, next_item: NextItem) -> Open<'t> {
        Open {
            at: self.rest(),
            head: "",
            ending: Ending::Rule(next_item),
            wrappers: 0,
        }
    }

    /// Reads a word or a string, or enters a list or a record.
    #[inline(always)]
    pub(crate) fn value(&mut self) -> Result<Value<'t>> {
        let text = self.rest();
        let token = self.token();
        match token.kind {
            Kind::Word if self.is_head(token) => self.call(token.text, from(text, token.text)),
            Kind::Word => Ok(Value::Word(token.text)),
            Kind::Quote => self.string(token).map(Value::String),
            Kind::Open => self.enter(token, "", from(text, token.text)),
            _ => Err(self.source.expected("a value", from(text, token.text))),
        }
    }

    /// The next item of a list, or `None` once the list has been left.
    #[inline(always)]
    pub(crate) fn item(&mut self, list: Open<'t>) -> Result<Option<Value<'t>>> {
        if self.has_more(list)? {
            self.value().map(Some)
        } else {
            Ok(None)
        }
    }

    /// The name of the next field of a record, whose value comes next; or `None` once the record
    /// has been left.
    #[inline]
    pub(crate) fn name(&mut self, record: Open<'t>) -> Result<Option<&'t str>> {
        if !self.has_more(record)? {
            return Ok(None);
        }
        let token = self.token();
        let name = match token.kind {
            Kind::Word => token.text,
            Kind::Quote => self.string(token)?,
            _ => return Err(self.source.expected("a name", token.text)),
        };
        let sign = self.token();
        if sign.kind != Kind::Sign {
            return Err(self.source.expected("':'", sign.text));
        }
        Ok(Some(name))
    }

    /// Reads to the end of a value.
    pub(crate) fn skip(&mut self, value: Value<'t>) -> Result<()> {
        match value {
            Value::List(list) => {
                while let Some(item) = self.item(list)? {
                    self.skip(item)?;
                }
            }
            Value::Record(record) => {
                while self.name(record)?.is_some() {
                    let value = self.value()?;
                    self.skip(value)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The whole number that a value is, in quotes or not.
    #[inline]
    pub(crate) fn number(&self, value: Value<'_>) -> Result<u32> {
        let read = |word| match self.depth {
            0 => number(bare(word)),
            _ => json_number(word),
        };
        value.scalar().and_then(read).ok_or_else(|| {
            self.source
                .expected("a whole number from 0 to 4294967295", value.at())
        })
    }

    /// The next token that is neither the end of a line nor a comment.
    #[inline(always)]
    fn token(&mut self) -> Token<'t> {
        loop {
            let token = self.tokens.next();
            match token.kind {
                Kind::LineEnd => {}
                Kind::Comment => _ = self.skipped_comment.get_or_insert(token.text),
                _ => return token,
            }
        }
    }

    #[inline]
    fn string(&mut self, quote: Token<'t>) -> Result<&'t str> {
        let Some((string, rest)) = string::split(quote.text, self.rest()) else {
            return Err(self.source.error(
                self.source.place(quote.text),
                format_args!("expected a closing quote on the same line"),
            ));
        };
        self.tokens = Tokens::new(rest);
        Ok(string)
    }

    /// Whether the word just read is the name of a call.
    #[inline(always)]
    fn is_head(&self, word: Token<'t>) -> bool {
        self.rest().starts_with('(') && word.text.starts_with(char::is_alphabetic)
    }

    /// Reads on after `head`. A wrapper gives way to its argument.
    fn call(&mut self, head: &'t str, at: &'t str) -> Result<Value<'t>> {
        let bracket = self.token();
        let call = self.enter(bracket, head, at)?;
        let Value::List(arguments) = call else {
            return Ok(call);
        };
        if !is_wrapper(head) {
            return Ok(call);
        }
        // MiniZinc gives the ranges of the indices first: `array1d(1..4, [2, 4, 1, 3])`.
        let mut argument = self.value()?;
        while matches!(argument, Value::Word(range) if range.contains("..")) {
            argument = self.item(arguments)?.unwrap_or(Value::Word(head));
        }
        match &mut argument {
            Value::List(inner) | Value::Record(inner) => {
                inner.head = head;
                inner.wrappers += 1;
            }
            _ => self.leave_wrapper(at)?,
        }
        Ok(argument)
    }

    #[inline]
    fn enter(&mut self, bracket: Token<'t>, head: &'t str, at: &'t str) -> Result<Value<'t>> {
        if self.depth == MAX_DEPTH {
            return Err(self.source.error(
                self.source.place(bracket.text),
                format_args!("brackets nest past the limit of {MAX_DEPTH}"),
            ));
        }
        self.depth += 1;
        let closing = match bracket.text {
            "[" => b']',
            "(" => b')',
            _ => b'}',
        };
        let open = Open {
            at,
            head,
            ending: Ending::Bracket(closing),
            wrappers: 0,
        };
        Ok(if self.starts_with_name() {
            Value::Record(open)
        } else {
            Value::List(open)
        })
    }

    /// Whether a name and a sign come next, or the end of `{}`.
    #[inline]
    fn starts_with_name(&self) -> bool {
        let mut ahead = *self;
        let first = ahead.token();
        match first.kind {
            Kind::Word => ahead.token().kind == Kind::Sign,
            Kind::Quote => ahead.string(first).is_ok() && ahead.token().kind == Kind::Sign,
            _ => first.text == "}",
        }
    }

    /// Passes the comma before the next item, or else the closing bracket.
    #[inline(always)]
    fn has_more(&mut self, open: Open<'t>) -> Result<bool> {
        let closing = match open.ending {
            Ending::Bracket(closing) => closing,
            Ending::Rule(next_item) => {
                let next = next_item(self.rest());
                self.tokens = Tokens::new(next.unwrap_or(self.rest()));
                return Ok(next.is_some());
            }
        };
        let text = self.rest();
        if let Some(item) = after_plain_comma(text) {
            self.tokens = Tokens::new(item);
            return Ok(true);
        }
        let mut token = self.token();
        if token.kind == Kind::Separator {
            token = self.token();
        }
        match token.kind {
            Kind::Close if token.text.as_bytes() == [closing] => {
                self.depth -= 1;
                for _ in 0..open.wrappers {
                    self.leave_wrapper(open.at)?;
                }
                Ok(false)
            }
            Kind::Close | Kind::End => Err(self.unclosed(closing, open.at, token)),
            _ => {
                self.tokens = Tokens::new(from(text, token.text));
                Ok(true)
            }
        }
    }

    /// Passes the rest of a wrapper, such as `, dtype=int32)`.
    fn leave_wrapper(&mut self, at: &str) -> Result<()> {
        loop {
            let token = self.token();
            let is_option = self.tokens.is_at_sign();
            match token.kind {
                Kind::Close if token.text == ")" => break,
                Kind::Separator => {}
                Kind::Word if is_option => {
                    self.token();
                    let option = self.value()?;
                    self.skip(option)?;
                }
                _ => return Err(self.unclosed(b')', at, token)),
            }
        }
        self.depth -= 1;
        Ok(())
    }

    #[cold]
    fn unclosed(&self, closing: u8, at: &str, found: Token<'_>) -> Error {
        let opened = self.source.location(self.source.place(at));
        let closing = char::from(closing);
        self.source.expected(
            format_args!("'{closing}' to close the bracket at {opened}"),
            found.text,
        )
    }
}

/// The text after a comma that is plainly followed by an item, as nearly all are. This spares
/// reading that item's first token twice.
#[inline(always)]
fn after_plain_comma(text: &str) -> Option<&str> {
    let starts_item =
        |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'"' | b'[' | b'{');
    match text.as_bytes() {
        [b',', first, ..] if starts_item(first) => Some(&text[1..]),
        [b',', b' ', first, ..] if starts_item(first) => Some(&text[2..]),
        _ => None,
    }
}

pub(crate) fn is_wrapper(head: &str) -> bool {
    is_any_of(head.rsplit('.').next().unwrap_or(head), WRAPPERS)
}
