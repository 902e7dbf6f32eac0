//! An event as named fields: a line of `--log-json`.

use crate::commands::run::offers;
use crate::text::{JsonString, Object, OrNull, array, exact_seconds};
use fracas::{Amount, Battle, Cause, Control, Ending, Event, EventKind, HitSteps, Point, UnitId};
use std::fmt::{self, Display};

pub struct Record<'a> {
    event: &'a Event,
    battle: &'a Battle,
    name: &'static str,
    fields: Vec<(&'static str, Value<'a>)>,
}

enum Value<'a> {
    Unit(Option<UnitId>),
    Number(Amount),
    Whole(Option<u64>),
    Truth(bool),
    Text(Option<&'a str>),
    Words(String),
    Names(Vec<&'a str>),
    Place(Point),
    Why(Cause),
    Steps(Option<&'a HitSteps>),
}

impl<'a> Record<'a> {
    pub fn of(event: &'a Event, battle: &'a Battle) -> Self {
        let (name, fields) = describe(event, battle);
        Self { event, battle, name, fields }
    }
}

impl Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let content = self.battle.content();
        let head = Object::default().with_text("event", self.name).with("tick", self.event.tick);
        let head = head.with("time", exact_seconds(self.battle.ticks_fought(), content.tick_rate()));
        let object = self.fields.iter().fold(head, |object, (key, value)| match value {
            Value::Unit(id) => object.with(key, OrNull(*id)),
            Value::Number(number) => object.with(key, number),
            Value::Whole(number) => object.with(key, OrNull(*number)),
            Value::Truth(truth) => object.with(key, truth),
            Value::Text(text) => object.with_optional_text(key, *text),
            Value::Words(words) => object.with(key, JsonString(words)),
            Value::Names(names) => object.with(key, array(names.iter().map(|name| JsonString(name)))),
            Value::Place(place) => object.with(key, format_args!("[{}, {}]", place.x, place.y)),
            Value::Why(cause) => object.with(key, Object::of_cause(*cause, content)),
            Value::Steps(steps) => object.with(key, OrNull(steps.map(steps_object))),
        });
        object.fmt(f)
    }
}

fn ending_name(ending: Ending) -> &'static str {
    match ending {
        Ending::Expired => "expired",
        Ending::Dispelled => "dispelled",
        Ending::Replaced => "replaced",
        Ending::Lapsed => "lapsed",
        Ending::Spent => "spent",
        _ => "other",
    }
}

