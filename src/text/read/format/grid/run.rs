//! Finding the lines of one grid: where it starts, whether it is one at all, and where it ends.

use super::is_ruled_out;
use super::line::{Faint, Kind, Line, has_labels, is_spacing, solid_lines};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::text::read::assemble::reading::Reading;
use crate::text::read::format::row::Row;
use crate::text::read::lex::token::{first_line, is_space};
use crate::text::read::lex::word::{digits, dimensions};
use crate::text::read::marks::Marks;
use crate::text::read::options::InputFormat;

/// Room for this many rows is taken at once, which spares small boards any reallocation.
const USUAL_SIZE: usize = 16;

pub(super) enum Outcome<'t> {
    Declined,
    /// There are only rules and blank cells before this text.
    Faint(&'t str),
    /// Blank cells or dashes make a square.
    Empty {
        size: u32,
        rest: &'t str,
    },
    Rows(Run<'t>),
}

pub(super) struct Run<'t> {
    /// There is at least one.
    pub rows: Vec<Line<'t>>,
    /// The faint lines after the last row.
    pub below: Faint,
    /// Whether some row writes an empty square as a dash, and whether as any other mark.
    has_dashes: bool,
    has_dots: bool,
    /// Column numbers, if they could also be a list of columns.
    pub numbers_above: Option<&'t str>,
    pub rest: &'t str,
}

/// The faint lines before a grid's first row.
#[derive(Default)]
struct Lead<'t> {
    faint: Faint,
    /// The width of the latest faint line, and how many in succession have had it.
    width: usize,
    same_width: usize,
    /// The text from a line of column names.
    names: Option<&'t str>,
}

