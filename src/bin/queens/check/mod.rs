//! `queens check`: grades one board, or a class's or a solver's output.

mod coverage;
mod verdict;

use crate::failure::{Failure, Outcome};
use crate::input::{Constraints, Input, Notation};
use crate::work::Work;
use clap::{Args, Subcommand, ValueEnum};
use coverage::Tallies;
use queens::Attempt;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use verdict::{Summary, Verdict};

#[derive(Subcommand)]
pub enum Command {
    /// Check that no two queens attack each other, on one board or many, finished or not
    Check(Check),
}

#[derive(Args)]
pub struct Check {
    /// Columns (1 3 0 2, or 2413), squares (b4 d5), a grid, JSON, FEN, CSPLib or a solver's output;
    /// - is standard input
    #[arg(required_unless_present = "queens")]
    file: Option<PathBuf>,
    /// Also fail if a board lacks queens
    #[arg(long)]
    complete: bool,
    /// Also fail unless the input has each solution of its board exactly once
    #[arg(long)]
    all_solutions: bool,
    #[arg(long, default_value = "verdict")]
    format: Format,
    /// Print a verdict for each board, one a line
    #[arg(long)]
    each: bool,
    #[command(flatten)]
    work: Work,
    #[command(flatten)]
    constraints: Constraints,
    #[command(flatten)]
    notation: Notation,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// One line
    Verdict,
    /// A verdict for every board, with its attacking pairs, and a summary
    Json,
    /// A picture of the first board that fails, with its conflict marked, or else of the first
    /// board
    Svg,
}

impl Command {
    pub fn run(self) -> Outcome {
        let Self::Check(check) = self;
        if check.each && check.format == Format::Svg {
            let message = "--each prints a line for each board: use --format verdict or json";
            return Err(Failure::Input(message.into()));
        }
        let mut reader = check.notation.reader()?;
        check.constraints.add_to(&mut reader)?;
        let mut input = Input::open(reader, check.file.as_deref())?;
        let mut grades = Grades {
            check: &check,
            summary: Summary::default(),
            tallies: Tallies::default(),
            shown: None,
        };
        let mut failure = None;
        let read = input.read(|reader, text| {
            reader.each_attempt(text, |attempt| {
                grades.add(attempt).map_err(|fault| {
                    failure = Some(fault);
                    queens::ErrorKind::Stopped.into()
                })
            })
        });
        failure.map_or(read, Err)?;
        grades.report(&mut input)
    }
}

/// What the first pass over the boards finds. Only a text that can be read to its end is reported.
struct Grades<'c> {
    check: &'c Check,
    summary: Summary,
    tallies: Tallies,
    /// The board that a picture shows.
    shown: Option<Attempt>,
}

impl Check {
    fn verdict(&self, attempt: &Attempt) -> queens::Result<Verdict> {
        Verdict::of(attempt, self.complete || self.all_solutions)
    }
}

impl Grades<'_> {
    fn add(&mut self, attempt: Attempt) -> Outcome {
        let verdict = self.check.verdict(&attempt)?;
        let is_first_fault = !verdict.passes() && self.summary.passes();
        if self.check.all_solutions {
            self.tallies.add(&attempt, &verdict, self.check)?;
        }
        self.summary.add(verdict);
        if self.check.format == Format::Svg && (self.shown.is_none() || is_first_fault) {
            self.shown = Some(attempt);
        }
        Ok(())
    }

    fn report(self, input: &mut Input) -> Outcome {
        let origin = self.check.notation.output_origin();
        let coverages = self.tallies.finish(origin)?;
        let faults = Vec::from_iter(self.summary.fault().into_iter().chain(coverages.faults()));
        let passes = faults.is_empty();
        let mut out = BufWriter::new(io::stdout().lock());
        let print = || {
            match (self.check.format, self.shown) {
                (Format::Svg, Some(attempt)) => out.write_all(picture(attempt)?.as_bytes())?,
                _ if self.check.each => self.check.print_each(input, "", "\n", &mut out)?,
                (Format::Json, _) => {
                    write!(
                        out,
                        r#"{{"ok": {passes}, {}{}, "#,
                        self.summary.json(),
                        coverages.json()
                    )?;
                    write!(out, r#""boards": ["#)?;
                    self.check.print_each(input, "\n  ", "", &mut out)?;
                    writeln!(out, "\n]}}")?;
                }
                _ if passes && self.check.all_solutions => {
                    writeln!(
                        out,
                        "{}, and none is missing or repeated",
                        self.summary.praise()
                    )?;
                }
                _ if passes => writeln!(out, "{}", self.summary.praise())?,
                _ => {}
            }
            Ok(out.flush()?)
        };
        let verdict = if passes {
            Ok(())
        } else {
            Err(Failure::Check(faults.join("; ")))
        };
        Failure::first_of(print(), verdict)
    }
}

impl Check {
    /// The second pass, which prints each board's verdict between these two texts.
    fn print_each(
        &self,
        input: &mut Input,
        before: &str,
        after: &str,
        out: &mut impl Write,
    ) -> Outcome {
        let origin = self.notation.output_origin();
        let mut number = 0;
        let mut print = |attempt: Attempt| {
            number += 1;
            let verdict = self.verdict(&attempt)?;
            let comma = if number > 1 && !self.each { "," } else { "" };
            let text = match self.format {
                Format::Json => verdict.json(&attempt, number, origin)?,
                _ => verdict.line(),
            };
            Ok(write!(out, "{comma}{before}{text}{after}")?)
        };
        input.visit(|reader, text, stop| reader.each_attempt(text, |it| stop.on(print(it))))
    }
}

/// A placement is drawn as a solution is, and other queens as givens.
fn picture(attempt: Attempt) -> queens::Result<String> {
    match attempt.placement()? {
        Some(columns) => attempt.constraints()?.render_svg(&columns),
        None => attempt.into_problem()?.render_svg(&[]),
    }
}
