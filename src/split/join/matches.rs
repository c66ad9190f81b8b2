//! Testing streamed placements against one vector of the pivot. A pair *matches* if it shares no
//! diagonal.
//!
//! The pivot placements that match a streamed one are those that leave each of its squares safe:
//! the AND of two planes for each queen. The method of the Four Russians shortens that. For every
//! two streamed rows, a *look-up table* has that AND ready for every two columns, and a byte of the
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
use super::stream::{OCTET, PADDING, Stream};
use crate::error::Result;
use crate::memory::Buffer;
use crate::simd::Register;

/// The entries of a look-up table, each a register's worth of words. The index is the lower row's column
/// times 16, plus the upper row's column.
const ENTRIES: usize = SIDE * SIDE;

/// The words from the start of one look-up table to the next.
const fn table_words<R: Register>() -> usize {
    ENTRIES * R::WORDS
}

/// The look-up tables that one 32-bit word of a placement indexes: one for each byte.
const LOOKUPS_PER_WORD: usize = 4;

/// The planes of the two diagonals through a streamed square.
#[derive(Clone, Copy, Default)]
struct SquarePlanes {
    rising: PlaneIndex,
    falling: PlaneIndex,
}

impl SquarePlanes {
    /// The placements of a vector that do not attack the square.
    #[inline(always)]
    fn safe<R: Register>(self, planes: &[u32]) -> R {
        self.rising.read::<R>(planes) & self.falling.read(planes)
    }
}

pub(super) struct Lookups {
    /// End to end.
    tables: Buffer<u32>,
    /// By streamed queen and by her column. Past the last queen every square is safe.
    squares: [[SquarePlanes; SIDE]; SIDE],
    /// The tables in use: one for every two queens, rounded up to one of the few numbers for which
    /// `walk.rs` compiles a kernel.
    pub in_use: usize,
    /// The stream's queens and columns.
    queens: usize,
    width: usize,
}

impl Default for Lookups {
    fn default() -> Self {
        Self {
            tables: Buffer::on_cache_lines(),
            squares: Default::default(),
            in_use: 0,
            queens: 0,
            width: 0,
        }
    }
}

impl Lookups {
    /// Gets ready for one join: works out which planes concern each streamed square.
    pub(super) fn prepare<R: Register>(
        &mut self,
        pivot: &Slices,
        stream: &Stream,
        offset: Offset,
    ) -> Result<()> {
        self.queens = stream.queens();
        self.width = stream.width;
        self.in_use = match self.queens {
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
        let words = self.in_use * table_words::<R>();
        self.tables.try_resize(words.max(self.tables.len()), 0)
    }

    /// Fills the tables from the planes of one vector: about a cycle an entry.
    pub(super) fn fill<R: Register>(&mut self, planes: &[u32]) {
        R::outline(
            #[inline(always)]
            || self.fill_any_width::<R>(planes),
        );
    }

    #[inline(always)]
    fn fill_any_width<R: Register>(&mut self, planes: &[u32]) {
        match self.width {
            ..=10 => self.fill_columns::<R, 10>(planes),
            11..=12 => self.fill_columns::<R, 12>(planes),
            13..=14 => self.fill_columns::<R, 14>(planes),
            _ => self.fill_columns::<R, SIDE>(planes),
        }
        // Padding matches nothing.
        R::zero().write(&mut self.tables[usize::from(PADDING as u8) * R::WORDS..]);
    }

    /// With a width that is known to the compiler, the upper row's squares stay in registers.
    #[inline(always)]
    fn fill_columns<R: Register, const WIDTH: usize>(&mut self, planes: &[u32]) {
        let tables = self.tables.chunks_exact_mut(table_words::<R>());
        for (pair, table) in tables.take(self.in_use).enumerate() {
            let upper = 2 * pair;
            let lower = upper + 1;
            let mut safe_above = [R::zero(); WIDTH];
            for (safe, square) in safe_above.iter_mut().zip(&self.squares[upper]) {
                *safe = square.safe(planes);
            }
            // The nibble of a queen that does not exist is always 0.
            let lower_columns = if lower < self.queens { self.width } else { 1 };
            let lower_squares = &self.squares[lower][..lower_columns];
            for (entries, square) in table.chunks_exact_mut(SIDE * R::WORDS).zip(lower_squares) {
                let safe_below: R = square.safe(planes);
                for (entry, safe_above) in entries.chunks_exact_mut(R::WORDS).zip(safe_above) {
                    (safe_above & safe_below).write(entry);
                }
            }
        }
    }

    /// `LOOKUPS` is [`Self::in_use`].
    #[inline(always)]
    pub(super) fn matcher<R: Register, const LOOKUPS: usize>(&self) -> Matcher<'_, LOOKUPS> {
        Matcher {
            tables: &self.tables[..LOOKUPS * table_words::<R>()],
        }
    }
}

