//! A set of squares as a few words, so that a rule looks at a whole board in a few instructions.
//!
//! Each row takes a lane of 16 bits, or of 32 on a board wider than 16:
//!
//! ```text
//! word 0: | row 3 | row 2 | row 1 | row 0 |      column 0 is the lowest bit of its lane
//! word 1: | row 7 | row 6 | row 5 | row 4 |
//! ```

use crate::board::LineSet;
use crate::error::Result;
use crate::memory;
use crate::square::Square;
use std::array::from_fn;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// Some rows, some columns or some regions.
pub(super) type Indices = LineSet<u32>;

/// A square, in a form that is cheap to use as an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    pub row: usize,
    pub col: usize,
}

impl From<Square> for Cell {
    fn from(square: Square) -> Self {
        Self {
            row: square.row as usize,
            col: square.col as usize,
        }
    }
}

impl From<Cell> for Square {
    fn from(cell: Cell) -> Self {
        Self::new(cell.row as u32, cell.col as u32)
    }
}

/// Calls a function that is generic over `W`, with 4 words if they hold a board of size n, or else 16.
macro_rules! with_words_for {
    ($n:expr, $function:ident($($argument:expr),*)) => {
        match $n {
            ..=16 => $function::<4>($($argument),*),
            _ => $function::<16>($($argument),*),
        }
    };
}
pub(super) use with_words_for;

/// The words that hold any board.
pub(super) const WIDEST: usize = 16;

/// Does some work in place on narrow sets. On the widest it would take several hundred bytes of code
/// at each use, so there it is a call.
#[inline(always)]
pub(super) fn inline_if_narrow<const W: usize, T>(work: impl FnOnce() -> T) -> T {
    #[inline(never)]
    fn call<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
    if W < WIDEST { work() } else { call(work) }
}

/// Some squares of a board of any size.
pub(super) type Wide = Cells<WIDEST>;

/// `&`, `|` and `-` are intersection, union and difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cells<const W: usize>([u64; W]);

impl<const W: usize> Cells<W> {
    pub(super) const EMPTY: Self = Self([0; W]);

    const LANES: usize = match W {
        ..=4 => 4,
        _ => 2,
    };
    const LANE_BITS: usize = 64 / Self::LANES;
    const LANE: u64 = (1 << Self::LANE_BITS) - 1;
    /// The lowest bit of each lane.
    const FIRST_COLUMN: u64 = u64::MAX / Self::LANE;
    const LAST_COLUMN: u64 = Self::FIRST_COLUMN << (Self::LANE_BITS - 1);

    /// The squares where some rows cross some columns.
    pub(super) fn grid(rows: Indices, columns: Indices) -> Self {
        let mut words = [0; W];
        for row in rows.iter() {
            let shift = row % Self::LANES * Self::LANE_BITS;
            words[row / Self::LANES] |= u64::from(columns.bits()) << shift;
        }
        Self(words)
    }

    #[inline(always)]
    fn word_and_bit(cell: Cell) -> (usize, u64) {
        let shift = cell.row % Self::LANES * Self::LANE_BITS + cell.col;
        (cell.row / Self::LANES, 1 << shift)
    }

    #[inline(always)]
    pub(super) fn single(cell: Cell) -> Self {
        let (word, bit) = Self::word_and_bit(cell);
        inline_if_narrow::<W, _>(
            #[inline(always)]
            || Self(from_fn(|index| if index == word { bit } else { 0 })),
        )
    }

