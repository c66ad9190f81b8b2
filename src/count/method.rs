//! Choosing how to count a prepared board. The choice steers speed alone.
//!
//! It rests on guesses at each method's time: colour split's from its plan, and backtracking's from
//! a few random descents of its tree. Those also say about how many solutions there are. A board
//! is *tight* if it has hardly any for its number of free rows.

use super::inclusion_exclusion;
use super::job::Job;
use super::search::{Probe, Search, Turn};
use crate::board::{Board, PackedRemainder, Remainder};
use crate::error::{Result, error};
use crate::list::SolutionStream;
use crate::memory::Grow;
use crate::random::Random;
use crate::run::{Meter, Watch};
use crate::simd::Backend;
use crate::split::{grid::Grid, plan::Plan};
use std::fmt;
use std::ops::RangeInclusive;

/// With no more free rows than this, backtracking is done before colour split is set up.
const ALWAYS_SEARCH: usize = 9;
/// Up to this many free rows, plain backtracking also does well on the tightest boards.
const NEVER_TIGHT: usize = 20;
/// Up to this limit, a list of a board too wide for colour split ends sooner than the descents would.
const MODEST_LIMIT: u64 = 50_000;

/// A count of fewer nanoseconds than this is done before a sum of others could be planned.
const WORTH_A_SUM: f64 = 2e6;

// Fitted to measurements; in nanoseconds.
const PER_SEARCH_NODE: f64 = 25.0;

#[allow(clippy::large_enum_variant)] // There is one for a whole count.
pub(super) enum Method {
    /// A job, and a guess at its nanoseconds on one thread.
    Units(Job, f64),
    /// For a nearly empty board: see `inclusion_exclusion.rs`.
    Sum(Vec<Summand>),
    /// The solver's search, which learns from its dead ends: for boards with few solutions for their
    /// size.
    OneByOne,
    /// For a limit far below the total: a list of so many, in any order.
    Listing(u64),
}

/// So many times the result of a job that should take so many nanoseconds.
pub(super) struct Summand {
    pub factor: i32,
    pub job: Job,
    pub nanoseconds: f64,
}

impl Summand {
    pub(super) fn total_nanoseconds(summands: &[Self]) -> f64 {
        summands.iter().map(|summand| summand.nanoseconds).sum()
    }
}

pub(super) fn choose(
    remainder: &Remainder<'_>,
    limit: Option<u64>,
    watch: &Watch<'_>,
) -> Result<Method> {
    let rows = remainder.missing();
    if let Some(limit) = limit
        && rows > NEVER_TIGHT
        && limit <= reached_while_choosing(rows)
    {
        Ok(Method::Listing(limit))
    } else if rows > ALWAYS_SEARCH && remainder.is_empty_board() {
        for_empty_board(rows as u32, limit)
    } else {
        for_constrained_board(remainder, limit, watch)
    }
}

fn for_empty_board(n: u32, limit: Option<u64>) -> Result<Method> {
    if n <= Grid::MAX_SIZE {
        return Ok(Candidate::split(Grid::empty(n))?.or_listing(limit));
    }
    let past_the_limit = || error!(InvalidArgument, "{}", PastTheLimit(n));
    limit.map(Method::Listing).ok_or_else(past_the_limit)
}

fn for_constrained_board(
    remainder: &Remainder<'_>,
    limit: Option<u64>,
    watch: &Watch<'_>,
) -> Result<Method> {
    let n = remainder.size() as u32;
    let rows = remainder.missing();
    let packed = remainder.pack(&mut Meter::new(watch))?;
    let search = Search::new(&packed, Turn::None)?;
    if rows <= ALWAYS_SEARCH {
        return Ok(Method::Units(Job::Search(search), 0.0));
    }

    // The more rows, the fewer descents reach a solution even where there are many.
    let fewest = 8 * rows;
    let most = fewest * rows.saturating_sub(NEVER_TIGHT).max(1);
    let mean = mean_probe(&search, fewest..=most, watch)?;
    if mean.solutions == 0.0 && rows > NEVER_TIGHT {
        return Ok(limit.map_or(Method::OneByOne, Method::Listing));
    }
    let best = Candidate::search(search, mean).or_split_if_faster(n, &packed)?;
    if limit.is_none()
        && best.nanoseconds > WORTH_A_SUM
        && let Some(summands) = sum_within(best.nanoseconds, n, &packed, watch)?
    {
        return Ok(Method::Sum(summands));
    }
    Ok(best.or_listing(limit))
}

