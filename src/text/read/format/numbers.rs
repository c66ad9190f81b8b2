//! Lines of numbers. How many stand on the first line says what they are.
//!
//! | on a line | they are |
//! | --- | --- |
//! | one | the columns of one board, if they fit it; or else numbers alone |
//! | two | a row and a column for each queen |
//! | more | the columns of a board on each line |

use super::spots::{A_SQUARE, Spot, Squares};
use super::{Context, Emit, GAP, Item, Taken, Value};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::square::Square;
use crate::text::read::lex::place::{before, expected, from, refusal};
use crate::text::read::lex::rows::{Cut, Rows, is_padding, unpadded};
use crate::text::read::lex::token::{Kind, Tokens, find_byte};
use crate::text::read::lex::word::{is_gap, is_numeric, number, whole_number};
use crate::text::read::options::{InputFormat, Purpose};

/// Room for this many columns is taken at once, which spares small boards any reallocation.
const USUAL_SIZE: usize = 32;

pub(super) fn read<'t>(context: &Context<'t>, mut rows: Rows<'t>, emit: Emit<'_, 't>) -> Taken<'t> {
    let start = rows.rest;
    let Some(row) = rows.next() else {
        return Ok(None);
    };
    let mut numbers = Vec::new();
    let stray = scan(row, &mut numbers)?;
    if !stray.is_empty() {
        if numbers.is_empty() && unpadded(row).bytes().all(|byte| byte.is_ascii_digit()) {
            // A string of ten digits may be too much for a number.
            return emit(Item::new(unpadded(row), Value::Number)).map(|()| Some(rows.rest));
        } else if numbers.is_empty() || !Tokens(stray).is_at_label() {
            return refuse_if_mostly_numbers(row, stray, numbers.len());
        }
        rows.rest = &stray[..0];
    }
    let mut block = Block {
        context,
        start: unpadded(row),
        rows,
        numbers,
        emit,
    };
    let is_columns = context.options.format == InputFormat::Columns && !context.wants_pairs();
    let is_bracketed = before(context.whole_text, row).ends_with('[');
    match block.numbers[..] {
        [] | [GAP] => return Ok(None),
        // These may be the rows of a grid, which is for the reader of lists to say.
        _ if is_bracketed && rows.cut == Cut::Lines && row.starts_with(['"', '\'']) => {
            return Ok(None);
        }
        [0 | 1] if is_bracketed && row.len() == 1 => block.boards(from(start, row))?,
        [_] if is_bracketed => return Err(expected("more than one number in a list", row)),
        [_] => block.one_on_each_line(from(start, row))?,
        [_, _] if !is_columns => block.pairs(from(start, row))?,
        _ if context.options.format == InputFormat::Pairs => block.pairs(from(start, row))?,
        _ => block.boards(from(start, row))?,
    }
    Ok(Some(if stray.is_empty() {
        block.rows.rest
    } else {
        from(start, stray)
    }))
}

struct Block<'b, 't> {
    context: &'b Context<'t>,
    /// The first row, and the rows after those that have been taken.
    start: &'t str,
    rows: Rows<'t>,
    numbers: Vec<u32>,
    emit: Emit<'b, 't>,
}

