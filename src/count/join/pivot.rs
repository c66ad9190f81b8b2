//! The pivot side of a join: placements bit-sliced into vectors, in a tree by the diagonals they use.
//!
//! Each byte of a vector holds up to eight placements of one class, so that a popcount counts their matches. Every
//! placement below a node uses that node's diagonal, so no streamed placement that uses it too need be tested there.
//! Building the tree costs some tens of nanoseconds a placement, and it serves many streams.

use super::quadrant::{Listing, Quadrant};
use super::{MAIN_FALLING, Poll};
use crate::board::bits;
use crate::count::lines;
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::simd::Bits;
use std::ops::Range;

/// Except at the root, a byte with fewer placements waits for others of its class, higher in the tree.
const FULL_ENOUGH: usize = 6;

/// About so many placements of each class are left behind for that reason.
const LEFT_BEHIND: f64 = 3.0;

/// What it costs to filter a stream, as a share of testing it against one vector.
const FILTER_COST: f64 = 0.3;

/// One node of the tree. They lie in the order of a depth-first walk, from the root.
pub(super) struct Node {
    pub depth: usize,
    /// Used by every placement here and below; meaningless at the root.
    pub diagonal: u8,
    /// The vectors of the node itself.
    pub vectors: Range<usize>,
    /// The index of the first node that is not below this one.
    pub next: usize,
}

pub(in crate::count) struct Pivot {
    pub(super) nodes: Vec<Node>,
    /// For each vector, [`Slice::planes`].
    planes: Vec<Bits>,
    /// For each vector, where the table row of each byte's class starts.
    starts: Vec<[u32; 32]>,
    /// The lowest rising and falling diagonal in reach, and how many there are each way.
    lowest: [i32; 2],
    reach: usize,
}

/// One vector of a pivot.
pub(super) struct Slice<'a> {
    pivot: &'a Pivot,
    /// For each rising and then each falling diagonal in reach, the placements that leave it free; then all of them.
    planes: &'a [Bits],
    pub starts: &'a [u32; 32],
}

impl Slice<'_> {
    /// The bits that hold a placement.
    #[inline(always)]
    pub(super) fn occupied(&self) -> &Bits {
        &self.planes[2 * self.pivot.reach]
    }

    /// The placements that leave a rising diagonal free, and those that leave a falling one free.
    #[inline(always)]
    pub(super) fn free(&self, diagonals: [i32; 2]) -> [&Bits; 2] {
        [0, 1].map(|way| &self.planes[self.pivot.plane(way, diagonals[way])])
    }
}

#[derive(Clone, Copy)]
struct Entry {
    diagonals: u64,
    /// Where the table row of its class starts.
    start: u32,
}

impl Pivot {
    /// `starts` says where each class's row of the table starts. `streamed` is the number of queens and the side of
    /// the quadrant that it will meet. A vector has `lanes` bytes in use: 32, or fewer to mimic the tree of more classes.
    pub(in crate::count) fn new(
        quadrant: Quadrant<'_>,
        (classes, starts): (&[u32], &[u32]),
        streamed: (u32, u32),
        lanes: usize,
        poll: Poll<'_>,
    ) -> Result<Self> {
        let listing = Listing::new(quadrant, classes, poll)?;
        let mut entries = memory::with_capacity(classes.iter().map(|&class| listing.class(class).len()).sum())?;
        for (&class, &start) in classes.iter().zip(starts) {
            entries
                .extend(listing.class(class).iter().map(|placement| Entry { diagonals: placement.diagonals, start }));
            poll()?;
        }
        drop(listing);
        let height = lines::end(quadrant.rows) as i32;
        let width = lines::end(classes.iter().fold(0, |all, class| all | class)) as i32;
        let reach = (height + width - 1).max(0) as usize;
        let pivot = Self {
            nodes: Vec::new(),
            planes: Vec::new(),
            starts: Vec::new(),
            lowest: [0, MAIN_FALLING + 1 - height],
            reach,
        };
        let chances = chances(&entries, streamed);
        let mut builder = Builder { pivot, chances, lanes, poll };
        builder.grow(&mut entries, 0, 0)?;
        Ok(builder.pivot)
    }

