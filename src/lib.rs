//! Count, list and solve N queens, and find the queens that attack a king.
//!
//! Rows and columns count from 0, and row 0 is drawn at the top. A *placement* is `n` column
//! indices, one per row.
//!
//! ```
//! assert_eq!(queens::count(8)?, 92);
//!
//! let placement = queens::solve(4)?;
//! assert_eq!(queens::render(&placement)?, ".Q..\n...Q\nQ...\n..Q.\n");
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! The free functions need no set-up. A [`Problem`] adds constraints and options.
//!
//! ```
//! use queens::{Problem, Square};
//!
//! let mut problem = Problem::new(8)?;
//! problem.place(Square::new(0, 3))?;
//! assert_eq!(problem.count()?, 18);
//!
//! let all = problem.list()?;
//! assert_eq!(all.columns()[..8], [3, 0, 4, 7, 1, 6, 2, 5]);
//!
//! problem.set_seed(1);
//! let drawn = problem.sample(5)?;
//! assert!(drawn.columns().chunks(8).all(|placement| placement[0] == 3));
//! # Ok::<(), queens::Error>(())
//! ```

// Unit tests share the integration tests' boards and reference, which name the crate from outside.
#[cfg(test)]
extern crate self as queens;
#[cfg(test)]
#[allow(dead_code)]
#[path = "../tests/common/families.rs"]
mod families;
#[cfg(test)]
#[allow(dead_code)]
#[path = "../tests/common/naive.rs"]
mod naive;

mod attack;
mod board;
mod count;
mod error;
#[allow(unsafe_code)]
mod ffi;
mod grade;
mod index;
#[cfg(javascript)]
#[allow(unsafe_code)]
mod javascript;
mod list;
mod memory;
mod problem;
mod random;
mod reasons;
mod refusal;
mod regions;
mod run;
#[allow(unsafe_code)]
mod simd;
mod soft_string;
mod solve;
mod sort;
mod split;
mod square;
mod text;

pub use attack::{
    Attackers, Piece, Position, attackers, bitboard_attackers, bitboard_attackers_batch,
};
pub use board::{Diagonal, Square, SquareState, canonical, check, images};
pub use count::{Estimate, Merge, MergeProgress, Rotation, SymmetryTest, count};
pub use error::{Error, ErrorKind, Location, Result};
pub use grade::{Answer, AttackingPairs, Attempt, Coverage, Tally};
pub use list::{Iter, Solutions, list};
pub use problem::{Order, Problem};
pub use reasons::{Clues, Explanation, Finding, Generator, TraceStep};
pub use regions::{Grade, Mark, RegionGenerator, Regions, Rule, Step, Unit, UnitKind};
pub use run::Cancel;
pub use solve::solve;
pub use text::{
    BoardFormat, Cell, Colour, CountsFormat, ExplanationFormat, InputFormat, MAX_PAGES_PUZZLES,
    MAX_SHEET_BOARDS, MAX_TEXT_BYTES, Pages, PlacementFormat, PlacementWriter, Reader,
    RegionFormat, SquareName, render,
};
