//! Finds places in the lexicographic list by counting what comes before them, instead of listing
//! it.
//!
//! A run of the list is the solutions of a board: the original, with some top rows filled and the
//! next confined to a range of columns. Each count narrows a run down, until what is left is short
//! enough to list.

use super::stream::Stream;
use crate::board::{Board, PackedRemainder, Square, bits};
use crate::count::count_board;
use crate::error::{Error, ErrorKind, Result, error};
use crate::memory::{self, Grow};
use crate::problem::Selection;
use crate::run::Watch;

/// So few columns are counted one by one, because a queen placed spares more than half the work.
const COUNTED_SINGLY: usize = 2;

/// A solution to fetch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Request {
    /// Its number in the list.
    pub index: u64,
    /// Which placement of the output it becomes.
    slot: u32,
    /// Whether what is wanted is its mirror image.
    is_mirrored: bool,
}

impl Request {
    pub(super) fn new(index: u64, slot: u32) -> Self {
        Self {
            index,
            slot,
            is_mirrored: false,
        }
    }
}

/// A run of the list, and the requests that fall in it.
struct Run<'a> {
    board: Board,
    first: u128,
    len: u128,
    requests: &'a [Request],
}

/// The first row without a queen.
struct TopRow {
    row: u32,
    /// Its open columns, ascending.
    columns: Vec<u32>,
    /// How many rows have no queen.
    rows_left: usize,
}

pub(super) struct Locator<'a> {
    /// Listing this many solutions to reach one costs no more than another count.
    pub listed_for_each: u64,
    /// The most free rows that are listed as fast as they are counted.
    pub listed_rows: usize,
    watch: &'a Watch<'a>,
}

impl<'a> Locator<'a> {
    pub(super) fn new(watch: &'a Watch<'a>) -> Self {
        Self {
            listed_for_each: 2_000_000,
            listed_rows: 15,
            watch,
        }
    }

    /// How many solutions of a board come before one of them.
    pub(super) fn rank(&self, board: &Board, solution: &[u32]) -> Result<u128> {
        let (n, is_empty) = (board.size(), board.is_empty());
        if is_empty && solution.len() > self.listed_rows && 2 * solution[0] >= n {
            let mirrored = memory::collect(solution.iter().map(|col| n - 1 - col))?;
            return Ok(count_board(board, self.watch)? - 1 - self.rank(board, &mirrored)?);
        }
        let (mut board, mut before) = (board.try_clone(self.watch)?, 0);
        while let Some(top) =
            TopRow::of(&board, self.watch)?.filter(|top| top.rows_left > self.listed_rows)
        {
            let queen = Square::new(top.row, solution[top.row as usize]);
            let (left, right) = top
                .columns
                .split_at(top.columns.partition_point(|&col| col < queen.col));
            let to_centre = (n / 2).saturating_sub(queen.col) as usize;
            before += if board.is_empty()
                && n % 2 == 0
                && to_centre <= COUNTED_SINGLY
                && to_centre < left.len()
            {
                count_board(&board, self.watch)? / 2
                    - self.count(&board, &top, &right[..to_centre], true)?
            } else {
                self.count(&board, &top, left, is_empty)?
            };
            board.place(queen)?;
        }
        Ok(before
            + u128::from(position(
                &mut Stream::new(&board, Selection::default(), self.watch)?,
                solution,
                self.watch,
            )?))
    }

    /// A run from the start of the list that reaches past `index`, and its length: the solutions
    /// that share the top rows of the `first`. One row is freed at a time, so that an early
    /// solution of a vast board needs no vast count.
    pub(super) fn leading_run(
        &self,
        board: &Board,
        first: &[u32],
        index: u64,
    ) -> Result<(Board, u128)> {
        let rows = PackedRemainder::of(board, self.watch)?
            .ok_or(ErrorKind::Internal)?
            .rows;
        // Symmetry makes the empty board quicker to count than the same with one queen.
        let is_worth_it = |&filled: &usize| filled != 1 || !board.is_empty();
        let mut total = 0;
        for filled in (0..=rows.len().saturating_sub(self.listed_rows + 1))
            .rev()
            .filter(is_worth_it)
        {
            let mut run = board.try_clone(self.watch)?;
            rows[..filled]
                .iter()
                .try_for_each(|&row| run.place(Square::new(row, first[row as usize])))?;
            total = count_board(&run, self.watch)?;
            if total > index.into() {
                return Ok((run, total));
            }
        }
        Err(past_the_end(index, total))
    }

