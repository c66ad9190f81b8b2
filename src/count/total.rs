//! The number of solutions of a board, by the method that `method.rs` chooses for it.

use super::method::{self, Method, Summand};
use super::sum::sum;
use crate::board::{Board, Remainder, prepare_to_enumerate};
use crate::error::{ErrorKind, Result};
use crate::list::SolutionStream;
use crate::run::{Meter, Watch};
use crate::solve::count_within;

/// Counts every solution of a board.
pub(crate) fn count_board(board: &Board, watch: &Watch<'_>) -> Result<u128> {
    match prepare_to_enumerate(board, false, watch)? {
        Some(remainder) => count_remainder(&remainder, None, watch),
        None => Ok(0),
    }
}

/// Counts the solutions of a prepared board, up to a limit.
pub(super) fn count_remainder(
    remainder: &Remainder<'_>,
    limit: Option<u64>,
    watch: &Watch<'_>,
) -> Result<u128> {
    let most = limit.map_or(u128::MAX, u128::from);
    let total = match method::choose(remainder, limit, watch)? {
        Method::Units(job, nanoseconds) => sum(&job, nanoseconds, most, watch)?,
        Method::Sum(summands) => add_up(&summands, |summand| summand.nanoseconds, watch)?,
        Method::OneByOne => count_within(u64::MAX, remainder, watch)?.ok_or(ErrorKind::Internal)?,
        Method::Listing(limit) => SolutionStream::count(remainder, limit, watch)?.into(),
    };
    Ok(total.min(most))
}

/// The total, if this thread alone can reach it in about so many nanoseconds. `method` is the
/// board's own, for no limit.
pub(super) fn total_within(
    nanoseconds: f64,
    method: &Method,
    remainder: &Remainder<'_>,
    watch: &Watch<'_>,
) -> Result<Option<u128>> {
    match method {
        // A guess of no time keeps the work on this thread.
        Method::Units(job, guess) if *guess <= nanoseconds => {
            sum(job, 0.0, u128::MAX, watch).map(Some)
        }
        Method::Sum(summands) if Summand::total_nanoseconds(summands) <= nanoseconds => {
            add_up(summands, |_| 0.0, watch).map(Some)
        }
        Method::Units(..) | Method::Sum(_) | Method::Listing(_) => Ok(None),
        Method::OneByOne => count_within(Meter::work_in(nanoseconds), remainder, watch),
    }
}

/// Runs each summand's job on as many threads as the nanoseconds of `guess` are worth.
fn add_up(summands: &[Summand], guess: fn(&Summand) -> f64, watch: &Watch<'_>) -> Result<u128> {
    let whole = Summand::total_nanoseconds(summands);
    let mut fraction = 0.0;
    let mut total = 0;
    for summand in summands {
        let start = fraction;
        fraction += summand.nanoseconds / whole;
        let watch = &watch.for_stage(start..fraction);
        let count = sum(&summand.job, guess(summand), u128::MAX, watch)?;
        // No board of 32 rows has 2⁸⁰ solutions.
        total += i128::from(summand.factor) * count as i128;
    }
    Ok(total as u128)
}
