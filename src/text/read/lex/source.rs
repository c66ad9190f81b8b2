//! A user's text, places in it, and errors that say where they lie.
//!
//! The readers pass slices of the text around, and a slice knows its own position, so no line or
//! column is counted until there is something to report.

use super::token::{Tokens, first_line, is_space};
use crate::error::{Error, Location, error};
use std::fmt;

/// How many characters of the user's text a message quotes.
const QUOTED_CHARACTERS: usize = 24;

/// An offset in the text, in bytes. 1 GiB decodes to at most 3 GiB, so it fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place(u32);

/// Decoded text.
#[derive(Clone, Copy)]
pub(crate) struct Source<'s> {
    text: &'s str,
    /// Where the string with escapes starts that is being read. Its characters are a copy, and have
    /// no place of their own.
    copied_from: Place,
}

impl<'s> Source<'s> {
    /// Drops the end-of-file mark of DOS, and the terminator of a C string.
    pub(crate) fn new(text: &'s str) -> Self {
        Self {
            text: text.trim_end_matches(['\0', '\x1a']),
            copied_from: Place::default(),
        }
    }

    /// The source while a copy of the string at `original` is read.
    pub(crate) fn copying(self, original: Place) -> Self {
        Self {
            copied_from: original,
            ..self
        }
    }

    pub(crate) fn text(self) -> &'s str {
        self.text
    }

    /// Where a slice of the text starts.
    #[inline]
    pub(crate) fn place(self, slice: &str) -> Place {
        let offset = slice
            .as_ptr()
            .addr()
            .wrapping_sub(self.text.as_ptr().addr());
        if offset <= self.text.len() {
            Place(offset as u32)
        } else {
            self.copied_from
        }
    }

    /// The place after the last thing written.
    pub(crate) fn end(self) -> Place {
        Place(self.text.trim_end_matches(is_space).len() as u32)
    }

    /// The text from a place to the end of its line.
    pub(crate) fn line_from(self, place: Place) -> &'s str {
        first_line(&self.text[place.0 as usize..]).0
    }

    /// The word that starts at a place.
    pub(crate) fn word_at(self, place: Place) -> &'s str {
        Tokens::new(self.line_from(place)).peek().text
    }

    /// O(length of the text before the place).
    pub(crate) fn location(self, place: Place) -> Location {
        let before = &self.text[..place.0 as usize];
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let line_start = before.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let characters = before[line_start..].trim_start_matches('\u{feff}').chars();
        Location {
            line: breaks as u32 + 1,
            column: characters.count() as u32 + 1,
        }
    }

    #[cold]
    pub(crate) fn error(self, at: Place, message: fmt::Arguments<'_>) -> Error {
        error!(Parse, "{message}").with_location(self.location(at))
    }

    /// An error that quotes what was found instead.
    #[cold]
    pub(crate) fn expected(self, what: impl fmt::Display, found: &str) -> Error {
        let at = self.place(found);
        if at >= self.end() {
            self.error(
                at,
                format_args!("expected {what}, found the end of the text"),
            )
        } else if first_line(found).0.is_empty() {
            self.error(at, format_args!("expected {what}, found nothing"))
        } else {
            self.error(at, format_args!("expected {what}, found {}", Quoted(found)))
        }
    }
}

/// The start of some user's text, in quotes, with control characters escaped.
pub(crate) struct Quoted<'t>(pub &'t str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = first_line(self.0).0;
        match line.char_indices().nth(QUOTED_CHARACTERS) {
            Some((cut, _)) => write!(f, "{:?}...", &line[..cut]),
            None => write!(f, "{line:?}"),
        }
    }
}
