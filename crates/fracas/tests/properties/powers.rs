//! What must hold of any battle with abilities and effects.

use crate::generate::Dice;
use crate::tree::{Node, raw, table};
use crate::{for_battles_with_powers, goes_on, grammar};
use fracas::{Amount, Battle, Command, Content, EventKind, Tick, UnitId};
use std::collections::{BTreeMap, BTreeSet};

fn checksums(mut battle: Battle) -> Vec<u64> {
    let mut checksums = vec![battle.checksum()];
    while goes_on(&battle) {
        battle.step();
        checksums.push(battle.checksum());
    }
    checksums
}

#[test]
fn reordering_definitions_or_adding_unused_ones_changes_no_checksum() {
    for_battles_with_powers(150, |content, case| {
        let mut file = grammar::battle(case);
        // These sort before the others, so every index moves.
        for (name, unused) in [
            ("stats", "1"),
            ("counters", "{ start = 3 }"),
            ("selectors", "{ within = 1 }"),
            ("damage_types", "{ formula = 'amount' }"),
            ("abilities", "{ tags = ['new'], do = [{ signal = 'new' }, { apply = { duration = 1 } }] }"),
            ("effects", "{ tags = ['odd'], triggers = [{ on = 'hit', do = [{ heal = 1 }] }] }"),
            ("items", "{ modifiers.armor.add = 1 }"),
            ("talents", "{}"),
            ("traits", "{ tiers = [{ count = 1, effects = ['e0'] }] }"),
            ("units", "{ tags = ['odd'], abilities = ['a0'] }"),
        ] {
            file.child(name).set(&format!("_{name}"), raw(unused));
        }
        file.shuffle(&mut Dice::new(case));
        let reordered = fracas::load_toml(&file.to_toml()).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(checksums(Battle::new(&reordered, case)), checksums(Battle::new(content, case)));
    });
}

#[test]
fn health_changes_by_what_the_events_say() {
    for_battles_with_powers(400, check_health);
}

