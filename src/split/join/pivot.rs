//! The pivot side of a join: a quadrant's placements, bit-sliced into vectors, in a tree by the
//! diagonals that they use.
//!
//! This file lists the placements and hands them over. `tree.rs` decides which go together, or
//! for a dense pivot `byte_lanes.rs`, and `slices.rs` stores them.

use super::byte_lanes;
use super::placements::Placements;
use super::quadrant::{Listing, Quadrant};
use super::slices::{Density, Entries, Slices};
use super::spares::Spares;
use super::stack::Stack;
use super::stream::words_for;
use super::table::TableRow;
use super::tree::{self, Node, StreamSize};
use crate::error::Result;
use crate::memory;
use crate::run::Watch;
use crate::simd::{Backend, Register, WideKernel};

const ROWS_BETWEEN_POLLS: usize = 16;

pub(crate) struct Pivot {
    pub(super) nodes: Vec<Node>,
    pub(super) slices: Slices,
    /// Where each of its table rows starts. A placement knows its row by the index in this list.
    pub(super) row_starts: Vec<u32>,
}

/// What a pivot is built for.
#[derive(Clone, Copy)]
pub(crate) struct Recipe {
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
    /// The placements of the class of each table row. Costs 20 to 40 ns a placement, and serves many
    /// streams.
    pub(crate) fn new(
        quadrant: Quadrant<'_>,
        rows: &[TableRow],
        recipe: Recipe,
        spares: &mut Spares,
        watch: &Watch<'_>,
    ) -> Result<Self> {
        recipe.backend.run_wide(NewPivot {
            quadrant,
            rows,
            recipe,
            spares,
            watch,
        })
    }

    pub(crate) fn bytes(&self) -> usize {
        self.slices.bytes() + size_of_val(&self.nodes[..]) + size_of_val(&self.row_starts[..])
    }
}

struct NewPivot<'a> {
    quadrant: Quadrant<'a>,
    rows: &'a [TableRow],
    recipe: Recipe,
    spares: &'a mut Spares,
    watch: &'a Watch<'a>,
}

impl WideKernel for NewPivot<'_> {
    type Output = Result<Pivot>;

    fn run<R: Register>(self) -> Result<Pivot> {
        let Self {
            quadrant,
            rows,
            recipe,
            spares,
            watch,
        } = self;
        // A listing has its classes in the reverse of the order in which they are asked for.
        let listing = Listing::<0>::new::<R>(
            quadrant,
            rows.iter().rev().map(|row| row.class),
            spares,
            watch,
        )?;
        let unpacked = Unpacked {
            height: quadrant.rows.end(),
            width: listing.width,
            len: listing.len,
            entries: entries_of(listing, rows, spares, watch)?,
            row_starts: memory::collect(rows.iter().map(|row| row.start))?,
        };
        unpacked.pack::<R>(recipe, spares, watch)
    }
}

/// The placements of a pivot, ascending by the numbers of their table rows.
pub(super) struct Unpacked {
    /// No queen stands past so many rows, or so many columns.
    pub height: usize,
    pub width: usize,
    /// The entries in use.
    pub len: usize,
    pub entries: Entries,
    pub row_starts: Vec<u32>,
}

impl Unpacked {
    pub(super) fn pack<R: Register>(
        self,
        recipe: Recipe,
        spares: &mut Spares,
        watch: &Watch<'_>,
    ) -> Result<Pivot> {
        // Only the sparse kernel is compiled for streamed placements of two words.
        let density = match words_for(recipe.streamed_queens) {
            1 => recipe.density,
            _ => Density::Sparse,
        };
        let mut slices = Slices::new(density, R::BITS, self.height, self.width);
        let lanes = slices.lanes() / recipe.thinning;
        let nodes = if density == Density::Dense {
            byte_lanes::pack::<R>(&self.entries, self.len, lanes, &mut slices, watch)?;
            self.entries.give_back(spares);
            memory::collect([Node::only(slices.len())])?
        } else {
            let stream = StreamSize {
                queens: recipe.streamed_queens,
                width: recipe.streamed_width,
            };
            let mut stack = Stack::new(self.entries, self.len, spares);
            let nodes = tree::build::<R>(&mut stack, stream, lanes, &mut slices, watch)?;
            stack.give_back(spares);
            nodes
        };
        Ok(Pivot {
            nodes,
            slices,
            row_starts: self.row_starts,
        })
    }
}

/// Gives each placement the number of its row.
fn entries_of(
    listing: Listing<0>,
    rows: &[TableRow],
    spares: &mut Spares,
    watch: &Watch<'_>,
) -> Result<Entries> {
    let room = listing.placements.diagonals.rising.len();
    let mut numbers = spares.take();
    numbers.try_resize_in_steps(room.max(numbers.len()), 0, || watch.poll())?;
    for (number, row) in rows.iter().enumerate() {
        numbers[listing.class(row.class)].fill(number as u32);
        if number.is_multiple_of(ROWS_BETWEEN_POLLS) {
            watch.poll()?;
        }
    }
    Ok(Placements {
        diagonals: listing.placements.diagonals,
        extra: [numbers],
    })
}
