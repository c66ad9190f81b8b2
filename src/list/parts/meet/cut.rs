//! Cutting a part's rows into two halves, and putting a placement of each together again.
//!
//! Each half is filled from its edge of the board towards the cut. Its *path* is its queens' columns
//! in that order, a nibble each:
//!
//! ```text
//! . Q . . . .   ↓
//! . . . Q . .   ↓     path 0x135…
//! . . . . . Q   ↓                        key 0x135024…
//! Q . . . . .   ↑
//! . . Q . . .   ↑     path 0x420…
//! . . . . Q .   ↑
//! ```

use crate::board::LineSet;
use crate::list::parts::part::{Key, Part, reverse_rows};

/// The most rows in a half: its path fills 32 bits.
pub(in crate::list::parts) const MAX_HALF: usize = 8;

/// Some rows of a part.
pub(super) type RowSet = LineSet<u16>;

pub(super) type Path = u32;

/// What a queen adds to a path that has so many before her.
pub(super) fn path_of_queen(queens_before: usize, column: usize) -> Path {
    (column as Path) << (4 * (MAX_HALF - 1 - queens_before))
}

/// One thing for each half, by the part that it plays in `pair.rs`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sides<T> {
    pub tabulated: T,
    pub streamed: T,
}

/// Where to cut a part. Both halves have from 1 to [`MAX_HALF`] rows.
#[derive(Clone, Copy, Debug)]
pub(in crate::list::parts) struct Cut {
    /// The rows of the upper half.
    pub upper: usize,
    /// Which half is tabulated. That costs more for each placement than being streamed.
    pub tabulate_upper: bool,
}

impl Cut {
    /// The halves of a part with `size` rows.
    pub(super) fn rows(self, size: usize) -> Sides<HalfRows> {
        let upper = HalfRows {
            edge: 0,
            len: self.upper,
        };
        let lower = HalfRows {
            edge: size - 1,
            len: size - self.upper,
        };
        Sides {
            tabulated: if self.tabulate_upper { upper } else { lower },
            streamed: if self.tabulate_upper { lower } else { upper },
        }
    }

    /// The solution that two half placements make.
    #[inline(always)]
    pub(super) fn key(self, paths: Sides<Path>, size: usize) -> Key {
        let as_top_rows = |path: Path| Key::from(path) << (Key::BITS - Path::BITS);
        let join = |upper, lower| as_top_rows(upper) | upside_down(as_top_rows(lower), size);
        if self.tabulate_upper {
            join(paths.tabulated, paths.streamed)
        } else {
            join(paths.streamed, paths.tabulated)
        }
    }
}

/// Reverses the rows of a key, in a part that has `size`.
#[inline(always)]
pub(super) fn upside_down(key: Key, size: usize) -> Key {
    reverse_rows(key) << (4 * (Part::MAX_ROWS - size))
}

/// The rows of one half.
#[derive(Clone, Copy)]
pub(super) struct HalfRows {
    /// The part's first row, or its last.
    edge: usize,
    len: usize,
}

impl HalfRows {
    pub(super) fn len(self) -> usize {
        self.len
    }

    /// The row that is filled after so many others.
    pub(super) fn row(self, filled: usize) -> usize {
        self.edge.abs_diff(filled)
    }

    pub(super) fn set(self) -> RowSet {
        (0..self.len).map(|filled| self.row(filled)).collect()
    }
}