    #[inline(always)]
    pub(super) fn slice(&self, vector: usize) -> Slice<'_> {
        let planes = 2 * self.reach + 1;
        Slice { pivot: self, planes: &self.planes[vector * planes..][..planes], starts: &self.starts[vector] }
    }

    /// Which of a vector's planes stands for a rising (0) or falling (1) diagonal.
    #[inline(always)]
    fn plane(&self, way: usize, diagonal: i32) -> usize {
        let index = (diagonal - self.lowest[way]) as usize;
        if index < self.reach { way * self.reach + index } else { 2 * self.reach }
    }

    pub(in crate::count) fn bytes(&self) -> usize {
        size_of_val(&self.planes[..]) + size_of_val(&self.starts[..]) + size_of_val(&self.nodes[..])
    }
}

/// The chance that a streamed placement uses each diagonal, if its queens lie evenly over a square that is centred on
/// the pivot's.
fn chances(entries: &[Entry], (queens, side): (u32, u32)) -> [f64; 64] {
    let users = users(entries);
    let centres = [0, 32].map(|from| {
        let (sum, count) = (from..from + 32).fold((0, 0), |(sum, count), x| (sum + x * users[x], count + users[x]));
        sum as f64 / count.max(1) as f64
    });
    let side = f64::from(side.max(1));
    std::array::from_fn(|x| (side - (x as f64 - centres[x / 32]).abs()).max(0.0) * f64::from(queens) / (side * side))
}

/// How many of the entries use each diagonal; estimated, if there are many.
fn users(entries: &[Entry]) -> [usize; 64] {
    let step = entries.len() / (1 << 14) + 1;
    let mut counter = BitCounter::default();
    entries.iter().step_by(step).for_each(|entry| counter.add(entry.diagonals));
    counter.totals().map(|total| total * step)
}

/// Counts how many words have each bit set, eight bits at a time.
struct BitCounter {
    bytes: [u64; 8],
    words: usize,
    totals: [usize; 64],
}

impl Default for BitCounter {
    fn default() -> Self {
        Self { bytes: [0; 8], words: 0, totals: [0; 64] }
    }
}

impl BitCounter {
    #[inline]
    fn add(&mut self, word: u64) {
        self.bytes = std::array::from_fn(|bit| self.bytes[bit] + (word >> bit & 0x0101_0101_0101_0101));
        self.words += 1;
        if self.words == 255 {
            *self = Self { totals: self.totals(), ..Self::default() };
        }
    }

    fn totals(&self) -> [usize; 64] {
        std::array::from_fn(|bit| self.totals[bit] + usize::from(self.bytes[bit % 8].to_le_bytes()[bit / 8]))
    }
}

struct Builder<'a> {
    pivot: Pivot,
    chances: [f64; 64],
    lanes: usize,
    poll: Poll<'a>,
}

