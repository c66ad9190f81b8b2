//! What one thread may spend on a part: so many bytes, and the time until it is told to stop.

use super::part::Key;
use crate::error::Error;
use crate::list::crew::{Halt, TaskResult};
use crate::run::Watch;

/// Work between polls, in nanoseconds or so. A part that takes less always finishes, so that even
/// the shortest time limit lets an iterator advance.
const POLL_EVERY: usize = 500_000;

/// A buffer grows by at least so many items.
const LEAST_GROWTH: usize = 128;
/// A small buffer grows fourfold, but by no more than so many bytes. A large one grows by a quarter,
/// to waste little.
const LONGEST_LEAP: usize = 1 << 16;

pub(super) struct Budget<'a> {
    /// The bytes that the thread's buffers may still grow by.
    room: &'a mut usize,
    watch: &'a Watch<'a>,
    since_poll: usize,
}

impl<'a> Budget<'a> {
    pub(super) fn new(room: &'a mut usize, watch: &'a Watch<'a>) -> Self {
        Self {
            room,
            watch,
            since_poll: 0,
        }
    }

    /// Makes a buffer at least `len` long. Buffers never shrink, and their owners track how much is
    /// in use.
    #[inline(always)]
    pub(super) fn fit<T: Copy + Default>(
        &mut self,
        buffer: &mut Vec<T>,
        len: usize,
    ) -> TaskResult<()> {
        if buffer.len() < len {
            self.grow(buffer, len)
        } else {
            Ok(())
        }
    }

    #[cold]
    fn grow<T: Copy + Default>(&mut self, buffer: &mut Vec<T>, len: usize) -> TaskResult<()> {
        if buffer.capacity() < len {
            let leap = (3 * len).clamp(LEAST_GROWTH, LONGEST_LEAP / size_of::<T>());
            self.reserve(buffer, len + leap.max(len / 4))?;
        }
        // Pages that are never touched cost nothing.
        buffer.resize(buffer.capacity().min(len + LEAST_GROWTH), T::default());
        Ok(())
    }

    /// Makes room for `capacity` items without touching it.
    pub(super) fn reserve<T>(&mut self, buffer: &mut Vec<T>, capacity: usize) -> TaskResult<()> {
        let more = capacity.saturating_sub(buffer.capacity()) * size_of::<T>();
        let left = self.room.checked_sub(more).ok_or(Halt::TooLarge)?;
        buffer
            .try_reserve_exact(capacity.saturating_sub(buffer.len()))
            .map_err(Error::from)?;
        *self.room = left;
        Ok(())
    }

    /// Notes work of about this many nanoseconds, and fails if it is time to stop.
    #[inline(always)]
    pub(super) fn spend(&mut self, nanoseconds: usize) -> TaskResult<()> {
        self.since_poll += nanoseconds;
        if self.since_poll < POLL_EVERY {
            return Ok(());
        }
        self.since_poll = 0;
        Ok(self.watch.poll()?)
    }
}

/// The solutions that one thread has found.
#[derive(Debug, Default)]
pub(super) struct Found {
    pub keys: Vec<Key>,
    pub len: usize,
}

impl Found {
    /// Appends `count` keys for the caller to write.
    #[inline(always)]
    pub(super) fn append(
        &mut self,
        count: usize,
        budget: &mut Budget<'_>,
    ) -> TaskResult<&mut [Key]> {
        let start = self.len;
        budget.fit(&mut self.keys, start + count)?;
        self.len += count;
        Ok(&mut self.keys[start..][..count])
    }

    /// Appends an image of each key in a range, last first.
    #[inline(always)]
    pub(super) fn append_images(
        &mut self,
        range: std::ops::Range<usize>,
        image: impl Fn(Key) -> Key,
        budget: &mut Budget<'_>,
    ) -> TaskResult<()> {
        let start = self.len;
        self.append(range.len(), budget)?;
        let (old, new) = self.keys.split_at_mut(start);
        for (slot, &key) in new.iter_mut().zip(old[range].iter().rev()) {
            *slot = image(key);
        }
        Ok(())
    }
}
