//! Pieces that the caller adds to every board of a text.

use super::assemble::found::{Found, Queens};
use super::assemble::squares::sort_without_repeats;
use super::note::{Note, Remark};
use super::options::Purpose;
use super::spot::Spot;
use crate::error::{Result, error};
use crate::memory::Grow;
use crate::square::Square;

#[derive(Debug, Default)]
pub(crate) struct Added {
    queens: Vec<Spot>,
    closed: Vec<Spot>,
    king: Option<Spot>,
    /// Whether the caller has added anything, if only an empty list.
    is_used: bool,
}

impl Added {
    pub(crate) fn extend_queens(&mut self, spots: &[Spot]) -> Result<()> {
        self.is_used = true;
        spots
            .iter()
            .try_for_each(|&spot| self.queens.try_push(spot))
    }

    pub(crate) fn extend_closed(&mut self, spots: &[Spot]) -> Result<()> {
        self.is_used = true;
        spots
            .iter()
            .try_for_each(|&spot| self.closed.try_push(spot))
    }

    pub(crate) fn set_king(&mut self, spot: Spot) {
        self.is_used = true;
        self.king = Some(spot);
    }

    pub(crate) fn is_used(&self) -> bool {
        self.is_used
    }

    /// Puts them on a board. Their numbers count from `origin`.
    pub(crate) fn apply(
        &self,
        found: &mut Found,
        purpose: Purpose,
        origin: u32,
        note: &mut Note,
    ) -> Result<()> {
        let size = found.size;
        let square = |noun: &str, spot: Spot| -> Result<Square> {
            spot.on(size, origin).ok_or_else(|| {
                error!(
                    InvalidArgument,
                    "the {noun} {spot} is off the {size}x{size} board, whose rows and columns \
                     count from {origin}; see --size and --origin"
                )
            })
        };
        if !self.queens.is_empty() {
            let own = std::mem::replace(&mut found.queens, Queens::Squares(Vec::new()));
            let mut queens = own.into_squares()?;
            for &spot in &self.queens {
                queens.try_push(square("queen", spot)?)?;
            }
            sort_without_repeats(&mut queens);
            found.queens = Queens::Squares(queens);
        }
        if purpose != Purpose::Position {
            let mut block = |&spot| found.constraints()?.block(square("blocked square", spot)?);
            return self.closed.iter().try_for_each(&mut block);
        }
        for &spot in &self.closed {
            found.obstacles.try_push(square("obstacle", spot)?)?;
        }
        sort_without_repeats(&mut found.obstacles);
        if let Some(spot) = self.king {
            let king = square("king", spot)?;
            if found.king.replace(king).is_some_and(|own| own != king) {
                note.remark(Remark::KingIsMoved);
            }
        }
        Ok(())
    }
}
