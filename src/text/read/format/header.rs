//! A line that states the size or the stars by its form alone: `8x8`, `10x10, 2★` or `2 stars`.

use super::{Context, Emit, Item, Taken};
use crate::text::read::lex::place::refusal;
use crate::text::read::lex::rows::Rows;
use crate::text::read::lex::token::{Kind, Tokens};
use crate::text::read::lex::word::{digits, leading_digits};
use crate::text::read::names::{Role, role_of};

pub(super) fn read<'t>(_: &Context<'t>, rows: Rows<'t>, emit: Emit<'_, 't>) -> Taken<'t> {
    let mut rest = rows.rest;
    let size = dimensions(&mut rest);
    let stars = stars(&mut rest);
    let mut after = Tokens(rest);
    if role_of(after.peek().text) == Role::Board {
        after.next();
    }
    after.skip(|kind| matches!(kind, Kind::Space | Kind::Separator));
    if size.is_none() && stars.is_none() || !after.peek().ends_line() && !after.is_at_label() {
        return Ok(None);
    }
    if let Some((height, width)) = size {
        if digits(height) != digits(width) {
            return Err(refusal!(
                height,
                "expected a square board, found one of {height}x{width}"
            ));
        }
        emit(Item::number(Role::Size, height))?;
    }
    if let Some(stars) = stars {
        emit(Item::number(Role::Stars, stars))?;
    }
    Ok(Some(after.0))
}

/// The digits that a text starts with after any gap, and the rest after any space.
fn leading_number(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches([' ', '\t', ',', ';', '/']);
    let (number, rest) = leading_digits(text);
    (!number.is_empty()).then(|| (number, rest.trim_start_matches(' ')))
}

/// Takes `8x8` or `8 x 8` from the start of a text.
fn dimensions<'t>(text: &mut &'t str) -> Option<(&'t str, &'t str)> {
    let (height, rest) = leading_number(text)?;
    let width;
    (width, *text) = leading_number(rest.strip_prefix(['x', 'X', '×'])?)?;
    Some((height, width))
}

/// Likewise takes `2★`, `2 stars` or `2-star`.
pub(super) fn stars<'t>(text: &mut &'t str) -> Option<&'t str> {
    let (number, rest) = leading_number(text)?;
    let rest = rest.trim_start_matches('-');
    let after_word = rest.trim_start_matches(char::is_alphabetic);
    let word = &rest[..rest.len() - after_word.len()];
    let is_word = word.len() > 1 && role_of(word) == Role::Stars;
    *text = rest
        .strip_prefix(['★', '☆', '⭐', '*'])
        .or(is_word.then_some(after_word))?;
    Some(number)
}
