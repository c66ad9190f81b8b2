//! Sharing a job's units among threads, by work stealing.
//!
//! Neighbouring units share most of their set-up, so each thread works through a *run* of
//! consecutive [steps](Deal). When it has none left, it takes the second half of the longest run:
//!
//! ```text
//! before     A A A A A A A A . . . . . .      thread B has finished its run
//! after      A A A A B B B B . . . . . .
//! ```
//!
//! A *deal* is the units of one shard, and its *steps* number them from 0. A plain count has one shard,
//! so its step i is unit i.
//!
//! One lock guards the books. A thread holds it only between units.

use super::deal::Deal;
use super::job::Job;
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::run::{Watch, lock};
use crate::simd::Backend;
use crate::sort::sort_by_key;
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
        let mut pending = Vec::new();
        if deal.steps() > 0 {
            pending.try_push(0..deal.steps())?;
        }
        Ok(Self { pending, sum: 0 })
    }

    pub(super) fn steps_left(&self) -> u64 {
        self.pending.iter().map(|run| run.end - run.start).sum()
    }
}

/// Steps not finished yet. If a thread has taken the run, it is at work on the first.
struct StepRun {
    steps: Range<u64>,
    is_taken: bool,
}

impl StepRun {
    fn len(&self) -> u64 {
        self.steps.end - self.steps.start
    }
}

/// What is done and what is left.
struct Books {
    /// None is ever removed, so a thread knows its run by the index.
    runs: Vec<StepRun>,
    /// The value, and the guessed cost, of the finished units.
    sum: u128,
    cost: f64,
}

impl Books {
    /// Gives a run to a thread that has none, unless all that is left is being worked on.
    fn take_run(&mut self) -> Result<Option<usize>> {
        let is_free = |run: &StepRun| !run.is_taken && run.len() > 0;
        if let Some(free) = self.runs.iter().position(is_free) {
            self.runs[free].is_taken = true;
            return Ok(Some(free));
        }
        // Room comes first, so that stolen steps cannot be lost.
        self.runs.try_reserve(1)?;
        let longest = self.runs.iter_mut().max_by_key(|run| run.len());
        let Some(victim) = longest.filter(|run| run.len() > 1) else {
            return Ok(None);
        };
        let stolen = victim.steps.end - victim.len() / 2..victim.steps.end;
        victim.steps.end = stolen.start;
        self.runs.push(StepRun {
            steps: stolen,
            is_taken: true,
        });
        Ok(Some(self.runs.len() - 1))
    }
}

/// A unit that a thread is to compute.
struct Task {
    /// The run whose first step it is.
    run: usize,
    unit: u64,
    /// How much the sum still lacks of being enough.
    wanted: u128,
}

/// The work of summing the units of a deal.
pub(super) struct Schedule<'a> {
    job: &'a Job,
    deal: Deal,
    books: Mutex<Books>,
    /// The guessed cost of the whole deal.
    cost: f64,
}

impl<'a> Schedule<'a> {
    pub(super) fn new(job: &'a Job, deal: Deal, from: &State) -> Result<Self> {
        let cost_of = |steps| deal.ranges(steps).map(|units| job.cost(units)).sum::<f64>();
        let cost = cost_of(0..deal.steps());
        let cost_left: f64 = from.pending.iter().cloned().map(cost_of).sum();
        let runs = from.pending.iter().map(|steps| StepRun {
            steps: steps.clone(),
            is_taken: false,
        });
        let books = Books {
            runs: memory::collect(runs)?,
            sum: from.sum,
            cost: cost - cost_left,
        };
        Ok(Self {
            job,
            deal,
            books: Mutex::new(books),
            cost,
        })
    }

    /// Where the work stands. A unit that is being computed is still pending.
    pub(super) fn state(&self) -> Result<State> {
        let books = lock(&self.books);
        let unfinished = books.runs.iter().filter(|run| run.len() > 0);
        let mut pending = memory::collect(unfinished.map(|run| run.steps.clone()))?;
        sort_by_key(&mut pending, |steps| steps.start);
        // Join the runs that touch.
        pending.dedup_by(|steps, before| {
            let touches = before.end == steps.start;
            if touches {
                before.end = steps.end;
            }
            touches
        });
        Ok(State {
            pending,
            sum: books.sum,
        })
    }

    /// The sum, or any part of it that is `enough`. Each thread makes a `Tick` of its own, and calls it
    /// about every millisecond. A shard's saves its checkpoint, and a plain count's does nothing.
    pub(super) fn run<Tick: Fn() -> Result<()>>(
        &self,
        enough: u128,
        threads: usize,
        backend: Backend,
        watch: &Watch<'_>,
        make_tick: impl Fn() -> Tick + Sync,
    ) -> Result<u128> {
        self.report(&lock(&self.books), watch);
        let threads = self.deal.steps().min(threads as u64) as usize;
        watch.parallel(threads, |watch| {
            let tick = make_tick();
            self.work(enough, backend, &watch.with_chore(&tick))
        })?;
        Ok(lock(&self.books).sum)
    }

    /// One thread's share of the work.
    fn work(&self, enough: u128, backend: Backend, watch: &Watch<'_>) -> Result<()> {
        let mut counter = self.job.counter(backend)?;
        let mut own_run = None;
        while let Some(task) = self.next_task(own_run, enough)? {
            watch.poll()?;
            let value = counter.value(task.unit, task.wanted, watch)?;
            let cost = self.job.cost(task.unit..task.unit + 1);

            let mut books = lock(&self.books);
            books.runs[task.run].steps.start += 1;
            books.sum += value;
            books.cost += cost;
            self.report(&books, watch);
            own_run = Some(task.run);
        }
        Ok(())
    }

    /// The next step of a thread's own run, or else the first of a new one. `None` if the thread is
    /// no longer needed.
    fn next_task(&self, own_run: Option<usize>, enough: u128) -> Result<Option<Task>> {
        let mut books = lock(&self.books);
        if books.sum >= enough {
            return Ok(None);
        }
        let run = match own_run {
            Some(run) if books.runs[run].len() > 0 => Some(run),
            _ => books.take_run()?,
        };
        Ok(run.map(|run| Task {
            run,
            unit: self.deal.unit(books.runs[run].steps.start),
            wanted: enough - books.sum,
        }))
    }

    fn report(&self, books: &Books, watch: &Watch<'_>) {
        watch.set_fraction(books.cost / self.cost.max(1.0));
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
    let schedule = Schedule::new(job, deal, &State::start(deal)?)?;
    let no_tick = || Ok(());
    schedule.run(enough, threads, backend, watch, || no_tick)
}
