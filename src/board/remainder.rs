//! The one answer to "what is still open?", on a board of any size.
//!
//! It takes six bits a row. The open squares are not stored: those of a line are worked out 64 at
//! a time, from the free lines, the closed diagonals and the blocked squares.

use super::{Board, DiagonalSet, Lines, LongLineSet, RowOrColumn, Square, SquareSet};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::run::Meter;

/// What is left of a board. A row or column is *free* if it has no queen yet, and a square is
/// *open* if it may still take one.
pub(crate) struct Remainder<'a> {
    board: &'a Board,
    /// How many queens are still to be placed.
    missing: usize,
    free_rows: LongLineSet,
    free_columns: LongLineSet,
    /// The diagonals that are blocked or hold a queen.
    closed_diagonals: DiagonalSet,
    /// Queens beyond the board's own, in the order in which they were placed.
    added: Vec<Square>,
    /// Squares that the board allows, but that no solution can use.
    ruled_out: SquareSet,
}

impl<'a> Remainder<'a> {
    /// What the given queens leave, without any reasoning. `None` if they attack each other, or one
    /// stands on a blocked square. Costs O(queens + n / 64).
    pub(crate) fn of(board: &'a Board, meter: &mut Meter<'_>) -> Result<Option<Self>> {
        let n = board.size() as usize;
        let mut remainder = Self {
            board,
            missing: n,
            free_rows: LongLineSet::full(n, meter)?,
            free_columns: LongLineSet::full(n, meter)?,
            closed_diagonals: DiagonalSet::empty(n, meter)?,
            added: Vec::new(),
            ruled_out: SquareSet::new(board.size()),
        };
        for &diagonal in board.unsorted_diagonals() {
            meter.spend(1)?;
            remainder.closed_diagonals.insert(diagonal);
        }
        for &queen in board.unsorted_queens() {
            meter.spend(1)?;
            if !remainder.is_open(queen) {
                return Ok(None);
            }
            remainder.take_lines(queen);
        }
        Ok(Some(remainder))
    }

    pub(crate) fn try_clone(&self, meter: &mut Meter<'_>) -> Result<Self> {
        Ok(Self {
            board: self.board,
            missing: self.missing,
            free_rows: self.free_rows.try_clone(meter)?,
            free_columns: self.free_columns.try_clone(meter)?,
            closed_diagonals: self.closed_diagonals.try_clone(meter)?,
            added: memory::collect(self.added.iter().copied())?,
            ruled_out: self.ruled_out.try_clone(meter)?,
        })
    }

    /// The number of rows of the whole board.
    #[inline]
    pub(crate) fn size(&self) -> usize {
        self.board.size() as usize
    }

    /// How many queens are still to be placed.
    #[inline]
    pub(crate) fn missing(&self) -> usize {
        self.missing
    }

    /// Whether every square of the whole board is open.
    pub(crate) fn is_empty_board(&self) -> bool {
        self.board.is_empty() && self.added.is_empty() && self.ruled_out.is_empty()
    }

    #[inline]
    pub(crate) fn free_rows(&self) -> &LongLineSet {
        &self.free_rows
    }

    #[inline]
    pub(crate) fn free_columns(&self) -> &LongLineSet {
        &self.free_columns
    }

    /// The free rows and then the free columns, each ascending.
    pub(crate) fn free_lines(&self) -> impl Iterator<Item = RowOrColumn> {
        let rows = self.free_rows.iter().map(RowOrColumn::Row);
        rows.chain(self.free_columns.iter().map(RowOrColumn::Column))
    }

    pub(crate) fn is_free(&self, line: RowOrColumn) -> bool {
        match line {
            RowOrColumn::Row(row) => self.free_rows.contains(row as usize),
            RowOrColumn::Column(col) => self.free_columns.contains(col as usize),
        }
    }

    pub(crate) fn closed_diagonals(&self) -> &DiagonalSet {
        &self.closed_diagonals
    }

    /// The queens beyond the board's own.
    pub(crate) fn added_queens(&self) -> &[Square] {
        &self.added
    }

