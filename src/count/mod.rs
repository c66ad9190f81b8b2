//! How many solutions there are.

use crate::board::Board;
use crate::error::{Result, error};
use crate::problem::Problem;
use crate::run::Watch;

/// The largest empty board whose total fits 64 bits.
const MAX_SIZE_FOR_64_BITS: u32 = 28;

/// The number of solutions of the empty n×n board, n ≤ 28, using every CPU when that pays.
pub fn count(n: u32) -> Result<u64> {
    if n > MAX_SIZE_FOR_64_BITS {
        return Err(error!(
            InvalidArgument,
            "n = {n} is past the limit of {MAX_SIZE_FOR_64_BITS} for a 64-bit count; a problem handle counts in 128 bits"
        ));
    }
    let total = Problem::new(n)?.count()?;
    total.try_into().map_err(|_| error!(Overflow, "the total, {total}, does not fit 64 bits"))
}

impl Problem {
    /// The number of solutions, or the limit if there are at least that many.
    pub fn count(&self) -> Result<u128> {
        self.control.run(|watch| count_board(&self.board, self.selection.limit, watch))
    }
}

/// Counts the solutions of a board, up to a limit.
pub(crate) fn count_board(board: &Board, limit: Option<u64>, watch: &Watch<'_>) -> Result<u128> {
    let mut problem = Problem::on(board.try_clone()?);
    problem.set_limit(limit);
    let (mut iter, mut placement) = (problem.iter()?, crate::memory::filled(board.size() as usize, 0)?);
    let mut total = 0;
    while iter.next_batch(&mut placement)? > 0 {
        watch.poll()?;
        total += 1;
    }
    Ok(total)
}
