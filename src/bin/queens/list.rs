//! `queens list`, `nth`, `rank` and `sample`.

use crate::each::Answers;
use crate::failure::{Failure, Outcome, note};
use crate::input::{Board, Constraints, Input, Notation};
use crate::output::{Format, Printer, Style};
use crate::picture::Picture;
use crate::work::{Bar, Deadline, Work, with_progress};
use clap::{Args, ValueEnum};
use indicatif::HumanCount;
use queens::{ErrorKind, Iter, PlacementWriter, Problem};
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The columns asked of the iterator at once.
const BATCH: usize = 1 << 16;

/// How long a list in order may find nothing before `--order any` is suggested.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Args)]
pub struct List {
    #[arg(long, value_enum, default_value_t = Order::Lexicographic)]
    order: Order,
    /// Stop after this many
    #[arg(long, value_name = "K")]
    limit: Option<u64>,
    #[command(flatten)]
    source: Source,
}

#[derive(Args)]
pub struct Nth {
    #[command(flatten)]
    source: Source,
    /// Counted from 0, in lexicographic order
    #[arg(value_name = "K", allow_negative_numbers = true, help_heading = None)]
    index: u64,
}

#[derive(Args)]
pub struct Rank {
    /// Columns (1 3 0 2, or 2413), squares (b4 d3 a2 c1), a grid, JSON or FEN; - is standard input
    file: PathBuf,
    /// Number it among the solutions of the board in this file [default: the empty board]
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// Number each of the input's solutions, one a line
    #[arg(long)]
    each: bool,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    constraints: Constraints,
    #[command(flatten)]
    notation: Notation,
}

#[derive(Args)]
pub struct Sample {
    /// How many to draw; they are independent, so some may repeat
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: usize,
    /// Make the draw repeatable
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    source: Source,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Order {
    /// By the column in row 0, then in row 1, and so on
    Lexicographic,
    /// Whichever is fastest; it may differ from run to run
    Any,
}

/// A board whose solutions are to be printed.
#[derive(Args)]
struct Source {
    /// [default: board up to n = 100, then columns]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    board: Board,
}

#[derive(Args)]
struct Options {
    /// Of the rotations and reflections of a solution, take only the least
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    work: Work,
}

impl Options {
    fn apply(&self, mut problem: Problem) -> Outcome<Problem> {
        if let Err(clash) = problem.check() {
            note(format_args!("there is no solution, as {clash}"));
        }
        problem.set_unique(self.unique);
        self.work.apply(&mut problem).map(|()| problem)
    }
}

/// A board that has been read, whose time has begun to run.
struct Job {
    problem: Problem,
    printer: Printer,
    deadline: Deadline,
}

impl Source {
    fn open(&self) -> Outcome<Job> {
        let problem = self.options.apply(self.board.read()?)?;
        let deadline = self.options.work.deadline();
        let style = Style {
            format: self.format,
            origin: self.board.notation.output_origin(),
            is_line: false,
        };
        Ok(Job {
            printer: Printer::new(&problem, style, deadline)?,
            problem,
            deadline,
        })
    }
}

impl Nth {
    pub fn run(self) -> Outcome {
        let mut job = self.source.open()?;
        let solution = with_progress(&mut job.problem, |problem| problem.nth(self.index))?;
        job.printer.print(&solution)?;
        job.printer.finish()
    }
}

impl Sample {
    pub fn run(self) -> Outcome {
        if self.source.format == Some(Format::Svg) {
            Picture::check_count(self.count, "--count")?;
        }
        let mut job = self.source.open()?;
        if let Some(seed) = self.seed {
            job.problem.set_seed(seed);
        }
        let n = job.problem.size() as usize;
        let drawn = with_progress(&mut job.problem, |problem| problem.sample(self.count))?;
        let mut in_time = Ok(());
        for index in 0..self.count {
            if (index + 1).is_multiple_of(BATCH / n.max(1)) {
                in_time = job.deadline.check();
            }
            if in_time.is_err() {
                break;
            }
            job.printer.print(&drawn.columns()[index * n..][..n])?;
        }
        job.printer.finish().and(in_time)
    }
}

impl Rank {
    pub fn run(self) -> Outcome {
        let mut input = Input::open(self.notation.reader()?, Some(&self.file))?;
        let mut board = self.board_input()?;
        let mut answers = Answers::new(self.each, false);
        let mut given = None;
        if self.board.is_some() {
            given = Some(board.read(|reader, text| reader.problem(text))?);
        }
        let mut answer = |placement: Vec<u32>| {
            let problem = match &given {
                Some(problem) => problem.try_clone()?,
                None => board.read(|reader, text| {
                    reader.set_size(Some(placement.len() as u32));
                    reader.problem(text)
                })?,
            };
            let mut problem = self.options.apply(problem)?;
            let rank = with_progress(&mut problem, |problem| problem.rank(&placement));
            answers.print(rank.map(|rank| rank.to_string()).map_err(Failure::from))
        };
        if self.each {
            input.read(|reader, text| reader.each_placement(text, |_| Ok(())))?;
            input.visit(|reader, text, stop| {
                reader.each_placement(text, |it| stop.on(answer(it)))
            })?;
        } else {
            answer(input.read(|reader, text| reader.placement(text))?)?;
        }
        answers.finish()
    }

