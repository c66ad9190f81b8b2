//! Seeded random numbers, the same on every platform. A number costs two multiplications.
//!
//! The generator is a crate's. The ways of drawing from it are written here, because they decide
//! what a seed gives, and those of `rand` may change from one of its releases to the next.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

#[derive(Clone, Debug)]
pub(crate) struct Random(SplitMix64);

impl Random {
    #[inline(never)]
    pub(crate) fn new(seed: u64) -> Self {
        // Starting from an output keeps the streams of related seeds from overlapping.
        let scrambled = SplitMix64::seed_from_u64(seed).next_u64();
        Self(SplitMix64::seed_from_u64(scrambled))
    }

    /// Another generator, seeded by this one.
    pub(crate) fn fork(&mut self) -> Self {
        Self::new(self.next_u64())
    }

    #[inline]
    pub(crate) fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, uniform to within `bound` parts in 2⁶⁴: Lemire's multiply and shift.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let scaled = u128::from(self.next_u64()) * bound as u128;
        (scaled >> u64::BITS) as usize
    }

    /// A number from 0 up to, but not including, 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        let numerator = self.next_u64() >> (u64::BITS - f64::MANTISSA_DIGITS);
        let denominator = 1u64 << f64::MANTISSA_DIGITS;
        numerator as f64 / denominator as f64
    }

    /// The Fisher–Yates shuffle.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A seed that differs at every call, for when the caller gives none.
#[cfg(not(javascript))]
pub(crate) fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(0)
}

/// In WebAssembly the standard library has no entropy, and every run would be the same.
#[cfg(javascript)]
pub(crate) fn fresh_seed() -> u64 {
    crate::javascript::random_u64()
}

#[cfg(test)]
mod tests {
    use super::Random;

    /// These are the first release's numbers. An update of the crate must not change them.
    #[test]
    fn a_seed_keeps_its_numbers() {
        let mut random = Random::new(1);
        assert_eq!(random.next_u64(), 6_791_897_765_849_424_158);
        assert_eq!(random.below(1_000_000), 943_564);
        assert_eq!(random.fraction(), 0.04525699773739167);
    }
}
