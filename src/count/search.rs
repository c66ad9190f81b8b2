//! Counting by backtracking, for the boards that colour split does not suit: small, tight, wider
//! than 32, or held to a rotation. It fills the row with the fewest open squares next, and costs
//! some tens of nanoseconds a queen.

use crate::board::{PackedRemainder, bits};
use crate::error::Result;
use crate::memory;
use crate::random::Random;
use crate::run::Watch;
use crate::simd::{Backend, Kernel, Vector};

/// Enough units to keep any machine's threads busy.
const FEWEST_UNITS: u64 = 1 << 16;

/// The rotation that must map a solution to itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    None,
    Half,
    Quarter,
}

pub(super) struct Search {
    size: usize,
    open: Vec<u64>,
    /// By a queen's row and column and then by row: the squares that she leaves open.
    spared: Vec<u64>,
    /// The rows that a unit fixes: those with the fewest open squares, upper ones first.
    unit_rows: Vec<usize>,
}

/// A partial placement.
#[derive(Clone, Copy)]
struct Node {
    /// The rows and columns without a queen.
    rows: u64,
    columns: u64,
    /// The row to fill next, and its squares that are still to be tried.
    row: usize,
    untried: u64,
}

/// What one random descent says of the whole search. Both figures are right on average.
#[derive(Clone, Copy, Default)]
pub(super) struct Probe {
    pub solutions: f64,
    pub nodes: f64,
    /// The queens that the probe itself placed.
    pub steps: u32,
}

impl Search {
    pub(super) fn new(board: &PackedRemainder, turn: Turn) -> Result<Self> {
        Self::in_units(board, turn, FEWEST_UNITS)
    }

    /// With at least so many units, if there are that many ways to fill the rows. Checkpoints store
    /// their numbers.
    pub(super) fn in_units(board: &PackedRemainder, turn: Turn, fewest: u64) -> Result<Self> {
        let size = board.rows.len();
        let mut spared = memory::with_capacity(size * size * size)?;
        let mut open = memory::collect(board.open.iter().copied())?;
        let column = |col: i64| {
            u32::try_from(col)
                .ok()
                .and_then(|col| board.columns.binary_search(&col).ok())
        };
        for (row, col) in (0..size).flat_map(|row| (0..size).map(move |col| (row, col))) {
            let (start, is_open) = (spared.len(), open[row] >> col & 1 != 0);
            spared.extend(board.rows.iter().map(|&other| {
                let (from, distance) = (
                    i64::from(board.columns[col]),
                    i64::from(other.abs_diff(board.rows[row])),
                );
                let attacked = [from - distance, from + distance]
                    .into_iter()
                    .filter(|_| is_open)
                    .filter_map(column);
                attacked.fold(!(1 << col), |spared, col| spared & !(1 << col))
            }));
            // Under a rotation, a queen leaves nothing of her image's row but the image.
            let image = match turn {
                Turn::None => continue,
                Turn::Half => (size - 1 - row, size - 1 - col),
                Turn::Quarter => (col, size - 1 - row),
            };
            spared[start + image.0] &= 1 << image.1;
            open[row] &= !(u64::from(image.0 == row && image.1 != col) << col);
            // She may also be the image of a queen placed before her, so that row needs the same.
            if turn == Turn::Quarter {
                spared[start + size - 1 - col] &= 1 << row;
                open[row] &= !(u64::from(size - 1 - col == row && row != col) << col);
            }
        }
        let mut unit_rows = memory::collect(0..size)?;
        unit_rows.sort_unstable_by_key(|&row| (open[row].count_ones(), row));
        let mut units = 1;
        unit_rows.retain(|&row| {
            let needed = units < fewest;
            units *= if needed {
                open[row].count_ones().into()
            } else {
                1
            };
            needed
        });
        Ok(Self {
            size,
            open,
            spared,
            unit_rows,
        })
    }

    /// The number of units. Each is one choice of an open square in each of a few rows.
    pub(super) fn units(&self) -> u64 {
        self.unit_rows
            .iter()
            .map(|&row| u64::from(self.open[row].count_ones()))
            .product()
    }

    pub(super) fn walker(&self, backend: Backend) -> Result<Walker<'_>> {
        let levels = memory::filled((self.size + 1) * self.size, 0)?;
        Ok(Walker {
            search: self,
            backend,
            levels,
            path: memory::with_capacity(self.size + 1)?,
        })
    }
}

/// One thread's memory for a [`Search`].
pub(super) struct Walker<'a> {
    search: &'a Search,
    backend: Backend,
    /// The open squares of each row, after 0, 1, 2, … queens.
    levels: Vec<u64>,
    path: Vec<Node>,
}

