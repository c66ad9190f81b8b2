//! Listing any board, in order if need be: fill the top rows until a *part* of at most 16 rows is left,
//! and list that by meeting in the middle.
//!
//! ```text
//! part       a part, and the key in which each of its solutions is packed
//! search     cuts the board into parts, in order; it moves from `node` to node, and a `probe` skips
//!            those without a solution
//! lifting    in any order, tells the search which parts lie nearest to a first solution
//! supply     splits the parts that are too large, and hands them out with `method`'s choice
//! lister     lists a part within a `budget`, by one of the next two
//! meet       meets in the middle; `diagonals` numbers the part's diagonals for it
//! backtrack  is faster on a small or tight part
//! ```

mod backtrack;
mod budget;
mod diagonals;
mod lifting;
mod lister;
mod meet;
mod method;
mod node;
mod part;
mod probe;
mod search;
mod supply;
#[cfg(test)]
mod tests;

use super::crew::{Crew, Engine, TaskResult};
use super::decode::{Decoder, Legend, Queen, Yield};
use crate::board::PackedRemainder;
use crate::error::Result;
use crate::problem::Order;
use crate::run::Watch;
use crate::simd::Backend;
use lister::PartLister;
use search::PartSearch;
use supply::{PartSupply, PartTask};

#[derive(Debug)]
pub(super) struct Parts {
    board: PackedRemainder,
    order: Order,
    backend: Backend,
}

impl Parts {
    pub(super) fn crew(board: PackedRemainder, order: Order, yields: Yield) -> Result<Crew<Self>> {
        let backend = Backend::chosen();
        let seeks_canonical = yields != Yield::Itself;
        let supply = PartSupply::new(PartSearch::new(&board, order, seeks_canonical)?);
        let decoder = Decoder::new(&board, yields, backend)?;
        let parts = Self {
            board,
            order,
            backend,
        };
        Crew::new(parts, supply, decoder)
    }
}

impl Engine for Parts {
    const MAX_THREADS: usize = 16;

    type Task = PartTask;
    type Supply = PartSupply;
    type Lister = PartLister;

    fn next_task(
        &self,
        supply: &mut PartSupply,
        bytes: usize,
        watch: &Watch<'_>,
    ) -> Result<Option<PartTask>> {
        supply.next(&self.board, bytes, watch)
    }

    fn take_back(
        &self,
        supply: &mut PartSupply,
        tasks: impl DoubleEndedIterator<Item = PartTask> + ExactSizeIterator,
    ) -> Result<()> {
        supply.take_back(&self.board, tasks.map(|task| task.part))
    }

    fn list(&self, lister: &mut PartLister, task: &PartTask, watch: &Watch<'_>) -> TaskResult<()> {
        lister.list(self, task, watch)
    }

    fn legend(&self, task: &PartTask) -> Legend<impl Iterator<Item = Queen>> {
        task.part.legend(&self.board)
    }
}