fn describe<'a>(event: &'a Event, battle: &'a Battle) -> (&'static str, Vec<(&'static str, Value<'a>)>) {
    use EventKind as Kind;
    use Value::{Names, Number, Place, Steps, Text, Truth, Unit, Whole, Why, Words};

    let content = battle.content();
    let [unit, source, target] = ["unit", "source", "target"].map(|key| move |id| (key, Unit(Some(id))));
    let text = |key, text| (key, Text(Some(text)));
    let ability = |id| text("ability", content.ability_name(id));
    let effect = |id| text("effect", content.effect_name(id));
    let amount = |number| ("amount", Number(number));
    let cause = |cause| ("cause", Why(cause));
    let gear = |id| text(content.origin(id).sort().name(), content.origin(id).name());
    let shot = |id: fracas::ProjectileId| ("projectile", Whole(Some(id.0)));

    match event.kind {
        Kind::Spawned { unit: id, .. } => {
            let entered = battle.unit(id);
            let (name, kind) = (entered.and_then(|unit| unit.name()), entered.map(|unit| unit.kind()));
            let team = entered.map(|unit| content.team_name(unit.home_team()));
            ("spawned", vec![unit(id), ("name", Text(name)), ("kind", Text(kind)), ("team", Text(team))])
        }
        Kind::Attack { source: s, target: t, .. } => ("attack", vec![source(s), target(t)]),
        Kind::Fired { source: s, target: t, projectile, .. } => ("fired", vec![source(s), target(t), shot(projectile)]),
        Kind::Dodged { source: s, target: t, .. } => ("dodged", vec![source(s), target(t)]),
        Kind::Hit { source: s, target: t, amount: n, absorbed, damage_type, cause: c, is_critical, .. } => {
            let mut fields = vec![source(s), target(t), amount(n), ("absorbed", Number(absorbed))];
            fields.extend([text("type", content.damage_type_name(damage_type)), ("critical", Truth(is_critical))]);
            fields.extend([cause(c), ("steps", Steps(battle.steps_of(event)))]);
            ("hit", fields)
        }
        Kind::Healed { source: s, target: t, amount: n, offered, is_capped, cause: c, .. } => (
            "healed",
            vec![source(s), target(t), amount(n), ("offered", Number(offered)), ("capped", Truth(is_capped)), cause(c)],
        ),
        Kind::Died { unit: id, killer, .. } => ("died", vec![unit(id), ("killer", Unit(killer))]),
        Kind::CastStarted { source: s, target: t, ability: a, mana_paid, .. } => {
            ("cast_started", vec![source(s), target(t), ability(a), ("mana_paid", Number(mana_paid))])
        }
        Kind::Cast { source: s, target: t, ability: a, mana_paid, .. } => {
            ("cast", vec![source(s), target(t), ability(a), ("mana_paid", Number(mana_paid))])
        }
        Kind::CastBroken { source: s, ability: a, by, .. } => {
            ("cast_broken", vec![source(s), ability(a), ("by", Text(by.map(Control::name)))])
        }
        Kind::CastBlocked { source: s, target: t, ability: a, .. } => {
            ("cast_blocked", vec![source(s), target(t), ability(a)])
        }
        Kind::Recharged { unit: id, ability: a, cause: c, .. } => ("recharged", vec![unit(id), ability(a), cause(c)]),
        Kind::EffectApplied { source: s, target: t, effect: e, stacks, ticks, cause: c, .. } => {
            let (stacks, ticks) = (("stacks", Whole(Some(stacks.into()))), ("ticks", Whole(ticks.map(u64::from))));
            ("effect_applied", vec![source(s), target(t), effect(e), stacks, ticks, cause(c)])
        }
        Kind::EffectResisted { source: s, target: t, effect: e, .. } => {
            ("effect_resisted", vec![source(s), target(t), effect(e)])
        }
        Kind::EffectEnded { unit: id, effect: e, ending, .. } => {
            ("effect_ended", vec![unit(id), effect(e), text("ending", ending_name(ending))])
        }
        Kind::Triggered { unit: id, amount: n, cause: c, .. } => ("triggered", vec![unit(id), amount(n), cause(c)]),
        Kind::Shielded { source: s, target: t, amount: n, cause: c, .. } => {
            ("shielded", vec![source(s), target(t), amount(n), cause(c)])
        }
        Kind::ShieldEnded { unit: id, amount: n, .. } => ("shield_ended", vec![unit(id), amount(n)]),
        Kind::ManaChanged { source: s, target: t, amount: n, cause: c, .. } => {
            ("mana_changed", vec![source(s), target(t), amount(n), cause(c)])
        }
        Kind::CounterChanged { unit: id, counter, value, change, cause: c, .. } => {
            let counter = text("counter", content.counter_name(counter));
            ("counter_changed", vec![unit(id), counter, ("value", Number(value)), ("change", Number(change)), cause(c)])
        }
        Kind::Rescaled { unit: id, health, shield, max_health, health_left, .. } => {
            let mut fields = vec![unit(id), ("health", Number(health)), ("shield", Number(shield))];
            fields.extend([("max_health", Number(max_health)), ("health_left", Number(health_left))]);
            ("rescaled", fields)
        }
        Kind::Slain { source: s, target: t, amount: n, cause: c, .. } => {
            ("slain", vec![("source", Unit(s)), target(t), amount(n), cause(c)])
        }
        Kind::Revived { unit: id, health, cause: c, .. } => {
            ("revived", vec![unit(id), ("health", Number(health)), cause(c)])
        }
        Kind::Summoned { unit: id, owner, cause: c, .. } => {
            ("summoned", vec![unit(id), ("owner", Unit(Some(owner))), cause(c)])
        }
        Kind::Launched { source: s, projectile, cause: c, .. } => {
            ("launched", vec![source(s), shot(projectile), cause(c)])
        }
        Kind::ZonePlaced { source: s, at, radius, cause: c, .. } => {
            ("zone_placed", vec![source(s), ("at", Place(at)), ("radius", Number(radius.into())), cause(c)])
        }
        Kind::Displaced { source: s, target: t, toward, cause: c, .. } => {
            ("displaced", vec![source(s), target(t), ("toward", Place(toward)), cause(c)])
        }
        Kind::TeamChanged { unit: id, team, .. } => {
            ("team_changed", vec![unit(id), text("team", content.team_name(team))])
        }
        Kind::Signal { name, value, source: s, target: t, at, .. } => {
            let (name, value) = (text("name", content.label(name)), ("value", Number(value)));
            ("signal", vec![source(s), ("target", Unit(t)), name, value, ("at", Place(at))])
        }
        Kind::Wave { team, number, .. } => {
            ("wave", vec![text("team", content.team_name(team)), ("number", Whole(Some(number.into())))])
        }
        Kind::Removed { unit: id, .. } => ("removed", vec![unit(id)]),
        Kind::Given { unit: id, gear: g, .. } => ("given", vec![unit(id), gear(g)]),
        Kind::Taken { unit: id, gear: g, .. } => ("taken", vec![unit(id), gear(g)]),
        Kind::Offered { unit: id, player, .. } => {
            let choices = ("choices", Names(offers::choices(battle, player)));
            ("offered", vec![unit(id), ("player", Whole(Some(player.0.into()))), choices])
        }
        Kind::Chosen { unit: id, gear: g, .. } => ("chosen", vec![unit(id), gear(g)]),
        Kind::Paused => ("paused", vec![]),
        Kind::Resumed => ("resumed", vec![]),
        Kind::Rejected { ref reason, .. } => ("rejected", vec![text("reason", reason)]),
        Kind::Fault(ref fault) => {
            ("fault", vec![("message", Words(fault.to_string())), ("place", Text(fault.place()))])
        }
        Kind::Ended(outcome) => ("ended", vec![text("outcome", outcome.name()), ("winner", Text(battle.winner()))]),
        _ => ("other", vec![]),
    }
}

fn steps_object(steps: &HitSteps) -> Object {
    Object::default()
        .with("base", steps.base)
        .with("crit_multiplier", OrNull(steps.crit_multiplier))
        .with("after_crit", steps.after_crit)
        .with("outgoing_damage", steps.outgoing_damage)
        .with("after_outgoing", steps.after_outgoing)
        .with("after_dealing", steps.after_dealing)
        .with("defence", OrNull(steps.defence))
        .with("after_type", steps.after_type)
        .with("incoming_damage", steps.incoming_damage)
        .with("after_incoming", steps.after_incoming)
        .with("invulnerable", steps.is_invulnerable)
        .with("after_taking", steps.after_taking)
        .with("by_temporary_shields", steps.by_temporary_shields)
        .with("by_own_shield", steps.by_own_shield)
        .with("by_health", steps.by_health)
        .with("health_left", steps.health_left)
}
