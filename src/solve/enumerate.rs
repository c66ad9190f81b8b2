//! Every solution of a tight board with at most 64 free rows, in no useful order, by the exact
//! search.
//!
//! The cost follows the search tree, not the size of the board: the right tool where dead ends far
//! outnumber solutions, and the wrong one for a nearly empty board.

use super::exact::{Exact, Outcome};
use super::graph::{Graph, NARROW};
use super::meter::Meter;
use super::open::Open;
use crate::board::Board;
use crate::error::{Result, error};
use crate::run::Watch;

/// A search that yields each solution once.
pub(crate) struct Enumeration(Option<Exact>);

impl Enumeration {
    pub(crate) fn new(board: &Board, watch: &Watch<'_>) -> Result<Self> {
        let meter = &mut Meter::new(watch);
        let Some(open) = Open::new(board, meter)? else {
            return Ok(Self(None));
        };
        if open.missing() > NARROW {
            return Err(error!(
                InvalidArgument,
                "{} rows have no queen, past the limit of {NARROW}",
                open.missing()
            ));
        }
        Ok(Self(Some(Exact::new(
            &Graph::new(&open, meter)?,
            None,
            meter,
        )?)))
    }

    /// Passes over solutions until there have been `limit` or there are no more, and says how many
    /// there were.
    pub(crate) fn count(&mut self, limit: u64, watch: &Watch<'_>) -> Result<u64> {
        let Some(exact) = &mut self.0 else {
            return Ok(0);
        };
        let (meter, mut found) = (&mut Meter::new(watch), 0);
        while found < limit && exact.next(u64::MAX, meter)? == Outcome::Found {
            found += 1;
        }
        Ok(found)
    }

    /// Writes the free rows of the solution at which [`count`](Self::count) reached its limit.
    #[cfg(test)]
    pub(crate) fn write(&self, columns: &mut [u32]) {
        self.0.iter().for_each(|exact| {
            exact.for_each_queen(|queen| columns[queen.row as usize] = queen.col)
        });
    }
}
