//! Queens that are listed rather than drawn: permutations, pairs of numbers, and squares such as
//! `b4`. O(length).

use super::source::{
    Source, characters, end_of, number, opening, size_line, starts_as_number, words,
};
use super::{Parsed, Reader};
use crate::board::{Board, Square};
use crate::error::Result;
use crate::memory::Grow;

/// A number and its place in the text.
pub(super) type Number<'a> = Result<(u32, &'a str)>;

/// The column, from 0, and the rank, from 1, of a square such as `b4` or `Qb4`. After `z` comes
/// `aa`.
pub(super) fn algebraic(word: &str) -> Option<(u32, u32)> {
    let is_file = |rest: &&str| rest.starts_with(|c: char| c.is_ascii_lowercase());
    let word = word
        .strip_prefix(['Q', '♕', '♛'])
        .filter(is_file)
        .unwrap_or(word);
    let (file, rank) = word.split_at(word.find(|c: char| c.is_ascii_digit())?);
    let add = |col: u32, letter: char| {
        letter
            .is_ascii_alphabetic()
            .then(|| 26 * col + (letter as u32 & 31))
    };
    let col = file
        .chars()
        .take(3)
        .try_fold(0, add)
        .filter(|_| matches!(file.len(), 1 | 2))?;
    Some((col - 1, rank.parse().ok()?))
}

/// A line without a label such as `Solution 1:`.
fn unlabelled(line: &str) -> &str {
    let labelled = opening(line)
        .rsplit_once([':', '='])
        .filter(|(label, _)| label.contains(char::is_alphabetic));
    labelled.map_or(line, |(label, _)| &line[label.len() + 1..])
}

/// Whether most of a line's words pass a test; nearly all, if the first does not.
fn is_mostly(line: &str, test: impl Fn(&str) -> bool) -> bool {
    let mut sample = words(opening(line)).map(test).peekable();
    let penalty = if sample.peek() == Some(&true) { 1 } else { 4 };
    sample
        .map(|passes| if passes { 1 } else { -penalty })
        .sum::<i32>()
        > 0
}

fn is_numeric(word: &str) -> bool {
    starts_as_number(word) && word.parse::<f64>().is_ok()
}

fn is_square(word: &str) -> bool {
    algebraic(word).is_some()
}

fn numbers<'a>(
    source: Source<'a>,
    words: impl Iterator<Item = &'a str> + Clone,
) -> impl Iterator<Item = Number<'a>> + Clone {
    words.map(move |word| Ok((source.number(word)?, word)))
}

/// Whether a line lists numbers or squares. A title may end in one number, as in `Puzzle: 12`.
fn is_data(line: &str) -> bool {
    let items = unlabelled(line);
    is_mostly(items, is_square)
        || is_mostly(items, is_numeric) && (items == line || words(items).nth(1).is_some())
}

/// The length of a line's first word.
fn length(line: &str) -> usize {
    words(unlabelled(line)).next().map_or(0, str::len)
}

/// The shape of some lines of numbers.
#[derive(Default)]
struct Shape {
    lines: u32,
    /// The fewest and the most numbers on a line.
    shortest: u32,
    longest: u32,
    largest: u32,
}

impl Shape {
    fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let mut shape = Self {
            shortest: u32::MAX,
            ..Self::default()
        };
        for line in lines {
            let mut length = 0;
            for word in words(line) {
                length += 1;
                // Ten digits in a string may overflow.
                let overflow = || if word.len() == 10 { u32::MAX } else { 0 };
                shape.largest = shape.largest.max(number(word).unwrap_or_else(overflow));
            }
            shape.lines += 1;
            (shape.shortest, shape.longest) =
                (shape.shortest.min(length), shape.longest.max(length));
        }
        shape
    }

    /// Whether this could be one placement with a column on each line.
    fn is_upright(&self) -> bool {
        self.longest == 1 && self.largest <= self.lines
    }
}

