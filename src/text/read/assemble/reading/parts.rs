//! Taking in sizes, whole boards, headings and prose.

use super::{Reading, Section};
use crate::board::{Diagonal, check_size};
use crate::error::Result;
use crate::text::read::assemble::columns::Columns;
use crate::text::read::assemble::draft::{Stated, Whole};
use crate::text::read::assemble::found::Found;
use crate::text::read::assemble::mentions::Mention;
use crate::text::read::lex::source::Place;
use crate::text::read::names::{Label, Role};
use crate::text::read::options::{InputFormat, Purpose};

impl Reading<'_, '_> {
    pub(crate) fn state_size(&mut self, size: u32, at: &str) -> Result<()> {
        let at = self.source.place(at);
        self.agree_on_size(self.options.size, size, at)?;
        if self.purpose() != Purpose::Position {
            let past_limit = |error| self.source.error(at, format_args!("{error}"));
            check_size(size as usize).map_err(past_limit)?;
        }
        let shown = self.draft.whole.as_ref().map(Whole::size);
        let stated = self.draft.size.map(|size| size.number);
        let begins_board = match self.draft.start {
            _ if self.open_records > 0 => false,
            Some(_) if stated.or(self.standing.size).is_some() => {
                self.request.takes_many || self.size() != Some(size)
            }
            Some(_) => shown.is_some_and(|shown| shown != size),
            None => self.request.takes_many && (self.answers_each() || stated != Some(size)),
        };
        if begins_board {
            self.end_board()?;
        } else {
            self.agree_on_size(stated.or(shown), size, at)?;
        }
        if self.draft.start.is_none() {
            self.standing.size = Some(size);
        }
        self.draft.size = Some(Stated { number: size, at });
        self.parts += 1;
        self.since.prose = None;
        Ok(())
    }

    pub(crate) fn state_origin(&mut self, origin: u32) -> Result<()> {
        let changes = self.standing.origin.is_some_and(|old| old != origin);
        if changes && self.draft.start.is_some() && self.open_records == 0 {
            self.end_board()?;
        }
        self.standing.origin = Some(origin);
        Ok(())
    }

    pub(crate) fn state_diagonal_count(&mut self, number: u32, at: &str) {
        let at = self.source.place(at);
        self.draft.extras.diagonal_count = Some(Stated { number, at });
    }

    pub(crate) fn add_diagonal(&mut self, diagonal: Diagonal, at: &str) -> Result<()> {
        let at = self.source.place(at);
        if self.purpose() == Purpose::Position {
            return Err(self.refusal(at, "expected a position, found blocked diagonals"));
        }
        self.begin_part(at);
        self.draft.add_diagonal(diagonal, at)
    }

    pub(crate) fn add_drawn(&mut self, found: Found, format: InputFormat) -> Result<()> {
        self.begin_whole(format, found.at)?;
        self.agree_on_size(self.size_of_next(), found.size, found.at)?;
        self.mentions.seen.has_fen |= format == InputFormat::Fen;
        self.draft.whole = Some(Whole::Drawn(found));
        Ok(())
    }

    pub(crate) fn add_columns(&mut self, columns: Columns) -> Result<()> {
        self.begin_whole(InputFormat::Columns, columns.at)?;
        let listed = columns.len();
        if let Some(size) = self.size().filter(|&size| size != listed) {
            return Err(self.source.error(
                columns.at,
                format_args!("expected {size} columns, one a row, found {listed}"),
            ));
        }
        self.draft.whole = Some(Whole::Columns(columns));
        Ok(())
    }

    /// A label with nothing after it, such as `Solution 2` or `Blocked:`. `title` is its text, if it
    /// has no sign.
    pub(crate) fn heading(&mut self, label: Label, title: Option<&str>) -> Result<()> {
        let is_unread_answer = label.role == Some(Role::Answer) && self.skips_answers();
        let role = label.role.filter(|role| role.is_list() || is_unread_answer);
        if self.draft.has_queens() && matches!(role, None | Some(Role::Queens)) {
            self.end_board()?;
        }
        if label.has_index {
            self.handover.release()?;
        }
        self.section = role.map_or(Section::Queens, |_| Section::Under {
            heading: label,
            has_squares: false,
            title: title
                .filter(|_| !is_unread_answer)
                .map(|text| self.source.place(text)),
        });
        Ok(())
    }

    /// An empty line, or a rule.
    pub(crate) fn gap(&mut self) {
        self.since.gap = true;
        if matches!(self.section, Section::Under { has_squares, .. } if has_squares) {
            self.section = Section::Unclear;
        }
    }

    /// Words that were passed over, and that might have been a heading.
    pub(crate) fn prose(&mut self, text: &str) {
        self.since.prose.get_or_insert(self.source.place(text));
        self.gap();
    }

    pub(crate) fn mention(&mut self, mention: Mention, at: &str) {
        self.mentions.add(mention, self.source.place(at));
    }

    pub(super) fn begin_part(&mut self, at: Place) {
        self.draft.start.get_or_insert(at);
        self.parts += 1;
        self.since.gap = false;
        self.since.prose = None;
    }

    fn begin_whole(&mut self, format: InputFormat, at: Place) -> Result<()> {
        self.admit(format, at)?;
        if let Section::Under { heading, title, .. } = self.section
            && heading.role != Some(Role::Queens)
        {
            let what = "squares under the heading, as pairs or such as b4";
            let title =
                title.ok_or_else(|| self.source.expected(what, self.source.line_from(at)))?;
            self.note
                .passed_over(self.source, self.source.line_from(title));
            if heading.role != Some(Role::King) {
                self.mentions.add(Mention::Closed, title);
            }
        }
        if self.draft.has_queens() {
            self.end_board()?;
        }
        self.begin_queens();
        self.begin_part(at);
        self.section = Section::Queens;
        Ok(())
    }

    pub(super) fn begin_queens(&mut self) {
        if self.draft.has_constraints() {
            self.leading_constraints = self.draft.start;
        }
    }
}
