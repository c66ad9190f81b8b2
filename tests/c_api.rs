//! Runs each program in `c_tests/` against the shared and the static library, and on the portable path.

mod common;

use common::c::{self, Link};
use std::process::Command;

fn run_all(link: Link, simd: &str) {
    let sources = c::files("c_tests", "c");
    assert!(!sources.is_empty());
    for source in sources {
        let report = c::succeed(Command::new(c::build(&source, link, &[])).env("QUEENS_SIMD", simd));
        assert!(report.ends_with(" checks passed\n"), "{}: {report}", source.display());
    }
}

#[test]
fn shared_library() {
    run_all(Link::Shared, "");
}

#[test]
fn static_library_on_the_portable_path() {
    run_all(Link::Static, "portable");
}