impl<'t> Block<'_, 't> {
    /// Appends the numbers of the next row, if it has nothing else and `is_wanted` likes them.
    #[inline(always)]
    fn take_row(
        &mut self,
        mut ahead: Rows<'t>,
        is_wanted: impl Fn(&[u32]) -> bool,
    ) -> Result<Option<&'t str>> {
        let Some(row) = ahead.next() else {
            return Ok(None);
        };
        let len = self.numbers.len();
        if scan(row, &mut self.numbers)?.is_empty() && is_wanted(&self.numbers[len..]) {
            self.rows = ahead;
            return Ok(Some(row));
        }
        self.numbers.truncate(len);
        Ok(None)
    }

    /// Appends the next entry of a list that has `width` numbers on each line, if there is one.
    #[inline(always)]
    fn take_entry(&mut self, width: usize, is_full: bool) -> Result<bool> {
        let mut ahead = self.rows;
        self.context.skip_blank_rows(&mut ahead, is_full);
        Ok(self.take_row(ahead, |row| row.len() == width)?.is_some())
    }

    fn one_on_each_line(&mut self, text: &'t str) -> Result<()> {
        let is_row_of_grid = |row: &str| {
            row.len() > 2
                && row.len() == self.numbers[0] as usize
                && row.bytes().all(|c| c | 1 == b'1')
        };
        if self
            .rows
            .clone()
            .next_filled()
            .map(unpadded)
            .is_some_and(is_row_of_grid)
        {
            return (self.emit)(Item::new(self.start, Value::Number));
        }
        let mut greatest = self.numbers[0] as usize;
        while self.take_entry(1, self.numbers.len() > greatest.max(3))? {
            greatest = greatest.max(greatest_of(&self.numbers[self.numbers.len() - 1..]) as usize);
        }
        let count = self.numbers.len();
        let text = if count == 1 {
            self.start
        } else {
            before(text, self.rows.rest)
        };
        let lines = || {
            Rows::lines(text)
                .map(unpadded)
                .filter(|line| !line.is_empty())
        };
        let are_digit_strings = lines().take(2).any(|line| line.len() >= 4);
        let is_attempt = self.context.purpose == Purpose::Attempt;
        if count == 1 || greatest > count && (are_digit_strings || !is_attempt) {
            let word = |line: &'t str| {
                if count == 1 {
                    line.split([',', ';', ' ']).next().unwrap_or(line)
                } else {
                    line
                }
            };
            return lines().try_for_each(|line| (self.emit)(Item::new(word(line), Value::Number)));
        }
        let first = self.numbers[0] as usize;
        if count > 4 && first == count - 1 && self.context.size.is_none() && greatest == first {
            return Err(refusal!(
                text,
                "cannot tell if {first} is the size or a column; write n = {first}, or all the columns on one line"
            ));
        }
        self.emit_columns(text, None)
    }

    fn pairs(&mut self, text: &'t str) -> Result<()> {
        let mut squares = Squares::default();
        loop {
            for pair in self.numbers.chunks(2) {
                match *pair {
                    [row, col] if row != GAP && col != GAP => {
                        squares.push(Spot::Numbered(Square::new(row, col)))?
                    }
                    _ => return Err(expected(A_SQUARE, text)),
                }
            }
            self.numbers.clear();
            if !self.take_entry(2, squares.is_full())? {
                break;
            }
        }
        squares.is_lone_pair = squares.len() == 1;
        (self.emit)(Item::new(
            before(text, self.rows.rest),
            Value::Squares(squares),
        ))
    }

    fn boards(&mut self, text: &'t str) -> Result<()> {
        // As between the rows of MiniZinc's `[| 0, 1 | 1, 0 |]`, or between the decimals of `0,0;1,0`.
        if let Some(joint) = find_byte(self.start.as_bytes(), |c| (c == b';') | (c == b'|'))
            && self.start.contains(',')
        {
            return Err(expected(
                "one kind of separator between these numbers",
                &self.start[joint..=joint],
            ));
        }
        if self.join_wrapped_lines()? {
            return self.emit_columns(before(text, self.rows.rest), None);
        }
        let has_index = self.has_index()?;
        let remark = has_index.then_some("the first number of each line is read as its index");
        let mut row = Some(self.start);
        while let Some(text) = row {
            if has_index {
                self.numbers.remove(0);
            }
            self.emit_columns(text, remark)?;
            if self.rows.rest.is_empty() {
                break;
            }
            self.numbers = memory::with_capacity(USUAL_SIZE)?;
            // A row of 0 and 1 may start a grid.
            row = self.take_row(self.rows, |row| row.len() > 2 && greatest_of(row) > 1)?;
        }
        Ok(())
    }

    /// Lines are one board if the first is too short for its numbers, and together they have no column
    /// twice. Lines of equal length are joined only to make up a stated size.
    fn join_wrapped_lines(&mut self) -> Result<bool> {
        let width = self.numbers.len();
        let size = self.context.size.map(|size| size as usize);
        if self.rows.rest.is_empty() || size.unwrap_or(greatest_of(&self.numbers) as usize) <= width
        {
            return Ok(false);
        }
        let rows = self.rows;
        let mut are_equal = true;
        let mut len = width;
        while Some(len) != size && self.take_row(self.rows, |row| !row.is_empty())?.is_some() {
            are_equal &= self.numbers.len() - len == width;
            len = self.numbers.len();
        }
        let is_one_board =
            size.map_or(!are_equal, |size| size == len) && are_distinct(&self.numbers)?;
        if !is_one_board {
            self.numbers.truncate(width);
            self.rows = rows;
        }
        Ok(is_one_board)
    }

    /// Whether the first numbers of the lines count them, and the first line is a board only without.
    fn has_index(&self) -> Result<bool> {
        let mut second = Vec::new();
        let (index, columns) = (self.numbers[0], &self.numbers[1..]);
        if index <= 1
            && let Some(row) = self.rows.clone().next()
        {
            scan(row, &mut second)?;
        }
        Ok(second.first() == Some(&index.wrapping_add(1))
            && columns.len() > 3
            && columns.contains(&index)
            && are_distinct(columns)?
            && !columns.contains(&(columns.len() as u32 + 1))
            && !(columns.contains(&0) && columns.contains(&(columns.len() as u32))))
    }

    fn emit_columns(&mut self, text: &'t str, remark: Option<&'static str>) -> Result<()> {
        let columns = Value::Columns(std::mem::take(&mut self.numbers));
        (self.emit)(Item {
            remark,
            ..Item::new(text, columns)
        })
    }
}

