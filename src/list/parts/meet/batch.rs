//! Half placements, grouped by the set of columns that they use.
//!
//! ```text
//! a list      p p p p p p p p p
//! a batch     │ {0,1} │ {1,2} │         sets, and where the placements of each begin and end
//! ```

use super::cut::Path;
use crate::board::LineSet;
use std::ops::Range;

/// Some columns of a part.
pub(super) type ColumnSet = LineSet<u16>;

/// The most 32-bit words of diagonals that a half placement carries.
pub(super) const MAX_WORDS: usize = 2;

/// How many sets of columns are handled at once: enough to hide the ends of loops, and few enough to
/// stay in the cache.
pub(super) const BATCH: usize = 32;

/// Half placements, one at each index of parallel arrays. The arrays may be longer than the list.
#[derive(Debug, Default)]
pub(super) struct HalfList {
    pub paths: Vec<Path>,
    /// By word: the live diagonals that each has taken, in the bits that `plan.rs` gave them.
    pub diagonals: [Vec<u32>; MAX_WORDS],
    pub len: usize,
}

/// Up to [`BATCH`] sets of columns, and where their placements lie in a [`HalfList`].
#[derive(Clone, Copy)]
pub(super) struct Batch {
    pub sets: [ColumnSet; BATCH],
    /// The placements of a set lie from its own bound to the next.
    pub bounds: [u32; BATCH + 1],
    pub len: usize,
}

impl Batch {
    /// The next sets, with no placements yet, unless there are none.
    #[inline(always)]
    pub(super) fn take(sets: &mut impl Iterator<Item = ColumnSet>) -> Option<Self> {
        let mut batch = Self {
            sets: [ColumnSet::EMPTY; _],
            bounds: [0; _],
            len: 0,
        };
        for set in sets.take(BATCH) {
            batch.sets[batch.len] = set;
            batch.len += 1;
        }
        (batch.len > 0).then_some(batch)
    }

    /// What each set leaves of `all`, with no placements yet.
    #[inline(always)]
    pub(super) fn complements(&self, all: ColumnSet) -> Self {
        Self {
            sets: self.sets.map(|set| all - set),
            bounds: [0; _],
            len: self.len,
        }
    }

    /// Where the placements of one of the sets lie.
    #[inline(always)]
    pub(super) fn range(&self, index: usize) -> Range<usize> {
        self.bounds[index] as usize..self.bounds[index + 1] as usize
    }

    /// Forgets the sets that have no placement.
    #[inline(always)]
    pub(super) fn drop_empty_sets(&mut self) {
        let mut kept = 0;
        let mut start = self.bounds[0];
        for index in 0..self.len {
            // Written either way, and overwritten by the next if it is empty: this needs no branch.
            let end = self.bounds[index + 1];
            self.sets[kept] = self.sets[index];
            self.bounds[kept + 1] = end;
            kept += usize::from(end > start);
            start = end;
        }
        self.len = kept;
    }
}

/// Every set of `count` out of `size` columns, ascending. Needs `count` > 0.
#[inline(always)]
pub(super) fn column_sets(size: usize, count: usize) -> impl Iterator<Item = ColumnSet> {
    let lowest = (1 << count) - 1;
    std::iter::successors(Some(lowest), |&set| Some(next_with_as_many_bits(set)))
        .take_while(move |set| set >> size == 0)
        .map(|set| ColumnSet::from_bits(set as u16))
}

/// Gosper's hack. The top bit of the lowest run of ones moves up a place, and the rest of that run
/// moves to the bottom: 0101_1100 is followed by 0110_0011.
#[inline(always)]
fn next_with_as_many_bits(word: u32) -> u32 {
    let lowest_bit = word & word.wrapping_neg();
    let carried = word + lowest_bit;
    let changed = word ^ carried;
    let rest_of_run = changed >> 2 >> word.trailing_zeros();
    carried | rest_of_run
}
