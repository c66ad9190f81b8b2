//! Each method alone against the naive reference. Through the API, the repair would settle most
//! small boards first.

use super::bottleneck::Bottleneck;
use super::exact::Exact;
use super::finder::Finder;
use super::graph::Graph;
use super::pricing::Pricing;
use super::repair::Repair;
use super::tabu::Tabu;
use super::verdict::Verdict;
use crate::board::{Remainder, Square};
use crate::families::{banded, blocked, confined, excluded};
use crate::naive::Puzzle;
use crate::random::Random;
use crate::run::{Control, Meter};
use std::collections::BTreeSet;

/// A small random board whose given queens are at peace, and what the reference says of it.
struct Case<'a> {
    puzzle: &'a Puzzle,
    remainder: Remainder<'a>,
    graph: Graph,
    solutions: Vec<Vec<u32>>,
    random: Random,
}

impl Case<'_> {
    /// Plenty where there is a solution to find, and little where a local search would never end.
    fn budget(&self) -> u64 {
        if self.solutions.is_empty() {
            20_000
        } else {
            1 << 26
        }
    }

    /// The placement of the given queens and these.
    fn with(&self, queens: impl Iterator<Item = Square>) -> Vec<u32> {
        let mut columns = vec![0; self.puzzle.n as usize];
        for queen in queens.chain(self.puzzle.queens.iter().copied()) {
            columns[queen.row as usize] = queen.col;
        }
        columns
    }

    #[track_caller]
    fn check_local_search(&self, verdict: Verdict, columns: impl FnOnce() -> Vec<u32>) {
        if verdict == Verdict::Solved {
            assert!(self.solutions.contains(&columns()), "{:?}", self.puzzle);
        } else {
            assert!(self.solutions.is_empty(), "{:?}", self.puzzle);
        }
    }
}

fn for_each_case(mut check: impl FnMut(&Case<'_>, &mut Meter<'_>)) {
    let mut rng = fastrand::Rng::with_seed(4);
    let random = (0..1200).map(|_| Puzzle::random(rng.u32(1..=9), &mut rng));
    for (seed, puzzle) in (0..).zip(random.chain([0, 8].map(Puzzle::empty))) {
        let board = puzzle.problem().board;
        let solutions = puzzle.solutions();
        let meter = &mut Meter::unwatched();
        let Some(remainder) = Remainder::of(&board, meter).unwrap() else {
            assert!(solutions.is_empty(), "{puzzle:?}");
            continue;
        };
        let case = Case {
            puzzle: &puzzle,
            graph: Graph::new(&remainder, meter).unwrap(),
            remainder,
            solutions,
            random: Random::new(seed),
        };
        check(&case, meter);
    }
}

#[test]
fn the_repair_solves_every_board_that_has_a_solution() {
    for_each_case(|case, meter| {
        let mut columns = case.with(std::iter::empty());
        let verdict = Repair::new(&case.remainder, &mut columns, case.random.clone(), meter)
            .and_then(|mut repair| repair.advance(case.budget(), meter));
        case.check_local_search(verdict.unwrap(), || columns);
    });
}

#[test]
fn the_tabu_search_solves_every_board_that_has_a_solution() {
    for_each_case(|case, meter| {
        let mut tabu = Tabu::new(&case.graph, case.random.clone()).unwrap();
        let verdict = tabu.advance(&case.graph, case.budget(), meter).unwrap();
        case.check_local_search(verdict, || case.with(tabu.queens(&case.graph)));
    });
}

#[test]
fn the_exact_search_yields_each_solution_once() {
    for_each_case(|case, meter| {
        for random in [None, Some(case.random.clone())] {
            let mut exact = Exact::new(&case.graph, random, meter).unwrap();
            let mut found = Vec::new();
            loop {
                // So small a budget makes it pause after every split.
                match exact.next(1, meter).unwrap() {
                    Verdict::Solved => found.push(case.with(exact.queens())),
                    Verdict::NotYet => {}
                    Verdict::Impossible | Verdict::Retired => break,
                }
            }
            found.sort();
            assert_eq!(found, case.solutions, "{:?}", case.puzzle);
        }
    });
}

/// In tests it remembers so few that many of these boards outgrow that.
#[test]
fn the_finder_yields_each_solution_once() {
    for_each_case(|case, meter| {
        let mut finder = Finder::new(&case.remainder, meter).unwrap();
        let mut columns = case.with(std::iter::empty());
        let mut found = Vec::new();
        loop {
            match finder.next(&mut columns, 1).unwrap() {
                Verdict::Solved => found.push(columns.clone()),
                Verdict::NotYet => {}
                Verdict::Impossible | Verdict::Retired => break,
            }
        }
        found.sort();
        assert_eq!(found, case.solutions, "{:?}", case.puzzle);
    });
}

/// Every solution that the priced search reports, once each, and its own count of them.
fn priced_solutions(
    graph: &Graph,
    mut advance: impl FnMut(&mut Pricing) -> Verdict,
) -> (BTreeSet<Vec<Square>>, u64) {
    let mut pricing = Pricing::new(graph, &mut Meter::unwatched()).unwrap();
    let mut found = BTreeSet::new();
    loop {
        match advance(&mut pricing) {
            Verdict::Solved => {
                _ = found.insert(Vec::from_iter(BTreeSet::from_iter(pricing.queens())))
            }
            Verdict::NotYet => {}
            Verdict::Impossible => return (found, pricing.found),
            Verdict::Retired => panic!("it gave up on a small board"),
        }
    }
}

