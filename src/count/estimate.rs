//! What a count would give and how long it would take, from random samples, in a few seconds.
//!
//! The time comes from timing random parts of the count's own units. The total comes from random
//! descents of the backtracking tree, which for the same time have a far smaller error than the
//! values of a few units.

use super::burnside;
use super::job::Job;
use super::method::{self, Method};
use super::search::{Search, Turn};
use super::split::{Plan, Timer};
use super::total::total_within;
use crate::board::prepare_to_enumerate;
use crate::error::Result;
use crate::memory::Grow;
use crate::problem::Problem;
use crate::random::Random;
use crate::run::{Meter, Watch};
use crate::simd::Backend;
use std::time::{Duration, Instant};

/// A count that should take no more nanoseconds than this is simply run.
const JUST_COUNT: f64 = 5e7;

const PROBES: usize = 1 << 20;

/// Timing goes on for this long, and for at least this many samples.
const TIMING: Duration = Duration::from_secs(2);
const FEWEST_TIMED: usize = 20;

/// The expected result and cost of a count. Each error is the half-width of a 95% interval from
/// sampling alone: it knows nothing of other load on the machine.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The number of solutions.
    pub total: f64,
    /// Its error; 0 if the board was small enough to count.
    pub total_error: f64,
    /// The time on one thread of this machine. Divide it by the number of threads.
    pub core_seconds: f64,
    /// Its error.
    pub core_seconds_error: f64,
}

/// The mean of some samples, and its error.
#[derive(Default)]
struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    fn add(&mut self, sample: f64) {
        self.count += 1.0;
        self.sum += sample;
        self.squares += sample * sample;
    }

    fn with_error(&self) -> (f64, f64) {
        let mean = self.sum / self.count;
        (
            mean,
            2.0 * ((self.squares / self.count - mean * mean).max(0.0) / (self.count - 1.0)).sqrt(),
        )
    }
}

impl Problem {
    /// Estimates [`count`](Self::count), without regard to a limit, in a few seconds on one thread.
    /// The seed, if there is one, chooses the samples. On a board so tight that no sample finds
    /// a solution, the total is 0 with an infinite error, and the time is that of plain
    /// backtracking, which the count may well beat.
    ///
    /// ```
    /// let estimate = queens::Problem::new(10)?.estimate()?;
    /// assert_eq!((estimate.total, estimate.total_error), (724.0, 0.0));
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn estimate(&self) -> Result<Estimate> {
        self.control.run(|watch| {
            method::check_countable(&self.board, "place a queen, to estimate a part of it")?;
            let unique = self.selection.unique;
            let Some(remainder) = prepare_to_enumerate(&self.board, unique, watch)? else {
                return Ok(Estimate::default());
            };
            let packed = remainder.pack_with_queens(&mut Meter::new(watch))?;
            let (random, start) = (
                &mut Random::new(self.selection.seed.unwrap_or(0)),
                Instant::now(),
            );
            let method = method::choose(&remainder, None, watch)?;
            if let Some(mut total) = total_within(JUST_COUNT, &method, &remainder, watch)? {
                if unique {
                    total = burnside::classes(&packed, total, watch)?;
                }
                return Ok(Estimate {
                    total: total as f64,
                    core_seconds: start.elapsed().as_secs_f64(),
                    ..Estimate::default()
                });
            }
            let mut estimate = by_descents(&Search::new(&packed, Turn::None)?, random, watch)?;
            if let Method::Units(Job::Split(plan), _) = &method {
                (estimate.core_seconds, estimate.core_seconds_error) =
                    time_plan(plan, random, watch)?;
            }
            let class_size = if self.selection.unique { 8.0 } else { 1.0 };
            Ok(Estimate {
                total: estimate.total / class_size,
                total_error: estimate.total_error / class_size,
                ..estimate
            })
        })
    }
}

/// The total, and the time of backtracking.
fn by_descents(search: &Search, random: &mut Random, watch: &Watch<'_>) -> Result<Estimate> {
    let (mut walker, start) = (search.walker(Backend::chosen())?, Instant::now());
    let (mut solutions, mut nodes, mut steps) = (Mean::default(), Mean::default(), 1.0);
    for index in 0..PROBES {
        if index.is_multiple_of(256) {
            watch.poll()?;
        }
        let probe = walker.probe(random);
        solutions.add(probe.solutions);
        nodes.add(probe.nodes);
        steps += f64::from(probe.steps);
    }
    let ((total, error), nodes, per_node) = (
        solutions.with_error(),
        nodes.with_error(),
        start.elapsed().as_secs_f64() / steps,
    );
    let total_error = if total == 0.0 { f64::INFINITY } else { error };
    Ok(Estimate {
        total,
        total_error,
        core_seconds: nodes.0 * per_node,
        core_seconds_error: nodes.1 * per_node,
    })
}

fn time_plan(plan: &Plan, random: &mut Random, watch: &Watch<'_>) -> Result<(f64, f64)> {
    let (mut timer, mut samples, start) =
        (Timer::new(plan, random, watch)?, Vec::new(), Instant::now());
    let mut fraction = random.fraction();
    while samples.len() < FEWEST_TIMED || start.elapsed() < TIMING {
        samples.try_push((fraction, timer.sample(fraction, random, watch)?))?;
        // Steps of the golden ratio cover the plan evenly, wherever they stop.
        fraction = (fraction + 0.618_033_988_749_895).fract();
    }
    // Even cover takes any trend along the plan out of the mean, so the error is judged from
    // neighbouring samples.
    samples.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let count = samples.len() as f64;
    let variance = samples
        .windows(2)
        .map(|pair| (pair[1].1 - pair[0].1).powi(2))
        .sum::<f64>()
        / (2.0 * (count - 1.0));
    Ok((
        samples.iter().map(|sample| sample.1).sum::<f64>() / count,
        2.0 * (variance / count).sqrt(),
    ))
}
