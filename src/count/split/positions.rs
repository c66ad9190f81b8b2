//! The row sets that make up a unit, in an order that lets each table serve several of them.
//!
//! Peaceful queens stay peaceful when they all move up a row. So rotate the rows: when the top row
//! moves to the bottom, only the colour that owned it changes shape, and the other colour's table
//! still holds.
//!
//! ```text
//! rows      1 1 2 1 2 2      first colour 1 1 . 1      second colour 2 . 2 2
//! rotated   1 2 1 2 2 1                   1 . 1 . . 1                2 . 2 2      the same table
//! again     2 1 2 2 1 1                   1 . . 1 1                  2 . 2 2      and again
//! ```

use super::grid::{Grid, Symmetry};
use crate::count::lines::{self, even_half, interleave, reverse, rotations};
use crate::error::Result;
use crate::memory::{self, Grow};

/// The rows of one colour, without their place on the board if that does not matter. Equal rows
/// have equal tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rows {
    pub pivot: u32,
    pub streamed: u32,
    /// Half rows by which the streamed ones are moved down.
    pub offset: i32,
}

/// One way to share the rows between the colours.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    /// The first colour's rows, on the board.
    pub first: u32,
    /// Whether its pivot is on the odd rows. It is then the white colour, so that its pivot is
    /// always on even columns.
    pub odd: bool,
    /// For how many positions it stands.
    pub weight: u32,
}

impl Position {
    /// The rows of the first and of the second colour.
    pub(super) fn rows(self, grid: &Grid) -> [Rows; 2] {
        [self.first, grid.rows ^ self.first].map(|rows| {
            let (even, odd) = (even_half(rows), even_half(rows >> 1));
            let (pivot, streamed, offset) = if self.odd {
                (odd, even, -1)
            } else {
                (even, odd, 0)
            };
            if grid.symmetry == Symmetry::None {
                return Rows {
                    pivot,
                    streamed,
                    offset,
                };
            }
            let offset = offset + lines::first(streamed) as i32 - lines::first(pivot) as i32;
            Rows {
                pivot: lines::shape(pivot),
                streamed: lines::shape(streamed),
                offset,
            }
        })
    }
}

/// The positions of a unit that can hold a solution. There are none if symmetry gives them to
/// another unit.
pub(super) fn positions(grid: &Grid, even_rows: u32, odd_rows: u32) -> Result<Vec<Position>> {
    let mut positions = match grid.symmetry {
        Symmetry::None => memory::collect([Position {
            first: interleave(even_rows, odd_rows),
            odd: false,
            weight: 1,
        }]),
        Symmetry::Even => on_even_board(grid.n, even_rows, odd_rows),
        Symmetry::Odd => on_odd_board(grid.widths(), even_rows, odd_rows),
    }?;
    positions.retain(|position| grid.has_room(position.first));
    Ok(positions)
}

/// Every rotation of the rows, each standing for its mirror image and for the two with the colours
/// exchanged.
fn on_even_board(n: u32, even_rows: u32, odd_rows: u32) -> Result<Vec<Position>> {
    let images = |rows: u32| {
        [
            rows,
            reverse(rows, n),
            lines::all(n) ^ rows,
            lines::all(n) ^ reverse(rows, n),
        ]
    };
    let all = rotations(interleave(even_rows, odd_rows), n);
    let mut positions = Vec::<Position>::new();
    if all
        .clone()
        .flat_map(images)
        .any(|rows| even_half(rows) == even_rows && even_half(rows >> 1) < odd_rows)
    {
        return Ok(positions);
    }
    for (turn, first) in all.enumerate() {
        let images = images(first);
        if !positions
            .iter()
            .any(|position| images.contains(&position.first))
        {
            let weight = 4 / images.iter().filter(|&&image| image == first).count() as u32;
            positions.try_push(Position {
                first,
                odd: turn % 2 == 1,
                weight,
            })?;
        }
    }
    Ok(positions)
}

/// Both halves rotated together, each standing for its mirror image. A table carries over when the
/// top two rows have one colour; a single row cannot move, since the colours would no longer have
/// the right number of even rows.
fn on_odd_board([evens, odds]: [u32; 2], even_rows: u32, odd_rows: u32) -> Result<Vec<Position>> {
    let mut positions = Vec::<Position>::new();
    for (even, odd) in rotations(even_rows, evens).zip(rotations(odd_rows, odds).cycle()) {
        let images = [even, reverse(even, evens)];
        if !positions
            .iter()
            .any(|position| images.contains(&even_half(position.first)))
        {
            let weight = if images[0] == images[1] { 1 } else { 2 };
            positions.try_push(Position {
                first: interleave(even, odd),
                odd: false,
                weight,
            })?;
        }
    }
    Ok(positions)
}

/// How many of the first positions have the same weight and the same table for one colour, and that
/// colour.
pub(super) fn longest_run(grid: &Grid, positions: &[Position]) -> (usize, usize) {
    let key = |position: &Position, colour: usize| (position.weight, position.rows(grid)[colour]);
    let run = |colour| {
        positions
            .iter()
            .take_while(|position| key(position, colour) == key(&positions[0], colour))
            .count()
    };
    let runs = [run(0), run(1)];
    (usize::from(runs[1] > runs[0]), runs[0].max(runs[1]))
}
