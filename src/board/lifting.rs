//! In which order to lift the queens of a solution, so that the few rows that are left empty can be
//! filled in as many ways as possible.
//!
//! The queens are chosen greedily to open many squares, since a loose board has the most solutions and
//! the fewest dead ends. With k free rows, each choice costs O(k²).

use super::{Lines, PackedRemainder};
use crate::error::Result;
use crate::memory;

/// Yields each queen in turn. Rows and columns are indices among the free ones, and a queen is known by
/// her row.
pub(crate) struct Lifting {
    kept: Lines,
    /// For each open square of the board, the queens that stand on its lines: at most four.
    attackers: Vec<Lines>,
}

impl Lifting {
    /// `column_of` gives the solution's queen in each free row.
    pub(crate) fn new(board: &PackedRemainder, column_of: impl Fn(usize) -> usize) -> Result<Self> {
        let size = board.rows.len();
        let all = Lines::below(size);
        let mut by_square = memory::filled(size * size, Lines::EMPTY)?;
        for queen in all.iter() {
            let mut spared = [all; PackedRemainder::MAX_ROWS];
            board.strike_attacked(queen, column_of(queen), &mut spared);
            spared[queen] = Lines::EMPTY;
            for (row, &spared) in spared[..size].iter().enumerate() {
                for col in (board.open_in(row) - spared).iter() {
                    by_square[row * size + col] |= Lines::single(queen);
                }
            }
        }
        by_square.retain(|attackers| !attackers.is_empty());
        Ok(Self {
            kept: all,
            attackers: by_square,
        })
    }

    /// The queens that have not been lifted yet.
    pub(crate) fn kept(&self) -> Lines {
        self.kept
    }
}

impl Iterator for Lifting {
    type Item = usize;

    /// Lifts the queen who does most to keep squares closed. A square counts for less, the more
    /// others close it too.
    fn next(&mut self) -> Option<usize> {
        /// By the number of queens that close a square.
        const WEIGHT: [u32; 5] = [0, 512, 64, 8, 1];
        let mut scores = [0; PackedRemainder::MAX_ROWS];
        for &attackers in &self.attackers {
            let closers = attackers & self.kept;
            let weight = WEIGHT[closers.len()];
            for queen in closers.iter() {
                scores[queen] += weight;
            }
        }
        let queen = self.kept.iter().max_by_key(|&queen| scores[queen])?;
        self.kept = self.kept.without(queen);
        Some(queen)
    }
}
