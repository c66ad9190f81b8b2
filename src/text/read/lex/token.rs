//! The tokenizer that every format shares. O(length), and it stores nothing.
//!
//! ```text
//! Solution 1:  [1, 3, 0, 2]  % found first
//! Word  Word Sign Open Word Separator … Close Comment LineEnd
//! ```

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A name, a number, a square, a FEN: whatever is none of the others.
    Word,
    /// One quotation mark. Only between brackets does it start a string.
    Quote,
    Open,
    Close,
    /// `,`, `;` or `|`.
    Separator,
    /// What joins a name to its value: `=`, `:`, or an arrow.
    Sign,
    /// `/* … */`; or the rest of a line from `//`, `%`, `$`, or `#` and a word.
    Comment,
    LineEnd,
    End,
}

#[derive(Clone, Copy)]
pub(crate) struct Token<'t> {
    pub kind: Kind,
    pub text: &'t str,
}

impl Token<'_> {
    /// Whether nothing but a comment is left on the line.
    pub(crate) fn ends_line(self) -> bool {
        matches!(self.kind, Kind::LineEnd | Kind::End | Kind::Comment)
    }
}

/// A position in a text. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(crate) struct Tokens<'t> {
    rest: &'t str,
}

impl<'t> Tokens<'t> {
    #[inline]
    pub(crate) fn new(text: &'t str) -> Self {
        Self { rest: text }
    }

    /// What has not been read yet.
    #[inline]
    pub(crate) fn rest(self) -> &'t str {
        self.rest
    }

    #[inline]
    pub(crate) fn peek(mut self) -> Token<'t> {
        self.next()
    }

    #[inline(always)]
    pub(crate) fn next(&mut self) -> Token<'t> {
        let mut start = 0;
        let (kind, len) = loop {
            let (class, len) = class_at(self.rest, start);
            match class {
                Class::Space => start += len,
                Class::Letter => break (Kind::Word, word_len(self.rest, start)),
                Class::Special => break special_token(&self.rest[start..]),
                Class::Token(kind) => break (kind, len),
            }
        };
        let text = &self.rest[start..start + len];
        self.rest = &self.rest[start + len..];
        Token { kind, text }
    }

    /// Whether a sign comes next. It does not read a word to its end, as a peek would.
    #[inline(always)]
    pub(crate) fn is_at_sign(self) -> bool {
        match self.rest.as_bytes() {
            [b',' | b'\n', ..] => false,
            [b' ', next, ..] if next.is_ascii_alphanumeric() => false,
            _ => self.peek().kind == Kind::Sign,
        }
    }

    /// Whether a word and a sign come next.
    pub(crate) fn is_at_name(mut self) -> bool {
        self.next_unquoted().kind == Kind::Word && self.next_unquoted().kind == Kind::Sign
    }

    /// The next token that is not a quote. Outside brackets, quotes only wrap a spreadsheet's cells.
    #[inline]
    pub(crate) fn next_unquoted(&mut self) -> Token<'t> {
        loop {
            let token = self.next();
            if token.kind != Kind::Quote {
                return token;
            }
        }
    }

    /// The next token that is neither a quote nor a separator.
    #[inline]
    pub(crate) fn next_item(&mut self) -> Token<'t> {
        loop {
            let token = self.next();
            if !matches!(token.kind, Kind::Quote | Kind::Separator) {
                return token;
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Space,
    /// Part of a word.
    Letter,
    /// Part of a word, unless it starts a comment or an arrow.
    Special,
    /// A token by itself.
    Token(Kind),
}

const fn class_of(c: char) -> Class {
    match c {
        '\n' | '\r' => Class::Token(Kind::LineEnd),
        '[' | '(' | '{' => Class::Token(Kind::Open),
        ']' | ')' | '}' => Class::Token(Kind::Close),
        ',' | ';' | '|' | '，' | '；' => Class::Token(Kind::Separator),
        '=' | ':' | '：' | '→' => Class::Token(Kind::Sign),
        '/' | '%' | '$' | '#' | '-' => Class::Special,
        '`' => Class::Space,
        _ if is_quote(c) => Class::Token(Kind::Quote),
        _ if is_space(c) => Class::Space,
        _ => Class::Letter,
    }
}

static ASCII_CLASSES: [Class; 128] = {
    let mut classes = [Class::Letter; 128];
    let mut byte = 0;
    while byte < 128 {
        classes[byte as usize] = class_of(byte as u8 as char);
        byte += 1;
    }
    classes
};

/// The class of the character at an offset, and its length in bytes.
#[inline(always)]
fn class_at(text: &str, offset: usize) -> (Class, usize) {
    match text.as_bytes().get(offset) {
        Some(&byte) if byte.is_ascii() => (ASCII_CLASSES[usize::from(byte)], 1),
        Some(_) => wide_class_at(text, offset),
        None => (Class::Token(Kind::End), 0),
    }
}

#[cold]
fn wide_class_at(text: &str, offset: usize) -> (Class, usize) {
    let c = text[offset..].chars().next().unwrap_or(' ');
    (class_of(c), c.len_utf8())
}

#[inline(always)]
fn word_len(text: &str, start: usize) -> usize {
    let mut end = start;
    while let (Class::Letter | Class::Special, len) = class_at(text, end) {
        end += len;
    }
    end - start
}

/// The kind and the length of a token that starts with a [`Class::Special`].
fn special_token(text: &str) -> (Kind, usize) {
    let to_line_end = || (Kind::Comment, first_line(text).0.len());
    match text.as_bytes() {
        [b'/', b'*', ..] => {
            // The search ends at the next comment, so that no text is searched twice.
            let is_marker = |pair: &[u8]| pair == b"*/" || pair == b"/*";
            let marker = text.as_bytes()[2..].windows(2).position(is_marker);
            let end = marker
                .map(|inside| inside + 4)
                .filter(|&end| text[..end].ends_with('/'));
            end.map_or_else(to_line_end, |end| (Kind::Comment, end))
        }
        [b'/', b'/', ..] | [b'%' | b'$', ..] => to_line_end(),
        [b'#', b' ', letter, ..] if letter.is_ascii_alphabetic() => to_line_end(),
        [b'-', b'>', ..] => (Kind::Sign, 2),
        _ => (Kind::Word, word_len(text, 0)),
    }
}

/// White space, and the invisible characters that come along with pasted text and emoji.
pub(crate) const fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}')
}

