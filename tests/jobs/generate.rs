//! Puzzles, checked by the naive solver.

use crate::common::naive::Puzzle;
use queens::{BoardFormat, Cancel, Clues, ErrorKind, Generator, Problem, Square};
use std::collections::HashSet;
use std::time::Duration;

fn seeded(n: u32, seed: u64) -> Problem {
    let mut problem = Problem::new(n).unwrap();
    problem.set_seed(seed);
    problem
}

fn puzzles(n: u32, clues: Clues, seed: u64) -> impl Iterator<Item = Problem> {
    let mut generator = seeded(n, seed).generator(clues).unwrap();
    std::iter::from_fn(move || generator.generate().unwrap())
}

fn json(problem: &Problem) -> String {
    problem.to_text(BoardFormat::Json).unwrap()
}

/// The least of the eight images of some squares.
fn canonical(n: u32, squares: &[Square]) -> Vec<Square> {
    let turn = |at: &Square| Square::new(at.col, n - 1 - at.row);
    let mirror = |at: &Square| Square::new(at.row, n - 1 - at.col);
    let mut images = vec![squares.to_vec()];
    for index in 0..3 {
        images.push(images[index].iter().map(turn).collect());
    }
    for index in 0..4 {
        images.push(images[index].iter().map(mirror).collect());
    }
    images.iter_mut().for_each(|image| image.sort());
    images.into_iter().min().unwrap()
}

#[test]
fn small_puzzles_have_one_solution_and_are_all_different() {
    for n in [0, 1, 4, 5, 6, 7, 8, 9] {
        for clues in [Clues::Queens, Clues::Blocked] {
            let mut seen = HashSet::new();
            for puzzle in puzzles(n, clues, 1).take(20).map(|it| Puzzle::of(&it)) {
                assert_eq!(puzzle.solutions().len(), 1, "{puzzle:?}");
                let (given, other) = match clues {
                    Clues::Queens => (&puzzle.queens, &puzzle.blocked),
                    _ => (&puzzle.blocked, &puzzle.queens),
                };
                assert!(other.is_empty() && seen.insert(canonical(n, given)));
                let is_loose = |it: &Puzzle| it.solutions().len() > 1;
                assert!(clues == Clues::Blocked || puzzle.loosenings().iter().all(is_loose));
            }
            assert!(seen.len() == 20 || (n < 8 && !seen.is_empty()), "{n}");
        }
    }
}

/// On the 6×6 board each of the 24 squares that a solution uses is in only one.
#[test]
fn a_small_board_gives_every_puzzle_and_then_ends() {
    assert_eq!(puzzles(4, Clues::Queens, 1).count(), 1);
    assert_eq!(puzzles(6, Clues::Queens, 1).count(), 3);
}

/// Counting stands in for the naive solver, which these boards are too large for.
#[test]
fn large_puzzles_have_one_solution_too() {
    let up_to_two = |puzzle: &Puzzle| {
        let mut problem = puzzle.problem();
        problem.set_limit(Some(2));
        problem.count().unwrap()
    };
    for n in [20, 64, 100] {
        let puzzle = Puzzle::of(&puzzles(n, Clues::Queens, 2).next().unwrap());
        assert_eq!(up_to_two(&puzzle), 1);
        assert!(puzzle.loosenings().iter().all(|it| up_to_two(it) == 2));
    }
    for n in [16, 32] {
        let puzzle = Puzzle::of(&puzzles(n, Clues::Blocked, 2).next().unwrap());
        assert_eq!(up_to_two(&puzzle), 1);
        let open = n * n - puzzle.blocked.len() as u32;
        assert!((6 * n..=7 * n).contains(&open), "{open}");
    }
}

#[test]
fn a_seed_decides_the_puzzles_whatever_stops_the_generator() {
    let next = |generator: &mut Generator| json(&generator.generate().unwrap().unwrap());
    let expected = Vec::from_iter(puzzles(12, Clues::Queens, 3).take(2).map(|it| json(&it)));
    let cancel = Cancel::new().unwrap();
    let mut problem = seeded(12, 3);
    problem.set_cancel(Some(&cancel));
    let mut generator = problem.generator(Clues::Queens).unwrap();
    assert_eq!(next(&mut generator), expected[0]);
    cancel.request();
    assert_eq!(generator.generate().unwrap_err().kind(), ErrorKind::Stopped);
    cancel.reset();
    generator.set_time_limit(Some(Duration::ZERO));
    assert_eq!(generator.generate().unwrap_err().kind(), ErrorKind::Stopped);
    generator.set_time_limit(None);
    assert_eq!(next(&mut generator), expected[1]);

    let unseeded = || Problem::new(30).unwrap().generator(Clues::Queens).unwrap();
    assert_ne!(next(&mut unseeded()), next(&mut unseeded()));
}

#[test]
fn refusals_name_their_cause() {
    let refusal = |problem: Problem, clues| problem.generator(clues).unwrap_err().to_string();
    assert!(refusal(seeded(1001, 0), Clues::Queens).contains("limit of 1000"));
    assert!(refusal(seeded(65, 0), Clues::Blocked).contains("limit of 64"));
    assert!(refusal(Problem::parse("b4").unwrap(), Clues::Queens).contains("has constraints"));
    let impossible = seeded(3, 0).generator(Clues::Queens).unwrap().generate();
    assert_eq!(impossible.unwrap_err().kind(), ErrorKind::NoSolution);
}

#[cfg(feature = "cli")]
#[test]
fn the_command_prints_puzzles_that_read_back() {
    use crate::common::command::{run, stdout};
    for clues in ["queens", "blocked"] {
        for format in ["board", "json"] {
            let generate = ["generate", "10", "--count", "3", "--seed", "1"];
            let text = stdout(&[&generate[..], &["--clues", clues, "--format", format]].concat());
            assert_eq!(run(&["count", "-", "--each"], text).stdout, "1\n1\n1\n");
        }
    }
    let all = run(&["generate", "6", "--count", "5", "--format", "html"], "");
    assert!(all.status == 3 && all.stderr.contains("after 3"), "{all:?}");
    assert_eq!(all.stdout.matches("<figure>").count(), 2 * 3);
    let endless = ["generate", "30", "--count", "1000000000"];
    let stopped = run(&[&endless[..], &["--time-limit", "0.05"]].concat(), "");
    assert!(stopped.status == 3 && stopped.stderr.contains("of 0.05 s"));
    assert_eq!(run(&["generate", "3"], "").status, 1);
}

#[test]
fn a_kept_solution_is_given_until_a_blocked_square_rules_it_out() {
    let mut problem = Problem::new(4).unwrap();
    for kept in [[1, 3, 0, 2], [2, 0, 3, 1]] {
        problem.set_solution(&kept).unwrap();
        assert_eq!(problem.solution().unwrap(), kept);
    }
    problem.block(Square::new(0, 2)).unwrap();
    assert_eq!(problem.solution().unwrap(), [1, 3, 0, 2]);
    let refused = problem.set_solution(&[2, 0, 3, 1]).unwrap_err();
    assert_eq!(refused.kind(), ErrorKind::InvalidArgument);
}
