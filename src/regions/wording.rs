//! The sentences of steps and faults. They are for a player, and name the piece that is drawn: a
//! queen if each row has one, and otherwise a star. They count in words, so that a digit always names
//! a place.

use super::cells::{Cell, WIDEST, Wide};
use super::game::Game;
use super::puzzle::Regions;
use super::rules::{Deduction, Reason, Side};
use super::state::State;
use super::step::Rule;
use super::unit::{Group, Kind, Unit};
use crate::error::{ErrorKind, Result};
use crate::memory;
use std::fmt::{self, Display};

/// A longer list of squares is cut short. The step has them all.
const MAX_LISTED: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Wording<'p>(pub &'p Regions);

/// `format!`, with a capital first letter.
macro_rules! sentence {
    ($($words:tt)*) => {
        memory::to_string(format_args!($($words)*)).map(capitalised)
    };
}

#[inline(never)]
fn capitalised(mut sentence: String) -> String {
    sentence.get_mut(..1).map(str::make_ascii_uppercase);
    sentence
}

/// What stands before the item at an index of a list such as "a, b and c".
fn joint(index: usize, count: usize, last: &'static str) -> &'static str {
    match index {
        0 => "",
        _ if index + 1 == count => last,
        _ => ", ",
    }
}

fn by_number(count: usize, one: &'static str, several: &'static str) -> &'static str {
    if count == 1 { one } else { several }
}

fn in_words(count: usize) -> impl Display {
    const WORDS: [&str; 10] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    fmt::from_fn(move |f| match WORDS.get(count) {
        Some(word) => f.write_str(word),
        None => write!(f, "{count}"),
    })
}

/// The form of a word that agrees with "row 3", or with "rows 3 and 4".
fn agreeing(group: Group, one: &'static str, several: &'static str) -> &'static str {
    by_number(group.indices.len(), one, several)
}

/// Phrases.
impl Wording<'_> {
    /// "queen" or "stars".
    fn noun(self, count: usize) -> impl Display {
        fmt::from_fn(move |f| write!(f, "{}{}", self.0.piece(), by_number(count, "", "s")))
    }

    /// "one queen", "two stars".
    fn pieces(self, count: usize) -> impl Display {
        fmt::from_fn(move |f| write!(f, "{} {}", in_words(count), self.noun(count)))
    }

    /// "two stars" if that is all that some units get, and otherwise "two more stars".
    fn lacking(self, group: Group, need: usize) -> impl Display {
        let is_begun = need < group.indices.len() * self.0.stars;
        let more = if is_begun { " more" } else { "" };
        fmt::from_fn(move |f| write!(f, "{}{more} {}", in_words(need), self.noun(need)))
    }

    /// "its queen", "their four stars", "its last star".
    fn own(self, group: Group, need: usize) -> impl Display {
        fmt::from_fn(move |f| {
            f.write_str(agreeing(group, "its ", "their "))?;
            if need < group.indices.len() * self.0.stars {
                f.write_str("last ")?;
            }
            match need {
                1 => self.noun(1).fmt(f),
                _ => self.pieces(need).fmt(f),
            }
        })
    }

    fn square(self, cell: Cell) -> impl Display {
        let origin = self.0.origin;
        fmt::from_fn(move |f| write!(f, "({}, {})", cell.row + origin, cell.col + origin))
    }

    /// `last` is " and " or " or ".
    fn list(self, cells: impl Iterator<Item = Cell> + Clone, last: &'static str) -> impl Display {
        fmt::from_fn(move |f| {
            let count = cells.clone().count();
            for (index, cell) in cells.clone().enumerate() {
                if count > MAX_LISTED && index + 1 == MAX_LISTED {
                    return write!(f, "{last}{} other squares", in_words(count - index));
                }
                write!(f, "{}{}", joint(index, count, last), self.square(cell))?;
            }
            Ok(())
        })
    }

    fn squares(self, cells: Wide) -> impl Display {
        self.list(cells.iter(), " and ")
    }

    /// "row 3", "regions a and c"; or "the pink and blue regions", if their names are words.
    fn group(self, group: impl Into<Group>) -> impl Display {
        let group @ Group { kind, indices } = group.into();
        let names = fmt::from_fn(move |f| {
            for (place, index) in indices.iter().enumerate() {
                f.write_str(joint(place, indices.len(), " and "))?;
                match kind {
                    Kind::Region => self.0.name(index).fmt(f)?,
                    _ => (index + self.0.origin).fmt(f)?,
                }
            }
            Ok(())
        });
        let is_word = |index: usize| {
            let name = self.0.names.get(index).map_or("", String::as_str);
            name.chars().take(3).filter(|it| it.is_alphabetic()).count() == 3
        };
        let is_adjective = kind == Kind::Region && indices.iter().all(is_word);
        let plural = agreeing(group, "", "s");
        fmt::from_fn(move |f| match is_adjective {
            true => write!(f, "the {names} region{plural}"),
            false => write!(f, "{}{plural} {names}", kind.name()),
        })
    }

    /// "puts a star on (0, 1) and rules out (2, 3)".
    fn outcome(self, found: &Deduction<WIDEST>) -> impl Display {
        let Deduction { stars, crosses, .. } = *found;
        fmt::from_fn(move |f| {
            if !stars.is_empty() {
                let article = by_number(stars.len(), "a ", "");
                let noun = self.noun(stars.len());
                write!(f, "puts {article}{noun} on {}", self.squares(stars))?;
            }
            if !crosses.is_empty() {
                let joint = if stars.is_empty() { "" } else { ", and " };
                write!(f, "{joint}rules out {}", self.squares(crosses))?;
            }
            Ok(())
        })
    }
}

