//! A position written as arrays, wherever they stand in a text. O(length).
//!
//! ```text
//! Input: queens = [[0,1],[1,0]], king = [0,0]        {"n": 9, "queens": [[0,1]], "king": [0,0]}        [[0,1],[1,0]]
//! Output: [[0,1],[1,0]]                                                                                [0,0]
//! ```
//!
//! An array takes its meaning from the name before it, or else from its shape. Words are passed
//! over, but an array of squares never is, unless its name says that it is an answer.

use super::listed::algebraic;
use super::position::{Setup, no_king, second_position};
use super::row::{Row, mark_of};
use super::source::{Source, is_quote, is_space, size_line, starts_as_number};
use super::value::{Kind, Scanner, Value};
use crate::board::Square;
use crate::error::Result;
use crate::memory::Grow;
use std::slice;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Size,
    King,
    Queens,
    Obstacles,
    /// The rows of a grid.
    Board,
    /// What a pasted example says that the result is.
    Answer,
}

impl Role {
    fn of(name: &str) -> Option<Self> {
        let is = |names: &[&str]| names.iter().any(|known| name.eq_ignore_ascii_case(known));
        let last_part = name.rsplit('_').next().unwrap_or(name);
        let ends_in = |piece: &str| {
            last_part
                .trim_end_matches(['s', 'S'])
                .eq_ignore_ascii_case(piece)
        };
        match () {
            _ if is(&["n", "size", "board_size", "boardSize"]) => Some(Self::Size),
            _ if is(&[
                "output",
                "expected",
                "answer",
                "result",
                "attackers",
                "explanation",
                "→",
            ]) =>
            {
                Some(Self::Answer)
            }
            _ if ends_in("king") => Some(Self::King),
            _ if ends_in("queen") => Some(Self::Queens),
            _ if ends_in("obstacle") => Some(Self::Obstacles),
            _ => None,
        }
    }
}

/// The arrays of a text.
pub(super) struct Coordinates<'a> {
    source: Source<'a>,
    /// Those whose meaning is known.
    entries: Vec<(Role, Value<'a>)>,
    /// Whether any of those is more than a size.
    names_pieces: bool,
    /// Lists of squares, and single squares, that have no name.
    lists: Vec<Value<'a>>,
    pairs: Vec<Value<'a>>,
}

impl<'a> Coordinates<'a> {
    /// `None` if the text has no array of pieces.
    pub(super) fn find(source: Source<'a>) -> Result<Option<Self>> {
        let mut found = Self {
            source,
            entries: Vec::new(),
            names_pieces: false,
            lists: Vec::new(),
            pairs: Vec::new(),
        };
        let is_letter = |c: char| c.is_alphanumeric() || c == '_' || c == '→';
        let (mut rest, mut past_the_answer) = (source.text(), false);
        while let Some(start) = rest.find(|c| is_letter(c) || c == '[' || c == '(') {
            rest = &rest[start..];
            let (name, after) = rest.split_at(rest.find(|c| !is_letter(c)).unwrap_or(rest.len()));
            let role = Role::of(name);
            past_the_answer |= role == Some(Role::Answer) && !found.is_empty();
            let start = match role {
                Some(role) => named_value(role, after, past_the_answer),
                None => starts_array(rest).then_some(rest),
            };
            let Some(start) = start else {
                rest = &rest[name.len().max(1)..];
                continue;
            };
            let value = value_at(source, start)?;
            rest = &source.from(value.at)[value.at.len()..];
            match role {
                Some(Role::Answer) => {}
                Some(role) => found.add_named(role, value)?,
                None => found.add_unnamed(value, past_the_answer)?,
            }
        }
        Ok((!found.is_empty()).then_some(found))
    }

    /// A size or a lone pair could be part of a title, and an empty array could be anything.
    fn is_empty(&self) -> bool {
        let lists_nothing = self
            .lists
            .last()
            .is_none_or(|list| self.pairs.is_empty() && squares_of(list).is_empty());
        lists_nothing && !self.names_pieces
    }

    fn has(&self, role: Role) -> bool {
        self.entries.iter().any(|entry| entry.0 == role)
    }

    fn add_named(&mut self, role: Role, value: Value<'a>) -> Result<()> {
        // Two sizes and two kings get errors of their own.
        if !matches!(role, Role::Size | Role::King) && self.has(role) {
            return Err(second_position(self.source, value.at));
        }
        self.names_pieces |= role != Role::Size;
        self.entries.try_push((role, value))
    }

