//! Every solution, in order or as fast as possible, and single solutions by their number.
//!
//! ```text
//! search   cuts the board into parts of at most 16 rows, in order
//! queue    hands them to workers, and keeps the results in order; `archive` replays them mirrored
//! worker   lists a part by `method`'s choice: `join` and `sort`, or `backtrack`
//! decode   turns the keys into placements, and has `images` apply symmetry
//! stream   reads from all that, for `iter`, `solutions` and `runs`
//! runs     skips through the list by counting, for `index` and `sample`
//! ```

mod archive;
mod backtrack;
mod budget;
mod decode;
mod diagonals;
mod images;
mod index;
mod iter;
mod join;
mod lanes;
mod method;
mod part;
mod queue;
mod runs;
mod sample;
mod search;
mod solutions;
mod sort;
mod stream;
#[cfg(test)]
mod tests;
mod worker;

pub use iter::Iter;
pub(crate) use solutions::list_into;
pub use solutions::{Solutions, list};
