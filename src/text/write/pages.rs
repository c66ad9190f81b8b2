//! Puzzles as an HTML page that prints well, with the answers at its end.
//!
//! Nothing in it comes from the user, so nothing needs escaping.

use crate::error::{Result, error};
use crate::memory::Text;
use std::fmt::Display;

/// The most puzzles in one set of pages, or on one sheet.
pub const MAX_PAGES_PUZZLES: usize = 10_000;

const STYLE: &str = "\
@page { margin: 14mm }
body { font: 11pt/1.4 system-ui, sans-serif; color: #1b2029; background: #fff; max-width: 180mm; margin: 0 auto }
@media screen { body { padding: 1em } }
h1, h2 { margin: 0 0 2mm }
p { margin: 0 0 4mm }
h2 { break-before: page; padding-top: 4mm }
figure { display: inline-block; box-sizing: border-box; margin: 0; padding: 3mm; vertical-align: top; break-inside: avoid }
figcaption { margin-bottom: 1mm }
svg { display: block; width: 100%; height: auto }
.puzzles figure { width: 50% }
.answers figure { width: 25% }
.large.puzzles figure { width: 100% }
.large.answers figure { width: 50% }";

/// Boards with more rows get a whole page's width.
const MAX_SMALL: u32 = 14;

/// One puzzle: its caption, and two pictures in SVG.
pub(crate) struct Figure<C> {
    pub caption: C,
    pub puzzle: String,
    pub answer: String,
}

/// `rules` tells the reader what to do, and `size` is that of the largest board.
pub(crate) fn pages<C: Display>(
    title: &str,
    rules: &str,
    size: u32,
    figures: impl ExactSizeIterator<Item = Result<Figure<C>>>,
) -> Result<String> {
    check_count(figures.len())?;
    let scale = if size > MAX_SMALL { "large" } else { "small" };
    let mut page = Text::default();
    let mut answers = Text::default();
    page.add(format_args!(
        "<!doctype html>\n<html lang='en'>\n<meta charset='utf-8'>\n\
         <meta name='viewport' content='width=device-width'>\n<title>{title}</title>\n\
         <style>\n{STYLE}\n</style>\n<h1>{title}</h1>\n<p>{rules}</p>\n<div class='{scale} puzzles'>"
    ))?;
    // A space between two figures would keep them from sharing a line.
    for (number, figure) in (1..).zip(figures) {
        let Figure {
            caption,
            puzzle,
            answer,
        } = figure?;
        page.add(format_args!(
            "<figure><figcaption><b>{number}</b> {caption}</figcaption>\n{puzzle}</figure>"
        ))?;
        answers.add(format_args!(
            "<figure><figcaption><b>{number}</b></figcaption>\n{answer}</figure>"
        ))?;
    }
    page.add(format_args!(
        "</div>\n<h2>Answers</h2>\n<div class='{scale} answers'>{}</div>\n</html>\n",
        answers.0
    ))?;
    Ok(page.0)
}

pub(super) fn check_count(puzzles: usize) -> Result<()> {
    if puzzles > MAX_PAGES_PUZZLES {
        return Err(error!(
            InvalidArgument,
            "{puzzles} puzzles are past the limit of {MAX_PAGES_PUZZLES} for one document; write several"
        ));
    }
    Ok(())
}
