//! `queens list`, `nth`, `rank` and `sample`.

use crate::failure::{Failure, Outcome};
use crate::input::{Board, Placements, parse_file};
use crate::output::{Format, MAX_SIZE_FOR_BYTES, Printer};
use crate::work::{Work, with_progress};
use clap::{Args, Subcommand, ValueEnum};
use queens::{ErrorKind, Iter, Problem};
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// The columns asked of the iterator at once.
const BATCH: usize = 1 << 16;

#[derive(Subcommand)]
pub enum Command {
    /// Print every solution
    List {
        #[command(flatten)]
        source: Source,
        #[arg(long, value_enum, default_value_t = Order::Lexicographic)]
        order: Order,
        /// Stop after this many
        #[arg(long, value_name = "K")]
        limit: Option<u64>,
    },
    /// Print one solution by its number in the list, without listing those before it
    Nth {
        #[command(flatten)]
        source: Source,
        /// Counted from 0, in lexicographic order
        #[arg(value_name = "K", allow_negative_numbers = true)]
        index: u64,
    },
    /// Print the number of a solution in the list, counted from 0
    Rank {
        #[command(flatten)]
        placement: Placements,
        /// Number it among the solutions of the board in this file [default: the empty board]
        #[arg(long, value_name = "FILE")]
        board: Option<PathBuf>,
        #[command(flatten)]
        options: Options,
    },
    /// Print random solutions, each exactly as likely as any other
    Sample {
        #[command(flatten)]
        source: Source,
        /// How many to draw; they are independent, so some may repeat
        #[arg(long, value_name = "K", default_value_t = 1)]
        count: usize,
        /// Make the draw repeatable
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Order {
    /// By the column in row 0, then in row 1, and so on
    Lexicographic,
    /// Whichever is fastest; it may differ from run to run
    Any,
}

/// A board whose solutions are to be printed.
#[derive(Args)]
pub struct Source {
    #[command(flatten)]
    board: Board,
    /// [default: board up to n = 100, then columns]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
pub struct Options {
    /// Of the rotations and reflections of a solution, take only the least
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    work: Work,
}

impl Options {
    fn apply(&self, mut problem: Problem) -> Outcome<Problem> {
        problem.set_unique(self.unique);
        self.work.apply(&mut problem).map(|()| problem)
    }
}

impl Source {
    fn open(&self) -> Outcome<(Problem, Printer)> {
        let problem = self.options.apply(self.board.read()?)?;
        let printer = Printer::new(&problem, self.format)?;
        Ok((problem, printer))
    }
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::List {
                source,
                order,
                limit,
            } => {
                let (mut problem, printer) = source.open()?;
                problem.set_limit(limit);
                problem.set_order(match order {
                    Order::Lexicographic => queens::Order::Lexicographic,
                    Order::Any => queens::Order::Any,
                });
                list(problem, source.options.work.time_limit, printer)
            }
            Self::Nth { source, index } => {
                let (mut problem, mut printer) = source.open()?;
                printer.print(&with_progress(&mut problem, |problem| problem.nth(index))?)?;
                printer.finish()
            }
            Self::Rank {
                placement,
                board,
                options,
            } => {
                let placement =
                    placement.parse(|text, notation| queens::parse_placement(text, notation))?;
                let mut problem = options.apply(match board {
                    Some(path) => parse_file(&path, |text| Problem::parse(text))?,
                    None => Problem::new(placement.len().try_into().unwrap_or(u32::MAX))?,
                })?;
                let rank = with_progress(&mut problem, |problem| problem.rank(&placement))?;
                Ok(writeln!(io::stdout(), "{rank}")?)
            }
            Self::Sample {
                source,
                count,
                seed,
            } => {
                let (mut problem, mut printer) = source.open()?;
                if let Some(seed) = seed {
                    problem.set_seed(seed);
                }
                let (n, drawn) = (
                    problem.size() as usize,
                    with_progress(&mut problem, |problem| problem.sample(count))?,
                );
                (0..count)
                    .try_for_each(|index| printer.print(&drawn.columns()[index * n..][..n]))?;
                printer.finish()
            }
        }
    }
}

/// The library's time limit is for each call, and the command's is for the whole list. What was
/// printed before it passed is left well formed.
fn list(mut problem: Problem, time_limit: Option<Duration>, mut printer: Printer) -> Outcome {
    let start = Instant::now();
    let is_late = move || time_limit.is_some_and(|limit| start.elapsed() >= limit);
    problem.set_progress(move |_| {
        if is_late() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    let (n, mut iter) = (problem.size(), problem.iter()?);
    let has_ended = match print_all(n, &mut iter, &mut printer, is_late) {
        Err(Failure::Library(error)) if error.kind() == ErrorKind::Stopped => false,
        outcome => outcome?,
    };
    printer.finish()?;
    match time_limit {
        Some(limit) if !has_ended => Err(Failure::Stopped(format!(
            "stopped at the time limit of {} s",
            limit.as_secs_f64()
        ))),
        _ => Ok(()),
    }
}

/// Whether the list ended before it was too late.
fn print_all(
    n: u32,
    iter: &mut Iter,
    printer: &mut Printer,
    is_late: impl Fn() -> bool,
) -> Outcome<bool> {
    let (in_bytes, n) = ((1..=MAX_SIZE_FOR_BYTES).contains(&n), n as usize);
    let (mut bytes, mut placement) = (vec![0; BATCH], vec![0; n]);
    while !is_late() {
        match if in_bytes {
            iter.next_batch_u8(&mut bytes)?
        } else {
            iter.next_batch(&mut placement)?
        } {
            0 => return Ok(true),
            count if in_bytes => printer.print_batch(&bytes[..count * n])?,
            _ => printer.print(&placement)?,
        }
        printer.flush()?;
    }
    Ok(false)
}
