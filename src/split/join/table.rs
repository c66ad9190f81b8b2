//! The table of counts that a join fills, and the guard against an entry's overflow.
//!
//! It has a row for each class of the pivot and a column for each class of the stream. Rows may
//! differ in length, so each is known by the index at which it starts.

use super::quadrant::Class;
use super::slices::lane_at;
use super::stream::ColumnFinder;
use crate::board::bits;
use crate::error::{Result, error};
use crate::memory::Buffer;
use crate::run::Watch;
use crate::simd::Vector;

/// Entries cleared, copied or added between two polls.
const BETWEEN_POLLS: usize = 1 << 20;

/// Where the counts of one pivot class go.
#[derive(Clone, Copy)]
pub(crate) struct TableRow {
    pub class: Class,
    /// The index of its first entry: a multiple of [`Table::ROW_ALIGNMENT`].
    pub start: u32,
}

/// Every entry is below 2³¹: see [`check_entries`].
#[derive(Default)]
pub(crate) struct Table {
    pub entries: Buffer<u32>,
}

impl Table {
    /// A row's length is rounded up to a multiple of this, since the join adds to whole vectors of
    /// entries.
    pub(crate) const ROW_ALIGNMENT: usize = 8;

    /// Makes the table `len` zeros.
    pub(crate) fn reset(&mut self, len: usize, watch: &Watch<'_>) -> Result<()> {
        self.entries.renew(len)?;
        while self.entries.len() < len {
            watch.poll()?;
            let longer = self.entries.len() + BETWEEN_POLLS;
            self.entries.try_resize(longer.min(len), 0)?;
        }
        Ok(())
    }

    /// Adds a table of the same layout, entry by entry.
    pub(crate) fn add(&mut self, other: &Self, watch: &Watch<'_>) -> Result<()> {
        let mut seen = 0;
        let pieces = self.entries.chunks_mut(BETWEEN_POLLS);
        for (sums, entries) in pieces.zip(other.entries.chunks(BETWEEN_POLLS)) {
            watch.poll()?;
            for (sum, entry) in sums.iter_mut().zip(entries) {
                *sum += entry;
                seen |= *sum;
            }
        }
        check_entries(seen)
    }
}

/// Some columns of a table, with the rows of one pivot.
pub(super) struct Window<'a> {
    /// The table's entries, from the first of those columns on.
    pub entries: &'a mut [u32],
    /// By the pivot's number for a row, where it starts.
    pub row_starts: &'a [u32],
    pub columns: &'a ColumnFinder,
}

impl Window<'_> {
    /// Adds `amount` in one column, to the row of each lane whose bit is set. It is slow, and for
    /// rare cases. `rows` has the row of each lane.
    #[cold]
    pub(super) fn add_to_lanes(
        &mut self,
        words: &[u32],
        rows: &[u16],
        column: usize,
        amount: u32,
    ) -> Result<()> {
        let mut seen = 0;
        for (index, &word) in words.iter().enumerate() {
            for bit in bits(word.into()) {
                let row = rows[lane_at(words.len(), index, bit)];
                let entry = &mut self.entries[self.row_starts[usize::from(row)] as usize + column];
                *entry += amount;
                seen |= *entry;
            }
        }
        check_entries(seen)
    }
}

/// Refuses to go on once an entry has reached 2³¹. `seen` is every entry that has changed, ORed
/// together.
///
/// An entry grows by less than 2³¹ at a time, so it cannot wrap without first showing its top bit.
/// No board of n ≤ 32 is known to come near.
#[inline(always)]
pub(super) fn check_entries(seen: u32) -> Result<()> {
    if seen >= 1 << 31 {
        return Err(error!(
            Overflow,
            "one colour has 2^31 or more placements on the same rows and columns"
        ));
    }
    Ok(())
}

/// [`check_entries`] for entries that were ORed together a vector at a time.
#[inline(always)]
pub(super) fn check_lanes<V: Vector>(seen: V) -> Result<()> {
    let mut lanes = [0; 8];
    seen.store32(&mut lanes);
    check_entries(lanes.into_iter().fold(0, |all, lane| all | lane))
}
