//! Whether queens attack each other: a whole placement in O(n), or the queens placed on a board so far.

use super::{Board, Line, Square, Taken, check_size};
use crate::error::{Error, Result, error};
use std::collections::HashMap;

/// Checks that no two queens of a placement attack each other. O(n) time, and 5 bits a row.
///
/// The error is a [`Conflict`](crate::ErrorKind::Conflict) that names the first queen, from the top, to be attacked
/// from above, and its first attacker.
///
/// ```
/// use queens::Square;
///
/// assert!(queens::check(&[1, 3, 0, 2]).is_ok());
/// let conflict = queens::check(&[1, 3, 2, 0]).unwrap_err().conflict();
/// assert_eq!(conflict, Some([Square::new(1, 3), Square::new(2, 2)]));
/// ```
pub fn check(columns: &[u32]) -> Result<()> {
    let n = check_columns(columns)?;
    let mut taken = Taken::new(n)?;
    let queens = || (0..).zip(columns).map(|(row, &col)| Square::new(row, col));
    let Some(queen) = queens().find(|&queen| !taken.insert(queen)) else { return Ok(()) };
    let shared = |other| Line::between(n, other, queen).map(|line| conflict(other, queen, line));
    queens().find_map(shared).map_or(Ok(()), Err)
}

/// Checks that every queen of a placement is on the board, and returns its size.
pub(crate) fn check_columns(columns: &[u32]) -> Result<u32> {
    let n = check_size(columns.len())?;
    match columns.iter().position(|&col| col >= n) {
        Some(row) => Err(error!(InvalidArgument, "queen {row} at ({row}, {}) is off the {n}x{n} board", columns[row])),
        None => Ok(n),
    }
}

impl Board {
    /// Checks the queens placed so far. One on a blocked square is a conflict with itself.
    pub(crate) fn check(&self) -> Result<()> {
        let queens = self.queens()?;
        let mut holder = HashMap::new();
        holder.try_reserve(4 * queens.len())?;
        for queen in queens {
            if self.is_blocked(queen) {
                return Err(error!(Conflict, "the queen at {queen} is on a blocked square").with_conflict([queen; 2]));
            }
            for line in Line::through(self.size(), queen) {
                if let Some(other) = holder.insert(line, queen) {
                    return Err(conflict(other, queen, line));
                }
            }
        }
        Ok(())
    }
}

fn conflict(first: Square, second: Square, line: Line) -> Error {
    error!(Conflict, "the queens at {first} and {second} share {line}").with_conflict([first, second])
}
