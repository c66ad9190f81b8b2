//! What values in brackets mean: JSON arrays and objects, and CSPLib's three formats. O(length).

use super::Reader;
use super::drawn::{MARKS, fen_board, marked_board};
use super::fen::find_fen;
use super::listed::{Number, algebraic};
use super::row::{Row, mark_of};
use super::source::{number, opening, words};
use super::value::{Kind, Value};
use crate::board::{Board, Diagonal, Square};
use crate::error::Result;
use crate::memory::{self, Grow};
use std::borrow::Cow;

/// What a name in a record stands for.
#[derive(Clone, Copy, PartialEq)]
enum Field {
    Size,
    Origin,
    /// A whole board, in any form.
    Whole,
    Queens,
    Blocked,
    /// CSPLib's blocked squares, which count from 1.
    Blocks,
    Diagonals,
    DiagonalCount,
}

const NAMES: [(Field, &[&str]); 8] = [
    (Field::Size, &["n", "size"]),
    (Field::Origin, &["origin"]),
    (
        Field::Whole,
        &[
            "board",
            "grid",
            "rows",
            "fen",
            "columns",
            "placement",
            "solution",
            "q",
            "output",
        ],
    ),
    (Field::Queens, &["queens", "init"]),
    (Field::Blocked, &["blocked"]),
    (Field::Blocks, &["blocks"]),
    (Field::Diagonals, &["diags"]),
    (Field::DiagonalCount, &["numdiags"]),
];

fn field_of(name: &str) -> Option<Field> {
    NAMES
        .iter()
        .find(|(_, names)| names.iter().any(|known| name.eq_ignore_ascii_case(known)))
        .map(|&(field, _)| field)
}

fn is_number(value: &Value<'_>) -> bool {
    !value.at.starts_with(['"', '\''])
        && value
            .word()
            .is_some_and(|word| number(word.trim_start_matches('-')).is_some())
}

