//! Taking in lists of squares: what they are, and whether they begin another board.

use super::{Extent, Reading, Section};
use crate::error::{Error, Result};
use crate::memory::Grow;
use crate::text::read::assemble::squares::Squares;
use crate::text::read::names::{Label, Role};
use crate::text::read::options::{InputFormat, Purpose};

impl Reading<'_, '_> {
    pub(crate) fn add_squares(
        &mut self,
        label: Label,
        mut list: Squares,
        extent: Extent,
    ) -> Result<()> {
        let role = label.role.filter(|role| role.is_list());
        let is_position = self.purpose() == Purpose::Position;
        list.usual_origin = match role {
            _ if is_position => Some(0),
            // CSPLib's count from 1, but in JSON the name may be anyone's.
            _ if label.is_blocks => (self.open_records == 0).then_some(1),
            Some(_) if !label.is_one_queen => Some(0),
            _ => None,
        };
        let at = list.at;
        match role {
            None | Some(Role::Queens) => self.add_queens(label, list, extent)?,
            Some(Role::King) if is_position => self.add_king(list)?,
            Some(Role::King) => {
                return Err(self.refusal(at, "expected no king here; `attackers` reads one"));
            }
            Some(Role::Obstacles) if !is_position => {
                return Err(self.refusal(
                    at,
                    "expected no obstacles here; for squares that take no queen and stop no \
                     attack, write blocked",
                ));
            }
            Some(_) => self.draft.extras.closed.try_push(list)?,
        }
        self.section = match self.section {
            Section::Under { heading, .. } if label.is_heading => Section::Under {
                heading,
                has_squares: true,
                title: None,
            },
            _ if matches!(role, None | Some(Role::Queens | Role::King)) => Section::Queens,
            _ => Section::Unclear,
        };
        self.begin_part(at);
        Ok(())
    }

    fn add_queens(&mut self, label: Label, list: Squares, extent: Extent) -> Result<()> {
        let is_named = label.role == Some(Role::Queens);
        let is_complete = match label.role {
            _ if label.is_one_queen => false,
            Some(_) if !label.is_heading => true,
            _ => extent == Extent::Complete,
        };
        let begins_board = self.draft.has_queens() && (is_complete || self.begins_board(&list));
        if !is_named {
            let format = if list.has_pairs() {
                InputFormat::Pairs
            } else {
                InputFormat::Algebraic
            };
            self.admit(format, list.at)?;
            if !self.are_queens(label, &list, is_complete, begins_board) {
                return Err(self.unknown_squares(&list));
            }
        }
        if begins_board {
            self.end_board()?;
        }
        self.since.is_first_list = self.draft.queens.is_none();
        if self.since.is_first_list {
            self.begin_queens();
        }
        self.draft.queens.get_or_insert_default().append(list)
    }

    /// Whether squares that are not called queens can be nothing else.
    fn are_queens(
        &self,
        label: Label,
        list: &Squares,
        is_complete: bool,
        begins_board: bool,
    ) -> bool {
        let has_strange_label = label.has_unknown_word && label.role.is_none();
        if has_strange_label {
            return list.is_full(self.size());
        }
        if begins_board {
            return self.purpose() != Purpose::Position || self.request.takes_many;
        }
        let follows_prose = self.draft.queens.is_some() && self.since.prose.is_some();
        let follows_other_list = matches!(self.section, Section::Unclear) && !is_complete;
        !follows_prose && !follows_other_list
    }

    fn unknown_squares(&self, list: &Squares) -> Error {
        let names = match self.purpose() {
            Purpose::Position => "queens, king or obstacles, as in obstacles = [[2,2]]",
            _ => "queens or blocked, as in queens: b4 d5",
        };
        self.source.error(
            list.at,
            format_args!("cannot tell what these squares are; name them {names}"),
        )
    }

    /// Whether some loose queens begin a board, rather than add to the one before them.
    fn begins_board(&self, list: &Squares) -> bool {
        let Some(earlier) = &self.draft.queens else {
            return true;
        };
        let size = self.size();
        let earlier_is_one_line = self.since.is_first_list;
        let are_both_lines = earlier_is_one_line && list.len() > 1;
        if self.answers_each() {
            return self.since.gap || are_both_lines || earlier_is_one_line && earlier.len() > 1;
        }
        if !earlier.is_full(size) {
            return self.request.takes_many && are_both_lines && list.is_full(size);
        }
        // Without a size, squares beyond a full board show that the board is a larger one.
        let fits = size.is_some() || list.reach() <= earlier.reach();
        list.is_full(size) || fits && (self.since.gap || are_both_lines)
    }

    fn add_king(&mut self, king: Squares) -> Result<()> {
        let is_whole = self.draft.extras.kings.is_some() && self.draft.has_queens();
        if is_whole && self.request.takes_many {
            self.end_board()?;
        }
        self.draft.extras.kings.get_or_insert_default().append(king)
    }
}
