//! Counting one shard, and keeping a checkpoint.

use super::count::queens_total;
use super::guard::{borrow_mut, guard};
use super::options::duration;
use super::problem::{change, problem_of, queens_problem};
use super::status::queens_status;
use super::strings::path_of;
use std::ffi::c_char;
use std::time::Duration;

/// ==== Shards and checkpoints ====
///
/// Makes queens_problem_count and queens_problem_count_shard keep their progress and their result
/// in a file, and go on from it if it exists. NULL removes it. The path is copied; on Windows it is
/// UTF-8.
///
/// The file is replaced atomically and durably at the start, after each `every_seconds` (1 is a
/// good value) in which a unit of work was finished, and when the call ends or is stopped. To save
/// on a signal, request a cancel token in the handler. Those calls refuse a limit, and leave as it
/// is a file that is damaged or no checkpoint (QUEENS_PARSE_ERROR), belongs to another count
/// (QUEENS_INVALID_ARGUMENT) or is in use (QUEENS_IO_ERROR). A failed save ends them with
/// QUEENS_IO_ERROR.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_problem_set_checkpoint(
    problem: *mut queens_problem,
    path: *const c_char,
    every_seconds: f64,
) -> queens_status {
    unsafe {
        change(problem, |problem| {
            let every = duration(every_seconds, "the time between saves")?.unwrap_or(Duration::MAX);
            let path = match path.is_null() {
                true => None,
                false => Some(path_of(path)?),
            };
            problem.set_checkpoint(path, every)
        })
    }
}

/// The value of shard `index` of `shards`, counted from 0. It is not a total, but the values of all
/// the shards add up to the total. It depends on the board, `index` and `shards` alone, in every
/// release. A limit is refused, and so is unique, which queens_merge_total applies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_problem_count_shard(
    problem: *const queens_problem,
    index: u32,
    shards: u32,
    value: *mut queens_total,
) -> queens_status {
    guard(|| {
        let problem = unsafe { problem_of(problem) }?;
        let value = unsafe { borrow_mut(value, "value") }?;
        *value = problem.count_shard(index, shards)?.into();
        Ok(())
    })
}
