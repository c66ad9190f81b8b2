//! How evenly shards share a count, and what cutting it up costs: `cargo bench --bench shards -- [N
//! [K [PASSES]]]`.
//!
//! Each shard runs by itself on one thread, and is timed in CPU seconds. Its time is the best of
//! several that lie a whole pass apart, so that one noisy spell cannot spoil them all.

mod common;

use common::{cpu, show};
use queens::Problem;

fn main() {
    let arguments = common::arguments();
    let argument = |index: usize, default| {
        arguments
            .get(index)
            .map_or(default, |text| text.parse().expect("a number"))
    };
    let (n, shards, passes) = (argument(0, 20), argument(1, 64), argument(2, 3));
    let mut problem = Problem::new(n).unwrap();
    problem.set_threads(1).unwrap();
    let (mut whole, mut times) = (f64::INFINITY, vec![f64::INFINITY; shards as usize]);
    for _ in 0..passes {
        let (total, seconds) = cpu(|| problem.count().unwrap());
        whole = whole.min(seconds);
        let mut sum = 0;
        for (index, best) in (0..).zip(&mut times) {
            let (value, seconds) = cpu(|| problem.count_shard(index, shards).unwrap());
            (sum, *best) = (sum + value, best.min(seconds));
        }
        assert_eq!(sum, total);
    }
    times.sort_by(f64::total_cmp);
    let together: f64 = times.iter().sum();
    let mean = together / f64::from(shards);
    println!("n = {n} in {shards} shards, {} in one piece", show(whole));
    println!("mean shard            {}", show(mean));
    println!("fastest / mean        {:.2}", times[0] / mean);
    println!("slowest / mean        {:.2}", times[times.len() - 1] / mean);
    println!("all shards / 1 piece  {:.2}", together / whole);
}
