//! A *packed* solution has four bits, a nibble, for each queen that its task placed. A *legend* says how
//! to read the solutions of one task:
//!
//! ```text
//! the solution     0x201        its nibbles 0, 1 and 2 are 1, 0 and 2
//! the legend       the nibbles stand for the columns 1, 3 and 4
//!                  row 0: column 2    row 1: nibble 2    row 2: nibble 1    row 3: column 0    row 4: nibble 0
//! the placement    2 4 1 0 3
//! ```

/// The values of a nibble.
pub(in crate::list) const NIBBLE_VALUES: usize = 16;

/// The most nibbles in a solution.
pub(super) const MAX_NIBBLES: usize = 32;

pub(in crate::list) trait Packed: Copy {
    /// Nibble 0 is the low half of the first byte.
    fn nibbles(&self) -> [u8; MAX_NIBBLES / 2];
}

impl Packed for u64 {
    #[inline(always)]
    fn nibbles(&self) -> [u8; 16] {
        u128::from(*self).to_le_bytes()
    }
}

pub(in crate::list) struct Legend<Queens> {
    /// A [`Queen`] for each free row of the board.
    pub queens: Queens,
    /// The column that each value of a nibble stands for.
    pub columns: [u32; NIBBLE_VALUES],
    pub reflections: Reflections,
}

/// Where one row gets its column from: `offset`, plus what its nibble stands for if it has one.
#[derive(Clone, Copy)]
pub(in crate::list) struct Queen {
    pub row: u32,
    pub nibble: Option<u8>,
    pub offset: u32,
}

/// Which reflections of each solution are listed with it. Only an empty board up to
/// [`MAX_NARROW`](super::MAX_NARROW) has any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::list) struct Reflections {
    pub left_to_right: bool,
    pub top_to_bottom: bool,
}

impl Reflections {
    /// The placements that each solution makes: 1, 2 or 4.
    pub(super) fn count(self) -> usize {
        (1 + usize::from(self.left_to_right)) * (1 + usize::from(self.top_to_bottom))
    }
}
