//! Every name that the reader knows, and what a label made of them says.

use super::lex::word::{is_any_of, numbered, origin_in, words};

/// What a name says that its value is. Of a label's words the later role counts, so that `Board size`
/// is a size and `Blocked queens` are blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// There is no name, or only a number.
    Bare,
    /// The question of an exercise.
    Input,
    /// A board, or several, in any form.
    Board,
    /// How many boards there are, if a number follows; or else those boards.
    Total,
    /// The size, if a number follows; or else a board.
    Extent,
    /// The answer to an exercise, the answer that its author expects, and the prose after them.
    Output,
    Expected,
    Explanation,
    /// The regions of a puzzle, its game, and the solution that its maker gives.
    Regions,
    Game,
    Solution,
    /// Lists.
    Queens,
    King,
    Obstacles,
    Blocked,
    Diagonals,
    /// Numbers.
    DiagonalCount,
    Stars,
    Size,
    Origin,
    /// A coordinate of a square.
    Row,
    Column,
    Difficulty,
    /// A title or the like, which may say anything.
    Caption,
    /// Some word of the label is none of these.
    Unknown,
}

impl Role {
    pub(crate) fn is_list(self) -> bool {
        (Self::Queens..=Self::Diagonals).contains(&self)
    }

    pub(crate) fn is_number(self) -> bool {
        (Self::DiagonalCount..=Self::Origin).contains(&self)
    }
}

#[rustfmt::skip]
const NAMES: &[(Role, &[&str])] = &[
    (Role::Size, &["n", "size", "side", "width", "height"]),
    (Role::Queens, &["queens", "queen", "givens", "given", "init", "fixed"]),
    (Role::Board, &["solution", "board", "placement", "boards", "puzzle", "puzzles", "grid", "fen", "q", "qs", "example"]),
    (Role::Row, &["row", "r", "y"]),
    (Role::Column, &["col", "column", "c", "x"]),
    (Role::Blocked, &["blocked", "blocks", "forbidden", "excluded", "crosses"]),
    (Role::King, &["king"]),
    (Role::Obstacles, &["obstacles", "obstacle"]),
    (Role::Input, &["input"]),
    (Role::Output, &["output", "answer", "result", "attackers"]),
    (Role::Expected, &["expected"]),
    (Role::Explanation, &["explanation"]),
    (Role::Total, &["solutions", "total", "count", "models"]),
    (Role::Extent, &["rows", "columns", "cols"]),
    (Role::Diagonals, &["diags", "diagonals"]),
    (Role::DiagonalCount, &["numdiags"]),
    (Role::Origin, &["origin", "base"]),
    (Role::Regions, &["regions", "region", "color", "colors", "colour", "colours"]),
    (Role::Game, &["game"]),
    (Role::Stars, &["stars", "star", "k"]),
    (Role::Difficulty, &["difficulty"]),
    (Role::Caption, &["title", "id", "author", "name", "date", "source", "url", "tags", "sep"]),
    // These add nothing to a label.
    (Role::Bare, &["letting", "be", "number", "num", "of", "at", "squares", "cells", "white", "black"]),
];

/// A title or a key with one of these words asks a question that is not ours.
const OTHER_RULES: &[&str] = &[
    "toroidal",
    "torus",
    "modular",
    "cylinder",
    "domination",
    "peaceable",
    "rook",
    "bishop",
    "knight",
    "amazon",
    "superqueen",
];

#[inline(never)]
pub(crate) fn role_of(word: &str) -> Role {
    let entry = NAMES.iter().find(|(_, names)| is_any_of(word, names));
    entry.map_or(Role::Unknown, |&(role, _)| role)
}

pub(crate) fn is_other_rule(word: &str) -> bool {
    is_any_of(word, OTHER_RULES) || is_any_of(word.trim_end_matches(['s', 'S']), OTHER_RULES)
}

