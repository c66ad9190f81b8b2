//! Every way to place peaceful queens on the squares of one colour, one in each of some rows.

use super::{STEPS_PER_POLL, Set};
use crate::board::{Lines, bits};
use crate::count::shard::subject::FreeLines;
use crate::error::Result;
use crate::memory;
use crate::run::Watch;

const LAST_LINE: usize = 31;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Colour {
    /// The squares whose row + column is even.
    Black,
    White,
}

impl Colour {
    fn of(row: usize, column: usize) -> Self {
        match (row + column) % 2 {
            0 => Self::Black,
            _ => Self::White,
        }
    }

    pub(super) fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// Calls `visit` with the columns of each placement.
pub(super) fn for_each_placement(
    free: &FreeLines,
    rows: Set,
    colour: Colour,
    watch: &Watch<'_>,
    visit: impl FnMut(Set),
) -> Result<()> {
    let chosen = free
        .rows
        .iter()
        .filter(|row| rows.contains(row.row as usize));
    let rows = memory::collect(chosen.map(|free_row| {
        let row = free_row.row as usize;
        let open = bits(free_row.open).map(|index| free.columns[index] as usize);
        let open = open.filter(|&column| Colour::of(row, column) == colour);
        Row {
            row,
            open: open.collect(),
        }
    }))?;
    let mut backtracker = Backtracker {
        visit,
        steps: 0,
        watch,
    };
    backtracker.fill(&rows, Taken::default())
}

/// A row, and the columns in which it has an open square of the colour.
struct Row {
    row: usize,
    open: Set,
}

/// The lines that hold a queen.
#[derive(Clone, Copy, Default)]
struct Taken {
    columns: Set,
    /// Numbered by row + column.
    rising: Lines,
    /// Numbered by `LAST_LINE` − row + column.
    falling: Lines,
}

impl Taken {
    fn with_queen(self, row: usize, column: usize) -> Self {
        Self {
            columns: self.columns.with(column),
            rising: self.rising.with(row + column),
            falling: self.falling.with(LAST_LINE - row + column),
        }
    }

    /// The columns in which a row is attacked. A shift turns a diagonal's number into its column.
    fn attacked_in(self, row: usize) -> Set {
        let by_rising = Set::from_bits((self.rising.bits() >> row) as u32);
        let by_falling = Set::from_bits((self.falling.bits() >> (LAST_LINE - row)) as u32);
        self.columns | by_rising | by_falling
    }
}

struct Backtracker<'a, Visit> {
    visit: Visit,
    steps: u32,
    watch: &'a Watch<'a>,
}

impl<Visit: FnMut(Set)> Backtracker<'_, Visit> {
    fn fill(&mut self, rows: &[Row], taken: Taken) -> Result<()> {
        self.steps = self.steps.wrapping_add(1);
        if self.steps.is_multiple_of(STEPS_PER_POLL) {
            self.watch.poll()?;
        }
        let Some((&Row { row, open }, later_rows)) = rows.split_first() else {
            (self.visit)(taken.columns);
            return Ok(());
        };
        for column in (open - taken.attacked_in(row)).iter() {
            self.fill(later_rows, taken.with_queen(row, column))?;
        }
        Ok(())
    }
}
