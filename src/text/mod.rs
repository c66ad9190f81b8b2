//! Reading and drawing boards.

mod read;
mod render;
mod svg;

pub use read::{Colour, MAX_TEXT_BYTES, Notation, Parsed, parse_each, parse_placement};
pub use render::render;
pub(crate) use render::{render_into, rendered_len};
pub use svg::MAX_SHEET_BOARDS;