/// Tests placements against the vector from which the look-up tables were filled.
#[derive(Clone, Copy)]
pub(super) struct Matcher<'a, const LOOKUPS: usize> {
    tables: &'a [u32],
}

/// A *vertical counter* for each pivot placement: take that placement's bit from each register, and the
/// number is `ones + 2 × twos + 4 × fours + 8 × eights`.
pub(super) struct Counts<R> {
    pub ones: R,
    pub twos: R,
    pub fours: R,
    pub eights: R,
}

impl<R: Register> Counts<R> {
    /// Adds the matches of an octet, and returns which counters wrapped past 15.
    #[inline(always)]
    pub(super) fn add(&mut self, matches: Matches<R>) -> R {
        let ones = add(self.ones, matches.ones, matches.eighth);
        let twos = add(self.twos, matches.twos, ones.carry);
        let fours = add(self.fours, matches.fours, twos.carry);
        let eights = add(self.eights, R::zero(), fours.carry);
        *self = Self {
            ones: ones.sum,
            twos: twos.sum,
            fours: fours.sum,
            eights: eights.sum,
        };
        eights.carry
    }
}

/// For each pivot placement, how many of an octet match it. Take that placement's bit from each
/// vector: the number is `eighth + ones + 2 × twos + 4 × fours`.
pub(super) struct Matches<R> {
    /// The matches of the first seven streamed placements, in binary.
    pub ones: R,
    pub twos: R,
    pub fours: R,
    /// Those of the eighth, which would not fit three bits.
    pub eighth: R,
}

impl<const LOOKUPS: usize> Matcher<'_, LOOKUPS> {
    /// The pivot placements that match one streamed placement.
    #[inline(always)]
    pub(super) fn test<R: Register, const WORDS: usize>(self, placement: [&u32; WORDS]) -> R {
        let mut matching = R::splat32(u32::MAX);
        for (index, word) in placement.into_iter().enumerate() {
            // SAFETY: it is a reference. Were the read not volatile, the compiler would fetch all
            // of an octet as a vector and take that apart again, which is far slower.
            let columns = unsafe { std::ptr::read_volatile(word) };
            let first_pair = index * LOOKUPS_PER_WORD;
            for byte in 0..LOOKUPS_PER_WORD.min(LOOKUPS - first_pair) {
                let table = &self.tables[(first_pair + byte) * table_words::<R>()..];
                let two_columns = (columns >> (8 * byte)) as u8;
                matching = matching & R::read(&table[usize::from(two_columns) * R::WORDS..]);
            }
        }
        matching
    }

    /// The same for each of eight.
    #[inline(always)]
    pub(super) fn test_octet<R: Register, const WORDS: usize>(
        self,
        octet: [&[u32; OCTET]; WORDS],
    ) -> [R; OCTET] {
        // Written out, because the compiler would not unroll a loop.
        [
            self.test_one_of(octet, 0),
            self.test_one_of(octet, 1),
            self.test_one_of(octet, 2),
            self.test_one_of(octet, 3),
            self.test_one_of(octet, 4),
            self.test_one_of(octet, 5),
            self.test_one_of(octet, 6),
            self.test_one_of(octet, 7),
        ]
    }

    #[inline(always)]
    fn test_one_of<R: Register, const WORDS: usize>(
        self,
        octet: [&[u32; OCTET]; WORDS],
        index: usize,
    ) -> R {
        self.test(octet.map(|words| &words[index]))
    }
}

impl<R: Register> Matches<R> {
    /// Adds up the matches of an octet.
    #[inline(always)]
    pub(super) fn of([a, b, c, d, e, f, g, eighth]: [R; OCTET]) -> Self {
        let of_three = add(a, b, c);
        let of_five = add(of_three.sum, d, e);
        let of_seven = add(of_five.sum, f, g);
        let carries = add(of_three.carry, of_five.carry, of_seven.carry);
        Self {
            ones: of_seven.sum,
            twos: carries.sum,
            fours: carries.carry,
            eighth,
        }
    }
}

/// A number from 0 to 3 at each place: `sum + 2 × carry`.
struct TwoBits<R> {
    sum: R,
    carry: R,
}

/// A full adder at each place.
#[inline(always)]
fn add<R: Register>(a: R, b: R, c: R) -> TwoBits<R> {
    TwoBits {
        sum: a ^ b ^ c,
        carry: (a & b) | ((a ^ b) & c),
    }
}
