//! Rows of cells. Lines of text, a spreadsheet and nested lists all come to the formats as these.
//!
//! ```text
//! .Q..      0,1,0,0      {0, 1, 0, 0},      [".Q..", …]      [[0, 1, 0, 0], …]
//! ```

use super::token::{
    COMMENT_LINE, ESCAPED_BREAK, Kind, Tokens, find_byte, first_line, inside, is_bracket, kind_of,
};
use super::word::{digits, leading_digits, words};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cut {
    /// A row on each line, as far as the format wants.
    Lines,
    /// Each element of a list is a row.
    Elements,
    /// The whole text is one row: the rest of a line after a name, or a flat list.
    Whole,
}

/// The rows that have not been read yet. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'t> {
    pub rest: &'t str,
    pub cut: Cut,
}

impl<'t> Iterator for Rows<'t> {
    type Item = &'t str;

    #[inline(always)]
    fn next(&mut self) -> Option<&'t str> {
        match self.cut {
            Cut::Lines => self.next_line().map(unwrapped),
            Cut::Whole => self.next_line(),
            Cut::Elements => self.next_element(),
        }
    }
}

impl<'t> Rows<'t> {
    pub(crate) fn lines(text: &'t str) -> Self {
        Self {
            rest: text,
            cut: Cut::Lines,
        }
    }

    /// The next row as it is written, with any brackets around it.
    #[inline(never)]
    pub(crate) fn next_line(&mut self) -> Option<&'t str> {
        while !self.rest.is_empty() {
            let line;
            (line, self.rest) = match self.cut {
                Cut::Lines => first_line(self.rest),
                _ => self.rest.split_at(self.rest.len()),
            };
            if !line.ends_with(COMMENT_LINE) || line.trim_ascii_start() != COMMENT_LINE {
                return Some(line);
            }
        }
        None
    }

    fn next_element(&mut self) -> Option<&'t str> {
        let mut tokens = Tokens(self.rest);
        // The brackets of the whole list have been matched, so this cannot fail.
        let element = tokens.element().ok()?;
        self.rest = tokens.0;
        match element.kind {
            Kind::End => None,
            // LinkedIn has each row as `{"colors": [0, 0, 1, 1]}`.
            Kind::Open => Some(colours_in(inside(element.text)).unwrap_or(inside(element.text))),
            _ => Some(
                element
                    .text
                    .trim_ascii()
                    .trim_end_matches(char::from(ESCAPED_BREAK)),
            ),
        }
    }

    /// The next row that has something in it.
    pub(crate) fn next_filled(&mut self) -> Option<&'t str> {
        self.find(|row| !is_filler(row))
    }
}

/// The list of an object that has only the key `colors`.
fn colours_in(object: &str) -> Option<&str> {
    let mut tokens = Tokens(object.trim_ascii_start().strip_prefix("\"colors\"")?);
    tokens.take(Kind::Sign)?;
    let list = tokens
        .element()
        .ok()
        .filter(|list| list.kind == Kind::Open)?;
    tokens.0.trim_ascii().is_empty().then(|| inside(list.text))
}

/// A line without the one pair of brackets or quotes that encloses all of it.
#[inline]
fn unwrapped(line: &str) -> &str {
    let core = line.trim_ascii_start();
    if !matches!(
        core.bytes().next().map(kind_of),
        Some(Kind::Open | Kind::String)
    ) {
        return line;
    }
    let core = core.trim_end_matches([' ', '\t', ',', ';']);
    let is_enclosed = match *core.as_bytes() {
        [quote @ (b'"' | b'\''), ref within @ .., last] => {
            last == quote && !within.contains(&quote)
        }
        [b'[' | b'(' | b'{', ref within @ .., b']' | b')' | b'}'] => {
            find_byte(within, |c| is_bracket(c) | (c == b':') | (c == b'=')).is_none()
        }
        _ => false,
    };
    if is_enclosed { inside(core) } else { line }
}

/// Whether a row has only spaces, separators and quotes, as a spreadsheet's blank row does.
pub(crate) fn is_blank(row: &str) -> bool {
    row.bytes().all(is_padding)
}

/// Whether a row is blank, or only rules off what is around it, as `+---+` and `|:--|` do.
pub(crate) fn is_filler(row: &str) -> bool {
    row.bytes()
        .all(|byte| is_padding(byte) || b"-_=+:".contains(&byte))
}

#[inline(always)]
pub(crate) fn is_padding(byte: u8) -> bool {
    matches!(
        kind_of(byte),
        Kind::Space | Kind::Separator | Kind::String | Kind::LineEnd
    )
}

/// Without the spaces, separators and quotes around it.
#[inline(never)]
pub(crate) fn unpadded(text: &str) -> &str {
    let start = text.bytes().take_while(|&byte| is_padding(byte)).count();
    let text = &text[start..];
    &text[..text.len()
        - text
            .bytes()
            .rev()
            .take_while(|&byte| is_padding(byte))
            .count()]
}

/// What stands between two cells of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Joint {
    /// So a cell may be blank, or hold spaces.
    Separator(u8),
    Spaces,
    /// Each character is a cell.
    Nothing,
}

