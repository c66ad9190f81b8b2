//! Each method alone against the naive reference. Through the API, the repair would settle most
//! small boards first.

use super::exact::Exact;
use super::graph::Graph;
use super::race::{Method, Verdict};
use super::repair::Repair;
use super::walk::Walk;
use super::weights::Weights;
use super::{Enumeration, Meter, Open, write_given};
use crate::naive::Puzzle;
use crate::random::Random;
use crate::run::Watch;

fn puzzles(count: usize) -> impl Iterator<Item = Puzzle> {
    let mut rng = fastrand::Rng::with_seed(4);
    (0..count).map(move |_| Puzzle::random(rng.u32(1..=9), &mut rng))
}

#[test]
fn every_method_agrees_with_the_reference() {
    let (mut impossible, mut refuted_by_weights) = (0, 0);
    for (seed, puzzle) in (0..).zip(puzzles(1500)) {
        let (problem, solutions) = (puzzle.problem(), puzzle.solutions());
        let check = |watch: &Watch<'_>| {
            let meter = &mut Meter::new(watch);
            let Some(open) = Open::new(&problem.board, meter)? else {
                assert!(solutions.is_empty());
                return Ok(());
            };
            let mut columns = vec![0; puzzle.n as usize];
            write_given(&problem.board, &mut columns, meter)?;
            assert!(
                solutions.is_empty() || super::spread::is_reachable(&open, meter)?,
                "{puzzle:?}"
            );
            let graph = Graph::new(&open, meter)?;
            let mut repair = Repair::new(&open, &mut columns, Random::new(seed), meter)?;
            let mut walk = Walk::new(&graph, Random::new(seed))?;
            let mut exact = Exact::new(&graph, Some(Random::new(seed)), meter)?;
            let solvers: [&mut dyn Method; 3] = [&mut repair, &mut walk, &mut exact];
            for (index, solver) in solvers.into_iter().enumerate() {
                match solver.advance(
                    &mut columns,
                    if solutions.is_empty() {
                        20_000
                    } else {
                        1 << 26
                    },
                    meter,
                )? {
                    Verdict::Solved => {
                        assert!(solutions.contains(&columns), "method {index}: {puzzle:?}")
                    }
                    Verdict::NotYet if index < 2 => {
                        assert!(solutions.is_empty(), "method {index}: {puzzle:?}")
                    }
                    verdict => assert!(
                        verdict == Verdict::Impossible && solutions.is_empty(),
                        "{puzzle:?}"
                    ),
                }
            }
            let refuted =
                Weights::new(&graph)?.advance(&mut columns, 20_000, meter)? == Verdict::Impossible;
            assert!(!refuted || solutions.is_empty(), "{puzzle:?}");
            impossible += usize::from(solutions.is_empty());
            refuted_by_weights += usize::from(refuted);
            Ok(())
        };
        problem.control.run(check).unwrap();
    }
    assert!(
        refuted_by_weights > impossible / 2,
        "{refuted_by_weights} of {impossible}"
    );
}

#[test]
fn enumeration_yields_each_solution_once() {
    for puzzle in puzzles(1000).chain([0, 8].map(Puzzle::empty)) {
        let (problem, mut found) = (puzzle.problem(), Vec::new());
        let list = |watch: &Watch<'_>| {
            let mut columns = vec![0; puzzle.n as usize];
            write_given(&problem.board, &mut columns, &mut Meter::new(watch))?;
            let mut enumeration = Enumeration::new(&problem.board, watch)?;
            while enumeration.count(1, watch)? == 1 {
                enumeration.write(&mut columns);
                found.push(columns.clone());
            }
            Ok(())
        };
        problem.control.run(list).unwrap();
        found.sort();
        assert_eq!(found, puzzle.solutions(), "{puzzle:?}");
    }
}

#[test]
fn the_exact_search_solves_on_every_width_of_word() {
    for n in [16, 17, 32, 33, 40, 64] {
        let (problem, mut columns) = (Puzzle::empty(n).problem(), vec![0; n as usize]);
        let mut first = |watch: &Watch<'_>| {
            let mut enumeration = Enumeration::new(&problem.board, watch)?;
            assert_eq!(enumeration.count(20, watch)?, 20);
            enumeration.write(&mut columns);
            crate::check(&columns)
        };
        problem.control.run(&mut first).unwrap();
    }
}
