//! No board is known on which a table entry reaches 2³¹, so these tests start from entries that are
//! nearly there.

use super::*;
use crate::count::halves::HalfSet;
use crate::error::{ErrorKind, Result};
use crate::memory::Buffer;
use crate::run::Watch;
use crate::simd::Backend;

const LARGEST_ENTRY: u32 = (1 << 31) - 1;

fn table_of(entry: u32) -> Table {
    Table {
        entries: Buffer::filled(Table::ROW_ALIGNMENT, entry).unwrap(),
    }
}

/// Joins the placements of `queens` queens on each of two square quadrants, into an entry that
/// starts at `from`. The quadrants lie too far apart to clash, so every pair matches.
fn join(queens: usize, density: Density, backend: Backend, from: u32) -> Result<u32> {
    let watch = Watch::idle();
    let class = Class(HalfSet::all(queens));
    let quadrant = Quadrant {
        rows: HalfSet::all(queens),
        open: &[HalfSet::all(SIDE); SIDE],
    };
    let recipe = Recipe {
        streamed_queens: queens,
        streamed_width: queens,
        density,
        backend,
        thinning: 1,
    };
    let mut table = table_of(from);
    backend.run_wide(Join {
        pivot: &Pivot::new(quadrant, &[TableRow { class, start: 0 }], recipe, watch)?,
        stream: &Stream::new(quadrant, &[class], watch)?,
        streamed_classes: 1,
        offset: Offset {
            rows: SIDE as isize,
            side: Side::Right,
        },
        thinning: 1,
        table: &mut table,
        scratch: &mut Scratch::default(),
        watch,
    })?;
    Ok(table.entries[0])
}

#[test]
fn a_join_may_take_an_entry_to_the_limit_but_not_past_it() {
    // The sparse tally adds these matches in ones, twos and fours.
    for (queens, solutions) in [(1, 1), (4, 2), (6, 4), (8, 92)] {
        let pairs = solutions * solutions;
        for backend in Backend::supported() {
            for density in [Density::Dense, Density::Sparse] {
                let join_from = |from| join(queens, density, backend, from);
                assert_eq!(join_from(LARGEST_ENTRY - pairs), Ok(LARGEST_ENTRY));
                let error = join_from(LARGEST_ENTRY - pairs + 1).unwrap_err();
                assert_eq!(error.kind(), ErrorKind::Overflow, "{queens} {density:?}");
            }
        }
    }
}

#[test]
fn a_sum_of_tables_may_reach_the_limit_but_not_pass_it() {
    let mut sum = table_of(LARGEST_ENTRY - 5);
    sum.add(&table_of(5), Watch::idle()).unwrap();
    assert_eq!(sum.entries[..], [LARGEST_ENTRY; Table::ROW_ALIGNMENT]);

    let mut one_more = table_of(0);
    one_more.entries[3] = 1;
    let error = sum.add(&one_more, Watch::idle()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Overflow);
}
