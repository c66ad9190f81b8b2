//! `queens manual` and `queens completions`: man pages and shell completions, made from the
//! definition of the arguments.

use crate::failure::{Failure, Outcome};
use clap::Subcommand;
use clap_complete::Shell;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(Subcommand)]
pub enum Command {
    /// Print a shell's completion script
    Completions {
        /// The shell to complete for
        shell: Shell,
    },
    /// Write the man pages into a folder
    Manual {
        /// Such as ~/.local/share/man/man1. It is made if need be
        folder: PathBuf,
    },
}

impl Command {
    pub fn run(self, mut definition: clap::Command) -> Outcome {
        match self {
            Self::Completions { shell } => {
                // The generator panics if it cannot write, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut definition, "queens", &mut script);
                Ok(io::stdout().write_all(&script)?)
            }
            Self::Manual { folder } => fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(definition, &folder))
                .map_err(|error| {
                    Failure::Input(format!("cannot write into {}: {error}", folder.display()))
                }),
        }
    }
}
