//! Hard boards, beside the SAT solver CaDiCaL, which must be on the PATH. Every verdict is checked.

use crate::common::{compare, cpu};
use crate::families::{blocked, excluded, is_solution};
use crate::naive::Puzzle;
use queens::{ErrorKind, Problem, Square, SquareState};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;
use std::process::Command;

pub struct Case {
    family: String,
    problem: Problem,
    is_solvable: Option<bool>,
}

/// `answers.tsv` has a line for each board: its path, whose first folder is its family, and
/// `solvable` or `impossible`.
pub fn published(folder: &Path) -> Vec<Case> {
    let case = |line: &str| {
        let (path, verdict) = line.split_once('\t').expect("a path and a verdict");
        let problem = Problem::parse(std::fs::read(folder.join(path)).expect(path)).expect(path);
        Case {
            family: path.split('/').next().unwrap().into(),
            problem,
            is_solvable: Some(verdict == "solvable"),
        }
    };
    std::fs::read_to_string(folder.join("answers.tsv"))
        .expect("answers.tsv")
        .lines()
        .map(case)
        .collect()
}

/// Boards with as many open squares, or excluded diagonals, as the published ones, and two sizes
/// between those.
pub fn fresh(seed: u64) -> Vec<Case> {
    let rng = &mut fastrand::Rng::with_seed(seed);
    let mut cases = Vec::new();
    let mut add = |family: &str, puzzle: Puzzle| {
        cases.push(Case {
            family: family.into(),
            problem: puzzle.problem(),
            is_solvable: None,
        });
    };
    for _ in 0..10 {
        [(40, 280), (48, 342), (56, 402)]
            .into_iter()
            .for_each(|(n, open)| add("blocked", blocked(n, open, rng)));
        [(17, 14), (19, 17), (21, 19)]
            .into_iter()
            .for_each(|(n, count)| add("diagonals", excluded(n, count, rng)));
    }
    cases
}

#[derive(Default)]
struct Totals {
    boards: u32,
    solvable: u32,
    stopped: u32,
    theirs: f64,
    ours: f64,
}

pub fn run(cases: Vec<Case>, patience: u32) {
    let mut groups: BTreeMap<(String, u32), Totals> = BTreeMap::new();
    for Case {
        family,
        problem,
        is_solvable,
    } in cases
    {
        let n = problem.size();
        let (solution, ours) = cpu(|| problem.solve());
        let squares = (0..n * n).map(|index| Square::new(index / n, index % n));
        let (open, blocked): (Vec<_>, _) =
            squares.partition(|&at| problem.square(at) != Ok(SquareState::Blocked));
        match &solution {
            Ok(columns) => assert!(is_solution(
                &Puzzle {
                    blocked,
                    ..Puzzle::empty(n)
                },
                columns
            )),
            Err(error) => assert_eq!(error.kind(), ErrorKind::NoSolution),
        }
        let (verdict, theirs) = if patience > 0 {
            cadical(n, &open, patience)
        } else {
            (None, 0.0)
        };
        assert!(
            [is_solvable, verdict]
                .iter()
                .flatten()
                .all(|&known| known == solution.is_ok()),
            "wrong verdict"
        );
        for size in [n, u32::MAX] {
            let totals = groups.entry((family.clone(), size)).or_default();
            totals.boards += 1;
            totals.solvable += u32::from(solution.is_ok());
            totals.stopped += u32::from(verdict.is_none());
            (totals.theirs, totals.ours) = (totals.theirs + theirs, totals.ours + ours);
        }
    }
    println!(
        "{:<52} {:>11} {:>11}",
        "boards, solvable, CaDiCaL stopped", "CaDiCaL", "queens"
    );
    for (
        (family, size),
        Totals {
            boards,
            solvable,
            stopped,
            theirs,
            ours,
        },
    ) in groups
    {
        let size = if size == u32::MAX {
            "all".into()
        } else {
            format!("n = {size}")
        };
        compare(
            &format!("{family}, {size}: {boards}, {solvable}, {stopped}"),
            theirs,
            ours,
        );
    }
}

/// A variable for each open square; at least one queen in each row and each column; no two on a
/// line.
fn encode(n: u32, open: &[Square]) -> String {
    let mut lines = vec![Vec::new(); 6 * n as usize];
    for (variable, &Square { row, col }) in (1i32..).zip(open) {
        for line in [row, n + col, 2 * n + row + col, 5 * n + row - col] {
            lines[line as usize].push(variable);
        }
    }
    let mut clauses = lines[..2 * n as usize].to_vec();
    for line in &lines {
        for (index, first) in line.iter().enumerate() {
            clauses.extend(line[..index].iter().map(|second| vec![-first, -second]));
        }
    }
    let mut text = format!("p cnf {} {}\n", open.len(), clauses.len());
    for clause in clauses {
        clause
            .iter()
            .for_each(|literal| write!(text, "{literal} ").unwrap());
        text += "0\n";
    }
    text
}

/// CaDiCaL's verdict, unless it was stopped, and its time.
fn cadical(n: u32, open: &[Square], patience: u32) -> (Option<bool>, f64) {
    let formula =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("board-{}.cnf", std::process::id()));
    std::fs::write(&formula, encode(n, open)).unwrap();
    // CaDiCaL's own limit goes by the wall clock.
    let script = format!("ulimit -t {patience}; exec cadical -q -n \"$0\"");
    let (output, seconds) = cpu(|| {
        Command::new("sh")
            .args(["-c", &script])
            .arg(&formula)
            .output()
            .unwrap()
    });
    std::fs::remove_file(formula).unwrap();
    match output.status.code() {
        Some(code @ (10 | 20)) => (Some(code == 10), seconds),
        None => (None, seconds),
        _ => panic!(
            "cadical failed: {}",
            String::from_utf8_lossy(&output.stderr)
        ),
    }
}
