//! Boards with many solutions: random completions, and random solutions of huge empty boards.

use crate::common::{cpu, show};
use crate::families::{blocked, completion, is_solution};
use crate::naive::Puzzle;
use queens::Problem;

pub fn run() {
    // These come first, while the process's peak of memory is still low.
    random_solutions();
    completions();
}

fn random_solutions() {
    println!(
        "{:<20} {:>11} {:>34}",
        "a random solution", "a queen", "bytes a queen beyond the output"
    );
    for (n, runs) in [(1_000_000, 5), (10_000_000, 2), (100_000_000, 1)] {
        let mut problem = Problem::new(n).unwrap();
        problem.set_seed(1);
        let before = resident_bytes("VmRSS:");
        let (columns, first_seconds) = cpu(|| problem.solve().unwrap());
        let bytes = (resident_bytes("VmHWM:") - before) / f64::from(n) - 4.0;
        queens::check(&columns).unwrap();
        drop(columns);
        let again = (1..runs).map(|_| cpu(|| problem.solve()).1);
        let each = again.fold(first_seconds, f64::min) / f64::from(n);
        println!("n = {n:<16} {:>11} {bytes:>34.2}", show(each));
    }
}

/// The present or the peak memory of this process, as Linux names it. Elsewhere it is not a number.
/// An allocator of our own would miss the library's large arrays, which it maps itself.
fn resident_bytes(key: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let value = status.lines().find_map(|line| line.strip_prefix(key));
    let kilobytes = value.and_then(|value| value.trim_end_matches("kB").trim().parse().ok());
    1024.0 * kilobytes.unwrap_or(f64::NAN)
}

fn completions() {
    let rng = &mut fastrand::Rng::with_seed(1);
    println!(
        "\n{:<44} {:>9} {:>11} {:>11}",
        "20 random boards each", "solvable", "median", "slowest"
    );
    for (n, placed) in [
        (1000, 500),
        (1000, 850),
        (200_000, 100_000),
        (42, 27),
        (176, 146),
        (1000, 930),
    ] {
        series(&format!("n = {n}, {placed} queens placed"), || {
            completion(n, placed, rng)
        });
    }
    for (n, open) in [(100, 1200), (300, 4500)] {
        series(&format!("n = {n}, all but {open} squares blocked"), || {
            blocked(n, open, rng)
        });
    }
}

fn series(what: &str, mut make: impl FnMut() -> Puzzle) {
    let mut solvable = 0;
    let mut times = Vec::new();
    for _ in 0..20 {
        let puzzle = make();
        let problem = puzzle.problem();
        let (solution, seconds) = cpu(|| problem.solve());
        if let Ok(columns) = solution {
            assert!(is_solution(&puzzle, &columns));
            solvable += 1;
        }
        times.push(seconds);
    }
    times.sort_by(f64::total_cmp);
    println!(
        "{what:<44} {solvable:>9} {:>11} {:>11}",
        show(times[10]),
        show(times[19])
    );
}
