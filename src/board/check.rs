//! Whether queens attack each other: a whole placement in O(n), or the queens placed on a board so
//! far.

use super::{Board, DiagonalSet, Line, LongLineSet, Square, check_columns, queens_of};
use crate::error::{Error, Result, error};
use crate::run::Meter;
use std::collections::HashSet;

/// On a board with more rows than this for each queen, a hash table of the queens' lines is smaller
/// than a bit for every line.
const ROWS_PER_QUEEN_FOR_BITS: usize = 64;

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
        self.check_queens(&self.queens()?)
    }

    /// Checks some sorted squares of this board as if they, and no others, held its queens. It
    /// takes O(queens) time and memory.
    pub(crate) fn check_queens(&self, queens: &[Square]) -> Result<()> {
        let n = self.size();
        let peaceful = &queens[..count_peaceful(n, queens)?];
        let offender = queens.get(peaceful.len());
        let mut checked = peaceful.iter().chain(offender);
        if !self.is_empty()
            && let Some(&queen) = checked.find(|&&queen| self.is_blocked(queen))
        {
            return Err(on_blocked_square(queen));
        }
        let Some(&queen) = offender else {
            return Ok(());
        };
        for line in Line::through(n, queen) {
            let is_on_it = |other: &&Square| Line::through(n, **other).contains(&line);
            if let Some(&other) = peaceful.iter().find(is_on_it) {
                return Err(conflict(other, queen, line));
            }
        }
        Ok(())
    }
}

/// How many of the sorted queens come before the first that an earlier one attacks.
fn count_peaceful(n: u32, queens: &[Square]) -> Result<usize> {
    let first_attacked = if n as usize / ROWS_PER_QUEEN_FOR_BITS <= queens.len() {
        let mut taken = Taken::new(n)?;
        let mut last_row = None;
        queens.iter().position(|&queen| {
            last_row.replace(queen.row) == Some(queen.row) || !taken.insert(queen)
        })
    } else {
        let mut taken = HashSet::new();
        taken.try_reserve(4 * queens.len())?;
        let mut lines = queens.iter().flat_map(|&queen| Line::through(n, queen));
        lines.position(|line| !taken.insert(line)).map(|at| at / 4)
    };
    Ok(first_attacked.unwrap_or(queens.len()))
}

/// The columns and diagonals that hold a queen: 5 bits a row.
struct Taken {
    columns: LongLineSet,
    diagonals: DiagonalSet,
}

impl Taken {
    fn new(n: u32) -> Result<Self> {
        let meter = &mut Meter::unwatched();
        Ok(Self {
            columns: LongLineSet::empty(n as usize, meter)?,
            diagonals: DiagonalSet::empty(n as usize, meter)?,
        })
    }

    /// Takes a queen's column and diagonals, and says whether they were all free.
    #[inline]
    fn insert(&mut self, queen: Square) -> bool {
        let is_attacked = self.columns.contains(queen.col as usize) | self.diagonals.crosses(queen);
        self.columns.insert(queen.col as usize);
        self.diagonals.insert_through(queen);
        !is_attacked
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
