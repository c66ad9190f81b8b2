//! `queens check`.

use crate::failure::{Failure, Outcome};
use crate::input::Placements;
use crate::square::algebraic;
use clap::{Subcommand, ValueEnum};
use queens::{Parsed, Problem, Square};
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
        #[arg(long, default_value = "verdict")]
        format: Format,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// One line
    Verdict,
    /// A picture of the first board that fails, with its conflict marked, or else of the first
    /// board
    Svg,
}

impl Command {
    pub fn run(self) -> Outcome {
        let Self::Check {
            placements,
            complete,
            format,
        } = self;
        let mut picture = None;
        let (mut boards, mut solutions, mut last, mut first_fault) = (0u64, 0u64, (0, 0), None);
        placements.parse(|text, notation| {
            queens::parse_each(text, notation, |parsed| {
                let (size, queens, checked) = match &parsed {
                    Parsed::Placement(columns) => {
                        (columns.len() as u32, columns.len(), queens::check(columns))
                    }
                    Parsed::Board(problem) => {
                        (problem.size(), problem.queens()?.len(), problem.check())
                    }
                };
                let is_full = queens == size as usize;
                (boards, solutions, last) =
                    (boards + 1, solutions + u64::from(is_full), (size, queens));
                let fails = checked.is_err() || complete && !is_full;
                if format == Format::Svg && first_fault.is_none() && (boards == 1 || fails) {
                    picture = Some(match &parsed {
                        Parsed::Placement(columns) => Problem::new(size)?.render_svg(columns)?,
                        Parsed::Board(problem) => problem.render_svg(&[])?,
                    });
                }
                let fault = match checked {
                    Ok(()) if fails => format!("only {queens} of {size} queens are placed"),
                    Ok(()) => return Ok(()),
                    Err(error) => format!(
                        "{error} ({})",
                        legend(size, error.conflict().ok_or(error.clone())?)
                    ),
                };
                first_fault.get_or_insert((boards, fault));
                Ok(())
            })
        })?;

        if let Some(picture) = &picture {
            io::stdout().write_all(picture.as_bytes())?;
        }
        let verdict = match (first_fault, boards, last) {
            (Some((_, fault)), 1, _) => return Err(Failure::Check(fault)),
            (Some((board, fault)), ..) => {
                return Err(Failure::Check(format!(
                    "board {board} of {boards}: {fault}"
                )));
            }
            _ if picture.is_some() => return Ok(()),
            (None, 1, (size, _)) if solutions == 1 => {
                format!("ok: a solution of the {size}x{size} board")
            }
            (None, 1, (size, queens)) => {
                format!("ok so far: {queens} of {size} queens placed, and no conflict")
            }
            _ if solutions == boards => format!("ok: {boards} solutions"),
            _ => format!("ok so far: {solutions} of {boards} boards finished, and no conflict"),
        };
        Ok(writeln!(io::stdout(), "{verdict}")?)
    }
}

/// Helps the reader to find the squares of a conflict, however the file named them.
fn legend(size: u32, [first, second]: [Square; 2]) -> String {
    let name = |square| algebraic(size, square);
    let convention = "rows and columns count from 0, from the top left";
    match size {
        27.. => convention.into(),
        _ if first == second => format!("{}; {convention}", name(first)),
        _ => format!("{} and {}; {convention}", name(first), name(second)),
    }
}
