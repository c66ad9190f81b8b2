//! Every solution.

use crate::board::{Remainder, bits};
use crate::error::{Result, error};
use crate::memory::{self, Grow};
use crate::problem::Problem;
use crate::run::Control;

/// Every solution of the empty n×n board, in lexicographic order.
pub fn list(n: u32) -> Result<Solutions> {
    Problem::new(n)?.list()
}

/// Placements held in memory.
#[derive(Debug)]
pub struct Solutions {
    count: usize,
    columns: Vec<u32>,
}

impl Solutions {
    /// How many placements there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The placements, one after another.
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }
}

/// Streams the solutions of a problem.
#[derive(Debug)]
pub struct Iter {
    remainder: Option<Remainder>,
    control: Control,
    placement: Vec<u32>,
    /// For each row reached, the squares not tried yet.
    untried: Vec<u64>,
    left: u64,
}

impl Problem {
    /// Streams the solutions.
    pub fn iter(&self) -> Result<Iter> {
        let remainder = Remainder::of(&self.board)?;
        let (mut placement, mut untried) = (Vec::new(), memory::with_capacity(Remainder::MAX_ROWS + 1)?);
        if let Some(remainder) = &remainder {
            placement.try_resize(self.size() as usize, 0)?;
            remainder.placed.iter().for_each(|queen| placement[queen.row as usize] = queen.col);
            untried.push(remainder.open.first().copied().unwrap_or(0));
        }
        let left = self.selection.limit.unwrap_or(u64::MAX);
        Ok(Iter { remainder, control: self.control.clone(), placement, untried, left })
    }

    /// Collects the solutions.
    pub fn list(&self) -> Result<Solutions> {
        let (mut iter, mut all) = (self.iter()?, Solutions { count: 0, columns: Vec::new() });
        loop {
            let used = all.count * self.size() as usize;
            all.columns.try_resize(used + self.size() as usize, 0)?;
            match iter.next_batch(&mut all.columns[used..])? {
                0 => {
                    all.columns.truncate(used);
                    return Ok(all);
                }
                found => all.count += found,
            }
        }
    }
}

impl Iter {
    /// Fills `columns` with whole placements and returns how many; 0 is the end.
    pub fn next_batch(&mut self, columns: &mut [u32]) -> Result<usize> {
        let Self { remainder: Some(board), control, placement, untried, left } = self else { return Ok(0) };
        let n = placement.len();
        let out = columns.get_mut(..n).ok_or_else(|| error!(BufferTooSmall, "a placement needs {n} columns"))?;
        control.run(|watch| {
            while let Some(depth) = untried.len().checked_sub(1).filter(|_| *left > 0) {
                watch.poll()?;
                if depth == board.rows.len() {
                    untried.pop();
                    out.copy_from_slice(placement);
                    *left -= 1;
                    return Ok(1);
                }
                let Some(next) = bits(untried[depth]).next() else {
                    untried.pop();
                    continue;
                };
                untried[depth] ^= 1 << next;
                let (row, col) = (board.rows[depth], board.columns[next]);
                if board.rows[..depth]
                    .iter()
                    .all(|&above| ![0, row - above].contains(&placement[above as usize].abs_diff(col)))
                {
                    placement[row as usize] = col;
                    untried.push(board.open.get(depth + 1).copied().unwrap_or(0));
                }
            }
            Ok(0)
        })
    }
}
