//! The rule that says which diagonals pass through a square. Every job takes it from here.

use super::Square;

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

/// The number of the rising diagonal through a square.
#[inline(always)]
pub(crate) const fn rising(row: usize, col: usize) -> usize {
    row + col
}

/// The number of the falling diagonal through a square of a board that is `n` columns wide.
#[inline(always)]
pub(crate) const fn falling(n: usize, row: usize, col: usize) -> usize {
    row + (n - 1 - col)
}

/// Whether two squares lie on one diagonal.
#[inline(always)]
pub(crate) const fn is_shared(a: Square, b: Square) -> bool {
    a.row.abs_diff(b.row) == a.col.abs_diff(b.col)
}

/// The columns in which a queen's diagonals meet a row. Either may be past the last column, and one
/// that would be left of the first wraps round to there.
pub(crate) struct Reach {
    pub left: u32,
    pub right: u32,
}

/// Needs a board whose size is below 2³¹.
#[inline(always)]
pub(crate) const fn reach(queen: Square, row: u32) -> Reach {
    let distance = queen.row.abs_diff(row);
    Reach {
        left: queen.col.wrapping_sub(distance),
        right: queen.col + distance,
    }
}

impl Diagonal {
    /// The squares of a diagonal of an n×n board, from the top.
    pub(crate) fn squares(self, n: u32) -> impl DoubleEndedIterator<Item = Square> {
        let (Self::Rising(number) | Self::Falling(number)) = self;
        let last = n - 1;
        (number.saturating_sub(last)..=number.min(last)).map(move |row| match self {
            Self::Rising(_) => Square::new(row, number - row),
            Self::Falling(_) => Square::new(row, row + last - number),
        })
    }

    /// The sign and the value of `row ± column = value`, where both count from `origin`.
    pub(crate) fn equation(self, n: u32, origin: u32) -> (char, i64) {
        match self {
            Self::Rising(number) => ('+', i64::from(number) + 2 * i64::from(origin)),
            Self::Falling(number) => ('-', i64::from(number) + 1 - i64::from(n)),
        }
    }

    /// Both diagonals through a square of a board whose size is below 2³¹.
    #[inline]
    pub(crate) fn through(n: u32, square: Square) -> [Self; 2] {
        let row = square.row as usize;
        let col = square.col as usize;
        [
            Self::Rising(rising(row, col) as u32),
            Self::Falling(falling(n as usize, row, col) as u32),
        ]
    }
}
