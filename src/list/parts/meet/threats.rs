//! Tabulating one half: which of its placements attack each square of the other half.
//!
//! The placements are taken in *groups* of eight, so that the answer for a square is a byte:
//!
//! ```text
//! column           0          1          2
//! streamed row 0   00000100   00000000   01000001      placements 0 and 6 attack this square
//! streamed row 1   00100000   00010010   00000000
//! ```
//!
//! A group's table is made in two steps. Transposing its bits gives a byte for each crossing
//! diagonal, which says who uses it. Each square then looks up the bytes of its two diagonals.

use super::batch::{HalfList, MAX_WORDS};
use super::cut::{HalfRows, MAX_HALF};
use super::plan::BitPlan;
use crate::list::lanes::{LOOKUP_ENTRIES, NOTHING, load};
use crate::list::parts::diagonals::Diagonals;
use crate::list::parts::part::Part;
use crate::simd::Vector;

/// The placements in a group.
pub(super) const GROUP: usize = 8;

/// A byte for each square of the streamed half, with two rows to a vector.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct BySquare([[u8; 2 * Part::MAX_ROWS]; MAX_HALF / 2]);

impl BySquare {
    const NOWHERE: Self = Self([[NOTHING; _]; _]);

    /// The rows, in the order in which the half is filled.
    #[inline(always)]
    pub(super) fn rows(&self) -> &[[u8; Part::MAX_ROWS]] {
        self.0.as_flattened().as_chunks().0
    }

    fn set(&mut self, row: usize, column: usize, byte: u8) {
        self.0.as_flattened_mut()[Part::MAX_ROWS * row + column] = byte;
    }
}

/// One look-up reaches only 16 of the tabulated half's bits: a *window*. For each streamed square,
/// this has the places in one window of her two diagonals, or [`NOTHING`].
#[derive(Clone, Copy)]
struct Window {
    rising: BySquare,
    falling: BySquare,
}

const WINDOWS_PER_WORD: usize = u32::BITS as usize / LOOKUP_ENTRIES;

/// Which of the tabulated half's bits stand for the diagonals through each streamed square.
pub(super) struct Threats {
    windows: [Window; WINDOWS_PER_WORD * MAX_WORDS],
    /// The words of diagonals that a tabulated placement has.
    words: usize,
    pub streamed_rows: usize,
}

impl Threats {
    pub(super) fn new(
        part: &Part,
        diagonals: &Diagonals,
        tabulated: &BitPlan,
        streamed: HalfRows,
    ) -> Self {
        let mut windows = [Window {
            rising: BySquare::NOWHERE,
            falling: BySquare::NOWHERE,
        }; _];
        let window = |bit: u8| usize::from(bit) / LOOKUP_ENTRIES;
        let place = |bit: u8| bit % LOOKUP_ENTRIES as u8;
        for filled in 0..streamed.len() {
            let row = streamed.row(filled);
            for column in part.open_in(row) {
                let [rising, falling] = diagonals.through(row, column);
                if let Some(bit) = tabulated.crossing[rising] {
                    windows[window(bit)].rising.set(filled, column, place(bit));
                }
                if let Some(bit) = tabulated.crossing[falling] {
                    windows[window(bit)].falling.set(filled, column, place(bit));
                }
            }
        }
        Self {
            windows,
            words: tabulated.last_step().words_after,
            streamed_rows: streamed.len(),
        }
    }

    /// Fills the table of each group of a list.
    #[inline(always)]
    pub(super) fn tabulate<V: Vector>(&self, list: &HalfList, tables: &mut [BySquare]) {
        for (group, table) in tables.iter_mut().enumerate() {
            let mut attackers = [V::zero(); MAX_HALF / 2];
            for word in 0..self.words {
                let diagonals: V = load(&list.diagonals[word], (GROUP * group) as u32);
                let users = diagonals.bit_planes().bytes();
                for (index, users) in users.as_chunks().0.iter().enumerate() {
                    let window = &self.windows[WINDOWS_PER_WORD * word + index];
                    for (two_rows, attackers) in attackers.iter_mut().enumerate() {
                        let rising = V::load8(&window.rising.0[two_rows]).lookup8(users);
                        let falling = V::load8(&window.falling.0[two_rows]).lookup8(users);
                        *attackers = *attackers | rising | falling;
                    }
                }
            }
            for (two_rows, attackers) in table.0.iter_mut().zip(attackers) {
                *two_rows = attackers.bytes();
            }
        }
    }
}
