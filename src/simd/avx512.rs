//! A register of 512 bits, on AVX-512. Kernels of 256 bits run on AVX2 there.
//!
//! It needs the instructions for population counts, which Intel has from Ice Lake and AMD from Zen 4.
//! Older CPUs with AVX-512 use AVX2.

use super::avx2::{self, Avx2};
use super::vector::{PART_WORDS, Register, bit_operators};
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
pub(super) struct Avx512(__m512i);

pub(super) fn is_supported() -> bool {
    avx2::is_supported()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512dq")
        && is_x86_feature_detected!("avx512bitalg")
        && is_x86_feature_detected!("avx512vpopcntdq")
}

/// Evaluates intrinsics whose memory operands, if any, are whole slices.
macro_rules! avx512 {
    ($intrinsics:expr) => {
        // SAFETY: this type reaches a kernel only after `is_supported`. Each pointer spans what is
        // accessed.
        unsafe { $intrinsics }
    };
}

bit_operators!(
    Avx512,
    |a, b| Self(avx512!(_mm512_and_si512(a.0, b.0))),
    Self(avx512!(_mm512_or_si512(a.0, b.0))),
    Self(avx512!(_mm512_xor_si512(a.0, b.0)))
);

impl Register for Avx512 {
    const WORDS: usize = 16;
    type Mask = u16;
    type Narrow = Avx2;

    /// See [`Avx2::outline`].
    #[inline(always)]
    fn outline<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[target_feature(enable = "avx512f,avx512vl,avx512bw,avx512dq")]
        #[target_feature(enable = "avx512bitalg,avx512vpopcntdq")]
        fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[inline(never)]
        fn apart<T>(work: impl FnOnce() -> T) -> T {
            avx512!(with_avx512(work))
        }
        apart(work)
    }

    #[inline(always)]
    fn read(words: &[u32]) -> Self {
        let words = &words[..Self::WORDS];
        Self(avx512!(_mm512_loadu_si512(words.as_ptr().cast())))
    }

    #[inline(always)]
    fn write(self, words: &mut [u32]) {
        let words = &mut words[..Self::WORDS];
        avx512!(_mm512_storeu_si512(words.as_mut_ptr().cast(), self.0))
    }

    #[inline(always)]
    fn read_parts(words: &[u32], stride: usize) -> Self {
        let part = |index: usize| words[index * stride..][..PART_WORDS].as_ptr().cast();
        Self(avx512!({
            let one = _mm512_castsi128_si512(_mm_loadu_si128(part(0)));
            let two = _mm512_inserti32x4::<1>(one, _mm_loadu_si128(part(1)));
            let three = _mm512_inserti32x4::<2>(two, _mm_loadu_si128(part(2)));
            _mm512_inserti32x4::<3>(three, _mm_loadu_si128(part(3)))
        }))
    }

    #[inline(always)]
    fn splat32(lane: u32) -> Self {
        Self(avx512!(_mm512_set1_epi32(lane as i32)))
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        Self(avx512!(_mm512_andnot_si512(other.0, self.0)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.nonzero32() == 0
    }

    #[inline(always)]
    fn add32(self, other: Self) -> Self {
        Self(avx512!(_mm512_add_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn sub32(self, other: Self) -> Self {
        Self(avx512!(_mm512_sub_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn shl32(self, count: u32) -> Self {
        Self(avx512!(_mm512_sllv_epi32(self.0, Self::splat32(count).0)))
    }

    #[inline(always)]
    fn shr32(self, count: u32) -> Self {
        Self(avx512!(_mm512_srlv_epi32(self.0, Self::splat32(count).0)))
    }

    #[inline(always)]
    fn nonzero32(self) -> u16 {
        avx512!(_mm512_test_epi32_mask(self.0, self.0))
    }

    #[inline(always)]
    fn nonzero_among(registers: [Self; 8]) -> u8 {
        // As for AVX2. The mask has a byte for each of the four parts.
        let [a, b, c, d, e, f, g, h] = registers;
        let by_part = avx512!({
            let first =
                _mm512_packs_epi32(_mm512_packs_epi32(a.0, b.0), _mm512_packs_epi32(c.0, d.0));
            let last =
                _mm512_packs_epi32(_mm512_packs_epi32(e.0, f.0), _mm512_packs_epi32(g.0, h.0));
            let all = _mm512_packs_epi32(first, last);
            _mm512_test_epi16_mask(all, all)
        });
        let by_half = by_part | by_part >> 16;
        (by_half | by_half >> 8) as u8
    }

    #[inline(always)]
    fn first_lanes(count: usize) -> u16 {
        !(u32::MAX << count.min(Self::WORDS)) as u16
    }

    #[inline(always)]
    fn compress32(self, keep: u16) -> Self {
        Self(avx512!(_mm512_mask_compress_epi32(self.0, keep, self.0)))
    }

    #[inline(always)]
    fn zip8(self, other: Self) -> [Self; 2] {
        avx512!([
            Self(_mm512_unpacklo_epi8(self.0, other.0)),
            Self(_mm512_unpackhi_epi8(self.0, other.0))
        ])
    }

    #[inline(always)]
    fn count_ones8(self, shift: u32) -> Self {
        Self(avx512!(_mm512_popcnt_epi8(self.0))).shl32(shift)
    }

    #[inline(always)]
    fn count_ones32(self) -> Self {
        Self(avx512!(_mm512_popcnt_epi32(self.0)))
    }
}
