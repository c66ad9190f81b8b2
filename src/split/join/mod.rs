//! The join: counting the ways to place all the queens of one colour.
//!
//! The squares of one colour are two *quadrants*, which share no row and no column. So a placement
//! of the colour is a pair of placements, one from each quadrant, with no diagonal in common. The
//! join counts such pairs for fixed rows and for many sets of columns at once. A placement's set of
//! columns is its *class*, and the result is a [`Table`] of counts by the two classes.
//!
//! ```text
//! P . P . P .      P: the pivot's quadrant                 streamed class
//! . S . S . S      S: the streamed quadrant                {0,1} {0,2} {1,2}
//! P . P . P .                                pivot   {0}     ·     ·     ·
//! . S . S . S                                class   {1}     ·     ·     ·
//! ```
//!
//! As in a database's join, one side is built into an index and the other probes it. The index is
//! the [`Pivot`]: its placements lie 256 or 512 to a vector, in a tree by the diagonals they use. The
//! [`Stream`] flows down that tree, loses at each node the placements that use the node's diagonal,
//! and is tested against the node's vectors: about a nanosecond for each.
//!
//! The kernels are generic over a `Register` of 256 or 512 bits, made of 32-bit *words* and 128-bit
//! *parts*. A `Vector`, such as `R::Narrow`, always has 256. `R::outline` runs a closure as a function
//! of its own, with the same instruction set. In prose, a pivot's *vector* is that many placements.
//!
//! ```text
//! diagonals     numbers a quadrant's diagonals, and says where the other quadrant lies
//! quadrant      lists a quadrant's placements by class, in the arrays of `placements`
//! stream        packs those of the streamed side, eight to a vector
//! pivot         packs those of the other side: `tree` sorts them and `slices` stores them
//! itemised      makes pivots with a table row for each placement, for counts by square
//! tree          grows by the counts of `census`, and `stack` moves its placements
//! byte_lanes    packs a dense pivot, which has no tree
//! walk          the join itself, which at each node of the tree calls on the rest
//! filter        drops the streamed placements that use the node's diagonal
//! flat          does the same for a stream without classes, which `sparse` takes
//! matches       tests what is left against a vector of the pivot
//! dense, medium, sparse     add the matches to the `table`, in the way that suits their number
//! match_rate    samples a join, to choose between the last two
//! tile          a part of the table in bytes, for `medium`
//! set_bits      finds the single matches in a vector, for `sparse` and `pairs`
//! pairs         hands over the matches instead of counting them, for listing
//! ```
//!
//! Rows and columns are [half lines](super::halves) throughout.

mod byte_lanes;
mod census;
mod dense;
mod diagonals;
#[allow(unsafe_code)]
mod filter;
#[allow(unsafe_code)]
mod flat;
mod itemised;
mod match_rate;
#[allow(unsafe_code)]
mod matches;
mod medium;
mod pairs;
mod pivot;
mod placements;
mod quadrant;
mod set_bits;
mod slices;
mod spares;
mod sparse;
mod stack;
mod stream;
mod table;
#[cfg(test)]
mod tests;
mod tile;
mod tree;
mod walk;

pub(crate) use diagonals::{Offset, SIDE, Side};
pub(crate) use itemised::Itemised;
pub(crate) use pairs::{ItemPivot, MOST_PAIRED_QUEENS, PairJoin, PairScratch, PairSink, Sides};
pub(crate) use pivot::{Pivot, Recipe};
pub(crate) use quadrant::{Class, Quadrant};
pub(crate) use slices::Density;
pub(crate) use spares::Spares;
pub(crate) use stream::Stream;
pub(crate) use table::{Table, TableRow};
pub(crate) use walk::{Join, Scratch};
