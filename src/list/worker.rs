//! One thread's buffers, and listing one part with them.

use super::backtrack::backtrack;
use super::budget::{Attempt, Budget, Found};
use super::diagonals::Diagonals;
use super::join::Joiner;
use super::method::Method;
use super::part::{Key, Part};
use super::sort::Sorter;
use crate::board::PackedRemainder;
use crate::error::Result;
use crate::problem::Order;
use crate::run::Watch;
use crate::simd::{Backend, Kernel, Vector};
use std::ops::Range;

#[derive(Debug, Default)]
pub(super) struct Worker {
    /// The bytes that the buffers may take in all.
    share: usize,
    /// What is left of that.
    room: usize,
    found: Found,
    diagonals: Diagonals,
    joiner: Joiner,
    sorter: Sorter,
}

impl Worker {
    pub(super) fn new(share: usize) -> Self {
        Self {
            share,
            room: share,
            ..Self::default()
        }
    }

    /// The solutions found since the last [`Self::forget`].
    pub(super) fn keys(&self) -> &[Key] {
        &self.found.keys[..self.found.len]
    }

    pub(super) fn forget(&mut self) {
        self.found.len = 0;
    }

    /// Whether the solutions held should be handed out before more are found.
    pub(super) fn is_full(&self) -> bool {
        self.found.len >= self.quota()
    }

    /// In keys: an eighth of the memory.
    fn quota(&self) -> usize {
        self.share / 8 / size_of::<Key>()
    }

    /// Room for `count` keys in place of those held, for the caller to write.
    pub(super) fn replace_keys(&mut self, count: usize) -> Result<&mut [Key]> {
        let keys = &mut self.found.keys;
        keys.try_reserve_exact(count.saturating_sub(keys.len()))?;
        keys.resize(keys.len().max(count), 0);
        self.found.len = count;
        Ok(&mut keys[..count])
    }

    /// Lists a part, and returns where its solutions are among the keys.
    pub(super) fn list(
        &mut self,
        backend: Backend,
        board: &PackedRemainder,
        (part, method): (&Part, Method),
        order: Order,
        watch: &Watch<'_>,
    ) -> Attempt<Range<usize>> {
        let first = self.found.len;
        let listed = backend.run(ListPart {
            worker: self,
            board,
            part,
            method,
            order,
            watch,
        });
        if listed.is_err() {
            // Buffers never shrink, so start afresh: the next part may need its bytes elsewhere.
            let keys = std::mem::take(&mut self.found.keys);
            let keys = if first > 0 { keys } else { Vec::new() };
            let room = self
                .share
                .saturating_sub(keys.capacity() * size_of::<Key>());
            *self = Self {
                room,
                found: Found { keys, len: first },
                ..Self::new(self.share)
            };
        }
        listed.map(|()| first..self.found.len)
    }
}

struct ListPart<'a> {
    worker: &'a mut Worker,
    board: &'a PackedRemainder,
    part: &'a Part,
    method: Method,
    order: Order,
    watch: &'a Watch<'a>,
}

impl Kernel for ListPart<'_> {
    type Output = Attempt<()>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Attempt<()> {
        let quota = self.worker.quota();
        let Self {
            worker:
                Worker {
                    room,
                    found,
                    diagonals,
                    joiner,
                    sorter,
                    ..
                },
            board,
            part,
            ..
        } = self;
        let (budget, first, is_empty_board) = (
            &mut Budget::new(room, self.watch),
            found.len,
            part.is_empty_board(board),
        );
        diagonals.number(board, part)?;
        match self.method {
            Method::Backtrack => V::outline(
                #[inline(always)]
                || backtrack::<V>(part, is_empty_board, diagonals, found, budget),
            ),
            Method::Join(cut) => {
                // The keys are then never moved. And glibc, having once freed a block this large,
                // stops handing the smaller ones back to the system, which would
                // cost each later iterator its page faults again.
                budget.reserve(&mut found.keys, quota)?;
                V::outline(
                    #[inline(always)]
                    || joiner.join::<V>((part, is_empty_board), cut, diagonals, found, budget),
                )?;
                match self.order {
                    Order::Lexicographic => sorter.sort(&mut found.keys[first..found.len], budget),
                    Order::Any => Ok(()),
                }
            }
        }
    }
}
