//! The vector traits on AVX2, with the scalar bit instructions that every such CPU has.

use super::vector::{Bits, PART_WORDS, Register, TRANSPOSE_8X8, Vector, bit_operators};
use std::arch::x86_64::*;
use std::mem::transmute;

#[derive(Clone, Copy)]
pub(super) struct Avx2(__m256i);

pub(super) fn is_supported() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

/// Evaluates intrinsics whose memory operands, if any, are whole references.
macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: this type reaches a kernel only after `is_supported`, and each pointer spans what
        // is accessed.
        unsafe { $intrinsics }
    };
}

/// For each set of lanes, their numbers in order.
static COMPRESS: [Bits; 256] = {
    let mut table = [Bits([0; 4]); 256];
    let mut keep = 0usize;
    while keep < 256 {
        let mut rest = keep;
        let mut to = 0;
        while rest != 0 {
            table[keep].0[to / 2] |= (rest.trailing_zeros() as u64) << (to % 2 * 32);
            rest &= rest - 1;
            to += 1;
        }
        keep += 1;
    }
    table
};

/// Byte i is the number of set bits in i.
#[inline(always)]
fn ones_by_nibble() -> __m128i {
    avx2!(_mm_setr_epi8(
        0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4
    ))
}

bit_operators!(
    Avx2,
    |a, b| Self(avx2!(_mm256_and_si256(a.0, b.0))),
    Self(avx2!(_mm256_or_si256(a.0, b.0))),
    Self(avx2!(_mm256_xor_si256(a.0, b.0)))
);

impl Register for Avx2 {
    const WORDS: usize = 8;
    type Mask = u8;
    type Narrow = Self;

