//! Boards with many solutions: random completions, and random solutions of huge empty boards.

use crate::common::{best_of, cpu, show};
use crate::families::{blocked, completion, is_solution};
use crate::naive::Puzzle;
use queens::Problem;
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static LIVE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[allow(unsafe_code)]
// SAFETY: every request goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(
            LIVE.fetch_add(layout.size(), Relaxed) + layout.size(),
            Relaxed,
        );
        // SAFETY: the caller's contract is the system's.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE.fetch_sub(layout.size(), Relaxed);
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

pub fn run() {
    let rng = &mut fastrand::Rng::with_seed(1);
    println!(
        "{:<44} {:>9} {:>11} {:>11}",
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

    println!(
        "\n{:<20} {:>11} {:>9} {:>34}",
        "a random solution", "a queen", "vs 10^6", "bytes a queen beyond the output"
    );
    let mut first = None;
    for (n, runs) in [(1_000_000, 5), (10_000_000, 2), (100_000_000, 1)] {
        let mut problem = Problem::new(n).unwrap();
        problem.set_seed(1);
        PEAK.store(LIVE.load(Relaxed), Relaxed);
        let before = LIVE.load(Relaxed);
        let (columns, seconds) = cpu(|| problem.solve().unwrap());
        let bytes = (PEAK.load(Relaxed) - before) as f64 / f64::from(n) - 4.0;
        queens::check(&columns).unwrap();
        let mut timed = Some(seconds);
        let each = best_of(runs, || {
            (
                (),
                timed.take().unwrap_or_else(|| cpu(|| problem.solve()).1),
            )
        })
        .1 / f64::from(n);
        println!(
            "n = {n:<16} {:>11} {:>8.2}x {bytes:>34.2}",
            show(each),
            each / *first.get_or_insert(each)
        );
    }
}

fn series(what: &str, mut make: impl FnMut() -> Puzzle) {
    let (mut solvable, mut times) = (0, Vec::new());
    for _ in 0..20 {
        let puzzle = make();
        let problem = puzzle.problem();
        let (solution, seconds) = cpu(|| problem.solve());
        solvable += solution.map_or(0, |columns| {
            assert!(is_solution(&puzzle, &columns));
            1
        });
        times.push(seconds);
    }
    times.sort_by(f64::total_cmp);
    println!(
        "{what:<44} {solvable:>9} {:>11} {:>11}",
        show(times[10]),
        show(times[19])
    );
}
