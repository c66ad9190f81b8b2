//! Ending a record, a board and the text.

use super::{Reading, Section, Standing};
use crate::error::Result;
use crate::text::read::assemble::draft::Context;
use crate::text::read::lex::source::Place;
use std::mem;

impl Reading<'_, '_> {
    /// Begins a record that is a board of its own, and returns what to give [`Self::leave_record`].
    pub(crate) fn enter_record(&mut self) -> Result<Standing> {
        if self.draft.has_queens() {
            self.end_board()?;
        }
        self.open_records += 1;
        Ok(self.standing)
    }

    pub(crate) fn leave_record(&mut self, outer: Standing) -> Result<()> {
        self.end_board()?;
        self.open_records -= 1;
        self.standing = outer;
        Ok(())
    }

    /// Hands over the board that is being read, if there is one.
    pub(crate) fn end_board(&mut self) -> Result<()> {
        let Some(at) = self.draft.start.or(self.draft.size.map(|size| size.at)) else {
            return Ok(());
        };
        self.check_reach_of_constraints(at)?;
        if let (None, Some(prose)) = (self.draft.start, self.since.prose) {
            return Err(self.expected_board(prose));
        }
        let size = self.size();
        let draft = mem::take(&mut self.draft);
        let mut context = Context {
            source: self.source,
            options: self.options,
            purpose: self.request.purpose,
            note: &mut self.note,
            size,
            origin: self.standing.origin.or(self.options.origin),
        };
        let frame = draft.frame(&context, at)?;
        if frame.is_size_assumed {
            self.mentions.check_assumed(self.source, frame.size)?;
        }
        let seen = &mut self.mentions.seen;
        seen.has_pairs |= draft.has_pairs();
        seen.has_closed_square |= draft.has_constraints();
        let found = draft.resolve(&mut context, frame, at)?;
        seen.has_closed_square |= found.constraints.is_some() || !found.obstacles.is_empty();
        seen.largest_size = seen.largest_size.max(found.size);
        if !matches!(self.section, Section::Under { .. }) {
            self.section = Section::Queens;
        }
        self.handover.add(found, self.source, &mut self.note)
    }

    /// Ends the text, and returns the note on it.
    pub(crate) fn finish(mut self) -> Result<String> {
        let is_empty = self.source.end() == Place::default();
        if is_empty && self.options.added.is_used() {
            self.begin_part(Place::default());
        }
        self.end_board()?;
        if self.handover.boards == 0 {
            if is_empty {
                let thing = self.purpose().thing();
                let message = format_args!("expected a {thing}, but the text is empty");
                return Err(self.source.error(Place::default(), message));
            }
            let start = self.source.place(self.source.text().trim_start());
            return Err(self.expected_board(start));
        }
        self.mentions.check(self.source)?;
        self.handover.release()?;
        self.note.written(self.source)
    }

    /// Constraints above several boards might be meant for them all, or for the first.
    fn check_reach_of_constraints(&self, at: Place) -> Result<()> {
        let stands_alone = self.draft.has_constraints() || self.draft.size.is_some();
        match self.leading_constraints {
            Some(constraints) if !stands_alone && self.request.takes_many => {
                let line = self.source.location(constraints).line;
                Err(self.source.error(
                    at,
                    format_args!(
                        "cannot tell if the constraints on line {line} hold for this board too; \
                         give each board its own, or its own size"
                    ),
                ))
            }
            _ => Ok(()),
        }
    }
}
