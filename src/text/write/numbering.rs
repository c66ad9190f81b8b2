//! Squares and lines as the reader counts them: from 0, or from 1.

use crate::board::{RowOrColumn, Square};
use std::fmt::{self, Display};

/// A longer list ends with "and 12 more".
const MAX_LISTED: usize = 20;

/// The number of the first row and of the first column.
#[derive(Clone, Copy)]
pub(super) struct Origin(pub u32);

impl Origin {
    pub(super) fn number(self, number: u32) -> u64 {
        u64::from(number) + u64::from(self.0)
    }

    /// `(3, 5)`.
    pub(super) fn square(self, Square { row, col }: Square) -> impl Display {
        fmt::from_fn(move |f| write!(f, "({}, {})", self.number(row), self.number(col)))
    }

    /// `[3, 5]`.
    pub(super) fn pair(self, Square { row, col }: Square) -> impl Display {
        fmt::from_fn(move |f| write!(f, "[{}, {}]", self.number(row), self.number(col)))
    }

    /// `row 3`, or `columns 1, 4 and 6`. They are all of one kind.
    pub(super) fn lines(
        self,
        lines: impl ExactSizeIterator<Item = RowOrColumn> + Clone,
    ) -> impl Display {
        fmt::from_fn(move |f| {
            let kind = match lines.clone().next() {
                Some(RowOrColumn::Row(_)) => "row",
                _ => "column",
            };
            let numbers = lines.clone().map(|line| self.number(line.number()));
            write!(f, "{kind}{} {}", plural(lines.len()), list(numbers, "and"))
        })
    }
}

/// The ending of a noun.
pub(super) fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// `a, b and c`.
pub(super) fn list(
    items: impl Iterator<Item = impl Display> + Clone,
    conjunction: &str,
) -> impl Display {
    fmt::from_fn(move |f| {
        let len = items.clone().count();
        for (index, item) in items.clone().enumerate() {
            match index {
                0 => write!(f, "{item}")?,
                _ if index + 1 == len => write!(f, " {conjunction} {item}")?,
                MAX_LISTED => return write!(f, " {conjunction} {} more", len - index),
                _ => write!(f, ", {item}")?,
            }
        }
        Ok(())
    })
}
