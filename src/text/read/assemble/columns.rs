//! The column of each row's queen, as it was written.

use super::found::{Found, Queens};
use super::range::{Range, unknown_origin};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::square::Square;
use crate::text::read::lex::source::{Place, Source};
use crate::text::read::note::{Note, Remark};

/// Stands for a row without a queen. No board has such a column.
const GAP: u32 = u32::MAX;

/// Room for this many columns is taken at once, which spares small boards any reallocation.
const USUAL_SIZE: usize = 32;

pub(crate) struct Columns {
    pub at: Place,
    numbers: Vec<u32>,
    range: Range<Place>,
    has_gap: bool,
}

impl Columns {
    pub(crate) fn new(at: Place) -> Result<Self> {
        Ok(Self {
            at,
            numbers: memory::with_capacity(USUAL_SIZE)?,
            range: Range::default(),
            has_gap: false,
        })
    }

    #[inline]
    pub(crate) fn push(&mut self, number: u32, at: Place) -> Result<()> {
        self.range.include(number, || at);
        self.numbers.try_push(number)
    }

    pub(crate) fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            numbers: memory::collect(self.numbers.iter().copied())?,
            ..*self
        })
    }

    pub(crate) fn push_gap(&mut self) -> Result<()> {
        self.has_gap = true;
        self.numbers.try_push(GAP)
    }

    pub(crate) fn len(&self) -> u32 {
        self.numbers.len() as u32
    }

    /// The size of the smallest board that has all these columns.
    pub(crate) fn reach(&self) -> u64 {
        self.range.reach()
    }

    pub(super) fn resolve(
        mut self,
        source: Source<'_>,
        stated_origin: Option<u32>,
        note: &mut Note,
    ) -> Result<Found> {
        let size = self.len();
        let origin = match stated_origin.or(self.range.origin(size)) {
            Some(origin) => origin,
            // A program that counted from 1 would have written 0 for an empty row.
            None if self.has_gap => {
                note.remark(Remark::CountsFromZero);
                0
            }
            None => return Err(unknown_origin(source, self.at, size)),
        };
        if let Some(at) = self.range.outlier(size, origin) {
            let last = size - 1 + origin;
            return Err(source.expected(
                format_args!("a number from {origin} to {last} on the {size}x{size} board"),
                source.word_at(at),
            ));
        }
        let mut found = Found::new(size, self.at);
        found.queens = if self.has_gap {
            let placed = (0..).zip(self.numbers).filter(|&(_, col)| col != GAP);
            let squares = placed.map(|(row, col)| Square::new(row, col - origin));
            Queens::Squares(memory::collect(squares)?)
        } else {
            self.numbers.iter_mut().for_each(|col| *col -= origin);
            Queens::Columns(self.numbers)
        };
        Ok(found)
    }
}