pub(crate) fn greatest_of(numbers: &[u32]) -> u32 {
    numbers
        .iter()
        .map(|&number| if number == GAP { 0 } else { number })
        .max()
        .unwrap_or(0)
}

/// Whether the numbers could be the columns of as many rows, with none twice.
fn are_distinct(numbers: &[u32]) -> Result<bool> {
    let mut is_used = memory::filled(numbers.len() + 1, false)?;
    let mut columns = numbers.iter().filter(|&&number| number != GAP);
    Ok(columns.all(|&col| {
        is_used
            .get_mut(col as usize)
            .is_some_and(|it| !std::mem::replace(it, true))
    }))
}

/// Appends the numbers and gaps that a row starts with, and returns the rest.
#[inline(always)]
fn scan<'t>(row: &'t str, numbers: &mut Vec<u32>) -> Result<&'t str> {
    let bytes = row.as_bytes();
    let mut at = 0;
    loop {
        let gap = at;
        while at < bytes.len() && is_padding(bytes[at]) {
            at += 1;
        }
        if at == bytes.len() {
            return Ok("");
        } else if gap > 0 && at - gap > 1 && has_blank_cell(&bytes[gap..at]) {
            return Ok(&row[gap + 1..]);
        }
        let start = at;
        let mut value = 0u32;
        while at < bytes.len() && bytes[at].is_ascii_digit() {
            value = value
                .wrapping_mul(10)
                .wrapping_add(u32::from(bytes[at] - b'0'));
            at += 1;
        }
        if at - start > 9 || bytes.get(at).is_some_and(|&byte| !is_padding(byte)) {
            let mut tokens = Tokens(&row[start..]);
            let Some(unusual) = unusual_number(&mut tokens) else {
                return Ok(&row[start..]);
            };
            (value, at) = (unusual, row.len() - tokens.0.len());
        }
        if numbers.capacity() == 0 {
            numbers.try_reserve(USUAL_SIZE)?;
        }
        numbers.try_push(value)?;
    }
}

#[inline]
fn has_blank_cell(gap: &[u8]) -> bool {
    let separators = gap.iter().filter(|byte| b",;|".contains(byte)).count();
    separators > 1 || gap.iter().all(|&byte| byte == b'\t')
}

/// A decimal, a gap, or NumPy's `np.int64(3)`.
fn unusual_number(tokens: &mut Tokens<'_>) -> Option<u32> {
    let mut word = tokens.take(Kind::Word)?;
    if word.starts_with("np.") && tokens.take(Kind::Open).is_some() {
        word = tokens.take(Kind::Word)?;
        tokens.take(Kind::Close)?;
    }
    let word = word.trim_end_matches('\'');
    let value = if is_gap(word) {
        GAP
    } else {
        number(word).filter(|&value| value != GAP)?
    };
    (tokens.peek().kind != Kind::Sign).then_some(value)
}

/// A row with one word in four that is no number is a faulty list, and not a title such as `4 May 2026`.
fn refuse_if_mostly_numbers<'t>(row: &'t str, stray: &'t str, mut numbers: usize) -> Taken<'t> {
    const GLANCE: usize = 16;
    let mut tokens = Tokens(stray);
    let first = tokens.peek();
    let mut non_marks = usize::from(!first.is_text());
    for token in (0..GLANCE).map(|_| tokens.next()) {
        match token.kind {
            Kind::Word | Kind::String if is_numeric(token.text) => numbers += 1,
            Kind::Word | Kind::String => non_marks += 1,
            Kind::Open | Kind::Sign if numbers < 3 || row.len() == stray.len() => return Ok(None),
            _ => {}
        }
    }
    match first.is_text() {
        _ if numbers < 3 || 3 * non_marks > numbers => Ok(None),
        true => whole_number(first.text).and(Err(expected("a column", first.text))),
        false => Err(refusal!(stray, "expected a number, found nothing")),
    }
}
