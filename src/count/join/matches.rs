//! Testing streamed placements against one vector of the pivot. A pair *matches* if it shares no
//! diagonal.
//!
//! The pivot placements that match a streamed one are those that leave each of its squares safe:
//! the AND of two planes for each queen. The method of the Four Russians shortens that. For every
//! two streamed rows, a *pair table* has that AND ready for every two columns, and a byte of the
//! streamed placement is the index:
//!
//! ```text
//! packed columns 0x152703   →   table 0 [0x03]  &  table 1 [0x27]  &  table 2 [0x15]
//! ```
//!
//! So k queens cost ⌈k / 2⌉ loads. The eight results of an octet are then added up, separately for
//! each pivot placement, by carry-save adders as in Harley and Seal's population count.

use super::diagonals::{Direction, Offset, SIDE};
use super::slices::{Density, PlaneIndex, Slices};
use super::stream::{OctetWords, Octets, PADDING, Stream, words_for};
use crate::error::Result;
use crate::memory::Grow;
use crate::simd::{Bits, Vector};

/// Indexed by the lower row's column times 16, plus the upper row's column.
type PairTable = [Bits; SIDE * SIDE];

/// The pair tables that one 32-bit word of a placement indexes: one for each byte.
const PAIRS_PER_WORD: usize = 4;

/// The planes of the two diagonals through a streamed square.
#[derive(Clone, Copy, Default)]
struct SquarePlanes {
    rising: PlaneIndex,
    falling: PlaneIndex,
}

impl SquarePlanes {
    /// The placements of a vector that do not attack the square.
    #[inline(always)]
    fn safe<V: Vector>(self, planes: &[Bits]) -> V {
        V::load(&planes[self.rising.get()]) & V::load(&planes[self.falling.get()])
    }
}

#[derive(Default)]
pub(super) struct PairTables {
    tables: Vec<PairTable>,
    /// By streamed queen and by her column. Past the last queen every square is safe.
    squares: [[SquarePlanes; SIDE]; SIDE],
    /// The tables in use: one for every two queens, rounded up to one of the few numbers for which
    /// `walk.rs` compiles a kernel.
    pub pairs: usize,
    /// The stream's queens and columns.
    queens: usize,
    width: usize,
}

impl PairTables {
    /// Gets ready for one join: works out which planes concern each streamed square.
    pub(super) fn prepare(
        &mut self,
        pivot: &Slices,
        stream: &Stream,
        offset: Offset,
    ) -> Result<()> {
        self.queens = stream.queens();
        self.width = stream.width;
        self.pairs = match self.queens {
            ..=4 if pivot.density == Density::Dense => 2,
            ..=6 => 3,
            7..=8 => 4,
            9..=10 => 5,
            _ => 8,
        };
        let always_safe = SquarePlanes {
            rising: pivot.occupied_plane(),
            falling: pivot.occupied_plane(),
        };
        self.squares = [[always_safe; SIDE]; SIDE];
        for (squares, row) in self.squares.iter_mut().zip(stream.rows.iter()) {
            for (column, square) in squares[..self.width].iter_mut().enumerate() {
                let plane = |way| pivot.free_plane(way, offset.number_at(way, row, column));
                square.rising = plane(Direction::Rising);
                square.falling = plane(Direction::Falling);
            }
        }
        let tables = self.pairs.max(self.tables.len());
        self.tables.try_resize(tables, [Bits::default(); _])
    }

    /// Fills the tables from the planes of one vector: about a cycle an entry.
    #[inline(always)]
    pub(super) fn fill<V: Vector>(&mut self, planes: &[Bits]) {
        match self.width {
            ..=10 => self.fill_columns::<V, 10>(planes),
            11..=12 => self.fill_columns::<V, 12>(planes),
            13..=14 => self.fill_columns::<V, 14>(planes),
            _ => self.fill_columns::<V, SIDE>(planes),
        }
        // Padding matches nothing.
        self.tables[0][usize::from(PADDING as u8)] = Bits::default();
    }

