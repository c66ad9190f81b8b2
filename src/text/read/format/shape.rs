//! What one row of a grid looks like: how wide it is, and how many of its cells are marks.

use super::Context;
use super::marks::Mark;
use crate::error::Result;
use crate::text::read::lex::rows::{Cells, Joint};
use crate::text::read::lex::word::is_numeric;
use std::ops::Range;

/// Visits the cells of a row. Between spaces, marks may also stand in groups: `..Q. ....`.
#[inline(always)]
pub(super) fn each_cell<'t>(
    context: &Context<'_>,
    mut cells: Cells<'t>,
    mut visit: impl FnMut(&'t str) -> Result<()>,
) -> Result<()> {
    let is_group =
        |word: &str| word.len() > 1 && !is_numeric(word) && context.mark_of(word).is_none();
    match cells.joint {
        Joint::Nothing | Joint::Separator(_) => cells.try_for_each(visit),
        Joint::Spaces => cells.try_for_each(|word| match is_group(word) {
            true => Cells {
                rest: Some(word),
                joint: Joint::Nothing,
            }
            .try_for_each(&mut visit),
            false => visit(word),
        }),
    }
}

/// What one row looks like.
#[derive(Default)]
pub(super) struct Shape {
    pub cells: usize,
    /// From the first cell that is not blank to the last.
    pub filled: Range<usize>,
    pub marks: usize,
    /// The cells that are neither blank, nor a mark, nor undecodable.
    pub non_marks: usize,
    /// The cells that are numbers, and those that could not be decoded.
    pub numbers: usize,
    pub undecoded: usize,
    /// The marks for an empty square, and how many of them are dashes, as rules are made of.
    pub empties: usize,
    pub dashes: usize,
    pub separator: Option<u8>,
    pub is_run_together: bool,
}

impl Shape {
    pub(super) fn of(context: &Context<'_>, row: &str) -> Self {
        let cells = Cells::of(row);
        let mut shape = Self {
            is_run_together: cells.joint == Joint::Nothing,
            ..Self::default()
        };
        if let Joint::Separator(separator) = cells.joint {
            shape.separator = Some(separator);
        }
        let _never_fails = each_cell(context, cells, |cell| {
            shape.add(cell, context.mark_of(cell));
            Ok(())
        });
        shape
    }

    fn add(&mut self, cell: &str, mark: Option<Mark>) {
        self.cells += 1;
        if cell.is_empty() {
            return;
        }
        let start = if self.filled.is_empty() {
            self.cells - 1
        } else {
            self.filled.start
        };
        self.filled = start..self.cells;
        self.numbers += usize::from(is_numeric(cell));
        self.empties += usize::from(matches!(mark, Some(Mark::Empty | Mark::Ring)));
        self.dashes += usize::from(matches!(cell, "-" | "_"));
        match mark {
            Some(_) => self.marks += 1,
            None if cell.contains(char::REPLACEMENT_CHARACTER) => self.undecoded += 1,
            None => self.non_marks += 1,
        }
    }

    pub(super) fn is_mostly_marks(&self) -> bool {
        self.marks + self.undecoded > self.non_marks
    }

    pub(super) fn is_as_wide_as(&self, other: &Self) -> bool {
        self.cells == other.cells || self.filled.len() == other.filled.len()
    }

    pub(super) fn is_all_numbers(&self) -> bool {
        self.numbers > 0 && self.numbers == self.filled.len()
    }
}