impl<'t> Run<'t> {
    pub(super) fn gather(reading: &Reading<'_, '_>, text: &'t str) -> Result<Outcome<'t>> {
        let marks = reading.marks();
        let mut lead = Lead::default();
        let mut rest = text;
        while !rest.is_empty() {
            let (line, after) = first_line(rest);
            let has_labels = !is_spacing(line) && has_labels(rest, marks);
            let first = match Kind::of(line, marks, has_labels) {
                Kind::Row(first) if lead.is_above(&first) => Some(first),
                Kind::Row(first) if starts_grid(reading, &first, after, has_labels) => Some(first),
                Kind::Stray(first) if reading.size_of_next().is_some() => Some(first),
                kind if lead.takes(kind, rest) => None,
                _ => break,
            };
            if let Some(first) = first {
                if lead.names_are_data(&first, has_labels) {
                    break;
                }
                let mut run = Self::starting(first, &lead, after, has_labels)?;
                run.extend(reading, has_labels)?;
                return Ok(Outcome::Rows(run));
            }
            rest = after;
        }
        let rest = lead.names.unwrap_or(rest);
        // Beside anything else, blank cells are a spreadsheet's spacing.
        let is_alone = || reading.boards() == 0 && rest.is_empty();
        let is_square = lead.width > 1
            && lead.same_width == lead.width
            && (lead.faint.blank == 0 || is_alone());
        Ok(match () {
            () if rest.len() == text.len() => Outcome::Declined,
            () if is_square && reading.size_of_next().is_none() => Outcome::Empty {
                size: lead.width as u32,
                rest,
            },
            () => Outcome::Faint(rest),
        })
    }

    fn starting(first: Line<'t>, lead: &Lead<'t>, rest: &'t str, has_labels: bool) -> Result<Self> {
        let mut run = Self {
            rows: memory::with_capacity(USUAL_SIZE)?,
            below: lead.faint,
            has_dashes: false,
            has_dots: false,
            numbers_above: lead.numbers().filter(|_| !has_labels),
            rest,
        };
        if lead.width != first.shape.cells {
            run.below.dashes = 0;
        }
        run.push(first)?;
        Ok(run)
    }

    fn push(&mut self, mut line: Line<'t>) -> Result<()> {
        line.above = std::mem::take(&mut self.below);
        self.has_dashes |= line.shape.dashes > 0;
        self.has_dots |= line.shape.dots > 0;
        self.rows.try_push(line)
    }

    /// Where empty squares have a mark of their own, blank cells are only a spreadsheet's padding.
    pub(super) fn is_padded(&self) -> bool {
        self.has_dots || self.has_dashes
    }

    /// How many of some faint lines could be rows of this grid.
    pub(super) fn rows_among(&self, faint: Faint) -> usize {
        let blank = if self.is_padded() { 0 } else { faint.blank };
        blank + if self.has_dots { 0 } else { faint.dashes }
    }

    /// Takes lines until the grid is as high as it is wide, and any that are attached to it then.
    fn extend(&mut self, reading: &Reading<'_, '_>, has_labels: bool) -> Result<()> {
        let first = self.rows[0];
        let mut height = self.rows_among(first.above) + 1;
        let mut widest = first.span();
        while !self.rest.is_empty() {
            let width = match reading.size_of_next() {
                _ if self.is_padded() => widest,
                Some(size) if first.shape.has_blanks() => size as usize,
                _ => first.shape.cells,
            };
            let has_faint = self.below.blank + self.below.dashes > 0;
            // A blank line above the first row may be a margin, so it does not end the grid early.
            let is_high = self.rows.len() >= width
                || has_faint && height + self.rows_among(self.below) > width;
            let is_closed = is_high || height + self.rows_among(self.below) >= width;
            let (line, after) = first_line(self.rest);
            match Kind::of(line, reading.marks(), has_labels) {
                Kind::Spacing if is_closed && !self.is_framed(line) => break,
                Kind::Spacing => {}
                Kind::Blank(_) => self.below.blank += 1,
                Kind::Dashes(cells) if cells == first.shape.cells => self.below.dashes += 1,
                Kind::Dashes(_) if !is_closed => {}
                Kind::ColumnNames if is_closed && Row::new(line).cells().all(is_no_number) => {
                    self.rest = after;
                    break;
                }
                Kind::Row(row) if is_high && (has_faint || !is_like(&row, &first)) => break,
                Kind::Row(row) | Kind::Stray(row) if !is_high || row.shape.slips == 0 => {
                    height += self.rows_among(self.below) + 1;
                    widest = widest.max(row.span());
                    self.push(row)?;
                    if self.rows.len() > width {
                        break;
                    }
                }
                _ => break,
            }
            self.rest = after;
        }
        Ok(())
    }

    /// Whether a line is the bottom of a frame, which column names may follow.
    fn is_framed(&self, line: &str) -> bool {
        let next = first_line(first_line(self.rest).1).0;
        !line.chars().all(is_space) && Row::new(next).is_column_names()
    }
}

impl<'t> Lead<'t> {
    /// Takes in a line, if it may stand above a grid.
    fn takes(&mut self, kind: Kind<'t>, text: &'t str) -> bool {
        let width = match kind {
            Kind::Spacing => return true,
            Kind::ColumnNames if self.names.is_none() => {
                *self = Self {
                    names: Some(text),
                    ..Self::default()
                };
                return true;
            }
            Kind::Blank(width) | Kind::Dashes(width) => width,
            _ => return false,
        };
        if width != self.width {
            self.width = width;
            self.same_width = 0;
            self.faint.dashes = 0;
        }
        self.same_width += 1;
        match kind {
            Kind::Blank(_) => self.faint.blank += 1,
            _ => self.faint.dashes += 1,
        }
        true
    }

    /// Whether its latest lines are as wide as a row, and may be rows of the same grid.
    fn is_above(&self, row: &Line<'_>) -> bool {
        let is_clear = row.shape.slips == 0 && !row.is_numeric();
        is_clear && self.width > 1 && self.width == row.shape.cells
    }

    /// The line of column names, if they are numbers.
    fn numbers(&self) -> Option<&'t str> {
        let line = first_line(self.names?).0;
        line.contains('1').then_some(line)
    }

