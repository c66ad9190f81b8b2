//! Taking a problem apart into its constraints.

use crate::common::naive::Puzzle;
use queens::{BoardFormat, Diagonal, Problem, Square};

impl Puzzle {
    /// The reverse of [`problem`](Self::problem).
    pub fn of(problem: &Problem) -> Self {
        let json = problem.to_text(BoardFormat::Json).unwrap();
        let json: serde_json::Value = json.parse().unwrap();
        let pairs = |key: &str| -> Vec<[u32; 2]> {
            let listed = json.get(key).cloned();
            listed.map_or_else(Vec::new, |pairs| serde_json::from_value(pairs).unwrap())
        };
        let square = |[row, col]: [u32; 2]| Square::new(row, col);
        let diagonal = |[number, is_rising]: [u32; 2]| match is_rising {
            1 => Diagonal::Rising(number),
            _ => Diagonal::Falling(number),
        };
        Self {
            n: problem.size(),
            queens: pairs("queens").into_iter().map(square).collect(),
            blocked: pairs("blocked").into_iter().map(square).collect(),
            diagonals: pairs("diags").into_iter().map(diagonal).collect(),
        }
    }

    /// The puzzle without each of its constraints in turn.
    pub fn loosenings(&self) -> Vec<Self> {
        let mut all = Vec::new();
        let mut add = |count, drop: fn(&mut Self, usize)| {
            for index in 0..count {
                all.push(self.clone());
                drop(all.last_mut().unwrap(), index);
            }
        };
        add(self.queens.len(), |it, at| _ = it.queens.remove(at));
        add(self.blocked.len(), |it, at| _ = it.blocked.remove(at));
        add(self.diagonals.len(), |it, at| _ = it.diagonals.remove(at));
        all
    }
}
