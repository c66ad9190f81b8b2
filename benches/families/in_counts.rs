//! Jobs that are built from several counts, beside one count of the empty board.

use crate::common::{best_of, cpu, show};
use queens::{Problem, Square};

const N: u32 = 18;
/// `nth` and `rank` are timed at this many places, evenly spread through the list.
const PLACES: u128 = 12;

fn with_blocked(squares: &[(u32, u32)]) -> Problem {
    let mut problem = Problem::new(N).unwrap();
    problem.set_threads(1).unwrap();
    for &(row, col) in squares {
        problem.block(Square::new(row, col)).unwrap();
    }
    problem
}

pub fn run() {
    let empty = with_blocked(&[]);
    let (total, one_count) = best_of(3, || cpu(|| empty.count().unwrap()));
    println!("\nn = {N}, in counts of {}", show(one_count));
    let print = |what: &str, seconds: f64| println!("{what:<50} {:>5.1}", seconds / one_count);

    let (_, by_square) = best_of(2, || cpu(|| empty.count_by_square().unwrap()));
    print("count by square", by_square);

    let last = N - 1;
    for squares in [
        &[(0, 0)][..],
        &[(0, 8)],
        &[(4, 5)],
        &[(8, 8)],
        &[(0, 0), (0, last), (last, 0), (last, last)],
        &[(4, 5), (9, 12)],
        &[(4, 5), (9, 12), (14, 2)],
    ] {
        let problem = with_blocked(squares);
        let (_, seconds) = cpu(|| problem.count().unwrap());
        print(&format!("count without {squares:?}"), seconds);
    }

    let mut nth = Vec::new();
    let mut rank = Vec::new();
    for place in 0..PLACES {
        // The second half of the list mirrors the first, so no two places are each other's image.
        let index = (total * (4 * place + 1) / (4 * PLACES)) as u64;
        let (solution, seconds) = cpu(|| empty.nth(index).unwrap());
        nth.push(seconds);
        let (found, seconds) = cpu(|| empty.rank(&solution).unwrap());
        rank.push(seconds);
        assert_eq!(found, index);
    }
    for (job, times) in [("nth", nth), ("rank", rank)] {
        let mean = times.iter().sum::<f64>() / PLACES as f64;
        print(&format!("{job}, on average"), mean);
        print(
            &format!("{job}, at most"),
            times.into_iter().fold(0.0, f64::max),
        );
    }
}
