//! Writing region puzzles: as text that reads back, as a picture, and as pages.

mod address;
mod colours;
mod picture;

use super::pages::{Figure, pages};
use crate::error::Result;
use crate::memory::{self, Text};
use crate::regions::{Mark, Regions};
use crate::square::Square;
use std::fmt::{self, Display};

/// How a region puzzle is written. The first three read back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RegionFormat {
    /// A row of letters on each line. A header such as `10 10 2` comes first if there are several
    /// stars, and any game follows after an empty line.
    #[default]
    Letters,
    /// One line, with `n`, `stars` and `regions`, and any game as `queens` and `crosses`.
    Json,
    /// An address at puzz.link. It holds no game, no region in pieces and no square in no region.
    Address,
    /// A picture, with the game; or a sheet of several.
    Svg,
    /// Pages to print, with the answers at the end. Each puzzle is solved and graded under its own
    /// options, and must have a solution.
    Html,
}

impl Regions {
    /// The puzzle as text, which ends in a line break.
    pub fn to_text(&self, format: RegionFormat) -> Result<String> {
        Self::all_to_text(&[self], format)
    }

    /// Likewise several: one after another, or up to [`MAX_PAGES_PUZZLES`](crate::MAX_PAGES_PUZZLES)
    /// as one sheet or set of pages.
    pub fn all_to_text(puzzles: &[&Self], format: RegionFormat) -> Result<String> {
        let in_turn = |gap: &str, write: fn(&Self) -> Result<String>| {
            let mut text = Text::default();
            for (index, puzzle) in puzzles.iter().enumerate() {
                text.add(if index > 0 { gap } else { "" })?;
                text.add(write(puzzle)?)?;
            }
            Ok(text.0)
        };
        match format {
            RegionFormat::Letters => in_turn("\n", |puzzle| memory::to_string(letters(puzzle))),
            RegionFormat::Json => in_turn("", |puzzle| memory::to_string(json(puzzle))),
            RegionFormat::Address => in_turn("", address::of),
            RegionFormat::Svg => picture::of_all(puzzles),
            RegionFormat::Html => printable(puzzles),
        }
    }

    /// The game alone: `Q` for a star, or `*` if a row has several; `x` for a cross; and dots.
    pub fn game_to_text(&self) -> Result<String> {
        memory::to_string(game(self))
    }
}

fn printable(puzzles: &[&Regions]) -> Result<String> {
    const RULES: &str = "Put the stated number of stars in every row, column and region. \
                         No two may touch, not even at a corner.";
    let size = puzzles.iter().map(|puzzle| puzzle.size()).max();
    let figures = puzzles.iter().map(|puzzle| figure(puzzle));
    pages("Region puzzles", RULES, size.unwrap_or(0), figures)
}

fn figure(puzzle: &Regions) -> Result<Figure<String>> {
    let stars = puzzle.stars();
    let plural = if stars == 1 { "" } else { "s" };
    let answer = puzzle.with_stars(&puzzle.solve()?)?;
    let grade = puzzle.hardest_rule()?.grade();
    let grade = grade.map_or("several solutions", |grade| grade.name());
    Ok(Figure {
        caption: memory::to_string(format_args!("{stars} star{plural}, {grade}"))?,
        puzzle: picture::of(puzzle)?,
        answer: picture::of(&answer)?,
    })
}

fn grid(puzzle: &Regions, character: impl Fn(Square) -> char) -> impl Display {
    fmt::from_fn(move |f| {
        puzzle.squares().try_for_each(|square| {
            let end = if square.col + 1 == puzzle.size() {
                "\n"
            } else {
                ""
            };
            write!(f, "{}{end}", character(square))
        })
    })
}

fn game(puzzle: &Regions) -> impl Display {
    grid(puzzle, |square| match puzzle.mark(square) {
        Ok(Mark::Star) if puzzle.stars() == 1 => 'Q',
        Ok(Mark::Star) => '*',
        Ok(Mark::Cross) => 'x',
        _ => '.',
    })
}

fn letters(puzzle: &Regions) -> impl Display {
    fmt::from_fn(|f| {
        if puzzle.stars() > 1 {
            writeln!(f, "{0} {0} {1}", puzzle.size(), puzzle.stars())?;
        }
        let letter = |square| puzzle.region(square).map_or('.', Regions::letter);
        write!(f, "{}", grid(puzzle, letter))?;
        match puzzle.has_game() {
            true => write!(f, "\n{}", game(puzzle)),
            false => Ok(()),
        }
    })
}

/// `[a,b,c]`.
fn array<T: Display>(items: impl Iterator<Item = T> + Clone) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str("[")?;
        for (index, item) in items.clone().enumerate() {
            write!(f, "{}{item}", if index == 0 { "" } else { "," })?;
        }
        f.write_str("]")
    })
}

fn json(puzzle: &Regions) -> impl Display {
    let n = puzzle.size();
    let id = move |row, col| {
        fmt::from_fn(move |f| match puzzle.region(Square::new(row, col)) {
            Some(region) => write!(f, "{region}"),
            None => f.write_str("null"),
        })
    };
    fmt::from_fn(move |f| {
        let rows = array((0..n).map(|row| array((0..n).map(move |col| id(row, col)))));
        write!(
            f,
            r#"{{"n":{n},"stars":{},"regions":{rows}"#,
            puzzle.stars()
        )?;
        let origin = puzzle.origin();
        if origin == 1 && puzzle.has_game() {
            f.write_str(r#","origin":1"#)?;
        }
        for (name, mark) in [("queens", Mark::Star), ("crosses", Mark::Cross)] {
            let marked = puzzle
                .squares()
                .filter(|&square| puzzle.mark(square) == Ok(mark));
            let pairs =
                marked.map(|square| array([square.row + origin, square.col + origin].into_iter()));
            if pairs.clone().next().is_some() {
                write!(f, r#","{name}":{}"#, array(pairs))?;
            }
        }
        f.write_str("}\n")
    })
}
