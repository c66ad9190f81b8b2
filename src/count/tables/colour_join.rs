//! Filling one colour's table for one row split: for each block of the layout and each strip, build the
//! pivot, build the stream, and join them. The steps are separate because a counter reuses the results
//! of the first two, and an estimate times each.

use super::layout::{Block, Layout};
use super::row_splits::ColourRows;
use crate::error::Result;
use crate::run::Watch;
use crate::simd::Backend;
use crate::split::cache::{Cache, Name};
use crate::split::colour::Colour;
use crate::split::grid::Grid;
use crate::split::halves::Parity;
use crate::split::join::{Join, Offset, Pivot, Quadrant, Recipe, Scratch, Spares, Stream, Table};
use std::ops::Range;

/// By how much an estimate has [thinned](Layout::thinned) a layout: it kept one pivot class in so
/// many, and one streamed class in so many.
#[derive(Clone, Copy)]
pub(super) struct Thinning {
    pub pivot: usize,
    pub stream: usize,
}

impl Thinning {
    /// For a true count.
    pub(super) const NONE: Self = Self {
        pivot: 1,
        stream: 1,
    };
}

/// What one thread keeps from join to join.
pub(super) struct Store {
    pub pivots: Cache<Pivot>,
    pub streams: Cache<Stream>,
    scratch: Scratch,
    spares: Spares,
}

impl Store {
    /// The budgets keep a thread within a gigabyte up to n = 30. From n = 29 the tables take more of
    /// that, and a join lasts so long that it hardly matters whether its pivot is built again.
    pub(super) fn new(n: usize) -> Self {
        let (for_pivots, for_streams) = match n {
            ..=24 => (48 << 20, 48 << 20),
            25..=28 => (320 << 20, 160 << 20),
            _ => (64 << 20, 32 << 20),
        };
        Self {
            pivots: Cache::new(for_pivots, Pivot::bytes),
            streams: Cache::new(for_streams, Stream::bytes),
            scratch: Scratch::default(),
            spares: Spares::default(),
        }
    }
}

/// All that says what a table is to hold.
pub(super) struct ColourJoin<'a> {
    pub grid: &'a Grid,
    pub colour: Colour,
    pub rows: ColourRows,
    pub layout: &'a Layout,
    pub thinning: Thinning,
    pub backend: Backend,
    pub watch: &'a Watch<'a>,
}

impl ColourJoin<'_> {
    /// Builds a block's pivot. Any join of this colour and block with the same `rows.pivot` can reuse it.
    pub(super) fn pivot(&self, block: &Block, spares: &mut Spares) -> Result<Pivot> {
        let quadrant = Quadrant {
            rows: self.rows.pivot,
            // `Even` is always right. A pivot is on odd rows only after a rotation, which needs an empty
            // board, and there every quadrant has the same open squares.
            open: self.grid.open(Parity::Even, self.colour.pivot_columns()),
        };
        let recipe = Recipe {
            streamed_queens: self.rows.streamed.len(),
            streamed_width: self.layout.frame.streamed_width,
            density: self.layout.density,
            backend: self.backend,
            thinning: self.thinning.pivot,
        };
        Pivot::new(quadrant, &block.rows, recipe, spares, self.watch)
    }

    /// Builds a strip's stream. Any join of this colour and strip with the same `rows.streamed` can reuse
    /// it.
    pub(super) fn stream(&self, strip: Range<usize>, spares: &mut Spares) -> Result<Stream> {
        let quadrant = Quadrant {
            rows: self.rows.streamed,
            open: self.grid.open(Parity::Odd, self.colour.streamed_columns()),
        };
        Stream::new(
            quadrant,
            &self.layout.streamed[strip],
            self.backend,
            spares,
            self.watch,
        )
    }

    /// The strips that have any of a block's columns.
    pub(super) fn strips_of(&self, block: &Block) -> impl Iterator<Item = Range<usize>> {
        self.layout
            .strips()
            .take_while(|strip| strip.start < block.streamed_classes)
    }

    /// Adds to `table` this colour's counts where a block and a strip cross.
    pub(super) fn join(
        &self,
        (block, pivot): (&Block, &Pivot),
        (strip, stream): (Range<usize>, &Stream),
        table: &mut Table,
        scratch: &mut Scratch,
    ) -> Result<()> {
        self.backend.run_wide(Join {
            pivot,
            stream,
            streamed_classes: strip.end.min(block.streamed_classes) - strip.start,
            offset: Offset {
                rows: self.rows.offset,
                side: self.layout.frame.streamed_side,
            },
            thinning: self.thinning.stream,
            entries: &mut table.entries[strip.start..],
            scratch,
            watch: self.watch,
        })
    }

    /// Replaces what `table` holds by this colour's counts, with the pivots and streams that the
    /// caches have.
    pub(super) fn fill(&self, table: &mut Table, store: &mut Store) -> Result<()> {
        table.reset(self.layout.len, self.watch)?;
        for (index, block) in self.layout.blocks.iter().enumerate() {
            let name = Name {
                colour: self.colour,
                rows: self.rows.pivot,
                piece: index,
            };
            let pivot = store
                .pivots
                .get(name, || self.pivot(block, &mut store.spares))?;
            for (index, strip) in self.strips_of(block).enumerate() {
                let name = Name {
                    colour: self.colour,
                    rows: self.rows.streamed,
                    piece: index,
                };
                let stream = store
                    .streams
                    .get(name, || self.stream(strip.clone(), &mut store.spares))?;
                self.join((block, pivot), (strip, stream), table, &mut store.scratch)?;
            }
        }
        Ok(())
    }
}
