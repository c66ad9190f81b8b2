//! Uninitialised memory: a small block from the host's allocator, or a large one that we map
//! ourselves and ask Linux to back with huge pages.
//!
//! A call that is told to stop must first give its memory back. In small pages that takes over 100
//! ms for each gigabyte, and in huge ones a tenth of that. They are also filled faster, and reached
//! with fewer TLB misses. But the request outlasts `free`, so on memory from the allocator it would
//! stay with the host's heap. A mapping of our own takes it away when it is unmapped.

use crate::error::{ErrorKind, Result};
use std::alloc::{self, Layout};
use std::ptr::{self, NonNull};

/// Owns `layout.size()` bytes. The layout alone says where they came from: see [`Source::of`].
pub(super) struct Block {
    start: NonNull<u8>,
    layout: Layout,
}

// SAFETY: a block is plain bytes that nothing else points to.
unsafe impl Send for Block {}
// SAFETY: no method changes it through a shared reference.
unsafe impl Sync for Block {}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Nowhere,
    Allocator,
    #[cfg(all(target_os = "linux", not(miri)))]
    Mapping,
}

impl Source {
    fn of(layout: Layout) -> Self {
        #[cfg(all(target_os = "linux", not(miri)))]
        if mapping::suits(layout) {
            return Self::Mapping;
        }
        match layout.size() {
            0 => Self::Nowhere,
            _ => Self::Allocator,
        }
    }
}

impl Block {
    /// No bytes, at an address that is aligned for `T`.
    pub(super) const fn empty<T>() -> Self {
        Self {
            start: NonNull::<T>::dangling().cast(),
            layout: Layout::new::<[T; 0]>(),
        }
    }

    /// Frees the bytes, and keeps the alignment for when the block grows again.
    pub(super) fn clear(&mut self) {
        let align = self.layout.align();
        *self = Self {
            start: NonNull::new(ptr::without_provenance_mut(align)).expect("it is not 0"),
            layout: Layout::from_size_align(0, align).expect("it was valid"),
        };
    }

    pub(super) fn start(&self) -> *mut u8 {
        self.start.as_ptr()
    }

    pub(super) fn size(&self) -> usize {
        self.layout.size()
    }

    /// Whether it is a mapping. An allocator may copy, whatever the size.
    pub(super) fn grows_without_copying(&self) -> bool {
        !matches!(Source::of(self.layout), Source::Nowhere | Source::Allocator)
    }

    /// Makes the block at least `size` bytes long, and keeps its contents. It may move. Nothing
    /// changes if memory runs out.
    pub(super) fn grow(&mut self, size: usize) -> Result<()> {
        if size <= self.size() {
            return Ok(());
        }
        let old = self.layout;
        let new = Layout::from_size_align(size, old.align()).map_err(|_| ErrorKind::OutOfMemory)?;
        // SAFETY: each function is given this block's address and layout only if the block came
        // from the same source, and `new` is larger than `old`, so not empty.
        let start = unsafe {
            match (Source::of(old), Source::of(new)) {
                (Source::Allocator, Source::Allocator) => alloc::realloc(self.start(), old, size),
                #[cfg(all(target_os = "linux", not(miri)))]
                (Source::Mapping, _) => mapping::remap(self.start(), old.size(), size),
                #[cfg(all(target_os = "linux", not(miri)))]
                (_, Source::Mapping) => return self.move_to(mapping::map(size), new),
                _ => return self.move_to(alloc::alloc(new), new),
            }
        };
        self.start = NonNull::new(start).ok_or(ErrorKind::OutOfMemory)?;
        self.layout = new;
        Ok(())
    }

    /// Copies the contents to new memory, and frees the old.
    ///
    /// # Safety
    /// `start` is null, or fresh from the source of `layout`, which is no smaller than this block's.
    unsafe fn move_to(&mut self, start: *mut u8, layout: Layout) -> Result<()> {
        let start = NonNull::new(start).ok_or(ErrorKind::OutOfMemory)?;
        // SAFETY: the two blocks are distinct, and both have this many bytes.
        unsafe { ptr::copy_nonoverlapping(self.start(), start.as_ptr(), self.size()) };
        *self = Self { start, layout };
        Ok(())
    }
}

impl Drop for Block {
    #[inline(never)]
    fn drop(&mut self) {
        // SAFETY: the block goes back to where it came from, with the layout that it has there.
        unsafe {
            match Source::of(self.layout) {
                Source::Nowhere => {}
                Source::Allocator => alloc::dealloc(self.start(), self.layout),
                #[cfg(all(target_os = "linux", not(miri)))]
                Source::Mapping => mapping::unmap(self.start(), self.size()),
            }
        }
    }
}

/// Private anonymous mappings. Like an allocator, these functions return null when they fail.
#[cfg(all(target_os = "linux", not(miri)))]
mod mapping {
    use std::alloc::Layout;
    use std::ffi::c_void;
    use std::ptr::null_mut;

    const HUGE_PAGE: usize = 2 << 20;
    /// Every mapping is aligned at least this well.
    const SMALL_PAGE: usize = 4096;

    /// A smaller block might not hold one whole huge page.
    pub(super) fn suits(layout: Layout) -> bool {
        layout.size() >= 2 * HUGE_PAGE && layout.align() <= SMALL_PAGE
    }

    /// Recent kernels start a mapping on a huge page's boundary if its length is a multiple of one.
    fn length(size: usize) -> usize {
        size.next_multiple_of(HUGE_PAGE)
    }

    fn null_if_failed(start: *mut c_void) -> *mut u8 {
        if start == libc::MAP_FAILED {
            return null_mut();
        }
        start.cast()
    }

    pub(super) fn map(size: usize) -> *mut u8 {
        let access = libc::PROT_READ | libc::PROT_WRITE;
        let kind = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        // SAFETY: the kernel chooses an address that is not in use.
        let start = unsafe { libc::mmap(null_mut(), length(size), access, kind, -1, 0) };
        if start != libc::MAP_FAILED {
            // SAFETY: the mapping is ours. This is a hint, which changes no content, and which a
            // kernel without huge pages refuses at no harm.
            unsafe { libc::madvise(start, length(size), libc::MADV_HUGEPAGE) };
        }
        null_if_failed(start)
    }

    /// Grows a mapping without copying it. It keeps its request for huge pages.
    ///
    /// # Safety
    /// `start` is a mapping of `size` bytes from this module. Unless this fails, it is gone.
    pub(super) unsafe fn remap(start: *mut u8, size: usize, new_size: usize) -> *mut u8 {
        // SAFETY: the caller's contract.
        null_if_failed(unsafe {
            libc::mremap(
                start.cast(),
                length(size),
                length(new_size),
                libc::MREMAP_MAYMOVE,
            )
        })
    }

    /// # Safety
    /// `start` is a mapping of `size` bytes from this module, and is not used again.
    pub(super) unsafe fn unmap(start: *mut u8, size: usize) {
        // SAFETY: the caller's contract.
        unsafe { libc::munmap(start.cast(), length(size)) };
    }
}
