//! JSON objects, and Python's dicts and keyword arguments. O(length).
//!
//! ```text
//! {"n": 8, "queens": [[3, 3]], "blocked": ["a8"], "title": "Mine"}
//! ```
//!
//! A name that is not known is passed over only if neither it nor its value can be about the board.

use super::values::{self, Form};
use super::{lists, numeral};
use crate::error::Result;
use crate::text::read::assemble::reading::Reading;
use crate::text::read::lex::brackets::{Open, Parser, Value};
use crate::text::read::lex::string::unescape;
use crate::text::read::lex::word::is_nothing;
use crate::text::read::names::{Label, Role, axis_of};
use crate::text::read::prose;

/// Whether a record is one square, or maps rows to columns.
pub(super) fn is_squares<'t>(mut ahead: Parser<'_, 't>, record: Open<'t>) -> bool {
    matches!(ahead.name(record), Ok(Some(name)) if lists::names_squares(name))
}

/// Whether a record is one square.
pub(super) fn is_square<'t>(mut ahead: Parser<'_, 't>, record: Open<'t>) -> bool {
    matches!(ahead.name(record), Ok(Some(name)) if axis_of(name).is_some())
}

/// Reads a record that has been entered. Under a label within another, it adds to that one's board.
pub(super) fn read<'t>(
    reading: &mut Reading<'_, '_>,
    parser: &mut Parser<'_, 't>,
    record: Open<'t>,
    label: Label,
) -> Result<()> {
    if reading.open_records > 0 && label.role.is_some() {
        return fields(reading, parser, record);
    }
    let outer = reading.enter_record()?;
    fields(reading, parser, record)?;
    reading.leave_record(outer)
}

fn fields<'t>(
    reading: &mut Reading<'_, '_>,
    parser: &mut Parser<'_, 't>,
    record: Open<'t>,
) -> Result<()> {
    let source = parser.source;
    let mut has_queens = false;
    let mut has_king = false;
    // Several boards wait for the end of the record, since their size or origin may come last.
    let mut boards = None;
    while let Some(written) = parser.name(record)? {
        let name = unescape(source, written)?;
        let label = Label::of(&name);
        let value = parser.value()?;
        let role = match role_of_field(reading, label, value) {
            _ if matches!(value, Value::Word(word) if is_nothing(word)) => continue,
            Some(role) => role,
            None => {
                pass_over(reading, parser, written, &name, value)?;
                continue;
            }
        };
        let was_given = match role {
            Role::Queens | Role::Whole | Role::Answer => &mut has_queens,
            Role::King => &mut has_king,
            _ => &mut false,
        };
        if std::mem::replace(was_given, true) {
            let what = "the queens and the king once each, as lists or in a board";
            return Err(source.expected(what, written));
        }
        match value {
            Value::Word(word) | Value::String(word) if role.is_number() => {
                numeral::state(reading, role, word)?;
            }
            _ if role.is_number() => _ = parser.number(value)?,
            Value::List(list)
                if !role.is_list()
                    && values::form(reading, *parser, list, label)? == Form::Several =>
            {
                boards = Some((*parser, value, label));
                parser.skip(value)?;
            }
            _ => values::read(reading, parser, value, label)?,
        }
        reading.has_question |= role == Role::Input;
    }
    match boards {
        Some((mut parser, value, label)) => values::read(reading, &mut parser, value, label),
        None => Ok(()),
    }
}

/// What a field is read as, unless it is to be passed over.
fn role_of_field(reading: &Reading<'_, '_>, label: Label, value: Value<'_>) -> Option<Role> {
    let is_number = value
        .scalar()
        .is_some_and(|word| word.parse::<f64>().is_ok());
    let is_word = matches!(value, Value::Word(_)) || is_number && value.at().len() < 4;
    match label.plain_role()? {
        _ if is_number && label.takes_size() && !label.is_tally => Some(Role::Size),
        Role::Caption | Role::Explanation => None,
        Role::Answer if reading.skips_answers() => None,
        Role::Input if value.scalar().is_some() && !value.at().contains('=') => None,
        // Such as the number of solutions.
        Role::Whole | Role::Answer if is_word => None,
        Role::Answer
            if value
                .scalar()
                .is_some_and(|it| it.chars().all(char::is_alphabetic)) =>
        {
            None
        }
        role if label.is_tally && !role.is_number() => None,
        role => Some(role),
    }
}

fn pass_over<'t>(
    reading: &mut Reading<'_, '_>,
    parser: &mut Parser<'_, 't>,
    written: &'t str,
    name: &str,
    value: Value<'t>,
) -> Result<()> {
    let source = reading.source;
    let label = Label::of(name);
    let is_free = match label.plain_role() {
        Some(Role::Caption | Role::Explanation) => true,
        Some(Role::Answer) => reading.skips_answers(),
        _ => false,
    };
    let mut ahead = *parser;
    let is_empty = matches!(value, Value::List(list) if ahead.item(list)?.is_none());
    if !is_free && !is_empty {
        reading.source = source.copying(source.place(written));
        prose::judge_name(reading, name, value.scalar().unwrap_or("["))?;
        reading.source = source;
        match value.scalar() {
            Some(text) => prose::judge(reading, text)?,
            None => return Err(prose::unknown_name(source, written)),
        }
    }
    parser.skip(value)?;
    reading.note.passed_over(source, written);
    Ok(())
}
