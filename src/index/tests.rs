//! Counting one's way to a solution, on boards so small that a caller would get it by listing.

use super::listed::Request;
use super::locator::Locator;
use crate::board::{Board, Square};
use crate::error::Result;
use crate::problem::Problem;
use crate::run::Watch;

/// Finds some places by counting down to the last two rows: one at a time, and then all together,
/// each of them twice.
fn check_places(board: &Board, solutions: &[&[u32]], indices: &[usize]) -> Result<()> {
    let n = board.size() as usize;
    let mut locator = Locator::new(Watch::idle());
    locator.listed_for_each = 1;
    locator.listed_rows = 2;
    for &index in indices {
        let (run, len) = locator.leading_run(board, solutions[0], index as u64)?;
        let mut found = vec![0; n];
        locator.fetch(run, len, &mut [Request::new(index as u64, 0)], &mut found)?;
        assert_eq!(found, solutions[index]);
        assert_eq!(locator.rank(board, &found)?, index as u128);
    }

    let twice = indices.iter().rev().chain(indices);
    let request = |(slot, &index)| Request::new(index as u64, slot);
    let mut requests = Vec::from_iter((0..).zip(twice.clone()).map(request));
    let mut found = vec![0; requests.len() * n];
    let board = board.try_clone(Watch::idle())?;
    locator.fetch(board, solutions.len() as u128, &mut requests, &mut found)?;
    assert!(found.chunks(n).eq(twice.map(|&index| solutions[index])));
    Ok(())
}

#[test]
fn counting_finds_the_same_places_as_listing() -> Result<()> {
    let mut rng = fastrand::Rng::with_seed(5);
    for round in 0..42 {
        let n = 4 + round % 7;
        let mut problem = Problem::new(n)?;
        for _ in 0..round / 7 {
            problem.block(Square::new(rng.u32(..n), rng.u32(..n)))?;
        }
        if round % 5 == 4 {
            problem.place(Square::new(rng.u32(..n), rng.u32(..n)))?;
        }
        let all = problem.list()?;
        let solutions = Vec::from_iter(all.columns().chunks(n as usize));
        let about_eight = (0..solutions.len()).filter(|_| rng.usize(..solutions.len()) < 8);
        check_places(&problem.board, &solutions, &Vec::from_iter(about_eight))?;
    }
    Ok(())
}
