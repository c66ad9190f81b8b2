//! One line of a grid or a table, split into cells. O(length), and nothing is stored for a cell.
//!
//! ```text
//! .Q..      . Q . .      0,1,0,0      ;Q;;      | . | Q | . | . |      3  . Q . .
//! ```

use crate::error::Result;
use crate::text::read::lex::token::{is_quote, is_space};
use crate::text::read::lex::word::{is_column, number};
use crate::text::read::marks::{Mark, Marks, symbol_of};

/// How many bytes of a line show what separates its cells.
const OPENING: usize = 128;

/// A line is given up once its unknown cells outnumber its marks by this many.
const MAX_LEAD_OF_SLIPS: usize = 2;

/// What stands between cells, from the weakest claim to the strongest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Separator {
    /// Every visible character is a cell.
    Nothing,
    Spaces,
    Tab,
    Comma,
    Semicolon,
    Bar,
}

impl Separator {
    /// The strongest that a line has.
    #[inline]
    fn strongest(line: &str) -> Self {
        let mut has_bar = false;
        let mut has_semicolon = false;
        let mut has_comma = false;
        let mut has_tab = false;
        for byte in line.bytes() {
            has_bar |= byte == b'|';
            has_semicolon |= byte == b';';
            has_comma |= byte == b',';
            has_tab |= byte == b'\t';
        }
        match () {
            () if has_bar || !line.is_ascii() && line.contains(is_bar) => Self::Bar,
            () if has_semicolon => Self::Semicolon,
            () if has_comma => Self::Comma,
            () if has_tab => Self::Tab,
            () => Self::Spaces,
        }
    }

    /// The text before and after the first of these.
    #[inline(always)]
    fn split(self, text: &str) -> Option<(&str, &str)> {
        let byte = match self {
            Self::Tab => b'\t',
            Self::Comma => b',',
            Self::Semicolon => b';',
            _ => return text.split_once(is_bar),
        };
        let at = text.bytes().position(|it| it == byte)?;
        Some((&text[..at], &text[at + 1..]))
    }
}

#[inline]
fn is_padding(c: char) -> bool {
    is_space(c) || is_quote(c)
}

#[inline]
fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║')
}

/// Whether a line is only the border of a table, such as `+---+---+` or `|---|---|`.
pub(crate) fn is_rule(line: &str) -> bool {
    let is_border = |c| matches!(c, '+' | '=' | '─'..='╿') && !is_bar(c);
    let is_markdown = || line.contains("---") && line.matches('|').count() > 2;
    line.chars()
        .all(|c| is_border(c) || is_bar(c) || is_space(c) || matches!(c, '-' | ':'))
        && (line.contains(is_border) || is_markdown())
}

/// Splits off the number that a row of a diagram starts with, and perhaps ends with.
pub(super) fn split_label(line: &str) -> Option<(u32, &str)> {
    let line = line.trim_start_matches(|c| is_padding(c) || is_bar(c));
    let line = match line.split_at_checked(3) {
        Some((word, rest)) if word.eq_ignore_ascii_case("row") => rest.trim_start(),
        _ => line,
    };
    let (digits, rest) = line.split_at(line.find(|c: char| !c.is_ascii_digit())?);
    let label = digits.parse().ok()?;
    let rest = rest.trim_start_matches(is_quote);
    let rest = rest
        .strip_prefix([',', ';', '\t', ':', ')', ' '])
        .or(rest.starts_with(is_bar).then_some(rest))?;
    // Among cells written in digits, a last 0 or 1 is a cell.
    let without_repeat = rest.trim_end().strip_suffix(digits);
    let without_repeat = without_repeat.filter(|cells| !cells.contains(['0', '1']));
    Some((label, without_repeat.unwrap_or(rest)))
}

#[derive(Clone, Copy)]
pub(crate) struct Row<'t> {
    pub text: &'t str,
    separator: Separator,
}

