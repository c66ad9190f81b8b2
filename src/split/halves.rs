//! Sets of rows or of columns, taken apart into their even and their odd lines.
//!
//! Colour split treats the even lines of a board as a small board of their own, and likewise the
//! odd ones. Lines 2i and 2i + 1 both become *half line* i:
//!
//! ```text
//! line         0 1 2 3 4 5 6 7
//! the set      x . . x x x . .
//! even half    x   .   x   .        half lines {0, 2}
//! odd half       .   x   x   .      half lines {1, 2}
//! ```

use crate::board::LineSet;
use crate::error::Result;
use crate::memory;
use std::ops::{BitAnd, Index, IndexMut, Sub};

/// Some rows, or some columns, of a board with n ≤ 32.
pub(crate) type BoardLines = LineSet<u32>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parity {
    Even,
    Odd,
}

impl Parity {
    pub(crate) fn of(line: usize) -> Self {
        match line % 2 {
            0 => Self::Even,
            _ => Self::Odd,
        }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Even => Self::Odd,
            Self::Odd => Self::Even,
        }
    }
}

/// One thing for the even lines and one for the odd lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ByParity<T> {
    pub even: T,
    pub odd: T,
}

impl<T> ByParity<T> {
    pub(crate) fn map<U>(self, change: impl Fn(T) -> U) -> ByParity<U> {
        ByParity {
            even: change(self.even),
            odd: change(self.odd),
        }
    }
}

impl<T> Index<Parity> for ByParity<T> {
    type Output = T;

    fn index(&self, parity: Parity) -> &T {
        match parity {
            Parity::Even => &self.even,
            Parity::Odd => &self.odd,
        }
    }
}

impl<T> IndexMut<Parity> for ByParity<T> {
    fn index_mut(&mut self, parity: Parity) -> &mut T {
        match parity {
            Parity::Even => &mut self.even,
            Parity::Odd => &mut self.odd,
        }
    }
}

/// Both halves of a set of lines.
pub(crate) type Halves = ByParity<HalfSet>;

impl Halves {
    pub(crate) fn of(lines: BoardLines) -> Self {
        Self {
            even: HalfSet::from_bits(even_bits(lines.bits())),
            odd: HalfSet::from_bits(even_bits(lines.bits() >> 1)),
        }
    }

    /// The lines of the board again.
    pub(crate) fn interleaved(self) -> BoardLines {
        let even = self.even.iter().map(|half_line| 2 * half_line);
        let odd = self.odd.iter().map(|half_line| 2 * half_line + 1);
        even.chain(odd).collect()
    }
}

/// Moves bits 0, 2, 4… to places 0, 1, 2…, as in decoding a Morton code. Each step closes the gaps
/// between neighbouring groups of bits, and so doubles the groups' length.
fn even_bits(word: u32) -> u32 {
    let ones = word & 0x5555_5555;
    let twos = (ones | ones >> 1) & 0x3333_3333;
    let fours = (twos | twos >> 2) & 0x0f0f_0f0f;
    let eights = (fours | fours >> 4) & 0x00ff_00ff;
    (eights | eights >> 8) & 0x0000_ffff
}

/// A set of half lines. Sets are ordered as the integers that have their bits.
///
/// Where a method takes a `width`, that is the number of half lines on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct HalfSet(LineSet<u32>);

impl HalfSet {
    pub(crate) const EMPTY: Self = Self::from_bits(0);

    const fn from_bits(bits: u32) -> Self {
        Self(LineSet::<u32>::from_bits(bits))
    }

    pub(crate) const fn all(width: usize) -> Self {
        Self(LineSet::<u32>::below(width))
    }

    /// The set's place in an array that has an item for each of the 2^width sets.
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.bits() as usize
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.len()
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = usize> + Clone {
        self.0.iter()
    }

    pub(crate) fn contains(self, line: usize) -> bool {
        self.0.contains(line)
    }

    pub(crate) fn with(self, line: usize) -> Self {
        Self(self.0.with(line))
    }

    #[inline]
    pub(crate) fn without(self, line: usize) -> Self {
        Self(self.0.without(line))
    }

    /// The number of lines before the set's first; 0 for the empty set.
    pub(crate) fn margin(self) -> usize {
        self.0.first().unwrap_or(0)
    }

    /// The number of lines up to and including the set's last.
    pub(crate) fn end(self) -> usize {
        self.0.end()
    }

    /// The set moved towards line 0, by no more than its [`margin`](Self::margin).
    #[inline]
    pub(crate) fn moved_back(self, lines: usize) -> Self {
        Self::from_bits(self.0.bits() >> lines)
    }

    /// The set moved away from line 0.
    pub(crate) fn moved_on(self, lines: usize) -> Self {
        Self::from_bits(self.0.bits() << lines)
    }

    /// The set moved to start at line 0: `. . x . x` has the shape `x . x`.
    pub(crate) fn shape(self) -> Self {
        self.moved_back(self.margin())
    }

    pub(crate) fn mirrored(self, width: usize) -> Self {
        Self(self.0.mirrored(width))
    }

    /// See [`rotations`].
    pub(crate) fn rotations(self, width: usize) -> impl Iterator<Item = Self> + Clone {
        rotations(self.0, width).map(Self)
    }

    /// The least rotation. Sets that are rotations of each other have the same *necklace*.
    #[inline(never)]
    pub(crate) fn necklace(self, width: usize) -> Self {
        self.rotations(width).min().unwrap_or(self)
    }

    /// The least rotation of the set or of its mirror image: its *bracelet*.
    pub(crate) fn bracelet(self, width: usize) -> Self {
        let mirrored = self.mirrored(width);
        self.necklace(width).min(mirrored.necklace(width))
    }

    /// The subsets that have `size` members, ascending.
    pub(crate) fn subsets(self, size: usize) -> Result<Vec<Self>> {
        let whole = self.0.bits();
        // Subtracting `whole` adds 1 with the carry passing over every bit that `whole` lacks.
        let next = |&subset: &u32| (subset != whole).then(|| subset.wrapping_sub(whole) & whole);
        let every = std::iter::successors(Some(0), next).map(Self::from_bits);
        memory::collect(every.filter(|subset| subset.len() == size))
    }
}

impl BitAnd for HalfSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for HalfSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// A set among `width` lines, then the same with line 0 moved to the end, and so on: `width` sets.
///
/// ```text
/// x x . .   →   x . . x   →   . . x x   →   . x x .
/// ```
pub(crate) fn rotations(
    set: LineSet<u32>,
    width: usize,
) -> impl Iterator<Item = LineSet<u32>> + Clone {
    // Each rotation is a window on two copies of the set, laid end to end.
    let once = u64::from(set.bits());
    let twice = once << width | once;
    let window = LineSet::<u32>::below(width);
    (0..width.max(1)).map(move |turn| LineSet::<u32>::from_bits((twice >> turn) as u32) & window)
}
