//! What the other jobs ask of the solver, on a board with at most 64 free rows.

use super::complete::{Completion, complete};
use super::exact::{Exact, Outcome};
use super::graph::Graph;
use super::portfolio::Portfolio;
use super::verdict::Verdict;
use crate::board::{Remainder, Square};
use crate::error::Result;
use crate::memory;
use crate::random::Random;
use crate::run::{Meter, Watch};

/// A queen for each free row of one solution, from the top, unless there is none.
pub(crate) fn find_solution(
    remainder: &Remainder<'_>,
    watch: &Watch<'_>,
) -> Result<Option<Vec<Square>>> {
    let meter = &mut Meter::new(watch);
    let mut columns = meter.vector(remainder.size(), |_| 0)?;
    if complete(remainder, &mut Random::new(0), &mut columns, meter)? != Completion::Done {
        return Ok(None);
    }
    let queen_in = |row: u32| Square::new(row, columns[row as usize]);
    memory::collect(remainder.free_rows().iter().map(queen_in)).map(Some)
}

/// What the portfolio makes of a board in about so many nanoseconds.
pub(crate) fn verdict_within(
    nanoseconds: f64,
    remainder: &Remainder<'_>,
    watch: &Watch<'_>,
) -> Result<Verdict> {
    let meter = &mut Meter::new(watch);
    let graph = Graph::new(remainder, meter)?;
    let mut portfolio = Portfolio::new(graph, &mut Random::new(0), meter)?;
    portfolio.advance(Meter::work_in(nanoseconds), meter)
}

/// Counts solutions one by one with the exact search, up to a limit.
///
/// The cost follows the search tree, not the size of the board: the right tool where dead ends far
/// outnumber solutions, and the wrong one for a nearly empty board.
pub(crate) fn count_one_by_one(
    remainder: &Remainder<'_>,
    limit: u64,
    watch: &Watch<'_>,
) -> Result<u64> {
    let meter = &mut Meter::new(watch);
    let mut exact = Exact::new(&Graph::new(remainder, meter)?, None, meter)?;
    let mut found = 0;
    while found < limit && exact.next(u64::MAX, meter)? == Outcome::Found {
        found += 1;
    }
    Ok(found)
}

/// Shows `visit` every solution, as the exact search finds it.
pub(crate) fn each_solution(
    remainder: &Remainder<'_>,
    meter: &mut Meter<'_>,
    mut visit: impl FnMut(&[u32]),
) -> Result<()> {
    let mut columns = meter.vector(remainder.size(), |_| 0)?;
    remainder.write_queens(&mut columns, meter)?;
    let mut exact = Exact::new(&Graph::new(remainder, meter)?, None, meter)?;
    while exact.next(u64::MAX, meter)? == Outcome::Found {
        for queen in exact.queens() {
            columns[queen.row as usize] = queen.col;
        }
        visit(&columns);
    }
    Ok(())
}

/// The number of solutions, if the solver can tell in about so many nanoseconds.
pub(crate) fn count_within(
    nanoseconds: f64,
    remainder: &Remainder<'_>,
    watch: &Watch<'_>,
) -> Result<Option<u64>> {
    let meter = &mut Meter::new(watch);
    let end = meter.after(Meter::work_in(nanoseconds));
    let graph = Graph::new(remainder, meter)?;
    let mut exact = Exact::new(&graph, None, meter)?;
    let mut portfolio = Portfolio::new(graph, &mut Random::new(0), meter)?;
    if portfolio.advance(meter.left_until(end), meter)? == Verdict::Impossible {
        return Ok(Some(0));
    }
    let mut found = 0;
    loop {
        match exact.next(meter.left_until(end), meter)? {
            Outcome::Found => found += 1,
            Outcome::Exhausted => return Ok(Some(found)),
            Outcome::Paused => return Ok(None),
        }
    }
}
