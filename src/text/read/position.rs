//! Reading a king and the pieces around it: from coordinates, FEN or a grid. O(length · log
//! length).

use super::coordinates::Coordinates;
use super::fen::{fen_pieces, fen_size, find_fen};
use super::grid::grids;
use super::row::{Marks, is_closed_mark, is_empty_mark, is_queen_mark};
use super::source::{Source, decode, is_space};
use crate::attack::{Piece, Position};
use crate::board::Square;
use crate::error::{Error, Result};
use crate::memory::{self, Grow};
use std::fmt;

/// A side in chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// The small letters of FEN.
    Black,
    /// The capital letters of FEN.
    White,
}

const MARKS: Marks = Marks {
    allows: |mark| {
        is_king_mark(mark) || is_queen_mark(mark) || is_empty_mark(mark) || is_closed_mark(mark)
    },
    described: "the king (K), a queen (Q), an empty square (.) or an obstacle (#)",
};

fn is_king_mark(mark: char) -> bool {
    matches!(mark, 'K' | 'k' | '♔' | '♚')
}

impl Position {
    /// Reads a position and its king's square, from UTF-8 or UTF-16. The king is not one of the
    /// position's pieces.
    ///
    /// The text may be `queens = [[0,1],[1,0]], king = [0,0]` after any label, the two arrays
    /// alone, a JSON object, a grid with `Q` and `K` in either case, or FEN. In FEN the king of
    /// `colour` is attacked by the other side's queens, and every other piece is an obstacle.
    ///
    /// Coordinates are on an 8×8 board unless `size` or the text says otherwise. A text that shows
    /// a size must agree with `size`.
    ///
    /// ```
    /// use queens::{Colour, Position, Square};
    ///
    /// let (position, king) = Position::parse("4k3/8/8/7Q/8/8/8/4K3 b - - 0 1", None, Colour::Black)?;
    /// assert_eq!(*position.attackers(king)?, [Square::new(3, 7)]);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn parse(
        text: impl AsRef<[u8]>,
        size: Option<u32>,
        colour: Colour,
    ) -> Result<(Self, Square)> {
        let text = decode(text.as_ref())?;
        let source = Source::new(&text);
        if source.text().chars().all(is_space) {
            return Err(source.error(
                source.text(),
                format_args!("expected a position, but the text is empty"),
            ));
        }
        let mut setup = Setup {
            source,
            size,
            king: None,
            queens: Vec::new(),
            obstacles: Vec::new(),
        };
        let mut fens = source.lines().filter_map(find_fen);
        if let Some(coordinates) = Coordinates::find(source)? {
            coordinates.read(&mut setup)?;
        } else if let Some(fen) = fens.next() {
            fens.next()
                .map_or(Ok(()), |second| Err(second_position(source, second)))?;
            setup.read_fen(fen, colour)?;
        } else {
            match &grids(source, MARKS)?[..] {
                [] => {
                    let forms = "a position: queens = [[0,1],[1,0]], king = [0,0]; a grid with Q and K; or FEN";
                    return Err(source.expected(forms, source.text().trim_start()));
                }
                [grid] => setup.read_grid(grid.size, grid.at, grid.cells())?,
                [_, second, ..] => return Err(second_position(source, second.at)),
            }
        }
        setup.finish()
    }
}

pub(super) fn second_position(source: Source<'_>, at: &str) -> Error {
    source.error(at, format_args!("expected one position, found a second"))
}

pub(super) fn no_king(source: Source<'_>, at: &str) -> Error {
    source.error(
        at,
        format_args!("found no king; give its square, such as [0,0]"),
    )
}

