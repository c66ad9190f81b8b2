//! Adding matches to the table where they are many.
//!
//! Each byte of the pivot's vector holds placements of one class, so a population count of each
//! byte gives the matches of 32 or 64 table rows at once. All those belong in one column: that of the
//! streamed class. A column's entries lie far apart in memory, so the counts are first gathered in
//! *sums*, and then flushed to the table eight columns at a time:
//!
//! ```text
//! sums, by streamed class            the table
//! class 0:  a0 b0 c0 …               row of byte a:  a0 a1 a2 …
//! class 1:  a1 b1 c1 …    flush →    row of byte b:  b0 b1 b2 …
//! class 2:  a2 b2 c2 …               row of byte c:  c0 c1 c2 …
//! ```

use super::matches::{Lookups, Matches};
use super::slices::Density;
use super::stream::{OCTET, OctetStore};
use super::table::{Table, Window, check_lanes};
use crate::error::Result;
use crate::memory::Buffer;
use crate::simd::{MAX_WORDS, Register, Vector};

/// The columns of the table that are flushed together.
const COLUMNS: usize = Table::ROW_ALIGNMENT;

/// Octets between two flushes. Each adds at most 8 × 8 matches to a sum of 16 bits.
const BETWEEN_FLUSHES: usize = u16::MAX as usize / (OCTET * Density::Dense.lane_bits());

/// The words of a [`Vector`], in which the sums are flushed.
const NARROW: usize = 8;

/// The words that hold one streamed class's sums. They are two registers of 16-bit sums: one for the
/// even bytes of the pivot's vector, and one for the odd bytes.
const fn words_per_class<R: Register>() -> usize {
    2 * R::WORDS
}

pub(super) struct DenseTally {
    /// Class after class. All are zero between calls.
    sums: Buffer<u32>,
}

impl Default for DenseTally {
    fn default() -> Self {
        let sums = Buffer::on_cache_lines();
        Self { sums }
    }
}

impl DenseTally {
    pub(super) fn make_room<R: Register>(&mut self, classes: usize) -> Result<()> {
        let words = classes.next_multiple_of(COLUMNS) * words_per_class::<R>();
        self.sums.try_resize(words.max(self.sums.len()), 0)
    }

    /// Adds to `table` the matches of a stream with the vector that `lookups` was filled from.
    /// `rows` has the table row of each of the vector's bytes.
    #[inline(always)]
    pub(super) fn tally<R: Register, const LOOKUPS: usize>(
        &mut self,
        lookups: &Lookups,
        stream: &OctetStore,
        rows: &[u16],
        table: &mut Window<'_>,
    ) -> Result<()> {
        let mut row_starts = [0; 4 * MAX_WORDS];
        for (start, &row) in row_starts.iter_mut().zip(rows) {
            *start = table.row_starts[usize::from(row)];
        }
        let all_sums = &mut self.sums[..];
        let per_class = words_per_class::<R>();
        let low_bytes = R::splat32(0x00ff_00ff);
        let matcher = lookups.matcher::<R, LOOKUPS>();
        let mut seen = R::Narrow::zero();
        for part in stream.octets().chunks(BETWEEN_FLUSHES) {
            for (octet, &class) in part.words[0].iter().zip(part.classes) {
                // This comes first for its bounds check. The compiler would put off all the
                // arithmetic until after that, and run out of registers.
                let first = usize::from(class) * per_class;
                let (even, odd) = all_sums[first..first + per_class].split_at_mut(R::WORDS);
                let counts = count_by_byte::<R>(Matches::of(matcher.test_octet([&octet.0])));
                R::read(even).add32(counts & low_bytes).write(even);
                R::read(odd).add32(counts.shr32(8) & low_bytes).write(odd);
            }

            let first_class = usize::from(part.classes[0]);
            let last_class = usize::from(part.classes[part.len() - 1]);
            for batch in first_class / COLUMNS..=last_class / COLUMNS {
                let column = COLUMNS * batch;
                let sums = &mut all_sums[column * per_class..][..COLUMNS * per_class];
                let entries = &mut table.entries[column..];
                seen = seen
                    | R::outline(
                        #[inline(always)]
                        || flush::<R>(sums, &row_starts, entries),
                    );
            }
        }
        check_lanes(seen)
    }
}

/// The number of matches in each byte: at most 64, so no addition carries into the next byte.
#[inline(always)]
fn count_by_byte<R: Register>(matches: Matches<R>) -> R {
    let singles = matches.ones.count_ones8(0);
    let singles = singles.add32(matches.eighth.count_ones8(0));
    let doubled = matches.twos.count_ones8(1);
    let quadrupled = matches.fours.count_ones8(2);
    singles.add32(doubled.add32(quadrupled))
}

/// Empties the sums of eight classes into the first eight columns of `table`. Returns the changed
/// entries ORed together.
#[inline(always)]
fn flush<R: Register>(sums: &mut [u32], row_starts: &[u32], table: &mut [u32]) -> R::Narrow {
    let table = table.as_chunks_mut::<COLUMNS>().0;
    let row_starts = &row_starts[..R::BITS / 8];
    let mut seen = R::Narrow::zero();
    for first_word in (0..words_per_class::<R>()).step_by(NARROW) {
        let mut by_class = [R::Narrow::zero(); COLUMNS];
        for (class, taken) in by_class.iter_mut().enumerate() {
            let sums = &mut sums[class * words_per_class::<R>() + first_word..];
            *taken = R::Narrow::read(sums);
            R::Narrow::zero().write(sums);
        }
        // Each word has the sums of two of its four bytes: of 0 and 2, or of 1 and 3.
        let parity = first_word / R::WORDS;
        for (index, two_sums) in R::Narrow::transpose32(by_class).into_iter().enumerate() {
            let low_byte = 4 * (first_word % R::WORDS + index) + parity;
            let low_sums = two_sums & R::Narrow::splat32(0xffff);
            let high_sums = two_sums.shr32(16);
            for (byte, counts) in [(low_byte, low_sums), (low_byte + 2, high_sums)] {
                let entries = &mut table[row_starts[byte] as usize / COLUMNS];
                let totals = R::Narrow::load32(entries).add32(counts);
                totals.store32(entries);
                seen = seen | totals;
            }
        }
    }
    seen
}
