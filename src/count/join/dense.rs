//! Adding matches to the table where they are many.
//!
//! Each byte of the pivot's vector holds placements of one class, so a population count of each
//! byte gives the matches of 32 table rows at once. All those belong in one column: that of the
//! streamed class. A column's entries lie far apart in memory, so the counts are first gathered in
//! *sums*, and then flushed to the table eight columns at a time:
//!
//! ```text
//! sums, by streamed class            the table
//! class 0:  a0 b0 c0 …               row of byte a:  a0 a1 a2 …
//! class 1:  a1 b1 c1 …    flush →    row of byte b:  b0 b1 b2 …
//! class 2:  a2 b2 c2 …               row of byte c:  c0 c1 c2 …
//! ```

use super::matches::{Matches, PairTables};
use super::slices::Density;
use super::stream::{OCTET, Octets};
use super::table::{Table, check_entries};
use crate::error::Result;
use crate::memory::Grow;
use crate::simd::{Bits, Vector};

const LANES: usize = Density::Dense.lanes();

/// The columns of the table that are flushed together.
const COLUMNS: usize = Table::ROW_ALIGNMENT;

/// Octets between two flushes. Each adds at most 8 × 8 matches to a sum of 16 bits.
const BETWEEN_FLUSHES: usize = u16::MAX as usize / (OCTET * Density::Dense.lane_bits());

/// The matches of one streamed class with each byte of the vector, in 16 bits each.
#[derive(Clone, Copy, Default)]
struct Sums {
    even_bytes: Bits,
    odd_bytes: Bits,
}

#[derive(Default)]
pub(super) struct DenseTally {
    /// By streamed class. All are zero between calls.
    sums: Vec<Sums>,
}

impl DenseTally {
    pub(super) fn make_room(&mut self, classes: usize) -> Result<()> {
        let len = classes.next_multiple_of(COLUMNS).max(self.sums.len());
        self.sums.try_resize(len, Sums::default())
    }

    /// Adds to `table` the matches of a stream with the vector that `tables` were filled from.
    /// `row_starts` has the table row of each of the vector's bytes.
    #[inline(always)]
    pub(super) fn tally<V: Vector, const PAIRS: usize>(
        &mut self,
        tables: &PairTables,
        stream: Octets<'_>,
        row_starts: &[u32; LANES],
        table: &mut [u32],
    ) -> Result<()> {
        let all_sums = &mut self.sums[..];
        let low_bytes = V::splat32(0x00ff_00ff);
        let mut seen = V::zero();
        for start in (0..stream.len()).step_by(BETWEEN_FLUSHES) {
            let part = stream.part(start, BETWEEN_FLUSHES);
            let matcher = tables.matcher::<PAIRS>(part);
            for (index, &class) in part.classes.iter().enumerate() {
                // This comes first for its bounds check. The compiler would put off all the
                // arithmetic until after that, and run out of registers.
                let sums = &mut all_sums[usize::from(class)];
                let counts = count_by_byte::<V>(matcher.test_octet(index));
                let even_bytes = counts & low_bytes;
                let odd_bytes = counts.shr32(8) & low_bytes;
                sums.even_bytes = V::load(&sums.even_bytes).add32(even_bytes).bits();
                sums.odd_bytes = V::load(&sums.odd_bytes).add32(odd_bytes).bits();
            }

            let first_class = usize::from(part.classes[0]);
            let last_class = usize::from(part.classes[part.len() - 1]);
            for batch in first_class / COLUMNS..=last_class / COLUMNS {
                let column = COLUMNS * batch;
                let sums = &mut all_sums[column..][..COLUMNS];
                seen = seen | flush(sums, row_starts, &mut table[column..]);
            }
        }
        let mut lanes = [0; 8];
        seen.store32(&mut lanes);
        check_entries(lanes.into_iter().fold(0, |all, lane| all | lane))
    }
}

/// The number of matches in each byte: at most 64, so no addition carries into the next byte.
#[inline(always)]
fn count_by_byte<V: Vector>(matches: Matches<V>) -> V {
    let singles = matches.ones.count_ones8(0);
    let singles = singles.add32(matches.eighth.count_ones8(0));
    let doubled = matches.twos.count_ones8(1);
    let quadrupled = matches.fours.count_ones8(2);
    singles.add32(doubled.add32(quadrupled))
}

/// Empties the sums of eight classes into the first eight columns of `table`. Returns the changed
/// entries ORed together.
#[inline(always)]
fn flush<V: Vector>(sums: &mut [Sums], row_starts: &[u32; LANES], table: &mut [u32]) -> V {
    let table = table.as_chunks_mut::<COLUMNS>().0;
    let mut seen = V::zero();
    for is_odd in [false, true] {
        let mut by_class = [V::zero(); COLUMNS];
        for (taken, sums) in by_class.iter_mut().zip(sums.iter_mut()) {
            let sums = match is_odd {
                false => &mut sums.even_bytes,
                true => &mut sums.odd_bytes,
            };
            *taken = V::load(&std::mem::take(sums));
        }
        // Each 32-bit word has the sums of two of its four bytes: of 0 and 2, or of 1 and 3.
        for (word, two_sums) in V::transpose32(by_class).into_iter().enumerate() {
            let low_byte = 4 * word + usize::from(is_odd);
            let low_sums = two_sums & V::splat32(0xffff);
            let high_sums = two_sums.shr32(16);
            for (byte, counts) in [(low_byte, low_sums), (low_byte + 2, high_sums)] {
                let entries = &mut table[row_starts[byte] as usize / COLUMNS];
                let totals = V::load32(entries).add32(counts);
                totals.store32(entries);
                seen = seen | totals;
            }
        }
    }
    seen
}
