//! Solving on a problem handle.

use super::guard::{guard, output};
use super::problem::{problem_of, queens_problem};
use super::status::queens_status;

/// ==== Solving ====
///
/// Finds one solution. It needs `columns_len >= n`. Which solution comes back may change between releases.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_problem_solve(
    problem: *const queens_problem,
    columns: *mut u32,
    columns_len: usize,
) -> queens_status {
    guard(|| unsafe { problem_of(problem)?.solve_into(output(columns, columns_len, "columns")?) })
}
