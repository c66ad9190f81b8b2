//! Running the `queens` command.

use std::io::Write;
use std::process::{Command, Stdio};

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn command() -> Command {
    Command::new(env!("CARGO_BIN_EXE_queens"))
}

/// Runs the command with a short standard input.
pub fn run(arguments: &[&str], stdin: impl AsRef<[u8]>) -> Ran {
    let mut child = command()
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let _may_exit_without_reading = child.stdin.take().unwrap().write_all(stdin.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran {
        status: output.status.code().unwrap(),
        stdout: text(&output.stdout),
        stderr: text(&output.stderr),
    }
}

/// The standard output of a run that must succeed and say nothing else.
pub fn stdout(arguments: &[&str]) -> String {
    let ran = run(arguments, "");
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""), "{arguments:?}");
    ran.stdout
}

/// A new terminal: the end that we read, and the end that a command writes to.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn terminal() -> (std::fs::File, std::fs::File) {
    use std::os::fd::FromRawFd;
    use std::{fs::File, ptr::null_mut};

    let (mut ours, mut theirs) = (0, 0);
    // SAFETY: `openpty` fills two integers with descriptors that nothing else owns.
    unsafe {
        assert_eq!(
            libc::openpty(&mut ours, &mut theirs, null_mut(), null_mut(), null_mut()),
            0
        );
        (File::from_raw_fd(ours), File::from_raw_fd(theirs))
    }
}
