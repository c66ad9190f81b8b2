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
use crate::text::algebraic::SquareName;
use crate::text::read::assemble::drawing::Drawing;
use crate::text::read::assemble::reading::Reading;
use crate::text::read::lex::token::Tokens;
use crate::text::read::lex::word::digits;
use crate::text::read::marks::Marks;
use crate::text::read::names::role_of;
use crate::text::read::options::InputFormat;
use layout::Layout;
use run::{Outcome, Run};

/// Takes one grid, with its borders, row numbers and column names; or lines that are only rules or
/// blank cells.
pub(crate) fn read<'t>(reading: &mut Reading<'_, '_>, text: &'t str) -> Taken<'t> {
    if is_plainly_a_list(text, reading.marks()) {
        return Ok(None);
    }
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
        line.row
            .visit(|place, cell| match place.checked_sub(layout.margin) {
                Some(col) if col < layout.size as usize => {
                    drawing.paint(Square::new(row, col as u32), cell)
                }
                _ => Ok(()),
            })?;
    }
    drawing.finish(reading)
}

/// Whether the first words of a line rule out a row, a numbered row and column names alike. This
/// spares the lines of a long list of solutions the search for a grid.
fn is_plainly_a_list(text: &str, marks: Marks) -> bool {
    /// The first may be the number of a row.
    const NUMBERS_TO_TELL: usize = 6;

    let mut tokens = Tokens::new(text);
    let first = tokens.next().text;
    if digits(first).is_none() {
        let is_foreign = || {
            first
                .get(..1)
                .is_some_and(|letter| marks.read(letter).is_none())
        };
        let is_word = first.len() > 2 && first.starts_with(|c: char| c.is_ascii_alphabetic());
        let is_name = || SquareName::parse(first).is_some() || is_word && role_of(first).is_some();
        return is_foreign() && is_name();
    }
    let mut previous = 0;
    for _ in 1..NUMBERS_TO_TELL {
        match digits(tokens.next_item().text) {
            Some(number) if previous > 1 && number > 1 && number - 1 != previous => return true,
            Some(number) => previous = number,
            None => break,
        }
    }
    false
}

/// Whether the caller has said that the text is in a format that could be taken for a grid.
fn is_ruled_out(format: InputFormat) -> bool {
    matches!(format, InputFormat::Columns | InputFormat::Pairs)
}
