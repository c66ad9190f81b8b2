//! The one short note on a text: what was passed over, and what had to be assumed.

use super::lex::source::{Place, Quoted, Source};
use super::lex::token::end_of;
use crate::error::{ErrorKind, Result};
use crate::memory::Text;
use std::fmt::{self, Write};

/// A reading that is the usual one, but that the writer may not have meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Remark {
    StarIsBlocked,
    HashIsBlocked,
    CrossIsBlocked,
    FirstColumnNumbersRows,
    XIsColumn,
    NumberedColumnsAreRows,
    CountsFromZero,
    DrawingRepeatsList,
    RepeatCountsOnce,
    KingsAreSkipped,
    KingIsMoved,
    StarsAreReplaced,
}

impl Remark {
    fn text(self) -> &'static str {
        match self {
            Self::StarIsBlocked => "* is read as a blocked square",
            Self::HashIsBlocked => "# is read as a blocked square",
            Self::CrossIsBlocked => "X is read as a blocked square",
            Self::FirstColumnNumbersRows => "the first number of each line is read as its index",
            Self::XIsColumn => "x is read as the column, and y as the row from the top",
            Self::NumberedColumnsAreRows => "the fields are read as the column of each row's queen",
            Self::CountsFromZero => "columns are read as counting from 0",
            Self::DrawingRepeatsList => "a drawing and a list of the same queens are one board",
            Self::RepeatCountsOnce => "a queen that is listed twice counts once",
            Self::KingsAreSkipped => "the kings of the FEN are passed over",
            Self::KingIsMoved => "the king that was asked for replaces the text's own",
            Self::StarsAreReplaced => {
                "the number of stars that was asked for replaces the text's own"
            }
        }
    }
}

/// More than this many remarks would not be a short note.
const MAX_REMARKS: usize = 3;

#[derive(Default)]
pub(crate) struct Note {
    /// Where the first thing that was passed over starts, and its length.
    first: Option<(Place, usize)>,
    /// On how many lines something was passed over, and where the last of those ends.
    lines: u64,
    last_line_end: Place,
    remarks: [Option<Remark>; MAX_REMARKS],
}

impl Note {
    /// Records a slice of one line that was not read.
    pub(crate) fn passed_over(&mut self, source: Source<'_>, text: &str) {
        let place = source.place(text);
        self.first.get_or_insert((place, text.len()));
        if self.lines == 0 || place > self.last_line_end {
            self.lines += 1;
            self.last_line_end = source.place(end_of(source.line_from(place)));
        }
    }

    pub(crate) fn remark(&mut self, remark: Remark) {
        let is_its_slot = |slot: &&mut Option<Remark>| slot.is_none_or(|made| made == remark);
        if let Some(slot) = self.remarks.iter_mut().find(is_its_slot) {
            *slot = Some(remark);
        }
    }

    /// The note in words, on one line; empty if there is nothing to say.
    pub(crate) fn written(&self, source: Source<'_>) -> Result<String> {
        let mut text = Text::default();
        self.write(source, &mut text)
            .map_err(|_| ErrorKind::OutOfMemory)?;
        Ok(text.0)
    }

    fn write(&self, source: Source<'_>, out: &mut Text) -> fmt::Result {
        if let Some((place, len)) = self.first {
            let line = source.line_from(place);
            let text = Quoted(&line[..line.floor_char_boundary(len)]);
            let number = source.location(place).line;
            write!(out, "passed over {text} on line {number}")?;
            match self.lines - 1 {
                0 => {}
                1 => write!(out, ", and text on 1 more line")?,
                more => write!(out, ", and text on {more} more lines")?,
            }
        }
        for remark in self.remarks.iter().flatten() {
            let joint = if out.0.is_empty() { "" } else { "; " };
            write!(out, "{joint}{}", remark.text())?;
        }
        Ok(())
    }
}
