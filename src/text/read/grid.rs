//! Finding the square grids in a text, among titles, size lines, borders and row numbers.
//! O(length).
//!
//! A line is a row if at least half of its cells are marks, so a row with a slip in it is reported,
//! not skipped. A doubtful line at the edge of a run of rows is taken for a heading only if the
//! rest is square without it.

use super::row::{BLANK, Marks, Row, is_empty_mark, is_rule, mark_of, split_label};
use super::source::{Source, end_of, opening, size_line, words};
use crate::board::Square;
use crate::error::Result;
use crate::memory::{self, Grow};

/// A line that looks like a row.
#[derive(Clone, Copy)]
struct Line<'a> {
    row: Row<'a>,
    /// Its cells, blank ones too.
    cells: usize,
    /// The first cell that is not blank, and the one after the last.
    filled: (usize, usize),
    /// Its first cell that is no mark, and how many there are.
    slip: Option<&'a str>,
    slips: usize,
    /// Whether it writes an empty square with a mark.
    marks_empties: bool,
}

impl<'a> Line<'a> {
    fn new(text: &'a str, marks: Marks) -> Option<Self> {
        let mut line = Self {
            row: Row::new(text),
            cells: 0,
            filled: (usize::MAX, 0),
            slip: None,
            slips: 0,
            marks_empties: false,
        };
        let mut known = 0;
        for cell in line.row.cells() {
            line.cells += 1;
            match marks.read(cell) {
                Some(BLANK) => continue,
                Some(mark) => {
                    known += 1;
                    line.marks_empties |= is_empty_mark(mark);
                }
                None => {
                    line.slips += 1;
                    line.slip.get_or_insert(cell);
                }
            }
            line.filled = (line.filled.0.min(line.cells - 1), line.cells);
            if line.slips > known + 64 {
                return None;
            }
        }
        (known >= line.slips).then_some(line)
    }

    fn is_dashes(&self) -> bool {
        self.row.text.trim().bytes().all(|c| c == b'-')
    }
}

/// A square grid whose cells are all marks.
pub(super) struct Grid<'a> {
    pub size: u32,
    /// Where it starts.
    pub at: &'a str,
    rows: Vec<Row<'a>>,
    /// Blank cells before the first column.
    margin: usize,
}

impl<'a> Grid<'a> {
    /// Every cell that is written, with its mark and its place in the text.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Square, char, &'a str)> {
        (0..).zip(&self.rows).flat_map(|(row, text)| {
            let cells = (0..self.size).zip(text.cells().skip(self.margin));
            cells.map(move |(col, cell)| {
                (Square::new(row, col), mark_of(cell).unwrap_or(BLANK), cell)
            })
        })
    }
}

/// The grids of a text, in order. There are none if it holds no rows, or is a list of numbers.
pub(super) fn grids<'a>(source: Source<'a>, marks: Marks) -> Result<Vec<Grid<'a>>> {
    let labelled = has_labels(source, marks);
    let classify = |text| {
        let unlabelled = split_label(text)
            .filter(|&(_, rest)| labelled && size_line(text).is_none() && !rest.is_empty());
        Line::new(unlabelled.map_or(text, |(_, rest)| rest), marks)
    };
    let lines = || {
        source
            .lines()
            .filter(|text| !is_rule(text))
            .map(|text| (text, classify(text)))
    };
    let mut finder = Finder {
        source,
        marks,
        grids: Vec::new(),
        stated: None,
        stray: None,
    };
    if !is_drawing(lines()) {
        return Ok(finder.grids);
    }
    let mut run = Vec::new();
    for (text, line) in lines() {
        match line {
            Some(line) => run.try_push(line)?,
            None => {
                let stray = finder.stray_mark(text);
                finder.stray = finder.stray.or(stray);
                finder.add_run(&mut run)?;
                finder.stray = stray;
                finder.heading(text);
            }
        }
    }
    finder.add_run(&mut run)?;
    Ok(finder.grids)
}

