//! The solutions handle and the iterator.

use super::guard::{borrow, borrow_mut, free_handle, guard, new_handle, output};
use super::problem::{problem_of, queens_problem};
use super::status::queens_status;
use crate::list::{Iter, Solutions};
use std::ptr;

/// Placements held in memory. It outlives its problem, and threads may share it.
pub struct queens_solutions(Solutions);

/// A stream of placements. It outlives its problem. One thread may use it at a time.
pub struct queens_iter(Iter);

/// ==== Listing ====
///
/// Collects the solutions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_problem_list(
    problem: *const queens_problem,
    solutions: *mut *mut queens_solutions,
) -> queens_status {
    guard(|| unsafe { new_handle(solutions, "solutions", || problem_of(problem)?.list().map(queens_solutions)) })
}

/// How many placements there are, or 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_solutions_count(solutions: *const queens_solutions) -> usize {
    unsafe { borrow(solutions, "solutions") }.map_or(0, |solutions| solutions.0.count())
}

/// The placements, n columns each, one after another. Valid until the handle is freed; NULL for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_solutions_data(solutions: *const queens_solutions) -> *const u32 {
    unsafe { borrow(solutions, "solutions") }.map_or(ptr::null(), |solutions| solutions.0.columns().as_ptr())
}

/// Frees the placements.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_solutions_free(solutions: *mut queens_solutions) {
    unsafe { free_handle(solutions) }
}

/// Starts a stream of the solutions, with the problem's constraints and options as they are now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_problem_iter(
    problem: *const queens_problem,
    iter: *mut *mut queens_iter,
) -> queens_status {
    guard(|| unsafe { new_handle(iter, "iter", || problem_of(problem)?.iter().map(queens_iter)) })
}

/// Fills the buffer with whole placements and stores how many. 0 is the end; a short batch is not. It needs
/// `columns_len >= n`. The time limit is per call: after QUEENS_STOPPED nothing is lost, and the next call goes on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_iter_next(
    iter: *mut queens_iter,
    columns: *mut u32,
    columns_len: usize,
    solutions: *mut usize,
) -> queens_status {
    guard(|| {
        let (iter, solutions) = unsafe { (borrow_mut(iter, "iter")?, borrow_mut(solutions, "solutions")?) };
        *solutions = iter.0.next_batch(unsafe { output(columns, columns_len, "columns") }?)?;
        Ok(())
    })
}

/// Frees an iterator, finished or not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_iter_free(iter: *mut queens_iter) {
    unsafe { free_handle(iter) }
}
