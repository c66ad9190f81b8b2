//! Naming squares as chess does.

use queens::Square;

/// Rank 1 is the bottom row, and after file `z` comes `aa`.
pub fn algebraic(n: u32, square: Square) -> String {
    let places = std::iter::successors(Some(square.col), |col| (col / 26).checked_sub(1));
    let file = places.fold(String::new(), |file, col| {
        format!("{}{file}", char::from(b'a' + (col % 26) as u8))
    });
    format!("{file}{}", n - square.row)
}