#[test]
fn the_priced_search_yields_every_solution_of_a_small_board() {
    for_each_case(|case, meter| {
        let (found, count) =
            priced_solutions(&case.graph, |pricing| pricing.advance(1, meter).unwrap());
        let found = found
            .into_iter()
            .map(|queens| case.with(queens.into_iter()));
        assert_eq!(Vec::from_iter(found), case.solutions, "{:?}", case.puzzle);
        assert_eq!(count, case.solutions.len() as u64, "{:?}", case.puzzle);
    });
}

/// These are too large for a leaf, and so tight that prices decide most nodes. The exact search, which
/// has no prices, is the reference.
#[test]
fn prices_lose_no_solution_of_a_tight_board_on_one_thread_or_two() {
    let rng = &mut fastrand::Rng::with_seed(5);
    let mut control = Control::default();
    control.set_threads(2).unwrap();
    let mut solvable = 0;
    for round in 0..24 {
        let n = rng.u32(16..=17);
        let mut puzzle = if round % 3 == 0 {
            excluded(n, 13, rng)
        } else {
            banded(n, n - rng.u32(10..=11), round % 2 == 0)
        };
        puzzle.blocked = blocked(n, (n * n * 9 / 10) as usize, rng).blocked;
        let board = puzzle.problem().board;
        let meter = &mut Meter::unwatched();
        let remainder = Remainder::of(&board, meter).unwrap().unwrap();
        let graph = Graph::new(&remainder, meter).unwrap();
        let mut exact = Exact::new(&graph, None, meter).unwrap();
        let mut expected = BTreeSet::new();
        while exact.next(u64::MAX, meter) == Ok(Verdict::Solved) {
            expected.insert(Vec::from_iter(BTreeSet::from_iter(exact.queens())));
        }
        let (found, count) = priced_solutions(&graph, |pricing| {
            let verdict = match round % 4 {
                0 => control.run(|watch| pricing.advance_in_parallel(1 << 16, watch, meter)),
                _ => pricing.advance(1 << 16, meter),
            };
            verdict.unwrap()
        });
        assert_eq!(found, expected, "{puzzle:?}");
        assert_eq!(count, expected.len() as u64, "{puzzle:?}");
        solvable += usize::from(count > 0);
    }
    assert!((4..=20).contains(&solvable), "{solvable}");
}

#[test]
fn the_priced_search_goes_from_none_done_to_all() {
    let board = banded(15, 4, true).problem().board;
    let meter = &mut Meter::unwatched();
    let remainder = Remainder::of(&board, meter).unwrap().unwrap();
    let mut fractions = Vec::new();
    priced_solutions(&Graph::new(&remainder, meter).unwrap(), |pricing| {
        fractions.push(pricing.fraction_done());
        let verdict = pricing.advance(1, meter).unwrap();
        fractions.push(pricing.fraction_done());
        verdict
    });
    assert_eq!([fractions[0], fractions[fractions.len() - 1]], [0.0, 1.0]);
    assert!(fractions.iter().any(|done| (0.2..0.8).contains(done)));
    assert!(fractions.is_sorted_by(|a, b| *a <= b + 1e-9));
}

#[test]
fn the_exact_search_solves_on_every_width_of_word() {
    for n in [16, 17, 32, 33, 40, 64] {
        let board = Puzzle::empty(n).problem().board;
        let meter = &mut Meter::unwatched();
        let remainder = Remainder::of(&board, meter).unwrap().unwrap();
        let graph = Graph::new(&remainder, meter).unwrap();
        let mut exact = Exact::new(&graph, None, meter).unwrap();
        for _ in 0..20 {
            assert_eq!(exact.next(u64::MAX, meter), Ok(Verdict::Solved));
            let mut columns = vec![0; n as usize];
            for queen in exact.queens() {
                columns[queen.row as usize] = queen.col;
            }
            crate::check(&columns).unwrap();
        }
    }
}

#[test]
fn a_bottleneck_is_filled_first_or_refutes_its_board() {
    for (rows, columns) in [(1, 1), (2, 2), (3, 3), (4, 4), (5, 4), (6, 6), (6, 9)] {
        let corner = confined(200, 0..rows, 0..columns);
        let board = corner.problem().board;
        let meter = &mut Meter::unwatched();
        let remainder = Remainder::of(&board, meter).unwrap().unwrap();
        let bottleneck = Bottleneck::of(&remainder, meter).unwrap().unwrap();
        let can_be_filled = rows <= columns && !matches!(columns, 2 | 3);
        let seeds = &mut Random::new(1);
        let mut placement = vec![0; corner.n as usize];
        let verdict = bottleneck.try_first(&remainder, seeds, &mut placement, meter);
        if can_be_filled {
            assert_eq!(verdict, Ok(Verdict::Solved), "{rows} by {columns}");
            crate::check(&placement).unwrap();
            assert!(placement[..rows as usize].iter().all(|&col| col < columns));
        } else {
            assert_eq!(verdict, Ok(Verdict::Impossible), "{rows} by {columns}");
        }
    }
}
