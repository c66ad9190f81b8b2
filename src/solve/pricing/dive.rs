//! One thread's depth-first search below a node, a step at a time.

use super::MAX_ROWS_TO_BRANCH;
use super::bound::Bound;
use super::layout::Layout;
use super::leaf::Leaf;
use super::node::{BIT, Node, Price, Reached};
use super::scaling::Scaling;
use super::split::Split;
use super::weight::{weight_of, weight_of_bits};
use crate::error::{ErrorKind, Result};
use crate::memory::{self, Grow};
use crate::run::Meter;
use crate::simd::{Backend, Kernel, Vector};
use crate::solve::Verdict;
use crate::sort::sort_by_key;

/// The prices are checked after each *burst* of sweeps, and squares are closed after each *round* of
/// bursts.
const SWEEPS_PER_BURST: usize = 5;
const BURSTS_PER_ROUND: usize = 8;
const MOST_ROUNDS: u32 = 20;
/// Pricing goes on while so many more bursts like the last would use up the budget, or fewer on a
/// small node.
const MOST_PATIENCE: f32 = 200.0;
/// Sweeps lower the entropy. If it rises by this much, the momentum has run away.
const DIVERGED: i64 = 10 * BIT as i64;

/// In branching, a square on the side of the band with fewer queens counts as this much cheaper.
const SMALLER_SIDE: Price = 3 * BIT / 5;

pub(super) struct Dive {
    /// The nodes still to visit, the next last.
    pub stack: Vec<Node>,
    scaling: Scaling,
    bound: Bound,
    leaf: Leaf,
    /// Room for a number for each line.
    by_line: Vec<u32>,
}

/// What came of a step.
pub(super) enum Step {
    Continued,
    Solved(Solution),
    /// The board is too large to branch on, and its prices have settled.
    GaveUp,
}

pub(super) struct Solution {
    /// As the layout's squares.
    pub queens: Vec<u32>,
    /// Whether it breaks its node's quotas, and so is found under another node too.
    pub is_stray: bool,
}

enum Priced {
    Refuted,
    /// Further sweeps may yet refute it.
    Moving,
    Settled,
}

impl Dive {
    pub(super) fn new(layout: &Layout) -> Result<Self> {
        Ok(Self {
            stack: Vec::new(),
            scaling: Scaling::new(layout)?,
            bound: Bound::new(layout)?,
            leaf: Leaf::new(layout)?,
            by_line: memory::filled(layout.lines(), 0)?,
        })
    }

    /// Works on the last node, which a failure loses.
    pub(super) fn step(&mut self, layout: &Layout, meter: &mut Meter<'_>) -> Result<Step> {
        struct Visit<'a, 'b>(&'a mut Dive, &'a Layout, &'a mut Meter<'b>);
        impl Kernel for Visit<'_, '_> {
            type Output = Result<Step>;

            #[inline(always)]
            fn run<V: Vector>(self) -> Result<Step> {
                self.0.visit::<V>(self.1, self.2)
            }
        }
        Backend::chosen().run(Visit(self, layout, meter))
    }

    #[inline(always)]
    fn visit<V: Vector>(&mut self, layout: &Layout, meter: &mut Meter<'_>) -> Result<Step> {
        let mut node = self.stack.pop().ok_or(ErrorKind::Internal)?;
        meter.spend(3 * node.open.len() as u64)?;
        if !node.propagate(layout, &mut self.by_line, meter)? {
            return Ok(Step::Continued);
        }
        match self.leaf.solve(layout, &node, meter)? {
            Verdict::Impossible => return Ok(Step::Continued),
            Verdict::Solved => return self.take_solution(layout, node).map(Step::Solved),
            Verdict::NotYet | Verdict::Retired => {}
        }
        match self.price::<V>(layout, &mut node, meter)? {
            Priced::Refuted => {}
            Priced::Moving if node.rounds < MOST_ROUNDS => {
                node.rounds += 1;
                self.stack.try_push(node)?;
            }
            _ if node.missing() > MAX_ROWS_TO_BRANCH => return Ok(Step::GaveUp),
            _ => match Split::choose(layout, &node, &mut self.by_line) {
                Some(split) => self.branch_on_count(layout, split, &node, meter)?,
                None => self.branch_on_square(layout, node)?,
            },
        }
        Ok(Step::Continued)
    }

