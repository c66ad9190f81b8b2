//! Asking Linux for huge pages under a large buffer.
//!
//! A call that is told to stop must first give its memory back. In small pages that takes over 100
//! ms for each gigabyte, and in huge ones a tenth of that. They are also filled faster, and reached
//! with fewer TLB misses.

/// A smaller buffer might not hold one whole huge page.
const LARGE: usize = 4 << 20;

/// Only a hint: the system may ignore it, and no content changes.
#[inline]
pub(super) fn prefer_huge<T>(buffer: &Vec<T>) {
    let bytes = buffer.capacity() * size_of::<T>();
    if bytes >= LARGE {
        advise(buffer.as_ptr().cast(), bytes);
    }
}

#[cfg(all(target_os = "linux", not(miri)))]
#[allow(unsafe_code)]
fn advise(start: *const u8, bytes: usize) {
    // SAFETY: the first call reads a number, and the second changes neither the contents of a page
    // nor the access to it.
    unsafe {
        // Rounding outwards keeps the allocator's mapping in one piece, which it must be to grow
        // without a copy.
        let before = start.addr() % libc::sysconf(libc::_SC_PAGESIZE).max(1) as usize;
        libc::madvise(
            start.wrapping_sub(before).cast_mut().cast(),
            before + bytes,
            libc::MADV_HUGEPAGE,
        );
    }
}

#[cfg(not(all(target_os = "linux", not(miri))))]
fn advise(_: *const u8, _: usize) {}
