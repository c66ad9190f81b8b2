//! Decoding one key of a board of any size. The placed queens are written once, so a key costs only
//! its free rows, unless it must be canonical.

use crate::board::{PackedRemainder, is_canonical};
use crate::error::Result;
use crate::list::part::{Key, Part, key_shift};
use crate::memory;

#[derive(Debug)]
pub(super) struct Wide {
    /// The last placement decoded.
    pub columns: Vec<u32>,
    /// Room for one of its images, if only canonical placements count.
    scratch: Option<Vec<u32>>,
}

impl Wide {
    pub(super) fn new(board: &PackedRemainder, only_canonical: bool) -> Result<Self> {
        let n = board.placed.len() + board.rows.len();
        let mut columns = memory::filled(n, 0)?;
        for queen in &board.placed {
            columns[queen.row as usize] = queen.col;
        }
        let scratch = only_canonical.then(|| memory::filled(n, 0)).transpose()?;
        Ok(Self { columns, scratch })
    }

    /// Returns how many placements the key yields: 1 or 0.
    pub(super) fn decode(&mut self, board: &PackedRemainder, part: &Part, key: Key) -> usize {
        let mut chosen = part.chosen;
        for row in 0..part.size {
            let column = (key >> key_shift(row)) as usize % Part::MAX_ROWS;
            chosen[usize::from(part.rows[row])] = part.columns[column];
        }
        for (&row, column) in board.rows.iter().zip(chosen) {
            self.columns[row as usize] = board.columns[usize::from(column)];
        }
        match &mut self.scratch {
            Some(scratch) => is_canonical(&self.columns, scratch).into(),
            None => 1,
        }
    }
}
