//! Adding up the checkpoints of one count. Time and memory follow the number of files, not the
//! number of shards.
//!
//! This file gathers them. `total.rs` adds them up, `checks.rs` does some of their work again, and
//! `report.rs` writes it all down.

mod checks;
mod report;
mod total;

pub use total::SymmetryTest;

use super::format::{self, Runs};
use super::provenance::Provenance;
use super::record::{Record, ShardName};
use super::subject::Subject;
use super::{scheme, store};
use crate::count::burnside::Fixed;
use crate::count::deal::Deal;
use crate::error::{ErrorKind, Result, error};
use crate::memory::{self, Grow, Text};
use crate::problem::Problem;
use crate::run::Watch;
use crate::simd::Backend;
use checks::CheckedUnit;
use std::collections::HashMap;
use std::fmt::{self, Display, Write};
use std::mem;
use std::path::Path;
use std::sync::OnceLock;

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
    /// The first sign that something was miscounted. There is no total then, even for a caller who
    /// passes over the error.
    doubt: OnceLock<Doubt>,
    /// What the symmetry test needs, once it has been searched for.
    fixed: OnceLock<Fixed>,
    /// By ascending number.
    checked_units: Vec<CheckedUnit>,
}

/// Each has the number of a shard or a unit.
#[derive(Debug)]
enum Doubt {
    TwoResults(u32),
    WrongShard(u32),
    WrongUnit(u64),
}

/// Which count the first checkpoint belongs to.
#[derive(Debug)]
struct First {
    file: String,
    subject: Subject,
    deal: Deal,
}

/// What one checkpoint adds to the count.
#[derive(Debug)]
struct Part {
    file: String,
    deal: Deal,
    steps_done: u64,
    sum: u128,
    provenance: Provenance,
    /// Set once this merge has computed the shard again, and got the same sum.
    recomputed_with: OnceLock<Backend>,
}

impl Part {
    fn is_finished(&self) -> bool {
        self.steps_done == self.deal.steps()
    }

    /// No unit has a negative value, so no state of a shard can have more than its finished one.
    fn contradicts(&self, other: &Self) -> bool {
        (other.is_finished() && self.sum > other.sum)
            || (self.is_finished() && other.sum > self.sum)
    }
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
        store::for_each_checkpoint(path, |file, text| self.insert(&file.display(), text))
    }

    /// Adds a checkpoint from memory, as [`add`](Self::add) does from a file. Errors call it
    /// `name`.
    pub fn add_text(&mut self, name: &str, text: &[u8]) -> Result<()> {
        self.insert(&name, text)
    }

    fn insert(&mut self, file: &dyn Display, text: &[u8]) -> Result<()> {
        let mut record = format::read(file, text)?;
        let part = Part {
            file: to_string(file)?,
            deal: record.deal,
            steps_done: record.steps_done(),
            sum: record.state.sum,
            provenance: mem::take(&mut record.provenance),
            recomputed_with: OnceLock::new(),
        };
        // The room comes first, so that a merge never has a first checkpoint without its part.
        self.parts.try_reserve(1)?;
        self.admit(file, record)?;

        let Deal { index, shards, .. } = part.deal;
        match self.parts.get(&index) {
            Some(other) if other.contradicts(&part) => {
                self.doubt.get_or_init(|| Doubt::TwoResults(index));
                Err(error!(
                    InvalidArgument,
                    "{} and {file} disagree on shard {index}/{shards}: one has {}, the other {}; \
                     verify each by itself",
                    other.file,
                    other.sum,
                    part.sum
                ))
            }
            Some(other) if other.steps_done >= part.steps_done => Ok(()),
            _ => {
                self.parts.insert(index, part);
                Ok(())
            }
        }
    }

    /// Refuses a checkpoint of another count than the first one's.
    fn admit(&mut self, file: &dyn Display, record: Record) -> Result<()> {
        let Some(first) = &self.first else {
            record.check_units(file, scheme::job(&record.subject)?.units())?;
            self.first = Some(First {
                file: to_string(file)?,
                subject: record.subject,
                deal: record.deal,
            });
            return Ok(());
        };
        if record.subject != first.subject || record.deal.shards != first.deal.shards {
            return Err(error!(
                InvalidArgument,
                "{} and {file} belong to different counts: one is {}, the other {}",
                first.file,
                ShardName::new(&first.subject, first.deal),
                ShardName::new(&record.subject, record.deal)
            ));
        }
        record.check_units(file, first.deal.units)
    }

    /// How far the count has come.
    pub fn progress(&self) -> MergeProgress {
        let Some(First { subject, deal, .. }) = &self.first else {
            return MergeProgress::default();
        };
        let units_done: u64 = self.parts.values().map(|part| part.steps_done).sum();
        let finished = self.parts.values().filter(|part| part.is_finished());
        MergeProgress {
            n: subject.n,
            shards: deal.shards,
            started: self.parts.len() as u32,
            finished: finished.count() as u32,
            fraction: match deal.units {
                0 => 1.0,
                units => units_done as f64 / units as f64,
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
        to_string(&Runs(&gaps))
    }

    fn refuse_if_in_doubt(&self) -> Result<()> {
        let shards = self.first()?.deal.shards;
        let refusal = |why: fmt::Arguments<'_>| error!(InvalidArgument, "there is no total: {why}");
        match self.doubt.get() {
            None => Ok(()),
            Some(Doubt::TwoResults(index)) => Err(refusal(format_args!(
                "two checkpoints disagree on shard {index}/{shards}"
            ))),
            Some(Doubt::WrongShard(index)) => Err(refusal(format_args!(
                "shard {index}/{shards} has failed verification"
            ))),
            Some(Doubt::WrongUnit(unit)) => Err(refusal(format_args!(
                "unit {unit} has failed its check against the reference"
            ))),
        }
    }

    fn first(&self) -> Result<&First> {
        self.first
            .as_ref()
            .ok_or_else(|| error!(InvalidArgument, "there is no checkpoint to merge"))
    }

    /// By ascending index.
    fn sorted_parts(&self) -> Result<Vec<&Part>> {
        let mut parts = memory::collect(self.parts.values())?;
        parts.sort_unstable_by_key(|part| part.deal.index);
        Ok(parts)
    }

    fn finished_parts(&self) -> Result<Vec<&Part>> {
        let mut parts = self.sorted_parts()?;
        parts.retain(|part| part.is_finished());
        Ok(parts)
    }
}

/// Runs one call of the API under the options that a problem lends, or under the defaults.
fn with_options<T>(
    options: Option<&Problem>,
    work: impl FnOnce(&Problem, &Watch<'_>) -> Result<T>,
) -> Result<T> {
    let defaults = Problem::new(0)?;
    let options = options.unwrap_or(&defaults);
    options.control.run(|watch| work(options, watch))
}

fn to_string(value: &dyn Display) -> Result<String> {
    let mut text = Text::default();
    write!(text, "{value}").map_err(|_| ErrorKind::OutOfMemory)?;
    Ok(text.0)
}
