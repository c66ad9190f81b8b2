//! The order in which the methods are tried on a board: the cheapest to set up first.
//!
//! 1. Iterative repair needs no tables, and fills an open board sooner than it could be prepared.
//! 2. Otherwise the board is prepared, as for every other job.
//! 3. If only a few of its lines are narrow, they are filled first: `bottleneck.rs`.
//! 4. Failing that, the whole of it goes to the portfolio. On a large board, the repair goes on
//!    between its turns.

use super::bottleneck::Bottleneck;
use super::graph::{Graph, NARROW};
use super::portfolio::{Portfolio, TURN};
use super::repair::Repair;
use super::verdict::Verdict;
use crate::board::{Obstacle, Remainder};
use crate::error::Result;
use crate::random::Random;
use crate::run::{Meter, Watch};

/// The portfolio's turns for each of the repair's.
const PORTFOLIO_TURNS: u64 = 4;

pub(super) struct Completion {
    /// `NotYet` if the portfolio has spent its budget.
    pub verdict: Verdict,
    /// Why the board is impossible. A search cannot say.
    pub obstacle: Option<Obstacle>,
}

impl From<Verdict> for Completion {
    fn from(verdict: Verdict) -> Self {
        Self {
            verdict,
            obstacle: None,
        }
    }
}

/// Writes a whole solution into `columns`, unless the portfolio would need more than `budget`.
pub(crate) fn solve_within(
    budget: u64,
    remainder: &Remainder<'_>,
    seeds: &mut Random,
    columns: &mut [u32],
    meter: &mut Meter<'_>,
) -> Result<Verdict> {
    let verdict = complete(budget, None, remainder, seeds, columns, meter)?.verdict;
    if verdict == Verdict::Solved {
        remainder.write_queens(columns, meter)?;
    }
    Ok(verdict)
}

/// Fills the free rows of `columns`, and touches no others. If this is the whole of a call, the call's
/// watch is told of its `progress`.
pub(super) fn complete(
    budget: u64,
    progress: Option<&Watch<'_>>,
    remainder: &Remainder<'_>,
    seeds: &mut Random,
    columns: &mut [u32],
    meter: &mut Meter<'_>,
) -> Result<Completion> {
    let mut verdict = Repair::new(remainder, columns, seeds.fork(), meter)?.try_briefly(meter)?;
    if verdict != Verdict::NotYet {
        return Ok(verdict.into());
    }
    let narrowed = match remainder.try_clone(meter)?.narrowed(meter)? {
        Ok(narrowed) => narrowed,
        Err(obstacle) => {
            return Ok(Completion {
                verdict: Verdict::Impossible,
                obstacle: Some(obstacle),
            });
        }
    };
    for queen in narrowed.added_queens() {
        columns[queen.row as usize] = queen.col;
    }
    if let Some(bottleneck) = Bottleneck::of(&narrowed, meter)? {
        verdict = bottleneck.try_first(&narrowed, seeds, columns, meter)?;
    }
    if verdict == Verdict::NotYet {
        verdict = take_turns(budget, progress, &narrowed, seeds, columns, meter)?;
    }
    Ok(verdict.into())
}

/// Step 4.
fn take_turns(
    budget: u64,
    progress: Option<&Watch<'_>>,
    remainder: &Remainder<'_>,
    seeds: &mut Random,
    columns: &mut [u32],
    meter: &mut Meter<'_>,
) -> Result<Verdict> {
    // The exact search covers a small board whole.
    let mut repair = None;
    if remainder.missing() > NARROW {
        repair = Some(Repair::new(remainder, columns, seeds.fork(), meter)?);
    }
    let mut portfolio = Portfolio::new(Graph::new(remainder, meter)?, seeds)?;
    let end = meter.after(budget);
    while meter.spent() < end {
        if let Some(repair) = &mut repair
            && let verdict @ (Verdict::Solved | Verdict::Impossible) =
                repair.advance(TURN, meter)?
        {
            return Ok(verdict);
        }
        match portfolio.advance(meter.left_until(end).min(PORTFOLIO_TURNS * TURN), meter)? {
            Verdict::NotYet | Verdict::Retired => {}
            Verdict::Impossible => return Ok(Verdict::Impossible),
            Verdict::Solved => {
                portfolio.each_queen(|queen| columns[queen.row as usize] = queen.col);
                return Ok(Verdict::Solved);
            }
        }
        if let Some(watch) = progress
            && let Some(fraction) = portfolio.fraction_done()
        {
            watch.set_fraction(fraction);
        }
    }
    Ok(Verdict::NotYet)
}
