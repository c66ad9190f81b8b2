//! Adding up the checkpoints of one count. Time and memory follow the number of files, not the
//! number of shards.
//!
//! | file | job |
//! | --- | --- |
//! | this one, `part.rs` | gathering the checkpoints, and what is kept of each |
//! | `progress.rs` | what is done, and what is missing |
//! | `total.rs` | adding them up, and the symmetry test |
//! | `checks.rs` | doing some of their work again |
//! | `doubt.rs` | why a total may be withheld |
//! | `report.rs`, `json.rs` | writing it all down |

mod checks;
mod doubt;
mod json;
mod part;
mod progress;
mod report;
mod total;

pub use progress::MergeProgress;
pub use total::SymmetryTest;

use super::format;
use super::record::{Record, ShardName};
use super::subject::Subject;
use super::{scheme, store};
use crate::count::burnside::Fixed;
use crate::count::deal::Deal;
use crate::error::{Result, error};
use crate::memory;
use crate::problem::Problem;
use crate::run::Watch;
use crate::sort::sort_by_key;
use checks::CheckedUnit;
use doubt::Doubt;
use part::Part;
use std::collections::HashMap;
use std::fmt::Display;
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

/// Which count the first checkpoint belongs to.
#[derive(Debug)]
struct First {
    file: String,
    subject: Subject,
    deal: Deal,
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
        let part = Part::new(file, &mut record)?;
        // The room comes first, so that a merge never has a first checkpoint without its part.
        self.parts.try_reserve(1)?;
        self.admit(file, record)?;

        let Deal { index, shards, .. } = part.deal;
        match self.parts.get(&index) {
            Some(other) if other.contradicts(&part) => {
                self.doubt.get_or_init(|| Doubt::TwoResults(part.deal));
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
                file: memory::to_string(file)?,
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

    fn refuse_if_in_doubt(&self) -> Result<()> {
        match self.doubt.get() {
            None => Ok(()),
            Some(doubt) => Err(error!(InvalidArgument, "there is no total: {doubt}")),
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
        sort_by_key(&mut parts, |part| part.deal.index);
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
