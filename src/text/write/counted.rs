//! A square as the reader counts: from 0, or from 1.

use crate::board::Square;
use std::fmt::{self, Display};

/// It shows as `(3, 5)`.
#[derive(Clone, Copy)]
pub(super) struct Counted {
    row: u64,
    col: u64,
}

impl Counted {
    pub(super) fn from(origin: u32, square: Square) -> Self {
        Self {
            row: u64::from(square.row) + u64::from(origin),
            col: u64::from(square.col) + u64::from(origin),
        }
    }

    /// `[3, 5]`.
    pub(super) fn json(self) -> impl Display {
        fmt::from_fn(move |f| write!(f, "[{}, {}]", self.row, self.col))
    }
}

impl Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}
