//! Each method alone against the naive reference. Through the API, the repair would settle most
//! small boards first.

use super::bottleneck::Bottleneck;
use super::exact::{Exact, Outcome};
use super::farkas::Farkas;
use super::graph::Graph;
use super::repair::Repair;
use super::tabu::Tabu;
use super::verdict::Verdict;
use crate::board::{Remainder, Square};
use crate::families::confined;
use crate::naive::Puzzle;
use crate::random::Random;
use crate::run::Meter;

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
                    Outcome::Found => found.push(case.with(exact.queens())),
                    Outcome::Paused => {}
                    Outcome::Exhausted => break,
                }
            }
            found.sort();
            assert_eq!(found, case.solutions, "{:?}", case.puzzle);
        }
    });
}

#[test]
fn a_farkas_certificate_refutes_most_impossible_boards_and_no_other() {
    let mut impossible = 0;
    let mut refuted = 0;
    for_each_case(|case, meter| {
        let mut farkas = Farkas::new(&case.graph).unwrap();
        let verdict = farkas.advance(&case.graph, 20_000, meter).unwrap();
        if case.solutions.is_empty() {
            impossible += 1;
            refuted += usize::from(verdict == Verdict::Impossible);
        } else {
            assert_ne!(verdict, Verdict::Impossible, "{:?}", case.puzzle);
        }
    });
    assert!(refuted > impossible / 2, "{refuted} of {impossible}");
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
            assert_eq!(exact.next(u64::MAX, meter), Ok(Outcome::Found));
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
        let mut bottleneck = Bottleneck::of(&remainder, meter).unwrap().unwrap();
        let can_be_filled = rows <= columns && !matches!(columns, 2 | 3);
        let seeds = &mut Random::new(1);
        // The second attempt reuses the queens of the first.
        for _ in 0..2 {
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
}
