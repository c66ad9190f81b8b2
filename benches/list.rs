//! `cargo bench --bench list [-- iterator [N…] | whole | first | threads | command | index]`: listing
//! beside the yardstick, and what is built on it. `iterator 18` takes a minute, and projects the
//! yardstick's time from a sample.

mod common;

use common::{best_of, c, compare, cpu, show, wall};
use queens::{Order, Problem};
use std::process::{Command, Stdio};

const ORDERS: [(Order, &str); 2] = [
    (Order::Lexicographic, "lexicographic"),
    (Order::Any, "any order"),
];

fn main() {
    let wanted = common::arguments();
    let runs = |part: &str| wanted.is_empty() || wanted.iter().any(|name| name == part);
    let sizes: Vec<u32> = wanted.iter().filter_map(|size| size.parse().ok()).collect();
    println!(
        "{:<52} {:>11} {:>11} {:>9}",
        "", "baseline", "queens", "ratio"
    );
    if runs("iterator") {
        iterator(if sizes.is_empty() {
            &[8, 12, 13, 14, 15, 16]
        } else {
            &sizes
        });
    }
    let parts: [(_, fn()); 5] = [
        ("whole", whole),
        ("first", first),
        ("threads", threads),
        ("command", command),
        ("index", index),
    ];
    for (name, part) in parts {
        if runs(name) {
            part();
        }
    }
}

fn problem(n: u32, order: Order, threads: u32) -> Problem {
    let mut problem = Problem::new(n).unwrap();
    problem.set_order(order);
    problem.set_threads(threads).unwrap();
    problem
}

fn drain(problem: &Problem) -> usize {
    let mut iter = problem.iter().unwrap();
    let mut columns = vec![0; 1 << 14];
    std::iter::repeat_with(|| iter.next_batch_u8(&mut columns).unwrap())
        .take_while(|&count| count > 0)
        .sum()
}

/// Through the C API, beside the yardstick's loop in the same process.
fn iterator(sizes: &[u32]) {
    let program = c::build(
        &c::root().join("benches/list.c"),
        c::Link::Shared,
        &["-O3", "-march=native"],
    );
    let run = |n: u32, rounds: u32| -> Vec<f64> {
        let report =
            c::succeed(Command::new(&program).args([n, rounds].map(|number| number.to_string())));
        report
            .split_whitespace()
            .map(|field| field.parse().unwrap())
            .collect()
    };
    for &n in sizes {
        let rounds = match n {
            ..=8 | 11..=12 => 200,
            9..=14 => 10,
            15..=17 => 2,
            _ => 1,
        };
        let seconds = run(n, rounds);
        for ((_, name), &ours) in ORDERS.iter().zip(&seconds[1..]) {
            compare(
                &format!("n = {n}, {name}, beside the yardstick"),
                seconds[0],
                ours,
            );
        }
        if n == 12 {
            let (_, cold) = best_of(20, || ((), run(n, 1)[1]));
            compare(
                "n = 12, lexicographic, a process's first call",
                seconds[0],
                cold,
            );
        }
    }
}

/// On one thread. The baseline only fills as much fresh memory as the list takes.
fn whole() {
    for n in [15, 16] {
        let problem = problem(n, Order::Lexicographic, 1);
        let (len, ours) = best_of(3, || cpu(|| problem.list().unwrap().columns().len()));
        let (_, clearing) = best_of(3, || cpu(|| std::hint::black_box(vec![1u32; len]).len()));
        compare(
            &format!("n = {n}, held whole, beside filling its memory"),
            clearing,
            ours,
        );
    }
}

fn first() {
    for (order, name) in ORDERS {
        let wait = |n| {
            wall(|| {
                problem(n, order, 0)
                    .iter()
                    .unwrap()
                    .next_batch(&mut [0; 24])
                    .unwrap()
            })
        };
        let (n, seconds) = (0..=24)
            .map(|n| (n, best_of(3, || wait(n)).1))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap();
        println!(
            "{:<64} {:>11}",
            format!("first placement, {name}: the slowest n is {n}"),
            show(seconds)
        );
    }
}

fn threads() {
    for (order, name) in ORDERS {
        let seconds = |threads| best_of(3, || wall(|| drain(&problem(16, order, threads)))).1;
        compare(
            &format!("n = 16, {name}, every CPU beside one"),
            seconds(1),
            seconds(0),
        );
    }
}

/// The allowance is twice the iterator's time, and one pass over the bytes written.
fn command() {
    let (count, listing) = best_of(2, || cpu(|| drain(&problem(16, Order::Lexicographic, 1))));
    for (format, bytes_each) in [("binary", 16), ("columns", 38), ("board", 16 * 17 + 1)] {
        let mut chunk = vec![0u8; 1 << 16];
        let chunks = count * bytes_each / chunk.len();
        let ((), pass) = cpu(|| {
            (0..chunks).for_each(|index| std::hint::black_box(&mut chunk).fill(index as u8))
        });
        let mut list = Command::new(env!("CARGO_BIN_EXE_queens"));
        list.args(["list", "16", "--threads", "1", "--format", format])
            .stdout(Stdio::null());
        let ((), ours) = best_of(2, || cpu(|| assert!(list.status().unwrap().success())));
        compare(
            &format!("queens list 16 as {format}, beside its allowance"),
            2.0 * listing + pass,
            ours,
        );
    }
}

/// In counts of the whole board, on one thread.
fn index() {
    let mut problem = problem(18, Order::Lexicographic, 1);
    let (total, counting) = best_of(2, || cpu(|| problem.count().unwrap() as u64));
    let report = |what: &str, seconds: f64| {
        println!(
            "{what:<52} {:>11} {:>11} {:>5.1} counts",
            show(counting),
            show(seconds),
            seconds / counting
        );
    };
    for percent in [2, 17, 31, 44, 77] {
        let index = (total - 1) * percent / 100;
        let (placement, finding) = cpu(|| problem.nth(index).unwrap());
        let (rank, ranking) = cpu(|| problem.rank(&placement).unwrap());
        assert_eq!(rank, index);
        report(&format!("n = 18, nth at {percent}% of the list"), finding);
        report(&format!("n = 18, rank at {percent}% of the list"), ranking);
    }
    problem.set_seed(1);
    report(
        "n = 18, a sample of 10",
        cpu(|| problem.sample(10).unwrap()).1,
    );
}
