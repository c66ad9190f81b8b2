//! Lists the placements of one half of a part, grouped by the columns that they use, at about 1 ns
//! each.
//!
//! This is dynamic programming over subsets. The placements on a set of columns are those on the set
//! less one column, each with a queen added there if her diagonals are free. That queen is the same
//! for a whole run of placements. So eight are tested at once, and the survivors are packed onto the
//! end of the new list, which comes out grouped with no sorting.

use super::batch::{BATCH, Batch, ColumnSet, HalfList, MAX_WORDS, column_sets};
use super::plan::{BitPlan, Step};
use super::reads::{OVERRUN, Read, ReadRun, list_reads};
use crate::list::crew::{Halt, TaskResult};
use crate::list::lanes::{LANES, load, store};
use crate::list::parts::budget::Budget;
use crate::simd::Vector;

/// A list may be read this far past its end.
const PADDING: usize = 4 * LANES;

const NANOSECONDS_PER_READ: usize = 4;

/// Every placement of the first few rows of a half.
#[derive(Debug, Default)]
pub(super) struct Half {
    list: HalfList,
    /// By the bits of a set of columns.
    runs: Vec<ReadRun>,
    /// The most vectors in a run.
    longest_run: usize,
}

/// A half, and the step that adds its next row.
#[derive(Clone, Copy)]
pub(super) struct Extension<'a> {
    pub half: &'a Half,
    pub step: &'a Step,
    /// The words of diagonals that the longer placements are to have.
    pub words_after: usize,
}

/// Buffers, kept from part to part.
#[derive(Debug, Default)]
pub(super) struct Grower {
    /// Each is a [`Read`].
    reads: Vec<u32>,
    /// The length of the new list before each read, and after the last.
    lens: Vec<u32>,
    spare: HalfList,
}

impl Half {
    /// Starts again with no row filled: there is one placement, on no column.
    #[inline(always)]
    fn reset(&mut self, size: usize, budget: &mut Budget<'_>) -> TaskResult<()> {
        budget.fit(&mut self.runs, 1 << size)?;
        for array in [&mut self.list.paths, &mut self.list.diagonals[0]] {
            budget.fit(array, PADDING)?;
            array[0] = 0;
        }
        self.set_run(ColumnSet::EMPTY, ReadRun::new(0..1));
        self.longest_run = 1;
        Ok(())
    }

    #[inline(always)]
    fn set_run(&mut self, set: ColumnSet, run: ReadRun) {
        self.runs[usize::from(set.bits())] = run;
    }

    #[inline(always)]
    fn with<'a>(&'a self, step: &'a Step) -> Extension<'a> {
        Extension {
            half: self,
            step,
            words_after: step.words_after,
        }
    }
}

