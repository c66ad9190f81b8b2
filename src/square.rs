//! A square of the board. The C header takes `queens_square` from this file.

use std::cmp::Ordering;
use std::fmt;

/// A square. Rows and columns count from 0, and row 0 is drawn at the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Square {
    /// From the top.
    pub row: u32,
    /// From the left.
    pub col: u32,
}

impl Square {
    /// The square in this row and column.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// Every square of an n×n board, row by row.
    pub(crate) fn all(n: u32) -> impl Iterator<Item = Self> {
        (0..n).flat_map(move |row| (0..n).map(move |col| Self::new(row, col)))
    }

    /// Its place among [`all`](Self::all) of them.
    #[inline]
    pub(crate) fn index(self, n: u32) -> usize {
        self.row as usize * n as usize + self.col as usize
    }
}

/// Row by row.
impl Ord for Square {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        // One comparison needs no branch, so a sort is faster.
        let key = |square: &Self| u64::from(square.row) << 32 | u64::from(square.col);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Square {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}
