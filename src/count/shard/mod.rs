//! Counts that outgrow one run: shards, checkpoints and merging. `docs/large-counts.md` is the
//! manual.
//!
//! A shard is a [`Deal`] of the units that the board's scheme defines, and a checkpoint is the
//! [`State`] of their sum.

mod format;
mod merge;
mod scheme;
mod store;

pub use merge::{Merge, MergeProgress};

use super::deal::Deal;
use super::job::Job;
use super::method;
use super::schedule::{Schedule, State};
use crate::board::PackedRemainder;
use crate::error::{Result, error};
use crate::memory;
use crate::problem::{Checkpoint, Problem};
use crate::run::{Watch, lock};
use crate::simd::Backend;
use format::Record;
use scheme::Subject;
use std::fmt::{self, Display};
use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use store::Store;

impl Problem {
    /// Makes [`count`](Self::count) and [`count_shard`](Self::count_shard) keep their progress and
    /// their result in a file, and go on from it if it exists.
    ///
    /// The file is replaced atomically and durably at the start, after each `every` in which a unit
    /// of work was finished, and when the call ends or is stopped. One that is damaged, belongs
    /// to another count, is no checkpoint or is in use is refused and left as it is. A failed
    /// save ends the count. A limit is refused.
    pub fn set_checkpoint(&mut self, path: Option<&Path>, every: Duration) -> Result<()> {
        let checkpoint = |path: &Path| match path.file_name() {
            Some(_) => Ok(Checkpoint {
                path: memory::path(path, "")?,
                every,
            }),
            None => Err(error!(
                InvalidArgument,
                "the checkpoint's path, {path:?}, does not name a file"
            )),
        };
        self.checkpoint = path.map(checkpoint).transpose()?;
        Ok(())
    }

    /// The value of shard `index` of `shards`, counted from 0. It is not a total, nor the number of
    /// any particular solutions, but the values of all the shards add up to the total.
    ///
    /// It depends on the board, `index` and `shards` alone, in every release. A limit is refused,
    /// and so is `unique`, which a [`Merge`] applies.
    ///
    /// ```
    /// let problem = queens::Problem::new(8)?;
    /// assert_eq!(problem.count_shard(0, 2)? + problem.count_shard(1, 2)?, 92);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn count_shard(&self, index: u32, shards: u32) -> Result<u128> {
        if index >= shards {
            return Err(error!(
                InvalidArgument,
                "there is no shard {index}/{shards}: shards count from 0, so the index must be below their number"
            ));
        }
        if self.selection.unique {
            return Err(error!(
                InvalidArgument,
                "a shard cannot count unique solutions; ask for them when merging"
            ));
        }
        self.refuse_limit()?;
        self.control
            .run(|watch| self.sum_shard(&Subject::of(&self.board, watch)?, index, shards, watch))
    }

    /// A whole count with a checkpoint.
    pub(super) fn count_as_one_shard(&self) -> Result<u128> {
        self.refuse_limit()?;
        self.control.run(|watch| {
            let subject = Subject::of(&self.board, watch)?;
            let symmetric = self.symmetric_if_unique(&subject)?;
            let total = self.sum_shard(&subject, 0, 1, watch)?;
            symmetric.map_or(Ok(total), |board| super::classes(&board, total, watch))
        })
    }

    fn refuse_limit(&self) -> Result<()> {
        match self.selection.limit {
            Some(_) => Err(error!(
                InvalidArgument,
                "a count with shards or a checkpoint cannot have a limit"
            )),
            None => Ok(()),
        }
    }

    fn symmetric_if_unique(&self, subject: &Subject) -> Result<Option<PackedRemainder>> {
        if self.selection.unique {
            subject.symmetric()
        } else {
            Ok(None)
        }
    }

    fn sum_shard(
        &self,
        subject: &Subject,
        index: u32,
        shards: u32,
        watch: &Watch<'_>,
    ) -> Result<u128> {
        let job = &subject.job()?;
        let shard = Shard {
            subject,
            job,
            deal: Deal {
                units: job.units(),
                index,
                shards,
            },
        };
        match &self.checkpoint {
            Some(checkpoint) => shard.resume(checkpoint, watch),
            None => shard.sum(Backend::chosen(), watch),
        }
    }
}