/// What has been read so far. Each piece has its place in the text.
pub(super) struct Setup<'a> {
    source: Source<'a>,
    /// The size of the board, if the caller or the text has given one.
    pub size: Option<u32>,
    king: Option<Square>,
    pub queens: Vec<(Square, &'a str)>,
    pub obstacles: Vec<(Square, &'a str)>,
}

impl<'a> Setup<'a> {
    pub(super) fn state_size(&mut self, size: u32, at: &str) -> Result<()> {
        self.source.agree_on_size(&mut self.size, size, at)
    }

    /// The size of the board: a chessboard's, unless one has been given.
    pub(super) fn n(&self) -> u32 {
        self.size.unwrap_or(8)
    }

    pub(super) fn add_king(&mut self, square: Square, at: &str) -> Result<()> {
        match self.king.replace(square) {
            Some(first) => Err(self.two_kings("", [first, square], at)),
            None => Ok(()),
        }
    }

    fn two_kings(&self, colour: &str, [first, second]: [Square; 2], at: &str) -> Error {
        self.source.error(
            at,
            format_args!("expected one king, found two {colour}kings, at {first} and {second}"),
        )
    }

    /// The error for a piece off the board.
    pub(super) fn off_board(&self, piece: fmt::Arguments<'_>, at: &str) -> Error {
        let n = self.n();
        let advice = match self.size {
            Some(_) => "",
            None => {
                ", and the board is 8x8 unless --size or an entry such as n = 12 says otherwise"
            }
        };
        self.source.error(
            at,
            format_args!("{piece} is off the {n}x{n} board; rows and columns count from 0{advice}"),
        )
    }

    fn read_fen(&mut self, fen: &'a str, colour: Colour) -> Result<()> {
        let [(own, queen), (other, _)] = match colour {
            Colour::Black => [("black ", 'Q'), ("white ", 'q')],
            Colour::White => [("white ", 'q'), ("black ", 'Q')],
        };
        let mut kings = [None; 2];
        fen_pieces(self.source, fen, |square, letter, at| {
            if letter.eq_ignore_ascii_case(&'k') {
                let is_own = letter.is_uppercase() == (colour == Colour::White);
                if let Some(first) = kings[usize::from(is_own)].replace(square) {
                    return Err(self.two_kings(
                        if is_own { own } else { other },
                        [first, square],
                        at,
                    ));
                }
                if is_own {
                    return self.add_king(square, at);
                }
            }
            if letter == queen {
                &mut self.queens
            } else {
                &mut self.obstacles
            }
            .try_push((square, at))
        })?;
        if self.king.is_none() {
            let advice = if kings[0].is_some() {
                "; swap the sides (--swap) to ask about the other"
            } else {
                ""
            };
            return Err(self
                .source
                .error(fen, format_args!("found no {own}king in this FEN{advice}")));
        }
        self.state_size(fen_size(fen), fen)
    }

    pub(super) fn read_grid(
        &mut self,
        size: u32,
        start: &str,
        cells: impl Iterator<Item = (Square, char, &'a str)>,
    ) -> Result<()> {
        let (mut has_empties, mut cross) = (false, None);
        for (square, mark, at) in cells {
            match mark {
                _ if is_empty_mark(mark) => has_empties = true,
                _ if is_king_mark(mark) => self.add_king(square, at)?,
                _ if is_queen_mark(mark) => self.queens.try_push((square, at))?,
                _ if is_closed_mark(mark) => {
                    cross = cross.or((mark != '#').then_some(at));
                    self.obstacles.try_push((square, at))?;
                }
                _ => return Err(self.source.expected(MARKS.described, at)),
            }
        }
        // People also write X or * for an empty square, and X for a queen.
        if let Some(at) = cross.filter(|_| !has_empties || self.queens.is_empty()) {
            let advice = "write Q for a queen, . for an empty square, # for an obstacle";
            return Err(self.source.error(
                at,
                format_args!("cannot tell what {at} means here; {advice}"),
            ));
        }
        if self.king.is_none() {
            return Err(self.source.error(
                start,
                format_args!("found no king in this grid; mark its square with K"),
            ));
        }
        self.state_size(size, start)
    }

    fn finish(self) -> Result<(Position, Square)> {
        let source = self.source;
        let king = self.king.ok_or_else(|| no_king(source, source.end()))?;
        let mut position = Position::new(self.n());
        for (piece, found) in [
            (Piece::Obstacle, &self.obstacles),
            (Piece::Queen, &self.queens),
        ] {
            for &(square, at) in found {
                if square == king || position.piece(square)?.is_some() {
                    let (name, other) = (
                        piece.name(),
                        if square == king {
                            "the king's"
                        } else {
                            "an obstacle's"
                        },
                    );
                    return Err(source.error(
                        at,
                        format_args!("the {name} at {square} is on {other} square"),
                    ));
                }
            }
            position.add_all(
                piece,
                &memory::collect(found.iter().map(|&(square, _)| square))?,
            )?;
        }
        Ok((position, king))
    }
}
