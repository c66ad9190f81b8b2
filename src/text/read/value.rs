//! JSON, and its relatives that people paste: Python and NumPy lists, and CSPLib's `name = value`
//! files. O(length).
//!
//! So quotes may be single or absent, brackets round, commas missing or trailing, and comments
//! start with `//`, `$` or `%`. What the values mean is decided elsewhere.

use super::source::{Source, gather, is_quote, is_space};
use crate::error::Result;
use crate::memory::Grow;
use std::borrow::Cow;

/// The most brackets that may be open at once, which bounds the recursion.
const MAX_DEPTH: usize = 16;

pub(super) struct Value<'a> {
    /// The value as it stands in the text.
    pub at: &'a str,
    pub kind: Kind<'a>,
}

pub(super) enum Kind<'a> {
    /// A string, a number or a bare word. Only a string with escapes is owned.
    Word(Cow<'a, str>),
    List(Vec<Value<'a>>),
    /// Names with their values.
    Record(Vec<(&'a str, Value<'a>)>),
}

impl<'a> Value<'a> {
    pub(super) fn word(&self) -> Option<&str> {
        if let Kind::Word(word) = &self.kind {
            Some(word)
        } else {
            None
        }
    }

    pub(super) fn list(&self) -> Option<&[Value<'a>]> {
        if let Kind::List(items) = &self.kind {
            Some(items)
        } else {
            None
        }
    }

    pub(super) fn number(&self, source: Source<'_>) -> Result<u32> {
        self.word()
            .and_then(super::source::number)
            .map_or_else(|| source.number(self.at), Ok)
    }

    /// A list of two numbers, or `{"row": 1, "col": 2}`.
    pub(super) fn pair(&self, source: Source<'_>) -> Result<[u32; 2]> {
        let is_col = |name: &str| name == "col" || name == "column";
        let pair = match &self.kind {
            Kind::List(items) => items.as_array().map(|[row, col]| [row, col]),
            Kind::Record(fields) => match &fields[..] {
                [("row", row), (name, col)] | [(name, col), ("row", row)] if is_col(name) => {
                    Some([row, col])
                }
                _ => None,
            },
            Kind::Word(_) => None,
        };
        let [first, second] =
            pair.ok_or_else(|| source.expected("a pair of numbers such as [2, 5]", self.at))?;
        Ok([first.number(source)?, second.number(source)?])
    }
}

/// Reads values from a point in the text onwards.
pub(super) struct Scanner<'a> {
    source: Source<'a>,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(source: Source<'a>, start: &str) -> Self {
        Self {
            source,
            rest: source.from(start),
        }
    }

    /// What has not been read yet, after any spaces and comments.
    pub(super) fn rest(&mut self) -> &'a str {
        loop {
            self.rest = self.rest.trim_start_matches(is_space);
            let comment_end = if self.rest.starts_with("/*") {
                self.rest.find("*/").map(|end| end + 2)
            } else if self.rest.starts_with(['$', '%']) || self.rest.starts_with("//") {
                self.rest.find(['\n', '\r'])
            } else {
                return self.rest;
            };
            self.rest = &self.rest[comment_end.unwrap_or(self.rest.len())..];
        }
    }

    /// Reads one of these characters, if it comes next.
    pub(super) fn eat(&mut self, any_of: &[char]) -> bool {
        self.rest()
            .strip_prefix(any_of)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    pub(super) fn value(&mut self) -> Result<Value<'a>> {
        self.nested(0)
    }

    /// Every value up to the end of the text, as one list if there are several.
    pub(super) fn values(&mut self) -> Result<Value<'a>> {
        let (at, mut items) = (self.rest(), Vec::new());
        while items.is_empty() || !self.rest().is_empty() {
            items.try_push(self.value()?)?;
            self.eat(&[',', ';']);
        }
        Ok(if items.len() == 1 {
            items.swap_remove(0)
        } else {
            Value {
                at,
                kind: Kind::List(items),
            }
        })
    }

    /// Every `name = value` or `letting name be value` up to the end of the text.
    pub(super) fn assignments(&mut self) -> Result<Vec<(&'a str, Value<'a>)>> {
        let mut fields = Vec::new();
        while !self.rest().is_empty() {
            let mut name = self.bare_word();
            if name.starts_with('#') || name == "language" {
                self.rest = self.rest.trim_start_matches(|c| c != '\n' && c != '\r');
                continue;
            }
            if name.eq_ignore_ascii_case("letting") {
                name = self.bare_word();
            }
            if name.is_empty() {
                return Err(self.source.expected("a name, such as n", self.rest));
            }
            let sign = self.rest();
            if !self.eat(&['=', ':']) && self.bare_word() != "be" {
                return Err(self.source.expected("'='", sign));
            }
            fields.try_push((name, self.value()?))?;
            self.eat(&[',', ';']);
        }
        Ok(fields)
    }

    fn nested(&mut self, depth: usize) -> Result<Value<'a>> {
        let start = self.rest();
        let kind = match start.chars().next() {
            Some('[' | '(' | '{') if depth == MAX_DEPTH => {
                return Err(self.source.error(
                    start,
                    format_args!("brackets nest past the limit of {MAX_DEPTH}"),
                ));
            }
            Some('[') => Kind::List(self.bracketed(']', |scanner| scanner.nested(depth + 1))?),
            Some('(') => Kind::List(self.bracketed(')', |scanner| scanner.nested(depth + 1))?),
            Some('{') => Kind::Record(self.bracketed('}', |scanner| scanner.field(depth + 1))?),
            _ => Kind::Word(unescape(self.word("a value")?)?),
        };
        Ok(Value {
            at: &start[..start.len() - self.rest.len()],
            kind,
        })
    }

    fn bracketed<T>(
        &mut self,
        close: char,
        item: impl Fn(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let (open, mut items) = (self.rest, Vec::new());
        self.rest = &open[1..];
        while !self.eat(&[close]) {
            if self.rest.is_empty() || self.rest.starts_with([']', ')', '}']) {
                let (line, column) = self.source.position(open);
                let what =
                    format_args!("'{close}' to close the bracket at line {line}, column {column}");
                return Err(self.source.expected(what, self.rest));
            }
            items.try_push(item(self)?)?;
            self.eat(&[',']);
        }
        Ok(items)
    }

    fn field(&mut self, depth: usize) -> Result<(&'a str, Value<'a>)> {
        let name = self.word("a name")?;
        if !self.eat(&[':', '=']) {
            return Err(self.source.expected("':'", self.rest));
        }
        Ok((name, self.nested(depth)?))
    }

    /// A bare word, or what stands between quotes.
    fn word(&mut self, what: &str) -> Result<&'a str> {
        let start = self.rest();
        let Some(open) = start.chars().next().filter(|&c| is_quote(c)) else {
            let word = self.bare_word();
            return if word.is_empty() {
                Err(self.source.expected(what, start))
            } else {
                Ok(word)
            };
        };
        let inside = &start[open.len_utf8()..];
        let close = match open {
            '“' => '”',
            '‘' => '’',
            _ => open,
        };
        let mut chars = inside.char_indices();
        while let Some((index, c)) = chars.next().filter(|&(_, c)| c != '\n') {
            if c == close {
                self.rest = chars.as_str();
                return Ok(&inside[..index]);
            }
            if c == '\\' {
                chars.next();
            }
        }
        Err(self.source.error(
            start,
            format_args!("expected a closing quote on the same line"),
        ))
    }

    fn bare_word(&mut self) -> &'a str {
        let ends = |c| is_space(c) || is_quote(c) || "[](){},:;=$".contains(c);
        let start = self.rest();
        let word;
        (word, self.rest) = start.split_at(start.find(ends).unwrap_or(start.len()));
        word
    }
}

/// Resolves the backslash escapes of JSON. A malformed one becomes U+FFFD, which is no mark.
fn unescape(word: &str) -> Result<Cow<'_, str>> {
    if !word.contains('\\') {
        return Ok(Cow::Borrowed(word));
    }
    let mut units = word.encode_utf16();
    let resolved = std::iter::from_fn(|| {
        let unit = units.next()?;
        if unit != u16::from(b'\\') {
            return Some(unit);
        }
        let digit = |unit: Option<u16>| {
            char::from_u32(unit?.into())?
                .to_digit(16)
                .map(|digit| digit as u16)
        };
        let escaped = units.next()?;
        Some(match u8::try_from(escaped) {
            Ok(b'u') => (0..4)
                .try_fold(0, |code, _| Some(code << 4 | digit(units.next())?))
                .unwrap_or(0xfffd),
            Ok(b'n' | b'r' | b't') => b' '.into(),
            _ => escaped,
        })
    });
    gather(char::decode_utf16(resolved).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)))
}