impl Grower {
    /// Takes `half` through every step of a plan but the last, on a part of `size` columns, and
    /// returns it with that last step.
    #[inline(always)]
    pub(super) fn grow<'a, V: Vector>(
        &mut self,
        half: &'a mut Half,
        size: usize,
        plan: &'a BitPlan,
        budget: &mut Budget<'_>,
    ) -> TaskResult<Extension<'a>> {
        let steps = plan.all_but_last_step();
        // Two lists take turns. Start so that the last and largest lands in the half's own.
        let mut longer = std::mem::take(&mut self.spare);
        if steps.len() % 2 == 1 {
            std::mem::swap(&mut half.list, &mut longer);
        }
        half.reset(size, budget)?;

        for (filled, step) in steps.iter().enumerate() {
            let mut sets = column_sets(size, filled + 1);
            let mut longest_run = 0;
            longer.len = 0;
            while let Some(mut batch) = Batch::take(&mut sets) {
                self.extend::<V>(half.with(step), &mut batch, &mut longer, budget)?;
                if longer.len > Read::MAX_INDEX {
                    return Err(Halt::TooLarge);
                }
                for index in 0..batch.len {
                    let run = ReadRun::new(batch.range(index));
                    half.set_run(batch.sets[index], run);
                    longest_run = longest_run.max(run.vectors);
                }
            }
            half.longest_run = longest_run as usize;
            std::mem::swap(&mut half.list, &mut longer);
        }
        self.spare = longer;
        Ok(half.with(plan.last_step()))
    }

    /// Appends to `longer` the placements with one more row on each set of a batch, and fills in the
    /// batch's bounds.
    #[inline(always)]
    pub(super) fn extend<V: Vector>(
        &mut self,
        extension: Extension<'_>,
        batch: &mut Batch,
        longer: &mut HalfList,
        budget: &mut Budget<'_>,
    ) -> TaskResult<()> {
        let Extension {
            half,
            step,
            words_after,
        } = extension;
        let most_runs = batch.len * batch.sets[0].len();
        budget.fit(&mut self.reads, most_runs * half.longest_run + OVERRUN)?;
        let count = V::outline(
            #[inline(always)]
            || list_reads::<V>(&half.runs, step.open, batch, &mut self.reads),
        );

        budget.fit(&mut self.lens, count + 1)?;
        let room = longer.len + LANES * count + PADDING;
        budget.fit(&mut longer.paths, room)?;
        for word in &mut longer.diagonals[..words_after] {
            budget.fit(word, room)?;
        }
        let add_queens = match (step.words_before, words_after) {
            (1, 0) => add_queens::<V, 1, 0>,
            (1, 1) => add_queens::<V, 1, 1>,
            (1, _) => add_queens::<V, 1, 2>,
            (_, 0) => add_queens::<V, 2, 0>,
            (_, 1) => add_queens::<V, 2, 1>,
            (_, _) => add_queens::<V, 2, 2>,
        };
        let lens = &mut self.lens[..=count];
        add_queens(&half.list, step, &self.reads[..count], lens, longer);

        // The bounds count reads so far, and are to count placements.
        for bound in &mut batch.bounds[..=batch.len] {
            *bound = lens[*bound as usize];
        }
        budget.spend(NANOSECONDS_PER_READ * (count + BATCH))
    }
}

/// Carries out the reads, and notes in `lens` how far the list has grown at each. The placements have
/// `BEFORE` words of diagonals, and get `AFTER`.
#[inline(always)]
fn add_queens<V: Vector, const BEFORE: usize, const AFTER: usize>(
    shorter: &HalfList,
    step: &Step,
    reads: &[u32],
    lens: &mut [u32],
    longer: &mut HalfList,
) {
    V::outline(
        #[inline(always)]
        move || {
            // Arrays that are cut to one length share one bounds check.
            let word_lens = shorter.diagonals[..BEFORE].iter().map(Vec::len);
            let readable = word_lens.fold(shorter.paths.len(), usize::min);
            let paths = &shorter.paths[..readable];
            let diagonals: [_; BEFORE] =
                std::array::from_fn(|word| &shorter.diagonals[word][..readable]);

            let writable = longer.len + LANES * (reads.len() + 1);
            let new_paths = &mut longer.paths[..writable];
            let [low_word, high_word] = &mut longer.diagonals;
            let new_diagonals = [
                &mut low_word[..if AFTER > 0 { writable } else { 0 }],
                &mut high_word[..if AFTER > 1 { writable } else { 0 }],
            ];

            let kept = [V::splat32(step.kept[0]), V::splat32(step.kept[1])];
            let mut len = longer.len as u32;
            for (&read, len_before) in reads.iter().zip(&mut *lens) {
                *len_before = len;
                let read = Read(read);
                let column = read.column();

                let mut taken = [V::zero(); MAX_WORDS];
                let mut clashes = V::zero();
                for word in 0..BEFORE {
                    taken[word] = load(diagonals[word], read.index());
                    clashes = clashes | (taken[word] & V::splat32(step.needs[word][column]));
                }
                let safe = clashes.eq32(V::zero()).signs32() & read.lanes();

                let survivors = load::<V>(paths, read.index()).compress32(safe);
                store(survivors | V::splat32(step.path[column]), new_paths, len);
                for word in 0..AFTER {
                    let mut live = V::splat32(step.takes[word][column]);
                    if word < BEFORE {
                        live = live | (taken[word].compress32(safe) & kept[word]);
                    }
                    store(live, new_diagonals[word], len);
                }
                len += safe.count_ones();
            }
            lens[reads.len()] = len;
            longer.len = len as usize;
        },
    );
}
