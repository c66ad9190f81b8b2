//! Lists of columns, squares and diagonals, with or without brackets. O(length).
//!
//! ```text
//! [1, 3, -1, 2]      [[0, 1], [1, 3]]      b4 d5      [{"row": 0, "col": 1}]      {0: 1, 1: 3}
//! ```

use super::runs::{is_comma_pairs, next_flat_list, next_name, next_number};
use crate::board::Diagonal;
use crate::error::Result;
use crate::square::Square;

use crate::text::read::assemble::columns::Columns;
use crate::text::read::assemble::reading::Reading;
use crate::text::read::assemble::squares::Squares;
use crate::text::read::lex::brackets::{Open, Parser, Value, is_wrapper};
use crate::text::read::lex::source::Source;
use crate::text::read::lex::token::{Kind, Tokens};
use crate::text::read::lex::word::{
    bare, digits, is_any_of, is_gap, joined_pair, starts_as_number, variable_number,
};
use crate::text::read::names::{Axis, Role, axis_of, role_of};
use crate::text::read::note::{Note, Remark};
use crate::text::read::spot::Spot;

pub(crate) const A_SQUARE: &str = "a pair of numbers, or a square such as b4";

/// Reads on from the first item of a list of columns.
pub(super) fn columns<'t>(parser: &mut Parser<'_, 't>, list: Open<'t>) -> Result<Columns> {
    let mut columns = Columns::new(parser.source.place(list.at.trim_start()))?;
    while let Some(item) = parser.item(list)? {
        let place = parser.source.place(item.at());
        match item.scalar().and_then(digits) {
            Some(number) => columns.push(number, place)?,
            None if item
                .scalar()
                .is_some_and(|word| is_gap(word) || is_gap(bare(word))) =>
            {
                columns.push_gap()?
            }
            None => columns.push(parser.number(item)?, place)?,
        }
    }
    Ok(columns)
}

/// Reads a value that is one square, or any nesting of lists of them.
pub(super) fn squares<'t>(
    note: &mut Note,
    parser: &mut Parser<'_, 't>,
    value: Value<'t>,
    list: &mut Squares,
) -> Result<()> {
    let at = parser.source.place(value.at());
    match value {
        Value::Word(word) => list.push(named(parser, word)?, at),
        Value::String(string) => {
            let rest = square_or_squares(parser.source, note, string, list)?;
            match Tokens::new(rest).next_item().kind {
                Kind::End => Ok(()),
                _ => Err(parser.source.expected(A_SQUARE, rest.trim_start())),
            }
        }
        Value::Record(record) => fields(note, parser, record, list),
        Value::List(open) => {
            check_head(parser, open)?;
            let Some(first) = parser.item(open)? else {
                return Ok(());
            };
            if first.scalar().is_some_and(is_coordinate) {
                return list.push(Spot::Numbered(pair(parser, open, first)?), at);
            }
            let mut item = Some(first);
            while let Some(value) = item {
                squares(note, parser, value, list)?;
                item = parser.item(open)?;
            }
            Ok(())
        }
    }
}

/// Reads the squares that a text starts with, however they are written, and returns the rest.
pub(crate) fn square_or_squares<'t>(
    source: Source<'_>,
    note: &mut Note,
    text: &'t str,
    list: &mut Squares,
) -> Result<&'t str> {
    let mut parser = Parser::new(source, text);
    let first = Tokens::new(text).next_item();
    if first.kind == Kind::Word && is_coordinate(bare(first.text)) {
        return bare_pairs(&mut parser, is_comma_pairs(text), list);
    }
    if first.kind != Kind::Open {
        let mut rest = text;
        while let Some(name) = next_name(rest) {
            list.push(name.spot, source.place(name.word))?;
            rest = name.rest;
        }
        return Ok(rest);
    }
    let value = match next_flat_list(text) {
        Some(_) => Value::List(parser.unbracketed(next_flat_list)),
        None => parser.value()?,
    };
    squares(note, &mut parser, value, list)?;
    Ok(parser.rest())
}

/// Reads a row and a column that have no brackets, or any number of them.
pub(super) fn bare_pairs<'t>(
    parser: &mut Parser<'_, 't>,
    takes_many: bool,
    list: &mut Squares,
) -> Result<&'t str> {
    let run = parser.unbracketed(next_number);
    while let Some(row) = parser.item(run)? {
        let col = parser.item(run)?;
        let col = col.filter(|_| takes_many || list.is_empty());
        let col = col.ok_or_else(|| parser.source.expected(A_SQUARE, run.at.trim_start()))?;
        let square = Square::new(parser.number(row)?, parser.number(col)?);
        list.push(Spot::Numbered(square), parser.source.place(row.at()))?;
    }
    Ok(parser.rest())
}

