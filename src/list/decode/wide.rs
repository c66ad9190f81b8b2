//! Decoding one solution of a board of any size. The queens that a task's solutions share are written
//! once, so a solution costs only its nibbles, unless it must be canonical.

use super::legend::{Legend, MAX_NIBBLES, NIBBLE_VALUES, Packed, Queen};
use crate::board::{PackedRemainder, is_canonical};
use crate::error::Result;
use crate::memory;

pub(super) struct Wide {
    /// The last placement decoded.
    pub placement: Vec<u32>,
    /// Room for one of its images, if only canonical placements count.
    scratch: Option<Vec<u32>>,
    /// The legend's queens, each with her nibble. It never outgrows its first capacity.
    moving: Vec<(Queen, usize)>,
    columns: [u32; NIBBLE_VALUES],
}

impl Wide {
    pub(super) fn new(board: &PackedRemainder, only_canonical: bool) -> Result<Self> {
        let n = board.size();
        let mut placement = memory::filled(n, 0)?;
        for queen in &board.placed {
            placement[queen.row as usize] = queen.col;
        }
        Ok(Self {
            placement,
            scratch: only_canonical.then(|| memory::filled(n, 0)).transpose()?,
            moving: memory::with_capacity(MAX_NIBBLES)?,
            columns: [0; _],
        })
    }

    pub(super) fn set_legend(&mut self, legend: Legend<impl Iterator<Item = Queen>>) {
        self.columns = legend.columns;
        self.moving.clear();
        for queen in legend.queens {
            match queen.nibble {
                Some(nibble) => self.moving.push((queen, nibble.into())),
                None => self.placement[queen.row as usize] = queen.offset,
            }
        }
    }

    /// Returns how many placements the solution yields: 1 or 0.
    pub(super) fn decode(&mut self, solution: &impl Packed) -> usize {
        let bytes = solution.nibbles();
        for &(queen, nibble) in &self.moving {
            let value = usize::from(bytes[nibble / 2] >> (4 * (nibble % 2))) % NIBBLE_VALUES;
            self.placement[queen.row as usize] = queen.offset + self.columns[value];
        }
        match &mut self.scratch {
            Some(scratch) => is_canonical(&self.placement, scratch).into(),
            None => 1,
        }
    }
}
