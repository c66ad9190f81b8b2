//! Lines, tokens and brackets. Nothing is stored.
//!
//! ```text
//! Solution 1    :    [    "b4"   ,         d5   ]
//! Word     Word Sign Open String Separator Word Close
//! ```

use super::place::{Quoted, refusal};
use crate::error::Result;

/// What `\n` in a string becomes. It ends a line for the formats, but no string and no numbered line.
pub(crate) const ESCAPED_BREAK: u8 = 0x0b;
/// What is left of a line of comment, which unlike an empty line does not end a block.
pub(crate) const COMMENT_LINE: &str = "\x01";
const MAX_OPEN_BRACKETS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A name, a number, a square, a FEN: whatever is none of the others.
    Word,
    /// Its text is what stands between the quotes.
    String,
    Open,
    Close,
    Separator,
    /// What joins a name to its value: `=` or `:`.
    Sign,
    /// Only ever of a byte: spaces part tokens.
    Space,
    LineEnd,
    End,
}

#[inline(always)]
pub(crate) fn kind_of(byte: u8) -> Kind {
    const KINDS: [Kind; 256] = {
        let mut kinds = [Kind::Word; 256];
        let mut byte = 0;
        while byte < 128 {
            kinds[byte as usize] = match byte {
                b'\n'..=b'\r' => Kind::LineEnd,
                0..=b' ' => Kind::Space,
                b'"' | b'\'' => Kind::String,
                b'[' | b'(' | b'{' => Kind::Open,
                b']' | b')' | b'}' => Kind::Close,
                b',' | b';' | b'|' => Kind::Separator,
                b'=' | b':' => Kind::Sign,
                _ => Kind::Word,
            };
            byte += 1;
        }
        kinds
    };
    KINDS[usize::from(byte)]
}

#[derive(Clone, Copy)]
pub(crate) struct Token<'t> {
    pub kind: Kind,
    pub text: &'t str,
}

impl Token<'_> {
    pub(crate) fn is_text(self) -> bool {
        matches!(self.kind, Kind::Word | Kind::String)
    }

    pub(crate) fn ends_line(self) -> bool {
        matches!(self.kind, Kind::LineEnd | Kind::End)
    }
}

/// The text that has not been read yet. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(crate) struct Tokens<'t>(pub &'t str);

impl<'t> Tokens<'t> {
    #[inline(never)]
    pub(crate) fn next(&mut self) -> Token<'t> {
        self.skip(|kind| kind == Kind::Space);
        let bytes = self.0.as_bytes();
        let (kind, len) = match *bytes {
            [] => (Kind::End, 0),

            [b':', b'=', ..] => (Kind::Sign, 2),
            [b'\r', b'\n', ..] => (Kind::LineEnd, 2),
            [first, ..] => match kind_of(first) {
                Kind::Word => (Kind::Word, word_len(bytes)),
                Kind::String => {
                    string_len(bytes).map_or((Kind::Word, 1), |len| (Kind::String, len))
                }
                kind => (kind, 1),
            },
        };
        let text;
        (text, self.0) = self.0.split_at(len);
        Token {
            kind,
            text: if kind == Kind::String {
                &text[1..len - 1]
            } else {
                text
            },
        }
    }

    #[inline(always)]
    pub(crate) fn peek(mut self) -> Token<'t> {
        self.next()
    }

    /// The next token's text, if it is of this kind.
    #[inline(always)]
    pub(crate) fn take(&mut self, kind: Kind) -> Option<&'t str> {
        let mut ahead = *self;
        let token = ahead.next();
        (token.kind == kind).then(|| {
            *self = ahead;
            token.text
        })
    }

    #[inline(always)]
    pub(crate) fn skip(&mut self, is_skipped: impl Fn(Kind) -> bool) {
        let len = self
            .0
            .bytes()
            .take_while(|&byte| is_skipped(kind_of(byte)))
            .count();
        self.0 = &self.0[len..];
    }

    /// Skips what stands between the items of a list between brackets.
    #[inline(always)]
    pub(crate) fn skip_gap(&mut self) {
        self.skip(|kind| matches!(kind, Kind::Space | Kind::Separator | Kind::LineEnd));
    }

    /// The next item of such a list. The text of an [`Kind::Open`] runs to its closing bracket.
    #[inline(always)]
    pub(crate) fn element(&mut self) -> Result<Token<'t>> {
        self.skip_gap();
        if !starts_with(self.0, Kind::Open) {
            return Ok(self.next());
        }
        let text;
        (text, self.0) = self.0.split_at(group_len(self.0)?);
        Ok(Token {
            kind: Kind::Open,
            text,
        })
    }

    /// Whether words and a sign come next, as in `king = …`.
    pub(crate) fn is_at_label(mut self) -> bool {
        const MAX_WORDS: usize = 6;
        let mut kinds = (0..=MAX_WORDS).map(|_| self.next());
        kinds
            .find(|token| !token.is_text())
            .is_some_and(|token| token.kind == Kind::Sign)
    }
}

#[inline(always)]
pub(crate) fn starts_with(text: &str, kind: Kind) -> bool {
    text.bytes().next().map(kind_of) == Some(kind)
}

/// What stands between the brackets of a group.
pub(crate) fn inside(group: &str) -> &str {
    &group[1..group.len() - 1]
}

