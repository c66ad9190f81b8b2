//! The pairs of queens that share a line. O(queens · log queens), plus the pairs that are listed.
//!
//! A pair counts whatever stands between the two, as in the usual cost function of local search.
//! Sorting by the number of a line brings its queens together, and k of them make k(k − 1)/2 pairs.

use super::Attempt;
use crate::board::{Line, Square};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::problem::Problem;

/// How far some queens are from being at peace.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AttackingPairs {
    /// How many pairs share a row, a column or a diagonal.
    pub count: u64,
    /// As many of them as were asked for, sorted. The upper or left queen of each comes first.
    pub listed: Vec<[Square; 2]>,
}

impl Attempt {
    /// Counts the pairs of queens that share a line, and lists at most `limit` of them.
    pub fn attacking_pairs(&self, limit: usize) -> Result<AttackingPairs> {
        if self.check().is_ok() {
            return Ok(AttackingPairs::default());
        }
        attacking_pairs(self.size(), memory::collect(self.queens())?, limit)
    }
}

impl Problem {
    /// As [`Attempt::attacking_pairs`], for the queens that have been placed.
    pub fn attacking_pairs(&self, limit: usize) -> Result<AttackingPairs> {
        attacking_pairs(self.size(), self.queens()?, limit)
    }
}

fn attacking_pairs(n: u32, mut queens: Vec<Square>, limit: usize) -> Result<AttackingPairs> {
    let mut pairs = AttackingPairs::default();
    for direction in 0..4 {
        let line = |queen: &Square| Line::through(n, *queen)[direction];
        queens.sort_unstable_by_key(|queen| (line(queen), *queen));
        for on_line in queens.chunk_by(|a, b| line(a) == line(b)) {
            let k = on_line.len() as u64;
            pairs.count += k * (k - 1) / 2;
            let room = limit - pairs.listed.len();
            for pair in pairs_of(on_line).take(room) {
                pairs.listed.try_push(pair)?;
            }
        }
    }
    pairs.listed.sort_unstable();
    Ok(pairs)
}

fn pairs_of(queens: &[Square]) -> impl Iterator<Item = [Square; 2]> {
    let with_later = move |(index, &first): (usize, &Square)| {
        queens[index + 1..].iter().map(move |&later| [first, later])
    };
    queens.iter().enumerate().flat_map(with_later)
}