impl<'a> Reader<'a, '_> {
    /// Reads a text whose lines, after any titles and a size line, list numbers or squares.
    pub(super) fn listed(&mut self) -> Result<()> {
        let source = self.source;
        let mut lines = source
            .lines()
            .filter(|line| words(line).next().is_some())
            .peekable();
        let mut size_at = None;
        while let Some(&line) = lines.peek() {
            let is_size = || match lines.clone().nth(1) {
                _ if !words(line).all(is_numeric) => true,
                None => !self.wants_placements,
                Some(next) if words(next).count() > words(line).count() || !is_data(next) => true,
                // Not the first of several digit strings or pairs, nor of the columns, one a line.
                Some(next) => {
                    words(line).count() == 1
                        && length(line) < length(next)
                        && !Shape::of(lines.clone()).is_upright()
                }
            };
            match size_line(line) {
                Some(size) if size_at.is_none() && is_size() => {
                    self.state_size(size, line)?;
                    size_at = Some(line);
                }
                _ if is_data(line) => break,
                _ => {}
            }
            lines.next();
        }
        let Some(&first) = lines.peek() else {
            let unread = size_at
                .map_or(source.text(), |line| source.from(end_of(line)))
                .trim_start();
            return match size_at.zip(self.notation.size) {
                Some((at, size)) if words(unread).next().is_none() => {
                    self.found_board(Board::new(size)?, at)
                }
                _ => Err(source.expected(
                    "a board: a size, a grid, JSON, FEN, CSPLib, columns or squares",
                    unread,
                )),
            };
        };
        let lines = lines
            .filter(|line| !line.trim_start().starts_with('#'))
            .map(unlabelled);
        if is_mostly(unlabelled(first), is_square) {
            self.squares(lines.flat_map(words).map(|word| (word, word)), first)
        } else {
            self.lines_of_numbers(lines, first)
        }
    }

    fn lines_of_numbers(
        &mut self,
        mut lines: impl Iterator<Item = &'a str> + Clone,
        first: &'a str,
    ) -> Result<()> {
        let (source, size, shape) = (self.source, self.notation.size, Shape::of(lines.clone()));
        let mut all = lines.clone().flat_map(words);
        for line in lines.clone().map(|line| line.trim_matches([',', ';', ' '])) {
            if let Some(gap) = line.find(",,").or_else(|| line.find(";;")) {
                return Err(source.expected("a number", &line[gap + 1..gap + 1]));
            }
        }
        if (shape.shortest, shape.longest) == (2, 2)
            && (shape.lines > 1 || size.is_some_and(|size| size != 2))
        {
            self.pairs(numbers(source, all), first)
        } else if shape.longest == 1
            && !shape.is_upright()
            && all.clone().all(|word| word.len() == length(first))
        {
            all.try_for_each(|word| self.permutation(numbers(source, characters(word)), word))
        } else if shape.is_upright()
            && shape.lines > 1
            && size_line(first) == Some(shape.lines - 1)
            && size.is_none()
        {
            let (short, long) = (shape.lines - 1, shape.lines);
            let advice =
                format_args!("start with a line n = {short} in its place, or n = {long} above it");
            Err(source.error(
                first,
                format_args!("cannot tell if {short} is the size or a column; {advice}"),
            ))
        } else if shape.longest == 1
            || shape.largest > shape.longest && shape.largest <= all.clone().count() as u32
        {
            // One placement, a column a line or wrapped.
            self.permutation(numbers(source, all), first)
        } else {
            lines.try_for_each(|line| self.permutation(numbers(source, words(line)), line))
        }
    }

    /// The column of each row's queen.
    pub(super) fn permutation(
        &mut self,
        numbers: impl Iterator<Item = Number<'a>> + Clone,
        at: &'a str,
    ) -> Result<()> {
        let mut columns = Vec::new();
        numbers
            .clone()
            .try_for_each(|number| columns.try_push(number?.0))?;
        let size = columns.len() as u32;
        if let Some(stated) = self.notation.size.filter(|&stated| stated != size) {
            return Err(self.source.error(
                at,
                format_args!("expected {stated} columns, one a row, found {size}"),
            ));
        }
        // Only an error needs the numbers' places, and so a second reading.
        let read = columns.iter().map(|&col| Ok((col, "")));
        let origin = self.origin(self.notation.origin, size, read, "");
        let origin = origin.or_else(|_| self.origin(self.notation.origin, size, numbers, at))?;
        columns.iter_mut().for_each(|col| *col -= origin);
        (self.visit)(Parsed::Placement(columns), at)
    }

    /// A row and a column for each queen, one after the other.
    pub(super) fn pairs(
        &mut self,
        numbers: impl Iterator<Item = Number<'a>> + Clone,
        at: &'a str,
    ) -> Result<()> {
        let queens = numbers.clone().count() as u32 / 2;
        let is_full =
            self.wants_placements && numbers.clone().flatten().all(|(value, _)| value <= queens);
        let Some(size) = self.notation.size.or(is_full.then_some(queens)) else {
            return Err(self.source.error(
                at,
                format_args!("expected a size line, such as n = 8, before these pairs"),
            ));
        };
        let origin = self.origin(self.notation.origin, size, numbers.clone(), at)?;
        let (mut board, mut values) = (
            Board::new(size)?,
            numbers.flatten().map(|(value, _)| value - origin),
        );
        while let (Some(row), Some(col)) = (values.next(), values.next()) {
            board.place(Square::new(row, col))?;
        }
        self.found_board(board, at)
    }

    /// Squares as chess names them, each with its place in the text. Rank 1 is the bottom row.
    pub(super) fn squares<'w>(
        &mut self,
        words: impl Iterator<Item = (&'w str, &'a str)> + Clone,
        at: &'a str,
    ) -> Result<()> {
        let source = self.source;
        let reach = words
            .clone()
            .filter_map(|(word, _)| algebraic(word))
            .map(|(col, rank)| rank.max(col + 1))
            .max();
        let full = reach.filter(|&reach| {
            self.wants_placements && reach > 3 && reach as usize == words.clone().count()
        });
        let size = self.notation.size.or(full).unwrap_or(8);
        let mut board = Board::new(size)?;
        for (word, at) in words {
            let (col, rank) =
                algebraic(word).ok_or_else(|| source.expected("a square such as b4", at))?;
            if col >= size || rank > size || rank == 0 {
                let advice = if self.notation.size.is_none() {
                    " (for another size, start with a line n = 12)"
                } else {
                    ""
                };
                return Err(source.expected(
                    format_args!("a square of the {size}x{size} board{advice}"),
                    at,
                ));
            }
            board.place(Square::new(size - rank, col))?;
        }
        self.found_board(board, at)
    }

    /// Whether rows and columns count from 0 or from 1. Unless that is `known`, a 0 or an n among
    /// the numbers must show it. Every number is then checked to be on the board.
    pub(super) fn origin(
        &self,
        known: Option<u32>,
        size: u32,
        mut numbers: impl Iterator<Item = Number<'a>> + Clone,
        at: &str,
    ) -> Result<u32> {
        let has = |wanted| numbers.clone().flatten().any(|(value, _)| value == wanted);
        let origin = known
            .or_else(|| (size == 0 || has(0)).then_some(0))
            .or_else(|| has(size).then_some(1));
        let (least, most) = (
            origin.unwrap_or(0),
            u64::from(size) + u64::from(origin.unwrap_or(1)),
        );
        numbers.try_for_each(|number| match number? {
            (value, _) if value >= least && u64::from(value) < most => Ok(()),
            (_, at) => {
                let what = format_args!(
                    "a number from {least} to {} on the {size}x{size} board",
                    most.saturating_sub(1)
                );
                Err(self.source.expected(what, at))
            }
        })?;
        let advice = "say which with --origin 0 or --origin 1 (`origin` in the library)";
        origin.ok_or_else(|| {
            let message =
                format_args!("cannot tell if this counts from 0 or from 1, as it has neither 0 nor {size}; {advice}");
            self.source.error(at, message)
        })
    }
}
