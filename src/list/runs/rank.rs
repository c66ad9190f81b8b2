//! A solution's number in the list: for each of the top rows, count the solutions that agree with it
//! above and have their queen further left. The last rows are listed.

use super::listed::position;
use super::locator::Locator;
use super::top_row::{COUNTED_SINGLY, TopRow};
use crate::board::{Board, Square};
use crate::count::count_board;
use crate::error::Result;
use crate::list::stream::Stream;
use crate::memory;
use crate::problem::Selection;

impl Locator<'_> {
    /// How many solutions of a board come before one of them.
    pub(in crate::list) fn rank(&self, board: &Board, solution: &[u32]) -> Result<u128> {
        let n = board.size();
        let began_empty = board.is_empty();
        if began_empty && solution.len() > self.listed_rows && 2 * solution[0] >= n {
            // The second half of the list is the first, mirrored and backwards.
            let mirrored = memory::collect(solution.iter().map(|column| n - 1 - column))?;
            return Ok(count_board(board, self.watch)? - 1 - self.rank(board, &mirrored)?);
        }

        let mut board = board.try_clone(self.watch)?;
        let mut before = 0;
        while let Some(top) = TopRow::of(&board, self.watch)?
            && top.rows_left > self.listed_rows
        {
            let queen = Square::new(top.row, solution[top.row as usize]);
            before += self.count_left_of(queen.col, &top, &board, began_empty)?;
            board.place(queen)?;
        }
        let mut stream = Stream::new(&board, Selection::default(), self.watch)?;
        Ok(before + u128::from(position(&mut stream, solution, self.watch)?))
    }

    /// How many solutions of a board have the queen of its top row to the left of a column.
    fn count_left_of(
        &self,
        column: u32,
        top: &TopRow<'_>,
        board: &Board,
        began_empty: bool,
    ) -> Result<u128> {
        let place = top.columns.partition_point(|&open| open < column);
        let n = board.size() as usize;
        if board.is_empty() && n.is_multiple_of(2) {
            // Half of all solutions lie left of the centre, and the empty board is quick to count.
            let up_to_centre = &top.columns[place..n / 2];
            if up_to_centre.len() <= COUNTED_SINGLY && up_to_centre.len() < place {
                let half = count_board(board, self.watch)? / 2;
                return Ok(half - top.count(up_to_centre, began_empty)?);
            }
        }
        top.count(&top.columns[..place], began_empty)
    }
}
