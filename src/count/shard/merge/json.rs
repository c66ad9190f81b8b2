//! Just enough of a JSON writer for a merge's report. `serde_json` boxes its errors, and so would
//! abort the host at the very moment when the report runs out of memory.
//!
//! Nothing is escaped. All the text in a report that comes from a file is a `Label`.

use std::fmt::{self, Display, Formatter};

/// A field's name and its value, which shows itself as JSON.
pub(super) type Field<'a> = (&'a str, &'a dyn Display);

/// What stands after the opening bracket, between two items, and before the closing bracket.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    start: &'static str,
    between: &'static str,
    end: &'static str,
}

impl Layout {
    pub(super) const ONE_LINE: Self = Self {
        start: "",
        between: ", ",
        end: "",
    };
    /// A line for each field of the outermost object.
    pub(super) const OUTER_LINES: Self = Self {
        start: "\n  ",
        between: ",\n  ",
        end: "\n",
    };
    /// A line for each item within one of those fields.
    pub(super) const INNER_LINES: Self = Self {
        start: "\n    ",
        between: ",\n    ",
        end: "\n  ",
    };

    fn write(self, f: &mut Formatter<'_>, items: impl Iterator<Item: Display>) -> fmt::Result {
        let mut is_empty = true;
        for item in items {
            f.write_str(if is_empty { self.start } else { self.between })?;
            write!(f, "{item}")?;
            is_empty = false;
        }
        f.write_str(if is_empty { "" } else { self.end })
    }
}

pub(super) fn write_object<'a>(
    f: &mut Formatter<'_>,
    layout: Layout,
    fields: impl IntoIterator<Item = Field<'a>>,
) -> fmt::Result {
    let show = |(name, value): Field<'a>| fmt::from_fn(move |f| write!(f, "\"{name}\": {value}"));
    f.write_str("{")?;
    layout.write(f, fields.into_iter().map(show))?;
    f.write_str("}")
}

pub(super) fn array<T>(
    layout: Layout,
    items: &[T],
    write_item: impl Fn(&mut Formatter<'_>, &T) -> fmt::Result,
) -> impl Display {
    fmt::from_fn(move |f| {
        let write_item = &write_item;
        let show = |item| fmt::from_fn(move |f| write_item(f, item));
        f.write_str("[")?;
        layout.write(f, items.iter().map(show))?;
        f.write_str("]")
    })
}

pub(super) fn string(value: impl Display) -> impl Display {
    string_or_null(Some(value))
}

pub(super) fn string_or_null(value: Option<impl Display>) -> impl Display {
    fmt::from_fn(move |f| match &value {
        Some(value) => write!(f, "\"{value}\""),
        None => f.write_str("null"),
    })
}
