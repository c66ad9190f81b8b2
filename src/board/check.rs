//! Whether queens attack each other: a whole placement in O(n), or the queens placed on a board so
//! far.

use super::{Board, Line, Square, Taken, check_columns, queens_of};
use crate::error::{Error, Result, error};
use std::collections::HashMap;

/// Checks that no two queens of a placement attack each other. O(n) time, and 5 bits a row.
///
/// The error is a [`Conflict`](crate::ErrorKind::Conflict) that names the first queen, from the
/// top, to be attacked from above, and its first attacker.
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
    let Some(queen) = queens_of(columns).find(|&queen| !taken.insert(queen)) else {
        return Ok(());
    };
    let shared = |other| Line::between(n, other, queen).map(|line| conflict(other, queen, line));
    queens_of(columns).find_map(shared).map_or(Ok(()), Err)
}

impl Board {
    /// Checks the queens placed so far. One on a blocked square is a conflict with itself.
    pub(crate) fn check(&self) -> Result<()> {
        let queens = self.queens()?;
        let mut holder = HashMap::new();
        holder.try_reserve(4 * queens.len())?;
        for queen in queens {
            if self.is_blocked(queen) {
                return Err(on_blocked_square(queen));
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

/// A queen's conflict with herself.
pub(crate) fn on_blocked_square(queen: Square) -> Error {
    error!(Conflict, "the queen at {queen} is on a blocked square").with_conflict([queen; 2])
}

fn conflict(first: Square, second: Square, line: Line) -> Error {
    error!(Conflict, "the queens at {first} and {second} share {line}")
        .with_conflict([first, second])
}
