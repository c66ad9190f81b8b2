//! The puzz.link address of a puzzle.

use crate::error::{Result, error};
use crate::memory::{self, Text};
use crate::regions::Regions;
use crate::text::walls::{BITS_PER_DIGIT, RADIX, wall_lists};

pub(super) fn of(puzzle: &Regions) -> Result<String> {
    let regions = memory::collect(puzzle.squares().map(|square| puzzle.region(square)))?;
    if regions.contains(&None) {
        return Err(error!(
            InvalidArgument,
            "a puzz.link address cannot hold a square in no region"
        ));
    }
    if let Some(region) = puzzle.regions_in_pieces().first() {
        return Err(error!(
            InvalidArgument,
            "a puzz.link address cannot hold region {}, which is in several pieces",
            puzzle.name(region)
        ));
    }
    let n = puzzle.size();
    let mut text = Text::default();
    text.add(format_args!(
        "https://puzz.link/p?starbattle/{n}/{n}/{}/",
        puzzle.stars()
    ))?;
    for sides in wall_lists(n as usize) {
        let walls =
            memory::collect(sides.map(|[first, second]| regions[first] != regions[second]))?;
        for group in walls.chunks(BITS_PER_DIGIT) {
            let bits = group
                .iter()
                .fold(0, |bits, &is_wall| bits << 1 | u32::from(is_wall));
            let padded = bits << (BITS_PER_DIGIT - group.len());
            text.add(char::from_digit(padded, RADIX).unwrap_or('0'))?;
        }
    }
    text.add('\n')?;
    Ok(text.0)
}
