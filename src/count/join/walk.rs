//! The join itself: walking a stream down a pivot's tree, depth first.
//!
//! At each node, the stream that reached its parent loses the placements that use the node's
//! diagonal. What is left is tested against each of the node's vectors, and is kept for the node's
//! children. If nothing is left, the whole subtree is skipped.

use super::dense::DenseTally;
use super::diagonals::Offset;
use super::filter::{Pattern, filter};
use super::matches::PairTables;
use super::pivot::Pivot;
use super::slices::Density;
use super::sparse::SparseTally;
use super::stream::{OctetStore, Octets, Stream, words_for};
use super::table::Table;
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
    sparse: SparseTally,
}

/// Adds 1 to `table` for each pair of placements that shares no diagonal: in the row of the pivot's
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
    pub table: &'a mut Table,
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
        match slices.density {
            Density::Dense => counter.dense.make_room::<R>(self.streamed_classes)?,
            Density::Sparse => counter.sparse.make_room()?,
        }
        let octets = self.stream.octets().first_classes(self.streamed_classes);
        for start in (0..octets.len()).step_by(TOGETHER) {
            self.walk::<R>(octets.part(start, TOGETHER))?;
        }
        Ok(())
    }
}

impl Join<'_> {
    /// Takes some octets through every node.
    #[inline(always)]
    fn walk<R: Register>(&mut self, at_root: Octets<'_>) -> Result<()> {
        let Scratch {
            counter,
            filtered,
            work_since_poll,
        } = &mut *self.scratch;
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
                counter.tally::<R>(self.pivot, vector, octets, &mut self.table.entries)?;
                *work_since_poll += octets.len() + self.streamed_classes + WORK_PER_VECTOR;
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
        pivot: &Pivot,
        vector: usize,
        octets: Octets<'_>,
        table: &mut [u32],
    ) -> Result<()> {
        // A kernel is compiled for each number of pair tables, so that its loop over them is
        // unrolled. Each is a function of its own, with all the registers to itself.
        macro_rules! kernel {
            ($tally:ident, $pairs:literal) => {
                R::outline(
                    #[inline(always)]
                    || {
                        let row_starts = pivot.slices.row_starts(vector);
                        self.$tally
                            .tally::<R, $pairs>(&self.pair_tables, octets, row_starts, table)
                    },
                )
            };
        }
        match (pivot.slices.density, self.pair_tables.pairs) {
            (Density::Dense, 2) => kernel!(dense, 2),
            (Density::Dense, 3) => kernel!(dense, 3),
            (Density::Dense, _) => kernel!(dense, 4),
            (Density::Sparse, 3) => kernel!(sparse, 3),
            (Density::Sparse, 4) => kernel!(sparse, 4),
            (Density::Sparse, 5) => kernel!(sparse, 5),
            (Density::Sparse, _) => kernel!(sparse, 8),
        }
    }
}
