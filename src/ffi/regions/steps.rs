//! Explanations, hints, faults and grades.

use super::puzzle::{puzzle_of, queens_regions};
use crate::error::{Result, error};
use crate::ffi::guard::{borrow, borrow_mut, free_handle, guard, new_handle, optional};
use crate::ffi::status::queens_status;
use crate::memory;
use crate::regions::{Grade, Step};
use crate::square::Square;
use std::ffi::c_char;

/// Any grade, for a generator; and that of a puzzle with several solutions, which has none.
pub const QUEENS_GRADE_NONE: u32 = 0;
/// One row, column or region at a time is enough.
pub const QUEENS_GRADE_EASY: u32 = 1;
/// It needs several at once.
pub const QUEENS_GRADE_MEDIUM: u32 = 2;
/// It needs counting, or a short supposition.
pub const QUEENS_GRADE_HARD: u32 = 3;
/// It needs a longer supposition.
pub const QUEENS_GRADE_EXPERT: u32 = 4;

/// Each grade, with its number.
pub(super) const GRADES: [(u32, Option<Grade>); 5] = [
    (QUEENS_GRADE_NONE, None),
    (QUEENS_GRADE_EASY, Some(Grade::Easy)),
    (QUEENS_GRADE_MEDIUM, Some(Grade::Medium)),
    (QUEENS_GRADE_HARD, Some(Grade::Hard)),
    (QUEENS_GRADE_EXPERT, Some(Grade::Expert)),
];

/// The steps of an explanation, or the faults of a game. Threads may share them.
pub struct queens_steps(Vec<Step>);

impl queens_steps {
    /// Ends each sentence with a NUL.
    pub(in crate::ffi) fn new(mut steps: Vec<Step>) -> Result<Self> {
        for step in &mut steps {
            step.sentence.try_reserve_exact(1)?;
            step.sentence.push('\0');
        }
        Ok(Self(steps))
    }
}

/// One step or fault. What it points to is valid until its queens_steps is freed.
#[repr(C)]
pub struct queens_step {
    /// The name of its rule, such as "last-squares" or "touching". docs/regions.md has them all.
    pub rule: *const c_char,
    /// The step in words, as UTF-8.
    pub sentence: *const c_char,
    /// The squares to look at.
    pub focus: *const Square,
    pub focus_len: usize,
    /// The squares that get a star.
    pub stars: *const Square,
    pub stars_len: usize,
    /// The squares that are ruled out, with those that its stars rule out.
    pub crosses: *const Square,
    pub crosses_len: usize,
}

/// The whole of an entry point that makes steps.
unsafe fn make_steps(
    steps: *mut *mut queens_steps,
    make: impl FnOnce() -> Result<Vec<Step>>,
) -> queens_status {
    guard(|| unsafe { new_handle(steps, "steps", || queens_steps::new(make()?)) })
}

/// Gives each rule that the game breaks; none if it breaks none, finished or not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_regions_check(
    puzzle: *const queens_regions,
    steps: *mut *mut queens_steps,
) -> queens_status {
    unsafe { make_steps(steps, || puzzle_of(puzzle)?.check()) }
}

/// Gives the steps from the game to the solution, each by the easiest rule that finds anything. If the
/// game has a mistake, the one step names it. If there are several solutions, the last step shows
/// where two differ.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_regions_explain(
    puzzle: *const queens_regions,
    steps: *mut *mut queens_steps,
) -> queens_status {
    unsafe { make_steps(steps, || puzzle_of(puzzle)?.explain()) }
}

/// Gives just the first of those steps, or none if the game is won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_regions_hint(
    puzzle: *const queens_regions,
    steps: *mut *mut queens_steps,
) -> queens_status {
    unsafe { make_steps(steps, || memory::collect(puzzle_of(puzzle)?.hint()?)) }
}

/// Stores the QUEENS_GRADE_ of the puzzle without its game. `*rule`, unless `rule` is NULL, gets the
/// name of the hardest rule that it needs, or "several-solutions"; that string is never freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_regions_grade(
    puzzle: *const queens_regions,
    grade: *mut u32,
    rule: *mut *const c_char,
) -> queens_status {
    guard(|| {
        let grade = unsafe { borrow_mut(grade, "grade") }?;
        let rule = unsafe { optional(rule, "rule") }?;
        let hardest = unsafe { puzzle_of(puzzle) }?.hardest_rule()?;
        let numbered = GRADES.iter().find(|(_, known)| *known == hardest.grade());
        *grade = numbered.map_or(QUEENS_GRADE_NONE, |&(number, _)| number);
        if let Some(rule) = rule {
            *rule = hardest.c_name().as_ptr();
        }
        Ok(())
    })
}

/// The number of steps, or 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_steps_count(steps: *const queens_steps) -> usize {
    unsafe { borrow(steps, "steps") }.map_or(0, |steps| steps.0.len())
}

/// Stores the step at an index, from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_steps_get(
    steps: *const queens_steps,
    index: usize,
    step: *mut queens_step,
) -> queens_status {
    guard(|| {
        let steps = &unsafe { borrow(steps, "steps") }?.0;
        let step = unsafe { borrow_mut(step, "step") }?;
        let past_the_end = || {
            error!(
                InvalidArgument,
                "there is no step {index} among {}",
                steps.len()
            )
        };
        let found = steps.get(index).ok_or_else(past_the_end)?;
        *step = queens_step {
            rule: found.rule.c_name().as_ptr(),
            sentence: found.sentence.as_ptr().cast(),
            focus: found.focus.as_ptr(),
            focus_len: found.focus.len(),
            stars: found.stars.as_ptr(),
            stars_len: found.stars.len(),
            crosses: found.crosses.as_ptr(),
            crosses_len: found.crosses.len(),
        };
        Ok(())
    })
}

/// Frees some steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_steps_free(steps: *mut queens_steps) {
    unsafe { free_handle(steps) }
}
