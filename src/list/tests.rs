//! The choices that no caller can force: every way to list a part on every back end, and counting
//! on small boards.

use super::budget::{Attempt, Halt};
use super::join::{Cut, MAX_HALF};
use super::method::Method;
use super::part::{Key, Part, key_shift};
use super::runs::{Locator, Request};
use super::worker::Worker;
use crate::board::{PackedRemainder, Square};
use crate::problem::{Order, Problem};
use crate::run::Watch;
use crate::simd::Backend;

/// Lines up to `gap` apart, and each square open with this chance.
fn random_board(size: usize, gap: u32, open: f64, rng: &mut fastrand::Rng) -> PackedRemainder {
    let mut lines = || {
        (0..size)
            .scan(0, |at, _| {
                Some(std::mem::replace(at, *at + rng.u32(1..=gap)))
            })
            .collect()
    };
    let (rows, columns) = (lines(), lines());
    let open = (0..size)
        .map(|_| {
            (0..size)
                .map(|col| u64::from(rng.f64() < open) << col)
                .sum()
        })
        .collect();
    // Any placed queen marks the board as more than these lines.
    PackedRemainder {
        placed: vec![Square::default(); usize::from(gap > 1)],
        rows,
        columns,
        open,
    }
}

fn plain(board: &PackedRemainder, queens: &mut Vec<usize>, keys: &mut Vec<Key>) {
    let row = queens.len();
    if row == board.rows.len() {
        return keys.push(
            queens
                .iter()
                .enumerate()
                .map(|(row, &col)| (col as Key) << key_shift(row))
                .sum(),
        );
    }
    for col in crate::board::bits(board.open[row]) {
        let attacks = |(above, &other): (usize, &usize)| {
            other == col
                || board.rows[row] - board.rows[above]
                    == board.columns[col].abs_diff(board.columns[other])
        };
        if !queens.iter().enumerate().any(attacks) {
            queens.push(col);
            plain(board, queens, keys);
            queens.pop();
        }
    }
}

fn list(
    worker: &mut Worker,
    backend: Backend,
    board: &PackedRemainder,
    method: Method,
) -> Attempt<Vec<Key>> {
    let all = (1 << board.rows.len()) - 1;
    let part = Part::new([0; _], all, all, |row, col| board.open[row] >> col & 1 != 0);
    let keys = worker.list(
        backend,
        board,
        (&part, method),
        Order::Lexicographic,
        Watch::idle(),
    )?;
    Ok(worker.keys()[keys].to_vec())
}

/// Returns how many joins were refused for having too many diagonals.
fn check_every_method(worker: &mut Worker, board: &PackedRemainder) -> usize {
    let (size, mut expected, mut refused) = (board.rows.len(), Vec::new(), 0);
    plain(board, &mut Vec::new(), &mut expected);
    let uppers = (1..size)
        .filter(|upper| size.abs_diff(2 * upper) <= 3 && *upper.max(&(size - upper)) <= MAX_HALF);
    let joins = uppers.flat_map(|upper| {
        [true, false].map(|tabulate_upper| {
            Method::Join(Cut {
                upper,
                tabulate_upper,
            })
        })
    });
    for method in joins.chain([Method::Backtrack]) {
        for backend in Backend::supported() {
            match list(worker, backend, board, method) {
                Err(Halt::TooLarge) => refused += 1,
                keys => assert!(
                    keys.unwrap() == expected,
                    "{method:?} on {backend:?}: {board:?}"
                ),
            }
        }
        worker.forget();
    }
    refused
}

#[test]
fn empty_boards() {
    let (mut worker, rng) = (Worker::new(1 << 26), &mut fastrand::Rng::with_seed(1));
    for size in 0..=if cfg!(miri) { 6 } else { 11 } {
        assert_eq!(
            check_every_method(&mut worker, &random_board(size, 1, 1.0, rng)),
            0
        );
    }
}

