//! The placements of a pivot that have yet to be packed, while its tree is grown.
//!
//! Those of the root come first, then those of the child that is being grown, then those of its child.
//! So a node is known by where its entries start, and what a child leaves is its parent's again:
//!
//! ```text
//! the root's entries          u . u u . . u u .       u: it uses the next child's diagonal
//! the users moved to the top  . . . . u u u u u
//! the child has packed four   . . . . u
//! ```
//!
//! Every step takes a few cycles for each entry that it looks at.

use super::diagonals::QuadrantDiagonal;
use super::placements::Batch;
use super::slices::Entries;
use super::spares::Spares;
use crate::error::Result;
use crate::run::Watch;
use crate::simd::Register;
use std::ops::Range;

/// Entries moved between two polls.
const BETWEEN_POLLS: usize = 1 << 16;

pub(super) struct Stack {
    pub entries: Entries,
    /// The entries in use.
    pub len: usize,
    /// Holds nothing from one step to the next.
    spare: Entries,
}

impl Stack {
    pub(super) fn new(entries: Entries, len: usize, spares: &mut Spares) -> Self {
        let spare = Entries::new(spares);
        Self {
            entries,
            len,
            spare,
        }
    }

    pub(super) fn give_back(self, spares: &mut Spares) {
        self.entries.give_back(spares);
        self.spare.give_back(spares);
    }

    /// Among the entries from `start` on, moves those that use a diagonal to the top, and returns
    /// where they begin: a stable partition.
    pub(super) fn move_users_to_top<R: Register>(
        &mut self,
        start: usize,
        diagonal: QuadrantDiagonal,
        watch: &Watch<'_>,
    ) -> Result<usize> {
        let mut staying = start;
        let mut users = 0;
        for piece in pieces(start..self.len, watch) {
            let piece = piece?;
            self.spare.make_room(users + piece.len(), watch)?;
            (staying, users) = R::outline(
                #[inline(always)]
                || {
                    separate::<R>(
                        &mut self.entries,
                        staying,
                        &mut self.spare,
                        users,
                        piece,
                        diagonal,
                    )
                },
            );
        }
        for piece in pieces(0..users, watch) {
            let piece = piece?;
            self.entries
                .copy_from(staying + piece.start, &self.spare, piece);
        }
        Ok(staying)
    }
}

/// Sorts a piece of `entries` by whether they use a diagonal. Those that do not are appended to the
/// first `staying` entries, and the others to the first `users` of `spare`. Returns both new lengths.
#[inline(always)]
fn separate<R: Register>(
    entries: &mut Entries,
    mut staying: usize,
    spare: &mut Entries,
    mut users: usize,
    piece: Range<usize>,
    diagonal: QuadrantDiagonal,
) -> (usize, usize) {
    let diagonal = Batch::<R, 0>::splat(diagonal.words(), []).diagonals;
    for at in piece.clone().step_by(R::WORDS) {
        let batch = entries.read::<R>(at);
        let is_user = batch.clashes(diagonal);
        let is_in_piece = R::first_lanes(piece.end - at);
        users = spare.append(users, batch, is_user & is_in_piece);
        // This overwrites only entries that have been read, or that are past the top.
        staying = entries.append(staying, batch, !is_user & is_in_piece);
    }
    (staying, users)
}

/// A long range in pieces, with a poll between each two.
fn pieces(range: Range<usize>, watch: &Watch<'_>) -> impl Iterator<Item = Result<Range<usize>>> {
    range.clone().step_by(BETWEEN_POLLS).map(move |first| {
        if first > range.start {
            watch.poll()?;
        }
        Ok(first..range.end.min(first + BETWEEN_POLLS))
    })
}
