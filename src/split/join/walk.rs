//! The join itself: walking a stream down a pivot's tree, depth first.
//!
//! At each node, the stream that reached its parent loses the placements that use the node's
//! diagonal. What is left is tested against each of the node's vectors, and is kept for the node's
//! children. If nothing is left, the whole subtree is skipped.
//!
//! The walk is the same however matches are counted. A [`Tally`] does that, and says which form of the
//! stream it wants: octets, or a flat list. `kernels!`, at the end of this file, implements it by the
//! `tally` method of `dense.rs`, `medium.rs` and `sparse.rs`. A dense pivot's tree is only a root.

use super::dense::DenseTally;
use super::diagonals::Offset;
use super::filter::{Pattern, filter};
use super::flat::Flat;
use super::match_rate::has_few_matches;
use super::matches::Lookups;
use super::medium::MediumTally;
use super::pivot::Pivot;
use super::slices::Density;
use super::sparse::SparseTally;
use super::stream::{OCTET, OctetStore, Octets, Stream, words_for};
use super::table::Window;
use super::tile::CLASSES_PER_TILE;
use crate::error::Result;
use crate::memory::Grow;
use crate::run::Watch;
use crate::simd::{Register, WideKernel};

/// Octets that go down the tree together, which bounds the memory of the filtered copies.
const TOGETHER: usize = 1 << 16;

/// The work between two polls, in tests of an octet against a vector.
const BETWEEN_POLLS: usize = 1 << 15;
/// In the same measure: the work of filling the look-up tables, and the octets that are filtered for
/// the work of one test.
const WORK_PER_VECTOR: usize = 64;
const FILTERED_PER_TEST: usize = 4;

/// Memory that one thread's joins reuse.
#[derive(Default)]
pub(crate) struct Scratch {
    lookups: Lookups,
    dense: DenseTally,
    medium: MediumTally,
    sparse: SparseTally<1>,
    sparse_of_two_words: SparseTally<2>,
    /// What is left of the stream at the root, at depth 1, and so on down to the present node.
    octet_levels: Vec<OctetStore>,
    flat_levels: Vec<Flat<1>>,
    flat_levels_of_two_words: Vec<Flat<2>>,
}

/// Adds 1 to a table for each pair of placements that shares no diagonal: in the row of the pivot's
/// class, and the column of the stream's.
pub(crate) struct Join<'a> {
    pub pivot: &'a Pivot,
    pub stream: &'a Stream,
    /// Only the first so many of the stream's classes take part.
    pub streamed_classes: usize,
    pub offset: Offset,
    /// 1 for a true count. An estimate that streams only one class in f sets this to f. The look-up
    /// tables are then filled for only one vector in f, so that the whole join takes one f-th of the
    /// time. The counts are wrong, but no estimate reads them.
    pub thinning: usize,
    /// A table's entries, from the column of the stream's first class on.
    pub entries: &'a mut [u32],
    pub scratch: &'a mut Scratch,
    pub watch: &'a Watch<'a>,
}

