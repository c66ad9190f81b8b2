//! The piece placement of Forsyth-Edwards notation, on a board of any size. O(length).
//!
//! `1Q2/3Q/Q3/2Q1` gives the rows from the top: a letter is a piece, and a number so many empty
//! squares.

use super::source::{Source, end_of, words};
use crate::board::Square;
use crate::error::Result;

/// The word of a line that is a piece placement, even a faulty one. Dates and addresses are not.
pub(super) fn find_fen(line: &str) -> Option<&str> {
    if !line.contains('/') {
        return None;
    }
    words(line).find(|word| {
        let is_known = |c: &char| c.is_ascii_digit() || "/.KQRBNPkqrbnp".contains(*c);
        let (slashes, strangers) = (
            word.matches('/').count(),
            word.chars().filter(|c| !is_known(c)).count(),
        );
        let is_tiny_board =
            word.split('/').all(|rank| rank.len() <= slashes + 1) && word.contains(['Q', 'q']);
        let has_squares = word.contains(|c: char| c.is_ascii_alphanumeric());
        has_squares
            && (slashes >= 3 && 2 * strangers <= slashes
                || slashes > 0 && strangers == 0 && is_tiny_board)
    })
}

/// The size of the board: its number of ranks.
pub(super) fn fen_size(fen: &str) -> u32 {
    fen.split('/').count() as u32
}

/// Gives each piece's square, its letter and its place in the text. `fen` must be a slice of
/// `source`.
pub(super) fn fen_pieces<'a>(
    source: Source<'_>,
    fen: &'a str,
    mut piece: impl FnMut(Square, char, &'a str) -> Result<()>,
) -> Result<()> {
    let size = fen_size(fen);
    for (row, rank) in (0..).zip(fen.split('/')) {
        let (mut rest, mut col) = (rank, 0u32);
        while let Some(first) = rest.chars().next() {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            // Below ten columns, `11` can only mean two single squares.
            let item;
            (item, rest) = rest.split_at(if digits > 0 && size > 9 {
                digits
            } else {
                first.len_utf8()
            });
            let is_piece = "KQRBNPkqrbnp".contains(first);
            let squares = match first {
                '0'..='9' => source.number(item)?,
                _ if is_piece || first == '.' => 1,
                _ => {
                    return Err(
                        source.expected("a piece's letter, a number of empty squares or '/'", item)
                    );
                }
            };
            if squares > size - col {
                let message = format_args!(
                    "expected {size} squares in this rank, for {size} ranks, found more"
                );
                return Err(source.error(item, message));
            }
            if is_piece {
                piece(Square::new(row, col), first, item)?;
            }
            col += squares;
        }
        if col < size {
            let message =
                format_args!("expected {size} squares in this rank, for {size} ranks, found {col}");
            return Err(source.error(end_of(rank), message));
        }
    }
    Ok(())
}
