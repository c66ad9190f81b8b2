//! Tables whose header says what their fields are. O(length).
//!
//! ```text
//! col,row        solution,q0,q1,q2,q3        board,piece,row,col
//! 1,0            0,1,3,0,2                   1,queen,0,1
//! ```

use super::Taken;
use super::numeral::whole_number;
use super::row::{Row, is_rule};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::square::Square;
use crate::text::algebraic::SquareName;
use crate::text::read::assemble::columns::Columns;
use crate::text::read::assemble::reading::{Extent, Reading};
use crate::text::read::assemble::squares::Squares;
use crate::text::read::lex::source::{Place, Source};
use crate::text::read::lex::token::{Tokens, end_of, first_line, skip_empty_lines};
use crate::text::read::lex::word::{digits, is_any_of, is_gap, number, variable_number};
use crate::text::read::names::{Axis, Label, Role, axis_of, role_of};
use crate::text::read::note::Remark;
use crate::text::read::prose;
use crate::text::read::spot::Spot;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Row,
    Column,
    /// The column of the queen in the row with this number, which counts from 0 or from 1.
    Variable(u32),
    Size,
    /// What stands on the square.
    Piece,
    /// Which board the line belongs to.
    Board,
    /// The number of the line.
    Index,
    Unknown,
}

impl Field {
    fn named(name: &str) -> Self {
        if let Some(number) = variable_number(name) {
            return Self::Variable(number);
        }
        match (axis_of(name), role_of(name)) {
            (Some(Axis::Row | Axis::Y), _) => Self::Row,
            (Some(Axis::Column | Axis::X), _) => Self::Column,

            _ if is_any_of(name, &["", "#", "i", "id", "index", "no", "nr"]) => Self::Index,
            _ if is_any_of(name, &["piece", "type", "kind"]) => Self::Piece,
            (_, Some(Role::Size)) => Self::Size,
            (_, Some(Role::Queens)) if !name.ends_with(['s', 'S']) => Self::Index,
            _ if Label::of(name).role == Some(Role::Whole) => Self::Board,
            _ => Self::Unknown,
        }
    }
}

/// Takes a header and the lines below it.
pub(crate) fn read<'t>(reading: &mut Reading<'_, '_>, text: &'t str) -> Taken<'t> {
    let first_word = Tokens::new(text).peek().text;
    let is_square =
        || SquareName::parse(first_word).is_some() && variable_number(first_word).is_none();
    if text.starts_with(|c: char| c.is_ascii_digit()) || is_square() {
        return Ok(None);
    }
    let (header, after) = first_line(text);
    let Some(mut fields) = fields_of(header)? else {
        return Ok(None);
    };
    let Some((first, _)) = next_record(after) else {
        return Ok(None);
    };
    // pandas prints its index without a name above it.
    if first.cells().count() == fields.len() + 1 && first.cells().all(|cell| !cell.is_empty()) {
        fields.try_push(Field::Index)?;
        fields.rotate_right(1);
    }
    if !is_record(first, &fields) {
        return Ok(None);
    }
    for name in Row::of_fields(header).cells() {
        match Field::named(name) {
            Field::Unknown => {
                prose::judge_name(reading, name, "?")?;
                reading.note.passed_over(reading.source, name);
            }
            Field::Column if axis_of(name) == Some(Axis::X) => {
                reading.note.remark(Remark::XIsColumn)
            }
            Field::Variable(_) if name.starts_with(['c', 'C']) => {
                reading.note.remark(Remark::NumberedColumnsAreRows);
            }
            _ => {}
        }
    }
    let mut table = Table {
        variables: variables_by_row(&fields)?,
        cells: memory::with_capacity(fields.len())?,
        fields,
        board: None,
        size: None,
        run: None,
    };
    let mut rest = after;
    while let Some((record, after)) = next_record(rest) {
        if !is_record_like(record, &table.fields) {
            break;
        }
        table.add(reading, record)?;
        rest = after;
    }
    table.end_run(reading)?;
    Ok(Some(rest))
}

/// The fields of a line that is a header.
fn fields_of(line: &str) -> Result<Option<Vec<Field>>> {
    let is_name = |c: char| c.is_alphanumeric() || " \t,;|\"'#_.".contains(c) || !c.is_ascii();
    if !line.chars().all(is_name) {
        return Ok(None);
    }
    let names = Row::of_fields(line);
    let mut fields = Vec::new();
    let mut has_variable = false;
    for name in names.cells() {
        let field = Field::named(name);
        // Numbers alone are a header only after the name of an index.
        if digits(name).is_some() && fields.first() != Some(&Field::Index) {
            return Ok(None);
        }
        has_variable |= matches!(field, Field::Variable(_));
        let is_prose = field == Field::Unknown && fields.ends_with(&[field; 2]);
        if is_prose && !has_variable && !fields.contains(&Field::Row) {
            return Ok(None);
        }
        fields.try_push(field)?;
    }
    let count = |wanted| fields.iter().filter(|&&field| field == wanted).count();
    let is_header = match (count(Field::Row), count(Field::Column)) {
        (1, 1) => !has_variable,
        (0, 0) => has_variable && are_consecutive(&variables_by_row(&fields)?),
        _ => false,
    };
    Ok(is_header.then_some(fields))
}

/// A field that holds the column of one row's queen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Variable {
    row: u32,
    /// Its place among the fields.
    place: usize,
}

