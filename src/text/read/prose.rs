//! The only way for words to go unread. They are refused if they may be about the board, and else
//! go into the note. O(length).

use super::assemble::mentions::Mention;
use super::assemble::reading::Reading;
use super::format::row::{Row, Shape};
use super::format::run_of_numbers;
use super::lex::source::{Quoted, Source};
use super::lex::token::{Kind, Tokens, before, first_line, from};
use super::lex::word::{bare, digits, dimensions, is_any_of};
use super::names::{
    Axis, Label, Role, axis_of, is_default, is_other_piece, is_other_rule, is_setting, nearly,
    origin_of, parts, role_of,
};
use crate::error::{Error, Result};
use crate::text::algebraic::SquareName;

/// A word of at least this many letters is taken for a name that it nearly is, even in a title.
const LONG_WORD: usize = 6;

/// Passes over words that stand alone, or after a value on its line.
pub(super) fn pass_over(
    reading: &mut Reading<'_, '_>,
    words: &str,
    follows_value: bool,
) -> Result<()> {
    let words = words.trim();
    judge(reading, words)?;
    let label = Label::of(words);
    // `a8 is blocked` must not leave a queen on a8.
    let recasts = label.is_negated && label.role == Some(Role::Queens)
        || matches!(
            label.role,
            Some(Role::King | Role::Obstacles | Role::Blocked)
        );
    if follows_value && recasts {
        return Err(refusal(
            reading,
            words,
            "comes after its squares; put it first, as in blocked: a8",
        ));
    }
    if !follows_value {
        reading.prose(words);
    }
    reading.note.passed_over(reading.source, words);
    Ok(())
}

/// Passes over the unknown words in the label of a value.
pub(super) fn pass_over_label(
    reading: &mut Reading<'_, '_>,
    words: &str,
    label: Label,
    value: &str,
) -> Result<()> {
    let words = words.trim();
    if label.is_negated {
        return Err(refusal(
            reading,
            words,
            "turns the meaning round; list such squares as blocked",
        ));
    }
    judge_name(reading, words, value)?;
    reading.note.passed_over(reading.source, words);
    Ok(())
}

/// Passes over `title: …` or the like, which may say anything, up to the next name on its line.
pub(super) fn caption<'t>(
    reading: &mut Reading<'_, '_>,
    text: &'t str,
    mut value: Tokens<'t>,
) -> &'t str {
    let end = loop {
        let token = value.next();
        let is_end = matches!(token.kind, Kind::LineEnd | Kind::End);
        if is_end || token.kind == Kind::Separator && value.is_at_name() {
            break token.text;
        }
    };
    reading.note.passed_over(reading.source, before(text, end));
    from(text, end)
}

/// Passes over the explanation of an exercise's answer, up to the next example.
pub(super) fn explanation<'t>(reading: &mut Reading<'_, '_>, text: &'t str) -> &'t str {
    let mut rest = text;
    loop {
        let (line, after) = first_line(rest);
        if !line.trim().is_empty() {
            reading.note.passed_over(reading.source, line.trim());
        }
        let next = Label::of(Tokens::new(after).next_item().text);
        if after.is_empty() || next.plain_role() == Some(Role::Input) {
            return &rest[line.len()..];
        }
        rest = after;
    }
}

/// A comment may hold squares or numbers, as it says that they are not to be read.
pub(super) fn comment(reading: &mut Reading<'_, '_>, comment: &str) -> Result<()> {
    let is_break = |c: char| !c.is_alphanumeric() && c != '-';
    for word in comment.split(is_break) {
        judge_rules(reading, word)?;
    }
    reading
        .note
        .passed_over(reading.source, first_line(comment).0);
    Ok(())
}

/// Refuses a name, before a sign or a value, that is or nearly is one that matters.
pub(super) fn judge_name(reading: &mut Reading<'_, '_>, name: &str, value: &str) -> Result<()> {
    let mut last = "";
    each_word(name, |word, _| {
        if origin_of(word).is_none() {
            last = parts(word).last().unwrap_or(last);
        }
        Ok(())
    })?;
    let is_about_rules = is_setting(last) || parts(name).any(is_other_rule);
    if is_about_rules && is_default(value) {
        return Ok(());
    }
    if is_setting(last) {
        return Err(refusal(
            reading,
            last,
            "changes the rules or the question, and is not supported",
        ));
    }
    if let Some(known) = nearly(last).filter(|_| role_of(last).is_none() && !is_other_rule(last)) {
        return Err(misspelt(reading.source, last, known));
    }
    judge(reading, name)
}

/// The value of a table's unknown field must not say what its square is.
pub(super) fn judge_field(reading: &mut Reading<'_, '_>, cell: &str) -> Result<()> {
    match Label::of(cell).role {
        Some(Role::King | Role::Obstacles | Role::Blocked) => Err(refusal(
            reading,
            cell,
            "is in a field that is not read; name that field piece",
        )),
        _ => judge(reading, cell),
    }
}