pub(crate) const fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’')
}

/// The first line of a text, however it ends, and what follows that end.
#[inline]
pub(crate) fn first_line(text: &str) -> (&str, &str) {
    let end = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
    let (line, after) = text.split_at(end.unwrap_or(text.len()));
    let break_len = match after.as_bytes() {
        [b'\r', b'\n', ..] => 2,
        [] => 0,
        _ => 1,
    };
    (line, &after[break_len..])
}

/// The text from its next line that holds more than spaces. A tab is more: it parts two cells.
#[inline]
pub(crate) fn skip_empty_lines(text: &str) -> &str {
    let mut line_start = 0;
    for (offset, c) in text.char_indices() {
        match c {
            '\n' | '\r' => line_start = offset + 1,
            _ if c == '\t' || !is_space(c) => return &text[line_start..],
            _ => {}
        }
    }
    end_of(text)
}

/// The empty slice just after this one.
pub(crate) fn end_of(text: &str) -> &str {
    &text[text.len()..]
}

/// The part of `text` that lies before `later`, which is a slice of it.
#[inline]
pub(crate) fn before<'t>(text: &'t str, later: &str) -> &'t str {
    &text[..later.as_ptr().addr() - text.as_ptr().addr()]
}

/// The part of `text` from the start of `part`, which is a slice of it.
#[inline]
pub(crate) fn from<'t>(text: &'t str, part: &str) -> &'t str {
    &text[before(text, part).len()..]
}
