//! A shard's value without its units, on a board that a plain count settles far sooner.
//!
//! A board's units are fixed for ever, and may suit it badly. But no unit has a negative value, so
//! if the total is 0 then so is every shard. And the value of the only shard is the total.

use super::sum::{Shard, guess_nanoseconds};
use crate::board::{Board, prepare_to_enumerate};
use crate::count::method;
use crate::count::total::total_within;
use crate::error::Result;
use crate::run::Watch;
use crate::solve::{Verdict, verdict_within};

/// From this many free rows on, planning the units may take milliseconds. The solver first gets so
/// many nanoseconds.
const FEWEST_ROWS_SLOW_TO_PLAN: usize = 24;
const AT_ONCE: f64 = 1e6;
/// What it takes to start a unit, however soon that ends.
const NANOSECONDS_PER_UNIT: f64 = 50.0;
/// A shard that takes fewer nanoseconds than this has nothing to gain.
const SHORT: f64 = 1e7;
/// The share of a shard's time that may go on the total: more where any total is of use, and less
/// where only 0 is.
const SHARE_OF_THE_ONLY_SHARD: f64 = 1.0 / 4.0;
const SHARE_OF_ONE_OF_MANY: f64 = 1.0 / 64.0;
/// No checkpoint is saved meanwhile, so it never gets more nanoseconds than this.
const LONGEST: f64 = 2e9;

/// Whether a board is shown to have no solution sooner than its units could be planned.
pub(super) fn is_refuted_at_once(board: &Board, watch: &Watch<'_>) -> Result<bool> {
    if board.is_empty() {
        return Ok(false);
    }
    Ok(match prepare_to_enumerate(board, false, watch)? {
        None => true,
        Some(remainder) if remainder.missing() < FEWEST_ROWS_SLOW_TO_PLAN => false,
        Some(remainder) => verdict_within(AT_ONCE, &remainder, watch)? == Verdict::Impossible,
    })
}

/// The value of a shard of this board, if it can be had cheaply.
pub(super) fn value(board: &Board, shard: &Shard<'_>, watch: &Watch<'_>) -> Result<Option<u128>> {
    if board.is_empty() {
        return Ok(None);
    }
    let Some(remainder) = prepare_to_enumerate(board, false, watch)? else {
        return Ok(Some(0));
    };
    let starting = NANOSECONDS_PER_UNIT * shard.deal.units as f64;
    let all_units = starting + guess_nanoseconds(shard.job, watch)?;
    let own_units = all_units / f64::from(shard.deal.shards);
    if own_units < SHORT {
        return Ok(None);
    }
    let is_the_only_shard = shard.deal.shards == 1;
    let share = if is_the_only_shard {
        SHARE_OF_THE_ONLY_SHARD
    } else {
        SHARE_OF_ONE_OF_MANY
    };
    let method = method::choose(&remainder, None, watch)?;
    let total = total_within((share * own_units).min(LONGEST), &method, &remainder, watch)?;
    Ok(total.filter(|&total| total == 0 || is_the_only_shard))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Square;
    use crate::count::deal::Deal;
    use crate::count::shard::scheme;
    use crate::count::shard::subject::Subject;
    use crate::simd::Backend;

    /// The first shard's value by the shortcut, which must be that of its units.
    fn checked_value(board: &Board, shards: u32) -> Option<u128> {
        let watch = Watch::idle();
        let subject = &Subject::of(board, watch).unwrap();
        let job = &scheme::job(subject).unwrap();
        let deal = Deal {
            units: job.units(),
            index: 0,
            shards,
        };
        let shard = Shard { subject, job, deal };
        let value = value(board, &shard, watch).unwrap()?;
        assert_eq!(shard.sum(Backend::chosen(), watch), Ok(value));
        Some(value)
    }

    /// Each of some columns of a solution is open only where its queen stands. The units, which go
    /// by rows, know nothing of that.
    fn with_narrow_columns(n: u32, columns: u32) -> Board {
        let solution = crate::solve(n).unwrap();
        let squares = (0..n).flat_map(|row| (0..columns).map(move |col| Square::new(row, col)));
        let mut board = Board::new(n).unwrap();
        let others = squares.filter(|at| solution[at.row as usize] != at.col);
        board.block_all(others).unwrap();
        board
    }

    #[test]
    fn a_total_serves_only_the_only_shard() {
        let board = with_narrow_columns(16, 5);
        assert!(checked_value(&board, 1).is_some_and(|total| total > 0));
        assert_eq!(checked_value(&board, 2), None);
    }

    #[test]
    fn every_shard_of_an_impossible_board_is_zero() {
        let mut board = with_narrow_columns(14, 1);
        let queens_row = crate::solve(14).unwrap().iter().position(|&col| col == 0);
        let queen = Square::new(queens_row.unwrap() as u32, 0);
        board.block(queen).unwrap();
        for shards in [1, 3] {
            assert_eq!(checked_value(&board, shards), Some(0));
        }
    }
}
