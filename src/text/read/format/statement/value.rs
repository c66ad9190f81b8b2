//! Reading the value of a label, once it is known how that starts.

use super::Statement;
use super::start::Start;
use crate::error::Result;
use crate::text::read::assemble::reading::{Extent, Reading};
use crate::text::read::assemble::squares::Squares;
use crate::text::read::format::runs::{
    is_comma_pairs, next_flat_list, next_flat_list_below, next_number,
};
use crate::text::read::format::{fen, lists, numbers, numeral, values};
use crate::text::read::lex::brackets::{NextItem, Parser, Value};
use crate::text::read::lex::token::{Tokens, before, first_line};
use crate::text::read::lex::word::bare;
use crate::text::read::names::{Label, Role};
use crate::text::read::options::{InputFormat, Purpose};
use crate::text::read::prose;

impl<'t> Statement<'t> {
    /// `here` is the text from the value. Returns the text after it.
    pub(super) fn read_value(
        self,
        reading: &mut Reading<'_, '_>,
        start: Start,
        here: &'t str,
    ) -> Result<&'t str> {
        let mut tokens = Tokens::new(here);
        let word = tokens.next().text;
        let role = self.label.role;
        if reading.label_for(self.label).role == Some(Role::Answer) && reading.skips_answers() {
            return skip_answer(reading, self.text, start, here);
        }
        if self.label.has_unknown_word {
            prose::pass_over_label(reading, before(self.text, here), self.label, word)?;
        }
        let is_numbered_board =
            self.label.has_index && matches!(role, Some(Role::Whole | Role::Answer));
        if is_numbered_board || role == Some(Role::Input) {
            self.begin_section(reading)?;
        }
        let label = reading.label_for(self.label);
        match start {
            Start::Nothing => {}
            Start::Number(role) => numeral::state(reading, role, word)?,
            Start::Digits => numbers::digit_string(reading, bare(word))?,
            Start::Dimensions { rows, cols } => {
                numeral::state_dimensions(reading, rows, cols, here)?;
                let _times_and_cols = (tokens.next(), tokens.next());
            }
            Start::Fen => return fen::read(reading, word, tokens.rest()),
            Start::Fact(role) => return facts(reading, role, word, here),
            Start::Numbers => return run_of_numbers(reading, label, here),
            Start::Names => return squares(reading, label, here),
            Start::Brackets => return brackets(reading, label, here),
        }
        Ok(tokens.rest())
    }
}

fn squares<'t>(reading: &mut Reading<'_, '_>, label: Label, here: &'t str) -> Result<&'t str> {
    let mut list = Squares::new(reading.source.place(here));
    let rest = lists::square_or_squares(reading.source, &mut reading.note, here, &mut list)?;
    reading.add_squares(label, list, Extent::Loose)?;
    Ok(rest)
}

/// Takes numbers without brackets, which are the column of each row or else pairs.
fn run_of_numbers<'t>(
    reading: &mut Reading<'_, '_>,
    label: Label,
    here: &'t str,
) -> Result<&'t str> {
    let mut parser = Parser::new(reading.source, here);
    let run = parser.unbracketed(next_number);
    let says_pairs = reading.options.format == InputFormat::Pairs || is_comma_pairs(here);
    let may_be_columns = reading.purpose() != Purpose::Position && label.may_be_whole();
    let is_one_pair = values::count(parser, run, 3)? == 2
        && (label.is_one_queen || reading.is_listing() || reading.size() != Some(2));
    if may_be_columns && !says_pairs && !is_one_pair {
        reading.add_columns(lists::columns(&mut parser, run)?)?;
    } else {
        let mut list = Squares::new(reading.source.place(here));
        lists::bare_pairs(&mut parser, says_pairs, &mut list)?;
        reading.add_squares(label, list, Extent::Loose)?;
    }
    Ok(parser.rest())
}

/// Takes a bracketed value, and the flat lists that follow it if it is one itself.
fn brackets<'t>(reading: &mut Reading<'_, '_>, label: Label, here: &'t str) -> Result<&'t str> {
    let mut parser = Parser::new(reading.source, here);
    let value = match series(reading, label, here) {
        Some(next) => Value::List(parser.unbracketed(next)),
        None => parser.value()?,
    };
    values::read(reading, &mut parser, value, label)?;
    if let Some(comment) = parser.skipped_comment() {
        prose::comment(reading, comment)?;
    }
    Ok(parser.rest())
}

/// How to find the next of several flat lists that make one value: pairs along a line, or the rows
/// of a grid down the page.
fn series(reading: &Reading<'_, '_>, label: Label, here: &str) -> Option<NextItem> {
    let is_named = label.role.is_some_and(Role::is_list);
    let may_be_king = reading.purpose() == Purpose::Position && !is_named;
    if may_be_king || label.role == Some(Role::King) || next_flat_list(here).is_none() {
        return None;
    }
    let after_first = &here[here.find([']', ')'])? + 1..];
    if next_flat_list(after_first).is_some() {
        return Some(next_flat_list);
    }
    let goes_on_below = !is_named && next_flat_list_below(after_first).is_some();
    goes_on_below.then_some(next_flat_list_below)
}

/// Takes the facts of a line that have one head: `queen(1,2) queen(2,4).`
fn facts<'t>(
    reading: &mut Reading<'_, '_>,
    role: Role,
    head: &str,
    here: &'t str,
) -> Result<&'t str> {
    let source = reading.source;
    let mut list = Squares::new(source.place(here));
    let mut rest = here;
    loop {
        let mut tokens = Tokens::new(rest.trim_start_matches('.'));
        if tokens.next_item().text != head || !tokens.rest().starts_with('(') {
            break;
        }
        let mut parser = Parser::new(source, tokens.rest());
        let fact = parser.value()?;
        lists::squares(&mut reading.note, &mut parser, fact, &mut list)?;
        rest = parser.rest();
    }
    let label = match role {
        Role::Queens => Label::one_queen(),
        role => Label {
            is_one_queen: true,
            ..Label::for_role(role)
        },
    };
    reading.add_squares(label, list, Extent::Loose)?;
    Ok(rest)
}

/// Passes over what an exercise gives as its answer.
fn skip_answer<'t>(
    reading: &mut Reading<'_, '_>,
    text: &'t str,
    start: Start,
    here: &'t str,
) -> Result<&'t str> {
    let line = first_line(text).0;
    reading.note.passed_over(reading.source, line);
    if !matches!(start, Start::Brackets) {
        return Ok(&text[line.len()..]);
    }
    let mut parser = Parser::new(reading.source, here);
    let value = parser.value()?;
    parser.skip(value)?;
    Ok(parser.rest())
}
