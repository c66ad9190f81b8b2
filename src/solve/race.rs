//! Chooses the method by trying them. Each suits boards on which the others are hopeless, and which
//! kind a board is shows only in the solving, so they take turns; the first verdict wins.
//!
//! | method  | suits                                    | can solve | can refute |
//! | ------- | ---------------------------------------- | --------- | ---------- |
//! | repair  | open boards of any size                  | yes       | hardly     |
//! | spread  | boards with many diagonals excluded      | no        | yes        |
//! | exact   | tight boards                             | yes       | yes        |
//! | walk    | large boards with few squares to a line  | yes       | no         |
//! | weights | boards with too little room somewhere    | no        | yes        |
//!
//! Turns are measured in work, not in time, so the solution depends only on the board and the seed.

use super::exact::Exact;
use super::graph::{Graph, NARROW};
use super::meter::Meter;
use super::open::Open;
use super::repair::Repair;
use super::spread;
use super::walk::Walk;
use super::weights::Weights;
use crate::error::Result;
use crate::random::Random;

/// The work of one turn.
const TURN: u64 = 1 << 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// The free rows of `columns` now hold a solution.
    Solved,
    Impossible,
    /// The budget ran out; the method can go on.
    NotYet,
    /// The method has nothing more to try.
    Retired,
}

pub(super) trait Method {
    /// Works on for about `budget`. Only the repair touches `columns` before it has a solution.
    fn advance(
        &mut self,
        columns: &mut [u32],
        budget: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Verdict>;
}

struct Runner<'a> {
    method: &'a mut dyn Method,
    /// Its share of the work is inversely proportional to this.
    handicap: u64,
    /// Its work so far, times the handicap.
    charged: u64,
}

/// Fills the free rows of `columns`, or returns false if there is proven to be no way.
pub(super) fn complete(
    open: &Open<'_>,
    seed: u64,
    columns: &mut [u32],
    meter: &mut Meter<'_>,
) -> Result<bool> {
    let mut seeds = Random::new(seed);
    let mut random = || Random::new(seeds.next_u64());
    let missing = open.missing() as u64;

    // The repair needs no tables, so it goes first, for about as long as building them would take.
    let mut repair = Repair::new(open, columns, random(), meter)?;
    match repair.advance(
        columns,
        32 * missing + (missing * missing / 2).min(1 << 22),
        meter,
    )? {
        Verdict::NotYet => {}
        verdict => return Ok(verdict == Verdict::Solved),
    }

    if !spread::is_reachable(open, meter)? {
        return Ok(false);
    }
    let graph = Graph::new(open, meter)?;
    let mut exact = Exact::new(&graph, Some(random()), meter)?;
    let mut walk = graph
        .is_whole()
        .then(|| Walk::new(&graph, random()))
        .transpose()?;
    let mut weights = graph.is_whole().then(|| Weights::new(&graph)).transpose()?;
    // Past 64 free rows the exact search ends quickly or not at all, and the walk is the better
    // hope.
    let (exact_handicap, walk_handicap) = if open.missing() <= NARROW {
        (1, 12)
    } else {
        (3, 1)
    };
    let runner = |method, handicap| Runner {
        method,
        handicap,
        charged: TURN * handicap,
    };
    let mut runners = [
        Some(runner(&mut exact, exact_handicap)),
        walk.as_mut().map(|walk| runner(walk, walk_handicap)),
        weights.as_mut().map(|weights| runner(weights, 8)),
        (open.missing() > NARROW).then(|| runner(&mut repair, 3)),
    ];
    // The repair and the walk never retire, and one of them always runs.
    while let Some(runner) = runners
        .iter_mut()
        .flatten()
        .min_by_key(|runner| runner.charged)
    {
        let before = meter.spent();
        match runner.method.advance(columns, TURN, meter)? {
            Verdict::NotYet => runner.charged += (meter.spent() - before) * runner.handicap,
            Verdict::Retired => runner.charged = u64::MAX,
            verdict => return Ok(verdict == Verdict::Solved),
        }
    }
    Err(crate::ErrorKind::Internal.into())
}
