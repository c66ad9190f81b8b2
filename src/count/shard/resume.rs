//! Computing a shard with a checkpoint: going on from the file, and keeping it up to date.
//!
//! A lock keeps a second count off the file, but on some file systems there is none, or it holds
//! only within one machine. So nothing here depends on it. Each count saves only states that it has
//! reached itself, and leaves alone a file that another has taken further.

use super::format;
use super::record::{Record, ShardName};
use super::store::{self, Lock, Place};
use super::sum::{NO_LIMIT, Shard};
use crate::count::schedule::{Schedule, State};
use crate::error::{Result, error};
use crate::problem::Checkpoint;
use crate::run::{Watch, lock};
use crate::simd::Backend;
use std::path::Path;
use std::sync::Mutex;
use std::time::Instant;

/// The shard's value. Whether it is reached or not, the file has every finished unit afterwards.
pub(super) fn sum(shard: &Shard<'_>, checkpoint: &Checkpoint, watch: &Watch<'_>) -> Result<u128> {
    let path = &checkpoint.path;
    // A first look needs no lock, so a finished file answers from a read-only folder, and a refusal
    // leaves no trace.
    let finished = load(shard, path)?.filter(Record::is_finished);
    let place = Place::new(path)?;
    if let Some(record) = finished {
        place.remove_companions();
        return Ok(record.state.sum);
    }

    let file_lock = Lock::take(&place)?;
    let sum = sum_and_save(shard, checkpoint, &place, watch);
    drop(file_lock);
    if sum.is_ok() || matches!(load(shard, path), Ok(Some(record)) if record.is_finished()) {
        place.remove_companions();
    }
    sum
}

fn sum_and_save(
    shard: &Shard<'_>,
    checkpoint: &Checkpoint,
    place: &Place,
    watch: &Watch<'_>,
) -> Result<u128> {
    let start = match load(shard, &checkpoint.path)? {
        Some(record) if record.is_finished() => return Ok(record.state.sum),
        Some(record) => record.state,
        None => State::start(shard.deal)?,
    };
    let schedule = Schedule::new(shard.job, shard.deal, &start)?;
    let mut saver = Saver {
        shard,
        place,
        saved_steps_left: start.steps_left(),
        saved_at: Instant::now(),
    };
    // A file that cannot be saved should fail now, not after the first hour's work.
    saver.save(&start)?;

    let saver = Mutex::new(saver);
    // Whichever thread first finds a save due makes it, while the others work on.
    let tick = || match saver.try_lock() {
        Ok(mut saver) if saver.saved_at.elapsed() >= checkpoint.every => {
            saver.save_if_further(&schedule.state()?)
        }
        _ => Ok(()),
    };
    let threads = shard.threads(watch)?;
    let sum = schedule.run(NO_LIMIT, threads, Backend::chosen(), watch, || tick);
    lock(&saver).save_if_further(&schedule.state()?)?;
    sum
}

/// Writes the file, and remembers how far the work was when it last did.
struct Saver<'a> {
    shard: &'a Shard<'a>,
    place: &'a Place,
    saved_steps_left: u64,
    saved_at: Instant,
}

impl Saver<'_> {
    fn save(&mut self, state: &State) -> Result<()> {
        let text = format::write(self.shard.subject, self.shard.deal, state)?;
        store::replace(self.place, &text)
    }

    fn save_if_further(&mut self, state: &State) -> Result<()> {
        if state.steps_left() == self.saved_steps_left {
            return Ok(());
        }
        if !self.file_is_as_far_as(state)? {
            // A save can fail with nothing lost: another count has finished and removed the draft,
            // or an NFS server made the rename and then lost its reply.
            if let Err(error) = self.save(state)
                && !self.file_is_as_far_as(state)?
            {
                return Err(error);
            }
        }
        self.saved_steps_left = state.steps_left();
        self.saved_at = Instant::now();
        Ok(())
    }

    /// Whether the file has at least as many steps done. It is an error if both have all of them,
    /// and different sums.
    fn file_is_as_far_as(&self, state: &State) -> Result<bool> {
        let path = self.place.checkpoint();
        let Ok(Some(record)) = load(self.shard, path) else {
            return Ok(false);
        };
        if record.is_finished() && state.pending.is_empty() && record.state.sum != state.sum {
            return Err(error!(
                InvalidArgument,
                "another count has finished {} with {}, but this one gets {}; verify the file",
                path.display(),
                record.state.sum,
                state.sum
            ));
        }
        Ok(record.state.steps_left() <= state.steps_left())
    }
}

/// What a file says, if it exists. It must be this very shard's.
fn load(shard: &Shard<'_>, path: &Path) -> Result<Option<Record>> {
    let Some(text) = store::load(path)? else {
        return Ok(None);
    };
    let file = path.display();
    let record = format::read(&file, &text)?;
    let theirs = ShardName::new(&record.subject, record.deal);
    let ours = ShardName::new(shard.subject, shard.deal);
    if record.subject != *shard.subject {
        return Err(error!(
            InvalidArgument,
            "{file} is for another board: {theirs}, not {ours}"
        ));
    }
    if record.deal.index != shard.deal.index || record.deal.shards != shard.deal.shards {
        return Err(error!(
            InvalidArgument,
            "{file} is for {theirs}, not {ours}"
        ));
    }
    record.check_units(&file, shard.deal.units)?;
    Ok(Some(record))
}
