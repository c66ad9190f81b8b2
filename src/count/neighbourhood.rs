//! Showing that a board has at least so many solutions, by counting only those near one of them.
//!
//! The queens of a random solution are placed in all but the top few free rows, and what is left is
//! counted. Then one more row is freed, and so on until the limit is reached:
//!
//! ```text
//! . . . . . .      . . . . . .      . . . . . .
//! . . . . . .      . . . . . .      . . . . . .
//! . . . . . Q      . . . . . .      . . . . . .
//! Q . . . . .  ─▶  Q . . . . .  ─▶  . . . . . .
//! . . Q . . .      . . Q . . .      . . Q . . .
//! . . . . Q .      . . . . Q .      . . . . Q .
//! ```
//!
//! Each step multiplies the solutions several times over, so the last costs most, and the whole
//! costs about as much as the limit's worth of solutions, however large the board is.

use super::method::{self, Method};
use super::split::Grid;
use super::sum::sum;
use crate::board::{Remainder, Square};
use crate::error::Result;
use crate::run::{Meter, Watch};

/// The free rows of the first neighbourhood.
const FEWEST_ROWS: usize = 9;

/// Counts up to a limit, given a queen for each free row of one solution, from the top. `None` if
/// the board turns out too tight for this to pay.
pub(super) fn count(
    remainder: &Remainder<'_>,
    solution: &[Square],
    limit: u64,
    watch: &Watch<'_>,
) -> Result<Option<u128>> {
    let mut near = remainder.try_clone(&mut Meter::new(watch))?;
    for &queen in solution.iter().skip(FEWEST_ROWS).rev() {
        near.place(queen)?;
    }
    loop {
        let is_whole = near.missing() == remainder.missing();
        if near.is_empty_board() && near.size() > Grid::MAX_SIZE as usize {
            return Ok(None);
        }
        let Method::Units(job, nanoseconds) = method::choose(&near, None, watch)? else {
            return Ok(None);
        };
        let found = sum(&job, nanoseconds, limit.into(), watch)?;
        if is_whole || found >= limit.into() {
            return Ok(Some(found));
        }
        near.take_back();
    }
}
