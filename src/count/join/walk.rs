//! Walking a stream down a pivot's tree.

use super::dense::Dense;
use super::filter::{Pattern, filter};
use super::matches::PairTables;
use super::sparse::Sparse;
use super::stream::{Octets, Stream, words};
use super::{Offset, Pivot, check_entries};
use crate::error::Result;
use crate::memory::Grow;
use crate::run::Watch;
use crate::simd::{Kernel, Vector};

/// Octets that go down the tree together, which bounds the memory of the filtered copies.
const TOGETHER: usize = 1 << 16;

/// Octets between two polls.
const BETWEEN_POLLS: usize = 1 << 15;

/// Memory that one thread's joins reuse.
#[derive(Default)]
pub(in crate::count) struct Scratch {
    tables: PairTables,
    dense: Dense,
    sparse: Sparse,
    /// What is left of the stream at each depth below the root.
    filtered: Vec<Stream>,
    /// Octets since the last poll.
    work: usize,
}

/// Adds to `table`, in the row of the pivot's class and the column of the stream's, each pair that
/// shares no diagonal.
pub(in crate::count) struct Join<'a> {
    pub pivot: &'a Pivot,
    pub stream: &'a Stream,
    /// How many of the stream's classes take part. Table rows have room for the next multiple of
    /// 8.
    pub classes: usize,
    /// The stream's half rows, and the number of its half columns.
    pub rows: u32,
    pub width: u32,
    pub offset: Offset,
    /// 1 for a true count. Timing a stream thinned by some factor prepares only every so many
    /// vectors, to keep that cost in proportion.
    pub prepare_every: usize,
    pub table: &'a mut [u32],
    pub scratch: &'a mut Scratch,
    pub watch: &'a Watch<'a>,
}

impl Kernel for Join<'_> {
    type Output = Result<()>;

    #[inline(always)]
    fn run<V: Vector>(mut self) -> Result<()> {
        self.scratch
            .tables
            .aim(self.pivot, self.rows, self.width, self.offset)?;
        if self.pivot.is_sparse {
            self.scratch.sparse.make_room()
        } else {
            self.scratch.dense.make_room(self.classes)
        }?;
        let stream = self.stream.octets().first_classes(self.classes);
        for start in (0..stream.len()).step_by(TOGETHER) {
            self.walk::<V>(stream.part(start, TOGETHER))?;
        }
        Ok(())
    }
}

impl Join<'_> {
    #[inline(always)]
    fn walk<V: Vector>(&mut self, whole: Octets<'_>) -> Result<()> {
        let Scratch {
            tables,
            dense,
            sparse,
            filtered,
            work,
        } = &mut *self.scratch;
        let queens = self.rows.count_ones();
        let mut index = 0;
        while let Some(node) = self.pivot.nodes.get(index) {
            if filtered.len() < node.depth {
                filtered.try_push(Stream::default())?;
            }
            let mut stream = whole;
            if let Some((kept, above)) = filtered[..node.depth].split_last_mut() {
                let from = above.last().map_or(whole, Stream::octets);
                let pattern = Pattern::new(node.diagonal, self.rows, self.offset);
                match words(queens as usize) {
                    1 => V::outline(
                        #[inline(always)]
                        || filter::<V, 1>(from, pattern, kept),
                    ),
                    _ => V::outline(
                        #[inline(always)]
                        || filter::<V, 2>(from, pattern, kept),
                    ),
                }?;
                stream = kept.octets();
                *work += from.len() / 4;
            }
            if stream.len() == 0 {
                index = node.next;
                continue;
            }
            for vector in node.vectors.clone() {
                if vector % self.prepare_every == 0 {
                    V::outline(
                        #[inline(always)]
                        || tables.fill::<V>(self.pivot.planes(vector)),
                    );
                }
                macro_rules! tally {
                    ($counter:ident, $pairs:literal) => {
                        V::outline(
                            #[inline(always)]
                            || {
                                $counter.tally::<V, $pairs>(
                                    tables,
                                    stream,
                                    self.pivot.starts(vector),
                                    self.table,
                                )
                            },
                        )
                    };
                }
                check_entries(match (self.pivot.is_sparse, tables.pairs) {
                    (false, 2) => tally!(dense, 2),
                    (false, 3) => tally!(dense, 3),
                    (false, _) => tally!(dense, 4),
                    (true, 3) => tally!(sparse, 3),
                    (true, 4) => tally!(sparse, 4),
                    (true, 5) => tally!(sparse, 5),
                    (true, _) => tally!(sparse, 8),
                })?;
                *work += stream.len() + self.classes + 64;
                if *work > BETWEEN_POLLS {
                    *work = 0;
                    self.watch.poll()?;
                }
            }
            index += 1;
        }
        Ok(())
    }
}
