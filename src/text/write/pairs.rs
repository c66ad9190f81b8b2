//! Lists of pairs of numbers, as JSON and CSPLib both write them.

use crate::board::Diagonal;
use std::fmt::{self, Display};

/// `[[3, 3], [4, 1]]`.
pub(super) fn array(pairs: impl Iterator<Item = [u32; 2]> + Clone) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str("[")?;
        for (index, [first, second]) in pairs.clone().enumerate() {
            let comma = if index == 0 { "" } else { ", " };
            write!(f, "{comma}[{first}, {second}]")?;
        }
        f.write_str("]")
    })
}

/// Its number, and 1 if it rises.
pub(super) fn csplib_pair(diagonal: Diagonal) -> [u32; 2] {
    match diagonal {
        Diagonal::Rising(number) => [number, 1],
        Diagonal::Falling(number) => [number, 0],
    }
}
