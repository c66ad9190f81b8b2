//! Writing SVG: the page, its tiles, and the marks on a tile, as shapes on a small board and as
//! dots on a large one.
//!
//! The board and its constraints are written once and used by every tile. A dot plot has at most
//! [`GRAIN`]² dots of a kind, however many pieces it shows. All coordinates are integers, and no
//! text in a picture comes from the user.

use super::style::{
    ALARM, BLOCKED, CELL, DARK_SQUARE, FRAME, INK, LABEL, LIGHT_SQUARE, OBSTACLE, SHAPES, Style,
};
use crate::attack::{along, ray_between};
use crate::board::Square;
use crate::error::{ErrorKind, Result};
use crate::memory::{self, Text};
use std::fmt;

/// The largest board that is drawn with squares.
pub(super) const MAX_CHEQUERED: u32 = 64;
/// The largest board whose rows and columns are numbered: beyond it the numbers are too small to
/// read.
const MAX_LABELLED: u32 = 32;
/// The side of a dot plot.
const PLOT: u64 = 2048;
/// The dots that can be told apart along that side.
const GRAIN: u64 = 512;

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub x: u64,
    pub y: u64,
}

impl Point {
    /// The number of the dot that stands for it in a plot.
    fn grain(self) -> u64 {
        let grain = |coordinate| coordinate * GRAIN / PLOT;
        grain(self.y) * GRAIN + grain(self.x)
    }
}

fn side_of(n: u32) -> u64 {
    if n > MAX_CHEQUERED {
        PLOT
    } else {
        u64::from(n.max(1)) * CELL
    }
}

/// A board that stands alone has room in its frame for numbers.
fn frame_of(n: u32, tiles: u64) -> u64 {
    if tiles == 1 && n <= MAX_LABELLED {
        CELL / 2
    } else {
        side_of(n) / 80 + 4
    }
}

fn in_pixels(length: u64, n: u32, tiles: u64) -> u64 {
    let pixels_of_a_side = if tiles == 1 {
        (40 * u64::from(n)).clamp(40, 800)
    } else {
        (16 * u64::from(n)).min(400)
    };
    (length * pixels_of_a_side).div_ceil(side_of(n))
}

/// The width and the height of the picture of one board.
pub(in crate::text::write) fn pixels_wide(n: u32) -> u64 {
    in_pixels(side_of(n) + 2 * frame_of(n, 1), n, 1)
}

pub(super) struct Canvas {
    text: Text,
    n: u32,
    /// The side of the board, the frame around it, and the gap between two frames.
    side: u64,
    frame: u64,
    gap: u64,
    tiles: u64,
    tiles_across: u64,
    /// Stands for the board's drawing in its name, so that two pictures can share an HTML page.
    board_digest: u32,
}

impl Canvas {
    /// Starts a picture of one or more boards.
    pub(super) fn new(n: u32, tiles: usize, title: fmt::Arguments<'_>) -> Result<Self> {
        Self::with_footer(n, tiles, 0, title)
    }

    /// The same, with so much room left under the boards.
    pub(super) fn with_footer(
        n: u32,
        tiles: usize,
        footer: u64,
        title: fmt::Arguments<'_>,
    ) -> Result<Self> {
        let side = side_of(n);
        let tiles = tiles as u64;
        let frame = frame_of(n, tiles);
        // A little wider than high, as pages are.
        let tiles_across = tiles.div_ceil((3 * tiles / 4).isqrt().max(1));
        let mut canvas = Self {
            text: Text::default(),
            n,
            side,
            frame,
            gap: side / 12,
            tiles,
            tiles_across,
            board_digest: 0,
        };

        let length = |tiles: u64| tiles * canvas.pitch() - canvas.gap;
        let width = length(tiles_across);
        let height = length(tiles.div_ceil(tiles_across)) + footer;
        let [pixels_wide, pixels_high] = [width, height].map(|units| in_pixels(units, n, tiles));
        writeln!(
            canvas,
            "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' \
             width='{pixels_wide}' height='{pixels_high}' viewBox='0 0 {width} {height}' role='img'>\n\
             <title>{title}</title>"
        )?;
        Ok(canvas)
    }

    /// What `write!` calls.
    #[inline(never)]
    pub(super) fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> Result<()> {
        fmt::Write::write_fmt(&mut self.text, text).map_err(|_| ErrorKind::OutOfMemory.into())
    }

    pub(super) fn size(&self) -> u32 {
        self.n
    }

