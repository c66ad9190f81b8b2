//! Gives each diagonal a bit for as long as it matters while a half grows, so that 32 bits nearly
//! always suffice. O(squares).
//!
//! This is register allocation by linear scan. A diagonal is *live* from the first row in which it
//! has an open square to the last. Diagonals that are never live at once share a bit:
//!
//! ```text
//! row          0   1   2   3
//! bit 0        a───a   c───c
//! bit 1            b───b───b──▶  it crosses into the other half, so it stays live
//! ```

use super::batch::{ColumnSet, MAX_WORDS};
use super::cut::{HalfRows, MAX_HALF, Path, RowSet, path_of_queen};
use crate::list::crew::{Halt, TaskResult};
use crate::list::parts::diagonals::{Diagonals, MAX_DIAGONALS};
use crate::list::parts::part::Part;

/// One thing for each column in which a row's queen may stand.
type ByColumn<T> = [T; Part::MAX_ROWS];

/// Adding one row to a half. A set of diagonals is the mask of their bits, a 32-bit word at a time.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub open: ColumnSet,
    /// The diagonals that must be free for the queen.
    pub needs: [ByColumn<u32>; MAX_WORDS],
    /// The live diagonals that she takes.
    pub takes: [ByColumn<u32>; MAX_WORDS],
    /// What she adds to the path.
    pub path: ByColumn<Path>,
    /// The bits that stand for the same diagonal before and after.
    pub kept: [u32; MAX_WORDS],
    /// How many words are in use before the step, and after it.
    pub words_before: usize,
    pub words_after: usize,
}

pub(super) struct BitPlan {
    steps: [Step; MAX_HALF],
    len: usize,
    /// For each diagonal that crosses into the other half, its bit in the whole half placements.
    pub crossing: [Option<u8>; MAX_DIAGONALS],
}

impl BitPlan {
    /// Plans to fill `rows`. The diagonals that reach the rows of `other_half` stay live to the end.
    pub(super) fn new(
        part: &Part,
        diagonals: &Diagonals,
        rows: HalfRows,
        other_half: RowSet,
    ) -> TaskResult<Self> {
        let mut earlier = rows.set();
        let mut bits = BitAllocator::new();
        for (number, diagonal) in diagonals.all.iter().enumerate() {
            if diagonal.meets(earlier) && diagonal.meets(other_half) {
                bits.allocate(number)?;
            }
        }
        let mut plan = Self {
            steps: [Step::default(); _],
            len: rows.len(),
            crossing: bits.bit_of,
        };

        // The scan goes backwards. That gives the low word to the last rows, where nearly all the
        // half placements are.
        for (filled, step) in plan.steps[..rows.len()].iter_mut().enumerate().rev() {
            let row = rows.row(filled);
            earlier = earlier.without(row);
            let is_live_before = |number: usize| diagonals.all[number].meets(earlier);
            step.open = ColumnSet::from_bits(part.open[row]);

            step.words_after = bits.words_in_use();
            for column in part.open_in(row) {
                let mut takes = 0;
                for number in diagonals.through(row, column) {
                    takes |= bits.mask(number);
                    if !is_live_before(number) {
                        bits.free(number);
                    }
                }
                set_words(&mut step.takes, column, takes);
                step.path[column] = path_of_queen(filled, column);
            }
            step.kept = words(bits.in_use);

            for column in part.open_in(row) {
                let mut needs = 0;
                for number in diagonals.through(row, column) {
                    if is_live_before(number) {
                        needs |= bits.allocate(number)?;
                    }
                }
                set_words(&mut step.needs, column, needs);
            }
            step.words_before = bits.words_in_use();
        }
        Ok(plan)
    }

    pub(super) fn all_but_last_step(&self) -> &[Step] {
        &self.steps[..self.len - 1]
    }

    pub(super) fn last_step(&self) -> &Step {
        &self.steps[self.len - 1]
    }
}

struct BitAllocator {
    /// By the number of a diagonal.
    bit_of: [Option<u8>; MAX_DIAGONALS],
    in_use: u64,
}

impl BitAllocator {
    fn new() -> Self {
        Self {
            bit_of: [None; _],
            in_use: 0,
        }
    }

    /// The diagonal's bit as a mask, or 0 if it has none.
    fn mask(&self, diagonal: usize) -> u64 {
        self.bit_of[diagonal].map_or(0, |bit| 1 << bit)
    }

    /// Gives a diagonal the lowest free bit, unless it has one already, and returns its mask.
    fn allocate(&mut self, diagonal: usize) -> TaskResult<u64> {
        if self.bit_of[diagonal].is_none() {
            let bit = self.in_use.trailing_ones();
            self.in_use |= 1u64.checked_shl(bit).ok_or(Halt::TooLarge)?;
            self.bit_of[diagonal] = Some(bit as u8);
        }
        Ok(self.mask(diagonal))
    }

    fn free(&mut self, diagonal: usize) {
        self.in_use &= !self.mask(diagonal);
        self.bit_of[diagonal] = None;
    }

    fn words_in_use(&self) -> usize {
        if self.in_use <= u32::MAX.into() { 1 } else { 2 }
    }
}

/// The words of a mask, lowest first.
fn words(mask: u64) -> [u32; MAX_WORDS] {
    std::array::from_fn(|word| (mask >> (32 * word)) as u32)
}

fn set_words(by_word: &mut [ByColumn<u32>; MAX_WORDS], column: usize, mask: u64) {
    for (by_column, word) in by_word.iter_mut().zip(words(mask)) {
        by_column[column] = word;
    }
}
