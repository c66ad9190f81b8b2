//! The `queens` command: arguments in, text out, no algorithms.

mod attack;
mod check;
mod count;
mod each;
mod estimate;
mod explain;
mod failure;
mod generate;
mod hints;
mod input;
mod json;
mod list;
mod manual;
mod merge;
mod output;
mod pages;
mod picture;
mod regions;
mod show;
mod solve;
mod terminal;
mod trace;
mod work;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser, Subcommand};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  queens solve 8                      draw one solution
  queens list 6 --format columns      every solution, one a line
  queens count 18                     666090624, in under a second
  queens count 8 --queens 'b4 d5'     the ways to finish a board
  queens attackers --queens '[[0,1],[1,0],[4,0]]' --king '[0,0]'

Rows and columns count from 0 unless --origin 1, and row 0 is at the top.
Exit status: 0 done; 1 no solution, or a failed check; 2 bad input, or an I/O or memory error; 3 stopped.";

/// Count, list and solve N queens, and find the queens that attack a king.
#[derive(Parser)]
#[command(name = "queens", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Find one solution, or prove that there is none
    Solve(solve::Solve),
    /// Draw the board with Q for a given queen, . where some solution has a queen, and # where none
    /// has
    Hints(hints::Hints),
    /// Say why a board is impossible, or which queen is forced next
    ///
    /// An impossible board is cut down to a minimal set of its queens, blocked squares and diagonals,
    /// and the exit status is 1. That can take long: after --time-limit or Ctrl-C, it prints the
    /// smallest set so far, with exit status 3.
    Explain(explain::Explain),
    /// Make puzzles: boards that can be finished in exactly one way
    ///
    /// After --time-limit or Ctrl-C, a picture or pages have the puzzles so far, with exit status 3.
    Generate(generate::Generate),
    /// Print the board as it was understood, in a form that reads back or for another solver
    Show(show::Show),
    /// Check that no two queens attack each other, on one board or many, finished or not
    Check(check::Check),
    /// Count the solutions
    Count(count::Count),
    /// Estimate a count's total and its time on this machine, from samples
    ///
    /// Each ± is the half-width of a 95% interval, if the load stays as it is. The last line assumes
    /// that the time falls in proportion to --threads, which may be more than this machine has.
    Estimate(estimate::Estimate),
    /// Add up the checkpoints of a count's shards
    ///
    /// Prints the total once every shard is finished. Until then it says how far the work is and
    /// which shards are missing, with exit status 3.
    ///
    /// The total must pass the symmetry test, and a note says so when that was not applied. A check
    /// that fails gives exit status 2. With --spot-check or --check-units, checks that pass give 0
    /// even while shards are missing.
    Merge(merge::Arguments),
    /// Print every solution
    List(list::List),
    /// Print one solution by its number in the list, without listing those before it
    #[command(allow_missing_positional = true)]
    Nth(list::Nth),
    /// Print the number of a solution in the list, counted from 0
    Rank(list::Rank),
    /// Print random solutions, each exactly as likely as any other
    Sample(list::Sample),
    /// Find the queens that attack a king
    #[command(after_help = attack::EXAMPLES)]
    Attackers(attack::Attackers),
    /// Solve, explain, grade and generate region puzzles (Queens, Star Battle)
    #[command(subcommand, after_help = regions::EXAMPLES)]
    Regions(regions::Job),
    #[command(flatten)]
    Manual(manual::Command),
}

/// Makes a write past `ulimit -f` fail with an error that can be reported, rather than kill us.
#[cfg(unix)]
fn survive_file_size_limit() {
    let _may_fail = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}

/// The library's format "grid" is the command's "board".
fn with_our_word(mut error: clap::Error) -> clap::Error {
    let given = error.get(ContextKind::InvalidValue);
    if given == Some(&ContextValue::String("grid".into()))
        && let Some(ContextValue::Strings(valid)) = error.get(ContextKind::ValidValue)
        && valid.iter().any(|value| value == "board")
    {
        let ours = ContextValue::String("board".into());
        error.insert(ContextKind::SuggestedValue, ours);
    }
    error
}

fn main() -> ExitCode {
    #[cfg(unix)]
    survive_file_size_limit();
    let arguments = Arguments::try_parse().unwrap_or_else(|error| with_our_word(error).exit());
    let outcome = match arguments.command {
        Command::Solve(command) => command.run(),
        Command::Hints(command) => command.run(),
        Command::Explain(command) => command.run(),
        Command::Generate(command) => command.run(),
        Command::Show(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Count(command) => command.run(),
        Command::Estimate(command) => command.run(),
        Command::Merge(command) => command.run(),
        Command::List(command) => command.run(),
        Command::Nth(command) => command.run(),
        Command::Rank(command) => command.run(),
        Command::Sample(command) => command.run(),
        Command::Attackers(command) => command.run(),
        Command::Regions(command) => command.run(),
        Command::Manual(command) => command.run(Arguments::command()),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
