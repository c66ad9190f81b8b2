//! What is left to fill on a board with at most 64 rows without a queen, however large the board is.

use super::{Board, Diagonal, Square};
use crate::error::{ErrorKind, Result, error};
use crate::memory;

/// The rows and columns that hold no queen yet, and the squares among them that may take one.
///
/// ```text
/// . . Q .      rows [1, 2, 3], columns [0, 1, 3]
/// o . . .      open[0] = 0b001
/// . o . o      open[1] = 0b110
/// o o . o      open[2] = 0b111
/// ```
#[derive(Debug)]
pub(crate) struct Remainder {
    /// The queens already placed, sorted.
    pub placed: Vec<Square>,
    /// The rows without a queen, ascending.
    pub rows: Vec<u32>,
    /// The columns without a queen, ascending: as many as rows.
    pub columns: Vec<u32>,
    /// Bit j of `open[i]`: the square in `rows[i]` and `columns[j]` is neither blocked nor attacked.
    pub open: Vec<u64>,
}

impl Remainder {
    pub(crate) const MAX_ROWS: usize = 64;

    /// `None` when the placed queens conflict, so that there is no solution. Costs O(queens × log queens).
    pub(crate) fn of(board: &Board) -> Result<Option<Self>> {
        match board.check() {
            Err(error) if error.kind() == ErrorKind::Conflict => return Ok(None),
            checked => checked?,
        }
        let (n, placed) = (board.size(), board.queens()?);
        let free = n as usize - placed.len();
        if free > Self::MAX_ROWS {
            return Err(error!(
                InvalidArgument,
                "{free} rows have no queen, past the limit of {} for listing and counting; place more queens, or \
                 solve for one placement",
                Self::MAX_ROWS
            ));
        }
        let rows = missing(n, placed.iter().map(|queen| queen.row))?;
        let columns = missing(n, placed.iter().map(|queen| queen.col))?;
        let mut attacked = memory::collect(placed.iter().flat_map(|&queen| Diagonal::through(n, queen)))?;
        attacked.sort_unstable();
        let is_open = |square| {
            !board.is_blocked(square) && Diagonal::through(n, square).iter().all(|d| attacked.binary_search(d).is_err())
        };
        let open = memory::collect(rows.iter().map(|&row| {
            columns.iter().rev().fold(0, |open, &col| open << 1 | u64::from(is_open(Square::new(row, col))))
        }))?;
        Ok(Some(Self { placed, rows, columns, open }))
    }
}

/// The numbers below `n` that are not among `taken`.
fn missing(n: u32, taken: impl Iterator<Item = u32>) -> Result<Vec<u32>> {
    let mut is_taken = memory::filled(n as usize, false)?;
    taken.for_each(|line| is_taken[line as usize] = true);
    memory::collect((0..n).filter(|&line| !is_taken[line as usize]))
}
