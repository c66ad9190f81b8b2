//! The unit of listing: a board with at most 16 rows left to fill, so that a solution packs into 64
//! bits.

use crate::board::{PackedRemainder, bits};

/// A solution of a [`Part`]: four bits for each row's column, row 0 highest, so that keys sort as
/// placements do.
pub(super) type Key = u64;

/// The lowest bit of a row's column in a [`Key`].
pub(super) const fn key_shift(row: usize) -> u32 {
    60 - 4 * row as u32
}

/// Some rows and columns of a [`PackedRemainder`], whose other rows have been given a queen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    /// For each row of the remainder that is not in `rows`, its queen's column there.
    pub chosen: [u8; PackedRemainder::MAX_ROWS],
    /// How many rows, and columns, are left.
    pub size: usize,
    /// The rows left, as ascending indices into the remainder's.
    pub rows: [u8; Self::MAX_ROWS],
    /// Likewise the columns.
    pub columns: [u8; Self::MAX_ROWS],
    /// Bit j of `open[i]`: the square in `rows[i]` and `columns[j]` may take a queen.
    pub open: [u16; Self::MAX_ROWS],
}

impl Part {
    pub(super) const MAX_ROWS: usize = 16;

    /// The rows and columns in two masks of equal weight; `is_open` is asked about each square
    /// among them.
    pub(super) fn new(
        chosen: [u8; PackedRemainder::MAX_ROWS],
        rows: u64,
        columns: u64,
        is_open: impl Fn(usize, usize) -> bool,
    ) -> Self {
        let mut part = Self {
            chosen,
            size: rows.count_ones() as usize,
            rows: [0; _],
            columns: [0; _],
            open: [0; _],
        };
        for (index, (row, col)) in bits(rows).zip(bits(columns)).enumerate() {
            (part.rows[index], part.columns[index]) = (row as u8, col as u8);
            part.open[index] = bits(columns)
                .enumerate()
                .map(|(j, col)| u16::from(is_open(row, col)) << j)
                .sum();
        }
        part
    }

    /// The open columns of one row, ascending.
    pub(super) fn open_in(&self, row: usize) -> impl Iterator<Item = usize> + use<> {
        bits(self.open[row].into())
    }

    /// Whether this is a whole empty board, whose solutions can be had from each other by
    /// reflection.
    pub(super) fn is_empty_board(&self, board: &PackedRemainder) -> bool {
        board.placed.is_empty()
            && self.size == board.rows.len()
            && self.open[..self.size]
                .iter()
                .all(|open| open.count_ones() as usize == self.size)
    }

    /// What is left once the first row has its queen in column `col` of this part.
    pub(super) fn with_first_queen(&self, board: &PackedRemainder, col: usize) -> Self {
        let mut rest = Self {
            size: self.size - 1,
            ..*self
        };
        rest.chosen[usize::from(self.rows[0])] = self.columns[col];
        rest.rows.copy_within(1.., 0);
        rest.columns.copy_within(col + 1.., col);
        rest.open = [0; _];
        let row_at = |row: usize| board.rows[usize::from(self.rows[row])];
        let column_at = |col: usize| board.columns[usize::from(self.columns[col])];
        for row in 1..self.size {
            let is_safe = |&to: &usize| {
                to != col && column_at(to).abs_diff(column_at(col)) != row_at(row) - row_at(0)
            };
            rest.open[row - 1] = self
                .open_in(row)
                .filter(is_safe)
                .map(|to| 1 << (to - usize::from(to > col)))
                .sum();
        }
        rest
    }

    /// The key of a solution's left-right mirror image, on an empty board.
    pub(super) fn mirror(&self) -> impl Fn(Key) -> Key + use<> {
        let last_columns: Key = (0..self.size)
            .map(|row| (self.size as Key - 1) << key_shift(row))
            .sum();
        move |key| last_columns - key
    }
}

/// Reverses the order of the sixteen columns of a key.
#[inline(always)]
pub(super) fn reverse_rows(key: Key) -> Key {
    const LOW: Key = 0x0f0f_0f0f_0f0f_0f0f;
    ((key & LOW) << 4 | key >> 4 & LOW).swap_bytes()
}
