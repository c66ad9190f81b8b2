//! Asking for memory before it is needed.

/// Starts to bring `words[index]` into the cache, without waiting for it. Any index will do.
#[inline(always)]
pub(crate) fn prefetch<T: Copy>(words: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has SSE, and a prefetch never faults, whatever the address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(words.as_ptr().wrapping_add(index).cast());
    }
    // A read whose result nothing waits for does much the same.
    #[cfg(not(target_arch = "x86_64"))]
    std::hint::black_box(words.get(index).copied());
}
