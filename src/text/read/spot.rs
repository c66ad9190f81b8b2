//! A square as it is written, before the size of the board and the origin of its numbers are known.

use super::lex::word::joined_pair;
use crate::square::Square;
use crate::text::algebraic::SquareName;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    /// A row and a column, which count from 0 or from 1.
    Numbered(Square),
    Named(SquareName),
}

impl Spot {
    /// Reads one word: `b4`, or Prolog's `1-2`.
    #[inline(always)]
    pub(crate) fn parse(word: &str) -> Option<Self> {
        let joined = |(row, col)| Self::Numbered(Square::new(row, col));
        let named = SquareName::parse(word).map(Self::Named);
        named.or_else(|| joined_pair(word).map(joined))
    }

    /// The square that this is on a board, unless it is off the board.
    #[inline]
    pub(crate) fn on(self, size: u32, origin: u32) -> Option<Square> {
        let square = match self {
            Self::Numbered(Square { row, col }) => {
                Square::new(row.checked_sub(origin)?, col.checked_sub(origin)?)
            }
            Self::Named(name) => Square::new(size.checked_sub(name.rank)?, name.col),
        };
        (square.row < size && square.col < size).then_some(square)
    }
}

/// "at (4, 1)" or "on b4".
impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbered(square) => write!(f, "at {square}"),
            Self::Named(name) => write!(f, "on {name}"),
        }
    }
}
