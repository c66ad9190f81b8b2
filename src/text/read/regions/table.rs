//! A table with a puzzle on each line, under a header that names its fields.

use super::ids::{next_line, unwrapped};
use super::one_line;
use super::reading::Reading;
use super::words::{self, PUZZLES, SIZES, STARS};
use crate::error::Result;
use crate::text::read::lex::token::{end_of, first_line};
use crate::text::read::lex::word::{is_any_of, number};

const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];

/// The fields of a line. A separator between double quotes parts none.
fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let fields = line.split(move |c| {
        is_quoted ^= c == '"';
        c == separator && !is_quoted
    });
    fields.map(unwrapped)
}

/// Reads a table, if one starts the text, and returns the rest.
pub(super) fn read<'s>(reading: &mut Reading<'s, '_>, text: &'s str) -> Result<Option<&'s str>> {
    let source = reading.source;
    let (header, mut rest) = first_line(text);
    let Some(separator) = SEPARATORS.into_iter().find(|&it| header.contains(it)) else {
        return Ok(None);
    };
    let names = || fields(header, separator);
    let holds_puzzle = |(name, field)| {
        is_any_of(name, PUZZLES) && !matches!(one_line::read(source, field), Ok(None))
    };
    let first_record = fields(next_line(rest).0, separator);
    let Some(puzzle_field) = names().zip(first_record).position(holds_puzzle) else {
        return Ok(None);
    };
    for (index, name) in names().enumerate() {
        let is_read = index == puzzle_field || is_any_of(name, STARS) || is_any_of(name, SIZES);
        if !is_read && !name.is_empty() {
            words::judge_name(source, name)?;
            reading.pass_over(name);
        }
    }

    loop {
        let (line, after) = next_line(rest);
        let Some(field) = fields(line, separator)
            .nth(puzzle_field)
            .filter(|_| line.contains(separator))
        else {
            return Ok(Some(rest));
        };
        let found = one_line::read(source, field)?;
        let found = found.ok_or_else(|| source.expected("a puzzle in this field", field))?;
        let values = fields(line, separator).chain(std::iter::repeat(end_of(line)));
        for (name, value) in names().zip(values).filter(|(_, value)| !value.is_empty()) {
            let stated = || number(value).ok_or_else(|| source.expected("a whole number", value));
            if is_any_of(name, STARS) {
                reading.header_stars = Some(reading.stated(stated()?, value));
            } else if is_any_of(name, SIZES) {
                reading.state_size(reading.stated(stated()?, value))?;
            }
        }
        if let Some(extra) = fields(line, separator)
            .skip(names().count())
            .find(|it| !it.is_empty())
        {
            return Err(words::refusal(
                source,
                extra,
                "is in a field that the header does not name",
            ));
        }
        reading.add(found)?;
        rest = after;
    }
}
