//! How many stars an area has room for, and what follows when that is only just enough.
//!
//! ```text
//! . x x .      Two stars must go in the four squares marked o. A star on an x would touch all but
//! o o o .      two of them, which touch each other.
//! . . o .
//! ```
//!
//! Room is a largest independent set of the king's graph. Areas need few stars, so it is searched for.

use crate::regions::cells::{Cell, Cells, inline_if_narrow};
use crate::regions::layout::Layout;
use crate::regions::state::State;

/// An area with more open squares than this for each of several stars is too loose to look at.
const LOOSE: usize = 5;

/// Some squares of an area, `count` of them, of which no two touch.
#[inline]
pub(super) fn fit<const W: usize>(
    layout: &Layout<W>,
    mut area: Cells<W>,
    count: usize,
) -> Option<Cells<W>> {
    let mut placed = Cells::EMPTY;
    let mut missing = count;
    while missing > 0 {
        let first = area.first()?;
        let rest = area - layout.around(first);
        // Unless the square below and to its left is there, all that `first` touches lies in one
        // 2×2 block, and no star of that block does better than `first`.
        if missing == 1 || !has_lower_left(layout, area, first) {
            placed |= Cells::single(first);
            missing -= 1;
            area = rest;
        } else if let Some(others) = fit(layout, rest, missing - 1) {
            return Some(placed | Cells::single(first) | others);
        } else {
            area -= Cells::single(first);
        }
    }
    Some(placed)
}

#[inline(always)]
fn has_lower_left<const W: usize>(layout: &Layout<W>, area: Cells<W>, cell: Cell) -> bool {
    let lower_left = || Cell {
        row: cell.row + 1,
        col: cell.col - 1,
    };
    cell.col > 0 && cell.row + 1 < layout.n && area.contains(lower_left())
}

/// How many stars an area has room for, counted no further than `most`.
#[inline]
pub(super) fn room<const W: usize>(layout: &Layout<W>, area: Cells<W>, most: usize) -> usize {
    let fits = |&count: &usize| fit(layout, area, count).is_some();
    (1..=most).rev().find(fits).unwrap_or(0)
}

/// What follows from an area's need for stars.
#[derive(Clone, Copy)]
pub(in crate::regions) struct Squeeze<const W: usize> {
    /// The squares without which it lacks room.
    pub stars: Cells<W>,
    /// The squares, in it or not, where a star would leave it too little room.
    pub crosses: Cells<W>,
}

impl<const W: usize> Squeeze<W> {
    const NOTHING: Self = Self {
        stars: Cells::EMPTY,
        crosses: Cells::EMPTY,
    };

    /// For some open squares that need at least `need` stars, one or more. `None` if they lack room.
    #[inline(always)]
    pub(in crate::regions) fn of(
        layout: &Layout<W>,
        state: &State<W>,
        area: Cells<W>,
        need: usize,
    ) -> Option<Self> {
        inline_if_narrow::<W, _>(
            #[inline(always)]
            || match need {
                1 => Self::of_one(layout, state, area),
                _ => Self::of_several(layout, state, area, need),
            },
        )
    }

    /// What is ruled out lies in the shadow of every square of the area. The first and the last
    /// have least in common, so they mostly settle that nothing is.
    #[inline(always)]
    fn of_one(layout: &Layout<W>, state: &State<W>, area: Cells<W>) -> Option<Self> {
        let (first, last) = area.ends()?;
        let mut crosses =
            (state.open - area) & state.shadow(layout, first) & state.shadow(layout, last);
        if first == last {
            return Some(Self {
                stars: area,
                crosses,
            });
        }
        if !crosses.is_empty() {
            for cell in area.iter().skip(1) {
                crosses &= state.shadow(layout, cell);
                if crosses.is_empty() {
                    break;
                }
            }
        }
        Some(Self {
            stars: Cells::EMPTY,
            crosses,
        })
    }

    /// Only the stars of one way to fill the area can be needed, and only their shadows ruled out.
    /// Each further way that turns up clears more of these suspects.
    fn of_several(
        layout: &Layout<W>,
        state: &State<W>,
        area: Cells<W>,
        need: usize,
    ) -> Option<Self> {
        if area.len() > LOOSE * need {
            return Some(Self::NOTHING);
        }
        let shadows = |stars: Cells<W>| {
            let add = |all, star| all | state.shadow(layout, star);
            stars.iter().fold(Cells::EMPTY, add) - stars
        };
        let first_way = fit(layout, area, need)?;
        let mut needed = first_way;
        let mut suspects = state.open & shadows(first_way);
        for star in first_way.iter() {
            if needed.contains(star)
                && let Some(way) = fit(layout, area - Cells::single(star), need)
            {
                needed &= way;
                suspects &= shadows(way);
            }
        }
        let mut crosses = Cells::EMPTY;
        while let Some(suspect) = suspects.first() {
            suspects -= Cells::single(suspect);
            let others = need - usize::from(area.contains(suspect));
            match fit(layout, area - state.shadow(layout, suspect), others) {
                None => crosses.insert(suspect),
                Some(way) if others == need => suspects &= shadows(way),
                Some(way) => suspects &= shadows(way | Cells::single(suspect)),
            }
        }
        Some(Self {
            stars: needed,
            crosses,
        })
    }
}
