//! The signs that something was miscounted. After any of them a merge gives no total.

use crate::count::deal::Deal;
use std::fmt;

#[derive(Debug)]
pub(super) enum Doubt {
    /// Two checkpoints of this shard contradict each other.
    TwoResults(Deal),
    /// Computing this shard again gave another sum.
    WrongShard(Deal),
    /// The reference gave the unit of this number another value.
    WrongUnit(u64),
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TwoResults(Deal { index, shards, .. }) => {
                write!(f, "two checkpoints disagree on shard {index}/{shards}")
            }
            Self::WrongShard(Deal { index, shards, .. }) => {
                write!(f, "shard {index}/{shards} has failed verification")
            }
            Self::WrongUnit(unit) => {
                write!(f, "unit {unit} has failed its check against the reference")
            }
        }
    }
}
