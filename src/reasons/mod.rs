//! The questions that follow an answer. Each is built on counting, listing or solving.
//!
//! | file | question |
//! | --- | --- |
//! | `by_square.rs` | Where do the queens stand? |
//! | `trace.rs` | How would the textbook's search go? |

mod by_square;
mod trace;

pub use trace::TraceStep;
