//! What a count would give and how long it would take, from random samples.
//!
//! The total comes from Knuth's estimator: descend the backtracking tree at random, and multiply
//! the numbers of choices on the way. For the same time, that has a far smaller error than the
//! values of a few units of the count. The same descents give the time of backtracking.
//!
//! The time of colour split comes from timing random parts of its own units: `count/tables/timing.rs`.
//! All times are CPU time, so other load on the machine hardly changes them.

use super::burnside;
use super::job::Job;
use super::method::{self, Method, Summand};
use super::search::{Search, Turn};
use super::tables::Timer;
use super::total::total_within;
use crate::board::prepare_to_enumerate;
use crate::error::{ErrorKind, Result};
use crate::memory::Grow;
use crate::problem::Problem;
use crate::random::Random;
use crate::refusal::Setting::Limit;
use crate::run::{Instant, Meter, Stopwatch, Watch};
use crate::simd::Backend;
use crate::sort::sort_by_key;
use crate::split::plan::Plan;
use std::time::Duration;

/// A count that should take no more nanoseconds than this is simply run.
const JUST_COUNT: f64 = 5e7;

const DESCENTS: usize = 1 << 20;
const DESCENTS_BETWEEN_POLLS: usize = 256;

/// Timing takes at least so many samples, and so long. It then goes on until the error of sampling is
/// this share of the time, or it has lasted too long.
const FEWEST_TIMED: usize = 20;
const SHORTEST_TIMING: Duration = Duration::from_secs(2);
const PRECISE_ENOUGH: f64 = 0.08;
const LONGEST_TIMING: Duration = Duration::from_secs(8);

/// The share by which a time may be out however many samples it has, since a sample finds the caches in
/// another state than a count does. `docs/speed.md` sets estimates beside real counts.
const ERROR_OF_METHOD: f64 = 0.2;

/// Steps of this size, modulo 1, cover the range from 0 to 1 evenly wherever they stop.
const INVERSE_GOLDEN_RATIO: f64 = 0.618_033_988_749_895;

/// On a large board, nearly every solution has this many different rotations and reflections.
const IMAGES: f64 = 8.0;

/// The expected result and cost of a count. Each error is the half-width of a 95% interval. That
/// of the time allows for the method as well as for sampling, but not for a change in load.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The number of solutions.
    pub total: f64,
    /// Its error; 0 if the board was small enough to count.
    pub total_error: f64,
    /// The CPU time on this machine. Divide it by the number of threads.
    pub core_seconds: f64,
    /// Its error.
    pub core_seconds_error: f64,
}

impl Problem {
    /// Estimates [`count`](Self::count) in a few seconds on one thread. It refuses a limit.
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
        self.refuse("an estimate", &[Limit])?;
        self.control.run(|watch| self.estimate_watched(watch))
    }

    fn estimate_watched(&self, watch: &Watch<'_>) -> Result<Estimate> {
        method::check_countable(&self.board, "place a queen, to estimate a part of it")?;
        let unique = self.selection.unique;
        let Some(remainder) = prepare_to_enumerate(&self.board, unique, watch)? else {
            return Ok(Estimate::default());
        };
        let packed = remainder.pack_with_queens(&mut Meter::new(watch))?;
        let stopwatch = Stopwatch::start();
        let method = method::choose(&remainder, None, watch)?;
        if let Some(mut total) = total_within(JUST_COUNT, &method, &remainder, watch)? {
            if unique {
                total = burnside::classes(&packed, total, watch)?;
            }
            return Ok(Estimate {
                total: total as f64,
                core_seconds: stopwatch.seconds(),
                ..Estimate::default()
            });
        }

        let random = &mut Random::new(self.selection.seed.unwrap_or(0));
        let descents = descend(&Search::new(&packed, Turn::None)?, random, watch)?;
        let seconds = match &method {
            Method::Units(Job::Split(plan), _) => time_plan(plan, random, watch)?,
            Method::Sum(summands) => time_sum(summands, random, watch)?,
            _ => descents.seconds,
        };
        let total = descents
            .solutions
            .times(if unique { 1.0 / IMAGES } else { 1.0 });
        Ok(Estimate {
            total: total.mean,
            total_error: total.error,
            core_seconds: seconds.mean,
            core_seconds_error: seconds.error.hypot(ERROR_OF_METHOD * seconds.mean),
        })
    }
}

/// The mean of some samples, and the half-width of its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Interval {
    mean: f64,
    error: f64,
}

impl Interval {
    /// For `count` samples, each of which has this variance. The error is two standard errors.
    fn new(mean: f64, variance: f64, count: f64) -> Self {
        Self {
            mean,
            error: 2.0 * (variance / count).sqrt(),
        }
    }

    fn times(self, factor: f64) -> Self {
        Self {
            mean: self.mean * factor,
            error: self.error * factor,
        }
    }
}

