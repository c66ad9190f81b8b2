//! Showing that a board has at least so many solutions, by counting only those near one of them.
//!
//! Most queens of a random solution stay where they are. A few are lifted, and the ways to fill
//! their rows are counted. Then one more is lifted, and so on until the limit is reached:
//!
//! ```text
//! . Q . . . .      . Q . . . .      . . . . . .
//! . . . . . .      . . . . . .      . . . . . .
//! . . . . . Q      . . . . . .      . . . . . .
//! Q . . . . .  ─▶  Q . . . . .  ─▶  Q . . . . .
//! . . . . . .      . . . . . .      . . . . . .
//! . . . . Q .      . . . . Q .      . . . . Q .
//! ```
//!
//! Each step multiplies the solutions several times over, so the last costs most, and the whole
//! costs about as much as the limit's worth of solutions, however large the board is. [`Lifting`]
//! chooses the queens.

use super::method::{self, Method, NEVER_TIGHT};
use super::sum::sum;
use crate::board::{Lifting, Remainder, Square};
use crate::error::Result;
use crate::run::{Meter, Watch};

/// The free rows of the first neighbourhood.
const FEWEST_ROWS: usize = 9;
/// If a neighbourhood of [`NEVER_TIGHT`] rows has fewer solutions than this, the board is tight.
const FEWEST_SOLUTIONS: u128 = 1000;

/// Counts up to a limit, given a queen for each free row of one solution, from the top. `None` if
/// the board turns out too tight for this to pay.
pub(super) fn count(
    remainder: &Remainder<'_>,
    solution: &[Square],
    limit: u64,
    watch: &Watch<'_>,
) -> Result<Option<u128>> {
    let meter = &mut Meter::new(watch);
    let board = remainder.pack(meter)?;
    let column_of = |row: usize| {
        board
            .columns
            .partition_point(|&col| col < solution[row].col)
    };
    let mut queens = Lifting::new(&board, column_of)?;
    while queens.next().is_some() {
        let rows = solution.len() - queens.kept().len();
        if rows < FEWEST_ROWS.min(solution.len()) {
            continue;
        }
        let mut near = remainder.try_clone(meter)?;
        for row in queens.kept().iter() {
            near.place(solution[row])?;
        }
        let Method::Units(job, nanoseconds) = method::choose(&near, None, watch)? else {
            break;
        };
        let found = sum(&job, nanoseconds, limit.into(), watch)?;
        if queens.kept().is_empty() || found >= limit.into() {
            return Ok(Some(found));
        }
        if rows >= NEVER_TIGHT && found < FEWEST_SOLUTIONS {
            break;
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::prepare_to_enumerate;
    use crate::naive::Puzzle;
    use crate::solve::find_solution;

    #[test]
    fn reaches_any_limit_up_to_the_total_and_none_beyond() {
        let mut rng = fastrand::Rng::with_seed(1);
        let watch = Watch::idle();
        for round in 0..60 {
            let puzzle = Puzzle::random(7 + round % 5, &mut rng);
            let board = puzzle.problem().board;
            let total = puzzle.solutions().len() as u64;
            let Some(remainder) = prepare_to_enumerate(&board, false, watch).unwrap() else {
                continue;
            };
            let Some(solution) = find_solution(&remainder, watch).unwrap() else {
                continue;
            };
            for limit in [1, total.div_ceil(2), total, total + 1] {
                let found = count(&remainder, &solution, limit, watch).unwrap();
                let possible = u128::from(limit.min(total))..=total.into();
                assert!(possible.contains(&found.unwrap()), "{puzzle:?} {limit}");
            }
        }
    }
}
