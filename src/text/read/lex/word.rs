//! What one word may be: a number, a gap in a list, a pair, or the dimensions of a board.

/// A word without the full stop that ends its sentence, or Markdown's asterisks around it.
#[inline]
pub(crate) fn bare(word: &str) -> &str {
    let bytes = word.as_bytes();
    let is_plain = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_alphanumeric);
    if is_plain(bytes.first()) && is_plain(bytes.last()) {
        return word;
    }
    word.trim_start_matches('*')
        .trim_end_matches(['*', '.', '!', '?'])
}

#[inline]
pub(crate) fn is_any_of(word: &str, words: &[&str]) -> bool {
    let initial = |word: &str| word.bytes().next().map(|byte| byte | 0x20);
    let is_it = |known: &&str| initial(known) == initial(word) && word.eq_ignore_ascii_case(known);
    words.iter().any(is_it)
}

/// A whole number in digits alone.
#[inline]
pub(crate) fn digits(word: &str) -> Option<u32> {
    if word.len() > 9 {
        return word.parse().ok().filter(|_| !word.starts_with('+'));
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

/// A number as RFC 8259 or NumPy writes it, if it is exactly a whole one: `3`, `3.0`, `3.`, `30e-1`.
#[inline]
pub(crate) fn json_number(word: &str) -> Option<u32> {
    digits(word).or_else(|| decimal(word))
}

/// Likewise outside brackets, where `3.000` might be three thousand.
#[inline]
pub(crate) fn number(word: &str) -> Option<u32> {
    digits(word).or_else(|| decimal(word).filter(|_| !word.ends_with(".000")))
}

fn decimal(word: &str) -> Option<u32> {
    if !starts_as_number(word) {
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

/// Whether a word starts as a number does, even a faulty or a negative one.
#[inline]
pub(crate) fn starts_as_number(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'0'..=b'9', ..] | [b'-' | b'+', b'0'..=b'9', ..]
    )
}

/// Whether a word is a number of any kind, whole or not.
#[inline]
pub(crate) fn is_numeric(word: &str) -> bool {
    starts_as_number(word) && (digits(word).is_some() || word.parse::<f64>().is_ok())
}

/// Whether a word says that there is nothing.
pub(crate) fn is_nothing(word: &str) -> bool {
    is_any_of(word, &["null", "none", "nil", "undefined"])
}

/// Whether a word stands for a row without a queen, in a list of columns. Prolog's `_123` does.
pub(crate) fn is_gap(word: &str) -> bool {
    let is_unbound = || {
        word.strip_prefix('_')
            .is_some_and(|rest| rest.bytes().all(|c| c.is_ascii_digit() || c == b'G'))
    };
    matches!(word, "-1" | "-1." | "-1.0" | "?")
        || is_nothing(word)
        || is_any_of(word, &["nan"])
        || is_unbound()
}

/// Whether a word can stand in a list of columns.
#[inline]
pub(crate) fn is_column(word: &str) -> bool {
    is_numeric(word) || is_gap(word)
}

/// The two numbers of Prolog's `1-2` or `1/2`.
pub(crate) fn joined_pair(word: &str) -> Option<(u32, u32)> {
    let (first, second) = word.split_once(['-', '/'])?;
    digits(first).zip(digits(second))
}

/// The two numbers of `8x8`.
pub(crate) fn dimensions(word: &str) -> Option<(u32, u32)> {
    let (rows, cols) = word.split_once(['x', 'X', '×', '*'])?;
    digits(rows).zip(digits(cols))
}

/// Whether a word is a year of our time, and so more likely a date than data.
pub(crate) fn is_year(word: &str) -> bool {
    digits(word).is_some_and(|year| (1900..2100).contains(&year))
}

/// Whether a word is four to ten digits that could be the columns of as many rows, such as `2413`.
pub(crate) fn is_digit_string(word: &str) -> bool {
    let is_on_the_board = |c: u8| c.is_ascii_digit() && usize::from(c - b'0') <= word.len();
    (4..=10).contains(&word.len()) && word.bytes().all(is_on_the_board)
}

/// The number in a name such as `q3` or `col_3`, which programs give to their variables.
pub(crate) fn variable_number(name: &str) -> Option<u32> {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let stems = [
        "", "q", "queen", "r", "row", "c", "col", "column", "x", "v", "var",
    ];
    digits(&name[stem.len()..]).filter(|_| is_any_of(stem.trim_end_matches(['_', ' ']), &stems))
}