/// Steps.
impl Wording<'_> {
    /// For any deduction but a supposition. `state` is the one before it.
    pub(super) fn of_deduction(
        self,
        state: &State<WIDEST>,
        found: &Deduction<WIDEST>,
    ) -> Result<String> {
        let piece = self.0.piece();
        let outcome = self.outcome(found);
        let own = |group: Group| self.own(group, state.need_of(group));
        let lacking = |group: Group| self.lacking(group, state.need_of(group));
        match found.reason {
            Reason::LastSquares(unit) => sentence!(
                "{} has only {} open {} left, so {} {} on {}.",
                self.group(unit),
                in_words(found.stars.len()),
                by_number(found.stars.len(), "square", "squares"),
                own(unit.into()),
                by_number(found.stars.len(), "goes", "go"),
                self.squares(found.stars),
            ),
            Reason::OnlyFit(unit) => sentence!(
                "{} needs {}, which may not touch. Every way to fit them in {outcome}.",
                self.group(unit),
                lacking(unit.into()),
            ),
            Reason::Crowding(unit) => sentence!(
                "a {piece} on {} would leave {} no room for {}, so {} ruled out.",
                self.list(found.crosses.iter(), " or "),
                self.group(unit),
                own(unit.into()),
                by_number(found.crosses.len(), "that square is", "those squares are"),
            ),
            Reason::Confinement { inner, outer } => sentence!(
                "{} {} open squares only in {}, so {} must go there. That fills {} {}{}, and {outcome}.",
                self.group(inner),
                agreeing(inner, "has", "have"),
                self.group(outer),
                own(inner),
                agreeing(outer, "the", "those"),
                outer.kind.name(),
                agreeing(outer, "", "s"),
            ),
            Reason::Tiling(lines) => sentence!(
                "{} need {}, and their open squares fit in {} blocks of 2x2. No such block can hold \
                 two {piece}s, so each must hold one. That {outcome}.",
                self.group(lines),
                lacking(lines),
                in_words(state.need_of(lines)),
            ),
            Reason::Counting {
                band,
                region,
                side,
                least,
            } => {
                let place = match side {
                    Side::Inside => "there",
                    Side::Outside => "somewhere else",
                };
                sentence!(
                    "{}, so {} must put at least {} {place}. That {outcome}.",
                    self.shares(state, band, region, side, least),
                    self.group(region),
                    self.pieces(least),
                )
            }
            Reason::Supposition(_) => Err(ErrorKind::Internal.into()),
        }
    }

    /// Why a region must have at least so many stars on one side of a band of lines.
    fn shares(
        self,
        state: &State<WIDEST>,
        band: Group,
        region: Unit,
        side: Side,
        least: usize,
    ) -> impl Display {
        let total = state.need_of(band);
        let need = state.need(region);
        let of_others = match side {
            Side::Inside => total - least,
            Side::Outside => total + least - need,
        };
        fmt::from_fn(move |f| {
            let name = self.group(region);
            let lines = self.group(band);
            let others = self.pieces(of_others);
            let wanted = self.lacking(band, total);
            let verb = agreeing(band, "needs", "need");
            match (side, of_others) {
                (Side::Inside, 0) => {
                    write!(f, "only {name} has room in {lines}, which {verb} {wanted}")
                }
                (Side::Inside, _) => write!(
                    f,
                    "{name} shares {lines} with other regions, which have room there for only \
                     {others}. But {lines} {verb} {wanted}"
                ),
                (Side::Outside, 0) => write!(
                    f,
                    "{name} needs {}, but {lines} {verb} only {wanted}",
                    self.lacking(region.into(), need)
                ),
                (Side::Outside, _) => write!(
                    f,
                    "{name} shares {lines} with other regions, which lack room elsewhere and must \
                     put at least {others} there. But {lines} {verb} only {wanted}"
                ),
            }
        })
    }

    /// A star on `supposed` forces others in turn, and then some units may be `crowded`.
    pub(super) fn of_supposition(
        self,
        supposed: Cell,
        forced: &[Cell],
        rule: Rule,
        crowded: Option<Group>,
    ) -> Result<String> {
        let piece = self.0.piece();
        let supposed = self.square(supposed);
        // A longer supposition takes deductions that the sentence has no room for.
        let how = match rule {
            Rule::ShortSupposition => "That",
            _ => "Followed step by step, that",
        };
        let chain = fmt::from_fn(|f| {
            let squares = self.list(forced.iter().copied(), " and ");
            match forced.len() {
                0 => Ok(()),
                1 => write!(f, "forces a {piece} on {squares}, which "),
                _ => write!(f, "forces {piece}s on {squares} in turn, which "),
            }
        });
        let ending = fmt::from_fn(|f| match crowded {
            Some(group) => write!(
                f,
                "leaves {} no room for {} {}",
                self.group(group),
                agreeing(group, "its", "their"),
                self.noun(group.indices.len() * self.0.stars)
            ),
            None => f.write_str("leads to a dead end, whatever is tried next"),
        });
        sentence!(
            "suppose there were a {piece} on {supposed}. {how} {chain}{ending}. So {supposed} is ruled out."
        )
    }

    pub(super) fn of_rivals(self, first: Wide, second: Wide) -> Result<String> {
        sentence!(
            "there are several solutions: one has {} on {}, where another has them on {}.",
            self.noun(first.len()),
            self.squares(first),
            self.squares(second)
        )
    }
}

