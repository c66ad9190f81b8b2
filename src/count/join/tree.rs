//! Sorting a pivot's placements into a decision tree, so that a join can skip most pairs.
//!
//! Every placement at or below a node uses that node's diagonal. A streamed placement that uses it
//! too clashes with them all, and need not be tested there.
//!
//! ```text
//! root               the placements that are left over
//! ├─ rising 7        those that use rising diagonal 7
//! │  └─ falling 16   those that use both
//! └─ falling 15      those that use falling diagonal 15, and were not taken above
//! ```
//!
//! The tree is grown greedily. A node takes the diagonal that saves the most tests, gives a child
//! all the placements that use it, and repeats with the rest. Then it packs what it still has into
//! vectors. Placements that would not fill a vector go back up to the parent, so only the root has
//! a vector that is part empty. The shape of the tree affects speed alone.

use super::bit_counter::BitCounter;
use super::diagonals::{DiagonalSet, Direction, QuadrantDiagonal};
use super::slices::{Density, Entry, Slices};
use crate::error::Result;
use crate::memory::{self, Buffer, Grow};
use crate::run::Watch;
use std::cmp::Reverse;
use std::ops::Range;

/// In a dense pivot, a lane holds up to eight placements of one class. Below the root, a lane with
/// fewer than this goes back up, to wait for others of its class.
const FULL_ENOUGH: usize = 6;

/// About so many placements of each class go back up for that reason. It is worth allowing for in a
/// node with fewer than [`SMALL_NODE`] placements.
const LEFT_BEHIND: f64 = 3.0;
const SMALL_NODE: usize = 1 << 16;

/// What it costs to filter a stream, as a share of testing it against one vector.
const FILTER_COST: f64 = 0.3;

/// The users of each diagonal are counted in a sample of at most this many placements.
const SAMPLE: usize = 1 << 14;

/// Placements sorted between two polls.
const BETWEEN_POLLS: usize = 1 << 16;

/// One node of the tree. The nodes lie in preorder: each is followed by all those below it.
pub(super) struct Node {
    pub depth: usize,
    /// Used by every placement here and below. It means nothing at the root.
    pub diagonal: QuadrantDiagonal,
    /// The vectors of the node itself.
    pub vectors: Range<usize>,
    /// The index of the first later node that is not below this one.
    pub after_subtree: usize,
}

/// What the tree needs to know of the streams that will flow down it.
#[derive(Clone, Copy)]
pub(super) struct StreamSize {
    pub queens: usize,
    /// The columns of their quadrant.
    pub width: usize,
}

/// A figure for each diagonal, by its [`index`](QuadrantDiagonal::index).
type ByDiagonal<T> = [T; QuadrantDiagonal::COUNT];

/// Packs entries into the empty `slices`, using `lanes` lanes of each vector, and returns the tree.
/// The entries are sorted by class, and are of at most `classes` classes.
pub(super) fn build(
    mut entries: Buffer<Entry>,
    classes: usize,
    stream: StreamSize,
    lanes: usize,
    slices: &mut Slices,
    watch: &Watch<'_>,
) -> Result<Vec<Node>> {
    let most_lanes = match slices.density {
        Density::Sparse => entries.len(),
        // Only the root packs a lane that is not full enough, and then only one for each class.
        Density::Dense => entries.len() / FULL_ENOUGH + classes,
    };
    slices.reserve(most_lanes.div_ceil(lanes))?;
    let mut builder = Builder {
        nodes: Vec::new(),
        slices,
        clash_chances: clash_chances(&entries, stream),
        lanes,
        watch,
    };
    let no_diagonal = QuadrantDiagonal::default();
    builder.grow(&mut entries, no_diagonal, 0, DiagonalSet::default())?;
    Ok(builder.nodes)
}

struct Builder<'a> {
    nodes: Vec<Node>,
    slices: &'a mut Slices,
    /// The chance that a streamed placement uses each diagonal.
    clash_chances: ByDiagonal<f64>,
    /// The lanes in use in each vector.
    lanes: usize,
    watch: &'a Watch<'a>,
}

