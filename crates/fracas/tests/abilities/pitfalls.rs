//! Faults that engines of this kind are known for.

use crate::stage::*;

#[test]
fn two_lethal_hits_in_a_tick_give_one_death_one_kill_and_one_reward() {
    let killer = format!("{CASTER}, attack_damage = 100, attack_range = 9, {}", listening("kill"));
    let left = [("a", "10, 16", &*killer), ("c", "10, 18", &killer)];
    let rest = spell("{ damage = 100 }, { kill = true }, { damage = 100 }");
    let mut battle = field(&left, &[("b", "11, 16", &listening("lethal death"))], &rest);
    assert_eq!(battle.clone().ticks_of(3, |event| matches!(event, EventKind::Died { .. })), [0]);
    assert_eq!(
        (battle.told(3, "name"), battle.the("a").kills(), battle.the("c").kills()),
        ("lethal death kill".into(), 1, 0)
    );
}

#[test]
fn two_lethal_hits_in_a_tick_spend_one_revival() {
    let b = on("lethal", "limit = 2, do = [{ revive = 10 }, { signal = 'x' }]");
    let mut battle = cast_with("{ damage = 100 }, { kill = true }", "attack_damage = 100", &b, "");
    assert_eq!((battle.pings(9), battle.health("b")), (vec![0], 10.0));
}

/// `a` runs the actions on `b`, in tick 0, and both die with 80 others in tick 3. From tick 6 on, 80 `heir`s stand in
/// their place. `keeper` and `bystander` keep the teams standing; they and the heirs come last in every order.
fn after_a_massacre(actions: &str, rest: &str) -> Battle {
    let doom = "{ kill = true, delay = 0.1, to = { side = 'any', where = \"not has_tag(target, 'spared')\" } }";
    battle(&format!(
        "{}
         units.a = {{ {CASTER}, armor = 7 }}
         units.b.armor = 3
         units.heir.collides = false
         units.spared.tags = ['spared']
         teams.left.units = [
             {{ unit = 'dummy', count = 40, at = [5, 27] }},
             {{ unit = 'a', name = 'a', at = [10, 16] }},
             {{ unit = 'spared', name = 'keeper', at = [1, 1] }},
         ]
         teams.right.units = [
             {{ unit = 'dummy', count = 40, at = [27, 27] }},
             {{ unit = 'b', name = 'b', at = [14, 16] }},
             {{ unit = 'spared', name = 'bystander', at = [31, 1] }},
         ]
         commands = [
             {{ tick = 5, do = 'spawn', team = 'left', unit = 'heir', count = 40, at = [10, 22] }},
             {{ tick = 5, do = 'spawn', team = 'right', unit = 'heir', count = 40, at = [20, 22] }},
         ]
         selectors.bystander.where = \"has_tag(target, 'spared')\"
         {rest}",
        spell(&format!("{actions}, {doom}"))
    ))
}

fn hurt(battle: &Battle) -> Vec<(&str, f64)> {
    let hurt = battle.living_units().filter(|unit| unit.damage_taken() > amount(0));
    hurt.map(|unit| (unit.name().unwrap_or("heir"), number(unit.damage_taken()))).collect()
}

#[test]
fn what_was_meant_for_the_dead_hits_none_of_their_heirs() {
    for action in [
        "{ damage = 5, delay = 3 }",
        "{ damage = 5, delay = 3, to = 'self' }",
        "{ damage = 5, repeat = 9, interval = 0.3, delay = 0.2 }",
        "{ projectile = { speed = 1, homing = true }, do = [{ damage = 5 }] }",
        "{ apply = { period = 1, each_period = [{ damage = 5 }] } }",
        "{ apply = { period = 1, each_period = [{ damage = 5, to = 'source' }] }, to = 'bystander' }",
    ] {
        let battle = after_a_massacre(action, "").after(150);
        assert_eq!((battle.living_units().count(), hurt(&battle)), (82, vec![]), "{action}");
    }
}

