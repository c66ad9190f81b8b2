//! The position handle.

use super::attack::answer;
use super::guard::{borrow, borrow_mut, free_handle, guard, input, new_handle, output};
use super::reader::QUEENS_SIZE_DETECT;
use super::status::queens_status;
use crate::attack::{Piece, Position};
use crate::board::Square;
use crate::error::{Result, error};
use crate::text::Colour;
use std::ffi::c_char;

/// Queens and obstacles on a board, for many questions about it. Any number of threads may ask at
/// once, as long as none of them changes it.
pub struct queens_position(pub(super) Position);

/// An empty square of a position.
pub const QUEENS_PIECE_NONE: u32 = 0;
/// A queen: it attacks along all eight rays, and stops the rays of others.
pub const QUEENS_PIECE_QUEEN: u32 = 1;
/// An obstacle: it stops rays, and attacks nothing.
pub const QUEENS_PIECE_OBSTACLE: u32 = 2;

/// In FEN, ask about the black king, unless White is to move and no white queen attacks him.
pub const QUEENS_SIDE_DETECT: u32 = 0;
/// In FEN, ask which black queens attack the white king.
pub const QUEENS_SIDE_WHITE: u32 = 1;
/// In FEN, ask which white queens attack the black king.
pub const QUEENS_SIDE_BLACK: u32 = 2;
/// The same as QUEENS_SIDE_WHITE.
pub const QUEENS_PARSE_SWAP_SIDES: u32 = 1;
const _: () = assert!(QUEENS_PARSE_SWAP_SIDES == QUEENS_SIDE_WHITE);

pub(super) fn colour_of(side: u32) -> Result<Option<Colour>> {
    match side {
        QUEENS_SIDE_DETECT => Ok(None),
        QUEENS_SIDE_WHITE => Ok(Some(Colour::White)),
        QUEENS_SIDE_BLACK => Ok(Some(Colour::Black)),
        _ => Err(error!(
            InvalidArgument,
            "{side} is no QUEENS_SIDE_ constant"
        )),
    }
}

/// The position behind a handle.
pub(super) unsafe fn position_of<'a>(position: *const queens_position) -> Result<&'a Position> {
    unsafe { borrow(position, "position") }.map(|handle| &handle.0)
}

/// The whole of an entry point that changes a position.
unsafe fn change(
    position: *mut queens_position,
    edit: impl FnOnce(&mut Position) -> Result<()>,
) -> queens_status {
    guard(|| edit(&mut unsafe { borrow_mut(position, "position") }?.0))
}

fn piece_of(piece: u32) -> Result<Piece> {
    match piece {
        QUEENS_PIECE_QUEEN => Ok(Piece::Queen),
        QUEENS_PIECE_OBSTACLE => Ok(Piece::Obstacle),
        _ => Err(error!(
            InvalidArgument,
            "piece {piece} is neither 1 (a queen) nor 2 (an obstacle)"
        )),
    }
}

/// An output with 8 entries for each of `squares` squares.
unsafe fn eights<'a, T>(
    pointer: *mut T,
    len: usize,
    name: &str,
    squares: usize,
) -> Result<&'a mut [[T; 8]]> {
    let eights = unsafe { output(pointer, len, name) }?
        .as_chunks_mut()
        .0
        .get_mut(..squares);
    eights.ok_or_else(|| {
        error!(
            BufferTooSmall,
            "`{name}` needs 8 entries for each of {squares} squares, and has {len}"
        )
    })
}

/// ==== Positions: many questions about one board ====
///
/// Makes an empty n x n board, for any n. Its memory follows the pieces, about 60 bytes each, and a
/// change or a question costs O(log pieces). A question about a square ignores whatever stands on
/// it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_position_new(
    n: u32,
    position: *mut *mut queens_position,
) -> queens_status {
    guard(|| unsafe {
        new_handle(position, "position", || {
            Ok(queens_position(Position::new(n)))
        })
    })
}

/// Reads a position and its king's square from `len` bytes of UTF-8 or UTF-16, 1 GiB at most: a
/// line such as "queens = [[0,1],[1,0]], king = [0,0]" after any label; the two arrays alone; a
/// JSON object; a grid with Q and K in either case; or FEN, where one side's queens attack the other's
/// king and every other piece is an obstacle. The king is not one of the position's pieces. `n` is
/// the size of the board; 0 or QUEENS_SIZE_DETECT takes what the text shows, or else 8. `flags` is a
/// QUEENS_SIDE_. After QUEENS_PARSE_ERROR the last error gives the line, the column and the cause.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_position_parse(
    text: *const c_char,
    len: usize,
    n: u32,
    flags: u32,
    position: *mut *mut queens_position,
    king: *mut Square,
) -> queens_status {
    let read = || {
        let colour = colour_of(flags)?;
        let text = unsafe { input(text.cast::<u8>(), len, "text") }?;
        Position::parse(
            text,
            (n > 0 && n != QUEENS_SIZE_DETECT).then_some(n),
            colour,
        )
    };
    guard(|| unsafe { store_with_king(position, king, read) })
}

/// Stores a new handle for what is read, or NULL, and its king's square.
pub(super) unsafe fn store_with_king(
    position: *mut *mut queens_position,
    king: *mut Square,
    read: impl FnOnce() -> Result<(Position, Square)>,
) -> Result<()> {
    let mut found = Square::default();
    let make = || {
        unsafe { borrow_mut(king, "king") }?;
        let (position, square) = read()?;
        found = square;
        Ok(queens_position(position))
    };
    unsafe {
        new_handle(position, "position", make)?;
        *king = found;
    }
    Ok(())
}

/// Frees a position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_position_free(position: *mut queens_position) {
    unsafe { free_handle(position) }
}

