//! Whether a token starts the value of a label, or is one more word of it. O(1) tokens are read.

use super::Statement;
use crate::text::algebraic::SquareName;
use crate::text::read::assemble::reading::Reading;
use crate::text::read::format::runs::{bare_word, is_prose, next_name, run_of_numbers};
use crate::text::read::format::{fen, lists};
use crate::text::read::lex::brackets::is_wrapper;
use crate::text::read::lex::token::{Kind, Token, Tokens, before, from};
use crate::text::read::lex::word::{
    bare, digits, dimensions, is_column, is_digit_string, is_nothing, joined_pair, starts_as_number,
};
use crate::text::read::marks::symbol_of;
use crate::text::read::names::{Label, Role};
use crate::text::read::options::Purpose;

/// A word with more letters than this is a square only among others, or on a board that large.
const LETTERS_OF_LIKELY_SQUARE: usize = 2;

/// A string with more digits than this is too long to be the number of an answer.
const DIGITS_OF_LIKELY_INDEX: usize = 6;

/// What a value starts with.
#[derive(Clone, Copy)]
pub(super) enum Start {
    /// The one number that a role such as the size takes.
    Number(Role),
    /// `8 x 8`, in three words.
    Dimensions {
        rows: u32,
        cols: u32,
    },
    /// `1 3 0 2`, or `0,1`.
    Numbers,
    /// `2413`.
    Digits,
    /// `b4 d5`.
    Names,
    Fen,
    /// `queen(1, 2)`.
    Fact(Role),
    Brackets,
    /// `none`.
    Nothing,
}

impl Statement<'_> {
    fn has_list_role(&self) -> bool {
        self.label.role.is_some_and(Role::is_list)
    }

    /// `here` is the text from the token.
    pub(super) fn start_of_value(
        &self,
        reading: &Reading<'_, '_>,
        token: Token<'_>,
        here: &str,
    ) -> Option<Start> {
        let ahead = Tokens::new(&here[token.text.len()..]);
        if token.kind == Kind::Open {
            return self.opens_value(token, ahead).then_some(Start::Brackets);
        }
        let word = bare_word(token);
        if word.is_empty() || ahead.is_at_sign() {
            return None;
        }
        if ahead.rest().starts_with('(') && word.starts_with(char::is_alphabetic) {
            return start_of_call(word, Tokens::new(&ahead.rest()[1..]));
        }
        if fen::is_fen(token.text) {
            return Some(Start::Fen);
        }
        if starts_as_number(word) || is_column(word) {
            return self.start_of_numbers(reading, word, here, ahead);
        }
        self.starts_names(reading, word, ahead)
            .then_some(Start::Names)
    }

    /// The role of a number after this label, if it takes just one.
    fn number_role(&self) -> Option<Role> {
        match self.label.takes_size() {
            true => Some(Role::Size),
            false => self.label.plain_role().filter(|role| role.is_number()),
        }
    }

    fn start_of_numbers(
        &self,
        reading: &Reading<'_, '_>,
        word: &str,
        here: &str,
        ahead: Tokens<'_>,
    ) -> Option<Start> {
        let number_role = self.number_role();
        let says_no_more_than_board = self.label.is_empty()
            || matches!(self.label.plain_role(), Some(Role::Whole | Role::Input));
        if let Some((rows, cols)) = spaced_dimensions(here) {
            let is_size = says_no_more_than_board || number_role.is_some();
            return is_size.then_some(Start::Dimensions { rows, cols });
        }
        if dimensions(word).is_some() {
            let is_size = says_no_more_than_board && is_rest_known(ahead) || number_role.is_some();
            return is_size.then_some(Start::Number(Role::Size));
        }
        if joined_pair(word).is_some() && number_role.is_none() {
            return next_name(ahead.rest()).map(|_| Start::Names);
        }
        let is_first_word = before(self.text, here).is_empty();
        let is_bullet = is_first_word && from(here, word)[word.len()..].starts_with(['.', ')']);
        let is_sentence = self.label.has_unknown_word || self.label.is_tally;
        match (run_of_numbers(here), number_role) {
            _ if is_bullet => None,
            (0 | 1, _) if is_nothing(word) => self.sign.map(|_| Start::Nothing),
            (0 | 1, Some(role)) => Some(Start::Number(role)),
            (0 | 1, None) => self.starts_digits(reading, word).then_some(Start::Digits),
            (2, _) if is_sentence && !self.has_list_role() => None,
            _ => Some(Start::Numbers),
        }
    }

    /// Whether a number is the value of `Solution: 2413`, and not that of `Answer: 2413`, where
    /// clingo counts its answers.
    fn starts_digits(&self, reading: &Reading<'_, '_>, word: &str) -> bool {
        let label = self.label;
        let is_label = self.sign.is_some() || label.is_empty() && label.has_index;
        let is_for_board = label.has_index
            || matches!(label.role, Some(Role::Whole | Role::Queens))
            || word.len() > DIGITS_OF_LIKELY_INDEX;
        let is_wanted =
            reading.purpose() == Purpose::Attempt || reading.size() == Some(word.len() as u32);
        is_label && is_for_board && is_wanted && !label.is_tally && is_digit_string(word)
    }

    /// Whether a word starts a list of squares, and is not only like one, as `v2` or `Test1` is.
    fn starts_names(&self, reading: &Reading<'_, '_>, word: &str, ahead: Tokens<'_>) -> bool {
        let Some(name) = SquareName::parse(word) else {
            return false;
        };
        let letters = word.bytes().filter(u8::is_ascii_alphabetic).count();
        let may_start_run = letters <= LETTERS_OF_LIKELY_SQUARE || self.label.is_empty();
        reading.reaches(name.reach())
            || self.has_list_role() && self.sign.is_some()
            || may_start_run && next_name(ahead.rest()).is_some()
            || self.label.is_empty() && reading.is_listing() && ahead.peek().ends_line()
    }

    /// Whether a bracket opens a value, and not a remark such as `(1 of 3)` or `[draft]`.
    fn opens_value(&self, bracket: Token<'_>, mut inside: Tokens<'_>) -> bool {
        let is_round = bracket.text == "(";
        if self.sign.is_some() && self.has_list_role() && !is_round {
            return true;
        }
        let first = inside.next();
        let second = inside.next();
        let word = first.text;
        match (first.kind, second.kind) {
            (Kind::Open | Kind::Quote | Kind::Comment, _) => true,
            (Kind::Close | Kind::LineEnd | Kind::End, _) => !is_round,
            (Kind::Word, Kind::Sign) if bracket.text == "{" => true,
            // MiniZinc's `[1: 2, 2: 4]`, but not a time of day.
            (Kind::Word, Kind::Sign) => digits(word).is_some() && inside.rest().starts_with(' '),
            // `[1]` alone is a board; in a sentence it is a reference, and before more an index.
            (Kind::Word, Kind::Close) if is_column(word) => {
                let label = self.label;
                let is_value = self.sign.is_some() || label.is_empty();
                is_value
                    && !label.has_unknown_word
                    && !label.has_index
                    && inside.next_item().ends_line()
            }
            (Kind::Word, Kind::Word) if is_column(word) => {
                is_column(second.text) || second.text.len() == 1
            }
            (Kind::Word, Kind::Open) => second.text == "(",
            // Not the arguments of `n_queens(4, Qs)`.
            (Kind::Word, Kind::Separator) if is_column(word) => !is_prose_word(inside.next()),
            (Kind::Word, Kind::Separator) if is_cell_or_square(word) => true,
            (Kind::Word, _) => is_column(word) || fen::is_fen(word),
            _ => false,
        }
    }
}

