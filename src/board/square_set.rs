//! A set of squares whose memory follows its members: at most 64 bytes each, and at most about a
//! bit for each square of the board.
//!
//! A row is cut into *words* of 64 columns. A hash table holds the words that have a member, until
//! an array of every word would not be much larger.

use super::{Lines, Square};
use crate::error::Result;
use crate::memory;
use crate::run::Meter;
use std::collections::HashMap;

/// An array of this many words is small enough for any set.
const SMALL_ARRAY: u64 = 4096;

/// The columns `64 * word..64 * (word + 1)` of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Place {
    row: u32,
    word: u32,
}

#[derive(Debug)]
enum Words {
    Table(HashMap<Place, Lines>),
    /// Row after row.
    Array(Vec<Lines>),
}

#[derive(Debug)]
pub(crate) struct SquareSet {
    n: u32,
    len: usize,
    words: Words,
}

impl SquareSet {
    /// No squares of an n×n board. It allocates nothing.
    pub(crate) fn new(n: u32) -> Self {
        Self {
            n,
            len: 0,
            words: Words::Table(HashMap::new()),
        }
    }

    pub(crate) fn try_clone(&self, meter: &mut Meter<'_>) -> Result<Self> {
        let words = match &self.words {
            Words::Table(table) => {
                let mut copy = HashMap::new();
                copy.try_reserve(table.len())?;
                for (&place, &columns) in table {
                    meter.spend(4)?;
                    copy.insert(place, columns);
                }
                Words::Table(copy)
            }
            Words::Array(array) => Words::Array(meter.vector(array.len(), |index| array[index])?),
        };
        Ok(Self { words, ..*self })
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline(always)]
    pub(crate) fn contains(&self, square: Square) -> bool {
        let col = square.col as usize;
        !self.is_empty() && self.word(square.row, col / 64).contains(col % 64)
    }

    /// The members among one word of a row, counted from the word's first column.
    #[inline(always)]
    pub(crate) fn word(&self, row: u32, word: usize) -> Lines {
        let place = Place::new(row, word);
        match &self.words {
            _ if self.is_empty() => Lines::EMPTY,
            Words::Table(table) => look_up(table, place),
            Words::Array(array) => array[place.index(self.n)],
        }
    }

    pub(crate) fn insert(&mut self, square: Square) -> Result<()> {
        let col = square.col as usize;
        self.insert_word(square.row, col / 64, Lines::single(col % 64))
    }

    /// Adds squares to one word of a row.
    pub(crate) fn insert_word(&mut self, row: u32, word: usize, columns: Lines) -> Result<()> {
        self.reserve(1)?;
        let place = Place::new(row, word);
        let members = match &mut self.words {
            Words::Table(table) => table.entry(place).or_default(),
            Words::Array(array) => &mut array[place.index(self.n)],
        };
        self.len += (columns - *members).len();
        *members |= columns;
        Ok(())
    }

    pub(crate) fn remove(&mut self, square: Square) {
        let col = square.col as usize;
        let place = Place::new(square.row, col / 64);
        let members = match &mut self.words {
            Words::Table(table) => table.get_mut(&place),
            Words::Array(array) => Some(&mut array[place.index(self.n)]),
        };
        if let Some(members) = members.filter(|members| members.contains(col % 64)) {
            *members = members.without(col % 64);
            self.len -= 1;
        }
    }

    /// Makes room for so many more squares.
    pub(crate) fn reserve(&mut self, more: usize) -> Result<()> {
        let Words::Table(table) = &mut self.words else {
            return Ok(());
        };
        // An entry of the table takes the room of two to five words of the array, and is far slower.
        let entries = table.len().saturating_add(more) as u64;
        let all_words = u64::from(self.n) * u64::from(self.n.div_ceil(64));
        if all_words > entries.saturating_mul(8).max(SMALL_ARRAY) {
            return Ok(table.try_reserve(more)?);
        }
        let len = usize::try_from(all_words).unwrap_or(usize::MAX);
        let mut array = memory::filled(len, Lines::EMPTY)?;
        for (place, &columns) in table.iter() {
            array[place.index(self.n)] = columns;
        }
        self.words = Words::Array(array);
        Ok(())
    }

    /// The members, by row and then by column.
    pub(crate) fn sorted(&self) -> Result<Vec<Square>> {
        let mut squares = memory::with_capacity(self.len)?;
        let mut add = |Place { row, word }, columns: Lines| {
            let square = |offset| Square::new(row, 64 * word + offset as u32);
            squares.extend(columns.iter().map(square));
        };
        match &self.words {
            Words::Table(table) => {
                for (&place, &columns) in table {
                    add(place, columns);
                }
                squares.sort_unstable();
            }
            Words::Array(array) => {
                let width = self.n.div_ceil(64) as usize;
                for (index, &columns) in array.iter().enumerate() {
                    add(Place::new((index / width) as u32, index % width), columns);
                }
            }
        }
        Ok(squares)
    }
}

/// Kept out of the searches' inner loops, which its hashing would crowd.
#[inline(never)]
fn look_up(table: &HashMap<Place, Lines>, place: Place) -> Lines {
    table.get(&place).copied().unwrap_or_default()
}

impl Place {
    #[inline]
    fn new(row: u32, word: usize) -> Self {
        let word = word as u32;
        Self { row, word }
    }

    /// Its index in the array of an n×n board.
    #[inline]
    fn index(self, n: u32) -> usize {
        self.row as usize * n.div_ceil(64) as usize + self.word as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn agrees_with_a_plain_set_as_a_table_and_as_an_array() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (n, ends_as_array) in [(5, true), (64, true), (300, true), (100_000, false)] {
            let mut set = SquareSet::new(n);
            let mut expected = BTreeSet::new();
            for step in 0..4000 {
                let square = Square::new(rng.u32(..n.min(300)), rng.u32(..n.min(300)));
                assert_eq!(set.contains(square), expected.contains(&square));
                if rng.u8(..4) == 0 {
                    set.remove(square);
                    expected.remove(&square);
                } else {
                    set.insert(square).unwrap();
                    expected.insert(square);
                }
                if step % 200 == 0 {
                    set = set.try_clone(&mut Meter::unwatched()).unwrap();
                    assert!(set.sorted().unwrap().iter().eq(&expected));
                }
            }
            assert_eq!(matches!(set.words, Words::Array(_)), ends_as_array);
            expected.iter().for_each(|&square| set.remove(square));
            assert!(set.is_empty());
        }
    }
}