#[test]
fn what_the_dead_began_still_reads_them_and_is_credited_to_them() {
    for action in [
        "{ damage = 'self.armor', delay = 3, to = 'bystander' }",
        "{ damage = 'main.armor + 4', delay = 3, to = 'bystander' }",
        "{ projectile.speed = 9, to = 'bystander', do = [{ damage = 'self.armor' }] }",
        "{ zone = { radius = 1, period = 3 }, to = 'bystander', do = [{ damage = 'self.armor' }] }",
        "{ apply = { period = 3, each_period = [{ damage = 'source.armor' }] }, to = 'bystander' }",
    ] {
        let battle = after_a_massacre(action, "").after(150);
        assert_eq!((hurt(&battle), battle.the("a").damage_dealt()), (vec![("bystander", 7.0)], amount(7)), "{action}");
    }
}

#[test]
fn a_summon_keeps_its_dead_owner_and_an_effect_its_dead_source() {
    let rest = "units.imp = { tags = ['spared'], abilities = ['bite'] }
        abilities.bite = { first_cooldown = 3, cooldown = 9, target = 'bystander', do = [{ damage = 'owner.armor' }] }
        effects.e = { control = ['taunt'], modifiers.thorns = { add = 'source.armor', live = true } }";
    let battle = after_a_massacre("{ summon = 'imp' }, { apply = 'e', to = 'bystander' }", rest).after(150);
    let (a, bystander) = (battle.the("a"), battle.the("bystander"));
    assert_eq!((hurt(&battle), a.damage_dealt()), (vec![("bystander", 7.0)], amount(7)));
    assert_eq!((bystander.effects().next().unwrap().source, battle.stat("bystander", "thorns")), (a.id(), 7.0));
    assert!(battle.unit(bystander.target().unwrap()).unwrap().is_alive());
}

#[test]
fn casts_moves_orbits_and_counters_of_the_living_stay_theirs_when_the_dead_retire() {
    let rest = "counters.rage = {}
        units.spared.abilities = ['slow']
        abilities.slow = { cooldown = 99, cast_time = 3, target = 'bystander', do = [{ damage = 'self.rage' }] }";
    let actions = "{ add.rage = 4, to = 'bystander' }, { push = 12, speed = 3, from = [32, 1], to = 'bystander' }";
    let battle = after_a_massacre(actions, rest).after(150);
    assert_eq!((hurt(&battle), battle.place("bystander")), (vec![("keeper", 4.0)], [19.0, 1.0]));
}

#[test]
fn a_piercing_projectile_remembers_whom_it_hit_when_the_dead_retire() {
    let action =
        "{ projectile = { speed = 0.1, pierce = 9, from = [30.6, 1] }, to = 'bystander', do = [{ damage = 1 }] }";
    assert_eq!(hurt(&after_a_massacre(action, "").after(150)), [("bystander", 1.0)]);
}

#[test]
fn reflection_does_not_answer_reflection_for_ever_but_answers_each_honest_hit() {
    let mirror = on("damaged", "do = [{ damage = 'event.amount / 2' }]");
    let battle = cast_with("{ damage = 8 }, { damage = 8 }", &mirror, &mirror, "").after(1);
    assert_eq!((battle.health("a"), battle.health("b"), battle.fault_kinds()), (92.0, 80.0, vec![]));
}

#[test]
fn one_trigger_answers_each_branch_of_one_chain() {
    let a = format!("attack_damage = 1, {}", on("hit", "do = [{ damage = 2 }, { damage = 3 }]"));
    assert_eq!(duel(&a, &listening("damaged")).values(1), [1.0, 2.0, 3.0]);
}

#[test]
fn thorns_and_attacks_from_triggers_do_not_answer_each_other_for_ever() {
    let unit = format!("thorns = 1, {}", on("damaged", "do = [{ damage = 1, as_attack = true }]"));
    let battle = cast_with("{ damage = 1 }", &unit, &unit, "").after(1);
    assert!(battle.health("a") > 90.0 && battle.health("b") > 90.0 && battle.fault_kinds().is_empty());
}

