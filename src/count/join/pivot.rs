//! The pivot side of a join: placements bit-sliced 256 to a vector, in a tree by the diagonals they
//! use.
//!
//! Every placement at or below a node uses that node's diagonal, so no streamed placement that uses
//! it too need be tested there. `tree.rs` chooses the diagonals.

use super::MAIN_FALLING;
use super::quadrant::{Listing, Quadrant};
use super::tree::{self, Entry};
use crate::board::bits;
use crate::count::lines;
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::run::Watch;
use crate::simd::Bits;
use std::ops::Range;

/// One node of the tree. They lie in the order of a depth-first walk, from the root.
pub(super) struct Node {
    pub depth: usize,
    /// Used by every placement here and below; meaningless at the root.
    pub diagonal: u8,
    /// The vectors of the node itself.
    pub vectors: Range<usize>,
    /// The index of the first node that is not below this one.
    pub next: usize,
}

pub(in crate::count) struct Pivot {
    pub(super) nodes: Vec<Node>,
    /// Whether a lane is one bit, rather than a byte with up to eight placements of one class.
    pub(super) is_sparse: bool,
    /// For each vector: for each rising and then each falling diagonal in reach, the placements
    /// that leave it free; and then all its placements.
    planes: Vec<Bits>,
    /// For each lane of each vector, where the table row of its class starts.
    starts: Vec<u32>,
    /// The lowest rising and falling diagonal in reach, and how many there are each way.
    lowest: [i32; 2],
    reach: usize,
}

/// What a pivot is built for.
#[derive(Clone, Copy)]
pub(in crate::count) struct Recipe {
    /// The queens and the half columns of the streams that it will meet.
    pub streamed: (u32, u32),
    /// Whether matches will be few enough to count one by one.
    pub is_sparse: bool,
    /// 1 for a true count. A pivot with one class in so many mimics the whole one by leaving lanes
    /// unused.
    pub thinning: usize,
}

impl Pivot {
    /// `starts`, ascending, says where each class's row of the table starts. Costs some tens of
    /// nanoseconds a placement, and serves many streams.
    pub(in crate::count) fn new(
        quadrant: Quadrant<'_>,
        (classes, starts): (&[u32], &[u32]),
        recipe: Recipe,
        watch: &Watch<'_>,
    ) -> Result<Self> {
        let listing = Listing::new(quadrant, classes, watch)?;
        let mut entries = memory::with_capacity(
            classes
                .iter()
                .map(|&class| listing.class(class).len())
                .sum(),
        )?;
        for (&class, &start) in classes.iter().zip(starts) {
            entries.extend(listing.class(class).iter().map(|placement| Entry {
                diagonals: placement.diagonals,
                start,
            }));
            watch.poll()?;
        }
        drop(listing);
        watch.poll()?;
        let height = lines::end(quadrant.rows) as i32;
        let width = lines::end(classes.iter().fold(0, |all, class| all | class)) as i32;
        let mut pivot = Self {
            nodes: Vec::new(),
            // Only the sparse kernel is built for more than eight streamed queens.
            is_sparse: recipe.is_sparse || recipe.streamed.0 > 8,
            planes: Vec::new(),
            starts: Vec::new(),
            lowest: [0, MAIN_FALLING + 1 - height],
            reach: (height + width - 1).max(0) as usize,
        };
        tree::build(&mut pivot, (entries, classes.len()), recipe, watch).map(|()| pivot)
    }

    /// The bits in a lane.
    pub(super) fn lane_bits(&self) -> usize {
        if self.is_sparse { 1 } else { 8 }
    }

    /// The lanes in a vector.
    pub(super) fn lanes(&self) -> usize {
        256 / self.lane_bits()
    }

    pub(super) fn vectors(&self) -> usize {
        self.starts.len() * self.lane_bits() / 256
    }

    /// Makes room for so many vectors. To grow later would copy them, which nothing could
    /// interrupt.
    pub(super) fn reserve(&mut self, vectors: usize) -> Result<()> {
        self.planes = memory::with_capacity(vectors * (2 * self.reach + 1))?;
        self.starts = memory::with_capacity(vectors * self.lanes())?;
        Ok(())
    }

    /// Slices entries, a lane's worth at a time, into a new vector.
    pub(super) fn add_vector<'a>(
        &mut self,
        lanes: impl Iterator<Item = &'a [Entry]>,
    ) -> Result<()> {
        let (mut using, mut occupied, first) = ([[0u64; 4]; 64], [0u64; 4], self.starts.len());
        self.starts.try_resize(first + self.lanes(), 0)?;
        for (lane, entries) in lanes.enumerate() {
            self.starts[first + lane] = entries[0].start;
            for (bit, entry) in (lane * self.lane_bits()..).zip(entries) {
                occupied[bit / 64 % 4] |= 1 << (bit % 64);
                bits(entry.diagonals)
                    .for_each(|diagonal| using[diagonal][bit / 64 % 4] |= 1 << (bit % 64));
            }
        }
        let in_reach = self
            .lowest
            .into_iter()
            .flat_map(|lowest| &using[lowest as usize..][..self.reach]);
        let free =
            |using: &[u64; 4]| Bits(std::array::from_fn(|word| occupied[word] & !using[word]));
        in_reach
            .chain([&[0; 4]])
            .try_for_each(|using| self.planes.try_push(free(using)))
    }

    pub(super) fn planes(&self, vector: usize) -> &[Bits] {
        &self.planes[vector * (2 * self.reach + 1)..][..=2 * self.reach]
    }

    pub(super) fn starts<const LANES: usize>(&self, vector: usize) -> &[u32; LANES] {
        &self.starts.as_chunks().0[vector]
    }

    /// Which of a vector's planes has all its placements.
    pub(super) fn occupied_plane(&self) -> u8 {
        2 * self.reach as u8
    }

    /// Which planes have the placements that leave a rising diagonal free, and a falling one.
    pub(super) fn free_planes(&self, diagonals: [i32; 2]) -> [u8; 2] {
        [0, 1].map(|way| match (diagonals[way] - self.lowest[way]) as usize {
            index if index < self.reach => (way * self.reach + index) as u8,
            _ => self.occupied_plane(),
        })
    }

    pub(in crate::count) fn bytes(&self) -> usize {
        size_of_val(&self.planes[..]) + size_of_val(&self.starts[..]) + size_of_val(&self.nodes[..])
    }
}
