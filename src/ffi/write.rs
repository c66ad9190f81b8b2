//! Writing boards and placements as text that reads back.

use super::guard::{TextBuffer, guard, placement};
use super::problem::{problem_of, queens_problem};
use super::reader::{
    QUEENS_FORMAT_ALGEBRAIC, QUEENS_FORMAT_COLUMNS, QUEENS_FORMAT_FEN, QUEENS_FORMAT_GRID,
    QUEENS_FORMAT_JSON, QUEENS_FORMAT_SVG,
};
use super::status::queens_status;
use crate::board::check_columns;
use crate::error::{ErrorKind, Result, error};
use crate::text::{BoardFormat, PlacementFormat, PlacementWriter};
use std::ffi::c_char;
use std::io;

pub(super) fn counts_from_one(origin: u32) -> Result<bool> {
    match origin {
        0 | 1 => Ok(origin == 1),
        _ => Err(error!(
            InvalidArgument,
            "rows and columns count from 0 or from 1, not from {origin}"
        )),
    }
}

/// Bytes whose growth cannot abort.
#[derive(Default)]
struct Bytes(Vec<u8>);

impl io::Write for Bytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// ==== Writing boards ====
///
/// Writes a board so that queens_problem_parse reads it back, then a NUL. The format is
/// QUEENS_FORMAT_GRID, _JSON, _FEN, _ALGEBRAIC or _SVG, and `origin`, 0 or 1, is what the numbers of
/// JSON count from. The size goes to `*needed`, unless that is NULL, whether or not it fits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_problem_write(
    problem: *const queens_problem,
    format: u32,
    origin: u32,
    text: *mut c_char,
    len: usize,
    needed: *mut usize,
) -> queens_status {
    guard(|| {
        let is_from_one = counts_from_one(origin)?;
        let format = match format {
            QUEENS_FORMAT_GRID => BoardFormat::Grid,
            QUEENS_FORMAT_JSON if is_from_one => BoardFormat::JsonFromOne,
            QUEENS_FORMAT_JSON => BoardFormat::Json,
            QUEENS_FORMAT_FEN => BoardFormat::Fen,
            QUEENS_FORMAT_ALGEBRAIC => BoardFormat::Algebraic,
            QUEENS_FORMAT_SVG => BoardFormat::Svg,
            _ => {
                return Err(error!(
                    InvalidArgument,
                    "a board is written as a grid, JSON, FEN, algebraic or SVG, not in format {format}"
                ));
            }
        };
        unsafe { TextBuffer::new(text, len, needed).put(problem_of(problem)?.to_text(format)?) }
    })
}

/// Likewise writes a placement on one line: as QUEENS_FORMAT_COLUMNS, counted from `origin`, or as
/// QUEENS_FORMAT_ALGEBRAIC. For a grid, there is queens_render.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_placement_write(
    n: u32,
    columns: *const u32,
    format: u32,
    origin: u32,
    text: *mut c_char,
    len: usize,
    needed: *mut usize,
) -> queens_status {
    guard(|| {
        let is_from_one = counts_from_one(origin)?;
        let format = match format {
            QUEENS_FORMAT_COLUMNS if is_from_one => PlacementFormat::ColumnsFromOne,
            QUEENS_FORMAT_COLUMNS => PlacementFormat::Columns,
            QUEENS_FORMAT_ALGEBRAIC => PlacementFormat::Algebraic,
            _ => {
                return Err(error!(
                    InvalidArgument,
                    "a placement is written as columns or algebraic, not in format {format}"
                ));
            }
        };
        let columns = unsafe { placement(n, columns) }?;
        check_columns(columns)?;
        let mut line = Bytes::default();
        let written = PlacementWriter::new(n, format).write(columns, &mut line);
        written.map_err(|_| ErrorKind::OutOfMemory)?;
        unsafe { TextBuffer::new(text, len, needed).put(line.0) }
    })
}
