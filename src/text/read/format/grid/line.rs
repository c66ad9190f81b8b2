//! What one line is to a grid.

use crate::text::read::format::row::{Row, Shape, is_rule, split_label};
use crate::text::read::lex::token::{first_line, is_space, skip_empty_lines};
use crate::text::read::marks::Marks;

/// How many rows are looked at to see if they are numbered.
const ROWS_TO_SHOW_LABELS: usize = 4;

/// A line with marks in it.
#[derive(Clone, Copy)]
pub(super) struct Line<'t> {
    pub row: Row<'t>,
    pub shape: Shape,
    /// The faint lines between it and the row before.
    pub above: Faint,
}

/// Lines that are rows without pieces in some grids, and only spacing in others.
#[derive(Clone, Copy, Default)]
pub(super) struct Faint {
    /// Such as `,,,`.
    pub blank: usize,
    /// Such as `----`, if they are as wide as the grid.
    pub dashes: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Kind<'t> {
    /// Nothing, or the border of a table.
    Spacing,
    /// So many blank cells.
    Blank(usize),
    /// So many dashes.
    Dashes(usize),
    ColumnNames,
    Row(Line<'t>),
    /// A spreadsheet's line such as `,,W,`, which may be a title or a row with a slip.
    Stray(Line<'t>),
    Other,
}

impl<'t> Kind<'t> {
    pub(super) fn of(line: &'t str, marks: Marks, has_labels: bool) -> Self {
        if is_spacing(line) {
            return Self::Spacing;
        }
        let label = has_labels.then(|| split_label(line)).flatten();
        let row = Row::new(label.map_or(line, |(_, rest)| rest));
        let shape = Shape::of(row, marks);
        let is_clean = shape.is_some_and(|shape| shape.slips == 0);
        if !is_clean && (row.is_column_names() || Row::new(line).is_column_names()) {
            return Self::ColumnNames;
        }
        let Some(shape) = shape else {
            return Self::Other;
        };
        let line = Line {
            row,
            shape,
            above: Faint::default(),
        };
        match () {
            // With its number before it, a line is a row however faint it is.
            () if label.is_some() && shape.is_row() && shape.cells > 1 => Self::Row(line),
            () if has_labels && shape.is_row() && shape.slips > 0 => Self::Other,
            () if shape.is_blank() => Self::Blank(shape.cells),
            () if shape.is_dashes() => Self::Dashes(shape.cells),
            () if shape.is_row() => Self::Row(line),
            () if shape.has_blanks() && !shape.has_word => Self::Stray(line),
            () => Self::Other,
        }
    }
}

impl Line<'_> {
    /// Whether it is all digits, and so could be a list of numbers.
    pub(super) fn is_numeric(&self) -> bool {
        let is_number = |cell: &str| cell.starts_with(|c: char| c.is_ascii_digit()) || cell == "-1";
        self.row.cells().all(is_number)
    }

    /// The cells from the first that is not blank to the last.
    pub(super) fn span(&self) -> usize {
        self.shape.filled.saturating_sub(self.shape.margin)
    }
}

/// Whether a line is empty, or the border of a table.
pub(super) fn is_spacing(line: &str) -> bool {
    line.chars().all(|c| c != '\t' && is_space(c)) || is_rule(line)
}

/// The lines of a text that are neither empty nor rules.
pub(super) fn solid_lines(mut text: &str) -> impl Iterator<Item = &str> {
    let lines = std::iter::from_fn(move || {
        let line;
        (line, text) = first_line(skip_empty_lines(text));
        (!line.is_empty()).then_some(line)
    });
    lines.filter(|line| !is_rule(line))
}

/// Whether the first rows start with numbers that go up or down by one, and so cannot be cells.
pub(super) fn has_labels(text: &str, marks: Marks) -> bool {
    let mut previous: Option<u32> = None;
    for line in solid_lines(text).take(ROWS_TO_SHOW_LABELS) {
        let Some((label, cells)) = split_label(line) else {
            return false;
        };
        let is_row = |shape: Shape| shape.slips == 0 && shape.cells > 2;
        let is_next = previous.is_none_or(|previous| previous.abs_diff(label) == 1);
        if !is_next || !Shape::of(Row::new(cells), marks).is_some_and(is_row) {
            return false;
        }
        if previous.is_some_and(|previous| previous.max(label) > 1) {
            return true;
        }
        previous = Some(label);
    }
    false
}
