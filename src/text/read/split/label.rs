//! Finding the next name on a line.

use crate::text::algebraic::SquareName;
use crate::text::read::format::{Item, Value};
use crate::text::read::lex::place::{before, end_of, from};
use crate::text::read::lex::rows::unpadded;
use crate::text::read::lex::token::{Kind, Tokens};
use crate::text::read::lex::word::{
    digits, dimensions, is_gap, is_numeric, leading_digits, origin_in, words,
};
use crate::text::read::names::{Name, Role, role_of};

#[derive(Clone, Copy)]
pub(super) struct Label<'t> {
    pub name: Name<'t>,
    /// Without `:` or `=` after it, a name may be no more than a title: `King`, `Blocked queens`.
    pub has_sign: bool,
    /// Whether its line has ended.
    pub is_heading: bool,
}

impl<'t> Label<'t> {
    pub(super) fn signed(name: Name<'t>) -> Self {
        Self {
            name,
            has_sign: true,
            is_heading: false,
        }
    }

    /// Whether anything but a list or a number after it is an error.
    pub(super) fn needs_value(self) -> bool {
        let role = self.name.role;
        self.has_sign && (role.is_number() || role.is_list() && role != Role::Queens)
    }

    pub(super) fn is_title_of(self, item: &Item<'_>) -> bool {
        let role = self.name.role;
        let may_head_a_mask = role == Role::Blocked && !self.name.has_word("queens");
        match item.value {
            _ if item.role.is_some() => {
                item.role != Some(role) && !self.needs_value() && role != Role::Expected
            }
            _ if self.has_sign => false,
            Value::Number => !role.is_number(),
            Value::Squares(_) => role.is_number(),
            _ => !may_head_a_mask && role >= Role::Expected && role != Role::Queens,
        }
    }
}

pub(super) struct Found<'t> {
    /// Free text.
    pub before: &'t str,
    /// `None` if the line has ended, or if a value follows that has no name.
    pub label: Option<Label<'t>>,
    pub rest: &'t str,
}

/// A name is the phrase before a sign, or before brackets with data in them. If it has only known
/// words, it may also stand alone or directly before its value.
pub(super) fn find(line: &str) -> Found<'_> {
    let mut tokens = Tokens(line);
    let mut phrase = line;
    let mut last_word = &line[..0];
    loop {
        tokens.skip(|kind| kind == Kind::Space);
        let here = tokens.0;
        let token = tokens.next();
        let named = |end: &str| Name::of(unpadded(before(phrase, end)));
        let (name, rest) = match token.kind {
            Kind::End => {
                return without_sign(line).unwrap_or(Found {
                    before: line,
                    label: None,
                    rest: end_of(line),
                });
            }
            Kind::Sign if is_in_time(before(line, here), tokens.0) => continue,
            // Markdown may have `**name:** value`.
            Kind::Sign => (named(here), tokens.0.strip_prefix("**").unwrap_or(tokens.0)),
            // As in `int[] q` or `board[8][8]`.
            Kind::Open
                if token.text == "["
                    && end_of(last_word).as_ptr() == here.as_ptr()
                    && !last_word.is_empty()
                    && !tokens.0.starts_with('[') =>
            {
                continue;
            }
            Kind::Open if here.len() < line.len() && starts_with_data(here, named(here).role) => {
                // `array([1, 3, 0, 2])` says no more than its argument does.
                let is_call = here.starts_with('(')
                    && end_of(last_word).as_ptr() == here.as_ptr()
                    && role_of(last_word) == Role::Unknown
                    && digits(tokens.peek().text).is_none();
                (named(if is_call { last_word } else { here }), here)
            }
            Kind::Separator => {
                phrase = tokens.0;
                continue;
            }
            _ => {
                last_word = token.text;
                continue;
            }
        };
        // In any sentence, `n =` is the size.
        let is_size = name.role == Role::Unknown
            && last_word.eq_ignore_ascii_case("n")
            && token.kind == Kind::Sign;
        let name = if is_size { Name::of(last_word) } else { name };
        let label = words(name.text).next().is_some();
        return Found {
            before: before(line, if label { name.text } else { end_of(name.text) }),
            label: label.then_some(Label::signed(name)),
            rest,
        };
    }
}

