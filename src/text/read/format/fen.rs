//! Forsyth-Edwards notation and EPD, on a board of any size.
//!
//! `1Q2/3Q/Q3/2Q1` gives the rows from the top: a letter is a piece, and a number so many empty
//! squares. In a position one side's queens attack the other's king, and every other piece is an
//! obstacle. Elsewhere all queens count, and kings are skipped, since chess programs insist on them.

use super::{Context, Drawing, Emit, Item, Taken, Value};
use crate::attack::{Piece, Position};
use crate::error::Result;
use crate::memory::Grow;
use crate::square::Square;
use crate::text::algebraic::SquareName;
use crate::text::read::lex::place::{end_of, expected, from, refusal};
use crate::text::read::lex::rows::Rows;
use crate::text::read::lex::token::{Kind, Tokens, first_line};
use crate::text::read::lex::word::{digits, is_any_of};
use crate::text::read::options::{Colour, InputFormat, Purpose};

pub(super) fn read<'t>(context: &Context<'t>, rows: Rows<'t>, emit: Emit<'_, 't>) -> Taken<'t> {
    let mut tokens = Tokens(rows.rest);
    let Some(fen) = tokens.take(Kind::Word) else {
        return Ok(None);
    };
    let Some(size) = size_of(fen) else {
        return Ok(None);
    };
    let is_white_to_move = is_any_of(tokens.peek().text, &["w"]);
    let (drawing, remark) = match context.purpose {
        Purpose::Position => position(context, fen, size, is_white_to_move)?,
        _ => queens(fen, size)?,
    };
    let rest = skip_fields(tokens)?;
    emit(Item {
        remark,
        ..Item::new(fen, Value::Drawing(drawing))
    })?;
    Ok(Some(rest))
}

fn is_piece(c: u8) -> bool {
    matches!(
        c.to_ascii_uppercase(),
        b'K' | b'Q' | b'R' | b'B' | b'N' | b'P'
    )
}

/// The number of ranks, if a word is a piece placement, even a faulty one. Dates and addresses are not.
fn size_of(word: &str) -> Option<u32> {
    let slashes = word.bytes().filter(|&c| c == b'/').count();
    let size = slashes as u32 + 1;
    let is_known = |c: u8| c.is_ascii_digit() || matches!(c, b'/' | b'.') || is_piece(c);
    let non_marks = || word.bytes().filter(|&c| !is_known(c)).count();
    let is_fen = match slashes {
        0 => false,
        1 | 2 => each_piece(word, size, |_, _| Ok(())).is_ok(),
        _ => 2 * non_marks() <= slashes && word.contains(|c: char| c != '/'),
    };
    is_fen.then_some(size)
}

