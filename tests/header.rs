//! The committed header is current, compiles cleanly, and declares exactly what the library
//! exports.

mod common;

use common::c;
use std::collections::BTreeSet;
use std::fs;

const GENERATED: &str = include_str!(concat!(env!("OUT_DIR"), "/queens.h"));

/// The names in C source that start with `queens_` and are followed by a parenthesis.
fn functions(source: &str) -> BTreeSet<&str> {
    let code = source.lines().filter_map(|line| line.split("//").next());
    let names = code.flat_map(|line| {
        line.match_indices("queens_")
            .filter_map(|(at, _)| Some(line[at..].split_once('(')?.0))
    });
    names
        .filter(|name| {
            name.chars()
                .all(|letter| letter == '_' || letter.is_ascii_alphanumeric())
        })
        .collect()
}

#[test]
fn committed_header_is_current() {
    let path = c::root().join("include/queens.h");
    if std::env::var_os("QUEENS_UPDATE_HEADER").is_some() {
        fs::write(&path, GENERATED).unwrap();
    }
    let current = fs::read_to_string(path)
        .unwrap()
        .lines()
        .eq(GENERATED.lines());
    assert!(
        current,
        "include/queens.h is stale; refresh it with QUEENS_UPDATE_HEADER=1 cargo test --test header"
    );
}

#[test]
fn header_is_clean_c99_and_cpp11() {
    for (cpp, language, standard) in [(false, "c", "-std=c99"), (true, "c++", "-std=c++11")] {
        let header = concat!(env!("OUT_DIR"), "/queens.h");
        assert_eq!(
            c::succeed(c::compiler(cpp).args([standard, "-fsyntax-only", "-x", language, header])),
            ""
        );
    }
}

#[test]
fn every_macro_is_prefixed() {
    let macros = GENERATED
        .lines()
        .filter_map(|line| line.strip_prefix("#define "));
    assert_eq!(
        macros
            .filter(|name| !name.starts_with("QUEENS_"))
            .collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
#[cfg(target_os = "linux")]
fn library_exports_exactly_the_header() {
    let library = c::library_folder().join("libqueens.so");
    let symbols = c::succeed(
        std::process::Command::new("nm")
            .args(["-D", "--defined-only"])
            .arg(library),
    );
    let exported: BTreeSet<_> = symbols
        .lines()
        .filter_map(|line| line.split(' ').next_back())
        .collect();
    assert_eq!(exported, functions(GENERATED));
}

#[test]
fn c_tests_call_every_export() {
    let tests: String = c::files("c_tests", "c")
        .iter()
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    assert_eq!(&functions(GENERATED) - &functions(&tests), BTreeSet::new());
}