/// Whether the colon between two texts is that of `12:30`.
fn is_in_time(before: &str, after: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    before.ends_with(is_digit) && after.get(..2).and_then(digits).is_some()
}

/// `Blocked squares`, `Queens b4 d5` or `letting n be 8`.
fn without_sign(line: &str) -> Option<Found<'_>> {
    let whole = Name::of(unpadded(line));
    let is_only_numbers = whole.role == Role::Bare && origin_in(line).is_none();
    if whole.role != Role::Unknown && (!is_only_numbers || words(line).count() == 1) {
        let label = Some(Label {
            has_sign: false,
            ..Label::signed(whole)
        });
        return Some(Found {
            before: &line[..0],
            label,
            rest: end_of(line),
        });
    }
    let first = words(line).find(|word| role_of(word) == Role::Unknown)?;
    let name = Name::of(unpadded(before(line, first)));
    let rest = from(line, first);
    let has_value = match name.role {
        role if role.is_number() => digits(first).is_some() || dimensions(first).is_some(),
        role if role.is_list() => {
            words(rest).all(|it| SquareName::parse(it).is_some())
                || words(rest).filter_map(digits).nth(1).is_some() && words(rest).all(is_numeric)
        }
        _ => false,
    };
    has_value.then_some(Found {
        before: &line[..0],
        label: Some(Label::signed(name)),
        rest,
    })
}

/// Whether brackets hold data, and are no aside such as `(draft)` or `see [1]`.
pub(super) fn starts_with_data(group: &str, role: Role) -> bool {
    let mut tokens = Tokens(group);
    let bracket = tokens.next().text;
    let mut next = || {
        tokens.skip_gap();
        tokens.next()
    };
    let (first, second) = (next(), next());
    let is_number = |word: &str| is_numeric(word) || is_gap(word) || word.starts_with("np.");
    match (first.kind, second.kind) {
        (Kind::String | Kind::Open, _) => true,
        (Kind::Close | Kind::End, _) => bracket != "(",
        (Kind::Word, Kind::Sign) if digits(first.text).is_some() => {
            !is_in_time(first.text, tokens.0) || bracket == "{"
        }
        (Kind::Word, Kind::Sign) => bracket == "{" || Name::of(first.text).role != Role::Unknown,
        (Kind::Word, Kind::String) => bracket == "[",
        (Kind::Word, Kind::Close) if is_number(first.text) => {
            bracket == "[" && role != Role::Unknown
        }
        (Kind::Word, kind) if is_number(first.text) => kind != Kind::Word || is_number(second.text),
        (Kind::Word, _) => {
            bracket != "("
                && (SquareName::parse(first.text).is_some()
                    || first.text.contains(['/', '.', 'Q'])
                    || is_pair(first.text))
        }
        _ => false,
    }
}

fn is_pair(word: &str) -> bool {
    word.split_once('-')
        .is_some_and(|(row, col)| digits(row).and(digits(col)).is_some())
}

/// The `1.`, `1)`, `(1)` or `[1]` that numbers a line, and the rest. Not the first of NumPy's `1. 3. 0. 2.`.
pub(super) fn numbering(line: &str) -> Option<(&str, &str)> {
    let open = line
        .strip_prefix(['(', '['])
        .filter(|_| !line.ends_with(']') || line.contains(' '))
        .unwrap_or(line);
    let (number, rest) = leading_digits(open);
    let ends: &[char] = if open.len() < line.len() {
        &[')', ']']
    } else {
        &['.', ')']
    };
    let rest = rest.strip_prefix(ends).filter(|_| !number.is_empty())?;
    let is_decimal = Tokens(rest)
        .next()
        .text
        .strip_suffix('.')
        .and_then(digits)
        .is_some();
    (rest.is_empty() || rest.starts_with([' ', '\t']) && !is_decimal).then_some((number, rest))
}
