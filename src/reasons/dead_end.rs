//! A short reason why a board cannot be finished: a few forced queens, and then some lines that are
//! short of squares. It costs a matching for each forced queen that is tried.

use crate::board::{Remainder, RowOrColumn, Shortage, Square};
use crate::error::Result;
use crate::memory::Grow;
use crate::run::Meter;

/// So many forced queens are placed before the search gives up.
const MAX_TRIED: usize = 24;
/// A reason that needs more of them than this is not short.
const MAX_NEEDED: usize = 6;

/// A queen on the only open square of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forced {
    pub line: RowOrColumn,
    pub queen: Square,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeadEnd {
    /// Each is forced once those before it stand.
    pub forced: Vec<Forced>,
    /// What they leave.
    pub shortage: Shortage,
}

impl DeadEnd {
    pub(super) fn find(start: &Remainder<'_>, meter: &mut Meter<'_>) -> Result<Option<Self>> {
        let mut remainder = start.try_clone(meter)?;
        let mut forced = Vec::new();
        while forced.len() <= MAX_TRIED {
            if let Some(shortage) = Shortage::find(&remainder, meter)? {
                let dead_end = Self { forced, shortage }.trimmed(start, meter)?;
                return Ok((dead_end.forced.len() <= MAX_NEEDED).then_some(dead_end));
            }
            let Some(next) = first_forced(&remainder, meter)? else {
                break;
            };
            remainder.place(next.queen)?;
            forced.try_push(next)?;
        }
        Ok(None)
    }

    /// How much a reader has to follow.
    pub(super) fn length(&self) -> usize {
        self.forced.len() + self.shortage.lines.len()
    }

    /// Leaves out the forced queens that play no part.
    fn trimmed(mut self, start: &Remainder<'_>, meter: &mut Meter<'_>) -> Result<Self> {
        for index in (0..self.forced.len()).rev() {
            let suspect = self.forced.remove(index);
            if !self.holds_on(start, meter)? {
                self.forced.insert(index, suspect);
            }
        }
        Ok(self)
    }

    fn holds_on(&self, start: &Remainder<'_>, meter: &mut Meter<'_>) -> Result<bool> {
        let mut remainder = start.try_clone(meter)?;
        for &Forced { line, queen } in &self.forced {
            if only_square(&remainder, line, meter)? != Some(queen) {
                return Ok(false);
            }
            remainder.place(queen)?;
        }
        let mut is_confined = true;
        for &line in &self.shortage.lines {
            remainder.scan(line, meter, |square| {
                is_confined &= self.shortage.has_partner(line.number_of(square));
                Ok(is_confined)
            })?;
        }
        Ok(is_confined)
    }
}

fn first_forced(remainder: &Remainder<'_>, meter: &mut Meter<'_>) -> Result<Option<Forced>> {
    for line in remainder.free_lines() {
        if let Some(queen) = only_square(remainder, line, meter)? {
            return Ok(Some(Forced { line, queen }));
        }
    }
    Ok(None)
}

fn only_square(
    remainder: &Remainder<'_>,
    line: RowOrColumn,
    meter: &mut Meter<'_>,
) -> Result<Option<Square>> {
    let mut seen = 0;
    let mut last = None;
    remainder.scan(line, meter, |square| {
        seen += 1;
        last = Some(square);
        Ok(seen < 2)
    })?;
    Ok(last.filter(|_| seen == 1))
}
