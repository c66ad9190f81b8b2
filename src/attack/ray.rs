//! The eight rays from a square, and the queens found on them. Everything here is O(1).
//!
//! ```text
//! 0 1 2      NW N NE
//! 3 K 4       W K  E      Rays r and 7 − r make up line r.
//! 5 6 7      SW S SE
//! ```

use crate::board::Square;
use crate::error::{Error, Result, error};
use std::fmt;
use std::ops::Deref;

/// One step along a ray: −1, 0 or 1 each way.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub down: i32,
    pub right: i32,
}

pub(super) const STEPS: [Step; 8] = [
    Step {
        down: -1,
        right: -1,
    },
    Step { down: -1, right: 0 },
    Step { down: -1, right: 1 },
    Step { down: 0, right: -1 },
    Step { down: 0, right: 1 },
    Step { down: 1, right: -1 },
    Step { down: 1, right: 0 },
    Step { down: 1, right: 1 },
];

/// The number of squares on each ray between a square of the board and the edge.
#[inline(always)]
pub(crate) const fn room(n: u32, square: Square) -> [u32; 8] {
    const fn min(a: u32, b: u32) -> u32 {
        if a < b { a } else { b }
    }
    let north = square.row;
    let west = square.col;
    let south = n - 1 - square.row;
    let east = n - 1 - square.col;
    [
        min(north, west),
        north,
        min(north, east),
        west,
        east,
        min(south, west),
        south,
        min(south, east),
    ]
}

/// The square `distance` steps along a ray.
#[inline(always)]
pub(crate) const fn along(from: Square, ray: usize, distance: u32) -> Square {
    let Step { down, right } = STEPS[ray];
    Square::new(
        from.row.wrapping_add(distance.wrapping_mul(down as u32)),
        from.col.wrapping_add(distance.wrapping_mul(right as u32)),
    )
}

/// The ray from one square to another on a line through it; `None` if they are the same.
#[inline(always)]
pub(crate) fn ray_between(from: Square, to: Square) -> Option<usize> {
    // The cells of the drawing above in reading order, of which the middle one is no ray.
    let cell = (3 * (to.row.cmp(&from.row) as i32) + to.col.cmp(&from.col) as i32 + 4) as usize;
    (cell != 4).then_some(cell - usize::from(cell > 4))
}

/// Refuses a square that is off the board, calling it `what`.
#[inline(always)]
pub(super) fn check_on_board(n: u32, what: &str, square: Square) -> Result<()> {
    if is_on_board(n, square) {
        Ok(())
    } else {
        Err(off_board(n, what, square))
    }
}

/// Refuses the first square of a list that is off the board, calling it `what` and giving its
/// index.
pub(super) fn check_all_on_board(n: u32, what: &str, squares: &[Square]) -> Result<()> {
    let stray = squares.iter().position(|&square| !is_on_board(n, square));
    stray.map_or(Ok(()), |index| {
        Err(off_board(n, format_args!("{what} {index}"), squares[index]))
    })
}

#[inline(always)]
fn is_on_board(n: u32, square: Square) -> bool {
    square.row < n && square.col < n
}

#[cold]
fn off_board(n: u32, what: impl fmt::Display, square: Square) -> Error {
    error!(
        InvalidArgument,
        "{what} at {square} is off the {n}x{n} board"
    )
}

/// The queens that attack a square, as a slice: at most one a ray, in the order NW, N, NE, W, E,
/// SW, S, SE.
#[derive(Clone, Copy, Default)]
pub struct Attackers {
    /// Only the first `len` mean anything.
    pub(crate) slots: [Square; 8],
    pub(crate) len: usize,
}

impl Deref for Attackers {
    type Target = [Square];

    #[inline]
    fn deref(&self) -> &[Square] {
        &self.slots[..self.len]
    }
}

impl PartialEq for Attackers {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Attackers {}

impl fmt::Debug for Attackers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
