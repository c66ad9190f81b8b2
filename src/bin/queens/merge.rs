//! `queens merge`.

use crate::failure::{Failure, Outcome};
use crate::work::{Work, with_progress};
use clap::Subcommand;
use queens::{ErrorKind, Merge, Problem};
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(Subcommand)]
pub enum Command {
    /// Add up the checkpoints of a count's shards
    ///
    /// Prints the total once every shard is finished. Until then it says how far the work is and
    /// which shards are missing, with exit status 3.
    Merge {
        /// Checkpoints, or folders of them
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Count rotations and reflections of a solution as one
        #[arg(long)]
        unique: bool,
        /// First compute every finished shard again, on the portable path; name a few files for a
        /// spot check
        #[arg(long)]
        verify: bool,
        /// Print only the shards that are not finished, as `sbatch --array` takes them
        #[arg(long, conflicts_with = "unique")]
        missing: bool,
        #[command(flatten)]
        work: Work,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        let Self::Merge {
            files,
            unique,
            verify,
            missing: only_missing,
            work,
        } = self;
        let (mut merge, mut options) = (Merge::new(), Problem::new(0)?);
        work.apply(&mut options)?;
        options.set_unique(unique);
        files.iter().try_for_each(|file| merge.add(file))?;
        if verify {
            with_progress(&mut options, |options| merge.verify(Some(options)))?;
            writeln!(
                io::stderr(),
                "queens: finished shards verified on the portable path: {}",
                merge.progress().finished
            )?;
        }
        let missing = merge.missing()?;
        if only_missing && missing.is_empty() {
            return Ok(());
        }
        match with_progress(&mut options, |options| merge.total(Some(options))) {
            Ok(total) => Ok(writeln!(io::stdout(), "{total}")?),
            Err(error) if error.kind() != ErrorKind::Stopped || missing.is_empty() => {
                Err(error.into())
            }
            Err(error) if only_missing => {
                writeln!(io::stdout(), "{missing}")?;
                Err(error.into())
            }
            // The list stays off standard output, where a single index could pass for the total.
            Err(error) => Err(Failure::Stopped(format!(
                "{error}\nmissing: --array={missing}"
            ))),
        }
    }
}
