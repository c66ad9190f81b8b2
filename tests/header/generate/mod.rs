//! Makes `queens.h` from `src/ffi/`.
//!
//! cbindgen translates the declarations, but sorts them by kind, with every constant before the
//! first function. So they are put back in the sections of the source, and set into `template.h`.

mod declaration;
mod outline;

use declaration::{Declaration, Kind};
use std::path::Path;

const ROOT: &str = "src/ffi/mod.rs";

/// The sections that come before the index: the statuses and the two main jobs.
const FRONT_SECTIONS: usize = 3;

struct Section {
    title: String,
    declarations: Vec<Declaration>,
}

pub fn header() -> String {
    let sections = arrange(declaration::split(&translate()));
    let (front, rest) = sections.split_at(FRONT_SECTIONS);
    include_str!("template.h")
        .replace("\r\n", "\n")
        .replace("@FRONT@", &write(front))
        .replace("@INDEX@", &index(rest))
        .replace("@SECTIONS@", &write(rest))
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("@VERSION_MAJOR@", env!("CARGO_PKG_VERSION_MAJOR"))
        .replace("@VERSION_MINOR@", env!("CARGO_PKG_VERSION_MINOR"))
        .replace("@VERSION_PATCH@", env!("CARGO_PKG_VERSION_PATCH"))
}

/// The bare declarations in C.
fn translate() -> String {
    let mut config = cbindgen::Config {
        language: cbindgen::Language::C,
        usize_is_size_t: true,
        line_length: declaration::WIDTH,
        documentation_style: cbindgen::DocumentationStyle::C99,
        no_includes: true,
        ..Default::default()
    };
    let renames = &mut config.export.rename;
    renames.insert("Square".into(), "queens_square".into());
    let mut text = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src("src/square.rs")
        .with_src(ROOT)
        .generate()
        .expect("cbindgen reads the FFI module")
        .write(&mut text);
    String::from_utf8(text).expect("the header is text")
}

/// Deals the declarations to their sections, where the functions come last.
fn arrange(mut unplaced: Vec<Declaration>) -> Vec<Section> {
    let mut sections = Vec::new();
    for (title, names) in outline::read(Path::new(ROOT)) {
        let mut declarations = Vec::new();
        for name in names {
            place(&name, &mut unplaced, &mut declarations);
        }
        declarations.sort_by_key(|declaration| declaration.kind == Kind::Function);
        sections.push(Section {
            title,
            declarations,
        });
    }
    if let Some(Declaration { name, .. }) = unplaced.first() {
        panic!("{name} is in no section of the header");
    }
    sections
}

/// Places a declaration, after any types that it needs and that have no place yet.
fn place(name: &str, unplaced: &mut Vec<Declaration>, placed: &mut Vec<Declaration>) {
    if let Some(at) = unplaced.iter().position(|other| other.name == name) {
        let declaration = unplaced.remove(at);
        for needed in declaration::names_in(&declaration.code) {
            place(needed, unplaced, placed);
        }
        placed.push(declaration);
    }
}

fn write(sections: &[Section]) -> String {
    let mut paragraphs = Vec::new();
    for section in sections {
        paragraphs.push(format!("// ==== {} ====", section.title));
        let groups = section.declarations.chunk_by(Declaration::is_kin_of);
        paragraphs.extend(groups.map(declaration::write));
    }
    paragraphs.join("\n\n")
}

fn index(sections: &[Section]) -> String {
    let line = |section: &Section| {
        let mut declarations = section.declarations.iter();
        let first = declarations.find(|declaration| declaration.kind == Kind::Function);
        let first = first.expect("each section has a function");
        format!("//     {:<56}{}", section.title, first.name)
    };
    Vec::from_iter(sections.iter().map(line)).join("\n")
}
