//! The words around puzzles. They may state the stars or the size, as `10x10, 2★` does. The rest
//! goes into the note, unless it may be about the puzzle.

use super::ids::Ids;
use super::reading::Reading;
use crate::error::{Error, Result};
use crate::text::read::lex::source::{Quoted, Source};
use crate::text::read::lex::token::{Kind, Tokens};
use crate::text::read::lex::word::{digits, dimensions, is_any_of, is_year};
use crate::text::read::names::{Role, is_other_rule, nearly, role_of};

pub(super) const STARS: &[&str] = &[
    "stars",
    "star",
    "k",
    "starcount",
    "star_count",
    "num_stars",
    "numstars",
    "stars_per_row",
    "starsperrow",
    "stars_per_region",
    "starsperregion",
];
pub(super) const SIZES: &[&str] = &["n", "size", "width", "height", "gridsize", "grid_size"];
pub(super) const PUZZLES: &[&str] = &[
    "regions",
    "rows",
    "grid",
    "board",
    "puzzle",
    "layout",
    "map",
    "region_map",
    "regionmap",
    "colorregions",
    "colors",
    "colours",
    "task",
    "url",
    "link",
];
/// Besides those of classic boards. What they name says nothing about the rules.
const CAPTIONS: &[&str] = &["difficulty", "grade", "rating", "label", "level"];
const STAR_SIGNS: [char; 4] = ['★', '☆', '⭐', '*'];
const NUMBERS: [&str; 8] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight",
];

pub(super) fn is_caption(name: &str) -> bool {
    role_of(name) == Some(Role::Caption) || is_any_of(name, CAPTIONS)
}

/// The words of a text, and its signs as words of their own.
fn split(text: &str) -> impl Iterator<Item = &str> {
    let is_break =
        |c: char| !(c.is_alphanumeric() || STAR_SIGNS.contains(&c) || "_×=:".contains(c));
    let pieces = text.split(is_break);
    let words = pieces.flat_map(|piece| piece.split_inclusive(['=', ':']));
    let words_and_signs = words.flat_map(|word| {
        let (word, sign) = word.split_at(word.trim_end_matches(['=', ':']).len());
        [word.trim_start_matches('*'), sign]
    });
    words_and_signs.filter(|word| !word.is_empty())
}

fn is_sign(word: &str) -> bool {
    matches!(word, "=" | ":")
}

/// `2` or `two`.
fn count(word: &str) -> Option<u32> {
    let spelt = NUMBERS.iter().position(|it| it.eq_ignore_ascii_case(word));
    digits(word).or(spelt.map(|index| index as u32 + 1))
}

enum Statement {
    Stars(u32),
    Size { rows: u32, columns: u32 },
}

/// What the first of some words state, and how many of them it takes.
fn statement(words: [&str; 3]) -> Option<(Statement, usize)> {
    let [first, second, third] = words;
    let square = |n| Statement::Size {
        rows: n,
        columns: n,
    };
    if let Some((rows, columns)) = dimensions(first) {
        return Some((Statement::Size { rows, columns }, 1));
    }
    // `**2**` is Markdown.
    let (number, suffix) = first.split_at(first.bytes().take_while(u8::is_ascii_digit).count());
    let is_stars = |word: &str| {
        is_any_of(word, &["star", "stars"]) || word.strip_prefix(STAR_SIGNS) == Some("")
    };
    if let Some(stars) = digits(number).filter(|_| is_stars(suffix)) {
        return Some((Statement::Stars(stars), 1));
    }
    // In `Puzzle 3 Star Battle`, or `Puzzle 3 stars: 2`, the 3 is no number of stars.
    if let Some(stars) = count(first).filter(|_| is_stars(second)) {
        let is_battle = third.eq_ignore_ascii_case("battle") && digits(first).is_some();
        if !is_sign(third) && !is_battle {
            return Some((Statement::Stars(stars), 2));
        }
    }
    if words.map(str::len) == [3, 3, 5]
        && ["two", "not", "touch"]
            .iter()
            .zip(words)
            .all(|(known, word)| known.eq_ignore_ascii_case(word))
    {
        return Some((Statement::Stars(2), 3));
    }
    let (value, len) = if is_sign(second) {
        (third, 3)
    } else {
        (second, 2)
    };
    match count(value.trim_end_matches('*')) {
        Some(stars) if is_any_of(first, STARS) => Some((Statement::Stars(stars), len)),
        Some(size) if is_any_of(first, SIZES) => Some((square(size), len)),
        _ => None,
    }
}

