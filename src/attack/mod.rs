//! Which queens attack a square: in one pass over a list, on 8×8 bitboards, or from a position that
//! is kept.

mod bitboard;
mod position;
mod ray;
mod scan;
mod tree;

pub use bitboard::{bitboard_attackers, bitboard_attackers_batch};
pub use position::{Piece, Position};
pub use ray::Attackers;
pub(crate) use ray::{along, ray_between, room};
pub use scan::attackers;
pub(crate) use scan::attackers_into;
