//! An explanation as JSON.

use super::abilities;
use crate::text::{JsonString, Object, OrNull, Seed, array, rounded};
use fracas::lab::{EffectiveHealth, Explanation, Hindrance, Offence, Opponent, StatSum};
use fracas::{ActiveEffect, ActiveModifier, Content, KnownAbility, KnownTrait};
use std::io::{self, Write};

pub fn write(explanation: &Explanation, shows_defaults: bool, out: &mut impl Write) -> io::Result<()> {
    let (battle, unit) = (explanation.battle(), explanation.unit());
    let content = battle.content();
    let stats = explanation.stats().filter(|stat| shows_defaults || !stat.is_default);
    let health = explanation.effective_health().iter();
    let health = health.map(|health| (content.damage_type_name(health.damage_type), effective_health(health)));
    let members = [
        ("seed", format!("\"{}\"", Seed(battle.seed()))),
        ("ticks", battle.tick().to_string()),
        ("id", unit.id().to_string()),
        ("name", OrNull(unit.name().map(JsonString)).to_string()),
        ("kind", JsonString(unit.kind_name()).to_string()),
        ("team", JsonString(unit.team_name()).to_string()),
        ("guest", explanation.is_guest().to_string()),
        ("health", unit.health().to_string()),
        ("shield", unit.shield().to_string()),
        ("mana", unit.mana().to_string()),
        ("abilities", array(explanation.abilities().map(|(known, hindrances)| ability(&known, &hindrances, content)))),
        ("traits", array(unit.traits().map(known_trait))),
        ("items", array(unit.items().map(JsonString))),
        ("talents", array(unit.talents().map(JsonString))),
        ("effects", array(unit.effects().map(|active| effect(&active, content)))),
        ("counters", Object::of(unit.counters()).to_string()),
        ("stats", Object::of(stats.map(|sum| (sum.name, stat(&sum, content)))).to_string()),
        ("damage_per_second", offence(explanation.offence(), content).to_string()),
        ("against", array(explanation.opponents().iter().map(|enemy| opponent(enemy, content)))),
        ("effective_health", Object::of(health).to_string()),
    ];
    writeln!(out, "{{\n{}\n}}", members.map(|(key, value)| format!("  \"{key}\": {value}")).join(",\n"))
}

fn derived(number: f64) -> String {
    rounded(number, 6)
}

fn known_trait(known: KnownTrait<'_>) -> Object {
    Object::default()
        .with_text("name", known.name)
        .with("kinds", known.kinds)
        .with("tier", OrNull(known.tier))
        .with("next_tier", OrNull(known.next_tier))
}

fn ability(ability: &KnownAbility<'_>, hindrances: &[Hindrance], content: &Content) -> Object {
    let reason = |&hindrance| {
        let message = abilities::words(hindrance, ability, content);
        Object::default().with_text("reason", hindrance.name()).with_text("message", &message)
    };
    Object::default()
        .with_text("name", ability.name)
        .with("charges", ability.charges)
        .with("max_charges", ability.max_charges)
        .with("cooldown_left", ability.cooldown_left)
        .with("hindrances", array(hindrances.iter().map(reason)))
}

fn effect(effect: &ActiveEffect<'_>, content: &Content) -> Object {
    Object::default()
        .with_text("name", effect.name)
        .with("stacks", effect.stacks)
        .with("ticks_left", OrNull(effect.ticks_left))
        .with("source", effect.source)
        .with("aura", effect.is_held)
        .with_cause(effect.cause, content)
}

fn stat(stat: &StatSum<'_>, content: &Content) -> Object {
    let modifiers = array(stat.modifiers.iter().map(|active| modifier(active, content)));
    Object::default().with("value", stat.value).with("base", stat.base).with("modifiers", modifiers)
}

fn modifier(modifier: &ActiveModifier<'_>, content: &Content) -> Object {
    Object::default()
        .with_text("operation", modifier.operation.name())
        .with("value", modifier.value)
        .with("stacks", modifier.stacks)
        .with_optional_text("effect", modifier.effect_name)
        .with("source", modifier.source)
        .with("aura", modifier.is_held)
        .with_cause(modifier.cause, content)
}

fn offence(offence: &Offence, content: &Content) -> Object {
    Object::default()
        .with("value", derived(offence.per_second))
        .with_text("type", content.damage_type_name(offence.damage_type))
        .with("damage", offence.damage)
        .with("hits", offence.hits)
        .with("attacks_per_second", derived(offence.attacks_per_second))
        .with("expected_crit", derived(offence.expected_crit))
        .with("outgoing_damage", offence.outgoing_damage)
}

fn opponent(opponent: &Opponent, content: &Content) -> Object {
    Object::default()
        .with_text("kind", content.kind_name(opponent.kind))
        .with_text("team", content.team_name(opponent.team))
        .with("id", OrNull(opponent.enemy))
        .with("value", derived(opponent.per_second))
        .with("defence", OrNull(opponent.hit.defence))
        .with("incoming_damage", opponent.hit.incoming_damage)
        .with("hit", opponent.hit.after_incoming)
        .with("critical_hit", OrNull(opponent.critical_hit))
        .with("mean_hit", derived(opponent.mean_hit))
        .with("dodge_chance", opponent.dodge_chance)
}

fn effective_health(health: &EffectiveHealth) -> Object {
    Object::default()
        .with("value", OrNull(health.value.map(derived)))
        .with("against_attacks", OrNull(health.against_attacks.map(derived)))
        .with("pool", health.pool)
        .with("defence", OrNull(health.defence))
        .with("share", derived(health.share))
        .with("incoming_damage", health.incoming_damage)
        .with("dodge_chance", health.dodge_chance)
}
