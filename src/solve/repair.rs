//! Iterative repair: a local search that seats the last queens of an open board.
//!
//! The queens on the board never attack each other; some rows are *homeless* and as many columns
//! *vacant*. A step takes one of each and tries, in this order:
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

use super::greedy::{self, HOMELESS, Leftovers};
use super::verdict::Verdict;
use crate::board::{DiagonalSet, Remainder, RowOrColumn, Square, diagonal};
use crate::error::Result;
use crate::memory::Grow;
use crate::random::Random;
use crate::run::Meter;

/// With fewer queens to place, the greedy pass gains nothing.
const GREEDY_FROM: usize = 4096;
/// Vacant columns that a step tries before it swaps.
const DIRECT_TRIES: usize = 16;

pub(super) struct Repair<'a> {
    remainder: &'a Remainder<'a>,
    /// The remainder's answer, kept at hand for the inner loops.
    has_blocked_squares: bool,
    /// The placement. Only its free rows are touched.
    columns: &'a mut [u32],
    /// The remainder's closed diagonals, and those of the seated queens.
    diagonals: DiagonalSet,
    /// The free rows; left empty when that is all of them.
    movable: Vec<u32>,
    homeless: Vec<u32>,
    vacant: Vec<u32>,
    random: Random,
}

impl<'a> Repair<'a> {
    pub(super) fn new(
        remainder: &'a Remainder<'a>,
        columns: &'a mut [u32],
        mut random: Random,
        meter: &mut Meter<'_>,
    ) -> Result<Self> {
        let missing = remainder.missing();
        let mut diagonals = remainder.closed_diagonals().try_clone(meter)?;
        let left = if missing >= GREEDY_FROM {
            greedy::seat(remainder, &mut diagonals, columns, &mut random, meter)?
        } else {
            let rows = remainder.free_rows().to_vec(missing, meter)?;
            let cols = remainder.free_columns().to_vec(missing, meter)?;
            for &row in &rows {
                columns[row as usize] = HOMELESS;
            }
            Leftovers { rows, cols }
        };
        let movable = if missing < remainder.size() {
            remainder.free_rows().to_vec(missing, meter)?
        } else {
            Vec::new()
        };
        Ok(Self {
            remainder,
            has_blocked_squares: remainder.has_blocked_squares(),
            columns,
            diagonals,
            movable,
            homeless: left.rows,
            vacant: left.cols,
            random,
        })
    }

    /// Works on for about `budget`. It finds a board impossible only by meeting a line with no open
    /// square.
    pub(super) fn advance(&mut self, budget: u64, meter: &mut Meter<'_>) -> Result<Verdict> {
        let end = meter.after(budget);
        while !self.homeless.is_empty() {
            if meter.spent() >= end {
                return Ok(Verdict::NotYet);
            }
            if !self.step(meter)? {
                return Ok(Verdict::Impossible);
            }
        }
        Ok(Verdict::Solved)
    }

    /// Works on for about as long as building the portfolio's tables would take.
    pub(super) fn try_briefly(&mut self, meter: &mut Meter<'_>) -> Result<Verdict> {
        let missing = self.remainder.missing() as u64;
        self.advance(32 * missing + (missing * missing / 2).min(1 << 22), meter)
    }

    /// False on meeting a line with no open square.
    fn step(&mut self, meter: &mut Meter<'_>) -> Result<bool> {
        let unseated = self.homeless.len();
        let row_slot = self.random.below(unseated);
        let row = self.homeless[row_slot];
        let mut col_slot = self.random.below(unseated);
        for _ in 0..unseated.min(DIRECT_TRIES) {
            meter.spend(1)?;
            col_slot += 1;
            if col_slot == unseated {
                col_slot = 0;
            }
            let square = Square::new(row, self.vacant[col_slot]);
            if self.fits(square) {
                self.homeless.swap_remove(row_slot);
                self.vacant.swap_remove(col_slot);
                self.seat(square);
                return Ok(true);
            }
        }

        let line = if self.random.next_u64().is_multiple_of(2) {
            RowOrColumn::Row(row)
        } else {
            RowOrColumn::Column(self.vacant[col_slot])
        };
        let Some(left_behind) = self.swap_onto(line, meter)? else {
            return self.force(line, meter);
        };
        match line {
            RowOrColumn::Row(_) => self.homeless[row_slot] = left_behind.row,
            RowOrColumn::Column(_) => self.vacant[col_slot] = left_behind.col,
        }
        // A little noise: swaps alone can circle for ever among a few placements.
        if self.random.below(4 * self.remainder.missing()) == 0 {
            return self.force(RowOrColumn::Row(self.homeless[row_slot]), meter);
        }
        Ok(true)
    }

    /// Slides a random queen, along her column or her row, onto a line that has none. Returns the
    /// square that she left, or `None` if no queen that was drawn could go.
    #[inline]
    fn swap_onto(&mut self, line: RowOrColumn, meter: &mut Meter<'_>) -> Result<Option<Square>> {
        let missing = self.remainder.missing();
        for _ in 0..missing {
            meter.spend(1)?;
            let index = self.random.below(missing);
            let Some(queen) = self.queen_of_free_row(index) else {
                continue;
            };
            let target = match line {
                RowOrColumn::Row(row) => Square::new(row, queen.col),
                RowOrColumn::Column(col) => Square::new(queen.row, col),
            };
            if self.fits(target) {
                self.unseat(queen);
                self.seat(target);
                return Ok(Some(queen));
            }
        }
        Ok(None)
    }

    /// Puts a queen on a random open square of a line that has none, whatever attacks it. False if
    /// there is no such square.
    fn force(&mut self, line: RowOrColumn, meter: &mut Meter<'_>) -> Result<bool> {
        // Reservoir sampling.
        let mut chosen = None;
        let mut seen = 0;
        self.remainder.scan(line, meter, |square| {
            seen += 1;
            if self.random.below(seen) == 0 {
                chosen = Some(square);
            }
            Ok(true)
        })?;
        let Some(square) = chosen else {
            return Ok(false);
        };
        let attacks = |queen: &Square| {
            queen.row == square.row
                || queen.col == square.col
                || diagonal::is_shared(*queen, square)
        };
        for index in 0..self.remainder.missing() {
            meter.spend(1)?;
            if let Some(queen) = self.queen_of_free_row(index).filter(attacks) {
                self.unseat(queen);
                self.homeless.try_push(queen.row)?;
                self.vacant.try_push(queen.col)?;
            }
        }
        self.homeless.retain(|&row| row != square.row);
        self.vacant.retain(|&col| col != square.col);
        self.seat(square);
        Ok(true)
    }

    /// The queen in free row number `index`, unless it is homeless.
    #[inline]
    fn queen_of_free_row(&self, index: usize) -> Option<Square> {
        let row = self.movable.get(index).copied().unwrap_or(index as u32);
        let col = self.columns[row as usize];
        (col != HOMELESS).then_some(Square::new(row, col))
    }

    #[inline]
    fn fits(&self, square: Square) -> bool {
        let is_blocked = || self.has_blocked_squares && self.remainder.is_blocked(square);
        !self.diagonals.crosses(square) && !is_blocked()
    }

    #[inline]
    fn seat(&mut self, queen: Square) {
        self.diagonals.insert_through(queen);
        self.columns[queen.row as usize] = queen.col;
    }

    #[inline]
    fn unseat(&mut self, queen: Square) {
        self.diagonals.remove_through(queen);
        self.columns[queen.row as usize] = HOMELESS;
    }
}
