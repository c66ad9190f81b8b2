//! Reading boards, positions and region puzzles, in O(length of the text) whatever size they name.
//!
//! ```text
//! bytes ──lex──▶ plain text ──split──▶ names, blocks and free text ──format──▶ values ──assemble──▶ boards
//! ```
//!
//! [`reader`] is the public face. Every step passes on slices of the one text, so an error can point
//! at the word that caused it.

mod assemble;
mod format;
mod lex;
mod names;
mod note;
mod options;
mod reader;
mod split;
mod stray;

pub use lex::decode::MAX_TEXT_BYTES;
pub use options::{Colour, InputFormat};
pub use reader::Reader;
