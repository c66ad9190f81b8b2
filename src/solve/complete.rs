//! The order in which the methods are tried on a board: the cheapest to set up first.
//!
//! 1. Iterative repair needs no tables, and fills an open board sooner than it could be prepared.
//! 2. Otherwise the board is prepared, as for every other job.
//! 3. What is left of it goes to the portfolio.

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

/// Fills the free rows of `columns`, and touches no others.
pub(super) fn complete(
    remainder: &Remainder<'_>,
    seed: u64,
    columns: &mut [u32],
    meter: &mut Meter<'_>,
) -> Result<Completion> {
    let seeds = &mut Random::new(seed);
    let mut repair = Repair::new(remainder, columns, Random::new(seeds.next_u64()), meter)?;
    if let Some(completion) = try_briefly(&mut repair, remainder, meter)? {
        return Ok(completion);
    }
    drop(repair);
    match remainder.try_clone(meter)?.narrowed(meter)? {
        Ok(narrowed) => {
            for queen in narrowed.added_queens() {
                columns[queen.row as usize] = queen.col;
            }
            complete_prepared(&narrowed, seeds, columns, meter)
        }
        Err(obstacle) => Ok(Completion::Impossible(Some(obstacle))),
    }
}

fn complete_prepared(
    remainder: &Remainder<'_>,
    seeds: &mut Random,
    columns: &mut [u32],
    meter: &mut Meter<'_>,
) -> Result<Completion> {
    // The exact search covers a small board whole. A large one may now be easy for the repair.
    let mut repair = None;
    if remainder.missing() > NARROW {
        let random = Random::new(seeds.next_u64());
        let repair = repair.insert(Repair::new(remainder, columns, random, meter)?);
        if let Some(completion) = try_briefly(repair, remainder, meter)? {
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

/// Runs a repair for about as long as building the portfolio's tables would take.
fn try_briefly(
    repair: &mut Repair<'_>,
    remainder: &Remainder<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Completion>> {
    let missing = remainder.missing() as u64;
    let budget = 32 * missing + (missing * missing / 2).min(1 << 22);
    Ok(match repair.advance(budget, meter)? {
        Verdict::Solved => Some(Completion::Done),
        Verdict::Impossible => Some(Completion::Impossible(None)),
        Verdict::NotYet | Verdict::Retired => None,
    })
}
