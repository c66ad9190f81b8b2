//! One reading of a text. The formats tell it what they find, and it decides where each board ends.
//!
//! A board ends when a part comes that it has already: a second grid, a second list of queens, a
//! second size. Queens that come a few at a time add up until the board is full.

mod ending;
mod lists;
mod parts;

use super::draft::{CHESSBOARD, Draft, Whole};
use super::handover::{Handover, Visit};
use super::mentions::Mentions;
use crate::error::{Error, Result};
use crate::text::read::lex::source::{Place, Source};
use crate::text::read::marks::Marks;
use crate::text::read::names::{Label, Role};
use crate::text::read::note::Note;
use crate::text::read::options::{InputFormat, Options, Purpose, Request};

/// What earlier lines have stated for all the boards after them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Standing {
    size: Option<u32>,
    origin: Option<u32>,
}

/// Whether a list says by its form that it is all there is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    /// It is between brackets.
    Complete,
    /// It may go on in the next line.
    Loose,
}

/// What squares without a label are, after the lines before them.
#[derive(Clone, Copy, Default)]
enum Section {
    #[default]
    Queens,
    /// They are under a heading such as `Blocked:`.
    Under {
        heading: Label,
        has_squares: bool,
        /// Where the heading is, if it lacks a sign and so may yet turn out to be a title.
        title: Option<Place>,
    },
    /// They might go on with another list, or belong to a heading that was not understood.
    Unclear,
}

/// What has come since the last part of a board.
#[derive(Default)]
struct Since {
    gap: bool,
    prose: Option<Place>,
    /// Whether that part was the first list of queens.
    is_first_list: bool,
}

pub(crate) struct Reading<'s, 'v> {
    pub source: Source<'s>,
    pub options: &'s Options,
    pub note: Note,
    /// How many bracketed values, and how many records, are open.
    pub open_values: u32,
    pub open_records: u32,
    /// Whether the text has put an exercise's question, as in `Input: n = 4`.
    pub has_question: bool,
    request: Request,
    draft: Draft,
    standing: Standing,
    section: Section,
    since: Since,
    parts: u64,
    /// Where constraints stood above the queens of an earlier board.
    leading_constraints: Option<Place>,
    mentions: Mentions,
    handover: Handover<'v>,
}

/// What the formats ask.
impl<'s, 'v> Reading<'s, 'v> {
    pub(crate) fn new(
        source: Source<'s>,
        options: &'s Options,
        request: Request,
        visit: Visit<'v>,
    ) -> Self {
        Self {
            source,
            options,
            note: Note::default(),
            open_values: 0,
            open_records: 0,
            has_question: false,
            request,
            draft: Draft::default(),
            standing: Standing::default(),
            section: Section::default(),
            since: Since::default(),
            parts: 0,
            leading_constraints: None,
            mentions: Mentions::default(),
            handover: Handover::new(request, visit),
        }
    }

    pub(crate) fn purpose(&self) -> Purpose {
        self.request.purpose
    }

    /// Whether the caller answers each of many boards, so that each line is likely to be one.
    pub(crate) fn answers_each(&self) -> bool {
        self.request.takes_many && self.request.purpose != Purpose::Attempt
    }

    pub(crate) fn marks(&self) -> Marks {
        Marks {
            queen: self.options.queen_mark,
            has_king: self.purpose() == Purpose::Position,
        }
    }

    /// The size that has been stated for the board that comes next, and not only for earlier ones.
    pub(crate) fn size_of_next(&self) -> Option<u32> {
        let stated = self.draft.size.filter(|_| !self.draft.has_queens());
        stated.map(|size| size.number).or(self.options.size)
    }

    /// The size that holds for lists here.
    pub(crate) fn size(&self) -> Option<u32> {
        let stated = self.draft.size.map(|size| size.number);
        stated.or(self.standing.size).or(self.options.size)
    }

    /// Whether the board here, as far as it is known, is at least this large.
    pub(crate) fn reaches(&self, reach: u64) -> bool {
        let shown = self.draft.whole.as_ref().map(Whole::size);
        reach <= self.size().max(shown).unwrap_or(0).max(CHESSBOARD).into()
    }

    /// How many boards have begun.
    pub(crate) fn boards(&self) -> u64 {
        self.handover.boards + u64::from(self.draft.start.is_some())
    }

    /// How many parts of boards have been read.
    pub(crate) fn parts(&self) -> u64 {
        self.parts
    }

    /// Whether squares are being listed, so that two numbers are one more of them.
    pub(crate) fn is_listing(&self) -> bool {
        self.draft.queens.is_some() || matches!(self.section, Section::Under { .. })
    }

    /// Whether the answer of an exercise is to be passed over.
    pub(crate) fn skips_answers(&self) -> bool {
        match self.purpose() {
            Purpose::Problem => self.has_question,
            Purpose::Attempt => false,
            Purpose::Position => true,
        }
    }

    /// The label that a value has, if it may be that of the heading above it.
    pub(crate) fn label_for(&self, own: Label) -> Label {
        match self.section {
            Section::Under { heading, .. } if own.is_empty() => Label {
                is_one_queen: heading.role == Some(Role::Queens) && self.draft.queens.is_some(),
                is_heading: true,
                ..heading
            },
            _ => own,
        }
    }
}

/// Refusals that the other files share.
impl Reading<'_, '_> {
    /// Refuses queens that are not in the format that the caller has named.
    fn admit(&self, format: InputFormat, at: Place) -> Result<()> {
        match self.options.format {
            InputFormat::Auto => Ok(()),
            InputFormat::Json if self.open_values > 0 => Ok(()),
            named if named == format => Ok(()),
            _ => Err(self.expected_board(at)),
        }
    }

    fn agree_on_size(&self, known: Option<u32>, size: u32, at: Place) -> Result<()> {
        match known {
            Some(known) if known != size => Err(self.source.error(
                at,
                format_args!("expected a board of size {known}, found one of size {size}"),
            )),
            _ => Ok(()),
        }
    }

    fn expected_board(&self, at: Place) -> Error {
        let what = match (self.options.format, self.purpose()) {
            (InputFormat::Auto, Purpose::Position) => {
                "a position: queens = [[0,1],[1,0]], king = [0,0]; a grid with Q and K; or FEN"
            }
            (format, _) => format.described(),
        };
        self.source.expected(what, self.source.line_from(at))
    }

    fn refusal(&self, at: Place, message: &str) -> Error {
        self.source.error(at, format_args!("{message}"))
    }
}
