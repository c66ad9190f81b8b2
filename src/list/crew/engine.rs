//! What a crew asks of a way to list a board.

use crate::error::{Error, Result};
use crate::list::decode::{Legend, Packed, Queen};
use crate::run::Watch;

/// A way to list one board, as a sequence of tasks that threads can do side by side. It never changes,
/// so they all share it.
pub(in crate::list) trait Engine: Sync {
    /// Any more would leave each too little memory, and would outrun the one thread that reads.
    const MAX_THREADS: usize;

    /// Some milliseconds of work at most.
    type Task: Copy + Send;
    /// The tasks that are still to be handed out.
    type Supply: Supply;
    type Lister: Lister;

    /// The next task, which should fit in `bytes`; or `None` if the supply has paused or ended. After a
    /// failure, nothing is lost.
    fn next_task(
        &self,
        supply: &mut Self::Supply,
        bytes: usize,
        watch: &Watch<'_>,
    ) -> Result<Option<Self::Task>>;

    /// Takes back the last tasks handed out, in their order, because the first of them was not finished.
    /// Nothing changes if this fails.
    fn take_back(
        &self,
        supply: &mut Self::Supply,
        tasks: impl DoubleEndedIterator<Item = Self::Task> + ExactSizeIterator,
    ) -> Result<()>;

    /// Appends a task's solutions to those that the lister holds.
    fn list(
        &self,
        lister: &mut Self::Lister,
        task: &Self::Task,
        watch: &Watch<'_>,
    ) -> TaskResult<()>;

    /// How to read them.
    fn legend(&self, task: &Self::Task) -> Legend<impl Iterator<Item = Queen>>;
}

pub(in crate::list) trait Supply: Send {
    fn is_empty(&self) -> bool;

    /// Whether it has handed out a millisecond or two of work, so that threads are worth starting.
    fn is_long(&self) -> bool;
}

/// One thread's buffers, and the solutions that it has found.
pub(in crate::list) trait Lister: Send {
    type Solution: Packed;

    /// One that takes at most so many bytes.
    fn new(bytes: usize) -> Self;

    /// Those found since the last [`Self::forget`].
    fn solutions(&self) -> &[Self::Solution];

    fn forget(&mut self);

    /// Whether the solutions held should be read before more are found.
    fn is_full(&self) -> bool;
}

/// The outcome of trying a task.
pub(in crate::list) type TaskResult<T> = std::result::Result<T, Halt>;

/// Why a task was not finished.
#[derive(Debug, PartialEq, Eq)]
pub(in crate::list) enum Halt {
    /// It does not fit the lister's memory. That is no failure: the engine takes it back and splits it.
    TooLarge,
    /// Memory ran out, or the work was stopped.
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}
