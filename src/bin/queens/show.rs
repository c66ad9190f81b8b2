//! `queens show`.

use crate::failure::{Failure, Outcome};
use crate::input::Board;
use clap::{Args, ValueEnum};
use queens::{BoardFormat, Problem};
use std::io::{self, Write};

#[derive(Args)]
pub struct Show {
    /// [default: board; json with --each]
    #[arg(long)]
    format: Option<Format>,
    /// Print each of the input's boards
    #[arg(long)]
    each: bool,
    #[command(flatten)]
    board: Board,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// Rows with Q for a queen, . for an open square and # for a blocked one
    Board,
    /// An object with n, queens, and any blocked and diags
    Json,
    /// Forsyth-Edwards notation, with any constraints below it
    Fen,
    /// Squares as chess names them
    Algebraic,
    /// A picture, which carries the board as JSON
    Svg,
    /// A CNF for SAT solvers, whose models are the solutions
    #[value(alias = "cnf")]
    Dimacs,
    /// A model in MiniZinc
    #[value(alias = "mzn")]
    Minizinc,
    /// One of CSPLib's three problems; mixed constraints become blocked squares
    Csplib,
}

impl Show {
    pub fn run(self) -> Outcome {
        let usual = if self.each {
            Format::Json
        } else {
            Format::Board
        };
        let format = self.format.unwrap_or(usual);
        let holds_one_board = matches!(
            format,
            Format::Svg | Format::Dimacs | Format::Minizinc | Format::Csplib
        );
        if self.each && holds_one_board {
            let message = "--each cannot put several boards in one file of this format: \
                use --format board, json, fen or algebraic";
            return Err(Failure::Input(message.into()));
        }
        let mut between = "";
        self.board.answer(self.each, |problem| {
            write!(io::stdout(), "{between}{}", self.text(&problem, format)?)?;
            between = if format == Format::Board { "\n" } else { "" };
            Ok(())
        })
    }

    fn text(&self, problem: &Problem, format: Format) -> queens::Result<String> {
        problem.to_text(match format {
            Format::Svg => BoardFormat::Svg,
            Format::Board => BoardFormat::Grid,
            Format::Json if self.board.notation.output_origin() == 1 => BoardFormat::JsonFromOne,
            Format::Json => BoardFormat::Json,
            Format::Fen => BoardFormat::Fen,
            Format::Algebraic => BoardFormat::Algebraic,
            Format::Dimacs => BoardFormat::Dimacs,
            Format::Minizinc => BoardFormat::MiniZinc,
            Format::Csplib => BoardFormat::CspLib,
        })
    }
}
