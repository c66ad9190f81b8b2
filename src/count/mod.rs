//! How many solutions there are. `docs/counting.md` explains the methods.
//!
//! ```text
//! total       runs the method that `method` chooses for a board: start here
//! job         a count as numbered units, by `tables` or by `search`
//! sum         adds up a job's units, on the threads of `schedule`; `deal` gives them to shards
//! tables      colour split, for open boards up to n = 32
//! search      backtracking on the table of `attacks`, for the others
//! inclusion_exclusion   for a board with a few blocked squares
//! burnside, symmetric   unique solutions, and those that a rotation preserves
//! by_square, estimate, shard   the other kinds of count
//! ```
//!
//! A `Remainder` is what the placed queens leave: *free* lines have no queen, and *open* squares may
//! take one. A `PackedRemainder` has a word of open squares for each free row. A `Watch` says when
//! to stop, and a `Meter` polls one after so much work.

mod attacks;
mod burnside;
mod by_square;
mod deal;
mod estimate;
mod inclusion_exclusion;
mod job;
mod method;
mod schedule;
mod search;
mod shard;
mod sum;
mod symmetric;
mod tables;
#[cfg(test)]
mod tests;
mod total;

pub use estimate::Estimate;
pub use shard::{Merge, MergeProgress, SymmetryTest};
pub use symmetric::Rotation;

pub(crate) use by_square::by_square_if_split_suits;
pub(crate) use method::check_countable;
#[cfg(test)]
pub(crate) use tables::TableCounter;
pub(crate) use total::count_board;

use crate::board::prepare_to_enumerate;
use crate::error::{Result, error};
use crate::problem::Problem;
use crate::run::{Meter, Watch};
use total::count_remainder;

/// The largest empty board whose total fits 64 bits.
const MAX_SIZE_FOR_64_BITS: u32 = 28;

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
        self.control.run(|watch| self.count_watched(watch))
    }

    fn count_watched(&self, watch: &Watch<'_>) -> Result<u128> {
        let limit = self.selection.limit;
        if limit.is_none() {
            check_countable(&self.board, "set a limit on the count")?;
        }
        let unique = self.selection.unique;
        let Some(remainder) = prepare_to_enumerate(&self.board, unique, watch)? else {
            return Ok(0);
        };
        if !unique {
            return count_remainder(&remainder, limit, watch);
        }
        // A class has at most 8 members, so this many solutions reach the limit.
        let plenty = limit.and_then(|limit| limit.checked_mul(8));
        let total = count_remainder(&remainder, plenty, watch)?;
        let classes = if Some(total) == plenty.map(u128::from) {
            total
        } else {
            let board = remainder.pack_with_queens(&mut Meter::new(watch))?;
            burnside::classes(&board, total, watch)?
        };
        Ok(classes.min(limit.map_or(u128::MAX, u128::from)))
    }
}
