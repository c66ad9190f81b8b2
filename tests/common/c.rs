//! Compiling C and C++ against the library that cargo has just built. The benchmarks use this too.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

#[derive(Clone, Copy, Debug)]
pub enum Link {
    Shared,
    Static,
    /// Without the library.
    Nothing,
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Where cargo put the libraries: beside the running test.
pub fn library_folder() -> PathBuf {
    env::current_exe().unwrap().parent().unwrap().to_owned()
}

/// A path for something that a test makes.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// The files in a folder of the project with one extension, sorted.
pub fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let all = fs::read_dir(root().join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = all
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect();
    files.sort();
    files
}

/// The C or C++ compiler, with every warning an error and the header on its path.
pub fn compiler(cpp: bool) -> Command {
    let mut build = cc::Build::new();
    build
        .target(env!("QUEENS_BUILD_TARGET"))
        .host(env!("QUEENS_BUILD_HOST"))
        .opt_level(1)
        .debug(false);
    let mut command = build
        .cpp(cpp)
        .cargo_metadata(false)
        .get_compiler()
        .to_command();
    command
        .args(["-Wall", "-Wextra", "-pedantic", "-Werror", "-I"])
        .arg(root().join("include"));
    command
}

/// Builds one C99 or C++17 file into a program.
pub fn build(source: &Path, link: Link, flags: &[&str]) -> PathBuf {
    let cpp = source
        .extension()
        .is_some_and(|extension| extension == "cpp");
    let name = source
        .strip_prefix(root())
        .unwrap_or(source)
        .to_string_lossy()
        .replace(['/', '\\', '.'], "-");
    let program = scratch(&format!("{name}-{link:?}"));
    let mut command = compiler(cpp);
    command
        .arg(if cpp { "-std=c++17" } else { "-std=c99" })
        .args(flags)
        .arg(source)
        .arg("-o")
        .arg(&program);
    let folder = library_folder();
    match link {
        Link::Shared => command
            .arg("-L")
            .arg(&folder)
            .arg("-lqueens")
            .arg(format!("-Wl,-rpath,{}", folder.display())),
        Link::Static => command.arg(folder.join("libqueens.a")),
        Link::Nothing => &mut command,
    };
    succeed(command.args(["-lpthread", "-ldl", "-lm"]));
    program
}

/// Runs a program that must succeed, and returns its standard output.
pub fn succeed(command: &mut Command) -> String {
    // A command's own `Debug` form would put the whole environment in the log.
    let shown = format!(
        "{:?} {:?}",
        command.get_program(),
        command.get_args().collect::<Vec<_>>()
    );
    // Cargo's search path may lead to an older copy of the library, in the folder above.
    let output = command
        .env_remove("LD_LIBRARY_PATH")
        .output()
        .unwrap_or_else(|error| panic!("{shown}: {error}"));
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(
        output.status.success(),
        "{shown}: {}\n{stdout}{stderr}",
        output.status
    );
    stdout
}
