//! Squares, lines, constraints, symmetry, and checking a placement.

mod check;
mod constraints;
mod line;
mod placement;
mod remainder;
mod symmetry;
mod taken;

pub use crate::square::Square;
pub use check::check;
pub(crate) use check::on_blocked_square;
pub use constraints::SquareState;
pub(crate) use constraints::{Board, check_size};
pub use line::Diagonal;
pub(crate) use line::Line;
pub(crate) use placement::{check_columns, check_room, queens_of};
pub(crate) use remainder::Remainder;
pub(crate) use symmetry::is_canonical;
pub use symmetry::{canonical, images};
use taken::Taken;

/// The positions of the set bits, lowest first.
#[inline]
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