    fn add_unnamed(&mut self, value: Value<'a>, past_the_answer: bool) -> Result<()> {
        let is_list = |item: &Value<'_>| {
            item.list()
                .is_some_and(|items| items.iter().all(|item| item.word().is_none()))
        };
        match value.list().unwrap_or(&[]) {
            rows if is_grid(rows) => self.add_named(Role::Board, value),
            // The arguments of a call: [[[0,1],[1,0]], [0,0]].
            [first, _, ..] if is_list(first) => {
                let Kind::List(arguments) = value.kind else {
                    return Ok(());
                };
                arguments
                    .into_iter()
                    .try_for_each(|argument| self.add_unnamed(argument, past_the_answer))
            }
            []
            | [
                Value {
                    kind: Kind::List(_) | Kind::Record(_),
                    ..
                },
                ..,
            ] => self.lists.try_push(value),
            [first, ..] if first.word().and_then(algebraic).is_some() => self.lists.try_push(value),
            // An explanation may speak of squares.
            [first, _, ..] if !past_the_answer && first.word().is_some_and(starts_as_number) => {
                self.pairs.try_push(value)
            }
            _ => Ok(()),
        }
    }

    /// Gives the arrays without a name the roles that are still open.
    fn assign_roles(&mut self) -> Result<()> {
        if self.has(Role::King) || self.has(Role::Board) {
            // A title may have a pair of numbers in it.
            let is_json = self.source.text().trim_start().starts_with('{');
            let start = self.entries[0].1.at.as_ptr();
            self.pairs
                .retain(|pair| is_json || pair.at.as_ptr() > start);
        } else {
            self.pairs
                .drain(..)
                .try_for_each(|pair| self.entries.try_push((Role::King, pair)))?;
        }
        if !self.has(Role::Queens) && !self.has(Role::Board) {
            if self.lists.is_empty() {
                return Err(self.source.expected(
                    "the queens, as in queens = [[0,1],[1,0]]",
                    self.source.end(),
                ));
            }
            self.entries
                .try_push((Role::Queens, self.lists.remove(0)))?;
        }
        self.lists.retain(|list| !squares_of(list).is_empty());
        self.lists
            .first()
            .or(self.pairs.first())
            .map_or(Ok(()), |stray| {
                let advice = "name it queens, king or obstacles, as in obstacles = [[2,2]]";
                Err(self.source.error(
                    stray.at,
                    format_args!("cannot tell what this array is; {advice}"),
                ))
            })
    }

    pub(super) fn read(mut self, setup: &mut Setup<'a>) -> Result<()> {
        self.assign_roles()?;
        let source = self.source;
        // The size comes first, because a square such as b4 depends on it.
        for line in source
            .lines()
            .take_while(|line| !line.contains(['[', '(', '{']))
        {
            size_line(line).map_or(Ok(()), |size| setup.state_size(size, line))?;
        }
        for (role, value) in &self.entries {
            match role {
                Role::Size => setup.state_size(value.number(source)?, value.at)?,
                Role::Board => read_rows(value, setup)?,
                _ => {}
            }
        }
        for (role, value) in &self.entries {
            let name = match role {
                Role::King if squares_of(value).is_empty() => {
                    return Err(no_king(source, value.at));
                }
                Role::King => "king",
                Role::Queens => "queen",
                Role::Obstacles => "obstacle",
                _ => continue,
            };
            for item in squares_of(value) {
                let square = square(source, item, name, setup)?;
                match role {
                    Role::King => setup.add_king(square, item.at),
                    Role::Queens => setup.queens.try_push((square, item.at)),
                    _ => setup.obstacles.try_push((square, item.at)),
                }?;
            }
        }
        Ok(())
    }
}

/// Where the value starts that follows a name, if one does. In a sentence, none does.
fn named_value(role: Role, after_name: &str, needs_sign: bool) -> Option<&str> {
    let sign = after_name
        .trim_start_matches(|c| is_quote(c) || c == '*')
        .trim_start_matches([' ', '\t']);
    let Some(value) = sign.strip_prefix(['=', ':']) else {
        return (role != Role::Size && (role == Role::Answer || !needs_sign) && starts_array(sign))
            .then_some(sign);
    };
    let value = value.trim_start_matches(|c| is_space(c) || c == '*' || c == '`');
    let word = first_word(value.trim_start_matches(is_quote));
    // In code and JSON whatever follows is the value, so that a faulty one is reported. A colon may
    // be a title's.
    let is_code = (sign.starts_with('=') || after_name.starts_with(is_quote))
        && !["null", "None"].contains(&word);
    let is_array = value.starts_with(['[', '{']) || starts_array(value);
    let is_bare_pair = || {
        starts_as_number(word)
            && value
                .split_once(word)
                .is_some_and(|(_, rest)| rest.starts_with(','))
    };
    let is_value = match role {
        Role::Answer => is_array,
        Role::Size => (is_code || starts_as_number(word)) && !word.contains(['x', 'X']),
        _ => is_code || is_array || algebraic(word).is_some() || is_bare_pair(),
    };
    is_value.then_some(value)
}

