//! Finds places in the lexicographic list by counting what comes before them, instead of listing it.
//!
//! A *run* of the list is the solutions of a board: the original, with some top rows filled and the
//! next confined to a range of columns. So a count gives its length. Each count narrows a run down,
//! until what is left is short enough to list.
//!
//! ```text
//! . . Q . . .
//! x x x x . .      the run of the solutions that begin 2 4 or 2 5
//! . . . . . .
//! ```
//!
//! ```text
//! top_row   confines the first free row, and counts the result
//! listed    finds places by listing, once a run is short
//! locator   says when that is
//! rank      from a solution to its number
//! fetch     from numbers to solutions
//! ```

mod fetch;
mod listed;
mod locator;
mod rank;
#[cfg(test)]
mod tests;
mod top_row;

pub(super) use listed::{Request, fetch_by_listing, past_the_end, position};
pub(super) use locator::Locator;