    /// Writes the column of every queen, given or added, into her row of a placement.
    pub(crate) fn write_queens(&self, columns: &mut [u32], meter: &mut Meter<'_>) -> Result<()> {
        for queen in self.board.unsorted_queens().chain(&self.added) {
            meter.spend(1)?;
            columns[queen.row as usize] = queen.col;
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn is_open(&self, square: Square) -> bool {
        self.free_rows.contains(square.row as usize)
            && self.free_columns.contains(square.col as usize)
            && !self.closed_diagonals.crosses(square)
            && !self.is_blocked(square)
    }

    /// Whether a square is closed by itself, rather than with one of its lines.
    #[inline(always)]
    pub(crate) fn is_blocked(&self, square: Square) -> bool {
        self.board.blocked().contains(square) || self.ruled_out.contains(square)
    }

    /// Whether any square [`is_blocked`](Self::is_blocked).
    pub(crate) fn has_blocked_squares(&self) -> bool {
        !self.board.blocked().is_empty() || !self.ruled_out.is_empty()
    }

    /// Adds a queen on an open square.
    pub(crate) fn place(&mut self, queen: Square) -> Result<()> {
        debug_assert!(self.is_open(queen));
        self.added.try_push(queen)?;
        self.take_lines(queen);
        Ok(())
    }

    /// Undoes the last [`place`](Self::place).
    pub(crate) fn take_back(&mut self) {
        if let Some(queen) = self.added.pop() {
            self.free_rows.insert(queen.row as usize);
            self.free_columns.insert(queen.col as usize);
            self.closed_diagonals.remove_through(queen);
            self.missing += 1;
        }
    }

    /// Keeps queens off one more square.
    pub(crate) fn close(&mut self, square: Square) -> Result<()> {
        self.ruled_out.insert(square)
    }

    /// Closes the squares of a row in the columns `64 * word + i`, for each `i` of the offsets.
    pub(super) fn rule_out(&mut self, row: u32, word: usize, offsets: Lines) -> Result<()> {
        self.ruled_out.insert_word(row, word, offsets)
    }

    /// Holds `i` if the square of a free row in column `64 * word + i` is open.
    #[inline]
    pub(crate) fn open_in_row(&self, row: u32, word: usize) -> Lines {
        let start = Square::new(row, 64 * word as u32);
        let free = self.free_columns.words()[word];
        let unattacked = free - self.closed_diagonals.crossed_right_of(start);
        if unattacked.is_empty() {
            return unattacked;
        }
        unattacked - self.board.blocked().word(row, word) - self.ruled_out.word(row, word)
    }

    /// Those of the offsets `i` for which square number `64 * word + i` of a free line is open.
    #[inline]
    pub(crate) fn open_among(
        &self,
        line: RowOrColumn,
        word: usize,
        offsets: Lines,
    ) -> impl Iterator<Item = usize> {
        let square = move |offset| line.square((64 * word + offset) as u32);
        // Blocked squares are stored by rows, so those of a column are looked up one by one.
        let candidates = match line {
            RowOrColumn::Row(row) => self.open_in_row(row, word),
            RowOrColumn::Column(_) => {
                self.free_rows.words()[word] - self.closed_diagonals.crossed_below(square(0))
            }
        };
        (candidates & offsets).iter().filter(move |&offset| {
            matches!(line, RowOrColumn::Row(_)) || !self.is_blocked(square(offset))
        })
    }

    /// Shows `visit` the open squares of a free line, in order, for as long as it says true.
    pub(crate) fn scan(
        &self,
        line: RowOrColumn,
        meter: &mut Meter<'_>,
        mut visit: impl FnMut(Square) -> Result<bool>,
    ) -> Result<()> {
        for word in 0..self.size().div_ceil(64) {
            meter.spend(self.cost_of_a_word(line))?;
            for offset in self.open_among(line, word, Lines::below(64)) {
                meter.spend(1)?;
                if !visit(line.square((64 * word + offset) as u32))? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// The work of finding the open squares among 64 of a line, in a [`Meter`]'s units.
    #[inline]
    pub(super) fn cost_of_a_word(&self, line: RowOrColumn) -> u64 {
        match line {
            RowOrColumn::Column(_) if !self.board.blocked().is_empty() => 16,
            _ => 1,
        }
    }

    #[inline]
    fn take_lines(&mut self, queen: Square) {
        self.free_rows.remove(queen.row as usize);
        self.free_columns.remove(queen.col as usize);
        self.closed_diagonals.insert_through(queen);
        self.missing -= 1;
    }
}
