//! A board that has been read whole, and what each kind of caller makes of it.

use crate::attack::{Piece, Position};
use crate::board::Board;
use crate::error::Result;
use crate::grade::Attempt;
pub(crate) use crate::grade::Queens;
use crate::square::Square;
use crate::text::read::lex::source::{Place, Source};

pub(crate) struct Found {
    /// Where it starts in the text.
    pub at: Place,
    pub size: u32,
    pub queens: Queens,
    /// The blocked squares and diagonals, if there are any.
    pub constraints: Option<Board>,
    /// These two are only for a position. The obstacles are sorted.
    pub obstacles: Vec<Square>,
    pub king: Option<Square>,
    /// Whether it was a grid or a FEN, rather than a list.
    pub is_drawn: bool,
    /// What to say if a king is wanted and it has none.
    pub no_king: &'static str,
}

impl Found {
    pub(crate) fn new(size: u32, at: Place) -> Self {
        Self {
            at,
            size,
            queens: Queens::Squares(Vec::new()),
            constraints: None,
            obstacles: Vec::new(),
            king: None,
            is_drawn: false,
            no_king: "found no king; give its square, such as [0,0]",
        }
    }

    pub(crate) fn constraints(&mut self) -> Result<&mut Board> {
        match &mut self.constraints {
            Some(board) => Ok(board),
            none => Ok(none.insert(Board::new(self.size)?)),
        }
    }

    pub(crate) fn into_attempt(self) -> Attempt {
        Attempt::new(self.size, self.queens, self.constraints)
    }

    /// The column of each row's queen.
    pub(crate) fn into_placement(self, source: Source<'_>) -> Result<Vec<u32>> {
        let queens = match self.queens {
            Queens::Columns(columns) => return Ok(columns),
            Queens::Squares(queens) => queens,
        };
        let is_in_its_row = |(row, queen): &(u32, &Square)| queen.row == *row;
        let in_place = (0..).zip(&queens).take_while(is_in_its_row).count() as u32;
        let (number, row) = match queens.get(in_place as usize) {
            None if in_place == self.size => {
                return crate::memory::collect(queens.iter().map(|queen| queen.col));
            }
            Some(queen) if queen.row < in_place => ("several", queen.row),
            _ => ("none", in_place),
        };
        Err(source.error(
            self.at,
            format_args!("expected one queen in each row, found {number} in row {row}"),
        ))
    }

    /// The position and its king's square.
    pub(crate) fn into_position(self, source: Source<'_>) -> Result<(Position, Square)> {
        let Some(king) = self.king else {
            return Err(source.error(self.at, format_args!("{}", self.no_king)));
        };
        let queens = self.queens.into_squares()?;
        let shared = |piece: Piece, square: Square, other: &str| {
            let piece = piece.name();
            source.error(
                self.at,
                format_args!("the {piece} at {square} is on {other} square"),
            )
        };
        let is_obstacle = |square: &&Square| self.obstacles.binary_search(square).is_ok();
        if let Some(&queen) = queens.iter().find(is_obstacle) {
            return Err(shared(Piece::Queen, queen, "an obstacle's"));
        }
        let mut position = Position::new(self.size);
        for (piece, squares) in [(Piece::Obstacle, &self.obstacles), (Piece::Queen, &queens)] {
            if squares.binary_search(&king).is_ok() {
                return Err(shared(piece, king, "the king's"));
            }
            position.add_all(piece, squares)?;
        }
        Ok((position, king))
    }
}
