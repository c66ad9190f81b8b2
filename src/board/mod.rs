//! The model of the board, which every job shares.
//!
//! ```text
//! Board ──prepare──▶ Obstacle: why it is impossible
//!                └─▶ Remainder ──pack──▶ PackedRemainder, if few enough rows are free
//! ```
//!
//! A [`Board`] is what the user said, and a [`Remainder`] is what is still open. `diagonal.rs` says
//! which diagonals pass through a square.

mod check;
mod constraints;
pub(crate) mod diagonal;
mod diagonal_set;
mod hall;
mod line;
mod line_set;
mod long_line_set;
mod matching;
mod moment;
mod packed;
mod placement;
mod prepare;
mod remainder;
mod square_set;
mod symmetry;

pub use crate::square::Square;
pub use check::check;
pub(crate) use check::on_blocked_square;
pub use constraints::SquareState;
pub(crate) use constraints::{Board, Constraint, check_size};
pub use diagonal::Diagonal;
pub(crate) use diagonal_set::DiagonalSet;
pub(crate) use hall::Shortage;
pub(crate) use line::{Line, RowOrColumn};
pub(crate) use line_set::{LineSet, Lines, WideLines, bits};
pub(crate) use long_line_set::LongLineSet;
pub(crate) use packed::PackedRemainder;
pub(crate) use placement::{check_columns, check_room, queens_of};
pub(crate) use prepare::{Obstacle, prepare, prepare_to_enumerate};
pub(crate) use remainder::Remainder;
use square_set::SquareSet;
pub(crate) use symmetry::{Symmetry, is_canonical};
pub use symmetry::{canonical, images};
