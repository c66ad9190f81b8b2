//! A mark for every square. The first row that has something in it is the model for the others.
//!
//! ```text
//!   a b c d        ,Q,,      a *sheet* leaves its empty squares blank, so its blank rows count,
//! 4 . Q . .        ,,,#      and a spreadsheet may have trimmed those at its end
//! ```

use super::marks::Painter;
use super::shape::{Shape, each_cell};
use super::{Context, Emit, Taken};
use crate::error::Result;
use crate::square::Square;
use crate::text::read::lex::place::{before, end_of, refusal};
use crate::text::read::lex::rows::{
    Cells, Cut, Joint, RowNumbers, Rows, is_blank, is_filler, named_columns,
};
use crate::text::read::lex::token::{Kind, find_byte, starts_with};
use crate::text::read::lex::word::digits;
use crate::text::read::names::Role;
use crate::text::read::options::{InputFormat, Purpose};

/// So many bytes of a row show whether it is made of marks.
const GLANCE: usize = 96;

pub(super) fn read<'t>(context: &Context<'t>, mut rows: Rows<'t>, emit: Emit<'_, 't>) -> Taken<'t> {
    let Some(outline) = Outline::find(context, &mut rows) else {
        return Ok(None);
    };
    let start = rows.rest;
    let painter = match outline.paint(context, &mut rows) {
        Err(_) if outline.is_all_filler => return Ok(None),
        painted => painted?,
    };
    let mut ahead = rows;
    match ahead.next_filled() {
        // A last row of `#` would else pass for a comment.
        Some(extra)
            if rows.cut == Cut::Elements
                || extra.len() == outline.size
                    && extra.bytes().all(|c| c == b'#')
                    && ahead.rest.trim_ascii().is_empty()
                    && outline.size > 1 =>
        {
            let n = outline.size;
            return Err(refusal!(
                extra,
                "expected {n} rows for {n} columns, found another row"
            ));
        }
        // Numbers below a plain grid are more likely the columns of the next board.
        Some(below)
            if named_columns(below) == Some(outline.size)
                && (outline.is_labelled || !below.contains('1')) =>
        {
            rows = ahead
        }
        _ => {}
    }
    emit(painter.finish(start.trim_start_matches(['\n', '\r']))?)?;
    Ok(Some(rows.rest))
}

struct Outline {
    size: usize,
    model: Shape,
    row_numbers: RowNumbers,
    /// Whether its rows or its columns are named, which shows how many they are.
    is_labelled: bool,
    /// Whether it has separators, and no mark for an empty square in its first row: `,Q,,`, but not
    /// `0,1,0,0`.
    is_sheet: bool,
    /// Whether it has only blanks or dashes, and so may be no grid after all.
    is_all_filler: bool,
}

impl Outline {
    /// Moves past the names of the columns.
    fn find(context: &Context<'_>, rows: &mut Rows<'_>) -> Option<Self> {
        if context.role == Role::Regions && context.purpose == Purpose::Regions {
            return None;
        }
        let mut below = *rows;
        let mut first = below.next_filled();
        let names = first.unwrap_or_default();
        let named = named_columns(names);
        if named.is_some() {
            *rows = below;
            first = below.next_filled();
        }
        let may_be_all_filler = context.is_before_any_board || rows.cut == Cut::Elements;
        let row = first.or_else(|| {
            rows.clone()
                .find(|row| may_be_all_filler && !row.is_empty())
        })?;
        let row_numbers = RowNumbers::of(*rows);
        let row = row_numbers.strip_from(row);
        if starts_with(row.trim_ascii_start(), Kind::Open) {
            return None;
        }
        let glance = Shape::of(context, &row[..row.floor_char_boundary(GLANCE)]);
        let is_hopeless = glance.non_marks > glance.marks + glance.undecoded;
        let is_slip = context.size.is_some() && has_slip(row);
        if is_hopeless && !is_slip {
            return None;
        }
        let model = if row.len() <= GLANCE {
            glance
        } else {
            Shape::of(context, row)
        };
        let is_labelled = named.is_some() || row_numbers.are_on_left;
        let is_below_dashes = || {
            let top = rows
                .clone()
                .find(|row| !row.is_empty())
                .filter(|row| is_filler(row));
            top.is_some_and(|top| Shape::of(context, top).marks == model.cells)
                && model.marks == model.cells
                && model.numbers == 0
        };
        let is_grid = first.is_none()
            || is_slip
            || starts_grid(context, row, &model, below, row_numbers)
            || is_blank(row)
            || is_below_dashes();
        let is_sheet = model.separator.is_some() && model.empties == 0;
        let size = match is_sheet {
            true => context.size.map_or(model.cells, |size| size as usize),
            false => model.filled.len(),
        };
        let is_all_filler = first.is_none();
        // Numbers that do not line up with the marks below them are a list of columns.
        let is_spaced = |row| Cells::of(row).joint != Joint::Nothing;
        let names_fit =
            |named| named == size && (is_spaced(names) == is_spaced(row) || !names.contains('1'));
        (is_grid && size > 0 && named.is_none_or(names_fit)).then_some(Self {
            size,
            model,
            row_numbers,
            is_labelled,
            is_sheet,
            is_all_filler,
        })
    }

