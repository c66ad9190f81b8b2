//! A stream as a plain list of placements, without their classes, and so without padding.
//!
//! Deep in a large tree only a few placements of each class are left, and octets would be half empty.
//! A flat stream is also filtered a whole register at a time, in about 3 cycles. The few placements
//! that find a match have their class worked out from their columns.
//!
//! ```text
//! octets    p p p - - - - -    p p - - - - - -        flat    p p p p p
//! class     0                  1
//! ```

use super::filter::Pattern;
use super::matches::Lookups;
use super::stream::{OCTET, Octets, PADDING};
use crate::error::Result;
use crate::memory::Buffer;
use crate::simd::{MAX_WORDS, Register, Vector};

/// Placements of `WORDS` words each. A register of padding follows the last.
pub(super) struct Flat<const WORDS: usize> {
    /// An array for each word. They are equally long.
    words: [Buffer<u32>; WORDS],
    len: usize,
}

impl<const WORDS: usize> Default for Flat<WORDS> {
    fn default() -> Self {
        Self {
            words: std::array::from_fn(|_| Buffer::on_cache_lines()),
            len: 0,
        }
    }
}

impl<const WORDS: usize> Flat<WORDS> {
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The words of each placement.
    #[inline(always)]
    pub(super) fn placements(&self) -> impl Iterator<Item = [&u32; WORDS]> {
        let words = self.words.each_ref().map(|words| &words[..self.len]);
        (0..self.len).map(move |index| words.map(|words| &words[index]))
    }

    /// Replaces its placements by those of some octets.
    #[inline(always)]
    pub(super) fn flatten<V: Vector>(&mut self, octets: Octets<'_>) -> Result<()> {
        self.keep::<V, OCTET>(
            octets.len(),
            #[inline(always)]
            |index| std::array::from_fn(|word| &octets.words[word][index].0),
            #[inline(always)]
            |words| (V::load32(words[0]) ^ V::splat32(PADDING)).nonzero32(),
        )
    }

    /// Replaces its placements by those of another stream that avoid a diagonal.
    #[inline(always)]
    pub(super) fn filter<R: Register>(&mut self, from: &Self, pattern: Pattern) -> Result<()> {
        match R::WORDS {
            OCTET => self.filter_by::<R, OCTET>(from, pattern)?,
            _ => self.filter_by::<R, MAX_WORDS>(from, pattern)?,
        }
        // The padding in the last register may have been kept.
        while self.words[0][..self.len].last() == Some(&PADDING) {
            self.len -= 1;
        }
        Ok(())
    }

    #[inline(always)]
    fn filter_by<R: Register, const LANES: usize>(
        &mut self,
        from: &Self,
        pattern: Pattern,
    ) -> Result<()> {
        let patterns = [pattern.word::<R>(0), pattern.word::<R>(1)];
        self.select::<R, LANES>(
            from,
            #[inline(always)]
            |words| {
                let mut users = R::zero();
                for (words, pattern) in words.into_iter().zip(patterns) {
                    users = users | pattern.users(R::read(words));
                }
                !users.nonzero32()
            },
        )
    }

    /// Replaces its placements by those of another stream that match any placement of the vector that
    /// `lookups` was filled from.
    #[inline(always)]
    pub(super) fn keep_matching<R: Register, const LOOKUPS: usize>(
        &mut self,
        from: &Self,
        lookups: &Lookups,
    ) -> Result<()> {
        R::outline(
            #[inline(always)]
            || {
                let matcher = lookups.matcher::<R, LOOKUPS>();
                self.select::<R::Narrow, OCTET>(
                    from,
                    #[inline(always)]
                    move |octet| R::nonzero_among(matcher.test_octet(octet)),
                )
            },
        )
    }

    /// Replaces its placements by some of another stream's. `choose` is given the words of a register
    /// of them at a time, and returns a bit for each. A register has `LANES` words.
    #[inline(always)]
    fn select<R: Register, const LANES: usize>(
        &mut self,
        from: &Self,
        choose: impl Fn([&[u32; LANES]; WORDS]) -> R::Mask,
    ) -> Result<()> {
        let registers = from.len.div_ceil(LANES);
        let words = from.words.each_ref();
        let words = words.map(|words| &words.as_chunks().0[..registers]);
        self.keep::<R, LANES>(
            registers,
            #[inline(always)]
            |index| words.map(|words| &words[index]),
            choose,
        )
    }

    /// Stream compaction: replaces its placements by the chosen lanes of some registers.
    #[inline(always)]
    fn keep<'a, R: Register, const LANES: usize>(
        &mut self,
        registers: usize,
        register: impl Fn(usize) -> [&'a [u32; LANES]; WORDS],
        choose: impl Fn([&[u32; LANES]; WORDS]) -> R::Mask,
    ) -> Result<()> {
        let room = self.words[0].len().max(registers * R::WORDS + MAX_WORDS);
        for array in &mut self.words {
            array.try_resize(room, 0)?;
        }
        let arrays = self.words.each_mut().map(|array| array.as_mut_ptr());
        let mut len = 0;
        for index in 0..registers {
            let words = register(index);
            let chosen = choose(words);
            for (words, array) in words.into_iter().zip(arrays) {
                // SAFETY: `len` is at most a register for each earlier `index`, so one more fits.
                let end = unsafe { std::slice::from_raw_parts_mut(array.add(len), R::WORDS) };
                R::read(words).compress32(chosen).write(end);
            }
            len += chosen.into().count_ones() as usize;
        }
        self.words[0][len..len + MAX_WORDS].fill(PADDING);
        self.len = len;
        Ok(())
    }
}
