//! Region puzzles beside the SAT solver CaDiCaL, on one thread. It needs CaDiCaL's library and
//! header (Debian's `libcadical-dev`).
//!
//! ```text
//! cargo bench --bench regions                    generate puzzles, then solve those
//! cargo bench --bench regions -- FILE...         solve the puzzles of each file
//! ```
//!
//! To solve is to find a solution and prove it the only one, or find a second. The times are means.

#[path = "../common/mod.rs"]
mod common;

use common::{arguments, best_of, c, compare, show, wall};
use queens::{Reader, RegionGenerator, Regions};
use std::fmt::Write;
use std::fs::File;
use std::path::PathBuf;
use std::process::Command;

/// Size, stars, and how many to make.
const GENERATED: [(u32, u32, usize); 5] = [
    (8, 1, 500),
    (10, 1, 300),
    (12, 1, 100),
    (10, 2, 50),
    (14, 3, 10),
];

struct Cadical(PathBuf);

impl Cadical {
    fn build() -> Self {
        let program = c::scratch("regions-cadical");
        let source = c::root().join("benches/regions/cadical.cpp");
        let mut compiler = c::compiler(true);
        compiler.args(["-std=c++17", "-O2"]).arg(source);
        c::succeed(compiler.arg("-lcadical").arg("-o").arg(&program));
        Self(program)
    }

    /// How many solutions each puzzle has, up to two; and the seconds for all.
    fn solve(&self, puzzles: &[Regions]) -> (Vec<u64>, f64) {
        let mut input = String::new();
        for puzzle in puzzles {
            write!(input, "\n{} {}", puzzle.size(), puzzle.stars()).unwrap();
            for square in puzzle.squares() {
                write!(input, " {}", puzzle.region(square).map_or(-1, i64::from)).unwrap();
            }
        }
        let path = c::scratch("regions-cadical.txt");
        std::fs::write(&path, input).unwrap();
        let output = c::succeed(Command::new(&self.0).stdin(File::open(path).unwrap()));
        let mut counts = Vec::new();
        let mut total = 0.0;
        for line in output.lines() {
            let (count, seconds) = line.split_once(' ').expect("a count and a time");
            counts.push(count.parse().unwrap());
            total += seconds.parse::<f64>().unwrap();
        }
        (counts, total)
    }
}

/// Prints a comparison, and returns CaDiCaL's mean time.
fn solve(name: &str, puzzles: &[Regions], cadical: &Cadical) -> f64 {
    let count = |puzzle: &Regions| puzzle.count(Some(2)).unwrap();
    let (counts, ours) = best_of(3, || wall(|| Vec::from_iter(puzzles.iter().map(count))));
    let (their_counts, theirs) = cadical.solve(puzzles);
    assert_eq!(counts, their_counts, "the counts of {name} differ");
    let many = puzzles.len() as f64;
    compare(
        &format!("solve {name} ({many})"),
        theirs / many,
        ours / many,
    );
    theirs / many
}

fn generate(n: u32, stars: u32, count: usize, cadical: &Cadical) {
    let (puzzles, seconds) = best_of(2, || {
        let mut generator = RegionGenerator::new(n, stars, 1).unwrap();
        wall(|| Vec::from_iter((0..count).map(|_| generator.generate().unwrap())))
    });
    let proof = solve(&format!("new {n}x{n}, k = {stars}"), &puzzles, cadical);
    let each = seconds / count as f64;
    println!(
        "  generate and grade: {} each, {:.0} a second, or {:.2} of CaDiCaL's proofs",
        show(each),
        1.0 / each,
        each / proof
    );
}

fn read(path: &str) -> Vec<Regions> {
    let mut puzzles = Vec::new();
    let keep = |puzzle| {
        puzzles.push(puzzle);
        Ok(())
    };
    let text = std::fs::read(path).expect(path);
    Reader::new().each_regions(text, keep).expect(path);
    puzzles
}

fn main() {
    let cadical = Cadical::build();
    println!("{:<52} {:>11} {:>11}", "", "CaDiCaL", "queens");
    let files = arguments();
    if files.is_empty() {
        for (n, stars, count) in GENERATED {
            generate(n, stars, count, &cadical);
        }
    }
    for path in files {
        solve(&path, &read(&path), &cadical);
    }
}
