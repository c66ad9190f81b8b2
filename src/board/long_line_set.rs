//! A set of rows, columns or diagonals of a board of any size: one bit each, read 64 at a time.

use super::Lines;
use crate::error::Result;
use crate::memory::{self, Buffer, Grow};
use crate::run::Meter;
use crate::simd::prefetch;

/// A set of lines whose numbers are below a fixed bound.
///
/// A *window* is 64 consecutive lines from any start, renumbered from 0.
pub(crate) struct LongLineSet {
    /// One spare word at the end lets a window reach past the last line.
    words: Buffer<Lines>,
}

impl LongLineSet {
    pub(crate) fn empty(bound: usize, meter: &mut Meter<'_>) -> Result<Self> {
        let words = meter.buffer(bound / 64 + 2, |_| Lines::EMPTY)?;
        Ok(Self { words })
    }

    /// Every line below `bound`.
    pub(crate) fn full(bound: usize, meter: &mut Meter<'_>) -> Result<Self> {
        let word = |index: usize| Lines::below(bound.saturating_sub(64 * index));
        let words = meter.buffer(bound / 64 + 2, word)?;
        Ok(Self { words })
    }

    pub(crate) fn try_clone(&self, meter: &mut Meter<'_>) -> Result<Self> {
        let words = meter.buffer(self.words.len(), |index| self.words[index])?;
        Ok(Self { words })
    }

    /// The lines, ascending.
    pub(crate) fn iter(&self) -> impl Iterator<Item = u32> {
        self.occupied_words()
            .flat_map(|(word, lines)| lines.iter().map(move |offset| (64 * word + offset) as u32))
    }

    /// The lines, ascending, of a set that is known to have `len`.
    pub(crate) fn to_vec(&self, len: usize, meter: &mut Meter<'_>) -> Result<Vec<u32>> {
        let mut lines = memory::with_capacity(len)?;
        for (word, offsets) in self.occupied_words() {
            meter.spend(1 + offsets.len() as u64 / 4)?;
            for offset in offsets.iter() {
                lines.try_push((64 * word + offset) as u32)?;
            }
        }
        Ok(lines)
    }

    /// Those of the [`words`](Self::words) that are not empty, each with its index.
    pub(crate) fn occupied_words(&self) -> impl Iterator<Item = (usize, Lines)> {
        let words = self.words.iter().copied().enumerate();
        words.filter(|(_, lines)| !lines.is_empty())
    }

    /// The windows that start at 0, 64, 128 and so on.
    #[inline]
    pub(crate) fn words(&self) -> &[Lines] {
        &self.words
    }

    #[inline]
    pub(crate) fn contains(&self, line: usize) -> bool {
        self.words[line / 64].contains(line % 64)
    }

    #[inline]
    pub(crate) fn insert(&mut self, line: usize) {
        self.words[line / 64] |= Lines::single(line % 64);
    }

    #[inline]
    pub(crate) fn remove(&mut self, line: usize) {
        self.words[line / 64] -= Lines::single(line % 64);
    }

    /// Holds `i` if the set holds `first + i`.
    #[inline]
    pub(crate) fn window(&self, first: usize) -> Lines {
        let pair = &self.words[first / 64..first / 64 + 2];
        let both = u128::from(pair[1].bits()) << 64 | u128::from(pair[0].bits());
        Lines::from_bits((both >> (first % 64)) as u64)
    }

    /// Holds `i` if the set holds `last - i`.
    #[inline]
    pub(crate) fn window_down(&self, last: usize) -> Lines {
        let first = last.saturating_sub(63);
        self.window(first).mirrored(last - first + 1)
    }

    /// Adds `first + i` for each `i` of the window.
    #[inline]
    pub(crate) fn insert_window(&mut self, first: usize, window: Lines) {
        let both = u128::from(window.bits()) << (first % 64);
        self.words[first / 64] |= Lines::from_bits(both as u64);
        self.words[first / 64 + 1] |= Lines::from_bits((both >> 64) as u64);
    }

    /// Adds `last - i` for each `i` of the window.
    #[inline]
    pub(crate) fn insert_window_down(&mut self, last: usize, window: Lines) {
        let first = last.saturating_sub(63);
        self.insert_window(first, window.mirrored(last - first + 1));
    }

    /// Readies the windows that start within 64 lines after `first`.
    #[inline]
    pub(crate) fn prefetch(&self, first: usize) {
        prefetch(&self.words, first / 64);
        prefetch(&self.words, first / 64 + 2);
    }
}
