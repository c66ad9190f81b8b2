//! A square of the board. The C header takes `queens_square` from this file.

use std::fmt;

/// A square. Rows and columns count from 0, and row 0 is drawn at the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}
