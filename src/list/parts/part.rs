//! The unit of listing: a board with at most 16 rows left to fill, so that a solution packs into 64
//! bits.

use crate::board::{PackedRemainder, Square, WideLines, bits, diagonal};
use crate::list::decode::{Legend, Queen, Reflections};

/// A solution of a [`Part`]: four bits for each row's column, row 0 highest, so that keys sort as
/// placements do.
pub(super) type Key = u64;

/// The lowest bit of a row's column in a [`Key`].
pub(super) const fn key_shift(row: usize) -> u32 {
    60 - 4 * row as u32
}

/// Some rows and columns of a [`PackedRemainder`], whose other rows have been given a queen.
#[derive(Clone, Copy, Debug)]
pub(in crate::list) struct Part {
    /// For each row of the remainder that is not in `rows`, its queen's column there.
    pub chosen: [u8; PackedRemainder::MAX_LISTED_ROWS],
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

    /// Equally many rows and columns of a remainder; `is_open` is asked about each square among them.
    pub(super) fn new(
        chosen: [u8; PackedRemainder::MAX_LISTED_ROWS],
        rows: WideLines,
        columns: WideLines,
        is_open: impl Fn(usize, usize) -> bool,
    ) -> Self {
        let mut part = Self {
            chosen,
            size: rows.len(),
            rows: [0; _],
            columns: [0; _],
            open: [0; _],
        };
        for (index, col) in columns.iter().enumerate() {
            part.columns[index] = col as u8;
        }
        for (index, row) in rows.iter().enumerate() {
            part.rows[index] = row as u8;
            for (bit, col) in columns.iter().enumerate() {
                part.open[index] |= u16::from(is_open(row, col)) << bit;
            }
        }
        part
    }

    /// The square of the whole board in a row and a column of this part.
    #[inline]
    pub(super) fn square(&self, board: &PackedRemainder, row: usize, col: usize) -> Square {
        board.square(self.rows[row].into(), self.columns[col].into())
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
        let queen = self.square(board, 0, col);
        for row in 1..self.size {
            for other in self.open_in(row) {
                if other != col && !diagonal::is_shared(queen, self.square(board, row, other)) {
                    // The columns to the right of the queen's close up.
                    let bit = other - usize::from(other > col);
                    rest.open[row - 1] |= 1 << bit;
                }
            }
        }
        rest
    }

    /// How to read its keys.
    pub(super) fn legend(&self, board: &PackedRemainder) -> Legend<impl Iterator<Item = Queen>> {
        let column = |index: u8| board.columns.get(usize::from(index)).map_or(0, |&col| col);
        let mut own_rows = self.rows[..self.size].iter().enumerate().peekable();
        let queens = (0..).zip(&board.rows).map(move |(index, &row)| {
            match own_rows.next_if(|&(_, &own)| own == index) {
                Some((own, _)) => Queen {
                    row,
                    nibble: Some((key_shift(own) / 4) as u8),
                    offset: 0,
                },
                None => Queen {
                    row,
                    nibble: None,
                    offset: column(self.chosen[usize::from(index)]),
                },
            }
        });
        Legend {
            queens,
            columns: self.columns.map(column),
            reflections: Reflections::default(),
        }
    }

    /// The key of a solution's left-right mirror image, on an empty board.
    pub(super) fn mirror(&self) -> impl Fn(Key) -> Key + use<> {
        let last_columns: Key = (0..self.size)
            .map(|row| (self.size as Key - 1) << key_shift(row))
            .sum();
        move |key| last_columns - key
    }
}

/// Reverses the order of the sixteen rows of a key: swaps the two in each byte, and then the bytes.
#[inline(always)]
pub(super) fn reverse_rows(key: Key) -> Key {
    const LOW_HALVES: Key = 0x0f0f_0f0f_0f0f_0f0f;
    let raised = (key & LOW_HALVES) << 4;
    let lowered = (key >> 4) & LOW_HALVES;
    (raised | lowered).swap_bytes()
}
