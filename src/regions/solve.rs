//! Solving and counting, with the game's marks as constraints.

use super::cells::with_words_for;
use super::puzzle::{Regions, squares_of};
use super::search::{Found, Search};
use crate::error::{Error, Result, error};
use crate::run::Meter;
use crate::square::Square;
use std::ops::ControlFlow;

impl Regions {
    /// The stars of a solution that agrees with the game, in reading order; or
    /// [`NoSolution`](crate::ErrorKind::NoSolution), which is a proof.
    pub fn solve(&self) -> Result<Vec<Square>> {
        self.run(|meter| with_words_for!(self.map.n, first(self, meter)))
    }

    /// The same solution, and another if there is one.
    pub fn solve_two(&self) -> Result<(Vec<Square>, Option<Vec<Square>>)> {
        self.run(|meter| with_words_for!(self.map.n, first_two(self, meter)))
    }

    /// How many solutions agree with the game, counted no further than `limit`. Each is found, so a
    /// loose puzzle needs a limit.
    pub fn count(&self, limit: Option<u64>) -> Result<u64> {
        let limit = limit.unwrap_or(u64::MAX);
        self.run(|meter| with_words_for!(self.map.n, count(self, limit, meter)))
    }

    pub(super) fn no_solution(&self) -> Error {
        match self.has_game() {
            true => error!(NoSolution, "no solution agrees with the game"),
            false => error!(NoSolution, "the puzzle has no solution"),
        }
    }
}

fn first<const W: usize>(puzzle: &Regions, meter: &mut Meter<'_>) -> Result<Vec<Square>> {
    let layout = puzzle.layout::<W>()?;
    let state = puzzle.game(&layout).map_err(|_| puzzle.no_solution())?;
    let found = Search::new().first(&layout, state, meter)?;
    squares_of(found.ok_or_else(|| puzzle.no_solution())?)
}

fn first_two<const W: usize>(
    puzzle: &Regions,
    meter: &mut Meter<'_>,
) -> Result<(Vec<Square>, Option<Vec<Square>>)> {
    let layout = puzzle.layout::<W>()?;
    let state = puzzle.game(&layout).map_err(|_| puzzle.no_solution())?;
    match Search::new().first_two(&layout, state, meter)? {
        Found::None => Err(puzzle.no_solution()),
        Found::One(only) => Ok((squares_of(only)?, None)),
        Found::Two(first, second) => Ok((squares_of(first)?, Some(squares_of(second)?))),
    }
}

fn count<const W: usize>(puzzle: &Regions, limit: u64, meter: &mut Meter<'_>) -> Result<u64> {
    let layout = puzzle.layout::<W>()?;
    let mut count = 0;
    if let Ok(state) = puzzle.game(&layout)
        && limit > 0
    {
        let mut add_one = |_| {
            count += 1;
            match count < limit {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        };
        Search::new().run(&layout, state, u64::MAX, meter, &mut add_one)?;
    }
    Ok(count)
}
