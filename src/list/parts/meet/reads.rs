//! Laying out the work of adding a row to a batch of column sets, as one flat list.
//!
//! Each set draws on several *runs* of shorter placements, one for each of its columns. Most runs are
//! only a few vectors long, so a loop over each would end in a mispredicted branch. Instead every
//! vector of every run becomes a *read*, and `grow.rs` has one loop over all the reads:
//!
//! ```text
//! the set {0, 1, 3}      the run on {1, 3}    the run on {0, 3}    the run on {0, 1}
//! its placements         11                   5                    17
//! lanes of its reads     3, 8                 5                    1, 8, 8
//! their new queen        column 0             column 1             column 3
//! ```

use super::batch::{Batch, ColumnSet};
use crate::list::lanes::{LANE_NUMBERS, LANES, store};
use crate::list::parts::part::Part;
use crate::simd::Vector;
use std::ops::Range;

/// [`list_reads`] may write this many reads past the last.
pub(super) const OVERRUN: usize = 2 * LANES;

/// One vector of placements that are to get one more queen.
///
/// ```text
/// bits 12 and up     the index of the first placement in its list
/// bits 8 to 11       the new queen's column
/// bits 0 to 7        which of the vector's lanes belong to the run
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Read(pub u32);

impl Read {
    const INDEX_SHIFT: u32 = 12;
    const COLUMN_SHIFT: u32 = 8;
    const ALL_LANES: u32 = 0xff;

    /// Subtracting this moves a read to the vector before.
    const ONE_VECTOR: u32 = (LANES as u32) << Self::INDEX_SHIFT;

    /// The longest list that can be read.
    pub(super) const MAX_INDEX: usize = (u32::MAX >> Self::INDEX_SHIFT) as usize;

    /// The first `lanes` placements from `index` on, with no column yet.
    #[inline(always)]
    fn new(index: usize, lanes: usize) -> Self {
        Self((index as u32) << Self::INDEX_SHIFT | ((1 << lanes) - 1))
    }

    #[inline(always)]
    fn with_column(self, column: usize) -> Self {
        Self(self.0 | (column as u32) << Self::COLUMN_SHIFT)
    }

    #[inline(always)]
    pub(super) fn index(self) -> u32 {
        self.0 >> Self::INDEX_SHIFT
    }

    #[inline(always)]
    pub(super) fn column(self) -> usize {
        (self.0 >> Self::COLUMN_SHIFT) as usize % Part::MAX_ROWS
    }

    #[inline(always)]
    pub(super) fn lanes(self) -> u8 {
        self.0 as u8
    }
}

/// Where the placements on one set of columns lie in their list.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ReadRun {
    /// Its last vector, which alone may be partly full.
    last: Read,
    pub vectors: u32,
}

impl ReadRun {
    #[inline(always)]
    pub(super) fn new(placements: Range<usize>) -> Self {
        let len = placements.end - placements.start;
        let before_last = len.saturating_sub(1) / LANES * LANES;
        Self {
            last: Read::new(placements.start + before_last, len - before_last),
            vectors: len.div_ceil(LANES) as u32,
        }
    }
}

/// Writes the reads that put a queen in one of the `open` columns of each set of a batch, and returns
/// how many there are. `runs` is indexed by the bits of a set. The batch's bounds are left saying
/// which reads belong to each set.
#[inline(always)]
pub(super) fn list_reads<V: Vector>(
    runs: &[ReadRun],
    open: ColumnSet,
    batch: &mut Batch,
    reads: &mut [u32],
) -> usize {
    // A run's reads are made eight at a time, from its last vector backwards.
    let back_by_lane = V::load32(&LANE_NUMBERS.map(|lane| lane * Read::ONE_VECTOR));
    let back_by_eight = V::splat32(LANES as u32 * Read::ONE_VECTOR);
    let all_full = V::splat32(Read::ALL_LANES);
    let full_but_first = V::load32(&LANE_NUMBERS.map(|lane| lane.min(1) * Read::ALL_LANES));

    let mut count = 0;
    batch.bounds[0] = 0;
    for (&set, end) in batch.sets[..batch.len].iter().zip(&mut batch.bounds[1..]) {
        for column in (set & open).iter() {
            let run = runs[usize::from(set.without(column).bits())];
            let last = run.last.with_column(column);
            let mut eight = V::splat32(last.0).sub32(back_by_lane) | full_but_first;
            store(eight, reads, count);
            // At least 16 are written, so that this loop nearly always turns just once. The next
            // run overwrites any that are too many.
            let mut written = LANES as u32;
            loop {
                eight = eight.sub32(back_by_eight) | all_full;
                store(eight, reads, count + written);
                written += LANES as u32;
                if written >= run.vectors {
                    break;
                }
            }
            count += run.vectors;
        }
        *end = count;
    }
    count as usize
}