pub fn check_health(content: &Content, seed: u64) {
    let mut battle = Battle::new(content, seed);
    battle.explain_hits(true);
    let mut healths: BTreeMap<_, _> = battle.units().map(|unit| (unit.id(), unit.health())).collect();
    let mut deaths = BTreeSet::new();
    while goes_on(&battle) {
        battle.step();
        for event in battle.events() {
            let (unit, change) = match event.kind {
                EventKind::Hit { target, amount, absorbed, .. } => {
                    let steps = battle.steps_of(event).unwrap();
                    assert_eq!(
                        (steps.by_temporary_shields + steps.by_own_shield, steps.by_health),
                        (absorbed, amount - absorbed)
                    );
                    assert!(
                        amount <= steps.after_taking
                            && (amount == steps.after_taking || steps.health_left == Amount::ZERO)
                    );
                    (target, absorbed - amount)
                }
                EventKind::Healed { target, amount, .. } => (target, amount),
                EventKind::Slain { target, amount, .. } => (target, -amount),
                EventKind::Revived { unit, health, .. } | EventKind::Rescaled { unit, health, .. } => (unit, health),
                EventKind::Removed { unit, .. } => {
                    healths.insert(unit, Amount::ZERO);
                    continue;
                }
                EventKind::Died { unit, .. } => {
                    assert!(deaths.insert(unit), "{unit} died twice");
                    continue;
                }
                _ => continue,
            };
            healths.entry(unit).and_modify(|health| *health = *health + change);
        }
        for unit in battle.units() {
            let told = healths.insert(unit.id(), unit.health()).unwrap_or(unit.health());
            // Regeneration raises no events.
            let regenerated = unit.health() - told;
            assert!(
                Amount::ZERO <= regenerated && regenerated <= unit.stat("health_regen").unwrap(),
                "{unit:?} should have {told}, with seed {seed}, after {:#?}",
                battle.events()
            );
            assert_eq!(unit.is_alive(), unit.health() > Amount::ZERO, "{unit:?}");
            assert!(unit.health() <= unit.stat("max_health").unwrap() && unit.mana() <= unit.stat("max_mana").unwrap());
            let (place, radius, size) = (unit.position(), Amount::from(unit.radius()), content.arena_size());
            for (part, side) in [(place.x, size.x), (place.y, size.y)] {
                assert!((radius..=Amount::from(side) - radius).contains(&part.into()), "{unit:?} is outside");
            }
        }
    }
    let total = |of: fn(&fracas::Unit<'_>) -> Amount| battle.units().fold(Amount::ZERO, |sum, unit| sum + of(&unit));
    assert_eq!(total(|unit| unit.damage_dealt()), total(|unit| unit.damage_taken()));
}

#[test]
fn explaining_hits_changes_nothing() {
    crate::for_generated_battles(60, |content, seed| {
        let mut explained = Battle::new(content, seed);
        explained.explain_hits(true);
        assert_eq!(checksums(explained), checksums(Battle::new(content, seed)));
    });
}

/// The generated effects with only their modifiers and stacking, each lasting up to 20 ticks, and a lone unit that keeps
/// one of them for good.
fn modifiers_only(case: u64) -> String {
    let (mut generated, mut dice, mut effects) = (grammar::battle(case), Dice::new(case), table([]));
    for index in 0..grammar::EFFECTS {
        let Node::Table(keys) = generated.child("effects").child(&format!("e{index}")) else { unreachable!() };
        let kept = keys.iter().filter(|(key, _)| ["modifiers", "stacking", "max_stacks"].contains(&key.as_str()));
        let mut effect = Node::Table(kept.cloned().collect());
        effect.set("duration", raw(format!("'{} ticks'", 1 + dice.below(20))));
        effects.set(&format!("e{index}"), effect);
    }
    let mut file = table([("effects", effects)]);
    for key in ["stats", "counters", "formulas", "selectors"] {
        file.set(key, generated.child(key).clone());
    }
    file.to_toml()
        + "units.u = { armor = 7, attack_damage = 3.3, move_speed = 1, max_mana = 9, modifiers.armor.multiply = 0.333333 }
           teams.red.units = [{ unit = 'u', at = [16, 16] }]"
}

#[test]
fn when_effects_have_ended_every_stat_is_exactly_as_before() {
    let mut changed = 0;
    for case in 0..200 {
        let content = fracas::load_toml(&modifiers_only(case)).unwrap_or_else(|error| panic!("{error}"));
        let (mut battle, mut dice) = (Battle::new(&content, case), Dice::new(!case));
        let stats =
            |battle: &Battle| battle.unit(UnitId(0)).unwrap().stats().map(|(_, value)| value).collect::<Vec<_>>();
        let before = stats(&battle);
        for _ in 0..12 {
            battle.queue(
                Tick(dice.below(20).into()),
                Command::apply(UnitId(0), format!("e{}", dice.below(grammar::EFFECTS))),
            );
        }
        battle.run_for(15);
        changed += u32::from(stats(&battle) != before);
        // Twelve doses that each extend the last by 20 ticks are over by then.
        battle.run_for(250);
        // The dead, whom a `max_health` of 0 has killed, keep their last stats.
        assert!(stats(&battle) == before || !battle.unit(UnitId(0)).unwrap().is_alive(), "{}", modifiers_only(case));
    }
    assert!(changed > 150, "only {changed} cases changed a stat");
}

#[test]
fn the_generated_battles_raise_every_kind_of_event() {
    let kinds = std::cell::RefCell::new(BTreeSet::new());
    for_battles_with_powers(300, |content, seed| {
        Battle::new(content, seed).run_listening(u64::MAX, |event| {
            let name: String = format!("{:?}", event.kind).chars().take_while(char::is_ascii_alphabetic).collect();
            kinds.borrow_mut().insert(name);
        });
    });
    assert_eq!(kinds.borrow().len(), 40, "{kinds:?}");
}
