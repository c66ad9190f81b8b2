//! An estimate's time is CPU time, so it does not grow while the thread is kept from running.
#![cfg(unix)]

use queens::{Problem, Square};
use std::ops::ControlFlow;
use std::time::Duration;

/// Reports come after each 20 ms of work, so by the wall clock these naps make it six times as slow.
fn check_that_naps_cost_nothing(mut problem: Problem) {
    let awake = problem.estimate().unwrap().core_seconds;
    problem.set_progress(|_| {
        std::thread::sleep(Duration::from_millis(100));
        ControlFlow::Continue(())
    });
    let napping = problem.estimate().unwrap().core_seconds;
    assert!(0.0 < napping && napping < 3.0 * awake, "{napping} {awake}");
}

#[test]
fn naps_add_nothing_to_the_time_of_colour_split() {
    check_that_naps_cost_nothing(Problem::new(19).unwrap());
}

/// Colour split does not take a board this wide.
#[test]
fn naps_add_nothing_to_the_time_of_backtracking() {
    let mut problem = Problem::new(40).unwrap();
    let solution = queens::solve(40).unwrap();
    for row in 0..18 {
        let queen = Square::new(row, solution[row as usize]);
        problem.place(queen).unwrap();
    }
    check_that_naps_cost_nothing(problem);
}
