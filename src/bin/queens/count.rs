//! `queens count`.

use crate::each::Answers;
use crate::failure::{Failure, Outcome, note};
use crate::input::Board;
use crate::json;
use crate::work::{Signals, Work, duration, with_progress};
use clap::{Args, ValueEnum};
use queens::{CountsFormat, Problem, Rotation};
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Args)]
pub struct Count {
    /// Count rotations and reflections of a solution as one
    #[arg(long)]
    unique: bool,
    /// Count only the solutions that this turn of the board leaves as they are
    #[arg(long, value_name = "TURN")]
    #[arg(conflicts_with_all = ["unique", "by_square", "shard", "checkpoint"])]
    symmetry: Option<Turn>,
    /// Stop counting at this many; 2 asks whether the solution is the only one
    #[arg(long, value_name = "K")]
    limit: Option<u64>,
    /// For every square, count the solutions that have a queen on it
    #[arg(long, conflicts_with_all = ["unique", "limit", "shard", "checkpoint"])]
    by_square: bool,
    /// [default: number; with --by-square table, or json with --each]
    #[arg(long)]
    format: Option<Format>,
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
    /// An object with n, unique, any symmetry, and count; with --limit, also whether it was
    /// reached. With --by-square, an array of rows
    Json,
    /// For --by-square: a line for each row
    Table,
    /// For --by-square: the same with commas
    Csv,
    /// For --by-square: a heat map, up to n = 64
    Svg,
}

#[derive(Clone, Copy, ValueEnum)]
enum Turn {
    /// By 180 degrees
    Half,
    /// By 90 degrees
    Quarter,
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

impl Count {
    pub fn run(self) -> Outcome {
        let counts_format = self.counts_format()?;
        let is_json = self.is_json() || counts_format == Some(CountsFormat::Json);
        let mut answers = Answers::new(self.each, is_json);
        self.board.answer(self.each, |mut problem| {
            self.work.apply(&mut problem)?;
            let text = match counts_format {
                Some(format) => by_square(&mut problem, format),
                None => self.line(&mut problem).map(|line| line + "\n"),
            };
            if let (Ok(_), Err(clash)) = (&text, problem.check()) {
                let which = answers.which();
                note(format_args!("{which}there is no solution, as {clash}"));
            }
            answers.account_for(text.and_then(|text| Ok(write!(io::stdout(), "{text}")?)))
        })?;
        answers.finish()
    }

    fn is_json(&self) -> bool {
        self.format == Some(Format::Json)
    }

    /// `None` unless the count is by square.
    fn counts_format(&self) -> Outcome<Option<CountsFormat>> {
        let refuse = |message: &str| Err(Failure::Input(message.into()));
        match self.format {
            None | Some(Format::Number | Format::Json) if !self.by_square => Ok(None),
            _ if !self.by_square => refuse("--format table, csv and svg are for --by-square"),
            Some(Format::Json) => Ok(Some(CountsFormat::Json)),
            None if self.each => Ok(Some(CountsFormat::Json)),
            _ if self.each => refuse("--each prints a line for each board: use --format json"),
            Some(Format::Number) => refuse("--by-square takes --format table, csv, json or svg"),
            None | Some(Format::Table) => Ok(Some(CountsFormat::Table)),
            Some(Format::Csv) => Ok(Some(CountsFormat::Csv)),
            Some(Format::Svg) => Ok(Some(CountsFormat::Svg)),
        }
    }

    fn line(&self, problem: &mut Problem) -> Outcome<String> {
        problem.set_unique(self.unique);
        problem.set_limit(self.limit);
        problem.set_checkpoint(self.checkpoint.as_deref(), self.checkpoint_every)?;
        let count = |problem: &Problem| match self.shard {
            None => self.whole(problem).map(|total| self.total(problem, total)),
            Some(shard) => {
                let sum = problem.count_shard(shard.index, shard.shards)?;
                Ok(self.partial_sum(problem, shard, sum))
            }
        };
        match &self.checkpoint {
            Some(file) => resumably(problem, file, count),
            None => Ok(with_progress(problem, count)?),
        }
    }

    fn whole(&self, problem: &Problem) -> queens::Result<u128> {
        match self.symmetry {
            None => problem.count(),
            Some(Turn::Half) => problem.count_symmetric(Rotation::HalfTurn),
            Some(Turn::Quarter) => problem.count_symmetric(Rotation::QuarterTurn),
        }
    }

    fn total(&self, problem: &Problem, total: u128) -> String {
        if !self.is_json() {
            return total.to_string();
        }
        let mut object = self.question(problem);
        object["count"] = json!(total);
        if let Some(limit) = self.limit {
            object["limit_reached"] = json!(total >= limit.into());
        }
        json::spaced(&object)
    }

    fn partial_sum(&self, problem: &Problem, shard: Shard, sum: u128) -> String {
        let Shard { index, shards } = shard;
        if !self.is_json() {
            return format!("shard {index}/{shards}: partial sum {sum}, not a total");
        }
        let answer = json!({"shard": index, "shards": shards, "partial_sum": sum});
        json::spaced(&json::joined([self.question(problem), answer]))
    }

    fn question(&self, problem: &Problem) -> Value {
        let mut object = json!({"n": problem.size(), "unique": self.unique});
        if let Some(turn) = self.symmetry {
            object["symmetry"] = json!(match turn {
                Turn::Half => "half",
                Turn::Quarter => "quarter",
            });
        }
        object
    }
}

fn by_square(problem: &mut Problem, format: CountsFormat) -> Outcome<String> {
    if format == CountsFormat::Svg {
        problem.check_heat_map()?;
    }
    let counts = with_progress(problem, Problem::count_by_square)?;
    Ok(problem.write_counts(&counts, format)?)
}

/// Runs a count with a checkpoint. SIGINT and SIGTERM stop it, which saves the file, rather than
/// kill it.
fn resumably(
    problem: &mut Problem,
    file: &Path,
    count: impl FnOnce(&Problem) -> queens::Result<String>,
) -> Outcome<String> {
    let signals = Signals::stop(problem)?;
    with_progress(problem, count).map_err(|error| match signals.failure(error) {
        Failure::Stopped(why) => Failure::Stopped(format!(
            "{why}; the same command goes on from {}",
            file.display()
        )),
        other => other,
    })
}
