//! A position's memory follows its pieces, and running out of it loses nothing.
#![allow(unsafe_code)]

use queens::{Colour, ErrorKind, Piece, Position, Problem, Square};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static BYTES_HELD: Cell<isize> = const { Cell::new(0) };
    static ALLOCATIONS_LEFT: Cell<usize> = const { Cell::new(usize::MAX) };
}

struct Rationed;

// SAFETY: every call is passed to the system's allocator, or refused.
unsafe impl GlobalAlloc for Rationed {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Some(left) = ALLOCATIONS_LEFT.get().checked_sub(1) else {
            return std::ptr::null_mut();
        };
        ALLOCATIONS_LEFT.set(left);
        BYTES_HELD.set(BYTES_HELD.get() + layout.size() as isize);
        // SAFETY: the caller's contract is the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES_HELD.set(BYTES_HELD.get() - layout.size() as isize);
        // SAFETY: the caller's contract is the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Rationed = Rationed;

fn with_allocations<T>(allowed: usize, work: impl FnOnce() -> T) -> T {
    ALLOCATIONS_LEFT.set(allowed);
    let result = work();
    ALLOCATIONS_LEFT.set(usize::MAX);
    result
}

/// The allocations that some work needs. With any fewer it must say that memory ran out.
fn allocations_needed<T>(mut work: impl FnMut() -> queens::Result<T>) -> usize {
    let fails = |&allowed: &usize| {
        with_allocations(allowed, &mut work)
            .inspect_err(|error| assert_eq!(error.kind(), ErrorKind::OutOfMemory))
            .is_err()
    };
    (0..).take_while(fails).count()
}

fn scattered(count: usize, n: u32) -> Vec<Square> {
    let mut random = fastrand::Rng::with_seed(1);
    Vec::from_iter((0..count).map(|_| Square::new(random.u32(..n), random.u32(..n))))
}

#[test]
fn memory_follows_the_pieces_up_and_down() {
    let (squares, mut position) = (scattered(50_000, u32::MAX), Position::new(u32::MAX));
    let before = BYTES_HELD.get();
    let bytes_each = |pieces| (BYTES_HELD.get() - before) / pieces;
    squares
        .iter()
        .for_each(|&square| position.add(Piece::Queen, square).unwrap());
    assert!(
        (55..65).contains(&bytes_each(50_000)),
        "{}",
        bytes_each(50_000)
    );
    squares[1000..]
        .iter()
        .for_each(|&square| assert!(position.remove(square).unwrap().is_some()));
    assert!(bytes_each(1000) < 200, "{}", bytes_each(1000));
    position.add_all(Piece::Queen, &squares).unwrap();
    assert!(
        (42..50).contains(&bytes_each(50_000)),
        "{}",
        bytes_each(50_000)
    );
}

#[test]
fn a_change_that_runs_out_of_memory_changes_nothing() {
    let (mut position, mut expected, mut failures) = (Position::new(100), Position::new(100), 0);
    for square in scattered(3000, 100) {
        let earlier_failures = failures;
        while with_allocations(failures - earlier_failures, || {
            position.add(Piece::Queen, square)
        })
        .is_err()
        {
            failures += 1;
            assert_eq!(position.piece(square), expected.piece(square));
            // A neighbour on each of its lines would see it, if it had been left in any of the
            // orders.
            let neighbours = [
                (square.row + 1, square.col),
                (square.row, square.col + 1),
                (square.row + 1, square.col + 1),
                (square.row + 1, square.col.wrapping_sub(1)),
            ];
            for (row, col) in neighbours {
                assert_eq!(
                    position.reach(Square::new(row, col)),
                    expected.reach(Square::new(row, col))
                );
            }
        }
        expected.add(Piece::Queen, square).unwrap();
    }
    assert!(failures > 100);
    assert!(
        scattered(3000, 100)
            .into_iter()
            .all(|square| position.reach(square) == expected.reach(square))
    );
}

#[test]
fn questions_and_removals_allocate_nothing() {
    let (squares, mut position) = (scattered(2000, 100), Position::new(100));
    assert!(allocations_needed(|| position.add_all(Piece::Queen, &squares)) > 200);
    assert_eq!(
        allocations_needed(|| queens::attackers(101, &squares, Square::new(100, 100))),
        0
    );
    assert_eq!(
        allocations_needed(|| position.attackers_batch(&squares).map(Iterator::count)),
        0
    );
    assert_eq!(
        allocations_needed(|| squares
            .iter()
            .try_for_each(|&square| position.remove(square).map(drop))),
        0
    );
}

#[test]
fn reading_and_drawing_fail_softly() {
    for text in [
        "n = 99, queens = [[0,1],[1,2]], king = [0,0]",
        "[[[0,1]],[0,0]]",
        "K.\n#Q",
        "k3/4/2p1/Q2K",
    ] {
        let draw = |(position, king): (Position, Square)| position.render_svg(king);
        assert!(
            allocations_needed(|| Position::parse(text, None, Colour::Black).and_then(draw)) > 0
        );
    }
    let problem = Problem::parse("Q..#\n....\n..Q.\n....").unwrap();
    assert!(allocations_needed(|| problem.render_svg(&[])) > 0);
    assert!(allocations_needed(|| problem.render_svg(&[0, 1, 2, 3, 1, 3, 0, 2])) > 0);
}
