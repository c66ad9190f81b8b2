//! The flags that govern long work, and its progress bar.

use crate::failure::Outcome;
use clap::Args;
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use queens::Problem;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::time::Duration;

/// Work that ends sooner shows no bar.
const QUIET: Duration = Duration::from_millis(500);
const STEPS: u64 = 1000;

#[derive(Args)]
pub struct Work {
    /// The most threads to use [default: every CPU]
    #[arg(long, value_name = "T")]
    threads: Option<u32>,
    /// Give up after this long, with exit status 3
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
}

/// Parses a length of time.
pub fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds, 0 or more".into()),
    }
}

impl Work {
    /// How many threads a large job would use.
    pub fn threads(&self) -> usize {
        match self.threads {
            None | Some(0) => std::thread::available_parallelism().map_or(1, usize::from),
            Some(threads) => threads as usize,
        }
    }

    pub fn apply(&self, problem: &mut Problem) -> Outcome {
        problem.set_time_limit(self.time_limit);
        Ok(problem.set_threads(self.threads.unwrap_or(0))?)
    }
}

/// Runs one long call, with a progress bar if standard error is a terminal.
pub fn with_progress<T>(problem: &mut Problem, call: impl FnOnce(&Problem) -> T) -> T {
    if !io::stderr().is_terminal() {
        return call(problem);
    }
    let style = ProgressStyle::with_template("{bar:40} {msg}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(STEPS).with_style(style);
    let shown = bar.clone();
    problem.set_progress(move |fraction| {
        if shown.elapsed() >= QUIET {
            shown.set_message(describe(shown.elapsed(), fraction));
            shown.set_position((fraction.unwrap_or(0.0) * STEPS as f64) as u64);
        }
        ControlFlow::Continue(())
    });
    let result = call(problem);
    bar.finish_and_clear();
    result
}

fn describe(elapsed: Duration, fraction: Option<f64>) -> String {
    let left =
        |done: f64| Duration::try_from_secs_f64(elapsed.as_secs_f64() * (1.0 - done) / done).ok();
    match fraction.zip(fraction.and_then(left)) {
        Some((done, left)) => format!("{:.1}%, about {} left", 100.0 * done, HumanDuration(left)),
        None => format!("working for {}", HumanDuration(elapsed)),
    }
}
