//! `queens check`.

use crate::failure::{Failure, Outcome};
use crate::input::Placements;
use clap::Subcommand;
use queens::{Parsed, Square};
use std::io::{self, Write};

#[derive(Subcommand)]
pub enum Command {
    /// Check that no two queens attack each other, on one board or many, finished or not
    Check {
        #[command(flatten)]
        placements: Placements,
        /// Also fail if a board lacks queens
        #[arg(long)]
        complete: bool,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        let Self::Check { placements, complete } = self;
        let (mut boards, mut solutions, mut last, mut first_fault) = (0u64, 0u64, (0, 0), None);
        placements.parse(|text, notation| {
            queens::parse_each(text, notation, |parsed| {
                let (size, queens, checked) = match parsed {
                    Parsed::Placement(columns) => (columns.len() as u32, columns.len(), queens::check(&columns)),
                    Parsed::Board(problem) => (problem.size(), problem.queens()?.len(), problem.check()),
                };
                let is_full = queens == size as usize;
                (boards, solutions, last) = (boards + 1, solutions + u64::from(is_full), (size, queens));
                let fault = match checked {
                    Ok(()) if complete && !is_full => format!("only {queens} of {size} queens are placed"),
                    Ok(()) => return Ok(()),
                    Err(error) => format!("{error} ({})", legend(size, error.conflict().ok_or(error.clone())?)),
                };
                first_fault.get_or_insert((boards, fault));
                Ok(())
            })
        })?;

        let verdict = match (first_fault, boards, last) {
            (Some((_, fault)), 1, _) => return Err(Failure::Check(fault)),
            (Some((board, fault)), ..) => return Err(Failure::Check(format!("board {board} of {boards}: {fault}"))),
            (None, 1, (size, _)) if solutions == 1 => format!("ok: a solution of the {size}x{size} board"),
            (None, 1, (size, queens)) => format!("ok so far: {queens} of {size} queens placed, and no conflict"),
            _ if solutions == boards => format!("ok: {boards} solutions"),
            _ => format!("ok so far: {solutions} of {boards} boards finished, and no conflict"),
        };
        Ok(writeln!(io::stdout(), "{verdict}")?)
    }
}

/// Helps the reader to find the squares of a conflict, however the file named them.
fn legend(size: u32, [first, second]: [Square; 2]) -> String {
    let name = |square: Square| format!("{}{}", char::from(b'a' + square.col as u8), size - square.row);
    let convention = "rows and columns count from 0, from the top left";
    match size {
        27.. => convention.into(),
        _ if first == second => format!("{}; {convention}", name(first)),
        _ => format!("{} and {}; {convention}", name(first), name(second)),
    }
}
