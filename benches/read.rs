//! What `queens check` costs for each format: CPU time for a byte beside the permutation's, and
//! peak memory beside the size of the text.
//!
//! ```text
//! cargo bench --bench read [-- WORD]      only the formats whose name has the word
//! ```
#![cfg_attr(not(unix), allow(dead_code))]

mod common;

use queens::{BoardFormat, PlacementFormat, PlacementWriter, Problem, Square, SquareName};
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

/// The size of the boards that are written as lists, as grids, and by the thousand.
const LISTED: u32 = 1_000_000;
const DRAWN: u32 = 3_000;
const SMALL: u32 = 13;
const RUNS: usize = 5;

type Writer = fn() -> String;

/// The first is what the others are compared with.
const FORMATS: &[(&str, Writer)] = &[
    ("permutation", || list("", " ", "", |it| it.col.to_string())),
    ("columns, one a line", || {
        list("", "\n", "", |it| it.col.to_string())
    }),
    ("columns in JSON", || {
        list("[", ", ", "]", |it| it.col.to_string())
    }),
    ("pairs, one a line", || {
        list("", "\n", "", |it| format!("{} {}", it.row, it.col))
    }),
    ("pairs in JSON", || {
        list("[", ",", "]", |it| format!("[{},{}]", it.row, it.col))
    }),
    ("pairs in CSV", || {
        list("row,col\n", "\n", "", |it| format!("{},{}", it.row, it.col))
    }),
    ("objects in JSON", || {
        list("[", ",", "]", |it| {
            format!(r#"{{"row":{},"col":{}}}"#, it.row, it.col)
        })
    }),
    ("Python dict", || {
        list("{", ", ", "}", |it| format!("{}: {}", it.row, it.col))
    }),
    ("clingo", || {
        list("", " ", "", |it| format!("queen({},{})", it.row, it.col))
    }),
    ("algebraic", || {
        list("", " ", "", |it| {
            SquareName::of(it, LISTED).unwrap().to_string()
        })
    }),
    ("FEN", || solved(LISTED).to_text(BoardFormat::Fen).unwrap()),
    ("grid", || grid("", ["Q", "."], "", "\n", "")),
    ("grid with spaces", || grid("", ["Q", "."], " ", "\n", "")),
    ("grid in CSV", || grid("", ["1", "0"], ",", "\n", "")),
    ("grid of JSON strings", || {
        grid("[\"", ["Q", "."], "", "\",\n\"", "\"]")
    }),
    ("grid of JSON numbers", || {
        grid("[[", ["1", "0"], ",", "],\n[", "]]")
    }),
    ("many, as columns", || many(PlacementFormat::Columns)),
    ("many, as squares", || many(PlacementFormat::Algebraic)),
    ("many, as grids", || many(PlacementFormat::Grid)),
    ("many, as JSON", || many(PlacementFormat::Json)),
    ("many, labelled", || {
        let labelled = |(index, line): (usize, &str)| {
            format!("Solution {}: [{}]\n", index + 1, line.replace(' ', ", "))
        };
        many(PlacementFormat::Columns)
            .lines()
            .enumerate()
            .map(labelled)
            .collect()
    }),
];

fn solution(n: u32) -> impl Iterator<Item = Square> {
    let mut problem = Problem::new(n).unwrap();
    problem.set_seed(1);
    let columns = problem.solve().unwrap();
    (0..).zip(columns).map(|(row, col)| Square::new(row, col))
}

fn solved(n: u32) -> Problem {
    let mut problem = Problem::new(n).unwrap();
    solution(n).for_each(|queen| problem.place(queen).unwrap());
    problem
}

fn list(start: &str, between: &str, end: &str, item: fn(Square) -> String) -> String {
    let items = Vec::from_iter(solution(LISTED).map(item));
    format!("{start}{}{end}\n", items.join(between))
}

fn grid(start: &str, [queen, empty]: [&str; 2], space: &str, between: &str, end: &str) -> String {
    let row = |at: Square| {
        let mark = |col| if col == at.col { queen } else { empty };
        Vec::from_iter((0..DRAWN).map(mark)).join(space)
    };
    let rows = Vec::from_iter(solution(DRAWN).map(row));
    format!("{start}{}{end}\n", rows.join(between))
}

/// Every solution of a small board, four times over.
fn many(format: PlacementFormat) -> String {
    let solutions = Problem::new(SMALL).unwrap().list().unwrap();
    let mut text = Vec::new();
    let mut writer = PlacementWriter::new(SMALL, format);
    for columns in solutions.columns().repeat(4).chunks(SMALL as usize) {
        writer.write(columns, &mut text).unwrap();
    }
    writer.finish(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

/// The CPU seconds and the peak bytes of one check. A child inherits its parent's peak, so this
/// runs in a small process of its own.
#[cfg(unix)]
#[allow(unsafe_code)]
fn measure(file: &Path) {
    let mut check = Command::new(env!("CARGO_BIN_EXE_queens"));
    check
        .args(["check", "--complete", "-"])
        .stdout(Stdio::null());
    let mut run = || {
        assert!(
            check
                .stdin(File::open(file).unwrap())
                .status()
                .unwrap()
                .success()
        )
    };
    let ((), seconds) = common::best_of(RUNS, || common::cpu(&mut run));
    // SAFETY: `rusage` is plain integers, and `getrusage` only fills it.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    println!("{seconds} {}", usage.ru_maxrss * unit);
}

#[cfg(unix)]
fn main() {
    let arguments = common::arguments();
    let file = common::c::scratch("text-to-check");
    if arguments == ["--measure"] {
        return measure(&file);
    }
    println!(
        "{:<24} {:>7} {:>10} {:>14} {:>14}",
        "format", "MB", "time", "time per byte", "memory / text"
    );
    let mut baseline = None;
    for (name, write) in FORMATS {
        if baseline.is_some() && !arguments.iter().all(|word| name.contains(word)) {
            continue;
        }
        fs::write(&file, write()).unwrap();
        let bytes = file.metadata().unwrap().len() as f64;
        let report =
            common::c::succeed(Command::new(std::env::current_exe().unwrap()).arg("--measure"));
        let (seconds, peak) = report.trim().split_once(' ').unwrap();
        let seconds: f64 = seconds.parse().unwrap();
        let peak: f64 = peak.parse().unwrap();
        let per_byte = seconds / bytes;
        println!(
            "{name:<24} {:>7.1} {:>10} {:>13.1}x {:>13.1}x",
            bytes / 1e6,
            common::show(seconds),
            per_byte / *baseline.get_or_insert(per_byte),
            peak / bytes,
        );
    }
}

#[cfg(not(unix))]
fn main() {
    println!("this benchmark needs getrusage");
}
