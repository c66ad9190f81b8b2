//! `queens attackers`, and the pictures of every command.

use crate::common::command::{run, stdout};

const EXAMPLE: &str = "Input: queens = [[0,1],[1,0],[4,0],[0,4],[3,3],[2,4]], king = [0,0]";

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn answer(line: &str, stdin: &str) -> String {
    let ran = run(&words(line), stdin);
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""), "{line}");
    ran.stdout
}

#[test]
fn formats() {
    assert_eq!(answer("attackers -", EXAMPLE), "[[0,1],[1,0],[3,3]]\n");
    assert_eq!(
        answer("attackers - --format algebraic", EXAMPLE),
        "b8 a7 d5\n"
    );
    let board = answer(
        "attackers - --size 5 --format board",
        &format!("{EXAMPLE}, obstacles = [[4,4]]"),
    );
    assert_eq!(board, "KQ..q\nQ....\n....q\n...Q.\nq...#\n");
    assert_eq!(answer("attackers - --format board", &board), board);
}

#[test]
fn flags() {
    let ask = |flags: &str| stdout(&words(&format!("attackers {flags}")));
    assert_eq!(
        ask("--queens [[0,1],[1,0]] --king [0,0]"),
        "[[0,1],[1,0]]\n"
    );
    assert_eq!(ask("--queens [0,1],[1,0] --king 0,0"), "[[0,1],[1,0]]\n");
    assert_eq!(ask("--queens [] --king [0,0]"), "[]\n");
    assert_eq!(ask("--queens h1,a1 --king a8 --obstacles d5"), "[[7,0]]\n");
    assert_eq!(
        ask("--queens [[0,25],[1,26],[1,27]] --king [0,26] --size 30 --format algebraic"),
        "z30 aa29 ab29\n"
    );
    assert_eq!(
        ask("--queens [[4294967294,0]] --king [0,4294967294] --size 4294967295"),
        "[[4294967294,0]]\n"
    );
    let fen = "4k3/8/8/7Q/q7/8/8/3K4 w - - 0 1";
    assert_eq!(
        (
            answer("attackers -", fen),
            answer("attackers - --swap", fen)
        ),
        ("[[3,7]]\n".into(), "[[4,0]]\n".into())
    );
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    for (line, stdin, cause) in [
        (
            "attackers --queens [[8,1]] --king [0,0]",
            "",
            "the queen at (8, 1) is off the 8x8 board",
        ),
        ("attackers --queens [] --king [0,8]", "", "see --size"),
        (
            "attackers --queens [] --king -1,0",
            "",
            "--king: expected a whole number",
        ),
        (
            "attackers --queens [] --king []",
            "",
            "--king: found no king",
        ),
        (
            "attackers --queens [[0,1] --king [0,0]",
            "",
            "--queens: expected ']' to close the bracket",
        ),
        ("attackers --queens []", "", "--king"),
        ("attackers no-such-file", "", "cannot read no-such-file"),
        (
            "attackers -",
            "",
            "standard input: line 1, column 1: expected a position, but the text is empty",
        ),
        (
            "attackers - --size 1001 --format board",
            EXAMPLE,
            "past the limit of 1000 for a grid; draw it as SVG (--format svg)",
        ),
        ("list 12 --format svg", "", "past the limit of 10000 boards"),
    ] {
        let ran = run(&words(line), stdin);
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{line}");
        assert!(ran.stderr.contains(cause), "{line}: {}", ran.stderr);
    }
}

#[test]
fn every_command_draws_what_the_library_does() {
    let draw = |n, columns: &[u32]| {
        queens::Problem::new(n)
            .unwrap()
            .render_svg(columns)
            .unwrap()
    };
    assert_eq!(
        answer("list 6 --format svg", ""),
        draw(6, queens::list(6).unwrap().columns())
    );
    assert_eq!(answer("list 3 --format svg", ""), draw(3, &[]));
    assert_eq!(answer("nth 4 1 --format svg", ""), draw(4, &[2, 0, 3, 1]));
    assert_eq!(
        answer("check - --format svg", "1 3 0 2\n2 0 3 1"),
        draw(4, &[1, 3, 0, 2])
    );
    let board = ".Q..\n....\n....\n#...";
    let solved = queens::Problem::parse(board)
        .unwrap()
        .render_svg(&[1, 3, 0, 2])
        .unwrap();
    assert_eq!(answer("solve - --format svg", board), solved);

    let ran = run(&words("check - --format svg"), "1 3 0 2\n1 3 2 0\n0 1 2 3");
    assert_eq!((ran.status, ran.stdout), (1, draw(4, &[1, 3, 2, 0])));
    assert!(ran.stderr.contains("board 2 of 3"));
}

#[test]
fn the_pictures_in_the_docs_are_current() {
    let manual = include_str!("../../docs/pictures.md");
    let commands = manual
        .lines()
        .filter_map(|line| line.strip_prefix("queens ")?.split_once(" > docs/"));
    let is_current = |(line, file): (&str, &str)| {
        let committed =
            std::fs::read_to_string(crate::common::c::root().join("docs").join(file)).unwrap();
        assert!(
            answer(&line.replace('\'', ""), "")
                .lines()
                .eq(committed.lines()),
            "run: queens {line} > docs/{file}"
        );
    };
    assert_eq!(commands.map(is_current).count(), 2);
}

/// What the command writes to a terminal.
#[cfg(unix)]
fn on_a_terminal(line: &str, no_color: &str) -> String {
    use std::io::Read;

    let (mut ours, theirs) = crate::common::command::terminal();
    let mut command = crate::common::command::command();
    command
        .args(words(line))
        .env("TERM", "xterm")
        .env("NO_COLOR", no_color)
        .stdout(theirs);
    let mut child = command.spawn().unwrap();
    drop(command);
    let mut shown = Vec::new();
    let _linux_ends_with_an_error = ours.read_to_end(&mut shown);
    assert!(child.wait().unwrap().success());
    String::from_utf8(shown).unwrap().replace('\r', "")
}

#[test]
#[cfg(unix)]
fn boards_are_shaded_only_on_a_terminal_that_allows_it() {
    for line in [
        "solve 5",
        "list 4",
        "attackers --queens [[0,3],[1,2]] --king 0,0 --size 4 --format board",
    ] {
        let (plain, shaded) = (answer(line, ""), on_a_terminal(line, ""));
        assert!(
            !plain.contains('\x1b') && shaded.contains("48;5;255m") && shaded.contains("48;5;110m"),
            "{line}"
        );
        let visible: String = shaded
            .split('\x1b')
            .filter_map(|part| Some(part.split_once('m')?.1))
            .collect();
        assert_eq!(visible.replace(' ', ""), plain);
        assert_eq!(on_a_terminal(line, "1"), plain);
    }
    assert_eq!(on_a_terminal("solve 4 --format columns", ""), "1 3 0 2\n");
}
