//! The pivot side of a join: a quadrant's placements, bit-sliced into vectors, in a tree by the
//! diagonals that they use.
//!
//! This file lists the placements and hands them over. `tree.rs` decides which go together, and
//! `slices.rs` stores them.

use super::quadrant::{Listing, Quadrant};
use super::slices::{Density, Entry, Slices};
use super::stream::words_for;
use super::table::TableRow;
use super::tree::{self, Node, StreamSize};
use crate::error::Result;
use crate::memory::Buffer;
use crate::run::Watch;
use crate::simd::Backend;

pub(in crate::count) struct Pivot {
    pub(super) nodes: Vec<Node>,
    pub(super) slices: Slices,
}

/// What a pivot is built for.
#[derive(Clone, Copy)]
pub(in crate::count) struct Recipe {
    /// The queens of the streams that it will meet, and the columns of their quadrant.
    pub streamed_queens: usize,
    pub streamed_width: usize,
    pub density: Density,
    /// The only one that can join it, since its vectors are as wide as that one's registers.
    pub backend: Backend,
    /// 1 for a true count. An estimate that gives a pivot only one class in g sets this to g. The
    /// pivot then uses only one lane in g, and so has about the tree and the vectors of the whole.
    pub thinning: usize,
}

impl Pivot {
    /// The placements of the class of each table row; `rows` are in the table's order. Costs some
    /// tens of nanoseconds a placement, and serves many streams.
    pub(in crate::count) fn new(
        quadrant: Quadrant<'_>,
        rows: &[TableRow],
        recipe: Recipe,
        watch: &Watch<'_>,
    ) -> Result<Self> {
        let listing = Listing::new(quadrant, rows.iter().map(|row| row.class), watch)?;
        let entries = entries_of(&listing, rows, watch)?;
        // Only the sparse kernel is built for streamed placements of two words.
        let density = match words_for(recipe.streamed_queens) {
            1 => recipe.density,
            _ => Density::Sparse,
        };
        let bits = recipe.backend.register_bits();
        let mut slices = Slices::new(density, bits, quadrant.rows.end(), listing.width);
        // Freeing a large listing takes a while.
        drop(listing);
        watch.poll()?;

        let stream = StreamSize {
            queens: recipe.streamed_queens,
            width: recipe.streamed_width,
        };
        let lanes = slices.lanes() / recipe.thinning;
        let nodes = tree::build(entries, rows.len(), stream, lanes, &mut slices, watch)?;
        Ok(Self { nodes, slices })
    }

    pub(in crate::count) fn bytes(&self) -> usize {
        self.slices.bytes() + size_of_val(&self.nodes[..])
    }
}

/// An entry for each placement, class after class.
fn entries_of(listing: &Listing, rows: &[TableRow], watch: &Watch<'_>) -> Result<Buffer<Entry>> {
    let count = rows.iter().map(|row| listing.class(row.class).len()).sum();
    let mut entries = Buffer::with_capacity(count)?;
    for row in rows {
        entries.try_extend(listing.class(row.class).iter().map(|placement| Entry {
            diagonals: placement.diagonals,
            row_start: row.start,
        }))?;
        watch.poll()?;
    }
    Ok(entries)
}
