//! An ordered map from 64-bit keys to pieces: a B+ tree, O(log len) a search or a change, with
//! memory linear in len.
//!
//! It stands in for `BTreeMap` because its allocations can fail softly, and because several
//! searches can go down side by side, so that their cache misses overlap. No key may be `u64::MAX`.
//! Recursion is as deep as the tree: 11 levels hold more than 2³² keys.

use super::Piece;
use crate::error::{ErrorKind, Result};
use crate::memory::{self, Grow};
use std::array::from_fn;
use std::mem;

/// The most entries in a node.
const WIDTH: usize = 32;
/// The fewest entries in a node other than the root.
const SPARSE: usize = WIDTH / 4;
/// The entries in a node of a tree that is built at once, which leave room for later ones.
const LOADED: usize = WIDTH - 4;

pub(super) type Entry = (u64, Piece);

#[derive(Default)]
pub(super) enum Tree {
    #[default]
    Empty,
    /// Each key is an entry's.
    Leaf(Boxed<Option<Piece>>),
    /// Each key is an upper bound for a child. The last is the bound of the branch itself:
    /// `u64::MAX` at the root.
    Branch(Boxed<Tree>),
}

/// An array of one, because that can be boxed without the risk of an abort.
type Boxed<T> = Box<[Node<T>; 1]>;

/// Sorted keys with an item each. Past `len`, keys are `u64::MAX` and items are their default.
#[repr(C)]
pub(super) struct Node<T> {
    keys: [u64; WIDTH],
    len: usize,
    items: [T; WIDTH],
}

impl<T: Default> Node<T> {
    fn boxed(entries: impl IntoIterator<Item = (u64, T)>) -> Result<Boxed<T>> {
        let mut node = Self {
            keys: [u64::MAX; WIDTH],
            len: 0,
            items: from_fn(|_| T::default()),
        };
        entries
            .into_iter()
            .for_each(|entry| node.insert(node.len, entry));
        memory::collect([node])?
            .try_into()
            .map_err(|_| ErrorKind::Internal.into())
    }

    /// The number of keys below `key`. No branch, and every cache line is asked for at once.
    #[inline(always)]
    fn rank(&self, key: u64) -> usize {
        let fours = self.keys.as_chunks::<4>().0;
        let four = fours[..fours.len() - 1]
            .iter()
            .map(|four| usize::from(four[3] < key))
            .sum::<usize>();
        4 * four
            + fours[four]
                .iter()
                .map(|&other| usize::from(other < key))
                .sum::<usize>()
    }

    fn insert(&mut self, at: usize, (key, item): (u64, T)) {
        self.keys.copy_within(at..self.len, at + 1);
        self.items[at..=self.len].rotate_right(1);
        (self.keys[at], self.items[at]) = (key, item);
        self.len += 1;
    }

    fn remove(&mut self, at: usize) -> (u64, T) {
        let entry = (self.keys[at], mem::take(&mut self.items[at]));
        self.keys.copy_within(at + 1..self.len, at);
        self.items[at..self.len].rotate_left(1);
        self.len -= 1;
        self.keys[self.len] = u64::MAX;
        entry
    }

    /// Moves entries to or from the next node until this one has `len`, and returns its last key.
    fn share(&mut self, next: &mut Self, len: usize) -> u64 {
        while self.len < len {
            self.insert(self.len, next.remove(0));
        }
        while self.len > len {
            next.insert(0, self.remove(self.len - 1));
        }
        self.keys[len - 1]
    }
}

impl Node<Tree> {
    /// Halves a full child. Nothing changes if memory runs out.
    fn split_child(&mut self, at: usize) -> Result<()> {
        let mut upper = self.items[at].empty_sibling()?;
        let middle = self.items[at].share(&mut upper, WIDTH / 2);
        let bound = mem::replace(&mut self.keys[at], middle);
        self.insert(at + 1, (bound, upper));
        Ok(())
    }

    /// Merges a sparse child with its neighbour, or evens the two out if they are too much for one
    /// node.
    fn refill_child(&mut self, at: usize) {
        let first = at.saturating_sub(1);
        let (lower, upper) = self.items.split_at_mut(first + 1);
        let lower = &mut lower[first];
        let upper = &mut upper[0];
        let total = lower.width() + upper.width();
        if total <= LOADED {
            lower.share(upper, total);
            self.keys[first] = self.remove(first + 1).0;
        } else {
            self.keys[first] = lower.share(upper, total / 2);
        }
    }
}

impl Tree {
    /// A tree of entries whose keys rise strictly. O(len).
    pub(super) fn from_sorted(entries: impl ExactSizeIterator<Item = Entry>) -> Result<Self> {
        let mut level = Self::pack(entries.map(|(key, piece)| (key, Some(piece))), Self::Leaf)?;
        while level.len() > 1 {
            level = Self::pack(level.into_iter(), Self::Branch)?;
        }
        Ok(level.pop().map_or(Self::Empty, |(_, root)| root))
    }

