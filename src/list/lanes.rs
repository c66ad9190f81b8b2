//! Small helpers for the listing kernels, which see a vector as eight lanes of 32 bits or as 32
//! bytes.

use crate::simd::Vector;

pub(super) const LANES: usize = 8;
pub(super) const LANE_NUMBERS: [u32; LANES] = [0, 1, 2, 3, 4, 5, 6, 7];

/// The entries in a table of [`Vector::lookup8`], and a byte that it turns into zero.
pub(super) const LOOKUP_ENTRIES: usize = 16;
pub(super) const NOTHING: u8 = 0x80;

/// The eight items from `at` on. An index of 32 bits spares a check for overflow.
#[inline(always)]
pub(super) fn load<V: Vector>(buffer: &[u32], at: u32) -> V {
    let items = &buffer[at as usize..at as usize + LANES];
    V::load32(items.as_array().expect("a slice of eight"))
}

#[inline(always)]
pub(super) fn store<V: Vector>(vector: V, buffer: &mut [u32], at: u32) {
    let items = &mut buffer[at as usize..at as usize + LANES];
    vector.store32(items.as_mut_array().expect("a slice of eight"));
}

#[inline(always)]
pub(super) fn splat8<V: Vector>(byte: u8) -> V {
    V::splat32(u32::from_ne_bytes([byte; 4]))
}
