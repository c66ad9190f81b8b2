//! The parts of one board that have been read so far, and how they become that board.

use super::columns::Columns;
use super::found::{Found, Queens};
use super::squares::{Frame, Squares, extend, sort_without_repeats};
use crate::board::{Diagonal, check_size};
use crate::error::Result;
use crate::memory::Grow;
use crate::text::read::lex::source::{Place, Source};
use crate::text::read::note::{Note, Remark};
use crate::text::read::options::{Options, Purpose};

/// The size of a board whose squares are named, if nothing says otherwise.
pub(crate) const CHESSBOARD: u32 = 8;

/// A number that the text states, and where.
#[derive(Clone, Copy)]
pub(super) struct Stated {
    pub number: u32,
    pub at: Place,
}

/// Queens in a form that shows the size of their board.
#[allow(clippy::large_enum_variant)] // A box would abort when memory runs out.
pub(super) enum Whole {
    Drawn(Found),
    Columns(Columns),
}

impl Whole {
    pub(super) fn size(&self) -> u32 {
        match self {
            Self::Drawn(found) => found.size,
            Self::Columns(columns) => columns.len(),
        }
    }
}

/// Parts that most boards lack.
#[derive(Default)]
pub(super) struct Extras {
    /// Blocked squares, or obstacles. Each list may have an origin of its own.
    pub closed: Vec<Squares>,
    pub kings: Option<Squares>,
    pub diagonals: Vec<Diagonal>,
    pub last_diagonal: Option<Stated>,
    pub diagonal_count: Option<Stated>,
}

#[derive(Default)]
pub(super) struct Draft {
    /// Where the first part starts that is more than a size or an origin.
    pub start: Option<Place>,
    pub size: Option<Stated>,
    pub whole: Option<Whole>,
    pub queens: Option<Squares>,
    pub extras: Extras,
}

/// What a draft is resolved with.
pub(super) struct Context<'s, 'r> {
    pub source: Source<'s>,
    pub options: &'r Options,
    pub purpose: Purpose,
    pub note: &'r mut Note,
    /// What the caller or the text has stated, for this board or for all that follow a line.
    pub size: Option<u32>,
    pub origin: Option<u32>,
}

impl Draft {
    pub(super) fn has_queens(&self) -> bool {
        self.whole.is_some() || self.queens.is_some()
    }

    pub(super) fn has_constraints(&self) -> bool {
        !self.extras.closed.is_empty() || self.extras.last_diagonal.is_some()
    }

    pub(super) fn has_pairs(&self) -> bool {
        let lists = self.queens.iter().chain(&self.extras.kings);
        lists.chain(&self.extras.closed).any(Squares::has_pairs)
    }

    pub(super) fn add_diagonal(&mut self, diagonal: Diagonal, at: Place) -> Result<()> {
        let (Diagonal::Rising(number) | Diagonal::Falling(number)) = diagonal;
        let last = &mut self.extras.last_diagonal;
        if last.is_none_or(|last| number > last.number) {
            *last = Some(Stated { number, at });
        }
        self.extras.diagonals.try_push(diagonal)
    }

    /// The size of the board, and whether it had to be assumed.
    pub(super) fn frame(&self, context: &Context<'_, '_>, at: Place) -> Result<Frame> {
        let filled = || {
            let queens = self.queens.as_ref()?;
            (context.purpose == Purpose::Attempt).then(|| queens.size_as_placement())?
        };
        let shown = self.whole.as_ref().map(Whole::size);
        let known = shown.or(context.size).or_else(filled);
        let needs_size = self.has_pairs() || self.extras.last_diagonal.is_some();
        if known.is_none() && needs_size && context.purpose != Purpose::Position {
            return Err(context.source.error(
                at,
                format_args!(
                    "expected the board's size with these pairs: an entry such as n = 8, or --size"
                ),
            ));
        }
        let size = known.unwrap_or(CHESSBOARD);
        if context.purpose != Purpose::Position {
            check_size(size as usize)?;
        }
        Ok(Frame {
            size,
            is_size_assumed: known.is_none(),
            origin: context.origin,
        })
    }

    pub(super) fn resolve(
        self,
        context: &mut Context<'_, '_>,
        frame: Frame,
        at: Place,
    ) -> Result<Found> {
        let source = context.source;
        let is_position = context.purpose == Purpose::Position;
        let mut found = match (self.whole, self.queens) {
            (Some(Whole::Drawn(found)), _) => found,
            (Some(Whole::Columns(columns)), _) => {
                columns.resolve(source, frame.origin, context.note)?
            }
            (None, Some(listed)) => {
                let mut queens = listed.resolve(source, frame, "queen")?;
                if sort_without_repeats(&mut queens) {
                    context.note.remark(Remark::RepeatCountsOnce);
                }
                let mut found = Found::new(frame.size, at);
                found.queens = Queens::Squares(queens);
                found
            }
            (None, None) if is_position && !context.options.added.is_used() => {
                let what = "the queens, as in queens = [[0,1],[1,0]]";
                return Err(source.error(at, format_args!("expected {what}")));
            }
            (None, None) => Found::new(frame.size, at),
        };
        if is_position {
            self.extras.add_to_position(&mut found, source, frame)?;
        } else {
            self.extras.add_to_problem(&mut found, source, frame)?;
        }
        let Options { added, origin, .. } = context.options;
        if added.is_used() {
            added.apply(
                &mut found,
                context.purpose,
                origin.unwrap_or(0),
                context.note,
            )?;
        }
        Ok(found)
    }
}

impl Extras {
    fn add_to_problem(self, found: &mut Found, source: Source<'_>, frame: Frame) -> Result<()> {
        for list in self.closed {
            let squares = list.resolve(source, frame, "blocked square")?;
            found.constraints()?.block_all(squares)?;
        }
        let listed = self.diagonals.len();
        let is_wrong = |count: &Stated| count.number as usize != listed;
        if let Some(count) = self.diagonal_count.filter(is_wrong) {
            let what = format_args!("{listed}, the length of diags");
            return Err(source.expected(what, source.word_at(count.at)));
        }
        let diagonals = (2 * frame.size).saturating_sub(1);
        if let Some(last) = self.last_diagonal.filter(|last| last.number >= diagonals) {
            let what = format_args!("[a diagonal from 0 to {}, 0 or 1]", diagonals.max(1) - 1);
            return Err(source.expected(what, source.line_from(last.at)));
        }
        for diagonal in self.diagonals {
            found.constraints()?.block_diagonal(diagonal)?;
        }
        Ok(())
    }

    fn add_to_position(self, found: &mut Found, source: Source<'_>, frame: Frame) -> Result<()> {
        for list in self.closed {
            let obstacles = list.resolve(source, frame, "obstacle")?;
            extend(&mut found.obstacles, &obstacles)?;
        }
        sort_without_repeats(&mut found.obstacles);
        if let Some(kings) = self.kings {
            let at = kings.at;
            for king in kings.resolve(source, frame, "king")? {
                if let Some(first) = found.king.replace(king).filter(|&first| first != king) {
                    return Err(source.error(
                        at,
                        format_args!("expected one king, found two kings, at {first} and {king}"),
                    ));
                }
            }
        }
        Ok(())
    }
}