/// Running sums of independent samples.
#[derive(Default)]
struct Samples {
    count: f64,
    sum: f64,
    sum_of_squares: f64,
}

impl Samples {
    fn add(&mut self, sample: f64) {
        self.count += 1.0;
        self.sum += sample;
        self.sum_of_squares += sample * sample;
    }

    fn interval(&self) -> Interval {
        let mean = self.sum / self.count;
        let squared_deviations = (self.sum_of_squares - self.sum * mean).max(0.0);
        Interval::new(mean, squared_deviations / (self.count - 1.0), self.count)
    }
}

/// What random descents say of a whole search.
struct Descents {
    solutions: Interval,
    seconds: Interval,
}

fn descend(search: &Search, random: &mut Random, watch: &Watch<'_>) -> Result<Descents> {
    let mut walker = search.walker(Backend::chosen())?;
    let mut solutions = Samples::default();
    let mut nodes = Samples::default();
    let mut nodes_visited = 1.0;
    let stopwatch = Stopwatch::start();
    for index in 0..DESCENTS {
        if index.is_multiple_of(DESCENTS_BETWEEN_POLLS) {
            watch.poll()?;
        }
        let probe = walker.probe(random);
        solutions.add(probe.solutions);
        nodes.add(probe.nodes);
        nodes_visited += f64::from(probe.steps);
    }
    let seconds_per_node = stopwatch.seconds() / nodes_visited;

    let mut solutions = solutions.interval();
    if solutions.mean == 0.0 {
        // To have found none does not show that there are none.
        solutions.error = f64::INFINITY;
    }
    Ok(Descents {
        solutions,
        seconds: nodes.interval().times(seconds_per_node),
    })
}

/// What the part of a plan that lies some fraction of the way through it says of the whole.
struct Timed {
    fraction: f64,
    plan_seconds: f64,
}

fn time_plan(plan: &Plan, random: &mut Random, watch: &Watch<'_>) -> Result<Interval> {
    let mut timer = Timer::new(plan, random, watch)?;
    let mut samples = Vec::new();
    let mut fraction = random.fraction();
    let start = Instant::now();
    loop {
        samples.try_push(Timed {
            fraction,
            plan_seconds: timer.sample(fraction, random, watch)?,
        })?;
        fraction = (fraction + INVERSE_GOLDEN_RATIO).fract();
        if samples.len() < FEWEST_TIMED || start.elapsed() < SHORTEST_TIMING {
            continue;
        }
        let seconds = evenly_spread_interval(&mut samples);
        if seconds.error <= PRECISE_ENOUGH * seconds.mean || start.elapsed() > LONGEST_TIMING {
            return Ok(seconds);
        }
    }
}

/// Times the summand that should take longest, and takes the others in proportion to their guesses.
fn time_sum(summands: &[Summand], random: &mut Random, watch: &Watch<'_>) -> Result<Interval> {
    let by_guess = |a: &&Summand, b: &&Summand| a.nanoseconds.total_cmp(&b.nanoseconds);
    let longest = summands
        .iter()
        .max_by(by_guess)
        .ok_or(ErrorKind::Internal)?;
    let ratio = Summand::total_nanoseconds(summands) / longest.nanoseconds;
    let Job::Split(plan) = &longest.job else {
        return Err(ErrorKind::Internal.into());
    };
    Ok(time_plan(plan, random, watch)?.times(ratio))
}

/// Samples that cover a plan evenly are not independent: a trend along the plan cancels out of their
/// mean. So their variance is judged from neighbours alone, by the successive difference estimator.
fn evenly_spread_interval(samples: &mut [Timed]) -> Interval {
    sort_by_key(samples, |sample| sample.fraction);
    let count = samples.len() as f64;
    let sum: f64 = samples.iter().map(|sample| sample.plan_seconds).sum();
    let squared_step = |[a, b]: &[Timed; 2]| (b.plan_seconds - a.plan_seconds).powi(2);
    let squared_steps: f64 = samples.array_windows().map(squared_step).sum();
    Interval::new(sum / count, squared_steps / (2.0 * (count - 1.0)), count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_error_of_independent_samples_is_two_standard_errors() {
        let mut samples = Samples::default();
        for sample in [2.0, 2.0, 2.0, 14.0] {
            samples.add(sample);
        }
        // Their variance is 36, so the standard error is 3.
        let interval = samples.interval().times(10.0);
        assert_eq!([interval.mean, interval.error], [50.0, 60.0]);
    }

    #[test]
    fn a_trend_along_the_plan_adds_little_to_the_error() {
        let mut samples = [3, 0, 7, 5, 1, 6, 2, 4].map(|step| Timed {
            fraction: f64::from(step) / 8.0,
            plan_seconds: f64::from(3 * step),
        });
        let interval = evenly_spread_interval(&mut samples);
        assert_eq!([interval.mean, interval.error], [10.5, 1.5]);
    }
}
