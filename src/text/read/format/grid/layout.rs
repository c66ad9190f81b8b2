//! Where the square board lies in a run of rows.
//!
//! A spreadsheet adds blank cells around a board whose empty squares have a mark. Where they are
//! blank themselves, it leaves out the last rows and columns, and only a stated size restores them.

use super::line::Line;
use super::run::Run;
use crate::error::{Error, Result};
use crate::memory;
use crate::text::read::assemble::reading::Reading;
use crate::text::read::lex::source::Source;
use crate::text::read::lex::token::end_of;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub size: u32,
    /// The blank cells before the first column.
    pub margin: usize,
    faint_rows: FaintRows,
}

/// Which faint lines are rows of the board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FaintRows {
    None,
    BetweenRows,
    All,
}

impl Layout {
    pub(super) fn of(reading: &Reading<'_, '_>, run: &Run<'_>) -> Result<Self> {
        let source = reading.source;
        let marks = reading.marks();
        if let Some(line) = run.rows.iter().find(|line| line.shape.slips > 0) {
            let slip = line.row.cells().find(|cell| marks.read(cell).is_none());
            return Err(source.expected(marks, slip.unwrap_or(line.row.text)));
        }
        let stated = reading.size_of_next().map(|size| size as usize);
        let has_blanks = run.rows.iter().any(|line| line.shape.has_blanks());
        let may_be_cropped = !run.is_padded() && (has_blanks || run.below.blank > 0);
        let restored = stated.filter(|&size| may_be_cropped && fits_uncropped(run, size));
        let (width, margin) = match restored {
            Some(size) => (size, 0),
            None => width_and_margin(source, run)?,
        };
        if let Some(stated) = stated.filter(|&stated| stated != width) {
            return Err(source.error(
                source.place(run.rows[0].row.text),
                format_args!("expected {stated} squares in a row, as the size says, found {width}"),
            ));
        }
        let faint_rows = FaintRows::that_fit(run, width, restored.is_some())
            .ok_or_else(|| wrong_height(source, run, width, may_be_cropped))?;
        Ok(Self {
            size: width as u32,
            margin,
            faint_rows,
        })
    }

    /// Each line with marks, and its row.
    pub(super) fn numbered<'r, 't>(
        self,
        run: &'r Run<'t>,
    ) -> impl Iterator<Item = (u32, &'r Line<'t>)> {
        let mut next_row = 0;
        run.rows.iter().map(move |line| {
            let counts = match self.faint_rows {
                FaintRows::None => false,
                FaintRows::BetweenRows => next_row > 0,
                FaintRows::All => true,
            };
            let row = next_row
                + if counts {
                    run.rows_among(line.above)
                } else {
                    0
                };
            next_row = row + 1;
            (row as u32, line)
        })
    }
}

impl FaintRows {
    /// The only choice that gives a board of this size.
    fn that_fit(run: &Run<'_>, size: usize, may_lack_rows: bool) -> Option<Self> {
        let above = run.rows_among(run.rows[0].above);
        let to_last_row = height_to_last_row(run);
        let total = to_last_row + run.rows_among(run.below);
        match () {
            () if run.rows.len() == size => Some(Self::None),
            () if to_last_row - above == size => Some(Self::BetweenRows),
            () if total == size || total < size && may_lack_rows => Some(Self::All),
            // With lines to spare, a blank first one might be a margin.
            () if total > size && above == 0 && to_last_row <= size => Some(Self::All),
            () => None,
        }
    }
}

fn height_to_last_row(run: &Run<'_>) -> usize {
    let with_faint = |line: &Line<'_>| run.rows_among(line.above) + 1;
    run.rows.iter().map(with_faint).sum()
}

/// Whether the rows can be the top left of a board of this size.
fn fits_uncropped(run: &Run<'_>, size: usize) -> bool {
    let shapes = || run.rows.iter().map(|line| line.shape);
    // With columns to spare, a blank first one might be a margin.
    let is_anchored =
        shapes().all(|shape| shape.cells <= size) || shapes().any(|shape| shape.margin == 0);
    is_anchored && shapes().all(|shape| shape.filled <= size)
}

/// What all rows have in common. If they differ, the error is in one that differs from most.
fn width_and_margin(source: Source<'_>, run: &Run<'_>) -> Result<(usize, usize)> {
    let measure = |line: &Line<'_>| match run.is_padded() {
        true => (line.span(), line.shape.margin),
        false => (line.shape.cells, 0),
    };
    let first = measure(&run.rows[0]);
    if run.rows.iter().all(|line| measure(line) == first) {
        return Ok(first);
    }
    let mut measures = memory::collect(run.rows.iter().map(measure))?;
    let usual = *measures.select_nth_unstable(run.rows.len() / 2).1;
    let (width, margin) = usual;
    let is_odd = |line: &&Line<'_>| measure(line) != usual;
    let odd = run.rows.iter().find(is_odd).unwrap_or(&run.rows[0]);
    let surplus = odd.row.cells().nth(margin + width);
    let found = measure(odd).0;
    let shift = if found == width {
        " in other columns"
    } else {
        ""
    };
    Err(source.error(
        source.place(surplus.unwrap_or(end_of(odd.row.text))),
        format_args!("expected {width} squares in this row, found {found}{shift}"),
    ))
}

fn wrong_height(source: Source<'_>, run: &Run<'_>, size: usize, may_be_cropped: bool) -> Error {
    let advice = if may_be_cropped {
        "; if blank rows or columns were left out or added, give the size as n = 8 in the first \
         cell, right above the board"
    } else {
        ""
    };
    let last = run.rows[run.rows.len() - 1].row.text;
    let found = height_to_last_row(run) + run.rows_among(run.below);
    if found > size {
        let at = source.place(last.trim_start());
        let wanted = format_args!("{size} rows for {size} columns");
        return source.error(
            at,
            format_args!("expected {wanted}, found another row{advice}"),
        );
    }
    source.error(
        source.place(end_of(last)),
        format_args!("expected {size} rows for {size} columns, found {found}{advice}"),
    )
}
