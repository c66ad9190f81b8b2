//! Handing boards to the caller, one at a time.
//!
//! Programs often print a solution twice, as a list and as a drawing. So each board is held back
//! until the next is known, and the two count as one if they are such a couple.

use super::found::Found;
use crate::error::Result;
use crate::text::read::lex::source::Source;
use crate::text::read::note::{Note, Remark};
use crate::text::read::options::Request;

pub(crate) type Visit<'v> = &'v mut dyn FnMut(Found) -> Result<()>;

pub(super) struct Handover<'v> {
    visit: Visit<'v>,
    request: Request,
    held: Option<Found>,
    /// How many boards there have been, with the one that is held.
    pub boards: u64,
}

impl<'v> Handover<'v> {
    pub(super) fn new(request: Request, visit: Visit<'v>) -> Self {
        Self {
            visit,
            request,
            held: None,
            boards: 0,
        }
    }

    pub(super) fn add(&mut self, found: Found, source: Source<'_>, note: &mut Note) -> Result<()> {
        if let Some(held) = self.held.take_if(|held| is_couple(held, &found)) {
            note.remark(Remark::DrawingRepeatsList);
            return (self.visit)(if held.is_drawn { held } else { found });
        }
        self.release()?;
        if self.boards > 0 && !self.request.takes_many {
            let thing = self.request.purpose.thing();
            return Err(source.error(
                found.at,
                format_args!("expected one {thing}, found a second"),
            ));
        }
        self.boards += 1;
        self.held = Some(found);
        Ok(())
    }

    /// Hands over the board that is held, since the next cannot repeat it.
    pub(super) fn release(&mut self) -> Result<()> {
        self.held.take().map_or(Ok(()), &mut self.visit)
    }
}

/// Whether one is a drawing, and the other lists its queens and says nothing else.
fn is_couple(first: &Found, second: &Found) -> bool {
    let list = if first.is_drawn { second } else { first };
    first.is_drawn != second.is_drawn
        && list.constraints.is_none()
        && list.king.is_none()
        && first.size == second.size
        && first.queens.iter().eq(second.queens.iter())
}
