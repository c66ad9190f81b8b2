//! Dropping from a stream the placements that use one diagonal: about 5 cycles for eight, with no
//! branch.
//!
//! A diagonal meets each row in at most one column. Those columns, four bits each, make a pattern,
//! and a placement uses the diagonal exactly when one of its nibbles equals the pattern's.

use super::stream::{Octets, PADDING, Stream};
use super::{Offset, SIDE};
use crate::board::bits;
use crate::error::Result;
use crate::simd::Vector;

/// A diagonal, as the streamed rows see it.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    columns: u64,
    /// All ones in the nibble of each row that the diagonal misses.
    misses: u64,
}

impl Pattern {
    pub(super) fn new(diagonal: u8, rows: u32, offset: Offset) -> Self {
        let mut pattern = Self {
            columns: 0,
            misses: u64::MAX,
        };
        for (nibble, row) in bits(rows.into()).enumerate() {
            let column = i32::from(diagonal) - offset.diagonals(row, 0)[usize::from(diagonal / 32)];
            if (0..SIDE as i32).contains(&column) {
                pattern.columns |= (column as u64) << (4 * nibble);
                pattern.misses ^= 15 << (4 * nibble);
            }
        }
        pattern
    }
}

/// Copies into `kept` the placements, of `WORDS` words each, that avoid a diagonal.
#[inline(always)]
pub(super) fn filter<V: Vector, const WORDS: usize>(
    from: Octets<'_>,
    pattern: Pattern,
    kept: &mut Stream,
) -> Result<()> {
    kept.make_room(from.len() + 1, WORDS)?;
    let words: [_; WORDS] = std::array::from_fn(|word| &from.words[word][..from.len()]);
    let to: [*mut u32; WORDS] = std::array::from_fn(|word| kept.words[word].as_mut_ptr().cast());
    let to_classes = kept.classes.as_mut_ptr();
    let (padding, lowest, highest) = (
        V::splat32(PADDING),
        V::splat32(0x1111_1111),
        V::splat32(0x8888_8888),
    );
    let (mut len, mut last_class) = (0usize, 0);
    for (index, &class) in from.classes.iter().enumerate() {
        let mut dropped = V::load32(&words[0][index].0).eq32(padding);
        for (half, word) in words.iter().enumerate() {
            let [columns, misses] =
                [pattern.columns, pattern.misses].map(|bits| (bits >> (32 * half)) as u32);
            let differences =
                (V::load32(&word[index].0) ^ V::splat32(columns)) | V::splat32(misses);
            // Only a zero nibble borrows, and so gains a top bit.
            dropped = dropped | (differences.sub32(lowest).and_not(differences) & highest);
        }
        let keep = dropped.eq32(V::zero()).signs32();
        // A new class starts a new octet.
        len = std::hint::select_unpredictable(class == last_class, len, (len + 7) & !7);
        last_class = class;
        let end = len + keep.count_ones() as usize;
        // SAFETY: `len` is at most `8 * index`, so these stores end within octet `index + 1`, for
        // which there is room. With bounds checks the loop is a seventh slower.
        unsafe {
            for half in 0..WORDS {
                V::load32(&words[half][index].0)
                    .compress32(keep)
                    .store32(&mut *to[half].add(len).cast());
            }
            padding.store32(&mut *to[0].add(end).cast());
            to_classes.add(len / 8).cast::<[u16; 2]>().write([class; 2]);
        }
        len = end;
    }
    kept.len = len.div_ceil(8);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::stream::Octet;
    use super::*;
    use crate::simd::{Backend, Kernel};

    struct Filter<'a>(Octets<'a>, Pattern, &'a mut Stream);

    impl Kernel for Filter<'_> {
        type Output = Result<()>;

        #[inline(always)]
        fn run<V: Vector>(self) -> Result<()> {
            filter::<V, 2>(self.0, self.1, self.2)
        }
    }

    fn placements(octets: Octets<'_>) -> Vec<(u16, u64)> {
        let lanes = (0..octets.len()).flat_map(|index| (0..8).map(move |lane| (index, lane)));
        let word = |half: usize, (index, lane): (usize, usize)| octets.words[half][index].0[lane];
        let filled = lanes.filter(|&at| word(0, at) != PADDING);
        filled
            .map(|at| {
                (
                    octets.classes[at.0],
                    u64::from(word(1, at)) << 32 | u64::from(word(0, at)),
                )
            })
            .collect()
    }

    /// With no rows nothing is dropped, which takes the stores to the very end of their room.
    #[test]
    fn keeps_exactly_the_placements_that_avoid_the_diagonal() {
        let mut rng = fastrand::Rng::with_seed(8);
        for (len, backend) in
            (0..12).flat_map(|len| Backend::supported().map(move |backend| (len, backend)))
        {
            let words = [(); 2].map(|()| {
                Vec::from_iter((0..len).map(|_| Octet([(); 8].map(|()| rng.u32(..PADDING)))))
            });
            let classes = Vec::from_iter((0..len).map(|index| index / (1 + len % 3)));
            let from = Octets {
                words: [&words[0], &words[1]],
                classes: &classes,
            };
            for rows in [0, 0xffff] {
                let (diagonal, offset, mut kept) = (
                    rng.u8(..64),
                    Offset {
                        rows: 0,
                        leads: false,
                    },
                    Stream::default(),
                );
                backend
                    .run(Filter(
                        from,
                        Pattern::new(diagonal, rows, offset),
                        &mut kept,
                    ))
                    .unwrap();
                let uses = |columns: u64, row| {
                    offset.diagonals(row, (columns >> (4 * row)) as usize % 16)
                        [usize::from(diagonal / 32)]
                        == diagonal.into()
                };
                let mut expected = placements(from);
                expected.retain(|&(_, columns)| !bits(rows.into()).any(|row| uses(columns, row)));
                assert_eq!(placements(kept.octets()), expected);
            }
        }
    }
}
