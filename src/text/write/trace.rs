//! A step of the textbook's search, as a line of text or of JSON.

use super::numbering::Origin;
use crate::reasons::TraceStep;
use std::fmt::{self, Display};

impl TraceStep {
    /// Such as `reject (1, 0): attacked by (0, 0)`, with rows and columns counted from `origin`.
    pub fn text(self, origin: u32) -> impl Display {
        fmt::from_fn(move |f| {
            let name = |square| Origin(origin).square(square);
            match self {
                Self::Place(square) => write!(f, "place {}", name(square)),
                Self::Reject { square, attacker } => {
                    write!(f, "reject {}: attacked by {}", name(square), name(attacker))
                }
                Self::Blocked(square) => write!(f, "reject {}: blocked", name(square)),
                Self::TakeBack(square) => write!(f, "take back {}", name(square)),
            }
        })
    }

    /// Such as `{"action": "reject", "square": [1, 0], "attacker": [0, 0]}`. The other actions are
    /// `place`, `blocked` and `take_back`.
    pub fn json(self, origin: u32) -> impl Display {
        fmt::from_fn(move |f| {
            let pair = |square| Origin(origin).pair(square);
            let (action, square) = match self {
                Self::Place(square) => ("place", square),
                Self::Reject { square, .. } => ("reject", square),
                Self::Blocked(square) => ("blocked", square),
                Self::TakeBack(square) => ("take_back", square),
            };
            write!(f, r#"{{"action": "{action}", "square": {}"#, pair(square))?;
            if let Self::Reject { attacker, .. } = self {
                write!(f, r#", "attacker": {}"#, pair(attacker))?;
            }
            write!(f, "}}")
        })
    }
}
