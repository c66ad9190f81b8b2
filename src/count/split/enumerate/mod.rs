//! Listing by colour split: where a count multiplies two numbers, pair off two lists.
//!
//! Each term has a list of black placements and a list of white ones, and every pair from the two is a
//! solution. There are only about three one-colour placements for each solution at n = 18, and fewer on
//! larger boards.
//!
//! ```text
//! units        cuts the work up, and uses an empty board's reflections
//! enumerator   does a unit's two joins
//! product      pairs off their results
//! ```

mod enumerator;
mod product;
#[cfg(test)]
mod tests;
mod units;

pub(crate) use enumerator::Enumerator;
pub(crate) use product::{Quartered, QueenPlace};
pub(crate) use units::{Enumeration, Reflections, Unit};
