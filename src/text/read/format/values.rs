//! What a value between brackets is: its label says, or else its first items show. O(length).
//!
//! ```text
//! [1, 3, 0, 2]        columns              [".Q", ".."]     [[0, 1, 0], …]     a grid
//! [[0, 1], [1, 3]]    pairs                [[1, 3, 0, 2], [2, 0, 3, 1]]        several boards
//! ```

use super::{fen, lists, matrix, record};
use crate::error::Result;
use crate::text::read::assemble::columns::Columns;
use crate::text::read::assemble::reading::{Extent, Reading};
use crate::text::read::assemble::squares::Squares;
use crate::text::read::lex::brackets::{Open, Parser, Value};
use crate::text::read::lex::string::unescape;
use crate::text::read::lex::word::{is_column, is_digit_string};
use crate::text::read::lines;
use crate::text::read::marks::symbol_of;
use crate::text::read::names::{Label, Role};
use crate::text::read::options::{InputFormat, Purpose};
use crate::text::read::spot::Spot;

/// How many items of a flat list are looked at to tell a row of cells from a list of columns.
const ITEMS_TO_TELL: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Empty,
    Columns,
    /// One pair of numbers.
    Pair,
    Squares,
    Grid,
    /// Each item is a value of its own.
    Several,
}

/// Reads a value that has begun, whatever its label says that it is.
pub(super) fn read<'t>(
    reading: &mut Reading<'_, '_>,
    parser: &mut Parser<'_, 't>,
    value: Value<'t>,
    label: Label,
) -> Result<()> {
    let is_bracketed = !matches!(value, Value::List(list) if !list.has_brackets());
    reading.open_values += 1;
    let extent = if is_bracketed {
        Extent::Complete
    } else {
        Extent::Loose
    };
    let may_be_whole = label.may_be_whole()
        && (label.role != Some(Role::Queens) || reading.purpose() != Purpose::Position);
    match value {
        _ if label.role == Some(Role::Diagonals) => lists::diagonals(reading, parser, value)?,
        Value::List(list) if may_be_whole => read_list(reading, parser, list, label)?,
        Value::Record(open) if may_be_whole && !record::is_squares(*parser, open) => {
            record::read(reading, parser, open, label)?;
        }
        Value::Record(_) => add_squares(reading, parser, value, label, Extent::Loose)?,
        Value::Word(text) | Value::String(text) if may_be_whole && !is_square(text) => {
            read_string(reading, text)?;
        }
        _ => add_squares(reading, parser, value, label, extent)?,
    }
    reading.open_values -= 1;
    Ok(())
}

fn read_list<'t>(
    reading: &mut Reading<'_, '_>,
    parser: &mut Parser<'_, 't>,
    list: Open<'t>,
    label: Label,
) -> Result<()> {
    let extent = match list.has_brackets() {
        true => Extent::Complete,
        false => Extent::Loose,
    };
    let is_position = reading.purpose() == Purpose::Position;
    let value = Value::List(list);
    match form(reading, *parser, list, label)? {
        Form::Empty if !is_position && label.role != Some(Role::Queens) => {
            // Among other values it is the one placement of no queens; alone it lists no boards.
            if reading.open_values > 1 {
                reading.add_columns(Columns::new(parser.source.place(list.at))?)?;
            }
            parser.skip(value)
        }
        Form::Pair if is_position && !label.role.is_some_and(Role::is_list) => {
            let king = Label::for_role(Role::King);
            add_squares(reading, parser, value, king, extent)
        }
        Form::Pair => add_squares(reading, parser, value, label, Extent::Loose),
        Form::Empty | Form::Squares => add_squares(reading, parser, value, label, extent),
        Form::Columns => {
            let columns = lists::columns(parser, list)?;
            reading.add_columns(columns)
        }
        Form::Grid => matrix::read(reading, parser, list),
        Form::Several => {
            while let Some(item) = parser.item(list)? {
                read(reading, parser, item, Label::default())?;
            }
            Ok(())
        }
    }
}

fn add_squares<'t>(
    reading: &mut Reading<'_, '_>,
    parser: &mut Parser<'_, 't>,
    value: Value<'t>,
    label: Label,
    extent: Extent,
) -> Result<()> {
    let mut list = Squares::new(parser.source.place(value.at().trim_start()));
    lists::squares(&mut reading.note, parser, value, &mut list)?;
    let is_record = matches!(value, Value::Record(_));
    let extent = if is_record && list.len() > 1 {
        Extent::Complete
    } else {
        extent
    };
    let is_bare = !label.role.is_some_and(Role::is_list);
    let is_king = reading.purpose() == Purpose::Position && is_bare && is_record && list.len() == 1;
    let label = if is_king {
        Label::for_role(Role::King)
    } else {
        label
    };
    reading.add_squares(label, list, extent)
}

fn is_square(word: &str) -> bool {
    Spot::parse(word).is_some()
}

