//! Counting and estimating, through the public API and the command.

use crate::common::naive::{Puzzle, images};
use crate::common::{TOTALS, UNIQUE_TOTALS};
use queens::{Problem, Square};

#[test]
fn totals_are_as_published() {
    for (n, &total) in (0..=18).zip(&TOTALS) {
        assert_eq!(queens::count(n), Ok(total), "{n}");
    }
}

#[test]
fn totals_up_to_symmetry_are_as_published() {
    for (n, total) in (0..).zip(UNIQUE_TOTALS) {
        let mut problem = Problem::new(n).unwrap();
        problem.set_unique(true);
        assert_eq!(problem.count(), Ok(total.into()), "{n}");
    }
}

#[test]
fn constraints_and_limits_match_the_naive_reference() {
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..300 {
        let puzzle = Puzzle::random(rng.u32(1..=11), &mut rng);
        let mut problem = puzzle.problem();
        let total = puzzle.solutions().len() as u64;
        assert_eq!(problem.count(), Ok(total.into()), "{puzzle:?}");
        for limit in [0, 1, 2, total.saturating_sub(1), total, total + 1] {
            problem.set_limit(Some(limit));
            assert_eq!(
                problem.count(),
                Ok(total.min(limit).into()),
                "{puzzle:?} {limit}"
            );
        }
    }
}

#[test]
fn unique_counts_on_symmetric_constraints_match_the_naive_reference() {
    let mut rng = fastrand::Rng::with_seed(6);
    for _ in 0..120 {
        let mut puzzle = Puzzle::empty(rng.u32(1..=9));
        let last = puzzle.n - 1;
        for (a, b) in [(rng.u32(..=last), rng.u32(..=last))]
            .into_iter()
            .take(rng.usize(..2))
        {
            let corners = [(a, b), (last - a, b), (a, last - b), (last - a, last - b)];
            puzzle.blocked.extend(
                corners
                    .into_iter()
                    .flat_map(|(a, b)| [Square::new(a, b), Square::new(b, a)]),
            );
        }
        puzzle.queens.extend(
            (last.is_multiple_of(2) && rng.bool()).then_some(Square::new(last / 2, last / 2)),
        );
        let least = |solution: &&Vec<u32>| images(solution).iter().min() == Some(solution);
        let mut problem = puzzle.problem();
        let classes = puzzle.solutions().iter().filter(least).count() as u128;
        problem.set_unique(true);
        assert_eq!(problem.count(), Ok(classes), "{puzzle:?}");
        problem.set_limit(Some(2));
        assert_eq!(problem.count(), Ok(classes.min(2)), "{puzzle:?}");
    }
}

/// The boards are large enough for colour split under constraints, and their counts must add up.
#[test]
fn counts_by_the_top_queen_add_up_to_the_total() {
    let with_top_queen = |col| {
        Puzzle {
            queens: vec![Square::new(0, col)],
            ..Puzzle::empty(15)
        }
        .problem()
        .count()
        .unwrap()
    };
    assert_eq!((0..15).map(with_top_queen).sum::<u128>(), TOTALS[15].into());
}

/// These have too many rows for backtracking to be chosen, so a list reaches the limit.
#[test]
fn a_limit_around_the_total_of_a_large_tight_board() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let mut most = 0;
    for n in 21..=25 {
        let mut problem = crate::common::families::planted(n, 7 * n as usize, rng).problem();
        let total = problem.count().unwrap() as u64;
        most = most.max(total);
        for limit in [0, 2, 17, total - 1, total, total + 1, u64::MAX] {
            problem.set_limit(Some(limit));
            assert_eq!(problem.count(), Ok(total.min(limit).into()), "{n} {limit}");
        }
    }
    assert!(most > 17, "{most}");
}

#[test]
fn a_limit_ends_a_vast_count() {
    for (n, limit) in [
        (20, 10_000_000),
        (24, 1),
        (32, 1000),
        (64, 1000),
        (40, 1_100_000),
    ] {
        let mut problem = Problem::new(n).unwrap();
        problem.set_limit(Some(limit));
        assert_eq!(problem.count(), Ok(limit.into()));
    }
}

#[test]
fn a_board_with_too_many_rows_for_its_columns_counts_zero() {
    let blocked = (0..16)
        .flat_map(|row| (0..15).map(move |col| Square::new(row, col)))
        .collect();
    assert_eq!(
        Puzzle {
            blocked,
            ..Puzzle::empty(30)
        }
        .problem()
        .count(),
        Ok(0)
    );
}

#[test]
fn the_estimated_total_is_near_the_published_one() {
    let estimate = Problem::new(20).unwrap().estimate().unwrap();
    assert!(
        (estimate.total - TOTALS[20] as f64).abs() < 2.0 * estimate.total_error,
        "{estimate:?}"
    );
    assert!(
        estimate.total_error < 0.05 * estimate.total && estimate.core_seconds > 0.0,
        "{estimate:?}"
    );
}

#[test]
#[cfg(feature = "cli")]
fn the_command_prints_one_number() {
    use crate::common::command::{run, stdout};
    assert_eq!(stdout(&["count", "8"]), "92\n");
    assert_eq!(stdout(&["count", "3"]), "0\n");
    assert_eq!(
        stdout(&["count", "8", "--unique", "--threads", "1"]),
        "12\n"
    );
    assert_eq!(stdout(&["count", "30", "--limit", "2"]), "2\n");
    assert!(stdout(&["estimate", "8"]).starts_with("total:        92 ± 0\ncore-seconds: "));
    for (arguments, status, words) in [
        (
            &["count", "26", "--time-limit", "0.01"][..],
            3,
            "time limit",
        ),
        (&["count", "33"], 2, "limit of 32"),
    ] {
        let ran = run(arguments, "");
        assert!(
            ran.status == status && ran.stdout.is_empty() && ran.stderr.contains(words),
            "{ran:?}"
        );
    }
}

/// Large enough to be counted by inclusion and exclusion. The list is made in another way altogether.
#[test]
fn a_nearly_empty_board_has_the_solutions_that_avoid_its_closed_squares() {
    let mut rng = fastrand::Rng::with_seed(7);
    for n in [13, 14] {
        let all = queens::list(n).unwrap();
        for closed in [1, 1, 2, 2, 3, 4, 8] {
            let mut puzzle = Puzzle::empty(n);
            while puzzle.blocked.len() < closed {
                let at = Square::new(rng.u32(..n), rng.u32(..n));
                puzzle.blocked.push(at);
                if closed > 3 {
                    puzzle.blocked.push(Square::new(n - 1 - at.row, at.col));
                }
            }
            let avoids = |columns: &&[u32]| {
                let is_used = |at: &Square| columns[at.row as usize] == at.col;
                !puzzle.blocked.iter().any(is_used)
            };
            let total = all.columns().chunks(n as usize).filter(avoids).count();
            assert_eq!(puzzle.problem().count(), Ok(total as u128), "{puzzle:?}");
        }
    }
}

#[test]
fn the_progress_of_a_nearly_empty_board_never_goes_back() {
    let mut problem = Problem::new(17).unwrap();
    problem.block(Square::new(3, 5)).unwrap();
    problem.set_threads(1).unwrap();
    let (sender, reports) = std::sync::mpsc::channel();
    problem.set_progress(move |fraction| {
        sender.send(fraction).unwrap();
        std::ops::ControlFlow::Continue(())
    });
    problem.count().unwrap();
    let fractions = Vec::from_iter(reports.try_iter().flatten());
    assert!(
        fractions.len() > 1 && fractions.is_sorted(),
        "{fractions:?}"
    );
}