/// What `head(` starts, given the tokens inside. A call such as `n_queens(8, Qs)` is only words.
fn start_of_call(head: &str, inside: Tokens<'_>) -> Option<Start> {
    let numbers = run_of_numbers(inside.rest());
    let fact = lists::fact_role(head).filter(|_| numbers == 2);
    let holds_data = numbers > 2 || inside.peek().kind == Kind::Open || inside.is_at_name();
    let is_value = is_wrapper(head) || holds_data;
    fact.map(Start::Fact)
        .or(is_value.then_some(Start::Brackets))
}

fn is_prose_word(token: Token<'_>) -> bool {
    token.kind == Kind::Word
        && token.text.len() > 1
        && is_prose(token.text)
        && !is_column(token.text)
}

fn is_cell_or_square(word: &str) -> bool {
    let is_marks = word.chars().all(|c| ".Qq#-_".contains(c));
    let is_square = SquareName::parse(word).is_some() || joined_pair(word).is_some();
    is_marks || is_square || symbol_of(word).is_some()
}

/// The two numbers of `8 x 8` or `8 by 8`.
fn spaced_dimensions(text: &str) -> Option<(u32, u32)> {
    let mut tokens = Tokens::new(text);
    let rows = digits(tokens.next().text)?;
    if !matches!(tokens.next().text, "x" | "X" | "×" | "*" | "by") {
        return None;
    }
    let cols = digits(bare(tokens.next().text))?;
    (!is_column(tokens.next().text)).then_some((rows, cols))
}

/// Whether the words that come next are all known, as "board" is.
fn is_rest_known(mut tokens: Tokens<'_>) -> bool {
    let token = tokens.next_item();
    token.kind != Kind::Word
        || !Label::of(token.text).has_unknown_word && tokens.next_item().ends_line()
}
