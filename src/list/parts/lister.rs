//! One thread's buffers, and listing one part with them.

use super::Parts;
use super::backtrack::backtrack;
use super::budget::{Budget, Found};
use super::diagonals::Diagonals;
use super::meet::HalfJoiner;
use super::method::Method;
use super::part::Key;
use super::supply::PartTask;
use crate::list::crew::Lister;
use crate::list::crew::TaskResult;
use crate::problem::Order;
use crate::run::Watch;
use crate::simd::{Kernel, Vector};

#[derive(Debug, Default)]
pub(in crate::list) struct PartLister {
    /// The bytes that the buffers may take in all.
    share: usize,
    /// What is left of that.
    room: usize,
    found: Found,
    diagonals: Diagonals,
    joiner: HalfJoiner,
}

impl Lister for PartLister {
    type Solution = Key;

    fn new(share: usize) -> Self {
        Self {
            share,
            room: share,
            ..Self::default()
        }
    }

    fn solutions(&self) -> &[Key] {
        &self.found.keys[..self.found.len]
    }

    fn forget(&mut self) {
        self.found.len = 0;
    }

    fn is_full(&self) -> bool {
        self.found.len >= self.quota()
    }
}

impl PartLister {
    /// In keys: an eighth of the memory.
    fn quota(&self) -> usize {
        self.share / 8 / size_of::<Key>()
    }

    /// Appends the solutions of a part.
    pub(super) fn list(
        &mut self,
        parts: &Parts,
        task: &PartTask,
        watch: &Watch<'_>,
    ) -> TaskResult<()> {
        let first = self.found.len;
        let listed = parts.backend.run(ListPart {
            lister: self,
            parts,
            task,
            watch,
        });
        listed.inspect_err(|_| self.start_afresh(first))
    }

    /// Frees all but the first `kept` keys. Buffers never shrink otherwise, and the next part may need
    /// its bytes in other ones.
    fn start_afresh(&mut self, kept: usize) {
        let keys = std::mem::take(&mut self.found.keys);
        *self = Self::new(self.share);
        if kept > 0 {
            self.room = self.room.saturating_sub(keys.capacity() * size_of::<Key>());
            self.found = Found { keys, len: kept };
        }
    }
}

struct ListPart<'a> {
    lister: &'a mut PartLister,
    parts: &'a Parts,
    task: &'a PartTask,
    watch: &'a Watch<'a>,
}

impl Kernel for ListPart<'_> {
    type Output = TaskResult<()>;

    #[inline(always)]
    fn run<V: Vector>(self) -> TaskResult<()> {
        let quota = self.lister.quota();
        let budget = &mut Budget::new(&mut self.lister.room, self.watch);
        let found = &mut self.lister.found;
        let part = &self.task.part;
        let is_empty_board = part.is_empty_board(&self.parts.board);
        self.lister.diagonals.number(&self.parts.board, part)?;
        let diagonals = &self.lister.diagonals;

        let Method::Join(cut) = self.task.method else {
            return V::outline(
                #[inline(always)]
                || backtrack::<V>(part, is_empty_board, diagonals, found, budget),
            );
        };
        // The keys are then never moved. And glibc, having once freed a block this large, stops
        // handing smaller ones back to the system, which would cost each later iterator its page
        // faults again.
        budget.reserve(&mut found.keys, quota)?;
        let first = found.len;
        let joiner = &mut self.lister.joiner;
        V::outline(
            #[inline(always)]
            || joiner.join::<V>(part, is_empty_board, cut, diagonals, found, budget),
        )?;
        if self.parts.order == Order::Lexicographic {
            found.keys[first..found.len].sort_unstable();
        }
        Ok(())
    }
}