fn first_word(text: &str) -> &str {
    &text[..text
        .find(|c: char| !c.is_alphanumeric() && c != '-')
        .unwrap_or(text.len())]
}

/// Reads a value. Squares such as `b8 a7` make a list without brackets.
fn value_at<'a>(source: Source<'a>, start: &'a str) -> Result<Value<'a>> {
    let (mut squares, mut rest) = (Vec::new(), start);
    loop {
        let next = rest.trim_start_matches([' ', '\t', ',']);
        let word = first_word(next);
        if algebraic(word).is_none() {
            break;
        }
        squares.try_push(Value {
            at: word,
            kind: Kind::Word(word.into()),
        })?;
        rest = &next[word.len()..];
    }
    if squares.is_empty() {
        return Scanner::new(source, start).value();
    }
    Ok(Value {
        at: &start[..start.len() - rest.len()],
        kind: Kind::List(squares),
    })
}

/// Whether a text starts with an array, and not with a remark in brackets.
fn starts_array(text: &str) -> bool {
    let Some(inside) = text.strip_prefix(['[', '(']) else {
        return false;
    };
    let inside = inside.trim_start_matches(is_space);
    let past_numbers =
        inside.trim_start_matches(|c: char| c.is_ascii_digit() || is_space(c) || ",-.".contains(c));
    let is_flat = past_numbers.is_empty() || past_numbers.starts_with([']', ')']);
    let is_nested = inside.starts_with(['[', '(']);
    is_nested
        || is_flat && starts_as_number(inside)
        || text.starts_with('[') && inside.starts_with([']', '{', '"', '\''])
}

/// The squares of a value that is either one square or a list of them.
fn squares_of<'v, 'a>(value: &'v Value<'a>) -> &'v [Value<'a>] {
    match value.list() {
        Some([only]) if only.list().is_some() => squares_of(only),
        Some(items)
            if !items
                .first()
                .and_then(Value::word)
                .is_some_and(starts_as_number) =>
        {
            items
        }
        _ => slice::from_ref(value),
    }
}

/// A square of the board, written as a pair or as chess names it.
fn square(source: Source<'_>, value: &Value<'_>, name: &str, setup: &Setup<'_>) -> Result<Square> {
    let (n, at) = (setup.n(), value.at);
    match value.word().and_then(|word| Some((word, algebraic(word)?))) {
        Some((_, (col, rank))) if col < n && (1..=n).contains(&rank) => {
            Ok(Square::new(n - rank, col))
        }
        Some((word, _)) => Err(setup.off_board(format_args!("the {name} on {word}"), at)),
        None => match value.pair(source)? {
            [row, col] if row < n && col < n => Ok(Square::new(row, col)),
            [row, col] => Err(setup.off_board(format_args!("the {name} at ({row}, {col})"), at)),
        },
    }
}

/// The mark of each cell in a row of a JSON grid, which is a string or a list of marks.
fn marks<'v>(row: &'v Value<'_>) -> impl Iterator<Item = Option<char>> + 'v {
    let letters = row
        .word()
        .into_iter()
        .flat_map(|word| Row::new(word).cells().map(mark_of));
    letters.chain(
        row.list()
            .into_iter()
            .flatten()
            .map(|cell| mark_of(cell.word()?)),
    )
}

fn is_grid(rows: &[Value<'_>]) -> bool {
    rows.iter().all(|row| marks(row).count() == rows.len())
        && rows
            .iter()
            .flat_map(marks)
            .any(|mark| matches!(mark, Some('K' | 'k' | 'Q' | 'q')))
}

fn read_rows<'a>(grid: &Value<'a>, setup: &mut Setup<'a>) -> Result<()> {
    let rows = grid.list().unwrap_or(&[]);
    let cells = (0..).zip(rows).flat_map(|(row, value)| {
        (0..)
            .zip(marks(value))
            .map(move |(col, mark)| (Square::new(row, col), mark.unwrap_or('?'), value.at))
    });
    setup.read_grid(rows.len() as u32, grid.at, cells)
}