    #[inline(always)]
    pub(super) fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = Self::word_and_bit(cell);
        self.0[word] & bit != 0
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, cell: Cell) {
        let (word, bit) = Self::word_and_bit(cell);
        self.0[word] |= bit;
    }

    #[inline(always)]
    fn all_words(self) -> u64 {
        self.0.iter().fold(0, |all, word| all | word)
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.all_words() == 0
    }

    #[inline(always)]
    pub(super) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        inline_if_narrow::<W, _>(
            #[inline(always)]
            || self.0.iter().map(|word| word.count_ones() as usize).sum(),
        )
    }

    #[inline(always)]
    fn cell_at(word: usize, bit: u32) -> Cell {
        Cell {
            row: word * Self::LANES + bit as usize / Self::LANE_BITS,
            col: bit as usize % Self::LANE_BITS,
        }
    }

    /// Bit i says whether word i has a member. This finds one without a branch for each word.
    #[inline(always)]
    fn used_words(self) -> u32 {
        inline_if_narrow::<W, _>(
            #[inline(always)]
            || (0..W).fold(0, |used, word| used | u32::from(self.0[word] != 0) << word),
        )
    }

    /// In reading order.
    #[inline(always)]
    pub(super) fn first(self) -> Option<Cell> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(Self::cell_at(word, self.0[word].trailing_zeros()))
    }

    /// The first member and the last.
    #[inline(always)]
    pub(super) fn ends(self) -> Option<(Cell, Cell)> {
        let used = self.used_words();
        let (low, high) = (
            used.trailing_zeros() as usize,
            used.checked_ilog2()? as usize,
        );
        let first = Self::cell_at(low, self.0[low].trailing_zeros());
        Some((first, Self::cell_at(high, self.0[high].checked_ilog2()?)))
    }

    /// In reading order.
    #[inline(always)]
    pub(super) fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        let mut used = self.used_words();
        std::iter::from_fn(move || {
            let word = used.trailing_zeros() as usize;
            let bits = self.0.get_mut(word)?;
            let cell = Self::cell_at(word, bits.trailing_zeros());
            *bits &= *bits - 1;
            used ^= u32::from(*bits == 0) << word;
            Some(cell)
        })
    }

    /// In reading order.
    #[inline(never)]
    pub(super) fn squares(self) -> Result<Vec<Square>> {
        memory::collect(self.iter().map(Square::from))
    }

    /// The same squares in another number of words, which must hold their board.
    #[inline(never)]
    pub(super) fn resized<const V: usize>(self) -> Cells<V> {
        let mut words = [0; V];
        for row in 0..(W * Self::LANES).min(V * Cells::<V>::LANES) {
            let lane = self.0[row / Self::LANES] >> (row % Self::LANES * Self::LANE_BITS);
            let shift = row % Cells::<V>::LANES * Cells::<V>::LANE_BITS;
            words[row / Cells::<V>::LANES] |= (lane & Self::LANE) << shift;
        }
        Cells(words)
    }

    /// The rows that have a member.
    #[inline(always)]
    pub(super) fn rows(self) -> Indices {
        // Adding carries any bit of a lane to its top, and a multiplication gathers those tops.
        let low_bits = !Self::LAST_COLUMN;
        let gather =
            (0..Self::LANES).fold(0u64, |all, lane| all | 1 << (lane * (Self::LANE_BITS - 1)));
        let mut rows = 0;
        for (index, word) in self.0.into_iter().enumerate() {
            let tops = (((word & low_bits) + low_bits) | word) & Self::LAST_COLUMN;
            let gathered = tops.wrapping_mul(gather);
            rows |= (gathered >> (64 - Self::LANES)) << (index * Self::LANES);
        }
        Indices::from_bits(rows as u32)
    }

    /// The columns that have a member.
    #[inline(always)]
    pub(super) fn columns(self) -> Indices {
        let all = self.all_words();
        let lanes = (0..Self::LANES).map(|lane| all >> (lane * Self::LANE_BITS));
        Indices::from_bits((lanes.fold(0, |all, lane| all | lane) & Self::LANE) as u32)
    }

    /// The squares that share a side with a member. Some may lie beyond the board.
    #[inline(never)]
    pub(super) fn beside(self) -> Self {
        let word = |index: usize| self.0.get(index).copied().unwrap_or(0);
        let carry = 64 - Self::LANE_BITS;
        Self(from_fn(|index| {
            let own = word(index);
            let right = (own & !Self::LAST_COLUMN) << 1;
            let left = (own & !Self::FIRST_COLUMN) >> 1;
            let below = own << Self::LANE_BITS | word(index.wrapping_sub(1)) >> carry;
            let above = own >> Self::LANE_BITS | word(index + 1) << carry;
            right | left | below | above
        }))
    }

    /// The members that can be reached from `start` through the sides of members.
    pub(super) fn piece_at(self, start: Cell) -> Self {
        let mut piece = Self::single(start) & self;
        loop {
            let grown = piece | (piece.beside() & self);
            if grown == piece {
                return piece;
            }
            piece = grown;
        }
    }
}

impl<const W: usize> FromIterator<Cell> for Cells<W> {
    fn from_iter<I: IntoIterator<Item = Cell>>(members: I) -> Self {
        let mut cells = Self::EMPTY;
        members.into_iter().for_each(|cell| cells.insert(cell));
        cells
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $assign_trait:ident, $assign:ident, $combine:expr) => {
        impl<const W: usize> $trait for Cells<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let combine: fn(u64, u64) -> u64 = $combine;
                Self(from_fn(|index| combine(self.0[index], other.0[index])))
            }
        }

        impl<const W: usize> $assign_trait for Cells<W> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}
operator!(BitAnd, bitand, BitAndAssign, bitand_assign, |a, b| a & b);
operator!(BitOr, bitor, BitOrAssign, bitor_assign, |a, b| a | b);
operator!(Sub, sub, SubAssign, sub_assign, |a, b| a & !b);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::regions::map::cells;

    fn agrees_with_a_list<const W: usize>(n: usize, members: &[Cell]) {
        let set = Cells::<W>::from_iter(members.iter().copied());
        assert_eq!(Vec::from_iter(set.iter()), members);
        assert_eq!(
            set.ends(),
            members.first().copied().zip(members.last().copied())
        );
        let wide = Wide::from_iter(members.iter().copied());
        assert_eq!((set.resized(), wide.resized()), (wide, set));
        let lines =
            |line: fn(&Cell) -> usize| members.iter().map(line).fold(Indices::EMPTY, Indices::with);
        assert_eq!(set.rows(), lines(|cell| cell.row));
        assert_eq!(set.columns(), lines(|cell| cell.col));
        for cell in cells(n) {
            let is_beside = |it: &Cell| it.row.abs_diff(cell.row) + it.col.abs_diff(cell.col) == 1;
            assert_eq!(set.beside().contains(cell), members.iter().any(is_beside));
        }
    }

    #[test]
    #[cfg_attr(miri, ignore = "too slow")]
    fn every_width_agrees_with_a_list() {
        let mut rng = fastrand::Rng::with_seed(1);
        for n in 1..=32 {
            for rarity in [1, 2, n, n, 3 * n, 3 * n] {
                let members = Vec::from_iter(cells(n).filter(|_| rng.usize(..rarity) == 0));
                with_words_for!(n, agrees_with_a_list(n, &members));
            }
        }
    }
}
