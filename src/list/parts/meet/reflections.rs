//! Sparing an empty board half or three quarters of its join, by reflection.
//!
//! A reflection takes the solutions whose tabulated half has one set of columns to those where it
//! has another. The left-right mirror reverses the set. If the halves are equal, the top-to-bottom
//! flip exchanges it for its complement:
//!
//! ```text
//! the set      x x . x . .        flipped      . . x . x x
//! mirrored     . . x . x x        both         x x . x . .
//! ```
//!
//! So only the least set of each orbit is joined, and its solutions are reflected. The exception is a
//! set that is one of its own images, as above: its solutions would come out twice. It is joined
//! without reflection, and so are the others of its orbit.

use super::batch::ColumnSet;
use super::cut::{Cut, upside_down};
use crate::list::crew::TaskResult;
use crate::list::parts::budget::{Budget, Found};
use crate::list::parts::part::Part;

/// Those that a join may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reflections {
    None,
    Mirror,
    MirrorAndFlip,
}

/// What becomes of a set of columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// It is joined, and its solutions are reflected.
    Representative,
    /// It is joined for itself alone.
    Alone,
    /// It is left to its representative.
    Image,
}

impl Reflections {
    pub(super) fn of(is_empty_board: bool, cut: Cut, size: usize) -> Self {
        if !is_empty_board {
            Self::None
        } else if 2 * cut.upper == size {
            Self::MirrorAndFlip
        } else {
            Self::Mirror
        }
    }

    /// The roles of the sets that must be joined.
    pub(super) fn roles(self) -> &'static [Role] {
        match self {
            Self::None => &[Role::Alone],
            _ => &[Role::Representative, Role::Alone],
        }
    }

    #[inline(always)]
    pub(super) fn role(self, set: ColumnSet, size: usize) -> Role {
        let all = ColumnSet::below(size);
        let images: &[ColumnSet] = match self {
            Self::None => return Role::Alone,
            Self::Mirror => &[set.mirrored(size)],
            Self::MirrorAndFlip => &[set.mirrored(size), all - set, all - set.mirrored(size)],
        };
        if images.contains(&set) {
            Role::Alone
        } else if images.iter().all(|&image| set < image) {
            Role::Representative
        } else {
            Role::Image
        }
    }

    /// Appends the reflections of the keys from `first` on.
    #[inline(always)]
    pub(super) fn append_images(
        self,
        part: &Part,
        first: usize,
        found: &mut Found,
        budget: &mut Budget<'_>,
    ) -> TaskResult<()> {
        if self != Self::None {
            found.append_images(first..found.len, part.mirror(), budget)?;
        }
        if self == Self::MirrorAndFlip {
            let flip = |key| upside_down(key, part.size);
            found.append_images(first..found.len, flip, budget)?;
        }
        Ok(())
    }
}
