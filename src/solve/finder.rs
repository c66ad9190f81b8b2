//! A few solutions, or all those of a tight board: the one way in which every job finds them.
//!
//! The portfolio's methods go on taking turns after the first solution, so a board that any of them
//! finds easy stays easy. The finder remembers what they have found, to tell the new from the old.

use super::graph::Graph;
use super::portfolio::Portfolio;
use super::verdict::Verdict;
use crate::board::Remainder;
use crate::error::Result;
use crate::memory;
use crate::random::Random;
use crate::run::Meter;
use std::collections::HashSet;

/// A solution takes up to 600 bytes to remember.
const MOST_REMEMBERED: usize = 1 << 14;

/// For a board with at most 128 free rows.
#[derive(Debug)]
pub(crate) struct Finder {
    portfolio: Portfolio,
    /// Ascending.
    free_rows: Vec<u32>,
    /// Each solution as the columns of the free rows.
    seen: HashSet<Vec<u32>>,
}

impl Finder {
    pub(crate) fn new(remainder: &Remainder<'_>, meter: &mut Meter<'_>) -> Result<Self> {
        Ok(Self {
            portfolio: Portfolio::new(Graph::new(remainder, meter)?, &mut Random::new(0))?,
            free_rows: remainder.free_rows().to_vec(remainder.missing(), meter)?,
            seen: HashSet::new(),
        })
    }

    /// Looks for a new solution for about `budget`, and writes its free rows into `columns`.
    /// `Impossible` means that there are no more. After a failure it can go on.
    pub(crate) fn next(
        &mut self,
        columns: &mut [u32],
        budget: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Verdict> {
        let verdict = self.look_for_new(columns, budget, meter);
        if verdict.is_err() {
            // A method may have lost its place, or a solution.
            self.portfolio.start_again();
        }
        verdict
    }

    fn look_for_new(
        &mut self,
        columns: &mut [u32],
        budget: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Verdict> {
        let end = meter.after(budget);
        loop {
            let verdict = self.portfolio.advance(meter.left_until(end), meter)?;
            if verdict != Verdict::Solved {
                return Ok(verdict);
            }
            let solution = self.latest(meter)?;
            for (&row, &col) in self.free_rows.iter().zip(&solution) {
                columns[row as usize] = col;
            }
            if self.seen.insert(solution) {
                return Ok(Verdict::Solved);
            }
        }
    }

    /// The number of solutions, or the limit if there are as many. `None` if `budget` is too little to
    /// tell.
    pub(crate) fn count(
        mut self,
        limit: u64,
        budget: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<u64>> {
        let end = meter.after(budget);
        while self.portfolio.found_by_one().max(self.seen.len() as u64) < limit {
            match self.portfolio.advance(meter.left_until(end), meter)? {
                Verdict::Solved if limit <= MOST_REMEMBERED as u64 => {
                    let solution = self.latest(meter)?;
                    self.seen.insert(solution);
                }
                Verdict::Solved => {}
                Verdict::Impossible => return Ok(Some(self.portfolio.found_by_one())),
                Verdict::NotYet | Verdict::Retired => return Ok(None),
            }
        }
        Ok(Some(limit))
    }

    /// The solution that was just found, with room to remember it.
    fn latest(&mut self, meter: &mut Meter<'_>) -> Result<Vec<u32>> {
        meter.spend(self.free_rows.len() as u64)?;
        self.seen.try_reserve(1)?;
        let mut solution = memory::filled(self.free_rows.len(), 0)?;
        for queen in self.portfolio.queens()? {
            solution[self.free_rows.partition_point(|&row| row < queen.row)] = queen.col;
        }
        Ok(solution)
    }
}
