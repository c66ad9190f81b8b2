//! One file for each way to write a board.
//!
//! A format is offered the text from the start of a line or a value. It either declines, having
//! changed nothing, or tells the [`Reading`](super::assemble::reading::Reading) what it found and
//! returns the text after what it took. So nothing can be skipped that no format accounts for.

mod assignment;
mod fen;
pub(super) mod grid;
mod lists;
mod matrix;
pub(super) mod numbers;
mod numeral;
pub(super) mod picture;
mod record;
pub(super) mod row;
mod runs;
pub(super) mod statement;
pub(super) mod table;
mod values;

pub(super) use lists::{A_SQUARE, square_or_squares};
pub(super) use runs::run_of_numbers;

/// The text after what a format took, or `None` if it declined.
pub(super) type Taken<'t> = crate::error::Result<Option<&'t str>>;
