//! One line of a grid, split into cells. O(length), and nothing is stored for a cell.
//!
//! ```text
//! .Q..      . Q . .      0,1,0,0      ;Q;;      | . | Q | . | . |      3  . Q . .
//! ```

use super::source::{characters, is_quote, is_space, number, opening};

/// What an empty field of a spreadsheet reads as.
pub(super) const BLANK: char = ' ';

/// Which characters may stand in a cell, and how to say so in an error.
#[derive(Clone, Copy)]
pub(super) struct Marks {
    pub allows: fn(char) -> bool,
    pub described: &'static str,
}

impl Marks {
    /// The mark in a cell, if it is one of these.
    pub(super) fn read(self, cell: &str) -> Option<char> {
        mark_of(cell).filter(|&mark| (self.allows)(mark))
    }
}

pub(super) fn is_queen_mark(mark: char) -> bool {
    matches!(mark, 'Q' | 'q' | '1' | '♕' | '♛' | '👑' | '👸')
}

pub(super) fn is_empty_mark(mark: char) -> bool {
    matches!(mark, BLANK | '.' | '0' | '-' | '_' | '·' | '•' | '□' | '⬜')
}

/// A blocked square, or an obstacle.
pub(super) fn is_closed_mark(mark: char) -> bool {
    matches!(mark, '#' | '*' | 'x' | 'X')
}

/// The one character that a cell stands for. The truth values of spreadsheets and JSON become `0`
/// and `1`.
pub(super) fn mark_of(cell: &str) -> Option<char> {
    let mut chars = cell.chars().filter(|&c| !is_space(c));
    let is = |word: &str| cell.eq_ignore_ascii_case(word);
    match (chars.next(), chars.next()) {
        (None, _) => Some(BLANK),
        (Some(mark), None) => Some(mark),
        _ if is("true") || cell.starts_with("1.") && number(cell) == Some(1) => Some('1'),
        _ if is("false")
            || is("null")
            || is("none")
            || cell.starts_with("0.") && number(cell) == Some(0) =>
        {
            Some('0')
        }
        _ => None,
    }
}

fn is_padding(c: char) -> bool {
    is_space(c) || is_quote(c)
}

fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║')
}

/// Whether a line is only the border of a table, such as `+---+---+` or `|---|---|`.
pub(super) fn is_rule(line: &str) -> bool {
    let is_border = |c| matches!(c, '+' | '=' | '─'..='╿') && !is_bar(c);
    line.chars()
        .all(|c| is_border(c) || is_bar(c) || is_space(c) || matches!(c, '-' | ':'))
        && (line.contains(is_border)
            || line.contains('|') && line.contains("---") && line.matches('|').count() > 2)
}

/// Splits off the number that a row of a diagram starts with, and perhaps ends with.
pub(super) fn split_label(line: &str) -> Option<(u32, &str)> {
    let line = line.trim_start_matches(|c| is_padding(c) || is_bar(c));
    let (digits, rest) = line.split_at(line.find(|c: char| !c.is_ascii_digit())?);
    let rest = rest.trim_start_matches(is_quote);
    let rest = rest
        .strip_prefix([',', ';', '\t', ':', ')', ' '])
        .or(rest.starts_with(is_bar).then_some(rest))?;
    // Among cells written in digits, a last 0 or 1 is a cell.
    let repeated = rest
        .trim_end()
        .strip_suffix(digits)
        .filter(|cells| !cells.contains(['0', '1']));
    Some((digits.parse().ok()?, repeated.unwrap_or(rest)))
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub text: &'a str,
    /// What stands between cells. With nothing, every visible character is a cell.
    separator: Option<fn(char) -> bool>,
}

impl<'a> Row<'a> {
    pub(super) fn new(line: &'a str) -> Self {
        let start = opening(line);
        let separators: [fn(char) -> bool; 4] = [is_bar, |c| c == ';', |c| c == ',', |c| c == '\t'];
        let mut row = Self {
            text: line,
            separator: separators
                .into_iter()
                .find(|&separator| start.contains(separator)),
        };
        let is_decimal = |word: &str| {
            word.len() > 2 && word.contains('.') && matches!(number(word), Some(0 | 1))
        };
        if start.contains(is_bar) {
            let inside = line.trim_matches(is_space);
            let inside = inside.strip_prefix(is_bar).unwrap_or(inside);
            row.text = inside.strip_suffix(is_bar).unwrap_or(inside);
        } else if start.trim().contains(' ') && line.trim().split(' ').all(is_decimal) {
            row = Self {
                text: line.trim(),
                separator: Some(|c| c == ' '),
            };
        }
        let separator = row.separator;
        // A whole row may sit in one cell of a spreadsheet, or between the two sides of a frame.
        let mut filled = row.cells().filter(|cell| !cell.is_empty());
        match (separator, filled.next(), filled.next()) {
            (Some(_), Some(text), None) if mark_of(text).is_none() => Self {
                text,
                separator: None,
            },
            _ => row,
        }
    }

    pub(super) fn cells(self) -> impl Iterator<Item = &'a str> {
        let fields = self.separator.map(|separator| self.text.split(separator));
        let visible = self
            .separator
            .is_none()
            .then(|| characters(self.text).filter(|c| !c.starts_with(is_padding)));
        fields
            .into_iter()
            .flatten()
            .map(|field| field.trim_matches(is_padding))
            .chain(visible.into_iter().flatten())
    }
}
