//! Adding matches to the table where they are few: one by one, at about a nanosecond each.
//!
//! It is done in passes, none with a branch on the data:
//!
//! 1. The streamed placements that match anything are copied to a list.
//! 2. Those are tested again, and `set_bits.rs` turns the results into a list of matches.
//! 3. The table's entry for each match goes up.

use super::flat::Flat;
use super::matches::Lookups;
use super::set_bits::{BoxedWordList, Tag, WordList};
use super::table::{Window, check_entries};
use crate::error::Result;
use crate::simd::Register;

#[derive(Default)]
pub(super) struct SparseTally<const WORDS: usize> {
    /// The streamed placements that have a match.
    matching: Flat<WORDS>,
    /// Their matches, labelled by streamed class.
    list: BoxedWordList,
}

impl<const WORDS: usize> SparseTally<WORDS> {
    /// Adds to `table` the matches of a stream with the vector that `lookups` was filled from.
    /// `rows` has the table row of each of the vector's lanes.
    #[inline(always)]
    pub(super) fn tally<R: Register, const LOOKUPS: usize>(
        &mut self,
        lookups: &Lookups,
        stream: &Flat<WORDS>,
        rows: &[u16],
        table: &mut Window<'_>,
    ) -> Result<()> {
        let list = self.list.get()?;
        self.matching.keep_matching::<R, LOOKUPS>(stream, lookups)?;
        let matcher = lookups.matcher::<R, LOOKUPS>();
        let mut len = 0;
        let mut seen = 0;
        for placement in self.matching.placements() {
            let class = table.columns.of::<LOOKUPS, WORDS>(placement).into();
            len = list.add::<R>(len, matcher.test(placement), class);
            if WordList::is_full::<R>(len) {
                seen |= add_to_table::<R>(list, len, rows, table);
                len = 0;
            }
        }
        check_entries(seen | add_to_table::<R>(list, len, rows, table))
    }
}

/// Adds 1 to the entry of each bit of the first `len` words, and returns those entries ORed together.
#[inline(always)]
fn add_to_table<R: Register>(
    list: &mut WordList,
    mut len: usize,
    rows: &[u16],
    table: &mut Window<'_>,
) -> u32 {
    R::outline(
        #[inline(always)]
        move || {
            let rows = &rows[..R::BITS];
            let row_starts = table.row_starts;
            let entries = &mut *table.entries;
            let mut seen = 0;
            while len > 0 {
                for &tag in list.peel::<R>(&mut len) {
                    let row_start = row_starts[usize::from(rows[Tag(tag).lane::<R>()])];
                    let entry = &mut entries[(row_start + Tag(tag).label::<R>()) as usize];
                    *entry += 1;
                    seen |= *entry;
                }
            }
            seen
        },
    )
}
