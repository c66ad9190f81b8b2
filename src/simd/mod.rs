//! One 256-bit vector trait, a file per instruction set, and the choice between them at run time.
//!
//! A kernel is written once, generic over [`Vector`], and run by [`Backend::run`]. The vector types
//! are private to this module and reach a kernel only after the CPU has been checked, which is why
//! their methods are safe. Everything that touches a vector must be `#[inline(always)]`, closures
//! too, up to the nearest [`Vector::outline`]: code outside that is compiled without the instruction set.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(neon)]
mod neon;
mod portable;
mod prefetch;
#[cfg(test)]
mod tests;

use std::ops::{BitAnd, BitOr, BitXor};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

pub(crate) use prefetch::prefetch;

/// 256 bits in memory. Narrower lanes count from the low bits of word 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(crate) struct Bits(pub [u64; 4]);

impl Bits {
    /// Sets one of the bits 0 to 255.
    #[inline(always)]
    pub(crate) fn set(&mut self, bit: usize) {
        self.0[bit / 64 % 4] |= 1 << (bit % 64);
    }

    /// `self & !other`.
    #[inline(always)]
    pub(crate) fn and_not(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

/// 256 bits in registers. A number in a method's name is the width of its lanes; arithmetic wraps.
pub(crate) trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// Runs `work`, an `#[inline(always)]` closure, as a function of its own with this instruction
    /// set.
    fn outline<T>(work: impl FnOnce() -> T) -> T;

    fn load(bits: &Bits) -> Self;
    fn bits(self) -> Bits;
    fn load32(lanes: &[u32; 8]) -> Self;
    fn store32(self, lanes: &mut [u32; 8]);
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
    /// Unsigned.
    fn min32(self, other: Self) -> Self;
    /// Unsigned.
    fn max32(self, other: Self) -> Self;
    /// All ones in each lane that is equal.
    fn eq32(self, other: Self) -> Self;
    /// `count` is below 32.
    fn shl32(self, count: u32) -> Self;
    /// `count` is below 32; zeros come in.
    fn shr32(self, count: u32) -> Self;
    /// Bit i is the top bit of lane i.
    fn signs32(self) -> u8;
    /// Moves the lanes whose bit is set in `keep` to the front, in order. The other lanes are
    /// unspecified.
    fn compress32(self, keep: u8) -> Self;
    /// Transposes 8 lanes of 32 bits into 32 lanes of 8: bit i of byte j is bit j of lane i.
    fn bit_planes(self) -> Self;

    fn splat64(lane: u64) -> Self;
    fn sub64(self, other: Self) -> Self;
    /// Shifts each lane by its own count, which is below 64; zeros come in.
    fn shr64_each(self, counts: Self) -> Self;

    /// The even lanes and the odd lanes, within each 128-bit half: the even are `[a0 a2 b0 b2 | a4
    /// a6 b4 b6]`.
    fn unzip32(self, other: Self) -> [Self; 2];
    /// Likewise: the even are `[a0 b0 | a2 b2]`.
    fn unzip64(self, other: Self) -> [Self; 2];
    /// The two low halves, and the two high halves.
    fn unzip128(self, other: Self) -> [Self; 2];

    /// Lane j of result i is lane i of `rows[j]`.
    fn transpose32(rows: [Self; 8]) -> [Self; 8];

    /// The number of set bits in each byte, shifted left by `shift`, which is at most 4.
    fn count_ones8(self, shift: u32) -> Self;
    fn load8(lanes: &[u8; 32]) -> Self;
    fn bytes(self) -> [u8; 32];
    /// Replaces each byte below 16 by that entry of `table`, and each from 128 by zero. No byte
    /// lies between.
    fn lookup8(self, table: &[u8; 16]) -> Self;
}

/// The steps that transpose 8×8 bits in a 64-bit word: each swaps the bits of a mask with those a
/// distance above.
const TRANSPOSE_8X8: [(u32, u64); 3] = [
    (7, 0x00aa_00aa_00aa_00aa),
    (14, 0x0000_cccc_0000_cccc),
    (28, 0xf0f0_f0f0),
];

/// Work that is generic over the instruction set. Mark `run` `#[inline(always)]`.
pub(crate) trait Kernel {
    type Output;
    fn run<V: Vector>(self) -> Self::Output;
}

/// An instruction set that this CPU has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Backend(Isa);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Isa {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(neon)]
    Neon,
}