    /// Whether a row of blanks or dashes is one of the grid's, and no margin or rule.
    fn counts_filler(&self, context: &Context<'_>, row: &str) -> bool {
        let shape = Shape::of(context, row);
        if is_blank(row) {
            return self.is_sheet && shape.separator.is_some();
        }
        self.model.empties == self.model.dashes && shape.non_marks == 0 && shape.marks == self.size
    }

    fn paint<'t>(&self, context: &Context<'t>, rows: &mut Rows<'t>) -> Result<Painter<'t>> {
        let n = self.size;
        let start = rows.rest;
        let mut painter = Painter::new(context, n as u32);
        painter.drawing.queens.try_reserve(n.min(GLANCE))?;
        let mut last = &start[..0];
        let mut height = 0;
        let mut has_empty_line = false;
        let mut ahead = *rows;
        while height < n
            && let Some(line) = ahead.next()
        {
            if is_filler(line) && !self.counts_filler(context, line) {
                continue;
            }
            let row = self.row_numbers.strip_from(line);
            let is_text =
                || !is_filler(row) && !Shape::of(context, row).is_mostly_marks() && !has_slip(row);
            if self.is_sheet && is_text() {
                break;
            }
            match self.paint_row(context, &mut painter, height as u32, row) {
                Err(_) if is_text() => break,
                painted => painted?,
            }
            has_empty_line |= self.is_sheet && before(rows.rest, line).contains(['\n', '\r']);
            (last, *rows) = (line, ahead);
            height += 1;
        }
        let may_be_trimmed =
            self.is_sheet && rows.cut == Cut::Lines && self.model.separator != Some(b'|');
        let is_trimmed = may_be_trimmed && context.size.is_some() && !has_empty_line;
        if height < n && (!is_trimmed || may_have_lost_its_top(context.whole_text, start)) {
            let hint = if may_be_trimmed && context.size.is_none() {
                GIVE_THE_SIZE
            } else {
                ""
            };
            return Err(refusal!(
                end_of(last),
                "expected {n} rows for {n} columns, found {height}{hint}"
            ));
        }
        let drawing = &painter.drawing;
        let pieces = || {
            drawing
                .queens
                .iter()
                .chain(&drawing.closed)
                .chain(&drawing.king)
        };
        let reaches =
            |edge: fn(&Square) -> u32| pieces().any(|piece| edge(piece) as usize + 1 == n);
        let is_partial = || drawing.queens.len() < n && pieces().count() < n * n;
        if may_be_trimmed
            && context.size.is_none()
            && !self.is_labelled
            && is_partial()
            && reaches(|it| it.row)
            && reaches(|it| it.col)
        {
            return Err(refusal!(
                start,
                "cannot tell if this sheet is {n}x{n} or larger{GIVE_THE_SIZE}"
            ));
        }
        Ok(painter)
    }

    fn paint_row<'t>(
        &self,
        context: &Context<'t>,
        painter: &mut Painter<'t>,
        index: u32,
        row: &'t str,
    ) -> Result<()> {
        let n = self.size;
        if self.model.is_run_together && row.len() == n && row.is_ascii() {
            // The usual grid, whose dots can be skipped many at a time.
            let mut col = 0;
            while let Some(dots) = find_byte(&row.as_bytes()[col..], |byte| byte != b'.') {
                painter.paint(
                    Square::new(index, (col + dots) as u32),
                    &row[col + dots..][..1],
                )?;
                col += dots + 1;
            }
            painter.has_empty |= row.contains('.');
            return Ok(());
        }
        let margin = if self.is_sheet {
            0
        } else {
            self.model.filled.start
        };
        let mut col = 0usize.wrapping_sub(margin);
        let mut first_extra = None;
        each_cell(context, Cells::of(row), |cell| {
            if col < n {
                painter.paint(Square::new(index, col as u32), cell)?;
            } else if !cell.is_empty() && (col as isize) < 0 {
                return Err(refusal!(
                    cell,
                    "expected an empty cell, as the first row has in this column"
                ));
            } else if !cell.is_empty() {
                first_extra.get_or_insert(cell);
            }
            col = col.wrapping_add(1);
            Ok(())
        })?;
        let width = col as isize;
        let may_be_short = self.is_sheet && context.size.is_some();
        match first_extra.or((width < n as isize && !may_be_short).then(|| end_of(row))) {
            Some(at) => Err(refusal!(
                at,
                "expected {n} squares in each row, found {}",
                width.max(0)
            )),
            None => Ok(()),
        }
    }
}

