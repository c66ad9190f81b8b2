//! Reading and drawing boards.

mod render;

pub use render::render;
pub(crate) use render::{render_into, rendered_len};
