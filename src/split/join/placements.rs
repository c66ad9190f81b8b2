//! A list of a quadrant's placements as a structure of arrays, so that a register can hold the same
//! word of 8 or 16 placements: a *batch*.
//!
//! ```text
//! placement    a  b  c  d  …
//! rising       ·  ·  ·  ·      a bit for each rising diagonal that it uses
//! falling      ·  ·  ·  ·
//! extra        ·  ·  ·  ·      whatever else its owner keeps, in any number of arrays
//! ```

use super::diagonals::DiagonalWords;
use super::spares::Spares;
use crate::error::Result;
use crate::memory::Buffer;
use crate::run::Watch;
use crate::simd::{MAX_WORDS, Register};
use std::ops::Range;

/// The arrays grow by at least this many placements at a time.
const LEAST_GROWTH: usize = 512;

/// No array is shorter than that of the rising diagonals. Their owner knows how much of them is in use.
pub(super) struct Placements<const EXTRA: usize> {
    pub diagonals: DiagonalWords<Buffer<u32>>,
    pub extra: [Buffer<u32>; EXTRA],
}

impl<const EXTRA: usize> Placements<EXTRA> {
    /// The arrays hold rubbish.
    pub(super) fn new(spares: &mut Spares) -> Self {
        let extra = std::array::from_fn(|_| spares.take());
        let falling = spares.take();
        let rising = spares.take();
        Self {
            diagonals: DiagonalWords { rising, falling },
            extra,
        }
    }

    pub(super) fn give_back(self, spares: &mut Spares) {
        let DiagonalWords { rising, falling } = self.diagonals;
        for array in [rising, falling].into_iter().chain(self.extra) {
            spares.keep(array);
        }
    }

    /// Makes the first placement the one that has no queen.
    pub(super) fn clear_first(&mut self, watch: &Watch<'_>) -> Result<()> {
        self.make_room(1, watch)?;
        let diagonals = [&mut self.diagonals.rising, &mut self.diagonals.falling];
        for array in diagonals.into_iter().chain(&mut self.extra) {
            array[0] = 0;
        }
        Ok(())
    }

    /// Makes room for `len` placements, and for a whole batch after them.
    #[inline(always)]
    pub(super) fn make_room(&mut self, len: usize, watch: &Watch<'_>) -> Result<()> {
        if self.diagonals.rising.len() < len + MAX_WORDS {
            self.grow(len + LEAST_GROWTH, watch)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn grow(&mut self, len: usize, watch: &Watch<'_>) -> Result<()> {
        let diagonals = [&mut self.diagonals.rising, &mut self.diagonals.falling];
        for array in diagonals.into_iter().chain(&mut self.extra) {
            array.try_resize_in_steps(len.max(array.len()), 0, || watch.poll())?;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn read<R: Register>(&self, at: usize) -> Batch<R, EXTRA> {
        let mut extra = [R::zero(); EXTRA];
        for (words, array) in extra.iter_mut().zip(&self.extra) {
            *words = R::read(&array[at..]);
        }
        let diagonals = DiagonalWords {
            rising: R::read(&self.diagonals.rising[at..]),
            falling: R::read(&self.diagonals.falling[at..]),
        };
        Batch { diagonals, extra }
    }

    /// Appends some placements of a batch to the first `len`, and returns the new length. It
    /// overwrites a whole batch.
    #[inline(always)]
    pub(super) fn append<R: Register>(
        &mut self,
        len: usize,
        batch: Batch<R, EXTRA>,
        keep: R::Mask,
    ) -> usize {
        let DiagonalWords { rising, falling } = batch.diagonals;
        rising
            .compress32(keep)
            .write(&mut self.diagonals.rising[len..]);
        falling
            .compress32(keep)
            .write(&mut self.diagonals.falling[len..]);
        for (words, array) in batch.extra.into_iter().zip(&mut self.extra) {
            words.compress32(keep).write(&mut array[len..]);
        }
        len + keep.into().count_ones() as usize
    }

    /// Overwrites the placements from `at` on by some of another list's.
    pub(super) fn copy_from(&mut self, at: usize, other: &Self, range: Range<usize>) {
        let copy = |to: &mut [u32], from: &[u32]| {
            to[at..at + range.len()].copy_from_slice(&from[range.clone()]);
        };
        copy(&mut self.diagonals.rising, &other.diagonals.rising);
        copy(&mut self.diagonals.falling, &other.diagonals.falling);
        for (to, from) in self.extra.iter_mut().zip(&other.extra) {
            copy(to, from);
        }
    }
}

/// A placement in each lane of some registers.
#[derive(Clone, Copy)]
pub(super) struct Batch<R, const EXTRA: usize> {
    pub diagonals: DiagonalWords<R>,
    extra: [R; EXTRA],
}

impl<R: Register, const EXTRA: usize> Batch<R, EXTRA> {
    /// The same placement in every lane.
    #[inline(always)]
    pub(super) fn splat(diagonals: DiagonalWords<u32>, extra_words: [u32; EXTRA]) -> Self {
        let mut extra = [R::zero(); EXTRA];
        for (register, word) in extra.iter_mut().zip(extra_words) {
            *register = R::splat32(word);
        }
        let diagonals = DiagonalWords {
            rising: R::splat32(diagonals.rising),
            falling: R::splat32(diagonals.falling),
        };
        Self { diagonals, extra }
    }

    /// The lanes that use any of some diagonals.
    #[inline(always)]
    pub(super) fn clashes(self, other: DiagonalWords<R>) -> R::Mask {
        let own = self.diagonals;
        ((own.rising & other.rising) | (own.falling & other.falling)).nonzero32()
    }

    /// The queens of both batches together: the OR of each word.
    #[inline(always)]
    pub(super) fn with(mut self, other: Self) -> Self {
        self.diagonals.rising = self.diagonals.rising | other.diagonals.rising;
        self.diagonals.falling = self.diagonals.falling | other.diagonals.falling;
        for (own, other) in self.extra.iter_mut().zip(other.extra) {
            *own = *own | other;
        }
        self
    }
}
