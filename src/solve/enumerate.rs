//! What counting and puzzles ask of the solver, on a board with at most 64 free rows. A list asks
//! `finder.rs`.

use super::exact::Exact;
use super::graph::Graph;
use super::portfolio::Portfolio;
use super::verdict::Verdict;
use crate::board::Remainder;
use crate::error::Result;
use crate::random::Random;
use crate::run::{Meter, Watch};

/// The number of solutions, unless the portfolio would need more than `budget`.
///
/// The cost follows the search tree, not the size of the board: the right tool where dead ends far
/// outnumber solutions, and the wrong one for a nearly empty board.
pub(crate) fn count_within(
    budget: u64,
    remainder: &Remainder<'_>,
    watch: &Watch<'_>,
) -> Result<Option<u128>> {
    let meter = &mut Meter::new(watch);
    let mut portfolio = Portfolio::new(Graph::new(remainder, meter)?, &mut Random::new(0))?;
    let end = meter.after(budget);
    loop {
        match portfolio.advance(meter.left_until(end), meter)? {
            Verdict::Solved => {}
            Verdict::Impossible => return Ok(Some(portfolio.found_by_one().into())),
            Verdict::NotYet | Verdict::Retired => return Ok(None),
        }
    }
}

/// What the portfolio makes of a board in about so many nanoseconds.
pub(crate) fn verdict_within(
    nanoseconds: f64,
    remainder: &Remainder<'_>,
    watch: &Watch<'_>,
) -> Result<Verdict> {
    let meter = &mut Meter::new(watch);
    let graph = Graph::new(remainder, meter)?;
    let mut portfolio = Portfolio::new(graph, &mut Random::new(0))?;
    portfolio.advance(Meter::work_in(nanoseconds), meter)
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
    while exact.next(u64::MAX, meter)? == Verdict::Solved {
        for queen in exact.queens() {
            columns[queen.row as usize] = queen.col;
        }
        visit(&columns);
    }
    Ok(())
}
