//! `queens explain`.

use crate::failure::{Failure, Outcome};
use crate::input::Board;
use crate::work::{Signals, Work, with_progress};
use clap::{Args, ValueEnum};
use queens::{ExplanationFormat, Finding, Problem};
use std::io::{self, Write};

#[derive(Args)]
pub struct Explain {
    #[arg(long, default_value = "board")]
    format: Format,
    #[command(flatten)]
    work: Work,
    #[command(flatten)]
    board: Board,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// Sentences, then a grid in which ! is the forced queen and x is ruled out
    #[value(alias = "text")]
    Board,
    /// The smaller impossible board, in a form that reads back; or else an object with the finding
    Json,
    /// A picture
    Svg,
}

impl Explain {
    pub fn run(self) -> Outcome {
        let mut problem = self.board.read()?;
        self.work.apply(&mut problem)?;
        let signals = Signals::stop(&mut problem)?;
        let explanation = with_progress(&mut problem, Problem::explain);
        let explanation = explanation.map_err(|error| signals.failure(error))?;

        let origin = self.board.notation.output_origin();
        let format = match self.format {
            Format::Board => ExplanationFormat::Grid,
            Format::Json => ExplanationFormat::Json,
            Format::Svg => ExplanationFormat::Svg,
        };
        let text = explanation.to_text(format, origin == 1)?;
        let printed = io::stdout().write_all(text.as_bytes());

        // Where the output has no words, the message has them.
        let message = |brief: &str| match self.format {
            Format::Board => brief.into(),
            _ => explanation.words(origin).to_string().replace('\n', " "),
        };
        let verdict = match explanation.finding() {
            Finding::Impossible { is_minimal: true } => {
                Err(Failure::Check(message("the board has no solution")))
            }
            Finding::Impossible { is_minimal: false } => Err(Failure::Stopped(message(
                "stopped early, so the set may not be minimal",
            ))),
            _ => Ok(()),
        };
        Failure::first_of(printed.map_err(Failure::from), verdict)
    }
}
