//! The ids on one line: `aabb`, `A A B B`, `"red","red"` or `🟥🟥🟦🟦`.

use crate::text::read::lex::token::{first_line, is_quote, is_space};
use crate::text::read::lines::is_framing;

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '\t' | '，' | '；')
}

pub(super) fn is_bracket(c: char) -> bool {
    matches!(c, '[' | ']' | '(' | ')' | '{' | '}')
}

/// Without the spaces, quotes, brackets and separators around it.
pub(super) fn unwrapped(text: &str) -> &str {
    text.trim_matches(|c: char| {
        !c.is_ascii_alphanumeric()
            && (is_space(c) || is_quote(c) || is_bracket(c) || is_separator(c))
    })
}

/// What stands between two ids.
#[derive(Clone, Copy)]
enum Joint {
    /// So an id may hold spaces, as `light blue` does.
    Separator,
    Space,
    /// Each character is an id.
    Nothing,
}

#[derive(Clone)]
pub(super) struct Ids<'t> {
    rest: &'t str,
    joint: Joint,
}

impl<'t> Ids<'t> {
    pub(super) fn of(line: &'t str) -> Self {
        let rest = unwrapped(line);
        let joint = if rest.contains(is_separator) {
            Joint::Separator
        } else if rest.contains(char::is_whitespace) {
            Joint::Space
        } else {
            Joint::Nothing
        };
        Self { rest, joint }
    }

    /// How many are the same as the one before.
    pub(super) fn repeats(&self) -> usize {
        let pairs = self.clone().zip(self.clone().skip(1));
        pairs.filter(|(left, right)| left == right).count()
    }

    /// Whether they come in runs, as the squares of regions do and the letters of words do not.
    pub(super) fn come_in_runs(&self) -> bool {
        let repeats = self.repeats();
        repeats >= 2 && 3 * repeats + 1 >= self.clone().count()
    }
}

impl<'t> Iterator for Ids<'t> {
    type Item = &'t str;

    fn next(&mut self) -> Option<&'t str> {
        loop {
            let first = self.rest.chars().next()?;
            let whole = (self.rest, "");
            let (id, rest) = match self.joint {
                Joint::Separator => self.rest.split_once(is_separator).unwrap_or(whole),
                Joint::Space => self.rest.split_once(char::is_whitespace).unwrap_or(whole),
                Joint::Nothing => self.rest.split_at(first.len_utf8()),
            };
            self.rest = rest;
            let id = match self.joint {
                Joint::Nothing if is_space(first) => "",
                Joint::Nothing => id,
                _ => unwrapped(id),
            };
            if !id.is_empty() {
                return Some(id);
            }
        }
    }
}

/// Whether a line holds nothing, or only frames what is around it, as `|---|---|` does.
pub(super) fn is_blank(line: &str) -> bool {
    let is_ruling = |c| matches!(c, '-' | '=' | '+' | '|' | ':' | '─' | ' ');
    unwrapped(line).chars().all(is_ruling) || is_framing(line)
}

/// The next line that is not blank, and the text after it. The line is empty at the end of the text.
pub(super) fn next_line(mut text: &str) -> (&str, &str) {
    while !text.is_empty() {
        let (line, after) = first_line(text);
        if !is_blank(line) {
            return (line, after);
        }
        text = after;
    }
    (text, text)
}
