//! Boards with shaded squares, for a terminal.

use anstyle::RgbColor;
use queens::{Cell, Mark, Regions, Square};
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

/// Draws a region puzzle in its colours, with each region's letter wherever the game has no mark.
pub fn paint_regions(out: &mut impl Write, puzzle: &Regions) -> io::Result<()> {
    const NO_REGION: u32 = 0x4a_5666;
    let colours = puzzle.colours();
    let width = (80 / puzzle.size()).clamp(1, 3) as usize;
    if puzzle.stars() > 1 {
        writeln!(out, "{0} {0} {1}", puzzle.size(), puzzle.stars())?;
    }
    for square in puzzle.squares() {
        let region = puzzle.region(square);
        let colour = region.map_or(NO_REGION, |region| colours[region as usize]);
        let [_, red, green, blue] = colour.to_be_bytes();
        let paper = match anstyle_query::truecolor() {
            true => format!("2;{red};{green};{blue}"),
            false => format!(
                "5;{}",
                anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).0
            ),
        };
        let (weight, mark) = match puzzle.mark(square) {
            Ok(Mark::Star) => (1, if puzzle.stars() == 1 { '♛' } else { '★' }),
            Ok(Mark::Cross) => (22, '×'),
            _ => (22, region.map_or('.', Regions::letter)),
        };
        write!(out, "\x1b[{weight};38;5;16;48;{paper}m{mark:^width$}")?;
        if square.col + 1 == puzzle.size() {
            writeln!(out, "\x1b[0m")?;
        }
    }
    Ok(())
}
