//! An event as named fields, for programs: a line of `--log-json`, or a dictionary in a binding.

use fracas_core::{Battle, Control, Event, EventKind, HitSteps, Point};
use fracas_core::{ProjectileId, UnitId, Value};

/// An event with names in the place of its content's ids. A later release may add kinds and fields.
#[derive(Clone, Debug)]
pub struct Record<'a> {
    name: &'static str,
    fields: Vec<(&'static str, Value<'a>)>,
}

impl<'a> Record<'a> {
    /// One of the events of the tick that the battle has just played.
    pub fn of(event: &'a Event, battle: &'a Battle) -> Self {
        let (name, fields) = describe(event, battle);
        Self { name, fields }
    }

    /// Its kind, such as `hit` or `effect_applied`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// All but its kind and its tick.
    pub fn fields(&self) -> &[(&'static str, Value<'a>)] {
        &self.fields
    }
}

fn any_unit(id: Option<UnitId>) -> Value<'static> {
    id.map_or(Value::Null, |id| Value::Whole(id.0.into()))
}

fn any_text(text: Option<&str>) -> Value<'_> {
    text.map_or(Value::Null, |text| Value::Text(text.into()))
}

fn place(point: Point) -> Value<'static> {
    Value::List(vec![Value::Number(point.x.into()), Value::Number(point.y.into())])
}

