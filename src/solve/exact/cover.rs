//! The table that the exact search runs on: for each open square, the options of every row and
//! column that survive a queen there. Placing a queen is then one AND over a few vectors.
//!
//! Costs one word for each pair of a square and a line: 90 kB for a typical hard board, 4 MB at
//! most for 64 free rows. A larger board contributes its narrowest lines, up to 32 MB.

use super::lanes::{self, Group, LANES, Options};
use crate::board::{Lines, Square};
use crate::error::Result;
use crate::memory::Buffer;
use crate::memory::{Grow, collect, filled};
use crate::random::Random;
use crate::run::Meter;
use crate::solve::graph::{Graph, NARROW};

/// This bounds the stack of the search, which grows with its square.
const MAX_LINES: usize = 2048;
/// This also keeps the number of choices within 16 bits.
const MAX_TABLE_BYTES: usize = 32 << 20;

/// The rows and columns of the graph that the search will cover, narrowest first.
pub(super) fn choose_lines(graph: &Graph) -> Result<Vec<usize>> {
    let width = |line: usize| graph.on(line).len();
    let mut lines = collect((0..graph.required).filter(|&line| width(line) <= NARROW))?;
    lines.sort_unstable_by_key(|&line| (width(line), line));
    lines.truncate(MAX_LINES);
    let mut options = 0;
    for index in 0..lines.len() {
        // The size of the table if this line were the last, and so the widest.
        let width = width(lines[index]);
        options += width.max(1);
        let choices = options.min(graph.squares.len() + 1);
        let word_bytes = width.next_power_of_two().max(16) / 8;
        if choices * (index + 1) * word_bytes > MAX_TABLE_BYTES {
            lines.truncate(index);
            break;
        }
    }
    Ok(lines)
}

/// A square that is an option of one or two covered lines.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub square: Square,
    /// Where it is an option, in no special order. With only one such line, that one twice.
    pub homes: [Home; 2],
}

/// A covered line, and a bit among its options.
#[derive(Clone, Copy)]
pub(super) struct Home {
    pub line: u16,
    bit: u8,
}

pub(super) struct Cover<T> {
    /// How many lines are covered.
    pub lines: usize,
    /// Every line's options at the start. The spare lanes of the last group have one option.
    pub start: Vec<Group<T>>,
    pub choices: Vec<Choice>,
    /// The choice behind each bit of each line.
    options: Vec<u16>,
    /// For each choice, as many groups as `start` has.
    survivors: Buffer<Group<T>>,
}

impl<T: Options> Cover<T> {
    const WIDTH: usize = 8 * size_of::<T>();

    /// Each line's options are in order, or shuffled by `random`.
    pub(super) fn new(
        graph: &Graph,
        lines: &[usize],
        mut random: Option<Random>,
        meter: &mut Meter<'_>,
    ) -> Result<Self> {
        let groups = lines.len().div_ceil(LANES).max(1);
        let mut start = filled(groups, Group([T::from_bits(1); LANES]))?;
        let mut options = filled(lines.len() * Self::WIDTH, 0)?;
        let mut choices: Vec<Choice> = Vec::new();
        let mut choice_of = filled(graph.squares.len(), None::<u16>)?;
        for (lane, &line) in lines.iter().enumerate() {
            let mut squares = [0; NARROW];
            let squares = &mut squares[..graph.on(line).len()];
            squares.copy_from_slice(graph.on(line));
            if let Some(random) = &mut random {
                random.shuffle(squares);
            }
            *lanes::line_mut(&mut start, lane) = T::from_bits(Lines::below(squares.len()).bits());
            for (bit, &square) in squares.iter().enumerate() {
                let home = Home {
                    line: lane as u16,
                    bit: bit as u8,
                };
                let choice = *choice_of[square as usize].get_or_insert(choices.len() as u16);
                if let Some(known) = choices.get_mut(usize::from(choice)) {
                    known.homes[1] = home;
                } else {
                    let square = graph.squares[square as usize].square;
                    choices.try_push(Choice {
                        square,
                        homes: [home; 2],
                    })?;
                }
                options[lane * Self::WIDTH + bit] = choice;
            }
        }

        let survivors = meter.buffer(choices.len() * groups, |_| Group([!T::NONE; LANES]))?;
        let mut cover = Self {
            lines: lines.len(),
            start,
            choices,
            options,
            survivors,
        };
        cover.strike_attacked(graph, &choice_of, meter)?;
        Ok(cover)
    }

    /// Removes from each choice's survivors the others that share a line with it. `choice_of` goes
    /// by the graph's squares.
    fn strike_attacked(
        &mut self,
        graph: &Graph,
        choice_of: &[Option<u16>],
        meter: &mut Meter<'_>,
    ) -> Result<()> {
        let groups = self.start.len();
        for (spot, &choice) in graph.squares.iter().zip(choice_of) {
            let Some(choice) = choice else { continue };
            let kept = &mut self.survivors[usize::from(choice) * groups..][..groups];
            for line in spot.lines {
                let neighbours = graph.on(line as usize);
                meter.spend(neighbours.len() as u64)?;
                let attacked = neighbours
                    .iter()
                    .filter_map(|&other| choice_of[other as usize]);
                for other in attacked.filter(|&other| other != choice) {
                    self.choices[usize::from(other)].strike(kept);
                }
            }
        }
        Ok(())
    }

    /// The index of the first choice among a line's `options`.
    #[inline(always)]
    pub(super) fn first(&self, line: usize, options: T) -> usize {
        self.options[line * Self::WIDTH + options.into().trailing_zeros() as usize].into()
    }

    /// The options that a queen on a choice's square leaves; its own square is among them.
    #[inline(always)]
    pub(super) fn survivors(&self, choice: usize) -> &[Group<T>] {
        &self.survivors[choice * self.start.len()..][..self.start.len()]
    }
}

impl Choice {
    /// Removes this square from the options of its lines.
    #[inline(always)]
    pub(super) fn strike<T: Options>(&self, options: &mut [Group<T>]) {
        for Home { line, bit } in self.homes {
            *lanes::line_mut(options, line.into()) &= !T::from_bits(1 << bit);
        }
    }
}
