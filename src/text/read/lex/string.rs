//! Strings between brackets. Their escapes are those of RFC 8259, and Python's `\'`.

use super::source::Source;
use crate::error::{Error, Result};
use std::borrow::Cow;

/// Splits the text after an opening quote into the string and what follows its closing quote.
#[inline]
pub(super) fn split<'t>(opening: &str, text: &'t str) -> Option<(&'t str, &'t str)> {
    let closing = match opening {
        "“" => "”",
        "‘" => "’",
        _ => opening,
    }
    .as_bytes();
    let bytes = text.as_bytes();
    let mut offset = 0;
    loop {
        match *bytes.get(offset)? {
            b'\n' => return None,
            b'\\' => offset += 2,
            byte if byte == closing[0] && bytes[offset..].starts_with(closing) => {
                return Some((&text[..offset], &text[offset + closing.len()..]));
            }
            _ => offset += 1,
        }
    }
}

/// What a string says. It is copied only if it has an escape.
#[inline]
pub(crate) fn unescape<'t>(source: Source<'_>, string: &'t str) -> Result<Cow<'t, str>> {
    if !string.bytes().any(|byte| byte == b'\\') {
        return Ok(Cow::Borrowed(string));
    }
    // No escape is shorter than the character that it stands for.
    let mut text = String::new();
    text.try_reserve_exact(string.len())?;
    let mut rest = string;
    while let Some((plain, escape)) = rest.split_once('\\') {
        text.push_str(plain);
        let (character, after) =
            escaped(escape).ok_or_else(|| bad_escape(source, &rest[plain.len()..]))?;
        text.push(character);
        rest = after;
    }
    text.push_str(rest);
    Ok(Cow::Owned(text))
}

fn bad_escape(source: Source<'_>, escape: &str) -> Error {
    source.expected(r#"an escape such as \", \n or \u265b"#, escape)
}

/// The character that the text after a backslash stands for, and what follows it.
fn escaped(text: &str) -> Option<(char, &str)> {
    let character = match *text.as_bytes().first()? {
        b'u' => return code_point(&text[1..]),
        b'b' => '\u{8}',
        b'f' => '\u{c}',
        b'n' => '\n',
        b'r' => '\r',
        b't' => '\t',
        itself @ (b'"' | b'\'' | b'\\' | b'/') => itself.into(),
        _ => return None,
    };
    Some((character, &text[1..]))
}

/// Reads four hexadecimal digits, and a second escape if those are half of a surrogate pair.
fn code_point(text: &str) -> Option<(char, &str)> {
    let (first, rest) = code_unit(text)?;
    if let Some(character) = char::from_u32(first.into()) {
        return Some((character, rest));
    }
    let (second, rest) = code_unit(rest.strip_prefix("\\u")?)?;
    Some((char::decode_utf16([first, second]).next()?.ok()?, rest))
}

fn code_unit(text: &str) -> Option<(u16, &str)> {
    let (hex, rest) = text.split_at_checked(4)?;
    let unit = u16::from_str_radix(hex, 16).ok()?;
    (!hex.starts_with('+')).then_some((unit, rest))
}
