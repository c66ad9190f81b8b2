//! Every solution, in order or as fast as possible.
//!
//! ```text
//! iter, solutions   the public calls, which read from a `stream`
//! stream            chooses one of four sources, and applies the limit
//!
//! parts             any board, in order: fills the top rows, and meets in the middle of the rest
//! products          an open board up to n = 22, in any order: colour split
//! sorted            an empty board of n = 15 to 18, in order: sorts the products
//! few               a few solutions, or scarce ones, in any order: asks the solver
//!
//! crew              runs `parts` or `products` on threads, and keeps the results in order
//! decode            turns their packed solutions into placements, and applies symmetry
//! ```

mod crew;
mod decode;
mod few;
mod iter;
mod lanes;
mod parts;
mod products;
mod solutions;
mod sorted;
mod stream;

pub use iter::Iter;
pub(crate) use solutions::list_into;
pub use solutions::{Solutions, list};
pub(crate) use stream::SolutionStream;
