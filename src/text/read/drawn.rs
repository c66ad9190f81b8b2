//! Boards that are drawn square by square: what the marks of a grid and the pieces of a FEN mean.
//! O(length).

use super::fen::{fen_pieces, fen_size};
use super::row::{Marks, is_closed_mark, is_empty_mark, is_queen_mark};
use super::source::Source;
use crate::board::{Board, Square};
use crate::error::Result;

pub(super) const MARKS: Marks = Marks {
    allows: |mark| is_queen_mark(mark) || is_empty_mark(mark) || is_closed_mark(mark),
    described: "a queen (Q or 1), an empty square (. or 0) or a blocked one (# or *)",
};

/// The board of a grid's cells: each a square, its mark and its place in the text.
pub(super) fn marked_board<'a>(
    source: Source<'_>,
    size: u32,
    cells: impl Iterator<Item = (Square, char, &'a str)>,
) -> Result<Board> {
    let mut board = Board::new(size)?;
    let (mut queens, mut has_empties, mut cross) = (0, false, None);
    for (square, mark, at) in cells {
        if is_empty_mark(mark) {
            has_empties = true;
        } else if is_queen_mark(mark) {
            queens += 1;
            board.place(square)?;
        } else if is_closed_mark(mark) {
            cross = cross.or(mark.is_alphabetic().then_some(at));
            board.block(square)?;
        } else {
            return Err(source.expected(MARKS.described, at));
        }
    }
    // People write X for all three kinds of square. Beside the other two, or on a full board, it is
    // clear enough.
    match cross {
        Some(at) if queens == 0 || !has_empties && queens < size => Err(source.error(
            at,
            format_args!(
                "cannot tell what X means here; write Q for a queen, . for an empty square, # for a blocked one"
            ),
        )),
        _ => Ok(board),
    }
}

/// The queens of either colour. Kings are skipped: chess programs insist on them.
pub(super) fn fen_board(source: Source<'_>, fen: &str) -> Result<Board> {
    let mut board = Board::new(fen_size(fen))?;
    fen_pieces(source, fen, |square, piece, at| match piece {
        'Q' | 'q' => board.place(square),
        'K' | 'k' => Ok(()),
        _ => Err(source.expected("only queens and kings", at)),
    })?;
    Ok(board)
}
