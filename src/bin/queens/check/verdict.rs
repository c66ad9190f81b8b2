//! What is said of one board, and of them all.

use crate::json;
use queens::{Attempt, Square, SquareName};

/// The most pairs that are listed for one board. They are all counted.
const MAX_LISTED_PAIRS: usize = 1000;

/// Above this size, the name of a square is no help in finding it.
const MAX_SIZE_WITH_NAMES: u32 = 26;

pub struct Verdict {
    size: u32,
    queens: usize,
    conflict: Option<queens::Error>,
    must_be_full: bool,
}

impl Verdict {
    pub fn of(attempt: &Attempt, must_be_full: bool) -> queens::Result<Self> {
        let conflict = match attempt.check() {
            Err(error) if error.conflict().is_none() => return Err(error),
            checked => checked.err(),
        };
        Ok(Self {
            size: attempt.size(),
            queens: attempt.queen_count(),
            conflict,
            must_be_full,
        })
    }

    pub fn is_solution(&self) -> bool {
        self.conflict.is_none() && self.queens == self.size as usize
    }

    pub fn passes(&self) -> bool {
        self.is_solution() || self.conflict.is_none() && !self.must_be_full
    }

    pub fn line(&self) -> String {
        let Self { size, queens, .. } = self;
        match &self.conflict {
            _ if self.is_solution() => format!("ok: a solution of the {size}x{size} board"),
            _ if self.passes() => {
                format!("ok so far: {queens} of {size} queens placed, and no conflict")
            }
            Some(conflict) => format!("{conflict} ({})", self.legend(conflict)),
            None => format!("only {queens} of {size} queens are placed"),
        }
    }

    /// Helps the reader to find the squares of a conflict, however the file named them.
    fn legend(&self, conflict: &queens::Error) -> String {
        let convention = "rows and columns count from 0, from the top left";
        let name = |square: Square| SquareName::of(square, self.size);
        match conflict.conflict().map(|queens| queens.map(name)) {
            _ if self.size > MAX_SIZE_WITH_NAMES => convention.into(),
            Some([Some(first), Some(second)]) if first == second => {
                format!("{first}; {convention}")
            }
            Some([Some(first), Some(second)]) => format!("{first} and {second}; {convention}"),
            _ => convention.into(),
        }
    }

    pub fn json(&self, attempt: &Attempt, number: u64, origin: u32) -> queens::Result<String> {
        let Self { size, queens, .. } = self;
        let verdict = match self.conflict {
            Some(_) => "conflict",
            None if self.is_solution() => "solution",
            None => "unfinished",
        };
        let pairs = attempt.attacking_pairs(MAX_LISTED_PAIRS)?;
        let listed = json::array(pairs.listed.iter().map(|pair| json::squares(pair, origin)));
        let on_blocked = json::squares(&Vec::from_iter(attempt.queens_on_blocked()), origin);
        Ok(format!(
            r#"{{"board": {number}, "ok": {}, "verdict": "{verdict}", "n": {size}, "queens": {queens}, "attacking_pairs": {}, "pairs": {listed}, "on_blocked": {on_blocked}}}"#,
            self.passes(),
            pairs.count,
        ))
    }
}

#[derive(Default)]
pub struct Summary {
    boards: u64,
    solutions: u64,
    failures: u64,
    /// The first board that fails and its number, or else the first board.
    example: Option<(u64, Verdict)>,
}

impl Summary {
    pub fn add(&mut self, verdict: Verdict) {
        let is_example = self.boards == 0 || self.passes() && !verdict.passes();
        self.boards += 1;
        self.solutions += u64::from(verdict.is_solution());
        self.failures += u64::from(!verdict.passes());
        if is_example {
            self.example = Some((self.boards, verdict));
        }
    }

    pub fn passes(&self) -> bool {
        self.failures == 0
    }

    pub fn fault(&self) -> Option<String> {
        let (number, verdict) = self.example.as_ref().filter(|_| !self.passes())?;
        let fault = verdict.line();
        Some(match (self.boards, self.failures) {
            (1, _) => fault,
            (boards, 1) => format!("board {number} of {boards}: {fault}"),
            (boards, all) => {
                format!("board {number} of {boards}: {fault}; {all} boards fail in all")
            }
        })
    }

    /// The line for boards that all pass.
    pub fn praise(&self) -> String {
        let Self {
            boards, solutions, ..
        } = self;
        match &self.example {
            Some((_, only)) if *boards == 1 => only.line(),
            _ if solutions == boards => format!("ok: {boards} solutions"),
            _ => format!("ok so far: {solutions} of {boards} boards finished, and no conflict"),
        }
    }

    /// Some fields of an object.
    pub fn json(&self) -> String {
        let Self {
            boards,
            solutions,
            failures,
            ..
        } = self;
        format!(r#""checked": {boards}, "solutions": {solutions}, "failed": {failures}"#)
    }
}
