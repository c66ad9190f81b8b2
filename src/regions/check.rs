//! The rules that a game breaks.

use super::cells::{Cells, with_words_for};
use super::puzzle::{Mark, Regions};
use super::step::{Rule, Step};
use super::unit::Kind;
use super::wording::Wording;
use crate::error::Result;
use crate::memory::Grow;

impl Regions {
    /// Each rule that the game breaks. A game that is unfinished breaks none by that alone, and it
    /// takes [`hint`](Self::hint) to say whether it can still be won.
    pub fn check(&self) -> Result<Vec<Step>> {
        with_words_for!(self.map.n, faults(self))
    }

    /// How many stars the game has.
    pub fn stars_placed(&self) -> u32 {
        let marks = self.marks.as_flattened();
        marks.iter().filter(|&&mark| mark == Mark::Star).count() as u32
    }
}

pub(super) fn faults<const W: usize>(puzzle: &Regions) -> Result<Vec<Step>> {
    let layout = &puzzle.layout::<W>()?;
    let wording = Wording { puzzle, layout };
    let stars = puzzle.marked::<W>(Mark::Star);
    let in_regions = layout.cells_of(layout.every(Kind::Region));
    let mut faults = Vec::new();

    for star in (stars - in_regions).iter() {
        let focus = Cells::<W>::single(star);
        faults.try_push(Step::remark(
            Rule::NoRegion,
            focus,
            wording.of_stray(star)?,
        )?)?;
    }

    let mut later = stars;
    for star in stars.iter() {
        later -= Cells::single(star);
        for other in (later & layout.around(star)).iter() {
            let pair = Cells::from_iter([star, other]);
            faults.try_push(Step::remark(
                Rule::Touching,
                pair,
                wording.of_touching(pair)?,
            )?)?;
        }
    }

    let has_all_stars = stars.len() >= layout.n * layout.stars;
    let possible = match has_all_stars {
        true => stars,
        false => stars | (in_regions - puzzle.marked(Mark::Cross)),
    };
    for unit in Kind::ALL
        .into_iter()
        .flat_map(|kind| layout.every(kind).units())
    {
        let cells = layout.cells(unit);
        let own = stars & cells;
        if own.len() > layout.stars {
            faults.try_push(Step::remark(
                Rule::TooMany,
                own,
                wording.of_too_many(unit, own)?,
            )?)?;
        } else if (possible & cells).len() < layout.stars {
            faults.try_push(Step::remark(
                Rule::TooFew,
                cells,
                wording.of_too_few(unit, own.len())?,
            )?)?;
        }
    }
    Ok(faults)
}
