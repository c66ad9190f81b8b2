//! How soon long calls stop, and how time and memory grow. `promises.c` does the measuring.

mod common;

use common::c::{self, Link};
use std::process::Command;

fn main() {
    let flags = include_str!("../c_tests/hosted/scarcity.flags").trim();
    let program = c::build(
        &c::root().join("benches/promises.c"),
        Link::Static,
        &[flags],
    );
    print!(
        "{}",
        c::succeed(Command::new(program).args(common::arguments()))
    );
}
