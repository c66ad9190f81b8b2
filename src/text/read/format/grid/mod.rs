//! Grids, with a mark for every square. O(length).
//!
//! ```text
//!   a b c d
//! 4 . Q . .      0,1,0,0      ;Q;;      +---+---+
//! 3 . . . #      0,0,0,#      ;;;#      |   | Q |
//! ```
//!
//! [`run`] finds the lines that belong together, and [`layout`] finds the square board in them.

mod layout;
mod line;
mod run;

use super::Taken;
use crate::error::Result;
use crate::square::Square;
use crate::text::read::assemble::drawing::Drawing;
use crate::text::read::assemble::reading::Reading;
use crate::text::read::options::InputFormat;
use layout::Layout;
use run::{Outcome, Run};

/// Takes one grid, with its borders, row numbers and column names; or lines that are only rules or
/// blank cells.
pub(crate) fn read<'t>(reading: &mut Reading<'_, '_>, text: &'t str) -> Taken<'t> {
    match Run::gather(reading, text)? {
        Outcome::Declined => Ok(None),
        Outcome::Faint(rest) => {
            reading.gap();
            Ok(Some(rest))
        }
        Outcome::Empty { size, rest } => {
            Drawing::new(reading, size, text).finish(reading)?;
            Ok(Some(rest))
        }
        Outcome::Rows(run) => {
            if let Some(numbers) = run.numbers_above {
                reading.note.passed_over(reading.source, numbers.trim());
            }
            paint(reading, &run, Layout::of(reading, &run)?)?;
            Ok(Some(run.rest))
        }
    }
}

fn paint(reading: &mut Reading<'_, '_>, run: &Run<'_>, layout: Layout) -> Result<()> {
    let mut drawing = Drawing::new(reading, layout.size, run.rows[0].row.text);
    for (row, line) in layout.numbered(run) {
        let cells = (0..layout.size).zip(line.row.cells().skip(layout.margin));
        for (col, cell) in cells {
            drawing.paint(Square::new(row, col), cell)?;
        }
    }
    drawing.finish(reading)
}

/// Whether the caller has said that the text is in a format that could be taken for a grid.
fn is_ruled_out(format: InputFormat) -> bool {
    matches!(format, InputFormat::Columns | InputFormat::Pairs)
}