    /// Spreads entries evenly over one level of nodes, each with its bound.
    fn pack<T: Default>(
        mut entries: impl ExactSizeIterator<Item = (u64, T)>,
        wrap: fn(Boxed<T>) -> Self,
    ) -> Result<Vec<(u64, Self)>> {
        let mut level = Vec::new();
        for nodes_left in (1..=entries.len().div_ceil(LOADED)).rev() {
            let len = entries.len() / nodes_left;
            let node = Node::boxed(entries.by_ref().take(len))?;
            level.try_push((
                if nodes_left == 1 {
                    u64::MAX
                } else {
                    node[0].keys[len - 1]
                },
                wrap(node),
            ))?;
        }
        Ok(level)
    }

    /// The number of entries in the top node.
    fn width(&self) -> usize {
        match self {
            Self::Empty => 0,
            Self::Leaf(leaf) => leaf[0].len,
            Self::Branch(branch) => branch[0].len,
        }
    }

    fn empty_sibling(&self) -> Result<Self> {
        Ok(if matches!(self, Self::Branch(_)) {
            Self::Branch(Node::boxed([])?)
        } else {
            Self::Leaf(Node::boxed([])?)
        })
    }

    fn share(&mut self, next: &mut Self, len: usize) -> u64 {
        match (self, next) {
            (Self::Leaf(lower), Self::Leaf(upper)) => lower[0].share(&mut upper[0], len),
            (Self::Branch(lower), Self::Branch(upper)) => lower[0].share(&mut upper[0], len),
            _ => unreachable!("all leaves are at one depth"),
        }
    }

    /// Splits the full nodes on the way to `key`, so that [`Tree::insert`] needs no memory. No
    /// entry changes.
    pub(super) fn make_room(&mut self, key: u64) -> Result<()> {
        if matches!(self, Self::Empty) {
            *self = self.empty_sibling()?;
        } else if self.width() == WIDTH {
            let mut root = Node::boxed([])?;
            root[0].insert(0, (u64::MAX, mem::take(self)));
            if let Err(error) = root[0].split_child(0) {
                *self = root[0].remove(0).1;
                return Err(error);
            }
            *self = Self::Branch(root);
        }
        let mut tree = self;
        while let Self::Branch(branch) = tree {
            let branch = &mut branch[0];
            let mut at = branch.rank(key);
            if branch.items[at].width() == WIDTH {
                branch.split_child(at)?;
                at = branch.rank(key);
            }
            tree = &mut branch.items[at];
        }
        Ok(())
    }

    /// Sets the piece of a key for which there is room, and returns the one that it replaces.
    pub(super) fn insert(&mut self, key: u64, piece: Piece) -> Option<Piece> {
        match self {
            Self::Empty => unreachable!("room has been made"),
            Self::Branch(branch) => branch[0].items[branch[0].rank(key)].insert(key, piece),
            Self::Leaf(leaf) => {
                let at = leaf[0].rank(key);
                if leaf[0].keys[at] != key {
                    leaf[0].insert(at, (key, None));
                }
                leaf[0].items[at].replace(piece)
            }
        }
    }

    /// Removes a key and returns its piece. It frees the nodes that are no longer needed, and never
    /// allocates.
    pub(super) fn remove(&mut self, key: u64) -> Option<Piece> {
        match self {
            Self::Empty => None,
            Self::Leaf(leaf) => {
                let at = leaf[0].rank(key);
                (leaf[0].keys.get(at) == Some(&key)).then(|| leaf[0].remove(at).1)?
            }
            Self::Branch(branch) => {
                let branch = &mut branch[0];
                let at = branch.rank(key);
                let piece = branch.items[at].remove(key);
                if branch.items[at].width() < SPARSE {
                    branch.refill_child(at);
                }
                // Only the root can be this narrow.
                if branch.len == 1 {
                    *self = branch.remove(0).1;
                }
                piece
            }
        }
    }

    pub(super) fn get(&self, key: u64) -> Option<Piece> {
        match self {
            Self::Empty => None,
            Self::Leaf(leaf) => leaf[0]
                .entry(leaf[0].rank(key))
                .filter(|entry| entry.0 == key)
                .map(|entry| entry.1),
            Self::Branch(branch) => branch[0].items[branch[0].rank(key)].get(key),
        }
    }

    /// Visits the entries in order.
    pub(super) fn visit(&self, visitor: &mut impl FnMut(Entry) -> Result<()>) -> Result<()> {
        match self {
            Self::Empty => Ok(()),
            Self::Leaf(leaf) => (0..WIDTH)
                .map_while(|at| leaf[0].entry(at))
                .try_for_each(visitor),
            Self::Branch(branch) => branch[0]
                .items
                .iter()
                .try_for_each(|child| child.visit(visitor)),
        }
    }

