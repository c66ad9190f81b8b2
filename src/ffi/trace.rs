//! The textbook's backtracker, step by step.

use super::guard::{guard, output};
use super::problem::{problem_of, queens_problem};
use super::status::queens_status;
use crate::board::{Square, check_room};
use crate::error::error;
use crate::reasons::TraceStep;
use std::ffi::c_void;
use std::ops::ControlFlow;

/// The square is safe, and gets a queen. The search goes on in the next free row.
pub const QUEENS_TRACE_PLACE: u32 = 0;
/// The square is attacked.
pub const QUEENS_TRACE_REJECT: u32 = 1;
/// The square is blocked.
pub const QUEENS_TRACE_BLOCKED: u32 = 2;
/// The rows below have no way to go on, so the square's queen is taken back.
pub const QUEENS_TRACE_TAKE_BACK: u32 = 3;

/// One step of queens_problem_trace.
#[repr(C)]
pub struct queens_trace_step {
    /// A QUEENS_TRACE_ value.
    pub action: u32,
    pub square: Square,
    /// For QUEENS_TRACE_REJECT, the highest queen that attacks the square. Otherwise the square again.
    pub attacker: Square,
}

/// Is shown a step, which is valid until it returns. A non-zero return stops the search. It may call
/// the library, but must not change or free the problem, throw, or longjmp.
pub type queens_trace_visitor =
    Option<extern "C" fn(context: *mut c_void, step: *const queens_trace_step) -> i32>;

impl From<TraceStep> for queens_trace_step {
    fn from(step: TraceStep) -> Self {
        let (action, square, attacker) = match step {
            TraceStep::Place(square) => (QUEENS_TRACE_PLACE, square, square),
            TraceStep::Reject { square, attacker } => (QUEENS_TRACE_REJECT, square, attacker),
            TraceStep::Blocked(square) => (QUEENS_TRACE_BLOCKED, square, square),
            TraceStep::TakeBack(square) => (QUEENS_TRACE_TAKE_BACK, square, square),
        };
        Self {
            action,
            square,
            attacker,
        }
    }
}

/// ==== The textbook's search ====
///
/// Fills the rows from the top, trying each row's squares from the left, and shows `visit` every step.
/// The given queens stand from the start. It ends with the lexicographically first solution in
/// `columns`, which needs `columns_len >= n`, or with QUEENS_NO_SOLUTION.
///
/// It is for lessons, and takes exponential time. Solving, counting and listing all work otherwise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_problem_trace(
    problem: *const queens_problem,
    visit: queens_trace_visitor,
    context: *mut c_void,
    columns: *mut u32,
    columns_len: usize,
) -> queens_status {
    guard(|| {
        let problem = unsafe { problem_of(problem) }?;
        let visit = visit.ok_or_else(|| error!(InvalidArgument, "`visit` is NULL"))?;
        let columns = unsafe { output(columns, columns_len, "columns") }?;
        check_room(problem.size() as usize, 1, columns_len)?;
        let solution =
            problem.trace(
                |step| match visit(context, &queens_trace_step::from(step)) {
                    0 => ControlFlow::Continue(()),
                    _ => ControlFlow::Break(()),
                },
            )?;
        columns[..solution.len()].copy_from_slice(&solution);
        Ok(())
    })
}
