//! The first row of a board that has no queen, and counting the solutions that put its queen in
//! certain columns.

use crate::board::{Board, PackedRemainder, Square};
use crate::count::count_board;
use crate::error::Result;
use crate::memory;
use crate::run::Watch;

/// So few columns are counted one by one, because a queen placed spares more than half the work.
pub(super) const COUNTED_SINGLY: usize = 2;

pub(super) struct TopRow<'a> {
    board: &'a Board,
    pub row: u32,
    /// Its open columns, ascending.
    pub columns: Vec<u32>,
    /// How many rows have no queen.
    pub rows_left: usize,
    watch: &'a Watch<'a>,
}

impl<'a> TopRow<'a> {
    /// `None` if the board is full, or its queens attack each other.
    pub(super) fn of(board: &'a Board, watch: &'a Watch<'a>) -> Result<Option<Self>> {
        let rest = PackedRemainder::of(board, watch)?;
        let Some(rest) = rest.filter(|rest| !rest.rows.is_empty()) else {
            return Ok(None);
        };
        let columns = rest.open_in(0).iter().map(|index| rest.columns[index]);
        Ok(Some(Self {
            board,
            row: rest.rows[0],
            columns: memory::collect(columns)?,
            rows_left: rest.rows.len(),
            watch,
        }))
    }

    /// The board with this row's queen confined to some of its open columns.
    pub(super) fn confined_to(&self, columns: &[u32]) -> Result<Board> {
        let mut board = self.board.try_clone(self.watch)?;
        if let [only] = *columns {
            board.place(Square::new(self.row, only))?;
            return Ok(board);
        }
        for &other in self.columns.iter().filter(|open| !columns.contains(open)) {
            board.block(Square::new(self.row, other))?;
        }
        Ok(board)
    }

    /// How many solutions have this row's queen in these columns. `began_empty` says that the board
    /// is an empty one that has only been confined; row 0 is then asked only about its left half.
    pub(super) fn count(&self, columns: &[u32], began_empty: bool) -> Result<u128> {
        let count = |columns: &[u32]| count_board(&self.confined_to(columns)?, self.watch);
        let n = self.board.size();
        if columns.len() <= COUNTED_SINGLY {
            columns.chunks(1).map(count).sum()
        } else if began_empty && self.row == 0 && n.is_multiple_of(2) {
            count_board(&on_black_squares(n, columns)?, self.watch)
        } else {
            count(columns)
        }
    }

    /// A guess at which of the columns holds the solution that lies this far through the board's
    /// list, as an index.
    pub(super) fn likely_column(&self, fraction: f64) -> usize {
        // Fitted: a queen in the middle has about three times as many solutions as one at the end.
        let weight = |&column: &u32| {
            let from_centre = f64::from(2 * column + 1) / f64::from(self.board.size()) - 1.0;
            3.0 - 2.0 * from_centre.abs().powf(1.4)
        };
        let mut left = fraction * self.columns.iter().map(weight).sum::<f64>();
        let passed = self.columns.iter().take_while(|column| {
            left -= weight(column);
            left >= 0.0
        });
        passed.count()
    }
}

/// A board that has as many solutions as the empty one has with its top queen in `columns`, and that
/// colour split counts faster because the top row has only one colour. n is even, so a white square
/// can give way to its mirror image, which is black. The columns lie in one half of the row.
fn on_black_squares(n: u32, columns: &[u32]) -> Result<Board> {
    let mut board = Board::new(n)?;
    for column in 0..n {
        let is_wanted = columns.contains(&column) || columns.contains(&(n - 1 - column));
        if !(is_wanted && column.is_multiple_of(2)) {
            board.block(Square::new(0, column))?;
        }
    }
    Ok(board)
}
