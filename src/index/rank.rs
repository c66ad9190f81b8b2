//! A solution's number in the list: for each of the top rows, count the solutions that agree with it
//! above and have their queen further left. The last rows are listed.

use super::listed::position;
use super::locator::Locator;
use super::top_row::TopRow;
use crate::board::{Board, Square};
use crate::count::count_board;
use crate::error::Result;
use crate::list::SolutionStream;
use crate::memory;
use crate::problem::Selection;

impl Locator<'_> {
    /// How many solutions of a board come before one of them.
    pub(super) fn rank(&self, board: &Board, solution: &[u32]) -> Result<u128> {
        let n = board.size();
        if board.is_empty() && solution.len() > self.listed_rows && 2 * solution[0] >= n {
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
            let to_her_left = top.columns.partition_point(|&open| open < queen.col);
            before += top.count(&top.columns[..to_her_left])?;
            board.place(queen)?;
        }
        let mut stream = SolutionStream::new(&board, Selection::default(), self.watch)?;
        Ok(before + u128::from(position(&mut stream, solution, self.watch)?))
    }
}
