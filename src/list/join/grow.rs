//! Lists the placements of one half of a part, grouped by the columns they use, at about 1 ns each.
//!
//! The placements on a set of columns are those on the set less one column, each with a queen added
//! there if her diagonals are free. That queen is the same for a whole run, so eight placements are
//! tested at once and the survivors compressed onto the end of the new list, which comes out
//! grouped with no sorting.

use super::plan::{MAX_WORDS, Step};
use crate::board::bits;
use crate::list::budget::{Attempt, Budget, Halt};
use crate::list::lanes::{LANE_NUMBERS, LANES, load, store};
use crate::simd::Vector;

/// How many sets of columns are extended at once: enough to hide the ends of loops, few enough to
/// stay in cache.
pub(super) const BATCH: usize = 32;

/// A list may be read this far past its end.
const PADDING: usize = 4 * LANES;
const NANOSECONDS_PER_READ: usize = 4;

/// Half placements, one to each index of parallel arrays.
#[derive(Debug, Default)]
pub(super) struct List {
    /// Four bits for each queen's column, the first placed highest.
    pub paths: Vec<u32>,
    /// The diagonals taken, in the bits that the plan gave them.
    pub diagonals: [Vec<u32>; MAX_WORDS],
    pub len: usize,
}

/// Sets of columns, and where their placements lie in a [`List`]: those of `sets[i]` from
/// `bounds[i]` to the next.
#[derive(Clone, Copy)]
pub(super) struct Batch {
    pub sets: [u16; BATCH],
    pub bounds: [u32; BATCH + 1],
    pub len: usize,
}

impl Batch {
    /// The next sets, unless there are none.
    #[inline(always)]
    pub(super) fn take(sets: &mut impl Iterator<Item = u16>) -> Option<Self> {
        let mut batch = Self {
            sets: [0; _],
            bounds: [0; _],
            len: 0,
        };
        for set in sets.take(BATCH) {
            batch.sets[batch.len] = set;
            batch.len += 1;
        }
        (batch.len > 0).then_some(batch)
    }

    #[inline(always)]
    pub(super) fn drop_empty_sets(&mut self) {
        let (mut kept, mut start) = (0, self.bounds[0]);
        for index in 0..self.len {
            let end = self.bounds[index + 1];
            (self.sets[kept], self.bounds[kept + 1]) = (self.sets[index], end);
            kept += usize::from(end > start);
            start = end;
        }
        self.len = kept;
    }
}

/// Every set of `count` out of `size` columns, ascending. Needs `count` > 0.
#[inline(always)]
pub(super) fn column_sets(size: usize, count: usize) -> impl Iterator<Item = u16> {
    let successor = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        Some(carried | (set ^ carried) >> 2 >> set.trailing_zeros())
    };
    std::iter::successors(Some((1 << count) - 1), successor)
        .take_while(move |set| set >> size == 0)
        .map(|set| set as u16)
}

/// One vector of work for [`Grower::extend`]: an index into a list, the new queen's column, and the
/// lanes to use.
struct Read;

impl Read {
    const COLUMN: u32 = 8;
    const INDEX: u32 = 12;
    const ALL_LANES: u32 = 0xff;
    const MAX_INDEX: usize = (u32::MAX >> Self::INDEX) as usize;
}

/// Where the placements on one set of columns lie.
#[derive(Clone, Copy, Debug, Default)]
struct Run {
    /// The [`Read`] of its last vector, which alone may be partly full.
    last: u32,
    vectors: u32,
}

/// The placements of the first rows of a half.
#[derive(Debug, Default)]
pub(super) struct Half {
    list: List,
    /// By set of columns.
    runs: Vec<Run>,
    /// The most vectors in a run.
    longest: usize,
}

#[derive(Debug, Default)]
pub(super) struct Grower {
    reads: Vec<u32>,
    /// The length of the new list before each read, and after the last.
    marks: Vec<u32>,
    spare: List,
}

impl Grower {
    /// Makes `half` the placements of these steps, on a part of `size` columns.
    #[inline(always)]
    pub(super) fn grow<V: Vector>(
        &mut self,
        half: &mut Half,
        size: usize,
        steps: &[Step],
        budget: &mut Budget<'_>,
    ) -> Attempt<()> {
        // Two lists take turns. Start so that the last and largest lands in the half's own.
        let mut next = std::mem::take(&mut self.spare);
        if steps.len() % 2 == 1 {
            std::mem::swap(&mut half.list, &mut next);
        }
        budget.fit(&mut half.runs, 1 << size)?;
        for array in [&mut half.list.paths, &mut half.list.diagonals[0]] {
            budget.fit(array, PADDING)?;
            array[0] = 0;
        }
        (half.runs[0], half.longest) = (
            Run {
                last: 1,
                vectors: 1,
            },
            1,
        );

        for (filled, step) in steps.iter().enumerate() {
            let (mut sets, mut longest) = (column_sets(size, filled + 1), 0);
            next.len = 0;
            while let Some(mut batch) = Batch::take(&mut sets) {
                self.extend::<V>(half, step, step.words_after, &mut batch, &mut next, budget)?;
                if next.len > Read::MAX_INDEX {
                    return Err(Halt::TooLarge);
                }
                for (&set, &[start, end]) in batch.sets[..batch.len]
                    .iter()
                    .zip(batch.bounds.array_windows())
                {
                    let (vectors, last) = (
                        (end - start).div_ceil(LANES as u32),
                        (end - start).wrapping_sub(1),
                    );
                    let last =
                        start.wrapping_add(last & !7) << Read::INDEX | ((2 << (last & 7)) - 1);
                    half.runs[usize::from(set)] = Run { last, vectors };
                    longest = longest.max(vectors as usize);
                }
            }
            half.longest = longest;
            std::mem::swap(&mut half.list, &mut next);
        }
        self.spare = next;
        Ok(())
    }

