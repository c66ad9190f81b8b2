//! Calls on a position of any size, against a map of its pieces that is scanned whole for each
//! question.

use crate::{Choices, Handle, OK, TOO_SMALL, accepted};
use queens::Square;
use std::collections::BTreeMap;
use std::ptr::null_mut;

unsafe extern "C" {
    fn queens_position_new(n: u32, position: &mut Handle) -> i32;
    fn queens_position_free(position: Handle);
    fn queens_position_add_queen(position: Handle, row: u32, col: u32) -> i32;
    fn queens_position_add_obstacle(position: Handle, row: u32, col: u32) -> i32;
    fn queens_position_add_batch(
        position: Handle,
        piece: u32,
        squares: *const Square,
        len: usize,
    ) -> i32;
    fn queens_position_remove(position: Handle, row: u32, col: u32) -> i32;
    fn queens_position_squares(
        position: Handle,
        piece: u32,
        to: *mut Square,
        len: usize,
        count: &mut usize,
    ) -> i32;
    fn queens_position_attackers(
        position: Handle,
        row: u32,
        col: u32,
        to: &mut Found,
        count: &mut usize,
    ) -> i32;
    fn queens_position_reach(position: Handle, row: u32, col: u32, reach: &mut [u32; 8]) -> i32;
    fn queens_position_reach_batch(
        position: Handle,
        at: &Square,
        len: usize,
        to: &mut [u32; 8],
        room: usize,
    ) -> i32;
    fn queens_position_render_svg(
        position: Handle,
        row: u32,
        col: u32,
        to: *mut u8,
        len: usize,
        n: *mut usize,
    ) -> i32;
    fn queens_attackers(
        n: u32,
        at: *const Square,
        len: usize,
        row: u32,
        col: u32,
        to: &mut Found,
        n: &mut usize,
    ) -> i32;
}

type Found = [Square; 8];
type Pieces = BTreeMap<Square, u32>;

const QUEEN: u32 = 1;
const OBSTACLE: u32 = 2;
const RAYS: [(i64, i64); 8] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];

/// The nearest piece on each ray, and how many steps away it is.
fn nearest(pieces: &Pieces, from: Square) -> [Option<(u32, Square)>; 8] {
    RAYS.map(|ray| {
        let on_ray = |&square: &Square| {
            let offset = (
                i64::from(square.row) - i64::from(from.row),
                i64::from(square.col) - i64::from(from.col),
            );
            let steps = offset.0.abs().max(offset.1.abs());
            (steps > 0 && offset == (ray.0 * steps, ray.1 * steps))
                .then_some((steps as u32, square))
        };
        pieces.keys().filter_map(on_ray).min()
    })
}

fn attackers(pieces: &Pieces, king: Square) -> Vec<Square> {
    nearest(pieces, king)
        .into_iter()
        .flatten()
        .map(|found| found.1)
        .filter(|square| pieces[square] == QUEEN)
        .collect()
}

fn reach(n: u32, pieces: &Pieces, from: Square) -> Vec<u32> {
    let room = |at: u32, step: i64| [at, u32::MAX, n - 1 - at][(step + 1) as usize];
    let to_edge = RAYS.map(|ray| room(from.row, ray.0).min(room(from.col, ray.1)));
    nearest(pieces, from)
        .iter()
        .zip(to_edge)
        .map(|(found, edge)| found.map_or(edge, |found| found.0 - 1))
        .collect()
}

pub unsafe fn play(choices: &mut Choices) {
    let n = [choices.below(70), choices.any(), u32::MAX][choices.below(3) as usize];
    let is_on_board = |square: &Square| square.row < n && square.col < n;
    // Pieces meet on a large board only if they keep to a small part of it.
    let start = choices.below(n);
    let square = |choices: &mut Choices| {
        let Square { row, col } = choices.square(n.min(40));
        if n > 70 {
            Square::new(start.wrapping_add(row), start.wrapping_sub(col))
        } else {
            Square::new(row, col)
        }
    };
    let (mut position, mut pieces) = (null_mut(), Pieces::new());
    let (mut found, mut count) = ([Square::new(0, 0); 8], 0);
    unsafe {
        assert_eq!(queens_position_new(n, &mut position), OK);
        while !choices.0.is_empty() {
            let at @ Square { row, col } = square(choices);
            let (is_good, piece) = (is_on_board(&at), QUEEN + choices.near(2) % 3);
            let of_kind = |kind| {
                Vec::from_iter(
                    pieces
                        .iter()
                        .filter(|entry| *entry.1 == kind)
                        .map(|entry| *entry.0),
                )
            };
            match choices.below(10) {
                0 if accepted(queens_position_add_queen(position, row, col), is_good) => {
                    _ = pieces.insert(at, QUEEN)
                }
                1 if accepted(queens_position_add_obstacle(position, row, col), is_good) => {
                    pieces.insert(at, OBSTACLE);
                }
                2 if accepted(queens_position_remove(position, row, col), is_good) => {
                    _ = pieces.remove(&at)
                }
                3 => {
                    let batch = Vec::from_iter((0..choices.below(200)).map(|_| square(choices)));
                    let status =
                        queens_position_add_batch(position, piece, batch.as_ptr(), batch.len());
                    if accepted(status, piece <= OBSTACLE && batch.iter().all(is_on_board)) {
                        pieces.extend(batch.iter().map(|&square| (square, piece)));
                    }
                }
                4 => {
                    for Square { row, col } in
                        of_kind(piece).into_iter().take(choices.below(256) as usize)
                    {
                        assert_eq!(queens_position_remove(position, row, col), OK);
                        pieces.remove(&Square::new(row, col));
                    }
                }
                5 if piece <= OBSTACLE => {
                    let mut listed = vec![at; of_kind(piece).len()];
                    let status = queens_position_squares(
                        position,
                        piece,
                        listed.as_mut_ptr(),
                        listed.len(),
                        &mut count,
                    );
                    assert_eq!(
                        (status, count, listed),
                        (OK, of_kind(piece).len(), of_kind(piece))
                    );
                }
                6 if accepted(
                    queens_position_attackers(position, row, col, &mut found, &mut count),
                    is_good,
                ) =>
                {
                    assert_eq!(found[..count], attackers(&pieces, at));
                }
                7 => {
                    let (mut one, mut batched) = ([0; 8], [0; 8]);
                    accepted(
                        queens_position_reach_batch(position, &at, 1, &mut batched, 8),
                        is_good,
                    );
                    if accepted(queens_position_reach(position, row, col, &mut one), is_good) {
                        assert_eq!((one.to_vec(), batched), (reach(n, &pieces, at), one));
                    }
                }
                8 => {
                    let queens = of_kind(QUEEN);
                    let status = queens_attackers(
                        n,
                        queens.as_ptr(),
                        queens.len(),
                        row,
                        col,
                        &mut found,
                        &mut count,
                    );
                    if accepted(status, is_good && !queens.contains(&at)) {
                        assert_eq!(
                            found[..count],
                            attackers(&queens.iter().map(|&at| (at, QUEEN)).collect(), at)
                        );
                    }
                }
                9 if is_good && choices.0.len() < 8 => {
                    assert_eq!(
                        queens_position_render_svg(position, row, col, null_mut(), 0, &mut count),
                        TOO_SMALL
                    );
                }
                _ => {}
            }
        }
        queens_position_free(position);
    }
}
