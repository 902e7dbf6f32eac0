//! The match-ups now, against their baseline.

use super::{Source, Words};
use crate::document::{Case, CaseResult, Cell, Document, Replay, Section, Tone};
use crate::figure::{Figure, Intervals, Mark, Row};
use crate::measure::{Estimate, Unit};
use crate::shell::Watch;
use crate::text::{counted, grouped, printable, rounded};
use serde::Deserialize;
use std::path::PathBuf;

#[derive(Deserialize)]
pub struct Gate {
    passed: bool,
    tolerance: f64,
    checks: Vec<Check>,
}

#[derive(Deserialize)]
struct Check {
    name: Words,
    file: Option<PathBuf>,
    team: Option<Words>,
    battles: Option<u64>,
    baseline: Option<Estimate>,
    now: Option<Estimate>,
    change: Option<Estimate>,
    range: Option<[f64; 2]>,
    verdict: Words,
    failed: bool,
    message: Option<Words>,
    watch: Option<Watch>,
}

impl Gate {
    pub(super) fn describe(&self, source: Source) -> Document {
        let (failed, others): (Vec<_>, Vec<_>) = self.checks.iter().partition(|check| check.failed);
        let (unfinished, all) = (others.iter().filter(|check| check.is_unfinished()).count(), self.checks.len());
        let (title, tone) = match (self.passed, failed.len(), unfinished) {
            (_, 0, 1..) => ("Gate unfinished", Tone::Plain),
            (true, ..) => ("Gate passed", Tone::Good),
            (false, ..) => ("Gate failed", Tone::Bad),
        };
        let summary = format!(
            "{} of {} failed{}, at a tolerance of {} points.",
            failed.len(),
            counted(all as u64, "check"),
            if unfinished > 0 { format!(" and {unfinished} did not finish") } else { String::new() },
            rounded(Unit::Points.scale(self.tolerance), 4),
        );
        let failures = failed.iter().map(|it| {
            vec![Cell::Text(it.name.to_string()), Cell::text(it.message.as_ref()), Cell::replay(it.replay(source))]
        });
        let checks = [&failed[..], &others].concat();
        let sections = vec![
            Section::new("Failures").table(&["check", "what happened", "watch"], failures),
            self.changes(&checks, source),
            win_rates(&checks, source),
        ];
        let cases = Some(self.checks.iter().map(|check| check.case(source)).collect());
        Document { title: title.into(), summary, tone, sections, cases, ..Document::default() }
    }

    fn changes(&self, checks: &[&Check], source: Source) -> Section {
        let band = Some([-self.tolerance, self.tolerance].map(|share| Unit::Points.scale(share)));
        let rows = checks.iter().filter_map(|check| {
            Some(Row { band, ..Row::new(&check.name, check.mark("change", Unit::Points, check.change?, source)) })
        });
        let axis = "change in win rate, in points".into();
        let dots = Intervals { axis, unit: Unit::Points, base: None, rows: rows.collect() };
        Section::new("Changes").figure(
            Figure::Intervals(dots),
            "The band is the tolerance, and orange has failed. Each dot leads to a battle.",
        )
    }
}

fn win_rates(checks: &[&Check], source: Source) -> Section {
    let rows = checks.iter().filter_map(|check| {
        Some(Row {
            before: check
                .baseline
                .map(|rate| Mark::new(&format!("{}: baseline", check.name), Unit::Percent, rate, None)),
            band: check.range.map(|range| range.map(|share| Unit::Percent.scale(share))),
            ..Row::new(&check.name, check.mark("now", Unit::Percent, check.now?, source))
        })
    });
    let dots = Intervals { axis: "win rate".into(), unit: Unit::Percent, base: None, rows: rows.collect() };
    let headings = ["check", "verdict", "baseline", "now", "change in points", "range", "battles", "watch"];
    Section::new("Win rates")
        .figure(
            Figure::Intervals(dots),
            "A ring is the baseline, a dot the rate now, and a band the range that was set.",
        )
        .table(&headings, checks.iter().map(|check| check.cells(source)))
}

impl Check {
    fn is_unfinished(&self) -> bool {
        self.verdict.0 == "unfinished"
    }

    fn verdict(&self) -> String {
        self.verdict.0.replace('_', " ")
    }

    fn tone(&self) -> Tone {
        if self.failed { Tone::Bad } else { Tone::Plain }
    }

    fn replay(&self, source: Source) -> Option<Replay> {
        Source { file: self.file.as_deref().unwrap_or(source.file), ..source }.replay(&self.watch)
    }

    fn mark(&self, what: &str, unit: Unit, estimate: Estimate, source: Source) -> Mark {
        let mark = Mark::new(&format!("{}: {what}", self.name), unit, estimate, self.replay(source));
        mark.tone(self.tone()).remark(&self.verdict())
    }

    fn cells(&self, source: Source) -> Vec<Cell> {
        vec![
            Cell::Text(self.name.to_string()),
            Cell::Verdict(self.verdict(), self.tone()),
            Unit::Percent.cell(self.baseline),
            Unit::Percent.cell(self.now),
            Unit::Points.cell(self.change),
            Cell::text(self.range.map(|range| Unit::Percent.range(range))),
            self.battles.map_or(Cell::Empty, Cell::count),
            Cell::replay(self.replay(source)),
        ]
    }

    fn case(&self, source: Source) -> Case {
        let details = [
            ("team", self.team.as_ref().map(Words::to_string)),
            ("baseline", self.baseline.map(|rate| Unit::Percent.full(rate))),
            ("now", self.now.map(|rate| Unit::Percent.full(rate))),
            ("change in points", self.change.map(|change| Unit::Points.full(change))),
            ("range", self.range.map(|range| Unit::Percent.range(range))),
            ("battles", self.battles.map(grouped)),
            ("watch", self.replay(source).map(|replay| replay.command)),
        ];
        Case {
            name: self.name.to_string(),
            file: printable(&self.file.as_deref().unwrap_or(source.file).to_string_lossy()),
            verdict: self.verdict.to_string(),
            result: match (self.failed, self.is_unfinished()) {
                (true, _) => CaseResult::Failed,
                (false, true) => CaseResult::Skipped,
                (false, false) => CaseResult::Passed,
            },
            message: self.message.as_ref().map_or_else(|| self.verdict(), Words::to_string),
            details: details.into_iter().filter_map(|(what, text)| Some(format!("{what}: {}", text?))).collect(),
        }
    }
}
