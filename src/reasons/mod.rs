//! The questions that follow an answer. Each is built on counting, listing or solving.
//!
//! ```text
//! by_square    Where do the queens stand?
//! trace        How would the textbook's search go?
//! explain      Why is it impossible, or which queen comes next?
//!   cause        the simple reasons for an impossible board
//!   next_queen   the argument for a forced queen
//!   dead_end     what both of those are made of
//! generate     Which board has just one solution?
//! thin         drops needless constraints, for both of those
//! ```

mod by_square;
mod cause;
mod dead_end;
mod explain;
mod generate;
mod next_queen;
mod thin;
mod trace;

pub use explain::{Explanation, Finding};
pub use generate::{Clues, Generator};
pub use trace::TraceStep;

pub(crate) use by_square::MAX_SIZE as MAX_SIZE_BY_SQUARE;
pub(crate) use cause::Cause;
pub(crate) use dead_end::{DeadEnd, Forced};
pub(crate) use explain::{Blame, Case};
pub(crate) use next_queen::{Argument, Exclusion};
