//! A board as the input of other solvers. None of our reasoning goes into it, so that they can check us.

use super::pairs::{array, csplib_pair};
use crate::board::{Board, Diagonal, Line, RowOrColumn, Square};
use crate::error::{Result, error};
use crate::memory::{self, Grow, Text};
use crate::sort::sort_by_key;
use crate::text::MAX_TEXT_BYTES;
use std::collections::HashMap;

/// Refuses a text that would have so many numbers, none above `largest`.
fn check_length(n: u32, numbers: u64, largest: u64) -> Result<()> {
    // With its sign or bracket, and what stands between it and the next.
    let bytes_each = u64::from(largest.max(1).ilog10()) + 4;
    if numbers.saturating_mul(bytes_each) > MAX_TEXT_BYTES as u64 {
        return Err(error!(
            InvalidArgument,
            "the {n}x{n} board is past the limit of 1 GiB in this format; write it for MiniZinc"
        ));
    }
    Ok(())
}

fn rows_and_columns(n: u32) -> impl Iterator<Item = RowOrColumn> {
    let rows = (0..n).map(RowOrColumn::Row);
    rows.chain((0..n).map(RowOrColumn::Column))
}

/// A CNF with a variable for each square and no others, so that its models are the solutions.
pub(super) fn dimacs(board: &Board) -> Result<String> {
    let n = board.size();
    let squares = u64::from(n) * u64::from(n);
    check_length(n, squares.saturating_mul(3), squares)?;
    let variable = |square: Square| square.row * n + square.col + 1;
    let queens = board.queens()?;
    let Openings { closed, by_line } = Openings::of(board, &queens)?;
    let pairs_among = |count: u64| count * count.saturating_sub(1) / 2;
    let pairs: u64 = by_line.iter().map(|it| pairs_among(it.len() as u64)).sum();
    check_length(n, 3 * squares + 2 * pairs, squares)?;

    let mut text = Text::default();
    let clauses = (queens.len() + closed.len()) as u64 + 2 * u64::from(n) + pairs;
    text.add(format_args!(
        "c {n} queens. Variable {n} * row + column + 1 is a queen on that square, counted from 0.\n\
         p cnf {squares} {clauses}\n"
    ))?;
    for &queen in &queens {
        text.add(format_args!("{} 0\n", variable(queen)))?;
    }
    for &square in &closed {
        text.add(format_args!("-{} 0\n", variable(square)))?;
    }
    for line in rows_and_columns(n) {
        for number in 0..n {
            text.add(format_args!("{} ", variable(line.square(number))))?;
        }
        text.add("0\n")?;
    }
    for open in &by_line {
        for (index, &first) in open.iter().enumerate() {
            for &second in &open[index + 1..] {
                let [first, second] = [first, second].map(variable);
                text.add(format_args!("-{first} -{second} 0\n"))?;
            }
        }
    }
    Ok(text.0)
}

/// A square is closed if it is blocked, or shares a line with a given queen on another square.
struct Openings {
    closed: Vec<Square>,
    /// The other squares of each row, column and diagonal that has any.
    by_line: Vec<Vec<Square>>,
}

impl Openings {
    fn of(board: &Board, queens: &[Square]) -> Result<Self> {
        let n = board.size();
        let mut queens_on: HashMap<Line, u32> = HashMap::new();
        for &queen in queens {
            queens_on.try_reserve(4)?;
            for line in Line::through(n, queen) {
                *queens_on.entry(line).or_default() += 1;
            }
        }
        let is_closed = |square: Square| {
            let herself = u32::from(queens.binary_search(&square).is_ok());
            let attacks = |line: &Line| queens_on.get(line).is_some_and(|&count| count > herself);
            board.is_blocked(square) || Line::through(n, square).iter().any(attacks)
        };
        let mut closed = Vec::new();
        let mut on_line: HashMap<Line, Vec<Square>> = HashMap::new();
        for square in (0..n * n).map(|index| Square::new(index / n, index % n)) {
            if is_closed(square) {
                closed.try_push(square)?;
                continue;
            }
            on_line.try_reserve(4)?;
            for line in Line::through(n, square) {
                on_line.entry(line).or_default().try_push(square)?;
            }
        }
        let mut lines = memory::collect(on_line)?;
        sort_by_key(&mut lines, |&(line, _)| line);
        let by_line = memory::collect(lines.into_iter().map(|(_, open)| open))?;
        Ok(Self { closed, by_line })
    }
}