    /// One round: sweeps for as long as that promises a refutation, and then closes what the prices
    /// rule out.
    #[inline(always)]
    fn price<V: Vector>(
        &mut self,
        layout: &Layout,
        node: &mut Node,
        meter: &mut Meter<'_>,
    ) -> Result<Priced> {
        // A refutation spares more, the larger the node is.
        let size = node.open.len() as f32 / 100.0;
        let patience = match node.queens.len() {
            0 => MOST_PATIENCE,
            _ => MOST_PATIENCE.min(size * size),
        };
        self.scaling.start(layout, node);
        let mut before = node.reached;
        let mut outcome = Priced::Moving;
        for burst in 1..=BURSTS_PER_ROUND {
            for _ in 0..SWEEPS_PER_BURST {
                meter.spend(self.scaling.size() as u64)?;
                self.scaling.sweep::<V>(layout);
            }
            let entropy = self.scaling.set_prices(layout, node);
            let Some(budget) = self.bound.budget(layout, node) else {
                return Ok(Priced::Refuted);
            };
            node.reached = Some(Reached { entropy, budget });
            let Some(earlier) = before else {
                before = node.reached;
                continue;
            };
            if entropy - earlier.entropy > DIVERGED {
                self.scaling.undo(node);
                return Ok(Priced::Settled);
            }
            // Progress after the first round is so slow that it shows only over a whole one.
            let progress = match node.rounds {
                0 => (earlier.entropy - entropy).abs() as f32,
                _ if burst < BURSTS_PER_ROUND => continue,
                _ => (earlier.entropy - entropy).max(earlier.budget - budget) as f32 / burst as f32,
            };
            if patience * progress <= budget as f32 {
                outcome = Priced::Settled;
                break;
            }
            before = node.reached;
        }
        self.bound.tighten(layout, node);
        Ok(outcome)
    }

    /// A node for each number of queens on the near side of a split, the likeliest last.
    fn branch_on_count(
        &mut self,
        layout: &Layout,
        split: Split,
        node: &Node,
        meter: &mut Meter<'_>,
    ) -> Result<()> {
        let first = self.stack.len();
        for count in 0..=node.quotas[split.quota].queens {
            meter.spend(node.open.len() as u64 / 2)?;
            let mut child = node.split_at(split.quota, split.line, count)?;
            if self.bound.budget(layout, &child).is_some() {
                // A bell curve around the relaxation's number.
                let distance = count as f32 - split.near;
                child.chance = weight_of_bits(4.0 * distance * distance).into();
                self.stack.try_push(child)?;
            }
        }
        let children = &mut self.stack[first..];
        sort_by_key(children, |child| child.chance);
        let total: f64 = children.iter().map(|child| child.chance).sum();
        for child in children {
            child.chance *= node.chance / total;
        }
        Ok(())
    }

    /// Two nodes: the cheapest square closed, and on top of that a queen there.
    #[inline(always)]
    fn branch_on_square(&mut self, layout: &Layout, mut node: Node) -> Result<()> {
        let Some(square) = likeliest_square(layout, &node) else {
            return Ok(());
        };
        let share = weight_of(node.cost(&layout.cells[square as usize])).clamp(0.01, 0.99);
        let mut with_queen = node.try_clone()?;
        with_queen.chance *= f64::from(share);
        node.chance -= with_queen.chance;
        node.rounds = 0;
        node.reached = None;
        node.close(square);
        self.stack.try_push(node)?;
        if with_queen.place(layout, square)? {
            self.stack.try_push(with_queen)?;
        }
        Ok(())
    }

    /// Returns the leaf's solution, and leaves on the stack nodes that hold all the others.
    fn take_solution(&mut self, layout: &Layout, mut node: Node) -> Result<Solution> {
        let queens = memory::collect(node.queens.iter().copied().chain(self.leaf.queens(&node)))?;
        let mut is_stray = false;
        for &queen in &queens[node.queens.len()..] {
            node.chance /= 2.0;
            let mut without = node.try_clone()?;
            without.close(queen);
            self.stack.try_push(without)?;
            if !node.place(layout, queen)? {
                is_stray = true;
                break;
            }
        }
        Ok(Solution { queens, is_stray })
    }
}

/// The open square with the largest share, or nearly so if it helps to finish the smaller side of a
/// band.
#[inline(always)]
fn likeliest_square(layout: &Layout, node: &Node) -> Option<u32> {
    // For each side: the sum of its shares, and its cheapest square with that square's cost.
    let mut queens = [0.0; 2];
    let mut cheapest = [(Price::MAX, None); 2];
    for &square in &node.open {
        let cell = &layout.cells[square as usize];
        let side = usize::from(layout.is_beyond_band(cell));
        let cost = node.cost(cell);
        queens[side] += weight_of(cost);
        if cost < cheapest[side].0 {
            cheapest[side] = (cost, Some(square));
        }
    }
    let smaller = usize::from(queens[1] <= queens[0]);
    let (cost, preferred) = cheapest[smaller];
    let (other_cost, other) = cheapest[1 - smaller];
    if cost - SMALLER_SIDE <= other_cost {
        preferred.or(other)
    } else {
        other
    }
}
