//! A user's text: its encoding, its lines, and errors that say where in it they lie. All O(length).
//!
//! The readers pass slices of the text around, and a slice knows its own position, so no line or
//! column is counted until there is an error to report.

use crate::board::check_size;
use crate::error::{Error, Result, error};
use crate::memory::Text;
use std::borrow::Cow;
use std::fmt::{self, Write};

/// The longest text that is read, in bytes.
pub const MAX_TEXT_BYTES: usize = 1 << 30;

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark. Anything else is taken as
/// Windows-1252.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(error!(
            InvalidArgument,
            "the text is past the limit of 1 GiB"
        ));
    }
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err(error!(
                Parse,
                "this is a workbook or an archive, not text; save the sheet as CSV"
            ));
        }
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [1..=255, 0, _, _, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0, 1..=255, _, _, ..] => utf16(bytes, u16::from_be_bytes)?,
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => Cow::Borrowed(text),
            // Of the characters in which Windows-1252 differs from Latin-1, only the bullet is a
            // mark.
            Err(_) => gather(
                rest.iter()
                    .map(|&byte| if byte == 0x95 { '•' } else { byte.into() }),
            )?,
        },
    };
    match Source::new(&text).text().find('\0') {
        Some(nul) => Err(Source(&text).error(
            &text[nul..],
            format_args!("expected text, found a NUL byte"),
        )),
        None => Ok(text),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>> {
    let (units, odd_byte) = bytes.as_chunks();
    let chars = char::decode_utf16(units.iter().copied().map(unit))
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
    gather(chars.chain(odd_byte.iter().map(|_| char::REPLACEMENT_CHARACTER)))
}

/// Collects characters, failing softly.
pub(super) fn gather(chars: impl Iterator<Item = char>) -> Result<Cow<'static, str>> {
    let mut text = Text::default();
    for c in chars {
        text.write_char(c)
            .map_err(|_| crate::ErrorKind::OutOfMemory)?;
    }
    Ok(Cow::Owned(text.0))
}

/// Decoded text.
#[derive(Clone, Copy)]
pub(super) struct Source<'a>(&'a str);

impl<'a> Source<'a> {
    /// Drops the end-of-file mark of DOS, the terminator of a C string, and the end of a Markdown
    /// code block.
    pub(super) fn new(text: &'a str) -> Self {
        let text = text.trim_end_matches(['\0', '\x1a']);
        Self(text.trim_end().strip_suffix("```").unwrap_or(text))
    }

