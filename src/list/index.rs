//! Random access to the lexicographic list, by counting what comes before instead of listing it.
//!
//! A run of the list is the solutions of a board: the original, with some top rows filled and the next confined to a
//! range of columns. Each count narrows a run down, until what is left is short enough to list.

use super::iter::check_room;
use super::stream::Stream;
use crate::board::{Board, Remainder, Square, bits, check};
use crate::count::count_board;
use crate::error::{Error, ErrorKind, Result, error};
use crate::memory::{self, Grow};
use crate::problem::{Problem, Selection};
use crate::run::Watch;

/// Listing this many solutions to reach one costs no more than another count.
const LISTED_FOR_EACH: u64 = 200_000;
/// The fewest free rows that are worth a count.
const FEWEST_COUNTED: usize = 14;

/// A solution to fetch: its number in the list, and which placement of the output it becomes.
pub(super) type Request = (u64, usize);

impl Problem {
    /// Solution number `index`, counted from 0 in lexicographic order. It costs a few counts at most.
    ///
    /// The order and the limit are ignored. Unique solutions are reached by listing, which is slower.
    ///
    /// ```
    /// let problem = queens::Problem::new(8)?;
    /// assert_eq!(problem.nth(91)?, [7, 3, 0, 2, 5, 1, 6, 4]);
    /// assert_eq!(problem.rank(&[7, 3, 0, 2, 5, 1, 6, 4])?, 91);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn nth(&self, index: u64) -> Result<Vec<u32>> {
        Remainder::of(&self.board)?;
        let mut columns = memory::filled(self.size() as usize, 0)?;
        self.nth_into(index, &mut columns).map(|()| columns)
    }

    pub(crate) fn nth_into(&self, index: u64, columns: &mut [u32]) -> Result<()> {
        let mut stream = self.lexicographic()?;
        check_room(stream.n, 1, columns.len())?;
        let (columns, requests) = (&mut columns[..stream.n], [(index, 0)]);
        self.control.run(|watch| {
            if index < LISTED_FOR_EACH || self.selection.unique {
                return fetch_by_listing(&mut stream, 0, &requests, columns, watch);
            }
            if stream.read(columns, watch)? == 0 {
                return Err(past_the_end(index, 0));
            }
            drop(stream);
            let (board, total) = leading_run(&self.board, columns, index, watch)?;
            fetch(board, total, &requests, columns, watch)
        })
    }

    /// The number that [`nth`](Self::nth) gives a solution, at about the same cost.
    ///
    /// It refuses a placement that is no solution of this problem, or, among unique solutions, is not canonical.
    pub fn rank(&self, columns: &[u32]) -> Result<u64> {
        let mut stream = self.lexicographic()?;
        self.check_solution(columns)?;
        self.control.run(|watch| {
            if self.selection.unique {
                return position(&mut stream, columns, watch);
            }
            let (mut board, mut before) = (self.board.try_clone()?, 0);
            while let Some(top) = TopRow::of(&board)?.filter(|top| top.rows_left >= FEWEST_COUNTED) {
                let col = top.columns.partition_point(|&col| col < columns[top.row as usize]);
                before += count_left_of(&board, &top, col, watch)?;
                board.place(Square::new(top.row, top.columns[col]))?;
            }
            before += u128::from(position(&mut Stream::new(&board, Selection::default())?, columns, watch)?);
            before.try_into().map_err(|_| error!(Overflow, "the rank, {before}, does not fit 64 bits"))
        })
    }

    /// The whole list, in order.
    pub(super) fn lexicographic(&self) -> Result<Stream> {
        Stream::new(&self.board, Selection { unique: self.selection.unique, ..Selection::default() })
    }

    fn check_solution(&self, columns: &[u32]) -> Result<()> {
        let (n, rows) = (self.size(), columns.len());
        if rows != n as usize {
            return Err(error!(InvalidArgument, "the placement has {rows} rows, and the board has {n}"));
        }
        check(columns)?;
        if let Some(queen) = self.board.queens()?.into_iter().find(|queen| columns[queen.row as usize] != queen.col) {
            return Err(error!(InvalidArgument, "the placement lacks the board's queen at {queen}"));
        }
        let mut queens = (0..).zip(columns).map(|(row, &col)| Square::new(row, col));
        if let Some(queen) = queens.find(|&queen| self.board.is_blocked(queen)) {
            return Err(error!(Conflict, "the queen at {queen} is on a blocked square").with_conflict([queen; 2]));
        }
        if self.selection.unique && crate::board::canonical(columns)? != columns {
            return Err(error!(InvalidArgument, "the placement is not canonical, so it is not among the unique ones"));
        }
        Ok(())
    }
}

fn past_the_end(index: u64, total: u128) -> Error {
    error!(InvalidArgument, "there is no solution number {index}: the board has {total}, counted from 0")
}

/// The first row without a queen.
struct TopRow {
    row: u32,
    /// Its open columns, ascending.
    columns: Vec<u32>,
    /// How many rows have no queen.
    rows_left: usize,
}

