//! Gives each input to every reader. None may panic, an error must say where, what is read must lie
//! on its board, and it must read back from what is written of it.
#![no_main]

use queens::{
    Attempt, BoardFormat, Colour, Error, ErrorKind, InputFormat, Piece, Position, Problem, Reader,
    RegionFormat, Regions, Result, Square,
};

/// Larger boards are not written back, as a grid of them is slow to make.
const MAX_WRITTEN: u32 = 12;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    for mut reader in [Reader::new(), reader_for(text.len())] {
        settle(reader.problem(text).and_then(board), &reader);
        settle(reader.placement(text).and_then(placement), &reader);
        settle(reader.each_problem(text, board), &reader);
        settle(reader.each_attempt(text, attempt), &reader);
        settle(reader.each_position(text, position), &reader);
        settle(reader.regions(text).and_then(puzzle), &reader);
        settle(reader.each_regions(text, puzzle), &reader);
        let read = reader.position(text);
        settle(read.and_then(|(it, king)| position(it, king)), &reader);
    }
});

/// The length chooses the options, so that any file is a seed as it stands.
fn reader_for(len: usize) -> Reader {
    use InputFormat::{Algebraic, Auto, Columns, Csplib, Fen, Grid, Json, Pairs};
    let sizes = [
        None,
        None,
        None,
        Some(4),
        Some(8),
        Some(0),
        Some(u32::MAX >> 1),
    ];
    let formats = [
        Auto, Auto, Auto, Auto, Grid, Columns, Pairs, Algebraic, Fen, Json, Csplib,
    ];
    let marks = [None, None, Some('*'), Some('X'), Some('0')];
    let mut reader = Reader::new();
    reader.set_size(sizes[len % sizes.len()]);
    reader.set_format(formats[len % formats.len()]);
    reader.set_queen_mark(marks[len % marks.len()]).unwrap();
    reader
        .set_origin([None, Some(0), Some(1)][len % 3])
        .unwrap();
    reader.set_colour([Colour::White, Colour::Black][len % 2]);
    reader
}

fn settle(result: Result<()>, reader: &Reader) {
    result.unwrap_or_else(refused);
    assert!(!reader.note().contains(['\n', '\r']));
}

fn refused(error: Error) {
    assert_eq!(error.kind(), ErrorKind::Parse, "{error}");
    let is_of_whole_text = error.cause().contains("workbook");
    assert!(error.location().is_some() || is_of_whole_text, "{error}");
}

fn board(problem: Problem) -> Result<()> {
    let is_on_board = |queen: &Square| queen.row.max(queen.col) < problem.size();
    assert!(problem.queens().unwrap().iter().all(is_on_board));
    if problem.size() <= MAX_WRITTEN {
        let json = |problem: &Problem| problem.to_text(BoardFormat::Json).unwrap();
        for format in [BoardFormat::Json, BoardFormat::Fen, BoardFormat::Algebraic] {
            let again = Problem::parse(problem.to_text(format).unwrap()).unwrap();
            assert_eq!(json(&again), json(&problem));
        }
    }
    Ok(())
}

fn attempt(attempt: Attempt) -> Result<()> {
    if attempt.size() <= MAX_WRITTEN {
        let is_clear = attempt.attacking_pairs(1).unwrap().count == 0
            && attempt.queens_on_blocked().next().is_none();
        assert_eq!(attempt.check().is_ok(), is_clear);
    }
    board(attempt.into_problem().unwrap())
}

fn placement(columns: Vec<u32>) -> Result<()> {
    assert!(columns.iter().all(|&col| (col as usize) < columns.len()));
    if (1..=MAX_WRITTEN as usize).contains(&columns.len()) {
        let drawing = queens::render(&columns).unwrap();
        assert_eq!(Reader::new().placement(drawing).unwrap(), columns);
    }
    Ok(())
}

fn position(position: Position, king: Square) -> Result<()> {
    assert_eq!(position.piece(king), Ok(None));
    for queen in position.attackers(king).unwrap().iter() {
        assert_eq!(position.piece(*queen), Ok(Some(Piece::Queen)));
    }
    Ok(())
}

fn puzzle(puzzle: Regions) -> Result<()> {
    let json = |puzzle: &Regions| puzzle.to_text(RegionFormat::Json).unwrap();
    for format in [RegionFormat::Letters, RegionFormat::Json] {
        if format == RegionFormat::Letters && puzzle.size() == 1 {
            continue;
        }
        let again = Regions::parse(puzzle.to_text(format).unwrap()).unwrap();
        assert_eq!(json(&again), json(&puzzle));
    }
    Ok(())
}
