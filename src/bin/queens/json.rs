//! The JSON that several commands print.

use queens::Square;
use std::fmt::Display;

/// `[a,b,c]`.
pub fn array(items: impl IntoIterator<Item = impl Display>) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    format!("[{}]", items.join(","))
}

/// `[[row,col],…]`, counted from `origin`.
pub fn squares(squares: &[Square], origin: u32) -> String {
    let pair = |square: &Square| {
        array([square.row, square.col].map(|it| u64::from(it) + u64::from(origin)))
    };
    array(squares.iter().map(pair))
}
