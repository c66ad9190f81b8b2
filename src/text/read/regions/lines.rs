//! Going through a text: each line is offered to the forms in turn, and what none takes is words.

use super::draft::{MAX_SIZE, is_hole};
use super::ids::{Ids, is_blank, is_bracket, is_separator, next_line, unwrapped};
use super::reading::{Found, Reading, Visit};
use super::{game, grid, json, one_line, table, words};
use crate::error::{ErrorKind, Result};
use crate::regions::Regions;
use crate::text::read::lex::source::Source;
use crate::text::read::lex::token::{before, first_line, from, is_space};
use crate::text::read::lex::word::digits;
use crate::text::read::options::Options;

/// Shows each puzzle of a text to `visit`, and returns the note.
pub(in crate::text::read) fn read(
    source: Source<'_>,
    options: &Options,
    takes_many: bool,
    visit: Visit<'_>,
) -> Result<String> {
    let mut reading = Reading::new(source, options, takes_many, visit);
    let mut text = source.text();
    while !text.is_empty() {
        text = take(&mut reading, text)?;
    }
    reading.finish()
}

/// Reads at least part of a line, and returns the rest of the text.
pub(super) fn take<'s>(reading: &mut Reading<'s, '_>, text: &'s str) -> Result<&'s str> {
    let source = reading.source;
    let (line, after) = first_line(text);
    if let Some(bracket) = start_of_json(line) {
        words::read(reading, before(line, bracket))?;
        return json::read(reading, from(text, bracket));
    }
    if is_blank(line) {
        return Ok(after);
    }
    let as_grid = match grid::read(source, text) {
        // One character alone is a puzzle only if there is nothing else.
        Ok((puzzle, _)) if puzzle.size() == 1 && unwrapped(source.text()) != unwrapped(line) => {
            None
        }
        Ok((puzzle, rest)) => {
            reading.add(Found::new(source, line, puzzle))?;
            return Ok(rest);
        }
        Err(error) if error.kind() != ErrorKind::Parse => return Err(error),
        Err(error) => Some(error),
    };
    if let Some(rest) = game::read(reading, text)? {
        return Ok(rest);
    }
    if let Some(rest) = table::read(reading, text)? {
        return Ok(rest);
    }
    if read_header(reading, line)? {
        return Ok(after);
    }
    let starts_grid = starts_faulty_grid(source, line, after);
    if !starts_grid && read_one_line(reading, line)? {
        return Ok(after);
    }
    if reading
        .latest()
        .is_some_and(|puzzle| is_row_of(puzzle, line))
        && !starts_grid
    {
        return Err(words::refusal(
            source,
            line,
            "is a row too many for the grid above",
        ));
    }
    if let Some(error) = as_grid
        && (starts_grid || Ids::of(line).come_in_runs() && !is_title(source, line, after))
    {
        return Err(error);
    }
    words::read(reading, line)?;
    Ok(after)
}

/// The text from a bracket that opens more than one row: at the start of a line, or after a name.
fn start_of_json(line: &str) -> Option<&str> {
    let start = line.find(['[', '{'])?;
    let (name, value) = line.split_at(start);
    let name = name.trim_matches(|c| is_space(c) || c == ',');
    let is_one_row = value.starts_with('[') && value.matches(is_bracket).count() == 2;
    let is_named = name.ends_with(['=', ':']) || name.ends_with("array(");
    (!is_one_row && (name.is_empty() || is_named)).then_some(value)
}

/// Reads `10 10 2`, for rows, columns and stars; or `10 10`; or `10 2`.
fn read_header(reading: &mut Reading<'_, '_>, line: &str) -> Result<bool> {
    let is_break = |c: char| c.is_whitespace() || is_separator(c);
    let words = line.split(is_break).map(unwrapped);
    let mut numbers = words.filter(|word| !word.is_empty()).map(digits);
    let (rows, stars) = match [(); 4].map(|()| numbers.next()) {
        [
            Some(Some(rows)),
            Some(Some(columns)),
            Some(Some(stars)),
            None,
        ] if rows == columns => (rows, Some(stars)),
        [Some(Some(rows)), Some(Some(columns)), None, _] if rows == columns => (rows, None),
        [Some(Some(rows)), Some(Some(stars)), None, _] if stars <= rows / 4 => (rows, Some(stars)),
        _ => return Ok(false),
    };
    reading.state_size(reading.stated(rows, line))?;
    reading.header_stars = stars.map(|stars| reading.stated(stars, line));
    Ok(true)
}

