//! Storing a pivot's placements bit-sliced, 256 to a *vector*.
//!
//! A vector is a set of *planes* of 256 bits, in which each placement has one place. The plane of a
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
//! So ANDing the planes of the two diagonals through a square tests 256 placements against it.

use super::diagonals::{DiagonalSet, Direction, QuadrantDiagonal};
use crate::error::Result;
use crate::memory::Buffer;
use crate::simd::Bits;

/// The placements in a full vector.
pub(super) const VECTOR_BITS: usize = 256;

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

    /// The lanes in a vector.
    pub(super) const fn lanes(self) -> usize {
        VECTOR_BITS / self.lane_bits()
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
    #[inline(always)]
    pub(super) fn get(self) -> usize {
        self.0.into()
    }
}

/// The vectors of a pivot.
pub(super) struct Slices {
    pub density: Density,
    /// Vector after vector, in the order of the picture above.
    planes: Buffer<Bits>,
    /// Vector after vector, the [`Entry::row_start`] of each lane.
    row_starts: Buffer<u32>,
    /// The columns of the pivot's quadrant, and how many diagonals it has in each direction. Only
    /// those get a plane.
    width: usize,
    each_way: usize,
}

impl Slices {
    /// No vectors yet, for placements within the first `height` rows and `width` columns.
    pub(super) fn new(density: Density, height: usize, width: usize) -> Self {
        Self {
            density,
            planes: Buffer::new(),
            row_starts: Buffer::new(),
            width,
            each_way: (height + width).saturating_sub(1),
        }
    }

    fn planes_per_vector(&self) -> usize {
        2 * self.each_way + 1
    }

    /// The number of vectors.
    pub(super) fn len(&self) -> usize {
        self.row_starts.len() / self.density.lanes()
    }

    /// Makes room for all the vectors, before the first is added. To grow later might copy
    /// gigabytes, which nothing could interrupt.
    pub(super) fn reserve(&mut self, vectors: usize) -> Result<()> {
        self.planes.renew(vectors * self.planes_per_vector())?;
        self.row_starts.renew(vectors * self.density.lanes())
    }

    /// Adds a vector, given the entries of each of its lanes. The last lanes may be left out.
    pub(super) fn push<'a>(&mut self, lanes: impl Iterator<Item = &'a [Entry]>) -> Result<()> {
        let first_lane = self.row_starts.len();
        self.row_starts
            .try_resize(first_lane + self.density.lanes(), 0)?;

        let mut occupied = Bits::default();
        let mut users = [Bits::default(); QuadrantDiagonal::COUNT];
        for (lane, entries) in lanes.enumerate() {
            self.row_starts[first_lane + lane] = entries[0].row_start;
            for (place, entry) in (lane * self.density.lane_bits()..).zip(entries) {
                occupied.set(place);
                for diagonal in entry.diagonals.iter() {
                    users[diagonal.index()].set(place);
                }
            }
        }

        for direction in Direction::BOTH {
            let lowest = QuadrantDiagonal::new(direction, direction.lowest_number(self.width));
            let users = &users[lowest.index()..][..self.each_way];
            self.planes
                .try_extend(users.iter().map(|&users| occupied.and_not(users)))?;
        }
        self.planes.try_push(occupied)
    }

    pub(super) fn planes(&self, vector: usize) -> &[Bits] {
        let count = self.planes_per_vector();
        &self.planes[vector * count..][..count]
    }

    /// For each lane of a vector, where its row of the table starts.
    pub(super) fn row_starts<const LANES: usize>(&self, vector: usize) -> &[u32; LANES] {
        &self.row_starts.as_chunks().0[vector]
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
