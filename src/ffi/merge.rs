//! Adding up the checkpoints of a count's shards, and checking them.

use super::count::queens_total;
use super::guard::{
    TextBuffer, borrow, borrow_if_any, borrow_mut, free_handle, guard, input, new_handle, optional,
};
use super::problem::queens_problem;
use super::status::queens_status;
use super::strings::{path_of, utf8_of};
use crate::count::{Merge, MergeProgress, SymmetryTest};
use crate::error::Result;
use crate::problem::Problem;
use std::ffi::c_char;

/// The checkpoints of one count, gathered to give its total. Threads may share one while none adds
/// to it.
pub struct queens_merge(Merge);

/// How far the checkpoints in a merge have come. All is 0 before the first is added.
#[repr(C)]
pub struct queens_merge_progress {
    /// The size of the board.
    pub n: u32,
    /// The number of shards in the count.
    pub shards: u32,
    /// Those that have a checkpoint, finished or not.
    pub started: u32,
    /// Those that are finished.
    pub finished: u32,
    /// The share of the count's units that is done, from 0 to 1.
    pub fraction: f64,
}

/// The symmetry test of a merge: no total has been given yet, or the test was stopped.
pub const QUEENS_SYMMETRY_NOT_RUN: u32 = 0;
/// The total is one that the board's symmetry allows.
pub const QUEENS_SYMMETRY_PASSED: u32 = 1;
/// The total is wrong.
pub const QUEENS_SYMMETRY_FAILED: u32 = 2;
/// The constraints are not symmetric, or the board has fewer than two rows.
pub const QUEENS_SYMMETRY_NOT_APPLICABLE: u32 = 3;
/// The test would take over a second, and over a hundredth of the count's own time.
pub const QUEENS_SYMMETRY_TOO_COSTLY: u32 = 4;

unsafe fn options_of<'a>(options: *const queens_problem) -> Result<Option<&'a Problem>> {
    Ok(unsafe { borrow_if_any(options, "options") }?.map(|options| &options.0))
}

/// ==== Merging and checking shards ====
///
/// Makes a merge of nothing so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_merge_new(merge: *mut *mut queens_merge) -> queens_status {
    guard(|| unsafe { new_handle(merge, "merge", || Ok(queens_merge(Merge::new()))) })
}

/// Adds a checkpoint, or every checkpoint directly in a folder, whose other files are passed over.
/// Counts may be at work on them, and a shard that is added twice counts once. It refuses a damaged
/// file (QUEENS_PARSE_ERROR), and one of another count or that disagrees with another for the same
/// shard (QUEENS_INVALID_ARGUMENT). What was added before the refusal stays.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_merge_add(
    merge: *mut queens_merge,
    path: *const c_char,
) -> queens_status {
    guard(|| unsafe { borrow_mut(merge, "merge")?.0.add(path_of(path)?) })
}

/// Adds a checkpoint of `len` bytes from memory. Errors call it `name`, a string in UTF-8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_merge_add_text(
    merge: *mut queens_merge,
    name: *const c_char,
    text: *const c_char,
    len: usize,
) -> queens_status {
    guard(|| unsafe {
        borrow_mut(merge, "merge")?
            .0
            .add_text(utf8_of(name, "name")?, input(text.cast(), len, "text")?)
    })
}

/// Says how far the count has come.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_merge_get_progress(
    merge: *const queens_merge,
    progress: *mut queens_merge_progress,
) -> queens_status {
    guard(|| {
        let merge = unsafe { borrow(merge, "merge") }?;
        let progress = unsafe { borrow_mut(progress, "progress") }?;
        let MergeProgress {
            n,
            shards,
            started,
            finished,
            fraction,
        } = merge.0.progress();
        *progress = queens_merge_progress {
            n,
            shards,
            started,
            finished,
            fraction,
        };
        Ok(())
    })
}

/// Writes the shards that are absent or unfinished, in the form "0,3-5,9" that `sbatch --array`
/// takes, then a NUL. The size, with the NUL, goes to `*needed`, which may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_merge_missing(
    merge: *const queens_merge,
    text: *mut c_char,
    len: usize,
    needed: *mut usize,
) -> queens_status {
    guard(|| unsafe {
        let missing = borrow(merge, "merge")?.0.missing()?;
        TextBuffer::new(text, len, needed).put(missing)
    })
}

