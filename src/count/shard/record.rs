//! What a checkpoint says, apart from how it is written.

use super::provenance::Provenance;
use super::subject::Subject;
use crate::count::deal::Deal;
use crate::count::schedule::State;
use crate::error::{Result, error};
use std::fmt::{self, Display};

/// No count that can be run comes near this, and arithmetic on a sum below it cannot overflow.
pub(super) const MAX_SUM: u128 = 1 << 120;

#[derive(Debug)]
pub(super) struct Record {
    /// The board that is counted.
    pub subject: Subject,
    /// Which shard this is, of how many.
    pub deal: Deal,
    /// The steps that are still to do, and the sum of the others.
    pub state: State,
    /// What did the steps that are done.
    pub provenance: Provenance,
}

impl Record {
    /// That of a shard on which no work has been done.
    pub(super) fn new(subject: &Subject, deal: Deal) -> Result<Self> {
        Ok(Self {
            subject: subject.try_clone()?,
            deal,
            state: State::start(deal)?,
            provenance: Provenance::default(),
        })
    }

    pub(super) fn steps_done(&self) -> u64 {
        self.deal.steps() - self.state.steps_left()
    }

    pub(super) fn is_finished(&self) -> bool {
        self.state.pending.is_empty()
    }

    /// Refuses a file whose writer cut the board into other units than its scheme defines.
    pub(super) fn check_units(&self, file: &dyn Display, defined: u64) -> Result<()> {
        let found = self.deal.units;
        if found != defined {
            return Err(error!(
                Parse,
                "{file} is damaged: it has {found} units, where its scheme has {defined}"
            ));
        }
        Ok(())
    }
}

/// A shard as messages name it: "shard 3/16 of the empty 20x20 board".
pub(super) struct ShardName<'a> {
    subject: &'a Subject,
    deal: Deal,
}

impl<'a> ShardName<'a> {
    pub(super) fn new(subject: &'a Subject, deal: Deal) -> Self {
        Self { subject, deal }
    }
}

impl Display for ShardName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Deal { index, shards, .. } = self.deal;
        write!(f, "shard {index}/{shards} of {}", self.subject)
    }
}
