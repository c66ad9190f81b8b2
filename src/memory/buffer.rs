//! A vector for arrays that may reach gigabytes. From 4 MiB on, it lies in huge pages of its own:
//! `block.rs` says why.

use super::block::Block;
use crate::error::{ErrorKind, Result};
use std::fmt;
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};

/// Items that [`Buffer::try_resize_in_steps`] copies between two polls.
const MOVED_AT_ONCE: usize = 1 << 18;

/// Like a `Vec` of plain data, but every way to grow it fails softly.
pub(crate) struct Buffer<T> {
    /// Aligned for `T`. Its first `len` items are initialised.
    block: Block,
    len: usize,
    items: PhantomData<T>,
}

impl<T: Copy> Buffer<T> {
    pub(crate) const fn new() -> Self {
        const { assert!(size_of::<T>() > 0) };
        Self {
            block: Block::empty::<T>(),
            len: 0,
            items: PhantomData,
        }
    }

    /// An empty buffer whose items will start on a cache line, so that no vector straddles two.
    pub(crate) fn on_cache_lines() -> Self {
        #[repr(align(64))]
        struct CacheLine;
        const { assert!(align_of::<T>() <= align_of::<CacheLine>()) };
        Self {
            block: Block::empty::<CacheLine>(),
            ..Self::new()
        }
    }

    /// An empty buffer with room for `capacity` items.
    pub(crate) fn with_capacity(capacity: usize) -> Result<Self> {
        let mut buffer = Self::new();
        buffer.grow_to(capacity)?;
        Ok(buffer)
    }

    /// `len` copies of a value.
    #[cfg(test)]
    pub(crate) fn filled(len: usize, value: T) -> Result<Self> {
        let mut buffer = Self::with_capacity(len)?;
        buffer.try_resize(len, value)?;
        Ok(buffer)
    }

    #[inline]
    pub(crate) fn capacity(&self) -> usize {
        self.block.size() / size_of::<T>()
    }

    /// Empties the buffer, and leaves it room for `capacity` items.
    pub(crate) fn renew(&mut self, capacity: usize) -> Result<()> {
        self.len = 0;
        if self.capacity() < capacity {
            // The old block goes first, so that both are never held at once.
            self.block.clear();
            self.grow_to(capacity)?;
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    #[inline]
    pub(crate) fn try_push(&mut self, item: T) -> Result<()> {
        self.room_for(1)?[0].write(item);
        self.len += 1;
        Ok(())
    }

    /// Appends the items of an iterator that knows its length.
    #[inline]
    pub(crate) fn try_extend(&mut self, items: impl ExactSizeIterator<Item = T>) -> Result<()> {
        let mut written = 0;
        for (place, item) in self.room_for(items.len())?.iter_mut().zip(items) {
            place.write(item);
            written += 1;
        }
        self.len += written;
        Ok(())
    }

    #[inline]
    pub(crate) fn try_extend_from_slice(&mut self, items: &[T]) -> Result<()> {
        self.room_for(items.len())?.write_copy_of_slice(items);
        self.len += items.len();
        Ok(())
    }

    #[inline]
    pub(crate) fn try_resize(&mut self, len: usize, value: T) -> Result<()> {
        let more = len.saturating_sub(self.len);
        self.room_for(more)?.fill(MaybeUninit::new(value));
        self.len = len;
        Ok(())
    }

    /// [`try_resize`](Self::try_resize) for work that must stop promptly. If the items have to
    /// move, they move in pieces with a `poll` before each, where an allocator might copy gigabytes
    /// in one go. Nothing changes if it fails.
    pub(crate) fn try_resize_in_steps(
        &mut self,
        len: usize,
        value: T,
        poll: impl Fn() -> Result<()>,
    ) -> Result<()> {
        if self.capacity() < len && !self.block.grows_without_copying() {
            let mut moved = Self::with_capacity(len.max(2 * self.capacity()))?;
            for piece in self.chunks(MOVED_AT_ONCE) {
                poll()?;
                moved.try_extend_from_slice(piece)?;
            }
            *self = moved;
        }
        self.try_resize(len, value)
    }

    /// The places of the next `more` items. If the capacity must grow, it at least doubles.
    #[inline]
    fn room_for(&mut self, more: usize) -> Result<&mut [MaybeUninit<T>]> {
        if self.capacity() - self.len < more {
            self.grow_to(self.len.saturating_add(more).max(2 * self.capacity()))?;
        }
        let first = self.block.start().cast::<MaybeUninit<T>>();
        // SAFETY: the block holds `len + more` items, and `self` is borrowed as long as they are.
        Ok(unsafe { std::slice::from_raw_parts_mut(first.add(self.len), more) })
    }

    #[cold]
    fn grow_to(&mut self, capacity: usize) -> Result<()> {
        let bytes = capacity.checked_mul(size_of::<T>());
        self.block.grow(bytes.ok_or(ErrorKind::OutOfMemory)?)
    }
}

impl<T: Copy> Default for Buffer<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: the block is aligned for `T`, and its first `len` items are initialised.
        unsafe { std::slice::from_raw_parts(self.block.start().cast(), self.len) }
    }
}

