//! Lines that hold only numbers. O(length).
//!
//! ```text
//! 8          1 3 0 2       0 4 7 5 2      1       0 1       2413       1, 2,4,1,3
//!            2 0 3 1       6 1 3          3       1 3       3142       2, 3,1,4,2
//! a size     columns       wrapped        upright pairs     digits     under an index
//! ```

use super::numeral::whole_number;
use super::runs::is_comma_pairs;
use super::{Taken, lists};
use crate::error::Result;
use crate::square::Square;
use crate::text::read::assemble::columns::Columns;
use crate::text::read::assemble::reading::{Extent, Reading};
use crate::text::read::assemble::squares::Squares;
use crate::text::read::lex::brackets::Parser;
use crate::text::read::lex::source::Source;
use crate::text::read::lex::token::{Kind, Tokens, first_line, from, skip_empty_lines};
use crate::text::read::lex::word::{digits, is_column, is_digit_string, is_gap, number};
use crate::text::read::names::Label;
use crate::text::read::note::Remark;
use crate::text::read::options::{InputFormat, Purpose};
use crate::text::read::spot::Spot;

/// A line of numbers, as far as it takes to tell what it is.
#[derive(Clone, Copy)]
struct Line<'t> {
    text: &'t str,
    first: &'t str,
    second: Option<&'t str>,
    /// Whether there is a third number.
    is_long: bool,
    /// The text after a line that is not long.
    after: &'t str,
}

impl<'t> Line<'t> {
    #[inline]
    fn at(text: &'t str) -> Option<Self> {
        let mut tokens = Tokens::new(text);
        let mut words = [None; 3];
        for word in &mut words {
            let token = tokens.next_item();
            match token.kind {
                Kind::Word if is_column(token.text) => *word = Some(token.text),
                Kind::LineEnd | Kind::End => {
                    let after = first_line(from(text, token.text)).1;
                    tokens = Tokens::new(after);
                    break;
                }
                _ => return None,
            }
        }
        let [first, second, third] = words;
        let first = first?;
        // The first number of `1. 2 4 1 3` is a label.
        let is_label = first.ends_with('.') && second.is_some_and(|next| !next.ends_with('.'));
        (!is_label).then_some(Self {
            text,
            first,
            second,
            is_long: third.is_some(),
            after: tokens.rest(),
        })
    }

    fn is_single(&self) -> bool {
        self.second.is_none()
    }

    fn is_pair(&self) -> bool {
        self.second.is_some() && !self.is_long
    }

    /// The next line of numbers after one that is not long, past any empty lines.
    fn next(&self) -> Option<Self> {
        Self::at(skip_empty_lines(self.after))
    }
}

/// Takes the lines of one board, or a size.
pub(crate) fn read<'t>(reading: &mut Reading<'_, '_>, text: &'t str) -> Taken<'t> {
    let Some(line) = Line::at(text) else {
        return Ok(None);
    };
    if line.is_long {
        long_lines(reading, text)
    } else if line.is_pair() {
        short_lines(reading, line).map(Some)
    } else {
        single_numbers(reading, line).map(Some)
    }
}

/// Adds the numbers of a line, and returns the text after it; `None` if it holds anything else.
fn add_line<'t>(source: Source<'_>, text: &'t str, columns: &mut Columns) -> Taken<'t> {
    let mut tokens = Tokens::new(text);
    let mut separators = 0;
    loop {
        let token = tokens.next_unquoted();
        match token.kind {
            Kind::Separator => separators += 1,
            Kind::LineEnd | Kind::End => return Ok(Some(first_line(from(text, token.text)).1)),
            Kind::Word if separators > 1 && columns.len() > 0 => {
                let gap = &text[..text.len() - from(text, token.text).len()];
                let at = source.place(&gap[gap.rfind([',', ';', '|']).unwrap_or(0)..]);
                return Err(source.error(at, format_args!("expected a number, found nothing")));
            }
            Kind::Word => {
                match number(token.text) {
                    Some(number) => columns.push(number, source.place(token.text))?,
                    None if is_gap(token.text) => columns.push_gap()?,
                    None => return Ok(None),
                }
                separators = 0;
            }
            _ => return Ok(None),
        }
    }
}

