//! The summary's second table: what each unit did with its attack, its abilities and its gear.

use super::summary::{Row, Subject};
use super::totals::{Precision, millionths};
use crate::text::{Align, PLAIN, STRONG, Table, grouped, seconds, source_words, title};
use fracas::lab::{Breakdown, Source, Work};
use fracas::{Sort, Unit};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Of one source or several. Amounts are in millionths.
#[derive(Clone, Copy, Default)]
struct Sum {
    /// `None` if no source is an ability.
    casts: Option<u64>,
    damage: u128,
    healing: u128,
    shielding: u128,
    control_ticks: u64,
}

impl Sum {
    fn add(&mut self, source: &Source<'_>, work: &Work) {
        if source.sort == Sort::Ability.name() {
            *self.casts.get_or_insert(0) += work.casts;
        }
        self.damage += millionths(work.damage);
        self.healing += millionths(work.healing);
        self.shielding += millionths(work.shielding);
        self.control_ticks += work.control_ticks;
    }
}

/// `None` if the units did nothing but what their stats give them, which the first table tells.
pub fn table(rows: &[Row<'_>], breakdown: &Breakdown<'_>, tick_rate: u32) -> Option<Table<6>> {
    let mut work = rows.iter().flat_map(|row| &row.units).flat_map(|unit| breakdown.work_of(unit.id()));
    work.find(|(source, work)| source.name.is_some() || source.summon.is_some() || work.control_ticks > 0)?;

    let mut lines = Vec::new();
    for row in rows {
        let (total, sources) = sums(&row.units, breakdown);
        let heading = match row.subject {
            _ if sources.is_empty() => continue,
            Subject::Team(team) => {
                lines.push((STRONG, team.to_string(), total));
                continue;
            }
            Subject::Kind(kind) => format!("  {kind} ×{}", grouped(row.units.len() as u64)),
            Subject::Unit(unit) => format!("  {}", title(&unit)),
        };
        // A lone source shares the unit's line, since their numbers are the same.
        if let [(source, _)] = &sources[..] {
            lines.push((PLAIN, format!("{heading}: {}", source_words(source)), total));
        } else {
            lines.push((PLAIN, heading, total));
            lines.extend(sources.iter().map(|(source, sum)| (PLAIN, format!("    {}", source_words(source)), *sum)));
        }
    }

    let column = |amount: fn(&Sum) -> u128| {
        let precision = Precision::fitting(lines.iter().map(|(.., sum)| amount(sum)));
        move |sum: &Sum| if amount(sum) == 0 { String::new() } else { precision.show(amount(sum)) }
    };
    let damage = column(|sum| sum.damage);
    let (healing, shielding) = (column(|sum| sum.healing), column(|sum| sum.shielding));
    let headings = ["", "casts", "damage", "healing", "shielding", "control"];
    let mut table = Table::new(headings.map(|text| (text, if text.is_empty() { Align::Left } else { Align::Right })));
    for (style, heading, sum) in &lines {
        if *style == STRONG && !table.is_empty() {
            table.add_gap();
        }
        let (casts, control) = (sum.casts.map(grouped).unwrap_or_default(), time_if_any(sum.control_ticks, tick_rate));
        table.add(*style, [heading.clone(), casts, damage(sum), healing(sum), shielding(sum), control]);
    }
    Some(table)
}

pub fn time_if_any(ticks: u64, tick_rate: u32) -> String {
    if ticks == 0 { String::new() } else { seconds(ticks as f64, tick_rate) }
}

/// Of all sources, and of each, the most damage first.
fn sums<'a>(units: &[Unit<'_>], breakdown: &Breakdown<'a>) -> (Sum, Vec<(Source<'a>, Sum)>) {
    let (mut total, mut sources) = (Sum::default(), BTreeMap::<_, Sum>::new());
    for (source, work) in units.iter().flat_map(|unit| breakdown.work_of(unit.id())) {
        total.add(&source, &work);
        sources.entry(source).or_default().add(&source, &work);
    }
    let mut sources: Vec<_> = sources.into_iter().collect();
    sources.sort_by_key(|(_, sum)| Reverse((sum.damage, sum.healing + sum.shielding)));
    (total, sources)
}
