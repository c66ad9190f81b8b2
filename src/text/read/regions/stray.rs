//! Spotting a region puzzle where a classic board was expected. Its rows might otherwise pass for
//! titles or for lists of columns. O(1), as only the start of a text is looked at.

use super::lines::take;
use super::reading::Reading;
use crate::board::LineSet;
use crate::error::Result;
use crate::regions::Regions;
use crate::square::Square;
use crate::text::read::lex::source::Source;
use crate::text::read::options::Options;

/// The start of a text must hint at a puzzle within this many bytes, and hold it within these.
const GLANCE: usize = 512;
const LOOK: usize = 1 << 14;

pub(in crate::text::read) fn refuse_stray_puzzle(source: Source<'_>) -> Result<()> {
    let start = |bytes| &source.text()[..source.text().floor_char_boundary(bytes)];
    if !hints_at_puzzle(start(GLANCE)) {
        return Ok(());
    }
    let options = Options::default();
    let mut ignore = |_| Ok(());
    let mut reading = Reading::new(source, &options, true, &mut ignore);
    let mut text = start(LOOK);
    while !text.is_empty() && reading.latest().is_none() {
        // What is no puzzle is for the classic reader to judge.
        text = take(&mut reading, text).unwrap_or("");
    }
    match reading.latest().is_some_and(has_wide_regions) {
        true => Err(source.error(
            source.place(source.text()),
            format_args!(
                "this is a region puzzle; use `queens regions`, or the library's region functions"
            ),
        )),
        false => Ok(()),
    }
}

/// Whether ids repeat, as they do in no list of columns; or else an address or names are likely.
fn hints_at_puzzle(text: &str) -> bool {
    const REPEATS: usize = 4;
    let mut previous = "";
    let mut repeats = 0;
    let is_break = |c: char| c.is_ascii() && !c.is_ascii_alphanumeric() && c != '.' && c != '-';
    for word in text.split(is_break).filter(|word| !word.is_empty()) {
        let pairs = word.chars().zip(word.chars().skip(1));
        repeats += pairs
            .filter(|&(left, right)| left == right && left != '.')
            .count();
        repeats += usize::from(word == previous && word != ".");
        if repeats >= REPEATS || word.starts_with("starbattle") {
            return true;
        }
        previous = word;
    }
    false
}

/// Whether many squares share the region on their left, so that this is no list of attempts; and
/// in several regions, so that it is no matrix whose zeros are spelt in two ways.
fn has_wide_regions(puzzle: &Regions) -> bool {
    let n = puzzle.size() as usize;
    let continues = |square: &Square| {
        let own = puzzle.region(*square);
        own.is_some() && own == puzzle.region(Square::new(square.row, square.col + 1))
    };
    let wide = || puzzle.squares().filter(continues);
    let regions = wide()
        .filter_map(|square| puzzle.region(square))
        .fold(LineSet::<u32>::EMPTY, |set, id| set.with(id as usize));
    n >= 4 && 4 * wide().count() >= n * n && regions.len() >= 3
}