/// Whether a word is one number, and not two joined ones.
#[inline]
fn is_coordinate(word: &str) -> bool {
    digits(word).is_some()
        || starts_as_number(word) && joined_pair(word).is_none() && !word.contains([',', ' '])
}

fn named(parser: &Parser<'_, '_>, word: &str) -> Result<Spot> {
    Spot::parse(bare(word)).ok_or_else(|| parser.source.expected(A_SQUARE, word))
}

/// Refuses a call that may mean something else than a square, such as `rook(1, 2)`.
#[inline]
fn check_head(parser: &Parser<'_, '_>, list: Open<'_>) -> Result<()> {
    let head = list.head;
    if head.is_empty() || is_wrapper(head) || fact_role(head) == Some(Role::Queens) {
        return Ok(());
    }
    Err(parser.source.expected(A_SQUARE, list.at))
}

/// What a fact such as `queen(1, 2)` puts on its square.
pub(super) fn fact_role(head: &str) -> Option<Role> {
    let neutral = [
        "queen", "q", "pos", "position", "square", "cell", "at", "place", "point",
    ];
    if is_any_of(head, &neutral) {
        return Some(Role::Queens);
    }
    role_of(head).filter(|role| role.is_list())
}

/// Reads on from the first number of a pair.
#[inline]
pub(super) fn pair<'t>(
    parser: &mut Parser<'_, 't>,
    list: Open<'t>,
    first: Value<'t>,
) -> Result<Square> {
    let row = parser.number(first)?;
    if let Some(second) = parser.item(list)? {
        let col = parser.number(second)?;
        if parser.item(list)?.is_none() {
            return Ok(Square::new(row, col));
        }
    }
    Err(parser.source.expected(A_SQUARE, list.at))
}

/// Whether a record with this first name is one square, or maps rows to columns.
pub(super) fn names_squares(first_name: &str) -> bool {
    axis_of(first_name).is_some() || variable_number(first_name).is_some()
}

/// Reads `{"row": 0, "col": 1}`, or `{0: 1, 1: 3}`.
fn fields<'t>(
    note: &mut Note,
    parser: &mut Parser<'_, 't>,
    record: Open<'t>,
    list: &mut Squares,
) -> Result<()> {
    let source = parser.source;
    let mut row = None;
    let mut col = None;
    let mut cartesian_axes = 0;
    while let Some(name) = parser.name(record)? {
        let value = parser.value()?;
        cartesian_axes += u32::from(matches!(axis_of(name), Some(Axis::X | Axis::Y)));
        let coordinate = match axis_of(name) {
            Some(Axis::Row | Axis::Y) => &mut row,
            Some(Axis::Column) => &mut col,
            Some(Axis::X) => {
                note.remark(Remark::XIsColumn);
                &mut col
            }
            None => {
                let what = "row, col or a row's number";
                let row = variable_number(name).ok_or_else(|| source.expected(what, name))?;
                if !value.scalar().is_some_and(is_gap) {
                    let square = Square::new(row, parser.number(value)?);
                    list.push(Spot::Numbered(square), source.place(name))?;
                }
                continue;
            }
        };
        if coordinate.replace(parser.number(value)?).is_some() {
            return Err(source.expected("a row and a column, once each", name));
        }
    }
    match (row, col) {
        (Some(row), Some(col)) if cartesian_axes != 1 => {
            let square = Spot::Numbered(Square::new(row, col));
            list.push(square, source.place(record.at))
        }
        (None, None) => Ok(()),
        _ => Err(source.expected("both row and col, or both x and y", record.at)),
    }
}

/// Reads CSPLib's `[[7, 1], [6, 0]]`, where 1 marks a rising diagonal and 0 a falling one.
pub(super) fn diagonals<'t>(
    reading: &mut Reading<'_, '_>,
    parser: &mut Parser<'_, 't>,
    value: Value<'t>,
) -> Result<()> {
    let source = parser.source;
    let malformed = |at| source.expected("a list of [a diagonal's number, 0 or 1]", at);
    let Value::List(list) = value else {
        return Err(malformed(value.at()));
    };
    while let Some(item) = parser.item(list)? {
        let Value::List(open) = item else {
            return Err(malformed(item.at()));
        };
        let first = parser.item(open)?.ok_or_else(|| malformed(open.at))?;
        let numbers = pair(parser, open, first)?;
        let diagonal = match numbers.col {
            0 => Diagonal::Falling(numbers.row),
            1 => Diagonal::Rising(numbers.row),
            _ => return Err(malformed(open.at)),
        };
        reading.add_diagonal(diagonal, open.at)?;
    }
    Ok(())
}