/// Every [`Isa`] in the order declared, which is slowest first, by its name in `QUEENS_SIMD`.
const ALL: &[(Isa, &str)] = &[
    (Isa::Portable, "portable"),
    #[cfg(target_arch = "x86_64")]
    (Isa::Avx2, "avx2"),
    #[cfg(neon)]
    (Isa::Neon, "neon"),
];

impl Isa {
    fn is_supported(self) -> bool {
        match self {
            Self::Portable => true,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => avx2::is_supported(),
            #[cfg(neon)]
            Self::Neon => true,
        }
    }
}

impl Backend {
    pub(crate) const PORTABLE: Self = Self(Isa::Portable);

    /// Its name in `QUEENS_SIMD`.
    pub(crate) fn name(self) -> &'static str {
        let (_, name) = ALL[self.0 as usize];
        name
    }

    /// Every back end that this CPU can run, for tests.
    #[cfg(test)]
    pub(crate) fn supported() -> impl Iterator<Item = Self> {
        ALL.iter().filter_map(|&(isa, name)| {
            if !isa.is_supported() {
                eprintln!("skipping {name}: this CPU lacks it");
            }
            isa.is_supported().then_some(Self(isa))
        })
    }

    /// The one with this name if this CPU has it, or else the fastest.
    fn named(name: &[u8]) -> Self {
        let supported = ALL.iter().filter(|entry| entry.0.is_supported());
        supported
            .max_by_key(|entry| name.eq_ignore_ascii_case(entry.1.as_bytes()))
            .map_or(Self::PORTABLE, |entry| Self(entry.0))
    }

    /// The standard library would copy the value, and abort if memory had run out.
    #[cfg(unix)]
    fn from_environment() -> Self {
        // SAFETY: the result is NULL or a string that lasts until the environment changes, which no
        // program may do while another of its threads can read it.
        Self::named(unsafe {
            let value = libc::getenv(c"QUEENS_SIMD".as_ptr());
            if value.is_null() {
                b""
            } else {
                std::ffi::CStr::from_ptr(value).to_bytes()
            }
        })
    }

    #[cfg(not(unix))]
    fn from_environment() -> Self {
        Self::named(
            std::env::var_os("QUEENS_SIMD")
                .unwrap_or_default()
                .as_encoded_bytes(),
        )
    }

    /// The one that `QUEENS_SIMD` names, or else the fastest. Chosen on first use.
    #[inline]
    pub(crate) fn chosen() -> Self {
        // An atomic and no lock, so that a `fork` at any moment is safe.
        static CHOSEN: AtomicU8 = AtomicU8::new(u8::MAX);
        #[cold]
        fn choose() -> Backend {
            let backend = Backend::from_environment();
            CHOSEN.store(backend.0 as u8, Relaxed);
            backend
        }
        ALL.get(usize::from(CHOSEN.load(Relaxed)))
            .map_or_else(choose, |entry| Self(entry.0))
    }

    #[inline]
    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[inline(always)]
        fn on<V: Vector, K: Kernel>(kernel: K) -> K::Output {
            V::outline(
                #[inline(always)]
                move || kernel.run::<V>(),
            )
        }
        match self.0 {
            Isa::Portable => on::<portable::Portable, K>(kernel),
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2 => on::<avx2::Avx2, K>(kernel),
            #[cfg(neon)]
            Isa::Neon => on::<neon::Neon, K>(kernel),
        }
    }
}

/// Implements `&`, `|` and `^` for a back end from three functions of its two operands.
macro_rules! bit_operators {
    ($vector:ident, |$a:ident, $b:ident| $and:expr, $or:expr, $xor:expr) => {
        $crate::simd::bit_operators!(@ $vector BitAnd bitand $a $b $and);
        $crate::simd::bit_operators!(@ $vector BitOr bitor $a $b $or);
        $crate::simd::bit_operators!(@ $vector BitXor bitxor $a $b $xor);
    };
    (@ $vector:ident $operator:ident $method:ident $a:ident $b:ident $body:expr) => {
        impl std::ops::$operator for $vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self, other);
                $body
            }
        }
    };
}
use bit_operators;
