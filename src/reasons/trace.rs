//! The textbook's backtracker, step by step, for lessons. No other job searches this way.
//!
//! It fills the rows from the top and tries each row's squares from the left. A step costs O(1), and
//! the number of steps is exponential in n.

use crate::board::diagonal::{falling, rising};
use crate::board::{Board, Obstacle, Remainder, Square};
use crate::error::{Result, error};
use crate::problem::Problem;
use crate::run::Meter;
use std::ops::ControlFlow;

/// One step of [`Problem::trace`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TraceStep {
    /// The square is safe, and gets a queen. The search goes on in the next free row.
    Place(Square),
    /// The square is attacked.
    Reject {
        /// The square that was tried.
        square: Square,
        /// The highest of the queens that attack it.
        attacker: Square,
    },
    /// The square is blocked.
    Blocked(Square),
    /// The rows below have no way to go on, so this queen is taken back.
    TakeBack(Square),
}

impl Problem {
    /// Runs the textbook's backtracker up to its first solution, which is the lexicographically least,
    /// and shows `visit` each step. The given queens stand from the start, and make no step.
    ///
    /// It is for lessons: [`solve`](Self::solve) works otherwise, and is far faster. `Break` stops it
    /// with [`Stopped`](crate::ErrorKind::Stopped).
    ///
    /// ```
    /// use queens::{Problem, Square, TraceStep};
    /// use std::ops::ControlFlow;
    ///
    /// let mut steps = Vec::new();
    /// let solution = Problem::new(4)?.trace(|step| {
    ///     steps.push(step);
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(steps[0], TraceStep::Place(Square::new(0, 0)));
    /// assert_eq!(solution, [1, 3, 0, 2]);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn trace(&self, mut visit: impl FnMut(TraceStep) -> ControlFlow<()>) -> Result<Vec<u32>> {
        self.control.run(|watch| {
            let mut search = Backtracker::new(&self.board, &mut Meter::new(watch))?;
            while let Some(step) = search.step()? {
                // A visitor may take any time, so every step polls.
                watch.poll()?;
                if visit(step).is_break() {
                    return Err(error!(Stopped, "stopped by the visitor"));
                }
            }
            Ok(search.columns)
        })
    }
}

/// Stands for the row of a line's queen if it has none. It is greater than any row.
const NOBODY: u32 = u32::MAX;

struct Backtracker<'a> {
    board: &'a Board,
    /// The rows without a given queen.
    free_rows: Vec<u32>,
    /// How many of those have a queen.
    depth: usize,
    /// The column to try next, in the first of those that has none.
    next_column: u32,
    /// By row, the column of its queen.
    columns: Vec<u32>,
    /// For the columns, then the rising diagonals and then the falling ones: the row of the queen.
    holders: Vec<u32>,
}

impl<'a> Backtracker<'a> {
    fn new(board: &'a Board, meter: &mut Meter<'_>) -> Result<Self> {
        let n = board.size();
        let Some(given) = Remainder::of(board, meter)? else {
            return Err(error!(
                NoSolution,
                "the {n}x{n} board has no solution: {}",
                Obstacle::GivenQueens
            ));
        };
        let mut search = Self {
            board,
            free_rows: given.free_rows().to_vec(given.missing(), meter)?,
            depth: 0,
            next_column: 0,
            columns: meter.vector(n as usize, |_| 0)?,
            holders: meter.vector((n as usize).saturating_mul(5), |_| NOBODY)?,
        };
        for &queen in board.unsorted_queens() {
            meter.spend(1)?;
            search.put(queen);
        }
        Ok(search)
    }

    /// `None` once the board is full.
    fn step(&mut self) -> Result<Option<TraceStep>> {
        let Some(&row) = self.free_rows.get(self.depth) else {
            return Ok(None);
        };
        if self.next_column == self.board.size() {
            return self.take_back().map(Some);
        }
        let square = Square::new(row, self.next_column);
        self.next_column += 1;
        if self.board.is_blocked(square) {
            return Ok(Some(TraceStep::Blocked(square)));
        }
        if let Some(attacker) = self.attacker_of(square) {
            return Ok(Some(TraceStep::Reject { square, attacker }));
        }
        self.put(square);
        self.depth += 1;
        self.next_column = 0;
        Ok(Some(TraceStep::Place(square)))
    }

    fn take_back(&mut self) -> Result<TraceStep> {
        let n = self.board.size();
        let above = self.depth.checked_sub(1);
        self.depth =
            above.ok_or_else(|| error!(NoSolution, "the {n}x{n} board has no solution"))?;
        let queen = self.queen_in(self.free_rows[self.depth]);
        for line in self.lines_through(queen) {
            self.holders[line] = NOBODY;
        }
        self.next_column = queen.col + 1;
        Ok(TraceStep::TakeBack(queen))
    }

    fn put(&mut self, queen: Square) {
        self.columns[queen.row as usize] = queen.col;
        for line in self.lines_through(queen) {
            self.holders[line] = queen.row;
        }
    }

    fn attacker_of(&self, square: Square) -> Option<Square> {
        let holders = self.lines_through(square).map(|line| self.holders[line]);
        let highest = holders.into_iter().min().filter(|&row| row != NOBODY)?;
        Some(self.queen_in(highest))
    }

    fn queen_in(&self, row: u32) -> Square {
        Square::new(row, self.columns[row as usize])
    }

    /// Their places in `holders`.
    fn lines_through(&self, square: Square) -> [usize; 3] {
        let n = self.columns.len();
        let row = square.row as usize;
        let col = square.col as usize;
        [col, n + rising(row, col), 3 * n + falling(n, row, col)]
    }
}
