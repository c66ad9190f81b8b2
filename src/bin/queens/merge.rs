//! `queens merge`.

use crate::failure::{Failure, Outcome, say};
use crate::work::{Work, with_progress};
use clap::{ArgGroup, Args, ValueEnum, value_parser};
use queens::{ErrorKind, Merge, Problem, SymmetryTest};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

#[derive(Args)]
#[command(group = ArgGroup::new("sample").multiple(true))]
pub struct Arguments {
    /// Checkpoints, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Count rotations and reflections of a solution as one
    #[arg(long)]
    unique: bool,
    /// First compute every finished shard again, on the portable path
    #[arg(long, conflicts_with = "spot_check")]
    verify: bool,
    /// First compute K finished shards again, chosen at random
    #[arg(long, value_name = "K", group = "sample", value_parser = value_parser!(u32).range(1..))]
    spot_check: Option<u32>,
    /// First compare K units of work, chosen at random, with a slow and plain reference
    #[arg(long, value_name = "K", group = "sample", value_parser = value_parser!(u32).range(1..))]
    check_units: Option<u32>,
    /// Choose the same shards and units for the same seed
    #[arg(long, value_name = "S", requires = "sample")]
    seed: Option<u64>,
    /// What to print
    #[arg(long, default_value = "total")]
    format: Format,
    /// Print only the shards that are not finished, in the form 0,3-5,9
    #[arg(long, conflicts_with_all = ["unique", "format", "sample"])]
    missing: bool,
    #[command(flatten)]
    work: Work,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// The number alone
    Total,
    /// The total, every partial sum, what computed them, and the checks that they passed
    Json,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let mut calls = Calls::new(&self)?;
        let mut merge = Merge::new();
        for file in &self.files {
            merge.add(file)?;
        }
        run_checks(&self, &mut merge, &mut calls)?;

        if self.format == Format::Json {
            let report = calls.run(|options| merge.report(Some(options)))?;
            io::stdout().write_all(report.as_bytes())?;
        }
        let missing = merge.missing()?;
        if !missing.is_empty() {
            return report_missing(&self, &merge, &calls.options, &missing);
        }
        if self.missing {
            return Ok(());
        }
        if self.format == Format::Total {
            let total = calls.run(|options| merge.total(Some(options)))?;
            writeln!(io::stdout(), "{total}")?;
        }
        note_if_untested(&merge)
    }
}

fn run_checks(arguments: &Arguments, merge: &mut Merge, calls: &mut Calls) -> Outcome {
    if arguments.verify {
        calls.run(|options| merge.verify(Some(options)))?;
        let checked = merge.progress().finished;
        say(format_args!(
            "finished shards verified on the portable path: {checked}"
        ));
    }
    if let Some(shards) = arguments.spot_check {
        let checked = calls.run(|options| merge.spot_check(shards, Some(options)))?;
        say(format_args!(
            "finished shards computed again, with the same sums: {checked}"
        ));
    }
    if let Some(units) = arguments.check_units {
        let checked = calls.run(|options| merge.check_units(units, Some(options)))?;
        say(format_args!(
            "units that agree with the reference: {checked}"
        ));
    }
    Ok(())
}

/// Says why there is no total yet.
fn report_missing(
    arguments: &Arguments,
    merge: &Merge,
    options: &Problem,
    missing: &str,
) -> Outcome {
    let why = match merge.total(Some(options)) {
        Err(error) if error.kind() == ErrorKind::Stopped => error,
        outcome => return Ok(outcome.map(drop)?),
    };
    if arguments.spot_check.is_some() || arguments.check_units.is_some() {
        say(why);
        Ok(())
    } else if arguments.missing {
        writeln!(io::stdout(), "{missing}")?;
        Err(why.into())
    } else {
        // The list stays off standard output, where a single index could pass for the total.
        Err(Failure::Stopped(format!(
            "{why}\nmissing: --array={missing}"
        )))
    }
}

fn note_if_untested(merge: &Merge) -> Outcome {
    let why = match merge.symmetry_test()? {
        SymmetryTest::NotApplicable => "it needs symmetric constraints and two rows or more",
        SymmetryTest::TooCostly => "it is not cheap beside the count; --unique applies it anyway",
        SymmetryTest::NotRun => "the time limit was too short for it",
        _ => return Ok(()),
    };
    say(format_args!("the symmetry test was not applied: {why}"));
    Ok(())
}

/// Makes the library's long calls, one after another, within one time limit.
struct Calls {
    options: Problem,
    time_limit: Option<Duration>,
    started: Instant,
}

impl Calls {
    fn new(arguments: &Arguments) -> Outcome<Self> {
        let mut options = Problem::new(0)?;
        arguments.work.apply(&mut options)?;
        options.set_unique(arguments.unique);
        if let Some(seed) = arguments.seed {
            options.set_seed(seed);
        }
        Ok(Self {
            options,
            time_limit: arguments.work.time_limit,
            started: Instant::now(),
        })
    }

    fn run<T>(&mut self, call: impl FnOnce(&Problem) -> queens::Result<T>) -> Outcome<T> {
        let Some(limit) = self.time_limit else {
            return Ok(with_progress(&mut self.options, call)?);
        };
        let time_left = limit.saturating_sub(self.started.elapsed());
        self.options.set_time_limit(Some(time_left));
        with_progress(&mut self.options, call).map_err(|error| {
            if error.kind() == ErrorKind::Stopped && self.started.elapsed() >= limit {
                let seconds = limit.as_secs_f64();
                Failure::Stopped(format!("stopped at the time limit of {seconds} s"))
            } else {
                error.into()
            }
        })
    }
}
