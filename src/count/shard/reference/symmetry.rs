//! Which solutions belong to a unit of colour split, and with what weight.
//!
//! A unit is named by a set of rows. On a board with constraints it has the solutions whose queens
//! on black are in exactly those rows. On an empty board it also has those of the set's rotations
//! and mirror images, and a solution's weight, 0, 1 or 2, lets it stand for its transpose.

use super::Set;
use super::one_colour::Colour;
use crate::count::shard::subject::Subject;
use crate::error::Result;
use crate::memory::{self, Grow};
use std::cmp::Ordering;

/// The solutions whose queens on this colour are in exactly these rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Colouring {
    pub rows: Set,
    pub colour: Colour,
}

/// A set of lines in two halves. Member i of a half is line 2i, or line 2i + 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Halves {
    even: Set,
    odd: Set,
}

impl Halves {
    fn of(lines: Set) -> Self {
        let half = |parity| {
            let members = lines.iter().filter(|line| line % 2 == parity);
            members.map(|line| line / 2).collect()
        };
        Self {
            even: half(0),
            odd: half(1),
        }
    }

    fn joined(self) -> Set {
        let even = self.even.iter().map(|member| 2 * member);
        let odd = self.odd.iter().map(|member| 2 * member + 1);
        even.chain(odd).collect()
    }
}

/// The rules for one board.
pub(super) struct Symmetry {
    n: usize,
    /// The key of each half, by its bits; `None` on a board with constraints.
    keys: Option<Vec<Set>>,
}

impl Symmetry {
    pub(super) fn of(subject: &Subject) -> Result<Self> {
        let n = subject.n as usize;
        if !subject.is_empty() {
            return Ok(Self { n, keys: None });
        }
        // A half's key is its least relative, so the first of a family to come up is the key of all.
        let width = n.div_ceil(2);
        let unknown = Set::from_bits(u32::MAX);
        let mut keys = memory::filled(1 << width, unknown)?;
        for half in (0..1 << width).map(Set::from_bits) {
            if keys[half.bits() as usize] == unknown {
                for relative in relatives(half, width, 4 * half.len() == n) {
                    keys[relative.bits() as usize] = half;
                }
            }
        }
        let keys = Some(keys);
        Ok(Self { n, keys })
    }

    /// The colourings in the unit that these rows name, once each.
    pub(super) fn colourings(&self, rows: Set) -> Result<Vec<Colouring>> {
        let mut colourings = Vec::new();
        let mut add = |rows, colour| match (Colouring { rows, colour }) {
            known if colourings.contains(&known) => Ok(()),
            new => colourings.try_push(new),
        };
        if self.keys.is_none() {
            add(rows, Colour::Black)?;
        } else if self.n.is_multiple_of(2) {
            self.on_even_board(rows, add)?;
        } else {
            self.on_odd_board(Halves::of(rows), add)?;
        }
        Ok(colourings)
    }

    /// The rows are those of the colour with fewer queens, or of black in a tie. Of a family of
    /// relatives, the least names the unit that has them all.
    fn on_even_board(
        &self,
        rows: Set,
        mut add: impl FnMut(Set, Colour) -> Result<()>,
    ) -> Result<()> {
        let is_tie = 2 * rows.len() == self.n;
        let family = || relatives(rows, self.n, is_tie);
        if family().any(|relative| Halves::of(relative) < Halves::of(rows)) {
            return Ok(());
        }
        for relative in family() {
            add(relative, Colour::Black)?;
            if !is_tie {
                add(relative, Colour::White)?;
            }
        }
        Ok(())
    }

    /// The rows are black's. Both halves turn together, until the even one has nothing new to show.
    fn on_odd_board(
        &self,
        unit: Halves,
        mut add: impl FnMut(Set, Colour) -> Result<()>,
    ) -> Result<()> {
        let even_width = self.n.div_ceil(2);
        let odd_width = self.n / 2;
        let mut evens_seen = Vec::new();
        for turns in 0..even_width {
            let turned = Halves {
                even: rotated(unit.even, turns, even_width),
                odd: rotated(unit.odd, turns, odd_width),
            };
            let mirrored = Halves {
                even: turned.even.mirrored(even_width),
                odd: turned.odd.mirrored(odd_width),
            };
            for halves in [turned, mirrored] {
                if !evens_seen.contains(&halves.even) {
                    evens_seen.try_push(halves.even)?;
                    add(halves.joined(), Colour::Black)?;
                }
            }
        }
        Ok(())
    }

    /// That of a solution in which a colouring's queens have these rows and columns.
    pub(super) fn weight(&self, rows: Set, columns: Set) -> u32 {
        let Some(keys) = &self.keys else {
            return 1;
        };
        let key_of = |lines| {
            let Halves { even, odd } = Halves::of(lines);
            let key = |half: Set| keys[half.bits() as usize];
            if self.n.is_multiple_of(2) {
                key(even).min(key(odd))
            } else {
                key(even)
            }
        };
        match key_of(rows).cmp(&key_of(columns)) {
            Ordering::Less => 2,
            Ordering::Equal => 1,
            Ordering::Greater => 0,
        }
    }
}

/// One turn moves line 0 to the end of `width` lines, and every other down one.
fn rotated(set: Set, turns: usize, width: usize) -> Set {
    let moved = |line| (line + width - turns % width) % width;
    set.iter().map(moved).collect()
}

/// Every rotation of a set and of its mirror image, and if asked, of their complements.
fn relatives(set: Set, width: usize, with_complements: bool) -> impl Iterator<Item = Set> {
    let complement = with_complements.then_some(Set::below(width) - set);
    let sets = [set].into_iter().chain(complement);
    let images = sets.flat_map(move |set| [set, set.mirrored(width)]);
    images.flat_map(move |image| (0..width).map(move |turns| rotated(image, turns, width)))
}
