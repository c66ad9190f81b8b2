//! The words that the readers know, and what a label made of them says.

use super::lex::word::{bare, digits, is_any_of};

/// What a name says that its value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    // When a label has several, the later one counts: `Blocked queens`, `Board size`.
    /// The question of an exercise.
    Input,
    /// A board, or several, in any form.
    Whole,
    /// A board too, but not when it answers an exercise's question.
    Answer,
    Queens,
    King,
    Obstacles,
    Blocked,
    Diagonals,
    DiagonalCount,
    Size,
    Origin,
    /// The text that follows the answer of an exercise.
    Explanation,
    /// A title or the like, which may say anything.
    Caption,
}

impl Role {
    /// Whether the value is one number.
    pub(crate) fn is_number(self) -> bool {
        matches!(self, Self::Size | Self::Origin | Self::DiagonalCount)
    }

    /// Whether the value is a list of squares, or of diagonals.
    pub(crate) fn is_list(self) -> bool {
        (Self::Queens..=Self::Diagonals).contains(&self)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Term {
    Names(Role),
    /// One of several: `Queen 2: d5`.
    OneQueen,
    /// The width or the height, if a number follows; else a board.
    Extent,
    /// Makes the value a number of things: `Total solutions`.
    Tally,
    /// Turns the meaning round: `No queens on`.
    Negation,
    /// Adds nothing.
    Filler,
}

#[rustfmt::skip]
const TERMS: &[(Term, &[&str])] = &[
    (Term::Names(Role::Size), &["n", "size", "boardsize", "m", "width", "height", "dimension", "dimensions"]),
    (Term::Names(Role::Queens), &[
        "queens", "init", "initial", "given", "givens", "placed", "preplaced", "fixed", "clues",
    ]),
    (Term::Names(Role::Whole), &[
        "solution", "q", "qs", "board", "solutions", "grid", "fen", "epd", "placement", "placements",
        "boards", "puzzle", "puzzles", "permutation", "perm", "matrix", "state", "model", "attempt",
    ]),
    (Term::OneQueen, &["queen"]),
    (Term::Names(Role::King), &["king", "kings"]),
    (Term::Names(Role::Answer), &["answer", "output", "result", "results", "expected", "attackers"]),
    (Term::Names(Role::Input), &["input", "example", "case", "test"]),
    (Term::Extent, &["rows", "columns", "cols"]),
    (Term::Names(Role::Blocked), &[
        "blocked", "blocks", "block", "forbidden", "excluded", "exclude", "banned", "disallowed",
        "unavailable", "holes",
    ]),
    (Term::Names(Role::Obstacles), &["obstacles", "obstacle", "blockers", "walls"]),
    (Term::Names(Role::Diagonals), &["diags", "diagonals"]),
    (Term::Names(Role::DiagonalCount), &["numdiags"]),
    (Term::Names(Role::Origin), &["origin", "base", "indexing"]), 
    (Term::Names(Role::Explanation), &["explanation"]),
    (Term::Names(Role::Caption), &[
        "title", "id", "author", "name", "date", "source", "url", "tags", "language",
    ]),
    (Term::Tally, &["number", "num", "count", "total"]),
    (Term::Negation, &["not", "no", "never", "without", "except", "avoid", "removed", "remove"]),
    (Term::Filler, &[
        "letting", "be", "the", "of", "at", "on", "is", "are", "square", "squares", "cell", "cells",
        "position", "positions", "list", "white", "black", "found", "pre", "index",
    ]),
];

/// Words for rules that are not ours.
const OTHER_RULES: &[&str] = &[
    "toroidal",
    "torus",
    "modular",
    "wrap",
    "wraps",
    "wrapped",
    "wrapping",
    "wraparound",
    "cylinder",
    "cylindrical",
    "region",
    "regions",
    "star",
    "stars",
    "domination",
    "dominating",
    "peaceable",
    "hexagonal",
];

const OTHER_PIECES: &[&str] = &[
    "rook",
    "bishop",
    "knight",
    "pawn",
    "amazon",
    "superqueen",
    "chancellor",
    "nightrider",
];

/// Names that choose the rules or the question, but are ordinary words in a sentence.
const SETTINGS: &[&str] = &[
    "k",
    "variant",
    "rule",
    "rules",
    "piece",
    "pieces",
    "unique",
    "distinct",
    "symmetry",
    "moves",
    "colors",
    "colours",
    "constraints",
    "allowed",
];

/// The values of a setting that leave the rules as they are.
const DEFAULTS: &[&str] = &[
    "false", "no", "off", "0", "null", "none", "standard", "classic", "normal", "default", "queen",
    "queens",
];

#[inline]
fn term(word: &str) -> Option<Term> {
    let has_word = |(_, words): &&(Term, &[&str])| is_any_of(word, words);
    TERMS.iter().find(has_word).map(|&(term, _)| term)
}

/// The parts of a word, as in `white_queens` or `pre-placed`.
pub(crate) fn parts(word: &str) -> impl Iterator<Item = &str> {
    let parts = word.split(['_', '-', ' ', '/', '+', '&']).map(bare);
    parts.filter(|part| !part.is_empty())
}

/// The role that one word names.
pub(crate) fn role_of(word: &str) -> Option<Role> {
    match term(word)? {
        Term::Names(role) => Some(role),
        Term::OneQueen => Some(Role::Queens),
        _ => None,
    }
}

/// What one coordinate of a square is called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Column,
    X,
    Y,
}

#[inline]
pub(crate) fn axis_of(word: &str) -> Option<Axis> {
    match () {
        () if is_any_of(word, &["row", "r"]) => Some(Axis::Row),
        () if is_any_of(word, &["col", "column", "c"]) => Some(Axis::Column),
        () if is_any_of(word, &["x"]) => Some(Axis::X),
        () if is_any_of(word, &["y"]) => Some(Axis::Y),
        () => None,
    }
}

pub(crate) fn is_other_rule(word: &str) -> bool {
    is_any_of(word, OTHER_RULES)
}

pub(crate) fn is_other_piece(word: &str) -> bool {
    is_any_of(word.trim_end_matches(['s', 'S']), OTHER_PIECES)
}

pub(crate) fn is_setting(word: &str) -> bool {
    is_any_of(word, SETTINGS)
}

pub(crate) fn is_default(value: &str) -> bool {
    is_any_of(bare(value), DEFAULTS)
}

/// The origin that a word such as `1-based` or `zero_indexed` states.
pub(crate) fn origin_of(word: &str) -> Option<u32> {
    let (count, suffix) = word.split_once(['-', '_'])?;
    if !is_any_of(suffix, &["based", "indexed", "index", "indexing"]) {
        return None;
    }
    match () {
        () if is_any_of(count, &["0", "zero"]) => Some(0),
        () if is_any_of(count, &["1", "one"]) => Some(1),
        () => None,
    }
}

/// The name of a list or a setting that a word misses by one slip of the keyboard.
pub(crate) fn nearly(word: &str) -> Option<&'static str> {
    let changes_the_board = |term: Term| match term {
        Term::Names(role) => role.is_list() || matches!(role, Role::Size | Role::Origin),
        _ => false,
    };
    let names = TERMS.iter().filter(|(term, _)| changes_the_board(*term));
    let names = names.flat_map(|(_, names)| names.iter()).chain(OTHER_RULES);
    // A short word with another first letter is most likely another word: calls, clock, unit.
    let may_be = |name: &str| {
        name.len() > 5
            || name.len() > 3
                && word.starts_with(
                    [name.as_bytes()[0], name.as_bytes()[0].to_ascii_uppercase()].map(char::from),
                )
    };
    names
        .copied()
        .find(|name| is_one_edit_apart(word.as_bytes(), name.as_bytes()) && may_be(name))
}