impl<T> DerefMut for Buffer<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as above, and `self` is borrowed as long as the items are.
        unsafe { std::slice::from_raw_parts_mut(self.block.start().cast(), self.len) }
    }
}

impl<T: fmt::Debug> fmt::Debug for Buffer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self[..].fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    /// Past the size from which a block is mapped, except under Miri, which maps none.
    const LARGE: u32 = if cfg!(miri) { 100 } else { 3 << 20 };

    #[test]
    fn behaves_as_a_vec_from_empty_to_large() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut buffer = Buffer::new();
        let mut expected = Vec::new();
        while expected.len() < LARGE as usize {
            let count = rng.u32(..=expected.len() as u32 + 2);
            match rng.u8(..5) {
                0 => {
                    buffer.try_push(count).unwrap();
                    expected.push(count);
                }
                1 => {
                    buffer.try_extend(0..count).unwrap();
                    expected.extend(0..count);
                }
                2 => {
                    buffer.try_extend_from_slice(&[count, 1, 2]).unwrap();
                    expected.extend([count, 1, 2]);
                }
                3 => {
                    buffer.try_resize(3 * count as usize, count).unwrap();
                    expected.resize(3 * count as usize, count);
                }
                _ => {
                    buffer.truncate(4 * count as usize);
                    expected.truncate(4 * count as usize);
                }
            }
            assert!(buffer[..] == expected[..]);
        }
        buffer.renew(buffer.capacity() + 1).unwrap();
        assert!(buffer.is_empty() && buffer.capacity() > expected.len());
    }

    #[test]
    #[cfg_attr(miri, ignore = "Miri stops at an allocation that is too large")]
    fn a_size_that_no_system_has_is_an_error_and_loses_nothing() {
        for len in [0, 10, LARGE as usize] {
            let mut buffer = Buffer::filled(len, 7u32).unwrap();
            for impossible in [usize::MAX, usize::MAX / 4, isize::MAX as usize / 4] {
                let error = buffer.try_resize(impossible, 0).unwrap_err();
                assert_eq!(error.kind(), ErrorKind::OutOfMemory);
                assert!(buffer.len() == len && buffer.iter().all(|&item| item == 7));
            }
        }
    }

    #[test]
    #[cfg_attr(miri, ignore = "too slow")]
    fn a_large_move_can_be_stopped_part_of_the_way_and_loses_nothing() {
        let mut items = Buffer::new();
        // Just too small for a mapping, which would not have to be copied.
        let before = 0..(1u32 << 20) - 1;
        items.try_extend(before.clone()).unwrap();
        let polls = Cell::new(0);
        let stop_at_third = || match polls.replace(polls.get() + 1) {
            2 => Err(ErrorKind::Stopped.into()),
            _ => Ok(()),
        };
        let len = items.capacity() + 1;
        let stopped = items.try_resize_in_steps(len, 7, stop_at_third);
        assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Stopped);
        assert!(items.iter().copied().eq(before.clone()));
        items.try_resize_in_steps(len, 7, stop_at_third).unwrap();
        assert!(items.iter().copied().eq(before.chain([7])));
    }
}
