//! The reader that callers hold: its options, what it can read, and its note.

use super::assemble::{Assembler, Visitor};
use super::format::spots::{self, Squares};
use super::lex::clean::clean;
use super::lex::decode::decode;
use super::lex::place::{locate, refusal};
use super::options::{Colour, InputFormat, Options, Purpose};
use super::split;
use super::stray::refuse_if_region_puzzle;
use crate::attack::Position;
use crate::board::Square;
use crate::error::{ErrorKind, Result, error};
use crate::grade::{Answer, Attempt};
use crate::memory::{self, Grow};
use crate::problem::Problem;
use crate::regions::{Regions, check_shape};

/// Reads boards from UTF-8 or UTF-16, in any of the formats of `docs/input.md`.
///
/// Free text is passed over only where the answer cannot depend on it, and goes into the
/// [`note`](Self::note). Anything else is read, or refused with its [`location`](crate::Error::location).
///
/// ```
/// let mut reader = queens::Reader::new();
/// reader.set_queen_mark(Some('*'))?;
/// let problem = reader.problem("Monday's puzzle\n.*..\n....\n....\n....")?;
/// assert_eq!(problem.count()?, 1);
/// assert_eq!(reader.note(), "passed over \"Monday's puzzle\" on line 1");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Reader {
    options: Options,
    note: String,
}

/// What a text may leave unsaid.
impl Reader {
    /// A reader that works everything out from the text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Refuses queens in any other format, and settles texts that could be in two.
    pub fn set_format(&mut self, format: InputFormat) {
        self.options.format = format;
    }

    /// The size of the board. A text that shows another is refused.
    pub fn set_size(&mut self, size: Option<u32>) {
        self.options.size = size;
    }

    /// The number of the first row and column, 0 or 1, unless the text states it.
    pub fn set_origin(&mut self, origin: Option<u32>) -> Result<()> {
        if let Some(origin @ 2..) = origin {
            return Err(error!(
                InvalidArgument,
                "rows and columns count from 0 or from 1, not from {origin}"
            ));
        }
        self.options.origin = origin;
        Ok(())
    }

    /// A mark that is a queen in a grid, whatever it would mean otherwise.
    pub fn set_queen_mark(&mut self, mark: Option<char>) -> Result<()> {
        let is_layout = |c: char| c.is_whitespace() || c.is_control() || ",;|\"'.-".contains(c);
        if let Some(mark) = mark.filter(|&mark| is_layout(mark)) {
            return Err(error!(
                InvalidArgument,
                "{mark:?} cannot mark a queen, as grids use it between cells or for empty squares"
            ));
        }
        self.options.queen_mark = mark;
        Ok(())
    }

    /// The stars in each row of a region puzzle, whatever the text says.
    pub fn set_stars(&mut self, stars: Option<u32>) -> Result<()> {
        check_shape(Regions::MAX_SIZE, stars.unwrap_or(1))?;
        self.options.stars = stars;
        Ok(())
    }

    /// In FEN, whose king the other side's queens attack. By default it is the black one, unless White
    /// is to move and no white queen attacks him.
    pub fn set_colour(&mut self, colour: impl Into<Option<Colour>>) {
        self.options.colour = colour.into();
    }

    /// Adds queens, such as `b4 d5` or `[[4,1],[3,3]]`, to every board that is read. An empty text
    /// is then a board too, which is 8×8 unless the size is set.
    pub fn add_queens(&mut self, squares: &str) -> Result<()> {
        let list = squares_in(squares)?;
        let added = self.options.added.get_or_insert_default();
        added.queens.try_extend(list.spots())
    }

    /// Likewise adds blocked squares, which in a position are obstacles.
    pub fn add_blocked(&mut self, squares: &str) -> Result<()> {
        let list = squares_in(squares)?;
        let added = self.options.added.get_or_insert_default();
        added.closed.try_extend(list.spots())
    }

