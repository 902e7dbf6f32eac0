//! The last frame's events, as plain records and in full.

use super::labels::Labels;
use super::seat::Client;
use super::view::{Sight, amount, length};
use super::{Battle, Source};
use crate::{EVENT_CRITICAL, EVENT_PREDICTED, EVENT_REPLACEMENT, EVENTS_CONFIRMED, EVENTS_NEW, EVENTS_RETRACTED};
use crate::{Error, Event, EventKind, Json, NONE, Result, json};
use fracas::log::Record;
use fracas::net::Shown;
use fracas::{Content, Outcome, Point, UnitId};

/// At most one of the two has any.
#[derive(Default)]
struct List<'a> {
    certain: &'a [fracas::Event],
    shown: &'a [Shown],
}

fn list<'a>(source: &'a Source, own: &'a [fracas::Event], list: u32) -> Result<List<'a>> {
    if ![EVENTS_NEW, EVENTS_CONFIRMED, EVENTS_RETRACTED].contains(&list) {
        return Err(Error::argument(format!("there is no list of events number {list}")));
    }
    let certain = |certain| List { certain: if list == EVENTS_NEW { certain } else { &[] }, shown: &[] };
    let Source::Seat(seat) = source else { return Ok(certain(own)) };
    Ok(match seat.client() {
        Client::Thin(client) => client.frame().map(|frame| certain(frame.events())),
        Client::Simulating(client) => client.frame().map(|frame| List {
            certain: &[],
            shown: [frame.events(), frame.confirmed(), frame.retracted()][list as usize],
        }),
    }
    .unwrap_or_default())
}

/// Where a thin client's units were in the frame before, by id. Its pictures lack a unit that has just died.
#[derive(Default)]
pub(super) struct LastSeen(Vec<(UnitId, [f32; 2])>);

impl LastSeen {
    pub(super) fn note(&mut self, sight: &Sight<'_>) {
        let Sight::Thin(frame) = sight else { return };
        self.0.clear();
        self.0.extend(frame.units().map(|unit| (unit.id(), unit.position())));
    }

    fn place(&self, sight: &Sight<'_>, id: UnitId) -> Option<[f32; 2]> {
        match sight {
            Sight::Whole(view) => view.battle().unit(id).map(|unit| floats(unit.position())),
            Sight::Thin(frame) => frame
                .unit(id)
                .map(|unit| unit.position())
                .or_else(|| self.0.binary_search_by_key(&id, |(id, _)| *id).ok().map(|index| self.0[index].1)),
            Sight::Nothing => None,
        }
    }
}

fn floats(point: Point) -> [f32; 2] {
    [point.x, point.y].map(length)
}

impl Battle {
    pub(super) fn new_event_count(&self) -> usize {
        list(&self.source, &self.events, EVENTS_NEW).map_or(0, |list| list.certain.len() + list.shown.len())
    }

    /// Hands over each event of one of the last frame's lists.
    pub fn events(&mut self, which: u32, mut take: impl FnMut(Event)) -> Result<()> {
        let (list, content) = (list(&self.source, &self.events, which)?, self.content.0.content());
        let sight = self.source.sight();
        let mut record = |event| record(event, content, &mut self.labels, |id| self.last_seen.place(&sight, id));
        list.certain.iter().for_each(|event| take(record(event)));
        for shown in list.shown {
            let mut event = Event { id: shown.id(), ..record(shown.event()) };
            event.flags |= if shown.is_confirmed() { 0 } else { EVENT_PREDICTED };
            event.flags |= shown.replaces().map_or(0, |_| EVENT_REPLACEMENT);
            take(event);
        }
        Ok(())
    }

    /// All the fields of the event at an index of such a list, as `fracas run --log-json` has them, but for `time`.
    pub fn describe_event(&self, which: u32, index: usize) -> Result<Json> {
        let list = list(&self.source, &self.events, which)?;
        let event = list.certain.get(index).or(list.shown.get(index).map(Shown::event));
        let event = event.ok_or_else(|| Error::argument(format!("the last frame has no event at index {index}")))?;
        let record = Record::of(event, self.simulated()?);
        let fields = record.fields().iter().map(|(key, value)| (*key, json::value(value)));
        Ok(json::object([("event", record.name().into()), ("tick", event.tick.0.into())].into_iter().chain(fields)))
    }
}

