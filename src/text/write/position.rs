//! Drawing a position square by square. O(n²).

use crate::attack::{Piece, Position, along, ray_between};
use crate::board::Square;
use crate::error::{Result, error};
use crate::memory;

/// The largest position that is drawn square by square.
const MAX_DRAWN: u32 = 1000;

/// What a drawing shows on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cell {
    /// Nothing.
    Empty,
    /// An empty square that an attack crosses.
    Crossed,
    /// A blocked square, or an obstacle.
    Blocked,
    /// A queen of a solution.
    Queen,
    /// A queen that the board gives.
    Given,
    /// A queen that does not attack the king.
    Bystander,
    /// One that does.
    Attacker,
    /// The king.
    King,
}

impl Cell {
    /// Its mark in a grid, which reads back.
    pub fn mark(self) -> char {
        match self {
            Self::Empty | Self::Crossed => '.',
            Self::Blocked => '#',
            Self::Queen | Self::Given | Self::Attacker => 'Q',
            Self::Bystander => 'q',
            Self::King => 'K',
        }
    }
}

impl Position {
    /// What stands on each square, row by row, with a king on this one. n ≤ 1000.
    pub fn cells(&self, king: Square) -> Result<Vec<Cell>> {
        let n = self.size();
        if n > MAX_DRAWN {
            return Err(error!(
                InvalidArgument,
                "n = {n} is past the limit of {MAX_DRAWN} for a grid; draw it as SVG (--format svg)"
            ));
        }
        let attackers = self.attackers(king)?;
        let index = |square: Square| (square.row * n + square.col) as usize;
        let mut cells = memory::filled((n * n) as usize, Cell::Empty)?;
        for queen in self.squares(Piece::Queen)? {
            cells[index(queen)] = Cell::Bystander;
        }
        for obstacle in self.squares(Piece::Obstacle)? {
            cells[index(obstacle)] = Cell::Blocked;
        }
        for &queen in attackers.iter() {
            let distance = queen
                .row
                .abs_diff(king.row)
                .max(queen.col.abs_diff(king.col));
            if let Some(ray) = ray_between(king, queen) {
                for steps in 1..distance {
                    cells[index(along(king, ray, steps))] = Cell::Crossed;
                }
            }
            cells[index(queen)] = Cell::Attacker;
        }
        cells[index(king)] = Cell::King;
        Ok(cells)
    }
}
