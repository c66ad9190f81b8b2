//! What is left to fill on a board with at most 64 rows without a queen, however large the board
//! is.

use super::{Board, Square, Taken};
use crate::error::{Result, error};
use crate::memory;
use crate::run::Watch;

/// The rows and columns that hold no queen yet, and the squares among them that may take one.
///
/// ```text
/// . . Q .      rows [1, 2, 3], columns [0, 1, 3]
/// o . . .      open[0] = 0b001
/// . o . o      open[1] = 0b110
/// o o . o      open[2] = 0b111
/// ```
#[derive(Debug)]
pub(crate) struct PackedRemainder {
    /// The queens already placed, sorted.
    pub placed: Vec<Square>,
    /// The rows without a queen, ascending.
    pub rows: Vec<u32>,
    /// The columns without a queen, ascending: as many as rows.
    pub columns: Vec<u32>,
    /// Bit j of `open[i]`: the square in `rows[i]` and `columns[j]` is neither blocked nor
    /// attacked.
    pub open: Vec<u64>,
}

impl PackedRemainder {
    pub(crate) const MAX_ROWS: usize = 64;

    /// Refuses a board with too many rows to fill, in constant time.
    pub(crate) fn check_limit(board: &Board) -> Result<()> {
        match (board.size() as usize).saturating_sub(board.unsorted_queens().len()) {
            ..=Self::MAX_ROWS => Ok(()),
            free => Err(error!(
                InvalidArgument,
                "{free} rows have no queen, past the limit of {} for listing and counting; place more queens, or \
                 solve for one placement",
                Self::MAX_ROWS
            )),
        }
    }

    /// `None` when the placed queens conflict, so that there is no solution. Costs O(queens).
    pub(crate) fn of(board: &Board, watch: &Watch<'_>) -> Result<Option<Self>> {
        Self::check_limit(board)?;
        let n = board.size();
        let (mut taken, mut has_conflict) = (Taken::new(n)?, false);
        // By row, with a column of n where there is no queen.
        let mut placed = memory::with_capacity(n as usize)?;
        watch.each(0..n, |row| placed.push(Square::new(row, n)))?;
        watch.each(board.unsorted_queens(), |&queen| {
            let is_first_in_row =
                std::mem::replace(&mut placed[queen.row as usize], queen).col == n;
            has_conflict |= !is_first_in_row || !taken.insert(queen) || board.is_blocked(queen);
        })?;
        if has_conflict {
            return Ok(None);
        }
        let free = n as usize - board.unsorted_queens().len();
        let (mut rows, mut columns) = (memory::with_capacity(free)?, memory::with_capacity(free)?);
        watch.each(0..n, |line| {
            match placed[line as usize] {
                queen if queen.col < n => placed[line as usize - rows.len()] = queen,
                _ => rows.push(line),
            }
            if !taken.has_column(line) {
                columns.push(line);
            }
        })?;
        placed.truncate(n as usize - free);
        let is_open = |square| !taken.attacks(square) && !board.is_blocked(square);
        let open = memory::collect(rows.iter().map(|&row| {
            columns.iter().rev().fold(0, |open, &col| {
                open << 1 | u64::from(is_open(Square::new(row, col)))
            })
        }))?;
        Ok(Some(Self {
            placed,
            rows,
            columns,
            open,
        }))
    }

    #[cfg(test)]
    pub(crate) fn unwatched(board: &Board) -> Result<Option<Self>> {
        crate::run::Control::default().run(|watch| Self::of(board, watch))
    }
}
