//! Sharing a job's units among threads.
//!
//! Neighbouring units share most of their set-up, so each thread works through a run of them, and
//! when it has none left takes the second half of the longest run that another has.

use super::deal::Deal;
use super::job::Job;
use crate::error::Result;
use crate::memory;
use crate::run::{Watch, lock};
use crate::simd::Backend;
use std::ops::Range;
use std::sync::Mutex;

/// How far the sum of a deal's units has come: all that a checkpoint needs to hold.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct State {
    /// The steps not finished, as ascending runs with gaps between them.
    pub pending: Vec<Range<u64>>,
    /// The value of the others.
    pub sum: u128,
}

impl State {
    pub(super) fn start(deal: Deal) -> Result<Self> {
        Ok(Self {
            pending: memory::collect((deal.steps() > 0).then(|| 0..deal.steps()))?,
            sum: 0,
        })
    }

    pub(super) fn steps_left(&self) -> u64 {
        self.pending.iter().map(|run| run.end - run.start).sum()
    }
}

/// Steps not finished yet. If a thread has the run, it is at work on the first.
struct Run {
    steps: Range<u64>,
    is_taken: bool,
}

/// What is done and what is left.
struct Ledger {
    runs: Vec<Run>,
    /// The value, and the guessed cost, of the finished units.
    sum: u128,
    cost: f64,
}

impl Ledger {
    /// Gives a run to a thread that has none.
    fn take(&mut self) -> Result<Option<usize>> {
        if let Some(free) = self
            .runs
            .iter()
            .position(|run| !run.is_taken && !run.steps.is_empty())
        {
            self.runs[free].is_taken = true;
            return Ok(Some(free));
        }
        let len = |run: &Run| run.steps.end - run.steps.start;
        self.runs.try_reserve(1)?;
        let Some(longest) = self
            .runs
            .iter_mut()
            .max_by_key(|run| len(run))
            .filter(|run| len(run) > 1)
        else {
            return Ok(None);
        };
        let steps = longest.steps.end - len(longest) / 2..longest.steps.end;
        longest.steps.end = steps.start;
        self.runs.push(Run {
            steps,
            is_taken: true,
        });
        Ok(Some(self.runs.len() - 1))
    }
}

/// The work of summing the units of a deal.
pub(super) struct Schedule<'a> {
    job: &'a Job,
    deal: Deal,
    ledger: Mutex<Ledger>,
    /// The guessed cost of the whole deal.
    cost: f64,
}

impl<'a> Schedule<'a> {
    pub(super) fn new(job: &'a Job, deal: Deal, from: &State) -> Result<Self> {
        let cost_of = |steps| deal.ranges(steps).map(|units| job.cost(units)).sum::<f64>();
        let (cost, left) = (
            cost_of(0..deal.steps()),
            from.pending.iter().cloned().map(cost_of).sum::<f64>(),
        );
        let runs = memory::collect(from.pending.iter().map(|steps| Run {
            steps: steps.clone(),
            is_taken: false,
        }))?;
        Ok(Self {
            job,
            deal,
            ledger: Mutex::new(Ledger {
                runs,
                sum: from.sum,
                cost: cost - left,
            }),
            cost,
        })
    }

    /// Where the work stands. A unit in flight is still pending.
    pub(super) fn state(&self) -> Result<State> {
        let books = lock(&self.ledger);
        let mut pending = memory::collect(
            books
                .runs
                .iter()
                .map(|run| run.steps.clone())
                .filter(|run| !run.is_empty()),
        )?;
        pending.sort_unstable_by_key(|run| run.start);
        pending.dedup_by(|run, before| {
            let touches = before.end == run.start;
            before.end = if touches { run.end } else { before.end };
            touches
        });
        Ok(State {
            pending,
            sum: books.sum,
        })
    }

    /// The sum, or any part of it that is `enough`. Every thread makes a tick of its own, and
    /// calls it about every millisecond.
    pub(super) fn run<Tick: Fn() -> Result<()>>(
        &self,
        enough: u128,
        threads: usize,
        backend: Backend,
        watch: &Watch<'_>,
        make_tick: impl Fn() -> Tick + Sync,
    ) -> Result<u128> {
        let Self {
            job, deal, ledger, ..
        } = self;
        let report =
            |books: &Ledger, watch: &Watch<'_>| watch.set_fraction(books.cost / self.cost.max(1.0));
        report(&lock(ledger), watch);
        watch.parallel((threads as u64).min(deal.steps()) as usize, |watch| {
            let tick = make_tick();
            let watch = &watch.with_chore(&tick);
            let mut worker = job.worker(backend)?;
            loop {
                let mut books = lock(ledger);
                let Some(run) = books.take()? else {
                    return Ok(());
                };
                while let (Some(step), true) =
                    (books.runs[run].steps.clone().next(), books.sum < enough)
                {
                    let wanted = enough - books.sum;
                    drop(books);
                    watch.poll()?;
                    let unit = deal.unit(step);
                    let (value, cost) =
                        (worker.value(unit, wanted, watch)?, job.cost(unit..unit + 1));
                    books = lock(ledger);
                    books.runs[run].steps.start += 1;
                    books.sum += value;
                    books.cost += cost;
                    report(&books, watch);
                }
                if books.sum >= enough {
                    return Ok(());
                }
            }
        })?;
        Ok(lock(ledger).sum)
    }
}

/// The sum of a job's units, or any part of it that is `enough`.
pub(super) fn sum(
    job: &Job,
    enough: u128,
    threads: usize,
    backend: Backend,
    watch: &Watch<'_>,
) -> Result<u128> {
    let deal = Deal::whole(job.units());
    Schedule::new(job, deal, &State::start(deal)?)?
        .run(enough, threads, backend, watch, || || Ok(()))
}
