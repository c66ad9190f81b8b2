//! The tasks of a listing. Each is one row split with a *piece* of black's sets of even columns, so that
//! its solutions fit the cache.
//!
//! On an empty board most tasks are reflections of others, and are left out. The reader of a task then
//! reflects each of its solutions:
//!
//! | reflection    | black's rows become, for even n | for odd n                                  |
//! | ------------- | ------------------------------- | ------------------------------------------ |
//! | left to right | white's rows                    | its own; its even columns are mirrored     |
//! | top to bottom | white's rows, mirrored          | its own, mirrored                          |
//! | both          | its own, mirrored               | its own, mirrored, and so are the columns  |

use super::pairing::Quartered;
use crate::board::PackedRemainder;
use crate::error::Result;
use crate::list::decode::{Queen, Reflections};
use crate::memory::{self, Grow};
use crate::split::colour::Colour;
use crate::split::grid::Grid;
use crate::split::halves::{BoardLines, HalfSet, Halves, Parity};
use crate::split::join::MOST_PAIRED_QUEENS;
use crate::split::plan::Plan;
use crate::split::room::has_room_on_rows;

/// On a larger board, one pivot and one set of columns would take more memory than an iterator may.
const MAX_SIZE: usize = 22;

/// The terms in a task with up to so many free rows. Each further row doubles a term's solutions, and
/// so halves this.
const TERMS_IN_TASK: usize = 1 << 15;
const ROWS_FOR_THOSE_TERMS: usize = 18;

/// Some sets of even columns for black.
#[derive(Debug)]
pub(super) struct Piece {
    pub sets: Vec<HalfSet>,
    /// Whether their mirror images are in no piece, which happens only on an empty board of odd size.
    stands_for_mirror_images: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::list) struct ProductTask {
    /// Its row split's number in the plan.
    pub(super) split: u64,
    /// Its index among the section's pieces.
    pub(super) piece: usize,
    /// Black's.
    pub(super) rows: Halves,
    pub reflections: Reflections,
}

/// The tasks of a board, in order.
#[derive(Debug)]
pub(super) struct TaskList {
    /// Made without symmetry, so that each of its units is exactly one row split.
    pub(super) plan: Plan,
    /// By section of the plan.
    pub(super) pieces: Vec<Vec<Piece>>,
    is_empty_board: bool,
}

impl TaskList {
    /// `None` if the board is too large, or one of its quadrants could have too many queens. The board
    /// has its placed queens, and two rows or more.
    pub(super) fn new(board: &PackedRemainder) -> Result<Option<Self>> {
        let n = board.size();
        if n > MAX_SIZE {
            return Ok(None);
        }
        let mut tasks = Self {
            // Even an empty board gets a constrained grid, so that each row split is a unit.
            plan: Plan::new(Grid::constrained(n as u32, board))?,
            pieces: Vec::new(),
            is_empty_board: board.placed.is_empty() && board.open_share() == 1.0,
        };
        let plan = &tasks.plan;
        for section in plan.groups.chunk_by(|a, b| a.section == b.section) {
            let black = plan.unit(section[0].units.start).rows;
            let white = Halves::of(plan.grid.rows - black.interleaved());
            let quadrants = [black.even, black.odd, white.even, white.odd];
            if quadrants.iter().any(|rows| rows.len() > MOST_PAIRED_QUEENS) {
                return Ok(None);
            }
            let sets = plan.column_sets(&section[0]);
            let pieces = tasks.cut_into_pieces(sets.even, sets.odd.len())?;
            tasks.pieces.try_push(pieces)?;
        }
        Ok(Some(tasks))
    }

    fn cut_into_pieces(&self, even_sets: &[HalfSet], odd_sets: usize) -> Result<Vec<Piece>> {
        let grid = &self.plan.grid;
        let uses_mirror = self.is_empty_board && Parity::of(grid.n) == Parity::Odd;
        let image = |set: HalfSet| match uses_mirror {
            true => set.mirrored(grid.widths().even),
            false => set,
        };
        let terms = TERMS_IN_TASK >> grid.queens().saturating_sub(ROWS_FOR_THOSE_TERMS);
        let mut pieces = Vec::new();
        for stands_for_mirror_images in [true, false] {
            let is_wanted = |&set: &HalfSet| match stands_for_mirror_images {
                true => set < image(set),
                false => set == image(set),
            };
            let sets = memory::collect(even_sets.iter().copied().filter(is_wanted))?;
            for sets in sets.chunks((terms / odd_sets).max(1)) {
                pieces.try_push(Piece {
                    sets: memory::collect(sets.iter().copied())?,
                    stands_for_mirror_images,
                })?;
            }
        }
        Ok(pieces)
    }

    pub(super) fn first(&self) -> Option<ProductTask> {
        self.first_from(0)
    }

    pub(super) fn after(&self, task: ProductTask) -> Option<ProductTask> {
        self.task(task.split, task.piece + 1)
            .or_else(|| self.first_from(task.split + 1))
    }

    /// The first task whose row split has this number, or a greater one.
    fn first_from(&self, split: u64) -> Option<ProductTask> {
        (split..self.plan.units()).find_map(|split| self.task(split, 0))
    }

    /// `None` if there is no such piece, or the row split is left out.
    pub(super) fn task(&self, split: u64, piece: usize) -> Option<ProductTask> {
        let planned = self.plan.unit(split);
        let columns = self.pieces[planned.group.section].get(piece)?;
        let black = planned.rows.interleaved();
        let mut reflections = self.reflections_of(black)?;
        reflections.left_to_right |= columns.stands_for_mirror_images;
        has_room_on_rows(&self.plan.grid, black).then_some(ProductTask {
            split,
            piece,
            rows: planned.rows,
            reflections,
        })
    }

    /// Those that make the other row splits that this one stands for. `None` if another stands for it:
    /// the one in which black's rows are least.
    fn reflections_of(&self, black: BoardLines) -> Option<Reflections> {
        let grid = &self.plan.grid;
        if !self.is_empty_board {
            return Some(Reflections::default());
        }
        // Black's rows after each reflection. On an even board, one alone exchanges the colours.
        let after_both = black.mirrored(grid.n);
        if Parity::of(grid.n) == Parity::Odd {
            return (black <= after_both).then_some(Reflections {
                left_to_right: false,
                top_to_bottom: after_both != black,
            });
        }
        let after_left_to_right = grid.rows - black;
        let after_top_to_bottom = grid.rows - after_both;
        (black <= after_both.min(after_left_to_right).min(after_top_to_bottom)).then_some(
            Reflections {
                left_to_right: true,
                top_to_bottom: after_top_to_bottom != black
                    && after_top_to_bottom != after_left_to_right,
            },
        )
    }

    /// Where a task's solutions have the queen of each free row.
    pub(super) fn queens(&self, task: ProductTask) -> impl Iterator<Item = Queen> {
        let free = self.plan.grid.half_rows();
        let quadrants = Colour::BOTH
            .into_iter()
            .flat_map(|colour| [Parity::Even, Parity::Odd].map(|parity| (colour, parity)));
        quadrants.flat_map(move |(colour, parity)| {
            let rows = match colour {
                Colour::First => task.rows[parity],
                Colour::Second => free[parity] - task.rows[parity],
            };
            let rows = rows.iter().enumerate();
            rows.map(move |(queen, half_row)| Quartered::queen(colour, parity, queen, half_row))
        })
    }
}
