//! The marks that stand for squares in a grid.

use super::lex::token::is_space;
use super::lex::word::{is_any_of, number};
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    /// A spreadsheet's cell with nothing in it.
    Blank,
    Empty,
    /// The letter O, which some write for an empty square and some for a queen.
    Ring,
    Queen,
    King,
    /// A blocked square, or an obstacle.
    Closed,
}

/// The marks that one reading allows.
#[derive(Clone, Copy)]
pub(crate) struct Marks {
    /// The caller's own mark for a queen, which overrides any other meaning.
    pub queen: Option<char>,
    pub has_king: bool,
}

impl Marks {
    /// Whether a cell is `.` or `0`, as nearly all cells of a grid are, and means an empty square.
    #[inline(always)]
    pub(crate) fn is_usual_empty(self, cell: &str) -> bool {
        cell == "." || cell == "0" && self.queen != Some('0')
    }

    /// The mark in a cell, if it is one of these.
    #[inline(always)]
    pub(crate) fn read(self, cell: &str) -> Option<Mark> {
        let symbol = symbol_of(cell)?;
        if self
            .queen
            .is_some_and(|own| own.eq_ignore_ascii_case(&symbol))
        {
            return Some(Mark::Queen);
        }
        Some(match symbol {
            ' ' => Mark::Blank,
            '.' | '0' | '-' | '_' | '·' | '•' | '□' | '⬜' => Mark::Empty,
            'O' | 'o' => Mark::Ring,
            'Q' | 'q' | '1' | '♕' | '♛' | '👑' | '👸' => Mark::Queen,
            'K' | 'k' | '♔' | '♚' if self.has_king => Mark::King,
            '#' | '*' | 'X' | 'x' => Mark::Closed,
            _ => return None,
        })
    }

    pub(crate) fn has_own_queen(self) -> bool {
        self.queen.is_some()
    }
}

/// For a message: "expected …".
impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.has_king {
            "the king (K), a queen (Q), an empty square (.) or an obstacle (#)"
        } else {
            "a queen (Q, 1 or --queen-mark), an empty square (. or 0) or a blocked one (#)"
        })
    }
}

/// The one character that a cell stands for, which is a space if it is blank. The truth values of
/// spreadsheets and JSON become `0` and `1`.
#[inline(always)]
pub(crate) fn symbol_of(cell: &str) -> Option<char> {
    match *cell.as_bytes() {
        [] => Some(' '),
        [byte] => Some(byte.into()),
        _ => symbol_of_long(cell),
    }
}

fn symbol_of_long(cell: &str) -> Option<char> {
    let mut visible = cell.chars().filter(|&c| !is_space(c));
    let first = visible.next();
    if visible.next().is_none() {
        return first.or(Some(' '));
    }
    // Not `01`, which may be a row of two cells.
    let is_decimal =
        |value| matches!(cell.as_bytes()[1], b'.' | b'e' | b'E') && number(cell) == Some(value);
    if is_any_of(cell, &["true"]) || is_decimal(1) {
        Some('1')
    } else if is_any_of(cell, &["false", "null", "none"]) || is_decimal(0) {
        Some('0')
    } else {
        None
    }
}