/// Reads part of a line.
pub(super) fn read(reading: &mut Reading<'_, '_>, text: &str) -> Result<()> {
    let mut rest = split(text);
    let mut ahead = [(); 3].map(|()| rest.next().unwrap_or(""));
    let is_captioned = is_caption(ahead[0]) && is_sign(ahead[1]);
    let mut stated_up_to = reading.source.place(text);
    let mut is_all_read = true;
    while !ahead[0].is_empty() {
        // A caption such as `Difficulty: 3 stars` states nothing but by name.
        let found = statement(ahead).filter(|_| !is_captioned || is_sign(ahead[1]));
        let mut taken = 1;
        if let Some((statement, len)) = found {
            state(reading, statement, ahead[0])?;
            stated_up_to = reading.source.place(ahead[len - 1]);
            taken = len;
        } else if !is_sign(ahead[0]) && !is_any_of(ahead[0], PUZZLES) {
            is_all_read = false;
            if !is_captioned {
                judge(reading.source, ahead)?;
            }
        }
        for _ in 0..taken {
            ahead = [ahead[1], ahead[2], rest.next().unwrap_or("")];
        }
    }
    if !is_captioned {
        let numbers = run_of_numbers(text);
        if let Some(run) = numbers.filter(|&run| reading.source.place(run) >= stated_up_to) {
            let why = "is in a run of numbers that is neither a header nor a row of a puzzle";
            return Err(refusal(reading.source, run, why));
        }
    }
    if !is_all_read {
        reading.pass_over(text.trim());
    }
    Ok(())
}

fn state(reading: &mut Reading<'_, '_>, statement: Statement, at: &str) -> Result<()> {
    match statement {
        Statement::Stars(stars) => reading.state_stars(reading.stated(stars, at)),
        Statement::Size { rows, columns } if rows == columns => {
            reading.state_size(reading.stated(rows, at))
        }
        Statement::Size { .. } => Err(refusal(reading.source, at, "is not square, as a puzzle is")),
    }
}

/// Refuses the first of some words if it may be about the puzzle.
fn judge(source: Source<'_>, [word, second, third]: [&str; 3]) -> Result<()> {
    const LONGEST_WORD: usize = 15;
    let has_value = is_sign(second) && !third.is_empty();
    if has_value && is_any_of(word, STARS) {
        return Err(source.expected("a number of stars", third));
    }
    if has_value || digits(second).is_some() {
        judge_name(source, word)?;
    }
    judge_rules(source, word)?;
    if matches!(word.as_bytes(), [b'a'..=b'h', b'1'..=b'8']) {
        return Err(refusal(
            source,
            word,
            "names a square; draw the game as a grid below the puzzle",
        ));
    }
    if word.len() > LONGEST_WORD && Ids::of(word).come_in_runs() {
        let count = Ids::of(word).count();
        let message = format_args!(
            "{} has {count} ids, which fill no square board",
            Quoted(word)
        );
        return Err(source.error(source.place(word), message));
    }
    Ok(())
}

/// Refuses a name that nearly is one that matters, or that asks for other rules.
pub(super) fn judge_name(source: Source<'_>, name: &str) -> Result<()> {
    let is_known = role_of(name).is_some() || is_other_rule(name);
    let near = nearly(name).filter(|&near| {
        !is_known && is_any_of(near, &["star", "stars", "region", "regions", "size"])
    });
    if let Some(near) = near {
        let message = format_args!("{} is not a known name; is it {near:?}?", Quoted(name));
        return Err(source.error(source.place(name), message));
    }
    judge_rules(source, name)
}

fn judge_rules(source: Source<'_>, word: &str) -> Result<()> {
    let is_ours = is_any_of(word, &["region", "regions", "star", "stars"]);
    match is_other_rule(word) && !is_ours {
        true => Err(refusal(
            source,
            word,
            "asks for other rules than those of a region puzzle",
        )),
        false => Ok(()),
    }
}

/// The last number that directly follows another, unless it is a year.
fn run_of_numbers(text: &str) -> Option<&str> {
    let mut tokens = Tokens::new(text);
    let mut follows_number = false;
    let mut last = None;
    loop {
        let token = tokens.next_item();
        if matches!(token.kind, Kind::End) {
            return last;
        }
        let is_number = digits(token.text).is_some() && !is_year(token.text);
        if is_number && follows_number {
            last = Some(token.text);
        }
        follows_number = is_number;
    }
}

pub(super) fn refusal(source: Source<'_>, text: &str, why: &str) -> Error {
    source.error(source.place(text), format_args!("{} {why}", Quoted(text)))
}