/// Whether the Damerau-Levenshtein distance is at most 1, in any letter case.
fn is_one_edit_apart(a: &[u8], b: &[u8]) -> bool {
    if a.len().abs_diff(b.len()) > 1 {
        return false;
    }
    let same = |(x, y): &(&u8, &u8)| x.eq_ignore_ascii_case(y);
    let prefix = a.iter().zip(b).take_while(same).count();
    let a = &a[prefix..];
    let b = &b[prefix..];
    let suffix = a.iter().rev().zip(b.iter().rev()).take_while(same).count();
    match (&a[..a.len() - suffix], &b[..b.len() - suffix]) {
        ([] | [_], [] | [_]) => true,
        ([a0, a1], [b0, b1]) => same(&(a0, b1)) && same(&(a1, b0)),
        _ => false,
    }
}

/// What the words before a value say about it: `Solution 2`, `Blocked squares`, `white_queens`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Label {
    pub role: Option<Role>,
    /// Whether some word is neither known nor a number.
    pub has_unknown_word: bool,
    /// Whether it is numbered, as `Solution 2` is.
    pub has_index: bool,
    /// Whether it names one queen of several.
    pub is_one_queen: bool,
    /// Whether a number after it is a width or a height.
    pub is_extent: bool,
    pub is_tally: bool,
    pub is_negated: bool,
    /// Whether its last word is `n`, which is the size in any sentence.
    pub ends_in_n: bool,
    /// Whether it is `blocks`, which count from 1 in CSPLib and may elsewhere.
    pub is_blocks: bool,
    /// Whether it stands on a line of its own, above the value.
    pub is_heading: bool,
}

