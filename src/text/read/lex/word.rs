//! What one word may be: a number, a gap in a list, or the dimensions of a board.

use super::place::expected;
use crate::error::Result;

#[inline(never)]
pub(crate) fn is_any_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// The digits at the start of a text, which may be none, and the rest.
#[inline]
pub(crate) fn leading_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// A whole number in digits alone.
#[inline]
pub(crate) fn digits(word: &str) -> Option<u32> {
    #[cold]
    #[inline(never)]
    fn may_overflow(word: &str) -> Option<u32> {
        word.parse().ok().filter(|_| !word.starts_with('+'))
    }
    if word.len() > 9 {
        return may_overflow(word);
    }
    let mut value = 0;
    for byte in word.bytes() {
        if !byte.is_ascii_digit() {
            return None;
        }
        value = 10 * value + u32::from(byte - b'0');
    }
    (!word.is_empty()).then_some(value)
}

/// A number as JSON or NumPy writes it, if it is exactly a whole one: `3`, `3.0`, `3.`, `30e-1`. Not
/// `3.000`, which may be three thousand.
#[inline]
pub(crate) fn number(word: &str) -> Option<u32> {
    digits(word).or_else(|| decimal(word))
}

#[inline]
pub(crate) fn whole_number(word: &str) -> Result<u32> {
    number(word).ok_or_else(|| expected("a whole number from 0 to 4294967295", word))
}

fn decimal(word: &str) -> Option<u32> {
    if !is_numeric(word) || word.ends_with(".000") {
        return None;
    }
    let value: f64 = word.parse().ok()?;
    let mantissa = word.split(['e', 'E']).next()?;
    let significant = mantissa.trim_matches(['0', '.', '-', '+']);
    // With more digits than this, a fraction could have been rounded away.
    let is_exact = significant.len() <= f64::DIGITS as usize;
    let has_underflowed = value == 0.0 && !significant.is_empty();
    let whole = value as u32;
    (is_exact && !has_underflowed && f64::from(whole) == value).then_some(whole)
}

/// Whether a word is a number of any kind, whole or not.
#[inline]
pub(crate) fn is_numeric(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'0'..=b'9', ..] | [b'-' | b'+', b'0'..=b'9', ..]
    ) && (digits(word).is_some() || word.parse::<f64>().is_ok())
}

/// Whether a word says that there is nothing.
pub(crate) fn is_nothing(word: &str) -> bool {
    is_any_of(word, &["null", "none", "nil"])
}

/// Whether a word stands for a row without a queen, in a list of columns. Prolog's `_123` does.
pub(crate) fn is_gap(word: &str) -> bool {
    let is_unbound = |rest: &str| rest.bytes().all(|c| c.is_ascii_digit() || c == b'G');
    is_any_of(word, &["-1", "-1.", "-1.0", "?", "nan"])
        || is_nothing(word)
        || word.strip_prefix('_').is_some_and(is_unbound)
}

/// The two numbers of `8x8`.
pub(crate) fn dimensions(word: &str) -> Option<(u32, u32)> {
    let (rows, cols) = word.split_once(['x', 'X', '×'])?;
    digits(rows).zip(digits(cols))
}

/// The words of a phrase, without its punctuation.
pub(crate) fn words(phrase: &str) -> impl Iterator<Item = &str> + Clone {
    let words = phrase.split(|c: char| !c.is_alphanumeric() && c != '×');
    words.filter(|word| !word.is_empty())
}

/// The letters and the number of a name such as `q3` or `col_3`.
pub(crate) fn numbered(name: &str) -> Option<(&str, u32)> {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((
        stem.trim_end_matches(['_', ' ']),
        digits(&name[stem.len()..])?,
    ))
}

/// The origin that a word such as `1-based` or `zero-indexed` states in a phrase, and that word.
pub(crate) fn origin_in(phrase: &str) -> Option<(u32, &str)> {
    phrase.match_indices('-').find_map(|(hyphen, _)| {
        let (before, after) = (&phrase[..hyphen], &phrase[hyphen + 1..]);
        let suffix = after.split(|c: char| !c.is_alphabetic()).next()?;
        let stem = before.trim_end_matches(char::is_alphanumeric);
        let count = &before[stem.len()..];
        let spelt = (0..)
            .zip(["zero", "one"])
            .find(|(_, word)| is_any_of(count, &[word]));
        let origin = digits(count).or(spelt.map(|(origin, _)| origin))?;
        let word = &phrase[stem.len()..hyphen + 1 + suffix.len()];
        is_any_of(suffix, &["based", "indexed"]).then_some((origin, word))
    })
}