type Remarked = (Drawing, Option<&'static str>);

fn queens(fen: &str, size: u32) -> Result<Remarked> {
    let mut drawing = Drawing {
        size,
        format: InputFormat::Fen,
        ..Drawing::default()
    };
    let mut remark = None;
    each_piece(fen, size, |square, letter| match letter {
        "Q" | "q" => drawing.queens.try_push(square),
        "K" | "k" => {
            remark = Some("the kings of the FEN are passed over");
            Ok(())
        }
        _ => Err(expected("only queens and kings", letter)),
    })?;
    Ok((drawing, remark))
}

/// Unless the caller names a side, the question is about the black king. But if White is to move and no
/// white queen attacks him, it can only be the white king who is in check.
fn position(
    context: &Context<'_>,
    fen: &str,
    size: u32,
    is_white_to_move: bool,
) -> Result<Remarked> {
    let named = context.options.colour;
    let drawing = set_up(fen, size, named.unwrap_or(Colour::Black))?;
    let has_own_king = context
        .options
        .added
        .as_ref()
        .is_some_and(|added| added.king.is_some());
    if named.is_some() || has_own_king || !is_white_to_move || !fen.contains('K') {
        return Ok((drawing, None));
    }
    let mut position = Position::new(size);
    position.add_all(Piece::Queen, &drawing.queens)?;
    position.add_all(Piece::Obstacle, &drawing.closed)?;
    if let Some(king) = drawing.king
        && !position.attackers(king)?.is_empty()
    {
        return Ok((drawing, None));
    }
    Ok((
        set_up(fen, size, Colour::White)?,
        Some("White is to move, so the question is about the white king"),
    ))
}

fn set_up(fen: &str, size: u32, defender: Colour) -> Result<Drawing> {
    let (king, attacker) = match defender {
        Colour::Black => ("k", "Q"),
        Colour::White => ("K", "q"),
    };
    let mut drawing = Drawing {
        size,
        format: InputFormat::Fen,
        ..Drawing::default()
    };
    let mut other_king = None;
    each_piece(fen, size, |square, letter| {
        let earlier_king = match letter {
            _ if letter == king => drawing.king.replace(square),
            "K" | "k" => other_king.replace(square),
            _ => None,
        };
        if let Some(first) = earlier_king {
            let colour = if letter == "k" { "black" } else { "white" };
            return Err(refusal!(
                letter,
                "expected one king, found two {colour} kings, at {first} and {square}"
            ));
        }
        match letter {
            _ if letter == king => Ok(()),
            _ if letter == attacker => drawing.queens.try_push(square),
            _ => drawing.closed.try_push(square),
        }
    })?;
    Ok(drawing)
}

/// Gives each piece's square and letter.
fn each_piece(
    fen: &str,
    size: u32,
    mut visit: impl FnMut(Square, &str) -> Result<()>,
) -> Result<()> {
    let wrong_width = |at: &str, found: &dyn std::fmt::Display| {
        refusal!(
            at,
            "expected {size} squares in this rank, for {size} ranks, found {found}"
        )
    };
    let mut square = Square::new(0, 0);
    let mut rest = fen;
    loop {
        let first = rest.bytes().next().unwrap_or(b'/');
        let len = match first {
            // Below ten columns, `11` can only mean two single squares.
            b'0'..=b'9' if size > 9 => rest.bytes().take_while(u8::is_ascii_digit).count(),
            b'0'..=b'9' | b'.' => 1,
            b'/' if square.col < size => return Err(wrong_width(rest, &square.col)),
            b'/' if rest.is_empty() => return Ok(()),
            b'/' => {
                square = Square::new(square.row + 1, 0);
                rest = &rest[1..];
                continue;
            }
            _ if is_piece(first) => 1,
            _ => {
                let what = "a piece's letter, a number of empty squares or '/'";
                return Err(expected(what, &rest[..rest.ceil_char_boundary(1)]));
            }
        };
        let item;
        (item, rest) = rest.split_at(len);
        let squares = if first.is_ascii_digit() {
            digits(item).unwrap_or(u32::MAX)
        } else {
            1
        };
        if squares > size - square.col {
            return Err(wrong_width(item, &"more"));
        }
        if is_piece(first) {
            visit(square, item)?;
        }
        square.col += squares;
    }
}

/// Skips the side to move, the castling rights, the en passant square and the two counters, none of
/// which moves a piece; and then the operations of EPD.
fn skip_fields(mut tokens: Tokens<'_>) -> Result<&str> {
    let is_side = |word: &str| is_any_of(word, &["w", "b"]);
    // Chess960 names the files of the rooks.
    let is_castling = |word: &str| {
        word == "-" || word.len() <= 4 && word.bytes().all(|c| c.is_ascii_alphabetic())
    };
    let is_target = |word: &str| word == "-" || SquareName::parse(word).is_some();
    let is_counter = |word: &str| digits(word).is_some();
    let mut take = |is_field: &dyn Fn(&str) -> bool| {
        is_field(tokens.peek().text) && tokens.take(Kind::Word).is_some()
    };
    let is_epd = take(&is_side) && take(&is_castling) && take(&is_target);
    let _has_counters = is_epd && take(&is_counter) && take(&is_counter);
    let next = tokens.peek();
    if is_any_of(next.text, &["moves"]) {
        return Err(refusal!(
            next.text,
            "expected the position itself, found moves that would change it"
        ));
    }
    let operations = first_line(tokens.0).0;
    let has_operations = is_epd && next.kind == Kind::Word && operations.contains(';');
    Ok(if has_operations {
        from(tokens.0, end_of(operations))
    } else {
        tokens.0
    })
}
