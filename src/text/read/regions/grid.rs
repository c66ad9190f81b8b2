//! A puzzle with a row on each line. Its rows may be numbered, and its columns labelled.

use super::draft::Draft;
use super::ids::{Ids, is_blank, is_separator, next_line, unwrapped};
use crate::error::Result;
use crate::regions::Regions;
use crate::text::read::lex::source::Source;
use crate::text::read::lex::token::first_line;
use crate::text::read::lex::word::digits;

/// Reads the grid that starts a text, and returns it with the rest of the text.
pub(super) fn read<'s>(source: Source<'s>, text: &'s str) -> Result<(Regions, &'s str)> {
    let (line, below) = first_line(text);
    if are_labels(line) {
        let n = Ids::of(line).count();
        let labelled = read_numbered(source, below).or_else(|| {
            // Otherwise these labels may be a first row, in which each square has its own region.
            (rows_in_paragraph(below, n) == n).then(|| read_rows(source, below, None).ok())?
        });
        if let Some(found) = labelled.filter(|(puzzle, _)| puzzle.size() as usize == n) {
            return Ok(found);
        }
    }
    read_rows(source, text, None).or_else(|error| read_numbered(source, text).ok_or(error))
}

/// Shows the ids of n rows of n to `visit`, and returns the rest of the text. `number` is that of
/// the first row, if each row starts with its own.
pub(super) fn each_id<'s>(
    source: Source<'s>,
    text: &'s str,
    n: usize,
    number: Option<u32>,
    mut visit: impl FnMut(&'s str) -> Result<()>,
) -> Result<&'s str> {
    let mut rest = text;
    for row in 0..n {
        let follows_gap = is_blank(first_line(rest).0);
        let (mut line, after) = next_line(rest);
        if let Some(first) = number {
            line = after_number(line, first + row as u32).unwrap_or("");
        }
        let width = Ids::of(line).count();
        if width != n {
            let error = match follows_gap {
                true => source.error(
                    source.place(text),
                    format_args!("this grid is {n} squares wide, so it needs {n} rows, not {row}"),
                ),
                false => source.error(
                    source.place(line),
                    format_args!("expected a row of {n} squares, as above, and this has {width}"),
                ),
            };
            return Err(error);
        }
        Ids::of(line).try_for_each(&mut visit)?;
        rest = after;
    }
    Ok(rest)
}

fn read_rows<'s>(
    source: Source<'s>,
    text: &'s str,
    number: Option<u32>,
) -> Result<(Regions, &'s str)> {
    let line = next_line(text).0;
    let row = number.and_then(|number| after_number(line, number));
    let n = Ids::of(row.unwrap_or(line)).count();
    let mut draft = Draft::new(source, line);
    let rest = each_id(source, text, n, number, |id| draft.push(id))?;
    Ok((draft.finish(n)?, rest))
}

fn read_numbered<'s>(source: Source<'s>, text: &'s str) -> Option<(Regions, &'s str)> {
    let line = next_line(text).0;
    let first = [0, 1]
        .into_iter()
        .find(|&first| after_number(line, first).is_some())?;
    let found = read_rows(source, text, Some(first)).ok();
    found.filter(|(puzzle, _)| puzzle.size() >= 4)
}

/// What follows on a line that starts with a certain number.
fn after_number(line: &str, number: u32) -> Option<&str> {
    let ends_number = |c: char| c.is_whitespace() || is_separator(c) || c == ':';
    let (first, rest) = unwrapped(line).split_once(ends_number)?;
    (digits(unwrapped(first)) == Some(number)).then_some(rest)
}

/// Whether a line counts `0 1 2 …`, `1 2 3 …` or `A B C …`.
fn are_labels(line: &str) -> bool {
    let counts_from = |first| {
        Ids::of(line)
            .zip(first..)
            .all(|(id, at)| digits(id) == Some(at))
    };
    let is_letter = |(id, letter): (&str, u8)| id.as_bytes().eq_ignore_ascii_case(&[letter]);
    let is_alphabet = Ids::of(line).zip(b'a'..=u8::MAX).all(is_letter);
    Ids::of(line).nth(3).is_some() && (counts_from(0) || counts_from(1) || is_alphabet)
}

/// How many lines of a width start a text, past any ruling, counted no further than one too many.
fn rows_in_paragraph(text: &str, width: usize) -> usize {
    let (mut line, mut rest) = next_line(text);
    let mut rows = 0;
    while rows <= width && Ids::of(line).count() == width {
        rows += 1;
        (line, rest) = first_line(rest);
    }
    rows
}
