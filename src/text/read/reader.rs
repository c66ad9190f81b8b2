//! The reader that callers hold: its options, what it can read, and its note.

use super::assemble::found::Found;
use super::assemble::reading::Reading;
use super::assemble::squares::Squares;
use super::format::{A_SQUARE, square_or_squares};
use super::lex::decode::decode;
use super::lex::source::Source;
use super::lex::token::{Kind, Tokens, is_space};
use super::lines;
use super::options::{Colour, InputFormat, Options, Purpose, Request};
use super::regions;
use super::spot::Spot;
use crate::attack::Position;
use crate::board::Square;
use crate::error::{ErrorKind, Result, error};
use crate::grade::Attempt;
use crate::problem::Problem;
use crate::regions::{Regions, check_shape};

/// Reads boards from UTF-8, UTF-16 or Windows-1252, in any of the formats of `docs/input.md`.
///
/// Whatever may be about the board is read, or refused with its
/// [`location`](crate::Error::location). Anything else is passed over, and goes into the
/// [`note`](Self::note).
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
        let is_layout = |c: char| is_space(c) || c.is_control() || ",;|\"'.-".contains(c);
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

    /// In FEN, whose king the other side's queens attack. The default is black.
    pub fn set_colour(&mut self, colour: Colour) {
        self.options.colour = colour;
    }

    /// Adds queens, such as `b4 d5` or `[[4,1],[3,3]]`, to every board that is read. An empty text
    /// is then a board too, which is 8×8 unless the size is set.
    pub fn add_queens(&mut self, squares: &str) -> Result<()> {
        let spots = self.spots(squares)?;
        self.options.added.extend_queens(&spots)
    }

    /// Likewise adds blocked squares, which in a position are obstacles.
    pub fn add_blocked(&mut self, squares: &str) -> Result<()> {
        let spots = self.spots(squares)?;
        self.options.added.extend_closed(&spots)
    }

    /// The king of every position, such as `a8` or `[0,0]`, in place of any in the text.
    pub fn set_king(&mut self, square: &str) -> Result<()> {
        match self.spots(square)?[..] {
            [king] => self.options.added.set_king(king),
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

    fn spots(&self, text: &str) -> Result<Vec<Spot>> {
        let source = Source::new(text);
        let mut list = Squares::default();
        let mut rest = source.text();
        loop {
            let mut tokens = Tokens::new(rest);
            match tokens.next_item() {
                token if token.kind == Kind::End => return list.into_spots(),
                token if token.kind == Kind::LineEnd => rest = tokens.rest(),
                token => {
                    let after =
                        square_or_squares(source, &mut Default::default(), rest, &mut list)?;
                    if after.len() == rest.len() {
                        return Err(source.expected(A_SQUARE, token.text));
                    }
                    rest = after;
                }
            }
        }
    }
}

/// Reading. The `each_` methods visit boards as they come, so an error may follow some visits.
impl Reader {
    /// One line on what the latest text had that was passed over or assumed; empty if nothing.
    pub fn note(&self) -> &str {
        &self.note
    }

    /// Reads one board. A number alone is its size.
    pub fn problem(&mut self, text: impl AsRef<[u8]>) -> Result<Problem> {
        self.one(text.as_ref(), Purpose::Problem, |found, _| {
            found.into_attempt().into_problem()
        })
    }

    /// Reads one placement, with a queen in every row. A number alone is a string of digits.
    pub fn placement(&mut self, text: impl AsRef<[u8]>) -> Result<Vec<u32>> {
        self.one(text.as_ref(), Purpose::Attempt, Found::into_placement)
    }

    /// Reads one position, and the square of its king, who is not one of its pieces.
    pub fn position(&mut self, text: impl AsRef<[u8]>) -> Result<(Position, Square)> {
        self.one(text.as_ref(), Purpose::Position, Found::into_position)
    }

    /// Reads any number of boards. A line that lists several squares is a board of its own.
    pub fn each_problem(
        &mut self,
        text: impl AsRef<[u8]>,
        mut visit: impl FnMut(Problem) -> Result<()>,
    ) -> Result<()> {
        self.each(text.as_ref(), Purpose::Problem, &mut |found, _| {
            visit(found.into_attempt().into_problem()?)
        })
    }

    /// Reads any number of boards that are to be checked, such as a solver's output. A number alone
    /// is a string of digits, and squares that fill a board show its size.
    pub fn each_attempt(
        &mut self,
        text: impl AsRef<[u8]>,
        mut visit: impl FnMut(Attempt) -> Result<()>,
    ) -> Result<()> {
        self.each(text.as_ref(), Purpose::Attempt, &mut |found, _| {
            visit(found.into_attempt())
        })
    }

    /// Likewise reads any number of placements, each with a queen in every row.
    pub fn each_placement(
        &mut self,
        text: impl AsRef<[u8]>,
        mut visit: impl FnMut(Vec<u32>) -> Result<()>,
    ) -> Result<()> {
        self.each(text.as_ref(), Purpose::Attempt, &mut |found, source| {
            visit(found.into_placement(source)?)
        })
    }

    /// Reads any number of positions, such as an EPD file.
    pub fn each_position(
        &mut self,
        text: impl AsRef<[u8]>,
        mut visit: impl FnMut(Position, Square) -> Result<()>,
    ) -> Result<()> {
        self.each(text.as_ref(), Purpose::Position, &mut |found, source| {
            let (position, king) = found.into_position(source)?;
            visit(position, king)
        })
    }

    /// Reads one region puzzle, with its game if it has one, in any form of `docs/regions.md`.
    pub fn regions(&mut self, text: impl AsRef<[u8]>) -> Result<Regions> {
        let mut only = None;
        self.read_regions(text.as_ref(), false, &mut |puzzle| {
            only = Some(puzzle);
            Ok(())
        })?;
        only.ok_or_else(|| ErrorKind::Internal.into())
    }

    /// Reads any number of region puzzles.
    pub fn each_regions(
        &mut self,
        text: impl AsRef<[u8]>,
        mut visit: impl FnMut(Regions) -> Result<()>,
    ) -> Result<()> {
        self.read_regions(text.as_ref(), true, &mut visit)
    }

    fn read_regions(
        &mut self,
        bytes: &[u8],
        takes_many: bool,
        visit: &mut dyn FnMut(Regions) -> Result<()>,
    ) -> Result<()> {
        self.note.clear();
        let text = decode(bytes)?;
        self.note = regions::read(Source::new(&text), &self.options, takes_many, visit)?;
        Ok(())
    }

    fn one<T>(
        &mut self,
        bytes: &[u8],
        purpose: Purpose,
        convert: impl Fn(Found, Source<'_>) -> Result<T>,
    ) -> Result<T> {
        let request = Request {
            purpose,
            takes_many: false,
        };
        let mut only = None;
        self.read(bytes, request, &mut |found, source| {
            only = Some(convert(found, source)?);
            Ok(())
        })?;
        only.ok_or_else(|| ErrorKind::Internal.into())
    }

    fn each(&mut self, bytes: &[u8], purpose: Purpose, visit: Visit<'_>) -> Result<()> {
        let request = Request {
            purpose,
            takes_many: true,
        };
        self.read(bytes, request, visit)
    }

    fn read(&mut self, bytes: &[u8], request: Request, visit: Visit<'_>) -> Result<()> {
        self.note.clear();
        let text = decode(bytes)?;
        let source = Source::new(&text);
        regions::refuse_stray_puzzle(source)?;
        let mut visit = |found| visit(found, source);
        let mut reading = Reading::new(source, &self.options, request, &mut visit);
        lines::read(&mut reading, source.text())?;
        self.note = reading.finish()?;
        Ok(())
    }
}

type Visit<'v> = &'v mut dyn FnMut(Found, Source<'_>) -> Result<()>;
