//! A set of diagonals, asked about by square. It takes 4 bits a row, and answers for 64 squares of
//! a row or a column at once.

use super::diagonal::{falling, rising};
use super::{Diagonal, Lines, LongLineSet, Square};
use crate::error::Result;
use crate::run::Meter;

pub(crate) struct DiagonalSet {
    n: usize,
    pub rising: LongLineSet,
    pub falling: LongLineSet,
}

impl DiagonalSet {
    pub(crate) fn empty(n: usize, meter: &mut Meter<'_>) -> Result<Self> {
        Ok(Self {
            n,
            rising: LongLineSet::empty(2 * n, meter)?,
            falling: LongLineSet::empty(2 * n, meter)?,
        })
    }

    pub(crate) fn try_clone(&self, meter: &mut Meter<'_>) -> Result<Self> {
        Ok(Self {
            n: self.n,
            rising: self.rising.try_clone(meter)?,
            falling: self.falling.try_clone(meter)?,
        })
    }

    pub(crate) fn insert(&mut self, diagonal: Diagonal) {
        match diagonal {
            Diagonal::Rising(number) => self.rising.insert(number as usize),
            Diagonal::Falling(number) => self.falling.insert(number as usize),
        }
    }

    /// Whether a diagonal of the set passes through a square.
    #[inline]
    pub(crate) fn crosses(&self, square: Square) -> bool {
        self.rising.contains(self.rising_at(square))
            | self.falling.contains(self.falling_at(square))
    }

    /// Adds both diagonals through a square.
    #[inline]
    pub(crate) fn insert_through(&mut self, square: Square) {
        self.rising.insert(self.rising_at(square));
        self.falling.insert(self.falling_at(square));
    }

    #[inline]
    pub(crate) fn remove_through(&mut self, square: Square) {
        self.rising.remove(self.rising_at(square));
        self.falling.remove(self.falling_at(square));
    }

    /// Holds `i` if the set crosses the square `i` rows below `start`.
    #[inline]
    pub(crate) fn crossed_below(&self, start: Square) -> Lines {
        self.rising.window(self.rising_at(start)) | self.falling.window(self.falling_at(start))
    }

    /// Readies [`crossed_below`](Self::crossed_below) for this square, or one not far below it.
    #[inline]
    pub(crate) fn prefetch_below(&self, start: Square) {
        self.rising.prefetch(self.rising_at(start));
        self.falling.prefetch(self.falling_at(start));
    }

    /// Holds `i` if the set crosses the square `i` columns to the right of `start`.
    #[inline]
    pub(crate) fn crossed_right_of(&self, start: Square) -> Lines {
        self.rising.window(self.rising_at(start)) | self.falling.window_down(self.falling_at(start))
    }

    /// Adds the diagonals through the square `i` columns to the right of `start`, for each `i`.
    #[inline]
    pub(crate) fn insert_right_of(&mut self, start: Square, offsets: Lines) {
        self.rising.insert_window(self.rising_at(start), offsets);
        self.falling
            .insert_window_down(self.falling_at(start), offsets);
    }

    #[inline]
    fn rising_at(&self, square: Square) -> usize {
        rising(square.row as usize, square.col as usize)
    }

    #[inline]
    fn falling_at(&self, square: Square) -> usize {
        falling(self.n, square.row as usize, square.col as usize)
    }
}
