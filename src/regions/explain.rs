//! Explanations, hints and grades: the [`ladder`](super::ladder), for callers.

use super::cells::{Cell, Cells, with_words_for};
use super::check::faults;
use super::ladder::{climb, next_move};
use super::layout::Layout;
use super::puzzle::{Mark, Regions, squares_of};
use super::search::{Found, Search};
use super::state::{NoRoom, State};
use super::step::{Rule, Step};
use super::wording::Wording;
use crate::error::{Result, error};
use crate::memory::{self, Grow};
use crate::run::Meter;

impl Regions {
    /// The steps from the game to the solution, each by the easiest rule that finds anything.
    ///
    /// If the game has a mistake, the one step names it. If there are several solutions, the steps
    /// go as far as the direct rules do, and the last shows where two differ.
    pub fn explain(&self) -> Result<Vec<Step>> {
        self.run(|meter| with_words_for!(self.map.n, steps(self, usize::MAX, meter)))
    }

    /// The first step of [`explain`](Self::explain); `None` if the game is won.
    pub fn hint(&self) -> Result<Option<Step>> {
        let mut first = self.run(|meter| with_words_for!(self.map.n, steps(self, 1, meter)))?;
        Ok(first.pop())
    }

    /// The hardest rule in the explanation of the puzzle without its game, which has its
    /// [`grade`](Rule::grade); or [`Rule::SeveralSolutions`].
    pub fn hardest_rule(&self) -> Result<Rule> {
        self.run(|meter| with_words_for!(self.map.n, hardest_rule(self, meter)))
    }
}

fn unsolvable() -> crate::Error {
    error!(NoSolution, "the puzzle has no solution")
}

fn hardest_rule<const W: usize>(puzzle: &Regions, meter: &mut Meter<'_>) -> Result<Rule> {
    let layout = puzzle.layout::<W>()?;
    let mut state = State::new(&layout);
    match Search::new().first_two(&layout, state, meter)? {
        Found::None => Err(unsolvable()),
        Found::One(_) => climb(&layout, &mut state, Rule::Search, meter),
        Found::Two(..) => Ok(Rule::SeveralSolutions),
    }
}

fn steps<const W: usize>(
    puzzle: &Regions,
    most: usize,
    meter: &mut Meter<'_>,
) -> Result<Vec<Step>> {
    let layout = &puzzle.layout::<W>()?;
    let wording = Wording { puzzle, layout };
    let Ok(mut state) = puzzle.game(layout) else {
        return memory::collect(faults::<W>(puzzle)?.into_iter().take(1));
    };
    let found = Search::new().first_two(layout, state, meter)?;
    let hardest = match found {
        Found::None => return memory::collect([mistake(&wording, meter)?]),
        Found::One(_) => Rule::Search,
        Found::Two(..) => Rule::Counting,
    };
    let mut steps = Vec::new();
    while steps.len() < most
        && let Some(next) = next_move(layout, &state, hardest, meter)?
    {
        let before = state;
        next.apply(layout, &mut state).map_err(NoRoom::unexpected)?;
        steps.try_push(Step {
            rule: next.rule,
            focus: squares_of(next.deduction.focus)?,
            stars: squares_of(next.deduction.stars)?,
            crosses: squares_of(before.open - state.open - state.stars)?,
            sentence: wording.of_move(&before, &next)?,
        })?;
    }
    if let Found::Two(first, second) = found
        && steps.len() < most
    {
        let sentence = wording.of_rivals(first - second, second - first)?;
        let focus = (first | second) - (first & second);
        steps.try_push(Step::remark(Rule::SeveralSolutions, focus, sentence)?)?;
    }
    Ok(steps)
}

/// The first mark that no solution agrees with, along with the marks before it. Stars come first.
fn mistake<const W: usize>(wording: &Wording<'_, W>, meter: &mut Meter<'_>) -> Result<Step> {
    let Wording { puzzle, layout } = *wording;
    let mut search = Search::new();
    let mut state = State::new(layout);
    let mut solution = search.first(layout, state, meter)?.ok_or_else(unsolvable)?;
    for mark in [Mark::Star, Mark::Cross] {
        for cell in puzzle.marked::<W>(mark).iter() {
            play(layout, &mut state, cell, mark);
            if solution.contains(cell) == (mark == Mark::Star) {
                continue;
            }
            match search.first(layout, state, meter)? {
                Some(other) => solution = other,
                None => {
                    let sentence = wording.of_mistake(cell, mark)?;
                    return Step::remark(Rule::Mistake, Cells::<W>::single(cell), sentence);
                }
            }
        }
    }
    Err(puzzle.no_solution())
}

/// For a mark of a game that breaks no rule.
fn play<const W: usize>(layout: &Layout<W>, state: &mut State<W>, cell: Cell, mark: Mark) {
    match mark {
        Mark::Star => state.place(layout, cell),
        _ => state.open -= Cells::single(cell),
    }
}