/// A line of three numbers or more, and the lines that it wraps onto.
fn long_lines<'t>(reading: &mut Reading<'_, '_>, text: &'t str) -> Taken<'t> {
    let source = reading.source;
    let says_pairs = reading.options.format == InputFormat::Pairs;
    if says_pairs || is_comma_pairs(text) {
        let mut list = Squares::new(source.place(text.trim_start()));
        let rest = lists::bare_pairs(&mut Parser::new(source, text), true, &mut list)?;
        reading.add_squares(reading.label_for(Label::default()), list, Extent::Loose)?;
        return Ok(Some(rest));
    }
    let mut columns = Columns::new(source.place(text.trim_start()))?;
    let Some(rest) = add_line(source, text, &mut columns)? else {
        return Ok(None);
    };
    let wanted = reading.size().map_or(columns.reach(), u64::from);
    let listed = u64::from(columns.len());
    if wanted < listed
        && let Some(rest) = indexed(reading, text)?
    {
        return Ok(Some(rest));
    }
    let is_wrapped = wanted > listed || reading.boards() == 0 && goes_on(reading, rest)?;
    let rest = if is_wrapped {
        wrapped(reading, &mut columns, rest)?
    } else {
        rest
    };
    reading.add_columns(columns)?;
    Ok(Some(rest))
}

/// Whether the next line has numbers too large for a placement of its own.
fn goes_on(reading: &Reading<'_, '_>, after: &str) -> Result<bool> {
    let mut next = Columns::new(reading.source.place(after))?;
    let is_numbers = add_line(reading.source, after, &mut next)?.is_some();
    Ok(
        is_numbers
            && reading.size().is_none()
            && next.len() > 1
            && next.reach() > next.len().into(),
    )
}

/// Adds the following lines to columns that are too few, if that makes them just enough.
fn wrapped<'t>(
    reading: &Reading<'_, '_>,
    columns: &mut Columns,
    after: &'t str,
) -> Result<&'t str> {
    let mut all = columns.try_clone()?;
    let mut rest = after;
    let wanted = |all: &Columns| reading.size().map_or(all.reach(), u64::from);
    let is_short = |all: &Columns| all.len() == columns.len() || wanted(all) > all.len().into();
    while is_short(&all) && Line::at(skip_empty_lines(rest)).is_some() {
        match add_line(reading.source, skip_empty_lines(rest), &mut all)? {
            Some(next) => rest = next,
            None => return Ok(after),
        }
    }
    if wanted(&all) != all.len().into() {
        return Ok(after);
    }
    *columns = all;
    Ok(rest)
}

/// Lines that start with their own numbers, counted from 0 or 1, as tables without a header do.
fn indexed<'t>(reading: &mut Reading<'_, '_>, text: &'t str) -> Taken<'t> {
    let source = reading.source;
    let split = |text: &'t str, index: u32| -> Result<Option<(Columns, &'t str)>> {
        let mut tokens = Tokens::new(skip_empty_lines(text));
        let first = tokens.next_item().text;
        if digits(first) != Some(index) {
            return Ok(None);
        }
        let mut columns = Columns::new(source.place(first))?;
        let rest = add_line(source, tokens.rest(), &mut columns)?;
        Ok(rest
            .filter(|_| columns.len() > 2)
            .map(|rest| (columns, rest)))
    };
    let start = u32::from(Tokens::new(text).next_item().text != "0");
    let is_placement = |(columns, _): &(Columns, &str)| columns.reach() == columns.len().into();
    let Some((first, after)) = split(text, start)?.filter(is_placement) else {
        return Ok(None);
    };
    let second = split(after, start + 1)?.filter(is_placement);
    if second.is_none_or(|(second, _)| second.len() != first.len()) {
        return Ok(None);
    }
    reading.note.remark(Remark::FirstColumnNumbersRows);
    let mut rest = text;
    for index in start.. {
        let Some((columns, after)) = split(rest, index)? else {
            break;
        };
        reading.add_columns(columns)?;
        rest = after;
    }
    Ok(Some(rest))
}

/// Lines of two numbers: pairs, or else the size twice, or the columns of the 2×2 board.
fn short_lines<'t>(reading: &mut Reading<'_, '_>, first: Line<'t>) -> Result<&'t str> {
    let source = reading.source;
    let are_pairs = match reading.options.format {
        InputFormat::Pairs => true,
        InputFormat::Columns => false,
        _ => {
            first.next().is_some_and(|next| next.is_pair())
                || reading.is_listing()
                || reading.size().is_some_and(|size| size != 2)
        }
    };
    if !are_pairs {
        let is_size = Some(first.first) == first.second
            && digits(first.first).is_some_and(|size| size > 2)
            && reading.options.format != InputFormat::Columns;
        if is_size {
            reading.state_size(whole_number(source, first.first)?, first.first)?;
        } else {
            let mut columns = Columns::new(source.place(first.first))?;
            let added = add_line(source, first.text, &mut columns)?;
            added.ok_or_else(|| source.expected("whole numbers", first.text))?;
            reading.add_columns(columns)?;
        }
        return Ok(first.after);
    }
    let mut list = Squares::new(source.place(first.first));
    let mut rest = first.text;
    while let Some(line) = Line::at(rest).filter(Line::is_pair) {
        let row = whole_number(source, line.first)?;
        let col = whole_number(source, line.second.unwrap_or_default())?;
        list.push(
            Spot::Numbered(Square::new(row, col)),
            source.place(line.first),
        )?;
        rest = line.after;
    }
    reading.add_squares(reading.label_for(Label::default()), list, Extent::Loose)?;
    Ok(rest)
}

