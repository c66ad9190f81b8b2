//! `cargo bench --bench attack [-- one-pass | position]`: attackers in one pass, beside C++
//! baselines, and from a position, beside four standard ordered maps. The bitboards are measured in
//! `benches/shakmaty`.

mod common;

use common::{best_of, c, compare, wall};
use queens::{Piece, Position, Square};
use std::collections::BTreeMap;
use std::process::Command;

const QUESTIONS: usize = 200_000;

fn main() {
    let wanted = common::arguments();
    let runs = |part: &str| wanted.is_empty() || wanted.iter().any(|name| name == part);
    println!(
        "{:<52} {:>11} {:>11} {:>9}",
        "", "baseline", "queens", "ratio"
    );
    if runs("one-pass") {
        one_pass();
    }
    if runs("position") {
        [100_000, 1_000_000].into_iter().for_each(position);
    }
}

fn one_pass() {
    let program = c::build(
        &c::root().join("benches/attack.cpp"),
        c::Link::Shared,
        &["-O3", "-march=native"],
    );
    for line in c::succeed(&mut Command::new(program)).lines() {
        let fields: Vec<_> = line.split('\t').collect();
        compare(
            fields[0],
            fields[1].parse().unwrap(),
            fields[2].parse().unwrap(),
        );
    }
}

/// The obvious position: an ordered map for each direction of line.
#[derive(Default)]
struct Maps([BTreeMap<u64, Piece>; 4]);

impl Maps {
    fn keys(square: Square) -> [u64; 4] {
        let (row, col) = (u64::from(square.row), u64::from(square.col));
        [
            row << 32 | col,
            col << 32 | row,
            (row + col) << 32 | row,
            (row + (1 << 31) - col) << 32 | row,
        ]
    }

    fn add(&mut self, square: Square) {
        for (map, key) in self.0.iter_mut().zip(Self::keys(square)) {
            map.insert(key, Piece::Queen);
        }
    }

    fn remove(&mut self, square: Square) {
        for (map, key) in self.0.iter_mut().zip(Self::keys(square)) {
            map.remove(&key);
        }
    }

    fn count_attackers(&self, square: Square) -> usize {
        let on_line = |(map, key): (&BTreeMap<u64, Piece>, u64)| {
            let neighbours = [map.range(..key).next_back(), map.range(key + 1..).next()]
                .into_iter()
                .flatten();
            neighbours
                .filter(|&(other, &piece)| other >> 32 == key >> 32 && piece == Piece::Queen)
                .count()
        };
        self.0.iter().zip(Self::keys(square)).map(on_line).sum()
    }
}

/// Random queens, about four to a row. Times are for one piece or one question.
fn position(pieces: usize) {
    let (n, mut random) = (pieces as u32 / 4, fastrand::Rng::with_seed(1));
    let mut squares =
        |count| Vec::from_iter((0..count).map(|_| Square::new(random.u32(..n), random.u32(..n))));
    let (queens, questions) = (squares(pieces), squares(QUESTIONS));
    let report = |what: &str, calls: usize, baseline: f64, ours: f64| {
        compare(
            &format!("position of {pieces}: {what}"),
            baseline / calls as f64,
            ours / calls as f64,
        );
    };

    let (mut maps, mut position) = (Maps::default(), Position::new(n));
    let adding = wall(|| queens.iter().for_each(|&queen| maps.add(queen))).1;
    report(
        "add",
        pieces,
        adding,
        wall(|| {
            queens
                .iter()
                .for_each(|&at| position.add(Piece::Queen, at).unwrap())
        })
        .1,
    );
    let mut at_once = Position::new(n);
    report(
        "add, in one batch",
        pieces,
        adding,
        wall(|| at_once.add_all(Piece::Queen, &queens).unwrap()).1,
    );

    let (expected, asking) = best_of(2, || {
        wall(|| {
            questions
                .iter()
                .map(|&square| maps.count_attackers(square))
                .sum()
        })
    });
    let ask = |what: &str, count: &dyn Fn() -> usize| {
        let (found, seconds) = best_of(3, || wall(count));
        assert_eq!(found, expected);
        report(what, QUESTIONS, asking, seconds);
    };
    ask("attackers", &|| {
        questions
            .iter()
            .map(|&square| position.attackers(square).unwrap().len())
            .sum()
    });
    ask("attackers, in one batch", &|| {
        position
            .attackers_batch(&questions)
            .unwrap()
            .map(|found| found.len())
            .sum()
    });

    let removing = wall(|| queens.iter().for_each(|&queen| maps.remove(queen))).1;
    report(
        "remove",
        pieces,
        removing,
        wall(|| {
            queens
                .iter()
                .filter_map(|&at| position.remove(at).unwrap())
                .count()
        })
        .1,
    );
}
