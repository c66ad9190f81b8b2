//! Every job on many families of boards, on one thread. Jobs that need the same knowledge of a board
//! should take about the same CPU time, and this prints how far apart they are.
//!
//! ```text
//! cargo bench --bench families            every board
//! cargo bench --bench families -- WORD    those with this word in their name
//! cargo bench --bench families -- counts  only the last table
//! ```
//!
//! A line has the quickest and the slowest of some such jobs, and their ratio. In that, no job
//! counts as quicker than a third of 0.2 s, so a ratio up to 3 means "within 3×, or within 0.2 s".
//! Where a job had to be stopped, the ratio is a lower bound, and is marked `>`.
//!
//! Last come jobs that need more than one count, in counts of the empty board.

#[path = "../common/mod.rs"]
mod common;
#[allow(dead_code)] // Shared with the tests.
#[path = "../../tests/common/families.rs"]
mod families;
#[allow(dead_code)]
#[path = "../../tests/common/naive.rs"]
mod naive;

mod boards;
mod in_counts;

use boards::{Kind, Named};
use common::show;
use naive::Puzzle;
use queens::{ErrorKind, Order};
use std::time::{Duration, Instant};

const QUICK: f64 = 0.2 / 3.0;
/// A job is stopped after this long.
const PATIENCE: Duration = Duration::from_secs(5);
/// Counting and listing take no more free rows than this.
const MAX_FREE_ROWS: usize = 64;

#[derive(Clone, Copy, Debug)]
enum Job {
    Solve,
    Hints,
    HintsOfTheEmptyBoard,
    Count,
    CountUpTo(u64),
    /// The first of so many.
    Shard(u32),
    Estimate,
    List,
    ListInAnyOrder,
    ListInAnyOrderUpTo(u64),
    /// Of a list in any order that has no limit.
    FirstBatch,
    Nth,
    Sample,
}

/// Sets of jobs that should be alike on a board.
fn alike(kind: Kind, puzzle: &Puzzle) -> Vec<Vec<Job>> {
    use Job::*;
    let is_countable = puzzle.n as usize - puzzle.queens.len() <= MAX_FREE_ROWS;
    let first = |limit| vec![CountUpTo(limit), ListInAnyOrderUpTo(limit)];
    let any = vec![Solve, CountUpTo(1), ListInAnyOrderUpTo(1)];
    let all = vec![Hints, Count, Shard(1), List, ListInAnyOrder, Sample];
    match kind {
        Kind::Impossible if is_countable => {
            vec![[any, all, vec![Shard(7), Estimate, Nth]].concat()]
        }
        Kind::Impossible => vec![vec![Solve, Hints]],
        Kind::FewSolutions => vec![any, all],
        Kind::ManySolutions => vec![
            [any, vec![FirstBatch]].concat(),
            first(2),
            first(1000),
            first(100_000),
            first(1_000_000),
        ],
        Kind::NearlyEmpty => vec![vec![Hints, HintsOfTheEmptyBoard]],
    }
}

struct Timed {
    job: Job,
    seconds: f64,
    was_stopped: bool,
}

impl Timed {
    fn describe(&self) -> String {
        format!("{:>10} {:?}", show(self.seconds), self.job)
    }
}

fn time(job: Job, puzzle: &Puzzle) -> Timed {
    let mut problem = match job {
        Job::HintsOfTheEmptyBoard => Puzzle::empty(puzzle.n).problem(),
        _ => puzzle.problem(),
    };
    problem.set_threads(1).unwrap();
    problem.set_time_limit(Some(PATIENCE));
    if let Job::CountUpTo(limit) | Job::ListInAnyOrderUpTo(limit) = job {
        problem.set_limit(Some(limit));
    }
    if let Job::ListInAnyOrder | Job::ListInAnyOrderUpTo(_) | Job::FirstBatch = job {
        problem.set_order(Order::Any);
    }
    let start = Instant::now();
    let (outcome, seconds) = common::cpu(|| match job {
        Job::Solve => problem.solve().map(drop),
        Job::Hints | Job::HintsOfTheEmptyBoard => problem.hints().map(drop),
        Job::Count | Job::CountUpTo(_) => problem.count().map(drop),
        Job::Shard(shards) => problem.count_shard(0, shards).map(drop),
        Job::Estimate => problem.estimate().map(drop),
        Job::List | Job::ListInAnyOrder | Job::ListInAnyOrderUpTo(_) => drain(&problem),
        Job::FirstBatch => problem
            .iter()
            .and_then(|mut iter| iter.next_batch(&mut [0; 1024]).map(drop)),
        Job::Nth => problem.nth(0).map(drop),
        Job::Sample => problem.sample(1).map(drop),
    });
    match (job, outcome.map_err(|error| error.kind())) {
        (_, Ok(()) | Err(ErrorKind::NoSolution | ErrorKind::Stopped)) => {}
        // There is no solution number 0.
        (Job::Nth, Err(ErrorKind::InvalidArgument)) => {}
        (_, Err(kind)) => panic!("{job:?} failed: {kind:?}"),
    }
    Timed {
        job,
        seconds,
        was_stopped: start.elapsed() >= PATIENCE,
    }
}

/// Reads a list to its end, or for as long as patience lasts.
fn drain(problem: &queens::Problem) -> queens::Result<()> {
    let start = Instant::now();
    let mut iter = problem.iter()?;
    let mut batch = vec![0; 1 << 16];
    while iter.next_batch(&mut batch)? > 0 && start.elapsed() < PATIENCE {}
    Ok(())
}

fn main() {
    let word = common::arguments().pop().unwrap_or_default();
    let mut worst_ratio = 1.0;
    let mut worst_board = String::new();
    for Named { name, kind, puzzle } in boards::all() {
        if !name.contains(&word) {
            continue;
        }
        for jobs in alike(kind, &puzzle) {
            let mut timed = Vec::from_iter(jobs.into_iter().map(|job| time(job, &puzzle)));
            timed.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
            let quickest = &timed[0];
            let slowest = &timed[timed.len() - 1];
            let ratio = slowest.seconds.max(QUICK) / quickest.seconds.max(QUICK);
            let bound = if slowest.was_stopped { '>' } else { ' ' };
            println!(
                "{name:<50} {:<40} {:<40} {bound}{ratio:>5.1}x",
                quickest.describe(),
                slowest.describe()
            );
            if ratio > worst_ratio {
                worst_ratio = ratio;
                worst_board = name.clone();
            }
        }
    }
    println!("\nthe worst ratio: {worst_ratio:.1}x {worst_board}");
    if "in counts".contains(&word) {
        in_counts::run();
    }
}
