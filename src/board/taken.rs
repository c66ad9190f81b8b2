//! The columns and diagonals that hold a queen: 5 bits a row, and constant time for each question.

use super::{Diagonal, Square};
use crate::error::Result;
use crate::memory;

pub(super) struct Taken {
    n: u32,
    /// One bit for each column, then each rising diagonal, then each falling one.
    words: Vec<u64>,
}

impl Taken {
    pub(super) fn new(n: u32) -> Result<Self> {
        Ok(Self {
            n,
            words: memory::filled((5 * u64::from(n)).div_ceil(64) as usize, 0)?,
        })
    }

    /// Takes a queen's column and diagonals, and says whether they were all free.
    #[inline]
    pub(super) fn insert(&mut self, queen: Square) -> bool {
        let was_free = !self.attacks(queen);
        self.lines(queen)
            .into_iter()
            .for_each(|bit| self.words[(bit / 64) as usize] |= 1 << (bit % 64));
        was_free
    }

    #[inline]
    pub(super) fn attacks(&self, square: Square) -> bool {
        self.lines(square)
            .into_iter()
            .fold(false, |attacked, bit| attacked | self.has(bit))
    }

    pub(super) fn has_column(&self, col: u32) -> bool {
        self.has(col.into())
    }

    #[inline]
    fn has(&self, bit: u64) -> bool {
        self.words[(bit / 64) as usize] >> (bit % 64) & 1 != 0
    }

    #[inline]
    fn lines(&self, square: Square) -> [u64; 3] {
        let [rising, falling] = Diagonal::through(self.n, square).map(|diagonal| match diagonal {
            Diagonal::Rising(index) => u64::from(self.n) + u64::from(index),
            Diagonal::Falling(index) => 3 * u64::from(self.n) + u64::from(index),
        });
        [square.col.into(), rising, falling]
    }
}