/// Reads a line that is a puzzle, or has one after a name or among other words.
fn read_one_line<'s>(reading: &mut Reading<'s, '_>, line: &'s str) -> Result<bool> {
    let source = reading.source;
    let after_name = line.split_once([':', '=']).map(|(_, value)| value);
    let each_word = line.split(|c: char| c.is_whitespace() || is_separator(c));
    let parts = after_name
        .filter(|value| !value.starts_with("//"))
        .into_iter()
        .chain([line])
        .chain(each_word);
    for part in parts {
        let Some(found) = one_line::read(source, part)? else {
            continue;
        };
        let beside = [before(line, part), &from(line, part)[part.len()..]];
        beside
            .iter()
            .try_for_each(|words| refuse_bare_number(reading, words))?;
        reading.about_next_only(|reading| {
            let mut fields = beside.iter().flat_map(|words| words.split('\t'));
            fields.try_for_each(|field| words::read(reading, field))
        })?;
        reading.add(found)?;
        return Ok(true);
    }
    Ok(false)
}

/// Beside a puzzle, a field that is a small number may be its stars.
fn refuse_bare_number(reading: &Reading<'_, '_>, words: &str) -> Result<()> {
    let may_be_stars =
        |field: &&str| digits(field).is_some_and(|it| (2..=Regions::MAX_STARS).contains(&it));
    let mut fields = words.split(is_separator).map(unwrapped);
    match fields.find(may_be_stars).filter(|_| !reading.knows_stars()) {
        Some(field) => {
            let why = "may be the number of stars; name the fields in a header, or give --stars";
            Err(words::refusal(reading.source, field, why))
        }
        None => Ok(()),
    }
}

/// Whether a line that starts no sound grid was meant to: the next one is much like it, and is no
/// puzzle, or start of one, by itself.
fn starts_faulty_grid<'s>(source: Source<'s>, line: &'s str, after: &'s str) -> bool {
    let below = next_line(after).0;
    let width = Ids::of(line).count();
    let same = Ids::of(line)
        .zip(Ids::of(below))
        .filter(|(upper, lower)| upper == lower);
    let is_a_puzzle = |line| matches!(one_line::read(source, line), Ok(Some(_)));
    let has_runs = Ids::of(line).come_in_runs() || Ids::of(below).come_in_runs();
    (4..=2 * MAX_SIZE).contains(&width)
        && Ids::of(below).count() == width
        && 3 * same.count() >= width
        && has_runs
        && !line.contains('/')
        && !(is_a_puzzle(line) && is_a_puzzle(below))
        && !is_title(source, line, after)
}

/// Whether a line is as wide as a puzzle, and has only its ids.
fn is_row_of(puzzle: &Regions, line: &str) -> bool {
    Ids::of(line).count() == puzzle.size() as usize && has_only_ids_of(puzzle, line)
}

fn has_only_ids_of(puzzle: &Regions, line: &str) -> bool {
    let is_known = |id: &str| {
        puzzle
            .names
            .iter()
            .any(|name| name.eq_ignore_ascii_case(id))
    };
    Ids::of(line).all(|id| is_known(id) || is_hole(id))
}

/// Whether a line stands above a sound grid, and cannot be a row of it.
fn is_title<'s>(source: Source<'s>, line: &str, after: &'s str) -> bool {
    let below = grid::read(source, from(after, next_line(after).0));
    below.is_ok_and(|(puzzle, _)| !has_only_ids_of(&puzzle, line))
}
