//! `queens regions`: the puzzles known as Queens, Star Battle and Two Not Touch.

mod explain;
mod generate;
mod input;
mod print;
mod solve;

use crate::failure::Outcome;
use crate::pages::PageFlags;
use clap::{Args, Subcommand};
use input::Puzzles;
use print::{Format, Printer};

pub const EXAMPLES: &str = "\
A puzzle is a grid with a letter for each square's region. Every row, column and region gets a star,
or --stars of them, and no two stars touch. A game in progress is a second grid, of Q, x and dots.

Examples:
  queens regions generate 8 --difficulty hard > puzzle.txt
  queens regions explain puzzle.txt
  queens regions solve 'https://puzz.link/p?starbattle/6/6/1/4ilbhgdnmhou'
  queens regions generate 10 --stars 2 --count 12 --format html --pencil > print.html";

#[derive(Subcommand)]
pub enum Job {
    /// Find a solution that agrees with the game, or prove that there is none
    Solve(solve::Solve),
    /// Count the solutions
    Count(solve::Count),
    /// Name each rule that the game breaks
    Check(explain::Check),
    /// Give the steps to the solution, each with its reason
    Explain(explain::Explain),
    /// Say how hard a puzzle is, and the hardest rule that it needs
    Grade(explain::Grade),
    /// Make puzzles that have one solution
    ///
    /// After --time-limit or Ctrl-C, a picture or pages have the puzzles so far, with exit status 3.
    Generate(generate::Generate),
    /// Convert or draw puzzles
    Show(Show),
}

#[derive(Args)]
pub struct Show {
    /// How to print them
    #[arg(long, default_value = "letters", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    pages: PageFlags,
    #[command(flatten)]
    puzzles: Puzzles,
}

impl Job {
    pub fn run(self) -> Outcome {
        match self {
            Self::Solve(job) => job.run(),
            Self::Count(job) => job.run(),
            Self::Check(job) => job.run(),
            Self::Explain(job) => job.run(),
            Self::Grade(job) => job.run(),
            Self::Generate(job) => job.run(),
            Self::Show(job) => job.run(),
        }
    }
}

impl Show {
    fn run(self) -> Outcome {
        let mut printer = Printer::new(self.format, self.puzzles.each, &self.pages)?;
        self.puzzles.visit_all(|puzzle| printer.print(puzzle))?;
        printer.finish()
    }
}