    /// With a width that is known to the compiler, the upper row's squares stay in registers.
    #[inline(always)]
    fn fill_columns<V: Vector, const WIDTH: usize>(&mut self, planes: &[Bits]) {
        for (pair, table) in self.tables[..self.pairs].iter_mut().enumerate() {
            let upper = 2 * pair;
            let lower = upper + 1;
            let mut safe_above = [V::zero(); WIDTH];
            for (safe, square) in safe_above.iter_mut().zip(&self.squares[upper]) {
                *safe = square.safe(planes);
            }
            // The nibble of a queen that does not exist is always 0.
            let lower_columns = if lower < self.queens { self.width } else { 1 };
            let lower_squares = &self.squares[lower][..lower_columns];
            for (entries, square) in table.chunks_exact_mut(SIDE).zip(lower_squares) {
                let safe_below: V = square.safe(planes);
                for (entry, safe_above) in entries.iter_mut().zip(safe_above) {
                    *entry = (safe_above & safe_below).bits();
                }
            }
        }
    }

    /// Sets the tables beside some octets. `PAIRS` is [`Self::pairs`].
    #[inline(always)]
    pub(super) fn matcher<'a, const PAIRS: usize>(&'a self, stream: Octets<'a>) -> Matcher<'a> {
        let last_word = words_for(2 * PAIRS) - 1;
        Matcher {
            tables: &self.tables[..PAIRS],
            first_words: &stream.words[0][..stream.len()],
            last_words: &stream.words[last_word][..stream.len()],
        }
    }
}

/// Tests octets against the vector from which the pair tables were filled.
#[derive(Clone, Copy)]
pub(super) struct Matcher<'a> {
    tables: &'a [PairTable],
    /// These are the same if a placement has only one word.
    first_words: &'a [OctetWords],
    last_words: &'a [OctetWords],
}

/// For each pivot placement, how many of an octet match it. Take that placement's bit from each
/// vector: the number is `eighth + ones + 2 × twos + 4 × fours`.
pub(super) struct Matches<V> {
    /// The matches of the first seven streamed placements, in binary.
    pub ones: V,
    pub twos: V,
    pub fours: V,
    /// Those of the eighth, which would not fit three bits.
    pub eighth: V,
}

impl Matcher<'_> {
    #[inline(always)]
    pub(super) fn test_octet<V: Vector>(self, index: usize) -> Matches<V> {
        let words = [&self.first_words[index], &self.last_words[index]];
        let of_three = add::<V>(
            self.test(words, 0),
            self.test(words, 1),
            self.test(words, 2),
        );
        let of_five = add(of_three.sum, self.test(words, 3), self.test(words, 4));
        let of_seven = add(of_five.sum, self.test(words, 5), self.test(words, 6));
        let carries = add(of_three.carry, of_five.carry, of_seven.carry);
        Matches {
            ones: of_seven.sum,
            twos: carries.sum,
            fours: carries.carry,
            eighth: self.test(words, 7),
        }
    }

    /// The pivot placements that match the streamed placement in one lane of an octet.
    #[inline(always)]
    fn test<V: Vector>(self, words: [&OctetWords; 2], lane: usize) -> V {
        let mut matching = V::splat32(u32::MAX);
        for (word, tables) in self.tables.chunks(PAIRS_PER_WORD).enumerate() {
            // SAFETY: it is a reference. Were the read not volatile, the compiler would fetch all
            // eight lanes as a vector and take that apart again, which is far slower.
            let columns = unsafe { std::ptr::read_volatile(&words[word].0[lane]) };
            for (pair, table) in tables.iter().enumerate() {
                let two_columns = (columns >> (8 * pair)) as u8;
                matching = matching & V::load(&table[usize::from(two_columns)]);
            }
        }
        matching
    }
}

/// A number from 0 to 3 at each of 256 places: `sum + 2 × carry`.
struct TwoBits<V> {
    sum: V,
    carry: V,
}

/// A full adder at each place.
#[inline(always)]
fn add<V: Vector>(a: V, b: V, c: V) -> TwoBits<V> {
    TwoBits {
        sum: a ^ b ^ c,
        carry: (a & b) | ((a ^ b) & c),
    }
}