    /// The king of every position, such as `a8` or `[0,0]`, in place of any in the text.
    pub fn set_king(&mut self, square: &str) -> Result<()> {
        match memory::collect(squares_in(square)?.spots())?[..] {
            [king] => self.options.added.get_or_insert_default().king = Some(king),
            [] => {
                return Err(error!(
                    Parse,
                    "found no king; give its square, such as [0,0]"
                ));
            }
            [first, second, ..] => {
                return Err(error!(
                    Parse,
                    "expected one king, found two kings, {first} and {second}"
                ));
            }
        }
        Ok(())
    }
}

fn squares_in(text: &str) -> Result<Squares> {
    let plain = clean(text, None)?;
    spots::argument(&plain.text).map_err(|error| locate(&plain.text, error))
}

/// Reading. The `each_` methods visit boards as they come, so an error may follow some visits.
impl Reader {
    /// One line on what the latest text had that was passed over or assumed; empty if nothing.
    pub fn note(&self) -> &str {
        &self.note
    }

    /// Reads one board. A number alone is its size.
    pub fn problem(&mut self, text: impl AsRef<[u8]>) -> Result<Problem> {
        only(|keep| {
            self.boards(text.as_ref(), Purpose::Problem, false, &mut |it, _| {
                keep(it.into_problem()?)
            })
        })
    }

    /// Reads one placement, with a queen in every row. A number alone is a string of digits.
    pub fn placement(&mut self, text: impl AsRef<[u8]>) -> Result<Vec<u32>> {
        only(|keep| {
            self.boards(text.as_ref(), Purpose::Attempt, false, &mut |it, at| {
                keep(placement_of(it, at)?)
            })
        })
    }

    /// Reads one position, and the square of its king, who is not one of its pieces.
    pub fn position(&mut self, text: impl AsRef<[u8]>) -> Result<(Position, Square)> {
        only(|keep| {
            let mut visit = |position, king| keep((position, king));
            self.read(
                text.as_ref(),
                Purpose::Position,
                false,
                Visitor::Positions(&mut visit),
            )
        })
    }

    /// Reads one region puzzle, with its game if it has one, in any form of `docs/regions.md`.
    pub fn regions(&mut self, text: impl AsRef<[u8]>) -> Result<Regions> {
        only(|keep| {
            self.read(
                text.as_ref(),
                Purpose::Regions,
                false,
                Visitor::Puzzles(keep),
            )
        })
    }

    /// Reads any number of boards. A line that lists several squares is a board of its own.
    pub fn each_problem(
        &mut self,
        text: impl AsRef<[u8]>,
        mut visit: impl FnMut(Problem) -> Result<()>,
    ) -> Result<()> {
        self.boards(text.as_ref(), Purpose::Problem, true, &mut |it, _| {
            visit(it.into_problem()?)
        })
    }

    /// Reads any number of boards that are to be checked, such as a solver's output. A number alone
    /// is a string of digits, and squares that fill a board show its size.
    pub fn each_attempt(
        &mut self,
        text: impl AsRef<[u8]>,
        mut visit: impl FnMut(Attempt) -> Result<()>,
    ) -> Result<()> {
        self.boards(text.as_ref(), Purpose::Attempt, true, &mut |it, _| {
            visit(it)
        })
    }

    /// Likewise reads any number of placements, each with a queen in every row.
    pub fn each_placement(
        &mut self,
        text: impl AsRef<[u8]>,
        mut visit: impl FnMut(Vec<u32>) -> Result<()>,
    ) -> Result<()> {
        self.boards(text.as_ref(), Purpose::Attempt, true, &mut |it, at| {
            visit(placement_of(it, at)?)
        })
    }

    /// Likewise reads all that a grader must judge: boards, even with a queen off them, totals, empty
    /// lists and the answers to exercises with a king.
    pub fn each_answer(
        &mut self,
        text: impl AsRef<[u8]>,
        mut visit: impl FnMut(Answer) -> Result<()>,
    ) -> Result<()> {
        self.read(
            text.as_ref(),
            Purpose::Attempt,
            true,
            Visitor::Answers(&mut |it, _| visit(it)),
        )
    }

