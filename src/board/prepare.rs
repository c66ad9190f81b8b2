//! The cheap reasoning in front of every job, so that none grinds on a board that another settles
//! at once. It loses no solution and adds none.
//!
//! 1. The given queens must not attack each other.
//! 2. The diagonals must have room for the missing queens: `moment.rs`.
//! 3. Rows must match columns: `matching.rs`. That finds dead lines, and too many rows confined to
//!    too few columns.
//! 4. A square that every matching uses gets its queen. She attacks others, so step 3 is repeated.
//! 5. The squares that no matching uses are closed.
//!
//! A round of this costs microseconds with 64 free rows, and about a millisecond with 1000.

use super::matching::{Blocks, Matching};
use super::{Board, LongLineSet, PackedRemainder, Remainder, moment};
use crate::error::Result;
use crate::memory;
use crate::run::{Meter, Watch};
use std::fmt;

/// With so few queens missing, any search is done sooner than the reasoning.
const TOO_FEW_TO_REASON: usize = 11;
/// A matching takes 24 bytes a free row, and is not sought for more rows than this.
const MAX_ROWS_TO_MATCH: usize = 1 << 21;
/// Steps 4 and 5 look at every word of every free row, and are left out past this many words.
const MAX_WORDS_TO_READ: usize = 1 << 22;
/// A longer chain of queens that force each other is left to the searches.
const MAX_ROUNDS: usize = 32;

/// Why a board has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    GivenQueens,
    NoRoomOnDiagonals,
    NoMatching,
    ForcedQueens,
}

/// What is left of a board, unless it is proven impossible.
pub(crate) type Prepared<'a> = Result<Remainder<'a>, Obstacle>;

/// All five steps.
pub(crate) fn prepare<'a>(board: &'a Board, meter: &mut Meter<'_>) -> Result<Prepared<'a>> {
    match Remainder::of(board, meter)? {
        Some(remainder) => remainder.narrowed(meter),
        None => Ok(Err(Obstacle::GivenQueens)),
    }
}

/// [`prepare`] for counting and listing, which refuse more than 64 rows without a given queen, and
/// `unique` solutions of constraints that are not symmetric. `None` if there is no solution.
pub(crate) fn prepare_to_enumerate<'a>(
    board: &'a Board,
    unique: bool,
    watch: &Watch<'_>,
) -> Result<Option<Remainder<'a>>> {
    PackedRemainder::check_limit(board)?;
    if unique && let Some(given) = PackedRemainder::of(board, watch)? {
        given.check_symmetric()?;
    }
    Ok(prepare(board, &mut Meter::new(watch))?.ok())
}

