//! The entry points that lend memory to the caller, or hand it handles through a callback.

use super::{array, new_problem, ok, text, value};
use crate::board::Square;
use crate::ffi::regions::{generator::*, jobs::*, puzzle::*, steps::*, text::*};
use crate::ffi::{explain::*, problem::*, read::*, reader::*};
use std::ffi::{CStr, c_void};
use std::ptr::null_mut;
use std::slice;

/// The stars of some steps, which it frees.
unsafe fn stars_of(steps: *mut queens_steps) -> Vec<Square> {
    let mut stars = Vec::new();
    unsafe {
        for index in 0..queens_steps_count(steps) {
            let step = value(|step| queens_steps_get(steps, index, step));
            assert!(CStr::from_ptr(step.sentence).to_bytes().ends_with(b"."));
            assert!(!CStr::from_ptr(step.rule).is_empty());
            stars.extend(slice::from_raw_parts(step.stars, step.stars_len));
        }
        queens_steps_free(steps);
    }
    stars.sort();
    stars
}

#[test]
fn steps_outlive_their_puzzle() {
    unsafe {
        let generator = value(|it| queens_regions_generator_new(4, 1, 0, 1, 1, it));
        let puzzle = value(|it| queens_regions_generator_next(generator, it));
        queens_regions_generator_free(generator);
        let solution = array(4, |stars, len| queens_regions_solve(puzzle, stars, len));
        let steps = value(|it| queens_regions_explain(puzzle, it));
        queens_regions_free(puzzle);
        assert_eq!(stars_of(steps), solution);
    }
}

#[test]
fn steps_outlive_their_explanation() {
    unsafe {
        let problem = new_problem(4);
        ok(queens_problem_place(problem, 0, 1));
        let explanation = value(|it| queens_problem_explain(problem, it));
        queens_problem_free(problem);
        let steps = value(|it| queens_explanation_steps(explanation, 0, it));
        queens_explanation_free(explanation);
        assert_eq!(stars_of(steps), [Square::new(1, 3)]);
    }
}

#[test]
fn a_visitor_keeps_the_puzzles_that_it_is_given() {
    extern "C" fn keep(kept: *mut c_void, puzzle: *mut queens_regions) -> i32 {
        unsafe { &mut *kept.cast::<Vec<*mut queens_regions>>() }.push(puzzle);
        0
    }
    let source = "aaaa/bbbb/cccc/dddd\nabcd/abcd/abcd/abcd\nby Ann";
    let mut kept = Vec::<*mut queens_regions>::new();
    unsafe {
        let reader = value(|it| queens_reader_new(it));
        let start = source.as_ptr().cast();
        let context = (&raw mut kept).cast();
        ok(queens_reader_each_regions(
            reader,
            start,
            source.len(),
            Some(keep),
            context,
            null_mut(),
        ));
        let note = text(|text, len, needed| queens_reader_note(reader, text, len, needed));
        assert!(note.contains("by Ann"));
        queens_reader_free(reader);
        assert_eq!(kept.len(), 2);
        for puzzle in kept {
            assert_eq!(value(|it| queens_regions_count(puzzle, u64::MAX, it)), 2);
            queens_regions_free(puzzle);
        }
    }
}

#[test]
fn a_visitor_borrows_each_placement() {
    extern "C" fn copy(copies: *mut c_void, n: u32, columns: *const u32) -> i32 {
        let columns = unsafe { slice::from_raw_parts(columns, n as usize) };
        unsafe { &mut *copies.cast::<Vec<u32>>() }.extend(columns);
        0
    }
    let source = "1 3 0 2\n2 0 3 1";
    let mut copies = Vec::<u32>::new();
    unsafe {
        let reader = value(|it| queens_reader_new(it));
        let start = source.as_ptr().cast();
        let context = (&raw mut copies).cast();
        let visits = value(|visits| {
            queens_reader_each_placement(reader, start, source.len(), Some(copy), context, visits)
        });
        queens_reader_free(reader);
        assert_eq!((visits, copies), (2, vec![1, 3, 0, 2, 2, 0, 3, 1]));
    }
}
