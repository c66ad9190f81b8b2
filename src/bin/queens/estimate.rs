//! `queens estimate`.

use crate::failure::Outcome;
use crate::input::Board;
use crate::work::{Work, with_progress};
use clap::Args;
use queens::Problem;
use std::io::{self, Write};

#[derive(Args)]
pub struct Estimate {
    /// Count rotations and reflections of a solution as one
    #[arg(long)]
    unique: bool,
    /// Draw other samples
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    work: Work,
    #[command(flatten)]
    board: Board,
}

impl Estimate {
    pub fn run(self) -> Outcome {
        let Self {
            board,
            unique,
            seed,
            work,
        } = self;
        let mut problem = board.read()?;
        work.apply(&mut problem)?;
        problem.set_unique(unique);
        problem.set_seed(seed.unwrap_or(0));
        let estimate = with_progress(&mut problem, Problem::estimate)?;
        let seconds = estimate.core_seconds;
        let error = estimate.core_seconds_error;
        let threads = work.threads();
        let mut out = io::stdout().lock();
        if estimate.total_error == 0.0 {
            writeln!(out, "total:        {} ± 0", estimate.total)?;
        } else {
            writeln!(
                out,
                "total:        {:.3e} ± {:.1e}",
                estimate.total, estimate.total_error
            )?;
        }
        writeln!(out, "core-seconds: {seconds:.2e} ± {error:.1e}")?;
        let plural = if threads == 1 { "" } else { "s" };
        Ok(writeln!(
            out,
            "time:         {} on {threads} thread{plural}",
            in_words(seconds / threads as f64, error / threads as f64)
        )?)
    }
}

fn in_words(seconds: f64, error: f64) -> String {
    let units = [
        (31_557_600.0, "years"),
        (86_400.0, "days"),
        (3600.0, "hours"),
        (60.0, "minutes"),
        (1.0, "seconds"),
    ];
    let (scale, unit) = units
        .into_iter()
        .find(|unit| seconds >= 2.0 * unit.0)
        .unwrap_or((1e-3, "milliseconds"));
    format!("{:.1} ± {:.1} {unit}", seconds / scale, error / scale)
}
