//! The committed header and the wrappers' tables of it are current. The header compiles cleanly,
//! reads as a manual, and declares exactly what the library exports.

mod api;
#[path = "../common/mod.rs"]
mod common;
mod generate;
mod tables;

use api::Api;
use common::c;
use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

static GENERATED: LazyLock<String> = LazyLock::new(generate::header);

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
fn generated_files_are_current() {
    let api = Api::read(&GENERATED);
    for (file, text) in [
        ("include/queens.h", GENERATED.clone()),
        ("python/queens/_header.py", tables::python(&api)),
        ("js/src/header.ts", tables::typescript(&api)),
    ] {
        let path = c::root().join(file);
        if std::env::var_os("QUEENS_UPDATE_HEADER").is_some() {
            fs::write(&path, &text).unwrap();
        }
        assert!(
            fs::read_to_string(path).unwrap().lines().eq(text.lines()),
            "{file} is stale; refresh it with QUEENS_UPDATE_HEADER=1 cargo test --test header"
        );
    }
}

#[test]
fn the_tables_have_every_function() {
    let api = Api::read(&GENERATED);
    let names = api.functions.iter().map(|function| &*function.name);
    assert_eq!(BTreeSet::from_iter(names), functions(&GENERATED));
}

#[test]
fn header_opens_with_the_two_main_jobs_and_their_statuses() {
    let front = Vec::from_iter(GENERATED.lines().take(100)).join("\n");
    for name in [
        "queens_solve",
        "queens_count",
        "queens_list",
        "queens_attackers",
    ] {
        assert!(functions(&front).contains(name), "{name}");
    }
    assert!(front.contains("#define QUEENS_INTERNAL_ERROR"));
    assert!(!GENERATED.contains("cbindgen"));
}

#[test]
fn header_is_clean_c99_and_cpp11() {
    let header = c::scratch("generated.h");
    fs::write(&header, &*GENERATED).unwrap();
    for (cpp, language, standard) in [(false, "c", "-std=c99"), (true, "c++", "-std=c++11")] {
        assert_eq!(
            c::succeed(
                c::compiler(cpp)
                    .args([standard, "-fsyntax-only", "-x", language])
                    .arg(&header)
            ),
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
    assert_eq!(exported, functions(&GENERATED));
}

#[test]
fn c_tests_call_every_export() {
    let tests: String = c::files("c_tests", "c")
        .iter()
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    assert_eq!(&functions(&GENERATED) - &functions(&tests), BTreeSet::new());
}