    pub(super) fn text(self) -> &'a str {
        self.0
    }

    /// The lines that hold more than spaces, however they end.
    pub(super) fn lines(self) -> impl Iterator<Item = &'a str> + Clone {
        self.0
            .split('\n')
            .flat_map(|line| line.split('\r'))
            .filter(|line| line.contains(|c| c == '\t' || !is_space(c)))
    }

    /// The text from the start of one of its slices to its end.
    pub(super) fn from(self, at: &str) -> &'a str {
        &self.0[self.offset(at)..]
    }

    /// The empty slice after the last thing written.
    pub(super) fn end(self) -> &'a str {
        end_of(self.0.trim_end())
    }

    fn offset(self, at: &str) -> usize {
        at.as_ptr()
            .addr()
            .wrapping_sub(self.0.as_ptr().addr())
            .min(self.0.len())
    }

    /// The line and column, counted from 1, at which a slice of the text starts.
    pub(super) fn position(self, at: &str) -> (usize, usize) {
        let before = &self.0[..self.offset(at)];
        let line = 1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        (
            line,
            1 + before
                .chars()
                .rev()
                .take_while(|c| !matches!(c, '\n' | '\r'))
                .count(),
        )
    }

    /// A parse error at the start of a slice of the text.
    #[cold]
    pub(super) fn error(self, at: &str, message: fmt::Arguments<'_>) -> Error {
        let (line, column) = self.position(at);
        error!(Parse, "{message}").with_location(crate::Location {
            line: line as u32,
            column: column as u32,
        })
    }

    /// A parse error that quotes what was found instead.
    #[cold]
    pub(super) fn expected(self, what: impl fmt::Display, found: &str) -> Error {
        let shown = found.split(['\n', '\r']).next().unwrap_or("");
        let cut = shown
            .char_indices()
            .nth(24)
            .map_or(shown.len(), |(index, _)| index);
        let more = if cut < shown.len() { "..." } else { "" };
        match &shown[..cut] {
            "" if self.from(found).trim().is_empty() => self.error(
                found,
                format_args!("expected {what}, found the end of the text"),
            ),
            "" => self.error(found, format_args!("expected {what}, found nothing")),
            shown => self.error(
                found,
                format_args!("expected {what}, found {shown:?}{more}"),
            ),
        }
    }

    /// Refuses a board that is past the limit of size.
    pub(super) fn size(self, size: usize, at: &str) -> Result<u32> {
        check_size(size).map_err(|error| self.error(at, format_args!("{error}")))
    }

    /// Takes note of a size that the text gives, which must be any that is known already.
    pub(super) fn agree_on_size(self, known: &mut Option<u32>, size: u32, at: &str) -> Result<()> {
        match known.replace(size) {
            Some(stated) if stated != size => Err(self.error(
                at,
                format_args!("expected a board of size {stated}, found one of size {size}"),
            )),
            _ => Ok(()),
        }
    }

    /// A whole number, written in digits.
    pub(super) fn number(self, word: &str) -> Result<u32> {
        number(word).ok_or_else(|| self.expected("a whole number from 0 to 4294967295", word))
    }
}

/// A whole number, perhaps as `3.0` from a spreadsheet or `3.00e+00` from NumPy. `3.000` might be
/// three thousand.
#[inline]
pub(super) fn number(word: &str) -> Option<u32> {
    word.parse().ok().or_else(|| {
        let is_decimal = word.starts_with(|c: char| c.is_ascii_digit())
            && word.contains('.')
            && !word.ends_with(".000");
        let value = word.parse::<f64>().ok().filter(|_| is_decimal)?;
        (f64::from(value as u32) == value).then_some(value as u32)
    })
}

/// Whether a word is meant as a number, even a faulty or a negative one.
pub(super) fn starts_as_number(word: &str) -> bool {
    word.trim_start_matches('-')
        .starts_with(|c: char| c.is_ascii_digit())
}

/// White space, and the invisible characters that come along with pasted text and emoji.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}')
}

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’')
}

/// The words of a line, between spaces, quotes and the separators of a spreadsheet.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(separates).filter(|word| !word.is_empty())
}

#[inline]
fn separates(c: char) -> bool {
    !c.is_ascii_digit() && (is_space(c) || is_quote(c) || matches!(c, ',' | ';' | '|'))
}

/// The start of a line, which is enough to tell what kind of line it is.
pub(super) fn opening(line: &str) -> &str {
    &line[..line.floor_char_boundary(1024)]
}

/// Each character as a slice of its own.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_inclusive(|_| true)
}

/// The empty slice just after this one.
pub(super) fn end_of(text: &str) -> &str {
    &text[text.len()..]
}

/// The size that a line states: `8`, `8 8`, `8x8`, `n = 8` or `size: 8`.
pub(super) fn size_line(line: &str) -> Option<u32> {
    let mut parts = words(line)
        .flat_map(|word| word.split(['=', ':', 'x', 'X', '×']))
        .filter(|part| !part.is_empty());
    let first = parts.find(|part| {
        !["n", "size", "board"]
            .iter()
            .any(|name| part.eq_ignore_ascii_case(name))
    });
    let size = number(first?)?;
    (parts
        .next()
        .is_none_or(|second| number(second) == Some(size))
        && parts.next().is_none())
    .then_some(size)
}