fn describe<'a>(event: &'a Event, battle: &'a Battle) -> (&'static str, Vec<(&'static str, Value<'a>)>) {
    use EventKind as Kind;
    use Value::{Flag, List, Null, Number, Text, Whole};

    let content = battle.content();
    let [unit, source, target] = ["unit", "source", "target"].map(|key| move |id| (key, any_unit(Some(id))));
    let text = |key, text| (key, any_text(Some(text)));
    let ability = |id| text("ability", content.ability_name(id));
    let effect = |id| text("effect", content.effect_name(id));
    let amount = |number| ("amount", Number(number));
    let cause = |cause| ("cause", Value::of_cause(cause, content));
    let gear = |id| text(content.origin(id).sort().name(), content.origin(id).name());
    let shot = |id: ProjectileId| ("projectile", Whole(id.0));

    match event.kind {
        Kind::Spawned { unit: id, .. } => {
            let entered = battle.unit(id);
            let (name, kind) = (entered.and_then(|unit| unit.name()), entered.map(|unit| unit.kind_name()));
            let team = entered.map(|unit| content.team_name(unit.home_team()));
            ("spawned", vec![unit(id), ("name", any_text(name)), ("kind", any_text(kind)), ("team", any_text(team))])
        }
        Kind::Attack { source: s, target: t, .. } => ("attack", vec![source(s), target(t)]),
        Kind::Fired { source: s, target: t, projectile, .. } => ("fired", vec![source(s), target(t), shot(projectile)]),
        Kind::Dodged { source: s, target: t, .. } => ("dodged", vec![source(s), target(t)]),
        Kind::Hit { source: s, target: t, amount: n, absorbed, damage_type, cause: c, is_critical, .. } => {
            let mut fields = vec![source(s), target(t), amount(n), ("absorbed", Number(absorbed))];
            fields.extend([text("type", content.damage_type_name(damage_type)), ("critical", Flag(is_critical))]);
            fields.extend([cause(c), ("steps", battle.steps_of(event).map_or(Null, steps))]);
            ("hit", fields)
        }
        Kind::Healed { source: s, target: t, amount: n, offered, is_capped, cause: c, .. } => (
            "healed",
            vec![source(s), target(t), amount(n), ("offered", Number(offered)), ("capped", Flag(is_capped)), cause(c)],
        ),
        Kind::Died { unit: id, killer, .. } => ("died", vec![unit(id), ("killer", any_unit(killer))]),
        Kind::CastStarted { source: s, target: t, ability: a, mana_paid, .. } => {
            ("cast_started", vec![source(s), target(t), ability(a), ("mana_paid", Number(mana_paid))])
        }
        Kind::Cast { source: s, target: t, ability: a, mana_paid, .. } => {
            ("cast", vec![source(s), target(t), ability(a), ("mana_paid", Number(mana_paid))])
        }
        Kind::CastBroken { source: s, ability: a, by, .. } => {
            ("cast_broken", vec![source(s), ability(a), ("by", any_text(by.map(Control::name)))])
        }
        Kind::CastBlocked { source: s, target: t, ability: a, .. } => {
            ("cast_blocked", vec![source(s), target(t), ability(a)])
        }
        Kind::Recharged { unit: id, ability: a, cause: c, .. } => ("recharged", vec![unit(id), ability(a), cause(c)]),
        Kind::EffectApplied { source: s, target: t, effect: e, stacks, ticks_left: ticks, cause: c, .. } => {
            let (stacks, ticks) =
                (("stacks", Whole(stacks.into())), ("ticks_left", ticks.map_or(Null, |ticks| Whole(ticks.into()))));
            ("effect_applied", vec![source(s), target(t), effect(e), stacks, ticks, cause(c)])
        }
        Kind::EffectResisted { source: s, target: t, effect: e, .. } => {
            ("effect_resisted", vec![source(s), target(t), effect(e)])
        }
        Kind::EffectEnded { unit: id, effect: e, ending, .. } => {
            ("effect_ended", vec![unit(id), effect(e), text("ending", ending.name())])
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
            ("slain", vec![("source", any_unit(s)), target(t), amount(n), cause(c)])
        }
        Kind::Revived { unit: id, health, cause: c, .. } => {
            ("revived", vec![unit(id), ("health", Number(health)), cause(c)])
        }
        Kind::Summoned { unit: id, owner, cause: c, .. } => {
            ("summoned", vec![unit(id), ("owner", any_unit(Some(owner))), cause(c)])
        }
        Kind::Launched { source: s, projectile, cause: c, .. } => {
            ("launched", vec![source(s), shot(projectile), cause(c)])
        }
        Kind::ZonePlaced { source: s, at, radius, cause: c, .. } => {
            ("zone_placed", vec![source(s), ("at", place(at)), ("radius", Number(radius.into())), cause(c)])
        }
        Kind::Displaced { source: s, target: t, toward, cause: c, .. } => {
            ("displaced", vec![source(s), target(t), ("toward", place(toward)), cause(c)])
        }
        Kind::TeamChanged { unit: id, team, .. } => {
            ("team_changed", vec![unit(id), text("team", content.team_name(team))])
        }
        Kind::Signal { name, value, source: s, target: t, at, .. } => {
            let (name, value) = (text("name", content.label(name)), ("value", Number(value)));
            ("signal", vec![source(s), ("target", any_unit(t)), name, value, ("at", place(at))])
        }
        Kind::Wave { team, number, .. } => {
            ("wave", vec![text("team", content.team_name(team)), ("number", Whole(number.into()))])
        }
        Kind::Removed { unit: id, .. } => ("removed", vec![unit(id)]),
        Kind::Given { unit: id, gear: g, .. } => ("given", vec![unit(id), gear(g)]),
        Kind::Taken { unit: id, gear: g, .. } => ("taken", vec![unit(id), gear(g)]),
        Kind::Offered { unit: id, player, .. } => {
            let offered = battle.offer(player).into_iter().flat_map(|offer| offer.names());
            let choices = ("choices", List(offered.map(|choice| Text(choice.into())).collect()));
            ("offered", vec![unit(id), ("player", Whole(player.0.into())), choices])
        }
        Kind::Chosen { unit: id, gear: g, .. } => ("chosen", vec![unit(id), gear(g)]),
        Kind::Paused => ("paused", vec![]),
        Kind::Resumed => ("resumed", vec![]),
        Kind::Rejected { ref reason, .. } => ("rejected", vec![text("reason", reason)]),
        Kind::Fault(ref fault) => {
            ("fault", vec![("message", Text(fault.to_string().into())), ("place", any_text(fault.place()))])
        }
        Kind::Ended(outcome) => {
            ("ended", vec![text("outcome", outcome.name()), ("winner", any_text(battle.winner_name()))])
        }
        _ => ("other", vec![]),
    }
}

fn steps(steps: &HitSteps) -> Value<'static> {
    use Value::{Flag, Null, Number};

    Value::Fields(vec![
        ("base", Number(steps.base)),
        ("crit_multiplier", steps.crit_multiplier.map_or(Null, Number)),
        ("after_crit", Number(steps.after_crit)),
        ("outgoing_damage", Number(steps.outgoing_damage)),
        ("after_outgoing", Number(steps.after_outgoing)),
        ("after_dealing", Number(steps.after_dealing)),
        ("defence", steps.defence.map_or(Null, Number)),
        ("after_type", Number(steps.after_type)),
        ("incoming_damage", Number(steps.incoming_damage)),
        ("after_incoming", Number(steps.after_incoming)),
        ("invulnerable", Flag(steps.is_invulnerable)),
        ("after_taking", Number(steps.after_taking)),
        ("by_temporary_shields", Number(steps.by_temporary_shields)),
        ("by_own_shield", Number(steps.by_own_shield)),
        ("by_health", Number(steps.by_health)),
        ("health_left", Number(steps.health_left)),
    ])
}
