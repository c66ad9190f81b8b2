//! Squares, lines, constraints, symmetry, and checking a placement.

mod check;
mod constraints;
pub(crate) mod diagonal;
mod line;
mod line_set;
mod packed;
mod placement;
mod symmetry;
mod taken;

pub use crate::square::Square;
pub use check::check;
pub(crate) use check::on_blocked_square;
pub use constraints::SquareState;
pub(crate) use constraints::{Board, check_size};
pub use diagonal::Diagonal;
pub(crate) use line::Line;
#[allow(unused_imports)]
pub(crate) use line_set::{LineSet, Lines, bits};
pub(crate) use packed::PackedRemainder;
pub(crate) use placement::{check_columns, check_room, queens_of};
pub(crate) use symmetry::is_canonical;
pub use symmetry::{canonical, images};
use taken::Taken;
