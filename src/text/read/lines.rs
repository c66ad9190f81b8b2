//! Going through a text: each line is offered to the formats in turn, and the last takes any.

use super::assemble::reading::Reading;
use super::format::{grid, numbers, picture, statement, table};
use super::lex::token::{first_line, skip_empty_lines};
use crate::error::Result;

/// How deep a string may lie in brackets and other strings.
const MAX_NESTING: u32 = 32;

pub(super) fn read(reading: &mut Reading<'_, '_>, mut text: &str) -> Result<()> {
    loop {
        let solid = skip_empty_lines(text);
        if solid.len() < text.len() {
            reading.gap();
        }
        if solid.is_empty() {
            return Ok(());
        }
        text = take(reading, solid)?;
    }
}

/// Reads what a string holds.
pub(super) fn read_nested(reading: &mut Reading<'_, '_>, text: &str) -> Result<()> {
    if reading.open_values > MAX_NESTING {
        return Err(reading
            .source
            .expected("a board, not strings within strings", text));
    }
    read(reading, text)
}

/// Reads at least part of a line, and returns the rest of the text.
fn take<'t>(reading: &mut Reading<'_, '_>, text: &'t str) -> Result<&'t str> {
    if is_framing(text) {
        return Ok(first_line(text).1);
    }
    // No grid or table starts with a bracket, and a long line of JSON need not be searched for one.
    if !text.starts_with(['[', '{']) {
        for format in [picture::read, grid::read, table::read, numbers::read] {
            if let Some(rest) = format(reading, text)? {
                return Ok(rest);
            }
        }
    }
    statement::read(reading, text)
}

/// Whether a line only says what kind of file follows: Markdown's fence, Excel's `sep=;`, or the
/// first line of a CSPLib file.
pub(super) fn is_framing(text: &str) -> bool {
    let text = text.trim_start_matches(['\u{feff}', ' ']);
    let is_fence = |rest: &str| {
        first_line(rest)
            .0
            .trim()
            .bytes()
            .all(|c| c.is_ascii_alphabetic())
    };
    let is_one_character = |rest: &str| first_line(rest).0.chars().count() == 1;
    text.strip_prefix("```").is_some_and(is_fence)
        || text.strip_prefix("sep=").is_some_and(is_one_character)
        || text.starts_with("language ESSENCE")
}
