//! Lists a part by meeting in the middle, in no order.
//!
//! A solution is a placement of the upper rows and one of the lower rows, on opposite sets of
//! columns, with no diagonal in common. Backtracking spends nine tenths of its time in dead ends
//! below the middle, some 80 nodes for each solution; the two halves have about 15 between them,
//! and every step on them is done in vectors.

mod grow;
mod pair;
mod plan;

use super::budget::{Attempt, Budget, Found};
use super::diagonals::Diagonals;
use super::part::{Key, Part, reverse_rows};
use crate::simd::Vector;
use grow::{Batch, Grower, Half, List, column_sets};
use pair::{Pairer, Threats};
use plan::Plan;

/// The most rows in a half: its columns fill 32 bits.
pub(super) const MAX_HALF: usize = 8;

/// Where to cut a part. Both halves have from 1 to [`MAX_HALF`] rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cut {
    /// The rows of the upper half.
    pub upper: usize,
    /// Which half is tabulated. That costs more for each placement than being streamed.
    pub tabulate_upper: bool,
}

/// Buffers, kept from part to part. In each pair the tabulated half is first.
#[derive(Debug, Default)]
pub(super) struct Joiner {
    /// The halves but for their last rows, which are added a batch at a time and never stored
    /// whole.
    halves: [Half; 2],
    finished: [List; 2],
    grower: Grower,
    pairer: Pairer,
}

impl Joiner {
    /// Appends the solutions of a part.
    #[inline(always)]
    pub(super) fn join<V: Vector>(
        &mut self,
        (part, is_empty_board): (&Part, bool),
        cut: Cut,
        diagonals: &Diagonals,
        found: &mut Found,
        budget: &mut Budget<'_>,
    ) -> Attempt<()> {
        // Each half grows from its edge of the board towards the cut.
        let size = part.size;
        let (downward, upward): ([_; MAX_HALF], [_; MAX_HALF]) = (
            std::array::from_fn(|row| row),
            std::array::from_fn(|row| size.saturating_sub(row + 1)),
        );
        let mut rows = [&downward[..cut.upper], &upward[..size - cut.upper]];
        if !cut.tabulate_upper {
            rows.reverse();
        }
        let tabulated = Plan::new(part, diagonals, rows[0], rows[1])?;
        let threats = Threats::new(part, diagonals, &tabulated, rows[1]);
        // Equal halves of an empty board are each other upside down, and one list serves as both.
        let can_flip = is_empty_board && 2 * cut.upper == size;
        let own_plan = if can_flip {
            None
        } else {
            Some(Plan::new(part, diagonals, rows[1], &[])?)
        };
        for (half, plan) in self
            .halves
            .iter_mut()
            .zip([&tabulated].into_iter().chain(&own_plan))
        {
            self.grower
                .grow::<V>(half, size, &plan.steps()[..plan.steps().len() - 1], budget)?;
        }
        let halves = [&self.halves[0], &self.halves[usize::from(!can_flip)]];
        let steps = [
            tabulated.last_step(),
            own_plan.as_ref().unwrap_or(&tabulated).last_step(),
        ];

        let all_columns = u16::MAX >> (16 - size);
        let flip = |key: Key| reverse_rows(key) << (64 - 4 * size);
        let key = |tabulated: u32, streamed: u32| {
            let (upper, lower) = if cut.tabulate_upper {
                (tabulated, streamed)
            } else {
                (streamed, tabulated)
            };
            Key::from(upper) << 32 | flip(Key::from(lower) << 32)
        };
        // Reflections of an empty board permute the sets of columns. Of those that no reflection
        // keeps, the least in each orbit are joined first, and reflected.
        let role = |set: u16| {
            let mirrored = set.reverse_bits() >> (16 - size);
            let images = [mirrored, set ^ all_columns, mirrored ^ all_columns];
            let images = &images[..if can_flip { 3 } else { 1 }];
            if images.contains(&set) {
                Some(false)
            } else {
                images.iter().all(|&image| set < image).then_some(true)
            }
        };
        for reflect in [true, false].into_iter().skip(usize::from(!is_empty_board)) {
            let first = found.len;
            let mut sets = column_sets(size, rows[0].len())
                .filter(|&set| !is_empty_board || role(set) == Some(reflect));
            while let Some(mut batch) = Batch::take(&mut sets) {
                let [tabulated, streamed] = &mut self.finished;
                (tabulated.len, streamed.len) = (0, 0);
                self.grower.extend::<V>(
                    halves[0],
                    steps[0],
                    steps[0].words_after,
                    &mut batch,
                    tabulated,
                    budget,
                )?;
                batch.drop_empty_sets();
                let mut opposite = Batch {
                    sets: batch.sets.map(|set| set ^ all_columns),
                    ..batch
                };
                self.grower
                    .extend::<V>(halves[1], steps[1], 0, &mut opposite, streamed, budget)?;
                self.pairer.pair::<V>(
                    &threats,
                    [(tabulated, &batch), (streamed, &opposite)],
                    key,
                    found,
                    budget,
                )?;
            }
            if reflect {
                found.append_images(first..found.len, part.mirror(), budget)?;
                if can_flip {
                    found.append_images(first..found.len, flip, budget)?;
                }
            }
        }
        Ok(())
    }
}
