//! Squares as chess names them: `b4` is the second file from the left, on the fourth rank from the
//! bottom. On wide boards file `aa` follows `z`, as in a spreadsheet.

use crate::square::Square;
use std::fmt::{self, Write};

/// The letters of the last file of the widest board.
const MAX_LETTERS: usize = 7;

/// The name of a square. Which row it means depends on the size of the board.
///
/// ```
/// use queens::{Square, SquareName};
///
/// assert_eq!(SquareName::of(Square::new(4, 1), 8).unwrap().to_string(), "b4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquareName {
    /// From 0, at the left.
    pub(crate) col: u32,
    /// From 1, at the bottom.
    pub(crate) rank: u32,
}

impl SquareName {
    /// The name of a square of the n×n board; `None` if it is off the board.
    pub fn of(square: Square, n: u32) -> Option<Self> {
        (square.row < n && square.col < n).then(|| Self {
            col: square.col,
            rank: n - square.row,
        })
    }

    /// Reads `b4`, `B4` or `Qb4`.
    #[inline(never)]
    pub(crate) fn parse(word: &str) -> Option<Self> {
        let word = without_queen(word);
        let mut file = 0;
        let mut letters = 0;
        for letter in word
            .bytes()
            .take_while(u8::is_ascii_alphabetic)
            .take(MAX_LETTERS)
        {
            let place_in_alphabet = letter.to_ascii_lowercase() - b'a' + 1;
            file = 26 * file + u64::from(place_in_alphabet);
            letters += 1;
        }
        let rank = &word[letters..];
        if letters == 0 || !rank.starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        Some(Self {
            col: u32::try_from(file - 1).ok()?,
            rank: rank.parse().ok()?,
        })
    }

    /// The size of the smallest board that has this square. None has rank 0.
    pub(crate) fn reach(self) -> u64 {
        match self.rank {
            0 => u64::MAX,
            rank => u64::from(rank).max(u64::from(self.col) + 1),
        }
    }
}

/// A name without the queen's letter or figure before it. In `Q4` the letter is the file.
#[inline]
fn without_queen(word: &str) -> &str {
    word.strip_prefix(['Q', '♕', '♛'])
        .filter(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase()))
        .unwrap_or(word)
}

impl fmt::Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_file(self.col, f)?;
        write!(f, "{}", self.rank)
    }
}

fn write_file(col: u32, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if col >= 26 {
        write_file(col / 26 - 1, f)?;
    }
    f.write_char(char::from(b'a' + (col % 26) as u8))
}