#[inline(always)]
fn word_len(bytes: &[u8]) -> usize {
    let is_in_word = |&&byte: &&u8| kind_of(byte) == Kind::Word || byte == b'\'';
    let len = bytes.iter().take_while(is_in_word).count();
    match bytes[len..] {
        // A web address may hold signs and separators.
        [b':', b'/', b'/', ..] => {
            find_byte(bytes, |c| c <= b' ' || c == b'"').unwrap_or(bytes.len())
        }
        _ => len,
    }
}

/// With its quotes. A string ends on its line.
fn string_len(bytes: &[u8]) -> Option<usize> {
    let quote = bytes[0];
    let last = 1 + find_byte(&bytes[1..], |c| (c == quote) | (c == b'\n') | (c == b'\r'))?;
    (bytes[last] == quote).then_some(last + 1)
}

/// The length of the group that a text starts with, up to its closing bracket.
fn group_len(text: &str) -> Result<usize> {
    let bytes = text.as_bytes();
    let mut openings = [0; MAX_OPEN_BRACKETS];
    let mut depth = 0;
    let mut quote = None;
    let matters = |c| is_bracket(c) | (c == b'"') | (c == b'\'') | (c == b'\n');
    // The offset of the last bracket, or of one that is wrong.
    let stop = find_map_byte(
        bytes,
        matters,
        #[inline(always)]
        |at| {
            match (quote, kind_of(bytes[at])) {
                (Some(open), kind) => {
                    quote = quote.filter(|_| bytes[at] != open && kind != Kind::LineEnd)
                }
                (None, Kind::String)
                    if bytes[at] == b'"' || !bytes[at - 1].is_ascii_alphanumeric() =>
                {
                    quote = Some(bytes[at])
                }
                (None, Kind::Open) if depth < MAX_OPEN_BRACKETS => {
                    openings[depth] = at;
                    depth += 1;
                }
                (None, Kind::Close) if bytes[at] == closer(bytes[openings[depth - 1]]) => {
                    depth -= 1
                }
                (None, Kind::Open | Kind::Close) => return Some(at),
                _ => {}
            }
            (depth == 0).then_some(at)
        },
    );
    match stop {
        Some(last) if depth == 0 => Ok(last + 1),
        Some(at) if kind_of(bytes[at]) == Kind::Open => Err(refusal!(
            text[at..],
            "brackets nest past the limit of {depth}"
        )),
        _ => {
            let open = &text[openings[depth - 1]..];
            let closer = char::from(closer(open.as_bytes()[0]));
            Err(refusal!(
                open,
                "expected '{closer}' to close the bracket of {}",
                Quoted(open)
            ))
        }
    }
}

#[inline(always)]
pub(crate) fn is_bracket(c: u8) -> bool {
    (c | 1 == b')') | (c | 0x20 == b'{') | (c | 0x20 == b'}')
}

fn closer(opening: u8) -> u8 {
    match opening {
        b'(' => b')',
        b'[' => b']',
        _ => b'}',
    }
}

/// The first line, and what follows its line break.
pub(crate) fn first_line(text: &str) -> (&str, &str) {
    split_line(
        text,
        find_byte(text.as_bytes(), |c| (b'\n'..=b'\r').contains(&c)),
    )
}

/// Likewise, but an [`ESCAPED_BREAK`] is none.
pub(crate) fn first_written_line(text: &str) -> (&str, &str) {
    split_line(
        text,
        find_byte(text.as_bytes(), |c| (c == b'\n') | (c == b'\r')),
    )
}

#[inline]
fn split_line(text: &str, len: Option<usize>) -> (&str, &str) {
    let (line, rest) = text.split_at(len.unwrap_or(text.len()));
    let break_len = if rest.starts_with("\r\n") {
        2
    } else {
        rest.len().min(1)
    };
    (line, &rest[break_len..])
}

/// `position`, in a form that the compiler makes vector code of if `is_it` has no branch.
#[inline(always)]
pub(crate) fn find_byte(bytes: &[u8], is_it: impl Fn(u8) -> bool) -> Option<usize> {
    find_map_byte(bytes, is_it, Some)
}

/// Likewise shows `visit` the offset of each such byte, until it returns something.
#[inline(always)]
fn find_map_byte<T>(
    bytes: &[u8],
    is_it: impl Fn(u8) -> bool,
    mut visit: impl FnMut(usize) -> Option<T>,
) -> Option<T> {
    const WIDTH: usize = 16;
    let (chunks, tail) = bytes.as_chunks::<WIDTH>();
    for (index, chunk) in chunks.iter().enumerate() {
        let mut lanes = [0; WIDTH];
        for (lane, &byte) in lanes.iter_mut().zip(chunk) {
            *lane = if is_it(byte) { u8::MAX } else { 0 };
        }
        if lanes.iter().fold(0, |any, lane| any | lane) == 0 {
            continue;
        }
        // The lowest bit of each lane.
        let mut matches = u128::from_le_bytes(lanes) & u128::from_le_bytes([1; WIDTH]);
        while matches != 0 {
            let found = visit(index * WIDTH + (matches.trailing_zeros() / u8::BITS) as usize);
            if found.is_some() {
                return found;
            }
            matches &= matches - 1;
        }
    }
    (bytes.len() - tail.len()..bytes.len())
        .filter(|&at| is_it(bytes[at]))
        .find_map(visit)
}