    pub(super) fn frame(&self) -> u64 {
        self.frame
    }

    pub(super) fn is_plot(&self) -> bool {
        self.n > MAX_CHEQUERED
    }

    /// From one tile to the next.
    fn pitch(&self) -> u64 {
        self.side + 2 * self.frame + self.gap
    }

    #[inline(never)]
    pub(super) fn centre(&self, square: Square) -> Point {
        let middle = |index: u32| (2 * u64::from(index) + 1) * self.side / (2 * u64::from(self.n));
        Point {
            x: middle(square.col),
            y: middle(square.row),
        }
    }

    /// Writes the shapes, and the board that every tile starts from: its squares, then what `draw`
    /// adds.
    pub(super) fn define_board(
        &mut self,
        draw: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        writeln!(self, "<defs>")?;
        for shape in SHAPES {
            writeln!(
                self,
                "<path id='queens-{}' d='{}'/>",
                shape.name, shape.path
            )?;
        }
        let page = std::mem::take(&mut self.text);
        self.squares()?;
        draw(self)?;
        let board = std::mem::replace(&mut self.text, page).0;
        // A variant of the FNV hash.
        let digest = board.bytes().fold(0u32, |digest, byte| {
            (digest ^ u32::from(byte)).wrapping_mul(16_777_619)
        });
        self.board_digest = digest;
        writeln!(
            self,
            "<g id='queens-board-{digest:x}'>\n{board}</g>\n</defs>"
        )
    }

    fn squares(&mut self) -> Result<()> {
        let Self { n, side, frame, .. } = *self;
        let outer = side + 2 * frame;
        let corner = frame / 3;
        writeln!(
            self,
            "<rect x='-{frame}' y='-{frame}' width='{outer}' height='{outer}' rx='{corner}' fill='{FRAME}'/>"
        )?;
        if n > 0 {
            writeln!(
                self,
                "<rect width='{side}' height='{side}' fill='{LIGHT_SQUARE}'/>"
            )?;
        }
        if self.is_plot() {
            return Ok(());
        }
        // The dark squares of a row are the dashes of one thick line.
        write!(
            self,
            "<path stroke='{DARK_SQUARE}' stroke-width='{CELL}' stroke-dasharray='{CELL}' d='"
        )?;
        for row in 0..u64::from(n) {
            write!(
                self,
                "M{} {}H{side}",
                (row + 1) % 2 * CELL,
                row * CELL + CELL / 2
            )?;
        }
        writeln!(self, "'/>")?;
        if self.tiles == 1 && n <= MAX_LABELLED {
            self.labels()
        } else {
            Ok(())
        }
    }

    /// Numbers the rows and the columns, in the frame.
    fn labels(&mut self) -> Result<()> {
        let margin = self.frame as i64 / 2;
        let baseline = 11;
        writeln!(
            self,
            "<g fill='{LABEL}' font-family='sans-serif' font-size='30' text-anchor='middle'>"
        )?;
        for index in 0..self.n {
            let middle = self.centre(Square::new(index, index)).x as i64;
            write!(
                self,
                "<text x='{middle}' y='{}'>{index}</text>",
                baseline - margin
            )?;
            writeln!(
                self,
                "<text x='-{margin}' y='{}'>{index}</text>",
                middle + baseline
            )?;
        }
        writeln!(self, "</g>")
    }

    /// Writes one copy of the board, with what `draw` adds. Tiles go in reading order.
    pub(super) fn tile(
        &mut self,
        index: usize,
        draw: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let index = index as u64;
        let digest = self.board_digest;
        let x = index % self.tiles_across * self.pitch() + self.frame;
        let y = index / self.tiles_across * self.pitch() + self.frame;
        writeln!(
            self,
            "<g class='board' transform='translate({x} {y})'><use xlink:href='#queens-board-{digest:x}'/>"
        )?;
        draw(self)?;
        writeln!(self, "</g>")
    }

    pub(super) fn finish(mut self) -> Result<String> {
        writeln!(self, "</svg>")?;
        Ok(self.text.0)
    }