    /// Appends to `to` the placements of one more row on each set of a batch, with `words` words of
    /// their diagonals, and fills in the batch's bounds.
    #[inline(always)]
    pub(super) fn extend<V: Vector>(
        &mut self,
        half: &Half,
        step: &Step,
        words: usize,
        batch: &mut Batch,
        to: &mut List,
        budget: &mut Budget<'_>,
    ) -> Attempt<()> {
        budget.fit(
            &mut self.reads,
            batch.len * batch.sets[0].count_ones() as usize * half.longest + 2 * LANES,
        )?;
        let count = V::outline(
            #[inline(always)]
            || list_reads::<V>(&half.runs, step.open, batch, &mut self.reads),
        );
        budget.fit(&mut self.marks, count + 1)?;
        for array in std::iter::once(&mut to.paths).chain(&mut to.diagonals[..words]) {
            budget.fit(array, to.len + LANES * count + PADDING)?;
        }
        let (reads, marks) = (&self.reads[..count], &mut self.marks[..=count]);
        let filter = match (step.words_before, words) {
            (1, 0) => filter::<V, 1, 0>,
            (1, 1) => filter::<V, 1, 1>,
            (1, _) => filter::<V, 1, 2>,
            (_, 0) => filter::<V, 2, 0>,
            (_, 1) => filter::<V, 2, 1>,
            (_, _) => filter::<V, 2, 2>,
        };
        filter(&half.list, step, reads, marks, to);
        batch.bounds[..=batch.len]
            .iter_mut()
            .for_each(|bound| *bound = marks[*bound as usize]);
        budget.spend(NANOSECONDS_PER_READ * (count + BATCH))
    }
}

/// Flattens the short runs that a batch draws on into one list of reads, because a loop over each
/// run would end in a mispredicted branch. Returns how many there are; the batch's bounds are left
/// counting reads.
#[inline(always)]
fn list_reads<V: Vector>(runs: &[Run], open: u16, batch: &mut Batch, reads: &mut [u32]) -> usize {
    let back_by_lane = V::load32(&LANE_NUMBERS.map(|lane| (lane * LANES as u32) << Read::INDEX));
    let back_by_vector = V::splat32(((LANES * LANES) as u32) << Read::INDEX);
    let full_but_first =
        V::load32(&LANE_NUMBERS.map(|lane| if lane == 0 { 0 } else { Read::ALL_LANES }));
    let mut count = 0;
    batch.bounds[0] = 0;
    for (&set, end) in batch.sets[..batch.len].iter().zip(&mut batch.bounds[1..]) {
        for col in bits((set & open).into()) {
            let run = runs[usize::from(set ^ 1 << col)];
            let mut eight = V::splat32(run.last | (col as u32) << Read::COLUMN).sub32(back_by_lane)
                | full_but_first;
            store(eight, reads, count);
            let mut written = LANES as u32;
            loop {
                eight = eight.sub32(back_by_vector) | V::splat32(Read::ALL_LANES);
                store(eight, reads, count + written);
                written += LANES as u32;
                if written >= run.vectors {
                    break;
                }
            }
            count += run.vectors;
        }
        *end = count;
    }
    count as usize
}

/// Carries out the reads, on `BEFORE` words of diagonals, and writes `AFTER`.
#[inline(always)]
fn filter<V: Vector, const BEFORE: usize, const AFTER: usize>(
    from: &List,
    step: &Step,
    reads: &[u32],
    marks: &mut [u32],
    to: &mut List,
) {
    V::outline(
        #[inline(always)]
        move || {
            // Arrays of one length share one bounds check.
            let readable = from.diagonals[..BEFORE]
                .iter()
                .fold(from.paths.len(), |len, array| len.min(array.len()));
            let writable = to.len + LANES * (reads.len() + 1);
            let paths = &from.paths[..readable];
            let diagonals: [_; BEFORE] =
                std::array::from_fn(|word| &from.diagonals[word][..readable]);
            let [low, high] = &mut to.diagonals;
            let new_paths = &mut to.paths[..writable];
            let new_diagonals = [
                &mut low[..writable * AFTER.min(1)],
                &mut high[..writable * (AFTER / 2)],
            ];
            let kept = [V::splat32(step.kept[0]), V::splat32(step.kept[1])];
            let mut len = to.len as u32;
            for (&read, mark) in reads.iter().zip(&mut *marks) {
                *mark = len;
                let (at, col) = (read >> Read::INDEX, (read >> Read::COLUMN) as usize % 16);
                let (mut taken, mut clashes) = ([V::zero(); MAX_WORDS], V::zero());
                for word in 0..BEFORE {
                    taken[word] = load(diagonals[word], at);
                    clashes = clashes | taken[word] & V::splat32(step.needs[word][col]);
                }
                let safe = clashes.eq32(V::zero()).signs32() & read as u8;
                store(
                    load::<V>(paths, at).compress32(safe) | V::splat32(step.path[col]),
                    new_paths,
                    len,
                );
                for word in 0..AFTER {
                    let old = if word < BEFORE {
                        taken[word].compress32(safe) & kept[word]
                    } else {
                        V::zero()
                    };
                    store(
                        old | V::splat32(step.takes[word][col]),
                        new_diagonals[word],
                        len,
                    );
                }
                len += safe.count_ones();
            }
            (marks[reads.len()], to.len) = (len, len as usize);
        },
    );
}