impl<'t> Row<'t> {
    /// A row of a grid, where cells may be run together.
    pub(crate) fn new(line: &'t str) -> Self {
        let row = Self::of_fields(line);
        if row.separator == Separator::Spaces {
            let opening = opening(line).trim_ascii();
            if !opening.bytes().any(|byte| byte == b' ') {
                return Self::run_together(line);
            }
            let is_numeral = |word: &str| word.starts_with(['0', '1']) && word.len() > 2;
            let is_decimal = |word: &str| is_numeral(word) && matches!(number(word), Some(0 | 1));
            let is_word = |word: &str| word.len() > 3 && symbol_of(word).is_some();
            let has_words = opening.split_once(' ').is_some_and(|(first, _)| {
                let is_numeric = opening.split_ascii_whitespace().take(8).all(is_column);
                is_numeric || is_decimal(first) || is_word(first)
            });
            return if has_words {
                row
            } else {
                Self::run_together(line)
            };
        }
        // A whole row may sit in one cell of a spreadsheet, or between the two sides of a frame.
        let mut filled = row.cells().filter(|cell| !cell.is_empty());
        match filled.next() {
            Some(only) if symbol_of(only).is_none() && filled.next().is_none() => {
                Self::run_together(only)
            }
            _ => row,
        }
    }

    /// A row of a table, where at least a space stands between cells.
    pub(crate) fn of_fields(line: &'t str) -> Self {
        let separator = Separator::strongest(opening(line));
        let mut text = line;
        if separator == Separator::Bar {
            text = text.trim_matches(is_space);
            text = text.strip_prefix(is_bar).unwrap_or(text);
            text = text.strip_suffix(is_bar).unwrap_or(text);
        }
        Self { text, separator }
    }

    fn run_together(text: &'t str) -> Self {
        Self {
            text,
            separator: Separator::Nothing,
        }
    }

    #[inline]
    pub(crate) fn cells(self) -> Cells<'t> {
        Cells {
            rest: Some(self.text),
            separator: self.separator,
        }
    }

    /// Gives each cell with its place, but of a run of dots only the first. Returns how many cells
    /// there are.
    #[inline(always)]
    pub(super) fn visit(self, mut visit: impl FnMut(usize, &str) -> Result<()>) -> Result<usize> {
        let mut cells = self.cells();
        let mut place = 0;
        while let Some(cell) = cells.next() {
            visit(place, cell)?;
            place += 1;
            if cell == "." {
                place += cells.skip_dots();
            }
        }
        Ok(place)
    }

    /// Whether the cells are the letters from `a`, or the numbers from 0 or 1, after any blank one.
    pub(super) fn is_column_names(self) -> bool {
        let mut names = self.cells().filter(|cell| !cell.is_empty()).peekable();
        let follow = match names.peek().copied() {
            Some("a" | "A") => {
                |place: u32, name: &str| matches!(*name.as_bytes(), [c] if u32::from(c | 0x20) == u32::from(b'a') + place)
            }
            Some("0") => |place, name: &str| number(name) == Some(place),
            Some("1") => |place, name: &str| number(name) == Some(place + 1),
            _ => return false,
        };
        let mut places = 0..;
        names
            .zip(&mut places)
            .all(|(name, place)| follow(place, name))
            && places.start > 1
    }
}

fn opening(line: &str) -> &str {
    &line[..line.floor_char_boundary(OPENING)]
}

pub(crate) struct Cells<'t> {
    rest: Option<&'t str>,
    separator: Separator,
}

impl Cells<'_> {
    /// Passes the dots that come next in a row that is run together, and says how many there were.
    /// Nearly all of such a grid is dots, which no caller needs to see one by one.
    #[inline(always)]
    pub(super) fn skip_dots(&mut self) -> usize {
        let (Separator::Nothing, Some(rest)) = (self.separator, self.rest) else {
            return 0;
        };
        let dots = rest.bytes().take_while(|&byte| byte == b'.').count();
        self.rest = Some(&rest[dots..]);
        dots
    }
}

impl<'t> Iterator for Cells<'t> {
    type Item = &'t str;

