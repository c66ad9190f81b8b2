//! Local search for boards with few open squares to a line, on which the repair's random draws
//! seldom hit one and the exact search has too many rows. It cannot prove a board impossible.
//!
//! As in the repair, the queens on the board never attack each other. A step takes a row or column
//! without a queen and puts one on a square of it that evicts no other queen, or else one. Only now
//! and then may it evict more. An evicted queen may not go straight back. A step costs four reads
//! for each square of the line.

use super::graph::Graph;
use super::meter::Meter;
use super::race::{Method, Verdict};
use crate::error::Result;
use crate::memory::{collect, filled};
use crate::random::Random;

const NOBODY: u32 = u32::MAX;
/// The most steps for which a square stays barred to the queen evicted from it.
const BAR_STEPS: usize = 4;
/// One in this many steps that can only lose queens is taken anyway.
const SETBACK_ODDS: usize = 100;

pub(super) struct Walk<'a> {
    graph: &'a Graph,
    /// For each line, the square of its queen.
    holders: Vec<u32>,
    /// The rows and columns without a queen. It never outgrows its first length.
    empty: Vec<u32>,
    /// For each square, the step from which it may take a queen again.
    barred_until: Vec<u64>,
    steps: u64,
    random: Random,
}

impl Method for Walk<'_> {
    fn advance(
        &mut self,
        columns: &mut [u32],
        budget: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Verdict> {
        let end = meter.after(budget);
        while !self.empty.is_empty() {
            if meter.spent() >= end {
                return Ok(Verdict::NotYet);
            }
            let line = self.empty[self.random.below(self.empty.len())];
            let options = self.graph.on(line as usize);
            meter.spend((4 + options.len() + self.empty.len() / 16) as u64)?;
            self.steps += 1;
            if let Some((cost, square)) = self.cheapest(options)
                && (cost <= 1 || self.random.below(SETBACK_ODDS) == 0)
            {
                self.seat(square);
            }
        }
        for &holder in &self.holders[..self.graph.missing] {
            let queen = self.graph.squares[holder as usize].square;
            columns[queen.row as usize] = queen.col;
        }
        Ok(Verdict::Solved)
    }
}

impl<'a> Walk<'a> {
    /// The graph must be whole.
    pub(super) fn new(graph: &'a Graph, random: Random) -> Result<Self> {
        let (holders, barred_until) = (
            filled(graph.lines(), NOBODY)?,
            filled(graph.squares.len(), 0)?,
        );
        Ok(Self {
            graph,
            holders,
            empty: collect(0..graph.required as u32)?,
            barred_until,
            steps: 0,
            random,
        })
    }

    /// The square that evicts the fewest queens, and how many; a barred one counts as evicting four
    /// more.
    fn cheapest(&mut self, options: &[u32]) -> Option<(u32, u32)> {
        let mut tie_break = self.random.next_u64() as u32 | 1;
        let rank = |&square: &u32| {
            let lines = self.graph.squares[square as usize].lines;
            let evicted = lines
                .iter()
                .filter(|&&line| self.holders[line as usize] != NOBODY)
                .count() as u64;
            let barred = u64::from(self.barred_until[square as usize] > self.steps);
            tie_break = tie_break.wrapping_mul(0x9e37_79b9);
            (evicted + 4 * barred) << 56 | u64::from(tie_break >> 8) << 32 | u64::from(square)
        };
        options
            .iter()
            .map(rank)
            .min()
            .map(|best| ((best >> 56) as u32, best as u32))
    }

    fn seat(&mut self, square: u32) {
        let lines = self.graph.squares[square as usize].lines;
        for line in lines {
            let evicted = self.holders[line as usize];
            if evicted != NOBODY {
                let freed = self.graph.squares[evicted as usize].lines;
                freed
                    .iter()
                    .for_each(|&line| self.holders[line as usize] = NOBODY);
                self.empty.extend(&freed[..2]);
                self.barred_until[evicted as usize] =
                    self.steps + 1 + self.random.below(BAR_STEPS) as u64;
            }
        }
        lines
            .iter()
            .for_each(|&line| self.holders[line as usize] = square);
        self.empty.retain(|line| !lines[..2].contains(line));
    }
}
