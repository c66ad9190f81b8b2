//! The first row of a board that has no queen, and counting the solutions that put its queen in
//! certain columns.

use crate::board::{Board, PackedRemainder, Square};
use crate::count::count_board;
use crate::error::Result;
use crate::memory;
use crate::run::Watch;

/// So few columns are counted one by one, because a queen placed spares more than half the work.
const COUNTED_SINGLY: usize = 2;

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

    /// How many solutions have this row's queen in these columns.
    pub(super) fn count(&self, columns: &[u32]) -> Result<u128> {
        let count = |columns: &[u32]| count_board(&self.confined_to(columns)?, self.watch);
        match columns.len() {
            ..=COUNTED_SINGLY => columns.chunks(1).map(count).sum(),
            _ => count(columns),
        }
    }
}
