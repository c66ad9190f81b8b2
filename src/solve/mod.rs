//! One solution, or the proof that there is none. `race.rs` says which method does what.

mod construct;
mod enumerate;
mod exact;
mod graph;
mod greedy;
mod hints;
mod line_set;
mod meter;
mod open;
mod race;
mod repair;
mod shuffle;
mod spread;
#[cfg(test)]
mod tests;
mod walk;
mod weights;

use crate::board::{Board, check_room};
use crate::error::{Result, error};
use crate::problem::Problem;
use crate::run::Watch;
use meter::Meter;
use open::Open;

pub(crate) use enumerate::Enumeration;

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
pub(crate) fn solve_board(
    board: &Board,
    seed: Option<u64>,
    columns: &mut [u32],
    watch: &Watch<'_>,
) -> Result<()> {
    if board.is_empty() && seed.is_none() {
        return construct::construct(columns, watch);
    }
    let (n, meter) = (board.size(), &mut Meter::new(watch));
    let Some(open) = Open::new(board, meter)? else {
        return Err(error!(
            NoSolution,
            "the {n}x{n} board has no solution: a given queen is attacked or on a blocked square (a check names it)"
        ));
    };
    write_given(board, columns, meter)?;
    if race::complete(&open, seed.unwrap_or(0), columns, meter)? {
        Ok(())
    } else {
        Err(error!(NoSolution, "the {n}x{n} board has no solution"))
    }
}

fn write_given(board: &Board, columns: &mut [u32], meter: &mut Meter<'_>) -> Result<()> {
    board.unsorted_queens().try_for_each(|queen| {
        columns[queen.row as usize] = queen.col;
        meter.spend(1)
    })
}
