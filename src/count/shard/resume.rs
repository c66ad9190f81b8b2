//! Computing a shard with a checkpoint: going on from the file, and keeping it up to date.
//!
//! A lock keeps a second count off the file, but on some file systems there is none, or it holds
//! only within one machine. So nothing here depends on it. Each count saves only states that it has
//! reached itself, and leaves alone a file that another has taken further.

use super::format;
use super::provenance::{Effort, Platform};
use super::record::{Record, ShardName};
use super::shortcut;
use super::store::{self, Lock, Place};
use super::sum::{NO_LIMIT, Shard};
use crate::board::Board;
use crate::count::schedule::{Schedule, State};
use crate::error::{Result, error};
use crate::problem::Checkpoint;
use crate::run::{CpuTime, Instant, Watch, lock};
use crate::simd::Backend;
use std::path::Path;
use std::sync::Mutex;

/// The shard's value. Whether it is reached or not, the file has every finished unit afterwards.
pub(super) fn sum(
    board: &Board,
    shard: &Shard<'_>,
    checkpoint: &Checkpoint,
    watch: &Watch<'_>,
) -> Result<u128> {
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
    let sum = sum_and_save(board, shard, checkpoint, &place, watch);
    drop(file_lock);
    if sum.is_ok() || matches!(load(shard, path), Ok(Some(record)) if record.is_finished()) {
        place.remove_companions();
    }
    sum
}

fn sum_and_save(
    board: &Board,
    shard: &Shard<'_>,
    checkpoint: &Checkpoint,
    place: &Place,
    watch: &Watch<'_>,
) -> Result<u128> {
    let record = match load(shard, &checkpoint.path)? {
        Some(record) if record.is_finished() => return Ok(record.state.sum),
        Some(record) => record,
        None => Record::new(shard.subject, shard.deal)?,
    };
    // A file that cannot be saved should fail now, not after the first hour's work.
    store::replace(place, &format::write(&record)?)?;

    let backend = Backend::chosen();
    let is_fresh = record.steps_done() == 0;
    let schedule = &Schedule::new(shard.job, shard.deal, &record.state)?;
    let cpu_time = &CpuTime::default();
    let saver = &Mutex::new(Saver {
        shard,
        place,
        platform: Platform::here(backend)?,
        cpu_time,
        record,
        is_saved: true,
        saved_at: Instant::now(),
    });
    if is_fresh {
        let thread_time = cpu_time.count_this_thread();
        let value = shortcut::value(board, shard, watch)?;
        drop(thread_time);
        if let Some(sum) = value {
            let pending = Vec::new();
            return lock(saver).save(State { pending, sum }).map(|()| sum);
        }
    }
    // Each thread calls its tick about every millisecond. Whichever first finds a save due makes
    // it, while the others work on.
    let make_tick = || {
        let thread_time = cpu_time.count_this_thread();
        move || {
            thread_time.report_if_due();
            match saver.try_lock() {
                Ok(mut saver) if saver.saved_at.elapsed() >= checkpoint.every => {
                    saver.save(schedule.state()?)
                }
                _ => Ok(()),
            }
        }
    };
    let sum = schedule.run(NO_LIMIT, shard.threads(watch)?, backend, watch, make_tick);
    lock(saver).save(schedule.state()?)?;
    sum
}

/// Keeps the file up to date with the work.
struct Saver<'a> {
    shard: &'a Shard<'a>,
    place: &'a Place,
    platform: Platform,
    cpu_time: &'a CpuTime,
    /// The work so far, as of the last attempt to save.
    record: Record,
    /// Whether the file has all of that.
    is_saved: bool,
    saved_at: Instant,
}

impl Saver<'_> {
    /// Does nothing unless a step has been finished since the last save.
    fn save(&mut self, state: State) -> Result<()> {
        let steps = self.record.state.steps_left() - state.steps_left();
        if steps > 0 {
            let cpu_time = self.cpu_time.take();
            let effort = Effort { steps, cpu_time };
            self.record.provenance.add(&self.platform, effort)?;
            self.record.state = state;
            self.is_saved = false;
        }
        if !self.is_saved {
            self.write_unless_overtaken()?;
            self.is_saved = true;
            self.saved_at = Instant::now();
        }
        Ok(())
    }

    fn write_unless_overtaken(&self) -> Result<()> {
        if self.file_is_as_far()? {
            return Ok(());
        }
        match store::replace(self.place, &format::write(&self.record)?) {
            // A save can fail with nothing lost: another count has finished and removed the draft,
            // or an NFS server made the rename and then lost its reply.
            Err(_) if self.file_is_as_far()? => Ok(()),
            outcome => outcome,
        }
    }

    /// Whether the file has as many steps done as this count. It is an error if both are finished,
    /// with different sums.
    fn file_is_as_far(&self) -> Result<bool> {
        let path = self.place.checkpoint();
        let ours = &self.record;
        let Ok(Some(theirs)) = load(self.shard, path) else {
            return Ok(false);
        };
        if ours.is_finished() && theirs.is_finished() && ours.state.sum != theirs.state.sum {
            return Err(error!(
                InvalidArgument,
                "another count has finished {} with {}, but this one gets {}; verify the file",
                path.display(),
                theirs.state.sum,
                ours.state.sum
            ));
        }
        Ok(theirs.steps_done() >= ours.steps_done())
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
