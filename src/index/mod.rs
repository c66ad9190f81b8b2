//! Solutions by their number. It finds places in the lexicographic list by counting what comes before
//! them, instead of listing it.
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
//! nth       the public calls `nth` and `rank`
//! sample    uniform random solutions, by drawing their numbers
//! top_row   confines the first free row, and counts the result
//! listed    finds places by listing, once a run is short
//! locator   says when that is
//! rank      from a solution to its number
//! fetch     from numbers to solutions
//! ```

mod fetch;
mod listed;
mod locator;
mod nth;
mod rank;
mod sample;
#[cfg(test)]
mod tests;
mod top_row;
