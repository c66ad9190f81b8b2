//! Dropping from a stream the placements that use one diagonal: about 5 cycles for eight, with no
//! branch.
//!
//! A diagonal meets each row in at most one column. Those columns are packed as a placement's are,
//! a nibble to a row, so a placement uses the diagonal exactly when one of its nibbles is equal:
//!
//! ```text
//! diagonal     placement     their columns
//! . . / .      . Q . .       2   1
//! . / . .      . . . Q       1   3
//! / . . .      Q . . .       0   0    equal, so the placement is dropped
//! . . . .      . . Q .       -   2
//! ```
//!
//! The placements that are kept are then moved together: stream compaction.

use super::diagonals::{Offset, QuadrantDiagonal, SIDE};
use super::quadrant::PackedColumns;
use super::stream::{OCTET, OctetStore, Octets, PADDING};
use crate::count::halves::HalfSet;
use crate::error::Result;
use crate::simd::Vector;

/// A diagonal, as the streamed rows see it.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    /// Its column in each row that it meets.
    columns: PackedColumns,
    /// All ones in the nibble of each of those rows.
    met: PackedColumns,
}

impl Pattern {
    pub(super) fn new(diagonal: QuadrantDiagonal, rows: HalfSet, offset: Offset) -> Self {
        let mut columns = PackedColumns::default();
        let mut met = PackedColumns::default();
        for (queen, row) in rows.iter().enumerate() {
            if let Some(column) = offset.column_on(diagonal, row) {
                columns = columns.with(PackedColumns::of_queen(queen, column));
                met = met.with(PackedColumns::of_queen(queen, SIDE - 1));
            }
        }
        Self { columns, met }
    }

    /// Given one word of eight placements, a lane that is not zero for each that has a queen of that
    /// word on the diagonal.
    #[inline(always)]
    fn users<V: Vector>(self, word: usize, placements: V) -> V {
        let differences = placements ^ V::splat32(self.columns.word(word));
        let differences = differences | V::splat32(!self.met.word(word));
        // The usual test for a zero byte, on nibbles: subtract 1 from each. Unless one was zero
        // there is no borrow, and none gains a top bit.
        let decremented = differences.sub32(V::splat32(0x1111_1111));
        decremented.and_not(differences) & V::splat32(0x8888_8888)
    }
}

/// Copies into `kept` the placements, of `WORDS` words each, that avoid a diagonal.
#[inline(always)]
pub(super) fn filter<V: Vector, const WORDS: usize>(
    from: Octets<'_>,
    pattern: Pattern,
    kept: &mut OctetStore,
) -> Result<()> {
    kept.make_room(from.len() + 1, WORDS)?;
    let words: [_; WORDS] = std::array::from_fn(|word| &from.words[word][..from.len()]);
    let kept_words: [*mut u32; WORDS] =
        std::array::from_fn(|word| kept.words[word].as_mut_ptr().cast());
    let kept_classes = kept.classes.as_mut_ptr();
    let padding = V::splat32(PADDING);

    // The lanes written so far, padding included.
    let mut len = 0usize;
    let mut last_class = 0;
    for (index, &class) in from.classes.iter().enumerate() {
        let mut dropped = V::load32(&words[0][index].0).eq32(padding);
        for (word, octets) in words.iter().enumerate() {
            dropped = dropped | pattern.users(word, V::load32(&octets[index].0));
        }
        let keep = dropped.eq32(V::zero()).signs32();

        // A new class starts a new octet.
        let next_octet = (len + OCTET - 1) & !(OCTET - 1);
        let start = std::hint::select_unpredictable(class == last_class, len, next_octet);
        let end = start + keep.count_ones() as usize;

        // The survivors are followed by a vector of padding, in case they are the last of their
        // class. They may reach into a second octet, so two get their class.
        // SAFETY: `start` is at most `8 * index`, so these stores end within octet `index + 1`, for
        // which there is room. With bounds checks the loop is a seventh slower.
        unsafe {
            for word in 0..WORDS {
                let survivors = V::load32(&words[word][index].0).compress32(keep);
                survivors.store32(&mut *kept_words[word].add(start).cast());
            }
            padding.store32(&mut *kept_words[0].add(end).cast());
            let two_classes = kept_classes.add(start / OCTET).cast::<[u16; 2]>();
            two_classes.write([class; 2]);
        }
        len = end;
        last_class = class;
    }
    kept.len = len.div_ceil(OCTET);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::diagonals::{Direction, Side};
    use super::super::stream::OctetWords;
    use super::*;
    use crate::simd::{Backend, Kernel};

    struct Filter<'a> {
        from: Octets<'a>,
        pattern: Pattern,
        kept: &'a mut OctetStore,
    }

    impl Kernel for Filter<'_> {
        type Output = Result<()>;

        #[inline(always)]
        fn run<V: Vector>(self) -> Result<()> {
            filter::<V, 2>(self.from, self.pattern, self.kept)
        }
    }

    #[derive(Debug, PartialEq)]
    struct Unpacked {
        class: u16,
        columns: [usize; SIDE],
    }

    fn unpack(octets: Octets<'_>) -> Vec<Unpacked> {
        let mut placements = Vec::new();
        for (index, &class) in octets.classes.iter().enumerate() {
            for lane in 0..OCTET {
                let word = |word: usize| octets.words[word][index].0[lane];
                let column = |row: usize| (word(row / 8) >> (4 * (row % 8))) as usize % 16;
                if word(0) != PADDING {
                    let columns = std::array::from_fn(column);
                    placements.push(Unpacked { class, columns });
                }
            }
        }
        placements
    }

    fn check(from: Octets<'_>, rows: HalfSet, rng: &mut fastrand::Rng) {
        let direction = rng.choice(Direction::BOTH).unwrap();
        let number = rng.usize(..32);
        let offset = Offset {
            rows: rng.isize(-3..=3),
            side: rng.choice([Side::Left, Side::Right]).unwrap(),
        };
        let mut expected = unpack(from);
        expected.retain(|placement| {
            let number_in = |row| offset.number_at(direction, row, placement.columns[row]);
            rows.iter().all(|row| number_in(row) != number as isize)
        });

        let pattern = Pattern::new(QuadrantDiagonal::new(direction, number), rows, offset);
        for backend in Backend::supported() {
            let kept = &mut OctetStore::default();
            let filtered = backend.run(Filter {
                from,
                pattern,
                kept,
            });
            assert_eq!(filtered, Ok(()));
            assert_eq!(unpack(kept.octets()), expected);
        }
    }

    #[test]
    fn keeps_exactly_the_placements_that_avoid_the_diagonal() {
        let mut rng = fastrand::Rng::with_seed(8);
        for len in 0..12 {
            let mut random_words = || {
                let octet = |_| OctetWords(std::array::from_fn(|_| rng.u32(..PADDING)));
                Vec::from_iter((0..len).map(octet))
            };
            let from = Octets {
                words: [&random_words(), &random_words()],
                classes: &Vec::from_iter((0..len).map(|index| index / (1 + len % 3))),
            };
            check(from, HalfSet::all(SIDE), &mut rng);
            // With no rows nothing is dropped, which takes the stores to the end of their room.
            check(from, HalfSet::EMPTY, &mut rng);
        }
    }
}
