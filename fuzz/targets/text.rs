//! Gives each input to every parser. None may panic, an error must say where, and what is read must
//! be usable.
#![no_main]

use queens::{
    Colour, Error, ErrorKind, Notation, Parsed, Piece, Position, Problem, parse_each,
    parse_placement,
};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    // The length chooses the options, so that any file is a seed as it stands.
    let size = [
        None,
        None,
        None,
        Some(4),
        Some(8),
        Some(0),
        Some(u32::MAX >> 1),
    ][text.len() % 7];
    let notation = Notation {
        size,
        origin: [None, Some(0), Some(1)][text.len() % 3],
    };
    let colour = [Colour::White, Colour::Black][text.len() % 2];

    Problem::parse(text).map_or_else(refused, |problem| board(&problem));
    parse_placement(text, notation).map_or_else(refused, |columns| placement(&columns));
    let visit = |parsed| {
        match parsed {
            Parsed::Board(problem) => board(&problem),
            Parsed::Placement(columns) => placement(&columns),
        }
        Ok(())
    };
    parse_each(text, notation, visit).unwrap_or_else(refused);
    Position::parse(text, size, colour).map_or_else(refused, |(position, king)| {
        assert_eq!(position.piece(king), Ok(None));
        for queen in position.attackers(king).unwrap().iter() {
            assert_eq!(position.piece(*queen), Ok(Some(Piece::Queen)));
        }
    });
});

fn refused(error: Error) {
    assert_eq!(error.kind(), ErrorKind::Parse, "{error}");
    assert!(error.to_string().starts_with("line "), "{error}");
}

fn board(problem: &Problem) {
    assert!(
        problem
            .queens()
            .unwrap()
            .iter()
            .all(|queen| queen.row.max(queen.col) < problem.size())
    );
}

/// A placement is on its board, and reads back from its own drawing.
fn placement(columns: &[u32]) {
    assert!(columns.iter().all(|&col| (col as usize) < columns.len()));
    if (1..=12).contains(&columns.len()) {
        assert_eq!(
            parse_placement(queens::render(columns).unwrap(), Notation::default()).unwrap(),
            columns
        );
    }
}
