//! Labels and their values, on a line that is no grid, table or row of numbers. O(length).
//!
//! ```text
//! Input: n = 8, queens = [[3, 3]]       Solution 2: 2 4 1 3       letting blocks = [[1, 2]]
//! Blocked: a8 b7                        queen(1,2) queen(2,4)     [FEN "1Q2/3Q/Q3/2Q1 w"]
//! ```
//!
//! Words are gathered into a label until a value [`start`]s, and then [`value`] reads it. A label
//! that has no value, and any word in a label that is not known, goes to [`prose`].

mod start;
mod value;

use super::{assignment, numeral};
use crate::error::Result;
use crate::text::read::assemble::reading::Reading;
use crate::text::read::lex::token::{Kind, Tokens, before, first_line, from, is_space};
use crate::text::read::lex::word::digits;
use crate::text::read::names::{Label, Role};
use crate::text::read::options::Purpose;
use crate::text::read::prose;

/// Takes one line, and any further lines that a bracket on it stays open for.
pub(crate) fn read<'t>(reading: &mut Reading<'_, '_>, text: &'t str) -> Result<&'t str> {
    let parts_before = reading.parts();
    let mut rest = text;
    loop {
        let mut tokens = Tokens::new(rest);
        let token = tokens.next_item();
        let here = from(rest, token.text);
        rest = match token.kind {
            Kind::LineEnd | Kind::End => return Ok(first_line(here).1),
            Kind::Comment => {
                prose::comment(reading, token.text)?;
                tokens.rest()
            }
            _ => match assignment::read(reading, here)? {
                Some(after) => after,
                None => Statement::new(here, reading.parts() > parts_before).read(reading)?,
            },
        };
    }
}

/// A label, as far as it has been read.
struct Statement<'t> {
    /// The text from its first word.
    text: &'t str,
    label: Label,
    /// The sign that ends it.
    sign: Option<&'t str>,
    /// Whether a value stands before it on its line.
    follows_value: bool,
}

impl<'t> Statement<'t> {
    fn new(text: &'t str, follows_value: bool) -> Self {
        Self {
            text,
            label: Label::default(),
            sign: None,
            follows_value,
        }
    }

    /// Returns the text after the label and its value.
    fn read(mut self, reading: &mut Reading<'_, '_>) -> Result<&'t str> {
        let mut tokens = Tokens::new(self.text);
        loop {
            let token = tokens.next_unquoted();
            let here = from(self.text, token.text);
            let words = before(self.text, here);
            if let Some(start) = self.start_of_value(reading, token, here) {
                return self.read_value(reading, start, here);
            }
            match token.kind {
                Kind::LineEnd | Kind::End | Kind::Comment => {
                    self.stands_alone(reading, words)?;
                    return Ok(here);
                }
                Kind::Sign if self.label.plain_role() == Some(Role::Caption) => {
                    return Ok(prose::caption(reading, self.text, tokens));
                }
                Kind::Sign if self.label.role == Some(Role::Explanation) => {
                    return Ok(prose::explanation(reading, self.text));
                }
                // `king = [0, 0] -> [[0, 1]]` ends in its answer.
                Kind::Sign if self.is_arrow_after_position(reading, words, token.text) => {
                    self.label = Label::for_role(Role::Answer);
                }
                Kind::Sign => self.sign = Some(token.text),
                // Markdown's emphasis.
                Kind::Word if token.text.bytes().all(|c| c == b'*') => {}
                Kind::Word if self.sign.is_some() => {
                    self.ends_at_word(reading, words, token.text)?;
                    return Ok(here);
                }
                Kind::Word => self.label.add(token.text),
                Kind::Separator if self.is_ended_by_name(tokens) => {
                    prose::pass_over(reading, words, self.follows_value)?;
                    return Ok(here);
                }
                _ => {}
            }
        }
    }

    /// Whether the words so far have no value, since another name follows them.
    fn is_ended_by_name(&self, ahead: Tokens<'_>) -> bool {
        let lacks_value =
            self.label.has_unknown_word || self.sign.is_none() && !self.label.is_empty();
        lacks_value && ahead.is_at_name()
    }

    fn is_arrow_after_position(&self, reading: &Reading<'_, '_>, words: &str, sign: &str) -> bool {
        let is_arrow = matches!(sign, "->" | "→") && words.is_empty();
        is_arrow && self.follows_value && reading.purpose() == Purpose::Position
    }

    fn begin_section(&self, reading: &mut Reading<'_, '_>) -> Result<()> {
        reading.has_question |= self.label.role == Some(Role::Input);
        reading.heading(self.label, self.sign.is_none().then_some(self.text))
    }

    /// Takes words that end their line without a value: a heading, or prose.
    fn stands_alone(&self, reading: &mut Reading<'_, '_>, words: &str) -> Result<()> {
        if is_punctuation(words, self.follows_value) {
            Ok(())
        } else if !self.is_heading() {
            prose::pass_over(reading, words, self.follows_value)
        } else {
            prose::judge_numbers(reading, words)?;
            self.begin_section(reading)
        }
    }

    fn is_heading(&self) -> bool {
        let label = self.label;
        let names_what_follows = match label.plain_role() {
            // Without a sign, "Queens" is a title.
            Some(Role::Queens) => self.sign.is_some() && !label.has_index,
            Some(role) if role.is_list() => !label.has_index,
            Some(Role::Whole | Role::Answer | Role::Input) => true,
            _ => label.is_empty() && label.has_index,
        };
        names_what_follows && !self.follows_value && !label.is_tally
    }

    /// Takes a label whose sign is followed by a word that starts no value, as in `Answer: 1`,
    /// `Input: n = 4` and `Time: long`.
    fn ends_at_word(&self, reading: &mut Reading<'_, '_>, words: &str, next: &str) -> Result<()> {
        let is_code = self.sign == Some("=");
        match self.label.plain_role() {
            _ if self.label.is_tally => {}
            Some(Role::Input) => return self.begin_section(reading),
            Some(Role::Whole | Role::Answer) if self.label.has_index || digits(next).is_some() => {
                self.begin_section(reading)?;
            }
            Some(role) if role.is_number() => return numeral::state(reading, role, next),
            Some(Role::Queens | Role::King) if !is_code => {}
            Some(role) if role.is_list() => {
                return Err(reading.source.expected(super::lists::A_SQUARE, next));
            }
            _ => prose::judge_name(reading, words, next)?,
        }
        prose::pass_over(reading, words, self.follows_value)
    }
}

/// Whether some text says nothing: it is one sign over and over, or the signs after a value.
fn is_punctuation(text: &str, follows_value: bool) -> bool {
    let mut signs = text.chars().filter(|&c| !is_space(c));
    let first = signs.next();
    !text.contains(char::is_alphanumeric) && (follows_value || signs.all(|c| Some(c) == first))
}
