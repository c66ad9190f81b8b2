//! Numbers under a header: a square on each line under `row,col`, or a board on each line under
//! `q0,q1,q2,q3`. Other fields may number the lines, say which board a square is on, or name its piece.

use super::spots::{Spot, Squares};
use super::{Context, Emit, GAP, Item, Taken, Value};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::sort::sort_by_key;
use crate::square::Square;
use crate::text::read::lex::place::{before, end_of, expected};
use crate::text::read::lex::rows::{Cells, Joint, Rows};
use crate::text::read::lex::word::{is_gap, is_numeric, numbered, whole_number};
use crate::text::read::names::{Name, Role, role_of};

/// A longer line is no header.
const MAX_HEADER_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Row,
    Column,
    /// The column of the queen in the row that has this number.
    QueenOfRow(u32),
    /// The same for all squares of a board.
    Board,
    Index,
    /// Any other name, under which each line must say what stands on its square.
    Piece,
}

struct Table<'t> {
    header: Cells<'t>,
    fields: Vec<Field>,
    rows: Rows<'t>,
}

pub(super) fn read<'t>(context: &Context<'t>, mut rows: Rows<'t>, emit: Emit<'_, 't>) -> Taken<'t> {
    let Some(line) = rows.next().filter(|line| line.len() <= MAX_HEADER_BYTES) else {
        return Ok(None);
    };
    let header = Cells::of(line);
    let Some(first) = rows.clone().next_filled().map(|row| header.like(row)) else {
        return Ok(None);
    };
    if header.joint == Joint::Nothing || !is_record(&header, first.clone()) {
        return Ok(None);
    }
    // Between spaces, the index has no name at all.
    let lacks_a_name = header.joint == Joint::Spaces && first.count() == header.clone().count() + 1;
    let names = lacks_a_name.then_some("").into_iter().chain(header.clone());
    let fields = memory::collect(names.enumerate().map(field_of))?;
    let mut table = Table {
        header,
        fields,
        rows,
    };

    let mut numbers = memory::collect(table.fields.iter().filter_map(|field| match field {
        Field::QueenOfRow(number) => Some(*number),
        _ => None,
    }))?;
    numbers.sort_unstable();
    let are_in_turn =
        numbers.len() > 2 && numbers[0] <= 1 && numbers.windows(2).all(|two| two[1] - two[0] == 1);
    // Numbers alone are a board, unless they stand beside the blank name of an index.
    let is_number = |name: &str| name.starts_with(|c: char| c.is_ascii_digit());
    let is_named = !table.header.clone().any(is_number)
        || line.starts_with([' ', ',', ';', '\t']) && table.fields[0] == Field::Index;
    if table.fields.contains(&Field::Row) && table.fields.contains(&Field::Column) {
        let has_x = table
            .header
            .clone()
            .any(|name| name.eq_ignore_ascii_case("x"));
        table.squares(
            if context.role.is_list() {
                context.role
            } else {
                Role::Queens
            },
            has_x.then_some("x is read as the column, and y as the row from the top"),
            emit,
        )?;
    } else if are_in_turn && is_named {
        table.boards(numbers[0], numbers.len(), emit)?;
    } else {
        return Ok(None);
    }
    Ok(Some(table.rows.rest))
}

/// Whether a line has two numbers, or has one and as many fields as the header. So a slip in a number
/// does not end the table.
#[inline]
fn is_record(header: &Cells<'_>, cells: Cells<'_>) -> bool {
    match cells
        .clone()
        .filter(|cell| is_numeric(cell))
        .take(2)
        .count()
    {
        1 => header.joint != Joint::Spaces && cells.count() == header.clone().count(),
        numbers => numbers == 2,
    }
}

fn field_of((index, name): (usize, &str)) -> Field {
    match (numbered(name), Name::of(name).role) {
        (Some((_, number)), _) => Field::QueenOfRow(number),
        (_, Role::Row) => Field::Row,
        (_, Role::Column) => Field::Column,
        (_, Role::Board | Role::Total | Role::Output) => Field::Board,
        (_, Role::Bare | Role::Caption) => Field::Index,
        (_, Role::Queens) if index == 0 => Field::Index,
        _ => Field::Piece,
    }
}

impl<'t> Table<'t> {
    /// Visits the fields of the next line, if it is a record.
    fn next_record(
        &mut self,
        mut visit: impl FnMut(Field, &'t str) -> Result<()>,
    ) -> Result<Option<&'t str>> {
        let mut ahead = self.rows;
        let Some(row) = ahead.next_filled() else {
            return Ok(None);
        };
        let mut cells = self.header.like(row);
        if !is_record(&self.header, cells.clone()) {
            return Ok(None);
        }
        for &field in &self.fields {
            visit(field, cells.next().unwrap_or(end_of(row)))?;
        }
        if let Some(extra) = cells.filled().next() {
            return Err(expected("no more fields than the header has", extra));
        }
        self.rows = ahead;
        Ok(Some(row))
    }

    fn boards(&mut self, first_number: u32, size: usize, emit: Emit<'_, 't>) -> Result<()> {
        loop {
            let mut columns = memory::filled(size, GAP)?;
            let record = self.next_record(|field, cell| {
                if let Field::QueenOfRow(number) = field
                    && !cell.is_empty()
                    && !is_gap(cell)
                {
                    columns[(number - first_number) as usize] = whole_number(cell)?;
                }
                Ok(())
            })?;
            let Some(row) = record else { return Ok(()) };
            emit(Item::new(row, Value::Columns(columns)))?;
        }
    }

    fn squares(
        &mut self,
        usual: Role,
        remark: Option<&'static str>,
        emit: Emit<'_, 't>,
    ) -> Result<()> {
        let mut lists: Vec<(Role, Squares)> = Vec::new();
        let mut start = self.rows.rest;
        let mut current_board = None;
        loop {
            let rest = self.rows.rest;
            let mut square = Square::new(0, 0);
            let mut role = usual;
            let mut board = None;
            let record = self.next_record(|field, cell| {
                match field {
                    Field::Row => square.row = whole_number(cell)?,
                    Field::Column => square.col = whole_number(cell)?,
                    Field::Board => board = Some(cell),
                    Field::Index => {}
                    Field::Piece | Field::QueenOfRow(_) => role = piece_of(cell)?,
                }
                Ok(())
            })?;
            if record.is_none() || board != current_board {
                // The board's other lists come after its queens, so that no later board inherits them.
                sort_by_key(&mut lists, |(role, _)| *role);
                for (role, squares) in lists.drain(..) {
                    emit(Item {
                        role: Some(role),
                        remark,
                        text: before(start, rest),
                        value: Value::Squares(squares),
                    })?;
                }
                (start, current_board) = (rest, board);
            }
            if record.is_none() {
                return Ok(());
            }
            let index = lists
                .iter()
                .position(|(listed, _)| *listed == role)
                .unwrap_or(lists.len());
            if index == lists.len() {
                lists.try_push((role, Squares::default()))?;
            }
            lists[index].1.push(Spot::Numbered(square))?;
        }
    }
}

fn piece_of(cell: &str) -> Result<Role> {
    match role_of(cell) {
        _ if cell.eq_ignore_ascii_case("q") => Ok(Role::Queens),
        _ if cell.eq_ignore_ascii_case("k") => Ok(Role::King),
        role @ (Role::Queens | Role::King | Role::Blocked | Role::Obstacles) => Ok(role),
        _ => Err(expected(
            "queen, blocked, king or obstacle in a field beside row and col",
            cell,
        )),
    }
}
