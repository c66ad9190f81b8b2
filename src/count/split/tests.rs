//! The tables of large boards against a plain join with 64-bit counters.

use super::grid::Grid;
use super::plan::Plan;
use super::positions::positions;
use super::terms::{layouts, second_class};
use super::worker::Table;
use crate::board::bits;
use crate::count::join::Scratch;
use crate::count::lines::{self, interleave};
use crate::simd::Backend;

/// The diagonals of each peaceful placement on exactly these rows and columns of the board.
fn placements(rows: u32, columns: u32, taken: u128, all: &mut Vec<u128>) {
    let Some(row) = bits(rows.into()).next() else {
        return all.push(taken);
    };
    for col in bits(columns.into()) {
        let diagonals = 1 << (row + col) | 1 << (96 + row - col);
        if taken & diagonals == 0 {
            placements(rows ^ 1 << row, columns ^ 1 << col, taken | diagonals, all);
        }
    }
}

/// The peaceful placements on these rows and columns in which row + column has this parity.
fn plain_join(rows: u32, columns: u32, parity: u32) -> u64 {
    let [first, second] = [0, 1].map(|half| {
        let mut all = Vec::new();
        placements(
            rows & 0x5555_5555 << half,
            columns & 0x5555_5555 << (half ^ parity),
            0,
            &mut all,
        );
        all
    });
    first
        .iter()
        .map(|a| second.iter().filter(|&b| a & b == 0).count() as u64)
        .sum()
}

/// Fills both tables of a random position of a unit as a count would, and checks the largest entry
/// of each and some others. Returns the largest, or `None` if the unit is empty.
fn check_unit(plan: &Plan, unit: u64, backend: Backend, rng: &mut fastrand::Rng) -> Option<u32> {
    let (grid, (group, odd_rows)) = (&plan.grid, plan.unit(unit));
    let group = &plan.groups[group];
    let (position, [evens, odds]) = (
        rng.choice(positions(grid, group.even_rows, odd_rows).unwrap())?,
        plan.columns(group),
    );
    let mut largest = 0;
    for (colour, layout) in layouts(grid, [evens, odds]).unwrap().iter().enumerate() {
        let table = Table {
            grid,
            colour,
            rows: position.rows(grid)[colour],
            layout,
            watch: crate::run::Watch::idle(),
        };
        let (pivots, stream, mut entries) = (
            table.pivots(1).unwrap().0,
            table.stream().unwrap().0,
            Vec::new(),
        );
        table
            .fill(
                backend,
                (&pivots, &stream),
                1,
                &mut Scratch::default(),
                &mut entries,
            )
            .unwrap();
        let entry = |&(even, odd): &(u32, u32)| {
            let [pivot, streamed] = [
                [even, odd],
                [second_class(grid, odd, 1), second_class(grid, even, 0)],
            ][colour];
            entries
                [layout.index(layout.frame.pivot(pivot), layout.frame.streamed(streamed)) as usize]
        };
        let fullest = evens
            .iter()
            .flat_map(|&even| odds.iter().map(move |&odd| (even, odd)))
            .max_by_key(entry)
            .unwrap();
        largest = largest.max(entry(&fullest));
        let random = (0..5).map(|_| (*rng.choice(evens).unwrap(), *rng.choice(odds).unwrap()));
        for columns in random.chain([fullest]) {
            let others = lines::all(grid.n) * colour as u32;
            let parity = u32::from(position.odd) ^ colour as u32;
            let expected = plain_join(
                position.first ^ others,
                interleave(columns.0, columns.1) ^ others,
                parity,
            );
            assert_eq!(
                u64::from(entry(&columns)),
                expected,
                "n = {}, unit {unit}, colour {colour}",
                grid.n
            );
        }
    }
    Some(largest)
}

/// Checks one unit of each of the first few balances, drawn from the groups that `groups` picks.
fn check_board(
    n: u32,
    balances: usize,
    groups: fn(usize) -> std::ops::Range<usize>,
    backend: Backend,
) -> u32 {
    let (plan, mut rng) = (
        Plan::new(Grid::empty(n)).unwrap(),
        fastrand::Rng::with_seed(n.into()),
    );
    let largest = plan
        .groups
        .chunk_by(|a, b| a.balance == b.balance)
        .take(balances)
        .filter_map(|all| {
            (0..1000).find_map(|_| {
                let unit = rng.usize(groups(all.len()));
                check_unit(&plan, rng.u64(all[unit].units.clone()), backend, &mut rng)
            })
        });
    largest.max().unwrap()
}

/// The last groups have few classes, but those are as large as any.
#[test]
fn small_units_of_large_boards_match_a_plain_join() {
    for backend in Backend::supported() {
        for n in [19, 22, 24, 27, 28] {
            assert!(check_board(n, 2, |groups| groups - 2..groups, backend) > 0);
        }
    }
}

#[test]
#[ignore = "takes minutes; run it with --release --lib -- --ignored --nocapture"]
fn the_largest_units_of_large_boards_match_a_plain_join() {
    for n in 24..=28 {
        let largest = check_board(
            n,
            if n % 2 == 0 { 3 } else { 5 },
            |_| 0..2,
            Backend::chosen(),
        );
        println!("n = {n}: the largest entry seen is {largest}");
        assert!(largest < 1 << 24);
    }
}
