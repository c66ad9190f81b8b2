//! Which symmetries a count may use, and the *keys* by which it uses the transpose.
//!
//! Transposing a solution exchanges its rows and its columns. So give a key to the first colour's
//! rows, and by the same rule one to its columns, and count each solution with a weight:
//!
//! ```text
//! key of the rows  <  key of the columns      2: itself and its transpose
//! key of the rows  =  key of the columns      1
//! key of the rows  >  key of the columns      0: its transpose counts for it
//! ```
//!
//! The saving is that the solutions of weight 0 need no table entries. The key of some lines is the
//! lesser of the keys of their even and their odd half.
//!
//! A half's key is its bracelet, which neither rotation nor mirroring changes. That is because the
//! row splits of a unit are rotations of each other, and each stands for its mirror image too. With
//! one key they all need the same sets of columns, and so can share tables.
//!
//! On an empty even board, a colour has equally many queens on even rows, odd rows, even columns and
//! odd columns. So the four halves have one size, and their keys can be compared. If that size is
//! n / 4, the two colours have equally many queens.

use crate::split::halves::{HalfSet, Parity};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symmetry {
    /// The board has constraints, and no symmetry is used.
    None,
    /// The board is empty and n is even. A mirror exchanges the even lines with the odd ones, and
    /// black with white.
    EvenBoard,
    /// The board is empty and n is odd. Every symmetry keeps each line's parity and each square's
    /// colour.
    OddBoard,
}

/// Checkpoints depend on the order of keys: `docs/checkpoint-format.md` defines it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Key {
    Bracelet(HalfSet),
    /// For a half that plays no part. It is greater than any other, so it is never the lesser of
    /// two. On a board with constraints every key is this, and so every weight is 1.
    Absent,
}

impl Symmetry {
    /// The key of the even or the odd half of some lines. The board has `width` such lines.
    pub(crate) fn key(self, half: HalfSet, parity: Parity, width: usize) -> Key {
        match (self, parity) {
            // An odd board has fewer odd lines than even ones, so their keys would not compare.
            (Self::None, _) | (Self::OddBoard, Parity::Odd) => Key::Absent,
            // If the colours have as many queens each, either may be the first. The key must not
            // depend on which, so the other colour's half counts too.
            (Self::EvenBoard, _) if 2 * half.len() == width => {
                let others = HalfSet::all(width) - half;
                Key::Bracelet(half.bracelet(width).min(others.bracelet(width)))
            }
            _ => Key::Bracelet(half.bracelet(width)),
        }
    }
}
