//! Lists a part by meeting in the middle, in no order.
//!
//! A solution is a placement of the upper rows and one of the lower rows, on opposite sets of
//! columns, with no diagonal in common:
//!
//! ```text
//! . Q . . . .
//! . . . Q . .      the upper half, on the columns {1, 3, 5}
//! . . . . . Q
//! -----------
//! Q . . . . .
//! . . Q . . .      the lower half, on the others
//! . . . . Q .
//! ```
//!
//! Backtracking spends nine tenths of its time in dead ends below the middle, some 80 nodes for each
//! solution. The two halves have about 15 placements between them, and every step on those is done
//! in vectors.
//!
//! ```text
//! cut          which rows each half has, and how two half placements make a key
//! reflections  which sets of columns an empty board can skip
//! plan         gives a half's diagonals their bits
//! batch        half placements, grouped by their set of columns
//! grow         lists them, a row at a time; `reads` lays out its work
//! pair         finds the pairs that fit, with one half as `threats` and the other as `block`s
//! ```

mod batch;
mod block;
mod cut;
mod grow;
mod pair;
mod plan;
mod reads;
mod reflections;
mod threats;

pub(super) use cut::{Cut, MAX_HALF};

use super::budget::{Budget, Found};
use super::diagonals::Diagonals;
use super::part::Part;
use crate::list::crew::TaskResult;
use crate::simd::Vector;
use batch::{Batch, ColumnSet, HalfList, column_sets};
use cut::{RowSet, Sides};
use grow::{Extension, Grower, Half};
use pair::{Grouped, Pairer};
use plan::BitPlan;
use reflections::{Reflections, Role};
use threats::Threats;

/// Buffers, kept from part to part.
#[derive(Debug, Default)]
pub(super) struct HalfJoiner {
    /// Each half without its last row. That row would make the lists several times as long, so it
    /// is added to one batch of column sets at a time.
    nearly_whole: Sides<Half>,
    /// The whole half placements of the present batch.
    whole: Sides<HalfList>,
    grower: Grower,
    pairer: Pairer,
}

impl HalfJoiner {
    /// Appends the solutions of a part.
    #[inline(always)]
    pub(super) fn join<V: Vector>(
        &mut self,
        part: &Part,
        is_empty_board: bool,
        cut: Cut,
        diagonals: &Diagonals,
        found: &mut Found,
        budget: &mut Budget<'_>,
    ) -> TaskResult<()> {
        let Self {
            nearly_whole,
            whole,
            grower,
            pairer,
        } = self;
        let size = part.size;
        let rows = cut.rows(size);
        let reflections = Reflections::of(is_empty_board, cut, size);

        let plan = BitPlan::new(part, diagonals, rows.tabulated, rows.streamed.set())?;
        let threats = Threats::new(part, diagonals, &plan, rows.streamed);
        let tabulated = grower.grow::<V>(&mut nearly_whole.tabulated, size, &plan, budget)?;

        let streamed_plan;
        let streamed = if reflections == Reflections::MirrorAndFlip {
            // The halves are each other upside down, and one list serves as both.
            tabulated
        } else {
            streamed_plan = BitPlan::new(part, diagonals, rows.streamed, RowSet::EMPTY)?;
            grower.grow::<V>(&mut nearly_whole.streamed, size, &streamed_plan, budget)?
        };
        // Only its columns are streamed.
        let streamed = Extension {
            words_after: 0,
            ..streamed
        };

        for &role in reflections.roles() {
            let first_key = found.len;
            let every_set = column_sets(size, rows.tabulated.len());
            let mut sets = every_set.filter(|&set| reflections.role(set, size) == role);
            while let Some(mut batch) = Batch::take(&mut sets) {
                whole.tabulated.len = 0;
                grower.extend::<V>(tabulated, &mut batch, &mut whole.tabulated, budget)?;
                batch.drop_empty_sets();

                let mut opposite = batch.complements(ColumnSet::below(size));
                whole.streamed.len = 0;
                grower.extend::<V>(streamed, &mut opposite, &mut whole.streamed, budget)?;

                let sides = Sides {
                    tabulated: Grouped::new(&whole.tabulated, &batch),
                    streamed: Grouped::new(&whole.streamed, &opposite),
                };
                let key = |paths| cut.key(paths, size);
                pairer.pair::<V>(&threats, sides, key, found, budget)?;
            }
            if role == Role::Representative {
                reflections.append_images(part, first_key, found, budget)?;
            }
        }
        Ok(())
    }
}
