//! The sections of the header, as the source has them.
//!
//! A doc comment that opens with `==== Title ====` starts a section. The first in a file also takes
//! what stands above it, and a file with none goes on with the section before.

use super::declaration::names_in;
use std::fs;
use std::path::Path;

/// Each section's title, and the names that are declared in it.
pub fn read(module: &Path) -> Vec<(String, Vec<String>)> {
    let mut sections = Vec::new();
    add_module(module, &mut sections);
    sections
}

fn add_module(file: &Path, sections: &mut Vec<(String, Vec<String>)>) {
    let source = fs::read_to_string(file).expect("the FFI module can be read");
    let mut titles = source.lines().filter_map(title);
    sections.extend(titles.next().map(|first| (first.into(), Vec::new())));
    let mut is_past_first_title = false;
    for line in source.lines() {
        if let Some(title) = title(line) {
            if is_past_first_title {
                sections.push((title.into(), Vec::new()));
            }
            is_past_first_title = true;
        } else if let Some(name) = submodule(line) {
            let plain = file.with_file_name(format!("{name}.rs"));
            let in_folder = file.with_file_name(name).join("mod.rs");
            add_module(if plain.exists() { &plain } else { &in_folder }, sections);
        } else if line.starts_with("pub ")
            && let Some(name) = names_in(line).next()
            && let Some((_, names)) = sections.last_mut()
        {
            names.push(name.into());
        }
    }
}

fn title(line: &str) -> Option<&str> {
    line.strip_prefix("/// ==== ")?.strip_suffix(" ====")
}

fn submodule(line: &str) -> Option<&str> {
    let line = line.trim_start_matches("pub(super) ");
    line.strip_prefix("mod ")?.strip_suffix(';')
}
