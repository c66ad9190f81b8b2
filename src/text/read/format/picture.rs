//! SVG pictures that carry their board as metadata, as [`BoardFormat::Svg`] writes them. The shapes
//! are not looked at. O(length).
//!
//! [`BoardFormat::Svg`]: crate::BoardFormat::Svg

use super::Taken;
use crate::text::read::assemble::reading::Reading;
use crate::text::read::lines;
use crate::text::write::{BOARD_END, BOARD_START};

/// Takes a whole picture.
pub(crate) fn read<'t>(reading: &mut Reading<'_, '_>, text: &'t str) -> Taken<'t> {
    if !text.starts_with("<svg") {
        return Ok(None);
    }
    let parts = || {
        let (picture, rest) = text.split_once("</svg>")?;
        let (board, _) = picture.split_once(BOARD_START)?.1.split_once(BOARD_END)?;
        Some((board, rest))
    };
    let Some((board, rest)) = parts() else {
        return Err(reading.source.error(
            reading.source.place(text),
            format_args!("this picture carries no board; those of `show --format svg` do"),
        ));
    };
    lines::read_nested(reading, board)?;
    Ok(Some(rest))
}
