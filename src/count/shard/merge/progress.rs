//! How much of a count a merge has, and which shards it lacks.

use super::{First, Merge};
use crate::count::shard::format::Runs;
use crate::error::Result;
use crate::memory::{self, Grow};

/// How far the checkpoints in a [`Merge`] have come. All is 0 before the first is added.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MergeProgress {
    /// The size of the board.
    pub n: u32,
    /// The number of shards in the count.
    pub shards: u32,
    /// Those that have a checkpoint, finished or not.
    pub started: u32,
    /// Those that are finished.
    pub finished: u32,
    /// The share of the count's units that is done, from 0 to 1.
    pub fraction: f64,
}

impl Merge {
    /// How far the count has come.
    pub fn progress(&self) -> MergeProgress {
        let Some(First { subject, deal, .. }) = &self.first else {
            return MergeProgress::default();
        };
        let finished = self.parts.values().filter(|part| part.is_finished());
        MergeProgress {
            n: subject.n,
            shards: deal.shards,
            started: self.parts.len() as u32,
            finished: finished.count() as u32,
            fraction: match deal.units {
                0 => 1.0,
                units => self.units_done() as f64 / units as f64,
            },
        }
    }

    /// The shards that are absent or unfinished, in the form `0,3-5,9` that `sbatch --array` takes.
    /// It is empty when there are none.
    pub fn missing(&self) -> Result<String> {
        let shards = self.first()?.deal.shards;
        let finished = self.finished_parts()?;
        let gap_ends = finished.iter().map(|part| part.deal.index).chain([shards]);
        let mut gaps = Vec::new();
        let mut start = 0;
        for end in gap_ends.map(u64::from) {
            if start < end {
                gaps.try_push(start..end)?;
            }
            start = end + 1;
        }
        memory::to_string(Runs(&gaps))
    }

    pub(super) fn units_done(&self) -> u64 {
        self.parts.values().map(|part| part.steps_done).sum()
    }
}
