//! Keeping pivots or streams for reuse, within a budget of memory.

use crate::error::Result;
use crate::memory::Grow;

/// Values by colour and row set.
pub(super) struct Cache<T> {
    entries: Vec<((usize, u32), T, usize)>,
    bytes: usize,
    budget: usize,
}

impl<T> Cache<T> {
    pub(super) fn new(budget: usize) -> Self {
        Self {
            entries: Vec::new(),
            bytes: 0,
            budget,
        }
    }

    pub(super) fn clear(&mut self) {
        self.entries.clear();
        self.bytes = 0;
    }

    /// The value for a key. `make` gives one that is missing, and its size in bytes.
    pub(super) fn get(
        &mut self,
        key: (usize, u32),
        make: impl FnOnce() -> Result<(T, usize)>,
    ) -> Result<&T> {
        if let Some(index) = self.entries.iter().position(|entry| entry.0 == key) {
            return Ok(&self.entries[index].1);
        }
        // Keys come round in a cycle, in which the newest is the last to be needed again.
        while self.bytes > self.budget {
            self.bytes -= self.entries.pop().map_or(self.bytes, |entry| entry.2);
        }
        let (value, bytes) = make()?;
        self.entries.try_push((key, value, bytes))?;
        self.bytes += bytes;
        Ok(&self.entries[self.entries.len() - 1].1)
    }
}
