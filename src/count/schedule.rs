//! Sharing a job's units among threads.
//!
//! Neighbouring units share most of their set-up, so each thread works through a run of them, and when it has none
//! left takes the second half of the longest run that another has.

use super::job::Job;
use crate::error::Result;
use crate::memory;
use crate::run::{Watch, lock};
use crate::simd::Backend;
use std::ops::Range;
use std::sync::Mutex;

/// Units not finished yet. If a thread has the run, it is at work on the first.
struct Run {
    units: Range<u64>,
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
        if let Some(free) = self.runs.iter().position(|run| !run.is_taken && !run.units.is_empty()) {
            self.runs[free].is_taken = true;
            return Ok(Some(free));
        }
        let len = |run: &Run| run.units.end - run.units.start;
        self.runs.try_reserve(1)?;
        let Some(longest) = self.runs.iter_mut().max_by_key(|run| len(run)).filter(|run| len(run) > 1) else {
            return Ok(None);
        };
        let units = longest.units.end - len(longest) / 2..longest.units.end;
        longest.units.end = units.start;
        self.runs.push(Run { units, is_taken: true });
        Ok(Some(self.runs.len() - 1))
    }
}

/// The sum of a job's units, or any part of it that is `enough`.
pub(super) fn sum(job: &Job, enough: u128, threads: usize, backend: Backend, watch: &Watch<'_>) -> Result<u128> {
    let runs = memory::collect([Run { units: 0..job.units(), is_taken: false }])?;
    let (ledger, whole) = (Mutex::new(Ledger { runs, sum: 0, cost: 0.0 }), job.cost(0..job.units()));
    watch.set_fraction(0.0);
    watch.parallel(threads.min(job.units() as usize), |watch| {
        let mut worker = job.worker(backend)?;
        loop {
            let mut books = lock(&ledger);
            let Some(run) = books.take()? else { return Ok(()) };
            while let (Some(unit), true) = (books.runs[run].units.clone().next(), books.sum < enough) {
                let wanted = enough - books.sum;
                drop(books);
                watch.poll()?;
                let (value, cost) = (worker.value(unit, wanted, &|| watch.poll())?, job.cost(unit..unit + 1));
                books = lock(&ledger);
                books.runs[run].units.start += 1;
                books.sum += value;
                books.cost += cost;
                watch.set_fraction(books.cost / whole);
            }
            if books.sum >= enough {
                return Ok(());
            }
        }
    })?;
    Ok(lock(&ledger).sum)
}
