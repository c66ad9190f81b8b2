//! What the benchmarks share: clocks, the yardstick, and one way to print a ratio.
#![allow(dead_code)] // Each benchmark uses its own part.

#[path = "../../tests/common/c.rs"]
pub mod c;

use std::path::PathBuf;
use std::time::Instant;

/// The arguments after `--`.
pub fn arguments() -> Vec<String> {
    std::env::args()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .collect()
}

/// Builds the textbook backtracker, tuned for this very CPU.
pub fn yardstick() -> PathBuf {
    c::build(
        &c::root().join("benches/backtrack.c"),
        c::Link::Nothing,
        &["-O3", "-march=native"],
    )
}

/// A result, and the seconds that it took by the wall clock.
pub fn wall<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (std::hint::black_box(work()), start.elapsed().as_secs_f64())
}

/// A result, and the CPU seconds that it took in this process and the programs that it waited for.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn cpu<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let used = |who| {
        // SAFETY: `rusage` is plain integers, and `getrusage` only fills it.
        let usage = unsafe {
            let mut usage = std::mem::zeroed();
            libc::getrusage(who, &mut usage);
            usage
        };
        [usage.ru_utime, usage.ru_stime]
            .iter()
            .map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6)
            .sum::<f64>()
    };
    let now = || used(libc::RUSAGE_SELF) + used(libc::RUSAGE_CHILDREN);
    let start = now();
    (std::hint::black_box(work()), now() - start)
}

#[cfg(not(unix))]
pub use wall as cpu;

/// The fastest of several timed runs, which is the one that noise disturbed least.
pub fn best_of<T>(runs: usize, mut timed: impl FnMut() -> (T, f64)) -> (T, f64) {
    (0..runs)
        .map(|_| timed())
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .expect("at least one run")
}

/// Seconds, in a unit that suits them.
pub fn show(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (scale, unit) = units
        .into_iter()
        .find(|unit| seconds >= unit.0)
        .unwrap_or((1e-9, "ns"));
    format!("{:.2} {unit}", seconds / scale)
}

/// Prints one line: what was measured, the baseline's time, ours, and their ratio.
pub fn compare(what: &str, baseline: f64, ours: f64) {
    println!(
        "{what:<52} {:>11} {:>11} {:>8.2}x",
        show(baseline),
        show(ours),
        baseline / ours
    );
}