impl Builder<'_> {
    /// Makes a node of entries that are sorted by class, and leaves in `entries` those that would not fill a vector
    /// there. `tried` has the diagonals on which they need not be split. Recurses once for each, at most 64 deep.
    fn grow(&mut self, entries: &mut Vec<Entry>, depth: usize, mut tried: u64) -> Result<()> {
        let node = self.pivot.nodes.len();
        self.pivot.nodes.try_push(Node { depth, diagonal: 0, vectors: 0..0, next: 0 })?;
        while let Some(diagonal) = self.best_diagonal(entries, tried) {
            tried |= 1 << diagonal;
            let child = self.pivot.nodes.len();
            let mut users = self.take_users(entries, diagonal)?;
            let taken = users.len();
            self.grow(&mut users, depth + 1, tried)?;
            if users.len() == taken {
                self.pivot.nodes.truncate(child);
            } else {
                self.pivot.nodes[child].diagonal = diagonal as u8;
            }
            put_back(entries, &users);
        }
        let first = self.pivot.starts.len();
        self.pack(entries, depth == 0)?;
        self.pivot.nodes[node].vectors = first..self.pivot.starts.len();
        self.pivot.nodes[node].next = self.pivot.nodes.len();
        Ok(())
    }

    /// The diagonal whose users save the most tests as a child, if that is more than filtering for them costs.
    fn best_diagonal(&self, entries: &[Entry], tried: u64) -> Option<usize> {
        let per_vector = 8.0 * self.lanes as f64;
        if (entries.len() as f64) < per_vector {
            return None;
        }
        let mut users = users(entries).map(|users| users as f64);
        if entries.len() < 1 << 16 {
            // Each class leaves a few users behind, which would not fill a byte.
            let mut classes = BitCounter::default();
            by_class(entries).for_each(|class| classes.add(class.iter().fold(0, |all, entry| all | entry.diagonals)));
            users.iter_mut().zip(classes.totals()).for_each(|(users, classes)| *users -= LEFT_BEHIND * classes as f64);
        }
        let saving = |x: usize| users[x] / per_vector * self.chances[x];
        bits(!tried)
            .filter(|&x| users[x] >= per_vector && saving(x) > FILTER_COST)
            .max_by(|&a, &b| saving(a).total_cmp(&saving(b)))
    }

    /// Moves out the entries that use a diagonal.
    fn take_users(&self, entries: &mut Vec<Entry>, diagonal: usize) -> Result<Vec<Entry>> {
        let (mut users, mut stay) = (Vec::new(), 0);
        for start in (0..entries.len()).step_by(1 << 16) {
            (self.poll)()?;
            let (end, mut taken) = (entries.len().min(start + (1 << 16)), users.len());
            users.try_resize(taken + end - start, entries[start])?;
            for index in start..end {
                let entry = entries[index];
                let uses = (entry.diagonals >> diagonal & 1) as usize;
                (users[taken], entries[stay]) = (entry, entry);
                (taken, stay) = (taken + uses, stay + 1 - uses);
            }
            users.truncate(taken);
        }
        entries.truncate(stay);
        Ok(users)
    }

    /// Slices entries into vectors: all of them, or as many as make whole vectors of nearly full bytes.
    fn pack(&mut self, entries: &mut Vec<Entry>, all: bool) -> Result<()> {
        let mut bytes = memory::collect(by_class(entries).flat_map(|class| class.chunks(8)).enumerate())?;
        let mut packed = bytes.len();
        if !all {
            packed = bytes.iter().filter(|byte| byte.1.len() >= FULL_ENOUGH).count() / self.lanes * self.lanes;
            bytes.sort_unstable_by_key(|&(index, byte)| (8 - byte.len(), index));
        }
        let (packed, left) = bytes.split_at_mut(packed);
        for vector in packed.chunks(self.lanes) {
            self.slice(vector)?;
        }
        left.sort_unstable_by_key(|byte| byte.0);
        *entries = memory::collect(left.iter().flat_map(|byte| byte.1).copied())?;
        Ok(())
    }

    fn slice(&mut self, bytes: &[(usize, &[Entry])]) -> Result<()> {
        (self.poll)()?;
        let (mut using, mut occupied, mut starts) = ([[0u8; 32]; 64], [0u8; 32], [0; 32]);
        for (lane, (_, byte)) in bytes.iter().enumerate() {
            starts[lane] = byte[0].start;
            for (bit, entry) in byte.iter().enumerate() {
                occupied[lane] |= 1 << bit;
                bits(entry.diagonals).for_each(|diagonal| using[diagonal][lane] |= 1 << bit);
            }
        }
        let pivot = &mut self.pivot;
        let in_reach = pivot.lowest.into_iter().flat_map(|lowest| &using[lowest as usize..][..pivot.reach]);
        for using in in_reach.chain([&[0; 32]]) {
            let word = |bytes: &[u8; 32], word: usize| u64::from_le_bytes(bytes.as_chunks().0[word]);
            pivot.planes.try_push(Bits(std::array::from_fn(|index| word(&occupied, index) & !word(using, index))))?;
        }
        pivot.starts.try_push(starts)
    }
}

fn by_class(entries: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    entries.chunk_by(|a, b| a.start == b.start)
}

/// Merges entries that were taken out of `entries`, which therefore has room, back into the order of the classes.
fn put_back(entries: &mut Vec<Entry>, taken: &[Entry]) {
    let mut unmoved = entries.len();
    entries.extend_from_slice(taken);
    for (index, &entry) in taken.iter().enumerate().rev() {
        let at = entries[..unmoved].partition_point(|other| other.start <= entry.start);
        entries.copy_within(at..unmoved, at + index + 1);
        entries[at + index] = entry;
        unmoved = at;
    }
}
