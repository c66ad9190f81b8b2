//! Listing in any order by [colour split](crate::split): where a count multiplies two numbers, pair
//! off two lists.
//!
//! Each term has a list of black placements and a list of white ones, and every pair from the two is a
//! solution. There are only about three one-colour placements for each solution at n = 18, and fewer on
//! larger boards.
//!
//! ```text
//! tasks        cuts the work up, and uses an empty board's reflections
//! enumerator   does a task's two joins
//! pairing      pairs off their results, as four words for each solution
//! ```

mod enumerator;
#[cfg(test)]
mod large_board_tests;
mod pairing;
mod tasks;

use super::crew::{Crew, Engine, Lister, Supply, TaskResult};
use super::decode::{Decoder, Legend, Queen, Yield};
use crate::board::PackedRemainder;
use crate::error::Result;
use crate::memory::Buffer;
use crate::run::{Control, Watch};
use crate::simd::Backend;
use enumerator::Enumerator;
use pairing::Quartered;
use tasks::{ProductTask, TaskList};

/// With fewer free rows than this, or a lesser share of their squares open, meeting in the middle is
/// faster.
const FEWEST_ROWS: usize = 15;
const LEAST_OPEN_SHARE: f64 = 0.9;
/// A narrower line leaves long runs of units without a solution.
const LEAST_OPEN_SHARE_OF_A_LINE: f64 = 0.25;

/// The tasks that are listed on one thread before others are started.
const ALONE_FOR: usize = 64;

/// A lister is full when it has so many solutions.
const QUOTA: usize = 50_000;

/// Whether a list of an empty board needs the left-right mirror image of each solution too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mirrors {
    Needed,
    /// It has at least one of each such pair, and seldom both.
    Optional,
}

pub(super) struct Products {
    tasks: TaskList,
    mirrors: Mirrors,
    backend: Backend,
}

impl Products {
    /// Whether a list in any order is faster this way than by parts.
    pub(super) fn suit(board: &PackedRemainder) -> bool {
        let rows = board.rows.len();
        rows >= FEWEST_ROWS
            && board.open_share() >= LEAST_OPEN_SHARE
            && board.narrowest_line() as f64 >= LEAST_OPEN_SHARE_OF_A_LINE * rows as f64
    }

    /// `None` if colour split cannot list the board.
    pub(super) fn crew(
        board: &PackedRemainder,
        mirrors: Mirrors,
        backend: Backend,
    ) -> Result<Option<Crew<Self>>> {
        let Some(tasks) = TaskList::new(board)? else {
            return Ok(None);
        };
        let supply = ProductSupply {
            next: tasks.first(),
            handed_out: 0,
        };
        let products = Self {
            tasks,
            mirrors,
            backend,
        };
        let decoder = Decoder::new(board, Yield::Itself, backend)?;
        Crew::new(products, supply, decoder).map(Some)
    }
}

impl Engine for Products {
    const MAX_THREADS: usize = 4;

    type Task = ProductTask;
    type Supply = ProductSupply;
    type Lister = ProductLister;

    fn next_task(
        &self,
        supply: &mut ProductSupply,
        _bytes: usize,
        _watch: &Watch<'_>,
    ) -> Result<Option<ProductTask>> {
        let task = supply.next;
        supply.next = task.and_then(|task| self.tasks.after(task));
        supply.handed_out = supply.handed_out.saturating_add(1);
        Ok(task)
    }

    fn take_back(
        &self,
        supply: &mut ProductSupply,
        mut tasks: impl DoubleEndedIterator<Item = ProductTask> + ExactSizeIterator,
    ) -> Result<()> {
        supply.next = tasks.next().or(supply.next);
        Ok(())
    }

    fn list(
        &self,
        lister: &mut ProductLister,
        &task: &ProductTask,
        _: &Watch<'_>,
    ) -> TaskResult<()> {
        let ProductLister {
            enumerator,
            solutions,
        } = lister;
        // A task is short and is never stopped, so even the shortest time limit lets a list advance.
        let listed = Control::default().run(|unstoppable| {
            enumerator.list(&self.tasks, task, self.backend, solutions, unstoppable)
        });
        Ok(listed.inspect_err(|_| *enumerator = Enumerator::new())?)
    }

    fn legend(&self, &task: &ProductTask) -> Legend<impl Iterator<Item = Queen>> {
        let mut reflections = task.reflections;
        reflections.left_to_right &= self.mirrors == Mirrors::Needed;
        Legend {
            queens: self.tasks.queens(task),
            columns: Quartered::COLUMNS,
            reflections,
        }
    }
}

pub(super) struct ProductSupply {
    next: Option<ProductTask>,
    handed_out: usize,
}

impl Supply for ProductSupply {
    fn is_empty(&self) -> bool {
        self.next.is_none()
    }

    fn is_long(&self) -> bool {
        self.handed_out >= ALONE_FOR
    }
}

pub(super) struct ProductLister {
    enumerator: Enumerator,
    solutions: Buffer<Quartered>,
}

impl Lister for ProductLister {
    type Solution = Quartered;

    /// It takes less than the least share of a crew's memory.
    fn new(_bytes: usize) -> Self {
        Self {
            enumerator: Enumerator::new(),
            solutions: Buffer::new(),
        }
    }

    fn solutions(&self) -> &[Quartered] {
        &self.solutions
    }

    fn forget(&mut self) {
        self.solutions.truncate(0);
    }

    fn is_full(&self) -> bool {
        self.solutions.len() >= QUOTA
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::naive::Puzzle;

    /// Returns how many solutions the puzzle has, or 0 if it has no products.
    fn check(puzzle: &Puzzle) -> usize {
        let Some(board) = PackedRemainder::unwatched(&puzzle.problem().board).unwrap() else {
            return 0;
        };
        let expected = puzzle.solutions();
        let n = puzzle.n as usize;
        for backend in Backend::supported() {
            let Some(mut products) = Products::crew(&board, Mirrors::Needed, backend).unwrap()
            else {
                return 0;
            };
            let mut listed = Vec::new();
            // Only some of the buffer may be used, and the rest must stay as it is.
            for most in [1, 3, 9, 40].into_iter().cycle() {
                let mut columns = vec![u8::MAX; 45 * n];
                match products.take(most, Some(&mut columns)) {
                    Some(count) => {
                        let (written, rest) = columns.split_at(count * n);
                        assert!(count <= most && rest.iter().all(|&byte| byte == u8::MAX));
                        let widen = |bytes: &[u8]| {
                            Vec::from_iter(bytes.iter().map(|&byte| u32::from(byte)))
                        };
                        listed.extend(written.chunks(n).map(widen));
                    }
                    None if products.is_exhausted() => break,
                    None => products.refill(Watch::idle()).unwrap(),
                }
            }
            listed.sort();
            assert!(listed == expected, "{puzzle:?}");
        }
        expected.len()
    }

    #[test]
    fn empty_boards_have_the_naive_list() {
        for n in 4..=11 {
            assert!(check(&Puzzle::empty(n)) > 0);
        }
    }

    #[test]
    fn constrained_boards_have_the_naive_list() {
        let mut rng = fastrand::Rng::with_seed(1);
        let puzzles = (0..200).map(|round| Puzzle::random(5 + round % 7, &mut rng));
        assert!(puzzles.filter(|puzzle| check(puzzle) > 0).count() > 50);
    }
}
