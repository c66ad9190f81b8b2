//! What one checkpoint adds to a merge. The board is left out, since all of them have the same.

use crate::count::deal::Deal;
use crate::count::shard::provenance::Provenance;
use crate::count::shard::record::Record;
use crate::error::Result;
use crate::memory;
use crate::simd::Backend;
use std::fmt::Display;
use std::mem;
use std::sync::OnceLock;

#[derive(Debug)]
pub(super) struct Part {
    /// Its name, for errors.
    pub file: String,
    pub deal: Deal,
    pub steps_done: u64,
    pub sum: u128,
    pub provenance: Provenance,
    /// Set once this merge has computed the shard again, and got the same sum.
    pub recomputed_with: OnceLock<Backend>,
}

impl Part {
    /// Takes the record's provenance from it.
    pub(super) fn new(file: &dyn Display, record: &mut Record) -> Result<Self> {
        Ok(Self {
            file: memory::to_string(file)?,
            deal: record.deal,
            steps_done: record.steps_done(),
            sum: record.state.sum,
            provenance: mem::take(&mut record.provenance),
            recomputed_with: OnceLock::new(),
        })
    }

    /// A count with more shards than units has shards with nothing to do.
    pub(super) fn is_empty(&self) -> bool {
        self.deal.steps() == 0 && self.sum == 0
    }

    pub(super) fn is_finished(&self) -> bool {
        self.steps_done == self.deal.steps()
    }

    /// No unit has a negative value, so no state of a shard can have more than its finished one.
    pub(super) fn contradicts(&self, other: &Self) -> bool {
        (other.is_finished() && self.sum > other.sum)
            || (self.is_finished() && other.sum > self.sum)
    }
}
