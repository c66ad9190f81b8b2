//! A set of lines (rows, columns or diagonals), one bit each, readable 64 lines at a time.

use super::meter::Meter;
use crate::board::bits;
use crate::error::Result;
use crate::simd::prefetch;

/// A set of numbers below a fixed bound.
pub(super) struct LineSet {
    /// One spare word at the end lets `window` read past the last number.
    words: Vec<u64>,
}

impl LineSet {
    pub(super) fn empty(bound: usize, meter: &mut Meter<'_>) -> Result<Self> {
        Ok(Self {
            words: meter.vector(bound / 64 + 2, |_| 0)?,
        })
    }

    /// Every number below `bound`.
    pub(super) fn full(bound: usize, meter: &mut Meter<'_>) -> Result<Self> {
        let word =
            |index: usize| !u64::MAX.unbounded_shl(bound.saturating_sub(64 * index).min(64) as u32);
        Ok(Self {
            words: meter.vector(bound / 64 + 2, word)?,
        })
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = u32> {
        let words = self.words.iter().enumerate();
        words.flat_map(|(index, &word)| bits(word).map(move |bit| (64 * index + bit) as u32))
    }

    pub(super) fn try_clone(&self, meter: &mut Meter<'_>) -> Result<Self> {
        Ok(Self {
            words: meter.vector(self.words.len(), |index| self.words[index])?,
        })
    }

    #[inline]
    pub(super) fn contains(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 != 0
    }

    #[inline]
    pub(super) fn insert(&mut self, index: usize) {
        self.words[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    pub(super) fn remove(&mut self, index: usize) {
        self.words[index / 64] &= !(1 << (index % 64));
    }

    /// Bit `i` says whether the set holds `first + i`.
    #[inline]
    pub(super) fn window(&self, first: usize) -> u64 {
        let pair = &self.words[first / 64..first / 64 + 2];
        ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (first % 64)) as u64
    }

    /// Readies the windows that start within 64 of `first`.
    #[inline]
    pub(super) fn prefetch(&self, first: usize) {
        prefetch(&self.words, first / 64);
        prefetch(&self.words, first / 64 + 2);
    }

    /// Bit `i` says whether the set holds `last - i`.
    #[inline]
    pub(super) fn window_down(&self, last: usize) -> u64 {
        match last.checked_sub(63) {
            Some(first) => self.window(first).reverse_bits(),
            None => self.window(0).reverse_bits() >> (63 - last),
        }
    }
}
