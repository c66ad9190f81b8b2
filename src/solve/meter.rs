//! Counts work, so that methods share their time the same way on every machine, and stop when
//! asked.

use crate::error::Result;
use crate::memory;
use crate::run::Watch;

/// Work between two polls: well under a millisecond, or a few when every unit misses the cache.
const POLL_EVERY: u64 = 1 << 14;

/// A unit of work is about one square looked at: some 5 ns.
pub(super) struct Meter<'a> {
    watch: &'a Watch<'a>,
    spent: u64,
    next_poll: u64,
}

impl<'a> Meter<'a> {
    pub(super) fn new(watch: &'a Watch<'a>) -> Self {
        Self {
            watch,
            spent: 0,
            next_poll: 0,
        }
    }

    /// Fails when the work should stop.
    #[inline]
    pub(super) fn spend(&mut self, work: u64) -> Result<()> {
        self.spent += work;
        if self.spent < self.next_poll {
            return Ok(());
        }
        self.next_poll = self.spent + POLL_EVERY;
        self.watch.poll()
    }

    #[inline]
    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    /// What will have been spent at the end of a budget.
    pub(super) fn after(&self, budget: u64) -> u64 {
        self.spent.saturating_add(budget)
    }

    /// A vector made from its indices. Filling a gigabyte takes too long to do unwatched.
    pub(super) fn vector<T>(
        &mut self,
        len: usize,
        mut item: impl FnMut(usize) -> T,
    ) -> Result<Vec<T>> {
        const CHUNK: usize = 4096;
        let mut items = memory::with_capacity(len)?;
        for start in (0..len).step_by(CHUNK) {
            let chunk = start..len.min(start + CHUNK);
            self.spend((chunk.len() * size_of::<T>() / 16) as u64)?;
            items.extend(chunk.map(&mut item));
        }
        Ok(items)
    }
}
