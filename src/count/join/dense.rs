//! Counting matches where they are many. Each byte of the pivot's vector holds one class, so a
//! popcount does it.

use super::matches::{Matches, PairTables};
use super::stream::Octets;
use crate::error::Result;
use crate::memory::Grow;
use crate::simd::{Bits, Vector};

/// Octets between two flushes. Each adds at most 64 to a sum of 16 bits.
const BETWEEN_FLUSHES: usize = u16::MAX as usize / 64;

#[derive(Default)]
pub(super) struct Dense {
    /// For each streamed class, the matches of the even and of the odd bytes of a vector. Zero
    /// between tallies.
    sums: Vec<[Bits; 2]>,
}

impl Dense {
    pub(super) fn make_room(&mut self, classes: usize) -> Result<()> {
        self.sums.try_resize(
            classes.next_multiple_of(8).max(self.sums.len()),
            [Bits::default(); 2],
        )
    }

    /// Adds to `table` the matches of a vector whose bytes belong to the table rows that begin at
    /// `starts`. Returns whether any entry has reached 2³¹.
    #[inline(always)]
    pub(super) fn tally<V: Vector, const PAIRS: usize>(
        &mut self,
        tables: &PairTables,
        stream: Octets<'_>,
        starts: &[u32; 32],
        table: &mut [u32],
    ) -> bool {
        let (all_sums, even, mut seen) = (&mut self.sums[..], V::splat32(0x00ff_00ff), V::zero());
        for start in (0..stream.len()).step_by(BETWEEN_FLUSHES) {
            let part = stream.part(start, BETWEEN_FLUSHES);
            let tests = tables.test::<PAIRS>(part);
            for (index, &class) in part.classes.iter().enumerate() {
                // First, since the compiler would put off all the arithmetic until after this
                // check, and spill.
                let sums = &mut all_sums[usize::from(class)];
                let Matches::<V> {
                    last,
                    ones,
                    twos,
                    fours,
                } = tests.octet(index);
                let bytes = ones
                    .count_ones8(0)
                    .add32(last.count_ones8(0))
                    .add32(twos.count_ones8(1).add32(fours.count_ones8(2)));
                sums[0] = V::load(&sums[0]).add32(bytes & even).bits();
                sums[1] = V::load(&sums[1]).add32(bytes.shr32(8) & even).bits();
            }
            for eight in
                usize::from(part.classes[0]) / 8..=usize::from(part.classes[part.len() - 1]) / 8
            {
                seen = seen
                    | flush(
                        &mut all_sums[8 * eight..][..8],
                        starts,
                        &mut table[8 * eight..],
                    );
            }
        }
        seen.signs32() != 0
    }
}

/// Moves the sums of eight classes into the table, where they lie the other way. Returns the
/// entries ORed together.
#[inline(always)]
fn flush<V: Vector>(sums: &mut [[Bits; 2]], starts: &[u32; 32], table: &mut [u32]) -> V {
    let (rows, mut seen) = (table.as_chunks_mut::<8>().0, V::zero());
    for parity in 0..2 {
        let mut by_class = [V::zero(); 8];
        for (taken, sums) in by_class.iter_mut().zip(sums.iter_mut()) {
            *taken = V::load(&std::mem::take(&mut sums[parity]));
        }
        for (lane, pair) in V::transpose32(by_class).into_iter().enumerate() {
            for (byte, counts) in [(0, pair & V::splat32(0xffff)), (2, pair.shr32(16))] {
                let entries = &mut rows[starts[4 * lane + byte + parity] as usize / 8];
                let total = V::load32(entries).add32(counts);
                total.store32(entries);
                seen = seen | total;
            }
        }
    }
    seen
}
