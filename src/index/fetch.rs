//! The solutions with given numbers, by bisection: cut a run in two, count one piece to learn which
//! requests fall in each, and go on until listing a piece is cheaper than cutting it.

use super::listed::{Request, fetch_by_listing, past_the_end};
use super::locator::Locator;
use super::top_row::TopRow;
use crate::board::{Board, Remainder, Square};
use crate::count::count_board;
use crate::error::{ErrorKind, Result};
use crate::list::SolutionStream;
use crate::memory::{self, Grow};
use crate::problem::Selection;
use crate::run::Meter;

/// A run of the list, and the requests that fall in it, ascending.
struct ListRun<'a> {
    board: Board,
    /// The number of its first solution in the whole list.
    first: u128,
    len: u128,
    requests: &'a [Request],
}

impl Locator<'_> {
    /// A run from the start of the list that reaches past `index`, and its length: the solutions that
    /// share the top rows of the `first`. One row is freed at a time, so that an early solution of a
    /// vast board needs no vast count.
    pub(super) fn leading_run(
        &self,
        board: &Board,
        first: &[u32],
        index: u64,
    ) -> Result<(Board, u128)> {
        let meter = &mut Meter::new(self.watch);
        let rest = Remainder::of(board, meter)?
            .ok_or(ErrorKind::Internal)?
            .pack(meter)?;
        let most_filled = rest.rows.len().saturating_sub(self.listed_rows + 1);
        let mut len = 0;
        for filled in (0..=most_filled).rev() {
            if filled == 1 && board.is_empty() {
                // Symmetry makes the empty board quicker to count than the same with one queen.
                continue;
            }
            let mut run = board.try_clone(self.watch)?;
            for &row in &rest.rows[..filled] {
                run.place(Square::new(row, first[row as usize]))?;
            }
            len = count_board(&run, self.watch)?;
            if len > index.into() {
                return Ok((run, len));
            }
        }
        Err(past_the_end(index, len))
    }

    /// Writes the requested solutions of a board that has `total`.
    pub(super) fn fetch(
        &self,
        board: Board,
        total: u128,
        requests: &mut [Request],
        out: &mut [u32],
    ) -> Result<()> {
        if board.is_empty() {
            for request in &mut *requests {
                request.fold_into_first_half(total);
            }
        }
        requests.sort_unstable_by_key(Request::index);
        let whole = ListRun {
            board,
            first: 0,
            len: total,
            requests,
        };
        let mut runs = memory::collect([whole])?;
        while let Some(run) = runs.pop() {
            let Some(last) = run.requests.last() else {
                continue;
            };
            self.watch.poll()?;
            let first = run.first as u64;
            let to_list = last.index - first;
            if to_list / self.listed_for_each >= run.requests.len() as u64
                && let Some(top) = TopRow::of(&run.board, self.watch)?
            {
                for piece in run.cut(&top)? {
                    runs.try_push(piece)?;
                }
            } else {
                let mut stream = SolutionStream::new(&run.board, Selection::default(), self.watch)?;
                fetch_by_listing(&mut stream, first, run.requests, out, self.watch)?;
            }
        }
        Ok(())
    }
}

impl ListRun<'_> {
    /// Cuts the run in two between columns of its top row, and counts the piece that has fewer.
    fn cut(&self, top: &TopRow<'_>) -> Result<[Self; 2]> {
        let (left, right) = top.columns.split_at(self.columns_before_cut(top));
        let left_len = if left.len() <= right.len() {
            top.count(left)?
        } else {
            self.len - top.count(right)?
        };
        let middle = self.first + left_len;
        let is_early = |request: &Request| u128::from(request.index) < middle;
        let early = self.requests.partition_point(is_early);
        Ok([
            Self {
                board: top.confined_to(left)?,
                first: self.first,
                len: left_len,
                requests: &self.requests[..early],
            },
            Self {
                board: top.confined_to(right)?,
                first: middle,
                len: self.len - left_len,
                requests: &self.requests[early..],
            },
        ])
    }

    /// Many requests will need every column apart, so they peel off one at a time. For a lone request
    /// this is interpolation search: cut beside the column where it is likely to lie, on the side of
    /// the nearer end.
    fn columns_before_cut(&self, top: &TopRow<'_>) -> usize {
        let [request] = self.requests else {
            return 1;
        };
        let fraction = (u128::from(request.index) - self.first) as f64 / self.len as f64;
        let columns = top.columns.len();
        let likely = (fraction * columns as f64) as usize;
        let cut = likely + usize::from(2 * likely >= columns);
        cut.min(columns - 1).max(1)
    }
}
