//! A number for each square, as a heat map with a legend.
//!
//! The colours darken steadily as the numbers grow, so the map also reads in grey. The scale spans
//! the least and the greatest number above 0, and leaves out the given queens, which have the total.

use super::canvas::{Canvas, MAX_CHEQUERED, Point};
use super::draw_constraints;
use super::style::{CELL, FRAME, INK, LABEL, LIGHT_SQUARE};
use crate::board::{Square, SquareState};
use crate::error::{Result, error};
use crate::problem::Problem;
use std::fmt;

/// The colours at equal steps along the scale: from pale yellow, through teal, to navy.
const RAMP: [Rgb; 5] = [
    Rgb([255, 247, 188]),
    Rgb([161, 218, 170]),
    Rgb([65, 174, 192]),
    Rgb([40, 104, 172]),
    Rgb([20, 34, 104]),
];
/// From this far along the scale, a colour is so dark that its number is written in white.
const DARK_FROM: f64 = 0.6;
/// The swatches of the legend.
const SWATCHES: u64 = 20;
/// Longer numbers, or those of a larger board, would be too small to read in their squares.
const MAX_DIGITS_SHOWN: u32 = 6;
const MAX_SIZE_WITH_NUMBERS: u32 = 20;

#[derive(Clone, Copy)]
struct Rgb([u8; 3]);

impl Rgb {
    /// The colour at a position from 0 to 1.
    fn along_ramp(position: f64) -> Self {
        let steps = position * (RAMP.len() - 1) as f64;
        let step = (steps as usize).min(RAMP.len() - 2);
        let Self(from) = RAMP[step];
        let Self(to) = RAMP[step + 1];
        Self(std::array::from_fn(|channel| {
            let from = f64::from(from[channel]);
            let to = f64::from(to[channel]);
            (from + (to - from) * (steps - step as f64)).round() as u8
        }))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self([red, green, blue]) = self;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[derive(Clone, Copy)]
struct Scale {
    least: u64,
    greatest: u64,
}

impl Scale {
    /// From 0 to 1. Numbers that are all equal lie in the middle.
    fn position(self, count: u64) -> f64 {
        match self.greatest - self.least {
            0 => 0.5,
            span => (count - self.least) as f64 / span as f64,
        }
    }
}

impl Problem {
    /// Draws a number for each square, such as those of [`count_by_square`](Self::count_by_square),
    /// as an SVG heat map with a legend. It needs n² numbers, row by row, and n ≤ 64.
    pub fn render_heat_map(&self, counts: &[u64]) -> Result<String> {
        let n = self.size();
        self.check_heat_map()?;
        self.check_one_for_each_square(counts)?;
        let is_coloured = |square: &Square| {
            counts[square.index(n)] > 0 && self.board.state(*square) != Ok(SquareState::Queen)
        };
        let coloured = || Square::all(n).filter(is_coloured);
        let numbers = || coloured().map(|square| counts[square.index(n)]);
        let ends = numbers().min().zip(numbers().max());
        let scale = ends.map(|(least, greatest)| Scale { least, greatest });

        let side = u64::from(n) * CELL;
        let legend_height = if scale.is_some() { side / 6 } else { 0 };
        let title = format_args!("The solutions with a queen on each square of the {n}x{n} board");
        let mut canvas = Canvas::with_footer(n, 1, legend_height, title)?;
        canvas.define_board(|_| Ok(()))?;
        canvas.tile(0, |canvas| {
            // It hides the chequering, which would look like a difference between squares.
            writeln!(
                canvas,
                "<rect width='{side}' height='{side}' fill='{LIGHT_SQUARE}'/>"
            )?;
            if let Some(scale) = scale {
                let counted = coloured().map(|square| (square, counts[square.index(n)]));
                draw_squares(canvas, scale, counted)?;
                draw_legend(canvas, scale, legend_height)?;
            }
            draw_constraints(canvas, &self.board)
        })?;
        canvas.finish()
    }

    /// Refuses a board that is too large for a heat map, before its numbers are worked out.
    pub fn check_heat_map(&self) -> Result<()> {
        match self.size() {
            ..=MAX_CHEQUERED => Ok(()),
            n => Err(error!(
                InvalidArgument,
                "n = {n} is past the limit of {MAX_CHEQUERED} for a heat map"
            )),
        }
    }
}

fn draw_squares(
    canvas: &mut Canvas,
    scale: Scale,
    counted: impl Iterator<Item = (Square, u64)>,
) -> Result<()> {
    let digits = scale.greatest.ilog10() + 1;
    let shows_numbers = digits <= MAX_DIGITS_SHOWN && canvas.size() <= MAX_SIZE_WITH_NUMBERS;
    let font = (144 / u64::from(digits)).min(40);
    writeln!(
        canvas,
        "<g class='heat' font-family='sans-serif' font-size='{font}' text-anchor='middle'>"
    )?;
    for (square, count) in counted {
        let Point { x, y } = canvas.centre(square);
        let position = scale.position(count);
        writeln!(
            canvas,
            "<rect x='{}' y='{}' width='98' height='98' fill='{}'><title>{square}: {count}</title></rect>",
            x - 49,
            y - 49,
            Rgb::along_ramp(position)
        )?;
        if shows_numbers {
            let ink = if position < DARK_FROM { INK } else { "#ffffff" };
            let baseline = y + font * 3 / 8;
            writeln!(
                canvas,
                "<text x='{x}' y='{baseline}' fill='{ink}'>{count}</text>"
            )?;
        }
    }
    writeln!(canvas, "</g>")
}

/// A panel under the board, with the colours in a bar and the numbers of its two ends.
fn draw_legend(canvas: &mut Canvas, scale: Scale, height: u64) -> Result<()> {
    let side = u64::from(canvas.size()) * CELL;
    let frame = canvas.frame();
    let unit = height / 10;
    writeln!(
        canvas,
        "<g class='legend' transform='translate(0 {})' fill='{LABEL}' font-family='sans-serif' font-size='{}'>\n\
         <rect x='-{frame}' width='{}' height='{}' rx='{}' fill='{FRAME}'/>",
        side + frame + unit,
        2 * unit,
        side + 2 * frame,
        height - unit,
        frame / 3
    )?;
    let width = side / SWATCHES;
    for swatch in 0..SWATCHES {
        let position = match scale.least == scale.greatest {
            true => scale.position(scale.least),
            false => swatch as f64 / (SWATCHES - 1) as f64,
        };
        writeln!(
            canvas,
            "<rect x='{}' y='{}' width='{width}' height='{}' fill='{}'/>",
            swatch * width,
            3 * unit / 2,
            3 * unit,
            Rgb::along_ramp(position)
        )?;
    }
    let Scale { least, greatest } = scale;
    let baseline = 15 * unit / 2;
    writeln!(
        canvas,
        "<text y='{baseline}'>{least}</text>\n\
         <text x='{}' y='{baseline}' text-anchor='middle'>solutions</text>\n\
         <text x='{side}' y='{baseline}' text-anchor='end'>{greatest}</text>\n</g>",
        side / 2
    )
}
