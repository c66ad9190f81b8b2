//! A [`Remainder`] with few free rows, repacked for the kernels that count and list: a word for each
//! row, however large the board is. Listing takes up to 128 rows, with two words for each.

use super::diagonal::{falling, rising};
use super::{Board, Lines, Remainder, Square, WideLines, queens_of};
use crate::error::{Result, error};
use crate::memory;
use crate::run::{Meter, Watch};
use std::cmp::Ordering;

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
    /// The queens already placed, sorted. A count does not need them, and leaves this empty.
    pub placed: Vec<Square>,
    /// The rows without a queen, ascending.
    pub rows: Vec<u32>,
    /// The columns without a queen, ascending: as many as rows.
    pub columns: Vec<u32>,
    /// Bit j of `open[i]`: the square in `rows[i]` and `columns[j]` is open. With more than 64
    /// rows, a second word for each row follows all the first words.
    pub open: Vec<u64>,
}

impl Remainder<'_> {
    /// Packs the free lines, of which there may be 128 each way, and leaves out the placed queens.
    pub(crate) fn pack(&self, meter: &mut Meter<'_>) -> Result<PackedRemainder> {
        debug_assert!(self.missing() <= PackedRemainder::MAX_LISTED_ROWS);
        let rows = self.free_rows().to_vec(self.missing(), meter)?;
        let columns = self.free_columns().to_vec(self.missing(), meter)?;
        let mut open = memory::with_capacity(rows.len() * rows.len().div_ceil(64))?;
        for (word, columns) in columns.chunks(64).enumerate() {
            open.extend(rows.iter().map(|&row| {
                if self.missing() == self.size() {
                    // A column's index is its number.
                    return self.open_in_row(row, word).bits();
                }
                let is_open = |&index: &usize| self.is_open(Square::new(row, columns[index]));
                let open: Lines = (0..columns.len()).filter(is_open).collect();
                open.bits()
            }));
        }
        Ok(PackedRemainder {
            placed: Vec::new(),
            rows,
            columns,
            open,
        })
    }

    /// [`pack`](Self::pack), with the placed queens. Costs O(n).
    pub(crate) fn pack_with_queens(&self, meter: &mut Meter<'_>) -> Result<PackedRemainder> {
        let mut packed = self.pack(meter)?;
        if self.missing() < self.size() {
            let mut columns = meter.vector(self.size(), |_| 0)?;
            self.write_queens(&mut columns, meter)?;
            packed.placed = memory::with_capacity(self.size() - self.missing())?;
            for queen in queens_of(&columns) {
                meter.spend(1)?;
                if !self.free_rows().contains(queen.row as usize) {
                    packed.placed.push(queen);
                }
            }
        }
        Ok(packed)
    }
}

impl PackedRemainder {
    pub(crate) const MAX_ROWS: usize = 64;
    pub(crate) const MAX_LISTED_ROWS: usize = 128;

    /// Refuses a board with too many rows to count, in constant time.
    pub(crate) fn check_limit(board: &Board) -> Result<()> {
        Self::check_rows(board, Self::MAX_ROWS, "counting, and for unique solutions")
    }

    /// Likewise one with too many to list.
    pub(crate) fn check_listing_limit(board: &Board) -> Result<()> {
        Self::check_rows(board, Self::MAX_LISTED_ROWS, "listing")
    }

    fn check_rows(board: &Board, limit: usize, job: &str) -> Result<()> {
        let free = (board.size() as usize).saturating_sub(board.unsorted_queens().len());
        if free <= limit {
            return Ok(());
        }
        Err(error!(
            InvalidArgument,
            "{free} rows have no queen, past the limit of {limit} for {job}; place more queens, or \
             solve for one placement"
        ))
    }

    /// What the given queens leave, without any reasoning: the board as a checkpoint records it.
    /// `None` when they conflict. Costs O(n).
    pub(crate) fn of(board: &Board, watch: &Watch<'_>) -> Result<Option<Self>> {
        Self::check_limit(board)?;
        let meter = &mut Meter::new(watch);
        let given = Remainder::of(board, meter)?;
        given.map(|given| given.pack_with_queens(meter)).transpose()
    }

    #[cfg(test)]
    pub(crate) fn unwatched(board: &Board) -> Result<Option<Self>> {
        Self::of(board, Watch::idle())
    }

    /// The number of rows of the whole board, if the placed queens were packed too.
    pub(crate) fn size(&self) -> usize {
        self.placed.len() + self.rows.len()
    }

    /// The open columns of a row. Both are indices among the free lines.
    #[inline]
    pub(crate) fn open_in(&self, row: usize) -> Lines {
        Lines::from_bits(self.open[row])
    }

    /// Likewise, with up to 128 rows.
    pub(crate) fn all_open_in(&self, row: usize) -> WideLines {
        let beyond = self.open.get(self.rows.len() + row).copied().unwrap_or(0);
        WideLines::from_bits(u128::from(beyond) << 64 | u128::from(self.open[row]))
    }

    /// The share of the squares in the free rows and columns that are open.
    pub(crate) fn open_share(&self) -> f64 {
        let size = self.rows.len();
        let open: usize = (0..size).map(|row| self.all_open_in(row).len()).sum();
        open as f64 / (size * size).max(1) as f64
    }

    /// The fewest open squares that any free row or column has.
    pub(crate) fn narrowest_line(&self) -> usize {
        let lines = 0..self.rows.len();
        let rows = lines.clone().map(|row| self.all_open_in(row));
        let in_column = |col| rows.clone().filter(|open| open.contains(col)).count();
        let widths = rows.clone().map(WideLines::len).chain(lines.map(in_column));
        widths.min().unwrap_or(0)
    }

    /// The square of the board where a free row and a free column meet.
    #[inline]
    pub(crate) fn square(&self, row: usize, col: usize) -> Square {
        Square::new(self.rows[row], self.columns[col])
    }

    /// Removes from `open`, a set of columns for each free row, all that a queen attacks in the
    /// other rows. Costs O(rows).
    #[inline]
    pub(crate) fn strike_attacked(&self, row: usize, col: usize, open: &mut [Lines]) {
        let size = self.rows.len();
        let own_row = open[row];
        for columns in &mut open[..size] {
            *columns = columns.without(col);
        }
        let width = self.columns[size - 1] as usize + 1;
        self.strike_diagonal(row, col, (0..size).rev(), open, rising);
        self.strike_diagonal(row, col, 0..size, open, |row, col| falling(width, row, col));
        open[row] = own_row;
    }

    /// Follows the queen's diagonal down the board, by merging the rows with the columns. A step
    /// down raises a square's diagonal `number`, and a step along `columns` lowers it.
    #[inline]
    fn strike_diagonal(
        &self,
        row: usize,
        col: usize,
        columns: impl Iterator<Item = usize>,
        open: &mut [Lines],
        number: impl Fn(usize, usize) -> usize,
    ) {
        let number =
            |row: usize, col: usize| number(self.rows[row] as usize, self.columns[col] as usize);
        let queens = number(row, col);
        let mut row = 0;
        for col in columns {
            loop {
                if row == self.rows.len() {
                    return;
                }
                match number(row, col).cmp(&queens) {
                    Ordering::Less => row += 1,
                    Ordering::Equal => break open[row] = open[row].without(col),
                    Ordering::Greater => break,
                }
            }
        }
    }
}
