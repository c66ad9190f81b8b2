//! `queens solve`.

use crate::each::Answers;
use crate::failure::{Failure, Outcome};
use crate::input::Board;
use crate::output::{Format, Printer, Style};
use crate::trace;
use crate::work::{Work, with_progress};
use clap::Args;
use queens::{ErrorKind, Problem};

#[derive(Args)]
pub struct Solve {
    /// [default: board up to n = 100, then columns]
    #[arg(long)]
    format: Option<Format>,
    /// Give a random solution, the same one for the same seed
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Solve each of the input's boards, one a line
    #[arg(long)]
    each: bool,
    /// Print the steps of the textbook's backtracker, as text or with --format json as JSON lines. It
    /// is for lessons: solving otherwise uses other methods, which are far faster
    #[arg(long, conflicts_with_all = ["seed", "each"])]
    trace: bool,
    #[command(flatten)]
    work: Work,
    #[command(flatten)]
    board: Board,
}

impl Solve {
    pub fn run(self) -> Outcome {
        let mut answers = Answers::new(self.each, self.format == Some(Format::Json));
        let answer = |problem| answers.account_for(self.print_solution(problem));
        self.board.answer(self.each, answer)?;
        answers.finish()
    }

    fn print_solution(&self, mut problem: Problem) -> Outcome {
        let deadline = self.work.deadline();
        self.work.apply(&mut problem)?;
        if let Some(seed) = self.seed {
            problem.set_seed(seed);
        }
        let origin = self.board.notation.output_origin();
        let placement = match self.format {
            _ if !self.trace => with_progress(&mut problem, Problem::solve)
                .map_err(|error| with_cause(&problem, error))?,
            Some(Format::Binary | Format::Svg) => {
                let message =
                    "--trace prints lines: use --format board, columns, algebraic or json";
                return Err(Failure::Input(message.into()));
            }
            Some(Format::Json) => return trace::print(&problem, true, origin).map(drop),
            _ => trace::print(&problem, false, origin)?,
        };
        let style = Style {
            format: self.format,
            origin,
            is_line: self.each,
        };
        let mut printer = Printer::new(&problem, style, deadline)?;
        printer.print(&placement)?;
        printer.finish()
    }
}

/// Two given queens in conflict say more than "no solution".
fn with_cause(problem: &Problem, error: queens::Error) -> queens::Error {
    match (error.kind(), problem.check()) {
        (ErrorKind::NoSolution, Err(clash)) if clash.conflict().is_some() => clash,
        _ => error,
    }
}
