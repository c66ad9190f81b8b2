//! Noticing a region puzzle in a text that should hold a board or a position. Its rows might otherwise
//! pass for titles, or for lists of columns.

use super::assemble::{Assembler, USE_REGIONS, Visitor};
use super::lex::place::refusal;
use super::options::{Options, Purpose};
use super::split;
use crate::board::Square;
use crate::error::{ErrorKind, Result};
use crate::regions::Regions;

/// The bytes at the start of a text that are tried as a region puzzle.
const LOOK: usize = 1 << 14;

pub(super) fn refuse_if_region_puzzle(text: &str, purpose: Purpose) -> Result<()> {
    if purpose == Purpose::Regions {
        return Ok(());
    }
    let start = &text[..text.floor_char_boundary(LOOK)];
    let mut is_stray = false;
    let mut look_at_first = |puzzle: Regions| {
        is_stray = has_real_regions(&puzzle);
        Err(ErrorKind::Stopped.into())
    };
    let options = Options {
        stars: Some(1),
        ..Options::default()
    };
    let visitor = Visitor::Puzzles(&mut look_at_first);
    let mut assembler = Assembler::new(start, &options, Purpose::Regions, true, visitor);
    match split::read(start, &mut assembler).and_then(|()| assembler.finish()) {
        Err(error) if error.kind() == ErrorKind::OutOfMemory => Err(error),
        _ if is_stray => Err(refusal!(text, "{USE_REGIONS}")),
        _ => Ok(()),
    }
}

/// Whether a quarter of the squares share the region on their right, unlike the numbers of a list of
/// columns; and in several regions, unlike the zeros of a matrix.
fn has_real_regions(puzzle: &Regions) -> bool {
    let mut squares = 0;
    let mut regions = 0u32;
    for square in puzzle.squares() {
        let on_the_right = Square::new(square.row, square.col + 1);
        if let Some(region) = puzzle.region(square)
            && puzzle.region(on_the_right) == Some(region)
        {
            squares += 1;
            regions |= 1 << region;
        }
    }
    puzzle.size() >= 4 && 4 * squares >= puzzle.size().pow(2) && regions.count_ones() >= 3
}