const GIVE_THE_SIZE: &str = "; a spreadsheet does not save the blank rows and columns at its end, so \
    put the size above the board, as in n = 8, or in the option `size`";

/// A row of marks alone starts a grid. If it might also be a title, a comment or numbers, as `Box`,
/// `####` and `0 1` might, the row below it must agree.
fn starts_grid(
    context: &Context<'_>,
    row: &str,
    shape: &Shape,
    mut below: Rows<'_>,
    numbers: RowNumbers,
) -> bool {
    let is_comment_or_rule = shape.separator.is_none()
        && row
            .trim_ascii_start()
            .starts_with(['#', '*', '★', '☆', '⭐']);
    let is_in_doubt = shape.non_marks + shape.undecoded + shape.numbers > 0 || is_comment_or_rule;
    if !shape.is_mostly_marks() || !is_in_doubt {
        return shape.is_mostly_marks();
    }
    let shape_of = |row| Shape::of(context, numbers.strip_from(row));
    let is_like_first = |row| shape_of(row).non_marks == 0 && shape_of(row).is_as_wide_as(shape);
    let Some(second_row) = below.find(|&row| !is_filler(row) || is_like_first(row)) else {
        let is_alone = context.is_before_any_board || below.cut == Cut::Elements;
        return is_alone && row.trim_ascii() == "#";
    };
    let second = shape_of(second_row);
    let agrees = (second.is_mostly_marks() || is_blank(second_row)) && second.is_as_wide_as(shape);
    if !shape.is_all_numbers() {
        return agrees && shape.cells > 1 && row.trim_ascii() != "-1";
    }
    // The row is all numbers, so it may be a list of columns, a pair or a size instead.
    let has_only_marks = shape.non_marks + second.non_marks == 0;
    let is_one_number = digits(row.trim_ascii()).is_some();
    match shape.filled.len() {
        _ if matches!(
            context.options.format,
            InputFormat::Columns | InputFormat::Pairs
        ) =>
        {
            false
        }
        // One number among blank cells, as in `,1,,`.
        0 | 1 => agrees && shape.cells > 2,
        // Or else they are pairs, or the sizes 10 and 11.
        2 => {
            let is_last = below
                .next_filled()
                .is_none_or(|third| shape_of(third).numbers != 2);
            let has_leading_zero = row.starts_with('0') || second_row.starts_with('0');
            agrees
                && has_only_marks
                && (!second.is_all_numbers()
                    || is_last
                        && !numbers.are_on_left
                        && !context.wants_pairs()
                        && context.size.is_none_or(|size| size == 2)
                        && !context.role.is_list()
                        && (has_leading_zero || !is_one_number))
        }
        // Three or more cells of 0 and 1, as in `0,1,0,0`, which no list of columns could be.
        _ if has_only_marks && !is_one_number => second.marks > 2 || agrees,
        // Digits run together, as in `0100`; or a number that is no mark, which may be a slip.
        _ => agrees && (shape.non_marks == 0 || second.non_marks == 0),
    }
}

/// Whether a row of a sheet has only a wrong letter in it. If it were passed over as a title, the
/// size would make up for it, and the rows below would move up.
fn has_slip(row: &str) -> bool {
    let is_letter = |cell: &str| cell.len() == 1 && cell.starts_with(char::is_alphabetic);
    row.len() <= GLANCE && {
        let cells = Cells::of(row);
        cells.clone().any(str::is_empty) && cells.filled().all(is_letter)
    }
}

/// Whether a blank row stands above the text above a sheet, and so may be the sheet's first.
fn may_have_lost_its_top(whole_text: &str, sheet: &str) -> bool {
    let mut above = before(whole_text, sheet).lines().rev();
    let is_title = above
        .next()
        .is_some_and(|line| !line.contains(|c: char| c.is_ascii_digit()));
    is_title
        && above
            .next()
            .is_some_and(|line| is_blank(line) && !line.trim_matches(' ').is_empty())
}
