//! Transposing small matrices of bits or of bytes, many side by side. Each register is a row of every
//! one of them.

use super::vector::Register;

/// Transposes each square of N×N bits, where N is a power of two up to 32. Bit j of each group of N
/// bits in row i changes places with bit i of that group in row j.
///
/// As in Eklundh's method, it swaps the two off-diagonal quarters of the square, and then those of
/// each quarter.
#[inline(always)]
pub(crate) fn transpose_bits<R: Register, const N: usize>(rows: &mut [R; N]) {
    swap_quarters::<R, N, 16>(rows);
    swap_quarters::<R, N, 8>(rows);
    swap_quarters::<R, N, 4>(rows);
    swap_quarters::<R, N, 2>(rows);
    swap_quarters::<R, N, 1>(rows);
}

/// Swaps the off-diagonal quarters of each square of side 2 × `HALF`, if the rows have such squares.
#[inline(always)]
fn swap_quarters<R: Register, const N: usize, const HALF: usize>(rows: &mut [R; N]) {
    // 0x5555_5555, 0x3333_3333 and so on: the low half of each group of bits.
    let low_halves = R::splat32(u32::MAX / ((1 << HALF) + 1));
    for square in rows.chunks_exact_mut(2 * HALF) {
        let (upper, lower) = square.split_at_mut(HALF);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let differences = (upper.shr32(HALF as u32) ^ *lower) & low_halves;
            *upper = *upper ^ differences.shl32(HALF as u32);
            *lower = *lower ^ differences;
        }
    }
}

/// Transposes the square of 16×16 bytes in each 128-bit part, by four perfect shuffles.
#[inline(always)]
pub(crate) fn transpose_bytes<R: Register>(rows: [R; 16]) -> [R; 16] {
    shuffle(shuffle(shuffle(shuffle(rows))))
}

#[inline(always)]
fn shuffle<R: Register>(rows: [R; 16]) -> [R; 16] {
    let mut shuffled = rows;
    for upper in 0..8 {
        [shuffled[2 * upper], shuffled[2 * upper + 1]] = rows[upper].zip8(rows[upper + 8]);
    }
    shuffled
}
