//! Adding up a job's units, on as many threads as its work is worth.

use super::job::Job;
use super::schedule;
use crate::error::Result;
use crate::run::Watch;
use crate::simd::Backend;

/// A thread is started for each this many nanoseconds of work, up to the number allowed.
const WORK_PER_THREAD: f64 = 2e6;
/// A search that is shorter than this would spend most of its time on starting its many units.
const TOO_SHORT_FOR_UNITS: f64 = 2e7;

/// Sums a job that should take about so many nanoseconds on one thread. It may stop at any part of
/// the sum that is `enough`.
pub(super) fn sum(job: &Job, nanoseconds: f64, enough: u128, watch: &Watch<'_>) -> Result<u128> {
    let backend = Backend::chosen();
    match job {
        Job::Search(search) if nanoseconds < TOO_SHORT_FOR_UNITS => {
            search.walker(backend)?.count(None, enough, watch)
        }
        _ => schedule::sum(job, enough, threads(nanoseconds, watch), backend, watch),
    }
}

/// How many threads should share so many nanoseconds of work.
pub(super) fn threads(nanoseconds: f64, watch: &Watch<'_>) -> usize {
    match (nanoseconds / WORK_PER_THREAD) as usize {
        0 | 1 => 1,
        useful => useful.min(watch.threads()),
    }
}
