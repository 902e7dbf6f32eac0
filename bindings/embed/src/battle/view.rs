//! What to draw, as plain records.

use super::seat::Client;
use super::{Battle, Source};
use crate::{Error, Link, Marker, NONE, Outcome, Result, State, UNIT_CASTING, UNIT_FLYING, UNIT_MINOR, Unit};
use fracas::host::View;
use fracas::net::{SeenUnit, Session, ThinFrame};
use fracas::{Amount, Length};

pub(super) enum Sight<'a> {
    Whole(View<'a>),
    Thin(ThinFrame<'a>),
    /// A match that has not begun.
    Nothing,
}

impl Source {
    pub(super) fn sight(&self) -> Sight<'_> {
        match self {
            Self::Local(local) => Sight::Whole(local.host.view()),
            Self::Rerun(rerun) => Sight::Whole(rerun.view()),
            Self::Seat(seat) => match seat.client() {
                Client::Simulating(client) => client.frame().map_or(Sight::Nothing, |frame| Sight::Whole(frame.view())),
                Client::Thin(client) => client.frame().map_or(Sight::Nothing, Sight::Thin),
            },
        }
    }
}

pub(super) fn amount(amount: Amount) -> f32 {
    (amount.millionths() as f64 * 1e-6) as f32
}

pub(super) fn length(length: Length) -> f32 {
    (f64::from(length.ten_thousandths()) * 1e-4) as f32
}

fn flag(is_set: bool, flag: u32) -> u32 {
    if is_set { flag } else { 0 }
}

#[inline]
fn whole_unit(unit: fracas::Unit<'_>, [x, y]: [f32; 2]) -> Unit {
    Unit {
        id: unit.id().0,
        kind: unit.kind().index() as u32,
        team: unit.team().index() as u32,
        player: unit.player().map_or(NONE, |player| player.0.into()),
        target: unit.target().map_or(NONE, |target| target.0),
        flags: flag(unit.is_minor(), UNIT_MINOR)
            | flag(unit.is_flying(), UNIT_FLYING)
            | flag(unit.casting().is_some(), UNIT_CASTING),
        x,
        y,
        radius: length(unit.radius()),
        health: amount(unit.health()),
        max_health: amount(unit.max_health()),
        shield: amount(unit.shield()),
        mana: amount(unit.mana()),
        max_mana: amount(unit.max_mana()),
    }
}

fn thin_unit(unit: SeenUnit<'_>) -> Unit {
    Unit {
        id: unit.id().0,
        kind: unit.kind().index() as u32,
        team: unit.team().index() as u32,
        player: unit.player().map_or(NONE, |player| player.0.into()),
        target: unit.target().map_or(NONE, |target| target.0),
        flags: flag(unit.casting().is_some(), UNIT_CASTING),
        x: unit.position()[0],
        y: unit.position()[1],
        radius: unit.radius(),
        health: unit.health(),
        max_health: unit.max_health(),
        shield: unit.shield(),
        mana: unit.mana(),
        max_mana: unit.max_mana(),
    }
}

impl Battle {
    /// How it stands.
    pub fn state(&self) -> State {
        let rate = f64::from(self.content.0.content().tick_rate());
        let (tick, fought, seed, alpha, outcome, is_paused) = match self.source.sight() {
            Sight::Whole(view) => {
                let it = view.battle();
                (it.tick().0, it.ticks_fought(), it.seed(), view.alpha(), it.outcome(), it.is_paused())
            }
            Sight::Thin(frame) => (frame.tick().0, frame.tick().0, 0, 1.0, frame.outcome(), frame.is_paused()),
            Sight::Nothing => (0, 0, 0, 1.0, fracas::Outcome::Ongoing, false),
        };
        let (outcome, winner) = match outcome {
            fracas::Outcome::Ongoing => (Outcome::Ongoing, NONE),
            fracas::Outcome::Win(team) => (Outcome::Win, team.index() as u32),
            fracas::Outcome::Timeout => (Outcome::Timeout, NONE),
            _ => (Outcome::Draw, NONE),
        };
        let mut state = State {
            tick,
            confirmed_tick: tick,
            last_tick: 0,
            seed,
            time: fought as f64 / rate,
            alpha,
            outcome,
            winner,
            is_paused: is_paused.into(),
            link: Link::Local,
            player: NONE,
            event_count: self.new_event_count() as u32,
            notice_count: self.notices.len() as u32,
        };
        match &self.source {
            Source::Local(_) => {}
            Source::Rerun(rerun) => (state.link, state.last_tick) = (Link::Replay, rerun.last_tick),
            Source::Seat(seat) => {
                state.link = seat.link();
                state.player = seat.client().connection().player().map_or(NONE, |player| player.0.into());
                if let Client::Simulating(client) = seat.client() {
                    state.confirmed_tick = client.frame().map_or(0, |frame| frame.confirmed_tick().0);
                }
            }
        }
        state
    }

    /// Hands over each living unit.
    pub fn units(&self, mut take: impl FnMut(Unit)) {
        match self.source.sight() {
            Sight::Whole(view) => view.units().for_each(|(unit, place)| take(whole_unit(unit, place))),
            Sight::Thin(frame) => frame.units().map(thin_unit).for_each(take),
            Sight::Nothing => {}
        }
    }

    /// Hands over each projectile in flight.
    pub fn projectiles(&mut self, mut take: impl FnMut(Marker)) {
        let (content, labels) = (self.content.0.content(), &mut self.labels);
        let mut mark = |id: fracas::ProjectileId, source: fracas::UnitId, cause, [x, y]: [f32; 2], radius| {
            take(Marker {
                id: id.0,
                source: source.0,
                cause: labels.of_cause(cause, content),
                x,
                y,
                radius,
                reserved: 0,
            });
        };
        match self.source.sight() {
            Sight::Whole(view) => {
                view.projectiles().for_each(|(it, at)| mark(it.id(), it.source(), it.cause(), at, length(it.radius())));
            }
            Sight::Thin(frame) => {
                frame.projectiles().for_each(|it| mark(it.id, it.source, it.cause, it.position, it.radius))
            }
            Sight::Nothing => {}
        }
    }

    /// Hands over each zone.
    pub fn zones(&mut self, mut take: impl FnMut(Marker)) {
        let (content, labels) = (self.content.0.content(), &mut self.labels);
        let mut mark = |source: fracas::UnitId, cause, [x, y]: [f32; 2], radius| {
            take(Marker { id: 0, source: source.0, cause: labels.of_cause(cause, content), x, y, radius, reserved: 0 });
        };
        match self.source.sight() {
            Sight::Whole(view) => {
                view.battle().zones().for_each(|it| {
                    mark(it.source, it.cause, [it.position.x, it.position.y].map(length), length(it.radius))
                });
            }
            Sight::Thin(frame) => frame.zones().for_each(|it| mark(it.source, it.cause, it.position, it.radius)),
            Sight::Nothing => {}
        }
    }

    /// The text of a label that a record has held.
    pub fn label(&self, label: u32) -> Result<&str> {
        self.labels.text(label).ok_or_else(|| Error::argument(format!("this battle has no label {label}")))
    }
}
