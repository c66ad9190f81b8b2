//! `queens attackers`.

use crate::failure::{Failure, Outcome};
use crate::input::{Input, Notation, blame};
use crate::{json, terminal};
use clap::{Args, ValueEnum};
use queens::{Colour, Position, Square, SquareName};
use serde_json::json;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

pub const EXAMPLES: &str = "\
Examples:
  queens attackers --queens '[[0,1],[1,0],[4,0]]' --king '[0,0]'
  echo 'queens = [[0,1],[99,99]], king = [0,0]' | queens attackers - --size 100
  echo '4k3/8/8/7Q/8/8/8/4K3 b - - 0 1' | queens attackers - --format algebraic
  queens attackers positions.epd --each
  queens attackers --king d4 --obstacles 'd6 f4' --reach

A square is [row, col], counted from 0 at the top left. Attackers come in the order NW, N, NE, W, E, SW, S, SE.";

#[derive(Args)]
pub struct Attackers {
    /// A line such as "queens = [[0,1],[1,0]], king = [0,0]", the two arrays alone, JSON, a grid
    /// with Q and K, FEN or EPD; - is standard input
    #[arg(required_unless_present_any = ["queens", "obstacles"])]
    file: Option<PathBuf>,
    /// Queens, beside a file or in place of one: '[[0,1],[1,0]]' or 'b8 a7'
    #[arg(long, value_name = "SQUARES", allow_hyphen_values = true)]
    queens: Option<String>,
    /// The king, in place of any in the file: '[0,0]' or a8
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    #[arg(required_unless_present = "file")]
    king: Option<String>,
    /// Pieces that stop a ray and attack nothing
    #[arg(
        long,
        alias = "blocked",
        value_name = "SQUARES",
        allow_hyphen_values = true
    )]
    obstacles: Option<String>,
    /// In FEN, the king to ask about [default: black, unless White is to move and no white queen
    /// attacks him]
    #[arg(long, ignore_case = true)]
    side: Option<Side>,
    /// The same as --side white
    #[arg(long, conflicts_with = "side")]
    swap: bool,
    /// Print how many squares a queen in the king's place could move along each ray
    #[arg(long, conflicts_with = "format")]
    reach: bool,
    #[arg(long, default_value = "json")]
    format: Format,
    /// Answer each of the input's positions, one a line
    #[arg(long)]
    each: bool,
    #[command(flatten)]
    notation: Notation,
}

#[derive(Clone, Copy, ValueEnum)]
enum Side {
    White,
    Black,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// An array of [row, col]
    Json,
    /// Squares as chess names them, on one line: rank 1 is the bottom row
    Algebraic,
    /// A grid: K the king, Q an attacker, q any other queen, # an obstacle
    Board,
    /// A picture with the attacking rays
    Svg,
}

impl Attackers {
    pub fn run(self) -> Outcome {
        if self.each && matches!(self.format, Format::Board | Format::Svg) {
            let message = "--each prints a line for each position: use --format json or algebraic";
            return Err(Failure::Input(message.into()));
        }
        let mut input = self.open()?;
        let mut out = BufWriter::new(io::stdout().lock());
        if self.each {
            input.read(|reader, text| reader.each_position(text, |_, _| Ok(())))?;
            input.visit(|reader, text, stop| {
                reader.each_position(text, |position, king| {
                    stop.on(self.answer(&position, king, &mut out))
                })
            })?;
        } else {
            let (position, king) = input.read(|reader, text| reader.position(text))?;
            self.answer(&position, king, &mut out)?;
        }
        Ok(out.flush()?)
    }

    fn open(&self) -> Outcome<Input> {
        let mut reader = self.notation.reader()?;
        reader.set_colour(match self.side {
            Some(Side::White) => Some(Colour::White),
            Some(Side::Black) => Some(Colour::Black),
            None => self.swap.then_some(Colour::White),
        });
        if let Some(squares) = &self.queens {
            blame("queens", reader.add_queens(squares))?;
        }
        if let Some(square) = &self.king {
            blame("king", reader.set_king(square))?;
        }
        if let Some(squares) = &self.obstacles {
            blame("obstacles", reader.add_blocked(squares))?;
        }
        Input::open(reader, self.file.as_deref())
    }

    fn answer(&self, position: &Position, king: Square, out: &mut impl Write) -> Outcome {
        if self.reach {
            return Ok(writeln!(out, "{}", json!(position.reach(king)?))?);
        }
        let attackers = position.attackers(king)?;
        match self.format {
            Format::Json => {
                writeln!(
                    out,
                    "{}",
                    json::squares(&attackers, self.notation.output_origin())
                )?;
            }
            Format::Algebraic => {
                let name = |&queen| Some(SquareName::of(queen, position.size())?.to_string());
                writeln!(
                    out,
                    "{}",
                    Vec::from_iter(attackers.iter().filter_map(name)).join(" ")
                )?;
            }
            Format::Board => draw(position, king, out)?,
            Format::Svg => out.write_all(position.render_svg(king)?.as_bytes())?,
        }
        Ok(())
    }
}

fn draw(position: &Position, king: Square, out: &mut impl Write) -> Outcome {
    let n = position.size();
    let cells = position.cells(king)?;
    if terminal::wants_shading() {
        let cell_at = |square: Square| cells[(square.row * n + square.col) as usize];
        return Ok(terminal::shade(out, n, cell_at)?);
    }
    for row in cells.chunks(n as usize) {
        writeln!(
            out,
            "{}",
            String::from_iter(row.iter().map(|cell| cell.mark()))
        )?;
    }
    Ok(())
}
