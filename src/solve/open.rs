//! What is left of a board once its given queens and excluded diagonals have taken their lines.
//!
//! Costs six bits a row. The open squares of a row or column are found 64 at a time, and never
//! stored.

use super::line_set::LineSet;
use super::meter::Meter;
use crate::board::{Board, Diagonal, Square, bits};
use crate::error::Result;

/// A row or a column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Line {
    Row(u32),
    Col(u32),
}

/// The diagonals that can take no further queen.
pub(super) struct Diagonals {
    last: usize,
    /// By row + col.
    rising: LineSet,
    /// By row - col + n - 1.
    falling: LineSet,
}

impl Diagonals {
    pub(super) fn try_clone(&self, meter: &mut Meter<'_>) -> Result<Self> {
        Ok(Self {
            last: self.last,
            rising: self.rising.try_clone(meter)?,
            falling: self.falling.try_clone(meter)?,
        })
    }

    pub(super) fn directions(&self) -> [&LineSet; 2] {
        [&self.rising, &self.falling]
    }

    #[inline]
    pub(super) fn attack(&self, row: usize, col: usize) -> bool {
        self.rising.contains(row + col) | self.falling.contains(row + self.last - col)
    }

    #[inline]
    pub(super) fn insert(&mut self, row: usize, col: usize) {
        self.rising.insert(row + col);
        self.falling.insert(row + self.last - col);
    }

    #[inline]
    pub(super) fn remove(&mut self, row: usize, col: usize) {
        self.rising.remove(row + col);
        self.falling.remove(row + self.last - col);
    }

    /// Bit `i` says whether (row + i, col) is attacked.
    #[inline]
    pub(super) fn attacked_down(&self, row: usize, col: usize) -> u64 {
        self.rising.window(row + col) | self.falling.window(row + self.last - col)
    }

    /// Readies `attacked_down` for this column and a row not far below this one.
    #[inline]
    pub(super) fn prefetch_down(&self, row: usize, col: usize) {
        self.rising.prefetch(row + col);
        self.falling.prefetch(row + self.last - col);
    }

    /// Bit `i` says whether (row, col + i) is attacked.
    #[inline]
    fn attacked_across(&self, row: usize, col: usize) -> u64 {
        self.rising.window(row + col) | self.falling.window_down(row + self.last - col)
    }
}

pub(super) struct Open<'a> {
    board: &'a Board,
    size: usize,
    missing: usize,
    free_rows: LineSet,
    free_cols: LineSet,
    diagonals: Diagonals,
}

impl<'a> Open<'a> {
    /// `None` when the given queens attack each other, or one stands on a blocked square.
    pub(super) fn new(board: &'a Board, meter: &mut Meter<'_>) -> Result<Option<Self>> {
        let size = board.size() as usize;
        let (rising, falling) = (
            LineSet::empty(2 * size, meter)?,
            LineSet::empty(2 * size, meter)?,
        );
        let (free_rows, free_cols) = (LineSet::full(size, meter)?, LineSet::full(size, meter)?);
        let diagonals = Diagonals {
            last: size.saturating_sub(1),
            rising,
            falling,
        };
        let mut open = Self {
            board,
            size,
            missing: size,
            free_rows,
            free_cols,
            diagonals,
        };
        for &diagonal in board.unsorted_diagonals() {
            meter.spend(1)?;
            match diagonal {
                Diagonal::Rising(index) => open.diagonals.rising.insert(index as usize),
                Diagonal::Falling(index) => open.diagonals.falling.insert(index as usize),
            }
        }
        for &queen in board.unsorted_queens() {
            meter.spend(1)?;
            if !open.place(queen) {
                return Ok(None);
            }
        }
        Ok(Some(open))
    }

    /// Adds a given queen, unless its square is not open.
    pub(super) fn place(&mut self, queen: Square) -> bool {
        let (row, col) = (queen.row as usize, queen.col as usize);
        let is_free = self.free_rows.contains(row) && self.free_cols.contains(col);
        if !is_free || self.diagonals.attack(row, col) || self.is_blocked(row, col) {
            return false;
        }
        self.free_rows.remove(row);
        self.free_cols.remove(col);
        self.diagonals.insert(row, col);
        self.missing -= 1;
        true
    }

    /// Undoes a `place` that succeeded.
    pub(super) fn take_back(&mut self, queen: Square) {
        let (row, col) = (queen.row as usize, queen.col as usize);
        self.free_rows.insert(row);
        self.free_cols.insert(col);
        self.diagonals.remove(row, col);
        self.missing += 1;
    }

    #[inline]
    pub(super) fn size(&self) -> usize {
        self.size
    }

    /// How many queens remain to be placed.
    pub(super) fn missing(&self) -> usize {
        self.missing
    }

    pub(super) fn diagonals(&self) -> &Diagonals {
        &self.diagonals
    }

    /// Bit `i` says whether row `first + i` needs a queen.
    #[inline]
    pub(super) fn free_rows_from(&self, first: usize) -> u64 {
        self.free_rows.window(first)
    }

    #[inline]
    pub(super) fn col_is_free(&self, col: usize) -> bool {
        self.missing == self.size || self.free_cols.contains(col)
    }

    #[inline]
    pub(super) fn is_blocked(&self, row: usize, col: usize) -> bool {
        self.board
            .is_blocked_singly(Square::new(row as u32, col as u32))
    }

    pub(super) fn free_rows(&self) -> impl Iterator<Item = u32> {
        self.free_rows.iter()
    }

    pub(super) fn free_cols(&self) -> impl Iterator<Item = u32> {
        self.free_cols.iter()
    }

    /// Shows `visit` the squares of a free line that may take a queen, in order, for as long as it
    /// says true.
    pub(super) fn scan(
        &self,
        line: Line,
        meter: &mut Meter<'_>,
        mut visit: impl FnMut(Square) -> Result<bool>,
    ) -> Result<()> {
        for first in (0..self.size).step_by(64) {
            meter.spend(1)?;
            let unattacked = match line {
                Line::Row(row) => {
                    self.free_cols.window(first)
                        & !self.diagonals.attacked_across(row as usize, first)
                }
                Line::Col(col) => {
                    self.free_rows.window(first)
                        & !self.diagonals.attacked_down(first, col as usize)
                }
            };
            for along in bits(unattacked).map(|offset| (first + offset) as u32) {
                meter.spend(1)?;
                let square = match line {
                    Line::Row(row) => Square::new(row, along),
                    Line::Col(col) => Square::new(along, col),
                };
                if !self.board.is_blocked_singly(square) && !visit(square)? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}
