//! Counts work, so that methods share their time the same way on every machine, and polls the
//! [`Watch`] as the work adds up.

use super::Watch;
use crate::error::Result;
use crate::memory::{self, Buffer};
use std::ops::Range;

/// Work between two polls: well under a millisecond, or a few when every unit misses the cache.
const POLL_EVERY: u64 = 1 << 14;

/// A unit of work is about one square looked at.
pub(crate) struct Meter<'a> {
    watch: Option<&'a Watch<'a>>,
    spent: u64,
    next_poll: u64,
}

impl<'a> Meter<'a> {
    /// Roughly the work that fits in so many nanoseconds.
    pub(crate) fn work_in(nanoseconds: f64) -> u64 {
        const NANOSECONDS_PER_UNIT: f64 = 5.0;
        (nanoseconds / NANOSECONDS_PER_UNIT) as u64
    }

    /// Work that ends before the first poll cannot be stopped.
    pub(crate) fn new(watch: &'a Watch<'a>) -> Self {
        Self {
            watch: Some(watch),
            ..Self::unwatched()
        }
    }

    /// A meter that only counts, for work that has a budget or takes no time limit.
    pub(crate) fn unwatched() -> Self {
        Self {
            watch: None,
            spent: 0,
            next_poll: POLL_EVERY,
        }
    }

    /// Fails when the work should stop.
    #[inline]
    pub(crate) fn spend(&mut self, work: u64) -> Result<()> {
        self.spent += work;
        if self.spent < self.next_poll {
            return Ok(());
        }
        self.next_poll = self.spent + POLL_EVERY;
        self.poll()
    }

    /// For a step whose time may be far more than the work that is counted for it.
    #[inline]
    pub(crate) fn poll(&self) -> Result<()> {
        self.watch.map_or(Ok(()), Watch::poll)
    }

    #[inline]
    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    /// What will have been spent at the end of a budget.
    pub(crate) fn after(&self, budget: u64) -> u64 {
        self.spent.saturating_add(budget)
    }

    /// What is left of a budget that ends [`after`](Self::after) it.
    pub(crate) fn left_until(&self, end: u64) -> u64 {
        end.saturating_sub(self.spent)
    }

    /// A vector made from its indices. Filling a gigabyte takes too long to do unwatched.
    pub(crate) fn vector<T>(
        &mut self,
        len: usize,
        mut item: impl FnMut(usize) -> T,
    ) -> Result<Vec<T>> {
        let mut items = memory::with_capacity(len)?;
        for chunk in chunks(len) {
            self.spend_on_filling::<T>(chunk.len())?;
            items.extend(chunk.map(&mut item));
        }
        Ok(items)
    }

    /// Likewise a [`Buffer`], whose huge pages suit a large array that is read at random.
    pub(crate) fn buffer<T: Copy>(
        &mut self,
        len: usize,
        mut item: impl FnMut(usize) -> T,
    ) -> Result<Buffer<T>> {
        let mut items = Buffer::with_capacity(len)?;
        for chunk in chunks(len) {
            self.spend_on_filling::<T>(chunk.len())?;
            items.try_extend(chunk.map(&mut item))?;
        }
        Ok(items)
    }

    fn spend_on_filling<T>(&mut self, items: usize) -> Result<()> {
        const BYTES_PER_UNIT: usize = 16;
        self.spend((items * size_of::<T>() / BYTES_PER_UNIT) as u64)
    }
}

/// The indices below `len`, a few thousand at a time.
fn chunks(len: usize) -> impl Iterator<Item = Range<usize>> {
    const CHUNK: usize = 4096;
    let starts = (0..len).step_by(CHUNK);
    starts.map(move |start| start..len.min(start + CHUNK))
}
