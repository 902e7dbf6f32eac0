//! Why a unit is as strong as it is: its stats with their modifiers, its damage per second and its effective health.

mod defence;
mod offence;
mod scouting;
mod stats;

pub use defence::EffectiveHealth;
pub use offence::{Offence, Opponent};
pub use scouting::Unexplained;
pub use stats::StatSum;

use crate::UnitQuery;
use crate::json::float;
use fracas_core::{Amount, Battle, Content, Hindrance, KnownAbility, Placement, Point, Preview, TeamId, Unit, UnitId};
use scouting::{Scouting, Subject};
use std::fmt;

/// Which unit to explain, and when.
#[derive(Clone, Copy, Debug)]
pub struct Explain<'a> {
    content: &'a Content,
    unit: UnitQuery<'a>,
    team: Option<TeamId>,
    seed: u64,
    after: u64,
}

impl<'a> Explain<'a> {
    /// The unit as its first tick finds it, with the content's own seed. A name goes before an id, and that before a
    /// kind. Of a kind it is the first that is alive, or else the next to enter, or else one that is put in for the
    /// purpose.
    pub fn new(content: &'a Content, unit: &'a str) -> Self {
        let unit = UnitQuery::new(unit);
        Self { content, unit, team: None, seed: content.default_seed(), after: 0 }
    }

    /// Looks only in this team.
    #[must_use]
    pub fn team(self, team: TeamId) -> Self {
        Self { team: Some(team), ..self }
    }

    /// Plays with this seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Plays so many ticks first, or more if the unit enters later.
    #[must_use]
    pub fn after(self, ticks: u64) -> Self {
        Self { after: ticks, ..self }
    }

    /// Plays the whole battle once, to learn who takes part, and again as far as is asked.
    pub fn run(&self) -> Result<Explanation, Unexplained> {
        let scouting = Scouting::of(self.content, self.seed);
        let (subject, ticks) = scouting.find(self)?;
        let mut battle = Battle::new(self.content, self.seed);
        battle.run_for(ticks);
        // A wave draws its places in its own tick, so no preview has its units before that.
        if let Subject::Unit(id) = subject
            && Preview::new(&battle, &[]).unit(id).is_none()
        {
            battle.step();
            battle.unit(id).and_then(|unit| unit.died_at()).map_or(Ok(()), |death| Err(Unexplained::Dead(death)))?;
        }

        let mut guests = Vec::new();
        if let Subject::Guest(team) = subject {
            guests.push(guest(&battle, team, self.unit.text()));
        }
        let preview = Preview::new(&battle, &guests);
        let unit = match subject {
            Subject::Unit(id) => preview.unit(id),
            Subject::Guest(_) => preview.units().last().filter(|unit| unit.kind_name() == self.unit.text()),
        };
        let unit = unit.ok_or(Unexplained::NoRoom)?;

        let (offence, mut range) = (Offence::of(&unit, self.content.tick_rate()), Preview::new(&battle, &guests));
        let mut opponents = offence.against_enemies(&unit, &mut range);
        for (team, kind) in scouting.absent_enemies(&unit, &preview) {
            // Each in a copy of its own, so that its auras change no other figure.
            let mut range = Preview::new(&battle, &[&guests[..], &[guest(&battle, team, kind)]].concat());
            opponents.extend(offence.against_stand_in(&unit, kind, &mut range));
        }
        Ok(Explanation {
            unit: unit.id(),
            is_guest: matches!(subject, Subject::Guest(_)),
            other_teams: if self.team.is_none() { scouting.other_teams_with(self.unit, &unit) } else { Vec::new() },
            opponents,
            effective_health: EffectiveHealth::of(&unit, &mut range),
            offence,
            preview,
        })
    }
}

/// It stands where the first of its team does, to feel the same auras.
fn guest(battle: &Battle, team: TeamId, kind: &str) -> (TeamId, Placement) {
    let first = battle.living_units().find(|unit| unit.team() == team);
    (team, Placement::new(kind, first.map_or(Point::new(0, 0), |unit| unit.position())))
}

/// One unit at the start of a tick, when its stats have followed its effects and nothing else has happened.
pub struct Explanation {
    preview: Preview,
    unit: UnitId,
    is_guest: bool,
    other_teams: Vec<TeamId>,
    offence: Offence,
    opponents: Vec<Opponent>,
    effective_health: Vec<EffectiveHealth>,
}

impl Explanation {
    /// The battle at that moment. It is for reading: a copy of it does not play on as the real one would.
    pub fn battle(&self) -> &Battle {
        &self.preview
    }

    /// The unit.
    pub fn unit(&self) -> Unit<'_> {
        self.preview.unit(self.unit).expect("it was found in this battle")
    }

    /// Whether it has no part in the battle, and was put in to be explained.
    pub fn is_guest(&self) -> bool {
        self.is_guest
    }

    /// If a kind was asked for and no team: the other teams that have it.
    pub fn other_teams(&self) -> &[TeamId] {
        &self.other_teams
    }

    /// Every stat, with what went into it.
    pub fn stats(&self) -> impl Iterator<Item = StatSum<'_>> {
        StatSum::all(self.unit(), self.preview.content())
    }

    /// Its abilities in order, each with what keeps the unit from starting it in this tick. It starts the first that
    /// nothing hinders.
    pub fn abilities(&self) -> impl Iterator<Item = (KnownAbility<'_>, Vec<Hindrance>)> {
        let abilities = self.unit().abilities().enumerate();
        abilities.map(|(index, ability)| (ability, self.preview.hindrances(self.unit, index).unwrap_or_default()))
    }

    /// What its attacks deal before any defence.
    pub fn offence(&self) -> &Offence {
        &self.offence
    }

    /// What they deal to each kind of enemy. Enemies of one kind that fare differently have one each.
    pub fn opponents(&self) -> &[Opponent] {
        &self.opponents
    }

    /// Against physical and magic damage, and any other type with which an enemy on the field attacks.
    pub fn effective_health(&self) -> &[EffectiveHealth] {
        &self.effective_health
    }
}

impl fmt::Debug for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explanation").field("unit", &self.unit()).finish_non_exhaustive()
    }
}

fn stat(unit: &Unit<'_>, name: &str) -> Amount {
    unit.stat(name).expect("every unit has the built-in stats")
}

/// Modifiers can take a chance above 1.
fn chance(unit: &Unit<'_>, name: &str) -> Amount {
    stat(unit, name).min(Amount::ONE)
}

/// The living who fight for another team, by id.
fn enemies<'a>(unit: &Unit<'_>, battle: &'a Battle) -> impl Iterator<Item = Unit<'a>> + use<'a> {
    let team = unit.team();
    battle.units().filter(move |other| other.is_alive() && other.team() != team)
}
