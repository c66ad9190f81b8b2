//! How many solutions there are. `docs/counting.md` explains the method, and `method.rs` says which
//! board gets which.

mod burnside;
mod deal;
mod estimate;
mod job;
mod join;
mod lines;
mod method;
mod schedule;
mod search;
mod shard;
mod split;
#[cfg(test)]
mod tests;

pub use estimate::Estimate;
pub use shard::{Merge, MergeProgress, SymmetryTest};

use crate::board::{Board, PackedRemainder};
use crate::error::{ErrorKind, Result, error};
use crate::memory;
use crate::problem::Problem;
use crate::run::Watch;
use crate::simd::Backend;
use crate::solve::{Enumeration, solve_board};
use burnside::classes;
use job::Job;
use method::Method;

/// The largest empty board whose total fits 64 bits.
const MAX_SIZE_FOR_64_BITS: u32 = 28;

/// A thread is started for each this many nanoseconds of work, up to the number allowed.
const WORK_PER_THREAD: f64 = 2e6;

/// The number of solutions of the empty n×n board, n ≤ 28, using every CPU when that pays.
///
/// The time grows about sixfold with each step in n, from a fraction of a second at n = 18.
pub fn count(n: u32) -> Result<u64> {
    if n > MAX_SIZE_FOR_64_BITS {
        return Err(error!(
            InvalidArgument,
            "n = {n} is past the limit of {MAX_SIZE_FOR_64_BITS} for a 64-bit count; a problem handle counts in 128 bits"
        ));
    }
    let total = Problem::new(n)?.count()?;
    total
        .try_into()
        .map_err(|_| error!(Overflow, "the total, {total}, does not fit 64 bits"))
}

impl Problem {
    /// The number of solutions, or the limit if there are at least that many.
    ///
    /// At most 64 rows may be without a queen, and an empty board needs n ≤ 32 unless a limit is
    /// set. With a [checkpoint](Self::set_checkpoint), the count goes on from where the file
    /// stands.
    pub fn count(&self) -> Result<u128> {
        if self.checkpoint.is_some() {
            return self.count_as_one_shard();
        }
        let limit = self.selection.limit;
        self.control.run(|watch| {
            if !self.selection.unique {
                return count_board(&self.board, limit, watch);
            }
            let Some(remainder) = PackedRemainder::of(&self.board, watch)? else {
                return Ok(0);
            };
            remainder.check_symmetric()?;
            // A class has at most 8 members.
            let plenty = limit.and_then(|limit| limit.checked_mul(8));
            let total = count_remainder(&self.board, &remainder, plenty, watch)?;
            let classes = if Some(total) == plenty.map(u128::from) {
                total
            } else {
                classes(&remainder, total, watch)?
            };
            Ok(classes.min(most(limit)))
        })
    }
}

/// Counts the solutions of a board, up to a limit.
pub(crate) fn count_board(board: &Board, limit: Option<u64>, watch: &Watch<'_>) -> Result<u128> {
    PackedRemainder::of(board, watch)?.map_or(Ok(0), |remainder| {
        count_remainder(board, &remainder, limit, watch)
    })
}

fn count_remainder(
    board: &Board,
    remainder: &PackedRemainder,
    limit: Option<u64>,
    watch: &Watch<'_>,
) -> Result<u128> {
    let total = match method::choose(board, remainder, limit, watch)? {
        Method::Units(job, nanoseconds) => run(&job, nanoseconds, most(limit), watch)?,
        // Solving first settles the boards that no backtracking can, such as too many rows for too
        // few columns.
        Method::Exact => match solve_board(
            board,
            None,
            &mut memory::filled(board.size() as usize, 0)?,
            watch,
        ) {
            Err(error) if error.kind() == ErrorKind::NoSolution => 0,
            Err(error) => return Err(error),
            Ok(()) if most(limit) <= 1 => 1,
            Ok(()) => Enumeration::new(board, watch)?
                .count(limit.unwrap_or(u64::MAX), watch)?
                .into(),
        },
    };
    Ok(total.min(most(limit)))
}

fn most(limit: Option<u64>) -> u128 {
    limit.map_or(u128::MAX, u128::from)
}

/// Sums a job that should take about so many nanoseconds on one thread.
fn run(job: &Job, nanoseconds: f64, enough: u128, watch: &Watch<'_>) -> Result<u128> {
    match (job, threads(nanoseconds, watch)) {
        (Job::Search(search), _) if nanoseconds < 10.0 * WORK_PER_THREAD => {
            search.walker(Backend::chosen())?.count(None, enough, watch)
        }
        (_, threads) => schedule::sum(job, enough, threads, Backend::chosen(), watch),
    }
}

fn threads(nanoseconds: f64, watch: &Watch<'_>) -> usize {
    match (nanoseconds / WORK_PER_THREAD) as usize {
        0 | 1 => 1,
        useful => useful.min(watch.threads()),
    }
}