/// The total, if every shard is finished; otherwise QUEENS_STOPPED. `options`, which may be NULL,
/// lends its unique, threads, time limit, progress callback and cancel token; its board plays no
/// part.
///
/// Where the board is symmetric and the symmetry test is cheap beside the count, a total that fails
/// it gives QUEENS_INTERNAL_ERROR. A stop ends only the test, and the total is given without it.
/// Unique solutions need the test whatever it costs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_merge_total(
    merge: *const queens_merge,
    options: *const queens_problem,
    total: *mut queens_total,
) -> queens_status {
    guard(|| {
        let merge = unsafe { borrow(merge, "merge") }?;
        let total = unsafe { borrow_mut(total, "total") }?;
        *total = merge.0.total(unsafe { options_of(options) }?)?.into();
        Ok(())
    })
}

/// Says whether queens_merge_total has tested the total against the board's symmetry, and if not,
/// why: a QUEENS_SYMMETRY_ value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_merge_symmetry_test(
    merge: *const queens_merge,
    outcome: *mut u32,
) -> queens_status {
    guard(|| {
        let merge = unsafe { borrow(merge, "merge") }?;
        let outcome = unsafe { borrow_mut(outcome, "outcome") }?;
        *outcome = match merge.0.symmetry_test()? {
            SymmetryTest::NotRun => QUEENS_SYMMETRY_NOT_RUN,
            SymmetryTest::Passed => QUEENS_SYMMETRY_PASSED,
            SymmetryTest::Failed => QUEENS_SYMMETRY_FAILED,
            SymmetryTest::NotApplicable => QUEENS_SYMMETRY_NOT_APPLICABLE,
            SymmetryTest::TooCostly => QUEENS_SYMMETRY_TOO_COSTLY,
        };
        Ok(())
    })
}

/// Computes every finished shard again on the portable path, and gives QUEENS_INVALID_ARGUMENT at
/// the first whose checkpoint is wrong; the merge has no total after that. It takes longer than
/// counting them did. `options` is as for queens_merge_total.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_merge_verify(
    merge: *const queens_merge,
    options: *const queens_problem,
) -> queens_status {
    guard(|| unsafe { borrow(merge, "merge")?.0.verify(options_of(options)?) })
}

/// The same for `shards` finished shards, chosen at random, and at the speed of a count. A seed in
/// `options` makes the choice repeatable. `*checked`, which may be NULL, gets their number, which
/// is less if fewer have any work. The count need not be complete, but until one such shard is
/// finished the status is QUEENS_STOPPED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_merge_spot_check(
    merge: *const queens_merge,
    options: *const queens_problem,
    shards: u32,
    checked: *mut u32,
) -> queens_status {
    guard(|| {
        let merge = unsafe { borrow(merge, "merge") }?;
        let checked = unsafe { optional(checked, "checked") }?;
        let options = unsafe { options_of(options) }?;
        let count = merge.0.spot_check(shards, options)?;
        if let Some(checked) = checked {
            *checked = count;
        }
        Ok(())
    })
}

/// Computes `units` of the count's units, chosen at random, both as a count does and by a short
/// reference that shares no kernel with it and is hundreds of times slower. That tests the program
/// on this machine, and not the checkpoints. A difference gives QUEENS_INTERNAL_ERROR. It changes
/// the merge, as adding does. The rest is as for queens_merge_spot_check.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_merge_check_units(
    merge: *mut queens_merge,
    options: *const queens_problem,
    units: u32,
    checked: *mut u32,
) -> queens_status {
    guard(|| {
        let merge = unsafe { borrow_mut(merge, "merge") }?;
        let checked = unsafe { optional(checked, "checked") }?;
        let options = unsafe { options_of(options) }?;
        let count = merge.0.check_units(units, options)?;
        if let Some(checked) = checked {
            *checked = count;
        }
        Ok(())
    })
}

/// Writes a JSON object, then a NUL: the total (null until every shard is finished), every partial
/// sum, what computed them, and which checks they have passed in this merge. The size, with the
/// NUL, goes to `*needed`, which may be NULL. The total is tested as by queens_merge_total, in the
/// first call only, except that a stop gives QUEENS_STOPPED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_merge_report(
    merge: *const queens_merge,
    options: *const queens_problem,
    text: *mut c_char,
    len: usize,
    needed: *mut usize,
) -> queens_status {
    guard(|| unsafe {
        let report = borrow(merge, "merge")?.0.report(options_of(options)?)?;
        TextBuffer::new(text, len, needed).put(report)
    })
}

/// Frees a merge.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_merge_free(merge: *mut queens_merge) {
    unsafe { free_handle(merge) }
}
