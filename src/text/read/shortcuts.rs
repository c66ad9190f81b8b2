//! Reading with one call, for callers that need neither a [`Reader`]'s options nor its note.

use super::{Colour, Reader};
use crate::attack::Position;
use crate::board::Square;
use crate::error::Result;
use crate::grade::Queens;
use crate::problem::Problem;

/// What a text may leave unsaid. By default both are worked out from it, and it is an error if they
/// cannot be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    /// The size of the board.
    pub size: Option<u32>,
    /// The number of the first row and column: 0 or 1.
    pub origin: Option<u32>,
}

impl Notation {
    fn reader(self) -> Result<Reader> {
        let mut reader = Reader::new();
        reader.set_size(self.size);
        reader.set_origin(self.origin)?;
        Ok(reader)
    }
}

/// One of the things in a text.
#[derive(Debug)]
#[allow(clippy::large_enum_variant)] // A box would abort when memory runs out.
pub enum Parsed {
    /// A column for each row, counted from 0. The queens may attack each other.
    Placement(Vec<u32>),
    /// A board, which may have any number of queens.
    Board(Problem),
}

impl Problem {
    /// Reads one board, as [`Reader::problem`] does.
    ///
    /// ```
    /// let problem = queens::Problem::parse(".Q..\n....\n....\n#...")?;
    /// assert_eq!(problem.count()?, 1);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self> {
        Reader::new().problem(text)
    }
}

impl Position {
    /// Reads a position and its king's square, as [`Reader::position`] does.
    ///
    /// ```
    /// use queens::{Colour, Position, Square};
    ///
    /// let fen = "4k3/8/8/7Q/8/8/8/4K3 b - - 0 1";
    /// let (position, king) = Position::parse(fen, None, Colour::Black)?;
    /// assert_eq!(*position.attackers(king)?, [Square::new(3, 7)]);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn parse(
        text: impl AsRef<[u8]>,
        size: Option<u32>,
        colour: Colour,
    ) -> Result<(Self, Square)> {
        let mut reader = Reader::new();
        reader.set_size(size);
        reader.set_colour(colour);
        reader.position(text)
    }
}

/// Reads one placement, as [`Reader::placement`] does.
///
/// ```
/// assert_eq!(queens::parse_placement("2413", queens::Notation::default())?, [1, 3, 0, 2]);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn parse_placement(text: impl AsRef<[u8]>, notation: Notation) -> Result<Vec<u32>> {
    notation.reader()?.placement(text)
}

/// Reads every placement and board of a text, as [`Reader::each_attempt`] does.
pub fn parse_each(
    text: impl AsRef<[u8]>,
    notation: Notation,
    mut visit: impl FnMut(Parsed) -> Result<()>,
) -> Result<()> {
    notation.reader()?.each_attempt(text, |attempt| {
        visit(match attempt.queens {
            Queens::Columns(columns) if attempt.constraints.is_none() => Parsed::Placement(columns),
            _ => Parsed::Board(attempt.into_problem()?),
        })
    })
}

impl crate::Regions {
    /// Reads one puzzle, as [`Reader::regions`] does.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self> {
        Reader::new().regions(text)
    }
}