#[test]
fn a_battle_waits_for_a_last_summon() {
    for (actions, enters) in [
        ("{ summon = 'dummy' }", 1),
        ("{ summon = 'dummy', delay = 1 }", 31),
        ("{ delay = 1, do = [{ summon = 'dummy' }], to = 'here' }", 31),
    ] {
        let mut battle =
            duel("attack_damage = 100, attack_interval = 99", &on("death", &format!("do = [{actions}]"))).after(1);
        assert_eq!(battle.ticks_of(40, |event| matches!(event, EventKind::Spawned { .. })), [enters], "{actions}");
        assert_eq!(battle.outcome(), Outcome::Ongoing);
    }
}

#[test]
fn a_battle_waits_for_the_summon_of_a_delayed_cast() {
    let actions = "{ cast = 'call', delay = 1 }, { kill = true, to = 'self' }";
    let battle = cast_with(actions, "", "", "abilities.call.do = [{ summon = 'dummy' }]").after(40);
    assert_eq!((battle.outcome(), battle.units().count()), (Outcome::Ongoing, 3));
}

#[test]
fn a_battle_ends_once_a_delayed_summon_has_come_to_nothing() {
    let b = on("death", "do = [{ summon = 'dummy', delay = 1, if = 'self.armor' }]");
    let battle = duel("attack_damage = 100", &b).after(99);
    assert_eq!((battle.winner_name(), battle.tick()), (Some("left"), Tick(31)));
}

#[test]
fn a_battle_waits_for_a_revival() {
    let unit = "attack_damage = 100";
    let battle = duel(unit, &format!("{unit}, {}", on("lethal", "do = [{ revive = 1 }]"))).after(1);
    assert_eq!(battle.winner_name(), Some("right"));
}

#[test]
fn two_healers_end_in_a_timeout() {
    let unit = format!("{CASTER}, attack_damage = 10");
    let rest = "rules.time_limit = 20\nabilities.spell = { target = 'self', cooldown = 1, do = [{ heal = 50 }] }";
    let mut battle = duel_with(&unit, &unit, rest);
    assert_eq!((battle.run(), battle.tick()), (Outcome::Timeout, Tick(600)));
}

#[test]
fn selectors_projectiles_and_moves_reach_across_the_largest_arena() {
    let across = |actions: &str| {
        let rest = spell(actions) + "arena.size = [32768, 32768]";
        field(&[("a", "1, 1", CASTER)], &[("b", "32767, 32767", "")], &rest).after(2)
    };
    for to in ["within = 46338", "within = 1e9", "cone = 1", "line = 1", "pick = 'farthest'"] {
        assert_eq!(across(&format!("{{ damage = 1, to = {{ {to} }} }}")).health("b"), 99.0, "{to}");
    }
    assert_eq!(across("{ damage = 1, to.within = 46337 }").health("b"), 100.0);
    assert_eq!(across("{ damage = 'floor(distance(self, target)) - 46300' }").health("b"), 62.0);
    assert_eq!(across("{ projectile.speed = 1e9, do = [{ damage = 1 }] }").health("b"), 99.0);
    assert_eq!(
        across("{ zone = { radius = 1e9, period = '1 tick' }, to = 'self', do = [{ damage = 1 }] }").health("b"),
        99.0
    );
    for action in ["{ dash = 1e9 }", "{ blink = 1e9 }", "{ push = -1e9 }"] {
        let battle = across(action);
        assert!(gap(battle.the("a"), battle.the("b")).abs() < 0.002, "{action}");
    }
}

#[test]
fn small_regeneration_from_a_modifier_adds_up_at_a_high_tick_rate() {
    let rest = "rules.tick_rate = 240\neffects.e = { duration = 1, modifiers = { health_regen.add = 0.0001, \
        mana_regen.add = 0.0001 } }";
    let battle = cast_with("{ damage = 1 }, { apply = 'e' }", "", "max_mana = 1", rest).after(300);
    assert_eq!((battle.health("b"), battle.the("b").mana()), (99.0001, amount("0.0001")));
}