#[test]
fn scattered_lines_and_blocked_squares() {
    let (mut worker, mut rng) = (Worker::new(1 << 26), fastrand::Rng::with_seed(2));
    let mut refused = 0;
    for round in 0..96 {
        let size = 1 + round % Part::MAX_ROWS;
        let open = rng.f64().mul_add(2.5, 3.0) / size as f64;
        refused += check_every_method(
            &mut worker,
            &random_board(size, [1, 2, 3, 5, 1000][round % 5], open, &mut rng),
        );
    }
    assert!(
        refused < 20,
        "only {refused} of some 1000 joins should be refused"
    );
}

#[test]
fn solutions_that_differ_only_in_their_last_rows_are_sorted() {
    let mut board = random_board(16, 100_000, 1.0, &mut fastrand::Rng::with_seed(3));
    for (row, open) in board.open.iter_mut().enumerate() {
        *open = if row < 9 { 1 << row } else { 0xfe00 };
    }
    assert_eq!(check_every_method(&mut Worker::new(1 << 26), &board), 0);
}

#[test]
fn a_part_that_does_not_fit_is_refused_and_spoils_nothing() {
    let (mut worker, rng) = (Worker::new(100_000), &mut fastrand::Rng::with_seed(4));
    let (small, large) = (random_board(8, 1, 1.0, rng), random_board(13, 1, 1.0, rng));
    let join = |upper| {
        Method::Join(Cut {
            upper,
            tabulate_upper: true,
        })
    };
    let before = list(&mut worker, Backend::chosen(), &small, join(4)).unwrap();
    assert_eq!(
        list(&mut worker, Backend::chosen(), &large, join(6)),
        Err(Halt::TooLarge)
    );
    assert_eq!((worker.keys(), before.len()), (&before[..], 92));
    assert_eq!(
        list(&mut worker, Backend::chosen(), &small, join(4)).unwrap(),
        before
    );
}

#[test]
fn counting_finds_the_same_places_as_listing() {
    let mut rng = fastrand::Rng::with_seed(5);
    for round in 0..42 {
        let n = 4 + round % 7;
        let mut problem = Problem::new(n).unwrap();
        for _ in 0..round / 7 {
            problem
                .block(Square::new(rng.u32(..n), rng.u32(..n)))
                .unwrap();
        }
        if round % 5 == 4 {
            problem
                .place(Square::new(rng.u32(..n), rng.u32(..n)))
                .unwrap();
        }
        let (all, board) = (problem.list().unwrap(), &problem.board);
        let solutions: Vec<_> = all.columns().chunks(n as usize).collect();
        let checked = problem.control.run(|watch| {
            let mut locator = Locator::new(watch);
            (locator.listed_for_each, locator.listed_rows) = (1, 2);
            let indices: Vec<_> = (0..solutions.len())
                .filter(|_| rng.usize(..solutions.len()) < 8)
                .collect();
            for &index in &indices {
                let (run, total) = locator.leading_run(board, solutions[0], index as u64)?;
                let mut found = vec![0; n as usize];
                locator.fetch(run, total, &mut [Request::new(index as u64, 0)], &mut found)?;
                assert_eq!(
                    (&found[..], locator.rank(board, &found)?),
                    (solutions[index], index as u128)
                );
            }
            let twice = || indices.iter().rev().chain(&indices);
            let mut requests: Vec<_> = (0..)
                .zip(twice())
                .map(|(slot, &index)| Request::new(index as u64, slot))
                .collect();
            let mut found = vec![0; requests.len() * n as usize];
            locator.fetch(
                board.try_clone(watch)?,
                solutions.len() as u128,
                &mut requests,
                &mut found,
            )?;
            assert!(
                found
                    .chunks(n as usize)
                    .eq(twice().map(|&index| solutions[index]))
            );
            Ok(())
        });
        checked.unwrap();
    }
}
