//! Finds the pairs of half placements that share no diagonal, testing 256 pairs in about 4 ns.
//!
//! One half is *tabulated*: for each group of eight placements, and each square of the other half,
//! a byte says which of the eight attack it. The other is *streamed*, 32 placements to a vector of
//! bytes for each row. One byte look-up a row, ORed together, leaves a bit clear for each pair that
//! makes a solution.

use super::MAX_HALF;
use super::grow::{Batch, List};
use super::plan::{MAX_WORDS, Plan};
use crate::list::budget::{Attempt, Budget, Found, Halt};
use crate::list::diagonals::Diagonals;
use crate::list::lanes::{LANE_NUMBERS, LANES, NOTHING, load, store};
use crate::list::part::{Key, Part};
use crate::simd::Vector;

const GROUP: usize = 8;
const BLOCK: usize = 32;
/// A tag holds the index of a streamed placement below this bit, and the number of a group from it
/// up.
const TAG_GROUP: u32 = 18;

/// By streamed row, two to an entry, and column.
type BySquare = [[u8; 32]; MAX_HALF / 2];

/// Which of the tabulated half's bits attack each streamed square.
pub(super) struct Threats {
    /// For each 16 bits and each direction of diagonal, the bit's place among them.
    bits: [[BySquare; 2]; 2 * MAX_WORDS],
    words: usize,
    streamed_rows: usize,
}