#[test]
fn every_bit_of_speed_gives_its_share_of_casts_and_attacks() {
    for percent in 0..=20 {
        let a = format!(
            "attack_damage = 0.01, attack_interval = 0.1, modifiers = {{ attack_speed.percent = {percent}, \
             cooldown_speed.percent = {percent} }}"
        );
        let mut battle = ability(&format!("cooldown = 0.1, {PING}"), &a, "");
        assert_eq!(
            (battle.clone().ticks_of(301, is_attack).len(), battle.pings(301).len()),
            (101 + percent, 101 + percent)
        );
    }
}

#[test]
fn removing_modifiers_restores_every_stat_exactly() {
    let plain = duel("", "armor = 1.000001, move_speed = 0.333333, attack_interval = '1/7'").after(1);
    let odd = "{ add = 0.000007, percent = 33.333333, multiply = 0.777777 }";
    let modifiers = String::from_iter(plain.the("b").stats().map(|(stat, _)| format!("{stat} = {odd},")));
    let keys = format!("duration = 0.2, stacking = 'independent', modifiers = {{ {modifiers} }}");
    let battle =
        applied(&keys, &[0, 1, 3], "armor = 1.000001, move_speed = 0.333333, attack_interval = '1/7'").after(5);
    assert!(!battle.the("b").stats().eq(plain.the("b").stats()));
    assert!(battle.after(6).the("b").stats().eq(plain.the("b").stats()));
}

#[test]
fn the_shorter_of_two_stuns_does_not_free_the_unit() {
    for second in ["'stun', duration = '2 ticks'", "{ duration = '2 ticks', control = ['stun'] }"] {
        let actions = format!("{{ apply = 'stun' }}, {{ apply = {second}, delay = '1 tick' }}");
        assert_eq!(cast_with(&actions, "", DRUMMER, &state("stun", 8)).ticks_of(10, is_attack), [0, 9]);
    }
}

#[test]
fn a_poison_that_is_refreshed_all_the_time_still_pulses() {
    for stacking in ["refresh", "extend", "stack"] {
        let keys = format!("stacking = '{stacking}', duration = 1, period = 0.5, each_period = [{{ signal = 'x' }}]");
        assert_eq!(applied(&keys, &Vec::from_iter(0..50), "").pings(50), [15, 30, 45]);
    }
}

#[test]
fn a_fast_projectile_or_dash_does_not_pass_through_a_small_unit() {
    let foes = [("b", "20.37, 16", "radius = 0.01")];
    for homing in [false, true] {
        let actions = format!("{{ projectile = {{ speed = 100000, homing = {homing} }}, {PING} }}");
        assert_eq!(cast_at(&actions, &foes).pings(3), [0]);
    }
    assert_eq!(cast_at("{ dash = 99, speed = 100000, to = [30, 16] }", &foes).after(1).place("a"), [19.86, 16.0]);
}

#[test]
fn every_area_finds_a_giant_by_its_edge_among_many() {
    for (actions, extra) in [
        ("{ signal = 'x', to.within = 1 }", ""),
        ("{ signal = 'x', to = { line = 1, within = 2 } }", ""),
        ("{ zone = { radius = 1, period = 0.1 }, to = 'self', do = [{ signal = 'x' }] }", ""),
        ("{ projectile = { speed = 30, radius = 1, range = 3 }, to = [100, 0], do = [{ signal = 'x' }] }", ""),
        ("{ signal = 'x', delay = 0.1, to.within = 1 }", ", stats.radius = 0.5, effects = ['grown']"),
    ] {
        let mut battle = battle(&format!(
            "{}arena.size = [300, 300]
             effects.grown.modifiers.radius.add = 59.5
             units.a = {{ {CASTER}, targeting.pick = 'highest_health' }}
             units.giant = {{ radius = 60, max_health = 999 }}
             teams.left.units = [{{ unit = 'a', at = [100, 100] }}]
             teams.right.units = [{{ unit = 'giant', at = [161, 100] {extra} }}, \
                 {{ unit = 'dummy', count = 200, at = [50, 50] }}]",
            spell(actions)
        ));
        assert_eq!(battle.told(5, "target"), "giant", "{actions}");
    }
}
