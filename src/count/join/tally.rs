//! Testing a stream against one vector of the pivot, and adding the matches to the table.
//!
//! For each pair of streamed rows, a table gives for every pair of columns the pivot placements that leave both squares
//! safe. A streamed placement of k queens then costs ⌈k / 2⌉ loads, ANDed together. Carry-save adders sum an octet's
//! results bit by bit, and a popcount of each byte, which holds eight placements of one class, finishes the count.

use super::pivot::Slice;
use super::stream::{Octet, Octets, PADDING, words};
use super::{Offset, SIDE};
use crate::board::bits;
use crate::error::Result;
use crate::memory::Grow;
use crate::simd::{Bits, Vector};

/// Octets between two flushes. Each adds at most 64 to a sum of 16 bits.
const BETWEEN_FLUSHES: usize = u16::MAX as usize / 64;

/// The working memory of a tally.
#[derive(Default)]
pub(super) struct Tally {
    /// For each pair of rows, indexed by the byte that holds their columns.
    safe: Vec<[Bits; SIDE * SIDE]>,
    /// For each streamed class, the matches of the even and of the odd bytes of a vector. Zero between tallies.
    sums: Vec<[Bits; 2]>,
}

impl Tally {
    pub(super) fn make_room(&mut self, pairs: usize, classes: usize) -> Result<()> {
        self.safe.try_resize(pairs.max(self.safe.len()), [Bits::default(); SIDE * SIDE])?;
        self.sums.try_resize(classes.next_multiple_of(8), [Bits::default(); 2])
    }

    /// Fills the pair tables for one vector of the pivot.
    #[inline(always)]
    pub(super) fn prepare<V: Vector>(&mut self, slice: &Slice<'_>, rows: u32, width: usize, offset: Offset) {
        let (tables, mut rows) = (pairs(rows.count_ones()), bits(rows.into()));
        for table in &mut self.safe[..tables] {
            let (mut safe, mut widths) = ([[V::load(slice.occupied()); SIDE]; 2], [1; 2]);
            for (side, row) in rows.by_ref().take(2).enumerate() {
                widths[side] = width.min(SIDE);
                for (column, safe) in safe[side][..widths[side]].iter_mut().enumerate() {
                    let [rising, falling] = slice.free(offset.diagonals(row, column));
                    *safe = V::load(rising) & V::load(falling);
                }
            }
            for (entries, &second) in table.chunks_exact_mut(SIDE).zip(&safe[1][..widths[1]]) {
                for (entry, &first) in entries.iter_mut().zip(&safe[0][..widths[0]]) {
                    *entry = (first & second).bits();
                }
            }
        }
        self.safe[0][usize::from(PADDING as u8)] = Bits::default();
    }

    /// Adds to `table` the matches of the prepared vector, whose bytes belong to the table rows that start at
    /// `starts`. Returns every bit that any entry has had.
    #[inline(always)]
    pub(super) fn run<V: Vector, const PAIRS: usize>(
        &mut self,
        stream: Octets<'_>,
        starts: &[u32; 32],
        table: &mut [u32],
    ) -> V {
        let mut seen = V::zero();
        for start in (0..stream.len()).step_by(BETWEEN_FLUSHES) {
            let part = stream.part(start, BETWEEN_FLUSHES);
            self.count::<V, PAIRS>(part);
            for eight in usize::from(part.classes[0]) / 8..=usize::from(part.classes[part.len() - 1]) / 8 {
                seen = seen | self.flush::<V>(8 * eight, starts, table);
            }
        }
        seen
    }

    #[inline(always)]
    fn count<V: Vector, const PAIRS: usize>(&mut self, stream: Octets<'_>) {
        let (safe, all_sums) = (&self.safe[..PAIRS], &mut self.sums[..]);
        let words = [0, words(2 * PAIRS) - 1].map(|word| &stream.words[word][..stream.len()]);
        for (index, &class) in stream.classes.iter().enumerate() {
            let (sums, octet) = (&mut all_sums[usize::from(class)], [&words[0][index], &words[1][index]]);
            macro_rules! x {
                ($lane:literal) => {
                    matches::<V>(safe, octet, $lane)
                };
            }
            let (twos_a, ones_a) = add(x!(0), x!(1), x!(2));
            let (twos_b, ones_b) = add(ones_a, x!(3), x!(4));
            let (twos_c, ones) = add(ones_b, x!(5), x!(6));
            let (fours, twos) = add(twos_a, twos_b, twos_c);
            let bytes =
                ones.count_ones8(0).add32(x!(7).count_ones8(0)).add32(twos.count_ones8(1).add32(fours.count_ones8(2)));
            let even = V::splat32(0x00ff_00ff);
            sums[0] = V::load(&sums[0]).add32(bytes & even).bits();
            sums[1] = V::load(&sums[1]).add32(bytes.shr32(8) & even).bits();
        }
    }

    /// Moves the sums of eight classes into the table, where they lie the other way.
    #[inline(always)]
    fn flush<V: Vector>(&mut self, class: usize, starts: &[u32; 32], table: &mut [u32]) -> V {
        let (sums, mut seen) = (&mut self.sums[class..][..8], V::zero());
        for parity in 0..2 {
            let mut by_class = [V::zero(); 8];
            for (taken, sums) in by_class.iter_mut().zip(sums.iter_mut()) {
                *taken = V::load(&std::mem::take(&mut sums[parity]));
            }
            let by_lane = V::transpose32(by_class);
            for lane in 0..8 {
                for (byte, counts) in [(0, by_lane[lane] & V::splat32(0xffff)), (2, by_lane[lane].shr32(16))] {
                    let entries =
                        &mut table[starts[4 * lane + byte + parity] as usize + class..][..8].as_chunks_mut().0[0];
                    let total = V::load32(entries).add32(counts);
                    total.store32(entries);
                    seen = seen | total;
                }
            }
        }
        seen
    }
}

/// How many pair tables a placement of this many queens needs.
pub(super) fn pairs(queens: u32) -> usize {
    queens.div_ceil(2).max(1) as usize
}

/// The pivot placements that match one streamed placement.
#[inline(always)]
fn matches<V: Vector>(safe: &[[Bits; SIDE * SIDE]], octet: [&Octet; 2], lane: usize) -> V {
    let mut all = V::splat32(u32::MAX);
    for (word, safe) in safe.chunks(4).enumerate() {
        // SAFETY: it is a reference. Were the read not volatile, the compiler would fetch all eight lanes as a vector
        // and take that apart again, at twice the cost.
        let columns = unsafe { std::ptr::read_volatile(&octet[word].0[lane]) };
        for (pair, safe) in safe.iter().enumerate() {
            all = all & V::load(&safe[usize::from((columns >> (8 * pair)) as u8)]);
        }
    }
    all
}

/// Adds three bits in each position: the carries, and the sums.
#[inline(always)]
fn add<V: Vector>(a: V, b: V, c: V) -> (V, V) {
    ((a & b) | ((a ^ b) & c), a ^ b ^ c)
}
