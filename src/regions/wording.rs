//! The sentences of steps and faults.

use super::cells::{Cell, Cells};
use super::ladder::{Move, direct_move};
use super::layout::Layout;
use super::puzzle::{Mark, Regions};
use super::rules::{Deduction, Reason, Side};
use super::state::{NoRoom, State};
use super::step::Rule;
use super::unit::{Group, Kind, Unit};
use crate::error::Result;
use crate::memory::{self, Grow};
use std::fmt::{self, Display};

/// A longer list of squares is cut short. The step has them all.
const MAX_LISTED: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Wording<'w, const W: usize> {
    pub puzzle: &'w Regions,
    pub layout: &'w Layout<W>,
}

/// `format!`, with a capital first letter.
macro_rules! sentence {
    ($($words:tt)*) => {
        memory::to_string(format_args!($($words)*)).map(capitalised)
    };
}

fn capitalised(mut sentence: String) -> String {
    sentence.get_mut(..1).map(str::make_ascii_uppercase);
    sentence
}

/// "a", "a and b", "a, b and c".
fn write_list<T: Display>(
    f: &mut fmt::Formatter<'_>,
    items: impl Iterator<Item = T>,
    count: usize,
) -> fmt::Result {
    for (index, item) in items.enumerate() {
        let joint = match index {
            0 => "",
            _ if index + 1 == count => " and ",
            _ => ", ",
        };
        write!(f, "{joint}{item}")?;
    }
    Ok(())
}

fn by_number(count: usize, one: &'static str, several: &'static str) -> &'static str {
    if count == 1 { one } else { several }
}

/// "1 star", "2 stars".
fn stars(count: usize) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{count} {}", by_number(count, "star", "stars")))
}

/// Phrases.
impl<const W: usize> Wording<'_, W> {
    fn square(&self, cell: Cell) -> impl Display {
        let origin = self.puzzle.origin;
        fmt::from_fn(move |f| write!(f, "({}, {})", cell.row + origin, cell.col + origin))
    }

    fn squares(&self, cells: Cells<W>) -> impl Display {
        fmt::from_fn(move |f| {
            let count = cells.len();
            let each = cells.iter().map(|cell| self.square(cell));
            if count <= MAX_LISTED {
                return write_list(f, each, count);
            }
            let listed = MAX_LISTED - 1;
            write_list(f, each.take(listed), count)?;
            write!(f, " and {} more squares", count - listed)
        })
    }

    /// "row 3", "regions a and c".
    fn group(&self, group: impl Into<Group>) -> impl Display {
        let group = group.into();
        let name = move |unit: Unit| {
            fmt::from_fn(move |f| match unit.kind {
                Kind::Region => write!(f, "{}", self.puzzle.name(unit.index)),
                _ => write!(f, "{}", unit.index + self.puzzle.origin),
            })
        };
        fmt::from_fn(move |f| {
            let count = group.indices.len();
            let noun = match group.kind {
                Kind::Row => "row",
                Kind::Column => "column",
                Kind::Region => "region",
            };
            write!(f, "{noun}{} ", by_number(count, "", "s"))?;
            write_list(f, group.units().map(name), count)
        })
    }

    /// "(0, 1) gets a star, and (2, 3) is ruled out".
    fn outcome(&self, found: &Deduction<W>) -> impl Display {
        fmt::from_fn(move |f| {
            if !found.stars.is_empty() {
                let verb = by_number(found.stars.len(), "gets a star", "get stars");
                let joint = if found.crosses.is_empty() {
                    ""
                } else {
                    ", and "
                };
                write!(f, "{} {verb}{joint}", self.squares(found.stars))?;
            }
            if !found.crosses.is_empty() {
                let verb = by_number(found.crosses.len(), "is", "are");
                write!(f, "{} {verb} ruled out", self.squares(found.crosses))?;
            }
            Ok(())
        })
    }
}

