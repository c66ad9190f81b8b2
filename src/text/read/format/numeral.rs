//! Names that take one number: the size, the origin, and CSPLib's count of diagonals.

use crate::error::Result;
use crate::text::read::assemble::reading::Reading;
use crate::text::read::lex::source::Source;
use crate::text::read::lex::word::{bare, dimensions, number};
use crate::text::read::names::Role;

/// Takes the value of such a name. A size may also be `8x8`.
pub(super) fn state(reading: &mut Reading<'_, '_>, role: Role, word: &str) -> Result<()> {
    let word = bare(word);
    if let (Role::Size, Some((rows, cols))) = (role, dimensions(word)) {
        return state_dimensions(reading, rows, cols, word);
    }
    let value = whole_number(reading.source, word)?;
    match role {
        Role::Size => reading.state_size(value, word),
        Role::Origin if value > 1 => Err(reading.source.expected("0 or 1", word)),
        Role::Origin => reading.state_origin(value),
        _ => {
            reading.state_diagonal_count(value, word);
            Ok(())
        }
    }
}

pub(super) fn state_dimensions(
    reading: &mut Reading<'_, '_>,
    rows: u32,
    cols: u32,
    at: &str,
) -> Result<()> {
    if rows == cols {
        return reading.state_size(rows, at);
    }
    Err(reading.source.error(
        reading.source.place(at),
        format_args!("expected a square board, found one of {rows}x{cols}"),
    ))
}

#[inline]
pub(super) fn whole_number(source: Source<'_>, word: &str) -> Result<u32> {
    number(word).ok_or_else(|| source.expected("a whole number from 0 to 4294967295", word))
}