    #[inline(always)]
    fn outline<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // A second function, because `inline(never)` does not hold between two that have the same
        // target features.
        #[inline(never)]
        fn apart<T>(work: impl FnOnce() -> T) -> T {
            avx2!(with_avx2(work))
        }
        apart(work)
    }

    #[inline(always)]
    fn read(words: &[u32]) -> Self {
        Self(avx2!(_mm256_loadu_si256(
            words[..Self::WORDS].as_ptr().cast()
        )))
    }

    #[inline(always)]
    fn write(self, words: &mut [u32]) {
        let words = &mut words[..Self::WORDS];
        avx2!(_mm256_storeu_si256(words.as_mut_ptr().cast(), self.0))
    }

    #[inline(always)]
    fn read_parts(words: &[u32], stride: usize) -> Self {
        let high = &words[stride..][..PART_WORDS];
        Self(avx2!(_mm256_loadu2_m128i(
            high.as_ptr().cast(),
            words.as_ptr().cast()
        )))
    }

    #[inline(always)]
    fn splat32(lane: u32) -> Self {
        Self(avx2!(_mm256_set1_epi32(lane as i32)))
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) != 0
    }

    #[inline(always)]
    fn add32(self, other: Self) -> Self {
        Self(avx2!(_mm256_add_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn sub32(self, other: Self) -> Self {
        Self(avx2!(_mm256_sub_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn shl32(self, count: u32) -> Self {
        Self(avx2!(_mm256_sllv_epi32(
            self.0,
            _mm256_set1_epi32(count as i32)
        )))
    }

    #[inline(always)]
    fn shr32(self, count: u32) -> Self {
        Self(avx2!(_mm256_srlv_epi32(
            self.0,
            _mm256_set1_epi32(count as i32)
        )))
    }

    #[inline(always)]
    fn nonzero32(self) -> u8 {
        !self.eq32(Self::zero()).signs32()
    }

    #[inline(always)]
    fn nonzero_among(registers: [Self; 8]) -> u8 {
        // A pack halves the width of each lane, and saturates, so what was not zero stays so. After
        // three rounds, each part has 16 bits for each register.
        let [a, b, c, d, e, f, g, h] = registers;
        avx2!({
            let first =
                _mm256_packs_epi32(_mm256_packs_epi32(a.0, b.0), _mm256_packs_epi32(c.0, d.0));
            let last =
                _mm256_packs_epi32(_mm256_packs_epi32(e.0, f.0), _mm256_packs_epi32(g.0, h.0));
            let all = _mm256_packs_epi32(first, last);
            let bytes = _mm_or_si128(
                _mm256_castsi256_si128(all),
                _mm256_extracti128_si256::<1>(all),
            );
            let bytes = _mm_packs_epi16(bytes, bytes);
            !_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_setzero_si128())) as u8
        })
    }

    #[inline(always)]
    fn first_lanes(count: usize) -> u8 {
        !(u32::MAX << count.min(Self::WORDS)) as u8
    }

    #[inline(always)]
    fn compress32(self, keep: u8) -> Self {
        Self(avx2!(_mm256_permutevar8x32_epi32(
            self.0,
            Self::load(&COMPRESS[usize::from(keep)]).0
        )))
    }

    #[inline(always)]
    fn zip8(self, other: Self) -> [Self; 2] {
        avx2!([
            Self(_mm256_unpacklo_epi8(self.0, other.0)),
            Self(_mm256_unpackhi_epi8(self.0, other.0))
        ])
    }

    #[inline(always)]
    fn count_ones8(self, shift: u32) -> Self {
        let ones = Self(avx2!(_mm256_broadcastsi128_si256(ones_by_nibble())));
        let ones = ones.shl32(shift).0;
        let nibble = Self::splat32(0x0f0f_0f0f);
        let low = self & nibble;
        let high = self.shr32(4) & nibble;
        Self(avx2!(_mm256_add_epi8(
            _mm256_shuffle_epi8(ones, low.0),
            _mm256_shuffle_epi8(ones, high.0)
        )))
    }
}

impl Vector for Avx2 {
    #[inline(always)]
    fn load(bits: &Bits) -> Self {
        Self(avx2!(transmute::<Bits, __m256i>(*bits)))
    }

    #[inline(always)]
    fn bits(self) -> Bits {
        avx2!(transmute::<__m256i, Bits>(self.0))
    }

    #[inline(always)]
    fn min32(self, other: Self) -> Self {
        Self(avx2!(_mm256_min_epu32(self.0, other.0)))
    }

    #[inline(always)]
    fn max32(self, other: Self) -> Self {
        Self(avx2!(_mm256_max_epu32(self.0, other.0)))
    }

    #[inline(always)]
    fn eq32(self, other: Self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn signs32(self) -> u8 {
        avx2!(_mm256_movemask_ps(_mm256_castsi256_ps(self.0))) as u8
    }

    #[inline(always)]
    fn bit_planes(self) -> Self {
        // Gather byte k of every lane into word k, then transpose each word.
        let by_byte = avx2!(_mm_setr_epi8(
            0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15
        ));
        let halves = avx2!(_mm256_shuffle_epi8(
            self.0,
            _mm256_broadcastsi128_si256(by_byte)
        ));
        let mut words = avx2!(_mm256_permutevar8x32_epi32(
            halves,
            _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)
        ));
        for (distance, mask) in TRANSPOSE_8X8 {
            words = avx2!({
                let distance = _mm256_set1_epi64x(distance.into());
                let mask = _mm256_set1_epi64x(mask as i64);
                let differ = _mm256_and_si256(
                    _mm256_xor_si256(words, _mm256_srlv_epi64(words, distance)),
                    mask,
                );
                _mm256_xor_si256(
                    _mm256_xor_si256(words, differ),
                    _mm256_sllv_epi64(differ, distance),
                )
            });
        }
        Self(words)
    }

    #[inline(always)]
    fn unzip32(self, other: Self) -> [Self; 2] {
        avx2!({
            let a = _mm256_castsi256_ps(self.0);
            let b = _mm256_castsi256_ps(other.0);
            let even = _mm256_shuffle_ps::<0b10_00_10_00>(a, b);
            let odd = _mm256_shuffle_ps::<0b11_01_11_01>(a, b);
            [
                Self(_mm256_castps_si256(even)),
                Self(_mm256_castps_si256(odd)),
            ]
        })
    }

    #[inline(always)]
    fn unzip128(self, other: Self) -> [Self; 2] {
        avx2!([
            Self(_mm256_permute2x128_si256::<0x20>(self.0, other.0)),
            Self(_mm256_permute2x128_si256::<0x31>(self.0, other.0))
        ])
    }

    #[inline(always)]
    fn transpose32(rows: [Self; 8]) -> [Self; 8] {
        let mut mixed = rows;
        for i in 0..4 {
            mixed[i] = Self(avx2!(_mm256_permute2x128_si256::<0x20>(
                rows[i].0,
                rows[i + 4].0
            )));
            mixed[i + 4] = Self(avx2!(_mm256_permute2x128_si256::<0x31>(
                rows[i].0,
                rows[i + 4].0
            )));
        }
        // Two perfect shuffles transpose each 4×4 block.
        for _ in 0..2 {
            let from = mixed;
            for (to, i) in [(0, 0), (2, 1), (4, 4), (6, 5)] {
                mixed[to] = Self(avx2!(_mm256_unpacklo_epi32(from[i].0, from[i + 2].0)));
                mixed[to + 1] = Self(avx2!(_mm256_unpackhi_epi32(from[i].0, from[i + 2].0)));
            }
        }
        mixed
    }

    #[inline(always)]
    fn load8(lanes: &[u8; 32]) -> Self {
        Self(avx2!(transmute::<[u8; 32], __m256i>(*lanes)))
    }

    #[inline(always)]
    fn bytes(self) -> [u8; 32] {
        avx2!(transmute::<__m256i, [u8; 32]>(self.0))
    }

    #[inline(always)]
    fn lookup8(self, table: &[u8; 16]) -> Self {
        Self(avx2!(_mm256_shuffle_epi8(
            _mm256_broadcastsi128_si256(_mm_loadu_si128(table.as_ptr().cast())),
            self.0
        )))
    }
}