impl Threats {
    pub(super) fn new(
        part: &Part,
        diagonals: &Diagonals,
        tabulated: &Plan,
        streamed: &[usize],
    ) -> Self {
        let mut bits = [[[[NOTHING; _]; _]; _]; _];
        for (index, &row) in streamed.iter().enumerate() {
            for col in part.open_in(row) {
                for (direction, number) in diagonals.through(row, col).into_iter().enumerate() {
                    if let Some(bit) = tabulated.crossing[number] {
                        let squares: &mut BySquare = &mut bits[usize::from(bit / 16)][direction];
                        squares.as_flattened_mut()[Part::MAX_ROWS * index + col] = bit % 16;
                    }
                }
            }
        }
        Self {
            bits,
            words: tabulated.last_step().words_after,
            streamed_rows: streamed.len(),
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Pairer {
    /// For each group.
    tables: Vec<BySquare>,
    /// Words with a bit clear for each match, between four streamed placements and a group.
    hits: Vec<u32>,
    /// Which those are.
    tags: Vec<u32>,
}

/// The placements of one half on each set of a batch.
pub(super) type Side<'a> = (&'a List, &'a Batch);

impl Pairer {
    /// Pairs the placements of each set with those of its opposite number, and appends
    /// `key(tabulated, streamed)` of the paths that fit. No tabulated set may be empty.
    #[inline(always)]
    pub(super) fn pair<V: Vector>(
        &mut self,
        threats: &Threats,
        [tabulated, streamed]: [Side<'_>; 2],
        key: impl Fn(u32, u32) -> Key,
        found: &mut Found,
        budget: &mut Budget<'_>,
    ) -> Attempt<()> {
        let groups = tabulated.0.len.div_ceil(GROUP);
        if streamed.0.len + BLOCK > 1 << TAG_GROUP || groups >= 1 << (u32::BITS - TAG_GROUP) {
            return Err(Halt::TooLarge);
        }
        budget.fit(&mut self.tables, groups)?;
        V::outline(
            #[inline(always)]
            || tabulate::<V>(threats, tabulated.0, &mut self.tables[..groups]),
        );
        let test = match threats.streamed_rows {
            ..=6 => Self::test::<V, 6>,
            7 => Self::test::<V, 7>,
            _ => Self::test::<V, MAX_HALF>,
        };
        let mut count = test(self, tabulated.1, streamed, budget)?;

        // Take one match from every word, and keep the words that have more. No branch depends on
        // the data.
        let paths = [&tabulated.0.paths[..], &streamed.0.paths[..]];
        while count > 0 {
            let (hits, tags, mut more) = (&mut self.hits[..count], &mut self.tags[..count], 0);
            for (index, solution) in (0..count).zip(found.append(count, budget)?.1) {
                let (word, tag) = (hits[index], tags[index]);
                let bit = word.trailing_ones() as usize;
                let in_group = paths[0][(tag >> TAG_GROUP) as usize * GROUP + bit % GROUP];
                *solution = key(
                    in_group,
                    paths[1][tag as usize % (1 << TAG_GROUP) + bit / GROUP * LANES],
                );
                let rest = word | word.wrapping_add(1);
                (hits[more], tags[more]) = (rest, tag);
                more += usize::from(rest != u32::MAX);
            }
            count = more;
        }
        Ok(())
    }

    /// Fills `hits` and `tags`, and returns how many there are. `ROWS` is at least the number of
    /// streamed rows.
    #[inline(always)]
    fn test<V: Vector, const ROWS: usize>(
        &mut self,
        tabulated: &Batch,
        (streamed, batch): Side<'_>,
        budget: &mut Budget<'_>,
    ) -> Attempt<usize> {
        V::outline(
            #[inline(always)]
            move || {
                let mut count = 0;
                for set in 0..batch.len {
                    let (first, last) = (
                        tabulated.bounds[set] as usize,
                        tabulated.bounds[set + 1] as usize - 1,
                    );
                    let (start, end) = (batch.bounds[set] as usize, batch.bounds[set + 1] as usize);
                    let tables = &self.tables[first / GROUP..=last / GROUP];
                    let room =
                        count as usize + LANES * tables.len() * (end - start).div_ceil(BLOCK);
                    budget.fit(&mut self.hits, room)?;
                    budget.fit(&mut self.tags, room)?;
                    let (hits, tags) = (&mut self.hits[..room], &mut self.tags[..room]);
                    // Groups and blocks reach into the neighbouring sets, whose pairs must count as
                    // clashes.
                    let before_first = splat8::<V>(!(0xff << (first % GROUP)));
                    let after_last = splat8::<V>(0xfe << (last % GROUP));
                    let mut block = start;
                    while block < end {
                        let columns = unpack::<V>(&streamed.paths, block);
                        let past_end = V::load8(&PAST_END[(end - block).min(BLOCK)]);
                        let mut tag = V::splat32((block | (first / GROUP) << TAG_GROUP) as u32);
                        tag = tag.add32(V::load32(&LANE_NUMBERS));
                        let mut excluded = past_end | before_first;
                        for table in &tables[..tables.len() - 1] {
                            count += keep_matches(
                                clashes(&columns[..ROWS], table) | excluded,
                                tag,
                                hits,
                                tags,
                                count,
                            );
                            (excluded, tag) = (past_end, tag.add32(V::splat32(1 << TAG_GROUP)));
                        }
                        let clashes = clashes(&columns[..ROWS], &tables[tables.len() - 1]);
                        count +=
                            keep_matches(clashes | excluded | after_last, tag, hits, tags, count);
                        block += BLOCK;
                    }
                }
                Ok(count as usize)
            },
        )
    }
}

/// For each placement of a block, a byte with a bit for each placement of a group that attacks it.
#[inline(always)]
fn clashes<V: Vector>(columns: &[V], table: &BySquare) -> V {
    let mut clashes = V::zero();
    for (columns, attackers) in columns.iter().zip(table.as_flattened().as_chunks().0) {
        clashes = clashes | columns.lookup8(attackers);
    }
    clashes
}

/// Stores the lanes that have a bit clear, with their tags, from index `at`. Returns how many there
/// are.
#[inline(always)]
fn keep_matches<V: Vector>(clashes: V, tag: V, hits: &mut [u32], tags: &mut [u32], at: u32) -> u32 {
    let matched = !clashes.eq32(V::splat32(u32::MAX)).signs32();
    store(clashes.compress32(matched), hits, at);
    store(tag.compress32(matched), tags, at);
    matched.count_ones()
}

#[inline(always)]
fn tabulate<V: Vector>(threats: &Threats, list: &List, tables: &mut [BySquare]) {
    for (group, table) in tables.iter_mut().enumerate() {
        let mut attackers = [V::zero(); MAX_HALF / 2];
        for word in 0..threats.words {
            let users = load::<V>(&list.diagonals[word], (GROUP * group) as u32)
                .bit_planes()
                .bytes();
            for (sixteen, users) in users.as_chunks().0.iter().enumerate() {
                let [rising, falling] = &threats.bits[2 * word + sixteen];
                for (rows, attackers) in attackers.iter_mut().enumerate() {
                    *attackers = *attackers
                        | V::load8(&rising[rows]).lookup8(users)
                        | V::load8(&falling[rows]).lookup8(users);
                }
            }
        }
        for (entry, attackers) in table.iter_mut().zip(attackers) {
            *entry = attackers.bytes();
        }
    }
}

/// Turns a block of paths into a vector of columns for each row. Byte b of lane l is placement `8b
/// + l`.
#[inline(always)]
fn unpack<V: Vector>(paths: &[u32], at: usize) -> [V; MAX_HALF] {
    let paths = &paths[at..at + BLOCK];
    let (a, c) = exchange::<V>(load(paths, 0), load(paths, 16), 16, 0xffff);
    let (b, d) = exchange::<V>(load(paths, 8), load(paths, 24), 16, 0xffff);
    let ((a, b), (c, d)) = (
        exchange(a, b, 8, 0x00ff_00ff),
        exchange(c, d, 8, 0x00ff_00ff),
    );
    let mut columns = [d.shr32(4), d, c.shr32(4), c, b.shr32(4), b, a.shr32(4), a];
    for row in &mut columns {
        *row = *row & splat8(0x0f);
    }
    columns
}

/// Swaps the bits of `mask` in `b` with those `distance` higher in `a`.
#[inline(always)]
fn exchange<V: Vector>(a: V, b: V, distance: u32, mask: u32) -> (V, V) {
    let differ = (a.shr32(distance) ^ b) & V::splat32(mask);
    (a ^ differ.shl32(distance), b ^ differ)
}

#[inline(always)]
fn splat8<V: Vector>(byte: u8) -> V {
    V::splat32(u32::from(byte) * 0x0101_0101)
}

/// For each number of placements in a block, all ones in the bytes where [`unpack`] puts none of
/// them.
static PAST_END: [[u8; BLOCK]; BLOCK + 1] = {
    let mut table = [[0; BLOCK]; BLOCK + 1];
    let mut len = BLOCK;
    while len > 0 {
        len -= 1;
        table[len] = table[len + 1];
        table[len][len % LANES * 4 + len / LANES] = u8::MAX;
    }
    table
};
