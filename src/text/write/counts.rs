//! A number for each square, as text.

use crate::error::{ErrorKind, Result, error};
use crate::memory::Text;
use crate::problem::Problem;
use std::fmt::{self, Write};

/// How [`Problem::write_counts`] writes a number for each square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CountsFormat {
    /// A line for each row, with its numbers aligned.
    Table,
    /// A line for each row, with commas.
    Csv,
    /// An array of rows, on one line.
    Json,
    /// The picture of [`Problem::render_heat_map`].
    Svg,
}

impl Problem {
    /// Writes n² numbers, such as those of [`count_by_square`](Self::count_by_square).
    ///
    /// ```
    /// let problem = queens::Problem::new(4)?;
    /// let text = problem.write_counts(&problem.count_by_square()?, queens::CountsFormat::Csv)?;
    /// assert_eq!(text, "0,1,1,0\n1,0,0,1\n1,0,0,1\n0,1,1,0\n");
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn write_counts(&self, counts: &[u64], format: CountsFormat) -> Result<String> {
        self.check_one_for_each_square(counts)?;
        let mut rows = counts.chunks(self.size().max(1) as usize);
        let mut text = Text::default();
        let written = match format {
            CountsFormat::Svg => return self.render_heat_map(counts),
            CountsFormat::Json => json(rows, &mut text),
            CountsFormat::Csv => rows.try_for_each(|row| line(row, ",", 0, &mut text)),
            CountsFormat::Table => {
                let greatest = counts
                    .iter()
                    .fold(1, |greatest, &count| count.max(greatest));
                let width = greatest.ilog10() as usize + 1;
                rows.try_for_each(|row| line(row, " ", width, &mut text))
            }
        };
        written.map_err(|_| ErrorKind::OutOfMemory)?;
        Ok(text.0)
    }

    pub(super) fn check_one_for_each_square(&self, counts: &[u64]) -> Result<()> {
        let squares = u64::from(self.size()).pow(2);
        let len = counts.len();
        if len as u64 != squares {
            return Err(error!(
                InvalidArgument,
                "the board has {squares} squares, and there are {len} numbers"
            ));
        }
        Ok(())
    }
}

fn line(row: &[u64], separator: &str, width: usize, out: &mut Text) -> fmt::Result {
    numbers(row, separator, width, out)?;
    writeln!(out)
}

fn json<'a>(rows: impl Iterator<Item = &'a [u64]>, out: &mut Text) -> fmt::Result {
    write!(out, "[")?;
    for (index, row) in rows.enumerate() {
        write!(out, "{}[", if index == 0 { "" } else { "," })?;
        numbers(row, ",", 0, out)?;
        write!(out, "]")?;
    }
    writeln!(out, "]")
}

fn numbers(row: &[u64], separator: &str, width: usize, out: &mut Text) -> fmt::Result {
    let mut before = "";
    for count in row {
        write!(out, "{before}{count:width$}")?;
        before = separator;
    }
    Ok(())
}
