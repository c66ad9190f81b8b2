//! Several pictures on one sheet, which is a little wider than high.

use super::pages::check_count;
use crate::error::Result;
use crate::memory::Text;

/// The pixels between two pictures.
const GAP: u64 = 44;

/// `things` says what the pictures show, and the largest of them is `side` pixels wide and high.
pub(super) fn sheet(
    things: &str,
    side: u64,
    pictures: impl ExactSizeIterator<Item = Result<String>>,
) -> Result<String> {
    check_count(pictures.len())?;
    let count = pictures.len() as u64;
    let pitch = side + GAP;
    let across = count.div_ceil((3 * count / 4).isqrt().max(1)).max(1);
    let width = across * pitch;
    let height = count.div_ceil(across) * pitch;
    let mut svg = Text::default();
    svg.add(format_args!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' role='img'>\n\
         <title>{count} {things}</title>\n<rect width='100%' height='100%' fill='#fff'/>\n"
    ))?;
    for (index, picture) in (0..).zip(pictures) {
        let [x, y] = [index % across, index / across].map(|at| at * pitch + GAP / 2);
        svg.add(format_args!(
            "<g transform='translate({x} {y})'>\n{}</g>\n",
            picture?
        ))?;
    }
    svg.add("</svg>\n")?;
    Ok(svg.0)
}
