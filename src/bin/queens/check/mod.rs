//! `queens check`: grades one board, a solver's output, or the files of a whole class.

mod coverage;
mod grades;
mod verdict;

use crate::failure::{Failure, Outcome, harmless};
use crate::input::{Constraints, Input, Notation};
use crate::json;
use crate::work::Work;
use clap::{Args, ValueEnum};
use grades::Grades;
use queens::{Problem, Reader};
use serde_json::{Value, json};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Check {
    /// Columns (1 3 0 2, or 2413), squares (b4 d5), a grid, JSON, FEN, CSPLib, a solver's output, or
    /// an exercise with its Output; - is standard input. Each of several files gets its own verdict
    #[arg(value_name = "FILE", required_unless_present = "queens")]
    files: Vec<PathBuf>,
    /// The board that was set: its size, its givens and its blocked squares hold for every answer
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// Also fail if a board lacks queens
    #[arg(long)]
    complete: bool,
    /// Also fail unless the input has each solution of its board exactly once, and any total is right
    #[arg(long)]
    all_solutions: bool,
    /// Take a solution's rotations and reflections for the same one, and fail if it comes twice
    #[arg(long)]
    unique: bool,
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

/// What is asked of every file.
struct Task {
    check: Check,
    /// That of `--board`.
    board: Option<Problem>,
}

/// The name of the file that a verdict is about, if there are several.
#[derive(Clone, Copy)]
struct FileName<'a>(Option<&'a str>);

impl FileName<'_> {
    /// What starts a line of text.
    fn label(self) -> String {
        let label = |name| format!("{}: ", harmless(name).replace('\n', "\\n"));
        self.0.map_or_else(String::new, label)
    }

    /// What starts an object.
    fn json(self) -> Value {
        self.0.map_or(Value::Null, |name| json!({"file": name}))
    }
}

impl Check {
    pub fn run(self) -> Outcome {
        if self.format == Format::Svg && (self.each || self.files.len() > 1) {
            let message = "a picture shows one board: for --each or several files, use --format verdict or json";
            return Err(Failure::Input(message.into()));
        }
        let read_board = |path: &Path| {
            Input::open(self.notation.reader()?, Some(path))?
                .read(|reader, text| reader.problem(text))
        };
        let board = self.board.as_deref().map(read_board).transpose()?;
        let task = Task { check: self, board };
        let mut out = BufWriter::new(io::stdout().lock());
        match &task.check.files[..] {
            [] => task.grade_one(None, &mut out),
            [only] => task.grade_one(Some(only), &mut out),
            files => task.grade_several(files, &mut out),
        }
    }
}

impl Task {
    fn reader(&self) -> Outcome<Reader> {
        let mut reader = self.check.notation.reader()?;
        self.check.constraints.add_to(&mut reader)?;
        if let Some(board) = &self.board {
            reader.set_size(Some(board.size()));
        }
        Ok(reader)
    }

    fn grade(&self, file: Option<&Path>) -> Outcome<Grades<'_>> {
        Grades::of(self, Input::open(self.reader()?, file)?)
    }

    fn grade_one(&self, file: Option<&Path>, out: &mut impl Write) -> Outcome {
        let mut grades = self.grade(file)?;
        let verdict = grades.verdict();
        let mut print = || {
            match self.check.format {
                Format::Svg => out.write_all(grades.picture()?.as_bytes())?,
                _ if self.check.each => grades.print_each(FileName(None), out)?,
                Format::Json => grades.print_json(FileName(None), out)?,
                Format::Verdict => verdict
                    .iter()
                    .try_for_each(|praise| writeln!(out, "{praise}"))?,
            }
            Ok(out.flush()?)
        };
        Failure::first_of(print(), verdict.map(drop).map_err(Failure::Check))
    }

    /// A file that cannot be graded gets a line that says why, and the rest are still graded. The exit
    /// status tells the worst.
    fn grade_several(&self, files: &[PathBuf], out: &mut impl Write) -> Outcome {
        let mut statuses = Vec::new();
        let mut output = Ok(());
        for file in files {
            let mut graded = self
                .grade(Some(file))
                .map_err(Failure::into_status_and_message);
            statuses.push(match &graded {
                Ok(grades) => u8::from(grades.verdict().is_err()),
                Err((status, _)) => *status,
            });
            output = output.and_then(|()| self.print_one_of_several(file, &mut graded, out));
        }
        let of_all = |status, words| {
            let count = statuses.iter().filter(|&&it| it == status).count();
            format!("{count} of {} files {words}", files.len())
        };
        let verdict = match statuses.iter().max() {
            Some(1) => Err(Failure::Check(of_all(1, "failed"))),
            Some(2) => Err(Failure::Input(of_all(2, "could not be read"))),
            Some(3) => Err(Failure::Stopped(of_all(3, "reached the time limit"))),
            _ => Ok(()),
        };
        Failure::first_of(output, verdict)
    }

    fn print_one_of_several(
        &self,
        file: &Path,
        graded: &mut Result<Grades<'_>, (u8, String)>,
        out: &mut impl Write,
    ) -> Outcome {
        let name = file.to_string_lossy();
        let is_json = self.check.format == Format::Json;
        let file = FileName(Some(&name));
        let label = file.label();
        match graded {
            Err((_, why)) if is_json => {
                let object = json!({"file": name, "ok": false, "error": why});
                writeln!(out, "{}", json::spaced(&object))?;
            }
            Err((_, why)) => writeln!(
                out,
                "{label}{}",
                harmless(why.strip_prefix(&format!("{name}: ")).unwrap_or(why))
            )?,
            Ok(grades) if is_json && !self.check.each => grades.print_json(file, out)?,
            Ok(grades) => {
                if self.check.each {
                    grades.print_each(file, out)?;
                }
                match grades.verdict() {
                    _ if is_json => {}
                    Ok(_) if self.check.each => {}
                    Err(_)
                        if self.check.each && !self.check.all_solutions && !self.check.unique => {}
                    Ok(line) | Err(line) => writeln!(out, "{label}{line}")?,
                }
            }
        }
        Ok(out.flush()?)
    }
}