/// Whether a list is one row of a grid, with an item for each square.
fn is_row(items: &[Value<'_>]) -> bool {
    items.iter().all(|item| {
        item.word()
            .is_some_and(|word| mark_of(word).is_some() || is_number(item))
    }) && !items.is_empty()
}

/// Whether a list holds numbers that are all different, as a row of a grid's 0s and 1s does not.
fn is_permutation(items: &[Value<'_>]) -> Result<bool> {
    let mut values = memory::collect(items.iter().filter(|item| is_number(item)).map(Value::word))?;
    values.sort_unstable();
    values.dedup();
    Ok(values.len() == items.len() && values.len() > 2)
}

impl<'a> Reader<'a, '_> {
    /// Reads one board, or a list of them.
    pub(super) fn value(&mut self, value: &Value<'a>) -> Result<()> {
        let (source, at) = (self.source, value.at);
        let items = match &value.kind {
            Kind::List(items) => &items[..],
            Kind::Record(fields) => return self.record(fields, at, None),
            Kind::Word(_) => {
                let fen = find_fen(at).ok_or_else(|| source.expected("a list or a FEN", at))?;
                return self.found_board(fen_board(source, fen)?, at);
            }
        };
        let Some(first) = items.first() else {
            return self.found_board(Board::new(0)?, at);
        };
        let is_pair = |item: &Value<'_>| {
            item.list()
                .is_some_and(|pair| pair.len() == 2 && pair.iter().all(is_number))
        };
        let is_bit = |item: &Value<'_>| matches!(item.word(), Some("0" | "1"));
        let is_tiny_grid =
            items.len() == 2 && items.iter().filter_map(Value::list).flatten().all(is_bit);
        let is_row_of_bits = |word: &str| {
            word.len() == items.len()
                && word.len() > 1
                && word.bytes().all(|c| matches!(c, b'0' | b'1'))
        };
        match &first.kind {
            Kind::Word(word) if is_number(first) && !is_row_of_bits(word) => self.permutation(
                items.iter().map(|item| Ok((item.number(source)?, item.at))),
                at,
            ),
            Kind::Word(word) if algebraic(word).is_some() => self.squares(
                items
                    .iter()
                    .map(|item| (item.word().unwrap_or(""), item.at)),
                at,
            ),
            Kind::Word(_) if find_fen(first.at).is_none() => self.rows(items, at),
            Kind::List(_) if is_pair(first) && !is_tiny_grid => {
                self.pairs(self.coordinates(items)?.into_iter(), at)
            }
            Kind::List(row) if is_row(row) && !is_permutation(row)? => self.rows(items, at),
            _ => items.iter().try_for_each(|item| self.value(item)),
        }
    }

    /// A grid whose rows are strings, or lists of cells.
    fn rows(&mut self, rows: &[Value<'a>], at: &'a str) -> Result<()> {
        let (source, size) = (self.source, rows.len());
        let mut cells = Vec::new();
        for (row, value) in (0..).zip(rows) {
            let mut width = 0;
            let mut add = |cell: Option<&str>, at: &'a str| {
                let mark = cell
                    .and_then(mark_of)
                    .ok_or_else(|| source.expected(MARKS.described, at))?;
                width += 1;
                cells.try_push((Square::new(row, width - 1), mark, at))
            };
            match &value.kind {
                Kind::List(items) => items
                    .iter()
                    .try_for_each(|item| add(item.word(), item.at))?,
                Kind::Word(Cow::Borrowed(text)) => Row::new(text)
                    .cells()
                    .try_for_each(|cell| add(Some(cell), cell))?,
                Kind::Word(text) => Row::new(text)
                    .cells()
                    .try_for_each(|cell| add(Some(cell), value.at))?,
                Kind::Record(_) => return Err(source.expected("a row", value.at)),
            }
            if width as usize != size {
                let message = format_args!(
                    "expected {size} squares in this row, for {size} rows, found {width}"
                );
                return Err(source.error(value.at, message));
            }
        }
        self.found_board(marked_board(source, size as u32, cells.into_iter())?, at)
    }

    /// The numbers of a list of pairs, one after the other.
    fn coordinates(&self, pairs: &[Value<'a>]) -> Result<Vec<Number<'a>>> {
        let mut numbers = memory::with_capacity(2 * pairs.len())?;
        for pair in pairs {
            numbers.extend(pair.pair(self.source)?.map(|number| Ok((number, pair.at))));
        }
        Ok(numbers)
    }

    /// Reads named values. `blocks_origin` is what the format says that `blocks` counts from.
    pub(super) fn record(
        &mut self,
        named: &[(&'a str, Value<'a>)],
        at: &'a str,
        blocks_origin: Option<u32>,
    ) -> Result<()> {
        let source = self.source;
        let mut fields = [None; NAMES.len()];
        for (name, value) in named {
            match field_of(name) {
                Some(field) if fields[field as usize].replace(value).is_some() => {
                    return Err(source.expected("each thing to be given once", name));
                }
                // A title or a date does no harm, but a list that went unread would change the
                // answer.
                None if value.word().is_none() => {
                    return Err(
                        source.expected("n, board, queens, blocked, init, blocks or diags", name)
                    );
                }
                _ => {}
            }
        }
        let get = |field: Field| fields[field as usize];
        let outer = self.notation;
        if let Some(size) = get(Field::Size) {
            self.state_size(size.number(source)?, size.at)?;
        }
        if let Some(origin) = get(Field::Origin) {
            let value = origin.number(source).ok().filter(|&value| value <= 1);
            self.notation.origin = Some(value.ok_or_else(|| source.expected("0 or 1", origin.at))?);
        }
        let constraints = [
            Field::Queens,
            Field::Blocked,
            Field::Blocks,
            Field::Diagonals,
        ];
        match (get(Field::Whole), constraints.into_iter().find_map(get)) {
            (Some(_), Some(extra)) => {
                return Err(source.error(
                    extra.at,
                    format_args!("expected a whole board or lists of squares, found both"),
                ));
            }
            (Some(whole), None) => self.value(whole)?,
            (None, _) => {
                let board = self.constrained(get, at, blocks_origin)?;
                self.found_board(board, at)?;
            }
        }
        self.notation = outer;
        Ok(())
    }

    fn constrained<'v>(
        &self,
        get: impl Fn(Field) -> Option<&'v Value<'a>>,
        at: &str,
        blocks_origin: Option<u32>,
    ) -> Result<Board>
    where
        'a: 'v,
    {
        let source = self.source;
        let size = self
            .notation
            .size
            .ok_or_else(|| source.error(at, format_args!("expected the board's size, n")))?;
        let list = |field| {
            get(field).map_or(Ok(&[][..]), |value| {
                value
                    .list()
                    .ok_or_else(|| source.expected("a list of pairs", value.at))
            })
        };
        let mut board = Board::new(size)?;
        for (field, origin) in [
            (Field::Queens, Some(0)),
            (Field::Blocked, Some(0)),
            (Field::Blocks, blocks_origin),
        ] {
            let pairs @ [first, ..] = list(field)? else {
                continue;
            };
            let numbers = self.coordinates(pairs)?;
            let origin = self.origin(
                self.notation.origin.or(origin),
                size,
                numbers.iter().cloned(),
                first.at,
            )?;
            for pair in pairs {
                let [row, col] = pair.pair(source)?.map(|number| number - origin);
                let add = if field == Field::Queens {
                    Board::place
                } else {
                    Board::block
                };
                add(&mut board, Square::new(row, col))?;
            }
        }

        let diagonals = list(Field::Diagonals)?;
        if let Some(count) = get(Field::DiagonalCount)
            && count.number(source)? as usize != diagonals.len()
        {
            return Err(source.expected(
                format_args!("{}, the length of diags", diagonals.len()),
                count.at,
            ));
        }
        for pair in diagonals {
            let last = (2 * size).saturating_sub(2);
            board.block_diagonal(match pair.pair(source)? {
                [index, 0] if index <= last && size > 0 => Diagonal::Falling(index),
                [index, 1] if index <= last && size > 0 => Diagonal::Rising(index),
                _ => {
                    return Err(source.expected(
                        format_args!("[a diagonal from 0 to {last}, 0 or 1]"),
                        pair.at,
                    ));
                }
            })?;
        }
        Ok(board)
    }
}

/// Whether a line starts a value in brackets, rather than a title such as `(draft)`.
pub(super) fn starts_value(line: &str) -> bool {
    let Some(inside) = line.trim_start().strip_prefix(['[', '(']) else {
        return line.trim_start().starts_with('{');
    };
    let first = inside
        .trim_start()
        .split([' ', ',', ']', ')'])
        .next()
        .unwrap_or("");
    !first.starts_with(char::is_alphabetic)
        || algebraic(first).is_some()
        || mark_of(first).is_some()
        || first.chars().all(MARKS.allows)
}

/// Whether a line starts with `letting` or `name =`, and if so whether it is more than a size line
/// or a label.
pub(super) fn assignment(line: &str) -> Option<bool> {
    if words(line).next()?.eq_ignore_ascii_case("letting") {
        return Some(true);
    }
    let (name, value) = opening(line).split_once(['=', ':'])?;
    let (field, opens) = (field_of(name.trim()), value.contains('['));
    let is_name = name
        .trim()
        .chars()
        .all(|c| c.is_ascii_alphabetic() || c == '_');
    let is_constraint = field.is_some_and(|field| !matches!(field, Field::Size | Field::Whole))
        && line.contains('=');
    (field.is_some() && !value.trim().is_empty()
        || is_constraint
        || is_name && opens && line.contains('='))
    .then_some(opens || is_constraint)
}
