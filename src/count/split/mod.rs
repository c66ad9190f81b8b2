//! Counting by colour split, which never visits a solution. `docs/counting.md` explains the method.
//!
//! Queens on squares of different colours share no diagonal. So the solutions in which the first
//! colour takes the rows R and the columns C number
//!
//! ```text
//! first(R, C) × second(the other rows, the other columns)
//! ```
//!
//! A choice of R is a *row split*. For each, a [`join`](super::join) fills a table of `first` for
//! every C at once, and another does the same for `second`. The product for one C is a *term*. The
//! count is the sum of every term of every row split.
//!
//! ```text
//! colour       names the two colours
//! grid         the board, as four quadrants
//! room         rules out a colour with too many queens for its lines
//! symmetry     which symmetries a board has, and the keys that let a count use the transpose
//! plan         numbers the units of work; `cost` guesses how long each takes
//! row_splits   the row splits of a unit, and their weights
//! layout       which sets of columns a colour's table holds, and where
//! colour_join  fills that table, and keeps pivots and streams in a `cache`
//! terms        sums the products of two tables
//! worker       does all that for a unit, and reuses what it can
//! timing       times samples of a plan, for an estimate
//! by_square    counts the solutions through each square, with joins of its own
//! enumerate    lists the solutions, by pairing off the two colours' placements
//! ```

mod by_square;
mod cache;
mod colour;
mod colour_join;
mod cost;
mod enumerate;
mod grid;
mod layout;
mod plan;
mod room;
mod row_splits;
mod symmetry;
mod terms;
#[cfg(test)]
mod tests;
mod timing;
mod worker;

pub(super) use by_square::count_by_square;
pub(crate) use enumerate::{Enumeration, Enumerator, Quartered, QueenPlace, Reflections, Unit};
pub(super) use grid::Grid;
pub(super) use plan::Plan;
pub(super) use timing::Timer;
pub(super) use worker::Worker;
