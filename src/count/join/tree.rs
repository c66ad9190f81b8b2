//! Growing a pivot's tree.
//!
//! A node gives a child all its placements that use one diagonal, choosing greedily by how many
//! they are and how likely a streamed placement is to use it too, and then does the same with the
//! rest. What would not fill a vector goes back up to the parent, so only the root has a vector
//! that is part empty.

use super::pivot::{Node, Pivot, Recipe};
use crate::board::bits;
use crate::error::Result;
use crate::memory::{self, Grow};
use crate::run::Watch;

/// Except at the root, a byte with fewer placements waits for others of its class, higher in the
/// tree.
const FULL_ENOUGH: usize = 6;

/// About so many placements of each class are left behind for that reason.
const LEFT_BEHIND: f64 = 3.0;

/// What it costs to filter a stream, as a share of testing it against one vector.
const FILTER_COST: f64 = 0.3;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub diagonals: u64,
    /// Where the table row of its class starts.
    pub start: u32,
}

/// Gives an empty pivot these entries, which are sorted by class, and are of so many classes at
/// most.
pub(super) fn build(
    pivot: &mut Pivot,
    (mut entries, classes): (Vec<Entry>, usize),
    recipe: Recipe,
    watch: &Watch<'_>,
) -> Result<()> {
    let (chances, lanes) = (
        chances(&entries, recipe.streamed),
        pivot.lanes() / recipe.thinning,
    );
    // Only the root packs a lane that is not full enough, and then only one for each class.
    let most_lanes = if pivot.is_sparse {
        entries.len()
    } else {
        entries.len() / FULL_ENOUGH + classes
    };
    pivot.reserve(most_lanes.div_ceil(lanes))?;
    Builder {
        pivot,
        chances,
        lanes,
        watch,
    }
    .grow(&mut entries, 0, 0)
}

struct Builder<'a> {
    pivot: &'a mut Pivot,
    chances: [f64; 64],
    /// The lanes in use in each vector.
    lanes: usize,
    watch: &'a Watch<'a>,
}

