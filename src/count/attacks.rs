//! The table that backtracking runs on: for each open square, what a queen there leaves of every
//! row. It takes m³ words for m free rows, which is 2 MB at most.

use crate::board::{Lines, PackedRemainder};
use crate::error::Result;
use crate::memory;

/// The rotation that must map a solution to itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    None,
    Half,
    Quarter,
}

/// Rows and columns are indices among the free ones.
#[derive(Debug)]
pub(super) struct Attacks {
    size: usize,
    /// The open columns of each row, before any queen is placed.
    pub open: Vec<Lines>,
    /// By a queen's row and column, and then by row: the columns that she spares.
    spared: Vec<Lines>,
}

impl Attacks {
    pub(super) fn new(board: &PackedRemainder, turn: Turn) -> Result<Self> {
        let size = board.rows.len();
        let mut attacks = Self {
            size,
            open: memory::collect((0..size).map(|row| board.open_in(row)))?,
            spared: memory::filled(size * size * size, Lines::below(size))?,
        };
        let last = size.saturating_sub(1);
        for row in 0..size {
            for col in board.open_in(row).iter() {
                board.strike_attacked(row, col, attacks.spared_mut(row, col));
                match turn {
                    Turn::None => {}
                    Turn::Half => attacks.imply(row, col, last - row, last - col),
                    Turn::Quarter => {
                        // Her image, and the queen whose image she is.
                        attacks.imply(row, col, col, last - row);
                        attacks.imply(row, col, last - col, row);
                    }
                }
            }
        }
        Ok(attacks)
    }

    /// For each row, the columns that a queen on this square leaves open.
    #[inline(always)]
    pub(super) fn spared(&self, row: usize, col: usize) -> &[Lines] {
        &self.spared[(row * self.size + col) * self.size..][..self.size]
    }

    fn spared_mut(&mut self, row: usize, col: usize) -> &mut [Lines] {
        &mut self.spared[(row * self.size + col) * self.size..][..self.size]
    }

    /// Makes a queen on one square require a queen on another, by leaving nothing else of its row.
    fn imply(&mut self, row: usize, col: usize, other_row: usize, other_col: usize) {
        self.spared_mut(row, col)[other_row] &= Lines::single(other_col);
        if other_row == row && other_col != col {
            self.open[row] = self.open[row].without(col);
        }
    }
}
