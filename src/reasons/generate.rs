//! Puzzles with exactly one solution. Each starts from a random solution, its *answer*.
//!
//! - Given queens: start with all of the answer's, and [`thin`] them out in a random order.
//! - Blocked squares: leave the answer's squares open, and random others up to the critical density.
//!   Then list the rival solutions, and block one more square for each that is still standing.
//!
//! Work is counted and never timed, so a seed gives the same puzzles on every machine.

use super::thin::thin;
use crate::board::{Board, Constraint, Remainder, Square, Symmetry, check, queens_of};
use crate::error::{ErrorKind, Result, error};
use crate::memory;
use crate::problem::Problem;
use crate::random::{Random, fresh_seed};
use crate::run::{Control, Meter, Watch};
use crate::solve::{Verdict, each_solution, solve_within};
use std::collections::HashSet;
use std::time::Duration;

/// The empty board has about (n / 7)ⁿ solutions. With k random squares open to a row, (k / n)ⁿ of them
/// are left. So at k = 7 boards turn from impossible to solvable, and there they are hardest.
const CRITICAL_OPEN_PER_ROW: usize = 7;
/// The generator gives up when so many puzzles in a row are ones that it has made before.
const MAX_REPEATS: u32 = 10_000;
/// Enough for nearly every solve that thins the given queens.
const FIRST_BUDGET: u64 = 1 << 20;

/// What a puzzle gives its solver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clues {
    /// Some of the queens, none of them needless. For n ≤ 1000.
    #[default]
    Queens,
    /// Blocked squares, at the density where solvers find boards hardest. For n ≤ 64.
    Blocked,
}

impl Clues {
    fn check_size(self, n: u32) -> Result<()> {
        let (limit, kind) = match self {
            Self::Queens => (1000, "given queens"),
            Self::Blocked => (64, "blocked squares"),
        };
        if n > limit {
            return Err(error!(
                InvalidArgument,
                "n = {n} is past the limit of {limit} for puzzles with {kind}"
            ));
        }
        Ok(())
    }
}

/// Makes boards that have exactly one solution. No two are the same under rotation or reflection.
///
/// ```
/// use queens::{Clues, Problem};
///
/// let mut problem = Problem::new(8)?;
/// problem.set_seed(1);
/// let puzzle = problem.generator(Clues::Queens)?.generate()?;
/// assert_eq!(puzzle.unwrap().count()?, 1);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Debug)]
pub struct Generator {
    n: u32,
    clues: Clues,
    random: Random,
    /// The fingerprints of the puzzles so far.
    made: HashSet<u64>,
    control: Control,
}

impl Problem {
    /// A generator of puzzles of this size, with the seed, the time limit, the progress callback and
    /// the cancel token as they are now. Without a seed, the puzzles differ from run to run.
    ///
    /// The board must have no constraints.
    pub fn generator(&self, clues: Clues) -> Result<Generator> {
        clues.check_size(self.size())?;
        if !self.board.is_empty() {
            return Err(error!(
                InvalidArgument,
                "puzzles are made from an empty board, and this one has constraints"
            ));
        }
        Ok(Generator {
            n: self.size(),
            clues,
            random: Random::new(self.selection.seed.unwrap_or_else(fresh_seed)),
            made: HashSet::new(),
            control: self.control.clone(),
        })
    }

    /// The answer that pages show. A generated puzzle keeps its solution, so that this costs O(n) for
    /// as long as the board allows that one. Any other board is [solved](Self::solve).
    pub fn solution(&self) -> Result<Vec<u32>> {
        match self.allows(&self.kept_solution)? {
            true => memory::collect(self.kept_solution.iter().copied()),
            false => self.solve(),
        }
    }

    /// Has the board keep a solution, as a generated puzzle does. It is checked.
    pub fn set_solution(&mut self, columns: &[u32]) -> Result<()> {
        check(columns)?;
        if !self.allows(columns)? {
            return Err(error!(
                InvalidArgument,
                "this placement is no solution of the board"
            ));
        }
        self.kept_solution = memory::collect(columns.iter().copied())?;
        Ok(())
    }

    /// Whether some queens that are at peace are a solution.
    fn allows(&self, columns: &[u32]) -> Result<bool> {
        let is_among_them = |given: &Square| columns[given.row as usize] == given.col;
        Ok(columns.len() == self.size() as usize
            && self.board.queens()?.iter().all(is_among_them)
            && !queens_of(columns).any(|queen| self.board.is_blocked(queen)))
    }
}

impl Generator {
    /// Changes the time limit, which is for each puzzle.
    pub fn set_time_limit(&mut self, limit: Option<Duration>) {
        self.control.time_limit = limit;
    }

