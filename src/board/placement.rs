//! A placement is the column of the queen in each row: its queens, its bounds, and the buffer that
//! it needs.

use super::{Square, check_size};
use crate::error::{Result, error};

/// The queens of a placement, from the top.
#[inline]
pub(crate) fn queens_of(columns: &[u32]) -> impl Iterator<Item = Square> {
    (0..).zip(columns).map(|(row, &col)| Square::new(row, col))
}

/// Checks that every queen of a placement is on the board, and returns its size.
pub(crate) fn check_columns(columns: &[u32]) -> Result<u32> {
    let n = check_size(columns.len())?;
    match columns.iter().position(|&col| col >= n) {
        Some(row) => Err(error!(
            InvalidArgument,
            "queen {row} at ({row}, {}) is off the {n}x{n} board", columns[row]
        )),
        None => Ok(n),
    }
}

/// Refuses a buffer of `len` columns that cannot hold `count` placements.
pub(crate) fn check_room(n: usize, count: usize, len: usize) -> Result<()> {
    match n as u128 * count as u128 {
        needed if needed <= len as u128 => Ok(()),
        needed if count == 1 => Err(error!(
            BufferTooSmall,
            "a placement needs {needed} columns, and the buffer holds {len}"
        )),
        needed => Err(error!(
            BufferTooSmall,
            "{count} placements need {needed} columns, and the buffer holds {len}"
        )),
    }
}