/// Whether two rows in succession start with numbers in succession that cannot be cells.
fn has_labels(source: Source<'_>, marks: Marks) -> bool {
    let label = |text| {
        let (label, rest) = split_label(text)?;
        Line::new(rest, marks)
            .filter(|line| label > 1 && line.cells > 2 && line.slip.is_none())
            .map(|_| label)
    };
    let mut previous = None;
    source
        .lines()
        .filter(|text| !is_rule(text))
        .map(label)
        .any(|label| {
            std::mem::replace(&mut previous, label)
                .zip(label)
                .is_some_and(|(before, label)| before.abs_diff(label) == 1)
        })
}

/// Tells a grid from a list of numbers, some of whose lines may hold only 0 and 1.
fn is_drawing<'a>(lines: impl Iterator<Item = (&'a str, Option<Line<'a>>)>) -> bool {
    let (mut rows, mut lists, mut others) = (0, 0, 0);
    for (text, line) in lines {
        let numeric = words(opening(text)).all(|word| word.bytes().all(|c| c.is_ascii_digit()));
        match line {
            Some(line) if line.is_dashes() || line.filled.1 == 0 => {
                rows += usize::from(line.cells > 1)
            }
            Some(line) if line.slip.is_none() && !numeric && size_line(text).is_none() => {
                return true;
            }
            Some(line) if line.slip.is_none() => rows += 1,
            _ if numeric => lists += 1,
            Some(_) => rows += 1,
            None => others += 1,
        }
    }
    rows > 1 && rows > lists && (lists > 0 || rows >= others)
}

struct Finder<'a> {
    source: Source<'a>,
    marks: Marks,
    grids: Vec<Grid<'a>>,
    /// The size on the latest size line.
    stated: Option<usize>,
    /// A [stray mark](Self::stray_mark) on the line just before or after the rows at hand.
    stray: Option<&'a str>,
}

impl<'a> Finder<'a> {
    fn heading(&mut self, text: &str) {
        self.stated = size_line(text).map(|size| size as usize).or(self.stated);
    }

