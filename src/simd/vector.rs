//! What a kernel may do with a vector. A number in a method's name is the width of its lanes, and
//! arithmetic wraps.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// The most 32-bit words in any [`Register`].
pub(crate) const MAX_WORDS: usize = 16;

/// The words in a *part* of a register: 128 bits, within which moving bytes is cheap on every CPU.
pub(crate) const PART_WORDS: usize = 4;

/// 256 bits in memory. Narrower lanes count from the low bits of word 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(crate) struct Bits(pub [u64; 4]);

/// A vector of any width that is a multiple of 256 bits.
pub(crate) trait Register:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// The lanes of 32 bits.
    const WORDS: usize;
    const BYTES: usize = 4 * Self::WORDS;
    const BITS: usize = 32 * Self::WORDS;

    /// A bit for each word.
    type Mask: Copy + Into<u32> + BitAnd<Output = Self::Mask> + Not<Output = Self::Mask>;

    /// The vector of 256 bits that may be used beside this one.
    type Narrow: Vector;

    /// Runs `work`, an `#[inline(always)]` closure, as a function of its own with this instruction
    /// set.
    fn outline<T>(work: impl FnOnce() -> T) -> T;

    /// The first [`WORDS`](Self::WORDS) of a slice, which has at least that many.
    fn read(words: &[u32]) -> Self;
    fn write(self, words: &mut [u32]);
    /// Reads part i from `words[i * stride..]`.
    fn read_parts(words: &[u32], stride: usize) -> Self;
    fn splat32(lane: u32) -> Self;

    #[inline(always)]
    fn zero() -> Self {
        Self::splat32(0)
    }

    /// `self & !other`.
    fn and_not(self, other: Self) -> Self;
    fn is_zero(self) -> bool;

    fn add32(self, other: Self) -> Self;
    fn sub32(self, other: Self) -> Self;
    /// `count` is below 32.
    fn shl32(self, count: u32) -> Self;
    /// `count` is below 32; zeros come in.
    fn shr32(self, count: u32) -> Self;
    /// Bit i says whether lane i has any bit set.
    fn nonzero32(self) -> Self::Mask;
    /// Bit i says whether register i has any bit set.
    #[inline(always)]
    fn nonzero_among(registers: [Self; 8]) -> u8 {
        let mut mask = 0;
        for (index, register) in registers.into_iter().enumerate() {
            mask |= u8::from(!register.is_zero()) << index;
        }
        mask
    }

    /// The mask of the first `count` lanes, or of all if there are no more.
    fn first_lanes(count: usize) -> Self::Mask;
    /// Moves the lanes whose bit is set in `keep` to the front, in order. The other lanes are
    /// unspecified.
    fn compress32(self, keep: Self::Mask) -> Self;

    /// Interleaves the bytes of two registers, within each part: `[a0 b0 a1 b1 … a7 b7]`, and then
    /// `[a8 b8 … a15 b15]`.
    fn zip8(self, other: Self) -> [Self; 2];

    /// The number of set bits in each byte, shifted left by `shift`, which is at most 4.
    fn count_ones8(self, shift: u32) -> Self;

    #[inline(always)]
    fn count_ones32(self) -> Self {
        // The sum of the four bytes gathers in the top one.
        let by_byte = self.count_ones8(0);
        let by_two_bytes = by_byte.add32(by_byte.shl32(16));
        by_two_bytes.add32(by_two_bytes.shl32(8)).shr32(24)
    }
}

/// A register of exactly 256 bits, with the operations that move data between lanes.
pub(crate) trait Vector: Register<Mask = u8> {
    fn load(bits: &Bits) -> Self;
    fn bits(self) -> Bits;

    #[inline(always)]
    fn load32(lanes: &[u32; 8]) -> Self {
        Self::read(lanes)
    }

    #[inline(always)]
    fn store32(self, lanes: &mut [u32; 8]) {
        self.write(lanes);
    }

    /// Unsigned.
    fn min32(self, other: Self) -> Self;
    /// Unsigned.
    fn max32(self, other: Self) -> Self;
    /// All ones in each lane that is equal.
    fn eq32(self, other: Self) -> Self;
    /// Bit i is the top bit of lane i.
    fn signs32(self) -> u8;
    /// Transposes 8 lanes of 32 bits into 32 lanes of 8: bit i of byte j is bit j of lane i.
    fn bit_planes(self) -> Self;

    /// The even lanes and the odd lanes, within each 128-bit half: the even are `[a0 a2 b0 b2 | a4
    /// a6 b4 b6]`.
    fn unzip32(self, other: Self) -> [Self; 2];
    /// The two low halves, and the two high halves.
    fn unzip128(self, other: Self) -> [Self; 2];

    /// Lane j of result i is lane i of `rows[j]`.
    fn transpose32(rows: [Self; 8]) -> [Self; 8];

    fn load8(lanes: &[u8; 32]) -> Self;
    fn bytes(self) -> [u8; 32];
    /// Replaces each byte below 16 by that entry of `table`, and each from 128 by zero. No byte
    /// lies between.
    fn lookup8(self, table: &[u8; 16]) -> Self;
}

/// The steps that transpose 8×8 bits in a 64-bit word: each swaps the bits of a mask with those a
/// distance above.
pub(super) const TRANSPOSE_8X8: [(u32, u64); 3] = [
    (7, 0x00aa_00aa_00aa_00aa),
    (14, 0x0000_cccc_0000_cccc),
    (28, 0xf0f0_f0f0),
];

/// Implements `&`, `|` and `^` for a back end from three functions of its two operands.
macro_rules! bit_operators {
    ($vector:ident, |$a:ident, $b:ident| $and:expr, $or:expr, $xor:expr) => {
        $crate::simd::vector::bit_operators!(@ $vector, BitAnd bitand $a $b $and);
        $crate::simd::vector::bit_operators!(@ $vector, BitOr bitor $a $b $or);
        $crate::simd::vector::bit_operators!(@ $vector, BitXor bitxor $a $b $xor);
    };
    (@ $vector:ident, $operator:ident $method:ident $a:ident $b:ident $body:expr) => {
        impl std::ops::$operator for $vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let $a = self;
                let $b = other;
                $body
            }
        }
    };
}
pub(super) use bit_operators;