    /// The entry at one end; `end` picks an index, given a node's length.
    fn outermost(&self, end: fn(usize) -> usize) -> Option<Entry> {
        match self {
            Self::Empty => None,
            Self::Leaf(leaf) => leaf[0].entry(end(leaf[0].len)),
            Self::Branch(branch) => branch[0].items[end(branch[0].len)].outermost(end),
        }
    }
}

impl Node<Option<Piece>> {
    #[inline(always)]
    fn entry(&self, at: usize) -> Option<Entry> {
        Some((*self.keys.get(at)?, self.items[at]?))
    }
}

/// A search for the entries on either side of a key.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    key: u64,
    tree: &'a Tree,
    /// The key's rank in `tree`, once that is a leaf.
    rank: usize,
    /// The nearest subtrees passed on the way down, wholly below the key and wholly above it.
    passed: [&'a Tree; 2],
}

impl<'a> Search<'a> {
    /// Searches each tree for its key, a level of all of them at a time.
    #[inline(always)]
    pub(super) fn side_by_side<const N: usize>(trees: &'a [Tree; N], keys: [u64; N]) -> [Self; N] {
        let mut searches = from_fn(|index| Self {
            key: keys[index],
            tree: &trees[index],
            rank: 0,
            passed: [&Tree::Empty; 2],
        });
        let step = |has_more, search: &mut Self| search.step() | has_more;
        while searches.iter_mut().fold(false, step) {}
        searches
    }

    /// Returns whether there is another level to go.
    #[inline(always)]
    fn step(&mut self) -> bool {
        match self.tree {
            Tree::Empty => return false,
            Tree::Leaf(leaf) => {
                self.rank = leaf[0].rank(self.key);
                return false;
            }
            Tree::Branch(branch) => {
                let children = &branch[0].items[..branch[0].len];
                let at = branch[0].rank(self.key);
                let [below, above] = self.passed;
                self.passed = [
                    children.get(at.wrapping_sub(1)).unwrap_or(below),
                    children.get(at + 1).unwrap_or(above),
                ];
                self.tree = &children[at];
            }
        }
        true
    }

    /// The nearest entries below and above the key.
    #[inline(always)]
    pub(super) fn neighbours(&self) -> [Option<Entry>; 2] {
        let Tree::Leaf(leaf) = self.tree else {
            return [None; 2];
        };
        let next = self.rank + usize::from(leaf[0].keys.get(self.rank) == Some(&self.key));
        [
            leaf[0]
                .entry(self.rank.wrapping_sub(1))
                .or_else(|| self.passed[0].outermost(|len| len - 1)),
            leaf[0]
                .entry(next)
                .or_else(|| self.passed[1].outermost(|_| 0)),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    /// Checks that every node but the root is full enough, which bounds both depth and memory.
    fn depth(tree: &Tree) -> usize {
        let Tree::Branch(branch) = tree else { return 1 };
        let children = &branch[0].items[..branch[0].len];
        let below = depth(&children[0]);
        assert!(children.len() > 1 && children.iter().skip(1).all(|child| depth(child) == below));
        assert!(children.iter().all(|child| child.width() >= SPARSE));
        below + 1
    }

    #[test]
    fn grows_and_shrinks_like_the_standard_map() {
        let mut random = fastrand::Rng::with_seed(3);
        for loaded in [0, 1, LOADED + 1, LOADED * LOADED + 1, 30_000] {
            let mut map =
                BTreeMap::from_iter((0..loaded).map(|key| (2 * key as u64, Piece::Queen)));
            let mut tree = Tree::from_sorted(map.clone().into_iter()).unwrap();
            let mut keys = Vec::from_iter(0..(4 * loaded as u64).clamp(3_000, 60_000));
            for (adding, shuffled) in [(true, true), (false, true), (true, false), (false, false)] {
                if shuffled {
                    random.shuffle(&mut keys)
                } else {
                    keys.sort_unstable()
                }
                for (step, &key) in keys.iter().enumerate() {
                    if adding {
                        let piece = [Piece::Queen, Piece::Obstacle][random.usize(..2)];
                        tree.make_room(key).unwrap();
                        assert_eq!(tree.insert(key, piece), map.insert(key, piece));
                    } else {
                        assert_eq!(tree.remove(key), map.remove(&key));
                    }
                    let probe = random.u64(..=keys.len() as u64);
                    let search = Search::side_by_side(std::array::from_ref(&tree), [probe]);
                    let expected = [
                        map.range(..probe).next_back(),
                        map.range(probe + 1..).next(),
                    ];
                    assert_eq!(
                        search[0].neighbours(),
                        expected.map(|entry| entry.map(|(&key, &piece)| (key, piece)))
                    );
                    assert_eq!(tree.get(probe), map.get(&probe).copied());
                    assert!(step % 500 != 0 || depth(&tree) <= 5);
                }
            }
            assert_eq!((depth(&tree), tree.width()), (1, 0));
        }
    }
}