impl TopRow {
    /// `None` if the board is full, or its queens attack each other.
    fn of(board: &Board) -> Result<Option<Self>> {
        let Some(rest) = Remainder::of(board)?.filter(|rest| !rest.rows.is_empty()) else { return Ok(None) };
        let columns = memory::collect(bits(rest.open[0]).map(|col| rest.columns[col]))?;
        Ok(Some(Self { row: rest.rows[0], columns, rows_left: rest.rows.len() }))
    }

    /// The board with this row's queen confined to some of its open columns.
    fn confine(&self, board: &Board, to: &[u32]) -> Result<Board> {
        let mut board = board.try_clone()?;
        if let [col] = *to {
            board.place(Square::new(self.row, col))?;
        } else {
            let mut others = self.columns.iter().filter(|col| !to.contains(col));
            others.try_for_each(|&col| board.block(Square::new(self.row, col)))?;
        }
        Ok(board)
    }

    /// How many solutions have this row's queen in these columns.
    fn count(&self, board: &Board, columns: &[u32], watch: &Watch<'_>) -> Result<u128> {
        if columns.is_empty() { Ok(0) } else { count_board(&self.confine(board, columns)?, None, watch) }
    }
}

/// How many solutions have the top row's queen in its first `count` open columns.
fn count_left_of(board: &Board, top: &TopRow, count: usize, watch: &Watch<'_>) -> Result<u128> {
    top.count(board, &top.columns[..count], watch)
}

/// A run from the start of the list that reaches past `index`, and its length: the solutions that share the first
/// one's top rows. One row is freed at a time, so that an early solution of a vast board needs no vast count.
fn leading_run(board: &Board, first: &[u32], index: u64, watch: &Watch<'_>) -> Result<(Board, u128)> {
    let rows = Remainder::of(board)?.ok_or(ErrorKind::Internal)?.rows;
    let mut free = FEWEST_COUNTED.min(rows.len());
    loop {
        let mut run = board.try_clone()?;
        rows[..rows.len() - free].iter().try_for_each(|&row| run.place(Square::new(row, first[row as usize])))?;
        let total = count_board(&run, None, watch)?;
        if total > index.into() {
            return Ok((run, total));
        }
        if free == rows.len() {
            return Err(past_the_end(index, total));
        }
        // Symmetry makes the empty board about as quick to count as the same with one queen.
        free += if board.is_empty() && free + 2 == rows.len() { 2 } else { 1 };
    }
}

/// A run of the list, and the requests that fall in it.
struct Run<'a> {
    board: Board,
    first: u128,
    len: u128,
    requests: &'a [Request],
}

/// Writes the requested solutions, which are ascending, of a board that has `total`.
pub(super) fn fetch(board: Board, total: u128, requests: &[Request], out: &mut [u32], watch: &Watch<'_>) -> Result<()> {
    let mut runs = memory::collect([Run { board, first: 0, len: total, requests }])?;
    while let Some(Run { board, first, len, requests }) = runs.pop() {
        let Some(&(last, _)) = requests.last() else { continue };
        watch.poll()?;
        let reach = last - first as u64;
        let top = TopRow::of(&board)?.filter(|_| reach / LISTED_FOR_EACH >= requests.len() as u64);
        let Some(top) = top else {
            fetch_by_listing(&mut Stream::new(&board, Selection::default())?, first as u64, requests, out, watch)?;
            continue;
        };

        // Cut the row beside the column where a lone request is likely to lie. For several, peel off one column.
        let ways = top.columns.len();
        let likely = (u128::from(reach) * ways as u128 / len) as usize;
        let halves = board.is_empty() && ways % 2 == 0;
        let cut = match requests {
            _ if halves => ways / 2,
            [_] if likely > 0 => likely,
            _ => 1,
        };
        let (left, right) = top.columns.split_at(cut);
        let left_len = match () {
            _ if halves => len / 2,
            _ if left.len() <= right.len() => top.count(&board, left, watch)?,
            _ => len - top.count(&board, right, watch)?,
        };
        let (early, late) = requests.split_at(requests.partition_point(|&(index, _)| first + left_len > index.into()));
        for (columns, first, len, requests) in
            [(right, first + left_len, len - left_len, late), (left, first, left_len, early)]
        {
            runs.try_push(Run { board: top.confine(&board, columns)?, first, len, requests })?;
        }
    }
    Ok(())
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
    for same in requests.chunk_by(|a, b| a.0 == b.0) {
        let (index, slot) = same[0];
        next += stream.skip(index - next, watch)?;
        if stream.read(&mut out[slot * n..][..n], watch)? == 0 {
            return Err(past_the_end(index, next.into()));
        }
        next += 1;
        for &(_, other) in &same[1..] {
            out.copy_within(slot * n..(slot + 1) * n, other * n);
            watch.poll()?;
        }
    }
    Ok(())
}

/// How many placements of a stream come before one that it holds.
fn position(stream: &mut Stream, placement: &[u32], watch: &Watch<'_>) -> Result<u64> {
    let n = placement.len().max(1);
    let (mut batch, mut before) = (memory::filled(n.max(1 << 12), 0)?, 0);
    loop {
        let count = stream.read(&mut batch, watch)?;
        let earlier = batch.chunks(n).take(count).take_while(|other| other[..placement.len()] < *placement).count();
        before += earlier as u64;
        if earlier < count || count == 0 {
            return Ok(before);
        }
        watch.poll()?;
    }
}
