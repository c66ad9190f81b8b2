//! A merge as JSON, for publishing. `docs/large-counts.md` lists the fields.
//!
//! Numbers of solutions are strings, because most readers of JSON round integers past 2⁵³, which
//! Q(26) is. No text here needs escaping: all that comes from a file is a `Label`.

use super::{First, Merge, Part, SymmetryTest, with_options};
use crate::count::shard::format::Squares;
use crate::count::shard::provenance::{Contribution, Provenance, Seconds};
use crate::count::shard::scheme::Scheme;
use crate::count::shard::subject::Subject;
use crate::error::{ErrorKind, Result};
use crate::memory::Text;
use crate::problem::Problem;
use std::fmt::{self, Display, Write};

impl Merge {
    /// All that is known of the count, as a JSON object: the total, every partial sum, what computed
    /// them, and which checks they have passed in this merge. The total of a count that is not
    /// complete is `null`.
    ///
    /// It tests the total and takes `options` as [`total`](Self::total) does, except that a stop is
    /// an error. The test is not repeated in later calls.
    pub fn report(&self, options: Option<&Problem>) -> Result<String> {
        let first = self.first()?;
        self.refuse_if_in_doubt()?;
        let totals = with_options(options, |options, watch| {
            options.refuse_limit()?;
            let progress = self.progress();
            if progress.finished < progress.shards {
                return Ok(Totals::default());
            }
            let all = self.sum_of_all_shards()?;
            self.test_if_cheap(all, watch)?;
            let has_unique = options.selection.unique || self.fixed.get().is_some();
            Ok(Totals {
                all: Some(all),
                unique: has_unique.then(|| self.classes(watch)).transpose()?,
            })
        })?;

        let parts = self.sorted_parts()?;
        let mut provenance = Provenance::default();
        for each in parts
            .iter()
            .flat_map(|part| part.provenance.contributions())
        {
            provenance.add(&each.platform, each.effort)?;
        }
        let report = Report {
            merge: self,
            first,
            totals,
            symmetry_test: self.symmetry_test()?,
            parts: &parts,
            provenance,
        };
        let mut text = Text::default();
        report
            .write(&mut text)
            .map_err(|_| ErrorKind::OutOfMemory)?;
        Ok(text.0)
    }
}

#[derive(Default)]
struct Totals {
    all: Option<u128>,
    unique: Option<u128>,
}

struct Report<'a> {
    merge: &'a Merge,
    first: &'a First,
    totals: Totals,
    symmetry_test: SymmetryTest,
    parts: &'a [&'a Part],
    /// That of all the parts together.
    provenance: Provenance,
}

impl Report<'_> {
    fn write(&self, out: &mut Text) -> fmt::Result {
        let First { subject, deal, .. } = self.first;
        let units_done: u64 = self.parts.iter().map(|part| part.steps_done).sum();
        let recorded = self.provenance.effort();
        writeln!(out, "{{")?;
        field(out, "n", subject.n)?;
        write_board(out, subject)?;
        field(out, "total", Quoted(self.totals.all))?;
        field(out, "unique", Quoted(self.totals.unique))?;
        self.write_symmetry_test(out)?;
        field(out, "merged_by", Quoted(Some(env!("CARGO_PKG_VERSION"))))?;
        field(out, "scheme", Quoted(Some(Scheme::of(subject).name())))?;
        field(out, "shards", deal.shards)?;
        field(out, "shards_finished", self.merge.progress().finished)?;
        field(out, "units", deal.units)?;
        field(out, "units_done", units_done)?;
        field(out, "units_unrecorded", units_done - recorded.steps)?;
        field(out, "core_seconds", Seconds(recorded.cpu_time))?;
        list(
            out,
            "computed_by",
            self.provenance.contributions(),
            write_contribution,
        )?;
        writeln!(out, ",")?;
        list(
            out,
            "checked_units",
            &self.merge.checked_units,
            |out, each| {
                write!(
                    out,
                    r#"{{"unit": {}, "value": "{}"}}"#,
                    each.unit, each.value
                )
            },
        )?;
        writeln!(out, ",")?;
        list(out, "partial_sums", self.parts, |out, part| {
            write_part(out, part)
        })?;
        writeln!(out, "\n}}")
    }

    fn write_symmetry_test(&self, out: &mut Text) -> fmt::Result {
        let outcome = match self.symmetry_test {
            SymmetryTest::NotRun => "not run",
            SymmetryTest::Passed => "passed",
            SymmetryTest::Failed => "failed",
            SymmetryTest::NotApplicable => "not applicable",
            SymmetryTest::TooCostly => "too costly",
        };
        let fixed = self.merge.fixed.get();
        field(out, "symmetry_test", Quoted(Some(outcome)))?;
        field(
            out,
            "fixed_by_half_turn",
            Quoted(fixed.map(|by| by.half_turn)),
        )?;
        field(
            out,
            "fixed_by_quarter_turn",
            Quoted(fixed.map(|by| by.quarter_turn)),
        )
    }
}

