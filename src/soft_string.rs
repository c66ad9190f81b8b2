//! Formatting that fails softly, where `format!` would abort for want of memory.

use std::fmt;

/// A string whose `write!` fails when memory runs out.
#[derive(Default)]
pub(crate) struct Text(pub String);

impl fmt::Write for Text {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.try_reserve(text.len()).map_err(|_| fmt::Error)?;
        self.0.push_str(text);
        Ok(())
    }
}