    /// Whether the column numbers are a placement, as they do not stand over their columns.
    fn names_are_data(&self, first: &Line<'_>, has_labels: bool) -> bool {
        let is_misplaced = |numbers: &str| {
            let is_spread = |text: &str| text.trim().len() > Row::new(text).cells().count();
            let names = Row::new(numbers).cells().filter(|name| !name.is_empty());
            is_spread(numbers) && !is_spread(first.row.text) || names.count() < first.span()
        };
        !has_labels && self.numbers().is_some_and(is_misplaced)
    }
}

fn is_no_number(cell: &str) -> bool {
    digits(cell).is_none()
}

fn is_like(row: &Line<'_>, other: &Line<'_>) -> bool {
    row.shape.slips == 0 && row.shape.cells == other.shape.cells
}

/// Whether a line that could be a row is the first of a grid, rather than a title or numbers.
fn starts_grid(reading: &Reading<'_, '_>, first: &Line<'_>, after: &str, has_labels: bool) -> bool {
    let format = reading.options.format;
    if has_labels {
        return true;
    }
    let mut following = solid_lines(after).map(|line| Kind::of(line, reading.marks(), false));
    // `10*10` is a size, unless it is a row like the next.
    if dimensions(first.row.text.trim()).is_some() {
        let is_next_alike =
            matches!(following.next(), Some(Kind::Row(next)) if is_like(&next, first));
        return first.shape.slips == 0 && is_next_alike;
    }
    if first.is_numeric() {
        return !is_ruled_out(format) && starts_bits(reading, first, after);
    }
    let shape = first.shape;
    let is_clean_row = shape.slips == 0 && shape.pieces > 0;
    match following.next() {
        _ if shape.slips > 1 => false,
        _ if is_clean_row && shape.cells > 2 => true,
        Some(Kind::Row(second)) => {
            let widths = [shape.cells, second.shape.cells];
            let is_banner = shape.marks == shape.cells && shape.pieces + shape.dots == 0;
            widths[0] == widths[1]
                || shape.has_blanks()
                || !is_banner && 2 * widths[0].min(widths[1]) > widths[0].max(widths[1])
        }
        Some(Kind::Blank(_) | Kind::Stray(_)) => shape.cells > 1,
        Some(Kind::Dashes(width)) => width == shape.cells,
        _ if shape.slips > 0 => false,
        _ if shape.has_blanks() => true,
        // A mark alone is the 1×1 board if it is a piece, or if it is all there is.
        next => shape.cells == 1 && (is_clean_row || next.is_none() && reading.boards() == 0),
    }
}

/// Whether a line of digits starts a grid of 0s and 1s: two of three lines must be its rows.
fn starts_bits(reading: &Reading<'_, '_>, first: &Line<'_>, after: &str) -> bool {
    let width = first.shape.cells;
    if first.shape.slips > 1 || width < 2 {
        return reading.options.format == InputFormat::Grid && first.shape.slips == 0;
    }
    let marks: Marks = reading.marks();
    let is_row = |line: &str| match Kind::of(line, marks, false) {
        Kind::Row(row) => row.shape.slips == 0 && row.shape.cells.abs_diff(width) <= width / 4,
        _ => false,
    };
    let mut following = solid_lines(after);
    let second = following.next();
    let third = following.next();
    if width > 2 {
        let rows = [second, third]
            .into_iter()
            .flatten()
            .filter(|line| is_row(line));
        return rows.count() > first.shape.slips;
    }
    // Two lines of two could also be the first pairs of a list.
    let goes_on = third.is_some_and(|line| line.trim().starts_with(|c: char| c.is_ascii_digit()));
    let could_be_pairs = goes_on || reading.size().is_some_and(|size| size != 2);
    first.shape.slips == 0
        && second.is_some_and(is_row)
        && (!could_be_pairs || reading.options.format == InputFormat::Grid)
}
