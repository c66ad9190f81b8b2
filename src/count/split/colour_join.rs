//! Filling one colour's table for one row split, in three steps: build the pivots, build the stream,
//! and join them. The steps are separate because a worker reuses the results of the first two, and
//! an estimate times each.

use super::colour::Colour;
use super::cost::density;
use super::grid::Grid;
use super::layout::Layout;
use super::row_splits::ColourRows;
use crate::count::halves::Parity;
use crate::count::join::{Join, Offset, Pivot, Quadrant, Recipe, Scratch, Stream, Table};
use crate::error::Result;
use crate::run::Watch;
use crate::simd::Backend;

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

/// A pivot for each block of a [`Layout`].
pub(super) struct Pivots {
    edge: Pivot,
    inner: Pivot,
}

impl Pivots {
    pub(super) fn bytes(&self) -> usize {
        self.edge.bytes() + self.inner.bytes()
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
    /// They serve any join of this colour and layout that has the same `rows.pivot`.
    pub(super) fn pivots(&self) -> Result<Pivots> {
        let quadrant = Quadrant {
            rows: self.rows.pivot,
            // A pivot lies on odd rows only on an empty board, whose quadrants are all alike.
            open: self.grid.open(Parity::Even, self.colour.pivot_columns()),
        };
        let recipe = Recipe {
            streamed_queens: self.rows.streamed.len(),
            streamed_width: self.layout.frame.streamed_width,
            density: density(
                self.grid,
                self.rows.pivot.len() + self.rows.streamed.len(),
                self.layout.len,
            ),
            backend: self.backend,
            thinning: self.thinning.pivot,
        };
        Ok(Pivots {
            edge: Pivot::new(quadrant, &self.layout.edge.rows, recipe, self.watch)?,
            inner: Pivot::new(quadrant, &self.layout.inner.rows, recipe, self.watch)?,
        })
    }

    /// It serves any join of this colour and layout that has the same `rows.streamed`.
    pub(super) fn stream(&self) -> Result<Stream> {
        let quadrant = Quadrant {
            rows: self.rows.streamed,
            open: self.grid.open(Parity::Odd, self.colour.streamed_columns()),
        };
        Stream::new(quadrant, &self.layout.streamed, self.backend, self.watch)
    }

    /// Replaces what `table` holds by this colour's counts.
    pub(super) fn fill(
        &self,
        table: &mut Table,
        pivots: &Pivots,
        stream: &Stream,
        scratch: &mut Scratch,
    ) -> Result<()> {
        let layout = self.layout;
        let offset = Offset {
            rows: self.rows.offset,
            side: layout.frame.streamed_side,
        };
        table.reset(layout.len, self.watch)?;
        for (pivot, block) in [(&pivots.edge, &layout.edge), (&pivots.inner, &layout.inner)] {
            self.backend.run_wide(Join {
                pivot,
                stream,
                streamed_classes: block.streamed_classes,
                offset,
                thinning: self.thinning.stream,
                table,
                scratch,
                watch: self.watch,
            })?;
        }
        Ok(())
    }
}
