//! Grids between brackets, whose rows are strings or lists of cells. O(length).
//!
//! ```text
//! [".Q..", "...Q", "Q...", "..Q."]        [[0, 1, 0, 0], [0, 0, 0, 1], …]
//! ```

use super::row::Row;
use crate::error::Result;
use crate::square::Square;
use crate::text::read::assemble::drawing::Drawing;
use crate::text::read::assemble::reading::Reading;
use crate::text::read::lex::brackets::{Open, Parser, Value};
use crate::text::read::lex::string::unescape;
use crate::text::read::marks::Marks;

/// Reads a list of rows that has been entered. The first row gives the size.
pub(super) fn read<'t>(
    reading: &mut Reading<'_, '_>,
    parser: &mut Parser<'_, 't>,
    rows: Open<'t>,
) -> Result<()> {
    let source = parser.source;
    let marks = reading.marks();
    let mut ahead = *parser;
    let size = match ahead.item(rows)? {
        Some(first) => each_cell(&mut ahead, first, marks, |_, _| Ok(()))?,
        None => 0,
    };
    let start = rows.at.trim_start();
    let mut drawing = Drawing::new(reading, size, start);
    let mut height = 0;
    while let Some(row) = parser.item(rows)? {
        let paint = |col, cell: &str| match height < size && col < size {
            true => drawing.paint(Square::new(height, col), cell),
            false => Ok(()),
        };
        let width = each_cell(parser, row, marks, paint)?;
        if width != size {
            return Err(source.error(
                source.place(row.at()),
                format_args!("expected {size} squares in this row, as in the first, found {width}"),
            ));
        }
        height += 1;
    }
    if height != size {
        return Err(source.error(
            source.place(start),
            format_args!("expected {size} rows for {size} columns, found {height}"),
        ));
    }
    drawing.finish(reading)
}

/// Gives the cells of a row as [`Row::visit`] does.
#[inline(always)]
fn each_cell<'t>(
    parser: &mut Parser<'_, 't>,
    row: Value<'t>,
    marks: Marks,
    mut visit: impl FnMut(u32, &str) -> Result<()>,
) -> Result<u32> {
    let source = parser.source;
    let mut width = 0;
    match row {
        Value::Word(text) | Value::String(text) => {
            let text = unescape(source, text)?;
            width = Row::new(&text).visit(|col, cell| visit(col as u32, cell))? as u32;
        }
        Value::List(cells) => {
            while let Some(cell) = parser.item(cells)? {
                match cell {
                    Value::Word(word) => visit(width, word)?,
                    Value::String(string) => visit(width, &unescape(source, string)?)?,
                    _ => return Err(source.expected(marks, cell.at())),
                }
                width += 1;
            }
        }
        Value::Record(record) => return Err(source.expected("a row", record.at)),
    }
    Ok(width)
}
