//! `queens count`.

use crate::failure::{Failure, Outcome};
use crate::input::Board;
use crate::work::{Work, seconds, with_progress};
use clap::Subcommand;
use queens::{Cancel, ErrorKind, Problem};
use signal_hook::consts::{SIGINT, SIGTERM};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

const LOOK_FOR_SIGNAL_EVERY: Duration = Duration::from_millis(10);

#[derive(Subcommand)]
pub enum Command {
    /// Count the solutions
    Count {
        #[command(flatten)]
        board: Board,
        /// Count rotations and reflections of a solution as one
        #[arg(long)]
        unique: bool,
        /// Stop counting at this many; 2 asks whether the solution is the only one
        #[arg(long, value_name = "K")]
        limit: Option<u64>,
        /// Do only part I of K, counted from 0; `queens merge` adds up the parts' checkpoints
        #[arg(long, value_name = "I/K", value_parser = shard, allow_hyphen_values = true)]
        shard: Option<(u32, u32)>,
        /// Keep the progress and the result in this file, and go on from it if it exists
        #[arg(long, value_name = "FILE")]
        checkpoint: Option<PathBuf>,
        /// Save the checkpoint this often, and on SIGINT or SIGTERM
        #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
        #[arg(default_value = "1", requires = "checkpoint")]
        checkpoint_every: Duration,
        #[command(flatten)]
        work: Work,
    },
}

fn shard(text: &str) -> Result<(u32, u32), String> {
    let parts = text
        .split_once('/')
        .and_then(|(index, shards)| index.parse().ok().zip(shards.parse().ok()));
    parts.ok_or_else(|| format!("expected I/K, such as 0/16, with K at most {}", u32::MAX))
}

impl Command {
    pub fn run(self) -> Outcome {
        let Self::Count {
            board,
            unique,
            limit,
            shard,
            checkpoint,
            checkpoint_every,
            work,
        } = self;
        let mut problem = board.read()?;
        work.apply(&mut problem)?;
        problem.set_unique(unique);
        problem.set_limit(limit);
        problem.set_checkpoint(checkpoint.as_deref(), checkpoint_every)?;
        let count = |problem: &Problem| match shard {
            None => problem.count().map(|total| total.to_string()),
            Some((index, shards)) => problem
                .count_shard(index, shards)
                .map(|value| format!("shard {index}/{shards}: partial sum {value}, not a total")),
        };
        let result = match checkpoint {
            Some(file) => resumably(&mut problem, &file, count)?,
            None => with_progress(&mut problem, count)?,
        };
        Ok(writeln!(io::stdout(), "{result}")?)
    }
}

/// Runs a count with a checkpoint. SIGINT and SIGTERM stop it, which saves the file, rather than
/// kill it.
fn resumably(
    problem: &mut Problem,
    file: &Path,
    count: impl FnOnce(&Problem) -> queens::Result<String>,
) -> Outcome<String> {
    let (cancel, signalled) = (Cancel::new()?, Arc::new(AtomicBool::new(false)));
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