/// The lines of one number that follow each other: a paragraph, unless the text is double-spaced.
fn singles<'t>(first: Line<'t>) -> impl Iterator<Item = Line<'t>> {
    let is_double_spaced = skip_empty_lines(first.after).len() < first.after.len();
    std::iter::successors(Some(first), move |line| {
        let next = if is_double_spaced {
            line.next()
        } else {
            Line::at(line.after)
        };
        next.filter(Line::is_single)
    })
}

/// Lines of one number: columns from the top, or else each a size or a string of digits.
fn single_numbers<'t>(reading: &mut Reading<'_, '_>, first: Line<'t>) -> Result<&'t str> {
    let source = reading.source;
    let mut lines = 0;
    let mut greatest = 0;
    for line in singles(first) {
        lines += 1;
        let overflow = || if is_gap(line.first) { 0 } else { u32::MAX };
        let value = number(line.first).filter(|_| !line.first.starts_with("000"));
        greatest = greatest.max(value.unwrap_or_else(overflow));
    }
    let is_upright = lines > 1
        && (greatest <= lines || reading.size() == Some(lines))
        && reading.purpose() != Purpose::Position
        && (!reading.answers_each() || reading.options.format == InputFormat::Columns);
    let mut rest = first.after;
    if !is_upright {
        for line in singles(first) {
            lone_number(reading, line)?;
            rest = line.after;
            let is_row = |next: Line<'_>| {
                let is_bits = next.first.bytes().all(|c| matches!(c, b'0' | b'1'));
                is_bits && digits(line.first) == Some(next.first.len() as u32)
            };
            if line.next().is_some_and(is_row) {
                break;
            }
        }
        return Ok(rest);
    }
    let below = lines - 1;
    if below > 1 && number(first.first) == Some(below) && reading.size().is_none() {
        return Err(source.error(
            source.place(first.first),
            format_args!(
                "cannot tell if {below} is the size or a column; start with a line n = {below} in \
                 its place, or n = {lines} above it"
            ),
        ));
    }
    let mut columns = Columns::new(source.place(first.first))?;
    for line in singles(first) {
        match is_gap(line.first) {
            true => columns.push_gap()?,
            false => columns.push(whole_number(source, line.first)?, source.place(line.first))?,
        }
        rest = line.after;
    }
    reading.add_columns(columns)?;
    Ok(rest)
}

/// A size, a string of digits, or the count of the boards above it.
fn lone_number(reading: &mut Reading<'_, '_>, line: Line<'_>) -> Result<()> {
    let word = line.first;
    let next = Tokens::new(skip_empty_lines(line.after)).next_item();
    let is_last = next.kind == Kind::End;
    let boards = reading.boards();
    let counts_boards = |count: u32| count == 0 || u64::from(count) == boards;
    if is_last && boards > 0 && !reading.answers_each() && digits(word).is_some_and(counts_boards) {
        reading.note.passed_over(reading.source, word);
        return Ok(());
    }
    let is_before_list = line
        .next()
        .is_some_and(|next| next.first.len() != word.len())
        || next.kind == Kind::Open;
    let is_digits = match reading.purpose() {
        _ if digits(word).is_none() && !is_digit_string(word) => false,
        _ if reading.options.format == InputFormat::Columns && !is_before_list => true,
        Purpose::Position => false,
        Purpose::Attempt if is_last => true,
        Purpose::Attempt if word.len() > 2 && line.next().is_some() => {
            !is_before_list || is_digit_string(word) && line.next().is_some_and(|it| it.is_single())
        }
        Purpose::Attempt => is_digit_string(word) && !is_before_list && !word.ends_with("000"),
        Purpose::Problem => word.len() > 1 && reading.size() == Some(word.len() as u32),
    };
    if is_digits {
        digit_string(reading, word)
    } else {
        reading.state_size(whole_number(reading.source, word)?, word)
    }
}

/// Reads `2413`, where each digit is a column.
pub(super) fn digit_string(reading: &mut Reading<'_, '_>, word: &str) -> Result<()> {
    let mut columns = Columns::new(reading.source.place(word))?;
    for (offset, digit) in word.bytes().enumerate() {
        columns.push((digit - b'0').into(), reading.source.place(&word[offset..]))?;
    }
    reading.add_columns(columns)
}
