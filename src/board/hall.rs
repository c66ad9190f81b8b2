//! Why rows and columns have no perfect matching: a Hall violator.
//!
//! Start from a line that a maximum matching leaves out, and add every line that it could take a
//! partner from, and so on. Those lines have one partner too few between them.

use super::matching::{Matching, Pool, UNMATCHED};
use super::{Remainder, RowOrColumn};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::run::Meter;
use crate::sort::sort_by_key;

/// Of the unmatched rows, and of the unmatched columns, so many are tried as a start.
const STARTS: usize = 8;

/// Some free rows whose open squares lie in fewer columns than there are rows, or the other way
/// round. A line with no open square is the smallest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shortage {
    /// All rows or all columns, ascending.
    pub lines: Vec<RowOrColumn>,
    /// The numbers of the crossing lines that they can use, ascending. There is one too few.
    pub partners: Vec<u32>,
}

impl Shortage {
    /// A small one, unless the free rows and columns can be matched.
    pub(crate) fn find(remainder: &Remainder<'_>, meter: &mut Meter<'_>) -> Result<Option<Self>> {
        let matching = Matching::maximum(remainder, meter)?;
        let rows = Side {
            line: RowOrColumn::Row,
            numbers: &matching.rows,
            partner_of: &matching.column_of_row,
        };
        let columns = Side {
            line: RowOrColumn::Column,
            numbers: &matching.columns,
            partner_of: &matching.row_of_column,
        };
        let mut smallest: Option<Self> = None;
        for (own, other, crossing) in [
            (&rows, &columns, remainder.free_columns()),
            (&columns, &rows, remainder.free_rows()),
        ] {
            let unmatched = (0..own.numbers.len()).filter(|&at| own.partner_of[at] == UNMATCHED);
            for start in unmatched.take(STARTS) {
                let mut unvisited = Pool::of(crossing)?;
                let mut found = Self {
                    lines: memory::collect([own.line_at(start)])?,
                    partners: Vec::new(),
                };
                let mut searched = 0;
                while let Some(&line) = found.lines.get(searched) {
                    match unvisited.take_neighbour(line, remainder, meter)? {
                        Some(partner) => {
                            let rival = other.partner_of[partner as usize];
                            found.partners.try_push(other.numbers[partner as usize])?;
                            found.lines.try_push(own.line_at(rival as usize))?;
                        }
                        None => searched += 1,
                    }
                }
                let is_larger = |best: &Self| best.lines.len() > found.lines.len();
                if smallest.as_ref().is_none_or(is_larger) {
                    smallest = Some(found);
                }
            }
        }
        if let Some(shortage) = &mut smallest {
            sort_by_key(&mut shortage.lines, |line| line.number());
            sort_by_key(&mut shortage.partners, |&partner| partner);
        }
        Ok(smallest)
    }

    /// Whether the lines may use the crossing line with this number.
    pub(crate) fn has_partner(&self, number: u32) -> bool {
        self.partners.binary_search(&number).is_ok()
    }
}

/// The rows of a matching, or its columns.
struct Side<'a> {
    line: fn(u32) -> RowOrColumn,
    numbers: &'a [u32],
    partner_of: &'a [u32],
}

impl Side<'_> {
    fn line_at(&self, index: usize) -> RowOrColumn {
        (self.line)(self.numbers[index])
    }
}