impl Builder<'_> {
    /// Makes a node of the entries, and leaves in `entries` those that would not fill a vector
    /// there. `tried` has the diagonals on which they need not be split. Recurses once for each
    /// diagonal that they share, so at most 32 deep.
    fn grow(&mut self, entries: &mut Vec<Entry>, depth: usize, mut tried: u64) -> Result<()> {
        let node = self.pivot.nodes.len();
        self.pivot.nodes.try_push(Node {
            depth,
            diagonal: 0,
            vectors: 0..0,
            next: 0,
        })?;
        while let Some(diagonal) = self.best_diagonal(entries, tried) {
            tried |= 1 << diagonal;
            let (child, mut users) = (self.pivot.nodes.len(), self.take_users(entries, diagonal)?);
            let taken = users.len();
            self.grow(&mut users, depth + 1, tried)?;
            self.pivot.nodes[child].diagonal = diagonal as u8;
            if users.len() == taken {
                self.pivot.nodes.truncate(child);
            }
            self.watch.poll()?;
            if self.pivot.is_sparse {
                entries.extend(users)
            } else {
                put_back(entries, &users)
            }
        }
        let first = self.pivot.vectors();
        if self.pivot.is_sparse {
            self.pack_bits(entries, depth == 0)
        } else {
            self.pack_bytes(entries, depth == 0)
        }?;
        self.pivot.nodes[node].vectors = first..self.pivot.vectors();
        self.pivot.nodes[node].next = self.pivot.nodes.len();
        Ok(())
    }

    /// The diagonal whose users save the most tests as a child, if that is more than filtering for
    /// them costs.
    #[inline(never)] // Keeps its arrays out of the recursion's frames.
    fn best_diagonal(&self, entries: &[Entry], tried: u64) -> Option<usize> {
        let per_vector = self.pivot.lane_bits() * self.lanes;
        if entries.len() < per_vector {
            return None;
        }
        let mut users = users(entries).map(|users| users as f64);
        if !self.pivot.is_sparse && entries.len() < 1 << 16 {
            let mut classes = BitCounter::default();
            by_class(entries).for_each(|class| {
                classes.add(class.iter().fold(0, |all, entry| all | entry.diagonals))
            });
            users
                .iter_mut()
                .zip(classes.totals())
                .for_each(|(users, classes)| *users -= LEFT_BEHIND * classes as f64);
        }
        let saving = |x: usize| users[x] / per_vector as f64 * self.chances[x];
        let worthwhile =
            bits(!tried).filter(|&x| users[x] >= per_vector as f64 && saving(x) > FILTER_COST);
        worthwhile.max_by(|&a, &b| saving(a).total_cmp(&saving(b)))
    }

    /// Moves out the entries that use a diagonal.
    fn take_users(&self, entries: &mut Vec<Entry>, diagonal: usize) -> Result<Vec<Entry>> {
        let (mut users, mut stay) = (Vec::new(), 0);
        for start in (0..entries.len()).step_by(1 << 16) {
            self.watch.poll()?;
            let (end, mut taken) = (entries.len().min(start + (1 << 16)), users.len());
            memory::resize_in_steps(&mut users, taken + end - start, entries[start], || {
                self.watch.poll()
            })?;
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

    /// Slices entries into vectors, one to a lane: all of them, or as many as make whole vectors.
    #[inline(never)]
    fn pack_bits(&mut self, entries: &mut Vec<Entry>, all: bool) -> Result<()> {
        let left = if all { 0 } else { entries.len() % self.lanes };
        for vector in entries[left..].chunks(self.lanes) {
            self.watch.poll()?;
            self.pivot.add_vector(vector.chunks(1))?;
        }
        entries.truncate(left);
        Ok(())
    }

    /// Slices entries into vectors, by the byte: all of them, or as many as make whole vectors of
    /// nearly full bytes.
    #[inline(never)]
    fn pack_bytes(&mut self, entries: &mut Vec<Entry>, all: bool) -> Result<()> {
        let mut bytes = memory::collect(
            by_class(entries)
                .flat_map(|class| class.chunks(8))
                .enumerate(),
        )?;
        let mut packed = bytes.len();
        if !all {
            packed = bytes
                .iter()
                .filter(|byte| byte.1.len() >= FULL_ENOUGH)
                .count()
                / self.lanes
                * self.lanes;
            bytes.sort_unstable_by_key(|&(index, byte)| (8 - byte.len(), index));
        }
        let (packed, left) = bytes.split_at_mut(packed);
        for vector in packed.chunks(self.lanes) {
            self.watch.poll()?;
            self.pivot.add_vector(vector.iter().map(|byte| byte.1))?;
        }
        left.sort_unstable_by_key(|byte| byte.0);
        *entries = memory::collect(left.iter().flat_map(|byte| byte.1).copied())?;
        Ok(())
    }
}

fn by_class(entries: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    entries.chunk_by(|a, b| a.start == b.start)
}

/// Merges entries that were taken out of `entries`, which therefore has room, back into the order
/// of the classes.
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

/// The chance that a streamed placement uses each diagonal, if its queens lie evenly over a square
/// that is centred on the pivot's.
fn chances(entries: &[Entry], (queens, side): (u32, u32)) -> [f64; 64] {
    let users = users(entries);
    let centres = [0, 32].map(|from| {
        let (sum, count) = (from..from + 32).fold((0, 0), |(sum, count), x| {
            (sum + x * users[x], count + users[x])
        });
        sum as f64 / count.max(1) as f64
    });
    let side = f64::from(side.max(1));
    std::array::from_fn(|x| {
        (side - (x as f64 - centres[x / 32]).abs()).max(0.0) * f64::from(queens) / (side * side)
    })
}

/// How many of the entries use each diagonal; estimated, if there are many.
fn users(entries: &[Entry]) -> [usize; 64] {
    let step = entries.len() / (1 << 14) + 1;
    let mut counter = BitCounter::default();
    entries
        .iter()
        .step_by(step)
        .for_each(|entry| counter.add(entry.diagonals));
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
        Self {
            bytes: [0; 8],
            words: 0,
            totals: [0; 64],
        }
    }
}

impl BitCounter {
    #[inline]
    fn add(&mut self, word: u64) {
        self.bytes =
            std::array::from_fn(|bit| self.bytes[bit] + (word >> bit & 0x0101_0101_0101_0101));
        self.words += 1;
        if self.words == 255 {
            *self = Self {
                totals: self.totals(),
                ..Self::default()
            };
        }
    }

    fn totals(&self) -> [usize; 64] {
        std::array::from_fn(|bit| {
            self.totals[bit] + usize::from(self.bytes[bit % 8].to_le_bytes()[bit / 8])
        })
    }
}
