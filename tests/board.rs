//! Checking and drawing placements, and the construction for empty boards.

mod common;

use common::naive::{Puzzle, attack};
use queens::{ErrorKind, Square};

#[test]
fn check_names_the_first_pair_that_a_naive_scan_finds() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let n = rng.u32(4..80);
        let mut columns = queens::solve(n).unwrap();
        (0..rng.u32(..3)).for_each(|_| columns[rng.usize(..n as usize)] = rng.u32(..n));
        let queen = |row: u32| Square::new(row, columns[row as usize]);
        let mut pairs = (0..n).flat_map(|below| (0..below).map(move |above| [queen(above), queen(below)]));
        let first = pairs.find(|&[a, b]| attack(a, b));
        assert_eq!(queens::check(&columns).err().map(|error| error.conflict().unwrap()), first);
    }
}

#[test]
fn a_partial_board_passes_exactly_when_its_queens_are_allowed() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..2000 {
        let puzzle = Puzzle::random(rng.u32(1..20), &mut rng);
        let allowed = puzzle.queens.iter().all(|&queen| puzzle.allows(queen));
        assert_eq!(puzzle.problem().check().err().map(|error| error.kind()), (!allowed).then_some(ErrorKind::Conflict));
    }
}

#[test]
fn the_construction_solves_every_size_but_two_and_three() {
    for n in (0..600).chain(100_000..100_012) {
        match queens::solve(n) {
            Ok(placement) => assert_eq!((placement.len(), queens::check(&placement)), (n as usize, Ok(()))),
            Err(error) => assert!(error.kind() == ErrorKind::NoSolution && (n == 2 || n == 3)),
        }
    }
}

#[test]
fn small_boards_are_drawn_as_published() {
    let boards = |n: u32| {
        let all = queens::list(n).unwrap();
        all.columns().chunks(n as usize).map(|placement| queens::render(placement).unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(boards(4), [".Q..\n...Q\nQ...\n..Q.\n", "..Q.\nQ...\n...Q\n.Q..\n"]);
    assert_eq!(boards(1), ["Q\n"]);
}
