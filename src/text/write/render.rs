//! Drawing a placement with `Q` and `.`.

use crate::board::check_columns;
use crate::error::{ErrorKind, Result, error};
use crate::memory;

/// Draws a placement as n lines of `Q` and `.`, each ending in a newline. The queens may attack
/// each other.
pub fn render(columns: &[u32]) -> Result<String> {
    let mut text = memory::filled(rendered_len(columns)?, 0)?;
    render_into(columns, &mut text);
    String::from_utf8(text).map_err(|_| ErrorKind::Internal.into())
}

/// Checks that a placement can be drawn, and returns the bytes that takes.
pub(crate) fn rendered_len(columns: &[u32]) -> Result<usize> {
    let n = check_columns(columns)? as usize;
    n.checked_mul(n + 1).ok_or_else(|| {
        error!(
            Overflow,
            "a drawing of the {n}x{n} board does not fit in memory"
        )
    })
}

/// Draws a checked placement into the first [`rendered_len`] bytes.
pub(crate) fn render_into(columns: &[u32], text: &mut [u8]) {
    let n = columns.len();
    for (line, &col) in text.chunks_exact_mut(n + 1).zip(columns) {
        line.fill(b'.');
        line[col as usize] = b'Q';
        line[n] = b'\n';
    }
}
