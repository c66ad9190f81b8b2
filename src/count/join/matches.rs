//! Testing streamed placements against one vector of the pivot.
//!
//! For each pair of streamed rows, a table gives for every pair of columns the pivot placements
//! that leave both squares safe. A streamed placement of k queens then costs ⌈k / 2⌉ loads, ANDed
//! together, and carry-save adders sum the results of an octet bit by bit.

use super::pivot::Pivot;
use super::stream::{Octet, Octets, PADDING, words};
use super::{Offset, SIDE};
use crate::board::bits;
use crate::error::Result;
use crate::memory::Grow;
use crate::simd::{Bits, Vector};

/// Indexed by the byte that holds the columns of two rows.
type Table = [Bits; SIDE * SIDE];

#[derive(Default)]
pub(super) struct PairTables {
    tables: Vec<Table>,
    /// For each streamed row and column, the pivot's planes for its two diagonals.
    planes: [[[u8; 2]; SIDE]; SIDE],
    /// The tables in use: one for every two queens, or more, so that few versions of the kernel
    /// are needed.
    pub pairs: usize,
    queens: usize,
    width: usize,
}

impl PairTables {
    /// Gets ready for a pivot and a stream on these half rows and so many half columns.
    pub(super) fn aim(
        &mut self,
        pivot: &Pivot,
        rows: u32,
        width: u32,
        offset: Offset,
    ) -> Result<()> {
        (self.queens, self.width) = (rows.count_ones() as usize, width as usize);
        self.pairs = match self.queens {
            ..=4 if !pivot.is_sparse => 2,
            ..=6 => 3,
            7..=8 => 4,
            9..=10 => 5,
            _ => 8,
        };
        self.planes = [[[pivot.occupied_plane(); 2]; SIDE]; SIDE];
        for (planes, row) in self.planes.iter_mut().zip(bits(rows.into())) {
            for (column, planes) in planes[..self.width].iter_mut().enumerate() {
                *planes = pivot.free_planes(offset.diagonals(row, column));
            }
        }
        self.tables.try_resize(
            self.pairs.max(self.tables.len()),
            [Bits::default(); SIDE * SIDE],
        )
    }

    /// Fills the tables from the planes of one vector: about a cycle an entry.
    #[inline(always)]
    pub(super) fn fill<V: Vector>(&mut self, planes: &[Bits]) {
        match self.width {
            ..=10 => self.fill_rows::<V, 10>(planes),
            11..=12 => self.fill_rows::<V, 12>(planes),
            13..=14 => self.fill_rows::<V, 14>(planes),
            _ => self.fill_rows::<V, SIDE>(planes),
        }
        self.tables[0][usize::from(PADDING as u8)] = Bits::default();
    }

    /// A fixed width keeps the first row's squares in registers.
    #[inline(always)]
    fn fill_rows<V: Vector, const WIDTH: usize>(&mut self, planes: &[Bits]) {
        for (pair, table) in self.tables[..self.pairs].iter_mut().enumerate() {
            let mut first = [V::zero(); WIDTH];
            for (safe, &square) in first.iter_mut().zip(&self.planes[2 * pair]) {
                *safe = safe_from(planes, square);
            }
            let seconds = if 2 * pair + 1 < self.queens {
                self.width
            } else {
                1
            };
            for (entries, &square) in table
                .chunks_exact_mut(SIDE)
                .zip(&self.planes[2 * pair + 1][..seconds])
            {
                let second: V = safe_from(planes, square);
                for (entry, first) in entries.iter_mut().zip(first) {
                    *entry = (first & second).bits();
                }
            }
        }
    }

    /// The tests of a stream whose placements have `PAIRS` pairs of rows.
    #[inline(always)]
    pub(super) fn test<'a, const PAIRS: usize>(&'a self, stream: Octets<'a>) -> Tests<'a> {
        Tests {
            tables: &self.tables[..PAIRS],
            words: [0, words(2 * PAIRS) - 1].map(|word| &stream.words[word][..stream.len()]),
        }
    }
}

#[inline(always)]
fn safe_from<V: Vector>(planes: &[Bits], [rising, falling]: [u8; 2]) -> V {
    V::load(&planes[usize::from(rising)]) & V::load(&planes[usize::from(falling)])
}

#[derive(Clone, Copy)]
pub(super) struct Tests<'a> {
    tables: &'a [Table],
    words: [&'a [Octet]; 2],
}

/// For each pivot placement, how many of an octet match it: `last + ones + 2 × twos + 4 × fours`.
pub(super) struct Matches<V> {
    pub last: V,
    pub ones: V,
    pub twos: V,
    pub fours: V,
}

impl Tests<'_> {
    #[inline(always)]
    pub(super) fn octet<V: Vector>(self, index: usize) -> Matches<V> {
        let octet = [&self.words[0][index], &self.words[1][index]];
        let (twos_a, ones) = add::<V>(self.one(octet, 0), self.one(octet, 1), self.one(octet, 2));
        let (twos_b, ones) = add(ones, self.one(octet, 3), self.one(octet, 4));
        let (twos_c, ones) = add(ones, self.one(octet, 5), self.one(octet, 6));
        let (fours, twos) = add(twos_a, twos_b, twos_c);
        Matches {
            last: self.one(octet, 7),
            ones,
            twos,
            fours,
        }
    }

    /// The pivot placements that match one streamed placement.
    #[inline(always)]
    fn one<V: Vector>(self, octet: [&Octet; 2], lane: usize) -> V {
        let mut all = V::splat32(u32::MAX);
        for (word, tables) in self.tables.chunks(4).enumerate() {
            // SAFETY: it is a reference. Were the read not volatile, the compiler would fetch all
            // eight lanes as a vector and take that apart again, which is far slower.
            let columns = unsafe { std::ptr::read_volatile(&octet[word].0[lane]) };
            for (pair, table) in tables.iter().enumerate() {
                all = all & V::load(&table[usize::from((columns >> (8 * pair)) as u8)]);
            }
        }
        all
    }
}

/// Adds three bits in each position: the carries, and the sums.
#[inline(always)]
fn add<V: Vector>(a: V, b: V, c: V) -> (V, V) {
    ((a & b) | ((a ^ b) & c), a ^ b ^ c)
}
