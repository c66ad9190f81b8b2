//! A puzzle and its game as SVG: coloured regions, thin lines between squares, and thick ones
//! between regions. No text in it comes from the user.

use crate::error::Result;
use crate::memory::Text;
use crate::regions::{Mark, Regions};
use crate::square::Square;
use crate::text::write::sheet::sheet;
use crate::text::write::svg::style::{CELL, CROWN, FRAME, INK};

const WALL_WIDTH: u64 = 10;
const PIXELS_PER_SQUARE: u64 = 44;

/// Outlines about the centre of a square.
const STAR: &str = "M0-35 9-11 35-10 15 6 22 32 0 17-22 32-15 6-35-10-9-11z";
const CROSS: &str = "M-12-12 12 12M12-12-12 12";

/// One puzzle alone, or several on a sheet.
pub(super) fn of_all(puzzles: &[&Regions]) -> Result<String> {
    if let [only] = puzzles {
        return of(only);
    }
    let largest = puzzles.iter().map(|puzzle| puzzle.size()).max();
    let side = u64::from(largest.unwrap_or(0)) * PIXELS_PER_SQUARE;
    sheet("region puzzles", side, puzzles.iter().map(|it| of(it)))
}

pub(super) fn of(puzzle: &Regions) -> Result<String> {
    let n = u64::from(puzzle.size());
    let side = n * CELL;
    let margin = WALL_WIDTH / 2;
    let outer = side + WALL_WIDTH;
    let pixels = n * PIXELS_PER_SQUARE;
    let stars = puzzle.stars();
    let mut svg = Text::default();
    svg.add(format_args!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{pixels}' height='{pixels}' \
         viewBox='-{margin} -{margin} {outer} {outer}' role='img'>\n\
         <title>A region puzzle of {n}x{n}, with {stars} in each row, column and region</title>\n\
         <rect width='{side}' height='{side}' fill='{FRAME}'/>\n"
    ))?;
    fill_regions(&mut svg, puzzle)?;
    rule_squares(&mut svg, n)?;
    draw_walls(&mut svg, puzzle)?;
    label_pieces(&mut svg, puzzle)?;
    draw_game(&mut svg, puzzle)?;
    svg.add("</svg>\n")?;
    Ok(svg.0)
}

/// The top left corner of a square.
fn corner(square: Square) -> (u64, u64) {
    (u64::from(square.col) * CELL, u64::from(square.row) * CELL)
}

fn squares_of(puzzle: &Regions, region: u32) -> impl Iterator<Item = Square> {
    let is_in_it = move |&square: &Square| puzzle.region(square) == Some(region);
    puzzle.squares().filter(is_in_it)
}

fn fill_regions(svg: &mut Text, puzzle: &Regions) -> Result<()> {
    for (region, colour) in (0..puzzle.size()).zip(puzzle.colours()) {
        svg.add(format_args!(
            "<path class='region' fill='#{colour:06x}' d='"
        ))?;
        for (x, y) in squares_of(puzzle, region).map(corner) {
            svg.add(format_args!("M{x} {y}h{CELL}v{CELL}H{x}z"))?;
        }
        svg.add("'/>\n")?;
    }
    Ok(())
}

fn rule_squares(svg: &mut Text, n: u64) -> Result<()> {
    let side = n * CELL;
    svg.add(format_args!(
        "<path stroke='{INK}' stroke-opacity='.45' stroke-width='2' d='M0 0"
    ))?;
    for at in (1..n).map(|line| line * CELL) {
        svg.add(format_args!("M{at} 0V{side}M0 {at}H{side}"))?;
    }
    svg.add("'/>\n")
}

fn draw_walls(svg: &mut Text, puzzle: &Regions) -> Result<()> {
    let side = u64::from(puzzle.size()) * CELL;
    svg.add(format_args!(
        "<path class='walls' fill='none' stroke='{INK}' stroke-width='{WALL_WIDTH}' \
         stroke-linecap='square' d='M0 0H{side}V{side}H0z"
    ))?;
    for square @ Square { row, col } in puzzle.squares() {
        let (x, y) = corner(square);
        let differs = |row, col| puzzle.region(Square::new(row, col)) != puzzle.region(square);
        if col > 0 && differs(row, col - 1) {
            svg.add(format_args!("M{x} {y}v{CELL}"))?;
        }
        if row > 0 && differs(row - 1, col) {
            svg.add(format_args!("M{x} {y}h{CELL}"))?;
        }
    }
    svg.add("'/>\n")
}

/// Walls cannot show that several pieces are one region, so their squares get its letter.
fn label_pieces(svg: &mut Text, puzzle: &Regions) -> Result<()> {
    for region in puzzle.regions_in_pieces().iter() {
        let letter = Regions::letter(region as u32);
        svg.add(format_args!(
            "<g fill='{INK}' font-family='sans-serif' font-size='28'>"
        ))?;
        for (x, y) in squares_of(puzzle, region as u32).map(corner) {
            svg.add(format_args!(
                "<text x='{}' y='{}'>{letter}</text>",
                x + 10,
                y + 32
            ))?;
        }
        svg.add("</g>\n")?;
    }
    Ok(())
}

fn draw_game(svg: &mut Text, puzzle: &Regions) -> Result<()> {
    for square in puzzle.squares() {
        let (class, outline, stroke_width) = match puzzle.mark(square)? {
            Mark::Open => continue,
            Mark::Star if puzzle.stars() == 1 => ("star", CROWN.path, 2),
            Mark::Star => ("star", STAR, 2),
            Mark::Cross => ("cross", CROSS, 6),
        };
        let (x, y) = corner(square);
        svg.add(format_args!(
            "<path class='{class}' transform='translate({} {})' fill='{INK}' stroke='{INK}' \
             stroke-width='{stroke_width}' d='{outline}'/>\n",
            x + CELL / 2,
            y + CELL / 2
        ))?;
    }
    Ok(())
}