/// Faults.
impl Wording<'_> {
    /// For some marks that no solution agrees with.
    pub(super) fn of_mistake(self, &Game { stars, crosses }: &Game) -> Result<String> {
        let marks = fmt::from_fn(|f| {
            if !stars.is_empty() {
                let noun = self.noun(stars.len());
                write!(f, "the {noun} on {}", self.squares(stars))?;
            }
            if !crosses.is_empty() {
                let joint = if stars.is_empty() { "" } else { " and " };
                let noun = by_number(crosses.len(), "cross", "crosses");
                write!(f, "{joint}the {noun} on {}", self.squares(crosses))?;
            }
            Ok(())
        });
        match stars.len() + crosses.len() {
            1 => sentence!("{marks} is a mistake: the puzzle cannot be finished with it."),
            count => sentence!(
                "{marks} cannot {} be right: the puzzle cannot be finished with them together.",
                if count == 2 { "both" } else { "all" }
            ),
        }
    }

    pub(super) fn of_stray(self, star: Cell) -> Result<String> {
        let piece = self.0.piece();
        sentence!("the {piece} on {} is in no region.", self.square(star))
    }

    pub(super) fn of_touching(self, pair: Wide) -> Result<String> {
        sentence!("the {} on {} touch.", self.noun(2), self.squares(pair))
    }

    pub(super) fn of_too_many(self, unit: Unit, own: Wide) -> Result<String> {
        sentence!(
            "{} has {}, on {}, but may have only {}.",
            self.group(unit),
            self.pieces(own.len()),
            self.squares(own),
            in_words(self.0.stars)
        )
    }

    pub(super) fn of_too_few(self, unit: Unit, count: usize) -> Result<String> {
        let name = self.group(unit);
        let wanted = self.pieces(self.0.stars);
        match count {
            0 => sentence!("{name} needs {wanted}, but has none."),
            _ => sentence!("{name} needs {wanted}, but has only {}.", in_words(count)),
        }
    }
}