impl Label {
    pub(crate) fn of(name: &str) -> Self {
        let mut label = Self::default();
        label.add(name);
        label
    }

    pub(crate) fn for_role(role: Role) -> Self {
        Self {
            role: Some(role),
            ..Self::default()
        }
    }

    pub(crate) fn one_queen() -> Self {
        Self {
            is_one_queen: true,
            ..Self::for_role(Role::Queens)
        }
    }

    /// Takes in the next word.
    pub(crate) fn add(&mut self, word: &str) {
        if word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            self.add_part(word);
        } else if !word.eq_ignore_ascii_case("no.") {
            parts(word).for_each(|part| self.add_part(part));
        }
    }

    fn add_part(&mut self, part: &str) {
        self.ends_in_n = part.eq_ignore_ascii_case("n");
        let stem = part.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_bullet = !part.contains(char::is_alphanumeric);
        if is_bullet || digits(part.trim_start_matches('#')).is_some() {
            self.has_index |= !is_bullet;
            return;
        }
        self.has_index |= stem.len() < part.len();
        self.is_blocks |= stem.eq_ignore_ascii_case("blocks");
        let role = match term(stem) {
            Some(Term::Names(role)) => role,
            Some(Term::OneQueen) => {
                self.is_one_queen = true;
                Role::Queens
            }
            Some(Term::Extent) => {
                self.is_extent = true;
                Role::Whole
            }
            other => {
                self.is_tally |= other == Some(Term::Tally);
                self.is_negated |= other == Some(Term::Negation);
                self.has_unknown_word |= matches!(other, None | Some(Term::Negation));
                return;
            }
        };
        self.role = self.role.max(Some(role));
    }

    /// Whether it has no word but a number or a bullet.
    pub(crate) fn is_empty(self) -> bool {
        self.role.is_none() && !self.has_unknown_word
    }

    /// Whether its value may be a whole board, as a list of blocked squares may not.
    pub(crate) fn may_be_whole(self) -> bool {
        self.role
            .is_none_or(|role| role == Role::Queens || !role.is_list())
    }

    /// Its role, if all its words are known.
    pub(crate) fn plain_role(self) -> Option<Role> {
        self.role.filter(|_| !self.has_unknown_word)
    }

    /// Whether a number after it is the size of the board.
    pub(crate) fn takes_size(self) -> bool {
        let counts_queens = self.is_tally && self.plain_role() == Some(Role::Queens);
        self.ends_in_n
            || counts_queens
            || !self.has_unknown_word && (self.role == Some(Role::Size) || self.is_extent)
    }
}