    pub(super) fn pieces(
        &mut self,
        style: Style,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<()> {
        let mut squares = squares.into_iter().peekable();
        if squares.peek().is_none() {
            return Ok(());
        }
        if self.is_plot() && !style.stands_out {
            return self.dots(style, squares);
        }
        let Style {
            class, fill, shape, ..
        } = style;
        writeln!(
            self,
            "<g class='{class}' fill='{fill}' stroke='{INK}' stroke-width='3' stroke-linejoin='round'>"
        )?;
        for square in squares {
            let Point { x, y } = self.centre(square);
            if self.is_plot() {
                // A whole piece would hide its neighbours, and reach over the frame.
                writeln!(
                    self,
                    "<circle cx='{x}' cy='{y}' r='20' stroke='{LIGHT_SQUARE}' stroke-width='6'/>"
                )?;
            } else {
                writeln!(
                    self,
                    "<use xlink:href='#queens-{}' x='{x}' y='{y}'/>",
                    shape.name
                )?;
            }
        }
        writeln!(self, "</g>")
    }

    fn dots(
        &mut self,
        Style { class, dot, .. }: Style,
        squares: impl Iterator<Item = Square>,
    ) -> Result<()> {
        let mut drawn = memory::filled((GRAIN * GRAIN / 64) as usize, 0u64)?;
        let mut count = 0u64;
        write!(
            self,
            "<path class='{class}' stroke='{dot}' stroke-linecap='round' d='"
        )?;
        for square in squares {
            let centre @ Point { x, y } = self.centre(square);
            let grain = centre.grain();
            let word = &mut drawn[(grain / 64) as usize];
            let bit = 1 << (grain % 64);
            if *word & bit == 0 {
                *word |= bit;
                count += 1;
                write!(
                    self,
                    "M{x} {y}h0{}",
                    if count.is_multiple_of(16) { "\n" } else { "" }
                )?;
            }
        }
        // The fewer the dots, the larger.
        writeln!(
            self,
            "' stroke-width='{}'/>",
            (PLOT / 8 / count.isqrt().max(1)).clamp(3, 20)
        )
    }

    /// Marks squares, and the diagonals between pairs of squares, as blocked.
    pub(super) fn blocked(
        &mut self,
        squares: &[Square],
        diagonals: impl Iterator<Item = [Square; 2]>,
    ) -> Result<()> {
        if self.is_plot() {
            let mut last = None;
            for ends in diagonals {
                let grain = Some(ends.map(|end| self.centre(end).grain()));
                if std::mem::replace(&mut last, grain) != grain {
                    self.line(
                        "blocked",
                        ends,
                        format_args!("stroke='{BLOCKED}' stroke-width='4'"),
                    )?;
                }
            }
            return self.pieces(
                Style {
                    class: "blocked",
                    ..OBSTACLE
                },
                squares.iter().copied(),
            );
        }
        let steps = |[top, bottom]: [Square; 2]| {
            (0..=bottom.row - top.row)
                .map(move |step| along(top, ray_between(top, bottom).unwrap_or(0), step))
        };
        let mut all = memory::collect(diagonals.flat_map(steps).chain(squares.iter().copied()))?;
        all.sort_unstable();
        all.dedup();
        if all.is_empty() {
            return Ok(());
        }
        // Each is a grey square with a cross on it.
        let grey = format_args!("class='blocked' fill='{BLOCKED}'");
        let cross = format_args!("stroke='{LABEL}' stroke-width='6' stroke-linecap='round'");
        for (paint, outline) in [
            (grey, "m-48-48h96v96h-96z"),
            (cross, "m-15-15 30 30m0-30-30 30"),
        ] {
            write!(self, "<path {paint} d='")?;
            for &square in &all {
                let Point { x, y } = self.centre(square);
                write!(self, "M{x} {y}{outline}")?;
            }
            writeln!(self, "'/>")?;
        }
        Ok(())
    }

    /// The whole of a line that two queens share.
    pub(super) fn guide(&mut self, ends: [Square; 2]) -> Result<()> {
        self.line(
            "line",
            ends,
            format_args!("stroke='{ALARM}' stroke-width='5' stroke-dasharray='10 14'"),
        )
    }

    /// The path of an attack.
    pub(super) fn attack(&mut self, ends: [Square; 2]) -> Result<()> {
        self.line(
            "attack",
            ends,
            format_args!("stroke='{ALARM}' stroke-width='12' stroke-opacity='.75'"),
        )
    }

    fn line(&mut self, class: &str, ends: [Square; 2], paint: fmt::Arguments<'_>) -> Result<()> {
        let [Point { x: x1, y: y1 }, Point { x: x2, y: y2 }] = ends.map(|end| self.centre(end));
        writeln!(
            self,
            "<line class='{class}' x1='{x1}' y1='{y1}' x2='{x2}' y2='{y2}' {paint} stroke-linecap='round'/>"
        )
    }
}