/// The words before a value, and what they say: `Solution 2`, `Blocked squares`, `white_queens`.
#[derive(Clone, Copy)]
pub(crate) struct Name<'t> {
    pub text: &'t str,
    pub role: Role,
}

impl<'t> Name<'t> {
    pub(crate) fn of(text: &'t str) -> Self {
        let mut role = Role::Bare;
        let mut numbers = 0;
        let statement = origin_in(text).map_or("", |(_, statement)| statement);
        let is_own = |word: &&str| !statement.as_bytes().as_ptr_range().contains(&word.as_ptr());
        for word in words(text).filter(is_own).flat_map(split_camel_case) {
            let stem = numbered(word).map_or(word, |(stem, _)| stem);
            numbers += u32::from(stem.len() < word.len());
            if !stem.is_empty() {
                role = role.max(role_of(stem));
            }
        }
        // Boards are numbered, but in `10 queens` or `Size 8` the number says more than that.
        let is_known = numbers == 0
            || numbers <= 2
                && role <= Role::Expected
                && role != Role::Total
                && (role == Role::Bare || !text.starts_with(|c: char| c.is_ascii_digit()));
        Self {
            text,
            role: if is_known { role } else { Role::Unknown },
        }
    }

    /// For a value that starts at `at` and has no name.
    pub(crate) fn none(at: &'t str) -> Self {
        Self {
            text: &at[..0],
            role: Role::Bare,
        }
    }

    pub(crate) fn has_word(self, known: &str) -> bool {
        words(self.text).any(|word| word.eq_ignore_ascii_case(known))
    }

    /// The name of a list or a number that this misses by one slip of the keyboard.
    pub(crate) fn nearly(self) -> Option<&'static str> {
        let parts = NAMES
            .iter()
            .filter(|(role, _)| role.is_list() || role.is_number());
        let mut names = parts.flat_map(|(_, names)| names.iter().copied());
        let unknown = words(self.text).find(|word| role_of(word) == Role::Unknown)?;
        let is_only_unknown =
            words(self.text).all(|word| word == unknown || role_of(word) == Role::Bare);
        names.find(|name| {
            is_only_unknown
                && name.len() > 3
                && is_one_slip_apart(unknown.as_bytes(), name.as_bytes())
        })
    }
}

/// `colorGrid` is two words.
fn split_camel_case(word: &str) -> impl Iterator<Item = &str> {
    let is_hump = |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
    let hump = word.as_bytes().windows(2).position(is_hump);
    <[&str; 2]>::from(word.split_at(hump.map_or(0, |before| before + 1))).into_iter()
}

/// Whether two labels differ only in their numbers.
pub(crate) fn are_alike(first: &str, second: &str) -> bool {
    fn without_numbers(label: &str) -> impl Iterator<Item = u8> {
        // The letters of `1st` and `2nd` go with their number.
        let mut is_in_number = false;
        label.bytes().filter(move |&byte| {
            is_in_number = byte.is_ascii_digit() || is_in_number && byte.is_ascii_alphabetic();
            !is_in_number && byte != b' '
        })
    }
    without_numbers(first).eq(without_numbers(second))
}

pub(crate) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether the Damerau-Levenshtein distance is 1, in any letter case, after the same first letter.
fn is_one_slip_apart(a: &[u8], b: &[u8]) -> bool {
    let same = |(x, y): &(&u8, &u8)| x.eq_ignore_ascii_case(y);
    let prefix = a.iter().zip(b).take_while(same).count();
    let (a, b) = (&a[prefix..], &b[prefix..]);
    let suffix = a.iter().rev().zip(b.iter().rev()).take_while(same).count();
    match (&a[..a.len() - suffix], &b[..b.len() - suffix]) {
        _ if prefix == 0 => false,
        ([] | [_], [] | [_]) => true,
        ([a0, a1], [b0, b1]) => same(&(a0, b1)) && same(&(a1, b0)),
        _ => false,
    }
}
