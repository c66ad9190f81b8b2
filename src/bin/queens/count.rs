//! `queens count`.

use crate::each::Answers;
use crate::failure::{Failure, Outcome, note};
use crate::input::Board;
use crate::work::{Work, duration, with_progress};
use clap::{Args, Subcommand, ValueEnum};
use queens::{Cancel, ErrorKind, Problem};
use signal_hook::consts::{SIGINT, SIGTERM};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

const LOOK_FOR_SIGNAL_EVERY: Duration = Duration::from_millis(10);

#[derive(Subcommand)]
pub enum Command {
    /// Count the solutions
    Count(Count),
}

#[derive(Args)]
pub struct Count {
    /// Count rotations and reflections of a solution as one
    #[arg(long)]
    unique: bool,
    /// Stop counting at this many; 2 asks whether the solution is the only one
    #[arg(long, value_name = "K")]
    limit: Option<u64>,
    #[arg(long, default_value = "number")]
    format: Format,
    /// Count each of the input's boards, one a line
    #[arg(long, conflicts_with_all = ["shard", "checkpoint"])]
    each: bool,
    /// Do only part I of K, counted from 0; `queens merge` adds up the parts' checkpoints
    #[arg(long, value_name = "I/K", value_parser = shard, allow_hyphen_values = true)]
    shard: Option<Shard>,
    /// Keep the progress and the result in this file, and go on from it if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Save the checkpoint this often, and on SIGINT or SIGTERM
    #[arg(long, value_name = "DURATION", value_parser = duration, allow_negative_numbers = true)]
    #[arg(default_value = "1", requires = "checkpoint")]
    checkpoint_every: Duration,
    #[command(flatten)]
    work: Work,
    #[command(flatten)]
    board: Board,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// The number alone
    Number,
    /// An object with n, unique and count; with --limit, also whether it was reached
    Json,
}

#[derive(Clone, Copy)]
struct Shard {
    index: u32,
    shards: u32,
}

fn shard(text: &str) -> Result<Shard, String> {
    let parse = |(index, shards): (&str, &str)| {
        Some(Shard {
            index: index.parse().ok()?,
            shards: shards.parse().ok()?,
        })
    };
    let expected = || format!("expected I/K, such as 0/16, with K at most {}", u32::MAX);
    text.split_once('/').and_then(parse).ok_or_else(expected)
}

impl Command {
    pub fn run(self) -> Outcome {
        let Self::Count(count) = self;
        let mut answers = Answers::new(count.each, count.format == Format::Json);
        count.board.answer(count.each, |problem| {
            let line = count.line(problem, &answers);
            answers.print(line)
        })?;
        answers.finish()
    }
}

impl Count {
    fn line(&self, mut problem: Problem, answers: &Answers) -> Outcome<String> {
        self.work.apply(&mut problem)?;
        problem.set_unique(self.unique);
        problem.set_limit(self.limit);
        problem.set_checkpoint(self.checkpoint.as_deref(), self.checkpoint_every)?;
        let count = |problem: &Problem| match self.shard {
            None => problem.count().map(|total| self.total(problem, total)),
            Some(shard) => {
                let sum = problem.count_shard(shard.index, shard.shards)?;
                Ok(self.partial_sum(problem, shard, sum))
            }
        };
        let line = match &self.checkpoint {
            Some(file) => resumably(&mut problem, file, count)?,
            None => with_progress(&mut problem, count)?,
        };
        if let Err(clash) = problem.check() {
            note(format_args!(
                "{}there is no solution, as {clash}",
                answers.which()
            ));
        }
        Ok(line)
    }

    fn total(&self, problem: &Problem, total: u128) -> String {
        if self.format == Format::Number {
            return total.to_string();
        }
        let limit = self.limit.map_or_else(String::new, |limit| {
            format!(r#", "limit_reached": {}"#, total >= limit.into())
        });
        format!(r#"{{{}, "count": {total}{limit}}}"#, self.question(problem))
    }

    fn partial_sum(&self, problem: &Problem, shard: Shard, sum: impl Display) -> String {
        let Shard { index, shards } = shard;
        match self.format {
            Format::Number => format!("shard {index}/{shards}: partial sum {sum}, not a total"),
            Format::Json => format!(
                r#"{{{}, "shard": {index}, "shards": {shards}, "partial_sum": {sum}}}"#,
                self.question(problem)
            ),
        }
    }

    fn question(&self, problem: &Problem) -> String {
        format!(r#""n": {}, "unique": {}"#, problem.size(), self.unique)
    }
}

/// Runs a count with a checkpoint. SIGINT and SIGTERM stop it, which saves the file, rather than
/// kill it.
fn resumably(
    problem: &mut Problem,
    file: &Path,
    count: impl FnOnce(&Problem) -> queens::Result<String>,
) -> Outcome<String> {
    let cancel = Cancel::new()?;
    let signalled = Arc::new(AtomicBool::new(false));
    problem.set_cancel(Some(&cancel));
    let flag = Arc::clone(&signalled);
    let relay = move || {
        while !flag.load(Relaxed) {
            thread::sleep(LOOK_FOR_SIGNAL_EVERY);
        }
        cancel.request();
    };
    // If this fails, a signal kills the count, which costs only the work since the last save.
    if thread::Builder::new().spawn(relay).is_ok() {
        for signal in [SIGINT, SIGTERM] {
            let _may_fail = signal_hook::flag::register(signal, Arc::clone(&signalled));
        }
    }
    with_progress(problem, count).map_err(|error| {
        if error.kind() != ErrorKind::Stopped {
            return error.into();
        }
        let why = if signalled.load(Relaxed) {
            "stopped by a signal".into()
        } else {
            error.to_string()
        };
        Failure::Stopped(format!(
            "{why}; the same command goes on from {}",
            file.display()
        ))
    })
}
