//! The oracle: a solver plain enough to trust, and random boards to ask it about.

use queens::{Diagonal, Problem, Square};

/// A board's constraints, kept apart from the library.
#[derive(Clone, Debug, Default)]
pub struct Puzzle {
    pub n: u32,
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    pub diagonals: Vec<Diagonal>,
}

pub fn attack(a: Square, b: Square) -> bool {
    a.row == b.row || a.col == b.col || a.row.abs_diff(b.row) == a.col.abs_diff(b.col)
}

impl Puzzle {
    pub fn empty(n: u32) -> Self {
        Self {
            n,
            ..Self::default()
        }
    }

    /// Anything from nearly empty to impossible, with each kind of constraint about half the time.
    /// Needs n > 0.
    pub fn random(n: u32, rng: &mut fastrand::Rng) -> Self {
        let mut amount = |most: u32| if rng.bool() { rng.u32(..=most) } else { 0 };
        let (queens, blocked, diagonals) =
            (amount(n.div_ceil(4)), amount(n * n / 3), amount(n / 2));
        let mut squares = |count| {
            (0..count)
                .map(|_| Square::new(rng.u32(..n), rng.u32(..n)))
                .collect()
        };
        let (queens, blocked) = (squares(queens), squares(blocked));
        let diagonal =
            |_| [Diagonal::Rising, Diagonal::Falling][rng.usize(..2)](rng.u32(..2 * n - 1));
        Self {
            n,
            queens,
            blocked,
            diagonals: (0..diagonals).map(diagonal).collect(),
        }
    }

    pub fn problem(&self) -> Problem {
        let mut problem = Problem::new(self.n).unwrap();
        self.queens
            .iter()
            .for_each(|&square| problem.place(square).unwrap());
        self.blocked
            .iter()
            .for_each(|&square| problem.block(square).unwrap());
        self.diagonals
            .iter()
            .for_each(|&diagonal| problem.block_diagonal(diagonal).unwrap());
        problem
    }

    /// Whether a square is blocked, by itself or with a diagonal.
    pub fn blocks(&self, square: Square) -> bool {
        let rising = Diagonal::Rising(square.row + square.col);
        let falling = Diagonal::Falling(square.row + self.n - 1 - square.col);
        self.blocked.contains(&square)
            || self.diagonals.contains(&rising)
            || self.diagonals.contains(&falling)
    }

    /// Whether the constraints allow a queen on this square.
    pub fn allows(&self, square: Square) -> bool {
        let is_at_peace = |&queen: &Square| queen == square || !attack(queen, square);
        !self.blocks(square) && self.queens.iter().all(is_at_peace)
    }

    /// For each square, row by row, the solutions that have a queen on it.
    pub fn counts_by_square(&self) -> Vec<u64> {
        let mut counts = vec![0; (self.n * self.n) as usize];
        for solution in self.solutions() {
            for (row, col) in (0..).zip(solution) {
                counts[(row * self.n + col) as usize] += 1;
            }
        }
        counts
    }

    /// Every solution, in lexicographic order.
    pub fn solutions(&self) -> Vec<Vec<u32>> {
        let mut all = Vec::new();
        self.extend(&mut Vec::new(), &mut all);
        all
    }

    fn extend(&self, columns: &mut Vec<u32>, all: &mut Vec<Vec<u32>>) {
        let row = columns.len() as u32;
        if row == self.n {
            return all.push(columns.clone());
        }
        for col in 0..self.n {
            let square = Square::new(row, col);
            if (0..)
                .zip(&*columns)
                .all(|(r, &c)| !attack(Square::new(r, c), square))
                && self.allows(square)
            {
                columns.push(col);
                self.extend(columns, all);
                columns.pop();
            }
        }
    }
}

/// A placement's images under the eight symmetries of the board.
pub fn images(placement: &[u32]) -> Vec<Vec<u32>> {
    let last = (placement.len() as u32).saturating_sub(1);
    let turn = |from: &Vec<u32>| {
        let mut to = from.clone();
        (0..)
            .zip(from)
            .for_each(|(row, &col)| to[col as usize] = last - row);
        Some(to)
    };
    let turns = std::iter::successors(Some(placement.to_vec()), turn).take(4);
    turns
        .flat_map(|image| [image.iter().map(|col| last - col).collect(), image])
        .collect()
}
