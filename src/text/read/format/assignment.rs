//! Queens whose row and column each come after a name. O(length).
//!
//! ```text
//! q1 = 2, q2 = 4      q[1] = 2      0: 1      Row 0 -> Column 1      Queen 3 at row 2, col 0
//! ```

use super::Taken;
use crate::square::Square;
use crate::text::read::assemble::reading::{Extent, Reading};
use crate::text::read::assemble::squares::Squares;
use crate::text::read::lex::token::{Kind, Token, Tokens, from};
use crate::text::read::lex::word::{
    bare, digits, is_any_of, is_column, is_digit_string, variable_number,
};
use crate::text::read::names::{Axis, Label, axis_of};
use crate::text::read::spot::Spot;

/// Words that may stand around the two numbers. After `queen` or `q` a number is a row, unless the
/// row is named as well.
const LINKS: &[&str] = &[
    "q", "queen", "queens", "at", "in", "on", "is", "placed", "place", "the", "has", "a", "-", "*",
    ">",
];

/// No assignment is longer. Every statement of a line is tried as one, so the look must be short.
const MAX_TOKENS: u32 = 24;

/// Takes the assignments that a line goes on with.
pub(super) fn read<'t>(reading: &mut Reading<'_, '_>, text: &'t str) -> Taken<'t> {
    let mut list = Squares::new(reading.source.place(text));
    let mut rest = text;
    loop {
        let next = from(rest, Tokens::new(rest).next_item().text);
        let Some((square, after)) = Assignment::default().read(next) else {
            break;
        };
        list.push(Spot::Numbered(square), reading.source.place(next))?;
        rest = after;
    }
    if list.is_empty() {
        return Ok(None);
    }
    reading.add_squares(reading.label_for(Label::default()), list, Extent::Loose)?;
    Ok(Some(rest))
}

#[derive(Default)]
struct Assignment {
    /// The number of the queen or the variable.
    index: Option<u32>,
    row: Option<u32>,
    col: Option<u32>,
    /// What the next number is, if a word has said so.
    axis: Option<Axis>,
    follows_sign: bool,
}

impl Assignment {
    /// The square that a text starts with, and the text after it.
    fn read(mut self, text: &str) -> Option<(Square, &str)> {
        if text.starts_with(['[', '{']) {
            return None;
        }
        let mut tokens = Tokens::new(text);
        let mut budget = 0..MAX_TOKENS;
        while self.row.or(self.index).is_none() || self.col.is_none() {
            budget.next()?;
            let token = tokens.next_unquoted();
            let is_time_of_day =
                token.text == ":" && starts_with_digit(tokens.rest()) && starts_with_digit(text);
            if is_time_of_day {
                return None;
            }
            self.take(token)?;
            self.follows_sign = token.kind == Kind::Sign;
        }
        if tokens.peek().kind == Kind::Close {
            tokens.next();
        }
        // In `1: 2 4 1 3` the numbers go on.
        let mut ahead = tokens;
        let goes_on = is_column(ahead.next_item().text) && ahead.next().kind != Kind::Sign;
        let square = Square::new(self.row.or(self.index)?, self.col?);
        (!goes_on).then_some((square, tokens.rest()))
    }

    /// `None` if the token has no place in an assignment.
    fn take(&mut self, token: Token<'_>) -> Option<()> {
        match token.kind {
            Kind::Word => self.take_word(token.text),
            Kind::Sign | Kind::Open | Kind::Close => Some(()),
            Kind::Separator => self.row.or(self.col).map(drop),
            _ => None,
        }
    }

    fn take_word(&mut self, written: &str) -> Option<()> {
        let word = bare(written).trim_start_matches('#');
        if let Some(number) = digits(word) {
            let slot = match self.axis.take() {
                Some(Axis::Row) => &mut self.row,
                Some(_) => &mut self.col,
                None if self.row.or(self.index).is_none() => &mut self.index,
                None if self.follows_sign && !is_solution(word) => &mut self.col,
                None => return None,
            };
            return slot.replace(number).is_none().then_some(());
        }
        match axis_of(word) {
            Some(axis @ (Axis::Row | Axis::Column)) => self.axis = Some(axis),
            _ if is_any_of(written, LINKS) || is_any_of(word, LINKS) => {}
            // `c1 = 3` would give the row of a column.
            _ if self.index.is_some() || word.starts_with(['c', 'C']) => return None,
            _ => self.index = Some(variable_number(word)?),
        }
        Some(())
    }
}

/// Whether this is the `2413` of a numbered solution, rather than a far column.
fn is_solution(word: &str) -> bool {
    let is_new = |(offset, digit): (usize, char)| !word[..offset].contains(digit);
    is_digit_string(word) && word.char_indices().all(is_new)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}
