//! One solution.

mod construct;

use crate::error::{Result, error};
use crate::memory;
use crate::problem::Problem;

/// One solution of the empty n×n board, by formula, in O(n).
pub fn solve(n: u32) -> Result<Vec<u32>> {
    Problem::new(n)?.solve()
}

impl Problem {
    /// One solution, or [`NoSolution`](crate::ErrorKind::NoSolution) if there is proven to be none.
    pub fn solve(&self) -> Result<Vec<u32>> {
        let mut columns = memory::filled(self.size() as usize, 0)?;
        self.solve_into(&mut columns)?;
        Ok(columns)
    }

    /// Solves into the first n elements of `columns`.
    pub(crate) fn solve_into(&self, columns: &mut [u32]) -> Result<()> {
        let (n, len) = (self.size() as usize, columns.len());
        let columns = columns
            .get_mut(..n)
            .ok_or_else(|| error!(BufferTooSmall, "a placement needs {n} columns, and the buffer holds {len}"))?;
        if !self.board.is_empty() || self.selection.seed.is_some() {
            return Err(error!(InvalidArgument, "only an empty board without a seed can be solved"));
        }
        self.control.run(|watch| construct::construct(columns, watch))
    }
}