impl WideKernel for Join<'_> {
    type Output = Result<()>;

    fn run<R: Register>(self) -> Result<()> {
        let Self {
            pivot,
            stream,
            scratch,
            ..
        } = self;
        let lookups = &mut scratch.lookups;
        let mut walk = Walk::new::<R>(
            pivot,
            stream,
            self.offset,
            lookups,
            self.entries,
            self.watch,
        )?;
        walk.thinning = self.thinning;
        let (mut octets, _) = stream.octets().split_at_class(self.streamed_classes);
        match walk.density::<R>(octets) {
            Density::Dense => {
                scratch.dense.make_room::<R>(self.streamed_classes)?;
                walk.run::<R, _>(octets, &mut scratch.dense, &mut scratch.octet_levels)?;
            }
            Density::Medium => {
                // One tile's classes at a time go through the tree.
                let medium = &mut scratch.medium;
                for first in (0..self.streamed_classes).step_by(CLASSES_PER_TILE) {
                    let classes = first..self.streamed_classes.min(first + CLASSES_PER_TILE);
                    let (in_tile, later) = octets.split_at_class(classes.end);
                    octets = later;
                    medium.start::<R>(pivot.row_starts.len(), classes)?;
                    walk.run::<R, _>(in_tile, medium, &mut scratch.octet_levels)?;
                    R::outline(
                        #[inline(always)]
                        || medium.tile.empty_into::<R>(&mut walk.table, self.watch),
                    )?;
                }
            }
            Density::Sparse if words_for(stream.queens()) == 1 => {
                walk.run::<R, _>(octets, &mut scratch.sparse, &mut scratch.flat_levels)?;
            }
            Density::Sparse => {
                let levels = &mut scratch.flat_levels_of_two_words;
                walk.run::<R, _>(octets, &mut scratch.sparse_of_two_words, levels)?;
            }
        }
        self.watch.poll()
    }
}

/// What is left of a stream at one node, in the form that a tally wants.
pub(super) trait Level: Default {
    /// Makes it all of some octets.
    fn start<R: Register>(&mut self, octets: Octets<'_>) -> Result<()>;

    /// Makes it those of its parent's placements that avoid a diagonal.
    fn descend<R: Register>(&mut self, parent: &Self, pattern: Pattern) -> Result<()>;

    /// About what it costs to test it against a vector, in octets. It is 0 only if nothing is left.
    fn work(&self) -> usize;
}

/// A way to count matches.
pub(super) trait Tally {
    type Level: Level;

    /// Adds to `table` the matches of a stream with the vector that `lookups` was filled from.
    /// `rows` has the table row of each of the vector's lanes.
    fn add<R: Register>(
        &mut self,
        lookups: &Lookups,
        stream: &Self::Level,
        rows: &[u16],
        table: &mut Window<'_>,
    ) -> Result<()>;
}

pub(super) struct Walk<'a> {
    pivot: &'a Pivot,
    stream: &'a Stream,
    offset: Offset,
    thinning: usize,
    lookups: &'a mut Lookups,
    table: Window<'a>,
    work_since_poll: usize,
    watch: &'a Watch<'a>,
}

impl<'a> Walk<'a> {
    /// See [`Join`] for the arguments.
    pub(super) fn new<R: Register>(
        pivot: &'a Pivot,
        stream: &'a Stream,
        offset: Offset,
        lookups: &'a mut Lookups,
        entries: &'a mut [u32],
        watch: &'a Watch<'a>,
    ) -> Result<Self> {
        assert_eq!(
            pivot.slices.bits,
            R::BITS,
            "the pivot is for another back end"
        );
        lookups.prepare::<R>(&pivot.slices, stream, offset)?;
        Ok(Self {
            pivot,
            stream,
            offset,
            thinning: 1,
            lookups,
            table: Window {
                entries,
                row_starts: &pivot.row_starts,
                columns: &stream.columns,
            },
            work_since_poll: 0,
            watch,
        })
    }

    /// The pivot's, unless this join has too few matches for that.
    fn density<R: Register>(&mut self, octets: Octets<'_>) -> Density {
        let slices = &self.pivot.slices;
        let is_sparse_after_all = slices.density == Density::Medium
            && R::outline(
                #[inline(always)]
                || has_few_matches::<R>(slices, octets, self.lookups),
            );
        match is_sparse_after_all {
            true => Density::Sparse,
            false => slices.density,
        }
    }

