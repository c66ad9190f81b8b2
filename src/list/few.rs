//! Listing in any order by the solver. It finds a few solutions sooner than a list could get going, and
//! where solutions are scarce, it is the better at dead ends.

use super::decode::Column;
use crate::board::{PackedRemainder, Remainder};
use crate::error::Result;
use crate::run::Meter;
use crate::solve::{Finder, Verdict};
use std::ops::RangeInclusive;

/// The solver's work between two polls.
const TURN: u64 = 1 << 16;

/// A smaller board is one part, and the exact search does not cover a larger one.
const SCARCE_ROWS: RangeInclusive<usize> = 17..=64;
/// Solutions are scarce if a whole row, as open as the free ones are, would have fewer squares than
/// this. Random boards turn impossible at about 7.
const SCARCE_WIDTH: f64 = 10.0;

#[derive(Debug)]
pub(super) struct Few {
    finder: Finder,
    /// The last solution found.
    columns: Vec<u32>,
    /// `Solved` until that has been read.
    verdict: Verdict,
}

impl Few {
    /// Whether a board has so few open squares that solutions are scarce. It has its placed queens.
    pub(super) fn suit(board: &PackedRemainder) -> bool {
        SCARCE_ROWS.contains(&board.rows.len())
            && board.open_share() * (board.size() as f64) < SCARCE_WIDTH
    }

    pub(super) fn new(remainder: &Remainder<'_>, meter: &mut Meter<'_>) -> Result<Self> {
        let mut columns = meter.vector(remainder.size(), |_| 0)?;
        remainder.write_queens(&mut columns, meter)?;
        Ok(Self {
            finder: Finder::new(remainder, meter)?,
            columns,
            verdict: Verdict::NotYet,
        })
    }

    /// Takes the solution at hand, if there is one.
    pub(super) fn take<T: Column>(&mut self, out: Option<&mut [T]>) -> Option<usize> {
        if self.verdict != Verdict::Solved {
            return None;
        }
        self.verdict = Verdict::NotYet;
        for (to, &column) in out.into_iter().flatten().zip(&self.columns) {
            *to = T::narrow(column);
        }
        Some(1)
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.verdict == Verdict::Impossible
    }

    pub(super) fn refill(&mut self) -> Result<()> {
        self.verdict = self.finder.next(&mut self.columns, TURN)?;
        Ok(())
    }
}
