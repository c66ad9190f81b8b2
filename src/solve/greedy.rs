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

use super::meter::Meter;
use super::open::{Diagonals, Open};
use super::repair::HOMELESS;
use super::shuffle::Shuffle;
use crate::board::bits;
use crate::error::Result;
use crate::memory::Grow;
use crate::random::Random;

/// Columns that are drawn at a time.
const BATCH: usize = 1024;
/// How many columns ahead the diagonals are fetched.
const AHEAD: usize = 24;
/// Rows that the window moves at a time. Moving it after every queen would make each read wait
/// for the one before.
const STRIDE: u32 = 32;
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
    open: &Open<'_>,
    diagonals: &mut Diagonals,
    columns: &mut [u32],
    random: &mut Random,
    meter: &mut Meter<'_>,
) -> Result<Leftovers> {
    let mut sweep = Sweep {
        open,
        diagonals,
        columns,
        first: 0,
        waiting: open.free_rows_from(0),
        offered: 0,
        left: Leftovers::default(),
    };
    let mut order = Shuffle::new(open.size(), random);
    let mut batch = [0; BATCH];
    while let Some(len) = order.fill(&mut batch) {
        meter.spend(BATCH as u64)?;
        sweep.offer_batch(&batch[..len])?;
    }
    // Offer the refused columns again for as long as that seats a fair share of them.
    while sweep.first < open.size() {
        let refused = std::mem::take(&mut sweep.left.cols);
        for batch in refused.chunks(BATCH) {
            meter.spend(BATCH as u64)?;
            sweep.offer_batch(batch)?;
        }
        if sweep.left.cols.len() >= refused.len() - refused.len() / 16 {
            break;
        }
    }
    while sweep.first < open.size() {
        meter.spend(1)?;
        sweep.slide()?;
    }
    Ok(sweep.left)
}

/// A window of 64 rows on its way down the board.
struct Sweep<'a> {
    open: &'a Open<'a>,
    diagonals: &'a mut Diagonals,
    columns: &'a mut [u32],
    /// The window's first row; the board's size once every row has been passed.
    first: usize,
    /// The window's rows that have no queen.
    waiting: u64,
    /// Columns offered since the window last moved.
    offered: u32,
    left: Leftovers,
}

impl Sweep<'_> {
    fn offer_batch(&mut self, cols: &[u32]) -> Result<()> {
        cols.iter()
            .take(AHEAD)
            .for_each(|&col| self.diagonals.prefetch_down(self.first, col as usize));
        for (index, &col) in cols.iter().enumerate() {
            if let Some(&later) = cols.get(index + AHEAD) {
                self.diagonals.prefetch_down(self.first, later as usize);
            }
            if self.open.col_is_free(col as usize) {
                self.offer(col as usize)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn offer(&mut self, col: usize) -> Result<()> {
        if self.first >= self.open.size() {
            return self.left.cols.try_push(col as u32);
        }
        let fitting = self.waiting & !self.diagonals.attacked_down(self.first, col);
        let offset = fitting.trailing_zeros() as usize;
        let row = self.first + offset;
        if fitting != 0 && !self.open.is_blocked(row, col) {
            self.diagonals.insert(row, col);
            self.columns[row] = col as u32;
            self.waiting ^= 1 << offset;
        } else {
            self.left.cols.try_push(col as u32)?;
        }
        self.offered += 1;
        if self.waiting.trailing_zeros() >= STRIDE || self.offered == PATIENCE {
            self.slide()?;
        }
        Ok(())
    }

    /// Moves the window on, and further for as long as its first rows need no queen.
    fn slide(&mut self) -> Result<()> {
        for offset in bits(self.waiting & !(u64::MAX << STRIDE)) {
            self.columns[self.first + offset] = HOMELESS;
            self.left.rows.try_push((self.first + offset) as u32)?;
        }
        self.offered = 0;
        loop {
            self.first = (self.first + STRIDE as usize).min(self.open.size());
            let entering = self.open.free_rows_from(self.first) & !(u64::MAX >> STRIDE);
            self.waiting = self.waiting >> STRIDE | entering;
            if self.waiting.trailing_zeros() < STRIDE || self.first == self.open.size() {
                return Ok(());
            }
        }
    }
}
