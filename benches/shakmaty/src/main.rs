//! `cargo run --release --manifest-path benches/shakmaty/Cargo.toml`: checks that the bitboard
//! functions equal the shakmaty crate on a million random positions, then times both on the same
//! ones.

use shakmaty::{Bitboard, Square, attacks::queen_attacks};
use std::hint::black_box;
use std::time::Instant;

const POSITIONS: usize = 1_000_000;

struct Positions {
    queens: Vec<u64>,
    occupied: Vec<u64>,
    kings: Vec<u8>,
}

impl Positions {
    /// Each has 1 to 63 pieces beside the king, and each piece is as likely to be a queen as not.
    fn random() -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let mut all = Self {
            queens: Vec::new(),
            occupied: Vec::new(),
            kings: Vec::new(),
        };
        let mut squares: Vec<u8> = (0..64).collect();
        for _ in 0..POSITIONS {
            random.shuffle(&mut squares);
            let pieces = squares[..random.usize(1..64)]
                .iter()
                .fold(0, |set, square| set | 1 << square);
            let queens = pieces & random.u64(..);
            all.queens.push(queens);
            all.occupied.push(pieces ^ queens);
            all.kings.push(squares[63]);
        }
        all
    }

    /// Independent questions, which the processor overlaps.
    fn each(&self, answers: &mut [u64], ask: impl Fn(u64, u64, u32) -> u64) {
        let positions = self.queens.iter().zip(&self.occupied).zip(&self.kings);
        for (((&queens, &occupied), &king), answer) in positions.zip(answers) {
            *answer = ask(queens, occupied, king.into());
        }
    }

    /// Each question waits for the answer before it, as in a search.
    fn chained(&self, answers: &mut [u64], ask: impl Fn(u64, u64, u32) -> u64) {
        let last = std::cell::Cell::new(0);
        self.each(answers, |queens, occupied, king| {
            last.set(ask(queens, occupied ^ last.get(), king));
            last.get()
        });
    }
}

fn theirs(queens: u64, occupied: u64, king: u32) -> u64 {
    queen_attacks(Square::new(king), Bitboard(queens | occupied)).0 & queens
}

fn ours(queens: u64, occupied: u64, king: u32) -> u64 {
    queens::bitboard_attackers(queens, occupied, king).unwrap()
}

/// Fills in the answer for every position.
type Method<'a> = &'a dyn Fn(&mut [u64]);

/// The best of several runs of each, taken in turns so that both meet the same noise.
fn compare(what: &str, methods: [Method<'_>; 2]) {
    let (mut answers, mut best) = ([vec![0; POSITIONS], vec![1; POSITIONS]], [f64::MAX; 2]);
    for side in [0, 1].repeat(40) {
        let start = Instant::now();
        methods[side](black_box(&mut answers[side]));
        best[side] = best[side].min(start.elapsed().as_secs_f64() * 1e9 / POSITIONS as f64);
    }
    assert!(answers[0] == answers[1], "{what}: the answers differ");
    println!(
        "{what:<40} {:>8.2} ns {:>8.2} ns {:>7.2}x",
        best[0],
        best[1],
        best[0] / best[1]
    );
}

fn main() {
    let all = Positions::random();
    println!(
        "{:<40} {:>11} {:>11} {:>8}",
        "", "shakmaty", "queens", "ratio"
    );
    let batch = |out: &mut [u64]| {
        queens::bitboard_attackers_batch(&all.queens, &all.occupied, &all.kings, out).unwrap()
    };
    compare("in one batch", [&|out| all.each(out, theirs), &batch]);
    compare(
        "one at a time, independent",
        [&|out| all.each(out, theirs), &|out| all.each(out, ours)],
    );
    compare(
        "one at a time, each waiting for the last",
        [&|out| all.chained(out, theirs), &|out| {
            all.chained(out, ours)
        }],
    );
    println!("equal on all {POSITIONS} positions");
}