    /// Reads any number of positions, such as an EPD file.
    pub fn each_position(
        &mut self,
        text: impl AsRef<[u8]>,
        mut visit: impl FnMut(Position, Square) -> Result<()>,
    ) -> Result<()> {
        self.read(
            text.as_ref(),
            Purpose::Position,
            true,
            Visitor::Positions(&mut visit),
        )
    }

    /// Reads any number of region puzzles.
    pub fn each_regions(
        &mut self,
        text: impl AsRef<[u8]>,
        mut visit: impl FnMut(Regions) -> Result<()>,
    ) -> Result<()> {
        self.read(
            text.as_ref(),
            Purpose::Regions,
            true,
            Visitor::Puzzles(&mut visit),
        )
    }

    /// Visits the answers that are boards, each with the text that it starts at.
    fn boards(
        &mut self,
        bytes: &[u8],
        purpose: Purpose,
        takes_many: bool,
        visit: &mut dyn FnMut(Attempt, &str) -> Result<()>,
    ) -> Result<()> {
        let mut sift = |answer, at: &str| match answer {
            Answer::Board(attempt) => visit(attempt, at),
            Answer::OffBoard { why, .. } => Err(why),
            Answer::NoSolution(_) if !takes_many => {
                Err(refusal!(at, "expected a board, found an empty list"))
            }
            Answer::Attackers { .. } => Err(refusal!(
                at,
                "expected a board, found queens and their king"
            )),
            Answer::NoSolution(_) | Answer::Total(_) | Answer::Doubt(_) => Ok(()),
        };
        self.read(bytes, purpose, takes_many, Visitor::Answers(&mut sift))
    }

    fn read(
        &mut self,
        bytes: &[u8],
        purpose: Purpose,
        takes_many: bool,
        visitor: Visitor<'_>,
    ) -> Result<()> {
        self.note.clear();
        let decoded = decode(bytes)?;
        let plain = clean(&decoded, self.options.queen_mark)?;
        let text = &*plain.text;
        let mut assembler = Assembler::new(text, &self.options, purpose, takes_many, visitor);
        assembler.prose.origin = plain.origin;
        assembler.prose.first = plain.first_comment.map(|offset| &text[offset..offset]);
        let read =
            refuse_if_region_puzzle(text, purpose).and_then(|()| split::read(text, &mut assembler));
        self.note = read
            .and_then(|()| assembler.finish())
            .map_err(|error| locate(text, error))?;
        Ok(())
    }
}

/// What a reading gives to `keep`, which is one thing unless it fails.
fn only<T>(read: impl FnOnce(&mut dyn FnMut(T) -> Result<()>) -> Result<()>) -> Result<T> {
    let mut kept = None;
    read(&mut |thing| {
        kept = Some(thing);
        Ok(())
    })?;
    kept.ok_or_else(|| ErrorKind::Internal.into())
}

fn placement_of(attempt: Attempt, at: &str) -> Result<Vec<u32>> {
    if let Some(columns) = attempt.placement()? {
        return Ok(columns);
    }
    let in_place = (0..)
        .zip(attempt.queens())
        .take_while(|(row, queen)| queen.row == *row)
        .count();
    let (number, row) = match attempt.queens().nth(in_place) {
        Some(queen) if (queen.row as usize) < in_place => ("several", queen.row as usize),
        _ => ("none", in_place),
    };
    Err(refusal!(
        at,
        "expected one queen in each row, found {number} in row {row}"
    ))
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
    /// use queens::{Position, Square};
    ///
    /// let (position, king) = Position::parse("4k3/8/8/7Q/8/8/8/4K3 b - - 0 1", None, None)?;
    /// assert_eq!(*position.attackers(king)?, [Square::new(3, 7)]);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn parse(
        text: impl AsRef<[u8]>,
        size: Option<u32>,
        colour: impl Into<Option<Colour>>,
    ) -> Result<(Self, Square)> {
        let mut reader = Reader::new();
        reader.set_size(size);
        reader.set_colour(colour);
        reader.position(text)
    }
}

impl Regions {
    /// Reads one puzzle, as [`Reader::regions`] does.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self> {
        Reader::new().regions(text)
    }
}