/// The same facts as a checkpoint has.
fn write_board(out: &mut Text, subject: &Subject) -> fmt::Result {
    let Some(free) = &subject.free else {
        return field(out, "board", r#""conflict""#);
    };
    if subject.is_empty() {
        return field(out, "board", r#""empty""#);
    }
    field(out, "board", r#""constrained""#)?;
    // Rust shows a list of numbers just as JSON does.
    field(out, "free_columns", format_args!("{:?}", free.columns))?;
    list(out, "free_rows", &free.rows, |out, &row| {
        let columns = free.columns.len();
        let squares = Squares { row, columns };
        write!(out, r#"{{"row": {}, "squares": "{squares}"}}"#, row.row)
    })?;
    writeln!(out, ",")
}

fn write_part(out: &mut Text, part: &Part) -> fmt::Result {
    let recomputed_with = part.recomputed_with.get().map(|backend| backend.name());
    write!(out, r#"{{"shard": {}, "#, part.deal.index)?;
    write!(out, r#""sum": "{}", "#, part.sum)?;
    write!(out, r#""finished": {}, "#, part.is_finished())?;
    write!(out, r#""units": {}, "#, part.deal.steps())?;
    write!(out, r#""units_done": {}, "#, part.steps_done)?;
    write!(out, r#""recomputed_with": {}, "#, Quoted(recomputed_with))?;
    write!(out, r#""computed_by": ["#)?;
    let mut separator = "";
    for contribution in part.provenance.contributions() {
        out.write_str(separator)?;
        write_contribution(out, contribution)?;
        separator = ", ";
    }
    write!(out, "]}}")
}

fn write_contribution(out: &mut Text, contribution: &Contribution) -> fmt::Result {
    let Contribution { platform, effort } = contribution;
    write!(out, r#"{{"version": "{}", "#, platform.version)?;
    write!(
        out,
        r#""instruction_set": "{}", "#,
        platform.instruction_set
    )?;
    write!(out, r#""cpu": "{}", "#, platform.cpu)?;
    write!(out, r#""units": {}, "#, effort.steps)?;
    write!(out, r#""core_seconds": {}}}"#, Seconds(effort.cpu_time))
}

/// A field of the outer object, which another must follow.
fn field(out: &mut Text, name: &str, value: impl Display) -> fmt::Result {
    writeln!(out, r#"  "{name}": {value},"#)
}

/// A field of the outer object that is an array, one item a line. No comma follows it.
fn list<T>(
    out: &mut Text,
    name: &str,
    items: &[T],
    write_item: impl Fn(&mut Text, &T) -> fmt::Result,
) -> fmt::Result {
    write!(out, r#"  "{name}": ["#)?;
    let mut separator = "";
    for item in items {
        write!(out, "{separator}\n    ")?;
        write_item(out, item)?;
        separator = ",";
    }
    out.write_str(if items.is_empty() { "]" } else { "\n  ]" })
}

/// A JSON string, or `null`.
struct Quoted<T>(Option<T>);

impl<T: Display> Display for Quoted<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(value) => write!(f, "\"{value}\""),
            None => f.write_str("null"),
        }
    }
}
