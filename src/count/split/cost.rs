//! A guess at the nanoseconds that one position takes. It chooses the method and the threads,
//! weighs the progress reports, and tells an estimate where to sample; no result depends on it. The
//! constants are fitted to measurements.

use super::grid::{Grid, Symmetry};

const PER_POSITION: f64 = 2500.0;
const PER_TERM: f64 = 1.1;
const PER_ENTRY: f64 = 1.0;
/// One streamed placement against one dense vector.
const PER_TEST: f64 = 1.6;
/// One streamed placement against one class of a sparse pivot, of any size: the tree makes up for
/// the size.
const PER_SPARSE_CLASS: f64 = 0.32;
/// Listing one streamed placement, where no symmetry shares that among many tables.
const PER_LISTED: f64 = 4.0;

/// Whether a colour with so many queens has few enough matches to count one by one: fewer than
/// about one pair in 3000.
pub(super) fn is_sparse(grid: &Grid, queens: u32) -> bool {
    queens * queens >= 7 * grid.n
}

pub(super) struct Cost {
    per_term: f64,
    /// For each set of even columns and each set of odd ones.
    per_half: [f64; 2],
}

/// The mean number of peaceful placements of so many queens on given rows and columns of a
/// quadrant.
pub(super) fn class_size(grid: &Grid, queens: u32) -> f64 {
    let (queens, open) = (f64::from(queens), grid.open_share());
    let arrangements: f64 = (1..=queens as u32)
        .map(|choices| f64::from(choices) * open)
        .product();
    arrangements * (-1.56 * queens * (queens - 1.0) / f64::from(grid.n)).exp()
}

impl Cost {
    /// The first colour has so many even and odd rows.
    pub(super) fn new(grid: &Grid, first: [u32; 2]) -> Self {
        let rows = grid.half_rows().map(u32::count_ones);
        let colours = [first, [rows[0] - first[0], rows[1] - first[1]]];
        let per_entry = |[pivot, streamed]: [u32; 2]| {
            let share = f64::from(pivot + streamed) / f64::from(grid.n);
            let entries_per_term = match grid.symmetry {
                Symmetry::None => 1.0,
                Symmetry::Even => share * share,
                Symmetry::Odd => (share * (2.0 - share)).powi(2) / 2.0,
            };
            let [pivots, streams] = [pivot, streamed].map(|queens| class_size(grid, queens) + 4.0);
            let testing = match is_sparse(grid, pivot + streamed) {
                // The more crowded a colour is, the more of its tree no streamed placement reaches.
                true => PER_SPARSE_CLASS * streams * (3.4 - 4.0 * share).clamp(0.3, 1.0),
                false => PER_TEST * pivots * streams / 256.0 / (pivots / 20.0).max(1.0).powf(0.55),
            };
            entries_per_term * (PER_ENTRY + testing)
        };
        let listing = |queens| {
            if grid.symmetry == Symmetry::None {
                PER_LISTED * (class_size(grid, queens) + 4.0)
            } else {
                0.0
            }
        };
        Self {
            per_term: PER_TERM
                / if grid.symmetry == Symmetry::None {
                    1.0
                } else {
                    3.0
                }
                + per_entry(colours[0])
                + per_entry(colours[1]),
            per_half: [listing(colours[1][1]), listing(colours[0][1])],
        }
    }

    /// With so many sets of even and of odd columns.
    pub(super) fn of_position(&self, sets: [usize; 2]) -> f64 {
        let [even, odd] = sets.map(|sets| sets as f64);
        PER_POSITION + self.per_term * even * odd + self.per_half[0] * even + self.per_half[1] * odd
    }
}
