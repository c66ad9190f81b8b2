//! The choices that no caller can force: every way to list a part, on every back end.

use super::Parts;
use super::lister::PartLister;
use super::meet::{Cut, MAX_HALF};
use super::method::Method;
use super::part::{Key, Part, key_shift};
use super::supply::PartTask;
use crate::board::{Lines, PackedRemainder, Square, WideLines};
use crate::list::crew::Lister;
use crate::list::crew::{Halt, TaskResult};
use crate::problem::Order;
use crate::run::Watch;
use crate::simd::Backend;

/// More bytes than any lister here needs.
const PLENTY: usize = 1 << 26;

/// Lines up to `gap` apart, and each square open with this chance.
fn random_board(size: usize, gap: u32, open: f64, rng: &mut fastrand::Rng) -> PackedRemainder {
    let mut lines = || {
        let every = std::iter::successors(Some(0), |line| Some(line + rng.u32(1..=gap)));
        every.take(size).collect()
    };
    let rows = lines();
    let columns = lines();
    let open_in_row = |_| Lines::from_iter((0..size).filter(|_| rng.f64() < open)).bits();
    PackedRemainder {
        // Any placed queen marks the board as more than these lines.
        placed: vec![Square::default(); usize::from(gap > 1)],
        rows,
        columns,
        open: (0..size).map(open_in_row).collect(),
    }
}

/// Appends the solutions that begin with `queens`, by the plainest backtracking.
fn plain(board: &PackedRemainder, queens: &mut Vec<usize>, keys: &mut Vec<Key>) {
    let row = queens.len();
    if row == board.rows.len() {
        let nibble = |row: usize| (queens[row] as Key) << key_shift(row);
        return keys.push((0..row).map(nibble).sum());
    }
    for col in board.open_in(row).iter() {
        let attacks = |above: usize| {
            let apart = board.columns[col].abs_diff(board.columns[queens[above]]);
            apart == 0 || apart == board.rows[row] - board.rows[above]
        };
        if !(0..row).any(attacks) {
            queens.push(col);
            plain(board, queens, keys);
            queens.pop();
        }
    }
}

fn in_order(board: PackedRemainder) -> Parts {
    Parts {
        board,
        order: Order::Lexicographic,
        backend: Backend::chosen(),
    }
}

fn join(upper: usize, tabulate_upper: bool) -> Method {
    Method::Join(Cut {
        upper,
        tabulate_upper,
    })
}

/// Lists a whole board as one part.
fn list(lister: &mut PartLister, parts: &Parts, method: Method) -> TaskResult<Vec<Key>> {
    let board = &parts.board;
    let all = WideLines::below(board.rows.len());
    let part = Part::new([0; _], all, all, |row, col| {
        board.open_in(row).contains(col)
    });
    let first = lister.solutions().len();
    lister.list(parts, &PartTask { part, method }, Watch::idle())?;
    Ok(lister.solutions()[first..].to_vec())
}

/// Returns how many joins were refused for having too many diagonals.
fn check_every_method(lister: &mut PartLister, board: PackedRemainder) -> usize {
    let size = board.rows.len();
    let mut expected = Vec::new();
    plain(&board, &mut Vec::new(), &mut expected);

    let is_near_middle = |&upper: &usize| size.abs_diff(2 * upper) <= 3;
    let halves_fit = |&upper: &usize| upper.max(size - upper) <= MAX_HALF;
    let uppers = (1..size).filter(is_near_middle).filter(halves_fit);
    let joins = uppers.flat_map(|upper| [join(upper, true), join(upper, false)]);
    let mut parts = in_order(board);
    let mut refused = 0;
    for method in joins.chain([Method::Backtrack]) {
        for backend in Backend::supported() {
            parts.backend = backend;
            match list(lister, &parts, method) {
                Err(Halt::TooLarge) => refused += 1,
                keys => assert!(keys.unwrap() == expected, "{method:?} on {parts:?}"),
            }
        }
        lister.forget();
    }
    refused
}

#[test]
fn empty_boards() {
    let mut lister = PartLister::new(PLENTY);
    for size in 0..=if cfg!(miri) { 6 } else { 11 } {
        let board = random_board(size, 1, 1.0, &mut fastrand::Rng::with_seed(1));
        assert_eq!(check_every_method(&mut lister, board), 0);
    }
}

#[test]
fn scattered_lines_and_blocked_squares() {
    let mut lister = PartLister::new(PLENTY);
    let mut rng = fastrand::Rng::with_seed(2);
    let mut refused = 0;
    for round in 0..96 {
        let size = 1 + round % Part::MAX_ROWS;
        let gap = [1, 2, 3, 5, 1000][round % 5];
        let open_per_row = 3.0 + 2.5 * rng.f64();
        let board = random_board(size, gap, open_per_row / size as f64, &mut rng);
        refused += check_every_method(&mut lister, board);
    }
    assert!(refused < 20, "{refused} of some 1000 joins were refused");
}

#[test]
fn solutions_that_differ_only_in_their_last_rows_are_sorted() {
    let mut board = random_board(16, 100_000, 1.0, &mut fastrand::Rng::with_seed(3));
    for (row, open) in board.open.iter_mut().enumerate() {
        *open = if row < 9 { 1 << row } else { 0xfe00 };
    }
    assert_eq!(check_every_method(&mut PartLister::new(PLENTY), board), 0);
}

#[test]
fn a_part_that_does_not_fit_is_refused_and_spoils_nothing() {
    let lister = &mut PartLister::new(100_000);
    let rng = &mut fastrand::Rng::with_seed(4);
    let small = in_order(random_board(8, 1, 1.0, rng));
    let large = in_order(random_board(13, 1, 1.0, rng));

    let before = list(lister, &small, join(4, true)).unwrap();
    assert_eq!(before.len(), 92);
    assert_eq!(list(lister, &large, join(6, true)), Err(Halt::TooLarge));
    assert_eq!(lister.solutions(), before);
    assert_eq!(list(lister, &small, join(4, true)), Ok(before));
}
