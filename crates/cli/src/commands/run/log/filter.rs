//! `--unit`, `--from` and `--until`.

use super::LogArguments;
use crate::arguments::Moment;
use crate::text::nearest_name;
use fracas::lab::UnitQuery;
use fracas::{Amount, Battle, Diagnostic, Event, Tick};

pub struct Filter<'a> {
    units: Vec<UnitQuery<'a>>,
    from: Option<Moment>,
    until: Option<Moment>,
    has_covered_any: bool,
}

impl<'a> Filter<'a> {
    pub fn new(arguments: &'a LogArguments, tick_rate: u32) -> Result<Self, Diagnostic> {
        let (from, until) = (arguments.from, arguments.until);
        let is_backward = match (from, until) {
            (Some(Moment::Tick(from)), Some(Moment::Tick(until))) => from > until,
            (Some(Moment::Seconds(from)), Some(Moment::Seconds(until))) => from > until,
            // Pauses make ticks run ahead of the time, but never behind it.
            (Some(Moment::Seconds(from)), Some(Moment::Tick(until))) => {
                (from.millionths() / Amount::ONE.millionths()) as u64 * u64::from(tick_rate) > until.0.saturating_add(1)
            }
            _ => false,
        };
        if is_backward {
            return Err(Diagnostic::error("--from is later than --until, so the log would be empty"));
        }
        let units = arguments.units.iter().map(|text| UnitQuery::new(text)).collect();
        Ok(Self { units, from, until, has_covered_any: false })
    }

    /// It goes by the time as the log shows it, so that a time copied from a line finds that line.
    pub fn covers(&mut self, tick: Tick, shown_time: &str) -> bool {
        let time: Amount = shown_time.trim_end_matches(" s").parse().unwrap_or(Amount::MAX);
        let compared_with = |moment| match moment {
            Moment::Tick(other) => tick.cmp(&other),
            Moment::Seconds(other) => time.cmp(&other),
        };
        let is_covered = self.from.is_none_or(|from| compared_with(from).is_ge())
            && self.until.is_none_or(|until| compared_with(until).is_le());
        self.has_covered_any |= is_covered;
        is_covered
    }

    /// An event about no unit, such as a pause, concerns them all.
    pub fn lets_through(&self, event: &Event, battle: &Battle) -> bool {
        if self.units.is_empty() {
            return true;
        }
        let mut involved = event.kind.units().into_iter().flatten().filter_map(|id| battle.unit(id)).peekable();
        involved.peek().is_none() || involved.any(|unit| self.units.iter().any(|query| query.matches(&unit)))
    }

    /// Only the end tells who has entered.
    pub fn warnings(&self, battle: &Battle) -> impl Iterator<Item = Diagnostic> {
        let unmatched = self.units.iter().filter(|query| !battle.units().any(|unit| query.matches(&unit)));
        let of_units = unmatched.map(|query| {
            let warning = Diagnostic::warning(format!("no unit \"{}\" appears in this battle", query.text()));
            let known = battle.units().flat_map(|unit| unit.name().into_iter().chain([unit.kind_name()]));
            nearest_name(query.text(), known).into_iter().fold(warning, Diagnostic::with_hint)
        });
        let is_missed = !self.has_covered_any && self.from.or(self.until).is_some();
        of_units.chain(is_missed.then(|| Diagnostic::warning("nothing happens in the time that the log is to show")))
    }
}
