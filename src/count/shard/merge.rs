//! Adding up the checkpoints of one count. Time and memory follow the number of files, not the
//! number of shards.

use super::format::{self, MAGIC, MAX_SUM, Record, Runs};
use super::scheme::Subject;
use super::{Shard, Title, check_units, store};
use crate::count::classes;
use crate::count::deal::Deal;
use crate::error::{ErrorKind, Result, error};
use crate::memory::{self, Grow, Text};
use crate::problem::Problem;
use crate::simd::Backend;
use std::collections::HashMap;
use std::fmt::{Display, Write};
use std::fs;
use std::path::Path;

/// The checkpoints of one count, gathered to give its total. A shard that is added twice counts
/// once.
///
/// ```no_run
/// let mut merge = queens::Merge::new();
/// merge.add("shards".as_ref())?;
/// match merge.missing()?.as_str() {
///     "" => println!("{}", merge.total(None)?),
///     missing => println!("sbatch --array={missing}"),
/// }
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Merge {
    /// The first checkpoint, with which every other must agree on the board and the number of
    /// shards.
    first: Option<First>,
    /// By index, each shard's most advanced checkpoint.
    parts: HashMap<u32, Part>,
    /// A shard with two results. There is no total then, even for a caller who passes over the
    /// error.
    disputed: Option<u32>,
}

#[derive(Debug)]
struct First {
    name: String,
    subject: Subject,
    deal: Deal,
}