    /// The unknown mark in a spreadsheet's line such as `,,W,`, which may be a title or a row with
    /// a slip. Words, column names and a size are not meant.
    fn stray_mark(&self, text: &'a str) -> Option<&'a str> {
        let row = Row::new(text);
        let has_word = row.cells().any(|cell| mark_of(cell).is_none());
        if has_word || !row.cells().any(str::is_empty) {
            return None;
        }
        let is_unknown = |cell: &str| self.marks.read(cell).is_none();
        let has_names = row
            .cells()
            .zip(row.cells().skip(1))
            .any(|(a, b)| is_unknown(a) && is_unknown(b) && a != b);
        let is_size =
            size_line(text).is_some() && (self.stated.is_none() || row.cells().next() != Some(""));
        if has_names || is_size {
            return None;
        }
        row.cells().find(|cell| is_unknown(cell))
    }

    /// Turns consecutive rows into grids, and empties `run`.
    fn add_run(&mut self, run: &mut Vec<Line<'a>>) -> Result<()> {
        // A size such as 10 looks like a row.
        if let [first, second, ..] = run[..]
            && first.cells < second.cells
            && size_line(first.row.text).is_some_and(|size| size > 1)
        {
            self.heading(run.remove(0).row.text);
        }
        // Where empty squares have a mark of their own, blank cells around the grid are only a
        // spreadsheet's padding.
        let padded = run
            .iter()
            .any(|line| line.marks_empties && !line.is_dashes() && line.slip.is_none());
        if padded {
            run.retain(|line| line.filled.1 > 0);
        }
        if run.iter().any(|line| line.filled.1 > 0) || run.len() > 1 && run.len() == run[0].cells {
            self.add_rows(run, padded)?;
        }
        run.clear();
        Ok(())
    }

    fn add_rows(&mut self, mut lines: &[Line<'a>], padded: bool) -> Result<()> {
        let median = |measure: &dyn Fn(&Line<'a>) -> usize| -> Result<usize> {
            let mut values = memory::collect(lines.iter().map(measure))?;
            Ok(*values.select_nth_unstable(lines.len() / 2).1)
        };
        let margin = if padded {
            median(&|line| line.filled.0)?
        } else {
            0
        };
        let width_of = |line: &Line<'a>| {
            if padded {
                line.filled.1.saturating_sub(margin)
            } else {
                line.cells
            }
        };
        let width = median(&width_of)?.max(1);

        // A line that is nearly a row is a faulty row, and never skipped.
        let is_odd =
            |line: &Line<'a>| line.slips > 1 || 2 * width_of(line) <= width || line.is_dashes();
        let is_surplus =
            |lines: &[Line<'a>]| lines.len() > width && !lines.len().is_multiple_of(width);
        while let [first, rest @ ..] = lines
            && is_odd(first)
            && (is_surplus(lines) || rest.is_empty() && width > 1)
        {
            self.heading(first.row.text);
            lines = rest;
        }
        while let [rest @ .., last] = lines
            && is_odd(last)
            && is_surplus(lines)
        {
            lines = rest;
        }
        let Some(first) = lines.first() else {
            return Ok(());
        };
        let missing_row = self
            .stray
            .filter(|_| lines.len() < self.stated.unwrap_or(width));
        if let Some(slip) = lines.iter().find_map(|line| line.slip).or(missing_row) {
            return Err(self.source.expected(self.marks.described, slip));
        }

        // A spreadsheet does not save the blank rows and columns at its end, so a size line may
        // make up for them.
        let has_blanks = lines.iter().any(|line| line.row.cells().any(str::is_empty));
        if let Some(size) = self.stated.filter(|_| !padded && has_blanks)
            // With rows or columns to spare, a blank first one might be a margin.
            && (lines.len() <= size || first.filled.1 > 0)
            && (width <= size || lines.iter().any(|line| line.filled.0 == 0))
            && lines.iter().enumerate().all(|(row, line)| line.filled.1 <= if row < size { size } else { 0 })
        {
            return self.add_grid(&lines[..lines.len().min(size)], size, 0);
        }
        if let Some(line) = lines
            .iter()
            .find(|line| width_of(line) != width || line.filled.0 < margin)
        {
            let (text, cells) = (
                line.row.text,
                line.filled.1.saturating_sub(margin.min(line.filled.0)),
            );
            let found = if padded { cells } else { line.cells };
            let at = line.row.cells().nth(margin + width).unwrap_or(end_of(text));
            return Err(self.source.error(
                at,
                format_args!("expected {width} squares in this row, found {found}"),
            ));
        }
        if let Some(stated) = self.stated.filter(|&stated| stated != width) {
            let message = format_args!(
                "expected {stated} squares in a row, as the size line says, found {width}"
            );
            return Err(self.source.error(first.row.text, message));
        }
        self.add_squares(lines, width, margin, has_blanks && !padded)
    }

    /// Cuts rows of one width into square grids, which must have an empty line between them.
    fn add_squares(
        &mut self,
        lines: &[Line<'a>],
        size: usize,
        margin: usize,
        cropped: bool,
    ) -> Result<()> {
        let advice = if cropped {
            "; if blank rows or columns were left out, add a first line such as n = 8"
        } else {
            ""
        };
        let mut previous_end = None;
        for rows in lines.chunks(size) {
            let (start, end) = (rows[0].row.text, end_of(rows[rows.len() - 1].row.text));
            let is_attached = previous_end.is_some_and(|end| {
                let after = self.source.from(end);
                let gap = &after[..after.len() - self.source.from(start).len()];
                gap.matches('\n').count().max(gap.matches('\r').count()) < 2
            });
            if is_attached {
                let message = format_args!(
                    "expected {size} rows for {size} columns, found another row{advice}"
                );
                return Err(self.source.error(start, message));
            }
            if rows.len() < size {
                let found = rows.len();
                let message =
                    format_args!("expected {size} rows for {size} columns, found {found}{advice}");
                return Err(self.source.error(end, message));
            }
            self.add_grid(rows, size, margin)?;
            previous_end = Some(end);
        }
        Ok(())
    }

    fn add_grid(&mut self, lines: &[Line<'a>], size: usize, margin: usize) -> Result<()> {
        let rows = memory::collect(lines.iter().map(|line| line.row))?;
        let at = rows.first().map_or(self.source.text(), |row| row.text);
        self.stated = None;
        self.grids.try_push(Grid {
            size: self.source.size(size, at)?,
            at,
            rows,
            margin,
        })
    }
}
