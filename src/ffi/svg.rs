//! SVG pictures.

use super::guard::{TextBuffer, guard, input, placement};
use super::position::{position_of, queens_position};
use super::problem::{problem_of, queens_problem};
use super::status::queens_status;
use crate::board::Square;
use crate::error::Result;
use crate::problem::Problem;
use std::ffi::c_char;

/// The whole of an entry point that draws.
unsafe fn picture(buffer: TextBuffer, draw: impl FnOnce() -> Result<String>) -> queens_status {
    guard(|| unsafe { buffer.put(draw()?) })
}

/// ==== Pictures ====
///
/// Draws a placement as SVG, then a NUL. The size of both goes to `*needed`, unless that is NULL,
/// whether or not they fit: call once with no buffer, then again. Where queens attack each other,
/// the first two are marked with the line that they share. Above n = 64 a picture is a dot plot, of
/// a few megabytes at most.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_render_svg(
    n: u32,
    columns: *const u32,
    text: *mut c_char,
    len: usize,
    needed: *mut usize,
) -> queens_status {
    unsafe {
        picture(TextBuffer::new(text, len, needed), || {
            Problem::new(n)?.render_svg(placement(n, columns)?)
        })
    }
}

/// Draws a problem's board, with its blocked squares and given queens, likewise. `columns` holds
/// whole placements: none for the board alone, one to draw on it, or up to 10000 for a contact
/// sheet, such as queens_solutions_data.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_problem_render_svg(
    problem: *const queens_problem,
    columns: *const u32,
    columns_len: usize,
    text: *mut c_char,
    len: usize,
    needed: *mut usize,
) -> queens_status {
    unsafe {
        picture(TextBuffer::new(text, len, needed), || {
            problem_of(problem)?.render_svg(input(columns, columns_len, "columns")?)
        })
    }
}

/// Draws a position, likewise, with a king on a square and a line from each queen that attacks it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_position_render_svg(
    position: *const queens_position,
    king_row: u32,
    king_col: u32,
    text: *mut c_char,
    len: usize,
    needed: *mut usize,
) -> queens_status {
    unsafe {
        picture(TextBuffer::new(text, len, needed), || {
            position_of(position)?.render_svg(Square::new(king_row, king_col))
        })
    }
}
