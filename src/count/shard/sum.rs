//! Computing the value of one shard: the sum of the units that are dealt to it.

use super::subject::Subject;
use crate::count::deal::Deal;
use crate::count::job::Job;
use crate::count::schedule::{Schedule, State};
use crate::count::{method, sum};
use crate::error::Result;
use crate::run::Watch;
use crate::simd::Backend;

/// A shard's sum never stops early for having found enough solutions.
pub(super) const NO_LIMIT: u128 = u128::MAX;

pub(super) struct Shard<'a> {
    pub subject: &'a Subject,
    /// The units of the whole count.
    pub job: &'a Job,
    /// Which of them are this shard's.
    pub deal: Deal,
}

impl Shard<'_> {
    /// Computes it from the start, and saves nothing.
    pub(super) fn sum(&self, backend: Backend, watch: &Watch<'_>) -> Result<u128> {
        let schedule = Schedule::new(self.job, self.deal, &State::start(self.deal)?)?;
        let idle_tick = || Ok(());
        schedule.run(NO_LIMIT, self.threads(watch)?, backend, watch, || idle_tick)
    }

    /// As many threads as its share of the count's work is worth.
    pub(super) fn threads(&self, watch: &Watch<'_>) -> Result<usize> {
        let share = guess_nanoseconds(self.job, watch)? / f64::from(self.deal.shards);
        Ok(sum::threads(share, watch))
    }
}

/// A guess at the time that all the units take on one thread.
pub(super) fn guess_nanoseconds(job: &Job, watch: &Watch<'_>) -> Result<f64> {
    match job {
        Job::Split(plan) => Ok(plan.cost(0..plan.units())),
        Job::Search(search) => method::search_nanoseconds(search, watch),
    }
}