/// Refuses words that may be about the board.
pub(super) fn judge(reading: &mut Reading<'_, '_>, text: &str) -> Result<()> {
    let is_row = |shape: Shape| {
        let is_mixed = shape.slips == 0 && (1..shape.marks).contains(&shape.dots);
        (shape.pieces > 0 || is_mixed) && shape.marks > 2 && shape.marks > 2 * shape.slips
    };
    let row = Row::new(text);
    if Shape::of(row, reading.marks()).is_some_and(is_row) && !text.contains(char::is_numeric) {
        let slip = row
            .cells()
            .find(|cell| reading.marks().read(cell).is_none());
        return Err(match slip {
            Some(slip) => reading.source.expected(reading.marks(), slip),
            None => refusal(reading, text, "is like a row, but belongs to no grid"),
        });
    }
    let mut previous = "";
    judge_numbers(reading, text)?;
    each_word(text, |word, _| {
        judge_rules(reading, word)?;
        for part in parts(word) {
            judge_square(reading, part)?;
            mention(reading, previous, part);
            let is_misspelt = part.len() >= LONG_WORD && part.len() == text.len();
            if let Some(known) = nearly(part).filter(|_| is_misspelt && role_of(part).is_none()) {
                return Err(misspelt(reading.source, part, known));
            }
            previous = part;
        }
        Ok(())
    })
}

/// Gives each word, and the text from it.
fn each_word<'t>(
    text: &'t str,
    mut visit: impl FnMut(&'t str, &'t str) -> Result<()>,
) -> Result<()> {
    let mut tokens = Tokens::new(text);
    loop {
        let token = tokens.next();
        match token.kind {
            Kind::End => return Ok(()),
            Kind::Word => visit(bare(token.text), from(text, token.text))?,
            _ => {}
        }
    }
}

/// Refuses a run of numbers. The groups of `365,596` and the parts of a date are one number.
pub(super) fn judge_numbers(reading: &Reading<'_, '_>, text: &str) -> Result<()> {
    let mut is_in_number = false;
    each_word(text, |word, here| {
        let is_number = digits(word).is_some();
        if is_number && !is_in_number && run_of_numbers(here) > 1 {
            let why = "is a run of numbers that cannot be read as a board here";
            return Err(refusal(reading, here, why));
        }
        is_in_number = is_number && !from(here, word)[word.len()..].starts_with(':');
        Ok(())
    })
}

fn judge_rules(reading: &mut Reading<'_, '_>, word: &str) -> Result<()> {
    if let Some(origin) = origin_of(word) {
        return reading.state_origin(origin);
    }
    match parts(word).find(|part| is_other_rule(part)) {
        Some(rule) => Err(refusal(
            reading,
            rule,
            "asks for other rules than those of N queens",
        )),
        None => Ok(()),
    }
}

fn judge_square(reading: &mut Reading<'_, '_>, word: &str) -> Result<()> {
    let is_on_chessboard = |file: u8, rank: u8| matches!((file, rank), (b'a'..=b'h', b'1'..=b'8'));
    let is_square = match *word.as_bytes() {
        // `4b`, a move such as `Nf3` or `Qxb4`, and one such as `h5h1`.
        [rank, file] if is_on_chessboard(file, rank) => true,
        [b'K' | b'Q' | b'R' | b'B' | b'N', file, rank] | [_, b'x', file, rank] => {
            is_on_chessboard(file, rank)
        }
        [a, b, file, rank] if is_on_chessboard(a, b) => is_on_chessboard(file, rank),
        _ => false,
    };
    if is_square {
        return Err(reading
            .source
            .expected("a square such as b4, in a list of queens", word));
    }
    if let Some(name) = SquareName::parse(word) {
        reading.mention(Mention::Square(name.reach()), word);
    }
    Ok(())
}

fn mention(reading: &mut Reading<'_, '_>, previous: &str, word: &str) {
    let is_column_first = matches!(
        (axis_of(previous), axis_of(word)),
        (Some(Axis::Column), Some(Axis::Row)) | (Some(Axis::X), Some(Axis::Y))
    );
    let role = role_of(word);
    if matches!(role, Some(Role::Blocked | Role::Obstacles)) {
        reading.mention(Mention::Closed, word);
    } else if let (Some(size @ 4..), Some(Role::Queens)) = (digits(previous), role) {
        reading.mention(Mention::Size(size), previous);
    } else if let Some((rows, _)) = dimensions(word) {
        reading.mention(Mention::Size(rows), word);
    } else if is_other_piece(word) {
        reading.mention(Mention::OtherPiece, word);
    } else if is_column_first && !is_any_of(previous, &["c"]) {
        reading.mention(Mention::ColumnFirst, previous);
    }
}

fn refusal(reading: &Reading<'_, '_>, text: &str, why: &str) -> Error {
    let source = reading.source;
    source.error(source.place(text), format_args!("{} {why}", Quoted(text)))
}

fn misspelt(source: Source<'_>, word: &str, known: &str) -> Error {
    source.error(
        source.place(word),
        format_args!("{} is not a known name; is it {known:?}?", Quoted(word)),
    )
}

pub(super) fn unknown_name(source: Source<'_>, name: &str) -> Error {
    source.expected("n, board, queens, blocked, diags, king or obstacles", name)
}