impl Builder<'_> {
    /// Makes a subtree of entries that all use `diagonal`, and leaves in `entries` those that go
    /// back up. The diagonals in `tried` have already had a node, above or beside this one.
    ///
    /// It recurses once for each diagonal that the entries share, so at most 32 deep.
    fn grow(
        &mut self,
        entries: &mut Buffer<Entry>,
        diagonal: QuadrantDiagonal,
        depth: usize,
        mut tried: DiagonalSet,
    ) -> Result<()> {
        let node = self.nodes.len();
        self.nodes.try_push(Node {
            depth,
            diagonal,
            vectors: 0..0,
            after_subtree: 0,
        })?;

        while let Some(best) = self.best_diagonal(entries, tried) {
            tried = tried.with(best);
            let mut users = self.take_users(entries, best)?;
            let given = users.len();
            let child = self.nodes.len();
            self.grow(&mut users, best, depth + 1, tried)?;
            if users.len() == given {
                // All came back, so the child holds nothing.
                self.nodes.truncate(child);
            }
            self.watch.poll()?;
            match self.slices.density {
                Density::Sparse => entries.try_extend_from_slice(&users)?,
                Density::Dense => merge_by_class(entries, &users)?,
            }
        }

        let first_vector = self.slices.len();
        let is_root = depth == 0;
        match self.slices.density {
            Density::Sparse => self.pack_bits(entries, is_root)?,
            Density::Dense => self.pack_bytes(entries, is_root)?,
        }
        self.nodes[node].vectors = first_vector..self.slices.len();
        self.nodes[node].after_subtree = self.nodes.len();
        Ok(())
    }

    /// The diagonal whose users would save the most tests as a child. They must fill a vector, and
    /// save more than it costs to filter the stream for them.
    #[inline(never)] // Keeps its arrays out of the recursion's frames.
    fn best_diagonal(&self, entries: &[Entry], tried: DiagonalSet) -> Option<QuadrantDiagonal> {
        let per_vector = self.slices.density.lane_bits() * self.lanes;
        if entries.len() < per_vector {
            return None;
        }
        let mut users = count_users(entries).map(|users| users as f64);
        if self.slices.density == Density::Dense && entries.len() < SMALL_NODE {
            for (users, classes) in users.iter_mut().zip(count_using_classes(entries)) {
                *users -= LEFT_BEHIND * classes as f64;
            }
        }
        let vectors = |diagonal: QuadrantDiagonal| users[diagonal.index()] / per_vector as f64;
        let saving = |diagonal| vectors(diagonal) * self.clash_chances[diagonal.index()];
        (!tried)
            .iter()
            .filter(|&diagonal| vectors(diagonal) >= 1.0 && saving(diagonal) > FILTER_COST)
            .max_by(|&a, &b| saving(a).total_cmp(&saving(b)))
    }

    /// Moves out the entries that use a diagonal. Both lists stay in order: a stable partition.
    fn take_users(
        &self,
        entries: &mut Buffer<Entry>,
        diagonal: QuadrantDiagonal,
    ) -> Result<Buffer<Entry>> {
        let mut users = Buffer::new();
        let mut staying = 0;
        for start in (0..entries.len()).step_by(BETWEEN_POLLS) {
            self.watch.poll()?;
            let piece = start..entries.len().min(start + BETWEEN_POLLS);
            let mut taken = users.len();
            users.try_resize_in_steps(taken + piece.len(), entries[start], || self.watch.poll())?;
            for index in piece {
                // Written to both lists and counted in one, which needs no branch.
                let entry = entries[index];
                let is_user = entry.diagonals.contains(diagonal);
                users[taken] = entry;
                entries[staying] = entry;
                taken += usize::from(is_user);
                staying += usize::from(!is_user);
            }
            users.truncate(taken);
        }
        entries.truncate(staying);
        Ok(users)
    }

    /// Moves entries into the vectors of a sparse pivot, one to a lane. The root packs them all, and
    /// another node as many as make whole vectors.
    #[inline(never)]
    fn pack_bits(&mut self, entries: &mut Buffer<Entry>, is_root: bool) -> Result<()> {
        let left_over = if is_root {
            0
        } else {
            entries.len() % self.lanes
        };
        for vector in entries[left_over..].chunks(self.lanes) {
            self.watch.poll()?;
            self.slices.push(vector.chunks(1))?;
        }
        entries.truncate(left_over);
        Ok(())
    }

    /// Moves entries into the vectors of a dense pivot, up to eight of a class to a lane. The root
    /// packs them all, and another node as many as make whole vectors of its fullest lanes.
    #[inline(never)]
    fn pack_bytes(&mut self, entries: &mut Buffer<Entry>, is_root: bool) -> Result<()> {
        struct Lane<'a> {
            /// Its place in the order of the classes.
            place: usize,
            entries: &'a [Entry],
        }
        let pieces = by_class(entries).flat_map(|class| class.chunks(Density::Dense.lane_bits()));
        let numbered = pieces.enumerate();
        let mut lanes = memory::collect(numbered.map(|(place, entries)| Lane { place, entries }))?;

        let mut packed = lanes.len();
        if !is_root {
            lanes.sort_unstable_by_key(|lane| (Reverse(lane.entries.len()), lane.place));
            let full_enough = lanes.partition_point(|lane| lane.entries.len() >= FULL_ENOUGH);
            packed = full_enough - full_enough % self.lanes;
        }
        for vector in lanes[..packed].chunks(self.lanes) {
            self.watch.poll()?;
            self.slices.push(vector.iter().map(|lane| lane.entries))?;
        }

        let unpacked = &mut lanes[packed..];
        unpacked.sort_unstable_by_key(|lane| lane.place);
        let count = unpacked.iter().map(|lane| lane.entries.len()).sum();
        let mut left_over = Buffer::with_capacity(count)?;
        for lane in unpacked {
            left_over.try_extend_from_slice(lane.entries)?;
        }
        *entries = left_over;
        Ok(())
    }
}

