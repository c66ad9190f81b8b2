//! `queens attackers`.

use crate::failure::{Failure, Outcome};
use crate::input::parse_file;
use crate::square::algebraic;
use crate::terminal::{self, Cell};
use clap::{Args, Subcommand, ValueEnum};
use queens::{Colour, Piece, Position, Square};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

/// The largest board that is written square by square.
const MAX_DRAWN: u32 = 1000;

const EXAMPLES: &str = "\
Examples:
  queens attackers --queens '[[0,1],[1,0],[4,0]]' --king '[0,0]'
  echo 'queens = [[0,1],[99,99]], king = [0,0]' | queens attackers - --size 100
  echo '4k3/8/8/7Q/8/8/8/4K3 b - - 0 1' | queens attackers - --format algebraic

A square is [row, col], counted from 0 at the top left. Attackers come in the order NW, N, NE, W, E, SW, S, SE.";

#[derive(Subcommand)]
pub enum Command {
    /// Find the queens that attack a king
    #[command(after_help = EXAMPLES)]
    Attackers {
        #[command(flatten)]
        input: Input,
        #[arg(long, default_value = "json")]
        format: Format,
    },
}

#[derive(Args)]
pub struct Input {
    /// A line such as "queens = [[0,1],[1,0]], king = [0,0]", the two arrays alone, JSON, a grid
    /// with Q and K, or FEN; - is standard input
    #[arg(required_unless_present_any = ["queens", "king"], conflicts_with_all = ["queens", "king", "obstacles"])]
    file: Option<PathBuf>,
    /// The queens, in place of a file: '[[0,1],[1,0]]' or 'b8 a7'
    #[arg(
        long,
        value_name = "SQUARES",
        requires = "king",
        allow_hyphen_values = true
    )]
    queens: Option<String>,
    /// The king, in place of a file: '[0,0]' or a8
    #[arg(
        long,
        value_name = "SQUARE",
        requires = "queens",
        allow_hyphen_values = true
    )]
    king: Option<String>,
    /// Pieces that stop a ray and attack nothing
    #[arg(long, value_name = "SQUARES", allow_hyphen_values = true)]
    obstacles: Option<String>,
    /// The size of the board, up to 4294967295 [default: what the input shows, or else 8]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    size: Option<u32>,
    /// In FEN, ask which black queens attack the white king [default: white queens, black king]
    #[arg(long)]
    swap: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// An array of [row, col]
    Json,
    /// Squares as chess names them, on one line: rank 1 is the bottom row
    Algebraic,
    /// A grid: K the king, Q an attacker, q any other queen, # an obstacle
    Board,
    /// A picture with the attacking rays
    Svg,
}

impl Input {
    fn read(&self) -> Outcome<(Position, Square)> {
        let colour = if self.swap {
            Colour::White
        } else {
            Colour::Black
        };
        let parse = |text: &[u8]| Position::parse(text, self.size, colour);
        if let Some(file) = &self.file {
            return parse_file(file, parse);
        }
        // The flags become a text with a line for each, so the line of an error tells which flag is
        // at fault.
        let flags = [
            ("queens", &self.queens),
            ("king", &self.king),
            ("obstacles", &self.obstacles),
        ];
        let mut text = String::new();
        for (name, value) in flags {
            let value = value.as_deref().unwrap_or("").replace(['\n', '\r'], " ");
            if value.matches(['[', '(', '{']).count() != value.matches([']', ')', '}']).count() {
                return Err(Failure::Input(format!(
                    "--{name}: its brackets do not match"
                )));
            }
            text += &format!("{name} = [{value}]\n");
        }
        parse(text.as_bytes()).map_err(|error| {
            let message = error.to_string();
            let blame = |(line, (name, _))| {
                let (_column, cause) = message
                    .strip_prefix(&format!("line {line},"))?
                    .split_once(": ")?;
                Some(Failure::Input(format!("--{name}: {cause}")))
            };
            (1..).zip(flags).find_map(blame).unwrap_or(error.into())
        })
    }
}

impl Command {
    pub fn run(self) -> Outcome {
        let Self::Attackers { input, format } = self;
        let (position, king) = input.read()?;
        let (n, attackers) = (position.size(), position.attackers(king)?);
        let listed = |name: &dyn Fn(&Square) -> String, between| {
            Vec::from_iter(attackers.iter().map(name)).join(between)
        };
        let mut out = BufWriter::new(io::stdout().lock());
        match format {
            Format::Json => writeln!(
                out,
                "[{}]",
                listed(&|queen| format!("[{},{}]", queen.row, queen.col), ",")
            )?,
            Format::Algebraic => writeln!(out, "{}", listed(&|&queen| algebraic(n, queen), " "))?,
            Format::Board => draw(&mut out, &position, king, &attackers)?,
            Format::Svg => out.write_all(position.render_svg(king)?.as_bytes())?,
        }
        Ok(out.flush()?)
    }
}

fn draw(out: &mut impl Write, position: &Position, king: Square, attackers: &[Square]) -> Outcome {
    let n = position.size();
    if n > MAX_DRAWN {
        return Err(Failure::Input(format!(
            "n = {n} is past the limit of {MAX_DRAWN} for a grid; use --format svg"
        )));
    }
    let index = |square: Square| (square.row * n + square.col) as usize;
    let mut cells = vec![Cell::Empty; (n * n) as usize];
    for (piece, cell) in [
        (Piece::Queen, Cell::Bystander),
        (Piece::Obstacle, Cell::Blocked),
    ] {
        position
            .squares(piece)?
            .into_iter()
            .for_each(|square| cells[index(square)] = cell);
    }
    for &queen in attackers {
        // The squares of a line are evenly spaced in `cells`.
        let (from, to) = (index(queen.min(king)), index(queen.max(king)));
        let steps = queen
            .row
            .abs_diff(king.row)
            .max(queen.col.abs_diff(king.col)) as usize;
        (from..to)
            .step_by((to - from) / steps)
            .for_each(|at| cells[at] = Cell::Crossed);
        cells[index(queen)] = Cell::Attacker;
    }
    cells[index(king)] = Cell::King;

    if terminal::wants_shading() {
        return Ok(terminal::shade(out, n, |square| cells[index(square)])?);
    }
    for row in cells.chunks(n as usize) {
        out.write_all(&Vec::from_iter(
            row.iter().map(|cell| cell.mark()).chain([b'\n']),
        ))?;
    }
    Ok(())
}
