//! The simple causes of an impossible board, and the constraints that each rests on.

use super::dead_end::{DeadEnd, Forced};
use crate::board::{
    Board, Constraint, Diagonal, Line, Obstacle, Remainder, RowOrColumn, Square, SquareState,
};
use crate::error::Result;
use crate::run::Meter;
use std::collections::HashMap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// Two given queens attack each other.
    Attack([Square; 2]),
    QueenOnBlockedSquare(Square),
    DeadEnd(DeadEnd),
    /// See `board/moment.rs`.
    NoRoomOnDiagonals,
}

impl Cause {
    /// `None` if the board is solvable, or if only a search can tell that it is not.
    pub(super) fn find(board: &Board, meter: &mut Meter<'_>) -> Result<Option<Self>> {
        if let Err(error) = board.check() {
            return Ok(Some(match error.conflict().ok_or(error)? {
                [queen, same] if queen == same => Self::QueenOnBlockedSquare(queen),
                queens => Self::Attack(queens),
            }));
        }
        let Some(remainder) = Remainder::of(board, meter)? else {
            return Ok(None);
        };
        if let Some(dead_end) = DeadEnd::find(&remainder, meter)? {
            return Ok(Some(Self::DeadEnd(dead_end)));
        }
        let obstacle = remainder.narrowed(meter)?.err();
        Ok((obstacle == Some(Obstacle::NoRoomOnDiagonals)).then_some(Self::NoRoomOnDiagonals))
    }

    /// A board with just enough of the constraints for this cause, unless it rests on them all.
    pub(super) fn grounds(&self, board: &Board, meter: &mut Meter<'_>) -> Result<Option<Board>> {
        let mut grounds = Grounds {
            whole: board,
            queens_by_line: HashMap::new(),
            chosen: Board::new(board.size())?,
        };
        match self {
            Self::Attack([first, second]) => {
                grounds.chosen.place(*first)?;
                grounds.chosen.place(*second)?;
            }
            Self::QueenOnBlockedSquare(queen) => {
                grounds.chosen.place(*queen)?;
                grounds.choose_block_of(*queen)?;
            }
            Self::DeadEnd(dead_end) => grounds.choose_for(dead_end, meter)?,
            Self::NoRoomOnDiagonals => return Ok(None),
        }
        Ok(Some(grounds.chosen))
    }
}

/// Chooses, for each square that a cause takes to be closed, one constraint that closes it.
struct Grounds<'a> {
    whole: &'a Board,
    /// The given queens, and the forced ones so far.
    queens_by_line: HashMap<Line, Square>,
    chosen: Board,
}

impl Grounds<'_> {
    fn choose_for(&mut self, dead_end: &DeadEnd, meter: &mut Meter<'_>) -> Result<()> {
        for &queen in self.whole.unsorted_queens() {
            meter.spend(16)?;
            self.note(queen)?;
        }
        for &Forced { line, queen } in &dead_end.forced {
            self.close_line(line, |number| number == line.number_of(queen), meter)?;
            self.note(queen)?;
        }
        let shortage = &dead_end.shortage;
        for &line in &shortage.lines {
            self.close_line(line, |number| shortage.has_partner(number), meter)?;
        }
        Ok(())
    }

    fn note(&mut self, queen: Square) -> Result<()> {
        self.queens_by_line.try_reserve(4)?;
        let lines = Line::through(self.whole.size(), queen);
        self.queens_by_line.extend(lines.map(|line| (line, queen)));
        Ok(())
    }

    fn close_line(
        &mut self,
        line: RowOrColumn,
        stays_open: impl Fn(u32) -> bool,
        meter: &mut Meter<'_>,
    ) -> Result<()> {
        for number in (0..self.whole.size()).filter(|&number| !stays_open(number)) {
            meter.spend(16)?;
            self.close(line.square(number))?;
        }
        Ok(())
    }

    /// Prefers a queen to a block, since she closes more.
    fn close(&mut self, square: Square) -> Result<()> {
        let lines = Line::through(self.whole.size(), square);
        let attackers = lines.map(|line| self.queens_by_line.get(&line).copied());
        let mut attackers = attackers.into_iter().flatten();
        let stands_on = |board: &Board, queen| board.state(queen) == Ok(SquareState::Queen);
        let is_at_hand = |queen| stands_on(&self.chosen, queen) || !stands_on(self.whole, queen);
        if self.chosen.is_blocked(square) || attackers.clone().any(is_at_hand) {
            return Ok(());
        }
        match attackers.next() {
            Some(queen) => self.chosen.place(queen),
            None => self.choose_block_of(square),
        }
    }

    fn choose_block_of(&mut self, square: Square) -> Result<()> {
        let diagonals = Diagonal::through(self.whole.size(), square).map(Constraint::Diagonal);
        let diagonal = diagonals.into_iter().find(|&it| self.whole.has(it));
        self.chosen
            .add(diagonal.unwrap_or(Constraint::Blocked(square)))
    }
}
