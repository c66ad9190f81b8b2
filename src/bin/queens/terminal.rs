//! Boards with shaded squares, for a terminal.

use queens::{Cell, Square};
use std::env;
use std::io::{self, IsTerminal, Write};

/// The ink and the paper of a square, from the 256 colours that no theme changes.
struct Colours {
    ink: u8,
    paper: u8,
}

impl Colours {
    /// The dot of an empty square is there to be copied, not seen.
    fn of(cell: Cell, is_dark: bool) -> Self {
        let square = if is_dark { 110 } else { 255 };
        let crossed = if is_dark { 217 } else { 224 };
        let on = |ink, paper| Self { ink, paper };
        match cell {
            Cell::Empty => on(square, square),
            Cell::Crossed => on(crossed, crossed),
            Cell::Blocked => on(252, 242),
            Cell::Given => on(16, 220),
            Cell::Attacker => on(231, 160),
            Cell::King => on(231, 16),
            _ => on(16, square),
        }
    }
}

/// Whether standard output is a terminal that may be coloured.
pub fn wants_shading() -> bool {
    io::stdout().is_terminal()
        && !anstyle_query::no_color()
        && env::var_os("TERM").is_none_or(|name| name != "dumb")
        && anstyle_query::windows::enable_ansi_colors().unwrap_or(true)
}

/// Draws a board, with squares as wide as 80 columns allow.
pub fn shade(
    out: &mut impl Write,
    n: u32,
    mut cell_at: impl FnMut(Square) -> Cell,
) -> io::Result<()> {
    let width = (80 / n.max(1)).clamp(1, 3) as usize;
    for row in 0..n {
        for col in 0..n {
            let cell = cell_at(Square::new(row, col));
            let Colours { ink, paper } = Colours::of(cell, (row ^ col) % 2 == 1);
            write!(
                out,
                "\x1b[1;38;5;{ink};48;5;{paper}m{:^width$}",
                cell.mark()
            )?;
        }
        writeln!(out, "\x1b[0m")?;
    }
    Ok(())
}
