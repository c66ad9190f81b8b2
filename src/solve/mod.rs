//! One solution, or the proof that there is none. `complete.rs` says in which order the methods are
//! tried, and `portfolio.rs` which suits what.

mod bottleneck;
mod complete;
mod construct;
mod enumerate;
mod exact;
mod finder;
mod graph;
mod greedy;
mod hints;
mod permutation;
mod portfolio;
mod pricing;
mod repair;
mod tabu;
#[cfg(test)]
mod tests;
mod verdict;

use crate::board::{Board, Obstacle, Remainder, Square, Symmetry, check_room, queens_of};
use crate::error::{ErrorKind, Result, error};
use crate::problem::Problem;
use crate::random::Random;
use crate::run::{Meter, Watch};
use complete::complete;

pub(crate) use complete::solve_within;
pub(crate) use enumerate::{count_within, each_solution, verdict_within};
pub(crate) use finder::Finder;
pub(crate) use graph::Graph;
pub(crate) use portfolio::Portfolio;
pub(crate) use verdict::Verdict;

/// A seeded solution of a larger board is not turned, which would take longer than finding it.
const LARGEST_TURNED: usize = 256;

/// One solution of the empty n×n board, by formula, in O(n).
pub fn solve(n: u32) -> Result<Vec<u32>> {
    Problem::new(n)?.solve()
}

impl Problem {
    /// One solution, or [`NoSolution`](crate::ErrorKind::NoSolution) if there is proven to be none.
    ///
    /// An open board costs O(n). A tight one may take exponential time, so give boards from
    /// strangers a time limit. With a seed the solution is random, though not uniformly so.
    ///
    /// ```
    /// use queens::{ErrorKind, Problem, Square};
    ///
    /// let mut problem = Problem::new(4)?;
    /// problem.place(Square::new(0, 2))?;
    /// assert_eq!(problem.solve()?, [2, 0, 3, 1]);
    ///
    /// problem.block(Square::new(1, 0))?;
    /// assert_eq!(problem.solve().unwrap_err().kind(), ErrorKind::NoSolution);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn solve(&self) -> Result<Vec<u32>> {
        self.control.run(|watch| {
            let mut columns = Meter::new(watch).vector(self.size() as usize, |_| 0)?;
            solve_board(&self.board, self.selection.seed, &mut columns, watch).map(|()| columns)
        })
    }

    /// Solves into the first n elements of `columns`.
    pub(crate) fn solve_into(&self, columns: &mut [u32]) -> Result<()> {
        let n = self.size() as usize;
        check_room(n, 1, columns.len())?;
        self.control
            .run(|watch| solve_board(&self.board, self.selection.seed, &mut columns[..n], watch))
    }
}

/// Fills `columns`, one for each row of the board, or fails with `NoSolution`.
fn solve_board(
    board: &Board,
    seed: Option<u64>,
    columns: &mut [u32],
    watch: &Watch<'_>,
) -> Result<()> {
    if board.is_empty() && seed.is_none() {
        return construct::construct(columns, watch);
    }
    watch.poll()?;
    let meter = &mut Meter::new(watch);
    let n = board.size();
    let impossible = |obstacle: Option<Obstacle>| match obstacle {
        Some(obstacle) => error!(NoSolution, "the {n}x{n} board has no solution: {obstacle}"),
        None => error!(NoSolution, "the {n}x{n} board has no solution"),
    };
    let Some(remainder) = Remainder::of(board, meter)? else {
        return Err(impossible(Some(Obstacle::GivenQueens)));
    };
    remainder.write_queens(columns, meter)?;
    let seeds = &mut Random::new(seed.unwrap_or(0));
    let completion = complete(u64::MAX, Some(watch), &remainder, seeds, columns, meter)?;
    match completion.verdict {
        Verdict::Solved if seed.is_some() => turn_at_random(&remainder, seeds, columns, meter),
        Verdict::Solved => Ok(()),
        Verdict::Impossible => Err(impossible(completion.obstacle)),
        Verdict::NotYet | Verdict::Retired => Err(ErrorKind::Internal.into()),
    }
}

/// Replaces a solution by a random one of its images that are solutions too. So on a symmetric board,
/// no image is likelier than another.
fn turn_at_random(
    remainder: &Remainder<'_>,
    random: &mut Random,
    columns: &mut [u32],
    meter: &mut Meter<'_>,
) -> Result<()> {
    if columns.len() > LARGEST_TURNED {
        return Ok(());
    }
    let found = meter.vector(columns.len(), |row| columns[row])?;
    let mut image = meter.vector(columns.len(), |_| 0)?;
    let mut candidates = 0;
    for symmetry in Symmetry::all() {
        symmetry.write_image(&found, &mut image);
        let fits = |queen: Square| match remainder.free_rows().contains(queen.row as usize) {
            true => remainder.is_open(queen),
            false => found[queen.row as usize] == queen.col,
        };
        if queens_of(&image).all(fits) {
            // Reservoir sampling.
            candidates += 1;
            if random.below(candidates) == 0 {
                columns.copy_from_slice(&image);
            }
        }
    }
    Ok(())
}