impl<'a> Remainder<'a> {
    /// Steps 2 to 5.
    pub(crate) fn narrowed(self, meter: &mut Meter<'_>) -> Result<Prepared<'a>> {
        if self.missing() <= TOO_FEW_TO_REASON || self.is_empty_board() {
            return Ok(Ok(self));
        }
        self.reason(meter)
    }

    fn reason(mut self, meter: &mut Meter<'_>) -> Result<Prepared<'a>> {
        if !self.has_room_on_diagonals(meter)? {
            return Ok(Err(Obstacle::NoRoomOnDiagonals));
        }
        if self.missing() > MAX_ROWS_TO_MATCH {
            return Ok(Ok(self));
        }
        for _ in 0..MAX_ROUNDS {
            let Some(matching) = Matching::perfect(&self, meter)? else {
                return Ok(Err(Obstacle::NoMatching));
            };
            if !self.is_small_enough_to_read() {
                break;
            }
            let blocks = matching.blocks(&self, meter)?;
            let missing_before = self.missing();
            if !self.place_forced_queens(&blocks)? {
                return Ok(Err(Obstacle::ForcedQueens));
            }
            if self.missing() == missing_before {
                self.close_squares_between(&blocks, meter)?;
                break;
            }
        }
        Ok(Ok(self))
    }

    fn has_room_on_diagonals(&self, meter: &mut Meter<'_>) -> Result<bool> {
        if self.missing() < self.size().isqrt() {
            // A few rows of a vast board have diagonals to spare, and too many to look through.
            Ok(true)
        } else if self.is_small_enough_to_read() {
            moment::fits_open_diagonals(self, meter)
        } else {
            moment::fits_unclosed_diagonals(self, meter)
        }
    }

    fn is_small_enough_to_read(&self) -> bool {
        let words_of_a_row = self.missing().min(self.size().div_ceil(64));
        self.missing().saturating_mul(words_of_a_row) <= MAX_WORDS_TO_READ
    }

    /// A block of one row leaves her queen no choice. False if two such queens attack each other.
    fn place_forced_queens(&mut self, blocks: &Blocks) -> Result<bool> {
        for block in blocks.iter() {
            if let &[queen] = block {
                if !self.is_open(queen) {
                    return Ok(false);
                }
                self.place(queen)?;
            }
        }
        Ok(true)
    }

    /// Confines the rows of each block to the block's columns.
    fn close_squares_between(&mut self, blocks: &Blocks, meter: &mut Meter<'_>) -> Result<()> {
        if blocks.iter().len() <= 1 {
            return Ok(());
        }
        let words = memory::collect(self.free_columns().occupied_words().map(|(word, _)| word))?;
        let mut own_columns = LongLineSet::empty(self.size(), meter)?;
        for block in blocks.iter() {
            for square in block {
                own_columns.insert(square.col as usize);
            }
            for square in block {
                meter.spend(words.len() as u64)?;
                for &word in &words {
                    let foreign = self.open_in_row(square.row, word) - own_columns.words()[word];
                    if !foreign.is_empty() {
                        self.rule_out(square.row, word, foreign)?;
                    }
                }
            }
            for square in block {
                own_columns.remove(square.col as usize);
            }
        }
        Ok(())
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GivenQueens => {
                "a given queen is attacked or on a blocked square (a check names it)"
            }
            Self::NoRoomOnDiagonals => "its open diagonals have no room for the queens",
            Self::NoMatching => "its rows cannot each have a column of their own",
            Self::ForcedQueens => "it forces two queens that attack each other",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Square;
    use crate::naive::Puzzle;

    fn squares(n: u32) -> impl Iterator<Item = Square> {
        (0..n * n).map(move |index| Square::new(index / n, index % n))
    }

    fn reason(board: &Board) -> Prepared<'_> {
        let meter = &mut Meter::unwatched();
        let remainder = Remainder::of(board, meter).unwrap();
        let remainder = remainder.ok_or(Obstacle::GivenQueens)?;
        remainder.reason(meter).unwrap()
    }

    /// Every way to put a rook on an open square of each of these rows.
    fn rook_placements(remainder: &Remainder<'_>, rows: &[u32]) -> Vec<Vec<Square>> {
        let Some((&row, others)) = rows.split_first() else {
            return vec![Vec::new()];
        };
        let mut placements = Vec::new();
        for rooks in rook_placements(remainder, others) {
            for rook in (0..remainder.size() as u32).map(|col| Square::new(row, col)) {
                if remainder.is_open(rook) && rooks.iter().all(|other| other.col != rook.col) {
                    placements.push([&rooks[..], &[rook]].concat());
                }
            }
        }
        placements
    }

    #[test]
    fn keeps_every_solution_and_only_the_squares_of_some_matching() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut outcomes = Vec::new();
        for _ in 0..3000 {
            let mut puzzle = Puzzle::random(rng.u32(4..=7), &mut rng);
            let corner = Square::new(rng.u32(..puzzle.n), rng.u32(..puzzle.n));
            let rectangle =
                squares(puzzle.n).filter(|at| at.row < corner.row && at.col < corner.col);
            puzzle.blocked.extend(rectangle);
            let board = puzzle.problem().board;
            let solutions = puzzle.solutions();
            let prepared = reason(&board);
            outcomes.push(prepared.as_ref().err().copied());
            let Ok(remainder) = prepared else {
                assert!(solutions.is_empty(), "{puzzle:?}");
                continue;
            };
            let rows: Vec<_> = remainder.free_rows().iter().collect();
            let rooks = rook_placements(&remainder, &rows);
            assert!(rows.is_empty() || rooks.len() > 1, "{puzzle:?}");
            for square in squares(puzzle.n) {
                let uses = |columns: &Vec<u32>| columns[square.row as usize] == square.col;
                let is_matched = rooks.iter().any(|rooks| rooks.contains(&square));
                assert_eq!(remainder.is_open(square), is_matched, "{puzzle:?}");
                if remainder.added_queens().contains(&square) {
                    assert!(solutions.iter().all(uses), "{puzzle:?}");
                } else if !is_matched && !puzzle.queens.contains(&square) {
                    assert!(!solutions.iter().any(uses), "{puzzle:?}");
                }
            }
        }
        let obstacles = [
            Obstacle::NoRoomOnDiagonals,
            Obstacle::NoMatching,
            Obstacle::ForcedQueens,
        ];
        for outcome in obstacles.map(Some).into_iter().chain([None]) {
            assert!(outcomes.contains(&outcome), "{outcome:?}");
        }
    }

    fn with_blocked(n: u32, is_blocked: impl Fn(Square) -> bool) -> Board {
        let mut board = Board::new(n).unwrap();
        let blocked = squares(n).filter(|&square| is_blocked(square));
        board.block_all(blocked).unwrap();
        board
    }

    #[test]
    fn reasons_across_many_words() {
        let n = 300;
        let one_colour = with_blocked(n, |at| (at.row + at.col) % 2 == 0);
        assert_eq!(reason(&one_colour).err(), Some(Obstacle::NoRoomOnDiagonals));

        let is_confined = |at: Square| at.row % 19 == 7;
        let crowded = with_blocked(n, |at| is_confined(at) && at.col % 20 != 3);
        assert_eq!(reason(&crowded).err(), Some(Obstacle::NoMatching));

        // The same sixteen rows, with sixteen columns.
        let is_theirs = |at: Square| at.col % 19 == 3;
        let snug = with_blocked(n, |at| is_confined(at) && !is_theirs(at));
        let remainder = reason(&snug).unwrap();
        assert!(squares(n).all(|at| remainder.is_open(at) == (is_confined(at) == is_theirs(at))));
    }
}
