//! Writing boards, placements and positions: as text that reads back, and as pictures.

mod board;
mod counted;
mod counts;
mod placements;
mod position;
mod render;
mod svg;
mod trace;

pub use board::BoardFormat;
pub(crate) use board::{BOARD_END, BOARD_START};
pub use counts::CountsFormat;
pub use placements::{PlacementFormat, PlacementWriter};
pub use position::Cell;
pub use render::render;
pub(crate) use render::{render_into, rendered_len};
pub use svg::MAX_SHEET_BOARDS;