    /// Writes the requested solutions of a board that has `total`.
    pub(super) fn fetch(
        &self,
        board: Board,
        total: u128,
        requests: &mut [Request],
        out: &mut [u32],
    ) -> Result<()> {
        let (n, is_empty) = (board.size(), board.is_empty());
        let mut whole = (board, total);
        if is_empty {
            // The second half of the list is the first, mirrored and backwards.
            for request in requests
                .iter_mut()
                .filter(|request| 2 * u128::from(request.index) >= total)
            {
                (request.index, request.is_mirrored) =
                    ((total - 1 - u128::from(request.index)) as u64, true);
            }
            if let Some(top) = TopRow::of(&whole.0, self.watch)?.filter(|_| n % 2 == 0) {
                whole = (
                    top.confine(&whole.0, &top.columns[..n as usize / 2], self.watch)?,
                    total / 2,
                );
            }
        }
        requests.sort_unstable_by_key(|request| request.index);
        let mut runs = memory::collect([Run {
            board: whole.0,
            first: 0,
            len: whole.1,
            requests,
        }])?;
        while let Some(run) = runs.pop() {
            let Some(last) = run.requests.last() else {
                continue;
            };
            self.watch.poll()?;
            let (first, reach) = (run.first as u64, last.index - run.first as u64);
            match TopRow::of(&run.board, self.watch)?
                .filter(|_| reach / self.listed_for_each >= run.requests.len() as u64)
            {
                Some(top) => self
                    .cut(&run, &top, is_empty)?
                    .into_iter()
                    .try_for_each(|run| runs.try_push(run))?,
                None => {
                    let mut stream = Stream::new(&run.board, Selection::default(), self.watch)?;
                    fetch_by_listing(&mut stream, first, run.requests, out, self.watch)?;
                }
            }
        }
        Ok(())
    }

    /// Cuts a run in two: beside the column where a lone request is likely to lie, or else after
    /// the first column.
    fn cut<'r>(&self, run: &Run<'r>, top: &TopRow, was_empty: bool) -> Result<[Run<'r>; 2]> {
        let ways = top.columns.len();
        let at = match run.requests {
            [request] => {
                let fraction = (u128::from(request.index) - run.first) as f64 / run.len as f64;
                let likely = top.likely_column(run.board.size(), fraction);
                likely + usize::from(2 * likely >= ways)
            }
            _ => 1,
        };
        let (left, right) = top.columns.split_at(at.min(ways - 1).max(1));
        let left_len = if left.len() <= right.len() {
            self.count(&run.board, top, left, was_empty)?
        } else {
            run.len - self.count(&run.board, top, right, was_empty)?
        };
        let middle = run.first + left_len;
        let (early, late) = run.requests.split_at(
            run.requests
                .partition_point(|request| middle > request.index.into()),
        );
        Ok([
            Run {
                board: top.confine(&run.board, left, self.watch)?,
                first: run.first,
                len: left_len,
                requests: early,
            },
            Run {
                board: top.confine(&run.board, right, self.watch)?,
                first: middle,
                len: run.len - left_len,
                requests: late,
            },
        ])
    }

    /// How many solutions have the top row's queen in these columns. `was_empty` is whether the
    /// board began so.
    fn count(&self, board: &Board, top: &TopRow, columns: &[u32], was_empty: bool) -> Result<u128> {
        let n = board.size();
        if columns.len() <= COUNTED_SINGLY {
            return columns
                .chunks(1)
                .map(|col| count_board(&top.confine(board, col, self.watch)?, self.watch))
                .sum();
        }
        if !(was_empty && top.row == 0 && n.is_multiple_of(2)) {
            return count_board(&top.confine(board, columns, self.watch)?, self.watch);
        }
        // A row whose squares are all of one colour is quicker too. These are in the left half, and
        // mirroring changes a square's colour but not its count.
        let black = memory::collect(
            columns
                .iter()
                .map(|&col| if col % 2 == 0 { col } else { n - 1 - col }),
        )?;
        let mut board = Board::new(n)?;
        (0..n)
            .filter(|col| !black.contains(col))
            .try_for_each(|col| board.block(Square::new(0, col)))?;
        count_board(&board, self.watch)
    }
}

