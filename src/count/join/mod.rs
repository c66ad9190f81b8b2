//! The join: counting the pairs of placements, one from each quadrant of a colour, that share no
//! diagonal.
//!
//! A placement's *class* is its set of columns, and the result is a table of counts by the two
//! classes. One side, the [`Pivot`], is bit-sliced 256 placements to a vector and sorted into a
//! tree by the diagonals they use. The other, the [`Stream`], flows down that tree, losing at each
//! node the placements that use the node's diagonal, and what is left is tested against the node's
//! vectors: about a nanosecond for 256 pairs. The matches are counted by popcount where they are
//! many (`dense.rs`), and one by one where they are few (`sparse.rs`).
//!
//! Everything here is in half lines. The pivot's square (i, c) is row 2i and column 2c. The
//! stream's square (j, c) is row 2j + 1 and column 2c ± 1, moved by an [`Offset`].

mod dense;
#[allow(unsafe_code)]
mod filter;
#[allow(unsafe_code)]
mod matches;
mod pivot;
mod quadrant;
mod sparse;
mod stream;
mod tree;
mod walk;

pub(super) use pivot::{Pivot, Recipe};
pub(super) use quadrant::Quadrant;
pub(super) use stream::Stream;
pub(super) use walk::{Join, Scratch};

use crate::error::{Result, error};

/// The most half rows in a quadrant, and the most half columns in a streamed one. A pivot may have
/// one column more.
const SIDE: usize = 16;

/// The bit of a placement's diagonals that stands for half column − half row = 0. Bits 0 to 31 are
/// their sum.
const MAIN_FALLING: i32 = 32 + SIDE as i32 - 1;

/// Where the streamed quadrant lies beside the pivot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Offset {
    /// Half rows by which it is moved down.
    pub rows: i32,
    /// Whether its column c lies just left of the pivot's column c, rather than just right.
    pub leads: bool,
}

impl Offset {
    /// The pivot's numbers for the rising and falling diagonal of a streamed square; out of 0..32
    /// and 32..64 if the pivot cannot reach them.
    #[inline(always)]
    fn diagonals(self, row: usize, column: usize) -> [i32; 2] {
        let (row, column) = (
            row as i32 + self.rows,
            column as i32 - i32::from(self.leads),
        );
        [row + column + 1, MAIN_FALLING + column - row]
    }
}

/// Refuses to go on once a table entry has reached 2³¹. Entries grow by less than that at a time,
/// so none can wrap unnoticed. No board of n ≤ 32 is known to come near.
pub(super) fn check_entries(has_top_bit: bool) -> Result<()> {
    if has_top_bit {
        return Err(error!(
            Overflow,
            "one colour has 2^31 or more placements on the same rows and columns"
        ));
    }
    Ok(())
}
