//! What callers are told: rules, grades, and steps with their sentences.

use super::cells::Wide;
use super::unit::{Group, Unit};
use crate::error::Result;
use crate::memory;
use crate::square::Square;
use std::ffi::CStr;

/// How hard a puzzle is for a person: that of the hardest [`Rule`] that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// One row, column or region at a time is enough.
    Easy,
    /// It needs several at once.
    Medium,
    /// It needs counting, or a short supposition.
    Hard,
    /// It needs a longer supposition.
    Expert,
}

impl Grade {
    /// In lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

/// What a [`Step`] rests on. First come the rungs of the ladder, from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Rule {
    /// A row, a column or a region has only as many open squares as it needs stars.
    LastSquares,
    /// A region lies within one line and uses it up, or a line within one region.
    OneLine,
    /// A row, a column or a region would lack room with a star on some square, or without one.
    Crowding,
    /// Several regions use up as many lines, or the other way round.
    Confinement,
    /// Two lines are covered by as few 2×2 blocks as they need stars.
    Tiling,
    /// The stars of some neighbouring lines can be shared among their regions in only one way.
    Counting,
    /// A star leads, by a few last squares, to a contradiction.
    ShortSupposition,
    /// A star leads to one by any of the rules above.
    Supposition,
    /// A star leads to one in every case that follows.
    Search,
    /// No deduction is left, since there are several solutions.
    SeveralSolutions,
    /// No solution agrees with a mark of the game, or with some marks together.
    Mistake,
    /// Two stars touch.
    Touching,
    /// A row, a column or a region has too many stars.
    TooMany,
    /// One has too few, and no way to get more.
    TooFew,
    /// A star is in no region.
    NoRegion,
}

impl Rule {
    /// Such as `last-squares`.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().unwrap_or_default()
    }

    pub(crate) fn c_name(self) -> &'static CStr {
        match self {
            Self::LastSquares => c"last-squares",
            Self::OneLine => c"one-line",
            Self::Crowding => c"crowding",
            Self::Confinement => c"confinement",
            Self::Tiling => c"tiling",
            Self::Counting => c"counting",
            Self::ShortSupposition => c"short-supposition",
            Self::Supposition => c"supposition",
            Self::Search => c"search",
            Self::SeveralSolutions => c"several-solutions",
            Self::Mistake => c"mistake",
            Self::Touching => c"touching",
            Self::TooMany => c"too-many",
            Self::TooFew => c"too-few",
            Self::NoRegion => c"no-region",
        }
    }

    /// The grade of a puzzle whose hardest step this is; `None` if it is no rung of the ladder.
    pub fn grade(self) -> Option<Grade> {
        match self {
            Self::LastSquares | Self::OneLine | Self::Crowding => Some(Grade::Easy),
            Self::Confinement | Self::Tiling => Some(Grade::Medium),
            Self::Counting | Self::ShortSupposition => Some(Grade::Hard),
            Self::Supposition | Self::Search => Some(Grade::Expert),
            _ => None,
        }
    }
}

/// One step of an explanation, or one fault of a game. Its squares are in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What it rests on.
    pub rule: Rule,
    /// The rows, columns and regions that the sentence names, in its order.
    pub units: Vec<Unit>,
    /// The squares to look at.
    pub focus: Vec<Square>,
    /// The squares that get a star.
    pub stars: Vec<Square>,
    /// The squares that are ruled out, with those that its stars rule out.
    pub crosses: Vec<Square>,
    /// The same in words.
    pub sentence: String,
}

impl Step {
    /// One that points at some squares and units, and decides nothing.
    #[inline(never)]
    pub(super) fn about(
        rule: Rule,
        focus: Wide,
        groups: &[Group],
        sentence: String,
    ) -> Result<Self> {
        Ok(Self {
            rule,
            units: memory::collect(groups.iter().flat_map(|group| group.units()))?,
            focus: focus.squares()?,
            stars: Vec::new(),
            crosses: Vec::new(),
            sentence,
        })
    }
}
