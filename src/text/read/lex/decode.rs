//! Turning bytes into text.

use super::source::Source;
use crate::error::{ErrorKind, Result, error};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// The longest text that is read, in bytes.
pub const MAX_TEXT_BYTES: usize = 1 << 30;

/// Decodes UTF-8, UTF-16 or Windows-1252. UTF-8 is not copied.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(error!(
            InvalidArgument,
            "the text is past the limit of 1 GiB"
        ));
    }
    let encoding = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err(error!(
                Parse,
                "this is a workbook or an archive, not text; save the sheet as CSV"
            ));
        }
        // The decoder follows a byte-order mark by itself. Without one, these show the encoding.
        [1..=255, 0, _, _, ..] => UTF_16LE,
        [0, 1..=255, _, _, ..] => UTF_16BE,
        _ => match str::from_utf8(bytes) {
            Ok(text) => return without_nul(Cow::Borrowed(text)),
            Err(_) => WINDOWS_1252,
        },
    };
    without_nul(Cow::Owned(transcode(encoding, bytes)?))
}

/// `Encoding::decode`, failing softly when memory runs out.
fn transcode(encoding: &'static Encoding, bytes: &[u8]) -> Result<String> {
    // JavaScript's strings arrive as UTF-8, and the decoder's tables would be a fifth of the module.
    if cfg!(javascript) {
        return Err(error!(Parse, "expected text in UTF-8, with no NUL bytes"));
    }
    let mut decoder = encoding.new_decoder();
    let room = decoder.max_utf8_buffer_length(bytes.len());
    let mut text = String::new();
    text.try_reserve_exact(room.ok_or(ErrorKind::OutOfMemory)?)?;
    let _has_room_for_all = decoder.decode_to_string(bytes, &mut text, true);
    Ok(text)
}

fn without_nul(text: Cow<'_, str>) -> Result<Cow<'_, str>> {
    let source = Source::new(&text);
    match source.text().find('\0') {
        Some(nul) => Err(source.error(
            source.place(&text[nul..]),
            format_args!("expected text, found a NUL byte"),
        )),
        None => Ok(text),
    }
}
