//! `queens solve` and `queens hints`.

use crate::failure::Outcome;
use crate::input::Board;
use crate::output::{Format, Printer};
use crate::work::{Work, with_progress};
use clap::Subcommand;
use queens::{ErrorKind, Problem, Square, SquareState};
use std::io::{self, BufWriter, Write};

#[derive(Subcommand)]
pub enum Command {
    /// Find one solution, or prove that there is none
    Solve {
        #[command(flatten)]
        board: Board,
        /// [default: board up to n = 100, then columns]
        #[arg(long)]
        format: Option<Format>,
        /// Give a random solution, the same one for the same seed
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        #[command(flatten)]
        work: Work,
    },
    /// Draw the board with Q for a given queen, . where some solution has a queen, and # where none
    /// has
    Hints {
        #[command(flatten)]
        board: Board,
        #[command(flatten)]
        work: Work,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        let (Self::Solve { board, work, .. } | Self::Hints { board, work }) = &self;
        let mut problem = board.read()?;
        work.apply(&mut problem)?;
        match self {
            Self::Solve { format, seed, .. } => solve(problem, format, seed),
            Self::Hints { .. } => hints(problem),
        }
    }
}

fn solve(mut problem: Problem, format: Option<Format>, seed: Option<u64>) -> Outcome {
    if let Some(seed) = seed {
        problem.set_seed(seed);
    }
    let placement =
        with_progress(&mut problem, Problem::solve).map_err(|error| match error.kind() {
            // Two given queens in conflict say more than "no solution".
            ErrorKind::NoSolution => problem
                .check()
                .err()
                .filter(|fault| fault.conflict().is_some())
                .unwrap_or(error),
            _ => error,
        })?;
    let mut printer = Printer::new(&problem, format)?;
    printer.print(&placement)?;
    printer.finish()
}

fn hints(mut problem: Problem) -> Outcome {
    let used = with_progress(&mut problem, Problem::hints)?;
    let mut out = BufWriter::new(io::stdout().lock());
    for (row, used) in (0..).zip(used.chunks(problem.size().max(1) as usize)) {
        for (col, &is_used) in (0..).zip(used) {
            let is_given = problem.square(Square::new(row, col))? == SquareState::Queen;
            out.write_all(match (is_given, is_used) {
                (true, _) => b"Q",
                (_, true) => b".",
                _ => b"#",
            })?;
        }
        writeln!(out)?;
    }
    Ok(out.flush()?)
}
