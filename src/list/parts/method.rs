//! Chooses how to list a part, from a guess at how many ways there are to fill its first and its
//! last rows.
//!
//! The guess steers speed alone: a part that turns out too large is split and tried again.

use super::meet::{Cut, MAX_HALF};
use super::part::Part;
use crate::board::PackedRemainder;

/// With no more rows than this, the join's set-up never pays.
const ALWAYS_BACKTRACK: usize = 9;

// Fitted to measurements; times in nanoseconds.
/// A queen's diagonals close this many squares of a nearby row.
const DIAGONAL_HITS: f32 = 1.85;
/// On a board with every square open. Looking ahead for empty rows spares far more nodes on a tight
/// one.
const PER_BACKTRACK_NODE: f32 = 7.0;
const PER_HALF_PLACEMENT: f32 = 2.0;
/// Extending the half placements of one set of columns by one more.
const PER_EXTENSION: f32 = 4.0;
const PER_PAIR: f32 = 0.017;
/// A part too small to be worth a guess.
const PER_SMALL_PART: f32 = 1e3;

// The join's memory, in bytes.
/// For each placement of all but the last row of a half.
const BYTES_PER_STORED: f32 = 10.0;
const BYTES_PER_HALF_PLACEMENT: f32 = 3.0;
const BYTES_PER_COLUMN_SET: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    Backtrack,
    Join(Cut),
}

/// A method, and a guess at what it takes.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub method: Method,
    pub nanoseconds: f32,
    bytes: f32,
}

/// The fastest method, or `None` if the part should be split to fit `room` bytes and `longest`
/// nanoseconds.
pub(super) fn choose(
    board: &PackedRemainder,
    part: &Part,
    room: usize,
    longest: f32,
) -> Option<Guess> {
    let size = part.size;
    if size <= ALWAYS_BACKTRACK {
        return Some(Guess::backtrack(PER_SMALL_PART));
    }
    let span = part.square(board, 0, size - 1).col - part.square(board, 0, 0).col + 1;
    let squares = part.open.map(|open| open.count_ones() as f32);
    let downward = Levels::new(squares[..size].iter(), size, span);
    let upward = Levels::new(squares[..size].iter().rev(), size, span);

    let density = squares.iter().sum::<f32>() / (size * size) as f32;
    let nodes: f32 = downward.placements.iter().sum();
    let mut best = Guess::backtrack(PER_BACKTRACK_NODE * density.powi(4) * nodes);
    for upper in size - MAX_HALF..=MAX_HALF {
        let join = Guess::join(&downward, upper, &upward, size - upper);
        if join.nanoseconds < best.nanoseconds {
            best = join;
        }
    }
    // Reflections spare an empty board much of the work.
    let share = if part.is_empty_board(board) { 0.5 } else { 1.0 };
    (share * best.nanoseconds <= longest && share * best.bytes <= room as f32).then_some(best)
}

impl Guess {
    fn backtrack(nanoseconds: f32) -> Self {
        Self {
            method: Method::Backtrack,
            nanoseconds,
            bytes: 0.0,
        }
    }

    /// A join of so many upper rows with so many lower ones.
    fn join(downward: &Levels, upper: usize, upward: &Levels, lower: usize) -> Self {
        let above = downward.placements[upper];
        let below = upward.placements[lower];
        let pairs = above * below / downward.column_sets[upper];
        let stored = downward.placements[upper - 1] + upward.placements[lower - 1];
        Self {
            method: Method::Join(Cut {
                upper,
                tabulate_upper: above <= below,
            }),
            nanoseconds: downward.time[upper] + upward.time[lower] + PER_PAIR * pairs,
            bytes: BYTES_PER_STORED * stored
                + BYTES_PER_HALF_PLACEMENT * (above + below)
                + (BYTES_PER_COLUMN_SET << (upper + lower)) as f32,
        }
    }
}

/// Expected figures, by the number of rows filled from one end.
struct Levels {
    placements: [f32; Part::MAX_ROWS + 1],
    column_sets: [f32; Part::MAX_ROWS + 1],
    /// Growing a half this far.
    time: [f32; Part::MAX_ROWS + 1],
}

impl Levels {
    /// From the number of open squares in each row. The part's columns lie within `span` of the
    /// board's.
    fn new<'a>(squares: impl Iterator<Item = &'a f32>, size: usize, span: u32) -> Self {
        let mut levels = Self {
            placements: [0.0; _],
            column_sets: [1.0; _],
            time: [0.0; _],
        };
        levels.placements[0] = 1.0;
        // The chance that the queens so far leave a square off their diagonals.
        let mut safe = 1.0;
        for (filled, squares) in squares.enumerate() {
            let columns_left = (size - filled) as f32;
            let sets = levels.column_sets[filled];
            let choices = squares * columns_left / size as f32;
            let placements = levels.placements[filled] * choices * safe;
            levels.placements[filled + 1] = placements;
            levels.column_sets[filled + 1] = sets * columns_left / (filled + 1) as f32;
            levels.time[filled + 1] = levels.time[filled]
                + PER_HALF_PLACEMENT * placements
                + PER_EXTENSION * sets * choices;
            safe *= 1.0 - DIAGONAL_HITS / span as f32;
        }
        levels
    }
}
