//! `queens hints`.

use crate::each::Answers;
use crate::failure::{Failure, Outcome, note};
use crate::input::Board;
use crate::work::{Work, with_progress};
use clap::{Args, ValueEnum};
use queens::{Cell, Problem};
use serde_json::Value;
use std::io::{self, BufWriter, Write};

#[derive(Args)]
pub struct Hints {
    /// [default: board; json with --each]
    #[arg(long)]
    format: Option<Format>,
    /// Answer each of the input's boards, one a line
    #[arg(long)]
    each: bool,
    #[command(flatten)]
    work: Work,
    #[command(flatten)]
    board: Board,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// A line for each row
    Board,
    /// An array of the same rows
    Json,
}

impl Hints {
    pub fn run(self) -> Outcome {
        if self.each && self.format == Some(Format::Board) {
            let message = "--each prints a line for each board: use --format json";
            return Err(Failure::Input(message.into()));
        }
        let is_json = self.each || self.format == Some(Format::Json);
        let mut answers = Answers::new(self.each, is_json);
        self.board.answer(self.each, |mut problem| {
            self.work.apply(&mut problem)?;
            if let Err(clash) = problem.check() {
                note(format_args!(
                    "{}there is no solution, as {clash}",
                    answers.which()
                ));
            }
            answers.account_for(print(problem, is_json))
        })?;
        answers.finish()
    }
}

fn print(mut problem: Problem, is_json: bool) -> Outcome {
    let n = problem.size() as usize;
    let is_used = with_progress(&mut problem, Problem::hints)?;
    let cell = |&is_used: &bool| if is_used { Cell::Empty } else { Cell::Blocked };
    let mut cells = Vec::from_iter(is_used.iter().map(cell));
    for queen in problem.queens()? {
        cells[queen.row as usize * n + queen.col as usize] = Cell::Given;
    }
    let marks = |row: &[Cell]| String::from_iter(row.iter().map(|cell| cell.mark()));
    let mut rows = cells.chunks(n.max(1)).map(marks);
    let mut out = BufWriter::new(io::stdout().lock());
    if is_json {
        writeln!(out, "{}", Value::from_iter(rows))?;
    } else {
        rows.try_for_each(|row| writeln!(out, "{row}"))?;
    }
    Ok(out.flush()?)
}
