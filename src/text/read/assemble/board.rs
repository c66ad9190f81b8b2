//! Making a board or a position of its parts, and of the pieces that the caller adds.

use super::frame::{Frame, STATE_THE_SIZE};
use super::{Assembler, Part, Visitor};
use crate::attack::{Piece, Position};
use crate::board::{Board, Diagonal};
use crate::error::{ErrorKind, Result, error};
use crate::grade::{Answer, Attempt, Queens};
use crate::memory::{self, Grow};
use crate::square::Square;
use crate::text::read::format::spots::{Spot, Squares};
use crate::text::read::format::{GAP, Value};
use crate::text::read::lex::place::{before, expected, refusal};
use crate::text::read::names::{Role, has_digit};
use crate::text::read::options::{Added, InputFormat, Purpose};

/// All that stands on a board.
struct Pieces {
    queens: Queens,
    closed: Vec<Square>,
    kings: Vec<Square>,
}

impl<'t> Assembler<'t, '_> {
    /// Of the first `end` parts. The one at `anchor` shows the queens.
    pub(super) fn hand_over_board(
        &mut self,
        anchor: Option<usize>,
        end: usize,
        is_last: bool,
    ) -> Result<()> {
        let own = &self.parts[self.inherited..end];
        let at = anchor
            .map_or(own.first(), |anchor| self.parts.get(anchor))
            .map_or(self.text, |part| part.text);
        let is_attempt = self.purpose == Purpose::Attempt;
        let has_king = self.has_king(end);
        let has_only_size = own.iter().all(|part| part.role.is_number());
        if has_only_size
            && is_attempt
            && self.last_size.is_some()
            && self.stated_size(end)? == self.last_size
        {
            // A summary, such as `Total for n = 8`.
            return Ok(());
        } else if has_only_size
            && self.prose.total != Some(0)
            && (self.prose.first_below.is_some()
                || is_attempt && self.boards == 0 && self.prose.total.is_some())
        {
            // Text below a size may be the board, in a form that is not known.
            return Err(self.no_board());
        }
        let is_empty_list = |part: &Part<'_>| {
            part.role == Role::Board && part.value.squares().is_some_and(|list| list.len() == 0)
        };
        let says_none = match anchor {
            Some(anchor) => is_empty_list(&self.parts[anchor]) && !has_king,
            None => {
                is_attempt
                    && has_only_size
                    && (self.boards > 0 || !is_last || self.prose.total == Some(0))
            }
        };
        let format = anchor
            .map(|anchor| self.format_of(&self.parts[anchor]))
            .transpose()?;
        let frame = self.frame(anchor, end, has_king, at)?;
        if says_none && !is_attempt {
            return Err(expected(
                self.options.format.described(),
                self.with_bracket(at),
            ));
        } else if says_none && frame.is_assumed {
            return Err(refusal!(
                at,
                "expected the size of the board that has no solution: {STATE_THE_SIZE}"
            ));
        }
        self.boards += 1;
        self.last_size = Some(frame.size);

        let mut pieces = Pieces {
            queens: Queens::Squares(Vec::new()),
            closed: Vec::new(),
            kings: Vec::new(),
        };
        if let Some(anchor) = anchor {
            self.judge_text_beside(anchor, frame, is_last)?;
            let origin = self.origin_of_queens(anchor, frame)?;
            match frame.off_board(&self.parts[anchor], origin, "queen") {
                Some(why) if frame.is_assumed || has_king => return Err(why),
                Some(why) => {
                    return self.visit(
                        Answer::OffBoard {
                            size: frame.size,
                            why,
                        },
                        at,
                    );
                }
                None => self.take_anchor(anchor, frame.size, origin, &mut pieces)?,
            }
        }
        self.add_lists(&mut pieces, end, frame)?;
        if !has_king {
            let attempt = Attempt::new(
                frame.size,
                pieces.queens,
                self.constraints(&pieces.closed, end, frame.size)?,
            );
            return self.visit(
                if says_none {
                    Answer::NoSolution(attempt)
                } else {
                    Answer::Board(attempt)
                },
                at,
            );
        } else if anchor.is_none() && self.options.added.is_none() && !pieces.kings.is_empty() {
            return Err(refusal!(at, "expected the queens too, if only as []"));
        }
        let (position, king) = position_of(pieces, format, frame.size, at)?;
        if let Visitor::Positions(visit) = &mut self.visitor {
            return visit(position, king);
        }
        let output = self.parts[..end]
            .iter()
            .find(|part| part.role == Role::Output);
        let output = output.ok_or_else(|| {
            refusal!(
                at,
                "expected an Output to check, after these queens and their king"
            )
        })?;
        let actual = memory::collect(position.attackers(king)?.iter().copied())?;
        // One that is off the board is a wrong answer like any other.
        let listed = Frame {
            size: if output.value.squares().is_some_and(|it| it.named.is_empty()) {
                u32::MAX
            } else {
                frame.size
            },
            ..frame
        };
        self.visit(
            Answer::Attackers {
                listed: listed.squares_of(output, "attacker")?,
                actual,
            },
            at,
        )
    }

    fn visit(&mut self, answer: Answer, at: &str) -> Result<()> {
        match &mut self.visitor {
            Visitor::Answers(visit) => visit(answer, at),
            _ => Err(ErrorKind::Internal.into()),
        }
    }

    /// How the queens are written, unless the caller has asked for another format.
    fn format_of(&self, part: &Part<'t>) -> Result<InputFormat> {
        let wanted = self.options.format;
        let format = match &part.value {
            Value::Drawing(drawing) => drawing.format,
            Value::Squares(list) if list.numbered.is_empty() => InputFormat::Algebraic,
            Value::Squares(list) if !list.is_lone_pair || wanted != InputFormat::Columns => {
                InputFormat::Pairs
            }
            _ => InputFormat::Columns,
        };
        let is_json =
            || part.depth > 0 || self.with_bracket(part.text).starts_with(['[', '(', '{']);
        match wanted {
            _ if wanted == InputFormat::Auto || wanted == format || part.role == Role::Queens => {
                Ok(format)
            }
            InputFormat::Json if is_json() => Ok(format),
            _ => Err(expected(wanted.described(), part.text)),
        }
    }

    /// The text from the bracket that a list stands in, or else from the list.
    fn with_bracket(&self, list: &str) -> &'t str {
        let above = before(self.text, list);
        let opening = above
            .trim_end_matches(|c| c <= ' ' || c == '"')
            .strip_suffix(['[', '(', '{']);
        &self.text[opening.unwrap_or(above).len()..]
    }

    /// A list of squares says what it is if it has a name, or if it is a full placement. To be
    /// completed it must also have no conflict, as a blocked diagonal would have.
    fn judge_text_beside(&mut self, anchor: usize, frame: Frame, is_last: bool) -> Result<()> {
        let part = &self.parts[anchor];
        let below = self
            .prose
            .first_below
            .filter(|_| is_last && part.name.role == Role::Bare);
        let Some((text, list)) = part
            .title
            .or(below)
            .zip(part.value.squares())
            .filter(|_| part.role == Role::Board)
        else {
            return Ok(());
        };
        let is_solution =
            || Board::new(frame.size)?.check_queens(&frame.squares_of(part, "queen")?);
        let says_what_it_is = match self.purpose {
            _ if list.len() == 0 => true,
            Purpose::Attempt => list.len() == frame.size as usize,
            Purpose::Problem => {
                list.len() == frame.size as usize
                    && match is_solution() {
                        Err(error) if error.kind() == ErrorKind::OutOfMemory => return Err(error),
                        checked => checked.is_ok(),
                    }
            }
            _ => false,
        };
        match says_what_it_is {
            true => Ok(()),
            false => self
                .prose
                .judge_beside_list(text, self.takes_many && !is_last && has_digit(text)),
        }
    }

    /// The queens are resolved where they lie, as they may be most of the memory.
    fn take_anchor(
        &mut self,
        anchor: usize,
        size: u32,
        origin: u32,
        pieces: &mut Pieces,
    ) -> Result<()> {
        pieces.queens = match std::mem::replace(&mut self.parts[anchor].value, Value::Number) {
            Value::Drawing(drawing) => {
                pieces.closed = drawing.closed;
                pieces.kings = memory::collect(drawing.king)?;
                Queens::Squares(drawing.queens)
            }
            Value::Columns(columns) if columns.contains(&GAP) => {
                let placed = (0..).zip(columns).filter(|&(_, col)| col != GAP);
                Queens::Squares(memory::collect(
                    placed.map(|(row, col)| Square::new(row, col - origin)),
                )?)
            }
            Value::Columns(mut columns) => {
                columns.iter_mut().for_each(|col| *col -= origin);
                Queens::Columns(columns)
            }
            Value::Squares(Squares {
                mut numbered,
                mut named,
                ..
            }) => {
                numbered
                    .iter_mut()
                    .for_each(|it| *it = Square::new(it.row - origin, it.col - origin));
                named.iter_mut().for_each(|it| it.row = size - it.row);
                let (mut queens, fewer) = if numbered.len() > named.len() {
                    (numbered, named)
                } else {
                    (named, numbered)
                };
                queens.try_extend(fewer)?;
                if sort_without_repeats(&mut queens) {
                    self.prose
                        .note
                        .remark("a queen that is listed twice counts once");
                }
                Queens::Squares(queens)
            }
            Value::Number | Value::Map(_) => return Err(ErrorKind::Internal.into()),
        };
        Ok(())
    }

    /// Adds the named lists, and the caller's.
    fn add_lists(&mut self, pieces: &mut Pieces, end: usize, frame: Frame) -> Result<()> {
        let mut more_queens = Vec::new();
        for part in &self.parts[..end] {
            let (list, noun) = match part.role {
                Role::Queens => (&mut more_queens, "queen"),
                Role::King => (&mut pieces.kings, "king"),
                Role::Blocked => (&mut pieces.closed, "blocked square"),
                Role::Obstacles => (&mut pieces.closed, "obstacle"),
                _ => continue,
            };
            list.try_extend(frame.squares_of(part, noun)?)?;
        }
        if let Some(Added {
            queens,
            closed,
            king,
        }) = &self.options.added
        {
            let (size, origin) = (frame.size, self.options.origin.unwrap_or(0));
            let square = |noun: &str, spot: Spot| {
                spot.on(size, origin).ok_or_else(|| {
                    error!(
                        InvalidArgument,
                        "the {noun} {spot} is off the {size}x{size} board, whose rows and columns \
                    count from {origin}; see the option `size` and the option `origin`"
                    )
                })
            };
            queens
                .iter()
                .try_for_each(|&spot| more_queens.try_push(square("queen", spot)?))?;
            closed
                .iter()
                .try_for_each(|&spot| pieces.closed.try_push(square("blocked square", spot)?))?;
            if let Some(king) = king.filter(|_| self.purpose == Purpose::Position) {
                let king = square("king", king)?;
                if pieces.kings.iter().any(|&own| own != king) {
                    self.prose
                        .note
                        .remark("the king that was asked for replaces the text's own");
                }
                pieces.kings = memory::collect([king])?;
            }
        }
        if !more_queens.is_empty() {
            more_queens.try_extend(pieces.queens.iter())?;
            sort_without_repeats(&mut more_queens);
            pieces.queens = Queens::Squares(more_queens);
        }
        Ok(())
    }

    fn constraints(&self, closed: &[Square], end: usize, size: u32) -> Result<Option<Board>> {
        let with_role = |role| {
            self.parts[..end]
                .iter()
                .filter(move |part| part.role == role)
        };
        if let Some(part) = with_role(Role::Obstacles).next() {
            return Err(refusal!(
                part.start(),
                "obstacles are for the queens that attack a king; write blocked"
            ));
        }
        let last = (2 * size).saturating_sub(2);
        let mut diagonals = Vec::new();
        for part in with_role(Role::Diagonals) {
            for spot in part.value.squares().into_iter().flat_map(Squares::spots) {
                diagonals.try_push(match spot {
                    Spot::Numbered(Square { row, col: 0 }) if row <= last && size > 0 => {
                        Diagonal::Falling(row)
                    }
                    Spot::Numbered(Square { row, col: 1 }) if row <= last && size > 0 => {
                        Diagonal::Rising(row)
                    }
                    _ => {
                        return Err(refusal!(
                            part.text,
                            "expected [a diagonal from 0 to {last}, 0 or 1]"
                        ));
                    }
                })?;
            }
        }
        if let Some(count) =
            with_role(Role::DiagonalCount).find(|part| part.number() as usize != diagonals.len())
        {
            return Err(expected(
                format_args!("{}, the length of diags", diagonals.len()),
                count.text,
            ));
        } else if closed.is_empty() && diagonals.is_empty() {
            return Ok(None);
        }
        let mut board = Board::new(size)?;
        closed.iter().try_for_each(|&square| board.block(square))?;
        diagonals
            .into_iter()
            .try_for_each(|diagonal| board.block_diagonal(diagonal))?;
        Ok(Some(board))
    }
}

