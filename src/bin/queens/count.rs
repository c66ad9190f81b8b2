//! `queens count`.

use crate::failure::Outcome;
use crate::input::Board;
use crate::work::{Work, with_progress};
use clap::Subcommand;
use queens::Problem;
use std::io::{self, Write};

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
        #[command(flatten)]
        work: Work,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        let Self::Count { board, unique, limit, work } = self;
        let mut problem = board.read()?;
        work.apply(&mut problem)?;
        problem.set_unique(unique);
        problem.set_limit(limit);
        let total = with_progress(&mut problem, Problem::count)?;
        Ok(writeln!(io::stdout(), "{total}")?)
    }
}