/// A string is a text of its own: a FEN, a grid with line breaks, a list.
fn read_string(reading: &mut Reading<'_, '_>, string: &str) -> Result<()> {
    let outer = reading.source;
    let text = unescape(outer, string)?;
    let parts = reading.parts();
    reading.source = outer.copying(outer.place(string));
    lines::read_nested(reading, &text)?;
    reading.source = outer;
    if reading.parts() == parts {
        return Err(outer.expected("a board", string));
    }
    Ok(())
}

/// Looks ahead into a list, with a copy of the parser.
pub(super) fn form<'t>(
    reading: &Reading<'_, '_>,
    mut ahead: Parser<'_, 't>,
    list: Open<'t>,
    label: Label,
) -> Result<Form> {
    let start = ahead;
    Ok(match ahead.item(list)? {
        None => Form::Empty,
        Some(Value::Record(first)) if record::is_square(ahead, first) => Form::Squares,
        Some(Value::Record(_)) => Form::Several,
        Some(Value::List(first)) if first.head.is_empty() => {
            form_of_lists(reading, start, ahead, list, first, label)?
        }
        Some(Value::List(first)) => match lists::fact_role(first.head) {
            Some(_) => Form::Squares,
            None => form_of_lists(reading, start, ahead, list, first, label)?,
        },
        Some(Value::Word(first) | Value::String(first)) => {
            let is_bits = first.len() > 1 && first.bytes().all(|c| matches!(c, b'0' | b'1'));
            let is_quoted = start.rest().trim_start().starts_with(['"', '\'']);
            match () {
                () if is_bits && count(start, list, first.len() + 1)? == first.len() => Form::Grid,
                () if is_quoted && is_digit_string(first) => Form::Several,
                () if is_column(first) => form_of_numbers(reading, count(start, list, 3)?, label),
                () if fen::is_fen(first) || first.contains("\\n.") => Form::Several,
                () if is_square(first) => Form::Squares,
                () if first
                    .split(' ')
                    .all(|word| is_square(word) || is_column(word))
                    && first.contains(|c: char| c > '1') =>
                {
                    Form::Several
                }
                () => Form::Grid,
            }
        }
    })
}

/// Two numbers are a pair, unless they may be the columns of the 2×2 board.
fn form_of_numbers(reading: &Reading<'_, '_>, items: usize, label: Label) -> Form {
    let is_pair = match reading.options.format {
        _ if reading.purpose() == Purpose::Position => return Form::Pair,
        InputFormat::Columns => false,
        InputFormat::Pairs => true,
        _ => label.is_one_queen || reading.is_listing() || reading.size().is_some_and(|n| n != 2),
    };
    if items == 2 && is_pair {
        Form::Pair
    } else {
        Form::Columns
    }
}

/// The form of a list whose first item is a list. `ahead` has just entered that item.
fn form_of_lists<'t>(
    reading: &Reading<'_, '_>,
    start: Parser<'_, 't>,
    mut ahead: Parser<'_, 't>,
    list: Open<'t>,
    first: Open<'t>,
    label: Label,
) -> Result<Form> {
    let mut items = 0;
    let mut are_cells = true;
    let mut are_numbers = true;
    while items < ITEMS_TO_TELL && (are_cells || are_numbers && items < 3) {
        let Some(item) = ahead.item(first)? else {
            break;
        };
        let Some(word) = item.scalar() else {
            return Ok(Form::Several);
        };
        items += 1;
        let is_number = is_column(word);
        are_numbers &= is_number;
        are_cells &= match symbol_of(word) {
            Some(symbol) => !is_number || matches!(symbol, '0' | '1'),
            None => false,
        };
    }
    let is_pair = are_numbers && items == 2;
    let is_tiny_grid = || -> Result<bool> {
        let may_be = reading.size().is_none_or(|n| n == 2)
            && reading.purpose() != Purpose::Position
            && label.role != Some(Role::Queens);
        Ok(may_be && are_cells && is_two_rows_of_bits(start, list)?)
    };
    Ok(match reading.options.format {
        _ if items == 0 => Form::Several,
        InputFormat::Columns => Form::Several,
        InputFormat::Grid => Form::Grid,
        InputFormat::Pairs if is_pair => Form::Squares,
        _ if is_pair && !is_tiny_grid()? => Form::Squares,
        _ if are_cells => Form::Grid,
        _ => Form::Several,
    })
}

fn is_two_rows_of_bits<'t>(mut ahead: Parser<'_, 't>, list: Open<'t>) -> Result<bool> {
    for _ in 0..2 {
        let Some(Value::List(row)) = ahead.item(list)? else {
            return Ok(false);
        };
        while let Some(cell) = ahead.item(row)? {
            if !matches!(cell.scalar().and_then(symbol_of), Some('0' | '1')) {
                return Ok(false);
            }
        }
    }
    Ok(ahead.item(list)?.is_none())
}

/// The items of a list, counted no further than `most`.
pub(super) fn count<'t>(mut ahead: Parser<'_, 't>, list: Open<'t>, most: usize) -> Result<usize> {
    let mut items = 0;
    while items < most
        && let Some(item) = ahead.item(list)?
    {
        ahead.skip(item)?;
        items += 1;
    }
    Ok(items)
}
