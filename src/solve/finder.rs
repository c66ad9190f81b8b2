//! One solution after another, for a list or a count: a few of any board, or all where they are scarce.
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

/// A solution takes up to 600 bytes to remember. After so many, the exact search goes on alone.
const MOST_REMEMBERED: usize = if cfg!(test) { 20 } else { 1 << 14 };

/// For a board with at most 64 free rows, or 128 if only a few solutions are wanted.
#[derive(Debug)]
pub(crate) struct Finder {
    portfolio: Portfolio,
    /// Ascending.
    free_rows: Vec<u32>,
    /// The last solution, as the columns of the free rows.
    latest: Vec<u32>,
    seen: HashSet<Vec<u32>>,
}

impl Finder {
    pub(crate) fn new(remainder: &Remainder<'_>, meter: &mut Meter<'_>) -> Result<Self> {
        Ok(Self {
            portfolio: Portfolio::new(Graph::new(remainder, meter)?, &mut Random::new(0))?,
            free_rows: remainder.free_rows().to_vec(remainder.missing(), meter)?,
            latest: memory::filled(remainder.missing(), 0)?,
            seen: HashSet::new(),
        })
    }

    /// Looks for a new solution for about `budget`, and writes its free rows into `columns`.
    /// `Impossible` means that there are no more. After a failure it can go on.
    pub(crate) fn next(&mut self, columns: &mut [u32], budget: u64) -> Result<Verdict> {
        let verdict = self.look_for_new(columns, budget);
        if verdict.is_err() {
            // A method may have lost its place, or a solution.
            self.portfolio.start_again();
        }
        verdict
    }

    fn look_for_new(&mut self, columns: &mut [u32], budget: u64) -> Result<Verdict> {
        let meter = &mut Meter::unwatched();
        loop {
            let verdict = self.portfolio.advance(meter.left_until(budget), meter)?;
            if verdict != Verdict::Solved {
                return Ok(verdict);
            }
            self.portfolio.each_queen(|queen| {
                self.latest[self.free_rows.partition_point(|&row| row < queen.row)] = queen.col;
                columns[queen.row as usize] = queen.col;
            });
            if !self.seen.contains(&self.latest) {
                self.remember_latest()?;
                return Ok(Verdict::Solved);
            }
        }
    }

    fn remember_latest(&mut self) -> Result<()> {
        if self.seen.len() < MOST_REMEMBERED {
            self.seen.try_reserve(1)?;
            self.seen
                .insert(memory::collect(self.latest.iter().copied())?);
        }
        if self.seen.len() == MOST_REMEMBERED {
            self.portfolio.retire_all_but_exact();
        }
        Ok(())
    }
}