    /// Takes some of the stream's octets through every node.
    pub(super) fn run<R: Register, T: Tally>(
        &mut self,
        octets: Octets<'_>,
        tally: &mut T,
        levels: &mut Vec<T::Level>,
    ) -> Result<()> {
        for chunk in octets.chunks(TOGETHER) {
            let mut index = 0;
            while let Some(node) = self.pivot.nodes.get(index) {
                if levels.len() == node.depth {
                    levels.try_push(T::Level::default())?;
                }
                let (above, below) = levels.split_at_mut(node.depth);
                let level = &mut below[0];
                if let Some(parent) = above.last() {
                    let pattern = Pattern::new(node.diagonal, self.stream.rows, self.offset);
                    level.descend::<R>(parent, pattern)?;
                    self.spend(parent.work() / FILTERED_PER_TEST)?;
                } else {
                    level.start::<R>(chunk)?;
                }
                if level.work() == 0 {
                    index = node.after_subtree;
                    continue;
                }
                for vector in node.vectors.clone() {
                    self.test_vector::<R, T>(vector, level, tally)?;
                }
                index += 1;
            }
        }
        Ok(())
    }

    fn test_vector<R: Register, T: Tally>(
        &mut self,
        vector: usize,
        level: &T::Level,
        tally: &mut T,
    ) -> Result<()> {
        let slices = &self.pivot.slices;
        if vector.is_multiple_of(self.thinning) {
            self.lookups.fill::<R>(slices.planes(vector));
        }
        tally.add::<R>(self.lookups, level, slices.rows(vector), &mut self.table)?;
        self.spend(level.work() + WORK_PER_VECTOR)
    }

    fn spend(&mut self, work: usize) -> Result<()> {
        self.work_since_poll += work;
        if self.work_since_poll > BETWEEN_POLLS {
            self.work_since_poll = 0;
            self.watch.poll()?;
        }
        Ok(())
    }
}

impl Level for OctetStore {
    fn start<R: Register>(&mut self, octets: Octets<'_>) -> Result<()> {
        self.make_room(octets.len())?;
        self.len = octets.len();
        self.words[0][..self.len].copy_from_slice(octets.words[0]);
        self.classes[..self.len].copy_from_slice(octets.classes);
        Ok(())
    }

    fn descend<R: Register>(&mut self, parent: &Self, pattern: Pattern) -> Result<()> {
        R::outline(
            #[inline(always)]
            || filter::<R::Narrow>(parent.octets(), pattern, self),
        )
    }

    fn work(&self) -> usize {
        self.len + self.octets().classes_spanned()
    }
}

impl<const WORDS: usize> Level for Flat<WORDS> {
    fn start<R: Register>(&mut self, octets: Octets<'_>) -> Result<()> {
        R::outline(
            #[inline(always)]
            || self.flatten::<R::Narrow>(octets),
        )
    }

    fn descend<R: Register>(&mut self, parent: &Self, pattern: Pattern) -> Result<()> {
        R::outline(
            #[inline(always)]
            || self.filter::<R>(parent, pattern),
        )
    }

    fn work(&self) -> usize {
        self.len().div_ceil(OCTET)
    }
}

/// Implements [`Tally`] by a type's `tally`, compiled for each of some numbers of look-up tables, so that
/// its loop over them is unrolled. Each is a function of its own, with all the registers to itself.
macro_rules! kernels {
    ($tally:ty, $level:ty, $($lookups:literal)|+) => {
        impl Tally for $tally {
            type Level = $level;

            fn add<R: Register>(
                &mut self,
                lookups: &Lookups,
                stream: &$level,
                rows: &[u16],
                table: &mut Window<'_>,
            ) -> Result<()> {
                match lookups.in_use {
                    $($lookups => R::outline(
                        #[inline(always)]
                        || self.tally::<R, $lookups>(lookups, stream, rows, table),
                    ),)+
                    _ => unreachable!("`Lookups::prepare` chooses among those"),
                }
            }
        }
    };
}

kernels!(DenseTally, OctetStore, 2 | 3 | 4);
kernels!(MediumTally, OctetStore, 3 | 4);
kernels!(SparseTally<1>, Flat<1>, 3 | 4);
kernels!(SparseTally<2>, Flat<2>, 5 | 8);
