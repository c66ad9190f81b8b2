//! How a puzz.link address lists the walls between regions, for its reader and its writer.

/// Each digit of an address holds so many walls, the first in its highest bit.
pub(super) const BITS_PER_DIGIT: usize = 5;
pub(super) const RADIX: u32 = 1 << BITS_PER_DIGIT;

/// The places where a wall may be, as the two squares that it would part, numbered in reading
/// order: those between left and right neighbours, then those between upper and lower ones. Each
/// list starts on a digit of its own.
pub(super) fn wall_lists(n: usize) -> [impl Iterator<Item = [usize; 2]>; 2] {
    let list = |is_upright: bool| {
        (0..n * n).filter_map(move |square| match is_upright {
            true => (square % n + 1 < n).then_some([square, square + 1]),
            false => (square + n < n * n).then_some([square, square + n]),
        })
    };
    [list(true), list(false)]
}
