//! An address of puzz.link or pzv.jp, which ends in `starbattle/WIDTH/HEIGHT/STARS/WALLS`.
//! `docs/regions.md` has the format.

use super::draft::MAX_SIZE;
use super::reading::{Found, Stated};
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::regions::Regions;
use crate::text::read::lex::source::Source;
use crate::text::read::lex::word::digits;
use crate::text::walls::{BITS_PER_DIGIT, RADIX, wall_lists};

const GENRES: [&str; 3] = ["starbattle", "starbattle_edit", "starbattle_play"];

/// `None` if the word is no such address.
pub(super) fn read(source: Source<'_>, word: &str) -> Result<Option<Found>> {
    let (site, query) = word.rsplit_once('?').unwrap_or(("", word));
    let mut parts = query.split('/');
    let genre = parts.next().unwrap_or(query);
    if !query.contains('/') || word.contains(char::is_whitespace) {
        return Ok(None);
    }
    if !GENRES.iter().any(|it| it.eq_ignore_ascii_case(genre)) {
        return match site.contains("puzz.link") || site.contains("pzv.jp") {
            true => Err(source.expected("the address of a starbattle puzzle", genre)),
            false => Ok(None),
        };
    }
    let mut number = || {
        let part = parts.next().unwrap_or(&word[word.len()..]);
        let wanted = "a number, as in starbattle/WIDTH/HEIGHT/STARS/WALLS";
        digits(part).ok_or_else(|| source.expected(wanted, part))
    };
    let [width, height, stars] = [number()?, number()?, number()?];
    let at = source.place(query);
    if width != height || !(1..=MAX_SIZE).contains(&(width as usize)) {
        return Err(source.error(
            at,
            format_args!(
                "a puzzle is square, with 1 to {MAX_SIZE} rows, and this is {width}x{height}"
            ),
        ));
    }
    let body = parts.next().unwrap_or("");
    if let Some(extra) = parts.find(|part| !part.is_empty()) {
        return Err(source.expected("the end of the address", extra));
    }
    let areas = areas(source, width as usize, body)?;
    let puzzle = Regions::new(width, 1, &areas)
        .map_err(|error| super::reading::located(source, at, error))?;
    Ok(Some(Found {
        stars: Some(Stated { value: stars, at }),
        ..Found::new(source, word, puzzle)
    }))
}

/// For each square, the first square of the area that the walls enclose it in.
fn areas(source: Source<'_>, n: usize, body: &str) -> Result<Vec<Option<u32>>> {
    let digits_per_list = (n * (n - 1)).div_ceil(BITS_PER_DIGIT);
    let mut values = Vec::new();
    for (offset, digit) in body.char_indices() {
        let value = match digit.to_digit(RADIX) {
            _ if offset >= 2 * digits_per_list => Err("the end of the address"),
            value => value.ok_or("one of 0-9 and a-v"),
        };
        values.try_push(value.map_err(|wanted| source.expected(wanted, &body[offset..]))?)?;
    }

    // A union-find forest, in which each square points to an earlier one of its area.
    let mut parents = memory::collect(0..n * n)?;
    let root = |parents: &[usize], mut square: usize| {
        while parents[square] != square {
            square = parents[square];
        }
        square
    };
    for (list, sides) in wall_lists(n).into_iter().enumerate() {
        for (index, squares) in sides.enumerate() {
            let digit = values.get(list * digits_per_list + index / BITS_PER_DIGIT);
            let bit = BITS_PER_DIGIT - 1 - index % BITS_PER_DIGIT;
            let is_wall = digit.is_some_and(|digit| digit >> bit & 1 == 1);
            if !is_wall {
                let [first, second] = squares.map(|square| root(&parents, square));
                parents[first.max(second)] = first.min(second);
            }
        }
    }
    memory::collect((0..n * n).map(|square| Some(root(&parents, square) as u32)))
}
