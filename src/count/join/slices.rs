//! Storing a pivot's placements bit-sliced, as many to a *vector* as a register has bits: 256 or 512.
//!
//! A vector is a set of *planes*, each as wide as a register, in which each placement has one place. The plane of a
//! diagonal says which placements leave that diagonal free:
//!
//! ```text
//! placement      a b c d …
//! rising 0       1 1 0 1        c uses rising diagonal 0
//! rising 1       0 1 1 1
//! …
//! falling 14     1 0 1 1
//! …
//! occupied       1 1 1 1        0 at a place that holds no placement
//! ```
//!
//! So ANDing the planes of the two diagonals through a square tests all the placements against it.

use super::diagonals::{DiagonalSet, Direction, QuadrantDiagonal};
use crate::error::Result;
use crate::memory::Buffer;
use crate::simd::{MAX_WORDS, Register};

/// How many of the pairs in a join match. That decides how matches are counted, and so what a
/// *lane* is: the part of a vector whose matches all go to one row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::count) enum Density {
    /// Many. A lane is a byte, with up to eight placements of one class: see `dense.rs`.
    Dense,
    /// Few. A lane is a bit: see `sparse.rs`.
    Sparse,
}

impl Density {
    pub(super) const fn lane_bits(self) -> usize {
        match self {
            Self::Dense => 8,
            Self::Sparse => 1,
        }
    }
}

/// All that a pivot needs to know of a placement.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub diagonals: DiagonalSet,
    /// Where the table row of its class starts. This also tells classes apart.
    pub row_start: u32,
}

/// A plane's place among those of its vector.
#[derive(Clone, Copy, Default)]
pub(super) struct PlaneIndex(u8);

impl PlaneIndex {
    /// Picks the plane out of those of one vector.
    #[inline(always)]
    pub(super) fn read<R: Register>(self, planes: &[u32]) -> R {
        R::read(&planes[usize::from(self.0) * R::WORDS..])
    }
}

/// The vectors of a pivot.
pub(super) struct Slices {
    pub density: Density,
    /// The places in a vector.
    pub bits: usize,
    /// Vector after vector, in the order of the picture above.
    planes: Buffer<u32>,
    /// Vector after vector, the [`Entry::row_start`] of each lane.
    row_starts: Buffer<u32>,
    /// The columns of the pivot's quadrant, and how many diagonals it has in each direction. Only
    /// those get a plane.
    width: usize,
    each_way: usize,
}

impl Slices {
    /// No vectors yet, for placements within the first `height` rows and `width` columns.
    pub(super) fn new(density: Density, bits: usize, height: usize, width: usize) -> Self {
        Self {
            density,
            bits,
            planes: Buffer::on_cache_lines(),
            row_starts: Buffer::new(),
            width,
            each_way: (height + width).saturating_sub(1),
        }
    }

    /// The lanes in a vector.
    pub(super) fn lanes(&self) -> usize {
        self.bits / self.density.lane_bits()
    }

    fn words_per_plane(&self) -> usize {
        self.bits / 32
    }

    fn words_per_vector(&self) -> usize {
        (2 * self.each_way + 1) * self.words_per_plane()
    }

    /// The number of vectors.
    pub(super) fn len(&self) -> usize {
        self.row_starts.len() / self.lanes()
    }

    /// Makes room for all the vectors, before the first is added. To grow later might copy
    /// gigabytes, which nothing could interrupt.
    pub(super) fn reserve(&mut self, vectors: usize) -> Result<()> {
        self.planes.renew(vectors * self.words_per_vector())?;
        self.row_starts.renew(vectors * self.lanes())
    }

    /// Adds a vector, given the entries of each of its lanes. The last lanes may be left out.
    pub(super) fn push<'a>(&mut self, lanes: impl Iterator<Item = &'a [Entry]>) -> Result<()> {
        let first_lane = self.row_starts.len();
        self.row_starts.try_resize(first_lane + self.lanes(), 0)?;

        let mut occupied = [0; MAX_WORDS];
        let mut users = [[0; MAX_WORDS]; QuadrantDiagonal::COUNT];
        for (lane, entries) in lanes.enumerate() {
            self.row_starts[first_lane + lane] = entries[0].row_start;
            for (place, entry) in (lane * self.density.lane_bits()..).zip(entries) {
                let word = place / 32 % MAX_WORDS;
                let bit = 1u32 << (place % 32);
                occupied[word] |= bit;
                for diagonal in entry.diagonals.iter() {
                    users[diagonal.index()][word] |= bit;
                }
            }
        }

        let occupied = &occupied[..self.words_per_plane()];
        for direction in Direction::BOTH {
            let lowest = QuadrantDiagonal::new(direction, direction.lowest_number(self.width));
            for users in &users[lowest.index()..][..self.each_way] {
                let free = occupied.iter().zip(users).map(|(all, users)| all & !users);
                self.planes.try_extend(free)?;
            }
        }
        self.planes.try_extend_from_slice(occupied)
    }

    pub(super) fn planes(&self, vector: usize) -> &[u32] {
        let count = self.words_per_vector();
        &self.planes[vector * count..][..count]
    }

    /// For each lane of a vector, where its row of the table starts.
    pub(super) fn row_starts(&self, vector: usize) -> &[u32] {
        &self.row_starts[vector * self.lanes()..][..self.lanes()]
    }

    /// The plane of all the placements.
    pub(super) fn occupied_plane(&self) -> PlaneIndex {
        PlaneIndex(2 * self.each_way as u8)
    }

    /// The plane of the placements that leave a diagonal free. If the diagonal misses the pivot's
    /// quadrant, they all do.
    #[inline]
    pub(super) fn free_plane(&self, direction: Direction, number: isize) -> PlaneIndex {
        let place = number - direction.lowest_number(self.width) as isize;
        if !(0..self.each_way as isize).contains(&place) {
            return self.occupied_plane();
        }
        match direction {
            Direction::Rising => PlaneIndex(place as u8),
            Direction::Falling => PlaneIndex(self.each_way as u8 + place as u8),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.planes[..]) + size_of_val(&self.row_starts[..])
    }
}