    /// The next puzzle, with its [`solution`](Problem::solution) and without options; `None` if no new
    /// one turns up, as on a small board.
    ///
    /// After an error the generator is as it was. For n = 2 and 3 the error is
    /// [`NoSolution`](ErrorKind::NoSolution).
    pub fn generate(&mut self) -> Result<Option<Problem>> {
        self.deliver(Ok)
    }

    /// The next puzzle counts as made only if `take` succeeds.
    pub(crate) fn deliver<T>(
        &mut self,
        take: impl FnOnce(Problem) -> Result<T>,
    ) -> Result<Option<T>> {
        let mut random = self.random.clone();
        self.made.try_reserve(1)?;
        let found = self.control.run(|watch| {
            for _ in 0..MAX_REPEATS {
                watch.poll()?;
                let puzzle = self.attempt(&mut random, watch)?;
                let fingerprint = fingerprint(&puzzle.board)?;
                if !self.made.contains(&fingerprint) {
                    return Ok(Some((puzzle, fingerprint)));
                }
            }
            Ok(None)
        })?;
        let Some((puzzle, fingerprint)) = found else {
            return Ok(None);
        };
        let taken = take(puzzle)?;
        self.made.insert(fingerprint);
        self.random = random;
        Ok(Some(taken))
    }

    fn attempt(&self, random: &mut Random, watch: &Watch<'_>) -> Result<Problem> {
        let meter = &mut Meter::new(watch);
        let mut board = Board::new(self.n)?;
        let answer = random_solution(&board, random, meter)?;
        match self.clues {
            Clues::Queens => give_queens(&mut board, &answer, random, watch)?,
            Clues::Blocked => block_squares(&mut board, &answer, random, meter)?,
        }
        Ok(Problem {
            kept_solution: answer,
            ..Problem::on(board)
        })
    }
}

fn remainder_of<'a>(board: &'a Board, meter: &mut Meter<'_>) -> Result<Remainder<'a>> {
    Ok(Remainder::of(board, meter)?.ok_or(ErrorKind::Internal)?)
}

fn random_solution(empty: &Board, random: &mut Random, meter: &mut Meter<'_>) -> Result<Vec<u32>> {
    let n = empty.size();
    let mut columns = memory::filled(n as usize, 0)?;
    let remainder = remainder_of(empty, meter)?;
    match solve_within(u64::MAX, &remainder, random, &mut columns, meter)? {
        Verdict::Solved => Ok(columns),
        _ => Err(error!(NoSolution, "the {n}x{n} board has no solution")),
    }
}

fn give_queens(
    board: &mut Board,
    answer: &[u32],
    random: &mut Random,
    watch: &Watch<'_>,
) -> Result<()> {
    let mut givens = memory::collect(queens_of(answer).map(Constraint::Queen))?;
    givens.iter().try_for_each(|&queen| board.add(queen))?;
    random.shuffle(&mut givens);
    thin(board, givens, FIRST_BUDGET, watch)
}

fn block_squares(
    board: &mut Board,
    answer: &[u32],
    random: &mut Random,
    meter: &mut Meter<'_>,
) -> Result<()> {
    let n = board.size();
    let is_wrong = |square: &Square| answer[square.row as usize] != square.col;
    let squares = (0..n * n).map(|index| Square::new(index / n, index % n));
    let mut wrong = memory::collect(squares.filter(is_wrong))?;
    random.shuffle(&mut wrong);
    let decoys = (CRITICAL_OPEN_PER_ROW - 1) * n as usize;
    board.block_all(wrong.into_iter().skip(decoys))?;

    let mut further: Vec<Square> = memory::with_capacity(decoys)?;
    each_solution(&remainder_of(board, meter)?, meter, |rival| {
        let is_standing = further.iter().all(|it| rival[it.row as usize] != it.col);
        let strays = || queens_of(rival).filter(is_wrong);
        if is_standing {
            further.extend(strays().nth(random.below(strays().count())));
        }
    })?;
    board.block_all(further)
}

/// A hash that a board shares with its rotations and reflections.
fn fingerprint(board: &Board) -> Result<u64> {
    let n = board.size();
    let queens = board.queens()?;
    let blocked = board.blocked_squares()?;
    let hash_of_image = |symmetry: Symmetry| {
        let clues = queens.iter().chain(&blocked);
        clues.fold(0, |hash, &clue| {
            let Square { row, col } = symmetry.apply(n, clue);
            hash ^ Random::new((row * n + col).into()).next_u64()
        })
    };
    Ok(Symmetry::all().map(hash_of_image).min().unwrap_or(0))
}