fn record(
    event: &fracas::Event,
    content: &Content,
    labels: &mut Labels,
    place_of: impl Fn(UnitId) -> Option<[f32; 2]>,
) -> Event {
    use EventKind as To;
    use fracas::EventKind as From;

    let (mut place, mut flags) = (None, 0);
    let mut at = |point| place = Some(floats(point));
    let (ability, effect) = (|id| content.ability_name(id), |id| content.effect_name(id));
    let gear = |id| content.origin(id).name();
    let (kind, name, number) = match event.kind {
        From::Spawned { .. } => (To::Spawned, "", 0.0),
        From::Summoned { .. } => (To::Summoned, "", 0.0),
        From::Attack { .. } => (To::Attack, "", 0.0),
        From::Fired { .. } => (To::Fired, "", 0.0),
        From::Dodged { .. } => (To::Dodged, "", 0.0),
        From::Hit { amount: lost, damage_type, is_critical, .. } => {
            flags = if is_critical { EVENT_CRITICAL } else { 0 };
            (To::Hit, content.damage_type_name(damage_type), amount(lost))
        }
        From::Healed { amount: gained, .. } => (To::Healed, "", amount(gained)),
        From::Slain { amount: lost, .. } => (To::Slain, "", amount(lost)),
        From::Revived { health, .. } => (To::Revived, "", amount(health)),
        From::Died { .. } => (To::Died, "", 0.0),
        From::CastStarted { ability: id, mana_paid, .. } => (To::CastStarted, ability(id), amount(mana_paid)),
        From::Cast { ability: id, mana_paid, .. } => (To::Cast, ability(id), amount(mana_paid)),
        From::CastBroken { ability: id, .. } => (To::CastBroken, ability(id), 0.0),
        From::CastBlocked { ability: id, .. } => (To::CastBlocked, ability(id), 0.0),
        From::Recharged { ability: id, .. } => (To::Recharged, ability(id), 0.0),
        From::EffectApplied { effect: id, stacks, .. } => (To::EffectApplied, effect(id), stacks as f32),
        From::EffectResisted { effect: id, .. } => (To::EffectResisted, effect(id), 0.0),
        From::EffectEnded { effect: id, .. } => (To::EffectEnded, effect(id), 0.0),
        From::Triggered { amount: found, .. } => (To::Triggered, "", amount(found)),
        From::Shielded { amount: shield, .. } => (To::Shielded, "", amount(shield)),
        From::ShieldEnded { amount: left, .. } => (To::ShieldEnded, "", amount(left)),
        From::ManaChanged { amount: change, .. } => (To::ManaChanged, "", amount(change)),
        From::CounterChanged { counter, value, .. } => {
            (To::CounterChanged, content.counter_name(counter), amount(value))
        }
        From::Rescaled { health, .. } => (To::Rescaled, "", amount(health)),
        From::Launched { .. } => (To::Launched, "", 0.0),
        From::ZonePlaced { at: centre, radius, .. } => {
            at(centre);
            (To::ZonePlaced, "", length(radius))
        }
        From::Displaced { toward, .. } => {
            at(toward);
            (To::Displaced, "", 0.0)
        }
        From::TeamChanged { team, .. } => (To::TeamChanged, content.team_name(team), 0.0),
        From::Signal { name, value, at: point, .. } => {
            at(point);
            (To::Signal, content.label(name), amount(value))
        }
        From::Wave { team, number, .. } => (To::Wave, content.team_name(team), number as f32),
        From::Removed { .. } => (To::Removed, "", 0.0),
        From::Given { gear: id, .. } => (To::Given, gear(id), 0.0),
        From::Taken { gear: id, .. } => (To::Taken, gear(id), 0.0),
        From::Offered { player, .. } => (To::Offered, "", player.0.into()),
        From::Chosen { gear: id, .. } => (To::Chosen, gear(id), 0.0),
        From::Paused => (To::Paused, "", 0.0),
        From::Resumed => (To::Resumed, "", 0.0),
        From::Rejected { .. } => (To::Rejected, "", 0.0),
        From::Fault(_) => (To::Fault, "", 0.0),
        From::Ended(Outcome::Win(team)) => (To::Ended, content.team_name(team), 0.0),
        From::Ended(_) => (To::Ended, "", 0.0),
        _ => (To::Other, "", 0.0),
    };
    let name = match &event.kind {
        From::Rejected { reason, .. } => labels.of_reason(reason),
        From::Fault(fault) => labels.of_reason(&fault.to_string()),
        _ => labels.number(name),
    };
    let [unit, other] = event.kind.units();
    // A killer and an owner are not targets.
    let subject = if matches!(kind, To::Died | To::Summoned) { unit } else { other.or(unit) };
    let [x, y] = place.or_else(|| place_of(subject?)).unwrap_or_default();
    let [unit, other] = [unit, other].map(|unit| unit.map_or(NONE, |unit| unit.0));
    Event {
        tick: event.tick.0,
        id: 0,
        kind,
        flags,
        unit,
        other,
        name,
        cause: event.kind.cause().map_or(0, |cause| labels.of_cause(cause, content)),
        amount: number,
        x,
        y,
        reserved: 0,
    }
}

impl EventKind {
    /// The word for each kind, by its number, as in an event's details.
    pub const NAMES: &[&str] = &[
        "other",
        "spawned",
        "summoned",
        "attack",
        "fired",
        "dodged",
        "hit",
        "healed",
        "slain",
        "revived",
        "died",
        "cast_started",
        "cast",
        "cast_broken",
        "cast_blocked",
        "recharged",
        "effect_applied",
        "effect_resisted",
        "effect_ended",
        "triggered",
        "shielded",
        "shield_ended",
        "mana_changed",
        "counter_changed",
        "rescaled",
        "launched",
        "zone_placed",
        "displaced",
        "team_changed",
        "signal",
        "wave",
        "removed",
        "given",
        "taken",
        "offered",
        "chosen",
        "paused",
        "resumed",
        "rejected",
        "fault",
        "ended",
    ];
}
