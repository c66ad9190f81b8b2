//! The join itself: walking a stream down a pivot's tree, depth first.
//!
//! At each node, the stream that reached its parent loses the placements that use the node's
//! diagonal. What is left is tested against each of the node's vectors, and is kept for the node's
//! children. If nothing is left, the whole subtree is skipped.

use super::dense::DenseTally;
use super::diagonals::Offset;
use super::filter::{Pattern, filter};
use super::matches::PairTables;
use super::medium::MediumTally;
use super::pivot::Pivot;
use super::slices::Density;
use super::sparse::SparseTally;
use super::stream::{OctetStore, Octets, Stream, words_for};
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
/// In the same measure: the work of filling the pair tables, and the octets that are filtered for
/// the work of one test.
const WORK_PER_VECTOR: usize = 64;
const FILTERED_PER_TEST: usize = 4;

/// Memory that one thread's joins reuse.
#[derive(Default)]
pub(in crate::count) struct Scratch {
    counter: Counter,
    /// What is left of the stream at depth 1, at depth 2, and so on down to the present node.
    filtered: Vec<OctetStore>,
    work_since_poll: usize,
}

/// All that it takes to count the matches of one vector.
#[derive(Default)]
struct Counter {
    pair_tables: PairTables,
    dense: DenseTally,
    medium: MediumTally,
    sparse: SparseTally,
}

/// Adds 1 to a table for each pair of placements that shares no diagonal: in the row of the pivot's
/// class, and the column of the stream's.
pub(in crate::count) struct Join<'a> {
    pub pivot: &'a Pivot,
    pub stream: &'a Stream,
    /// Only the first so many of the stream's classes take part.
    pub streamed_classes: usize,
    pub offset: Offset,
    /// 1 for a true count. An estimate that streams only one class in f sets this to f. The pair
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

    #[inline(always)]
    fn run<R: Register>(mut self) -> Result<()> {
        let slices = &self.pivot.slices;
        assert_eq!(slices.bits, R::BITS, "the pivot is for another back end");
        let counter = &mut self.scratch.counter;
        counter
            .pair_tables
            .prepare::<R>(slices, self.stream, self.offset)?;
        let (octets, _) = self.stream.octets().split_at_class(self.streamed_classes);
        match slices.density {
            Density::Dense => counter.dense.make_room::<R>(self.streamed_classes)?,
            Density::Medium => return self.walk_by_tiles::<R>(octets),
            Density::Sparse => counter.sparse.make_room()?,
        }
        self.walk_in_chunks::<R>(octets)
    }
}

impl Join<'_> {
    /// Takes one tile's classes at a time through the tree, and then empties the tile.
    fn walk_by_tiles<R: Register>(&mut self, mut octets: Octets<'_>) -> Result<()> {
        for first in (0..self.streamed_classes).step_by(CLASSES_PER_TILE) {
            let classes = first..self.streamed_classes.min(first + CLASSES_PER_TILE);
            let (in_tile, later) = octets.split_at_class(classes.end);
            octets = later;
            let rows = self.pivot.row_starts.len();
            self.scratch.counter.medium.start::<R>(rows, classes)?;
            self.walk_in_chunks::<R>(in_tile)?;
            let table = &mut Window {
                entries: self.entries,
                row_starts: &self.pivot.row_starts,
            };
            R::outline(
                #[inline(always)]
                || {
                    self.scratch
                        .counter
                        .medium
                        .tile
                        .empty_into::<R>(table, self.watch)
                },
            )?;
        }
        Ok(())
    }

    fn walk_in_chunks<R: Register>(&mut self, octets: Octets<'_>) -> Result<()> {
        octets
            .chunks(TOGETHER)
            .try_for_each(|chunk| self.walk::<R>(chunk))
    }

    /// Takes some octets through every node.
    fn walk<R: Register>(&mut self, at_root: Octets<'_>) -> Result<()> {
        let Scratch {
            counter,
            filtered,
            work_since_poll,
        } = &mut *self.scratch;
        let table = &mut Window {
            entries: self.entries,
            row_starts: &self.pivot.row_starts,
        };
        let mut index = 0;
        while let Some(node) = self.pivot.nodes.get(index) {
            if filtered.len() < node.depth {
                filtered.try_push(OctetStore::default())?;
            }
            let mut octets = at_root;
            if let Some((kept, above)) = filtered[..node.depth].split_last_mut() {
                let at_parent = above.last().map_or(at_root, OctetStore::octets);
                let pattern = Pattern::new(node.diagonal, self.stream.rows, self.offset);
                filter_any::<R>(at_parent, self.stream.queens(), pattern, kept)?;
                octets = kept.octets();
                *work_since_poll += at_parent.len() / FILTERED_PER_TEST;
            }
            if octets.len() == 0 {
                index = node.after_subtree;
                continue;
            }

            for vector in node.vectors.clone() {
                if vector % self.thinning == 0 {
                    let planes = self.pivot.slices.planes(vector);
                    R::outline(
                        #[inline(always)]
                        || counter.pair_tables.fill::<R>(planes),
                    );
                }
                let rows = self.pivot.slices.rows(vector);
                counter.tally::<R>(self.pivot.slices.density, octets, rows, table)?;
                *work_since_poll += octets.len() + octets.classes_spanned() + WORK_PER_VECTOR;
                if *work_since_poll > BETWEEN_POLLS {
                    *work_since_poll = 0;
                    self.watch.poll()?;
                }
            }
            index += 1;
        }
        Ok(())
    }
}

/// Runs the version of [`filter`] for placements of so many queens.
#[inline(always)]
fn filter_any<R: Register>(
    from: Octets<'_>,
    queens: usize,
    pattern: Pattern,
    kept: &mut OctetStore,
) -> Result<()> {
    match words_for(queens) {
        1 => R::outline(
            #[inline(always)]
            || filter::<R::Narrow, 1>(from, pattern, kept),
        ),
        _ => R::outline(
            #[inline(always)]
            || filter::<R::Narrow, 2>(from, pattern, kept),
        ),
    }
}

impl Counter {
    /// Adds to `table` the matches of some octets with one vector, whose pair tables are filled.
    #[inline(always)]
    fn tally<R: Register>(
        &mut self,
        density: Density,
        octets: Octets<'_>,
        rows: &[u16],
        table: &mut Window<'_>,
    ) -> Result<()> {
        // A kernel is compiled for each number of pair tables, so that its loop over them is
        // unrolled. Each is a function of its own, with all the registers to itself.
        macro_rules! kernel {
            ($tally:ident, $pairs:literal) => {
                R::outline(
                    #[inline(always)]
                    || {
                        self.$tally
                            .tally::<R, $pairs>(&self.pair_tables, octets, rows, table)
                    },
                )
            };
        }
        match (density, self.pair_tables.pairs) {
            (Density::Dense, 2) => kernel!(dense, 2),
            (Density::Dense, 3) => kernel!(dense, 3),
            (Density::Dense, _) => kernel!(dense, 4),
            (Density::Medium, 3) => kernel!(medium, 3),
            (Density::Medium, _) => kernel!(medium, 4),
            (Density::Sparse, 3) => kernel!(sparse, 3),
            (Density::Sparse, 4) => kernel!(sparse, 4),
            (Density::Sparse, 5) => kernel!(sparse, 5),
            (Density::Sparse, _) => kernel!(sparse, 8),
        }
    }
}
