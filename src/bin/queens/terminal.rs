//! Boards with shaded squares, for a terminal.

use queens::Square;
use std::env;
use std::io::{self, IsTerminal, Write};

/// What stands on a square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Empty,
    /// An empty square that an attack crosses.
    Crossed,
    /// A blocked square, or an obstacle.
    Blocked,
    Queen,
    Given,
    /// A queen that does not attack the king.
    Bystander,
    Attacker,
    King,
}

impl Cell {
    pub fn mark(self) -> u8 {
        match self {
            Self::Empty | Self::Crossed => b'.',
            Self::Blocked => b'#',
            Self::Queen | Self::Given | Self::Attacker => b'Q',
            Self::Bystander => b'q',
            Self::King => b'K',
        }
    }

    /// The ink and the paper, from the 256 colours that no theme changes. The dot of an empty
    /// square is there to be copied, not seen.
    fn colours(self, is_dark: bool) -> (u8, u8) {
        let shade = |light, dark| if is_dark { dark } else { light };
        match self {
            Self::Empty => (shade(255, 110), shade(255, 110)),
            Self::Crossed => (shade(224, 217), shade(224, 217)),
            Self::Blocked => (252, 242),
            Self::Queen | Self::Bystander => (16, shade(255, 110)),
            Self::Given => (16, 220),
            Self::Attacker => (231, 160),
            Self::King => (231, 16),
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
            let (ink, paper) = cell.colours((row ^ col) % 2 == 1);
            write!(
                out,
                "\x1b[1;38;5;{ink};48;5;{paper}m{:^width$}",
                char::from(cell.mark())
            )?;
        }
        writeln!(out, "\x1b[0m")?;
    }
    Ok(())
}
