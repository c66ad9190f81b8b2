//! Sets of lines as bit masks. In a *half* set, of even or of odd lines, bit i stands for line 2i
//! or 2i + 1.

use crate::board::bits;
use crate::error::Result;
use crate::memory;

/// The set of the first `width` lines.
pub(super) fn all(width: u32) -> u32 {
    ((1u64 << width) - 1) as u32
}

/// The subsets of a half set that have `size` members, ascending.
pub(super) fn subsets(of: u32, size: u32) -> Result<Vec<u32>> {
    let every = std::iter::successors(Some(0), |&set: &u32| {
        (set != of).then(|| set.wrapping_sub(of) & of)
    });
    memory::collect(every.filter(|set| set.count_ones() == size))
}

/// The mirror image among `width` lines.
pub(super) fn reverse(set: u32, width: u32) -> u32 {
    set.reverse_bits().checked_shr(32 - width).unwrap_or(0)
}

/// A set among `width` lines, then the same with its first line moved to the end, and so on:
/// `width` sets in all.
pub(super) fn rotations(set: u32, width: u32) -> impl Iterator<Item = u32> + Clone {
    let twice = u64::from(set) << width | u64::from(set);
    (0..width.max(1)).map(move |turn| (twice >> turn) as u32 & all(width))
}

/// The least rotation, which names the set's *necklace*.
pub(super) fn necklace(set: u32, width: u32) -> u32 {
    rotations(set, width).min().unwrap_or(set)
}

/// The number of lines before the set's first; 0 for the empty set.
pub(super) fn first(set: u32) -> u32 {
    set.trailing_zeros() % 32
}

/// The number of lines up to and including the set's last.
pub(super) fn end(set: u32) -> u32 {
    32 - set.leading_zeros()
}

/// The set, moved to start at line 0.
pub(super) fn shape(set: u32) -> u32 {
    set >> first(set)
}

/// One set of lines from its even and its odd half.
pub(super) fn interleave(even: u32, odd: u32) -> u32 {
    let spread = |half: u32| bits(half.into()).fold(0, |set, line| set | 1 << (2 * line));
    spread(even) | spread(odd) << 1
}

/// The even half of a set of lines; of `set >> 1`, the odd half.
pub(super) fn even_half(set: u32) -> u32 {
    let steps = [
        (1, 0x3333_3333),
        (2, 0x0f0f_0f0f),
        (4, 0x00ff_00ff),
        (8, 0xffff),
    ];
    steps
        .into_iter()
        .fold(set & 0x5555_5555, |half, (shift, mask)| {
            (half | half >> shift) & mask
        })
}

/// k² times the variance of a set of k lines.
pub(super) fn spread(set: u32) -> usize {
    let (sum, squares) = bits(set.into()).fold((0, 0), |(sum, squares), line| {
        (sum + line, squares + line * line)
    });
    set.count_ones() as usize * squares - sum * sum
}

/// The greatest [`spread`] of `size` lines from a set: some from its start and the rest from its
/// end.
pub(super) fn greatest_spread(of: u32, size: u32) -> usize {
    let dropped = (of.count_ones() - size) as usize;
    let without = |from| {
        bits(of.into())
            .skip(from)
            .take(dropped)
            .fold(of, |set, line| set ^ 1 << line)
    };
    (0..=size as usize)
        .map(|from| spread(without(from)))
        .max()
        .unwrap_or(0)
}

/// Whether k queens of one colour can stand on rows and columns whose spreads add up to this.
///
/// Their k values of row + column differ by 2 or more, as do those of row − column, so each has a
/// variance of at least (k² − 1) / 3; and those two variances add up to twice that of the rows plus
/// twice that of the columns.
pub(super) fn is_spread_enough(queens: u32, spreads: usize) -> bool {
    let squared = (queens * queens) as usize;
    3 * spreads + squared >= squared * squared
}
