//! Sixteen lines' options side by side, in loops that the compiler turns into vector instructions.
//!
//! A line's options are a word with a bit for each square that the line had open at the start. The
//! word is as narrow as the board allows, so 56 rows and 56 columns fit in seven 256-bit vectors.

use crate::board::Lines;
use std::ops::{BitAnd, BitAndAssign, Not};

/// Lines to a group.
pub(super) const LANES: usize = 16;

/// One line's options.
pub(super) trait Options:
    Copy + Eq + Into<u64> + BitAnd<Output = Self> + BitAndAssign + Not<Output = Self>
{
    const NONE: Self;
    /// Keeps the low bits of `bits`.
    fn from_bits(bits: u64) -> Self;
    fn without_lowest(self) -> Self;
}

macro_rules! options {
    ($($word:ty),*) => {$(
        impl Options for $word {
            const NONE: Self = 0;

            #[inline(always)]
            fn from_bits(bits: u64) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    )*};
}
options!(u16, u32, u64);

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Group<T>(pub [T; LANES]);

impl<T: Options> Group<T> {
    /// Bit `i` says whether line `i` passes the test.
    #[inline(always)]
    pub(super) fn select(&self, test: impl Fn(T) -> bool) -> u64 {
        let mut bits = 0u16;
        for (lane, &options) in self.0.iter().enumerate() {
            bits |= if test(options) { 1 << lane } else { 0 };
        }
        bits.into()
    }
}

/// The lines of up to four groups that pass the test.
#[inline(always)]
pub(super) fn select<T: Options>(groups: &[Group<T>], test: impl Fn(T) -> bool) -> Lines {
    let mut bits = 0;
    for group in groups.iter().rev() {
        bits = bits << LANES | group.select(&test);
    }
    Lines::from_bits(bits)
}

/// Removes from every line the options that `kept` lacks.
#[inline(always)]
pub(super) fn intersect<T: Options>(groups: &mut [Group<T>], kept: &[Group<T>]) {
    for (group, &kept) in groups.iter_mut().zip(kept) {
        let mut both = *group;
        for (options, kept) in both.0.iter_mut().zip(kept.0) {
            *options &= kept;
        }
        *group = both;
    }
}

#[inline(always)]
pub(super) fn line<T: Options>(groups: &[Group<T>], line: usize) -> T {
    groups[line / LANES].0[line % LANES]
}

#[inline(always)]
pub(super) fn line_mut<T: Options>(groups: &mut [Group<T>], line: usize) -> &mut T {
    &mut groups[line / LANES].0[line % LANES]
}
