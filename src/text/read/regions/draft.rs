//! From the id of each square to a puzzle.

use super::reading::located;
use crate::error::{Error, Result};
use crate::memory::{self, Grow};
use crate::regions::Regions;
use crate::text::read::lex::source::{Place, Source};
use crate::text::read::lex::word::is_nothing;
use std::borrow::Cow;
use std::fmt;

pub(super) const MAX_SIZE: usize = Regions::MAX_SIZE as usize;
/// An id is repeated in sentences, so it must be short.
const MAX_ID_BYTES: usize = 40;
/// A message lists no more ids than this.
const MAX_LISTED: usize = 34;

pub(super) struct Draft<'s> {
    source: Source<'s>,
    /// Where the puzzle starts.
    at: Place,
    /// The different ids, as they first appear.
    ids: Vec<Cow<'s, str>>,
    /// For each square, the index of its id.
    squares: Vec<Option<u32>>,
}

impl<'s> Draft<'s> {
    pub(super) fn new(source: Source<'s>, at: &str) -> Self {
        Self {
            source,
            at: source.place(at),
            ids: Vec::new(),
            squares: Vec::new(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.squares.len()
    }

    /// Adds the next square.
    pub(super) fn push(&mut self, id: impl Into<Cow<'s, str>>) -> Result<()> {
        let id = id.into();
        if self.len() == MAX_SIZE * MAX_SIZE {
            return Err(self.too_large());
        }
        let mut index = self.ids.iter().rposition(|known| *known == id);
        if index.is_none() && !is_hole(&id) {
            if id.len() > MAX_ID_BYTES || id.contains(char::is_control) {
                let wanted = "a region's id, such as a letter, a number or a colour";
                return Err(self.source.expected(wanted, &id));
            }
            index = Some(self.ids.len());
            self.ids.try_push(id)?;
        }
        self.squares.try_push(index.map(|index| index as u32))
    }

    /// The puzzle of n rows, with one star in each.
    pub(super) fn finish(mut self, n: usize) -> Result<Regions> {
        if n > MAX_SIZE {
            return Err(self.too_large());
        }
        if self.ids.len() > n {
            self.ignore_case();
        }
        if self.ids.len() != n {
            return Err(self.wrong_count(n));
        }
        let mut puzzle = Regions::new(n as u32, 1, &self.squares)
            .map_err(|error| located(self.source, self.at, error))?;
        puzzle.names = memory::with_capacity(n)?;
        for id in &self.ids {
            puzzle.names.push(memory::to_string(id)?);
        }
        Ok(puzzle)
    }

    /// Makes one region of `a` and `A`.
    fn ignore_case(&mut self) {
        for later in (0..self.ids.len()).rev() {
            let is_same = |id: &Cow<'_, str>| id.eq_ignore_ascii_case(&self.ids[later]);
            let Some(first) = self.ids[..later].iter().position(is_same) else {
                continue;
            };
            self.ids.remove(later);
            for index in self.squares.iter_mut().flatten() {
                if *index as usize == later {
                    *index = first as u32;
                } else if *index as usize > later {
                    *index -= 1;
                }
            }
        }
    }

    fn too_large(&self) -> Error {
        let limit = format_args!("this puzzle is past the limit of {MAX_SIZE}x{MAX_SIZE}");
        self.source.error(self.at, limit)
    }

    fn wrong_count(&self, n: usize) -> Error {
        let count = self.ids.len();
        let listed = fmt::from_fn(|f| {
            for (index, id) in self.ids.iter().take(MAX_LISTED).enumerate() {
                write!(f, "{} {id}", if index == 0 { ":" } else { "," })?;
            }
            f.write_str(if count > MAX_LISTED { ", ..." } else { "" })
        });
        self.source.error(
            self.at,
            format_args!("a puzzle of {n}x{n} needs {n} regions, and this has {count}{listed}"),
        )
    }
}

/// Whether an id stands for a square in no region.
pub(super) fn is_hole(id: &str) -> bool {
    matches!(id, "." | "#" | "-1" | "") || is_nothing(id)
}