/// Steps.
impl<const W: usize> Wording<'_, W> {
    /// `state` is the one before the move.
    pub(super) fn of_move(&self, state: &State<W>, next: &Move<W>) -> Result<String> {
        let found = &next.deduction;
        let outcome = self.outcome(found);
        match found.reason {
            Reason::LastSquares(unit) => sentence!(
                "{} needs {} and has no other square left, so {outcome}.",
                self.group(unit),
                stars(state.need(unit))
            ),
            Reason::OnlyFit(unit) => sentence!(
                "{} needs {}, and without {} they would touch, so {outcome}.",
                self.group(unit),
                stars(state.need(unit)),
                by_number(
                    found.stars.len(),
                    "one of its squares",
                    "some of its squares"
                ),
            ),
            Reason::Crowding(unit) => sentence!(
                "{} needs {}, and a star on {}{} would leave it too little room.",
                self.group(unit),
                stars(state.need(unit)),
                by_number(found.crosses.len(), "", "any of "),
                self.squares(found.crosses),
            ),
            Reason::Confinement { inner, outer } => sentence!(
                "the {} that {} {} can only go in {}, which {} room for no more, so {outcome}.",
                stars(state.need_of(inner)),
                self.group(inner),
                by_number(inner.indices.len(), "needs", "need"),
                self.group(outer),
                by_number(outer.indices.len(), "has", "have"),
            ),
            Reason::Tiling(lines) => sentence!(
                "{} need {}, and {} blocks of 2x2 cover their open squares. Each block must hold one \
                 star, so {outcome}.",
                self.group(lines),
                stars(state.need_of(lines)),
                state.need_of(lines),
            ),
            Reason::Counting {
                band,
                region,
                side,
                least,
            } => {
                let total = state.need_of(band);
                let (others, place) = match side {
                    Side::Inside => ("have room there for only", "there"),
                    Side::Outside => ("must put there at least", "elsewhere"),
                };
                let of_others = match side {
                    Side::Inside => total - least,
                    Side::Outside => total + least - state.need(region),
                };
                sentence!(
                    "{} {} {}, and the regions other than {} {others} {of_others}. That region has at \
                     least {least} {place}, so {outcome}.",
                    self.group(band),
                    by_number(band.indices.len(), "needs", "need"),
                    stars(total),
                    self.puzzle.name(region.index),
                )
            }
            Reason::Supposition(cell) => self.of_supposition(*state, cell, next.rule),
        }
    }

    /// Follows the supposed star, to tell where it leads.
    fn of_supposition(&self, mut state: State<W>, cell: Cell, rule: Rule) -> Result<String> {
        let supposed = self.square(cell);
        state.place(self.layout, cell);
        let mut forced = Vec::new();
        let ending = loop {
            let next = match direct_move(self.layout, &state) {
                Ok(Some(next)) => next,
                Ok(None) => break None,
                Err(NoRoom(group)) => break Some(group),
            };
            if let Err(NoRoom(group)) = next.apply(self.layout, &mut state) {
                break Some(group);
            }
            next.deduction
                .stars
                .iter()
                .try_for_each(|star| forced.try_push(star))?;
        };
        let chain = fmt::from_fn(|f| {
            if forced.is_empty() {
                return f.write_str(if rule == Rule::Search {
                    "Then"
                } else {
                    "After what it rules out,"
                });
            }
            write!(
                f,
                "That forces {} ",
                by_number(forced.len(), "a star on", "stars, in turn, on")
            )?;
            write_list(
                f,
                forced.iter().map(|&star| self.square(star)),
                forced.len(),
            )?;
            f.write_str(". Then")
        });
        match ending {
            Some(group) => sentence!(
                "suppose a star on {supposed}. {chain} {} {} too little room, so {supposed} is ruled out.",
                self.group(group),
                by_number(group.indices.len(), "has", "have"),
            ),
            None => sentence!(
                "suppose a star on {supposed}. {chain} every way to go on fails, so {supposed} is ruled out."
            ),
        }
    }

    pub(super) fn of_rivals(&self, first: Cells<W>, second: Cells<W>) -> Result<String> {
        sentence!(
            "there are several solutions: one has stars on {}, where another has them on {}.",
            self.squares(first),
            self.squares(second)
        )
    }
}

/// Faults.
impl<const W: usize> Wording<'_, W> {
    pub(super) fn of_mistake(&self, cell: Cell, mark: Mark) -> Result<String> {
        let thing = if mark == Mark::Star { "star" } else { "cross" };
        sentence!(
            "the {thing} on {} is a mistake: the puzzle cannot be finished with it.",
            self.square(cell)
        )
    }

    pub(super) fn of_stray(&self, star: Cell) -> Result<String> {
        sentence!("the star on {} is in no region.", self.square(star))
    }

    pub(super) fn of_touching(&self, pair: Cells<W>) -> Result<String> {
        sentence!("the stars on {} touch.", self.squares(pair))
    }

    pub(super) fn of_too_many(&self, unit: Unit, own: Cells<W>) -> Result<String> {
        sentence!(
            "{} has {}, on {}, and may have only {}.",
            self.group(unit),
            stars(own.len()),
            self.squares(own),
            self.layout.stars
        )
    }

    pub(super) fn of_too_few(&self, unit: Unit, count: usize) -> Result<String> {
        sentence!(
            "{} has {}, and needs {}.",
            self.group(unit),
            stars(count),
            self.layout.stars
        )
    }
}