/// The position and its king's square.
fn position_of(
    pieces: Pieces,
    format: Option<InputFormat>,
    size: u32,
    at: &str,
) -> Result<(Position, Square)> {
    let Pieces {
        queens,
        mut closed,
        kings,
    } = pieces;
    let king = match (&kings[..], format) {
        ([king], _) => *king,
        ([first, second, ..], _) => {
            return Err(refusal!(
                at,
                "expected one king, found two kings, at {first} and {second}"
            ));
        }
        (_, Some(InputFormat::Fen)) => {
            return Err(refusal!(
                at,
                "found no king to ask about in this FEN; see the option `side` and the option `king`"
            ));
        }
        (_, Some(InputFormat::Grid)) => {
            return Err(refusal!(
                at,
                "found no king in this grid; mark its square with K"
            ));
        }
        _ => {
            return Err(refusal!(
                at,
                "found no king; give its square, such as [0,0]"
            ));
        }
    };
    let queens = queens.into_squares()?;
    sort_without_repeats(&mut closed);
    if let Some(queen) = queens
        .iter()
        .find(|queen| closed.binary_search(queen).is_ok())
    {
        return Err(refusal!(
            at,
            "the queen at {queen} is on an obstacle's square"
        ));
    }
    let mut position = Position::new(size);
    for (piece, squares) in [(Piece::Obstacle, &closed), (Piece::Queen, &queens)] {
        if squares.binary_search(&king).is_ok() {
            return Err(refusal!(
                at,
                "the {} at {king} is on the king's square",
                piece.name()
            ));
        }
        position.add_all(piece, squares)?;
    }
    Ok((position, king))
}

/// Says whether there were any repeats.
fn sort_without_repeats(squares: &mut Vec<Square>) -> bool {
    let listed = squares.len();
    squares.sort_unstable();
    squares.dedup();
    squares.len() < listed
}
