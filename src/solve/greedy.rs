//! Random greedy placement: seats all but a sliver of a large board's queens in O(n).
//!
//! Columns arrive in a random order. Each is tested against 64 consecutive rows at once, by
//! reading one word of each set of diagonals, and goes to the first row that can take it:
//!
//! ```text
//! rows without a queen     . . 1 . 1 1 1 1     the window slides down the board
//! falling diagonal free    1 1 . . 1 1 . 1
//! rising diagonal free     . 1 1 1 . 1 1 1
//!                                    ^ the column's queen goes here
//! ```
//!
//! So a queen costs two random reads, not the nine or so of drawing a column for each row until
//! one fits, and the output is written in order. The order of the columns is computed rather than
//! stored, and is known ahead, so both reads are started long before they are needed.

use super::permutation::Permutation;
use crate::board::{DiagonalSet, Lines, Remainder, Square};
use crate::error::Result;
use crate::memory::Grow;
use crate::random::Random;
use crate::run::Meter;

/// The column of a row without a queen.
pub(super) const HOMELESS: u32 = u32::MAX;
/// Columns that are drawn at a time.
const BATCH: usize = 1024;
/// How many columns ahead the diagonals are fetched.
const AHEAD: usize = 24;
/// Rows that the window moves at a time. Moving it after every queen would make each read wait
/// for the one before.
const STRIDE: usize = 32;
/// The rows of the window that its next move leaves behind.
const LEAVING: Lines = Lines::below(STRIDE);
/// The window moves after this many columns at the latest, leaving its rows to the repair.
const PATIENCE: u32 = 96;

/// What the greedy pass leaves over: equally many rows and columns without a queen.
#[derive(Default)]
pub(super) struct Leftovers {
    pub rows: Vec<u32>,
    pub cols: Vec<u32>,
}

/// Seats queens in the free rows of `columns`, and marks their `diagonals`.
pub(super) fn seat(
    remainder: &Remainder<'_>,
    diagonals: &mut DiagonalSet,
    columns: &mut [u32],
    random: &mut Random,
    meter: &mut Meter<'_>,
) -> Result<Leftovers> {
    let mut sweep = Sweep {
        remainder,
        size: remainder.size(),
        has_blocked_squares: remainder.has_blocked_squares(),
        diagonals,
        columns,
        first: 0,
        waiting: remainder.free_rows().window(0),
        offered: 0,
        left: Leftovers::default(),
    };
    let mut order = Permutation::new(remainder.size(), random);
    let mut batch = [0; BATCH];
    while let Some(len) = order.fill(&mut batch) {
        meter.spend(BATCH as u64)?;
        sweep.offer_batch(&batch[..len])?;
    }
    // Offer the refused columns again for as long as that seats a fair share of them.
    while !sweep.is_past_the_end() {
        let refused = std::mem::take(&mut sweep.left.cols);
        for batch in refused.chunks(BATCH) {
            meter.spend(BATCH as u64)?;
            sweep.offer_batch(batch)?;
        }
        if sweep.left.cols.len() >= refused.len() - refused.len() / 16 {
            break;
        }
    }
    while !sweep.is_past_the_end() {
        meter.spend(1)?;
        sweep.slide()?;
    }
    Ok(sweep.left)
}

/// A window of 64 rows on its way down the board.
struct Sweep<'a> {
    remainder: &'a Remainder<'a>,
    /// Two of the remainder's answers, kept at hand for the inner loop.
    size: usize,
    has_blocked_squares: bool,
    diagonals: &'a mut DiagonalSet,
    columns: &'a mut [u32],
    /// The window's first row; the board's size once every row has been passed.
    first: usize,
    /// The window's rows that have no queen.
    waiting: Lines,
    /// Columns offered since the window last moved.
    offered: u32,
    left: Leftovers,
}

impl Sweep<'_> {
    fn offer_batch(&mut self, cols: &[u32]) -> Result<()> {
        let has_given_queens = self.remainder.missing() < self.remainder.size();
        for &col in cols.iter().take(AHEAD) {
            self.diagonals.prefetch_below(self.top_of(col));
        }
        for (index, &col) in cols.iter().enumerate() {
            if let Some(&later) = cols.get(index + AHEAD) {
                self.diagonals.prefetch_below(self.top_of(later));
            }
            if !has_given_queens || self.remainder.free_columns().contains(col as usize) {
                self.offer(col)?;
            }
        }
        Ok(())
    }

    /// The window's first square in a column.
    #[inline]
    fn top_of(&self, col: u32) -> Square {
        Square::new(self.first as u32, col)
    }

    #[inline]
    fn is_past_the_end(&self) -> bool {
        self.first >= self.size
    }

    #[inline]
    fn offer(&mut self, col: u32) -> Result<()> {
        if self.is_past_the_end() {
            return self.left.cols.try_push(col);
        }
        let fitting = self.waiting - self.diagonals.crossed_below(self.top_of(col));
        if let Some(offset) = fitting.first()
            && let queen = Square::new((self.first + offset) as u32, col)
            && !(self.has_blocked_squares && self.remainder.is_blocked(queen))
        {
            self.diagonals.insert_through(queen);
            self.columns[queen.row as usize] = col;
            self.waiting = self.waiting.without(offset);
        } else {
            self.left.cols.try_push(col)?;
        }
        self.offered += 1;
        if (self.waiting & LEAVING).is_empty() || self.offered == PATIENCE {
            self.slide()?;
        }
        Ok(())
    }

    /// Moves the window on, and further for as long as its first rows need no queen.
    fn slide(&mut self) -> Result<()> {
        for offset in (self.waiting & LEAVING).iter() {
            self.columns[self.first + offset] = HOMELESS;
            self.left.rows.try_push((self.first + offset) as u32)?;
        }
        self.offered = 0;
        loop {
            self.first = (self.first + STRIDE).min(self.size);
            let staying = Lines::from_bits(self.waiting.bits() >> STRIDE);
            let free = self.remainder.free_rows().window(self.first);
            self.waiting = staying | (free - Lines::below(64 - STRIDE));
            if !(self.waiting & LEAVING).is_empty() || self.is_past_the_end() {
                return Ok(());
            }
        }
    }
}
