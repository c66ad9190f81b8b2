//! Reading and drawing boards.

pub(crate) mod read;
mod render;

pub use render::render;
pub(crate) use render::{render_into, rendered_len};
