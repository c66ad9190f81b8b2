//! The four lines through a square.

use super::Square;
use std::fmt;

/// A diagonal of an n×n board. Each direction has 2n − 1, numbered from 0.
///
/// ```text
/// Rising        Falling
/// 0 1 2 3       3 2 1 0
/// 1 2 3 4       4 3 2 1
/// 2 3 4 5       5 4 3 2
/// 3 4 5 6       6 5 4 3
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Diagonal {
    /// The squares where `row + col` has this value.
    Rising(u32),
    /// The squares where `row − col + n − 1` has this value.
    Falling(u32),
}

impl Diagonal {
    /// Both diagonals through a square of a board whose size is below 2³¹.
    pub(crate) fn through(n: u32, square: Square) -> [Self; 2] {
        [
            Self::Rising(square.row + square.col),
            Self::Falling(square.row + (n - 1 - square.col)),
        ]
    }
}

/// A line along which queens attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
