//! Why a board is impossible, or which queen comes next. `text/write/` puts it in words.

use super::cause::Cause;
use super::next_queen::Argument;
use super::thin::thin;
use crate::board::{Board, Remainder, Square};
use crate::error::{ErrorKind, Result};
use crate::problem::Problem;
use crate::random::Random;
use crate::refusal::Setting::{Limit, Unique};
use crate::run::{Meter, Watch};
use crate::solve::{Verdict, solve_within};

/// Too little for a search. So the constraints that cheap reasoning can spare go first, and the core
/// tends to keep a simple cause, around which the later solves are easier.
const FIRST_BUDGET: u64 = 1 << 12;

/// What [`Problem::explain`] has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// There is no solution, and [`Explanation::board`] has the constraints that are to blame.
    Impossible {
        /// Whether that board has a solution once any one constraint is dropped. It is false only if
        /// the work was stopped.
        is_minimal: bool,
    },
    /// Every solution has a queen on this square, and she is not yet placed.
    Forced(Square),
    /// There are several solutions, and they share no queen but the given ones.
    Open,
    /// The given queens are a solution.
    Finished,
}

/// The result of [`Problem::explain`].
#[derive(Debug)]
pub struct Explanation {
    pub(crate) problem: Problem,
    pub(crate) case: Case,
}

/// A [`Finding`], with its reasons.
#[derive(Debug)]
pub(crate) enum Case {
    Impossible(Blame),
    Forced(Argument),
    Open,
    Finished,
}

/// The *core* is the smaller board. It may be impossible for a subtler cause than the whole is.
#[derive(Debug)]
pub(crate) struct Blame {
    pub cause_of_whole: Option<Cause>,
    pub cause_of_core: Option<Cause>,
    pub is_minimal: bool,
}

impl Explanation {
    /// Whether the board can be finished, and which queen is forced.
    pub fn finding(&self) -> Finding {
        match &self.case {
            Case::Impossible(blame) => Finding::Impossible {
                is_minimal: blame.is_minimal,
            },
            Case::Forced(argument) => Finding::Forced(argument.conclusion.queen),
            Case::Open => Finding::Open,
            Case::Finished => Finding::Finished,
        }
    }

    /// For an impossible board, those of its constraints that are to blame. For any other, all of
    /// them. It has none of the problem's options.
    pub fn board(&self) -> &Problem {
        &self.problem
    }
}

impl Problem {
    /// Says why the board is impossible, or else which queen is forced and why.
    ///
    /// For an impossible board it finds a minimal set of the given queens, blocked squares and
    /// blocked diagonals that has no solution either. That costs up to a solve for each constraint,
    /// and those can be harder than the board itself. If the work is stopped once the board is known
    /// to be impossible, the call succeeds with the smallest set so far. It refuses `unique` and a limit.
    ///
    /// ```
    /// use queens::{Finding, Problem};
    ///
    /// let explanation = Problem::parse("n = 6\nqueens: a6 c5")?.explain()?;
    /// assert_eq!(explanation.finding(), Finding::Impossible { is_minimal: true });
    /// assert_eq!(explanation.board().queens()?.len(), 1);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn explain(&self) -> Result<Explanation> {
        self.refuse("an explanation", &[Unique, Limit])?;
        self.control.run(|watch| {
            watch.poll()?;
            let board = self.board.try_clone(watch)?;
            match case_if_solvable(&board, watch)? {
                Some(case) => Ok(Explanation {
                    problem: Self::on(board),
                    case,
                }),
                None => explain_impossible(board, watch),
            }
        })
    }
}

fn case_if_solvable(board: &Board, watch: &Watch<'_>) -> Result<Option<Case>> {
    let meter = &mut Meter::new(watch);
    let Some(remainder) = Remainder::of(board, meter)? else {
        return Ok(None);
    };
    if remainder.missing() == 0 {
        return Ok(Some(Case::Finished));
    }
    let mut solution = meter.vector(remainder.size(), |_| 0)?;
    let seeds = &mut Random::new(0);
    if solve_within(u64::MAX, &remainder, seeds, &mut solution, meter)? != Verdict::Solved {
        return Ok(None);
    }
    let argument = Argument::find(&remainder, &solution, watch)?;
    Ok(Some(argument.map_or(Case::Open, Case::Forced)))
}

fn explain_impossible(mut board: Board, watch: &Watch<'_>) -> Result<Explanation> {
    let mut blame = Blame {
        cause_of_whole: None,
        cause_of_core: None,
        is_minimal: false,
    };
    match shrink(&mut board, &mut blame, watch) {
        Err(error) if error.kind() != ErrorKind::Stopped => Err(error),
        _ => Ok(Explanation {
            problem: Problem::on(board),
            case: Case::Impossible(blame),
        }),
    }
}

/// Makes the board its own core. Both arguments are valid wherever the work is stopped.
fn shrink(board: &mut Board, blame: &mut Blame, watch: &Watch<'_>) -> Result<()> {
    let meter = &mut Meter::new(watch);
    blame.cause_of_whole = Cause::find(board, meter)?;
    if let Some(cause) = &blame.cause_of_whole
        && let Some(grounds) = cause.grounds(board, meter)?
    {
        *board = grounds;
    }
    thin(board, board.constraints()?, FIRST_BUDGET, watch)?;
    blame.cause_of_core = Cause::find(board, meter)?;
    blame.is_minimal = true;
    Ok(())
}
