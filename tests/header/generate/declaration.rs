//! One constant, type or function of the header, with its comment.

/// The longest line.
pub const WIDTH: usize = 120;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Constant,
    Type,
    Function,
}

pub struct Declaration {
    pub kind: Kind,
    pub name: String,
    /// Its lines, each with its `//`.
    comment: Vec<String>,
    pub code: String,
}

/// Cuts up cbindgen's output, in which an empty line ends each declaration.
pub fn split(text: &str) -> Vec<Declaration> {
    text.trim().split("\n\n").map(Declaration::new).collect()
}

/// The library's names in some code, apart from its comments.
pub fn names_in(code: &str) -> impl Iterator<Item = &str> {
    code.lines()
        .filter_map(|line| line.split("//").next())
        .flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '_'))
        .filter(|word| word.starts_with("queens_") || word.starts_with("QUEENS_"))
}

impl Declaration {
    fn new(paragraph: &str) -> Self {
        let lines = Vec::from_iter(paragraph.lines());
        let comment_lines = lines.iter().take_while(|line| line.starts_with("//"));
        let (comment, code) = lines.split_at(comment_lines.count());
        // A section's title and the line after it are no part of the comment.
        let comment = match comment {
            [title, _, rest @ ..] if title.starts_with("// ====") => rest,
            whole => whole,
        };
        let code = code.join("\n");
        let kind = match code.split(' ').next() {
            Some("#define") => Kind::Constant,
            Some("typedef") => Kind::Type,
            _ => Kind::Function,
        };
        let name = match kind {
            Kind::Function => code
                .split('(')
                .next()
                .and_then(|start| names_in(start).last()),
            Kind::Constant | Kind::Type => names_in(&code).next(),
        };
        Self {
            kind,
            name: name.expect("every name has the prefix").into(),
            comment: comment.iter().map(|&line| line.into()).collect(),
            code,
        }
    }

    /// Whether two constants belong together, as QUEENS_ORDER_ANY and QUEENS_ORDER_LEXICOGRAPHIC do.
    /// cbindgen keeps no trace of their type, so the statuses are known by their place: each is one
    /// more than the last.
    pub fn is_kin_of(&self, next: &Self) -> bool {
        let are_constants = self.kind == Kind::Constant && next.kind == Kind::Constant;
        let has_same_family = self.name.split('_').nth(1) == next.name.split('_').nth(1);
        are_constants && (has_same_family || self.value().map(|value| value + 1) == next.value())
    }

    fn value(&self) -> Option<u64> {
        self.code.rsplit(' ').next()?.parse().ok()
    }
}

/// Writes one declaration, or some constants as a table with the comments beside them.
pub fn write(group: &[Declaration]) -> String {
    let code_width = group.iter().map(|one| one.code.len()).max().unwrap_or(0);
    let write_one = |one: &Declaration| match &one.comment[..] {
        [line] if one.kind == Kind::Constant && code_width + 2 + line.len() <= WIDTH => {
            format!("{:code_width$}  {line}", one.code)
        }
        lines => String::from_iter(lines.iter().flat_map(|line| [line, "\n"])) + &one.code,
    };
    Vec::from_iter(group.iter().map(write_one)).join("\n")
}