    /// The text of the board, which is empty without `--board`.
    fn board_input(&self) -> Outcome<Input> {
        let mut reader = self.notation.reader()?;
        reader.set_format(queens::InputFormat::Auto);
        self.constraints.add_to(&mut reader)?;
        if self.board.is_none() {
            reader.add_queens("")?;
        }
        Input::open(reader, self.board.as_deref())
    }
}

impl List {
    /// The library's time limit is for each call, and the command's is for the whole list. What was
    /// printed before it passed is left well formed.
    pub fn run(self) -> Outcome {
        let mut job = self.source.open()?;
        job.problem.set_limit(self.limit);
        job.problem.set_order(match self.order {
            Order::Lexicographic => queens::Order::Lexicographic,
            Order::Any => queens::Order::Any,
        });
        let report = Arc::new(Report::new(&self));
        let reporter = Arc::clone(&report);
        let deadline = job.deadline;
        job.problem.set_progress(move |_| {
            reporter.update(0);
            match deadline.check() {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            }
        });
        let listed = match print_all(&mut job.problem.iter()?, &mut job, &report) {
            Err(Failure::Library(error)) if error.kind() == ErrorKind::Stopped => {
                deadline.check().and(Err(error.into()))
            }
            Err(stopped @ Failure::Stopped(_)) => Err(stopped),
            outcome => Ok(outcome?),
        };
        job.printer.finish().and(listed)
    }
}

fn print_all(iter: &mut Iter, job: &mut Job, report: &Report) -> Outcome {
    let n = job.problem.size();
    let is_in_bytes = (1..=PlacementWriter::MAX_SIZE_FOR_BYTES).contains(&n);
    let mut bytes = vec![0; BATCH];
    let mut placement = vec![0; n as usize];
    loop {
        job.deadline.check()?;
        let count = match is_in_bytes {
            true => iter.next_batch_u8(&mut bytes)?,
            false => iter.next_batch(&mut placement)?,
        };
        match count {
            0 => return Ok(()),
            _ if is_in_bytes => job.printer.print_batch(&bytes[..count * n as usize])?,
            _ => job.printer.print(&placement)?,
        }
        job.printer.flush()?;
        report.update(count as u64);
    }
}

/// What a long list says on standard error.
struct Report {
    start: Instant,
    listed: AtomicU64,
    limit: Option<u64>,
    /// There is none while the solutions themselves go to the terminal.
    bar: Option<Bar>,
    may_advise: AtomicBool,
}

impl Report {
    fn new(list: &List) -> Self {
        Self {
            start: Instant::now(),
            listed: AtomicU64::new(0),
            limit: list.limit,
            bar: Bar::new().filter(|_| !io::stdout().is_terminal()),
            may_advise: AtomicBool::new(list.order == Order::Lexicographic),
        }
    }

    fn update(&self, more: u64) {
        let listed = self.listed.fetch_add(more, Relaxed) + more;
        if listed == 0 && self.start.elapsed() >= PATIENCE && self.may_advise.swap(false, Relaxed) {
            note(
                "the first solutions in order are slow to find here; --order any finds others sooner",
            );
        }
        if let Some(bar) = &self.bar {
            let fraction = self.limit.map(|limit| listed as f64 / limit as f64);
            bar.show(format_args!("{} solutions; ", HumanCount(listed)), fraction);
        }
    }
}
