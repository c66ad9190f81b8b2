//! Reading boards, placements and positions. Time and memory are O(length of the text), whatever
//! size of board it names.
//!
//! Every word of a text is accounted for, because it can leave the readers in only two ways:
//!
//! ```text
//! bytes ─lex─▶ tokens ─format─▶ parts of a board ─assemble─▶ boards
//!                        └────▶ prose ─▶ an error if it may be about the board, or else the note
//! ```
//!
//! [`lines`] offers each line to the formats, and [`reader`] is the public face.

mod added;
mod assemble;
mod format;
mod lex;
mod lines;
mod marks;
mod names;
mod note;
mod options;
mod prose;
mod reader;
mod regions;
mod shortcuts;
mod spot;

pub use lex::decode::MAX_TEXT_BYTES;
pub use options::{Colour, InputFormat};
pub use reader::Reader;
pub use shortcuts::{Notation, Parsed, parse_each, parse_placement};
