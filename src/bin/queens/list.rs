//! `queens list`.

use crate::failure::Outcome;
use crate::input::Board;
use crate::output::{Format, Printer};
use crate::work::Work;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// Print every solution
    List {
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
        let Self::List { board, format, work } = self;
        let mut problem = board.read()?;
        work.apply(&mut problem)?;
        let (mut iter, mut printer) = (problem.iter()?, Printer::new(problem.size(), format));
        let mut placement = vec![0; problem.size() as usize];
        while iter.next_batch(&mut placement)? > 0 {
            printer.print(&placement)?;
        }
        printer.finish()
    }
}
