//! The vector traits in plain Rust, which the compiler vectorises as far as the baseline CPU allows.

use super::vector::{Bits, PART_WORDS, Register, TRANSPOSE_8X8, Vector, bit_operators};

/// As `std::array::from_fn`, which the compiler may leave as a call in a large kernel.
#[inline(always)]
fn from_fn<T: Copy, const N: usize>(item: impl Fn(usize) -> T) -> [T; N] {
    let mut items = [item(0); N];
    for (index, place) in items.iter_mut().enumerate() {
        *place = item(index);
    }
    items
}

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Portable([u32; 8]);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        Self(from_fn(|lane| operation(self.0[lane], other.0[lane])))
    }

    /// Chooses among the lanes of `self`, 0 to 7, and of `other`, 8 to 15.
    #[inline(always)]
    fn pick(self, other: Self, lanes: [usize; 8]) -> Self {
        Self(from_fn(|to| {
            [self.0, other.0][lanes[to] / 8][lanes[to] % 8]
        }))
    }
}

bit_operators!(
    Portable,
    |a, b| a.zip(b, |a, b| a & b),
    a.zip(b, |a, b| a | b),
    a.zip(b, |a, b| a ^ b)
);

impl Register for Portable {
    const WORDS: usize = 8;
    type Mask = u8;
    type Narrow = Self;

    #[inline(never)]
    fn outline<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn read(words: &[u32]) -> Self {
        let words = &words[..Self::WORDS];
        Self(from_fn(|lane| words[lane]))
    }

    #[inline(always)]
    fn write(self, words: &mut [u32]) {
        words[..Self::WORDS].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn read_parts(words: &[u32], stride: usize) -> Self {
        Self(from_fn(|lane| {
            words[lane / PART_WORDS * stride + lane % PART_WORDS]
        }))
    }

    #[inline(always)]
    fn splat32(lane: u32) -> Self {
        Self([lane; 8])
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.iter().fold(0, |any, lane| any | lane) == 0
    }

    #[inline(always)]
    fn add32(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_add)
    }

    #[inline(always)]
    fn sub32(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_sub)
    }

    #[inline(always)]
    fn shl32(self, count: u32) -> Self {
        self.zip(self, |lane, _| lane << count)
    }

    #[inline(always)]
    fn shr32(self, count: u32) -> Self {
        self.zip(self, |lane, _| lane >> count)
    }

    #[inline(always)]
    fn nonzero32(self) -> u8 {
        !self.eq32(Self::zero()).signs32()
    }

    #[inline(always)]
    fn first_lanes(count: usize) -> u8 {
        !(u32::MAX << count.min(Self::WORDS)) as u8
    }

    #[inline(always)]
    fn compress32(self, keep: u8) -> Self {
        let mut kept = self.0;
        let mut to = 0;
        for lane in 0..8 {
            kept[to % 8] = self.0[lane];
            to += usize::from(keep >> lane & 1);
        }
        Self(kept)
    }

    #[inline(always)]
    fn zip8(self, other: Self) -> [Self; 2] {
        let sources = [self.bytes(), other.bytes()];
        let zip_from = |first: usize| {
            let byte = |to: usize| sources[to % 2][to / 16 * 16 + first + to % 16 / 2];
            Self::load8(&from_fn(byte))
        };
        [zip_from(0), zip_from(8)]
    }

    #[inline(always)]
    fn count_ones8(self, shift: u32) -> Self {
        self.zip(self, |lane, _| {
            let twos = lane - (lane >> 1 & 0x5555_5555);
            let fours = (twos & 0x3333_3333) + (twos >> 2 & 0x3333_3333);
            ((fours + (fours >> 4)) & 0x0f0f_0f0f) << shift
        })
    }
}

impl Vector for Portable {
    #[inline(always)]
    fn load(bits: &Bits) -> Self {
        Self(from_fn(|lane| (bits.0[lane / 2] >> (lane % 2 * 32)) as u32))
    }

    #[inline(always)]
    fn bits(self) -> Bits {
        Bits(from_fn(|word| {
            u64::from(self.0[2 * word]) | u64::from(self.0[2 * word + 1]) << 32
        }))
    }

    #[inline(always)]
    fn min32(self, other: Self) -> Self {
        self.zip(other, u32::min)
    }

    #[inline(always)]
    fn max32(self, other: Self) -> Self {
        self.zip(other, u32::max)
    }

    #[inline(always)]
    fn eq32(self, other: Self) -> Self {
        self.zip(other, |a, b| u32::from(a == b).wrapping_neg())
    }

    #[inline(always)]
    fn signs32(self) -> u8 {
        (0..8).fold(0, |signs, lane| signs | (self.0[lane] >> 31) << lane) as u8
    }

    #[inline(always)]
    fn bit_planes(self) -> Self {
        Self::load(&Bits(from_fn(|byte| {
            let word = u64::from_le_bytes(from_fn(|lane| (self.0[lane] >> (8 * byte)) as u8));
            TRANSPOSE_8X8.iter().fold(word, |word, &(distance, mask)| {
                let differ = (word ^ word >> distance) & mask;
                word ^ differ ^ differ << distance
            })
        })))
    }

    #[inline(always)]
    fn unzip32(self, other: Self) -> [Self; 2] {
        [
            self.pick(other, [0, 2, 8, 10, 4, 6, 12, 14]),
            self.pick(other, [1, 3, 9, 11, 5, 7, 13, 15]),
        ]
    }

    #[inline(always)]
    fn unzip128(self, other: Self) -> [Self; 2] {
        [
            self.pick(other, [0, 1, 2, 3, 8, 9, 10, 11]),
            self.pick(other, [4, 5, 6, 7, 12, 13, 14, 15]),
        ]
    }

    #[inline(always)]
    fn transpose32(rows: [Self; 8]) -> [Self; 8] {
        from_fn(|i| Self(from_fn(|j| rows[j].0[i])))
    }

    #[inline(always)]
    fn load8(lanes: &[u8; 32]) -> Self {
        Self(from_fn(|lane| {
            u32::from_le_bytes(lanes.as_chunks().0[lane])
        }))
    }

    #[inline(always)]
    fn bytes(self) -> [u8; 32] {
        let mut bytes = [0; 32];
        bytes.copy_from_slice(self.0.map(u32::to_le_bytes).as_flattened());
        bytes
    }

    #[inline(always)]
    fn lookup8(self, table: &[u8; 16]) -> Self {
        let entries = Self::load8(&self.bytes().map(|index| table[usize::from(index % 16)]));
        entries.zip(self, |entries, indices| {
            entries & !((indices >> 7 & 0x0101_0101) * 0xff)
        })
    }
}
