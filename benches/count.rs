//! Counting, beside the yardstick and beside any other counter.
//!
//! | `cargo bench --bench count --` | measures                                                   |
//! | ------------------------------ | ---------------------------------------------------------- |
//! | nothing more                   | `--unique`, two threads, and a tiny board                  |
//! | `growth [N…]`                  | seconds by n, as `docs/counting-times.tsv`                 |
//! | `sets N…`                      | each instruction set against the fastest                   |
//! | `beside PROGRAM N…`            | against `PROGRAM N`, which must print the total somewhere  |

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

/// How many times a board is timed. The fastest run counts.
fn runs(n: u32) -> usize {
    match n {
        ..=15 => 9,
        16..=19 => 3,
        _ => 1,
    }
}

fn least_seconds(n: u32, mut seconds: impl FnMut() -> f64) -> f64 {
    best_of(runs(n), || ((), seconds())).1
}

/// The total, and the CPU seconds that one thread takes to find it.
fn ours(n: u32) -> (u128, f64) {
    best_of(runs(n), || cpu(|| problem(n, 1).count().unwrap()))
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
    command.args(["count", &n.to_string()]);
    // It takes as long as we do on a board that is several rows larger.
    least_seconds(n + 3, || theirs(&mut command, total))
}

fn options() {
    let mut unique = problem(18, 1);
    unique.set_unique(true);
    let (_, all_seconds) = ours(18);
    let (_, unique_seconds) = best_of(3, || cpu(|| unique.count().unwrap()));
    compare(
        "n = 18: all solutions, unique ones",
        all_seconds,
        unique_seconds,
    );

    let on_threads = |threads| best_of(3, || wall(|| problem(19, threads).count().unwrap())).1;
    compare("n = 19: one thread, two", on_threads(1), on_threads(2));

    let (_, tiny) = best_of(1000, || wall(|| queens::count(8).unwrap()));
    println!("n = 8: {}", show(tiny));
}

/// A set that this CPU lacks gives way to the fastest, and so shows a ratio of 1.
fn instruction_sets(n: u32) {
    let total = problem(n, 0).count().unwrap();
    let seconds_with = |set: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
        command.args(["count", &n.to_string(), "--threads", "1"]);
        least_seconds(n, || theirs(command.env("QUEENS_SIMD", set), total))
    };
    let fastest = seconds_with("");
    for set in ["portable", "avx2"] {
        compare(
            &format!("n = {n}: {set}, the fastest"),
            seconds_with(set),
            fastest,
        );
    }
}

/// One row of the table: the yardstick up to n = 17, a real run up to 22, and an estimate from 19 on.
fn growth(n: u32) {
    let run = (n <= 22).then(|| ours(n));
    let total = run.map(|(total, _)| total);
    let estimate = (n >= 19).then(|| problem(n, 1).estimate().unwrap());
    let number = |value: Option<f64>| value.map_or(String::new(), |value| format!("{value:.3e}"));
    let cells = [
        n.to_string(),
        number(total.filter(|_| n <= 17).map(|total| yardstick(n, total))),
        number(run.map(|(_, seconds)| seconds)),
        number(estimate.map(|estimate| estimate.core_seconds)),
        number(estimate.map(|estimate| estimate.core_seconds_error)),
        total.map_or(String::new(), |total| total.to_string()),
        number(estimate.map(|estimate| estimate.total)),
        number(estimate.map(|estimate| estimate.total_error)),
    ];
    println!("{}", cells.join("\t"));
}

fn beside(program: &str, n: u32) {
    let (total, seconds) = ours(n);
    let mut command = Command::new(program);
    command.arg(n.to_string());
    let baseline = least_seconds(n, || theirs(&mut command, total));
    compare(
        &format!("n = {n}, {total} solutions: theirs, ours"),
        baseline,
        seconds,
    );
}

fn sizes(arguments: &[String]) -> impl Iterator<Item = u32> {
    arguments.iter().map(|n| n.parse().expect("a board size"))
}

fn main() {
    match &common::arguments()[..] {
        [] => options(),
        [mode] if mode == "growth" => {
            println!(
                "n\tyardstick\tqueens\testimate\testimate error\ttotal\testimated total\ttotal error"
            );
            (12..=30).for_each(growth);
        }
        [mode, rest @ ..] if mode == "growth" => sizes(rest).for_each(growth),
        [mode, rest @ ..] if mode == "sets" => sizes(rest).for_each(instruction_sets),
        [mode, program, rest @ ..] if mode == "beside" => {
            sizes(rest).for_each(|n| beside(program, n))
        }
        _ => panic!("expected no argument, `growth [N…]`, `sets N…` or `beside PROGRAM N…`"),
    }
}