struct Shard<'a> {
    subject: &'a Subject,
    job: &'a Job,
    deal: Deal,
}

impl Shard<'_> {
    fn threads(&self, watch: &Watch<'_>) -> Result<usize> {
        let nanoseconds = match self.job {
            Job::Split(plan) => plan.cost(0..plan.units()),
            Job::Search(search) => method::search_nanoseconds(search, watch)?,
        };
        Ok(super::threads(
            nanoseconds / f64::from(self.deal.shards),
            watch,
        ))
    }

    fn sum(&self, backend: Backend, watch: &Watch<'_>) -> Result<u128> {
        let schedule = Schedule::new(self.job, self.deal, &State::start(self.deal)?)?;
        schedule.run(
            u128::MAX,
            self.threads(watch)?,
            backend,
            watch,
            || || Ok(()),
        )
    }

    fn resume(&self, Checkpoint { path, every }: &Checkpoint, watch: &Watch<'_>) -> Result<u128> {
        // A first look needs no lock, so a finished file answers from a read-only folder, and a
        // refusal leaves no trace.
        if let Some(state) = self.load(path)?.filter(|state| state.pending.is_empty()) {
            return Ok(state.sum);
        }
        let store = Store::lock(path)?;
        let start = self
            .load(path)?
            .map_or_else(|| State::start(self.deal), Ok)?;
        let save = |state: &State| store.save(&format::write(self.subject, self.deal, state)?);
        // A file that cannot be saved should fail now, not after the first hour's work.
        save(&start)?;
        let schedule = Schedule::new(self.job, self.deal, &start)?;
        let saved = Mutex::new((start, Instant::now()));
        let save_changes = |(state, time): &mut (State, Instant)| {
            let now = schedule.state()?;
            if now != *state {
                save(&now)?;
                (*state, *time) = (now, Instant::now());
            }
            Ok(())
        };
        // Whichever thread first finds a save due makes it, while the others work on.
        let tick = || match saved.try_lock() {
            Ok(mut saved) if saved.1.elapsed() >= *every => save_changes(&mut saved),
            _ => Ok(()),
        };
        let sum = schedule.run(
            u128::MAX,
            self.threads(watch)?,
            Backend::chosen(),
            watch,
            || tick,
        );
        save_changes(&mut lock(&saved))?;
        sum.inspect(|_| store.retire())
    }

    /// The state in a file, if it exists. It must be this very shard's.
    fn load(&self, path: &Path) -> Result<Option<State>> {
        let Some(bytes) = store::load(path)? else {
            return Ok(None);
        };
        let Record {
            subject,
            deal,
            state,
        } = format::read(&path.display(), &bytes)?;
        if subject != *self.subject
            || (deal.index, deal.shards) != (self.deal.index, self.deal.shards)
        {
            let (theirs, ours) = (Title(&subject, deal), Title(self.subject, self.deal));
            let but = if subject == *self.subject {
                ""
            } else {
                " another board:"
            };
            return Err(error!(
                InvalidArgument,
                "{} is for{but} {theirs}, not {ours}",
                path.display()
            ));
        }
        check_units(&path.display(), deal, self.deal.units)?;
        Ok(Some(state))
    }
}

/// Refuses a file whose writer cut the board into other units than its scheme defines.
fn check_units(name: &dyn Display, deal: Deal, units: u64) -> Result<()> {
    if deal.units != units {
        return Err(error!(
            Parse,
            "{name} is damaged: it has {} units, where its scheme has {units}", deal.units
        ));
    }
    Ok(())
}

/// A shard's name in a message.
struct Title<'a>(&'a Subject, Deal);

impl Display for Title<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "shard {}/{} of {}", self.1.index, self.1.shards, self.0)
    }
}
