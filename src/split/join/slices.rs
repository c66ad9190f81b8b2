//! Storing a pivot's placements bit-sliced, as many to a *vector* as a register has bits: 256 or 512.
//!
//! A vector is a set of *planes*, each as wide as a register, in which each placement has one bit. The plane of a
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

use super::diagonals::{DiagonalWords, Direction};
use super::placements::Placements;
use crate::error::Result;
use crate::memory::Buffer;
use crate::simd::{MAX_WORDS, Register, transpose_bits};
use std::ops::Range;

/// How many of the pairs in a join match. That decides how matches are counted, and so what a
/// *lane* is: the part of a vector whose matches all go to one row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Density {
    /// Many. A lane is a byte, with up to eight placements of one class: see `dense.rs`.
    Dense,
    /// Fewer. A lane is a bit, and the pivot has a tree: see `medium.rs`. A join that
    /// turns out to have few is treated as sparse.
    Medium,
    /// Few. A lane is a bit here too: see `sparse.rs`.
    Sparse,
}

impl Density {
    pub(super) const fn lane_bits(self) -> usize {
        match self {
            Self::Dense => 8,
            Self::Medium | Self::Sparse => 1,
        }
    }
}

/// All that a pivot needs to know of its placements: their diagonals, and as the extra word the
/// number of their class's row in the table.
pub(super) type Entries = Placements<1>;

impl Entries {
    pub(super) fn rows(&self) -> &[u32] {
        &self.extra[0]
    }
}

/// Which of a vector's entries has one bit, in planes of so many words. Where a lane is a bit, this is
/// its lane. Entries run across the words first, because that is how a transpose of whole registers
/// leaves them.
#[inline(always)]
pub(super) const fn lane_at(words: usize, word: usize, bit: usize) -> usize {
    bit * words + word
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
    /// The bits in a plane.
    pub bits: usize,
    /// Vector after vector, in the order of the picture above.
    planes: Buffer<u32>,
    /// Vector after vector, the number of each lane's table row.
    rows: Buffer<u16>,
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
            rows: Buffer::new(),
            width,
            each_way: (height + width).saturating_sub(1),
        }
    }

    /// The lanes in a vector.
    pub(super) fn lanes(&self) -> usize {
        self.bits / self.density.lane_bits()
    }

    fn words_per_vector(&self) -> usize {
        (2 * self.each_way + 1) * self.bits / 32
    }

    /// The number of vectors.
    pub(super) fn len(&self) -> usize {
        self.rows.len() / self.lanes()
    }

    /// Makes room for all the vectors, before the first is added. To grow later might copy
    /// gigabytes, which nothing could interrupt.
    pub(super) fn reserve(&mut self, vectors: usize) -> Result<()> {
        self.planes.renew(vectors * self.words_per_vector())?;
        self.rows.renew(vectors * self.lanes())
    }

    /// Adds a vector of some entries, one to a lane. They need not fill it.
    #[inline(always)]
    pub(super) fn push_bits<R: Register>(
        &mut self,
        entries: &Entries,
        range: Range<usize>,
    ) -> Result<()> {
        self.push_rows(entries.rows()[range.clone()].iter().copied())?;
        let occupied = first_lanes::<R>(range.len());
        let DiagonalWords { rising, falling } = &entries.diagonals;
        let rising = &rising[range.start..];
        let falling = &falling[range.start..];
        self.push_planes(DiagonalWords { rising, falling }, occupied)
    }

    /// Adds a vector of a dense pivot, given the entries of each byte. The last may be left out.
    #[inline(always)]
    pub(super) fn push_bytes<R: Register>(
        &mut self,
        entries: &Entries,
        lanes: &[Range<usize>],
    ) -> Result<()> {
        self.push_rows(lanes.iter().map(|lane| entries.rows()[lane.start]))?;
        let mut occupied = [0; MAX_WORDS];
        let mut rising = [0; 32 * MAX_WORDS];
        let mut falling = [0; 32 * MAX_WORDS];
        for (byte, lane) in lanes.iter().enumerate() {
            let word = byte / 4;
            for (bit, entry) in (8 * (byte % 4)..).zip(lane.clone()) {
                occupied[word] |= 1 << bit;
                rising[lane_at(R::WORDS, word, bit)] = entries.diagonals.rising[entry];
                falling[lane_at(R::WORDS, word, bit)] = entries.diagonals.falling[entry];
            }
        }
        let diagonals = DiagonalWords {
            rising: &rising[..],
            falling: &falling[..],
        };
        self.push_planes(diagonals, R::read(&occupied))
    }

    /// An empty lane has no matches, so any row will do for it.
    #[inline(always)]
    fn push_rows(&mut self, rows: impl ExactSizeIterator<Item = u32>) -> Result<()> {
        let end = self.rows.len() + self.lanes();
        self.rows.try_extend(rows.map(|row| row as u16))?;
        self.rows.try_resize(end, 0)
    }

    /// Transposes the words of a vector's entries into its planes. The words of places that are not
    /// occupied may be anything, or missing.
    #[inline(always)]
    fn push_planes<R: Register>(
        &mut self,
        diagonals: DiagonalWords<&[u32]>,
        occupied: R,
    ) -> Result<()> {
        let start = self.planes.len();
        self.planes.try_resize(start + self.words_per_vector(), 0)?;
        let mut planes = self.planes[start..].chunks_exact_mut(R::WORDS);
        for direction in Direction::BOTH {
            let mut users = [R::zero(); 32];
            for (register, words) in users
                .iter_mut()
                .zip(diagonals[direction].chunks_exact(R::WORDS))
            {
                *register = R::read(words);
            }
            R::outline(
                #[inline(always)]
                || transpose_bits(&mut users),
            );
            let users = &users[direction.lowest_number(self.width)..][..self.each_way];
            for (&users, plane) in users.iter().zip(&mut planes) {
                occupied.and_not(users).write(plane);
            }
        }
        occupied.write(planes.next().expect("one plane is left"));
        Ok(())
    }

    pub(super) fn planes(&self, vector: usize) -> &[u32] {
        let count = self.words_per_vector();
        &self.planes[vector * count..][..count]
    }

    /// For each lane of a vector, the number of its table row.
    pub(super) fn rows(&self, vector: usize) -> &[u16] {
        &self.rows[vector * self.lanes()..][..self.lanes()]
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
        size_of_val(&self.planes[..]) + size_of_val(&self.rows[..])
    }
}

/// A plane in which the first `count` lanes are set.
#[inline(always)]
fn first_lanes<R: Register>(count: usize) -> R {
    let words: [u32; MAX_WORDS] = std::array::from_fn(|word| {
        let bits = count.saturating_sub(word).div_ceil(R::WORDS);
        !(u64::MAX << bits) as u32
    });
    R::read(&words)
}
