//! The four lines through a square.

use super::{Diagonal, Square};
use std::fmt;

/// A line along which queens attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Line {
    Row(u32),
    Column(u32),
    Diagonal(Diagonal),
}

impl Line {
    /// All four lines through a square of a board whose size is below 2³¹.
    pub(crate) fn through(n: u32, square: Square) -> [Self; 4] {
        let [rising, falling] = Diagonal::through(n, square).map(Self::Diagonal);
        [
            Self::Row(square.row),
            Self::Column(square.col),
            rising,
            falling,
        ]
    }

    /// The line that two different squares share.
    pub(crate) fn between(n: u32, a: Square, b: Square) -> Option<Self> {
        Self::through(n, a)
            .into_iter()
            .zip(Self::through(n, b))
            .find_map(|(a, b)| (a == b).then_some(a))
    }
}

/// A line that must hold a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RowOrColumn {
    Row(u32),
    Column(u32),
}

impl RowOrColumn {
    /// The line's square with this number, counted from the left or from the top.
    #[inline]
    pub(crate) fn square(self, number: u32) -> Square {
        match self {
            Self::Row(row) => Square::new(row, number),
            Self::Column(col) => Square::new(number, col),
        }
    }

    /// The reverse of [`square`](Self::square).
    pub(crate) fn number_of(self, square: Square) -> u32 {
        if self.is_row() {
            square.col
        } else {
            square.row
        }
    }

    /// Its own number.
    pub(crate) fn number(self) -> u32 {
        let (Self::Row(number) | Self::Column(number)) = self;
        number
    }

    pub(crate) fn is_row(self) -> bool {
        matches!(self, Self::Row(_))
    }

    /// The line of the other kind that has this number.
    pub(crate) fn crossing(self, number: u32) -> Self {
        match self {
            Self::Row(_) => Self::Column(number),
            Self::Column(_) => Self::Row(number),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {row}"),
            Self::Column(col) => write!(f, "column {col}"),
            Self::Diagonal(Diagonal::Rising(_)) => f.write_str("a rising diagonal"),
            Self::Diagonal(Diagonal::Falling(_)) => f.write_str("a falling diagonal"),
        }
    }
}
