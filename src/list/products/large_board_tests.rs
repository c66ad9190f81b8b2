//! The tasks of boards that are too large to list in a test. `mod.rs` checks small ones whole.

use super::enumerator::Enumerator;
use super::pairing::Quartered;
use super::tasks::{ProductTask, TaskList};
use crate::board::PackedRemainder;
use crate::count::TableCounter;
use crate::memory::Buffer;
use crate::problem::Problem;
use crate::run::Watch;
use crate::simd::Backend;
use std::collections::HashSet;

fn tasks_of(problem: &Problem) -> Option<TaskList> {
    let board = PackedRemainder::unwatched(&problem.board).unwrap().unwrap();
    TaskList::new(&board).unwrap()
}

fn is_solution(tasks: &TaskList, task: ProductTask, solution: Quartered) -> bool {
    let bytes = solution.0;
    let mut taken = [0u64; 3];
    tasks.queens(task).all(|queen| {
        let nibble = usize::from(queen.nibble.unwrap());
        let half_column = bytes[nibble / 2] >> (4 * (nibble % 2)) & 0x0f;
        let column = 2 * u32::from(half_column) + queen.offset;
        let lines = [column, queen.row + column, queen.row + 32 - column];
        taken.iter_mut().zip(lines).all(|(taken, line)| {
            let is_free = *taken >> line & 1 == 0;
            *taken |= 1 << line;
            is_free
        })
    })
}

/// Each section has other sizes of quadrant. At n = 22 the last have more placements than one pivot holds.
#[test]
fn the_pieces_of_a_row_split_hold_as_many_solutions_as_it_counts() {
    let backend = Backend::chosen();
    let mut rng = fastrand::Rng::with_seed(1);
    for (n, sections_skipped) in [(20, 0), (22, 2)] {
        let tasks = tasks_of(&Problem::new(n).unwrap()).unwrap();
        let plan = &tasks.plan;
        let mut enumerator = Enumerator::new();
        let mut total = 0;
        let sections = plan.groups.chunk_by(|a, b| a.section == b.section);
        for groups in sections.skip(sections_skipped) {
            let splits = groups[0].units.start..groups[groups.len() - 1].units.end;
            let Some(first) = (0..200).find_map(|_| tasks.task(rng.u64(splits.clone()), 0)) else {
                continue;
            };
            let mut seen = HashSet::new();
            for task in (0..).map_while(|piece| tasks.task(first.split, piece)) {
                let solutions = &mut Buffer::new();
                let listed = enumerator.list(&tasks, task, backend, solutions, Watch::idle());
                assert_eq!(listed, Ok(()));
                for &solution in solutions.iter() {
                    assert!(is_solution(&tasks, task, solution));
                    assert!(seen.insert(solution.0));
                }
            }
            let counted = TableCounter::new(plan, backend).value(first.split, Watch::idle());
            assert_eq!(Ok(seen.len() as u128), counted, "n = {n}, {first:?}");
            total += seen.len();
        }
        assert!(total > 10_000, "{total}");
    }
}

#[test]
fn a_board_that_is_too_large_has_no_tasks() {
    assert!(tasks_of(&Problem::new(23).unwrap()).is_none());
}
