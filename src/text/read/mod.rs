//! Reading boards and placements: tells the format from the text, and hands it to that format's
//! reader.
//!
//! Time and memory are O(length of the text), whatever size of board it names.

mod bracketed;
mod coordinates;
mod drawn;
mod fen;
mod grid;
mod listed;
mod position;
mod row;
mod source;
mod value;

use crate::board::{Board, queens_of};
use crate::error::{Result, error};
use crate::memory;
use crate::problem::Problem;
use source::{Source, decode, is_space, size_line};
use value::Scanner;

pub use position::Colour;
pub use source::MAX_TEXT_BYTES;

/// What a text may leave unsaid. By default both are worked out from it, and it is an error if they
/// cannot be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    /// The size of the board.
    pub size: Option<u32>,
    /// The number of the first row and column: 0 or 1.
    pub origin: Option<u32>,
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
    /// Reads one board: a size, a grid, JSON, FEN, a CSPLib file, a permutation, or squares such as
    /// `b4 d5`.
    ///
    /// The text may be UTF-8 or UTF-16. An error gives the line, the column and what was expected.
    ///
    /// ```
    /// let problem = queens::Problem::parse(".Q..\n....\n....\n#...")?;
    /// assert_eq!(problem.count()?, 1);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self> {
        read_one(
            text.as_ref(),
            Notation::default(),
            false,
            |parsed, _, _| match parsed {
                Parsed::Board(problem) => Ok(problem),
                Parsed::Placement(columns) => {
                    let mut problem = Self::new(columns.len() as u32)?;
                    queens_of(&columns).try_for_each(|queen| problem.place(queen))?;
                    Ok(problem)
                }
            },
        )
    }
}

/// Reads one placement, in any form that [`Problem::parse`] reads. A lone number is a string of
/// digits.
///
/// ```
/// assert_eq!(queens::parse_placement("2413", queens::Notation::default())?, [1, 3, 0, 2]);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn parse_placement(text: impl AsRef<[u8]>, notation: Notation) -> Result<Vec<u32>> {
    read_one(
        text.as_ref(),
        notation,
        true,
        |parsed, source, at| match parsed {
            Parsed::Placement(columns) => Ok(columns),
            Parsed::Board(problem) => {
                let queens = problem.board.queens()?;
                let in_place = (0..)
                    .zip(&queens)
                    .take_while(|(row, queen)| queen.row == *row)
                    .count() as u32;
                match queens.get(in_place as usize) {
                    None if in_place == problem.size() => {
                        memory::collect(queens.iter().map(|queen| queen.col))
                    }
                    Some(queen) if queen.row < in_place => {
                        let row = queen.row;
                        Err(source.error(
                            at,
                            format_args!(
                                "expected one queen in each row, found several in row {row}"
                            ),
                        ))
                    }
                    _ => Err(source.error(
                        at,
                        format_args!(
                            "expected one queen in each row, found none in row {in_place}"
                        ),
                    )),
                }
            }
        },
    )
}

/// Reads every placement and board of a text, such as a list of solutions, and calls `visit` with
/// each in turn. A lone number is a string of digits.
pub fn parse_each(
    text: impl AsRef<[u8]>,
    notation: Notation,
    mut visit: impl FnMut(Parsed) -> Result<()>,
) -> Result<()> {
    let text = decode(text.as_ref())?;
    Reader {
        source: Source::new(&text),
        notation,
        wants_placements: true,
        visit: &mut |parsed, _| visit(parsed),
    }
    .read()
}

fn read_one<T>(
    bytes: &[u8],
    notation: Notation,
    wants_placements: bool,
    convert: impl Fn(Parsed, Source<'_>, &str) -> Result<T>,
) -> Result<T> {
    let text = decode(bytes)?;
    let (source, mut only) = (Source::new(&text), None);
    let visit = &mut |parsed, at| match only.replace(convert(parsed, source, at)?) {
        Some(_) => Err(source.error(at, format_args!("expected one board, found a second"))),
        None => Ok(()),
    };
    Reader {
        source,
        notation,
        wants_placements,
        visit,
    }
    .read()?;
    only.ok_or_else(|| source.expected("a board", source.end()))
}

struct Reader<'a, 'v> {
    source: Source<'a>,
    notation: Notation,
    /// Whether the text should hold finished boards, so that a number alone is not a size.
    wants_placements: bool,
    /// Takes each thing that is found, with the place where it starts.
    visit: &'v mut dyn FnMut(Parsed, &'a str) -> Result<()>,
}

impl<'a> Reader<'a, '_> {
    fn read(&mut self) -> Result<()> {
        let source = self.source;
        if let Some(origin @ 2..) = self.notation.origin {
            return Err(error!(
                InvalidArgument,
                "rows and columns count from 0 or from 1, not from {origin}"
            ));
        }
        if source.text().chars().all(is_space) {
            return Err(source.error(
                source.text(),
                format_args!("expected a board, but the text is empty"),
            ));
        }
        if self.read_brackets()? {
            return Ok(());
        }
        let mut fens = source.lines().filter_map(fen::find_fen).peekable();
        if fens.peek().is_some() {
            return fens.try_for_each(|fen| self.found_board(drawn::fen_board(source, fen)?, fen));
        }
        let grids = grid::grids(source, drawn::MARKS)?;
        for grid in &grids {
            self.found_board(
                drawn::marked_board(source, grid.size, grid.cells())?,
                grid.at,
            )?;
        }
        if grids.is_empty() {
            self.listed()
        } else {
            Ok(())
        }
    }

    /// Reads JSON or a CSPLib file, under any title, and says whether the text was one.
    fn read_brackets(&mut self) -> Result<bool> {
        let source = self.source;
        let (mut first_assignment, mut stated) = (None, None);
        for line in source.lines() {
            if bracketed::starts_value(line) {
                stated.map_or(Ok(()), |(size, line)| self.state_size(size, line))?;
                let value = Scanner::new(source, line).values()?;
                if value.list().is_some_and(<[_]>::is_empty) {
                    return Err(source.expected("a board", value.at));
                }
                return self.value(&value).map(|()| true);
            }
            match bracketed::assignment(line) {
                Some(true) => {
                    let start = first_assignment.unwrap_or(line);
                    return self
                        .record(&Scanner::new(source, start).assignments()?, start, Some(1))
                        .map(|()| true);
                }
                Some(false) => first_assignment = first_assignment.or(Some(line)),
                None => {}
            }
            stated = size_line(line).map(|size| (size, line)).or(stated);
        }
        Ok(false)
    }

    /// Takes note of a size that the text gives.
    fn state_size(&mut self, size: u32, at: &str) -> Result<()> {
        self.source.agree_on_size(
            &mut self.notation.size,
            self.source.size(size as usize, at)?,
            at,
        )
    }

    fn found_board(&mut self, board: Board, at: &'a str) -> Result<()> {
        if self.notation.size.is_some() {
            self.state_size(board.size(), at)?;
        }
        (self.visit)(Parsed::Board(Problem::on(board)), at)
    }
}
