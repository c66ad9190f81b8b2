//! The deductions that people make. The explainer takes them one at a time, and the search and the
//! generator all at once.
//!
//! | file | deduction |
//! | --- | --- |
//! | `room.rs` | what follows when an area has only just room for its stars |
//! | `units.rs` | that, for one unit, and for two lines side by side |
//! | `confinement.rs` | some regions use up some lines, or the other way round |
//! | `counting.rs` | how the stars of a band of lines are shared among its regions |

pub(super) mod confinement;
pub(super) mod counting;
mod matching;
pub(super) mod room;
pub(super) mod units;

use super::cells::{Cell, Cells};
use super::unit::{Group, Unit};

/// Why something follows.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// The unit has as many open squares as it needs stars.
    LastSquares(Unit),
    /// A star on any of the crosses would leave the unit too little room.
    Crowding(Unit),
    /// The unit has too little room without these stars.
    OnlyFit(Unit),
    /// The stars of `inner` all lie in `outer`, which needs no more than those.
    Confinement { inner: Group, outer: Group },
    /// Two lines side by side have only just room for their stars.
    Tiling(Group),
    /// The other regions leave this one at least so many stars on one side of a band.
    Counting {
        band: Group,
        region: Unit,
        side: Side,
        least: usize,
    },
    /// A star here leads to a contradiction.
    Supposition(Cell),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Inside,
    Outside,
}

/// Its stars and crosses are open squares, and there is at least one.
#[derive(Clone, Copy)]
pub(super) struct Deduction<const W: usize> {
    pub reason: Reason,
    /// The open squares that the reason is about.
    pub focus: Cells<W>,
    pub stars: Cells<W>,
    pub crosses: Cells<W>,
}

/// Hears each deduction that a rule finds.
pub(super) struct Findings<'f, const W: usize>(pub &'f mut dyn FnMut(Deduction<W>));

impl<const W: usize> Findings<'_, W> {
    #[inline(never)]
    fn add(&mut self, reason: Reason, focus: Cells<W>, stars: Cells<W>, crosses: Cells<W>) {
        if !(stars | crosses).is_empty() {
            self.0(Deduction {
                reason,
                focus,
                stars,
                crosses,
            });
        }
    }
}
