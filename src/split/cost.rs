//! A guess at the nanoseconds that one row split takes.
//!
//! It chooses the method and the number of threads, weighs the progress reports, and tells an
//! estimate where to sample. No result depends on it. The constants and the exponents are fitted to
//! measurements. [`density`] here also chooses how a join counts its matches.
//!
//! ```text
//! a row split  =  a fixed cost
//!              +  for each term: its product, and its share of the entries of both tables
//!              +  for each set of columns: listing its streamed class, on a board with constraints
//! ```

use super::grid::Grid;
use super::symmetry::Symmetry;
use crate::simd::Backend;
use crate::split::halves::{ByParity, HalfSet};
use crate::split::join::Density;

const PER_ROW_SPLIT: f64 = 2500.0;
const PER_PRODUCT: f64 = 1.1;
/// Clearing an entry, and adding to it.
const PER_ENTRY: f64 = 1.0;
/// One streamed placement against one vector of a dense pivot.
const PER_DENSE_TEST: f64 = 1.6;
/// One streamed placement against one class of a sparse pivot. The size of the class hardly matters,
/// because a larger one makes a deeper tree.
const PER_SPARSE_CLASS: f64 = 0.32;
/// Listing one streamed placement.
const PER_LISTED: f64 = 4.0;

/// With fewer entries than this, a table's pivot is too small for a deep tree to pay.
const LARGE_TABLE: usize = 1 << 14;
/// From so many queens of a colour, a pivot's classes are large enough for a deep tree to beat the
/// dense tally. That holds out for one queen more where population counts are cheap.
const DEEP_TREE_QUEENS: usize = 12;

/// On an empty board, about so many row splits make a run, which has one sum of products.
const SPLITS_PER_RUN: f64 = 3.0;
/// A class is padded to a multiple of eight placements, which adds about so many.
const PADDING: f64 = 4.0;
/// Two queens of a quadrant attack each other with a chance of about twice this, over n.
const CLASH_RATE: f64 = 1.56;

/// How a colour with so many queens should count its matches, in a table with so many entries.
pub(crate) fn density(grid: &Grid, queens: usize, entries: usize) -> Density {
    // With five eighths of the queens, only about one pair in 100,000 matches.
    let is_crowded = 8 * queens >= 5 * grid.n;
    let deep_from = DEEP_TREE_QUEENS + usize::from(Backend::chosen().has_popcount());
    if entries >= LARGE_TABLE && queens >= deep_from && !is_crowded {
        Density::Medium
    } else if has_many_matches(grid, queens) {
        Density::Dense
    } else {
        Density::Sparse
    }
}

/// Whether more than about one pair in 3000 matches.
fn has_many_matches(grid: &Grid, queens: usize) -> bool {
    queens * queens < 7 * grid.n
}

/// The mean number of placements in a class with so many queens: the permutations that use only open
/// squares, times the chance that no two queens share a diagonal.
pub(crate) fn class_size(grid: &Grid, queens: usize) -> f64 {
    let open_choices = (1..=queens).map(|choices| choices as f64 * grid.open_share);
    let permutations: f64 = open_choices.product();
    let queens = queens as f64;
    let expected_clashes = CLASH_RATE * queens * (queens - 1.0) / grid.n as f64;
    permutations * (-expected_clashes).exp()
}

/// What the row splits of one section of a plan cost.
pub(crate) struct SectionCost {
    per_term: f64,
    /// For each set of even columns, and for each set of odd ones.
    per_column_set: ByParity<f64>,
}

impl SectionCost {
    /// The first colour has so many queens on even and on odd rows.
    pub(crate) fn new(grid: &Grid, first: ByParity<usize>) -> Self {
        let rows = grid.half_rows().map(HalfSet::len);
        let second = ByParity {
            even: rows.even - first.even,
            odd: rows.odd - first.odd,
        };
        let tables = table_cost_per_term(grid, first) + table_cost_per_term(grid, second);
        if grid.is_empty() {
            // Many tables share each stream, so listing costs next to nothing.
            return Self {
                per_term: tables + PER_PRODUCT / SPLITS_PER_RUN,
                per_column_set: ByParity::default(),
            };
        }
        let listing = |queens| PER_LISTED * (class_size(grid, queens) + PADDING);
        Self {
            per_term: tables + PER_PRODUCT,
            // Odd rows are streamed. The second colour's take even columns, and the first's odd.
            per_column_set: ByParity {
                even: listing(second.odd),
                odd: listing(first.odd),
            },
        }
    }

    /// In a group with so many sets of even and of odd columns.
    pub(crate) fn of_row_split(&self, column_sets: ByParity<usize>) -> f64 {
        let sets = column_sets.map(|sets| sets as f64);
        let listing = self.per_column_set.even * sets.even + self.per_column_set.odd * sets.odd;
        PER_ROW_SPLIT + self.per_term * sets.even * sets.odd + listing
    }
}

/// The cost of the table of a colour with so many queens on even and on odd rows, over the number of
/// terms.
fn table_cost_per_term(grid: &Grid, queens: ByParity<usize>) -> f64 {
    let colour_queens = queens.even + queens.odd;
    // The chance that a given line is this colour's.
    let share = colour_queens as f64 / grid.n as f64;

    // On an empty board, a table is filled only if the colour has the top row, and holds only the
    // entries in which it has the left column. On an odd board, read "one of the first two lines"
    // for each, and halve that for the mirror.
    let entries_per_term = match grid.symmetry {
        Symmetry::None => 1.0,
        Symmetry::EvenBoard => share * share,
        Symmetry::OddBoard => (share * (2.0 - share)).powi(2) / 2.0,
    };

    let pivot_class = class_size(grid, queens.even) + PADDING;
    let streamed_class = class_size(grid, queens.odd) + PADDING;
    let tests_per_entry = if has_many_matches(grid, colour_queens) {
        let vectors = pivot_class / 256.0;
        let saved_by_tree = (pivot_class / 20.0).max(1.0).powf(0.55);
        PER_DENSE_TEST * streamed_class * vectors / saved_by_tree
    } else {
        // The more crowded a colour is, the more of its tree no streamed placement reaches.
        let tree_reached = (3.4 - 4.0 * share).clamp(0.3, 1.0);
        PER_SPARSE_CLASS * streamed_class * tree_reached
    };
    entries_per_term * (PER_ENTRY + tests_per_entry)
}
