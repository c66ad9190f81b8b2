//! Solving, on one thread. Times are CPU time.
//!
//! ```text
//! cargo bench --bench solve                      open boards, and random solutions of huge ones
//! cargo bench --bench solve -- boards FOLDER     the boards that FOLDER/answers.tsv lists, beside CaDiCaL
//! cargo bench --bench solve -- fresh SEED        new random boards of the same families, beside CaDiCaL
//! ```
//!
//! A further argument gives the seconds after which CaDiCaL is stopped, 20 by default; 0 leaves it
//! out.

#[path = "../common/mod.rs"]
mod common;
#[allow(dead_code)] // Shared with the tests.
#[path = "../../tests/common/families.rs"]
mod families;
#[allow(dead_code)]
#[path = "../../tests/common/naive.rs"]
mod naive;

mod open;
mod tight;

fn main() {
    let arguments = common::arguments();
    let patience = arguments
        .get(2)
        .map_or(20, |seconds| seconds.parse().expect("whole seconds"));
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => open::run(),
        ["boards", folder, ..] => tight::run(tight::published(folder.as_ref()), patience),
        ["fresh", seed, ..] => tight::run(tight::fresh(seed.parse().expect("a seed")), patience),
        _ => panic!("expected no arguments, `boards FOLDER [SECONDS]` or `fresh SEED [SECONDS]`"),
    }
}