impl TopRow {
    /// `None` if the board is full, or its queens attack each other.
    fn of(board: &Board, watch: &Watch<'_>) -> Result<Option<Self>> {
        let Some(rest) = PackedRemainder::of(board, watch)?.filter(|rest| !rest.rows.is_empty())
        else {
            return Ok(None);
        };
        let columns = memory::collect(bits(rest.open[0]).map(|col| rest.columns[col]))?;
        Ok(Some(Self {
            row: rest.rows[0],
            columns,
            rows_left: rest.rows.len(),
        }))
    }

    /// The board with this row's queen confined to some of its open columns.
    fn confine(&self, board: &Board, to: &[u32], watch: &Watch<'_>) -> Result<Board> {
        let mut board = board.try_clone(watch)?;
        if let [col] = *to {
            board.place(Square::new(self.row, col))?;
        } else {
            let mut others = self.columns.iter().filter(|col| !to.contains(col));
            others.try_for_each(|&col| board.block(Square::new(self.row, col)))?;
        }
        Ok(board)
    }

    /// A guess at which of the columns holds the solution this far through a run. A queen in the
    /// middle of a top row has about three times as many solutions as one at its end.
    fn likely_column(&self, n: u32, fraction: f64) -> usize {
        let weight = |&col: &u32| {
            3.0 - 2.0
                * (f64::from(2 * col + 1) / f64::from(n) - 1.0)
                    .abs()
                    .powf(1.4)
        };
        let mut left = fraction * self.columns.iter().map(weight).sum::<f64>();
        let passed = self.columns.iter().take_while(|col| {
            left -= weight(col);
            left >= 0.0
        });
        passed.count()
    }
}

pub(super) fn past_the_end(index: u64, total: u128) -> Error {
    error!(
        InvalidArgument,
        "there is no solution number {index}: the board has {total}, counted from 0"
    )
}

/// Writes the requested solutions, which are ascending, from a stream that starts at number `next`.
pub(super) fn fetch_by_listing(
    stream: &mut Stream,
    mut next: u64,
    requests: &[Request],
    out: &mut [u32],
    watch: &Watch<'_>,
) -> Result<()> {
    let n = stream.n;
    let mut solution = memory::filled(n, 0)?;
    for &Request {
        index,
        slot,
        is_mirrored,
    } in requests
    {
        if index >= next {
            next += stream.skip(index - next, watch)?;
            if stream.read(&mut solution, watch)? == 0 {
                return Err(past_the_end(index, next.into()));
            }
            next += 1;
        }
        for (to, &col) in out[slot as usize * n..].iter_mut().zip(&solution) {
            *to = if is_mirrored { n as u32 - 1 - col } else { col };
        }
        watch.poll()?;
    }
    Ok(())
}

/// How many placements of a stream come before one that it holds.
pub(super) fn position(stream: &mut Stream, placement: &[u32], watch: &Watch<'_>) -> Result<u64> {
    let n = placement.len().max(1);
    let (mut batch, mut before) = (memory::filled(n.max(1 << 12), 0)?, 0);
    loop {
        let count = stream.read(&mut batch, watch)?;
        let earlier = batch
            .chunks(n)
            .take(count)
            .take_while(|other| other[..placement.len()] < *placement)
            .count();
        before += earlier as u64;
        if earlier < count || count == 0 {
            return Ok(before);
        }
        watch.poll()?;
    }
}