#[derive(Debug)]
struct Part {
    name: String,
    steps_done: u64,
    is_finished: bool,
    sum: u128,
}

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
    /// A merge of nothing so far.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a checkpoint, or every checkpoint directly in a folder, whose other files are passed
    /// over. Counts may be at work on them.
    ///
    /// It refuses a damaged file, one of another count, and one that disagrees with another for the
    /// same shard. What was added before the refusal stays.
    pub fn add(&mut self, path: &Path) -> Result<()> {
        store::check_room(path)?;
        if store::is_companion(path) {
            return Ok(());
        }
        if !path.is_dir() {
            let bytes = store::load(path)?
                .ok_or_else(|| error!(Io, "there is no file or folder {}", path.display()))?;
            return self.insert(&path.display(), &bytes);
        }
        let failed = |error| store::cannot("read the folder", path, &error);
        for entry in fs::read_dir(path).map_err(failed)? {
            let path = entry.map_err(failed)?.path();
            if !store::is_companion(&path)
                && path.is_file()
                && let Some(bytes) =
                    store::load(&path)?.filter(|bytes| bytes.starts_with(MAGIC.as_bytes()))
            {
                self.insert(&path.display(), &bytes)?;
            }
            store::check_room(&path)?;
        }
        Ok(())
    }

    /// Adds a checkpoint from memory, as [`add`](Self::add) does from a file. Errors call it
    /// `name`.
    pub fn add_text(&mut self, name: &str, text: &[u8]) -> Result<()> {
        self.insert(&name, text)
    }

    fn insert(&mut self, name: &dyn Display, bytes: &[u8]) -> Result<()> {
        let Record {
            subject,
            deal,
            state,
        } = format::read(name, bytes)?;
        let (steps_done, is_finished) =
            (deal.steps() - state.steps_left(), state.pending.is_empty());
        let part = Part {
            name: to_string(name)?,
            steps_done,
            is_finished,
            sum: state.sum,
        };
        self.parts.try_reserve(1)?;
        match &self.first {
            Some(first) if subject != first.subject || deal.shards != first.deal.shards => {
                return Err(error!(
                    InvalidArgument,
                    "{} and {name} belong to different counts: one is {}, the other {}",
                    first.name,
                    Title(&first.subject, first.deal),
                    Title(&subject, deal)
                ));
            }
            Some(first) => check_units(name, deal, first.deal.units)?,
            None => {
                check_units(name, deal, subject.job()?.units())?;
                self.first = Some(First {
                    name: to_string(name)?,
                    subject,
                    deal,
                });
            }
        }
        if let Some(other) = self.parts.get(&deal.index) {
            // No unit has a negative value, so a finished shard bounds every other state of it.
            let exceeds = |a: &Part, b: &Part| b.is_finished && a.sum > b.sum;
            if exceeds(&part, other) || exceeds(other, &part) {
                self.disputed = Some(deal.index);
                return Err(error!(
                    InvalidArgument,
                    "{} and {name} disagree on shard {}/{}: one has {}, the other {}; verify each by itself",
                    other.name,
                    deal.index,
                    deal.shards,
                    other.sum,
                    part.sum
                ));
            }
            if other.steps_done >= part.steps_done {
                return Ok(());
            }
        }
        self.parts.insert(deal.index, part);
        Ok(())
    }

    /// How far the count has come.
    pub fn progress(&self) -> MergeProgress {
        let Some(First { subject, deal, .. }) = &self.first else {
            return MergeProgress::default();
        };
        let done: u64 = self.parts.values().map(|part| part.steps_done).sum();
        MergeProgress {
            n: subject.n,
            shards: deal.shards,
            started: self.parts.len() as u32,
            finished: self.parts.values().filter(|part| part.is_finished).count() as u32,
            fraction: if done == deal.units {
                1.0
            } else {
                done as f64 / deal.units as f64
            },
        }
    }

    /// The shards that are absent or unfinished, in the form `0,3-5,9` that `sbatch --array` takes.
    /// It is empty when there are none.
    pub fn missing(&self) -> Result<String> {
        let (mut runs, mut start) = (Vec::new(), 0);
        for end in self
            .finished()?
            .into_iter()
            .chain([self.first()?.deal.shards])
            .map(u64::from)
        {
            if start < end {
                runs.try_push(start..end)?;
            }
            start = end + 1;
        }
        to_string(&Runs(&runs))
    }

    /// The total, if every shard is finished; otherwise [`ErrorKind::Stopped`].
    ///
    /// `options` lends its `unique`, threads, time limit, progress callback and cancel token; its
    /// board plays no part. Counting unique solutions takes a search of the symmetric ones,
    /// which is a tiny fraction of the count's work.
    pub fn total(&self, options: Option<&Problem>) -> Result<u128> {
        let (subject, defaults) = (&self.first()?.subject, Problem::new(0)?);
        let options = options.unwrap_or(&defaults);
        options.refuse_limit()?;
        let symmetric = options.symmetric_if_unique(subject)?;
        let MergeProgress {
            shards,
            started,
            finished,
            fraction,
            ..
        } = self.progress();
        if let Some(index) = self.disputed {
            return Err(error!(
                InvalidArgument,
                "there is no total: two checkpoints disagree on shard {index}/{shards}"
            ));
        }
        if finished < shards {
            return Err(error!(
                Stopped,
                "no total yet for {subject}: {finished} of {shards} shards finished, {} under way, {:.1}% of the units \
                 done",
                started - finished,
                (1000.0 * fraction).floor() / 10.0
            ));
        }
        let add =
            |total: u128, part: &Part| Some(total + part.sum).filter(|&total| total < MAX_SUM);
        let total = self.parts.values().try_fold(0, add);
        let total = total.ok_or_else(|| {
            error!(
                Overflow,
                "the shards add up to more than any count can reach"
            )
        })?;
        symmetric.map_or(Ok(total), |board| {
            options.control.run(|watch| classes(&board, total, watch))
        })
    }

    /// Computes every finished shard again on the portable path, and fails at the first whose
    /// checkpoint is wrong.
    ///
    /// That takes longer than counting them did, so for a spot check merge only a few. `options`
    /// lends its threads, time limit, progress callback and cancel token. Progress starts
    /// afresh with each shard.
    pub fn verify(&self, options: Option<&Problem>) -> Result<()> {
        let (First { subject, deal, .. }, defaults) = (self.first()?, Problem::new(0)?);
        let job = &subject.job()?;
        options.unwrap_or(&defaults).control.run(|watch| {
            self.finished()?.into_iter().try_for_each(|index| {
                watch.poll()?;
                let value = Shard { subject, job, deal: Deal { index, ..*deal } }.sum(Backend::PORTABLE, watch)?;
                match &self.parts[&index] {
                    Part { name, sum, .. } if *sum != value => Err(error!(
                        InvalidArgument,
                        "{name} fails verification: it has {sum} for shard {index}/{}, and the portable path gives {value}",
                        deal.shards
                    )),
                    _ => Ok(()),
                }
            })
        })
    }

    fn first(&self) -> Result<&First> {
        self.first
            .as_ref()
            .ok_or_else(|| error!(InvalidArgument, "there is no checkpoint to merge"))
    }

    /// The finished shards, ascending.
    fn finished(&self) -> Result<Vec<u32>> {
        let mut finished = memory::collect(
            self.parts
                .iter()
                .filter(|part| part.1.is_finished)
                .map(|part| *part.0),
        )?;
        finished.sort_unstable();
        Ok(finished)
    }
}

fn to_string(value: &dyn Display) -> Result<String> {
    let mut text = Text::default();
    write!(text, "{value}").map_err(|_| ErrorKind::OutOfMemory)?;
    Ok(text.0)
}