    #[inline(always)]
    fn next(&mut self) -> Option<&'t str> {
        let rest = self.rest?;
        let (cell, after) = match self.separator {
            Separator::Nothing => {
                let rest = skip_padding(rest);
                let (cell, after) = rest.split_at(rest.chars().next()?.len_utf8());
                (cell, Some(after))
            }
            Separator::Spaces => {
                let rest = Some(skip_padding(rest)).filter(|rest| !rest.is_empty())?;
                let (cell, after) = rest.split_at(rest.find(is_padding).unwrap_or(rest.len()));
                (cell, Some(after))
            }
            separator => match separator.split(rest) {
                Some((field, after)) => (trim_padding(field), Some(after)),
                None => (trim_padding(rest), None),
            },
        };
        self.rest = after;
        Some(cell)
    }
}

#[inline(always)]
fn is_plain(byte: &u8) -> bool {
    (b'('..=b'~').contains(byte)
}

#[inline(always)]
fn skip_padding(text: &str) -> &str {
    match text.as_bytes() {
        [first, ..] if is_plain(first) => text,
        [b' ', second, ..] if is_plain(second) => &text[1..],
        _ => text.trim_start_matches(is_padding),
    }
}

#[inline(always)]
fn trim_padding(field: &str) -> &str {
    match field.as_bytes() {
        [] => field,
        [only] if is_plain(only) => field,
        [first, .., last] if is_plain(first) && is_plain(last) => field,
        _ => field.trim_matches(is_padding),
    }
}

/// What a row's cells are like.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shape {
    /// Its cells, blank ones too.
    pub cells: usize,
    /// The blank cells before the first that is not, and the cells up to the last that is not.
    pub margin: usize,
    pub filled: usize,
    /// Its cells that are marks and not blank, and those that are no marks.
    pub marks: usize,
    pub slips: usize,
    /// Its empty squares that are written with a dash, and with any other mark.
    pub dashes: usize,
    pub dots: usize,
    /// Its queens and kings.
    pub pieces: usize,
    /// Whether some slip is more than one character.
    pub has_word: bool,
}

impl Shape {
    /// `None` if the line is clearly no row.
    pub(crate) fn of(row: Row<'_>, marks: Marks) -> Option<Self> {
        let mut shape = Self::default();
        let mut cells = row.cells();
        loop {
            shape.add_dots(cells.skip_dots());
            let Some(cell) = cells.next() else {
                break;
            };
            if marks.is_usual_empty(cell) {
                shape.add_dots(1);
                continue;
            }
            shape.cells += 1;

            match marks.read(cell) {
                Some(Mark::Blank) => {
                    shape.margin += usize::from(shape.filled == 0);
                    continue;
                }
                Some(Mark::Empty) if cell == "-" => shape.dashes += 1,
                Some(Mark::Empty | Mark::Ring) => shape.dots += 1,
                Some(Mark::Queen | Mark::King) => shape.pieces += 1,
                Some(Mark::Closed) => shape.marks += 1,
                None => {
                    shape.slips += 1;
                    shape.has_word |= symbol_of(cell).is_none();
                    if shape.slips > shape.known() + MAX_LEAD_OF_SLIPS {
                        return None;
                    }
                }
            }
            shape.filled = shape.cells;
        }
        shape.marks = shape.known();
        Some(shape)
    }

    #[inline(always)]
    fn add_dots(&mut self, dots: usize) {
        if dots > 0 {
            self.dots += dots;
            self.cells += dots;
            self.filled = self.cells;
        }
    }

    fn known(&self) -> usize {
        self.marks + self.dashes + self.dots + self.pieces
    }

    /// Whether at least half of its filled cells are marks. So a row with a slip in it is reported,
    /// and not passed over.
    pub(crate) fn is_row(&self) -> bool {
        self.marks >= self.slips
    }

    pub(super) fn is_blank(&self) -> bool {
        self.filled == 0
    }

    pub(super) fn is_dashes(&self) -> bool {
        self.dashes == self.cells
    }

    pub(super) fn has_blanks(&self) -> bool {
        self.marks + self.slips < self.cells
    }
}
