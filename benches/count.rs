//! Counting, beside the yardstick and beside any other counter.
//!
//!     cargo bench --bench count                      against the yardstick, and on two threads
//!     cargo bench --bench count -- growth            seconds by n, as docs/counting-times.tsv
//!     cargo bench --bench count -- beside PROGRAM N… against `PROGRAM N`, which must print the
//! total somewhere

mod common;

use common::c::succeed;
use common::{best_of, compare, cpu, show, wall};
use queens::Problem;
use std::process::Command;

fn problem(n: u32, threads: u32) -> Problem {
    let mut problem = Problem::new(n).unwrap();
    problem.set_threads(threads).unwrap();
    problem
}

/// The total, and the CPU seconds that one thread takes to find it.
fn ours(n: u32) -> (u128, f64) {
    best_of(if n <= 18 { 3 } else { 1 }, || {
        cpu(|| problem(n, 1).count().unwrap())
    })
}

/// The CPU seconds of a program that must print this total.
fn theirs(command: &mut Command, total: u128) -> f64 {
    let (output, seconds) = cpu(|| succeed(command));
    assert!(
        output.contains(&total.to_string()),
        "expected {total} in {output}"
    );
    seconds
}

fn yardstick(n: u32, total: u128) -> f64 {
    let mut command = Command::new(common::yardstick());
    theirs(command.args(["count", &n.to_string()]), total)
}

fn against_the_yardstick() {
    let (total, seconds) = ours(17);
    let baseline = yardstick(17, total);
    compare(
        "n = 17, one thread: the yardstick, queens",
        baseline,
        seconds,
    );
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    let portable = theirs(
        command
            .args(["count", "17", "--threads", "1"])
            .env("QUEENS_SIMD", "portable"),
        total,
    );
    compare(
        "n = 17, one thread: the yardstick, portable path",
        baseline,
        portable,
    );

    let mut unique = problem(18, 1);
    unique.set_unique(true);
    compare(
        "n = 18: all solutions, unique ones",
        ours(18).1,
        best_of(3, || cpu(|| unique.count().unwrap())).1,
    );
    let [one, two] =
        [1, 2].map(|threads| best_of(3, || wall(|| problem(19, threads).count().unwrap())).1);
    compare("n = 19: one thread, two", one, two);
    println!(
        "n = 8: {}",
        show(best_of(1000, || wall(|| queens::count(8).unwrap())).1)
    );
}

/// Real runs up to n = 22, and estimates from n = 19 on.
fn growth() {
    println!("n\tyardstick\tqueens\testimate\testimate error\ttotal\testimated total\ttotal error");
    for n in 12..=28 {
        let run = (n <= 22).then(|| ours(n));
        let estimate = (n >= 19).then(|| problem(n, 1).estimate().unwrap());
        let number =
            |value: Option<f64>| value.map_or(String::new(), |value| format!("{value:.3e}"));
        let cells = [
            n.to_string(),
            number(run.filter(|_| n <= 17).map(|run| yardstick(n, run.0))),
            number(run.map(|run| run.1)),
            number(estimate.map(|estimate| estimate.core_seconds)),
            number(estimate.map(|estimate| estimate.core_seconds_error)),
            run.map_or(String::new(), |run| run.0.to_string()),
            number(estimate.map(|estimate| estimate.total)),
            number(estimate.map(|estimate| estimate.total_error)),
        ];
        println!("{}", cells.join("\t"));
    }
}

fn main() {
    match &common::arguments()[..] {
        [] => against_the_yardstick(),
        [mode] if mode == "growth" => growth(),
        [mode, program, sizes @ ..] if mode == "beside" => {
            for n in sizes {
                let (total, seconds) = ours(n.parse().expect("a board size"));
                let baseline = best_of(if seconds < 1.0 { 3 } else { 1 }, || {
                    ((), theirs(Command::new(program).arg(n), total))
                })
                .1;
                compare(
                    &format!("n = {n}, {total} solutions: theirs, ours"),
                    baseline,
                    seconds,
                );
            }
        }
        _ => panic!("expected no argument, `growth`, or `beside PROGRAM N…`"),
    }
}