fn by_class(entries: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    entries.chunk_by(|a, b| a.row_start == b.row_start)
}

/// Merges a few entries into many, in place and from the back. Both are sorted by class.
fn merge_by_class(entries: &mut Buffer<Entry>, few: &[Entry]) -> Result<()> {
    let mut unmoved = entries.len();
    entries.try_extend_from_slice(few)?;
    for (index, &entry) in few.iter().enumerate().rev() {
        let at = entries[..unmoved].partition_point(|other| other.row_start <= entry.row_start);
        // What follows it moves up, to leave room for it and for the `index` still to come.
        entries.copy_within(at..unmoved, at + index + 1);
        entries[at + index] = entry;
        unmoved = at;
    }
    Ok(())
}

/// The chance that a streamed placement uses each diagonal, supposing that its queens lie evenly
/// over a square that has the same centre as the pivot's queens. The middle diagonal of that square
/// has `width` of its squares, and each one further out has one fewer.
fn clash_chances(entries: &[Entry], stream: StreamSize) -> ByDiagonal<f64> {
    let users = count_users(entries);
    let width = stream.width.max(1) as f64;
    let queens_per_square = stream.queens as f64 / (width * width);
    let mut chances = [0.0; _];
    for direction in Direction::BOTH {
        let diagonals = QuadrantDiagonal::all(direction);
        let users_of = |diagonal: QuadrantDiagonal| users[diagonal.index()];
        let weighted = |diagonal: QuadrantDiagonal| diagonal.number() * users_of(diagonal);
        let uses: usize = diagonals.clone().map(users_of).sum();
        let centre = diagonals.clone().map(weighted).sum::<usize>() as f64 / uses.max(1) as f64;
        for diagonal in diagonals {
            let squares = width - (diagonal.number() as f64 - centre).abs();
            chances[diagonal.index()] = squares.max(0.0) * queens_per_square;
        }
    }
    chances
}

/// How many of the entries use each diagonal; estimated from a sample, if there are many.
fn count_users(entries: &[Entry]) -> ByDiagonal<usize> {
    let step = entries.len() / SAMPLE + 1;
    let sample = entries.iter().step_by(step);
    BitCounter::count(sample.map(|entry| entry.diagonals.bits())).map(|users| users * step)
}

/// How many classes have an entry that uses each diagonal.
fn count_using_classes(entries: &[Entry]) -> ByDiagonal<usize> {
    let used_by = |class: &[Entry]| {
        let each = class.iter().map(|entry| entry.diagonals);
        each.fold(DiagonalSet::default(), |all, diagonals| all | diagonals)
    };
    BitCounter::count(by_class(entries).map(|class| used_by(class).bits()))
}
