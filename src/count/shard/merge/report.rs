//! A merge as JSON, for publishing. `docs/large-counts.md` lists the fields.
//!
//! Numbers of solutions are strings, because most readers of JSON round integers past 2⁵³, which
//! Q(26) is.

use super::checks::CheckedUnit;
use super::json::{Field, Layout, array, string, string_or_null, write_object};
use super::{First, Merge, Part, SymmetryTest, with_options};
use crate::count::shard::format::Squares;
use crate::count::shard::provenance::{Contribution, Provenance, Seconds};
use crate::count::shard::scheme::Scheme;
use crate::count::shard::subject::{FreeLines, FreeRow};
use crate::error::Result;
use crate::memory;
use crate::problem::Problem;
use crate::run::Watch;
use std::fmt::{self, Display, Formatter};

impl Merge {
    /// All that is known of the count, as a JSON object: the total, every partial sum, what
    /// computed them, and which checks they have passed in this merge. The total of a count that is
    /// not complete is `null`.
    ///
    /// It tests the total and takes `options` as [`total`](Self::total) does, except that a stop is
    /// an error. The test is not repeated in later calls.
    pub fn report(&self, options: Option<&Problem>) -> Result<String> {
        self.refuse_if_in_doubt()?;
        let totals = with_options(options, |options, watch| self.totals(options, watch))?;
        let parts = self.sorted_parts()?;
        memory::to_string(Report {
            merge: self,
            first: self.first()?,
            totals,
            symmetry_test: self.symmetry_test()?,
            provenance: provenance_of_all(&parts)?,
            parts,
        })
    }

    fn totals(&self, options: &Problem, watch: &Watch<'_>) -> Result<Totals> {
        options.refuse_limit()?;
        let progress = self.progress();
        if progress.finished < progress.shards {
            return Ok(Totals::default());
        }
        let all = self.sum_of_all_shards()?;
        self.test_if_cheap(all, watch)?;
        // Once the symmetry test has been made, the unique solutions cost nothing more.
        let has_unique = options.selection.unique || self.fixed.get().is_some();
        Ok(Totals {
            all: Some(all),
            unique: has_unique.then(|| self.classes(watch)).transpose()?,
        })
    }
}

fn provenance_of_all(parts: &[&Part]) -> Result<Provenance> {
    let mut all = Provenance::default();
    for part in parts {
        for contribution in part.provenance.contributions() {
            all.add(&contribution.platform, contribution.effort)?;
        }
    }
    Ok(all)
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
    /// That of all the parts together.
    provenance: Provenance,
    parts: Vec<&'a Part>,
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let First { subject, deal, .. } = self.first;

        let board: [Field<'_>; _] = [("n", &subject.n), ("board", &string(subject.kind()))];

        let no_lines = FreeLines::default();
        let free = subject.constraints().unwrap_or(&no_lines);
        let columns = array(Layout::ONE_LINE, &free.columns, |f, column| column.fmt(f));
        let rows = array(Layout::INNER_LINES, &free.rows, |f, &row| {
            write_row(f, row, free)
        });
        let constraints: &[Field<'_>] = match subject.constraints() {
            Some(_) => &[("free_columns", &columns), ("free_rows", &rows)],
            None => &[],
        };

        let fixed = self.merge.fixed.get();
        let half_turn = fixed.map(|fixed| fixed.half_turn);
        let quarter_turn = fixed.map(|fixed| fixed.quarter_turn);
        let result: [Field<'_>; _] = [
            ("total", &string_or_null(self.totals.all)),
            ("unique", &string_or_null(self.totals.unique)),
            ("symmetry_test", &string(name_of(self.symmetry_test))),
            ("fixed_by_half_turn", &string_or_null(half_turn)),
            ("fixed_by_quarter_turn", &string_or_null(quarter_turn)),
        ];

        let units_done = self.merge.units_done();
        let recorded = self.provenance.effort();
        let contributions = self.provenance.contributions();
        let computed_by = array(Layout::INNER_LINES, contributions, write_contribution);
        let checked_units = array(Layout::INNER_LINES, &self.merge.checked_units, write_unit);
        let parts = array(Layout::INNER_LINES, &self.parts, |f, part| {
            write_part(f, part)
        });
        let evidence: [Field<'_>; _] = [
            ("merged_by", &string(env!("CARGO_PKG_VERSION"))),
            ("scheme", &string(Scheme::of(subject).name())),
            ("shards", &deal.shards),
            ("shards_finished", &self.merge.progress().finished),
            ("units", &deal.units),
            ("units_done", &units_done),
            ("units_unrecorded", &(units_done - recorded.steps)),
            ("core_seconds", &Seconds(recorded.cpu_time)),
            ("computed_by", &computed_by),
            ("checked_units", &checked_units),
            ("partial_sums", &parts),
        ];

        let groups = [&board, constraints, &result, &evidence];
        write_object(
            f,
            Layout::OUTER_LINES,
            groups.into_iter().flatten().copied(),
        )?;
        writeln!(f)
    }
}

fn name_of(outcome: SymmetryTest) -> &'static str {
    match outcome {
        SymmetryTest::NotRun => "not run",
        SymmetryTest::Passed => "passed",
        SymmetryTest::Failed => "failed",
        SymmetryTest::NotApplicable => "not applicable",
        SymmetryTest::TooCostly => "too costly",
    }
}

fn write_row(f: &mut Formatter<'_>, row: FreeRow, free: &FreeLines) -> fmt::Result {
    let columns = free.columns.len();
    let squares = string(Squares { row, columns });
    let fields: [Field<'_>; _] = [("row", &row.row), ("squares", &squares)];
    write_object(f, Layout::ONE_LINE, fields)
}

fn write_unit(f: &mut Formatter<'_>, checked: &CheckedUnit) -> fmt::Result {
    let fields: [Field<'_>; _] = [("unit", &checked.unit), ("value", &string(checked.value))];
    write_object(f, Layout::ONE_LINE, fields)
}

fn write_part(f: &mut Formatter<'_>, part: &Part) -> fmt::Result {
    let recomputed_with = part.recomputed_with.get().map(|backend| backend.name());
    let contributions = part.provenance.contributions();
    let computed_by = array(Layout::ONE_LINE, contributions, write_contribution);
    let fields: [Field<'_>; _] = [
        ("shard", &part.deal.index),
        ("sum", &string(part.sum)),
        ("finished", &part.is_finished()),
        ("units", &part.deal.steps()),
        ("units_done", &part.steps_done),
        ("recomputed_with", &string_or_null(recomputed_with)),
        ("computed_by", &computed_by),
    ];
    write_object(f, Layout::ONE_LINE, fields)
}

fn write_contribution(f: &mut Formatter<'_>, contribution: &Contribution) -> fmt::Result {
    let Contribution { platform, effort } = contribution;
    let fields: [Field<'_>; _] = [
        ("version", &string(&platform.version)),
        ("instruction_set", &string(&platform.instruction_set)),
        ("cpu", &string(&platform.cpu)),
        ("units", &effort.steps),
        ("core_seconds", &Seconds(effort.cpu_time)),
    ];
    write_object(f, Layout::ONE_LINE, fields)
}
