//! Two vector traits, a file per instruction set, and the choice between them at run time.
//!
//! | trait        | width             | for                                      | its kernels    |
//! | ------------ | ----------------- | ---------------------------------------- | -------------- |
//! | [`Register`] | the CPU's widest  | work that treats every lane alike        | [`WideKernel`] |
//! | [`Vector`]   | 256 bits          | data that has a shape, such as 8×8 words | [`Kernel`]     |
//!
//! A kernel is written once, generic over its trait, and run by a [`Backend`]. The vector types are
//! private to this module and reach a kernel only after the CPU has been checked, which is why their
//! methods are safe. Everything that touches one must be `#[inline(always)]`, closures too, up to the
//! nearest [`Register::outline`]: code outside that is compiled without the instruction set.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod floats;
#[cfg(neon)]
mod neon;
mod portable;
mod prefetch;
#[cfg(simd128)]
mod simd128;
#[cfg(test)]
mod tests;
mod transpose;
mod vector;

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

pub(crate) use floats::Floats;
pub(crate) use prefetch::prefetch;
pub(crate) use transpose::{transpose_bits, transpose_bytes};
pub(crate) use vector::{MAX_WORDS, PART_WORDS, Register, Vector};

/// Work that is generic over the instruction set. Mark `run` `#[inline(always)]`.
pub(crate) trait Kernel {
    type Output;
    fn run<V: Vector>(self) -> Self::Output;
}

/// Work that is also generic over the width. Mark `run` `#[inline(always)]`, unless it touches
/// registers only inside [`Register::outline`].
pub(crate) trait WideKernel {
    type Output;
    fn run<R: Register>(self) -> Self::Output;
}

/// An instruction set that this CPU has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Backend(Isa);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Isa {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(neon)]
    Neon,
    #[cfg(simd128)]
    Simd128,
}

/// Nothing in the npm package can ask for the portable kernels, so it is spared their size.
const HAS_PORTABLE: bool = !cfg!(all(javascript, simd128));

/// Every [`Isa`] in the order declared, which is slowest first, by its name in `QUEENS_SIMD`.
const ALL: &[(Isa, &str)] = &[
    (Isa::Portable, "portable"),
    #[cfg(target_arch = "x86_64")]
    (Isa::Avx2, "avx2"),
    #[cfg(target_arch = "x86_64")]
    (Isa::Avx512, "avx512"),
    #[cfg(neon)]
    (Isa::Neon, "neon"),
    #[cfg(simd128)]
    (Isa::Simd128, "simd128"),
];

impl Isa {
    fn is_supported(self) -> bool {
        match self {
            Self::Portable => true,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => avx2::is_supported(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => avx512::is_supported(),
            #[cfg(neon)]
            Self::Neon => true,
            #[cfg(simd128)]
            Self::Simd128 => true,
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

    /// Whether [`Register::count_ones8`] is one instruction.
    pub(crate) fn has_popcount(self) -> bool {
        matches!(self.name(), "avx512" | "neon")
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
            Isa::Portable if HAS_PORTABLE => on::<portable::Portable, K>(kernel),
            Isa::Portable => unreachable!("it is never chosen"),
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2 | Isa::Avx512 => on::<avx2::Avx2, K>(kernel),
            #[cfg(neon)]
            Isa::Neon => on::<neon::Neon, K>(kernel),
            #[cfg(simd128)]
            Isa::Simd128 => on::<simd128::Simd128, K>(kernel),
        }
    }

    pub(crate) fn run_wide<K: WideKernel>(self, kernel: K) -> K::Output {
        #[inline(always)]
        fn on<R: Register, K: WideKernel>(kernel: K) -> K::Output {
            R::outline(
                #[inline(always)]
                move || kernel.run::<R>(),
            )
        }
        match self.0 {
            Isa::Portable if HAS_PORTABLE => on::<portable::Portable, K>(kernel),
            Isa::Portable => unreachable!("it is never chosen"),
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2 => on::<avx2::Avx2, K>(kernel),
            #[cfg(target_arch = "x86_64")]
            Isa::Avx512 => on::<avx512::Avx512, K>(kernel),
            #[cfg(neon)]
            Isa::Neon => on::<neon::Neon, K>(kernel),
            #[cfg(simd128)]
            Isa::Simd128 => on::<simd128::Simd128, K>(kernel),
        }
    }
}
