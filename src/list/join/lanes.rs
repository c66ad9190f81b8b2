//! Vectors in and out of buffers, at any index.

use crate::simd::Vector;

pub(super) const LANES: usize = 8;
pub(super) const LANE_NUMBERS: [u32; LANES] = [0, 1, 2, 3, 4, 5, 6, 7];

#[inline(always)]
pub(super) fn load<V: Vector>(buffer: &[u32], at: usize) -> V {
    V::load32(buffer[at..at + LANES].as_array().expect("a slice of eight"))
}

#[inline(always)]
pub(super) fn store<V: Vector>(vector: V, buffer: &mut [u32], at: usize) {
    vector.store32(buffer[at..at + LANES].as_mut_array().expect("a slice of eight"));
}
