//! Local search that seats the last queens of an open board.
//!
//! The queens on the board never attack each other; some rows are homeless and as many columns
//! vacant. A step takes one of each and tries, in this order:
//!
//! 1. to seat the row in a vacant column;
//! 2. a swap with a seated queen, drawn at random: the homeless row takes that queen's column, or
//!    the queen moves to the vacant column. Either way a different line is left without a queen,
//!    and gets a fresh chance at step 1;
//! 3. when no queen allows a swap, to force the line onto one of its open squares, evicting the
//!    queens that attack it.
//!
//! Where a constant share of the squares is unattacked, a queen costs O(1) expected; forcing costs
//! O(n). No table says which queen holds a line, so beyond the output the memory is four bits a
//! row, and four bytes for each free row if the board has given queens.

use super::greedy::{self, Leftovers};
use super::meter::Meter;
use super::open::{Diagonals, Line, Open};
use super::race::{Method, Verdict};
use crate::board::{Square, diagonal};
use crate::error::Result;
use crate::memory::{Grow, collect};
use crate::random::Random;

/// The column of a row without a queen.
pub(super) const HOMELESS: u32 = u32::MAX;
/// With fewer queens to place, the greedy pass gains nothing.
const GREEDY_FROM: usize = 4096;
/// Vacant columns that a step tries before it swaps.
const DIRECT_TRIES: usize = 16;

pub(super) struct Repair<'a> {
    open: &'a Open<'a>,
    diagonals: Diagonals,
    /// The rows without a given queen; left empty when that is all of them.
    movable: Vec<u32>,
    homeless: Vec<u32>,
    vacant: Vec<u32>,
    random: Random,
}

impl Method for Repair<'_> {
    /// The search keeps its queens in `columns`, which must be as it left them.
    fn advance(
        &mut self,
        columns: &mut [u32],
        budget: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Verdict> {
        let end = meter.after(budget);
        while !self.homeless.is_empty() {
            if meter.spent() >= end {
                return Ok(Verdict::NotYet);
            }
            if !self.step(columns, meter)? {
                return Ok(Verdict::Impossible);
            }
        }
        Ok(Verdict::Solved)
    }
}

impl<'a> Repair<'a> {
    /// Starts a search that writes the free rows of `columns`, and no others.
    pub(super) fn new(
        open: &'a Open<'a>,
        columns: &mut [u32],
        mut random: Random,
        meter: &mut Meter<'_>,
    ) -> Result<Self> {
        let mut diagonals = open.diagonals().try_clone(meter)?;
        let left = if open.missing() >= GREEDY_FROM {
            greedy::seat(open, &mut diagonals, columns, &mut random, meter)?
        } else {
            open.free_rows()
                .for_each(|row| columns[row as usize] = HOMELESS);
            Leftovers {
                rows: collect(open.free_rows())?,
                cols: collect(open.free_cols())?,
            }
        };
        let (mut rows, listed) = (
            open.free_rows(),
            if open.missing() == open.size() {
                0
            } else {
                open.missing()
            },
        );
        let movable = meter.vector(listed, |_| rows.next().unwrap_or(0))?;
        Ok(Self {
            open,
            diagonals,
            movable,
            homeless: left.rows,
            vacant: left.cols,
            random,
        })
    }

    /// False on meeting a line with no open square at all.
    fn step(&mut self, columns: &mut [u32], meter: &mut Meter<'_>) -> Result<bool> {
        let unseated = self.homeless.len();
        let row_slot = self.random.below(unseated);
        let row = self.homeless[row_slot];
        let mut col_slot = self.random.below(unseated);
        for _ in 0..unseated.min(DIRECT_TRIES) {
            meter.spend(1)?;
            col_slot = if col_slot + 1 == unseated {
                0
            } else {
                col_slot + 1
            };
            if self.fits(row, self.vacant[col_slot]) {
                self.homeless.swap_remove(row_slot);
                let col = self.vacant.swap_remove(col_slot);
                self.seat(columns, row, col);
                return Ok(true);
            }
        }
        let col = self.vacant[col_slot];
        let line = if self.random.next_u64() & 1 == 0 {
            Line::Row(row)
        } else {
            Line::Col(col)
        };
        for _ in 0..self.open.missing() {
            meter.spend(1)?;
            let index = self.random.below(self.open.missing());
            let other_row = self.movable_row(index);
            let other_col = columns[other_row as usize];
            let (new_row, new_col) = match line {
                Line::Row(_) => (row, other_col),
                Line::Col(_) => (other_row, col),
            };
            if other_col != HOMELESS && self.fits(new_row, new_col) {
                self.unseat(columns, other_row, other_col);
                self.seat(columns, new_row, new_col);
                match line {
                    Line::Row(_) => self.homeless[row_slot] = other_row,
                    Line::Col(_) => self.vacant[col_slot] = other_col,
                }
                // A little noise: swaps alone can circle for ever among a few placements.
                if self.random.below(4 * self.open.missing()) != 0 {
                    return Ok(true);
                }
                return self.force(columns, Line::Row(self.homeless[row_slot]), meter);
            }
        }
        self.force(columns, line, meter)
    }

    /// Puts a queen on a random open square of a line that has none, whatever attacks it.
    fn force(&mut self, columns: &mut [u32], line: Line, meter: &mut Meter<'_>) -> Result<bool> {
        let (mut chosen, mut seen) = (None, 0);
        self.open.scan(line, meter, |square| {
            seen += 1;
            if self.random.below(seen) == 0 {
                chosen = Some(square);
            }
            Ok(true)
        })?;
        let Some(Square { row, col }) = chosen else {
            return Ok(false);
        };
        for index in 0..self.open.missing() {
            meter.spend(1)?;
            let other_row = self.movable_row(index);
            let other_col = columns[other_row as usize];
            let attacks = other_row == row
                || other_col == col
                || diagonal::is_shared(Square::new(row, col), Square::new(other_row, other_col));
            if attacks && other_col != HOMELESS {
                self.unseat(columns, other_row, other_col);
                self.homeless.try_push(other_row)?;
                self.vacant.try_push(other_col)?;
            }
        }
        self.homeless.retain(|&other| other != row);
        self.vacant.retain(|&other| other != col);
        self.seat(columns, row, col);
        Ok(true)
    }

    #[inline]
    fn movable_row(&self, index: usize) -> u32 {
        self.movable.get(index).copied().unwrap_or(index as u32)
    }

    #[inline]
    fn fits(&self, row: u32, col: u32) -> bool {
        let (row, col) = (row as usize, col as usize);
        !self.diagonals.attack(row, col) && !self.open.is_blocked(row, col)
    }

    #[inline]
    fn seat(&mut self, columns: &mut [u32], row: u32, col: u32) {
        self.diagonals.insert(row as usize, col as usize);
        columns[row as usize] = col;
    }

    #[inline]
    fn unseat(&mut self, columns: &mut [u32], row: u32, col: u32) {
        self.diagonals.remove(row as usize, col as usize);
        columns[row as usize] = HOMELESS;
    }
}
