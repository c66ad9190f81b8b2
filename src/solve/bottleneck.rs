//! The few narrow lines of a board that is otherwise open, such as some rows that are confined to a
//! corner.
//!
//! The repair's random draws seldom hit their squares, and listing the whole board for the portfolio
//! costs O(n²). So the exact search fills just these lines, and the repair does the rest in O(n). If
//! they cannot be filled, neither can the board.

use super::exact::Exact;
use super::graph::{Graph, NARROW};
use super::repair::Repair;
use super::verdict::Verdict;
use crate::board::{Remainder, RowOrColumn};
use crate::error::Result;
use crate::memory::Grow;
use crate::random::Random;
use crate::run::Meter;

/// The portfolio is quick to set up for so few free rows.
const ALWAYS_WHOLE: usize = 32;
/// The most lines in a bottleneck.
const MAX_LINES: usize = 128;
/// The exact search's work for each line.
const WORK_PER_LINE: u64 = 1 << 10;

pub(super) struct Bottleneck {
    /// Rows first, and each kind ascending.
    lines: Vec<RowOrColumn>,
}

impl Bottleneck {
    /// `None` if the board has no narrow lines, or too many for the rest to be open.
    pub(super) fn of(remainder: &Remainder<'_>, meter: &mut Meter<'_>) -> Result<Option<Self>> {
        let missing = remainder.missing();
        if missing <= ALWAYS_WHOLE {
            return Ok(None);
        }
        let widest = NARROW.min(missing / 3);
        let mut lines = Vec::new();
        for line in remainder.free_lines() {
            let mut width = 0;
            remainder.scan(line, meter, |_| {
                width += 1;
                Ok(width <= widest)
            })?;
            if width <= widest {
                lines.try_push(line)?;
            }
            if lines.len() > MAX_LINES.min(2 * missing / 3) {
                return Ok(None);
            }
        }
        Ok((!lines.is_empty()).then_some(Self { lines }))
    }

    /// Makes one brief attempt to fill the free rows of `columns`. The board may have gained queens
    /// since its bottleneck was found.
    pub(super) fn try_first(
        &self,
        remainder: &Remainder<'_>,
        seeds: &mut Random,
        columns: &mut [u32],
        meter: &mut Meter<'_>,
    ) -> Result<Verdict> {
        let lines = self.lines.iter().copied();
        let graph = Graph::around(remainder, lines.filter(|&at| remainder.is_free(at)), meter)?;
        let mut exact = Exact::new(&graph, Some(seeds.fork()), meter)?;
        let verdict = exact.next(WORK_PER_LINE * self.lines.len() as u64, meter)?;
        if verdict != Verdict::Solved {
            return Ok(verdict);
        }
        let mut rest = remainder.try_clone(meter)?;
        for queen in exact.queens() {
            // One that fills both a narrow row and a narrow column comes twice.
            if rest.is_open(queen) {
                rest.place(queen)?;
                columns[queen.row as usize] = queen.col;
            }
        }
        let verdict = Repair::new(&rest, columns, seeds.fork(), meter)?.try_briefly(meter)?;
        Ok(match verdict {
            Verdict::Solved => verdict,
            // Other queens in the bottleneck may leave more room.
            _ => Verdict::NotYet,
        })
    }
}
