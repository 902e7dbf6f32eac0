//! The changes that are weighed, and who gets them.

use crate::LabError;
use crate::json::float;
use crate::play::Variant;
use crate::selection::Selection;
use fracas_content::{BattleFile, Lookup, Posted, path_key};
use fracas_core::{Amount, Battle, Domain, Stat, Unit};

/// One stat, item or talent.
pub(super) struct Trial {
    pub(super) sort: &'static str,
    pub(super) name: String,
    /// What a stat is raised by.
    pub(super) step: Option<Amount>,
    /// The doublings of the step, or below 0 its halvings. None once it is settled.
    moves: Option<i8>,
}

impl Trial {
    /// About doubles the step, at most twice, or halves it, at most three times. A step that was halved until it did
    /// nothing has crossed a cliff: it goes back, and stays. False if it has not changed.
    pub(super) fn scale_step(&mut self, is_up: bool) -> bool {
        let Some((step, moves)) = self.step.zip(self.moves) else { return false };
        if self.domain() == Some(Domain::Count) || !(if is_up { -3..=1 } else { -2..=0 }).contains(&moves) {
            return false;
        }
        self.moves = if is_up { (moves >= 0).then_some(moves + 1) } else { Some(moves - 1) };
        self.step = Some(round_step(float(step) * if is_up { 2.5 } else { 0.5 }));
        self.step != Some(step)
    }

    /// What a designer would call one point of a stat.
    pub(super) fn point(&self) -> Option<Amount> {
        let is_ratio = Stat::named(&self.name).is_some_and(|stat| {
            use Stat::*;
            let factors = [AttackSpeed, CooldownSpeed, CritMultiplier, OutgoingDamage, IncomingDamage, IncomingHealing];
            factors.contains(&stat) || [CritChance, DodgeChance, Lifesteal, Thorns].contains(&stat)
        });
        let is_fine = is_ratio || self.domain().is_some_and(Domain::is_time);
        self.step.map(|_| if is_fine { Amount::from_millionths(10_000) } else { Amount::ONE })
    }

    fn domain(&self) -> Option<Domain> {
        Stat::named(&self.name).map(Stat::domain)
    }
}

/// The team, or those of its placements that have one name or kind.
pub(super) struct Bearers<'a> {
    file: &'a BattleFile,
    team: &'a str,
    unit: Option<&'a str>,
    placements: Vec<Posted<'a>>,
}

impl<'a> Bearers<'a> {
    pub(super) fn find(file: &'a BattleFile, team: &'a str, unit: Option<&'a str>) -> Result<Self, LabError> {
        if !file.names("teams").any(|written| written == team) {
            let message = format!("the team \"{team}\" is made by the match, and nothing can be given to it");
            return Err(LabError::hinted(message, "write it as a [teams.NAME] table"));
        }
        let all = file.placements(team);
        let placements: Vec<_> = all.iter().filter(|it| unit.is_none_or(|unit| it.is_called(unit))).cloned().collect();
        if let Some(unit) = unit.filter(|_| placements.is_empty()) {
            let known = all.iter().flat_map(|placement| placement.name.into_iter().chain([placement.kind]));
            return Err(LabError::unknown(&format!("unit of {team}"), unit, known));
        }
        let placements = placements.into_iter().filter(|it| unit.is_some() || !file.is_minor(it.kind)).collect();
        Ok(Self { file, team, unit, placements })
    }

    pub(super) fn trials(&self, selection: &Selection) -> Result<Vec<Trial>, LabError> {
        let stats = Stat::ALL.iter().map(|stat| stat.name()).chain(self.file.names("stats"));
        let gear = [("item", "items"), ("talent", "talents")].into_iter();
        let gear = gear.flat_map(|(sort, table)| self.file.names(table).map(move |name| (sort, name)));
        selection.check("stat, item or talent", stats.clone().chain(gear.clone().map(|(_, name)| name)))?;

        let mut battle = Battle::new(self.file.content(), 0);
        battle.step();
        let is_bearer = |unit: &Unit<'_>| match self.unit {
            Some(called) => unit.kind_name() == called || unit.name() == Some(called),
            None => !unit.is_minor(),
        };
        let units: Vec<_> = battle.units().filter(|unit| unit.team_name() == self.team && is_bearer(unit)).collect();
        let mean = |stat: &str| {
            units.iter().filter_map(|unit| unit.base_stat(stat)).map(float).sum::<f64>().abs()
                / units.len().max(1) as f64
        };
        let stats = stats.filter(|name| selection.has(name)).filter_map(|name| {
            let step = first_step(name, mean).or((selection.names(name) || units.is_empty()).then_some(1.0))?;
            Some(Trial { sort: "stat", name: name.into(), step: Some(round_step(step)), moves: Some(0) })
        });
        let gear = gear.filter(|(_, name)| selection.has(name) && !self.placements.is_empty());
        let trials: Vec<_> =
            stats.chain(gear.map(|(sort, name)| Trial { sort, name: name.into(), step: None, moves: None })).collect();
        if trials.is_empty() { Err(LabError::new("there is nothing left to weigh")) } else { Ok(trials) }
    }

    /// A stat has one. An item or a talent has one for each placement.
    pub(super) fn variants(&self, trial: &Trial) -> Vec<Variant> {
        let Some(step) = trial.step else {
            let (list, name) = (format!("{}s", trial.sort), toml_edit::Value::from(&trial.name).to_string());
            return self.placements.iter().map(|it| Variant::new(self.file, vec![it.addition(&list, &name)])).collect();
        };
        let effect = format!("{{modifiers.{}.add={step}}}", toml_edit::Key::new(&trial.name));
        let set = match self.unit {
            Some(_) => self.placements.iter().map(|placement| placement.addition("effects", &effect)).collect(),
            None => vec![format!("teams.{}.effects=[\"...\",{effect}]", path_key(self.team))],
        };
        vec![Variant::new(self.file, set)]
    }
}

/// A tenth of what the bearers have. Of the stats that they lack, only those that work alone are worth a trial.
fn first_step(name: &str, mean: impl Fn(&str) -> f64) -> Option<f64> {
    let health = mean(Stat::MaxHealth.name());
    match Stat::named(name) {
        Some(Stat::AttackHits) => Some(1.0),
        Some(Stat::CritChance | Stat::DodgeChance | Stat::Lifesteal | Stat::Thorns) => Some(0.05),
        Some(Stat::Armor | Stat::Resistance) if mean(name) == 0.0 => Some(5.0),
        Some(Stat::MaxShield) if mean(name) == 0.0 && health > 0.0 => Some(health / 10.0),
        Some(Stat::HealthRegen) if mean(name) == 0.0 && health > 0.0 => Some(health / 200.0),
        _ => Some(mean(name) / 10.0).filter(|step| *step > 0.0),
    }
}

/// The greatest of 1, 2 and 5 times a power of ten that is not above it, and at least a thousandth.
fn round_step(step: f64) -> Amount {
    let millionths = ((step * 1e6).round() as i64).max(1000);
    let power = 10_i64.pow(millionths.ilog10());
    Amount::from_millionths([5, 2, 1].into_iter().find(|lead| millionths / power >= *lead).unwrap_or(1) * power)
}
