//! Gives each diagonal a bit for as long as it matters while a half grows, so that 32 bits nearly
//! always suffice.
//!
//! A diagonal matters from the first row in which it has an open square to the last. As in register
//! allocation, diagonals that never matter at once share a bit. O(squares).

use super::MAX_HALF;
use crate::list::budget::{Attempt, Halt};
use crate::list::diagonals::{Diagonals, MAX_DIAGONALS};
use crate::list::part::Part;

/// The most 32-bit words of diagonals that a half placement carries.
pub(super) const MAX_WORDS: usize = 2;

type Words = [u32; MAX_WORDS];

/// A word for each column in which a row's queen may stand.
type ByColumn = [u32; Part::MAX_ROWS];

/// Adding one row to a half.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub open: u16,
    /// The diagonals that must be free.
    pub needs: [ByColumn; MAX_WORDS],
    /// The diagonals that the queen takes.
    pub takes: [ByColumn; MAX_WORDS],
    /// Her column, in its place in the path.
    pub path: ByColumn,
    /// The bits that keep their meaning.
    pub kept: Words,
    /// How many words are in use before the step.
    pub words_before: usize,
    /// And after.
    pub words_after: usize,
}

pub(super) struct Plan {
    steps: [Step; MAX_HALF],
    len: usize,
    /// For each diagonal that leads into the other half, its bit in the finished half placements.
    pub crossing: [Option<u8>; MAX_DIAGONALS],
}

impl Plan {
    /// Plans to fill `rows` in turn. The diagonals that reach the rows of `other_half` matter to
    /// the end.
    pub(super) fn new(
        part: &Part,
        diagonals: &Diagonals,
        rows: &[usize],
        other_half: &[usize],
    ) -> Attempt<Self> {
        let mut plan = Self {
            steps: [Step::default(); _],
            len: rows.len(),
            crossing: [None; _],
        };
        let [mut earlier, other_half] =
            [rows, other_half].map(|rows| rows.iter().map(|row| 1 << row).sum::<u16>());
        let mut bits = Allocator {
            of: [None; _],
            used: 0,
        };
        for (number, diagonal) in diagonals.all.iter().enumerate() {
            if diagonal.rows & earlier != 0 && diagonal.rows & other_half != 0 {
                bits.allocate(number)?;
            }
        }
        plan.crossing = bits.of;

        // Going backwards gives the low word to the last rows, where nearly all the half placements
        // are.
        for (index, (step, &row)) in plan.steps.iter_mut().zip(rows).enumerate().rev() {
            step.open = part.open[row];
            earlier ^= 1 << row;
            let starts_here = |number: usize| diagonals.all[number].rows & earlier == 0;
            step.words_after = bits.words();
            for col in part.open_in(row) {
                let through = diagonals.through(row, col);
                [step.takes[0][col], step.takes[1][col]] =
                    split(bits.mask(through[0]) | bits.mask(through[1]));
                step.path[col] = (col as u32) << (28 - 4 * index);
                through
                    .into_iter()
                    .filter(|&number| starts_here(number))
                    .for_each(|number| bits.free(number));
            }
            step.kept = split(bits.used);
            for col in part.open_in(row) {
                let mut needs = 0;
                for number in diagonals
                    .through(row, col)
                    .into_iter()
                    .filter(|&number| !starts_here(number))
                {
                    needs |= bits.allocate(number)?;
                }
                [step.needs[0][col], step.needs[1][col]] = split(needs);
            }
            step.words_before = bits.words();
        }
        Ok(plan)
    }

    pub(super) fn steps(&self) -> &[Step] {
        &self.steps[..self.len]
    }

    pub(super) fn last_step(&self) -> &Step {
        &self.steps[self.len - 1]
    }
}

struct Allocator {
    of: [Option<u8>; MAX_DIAGONALS],
    used: u64,
}

impl Allocator {
    fn mask(&self, diagonal: usize) -> u64 {
        self.of[diagonal].map_or(0, |bit| 1 << bit)
    }

    /// The diagonal's bit, as a mask: the lowest free one unless it has one already.
    fn allocate(&mut self, diagonal: usize) -> Attempt<u64> {
        if self.of[diagonal].is_none() {
            let bit = self.used.trailing_ones();
            self.used |= 1u64.checked_shl(bit).ok_or(Halt::TooLarge)?;
            self.of[diagonal] = Some(bit as u8);
        }
        Ok(self.mask(diagonal))
    }

    fn free(&mut self, diagonal: usize) {
        self.used &= !self.mask(diagonal);
        self.of[diagonal] = None;
    }

    fn words(&self) -> usize {
        if self.used >> 32 == 0 { 1 } else { 2 }
    }
}

fn split(mask: u64) -> Words {
    [mask as u32, (mask >> 32) as u32]
}
