//! Attacking pairs and the tally of solutions, against the naive solver.

use crate::common::naive::{Puzzle, attack};
use queens::{Attempt, ErrorKind, Problem, Square, Tally};
use std::collections::BTreeSet;

#[test]
fn attacking_pairs_are_all_the_pairs_that_share_a_line() {
    let mut rng = fastrand::Rng::with_seed(4);
    for turn in 0..400 {
        let n = 1 + turn % 12;
        let count = rng.u32(..2 * n);
        let queens =
            BTreeSet::from_iter((0..count).map(|_| Square::new(rng.u32(..n), rng.u32(..n))));
        let mut expected = Vec::new();
        let mut problem = Problem::new(n).unwrap();
        for &first in &queens {
            problem.place(first).unwrap();
            let later = queens.iter().filter(|&&it| it > first && attack(first, it));
            expected.extend(later.map(|&second| [first, second]));
        }
        let all = problem.attacking_pairs(usize::MAX).unwrap();
        assert_eq!(all.count, expected.len() as u64);
        assert_eq!(all.listed, expected);

        let few = problem.attacking_pairs(2).unwrap();
        assert_eq!(few.count, all.count);
        assert_eq!(few.listed.len(), expected.len().min(2));
        assert!(few.listed.iter().all(|pair| expected.contains(pair)));
    }
}

#[test]
fn an_attempt_gives_its_placement_and_its_queens_on_blocked_squares() {
    let attempt = |text: &str| {
        let mut read = None;
        let keep = |attempt| {
            read = Some(attempt);
            Ok(())
        };
        queens::Reader::new().each_attempt(text, keep).unwrap();
        read.unwrap()
    };
    let full = attempt("n = 4\nQueens: b4 d3 a2 c1\nBlocked: d3 a1");
    assert_eq!(full.placement(), Ok(Some(vec![1, 3, 0, 2])));
    assert_eq!(
        Vec::from_iter(full.queens_on_blocked()),
        [Square::new(1, 3)]
    );
    for without_one in ["n = 4\nQueens: b4 d3", "n = 4\nQueens: b4 d4 a2 c1"] {
        assert_eq!(attempt(without_one).placement(), Ok(None));
    }
}

#[test]
fn pairs_are_counted_without_being_listed() {
    let diagonal = Vec::from_iter(0..100_000);
    let pairs = Attempt::of_placement(&diagonal).unwrap().attacking_pairs(3);
    assert_eq!(pairs.unwrap().count, 100_000 * 99_999 / 2);
}

#[test]
fn a_tally_names_what_is_missing_and_repeated() {
    const NAMED: usize = 3;
    let mut rng = fastrand::Rng::with_seed(5);
    for turn in 0..200 {
        let puzzle = match turn % 2 {
            0 => Puzzle::empty(rng.u32(..9)),
            _ => Puzzle::random(rng.u32(4..10), &mut rng),
        };
        let mut missing = Vec::new();
        let mut repeated = Vec::new();
        let mut entries = Vec::new();
        let solutions = puzzle.solutions();
        for solution in &solutions {
            let copies = if rng.u8(..8) == 0 { rng.usize(..4) } else { 1 };
            entries.extend(std::iter::repeat_n(solution, copies));
            match copies {
                0 => missing.push(solution.clone()),
                1 => {}
                _ => repeated.push(solution.clone()),
            }
        }
        rng.shuffle(&mut entries);
        let mut tally = Tally::new(puzzle.problem()).unwrap();
        entries.iter().for_each(|entry| tally.add(entry).unwrap());

        let coverage = tally.coverage(NAMED).unwrap();
        assert_eq!(coverage.distinct as usize, solutions.len() - missing.len());
        assert_eq!(coverage.missing, missing[..missing.len().min(NAMED)]);
        assert_eq!(coverage.lacks_more, missing.len() > NAMED);
        assert_eq!(coverage.repeated, repeated[..repeated.len().min(NAMED)]);
        assert_eq!(coverage.repeated_count as usize, repeated.len());
        assert_eq!(
            coverage.is_exact(),
            missing.is_empty() && repeated.is_empty()
        );
    }
}

#[test]
fn a_tally_takes_only_solutions_of_its_own_board() {
    let refusal = |board: &str, placement: &[u32]| {
        let mut tally = Tally::new(Problem::parse(board).unwrap()).unwrap();
        let kind = tally.add(placement).unwrap_err().kind();
        assert_eq!(tally.coverage(0).unwrap().distinct, 0);
        kind
    };
    assert_eq!(refusal("4", &[0, 1, 2, 3]), ErrorKind::Conflict);
    assert_eq!(refusal("4", &[1, 3, 0]), ErrorKind::InvalidArgument);
    assert_eq!(
        refusal("4", &[1, 3, 0, 256 + 2]),
        ErrorKind::InvalidArgument
    );
    assert_eq!(refusal("n = 4\nc4", &[1, 3, 0, 2]), ErrorKind::Conflict);
    assert_eq!(
        refusal("n = 4\nblocked: b4", &[1, 3, 0, 2]),
        ErrorKind::Conflict
    );
    assert!(Tally::new(Problem::new(257).unwrap()).is_err());
}
