//! `queens generate`.

use crate::failure::{Failure, Outcome};
use crate::pages::{self, PageFlags};
use crate::work::{Bar, Signals, Work};
use clap::{Args, ValueEnum};
use queens::{BoardFormat, Pages, Problem};
use std::io::{self, Write};

#[derive(Args)]
pub struct Generate {
    /// The number of rows
    #[arg(allow_negative_numbers = true)]
    n: u32,
    /// How many puzzles, no two the same under rotation or reflection
    #[arg(
        long,
        value_name = "C",
        default_value_t = 1,
        allow_negative_numbers = true
    )]
    count: usize,
    /// Give the same puzzles for the same seed, on every machine
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// What a puzzle gives
    #[arg(long, default_value = "queens")]
    clues: Clues,
    /// How to print them
    #[arg(long, default_value = "board")]
    format: Format,
    #[command(flatten)]
    pages: PageFlags,
    #[command(flatten)]
    work: Work,
}

#[derive(Clone, Copy, ValueEnum)]
enum Clues {
    /// Some of the queens, none of them needless; up to n = 1000
    Queens,
    /// Blocked squares, at the density where solvers find boards hardest; up to n = 64
    Blocked,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// Rows with Q for a queen and # for a blocked square, and an empty line between puzzles
    Board,
    /// An object a line, with n, queens and any blocked
    Json,
    /// One picture: a puzzle, or a sheet of several
    Svg,
    /// Pages to print, with the answers at the end
    #[value(alias = "pages")]
    Html,
}

impl Generate {
    pub fn run(self) -> Outcome {
        let pages = self.pages.pages(self.format == Format::Html)?;
        match self.format {
            Format::Board => self.in_turn(BoardFormat::Grid, "\n"),
            Format::Json => self.in_turn(BoardFormat::Json, ""),
            Format::Svg | Format::Html => self.as_one_document(pages),
        }
    }

    fn in_turn(&self, format: BoardFormat, gap: &str) -> Outcome {
        let mut before = "";
        self.make(|puzzle| {
            write!(io::stdout(), "{before}{}", puzzle.to_text(format)?)?;
            before = gap;
            Ok(())
        })
    }

    /// Pages, or else a sheet. The puzzles so far are printed even if it stops early.
    fn as_one_document(&self, pages: Option<Pages<'_>>) -> Outcome {
        pages::check_count(self.count)?;
        let mut puzzles = Vec::new();
        let made = self.make(|puzzle| {
            puzzles.push(puzzle);
            Ok(())
        });
        if puzzles.is_empty() {
            return made;
        }
        let puzzles = Vec::from_iter(&puzzles);
        let text = match pages {
            Some(pages) => pages.of_boards(&puzzles),
            None => Problem::all_to_text(&puzzles, BoardFormat::Svg),
        }?;
        let printed = io::stdout().write_all(text.as_bytes());
        Failure::first_of(printed.map_err(Failure::from), made)
    }

    fn make(&self, mut take: impl FnMut(Problem) -> Outcome) -> Outcome {
        let n = self.n;
        let mut problem = Problem::new(n)?;
        self.work.apply(&mut problem)?;
        if let Some(seed) = self.seed {
            problem.set_seed(seed);
        }
        let is_held_back = matches!(self.format, Format::Svg | Format::Html);
        let signals = is_held_back.then(|| Signals::stop(&mut problem));
        let signals = signals.transpose()?;
        let bar = Bar::new();
        if let Some(bar) = &bar {
            problem.set_progress(bar.clone().follower());
        }
        let mut generator = problem.generator(match self.clues {
            Clues::Queens => queens::Clues::Queens,
            Clues::Blocked => queens::Clues::Blocked,
        })?;
        let deadline = self.work.deadline();
        for made in 0..self.count {
            generator.set_time_limit(deadline.left());
            let next = generator.generate();
            match next {
                Ok(Some(puzzle)) => Bar::around(bar.as_ref(), || take(puzzle))?,
                Ok(None) => {
                    return Err(Failure::Stopped(format!(
                        "found no further puzzle of {n}x{n} after {made}; a larger board has more"
                    )));
                }
                Err(error) => {
                    deadline.check()?;
                    return Err(match signals {
                        Some(signals) => signals.failure(error),
                        None => error.into(),
                    });
                }
            }
        }
        Ok(())
    }
}
