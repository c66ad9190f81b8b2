//! What the other jobs ask of the solver, on a board with at most 64 free rows. See also `finder.rs`.

use super::complete::solve_within;
use super::exact::Exact;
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
    if solve_within(
        u64::MAX,
        remainder,
        &mut Random::new(0),
        &mut columns,
        meter,
    )? != Verdict::Solved
    {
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
