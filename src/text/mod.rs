//! Reading and drawing boards.

pub(crate) mod read;
mod render;
mod svg;

pub use render::render;
pub(crate) use render::{render_into, rendered_len};
pub use svg::MAX_SHEET_BOARDS;
