//! Reading with a reader: one board, or each of many.

use super::guard::{borrow_mut, guard, input, into_handle, new_handle, optional};
use super::parse::store_placement;
use super::position::{queens_position, store_with_king};
use super::problem::queens_problem;
use super::reader::{queens_reader, reader_of};
use super::status::queens_status;
use crate::board::Square;
use crate::error::{Result, error};
use crate::problem::Problem;
use crate::text::Reader;
use std::ffi::{c_char, c_void};

/// Is given a board, which it must free, now or later. A non-zero return stops the reading. A
/// visitor may call the library, but must not use the reader, change the text, throw, or longjmp.
pub type queens_problem_visitor =
    Option<extern "C" fn(context: *mut c_void, problem: *mut queens_problem) -> i32>;

/// Likewise is given a position, which it must free, and its king's square.
pub type queens_position_visitor = Option<
    extern "C" fn(
        context: *mut c_void,
        position: *mut queens_position,
        king_row: u32,
        king_col: u32,
    ) -> i32,
>;

/// Likewise is shown a placement, which is valid until it returns.
pub type queens_placement_visitor =
    Option<extern "C" fn(context: *mut c_void, n: u32, columns: *const u32) -> i32>;

/// A reader, and the text that it is to read.
pub(super) unsafe fn opened<'a>(
    reader: *mut queens_reader,
    text: *const c_char,
    len: usize,
) -> Result<(&'a mut Reader, &'a [u8])> {
    unsafe { Ok((reader_of(reader)?, input(text.cast(), len, "text")?)) }
}

/// A C visitor, and how often it has been called.
pub(super) struct Visits<'a, F> {
    visitor: F,
    count: Option<&'a mut u64>,
}

impl<F: Copy> Visits<'_, F> {
    pub(super) unsafe fn new(visitor: Option<F>, visits: *mut u64) -> Result<Self> {
        if !visits.is_null() {
            *unsafe { borrow_mut(visits, "visits") }? = 0;
        }
        Ok(Self {
            visitor: visitor.ok_or_else(|| error!(InvalidArgument, "`visit` is NULL"))?,
            count: unsafe { optional(visits, "visits") }?,
        })
    }

    pub(super) fn make(&mut self, call: impl FnOnce(F) -> i32) -> Result<()> {
        if let Some(count) = &mut self.count {
            **count += 1;
        }
        match call(self.visitor) {
            0 => Ok(()),
            _ => Err(error!(Stopped, "stopped by the visitor")),
        }
    }
}

/// Reads one board, as queens_problem_parse does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_reader_problem(
    reader: *mut queens_reader,
    text: *const c_char,
    len: usize,
    problem: *mut *mut queens_problem,
) -> queens_status {
    let read = || {
        let (reader, text) = unsafe { opened(reader, text, len) }?;
        reader.problem(text).map(queens_problem)
    };
    guard(|| unsafe { new_handle(problem, "problem", read) })
}

/// Reads one placement, as queens_placement_parse does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_reader_placement(
    reader: *mut queens_reader,
    text: *const c_char,
    len: usize,
    columns: *mut u32,
    columns_len: usize,
    n: *mut u32,
) -> queens_status {
    guard(|| unsafe {
        let (reader, text) = opened(reader, text, len)?;
        store_placement(columns, columns_len, n, || reader.placement(text))
    })
}

/// Reads one position and its king's square, as queens_position_parse does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_reader_position(
    reader: *mut queens_reader,
    text: *const c_char,
    len: usize,
    position: *mut *mut queens_position,
    king: *mut Square,
) -> queens_status {
    let read = || {
        let (reader, text) = unsafe { opened(reader, text, len) }?;
        reader.position(text)
    };
    guard(|| unsafe { store_with_king(position, king, read) })
}

/// Reads any number of boards, one at a time, so an error may follow some visits. A line that lists
/// several squares is a board of its own. `visits`, unless it is NULL, gets the number of visits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_reader_each_problem(
    reader: *mut queens_reader,
    text: *const c_char,
    len: usize,
    visit: queens_problem_visitor,
    context: *mut c_void,
    visits: *mut u64,
) -> queens_status {
    guard(|| {
        let mut visits = unsafe { Visits::new(visit, visits) }?;
        let (reader, text) = unsafe { opened(reader, text, len) }?;
        reader.each_problem(text, |problem| {
            let problem = problem_handle(problem)?;
            visits.make(|visit| visit(context, problem))
        })
    })
}

/// Likewise reads boards that are to be checked, finished or not, such as a solver's output. A
/// number alone is a string of digits, and squares that fill a board show its size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_reader_each_attempt(
    reader: *mut queens_reader,
    text: *const c_char,
    len: usize,
    visit: queens_problem_visitor,
    context: *mut c_void,
    visits: *mut u64,
) -> queens_status {
    guard(|| {
        let mut visits = unsafe { Visits::new(visit, visits) }?;
        let (reader, text) = unsafe { opened(reader, text, len) }?;
        reader.each_attempt(text, |attempt| {
            let problem = problem_handle(attempt.into_problem()?)?;
            visits.make(|visit| visit(context, problem))
        })
    })
}

fn problem_handle(problem: Problem) -> Result<*mut queens_problem> {
    into_handle(queens_problem(problem))
}

/// Likewise reads placements, each with a queen in every row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_reader_each_placement(
    reader: *mut queens_reader,
    text: *const c_char,
    len: usize,
    visit: queens_placement_visitor,
    context: *mut c_void,
    visits: *mut u64,
) -> queens_status {
    guard(|| {
        let mut visits = unsafe { Visits::new(visit, visits) }?;
        let (reader, text) = unsafe { opened(reader, text, len) }?;
        reader.each_placement(text, |columns| {
            visits.make(|visit| visit(context, columns.len() as u32, columns.as_ptr()))
        })
    })
}

/// Likewise reads positions, such as those of an EPD file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_reader_each_position(
    reader: *mut queens_reader,
    text: *const c_char,
    len: usize,
    visit: queens_position_visitor,
    context: *mut c_void,
    visits: *mut u64,
) -> queens_status {
    guard(|| {
        let mut visits = unsafe { Visits::new(visit, visits) }?;
        let (reader, text) = unsafe { opened(reader, text, len) }?;
        reader.each_position(text, |position, king| {
            let position = into_handle(queens_position(position))?;
            visits.make(|visit| visit(context, position, king.row, king.col))
        })
    })
}