/// The cells of a row, without their spaces and quotes.
#[derive(Clone)]
pub(crate) struct Cells<'t> {
    /// `None` after the last cell.
    pub rest: Option<&'t str>,
    pub joint: Joint,
}

impl<'t> Cells<'t> {
    /// A bar at either end of a row is its border.
    pub(crate) fn of(row: &'t str) -> Self {
        let row = row.trim_matches(' ');
        let row = row.strip_prefix('|').unwrap_or(row);
        let row = row.strip_suffix('|').unwrap_or(row);
        let core = unpadded(row);
        let is_one_cell = core.chars().nth(1).is_none();
        let shown = if is_one_cell { row } else { core }.as_bytes();
        let may_be_joint = |c: u8| (c <= b' ') | (c == b',') | (c == b';') | (c == b'|');
        if find_byte(shown, may_be_joint).is_none() {
            return Self {
                rest: Some(core),
                joint: Joint::Nothing,
            };
        }
        match b";,|\t".iter().find(|separator| shown.contains(separator)) {
            Some(&separator) => Self {
                rest: Some(row),
                joint: Joint::Separator(separator),
            },
            None => Self {
                rest: Some(core),
                joint: Joint::Spaces,
            },
        }
    }

    /// The cells of another row of the same table.
    pub(crate) fn like(&self, row: &'t str) -> Self {
        match self.joint {
            Joint::Separator(b'|') => Self::of(row),
            Joint::Separator(_) => Self {
                rest: Some(row),
                ..*self
            },
            _ => Self {
                rest: Some(row.trim_ascii()),
                ..*self
            },
        }
    }

    pub(crate) fn filled(self) -> impl Iterator<Item = &'t str> + Clone {
        self.filter(|cell| !cell.is_empty())
    }
}

impl<'t> Iterator for Cells<'t> {
    type Item = &'t str;

    #[inline(always)]
    fn next(&mut self) -> Option<&'t str> {
        let rest = self.rest?;
        let mut is_quoted = false;
        let end = match self.joint {
            Joint::Separator(separator) => rest.bytes().position(|byte| {
                is_quoted ^= byte == b'"';
                byte == separator && !is_quoted
            }),
            Joint::Spaces => rest.bytes().position(|byte| byte <= b' '),
            Joint::Nothing => {
                let (cell, after) = rest.split_at(rest.chars().next()?.len_utf8());
                self.rest = Some(after);
                return Some(cell);
            }
        };
        self.rest = end.map(|end| match self.joint {
            Joint::Spaces => rest[end + 1..].trim_ascii_start(),
            _ => &rest[end + 1..],
        });
        let cell = &rest[..end.unwrap_or(rest.len())];
        Some(if cell.len() == 1 && !is_padding(cell.as_bytes()[0]) {
            cell
        } else {
            unpadded(cell)
        })
    }
}

/// The numbers that stand beside a grid's rows, if any do.
#[derive(Clone, Copy, Default)]
pub(crate) struct RowNumbers {
    pub are_on_left: bool,
    are_on_right: bool,
}

impl RowNumbers {
    /// The first rows must count up or down, and past 1, since 0 and 1 are also marks.
    pub(crate) fn of(mut rows: Rows<'_>) -> Self {
        let mut numbers = Self {
            are_on_left: false,
            are_on_right: true,
        };
        let mut previous: Option<u32> = None;
        for row in std::iter::from_fn(|| rows.next_filled()).take(3) {
            let Some((label, rest)) = split_number(row) else {
                break;
            };
            let number = digits(label).unwrap_or(0);
            if previous.is_some_and(|previous| previous.abs_diff(number) != 1) {
                return Self::default();
            }
            numbers.are_on_left |= previous.is_some_and(|previous| previous.max(number) > 1);
            numbers.are_on_right &= unpadded(rest).ends_with(label);
            previous = Some(number);
        }
        numbers
    }

    pub(crate) fn strip_from(self, row: &str) -> &str {
        match split_number(row).filter(|_| self.are_on_left) {
            Some((label, rest)) if self.are_on_right => {
                let rest = rest.trim_end_matches(|c: char| !c.is_ascii_digit());
                rest.strip_suffix(label).unwrap_or(rest)
            }
            Some((_, rest)) => rest,
            None => row,
        }
    }
}

/// The number that starts a row, and the row after it.
fn split_number(row: &str) -> Option<(&str, &str)> {
    let row = row.trim_start_matches([' ', '|']);
    let (label, rest) = leading_digits(row);
    let rest = rest
        .strip_prefix([' ', ',', ';', '\t', ':'])
        .or(rest.starts_with('|').then_some(rest))?;
    (!label.is_empty()).then_some((label, rest))
}

/// How many columns a row names, if that is all it does: `a b c d`, or `,0,1,2,3`.
pub(crate) fn named_columns(row: &str) -> Option<usize> {
    let mut cells = Cells::of(row).filled();
    let first = words(row)
        .next()
        .filter(|first| matches!(*first, "a" | "A" | "0" | "1"))?;
    let place = |cell: &str| match *cell.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(u32::from(letter)),
        _ => digits(cell),
    };
    let start = place(first)?;
    let count = cells.try_fold(0, |count, cell| {
        (place(cell)? == start + count).then_some(count + 1)
    })?;
    (start + count > 2 && count > 1).then_some(count as usize)
}