/// About how many solutions could be listed in the time that the descents and a plan take. A plan
/// lists the subsets of half the rows.
fn reached_while_choosing(rows: usize) -> u64 {
    ((1 << (rows / 2)) / 4).min(MODEST_LIMIT)
}

/// A board's count by inclusion and exclusion, if that should take less than so many nanoseconds.
fn sum_within(
    mut nanoseconds: f64,
    n: u32,
    board: &PackedRemainder,
    watch: &Watch<'_>,
) -> Result<Option<Vec<Summand>>> {
    if n > Grid::MAX_SIZE {
        return Ok(None);
    }
    let Some(terms) = inclusion_exclusion::terms(n, board)? else {
        return Ok(None);
    };
    let mut summands = Vec::new();
    for term in terms {
        watch.poll()?;
        let split = Candidate::split(match term.queens[..] {
            [] => Grid::empty(n),
            _ => Grid::constrained(n, &term.board(n)?),
        })?;
        nanoseconds -= split.nanoseconds;
        if nanoseconds <= 0.0 {
            return Ok(None);
        }
        summands.try_push(Summand {
            factor: term.factor,
            job: split.job,
            nanoseconds: split.nanoseconds,
        })?;
    }
    Ok(Some(summands))
}

/// Refuses a board that is too large to count to the end. `advice` is the way round an empty one
/// that the caller's job offers.
pub(crate) fn check_countable(board: &Board, advice: &str) -> Result<()> {
    PackedRemainder::check_limit(board)?;
    let n = board.size();
    if board.is_empty() && n > Grid::MAX_SIZE {
        return Err(error!(InvalidArgument, "{}; {advice}", PastTheLimit(n)));
    }
    Ok(())
}

/// The cause of refusing an empty board of this size.
struct PastTheLimit(u32);

impl fmt::Display for PastTheLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(n) = self;
        let limit = Grid::MAX_SIZE;
        write!(
            f,
            "n = {n} is past the limit of {limit} for counting an empty board"
        )
    }
}

/// A job, and a guess at its time on one thread.
struct Candidate {
    job: Job,
    nanoseconds: f64,
}

impl Candidate {
    fn search(search: Search, mean: Probe) -> Self {
        Self {
            job: Job::Search(search),
            nanoseconds: PER_SEARCH_NODE * mean.nodes,
        }
    }

    fn split(grid: Grid) -> Result<Self> {
        let plan = Plan::new(grid)?;
        Ok(Self {
            nanoseconds: plan.cost(0..plan.units()),
            job: Job::Split(plan),
        })
    }

    fn or_split_if_faster(self, n: u32, board: &PackedRemainder) -> Result<Self> {
        if n <= Grid::MAX_SIZE {
            let split = Self::split(Grid::constrained(n, board))?;
            if split.nanoseconds < self.nanoseconds {
                return Ok(split);
            }
        }
        Ok(self)
    }

    /// A list instead, if that would reach the limit before this job yields anything.
    fn or_listing(self, limit: Option<u64>) -> Method {
        let until_the_first = match self.job {
            // Some ten units, since each yields nothing until it is done, and many are empty.
            Job::Split(_) => 10.0 * self.nanoseconds / self.job.units().max(1) as f64,
            Job::Search(_) => self.nanoseconds / 100.0,
        };
        match limit {
            Some(limit) if SolutionStream::nanoseconds_to_count(limit) < until_the_first => {
                Method::Listing(limit)
            }
            _ => Method::Units(self.job, self.nanoseconds),
        }
    }
}

/// A guess at the nanoseconds that a search takes.
pub(super) fn search_nanoseconds(search: &Search, watch: &Watch<'_>) -> Result<f64> {
    Ok(PER_SEARCH_NODE * mean_probe(search, 32..=32, watch)?.nodes)
}

/// The mean of some descents. Past the fewest, it ends as soon as one has found a solution.
fn mean_probe(
    search: &Search,
    descents: RangeInclusive<usize>,
    watch: &Watch<'_>,
) -> Result<Probe> {
    let mut walker = search.walker(Backend::chosen())?;
    let mut random = Random::new(0);
    let mut sum = Probe::default();
    let mut done = 0;
    while done < *descents.start() || (done < *descents.end() && sum.solutions == 0.0) {
        watch.poll()?;
        let probe = walker.probe(&mut random);
        sum.solutions += probe.solutions;
        sum.nodes += probe.nodes;
        done += 1;
    }
    Ok(Probe {
        solutions: sum.solutions / done as f64,
        nodes: sum.nodes / done as f64,
        steps: 0,
    })
}
