//! Forsyth-Edwards notation and EPD, on a board of any size. O(length).
//!
//! `1Q2/3Q/Q3/2Q1` gives the rows from the top: a letter is a piece, and a number so many empty
//! squares. In a position the white queens attack the black king, or the other way round, and every
//! other piece is an obstacle. Elsewhere all queens count, and kings are skipped, since chess
//! programs insist on them.

use crate::error::Result;
use crate::memory::Grow;
use crate::square::Square;
use crate::text::algebraic::SquareName;
use crate::text::read::assemble::found::{Found, Queens};
use crate::text::read::assemble::reading::Reading;
use crate::text::read::lex::source::Source;
use crate::text::read::lex::token::{Kind, Tokens, end_of, first_line};
use crate::text::read::lex::word::{digits, is_any_of};
use crate::text::read::note::Remark;
use crate::text::read::options::{Colour, InputFormat, Purpose};

fn is_piece(c: u8) -> bool {
    matches!(
        c.to_ascii_uppercase(),
        b'K' | b'Q' | b'R' | b'B' | b'N' | b'P'
    )
}

/// Whether a word is a piece placement, even a faulty one. Dates and addresses are not.
pub(super) fn is_fen(word: &str) -> bool {
    if !word.contains('/') {
        return false;
    }
    let slashes = word.bytes().filter(|&c| c == b'/').count();
    let is_known = |c: u8| c.is_ascii_digit() || matches!(c, b'/' | b'.') || is_piece(c);
    let strangers = word.bytes().filter(|&c| !is_known(c)).count();
    let is_tiny_board = || {
        let is_narrow = |rank: &str| rank.len() <= slashes + 1;
        let is_empty = word
            .split('/')
            .all(|rank| digits(rank) == Some(slashes as u32 + 1));
        is_empty || word.split('/').all(is_narrow) && word.contains(['Q', 'q'])
    };
    word.contains(|c: char| c.is_ascii_alphanumeric())
        && (slashes >= 3 && 2 * strangers <= slashes || strangers == 0 && is_tiny_board())
}

/// Takes a piece placement, and the fields that follow it in `after`.
pub(super) fn read<'t>(
    reading: &mut Reading<'_, '_>,
    fen: &str,
    after: &'t str,
) -> Result<&'t str> {
    let size = fen.bytes().filter(|&c| c == b'/').count() as u32 + 1;
    let mut found = Found::new(size, reading.source.place(fen));
    found.is_drawn = true;
    match reading.purpose() {
        Purpose::Position => set_up_position(reading, fen, &mut found)?,
        _ => place_queens(reading, fen, &mut found)?,
    }
    reading.add_drawn(found, InputFormat::Fen)?;
    fields(reading, after)
}

fn place_queens(reading: &mut Reading<'_, '_>, fen: &str, found: &mut Found) -> Result<()> {
    let source = reading.source;
    let mut queens = Vec::new();
    each_piece(source, fen, found.size, |square, letter| match letter {
        "Q" | "q" => queens.try_push(square),
        "K" | "k" => {
            reading.note.remark(Remark::KingsAreSkipped);
            Ok(())
        }
        _ => Err(source.expected("only queens and kings", letter)),
    })?;
    found.queens = Queens::Squares(queens);
    Ok(())
}

/// The letters and the words for the side whose king is attacked.
struct Defender {
    king: &'static str,
    attacker: &'static str,
    no_king: &'static str,
}

const BLACK: Defender = Defender {
    king: "k",
    attacker: "Q",
    no_king: "found no black king in this FEN; swap the sides (--swap), or give one (--king)",
};

const WHITE: Defender = Defender {
    king: "K",
    attacker: "q",
    no_king: "found no white king in this FEN; swap the sides (--swap), or give one (--king)",
};

fn set_up_position(reading: &Reading<'_, '_>, fen: &str, found: &mut Found) -> Result<()> {
    let source = reading.source;
    let defender = match reading.options.colour {
        Colour::Black => BLACK,
        Colour::White => WHITE,
    };
    let mut queens = Vec::new();
    let mut other_king = None;
    each_piece(source, fen, found.size, |square, letter| {
        let earlier_king = match letter {
            _ if letter == defender.king => found.king.replace(square),
            "K" | "k" => other_king.replace(square),
            _ => None,
        };
        if let Some(first) = earlier_king {
            let colour = if letter == "k" { "black" } else { "white" };
            return Err(source.error(
                source.place(letter),
                format_args!(
                    "expected one king, found two {colour} kings, at {first} and {square}"
                ),
            ));
        }
        match letter {
            _ if letter == defender.king => Ok(()),
            _ if letter == defender.attacker => queens.try_push(square),
            _ => found.obstacles.try_push(square),
        }
    })?;
    found.queens = Queens::Squares(queens);
    found.no_king = defender.no_king;
    Ok(())
}

/// Gives each piece's square and letter.
fn each_piece(
    source: Source<'_>,
    fen: &str,
    size: u32,
    mut visit: impl FnMut(Square, &str) -> Result<()>,
) -> Result<()> {
    let wrong_width = |at: &str, found: &dyn std::fmt::Display| {
        source.error(
            source.place(at),
            format_args!("expected {size} squares in this rank, for {size} ranks, found {found}"),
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
                return Err(source.expected(what, &rest[..rest.ceil_char_boundary(1)]));
            }
        };
        let item;
        (item, rest) = rest.split_at(len);
        let squares = match first {
            b'0'..=b'9' => digits(item).unwrap_or(u32::MAX),
            _ => 1,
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

/// Takes the side to move, the castling rights, the en passant square and the two counters, none of
/// which moves a piece; and then the operations of EPD.
fn fields<'t>(reading: &mut Reading<'_, '_>, text: &'t str) -> Result<&'t str> {
    let is_side = |word: &str| is_any_of(word, &["w", "b"]);
    let is_castling = |word: &str| word.len() <= 4 && word.bytes().all(|c| b"KQkq-".contains(&c));
    let is_target = |word: &str| word == "-" || SquareName::parse(word).is_some();
    let is_counter = |word: &str| digits(word).is_some();
    let mut tokens = Tokens::new(text);
    let mut take = |is_field: &dyn Fn(&str) -> bool| {
        let is_next = tokens.peek().kind == Kind::Word && is_field(tokens.peek().text);
        is_next.then(|| tokens.next()).is_some()
    };
    let is_epd = take(&is_side) && take(&is_castling) && take(&is_target);
    if !is_epd {
        return Ok(tokens.rest());
    }
    let _has_counters = take(&is_counter) && take(&is_counter);
    let next = tokens.peek();
    let operations = first_line(tokens.rest()).0;
    if is_any_of(next.text, &["moves"]) {
        return Err(reading.source.error(
            reading.source.place(next.text),
            format_args!("expected the position itself, found moves that would change it"),
        ));
    }
    if next.kind == Kind::Word && operations.contains(';') {
        reading.note.passed_over(reading.source, operations.trim());
        return Ok(crate::text::read::lex::token::from(
            text,
            end_of(operations),
        ));
    }
    Ok(tokens.rest())
}