impl Walker<'_> {
    /// The solutions in one unit, or in all. It may stop early once it has found `enough`.
    pub(super) fn count(
        &mut self,
        unit: Option<u64>,
        enough: u128,
        watch: &Watch<'_>,
    ) -> Result<u128> {
        let Search {
            size,
            open,
            unit_rows,
            ..
        } = self.search;
        self.levels[..*size].copy_from_slice(open);
        if let Some(mut digits) = unit {
            for &row in unit_rows.iter().rev() {
                let choices = u64::from(open[row].count_ones());
                self.levels[row] = bits(open[row])
                    .nth((digits % choices) as usize)
                    .map_or(0, |col| 1 << col);
                digits /= choices;
            }
        }
        self.backend.run(Count {
            walker: self,
            enough,
            watch,
        })
    }

    /// Knuth's estimate: follows one random branch, and multiplies the choices that it had on the
    /// way.
    pub(super) fn probe(&mut self, random: &mut Random) -> Probe {
        self.levels[..self.search.size].copy_from_slice(&self.search.open);
        self.backend.run(Descend {
            walker: self,
            random,
        })
    }

    fn root(&self) -> Node {
        let (size, open) = (self.search.size, &self.levels);
        let all = u64::MAX.checked_shr(64 - size as u32).unwrap_or(0);
        let row = (0..size)
            .min_by_key(|&row| open[row].count_ones())
            .unwrap_or(0);
        Node {
            rows: all,
            columns: all,
            row,
            untried: open.get(row).copied().unwrap_or(0),
        }
    }

    /// Places the queen after `depth` others. The new node has nothing to try if a row or a column
    /// is left bare.
    #[inline(always)]
    fn place(&mut self, node: Node, depth: usize, col: usize) -> Node {
        let size = self.search.size;
        let (before, after) = self.levels[depth * size..].split_at_mut(size);
        let (after, spared) = (
            &mut after[..size],
            &self.search.spared[(node.row * size + col) * size..][..size],
        );
        let (rows, columns) = (node.rows ^ 1 << node.row, node.columns ^ 1 << col);
        let (mut fewest, mut covered) = (u32::MAX << 6, 0);
        for row in bits(rows) {
            after[row] = before[row] & spared[row];
            fewest = fewest.min(after[row].count_ones() << 6 | row as u32);
            covered |= after[row];
        }
        let row = fewest as usize % 64;
        Node {
            rows,
            columns,
            row,
            untried: if covered == columns { after[row] } else { 0 },
        }
    }
}

/// The loops below use no vectors; they are kernels for the sake of the CPU's own popcount.
struct Count<'a, 'b> {
    walker: &'a mut Walker<'b>,
    enough: u128,
    watch: &'a Watch<'a>,
}

impl Kernel for Count<'_, '_> {
    type Output = Result<u128>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Result<u128> {
        let Self {
            walker,
            enough,
            watch,
        } = self;
        let (mut node, mut found, mut steps) = (walker.root(), 0, 0u32);
        if node.rows == 0 {
            return Ok(1);
        }
        walker.path.clear();
        while found < enough {
            if node.untried == 0 {
                let Some(parent) = walker.path.pop() else {
                    break;
                };
                node = parent;
                continue;
            }
            let col = node.untried.trailing_zeros() as usize;
            node.untried &= node.untried - 1;
            let child = walker.place(node, walker.path.len(), col);
            if child.rows & child.rows.wrapping_sub(1) == 0 {
                found += u128::from(child.rows == 0 || child.untried != 0);
            } else if child.untried != 0 {
                walker.path.push(std::mem::replace(&mut node, child));
            }
            steps = steps.wrapping_add(1);
            if steps.is_multiple_of(1 << 14) {
                watch.poll()?;
            }
        }
        Ok(found)
    }
}

struct Descend<'a, 'b> {
    walker: &'a mut Walker<'b>,
    random: &'a mut Random,
}

impl Kernel for Descend<'_, '_> {
    type Output = Probe;

    #[inline(always)]
    fn run<V: Vector>(self) -> Probe {
        let (mut node, mut probe) = (
            self.walker.root(),
            Probe {
                solutions: 1.0,
                ..Probe::default()
            },
        );
        while node.rows != 0 {
            let choices = node.untried.count_ones();
            probe.solutions *= f64::from(choices);
            probe.nodes += probe.solutions;
            let Some(col) = bits(node.untried).nth(self.random.below(choices as usize)) else {
                break;
            };
            node = self.walker.place(node, probe.steps as usize, col);
            probe.steps += 1;
        }
        probe
    }
}
