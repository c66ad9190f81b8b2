//! The progress bar of the jobs that need many solves.
#![cfg(unix)]

use crate::common::command::{command, terminal};
use std::io::{BufReader, Read};
use std::process::Stdio;

/// Whether a long command shows a percentage on its terminal. It is ended as soon as it has.
fn shows_a_percentage(arguments: &[&str]) -> bool {
    let (ours, theirs) = terminal();
    let mut child = command()
        .args(arguments)
        .args(["--time-limit", "60"])
        .env("TERM", "xterm")
        .stdout(Stdio::null())
        .stderr(theirs)
        .spawn()
        .unwrap();
    let mut shown = BufReader::new(ours).bytes().map_while(Result::ok);
    let has_shown = shown.any(|byte| byte == b'%');
    child.kill().unwrap();
    child.wait().unwrap();
    has_shown
}

#[test]
fn hints_show_how_much_is_done() {
    assert!(shows_a_percentage(&["hints", "4000"]));
}

#[test]
fn an_explanation_shows_how_much_is_done() {
    let squares = (0..60 * 60).map(|index| [index / 60, index % 60]);
    let one_colour = Vec::from_iter(squares.filter(|[row, col]| (row + col) % 2 == 0));
    let blocked = format!("{one_colour:?}");
    assert!(shows_a_percentage(&[
        "explain",
        "60",
        "--blocked",
        &blocked
    ]));
}