/// The number of rows, or 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_position_size(position: *const queens_position) -> u32 {
    unsafe { position_of(position) }.map_or(0, Position::size)
}

/// Puts a queen on a square, in place of any piece that is there. After a failure nothing has
/// changed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_position_add_queen(
    position: *mut queens_position,
    row: u32,
    col: u32,
) -> queens_status {
    unsafe {
        change(position, |position| {
            position.add(Piece::Queen, Square::new(row, col))
        })
    }
}

/// Puts an obstacle on a square, likewise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_position_add_obstacle(
    position: *mut queens_position,
    row: u32,
    col: u32,
) -> queens_status {
    unsafe {
        change(position, |position| {
            position.add(Piece::Obstacle, Square::new(row, col))
        })
    }
}

/// Puts a QUEENS_PIECE_QUEEN or a QUEENS_PIECE_OBSTACLE on each of `len` squares: several times
/// faster than one at a time when they outnumber the pieces already there. If a square is off the
/// board nothing changes; if memory runs out, some of the pieces may have been added.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_position_add_batch(
    position: *mut queens_position,
    piece: u32,
    squares: *const Square,
    len: usize,
) -> queens_status {
    unsafe {
        change(position, |position| {
            position.add_all(piece_of(piece)?, input(squares, len, "squares")?)
        })
    }
}

/// Empties a square. It may be empty already.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_position_remove(
    position: *mut queens_position,
    row: u32,
    col: u32,
) -> queens_status {
    unsafe {
        change(position, |position| {
            position.remove(Square::new(row, col)).map(drop)
        })
    }
}

/// Stores a square's QUEENS_PIECE_ value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_position_get_square(
    position: *const queens_position,
    row: u32,
    col: u32,
    piece: *mut u32,
) -> queens_status {
    guard(|| {
        let position = unsafe { position_of(position) }?;
        let piece = unsafe { borrow_mut(piece, "piece") }?;
        *piece = match position.piece(Square::new(row, col))? {
            None => QUEENS_PIECE_NONE,
            Some(Piece::Queen) => QUEENS_PIECE_QUEEN,
            Some(Piece::Obstacle) => QUEENS_PIECE_OBSTACLE,
        };
        Ok(())
    })
}

/// Lists the squares of every QUEENS_PIECE_QUEEN or every QUEENS_PIECE_OBSTACLE, row by row, in
/// O(pieces). Their number goes to `*count` whether or not they fit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_position_squares(
    position: *const queens_position,
    piece: u32,
    squares: *mut Square,
    squares_len: usize,
    count: *mut usize,
) -> queens_status {
    guard(|| {
        let squares = unsafe { output(squares, squares_len, "squares") }?;
        let count = unsafe { borrow_mut(count, "count") }?;
        let found = unsafe { position_of(position) }?.squares(piece_of(piece)?)?;
        *count = found.len();
        let too_small = || {
            error!(
                BufferTooSmall,
                "there are {count} squares, and the buffer holds {squares_len}"
            )
        };
        squares
            .get_mut(..found.len())
            .ok_or_else(too_small)?
            .copy_from_slice(&found);
        Ok(())
    })
}

/// Finds the queens that attack a square, and stores them as queens_attackers does.
/// cbindgen:ptrs-as-arrays=[[attackers;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_position_attackers(
    position: *const queens_position,
    row: u32,
    col: u32,
    attackers: *mut Square,
    count: *mut usize,
) -> queens_status {
    let find = |slots: &mut _| {
        let found = unsafe { position_of(position) }?.attackers(Square::new(row, col))?;
        *slots = found.slots;
        Ok(found.len)
    };
    unsafe { answer(attackers, count, find) }
}

/// Stores how many empty squares a queen on a square could move to along each ray, in the order NW,
/// N, NE, W, E, SW, S, SE. Their sum may need 64 bits.
/// cbindgen:ptrs-as-arrays=[[reach;8]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_position_reach(
    position: *const queens_position,
    row: u32,
    col: u32,
    reach: *mut u32,
) -> queens_status {
    guard(|| {
        let position = unsafe { position_of(position) }?;
        let reach = unsafe { borrow_mut(reach.cast(), "reach") }?;
        *reach = position.reach(Square::new(row, col))?;
        Ok(())
    })
}

/// queens_position_attackers for `len` squares. Square i has `counts[i]` attackers, from
/// `attackers[8 * i]` on. `counts` has `len` entries, and it needs `attackers_len >= 8 * len`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_position_attackers_batch(
    position: *const queens_position,
    squares: *const Square,
    len: usize,
    attackers: *mut Square,
    attackers_len: usize,
    counts: *mut usize,
) -> queens_status {
    guard(|| unsafe {
        let answers = position_of(position)?.attackers_batch(input(squares, len, "squares")?)?;
        let attackers = eights(attackers, attackers_len, "attackers", len)?;
        let counts = output(counts, len, "counts")?;
        answers
            .enumerate()
            .for_each(|(at, found)| (attackers[at], counts[at]) = (found.slots, found.len));
        Ok(())
    })
}

/// queens_position_reach for `len` squares, likewise. Square i has `reach[8 * i]` to `reach[8 * i +
/// 7]`, so it needs `reach_len >= 8 * len`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_position_reach_batch(
    position: *const queens_position,
    squares: *const Square,
    len: usize,
    reach: *mut u32,
    reach_len: usize,
) -> queens_status {
    guard(|| unsafe {
        let answers = position_of(position)?.reach_batch(input(squares, len, "squares")?)?;
        let reach = eights(reach, reach_len, "reach", len)?;
        answers
            .enumerate()
            .for_each(|(at, found)| reach[at] = found);
        Ok(())
    })
}