/// The usual model with three `alldifferent`s, and a constraint for each of the board's.
pub(super) fn minizinc(board: &Board) -> Result<String> {
    let n = board.size();
    let mut text = Text::default();
    text.add(format_args!(
        "% The queen of row r stands in column q[r]. Both count from 1.\n\
         include \"alldifferent.mzn\";\n\
         int: n = {n};\n\
         array[1..n] of var 1..n: q;\n\
         constraint alldifferent(q);\n\
         constraint alldifferent(r in 1..n)(r + q[r]);\n\
         constraint alldifferent(r in 1..n)(r - q[r]);\n"
    ))?;
    for Square { row, col } in board.queens()? {
        text.add(format_args!("constraint q[{}] = {};\n", row + 1, col + 1))?;
    }
    for Square { row, col } in board.blocked_squares()? {
        text.add(format_args!("constraint q[{}] != {};\n", row + 1, col + 1))?;
    }
    for diagonal in board.blocked_diagonals()? {
        let (sign, value) = diagonal.equation(n, 1);
        text.add(format_args!(
            "constraint forall(r in 1..n)(r {sign} q[r] != {value});\n"
        ))?;
    }
    text.add("solve :: int_search(q, first_fail, indomain_median) satisfy;\n")?;
    Ok(text.0)
}

/// Whichever of CSPLib's three problems the board is. None of them mixes kinds of constraint, so a
/// board that does is written as the blocked squares that leave it the same solutions.
pub(super) fn csplib(board: &Board) -> Result<String> {
    let n = board.size();
    let queens = board.queens()?;
    let diagonals = board.blocked_diagonals()?;
    let mut text = Text::default();
    if queens.len() == board.constraint_count() {
        let pairs = array(queens.iter().map(|queen| [queen.row, queen.col]));
        text.add(format_args!("letting n = {n}\nletting init = {pairs}\n"))?;
    } else if diagonals.len() == board.constraint_count() {
        let pairs = array(diagonals.iter().copied().map(csplib_pair));
        let count = diagonals.len();
        text.add(format_args!(
            "n = {n}\nnumdiags = {count}\ndiags = {pairs}\n"
        ))?;
    } else {
        let blocked = as_blocked_squares(board, &queens, &diagonals)?;
        let pairs = array(blocked.iter().map(|it| [it.row + 1, it.col + 1]));
        text.add(format_args!("letting n = {n}\nletting blocks = {pairs}\n"))?;
    }
    Ok(text.0)
}

/// A queen is the same as blocking the rest of her row.
fn as_blocked_squares(
    board: &Board,
    queens: &[Square],
    diagonals: &[Diagonal],
) -> Result<Vec<Square>> {
    let n = board.size();
    let lines = (queens.len() + diagonals.len()) as u64;
    check_length(n, lines.saturating_mul(2 * u64::from(n)), n.into())?;
    let beside = |&queen: &Square| {
        let row = (0..n).map(move |col| Square::new(queen.row, col));
        row.filter(move |&square| square != queen)
    };
    let mut blocked = memory::collect(
        (board.blocked_squares()?.into_iter())
            .chain(queens.iter().flat_map(beside))
            .chain(diagonals.iter().flat_map(|diagonal| diagonal.squares(n))),
    )?;
    blocked.sort_unstable();
    blocked.dedup();
    Ok(blocked)
}
