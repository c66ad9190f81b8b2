//! Lists without brackets: how to tell that one starts, and where its next item is.
//!
//! ```text
//! 1 3 0 2        b4, d5 and f8        0,1 1,3 2,0        (0, 1) (1, 3)
//! ```

use crate::text::read::lex::token::{Kind, Token, Tokens, first_line, from, is_space};
use crate::text::read::lex::word::{bare, digits, is_any_of, is_column, is_year, starts_as_number};
use crate::text::read::spot::Spot;

/// How many bytes of a text show how its numbers are punctuated.
const OPENING: usize = 64;

/// A run this long is a list, however it goes on.
const LONG_RUN: usize = 5;

/// How many whole numbers a text starts with, up to [`LONG_RUN`]. A date counts as one, and so does
/// a number with commas between its thousands.
pub(crate) fn run_of_numbers(text: &str) -> usize {
    let mut tokens = Tokens::new(text);
    let mut count = 0;
    let mut has_year = false;
    while count < LONG_RUN {
        let word = bare_word(tokens.next_item());
        if !is_column(word) || tokens.is_at_sign() {
            break;
        }
        has_year |= is_year(word);
        count += 1;
    }
    let is_date = has_year && count <= 3;
    if is_date || has_thousands(text) {
        count.min(1)
    } else {
        count
    }
}

/// Whether a text starts with a number such as `365,596`.
fn has_thousands(text: &str) -> bool {
    let opening = &text[..text.floor_char_boundary(OPENING)];
    let number = bare(opening.split_whitespace().next().unwrap_or(""));
    let Some((first, groups)) = number.trim_end_matches(',').split_once(',') else {
        return false;
    };
    let is_group = |group: &str| group.len() == 3 && digits(group).is_some();
    first.len() <= 3 && groups.split(',').all(is_group)
}

/// A word without its punctuation; but `?` is a word itself.
#[inline]
pub(super) fn bare_word(token: Token<'_>) -> &str {
    match token.kind {
        Kind::Word if token.text == "?" => token.text,
        Kind::Word => bare(token.text),
        _ => &token.text[..0],
    }
}

/// Whether a line is pairs with a comma within each and none between them.
pub(super) fn is_comma_pairs(text: &str) -> bool {
    let is_pair = |chunk: &str| {
        let (row, col) = chunk.split_once(',').unwrap_or_default();
        digits(row).and(digits(col)).is_some()
    };
    let after_first = text
        .trim_start()
        .trim_start_matches(|c: char| c.is_ascii_digit());
    if !after_first.starts_with([',', ';']) {
        return false;
    }
    let opening = first_line(&text[..text.floor_char_boundary(OPENING)]).0;
    let mut chunks = opening.split([' ', ';', '\t']).filter(|it| !it.is_empty());
    chunks.next().is_some_and(is_pair) && chunks.next().is_some_and(is_pair)
}

/// The text from the next number of a run. A slip is taken along, so that it is reported.
#[inline]
pub(super) fn next_number(text: &str) -> Option<&str> {
    let mut tokens = Tokens::new(text);
    let token = tokens.next_item();
    let word = bare_word(token);
    let is_slip = || {
        let is_short = word.chars().count() == 1;
        is_short && is_column(bare_word({ tokens }.next_item()))
    };
    let goes_on = starts_as_number(word) || is_column(word) || is_slip();
    (goes_on && !tokens.is_at_sign()).then(|| from(text, token.text))
}

/// One square of a run.
pub(super) struct Name<'t> {
    pub spot: Spot,
    pub word: &'t str,
    /// The text after it.
    pub rest: &'t str,
}

/// The next square of a run, such as `b4` or Prolog's `1-2`.
#[inline(always)]
pub(super) fn next_name(text: &str) -> Option<Name<'_>> {
    let mut tokens = Tokens::new(text);
    let mut token = tokens.next_item();
    if matches!(token.text, "and" | "&") {
        token = tokens.next_item();
    }
    let name = Name {
        spot: Spot::parse(bare_word(token))?,
        word: token.text,
        rest: tokens.rest(),
    };
    (!tokens.is_at_sign()).then_some(name)
}

/// The text from the next flat list on this line, such as `(1, 3)`.
#[inline]
pub(super) fn next_flat_list(text: &str) -> Option<&str> {
    let mut tokens = Tokens::new(text);
    let mut token = tokens.next();
    while token.kind == Kind::Separator || matches!(token.text, "and" | "&") {
        token = tokens.next();
    }
    let first = tokens.next_unquoted();
    let is_item = first.kind == Kind::Word && (first.text.len() == 1 || !is_prose(first.text));
    // One number between brackets is an index, as in `[2] 3 1 4 2`.
    let has_more = !matches!(tokens.next_unquoted().kind, Kind::Sign | Kind::Close);
    let is_flat = token.kind == Kind::Open && is_item && has_more;
    is_flat.then(|| from(text, token.text))
}

pub(super) fn is_prose(word: &str) -> bool {
    word.bytes().all(|c| c.is_ascii_alphabetic())
        && !is_any_of(word, &["true", "false", "null", "none"])
}

/// Likewise, on this line or the next.
#[inline]
pub(super) fn next_flat_list_below(text: &str) -> Option<&str> {
    next_flat_list(text).or_else(|| {
        let rest =
            text.trim_start_matches(|c| c == ',' || is_space(c) && !matches!(c, '\n' | '\r'));
        let is_at_end = rest.starts_with(['\n', '\r']);
        is_at_end.then(|| next_flat_list(first_line(rest).1))?
    })
}
