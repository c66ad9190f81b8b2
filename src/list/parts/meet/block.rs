//! Streaming one half: a *block* of 32 placements becomes one vector of bytes for each row, with each
//! placement's column in that row.
//!
//! That is a transpose, and is cheapest if bytes stay in their 32-bit lanes. So the placements come
//! out in this order:
//!
//! ```text
//! lane         0              1              …   7
//! placement    0  8  16 24    1  9  17 25    …   7  15 23 31
//! ```

use super::cut::{MAX_HALF, Path};
use crate::list::lanes::{LANES, load, splat8};
use crate::simd::Vector;

/// The placements in a block.
pub(super) const BLOCK: usize = 32;

const BYTES_PER_LANE: usize = 4;

/// How far a placement comes after the first of its lane, given which byte of the lane it is.
#[inline(always)]
pub(super) fn distance_of_byte(byte: usize) -> usize {
    LANES * byte
}

/// The columns of the block that starts at `start`, by row.
#[inline(always)]
pub(super) fn columns_by_row<V: Vector>(paths: &[Path], start: usize) -> [V; MAX_HALF] {
    let paths = &paths[start..start + BLOCK];
    let mut a: V = load(paths, 0);
    let mut b: V = load(paths, 8);
    let mut c: V = load(paths, 16);
    let mut d: V = load(paths, 24);
    // Transpose the 4×4 bytes of each lane: first in blocks of 2×2, then within those.
    delta_swap(&mut a, &mut c, 16, 0x0000_ffff);
    delta_swap(&mut b, &mut d, 16, 0x0000_ffff);
    delta_swap(&mut a, &mut b, 8, 0x00ff_00ff);
    delta_swap(&mut c, &mut d, 8, 0x00ff_00ff);
    // Now `d` has the top byte of every path, which is its first two rows.
    let mut columns = [d.shr32(4), d, c.shr32(4), c, b.shr32(4), b, a.shr32(4), a];
    for row in &mut columns {
        *row = *row & splat8(0x0f);
    }
    columns
}

/// Swaps the bits of `mask` in `b` with those `distance` higher in `a`.
#[inline(always)]
fn delta_swap<V: Vector>(a: &mut V, b: &mut V, distance: u32, mask: u32) {
    let differences = (a.shr32(distance) ^ *b) & V::splat32(mask);
    *a = *a ^ differences.shl32(distance);
    *b = *b ^ differences;
}

/// All ones in the bytes of the placements after the first `len`.
#[inline(always)]
pub(super) fn bytes_past<V: Vector>(len: usize) -> V {
    static BY_LEN: [[u8; BLOCK]; BLOCK + 1] = {
        let mut table = [[0; BLOCK]; BLOCK + 1];
        let mut len = BLOCK;
        while len > 0 {
            len -= 1;
            table[len] = table[len + 1];
            table[len][len % LANES * BYTES_PER_LANE + len / LANES] = u8::MAX;
        }
        table
    };
    V::load8(&BY_LEN[len.min(BLOCK)])
}
