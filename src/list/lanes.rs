//! Vectors in and out of buffers, at any index. Indices are 32 bits, which spares a check for
//! overflow.

use crate::simd::Vector;

pub(super) const LANES: usize = 8;
pub(super) const LANE_NUMBERS: [u32; LANES] = [0, 1, 2, 3, 4, 5, 6, 7];
/// A byte that [`Vector::lookup8`] turns into zero.
pub(super) const NOTHING: u8 = 0x80;

#[inline(always)]
pub(super) fn load<V: Vector>(buffer: &[u32], at: u32) -> V {
    V::load32(
        buffer[at as usize..at as usize + LANES]
            .as_array()
            .expect("a slice of eight"),
    )
}

#[inline(always)]
pub(super) fn store<V: Vector>(vector: V, buffer: &mut [u32], at: u32) {
    vector.store32(
        buffer[at as usize..at as usize + LANES]
            .as_mut_array()
            .expect("a slice of eight"),
    );
}