fn variables_by_row(fields: &[Field]) -> Result<Vec<Variable>> {
    let variable = |(place, &field): (usize, &Field)| match field {
        Field::Variable(row) => Some(Variable { row, place }),
        _ => None,
    };
    let mut variables = memory::collect(fields.iter().enumerate().filter_map(variable))?;
    variables.sort_unstable();
    Ok(variables)
}

/// Whether there are several, for each row from 0 or from 1.
fn are_consecutive(variables: &[Variable]) -> bool {
    let mut neighbours = variables.windows(2);
    variables.len() > 1
        && variables[0].row <= 1
        && neighbours.all(|pair| pair[1].row - pair[0].row == 1)
}

/// The next line that has something in it, and the text after it.
fn next_record(mut text: &str) -> Option<(Row<'_>, &str)> {
    while !text.is_empty() {
        let line;
        (line, text) = first_line(skip_empty_lines(text));
        let row = Row::of_fields(line);
        if row.cells().any(|cell| !matches!(cell, "" | "-")) && !is_rule(line) {
            return Some((row, text));
        }
    }
    None
}

fn is_record(row: Row<'_>, fields: &[Field]) -> bool {
    let is_right = |(cell, field): (&str, &Field)| match field {
        Field::Row | Field::Column | Field::Variable(_) => {
            cell.is_empty() || number(cell).is_some() || is_gap(cell)
        }
        _ => true,
    };
    row.cells().count() >= fields.len() && row.cells().zip(fields).all(is_right)
}

/// Whether a line belongs to the table even if it has a fault, which is then reported.
fn is_record_like(row: Row<'_>, fields: &[Field]) -> bool {
    let mut cells = 0;
    let mut numbers = 0;
    for cell in row.cells() {
        cells += 1;
        numbers += usize::from(number(cell).is_some());
    }
    numbers > 1 && fields.len().abs_diff(cells) <= 1 || numbers > 0 && is_record(row, fields)
}

struct Table<'t> {
    fields: Vec<Field>,
    variables: Vec<Variable>,
    /// Those of the latest line.
    cells: Vec<&'t str>,
    /// What the latest line had in these fields.
    board: Option<&'t str>,
    size: Option<&'t str>,
    /// The squares of the latest lines that have the same piece.
    run: Option<(Label, Squares)>,
}

impl<'t> Table<'t> {
    fn add(&mut self, reading: &mut Reading<'_, '_>, record: Row<'t>) -> Result<()> {
        let source = reading.source;
        let at = source.place(record.text.trim_start());
        let mut cells = record.cells();
        self.cells.clear();
        let mut square = Square::default();
        let mut label = reading.label_for(Label::default());
        let mut board = self.board;
        let mut size = self.size;
        for &field in &self.fields {
            let missing =
                || source.expected("as many fields as the header has", end_of(record.text));
            let cell = cells.next().ok_or_else(missing)?;
            self.cells.try_push(cell)?;
            match field {
                Field::Row => square.row = whole_number(source, cell)?,
                Field::Column => square.col = whole_number(source, cell)?,
                Field::Piece => label = piece(source, cell)?,
                Field::Board => {
                    if number(cell).is_none() {
                        prose::judge_field(reading, cell)?;
                    }
                    board = Some(cell);
                }
                Field::Size => size = Some(cell),
                Field::Index | Field::Variable(_) => {}
                Field::Unknown => prose::judge_field(reading, cell)?,
            }
        }
        if let Some(surplus) = cells.find(|cell| !cell.is_empty()) {
            return Err(source.expected("no more fields than the header has", surplus));
        }
        if board != self.board || size != self.size {
            self.end_run(reading)?;
            if self.board.or(self.size).is_some() {
                reading.end_board()?;
            }
            if let Some(size) = size {
                reading.state_size(whole_number(source, size)?, size)?;
            }
            self.board = board;
            self.size = size;
        }
        if !self.variables.is_empty() {
            return reading.add_columns(self.columns(source, at)?);
        }
        if self
            .run
            .as_ref()
            .is_some_and(|(run, _)| run.role != label.role)
        {
            self.end_run(reading)?;
        }
        let (_, list) = self.run.get_or_insert_with(|| (label, Squares::new(at)));
        list.push(Spot::Numbered(square), at)
    }

    fn columns(&self, source: Source<'_>, at: Place) -> Result<Columns> {
        let mut columns = Columns::new(at)?;
        for variable in &self.variables {
            match self.cells[variable.place] {
                cell if cell.is_empty() || is_gap(cell) => columns.push_gap()?,
                cell => columns.push(whole_number(source, cell)?, source.place(cell))?,
            }
        }
        Ok(columns)
    }

    fn end_run(&mut self, reading: &mut Reading<'_, '_>) -> Result<()> {
        match self.run.take() {
            Some((label, list)) => reading.add_squares(label, list, Extent::Loose),
            None => Ok(()),
        }
    }
}

/// A queen is left without a label, so that the queens of all lines add up.
fn piece(source: Source<'_>, cell: &str) -> Result<Label> {
    match role_of(cell) {
        Some(Role::Queens) => Ok(Label::one_queen()),
        _ if is_any_of(cell, &["q"]) => Ok(Label::one_queen()),
        _ if is_any_of(cell, &["k"]) => Ok(Label::for_role(Role::King)),
        Some(role @ (Role::King | Role::Obstacles | Role::Blocked)) => Ok(Label::for_role(role)),
        _ => Err(source.expected("queen, king, obstacle or blocked", cell)),
    }
}
