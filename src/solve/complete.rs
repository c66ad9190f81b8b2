//! The order in which the methods are tried on a board: the cheapest to set up first.
//!
//! 1. Iterative repair needs no tables, and fills an open board sooner than it could be prepared.
//! 2. Otherwise the board is prepared, as for every other job.
//! 3. If only a few of its lines are narrow, they are filled first: `bottleneck.rs`.
//! 4. Failing that, the whole of it goes to the portfolio.

use super::bottleneck::Bottleneck;
use super::graph::{Graph, NARROW};
use super::portfolio::Portfolio;
use super::repair::Repair;
use super::verdict::Verdict;
use crate::board::{Obstacle, Remainder};
use crate::error::Result;
use crate::random::Random;
use crate::run::Meter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Completion {
    Done,
    /// There is proven to be no solution. A search cannot say why.
    Impossible(Option<Obstacle>),
}

impl Completion {
    /// What a search's verdict comes to, if it has one.
    pub(super) fn of(verdict: Verdict) -> Option<Self> {
        match verdict {
            Verdict::Solved => Some(Self::Done),
            Verdict::Impossible => Some(Self::Impossible(None)),
            Verdict::NotYet | Verdict::Retired => None,
        }
    }
}

/// Fills the free rows of `columns`, and touches no others.
pub(super) fn complete(
    remainder: &Remainder<'_>,
    seeds: &mut Random,
    columns: &mut [u32],
    meter: &mut Meter<'_>,
) -> Result<Completion> {
    let verdict = Repair::new(remainder, columns, seeds.fork(), meter)?.try_briefly(meter)?;
    if let Some(completion) = Completion::of(verdict) {
        return Ok(completion);
    }
    let narrowed = match remainder.try_clone(meter)?.narrowed(meter)? {
        Ok(narrowed) => narrowed,
        Err(obstacle) => return Ok(Completion::Impossible(Some(obstacle))),
    };
    for queen in narrowed.added_queens() {
        columns[queen.row as usize] = queen.col;
    }
    if let Some(bottleneck) = Bottleneck::of(&narrowed, meter)?
        && let Some(completion) =
            Completion::of(bottleneck.try_first(&narrowed, seeds, columns, meter)?)
    {
        return Ok(completion);
    }
    complete_whole(&narrowed, seeds, columns, meter)
}

fn complete_whole(
    remainder: &Remainder<'_>,
    seeds: &mut Random,
    columns: &mut [u32],
    meter: &mut Meter<'_>,
) -> Result<Completion> {
    // The exact search covers a small board whole. A large one may now be easy for the repair.
    let mut repair = None;
    if remainder.missing() > NARROW {
        let repair = repair.insert(Repair::new(remainder, columns, seeds.fork(), meter)?);
        if let Some(completion) = Completion::of(repair.try_briefly(meter)?) {
            return Ok(completion);
        }
    }
    let mut portfolio = Portfolio::new(Graph::new(remainder, meter)?, seeds, meter)?;
    if let Some(repair) = repair {
        portfolio.add_repair(repair);
    }
    if portfolio.advance(u64::MAX, meter)? == Verdict::Impossible {
        return Ok(Completion::Impossible(None));
    }
    // The repair holds `columns` for as long as the portfolio lives.
    let queens = portfolio.queens()?;
    drop(portfolio);
    for queen in queens {
        columns[queen.row as usize] = queen.col;
    }
    Ok(Completion::Done)
}
