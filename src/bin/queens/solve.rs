//! `queens solve`.

use crate::failure::Outcome;
use crate::input::Board;
use crate::output::{Format, Printer};
use crate::work::{Work, with_progress};
use clap::Subcommand;
use queens::Problem;

#[derive(Subcommand)]
pub enum Command {
    /// Find one solution
    Solve {
        #[command(flatten)]
        board: Board,
        /// [default: board up to n = 100, then columns]
        #[arg(long)]
        format: Option<Format>,
        #[command(flatten)]
        work: Work,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        let Self::Solve { board, format, work } = self;
        let mut problem = board.read()?;
        work.apply(&mut problem)?;
        let placement = with_progress(&mut problem, Problem::solve)?;
        let mut printer = Printer::new(problem.size(), format);
        printer.print(&placement)?;
        printer.finish()
    }
}
