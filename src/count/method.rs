//! Choosing how to count a board. The choice steers speed alone.

use super::job::Job;
use super::search::{Probe, Search, Turn};
use super::split::{Grid, Plan};
use crate::board::{Board, PackedRemainder};
use crate::error::{Result, error};
use crate::random::Random;
use crate::run::Watch;
use crate::simd::Backend;

/// With no more free rows than this, backtracking is done before colour split is set up.
const ALWAYS_SEARCH: usize = 9;

/// Up to this many free rows, plain backtracking also does well on the tightest boards.
const NEVER_TIGHT: usize = 20;

// Fitted to measurements; in nanoseconds.
const PER_SEARCH_NODE: f64 = 25.0;
const PER_EXACT_SOLUTION: f64 = 2000.0;

#[allow(clippy::large_enum_variant)] // There is one for a whole count.
pub(super) enum Method {
    /// A job, and a guess at its nanoseconds on one thread.
    Units(Job, f64),
    /// The solver's exact search, which learns from its dead ends: for boards with few solutions
    /// for their size, or when a few solutions are enough.
    Exact,
}

pub(super) fn choose(
    board: &Board,
    remainder: &PackedRemainder,
    limit: Option<u64>,
    watch: &Watch<'_>,
) -> Result<Method> {
    let (n, rows) = (board.size(), remainder.rows.len());
    let search = || Search::new(remainder, Turn::None);
    if rows <= ALWAYS_SEARCH {
        return Ok(Method::Units(Job::Search(search()?), 0.0));
    }
    let split = |grid| Plan::new(grid).map(|plan| (plan.cost(0..plan.units()), Job::Split(plan)));
    let (nanoseconds, job) = if board.is_empty() && n <= Grid::MAX_SIZE {
        split(Grid::empty(n))?
    } else if board.is_empty() && limit.is_none() {
        return Err(error!(
            InvalidArgument,
            "n = {n} is past the limit of {} for counting an empty board; set a limit on the count",
            Grid::MAX_SIZE
        ));
    } else {
        let search = search()?;
        let mean = mean_probe(
            &search,
            8 * rows * rows.saturating_sub(NEVER_TIGHT).max(1),
            watch,
        )?;
        if mean.solutions == 0.0 && rows > NEVER_TIGHT {
            return Ok(Method::Exact);
        }
        let searching = (PER_SEARCH_NODE * mean.nodes, Job::Search(search));
        let splitting = (n <= Grid::MAX_SIZE)
            .then(|| split(Grid::constrained(n, remainder)))
            .transpose()?;
        splitting
            .filter(|splitting| splitting.0 < searching.0)
            .unwrap_or(searching)
    };
    // Colour split yields nothing until a whole unit is done, and backtracking may sink into a
    // barren branch.
    let slow_start = match job {
        Job::Split(_) => 10.0 * nanoseconds / job.units().max(1) as f64,
        Job::Search(_) => (nanoseconds / 100.0).min(2e9),
    };
    let few_will_do = limit.is_some_and(|limit| PER_EXACT_SOLUTION * (limit as f64) < slow_start);
    Ok(if few_will_do {
        Method::Exact
    } else {
        Method::Units(job, nanoseconds)
    })
}

/// A guess at the nanoseconds that a search takes.
pub(super) fn search_nanoseconds(search: &Search, watch: &Watch<'_>) -> Result<f64> {
    Ok(PER_SEARCH_NODE * mean_probe(search, 32, watch)?.nodes)
}

fn mean_probe(search: &Search, probes: usize, watch: &Watch<'_>) -> Result<Probe> {
    let (mut walker, mut random, mut mean) = (
        search.walker(Backend::chosen())?,
        Random::new(0),
        Probe::default(),
    );
    for _ in 0..probes {
        watch.poll()?;
        let probe = walker.probe(&mut random);
        mean.solutions += probe.solutions / probes as f64;
        mean.nodes += probe.nodes / probes as f64;
    }
    Ok(mean)
}
