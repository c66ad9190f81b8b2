//! Reading region puzzles, under the same rule as boards: each line is read, refused or noted.
//! O(length), since no form looks ahead further than one puzzle.
//!
//! | files | job |
//! | --- | --- |
//! | `lines.rs` | offers each line to the forms |
//! | `grid.rs`, `one_line.rs`, `address.rs`, `json.rs`, `table.rs`, `game.rs` | a form each |
//! | `words.rs` | the rest: what titles state, and what they must not hide |
//! | `ids.rs`, `draft.rs` | a line's ids, and from ids to a puzzle |
//! | `reading.rs` | joins each puzzle with what is stated around it |
//! | `stray.rs` | spots a puzzle in a text that should hold a classic board |

mod address;
mod draft;
mod game;
mod grid;
mod ids;
mod json;
mod lines;
mod one_line;
mod reading;
mod stray;
mod table;
mod words;

pub(super) use lines::read;
pub(super) use stray::refuse_stray_puzzle;
