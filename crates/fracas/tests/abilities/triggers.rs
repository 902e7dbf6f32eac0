//! Triggers: their events, their conditions and their order.

use crate::stage::*;

const ALL: &str = "shield_broken damaged damage attacked crit hit dodge attack healed heal";

fn drummed(keys: &str) -> Battle {
    duel(DRUMMER, &format!("max_health = 10000, {}", on("damaged", &format!("{PING}, {keys}"))))
}

/// A unit's key for triggers that signal their event's name on their `target`.
fn naming(events: &str) -> String {
    listening(events).replace(", value = 'event.amount'", "")
}

#[test]
fn every_counts_the_events_that_passed_the_condition() {
    assert_eq!(drummed("every = 3").pings(9), [2, 5, 8]);
    assert_eq!(drummed("every = 2, if = 'mod(self.health, 2) == 0'").pings(9), [3, 7]);
}

#[test]
fn every_is_counted_before_the_cooldown_and_the_limit_counts_runs() {
    assert_eq!(drummed("cooldown = 0.1").pings(9), [0, 3, 6]);
    assert_eq!(drummed("every = 2, cooldown = 0.1, limit = 3").pings(30), [1, 5, 9]);
}

#[test]
fn a_triggers_cooldown_is_rounded_up_and_ignores_the_cooldown_speed() {
    let b = format!("cooldown_speed = 9, {}", on("damaged", &format!("cooldown = 0.05, {PING}")));
    assert_eq!(duel(DRUMMER, &b).pings(7), [0, 2, 4, 6]);
}

#[test]
fn a_chance_is_met_so_often_and_every_counts_what_passed_it() {
    assert!(is_likely(drummed("chance = 0.25").pings(2000).len(), 2000, 0.25));
    let passed = drummed("chance = 0.25").pings(200);
    assert_eq!(drummed("chance = 0.25, every = 2").pings(200), Vec::from_iter(passed.into_iter().skip(1).step_by(2)));
}

#[test]
fn a_sure_chance_or_a_failed_condition_draws_nothing() {
    for (keys, runs) in [("chance = 1", 5), ("chance = 0", 0), ("chance = 0.5, if = 'self.armor'", 0)] {
        let mut battle = drummed(keys);
        let start = battle.generator().fingerprint();
        assert_eq!((battle.pings(5).len(), battle.generator().fingerprint()), (runs, start));
    }
}

#[test]
fn each_hit_is_answered_in_a_fixed_order() {
    let a = format!("attack_damage = 10, crit_chance = 1, {}", listening(ALL));
    let mut battle = duel(&a, &format!("max_shield = 5, {}", listening(ALL)));
    let story = "attack:b=0 hit:b=20 crit:b=20 attacked:a=20 damage:b=20 damaged:a=20 shield_broken:a=5";
    assert_eq!(battle.told(1, "name:target=value"), story);
}

#[test]
fn reactions_go_hit_by_hit_and_new_events_join_the_back() {
    let a = format!("attack_damage = 10, attack_hits = 2, {}", listening("attack hit damaged"));
    assert_eq!(duel(&a, "thorns = 0.5").told(1, "name=value"), "attack=0 hit=10 hit=10 damaged=5 damaged=5");
}

#[test]
fn lifesteal_and_thorns_come_before_the_triggers() {
    let a =
        format!("attack_damage = 10, lifesteal = 0.1, {}", on("hit", "do = [{ signal = 'x', value = 'self.health' }]"));
    assert_eq!(cast_with("{ damage = 50, to = 'self' }", &a, "thorns = 0.5", "").values(1), [46.0]);
}

#[test]
fn a_hit_that_removes_nothing_is_a_hit_but_no_damage() {
    let (a, b) =
        (format!("attack_damage = 10, {}", listening(ALL)), format!("incoming_damage = 0, {}", listening(ALL)));
    assert_eq!(duel(&a, &b).told(1, "name"), "attack hit attacked");
}

#[test]
fn a_dodge_is_the_dodgers_and_no_hit() {
    let (a, b) = (format!("attack_damage = 10, {}", listening(ALL)), format!("dodge_chance = 1, {}", listening(ALL)));
    assert_eq!(duel(&a, &b).told(1, "name:target"), "attack:b dodge:a");
}

#[test]
fn attack_comes_at_the_start_and_hit_when_it_lands() {
    let a = format!("attack_damage = 1, attack_windup = 0.1, projectile_speed = 5, {}", listening(ALL));
    assert_eq!(duel(&a, "").told(9, "name@tick"), "attack@0 hit@5 damage@5");
}

#[test]
fn an_abilitys_damage_is_no_attack_and_its_amount_is_what_it_removed() {
    let mut battle = cast_with(
        "{ damage = 500 }",
        &listening(ALL),
        &format!("thorns = 1, dodge_chance = 1, {}", listening(ALL)),
        "",
    );
    assert_eq!(battle.told(1, "name=value"), "damage=100 damaged=100");
}

#[test]
fn heal_fires_even_at_full_health_and_healed_only_if_health_rose() {
    let ears = listening("heal healed");
    assert_eq!(cast_with("{ heal = 9 }", &ears, &ears, "").told(1, "name:target=value"), "heal:b=0");
    let told = cast_with("{ damage = 4 }, { heal = 9 }", &ears, &ears, "").told(1, "name:target=value");
    assert!(["heal:b=4 healed:a=4", "healed:a=4 heal:b=4"].contains(&told.as_str()), "{told}");
}

#[test]
fn regeneration_is_not_healing() {
    let mut battle = cast_with("{ damage = 4 }", "", &format!("health_regen = 30, {}", listening("heal healed")), "");
    assert_eq!((battle.pings(9), battle.health("b")), (vec![], 100.0));
}

#[test]
fn each_shield_that_breaks_tells_what_it_took_and_its_tags() {
    let b = on("shield_broken", r#"do = [{ signal = 'x', value = "event.amount + 100 * has_tag(event, 'ice')" }]"#);
    let actions =
        "{ shield = 3, duration = 2, tags = ['ice'] }, { shield = 4, duration = 1 }, { shield = 9 }, { damage = 8 }";
    assert_eq!(cast_with(actions, "", &b, "").values(99), [4.0, 103.0]);
}

#[test]
fn a_cast_is_told_to_its_caster_its_allies_and_its_enemies_when_it_takes_effect() {
    let ears = listening("cast ally_cast enemy_cast");
    let a = format!("{CASTER}, max_mana = 9, start_mana = 9, {ears}");
    let rest = "abilities.spell = { cost = 7, cast_time = 0.1, do = [{ damage = 1 }] }";
    let mut battle = field(&[("a", "10, 16", &a), ("friend", "2, 2", &ears)], &[("b", "11, 16", &ears)], rest);
    assert_eq!(battle.told(9, "name:target=value@tick"), "cast:b=7@3 ally_cast:a=7@3 enemy_cast:a=7@3");
}

#[test]
fn a_spawn_is_told_to_the_unit_and_to_its_allies() {
    let mut battle = duel(&naming("spawn ally_spawn"), &naming("ally_spawn"));
    battle.queue(Tick(2), Command::spawn("left", Placement::new("dummy", Point::new(2, 2))));
    assert_eq!(battle.told(9, "name:target@tick"), "spawn:a@0 ally_spawn:dummy@3");
}

#[test]
fn a_death_is_told_in_a_fixed_order() {
    let ears = naming("enemy_death ally_death kill death lethal");
    let a = format!("attack_damage = 100, {ears}");
    let mut battle = field(&[("a", "10, 16", &a)], &[("b", "11, 16", &ears), ("c", "20, 16", &ears)], "");
    assert_eq!(battle.told(3, "name:target"), "lethal:a death:a kill:b ally_death:b enemy_death:b");
}

#[test]
fn those_who_die_together_each_have_their_kill() {
    let unit = format!("attack_damage = 100, {}", on("kill", "do = [{ heal = 50, to = 'self' }, { signal = 'x' }]"));
    let mut battle = duel(&unit, &unit);
    assert_eq!((battle.pings(1).len(), battle.outcome()), (2, Outcome::Draw));
}

#[test]
fn deaths_and_reactions_repeat_within_one_tick() {
    let bomb = on("death", "do = [{ damage = 100, to = { side = 'any', within = 1 } }]");
    let foes = [("b", "12, 16", &*bomb), ("c", "13, 16", &bomb), ("d", "14, 16", &bomb)];
    let battle = cast_at("{ kill = true }", &foes).after(1);
    assert_eq!((battle.winner_name(), battle.the("d").killer()), (Some("left"), Some(UnitId(2))));
}

#[test]
fn a_death_trigger_still_sees_the_effects_of_its_dead_bearer() {
    let b = format!(
        "{BEARER}, {}",
        on("death", r#"do = [{ signal = 'x', value = "stacks(self, 'e') + 10 * self.alive" }]"#)
    );
    assert_eq!(cast_with("{ kill = true }", "", &b, "effects.e = {}").values(1), [1.0]);
}

#[test]
fn lethal_triggers_stop_at_the_first_revive() {
    let b = "triggers = [{ on = 'lethal', do = [{ signal = 'first' }] },
        { on = 'lethal', limit = 1, do = [{ revive = 30 }] }, { on = 'lethal', limit = 1, do = [{ revive = 500 }] }]";
    let mut battle = duel("attack_damage = 100, attack_interval = '1 tick'", b);
    assert_eq!(battle.clone().watch(3, |battle| battle.health("b")), [30.0, 100.0, 0.0]);
    assert_eq!(battle.clone().ticks_of(3, |event| matches!(event, EventKind::Revived { .. })), [0, 1]);
    assert_eq!((battle.pings(9), battle.the("a").kills()), (vec![0, 1, 2], 1));
}

#[test]
fn nothing_but_revive_saves_a_unit_at_zero_health() {
    for event in ["damaged", "lethal"] {
        let b = on(event, "do = [{ heal = 50, to = 'self' }, { apply.modifiers.max_health.add = 50, to = 'self' }]");
        assert_eq!(duel("attack_damage = 100", &b).after(1).winner_name(), Some("left"));
    }
}

#[test]
fn a_revived_unit_has_no_killer() {
    let battle = duel("attack_damage = 100", &on("lethal", "do = [{ revive = 1 }]")).after(1);
    assert_eq!((battle.the("b").killer(), battle.the("a").kills(), battle.outcome()), (None, 0, Outcome::Ongoing));
}

#[test]
fn an_effect_answers_only_the_events_since_it_was_applied_while_it_is_there() {
    let rest = format!("effects.e = {{ {} }}", listening("damaged"));
    assert_eq!(cast_with("{ damage = 1 }, { apply = 'e' }, { damage = 2 }", "", "", &rest).values(1), [2.0]);
    assert_eq!(cast_with("{ apply = 'e' }, { damage = 2 }, { dispel = 'e' }", "", "", &rest).pings(1), NEVER);
}

#[test]
fn applying_again_forgets_no_event() {
    let rest = format!("effects.e = {{ {} }}", listening("damaged"));
    assert_eq!(cast_with("{ damage = 1 }, { apply = 'e' }", "", BEARER, &rest).values(1), [1.0]);
}

#[test]
fn in_a_trigger_the_dealer_is_the_bearer_and_the_source_who_applied_it() {
    let rest = format!("effects.e = {{ {} }}", on("attack", "do = [{ damage = 7, to = 'source' }]"));
    let battle = field(&[("a", "10, 16", ""), BYSTANDER], &[("b", "11, 16", "attack_damage = 1")], &rest);
    let battle = battle.giving(0, "bystander", "b", "e").after(1);
    assert_eq!((battle.health("bystander"), battle.the("b").damage_dealt()), (93.0, amount(8)));
}

#[test]
fn a_chain_does_not_go_on_through_a_delay_a_projectile_or_a_pulse() {
    for action in [
        "damage = 1, delay = '1 tick'",
        "projectile.speed = 99, do = [{ damage = 1 }]",
        "apply = { duration = '1 tick', period = '1 tick', each_period = [{ damage = 1 }] }",
    ] {
        let mirror = on("damaged", &format!("do = [{{ {action} }}]"));
        let battle = cast_with("{ damage = 1 }", &mirror, &mirror, "").after(10);
        assert_eq!((battle.health("a"), battle.health("b")), (95.0, 95.0), "{action}");
    }
}

#[test]
fn a_chain_goes_on_through_a_death_and_through_on_apply() {
    let a = format!("attack_damage = 100, {}", on("kill", "do = [{ kill = true, to.pick = 'nearest' }]"));
    let battle = field(&[("a", "10, 16", &a)], &[("b", "11, 16", ""), ("c", "13, 16", ""), BYSTANDER], "").after(1);
    assert_eq!(battle.the("a").kills(), 2);
    let mirror = on("damaged", "do = [{ apply.on_apply = [{ damage = 1 }] }]");
    let battle = cast_with("{ damage = 1 }", &mirror, &mirror, "").after(3);
    assert_eq!((battle.health("a"), battle.health("b"), battle.fault_kinds()), (99.0, 98.0, vec![]));
}

#[test]
fn dealing_comes_before_armor_and_taking_before_shields() {
    let a = format!(
        "attack_damage = 10, outgoing_damage = 2, {}",
        on("dealing", "do = [{ adjust = 'event.amount + 20' }]")
    );
    let b = format!(
        "armor = 100, incoming_damage = 0.5, max_shield = 4, {}",
        on("taking", "do = [{ adjust = 'event.amount - 3' }]")
    );
    let mut battle = duel(&a, &b);
    battle.explain_hits(true);
    let battle = battle.after(1);
    let steps = battle.steps_of(battle.events().iter().find(|event| is_hit(&event.kind)).unwrap()).unwrap();
    let way = [steps.after_outgoing, steps.after_dealing, steps.after_type, steps.after_incoming, steps.after_taking];
    assert_eq!((way.map(number), battle.health("b")), ([20.0, 40.0, 20.0, 10.0, 7.0], 97.0));
}

#[test]
fn adjusting_to_zero_or_below_cancels_the_damage() {
    for to in [0, -5] {
        let b = format!("effects = ['e'], {}", on("taking", &format!("do = [{{ adjust = 'self.armor + {to}' }}]")));
        let mut battle =
            cast_with("{ damage = 10 }", "", &b, &format!("effects.e = {{ {} }}", listening("damaged healed")));
        assert_eq!((battle.pings(1), battle.health("b")), (vec![], 100.0));
    }
}

#[test]
fn a_hit_that_dealing_cancels_meets_no_minimum_of_its_type() {
    let rest = "damage_types.physical.formula = 'max(1, amount)'";
    assert_eq!(
        cast_with("{ damage = 10 }", &on("dealing", "do = [{ adjust = 0 }]"), "", rest).after(1).health("b"),
        100.0
    );
}

#[test]
fn a_second_hit_sees_what_the_first_has_spent() {
    let actions = "do = [{ add.soaked = 'min(self.mana, event.amount)', to = 'self' }, \
        { adjust = 'max(0, event.amount - self.mana)' },
        { mana = -10, to = 'self' }]";
    let b = format!("max_mana = 15, start_mana = 15, {}", on("taking", actions));
    let battle = duel_with("attack_damage = 10, attack_hits = 3", &b, "counters.soaked = {}").after(1);
    assert_eq!((battle.health("b"), battle.the("b").counter("soaked")), (85.0, Some(amount(15))));
}

#[test]
fn other_actions_wait_for_reactions_and_see_the_amount_at_their_place() {
    let look = "{ signal = 'x', value = 'event.amount * 1000 + self.health' }";
    let b = on("taking", &format!("do = [{look}, {{ adjust = 4 }}, {look}]"));
    assert_eq!(cast_with("{ damage = 10 }", "", &b, "").values(1), [10096.0, 4096.0]);
}

#[test]
fn the_invulnerable_are_not_taking() {
    let b = format!("effects = ['invulnerable'], {}", listening("taking"));
    assert_eq!(duel_with(DRUMMER, &b, &state("invulnerable", 2)).pings(4), [3]);
}

#[test]
fn receiving_changes_a_duration_by_the_effects_states() {
    let b = on("receiving", r#"if = "has_tag(event, 'stun')", do = [{ adjust = 'event.amount / 2' }]"#);
    let rest = "effects = { daze = { duration = 1, control = ['stun'] }, other.duration = 1 }";
    let battle = cast_with("{ apply = 'daze' }, { apply = 'other' }", "", &b, rest).after(1);
    assert_eq!(Vec::from_iter(battle.the("b").effects().map(|effect| effect.ticks_left)), [Some(15), Some(30)]);
}

#[test]
fn receiving_that_keeps_the_amount_keeps_every_tick() {
    for ticks in 1..40 {
        let battle = applied(
            &format!("duration = '{ticks} ticks'"),
            &[0],
            &on("receiving", "do = [{ adjust = 'event.amount' }]"),
        );
        assert_eq!(battle.after(1).the("b").effects().next().unwrap().ticks_left, Some(ticks));
    }
}

#[test]
fn receiving_sees_a_million_for_no_duration_and_may_cancel() {
    let b = on("receiving", "do = [{ signal = 'x', value = 'event.amount' }, { adjust = 0 }]");
    let mut battle = applied("on_apply = [{ signal = 'on' }]", &[0], &b);
    assert_eq!(battle.clone().ticks_of(2, |event| matches!(event, EventKind::EffectResisted { .. })), [0]);
    assert_eq!((battle.told(2, "target=value"), battle.the("b").stacks("e")), ("a=1000000".into(), 0));
}

#[test]
fn targeted_blocks_an_enemys_cast_for_its_bearer_alone() {
    let ward = on("targeted", "limit = 1, do = [{ adjust = 0 }]");
    let rest = "abilities.spell = { target.side = 'any', do = [{ damage = 10 }] }";
    let left = [("a", "10, 16", CASTER), ("friend", "2, 2", &ward)];
    let mut battle = field(&left, &[("b", "11, 16", &ward), BYSTANDER], rest);
    assert_eq!(battle.ticks_of(2, |event| matches!(event, EventKind::CastBlocked { .. })), [0]);
    assert_eq!(["friend", "b", "bystander"].map(|name| battle.health(name)), [80.0, 90.0, 80.0]);
}

#[test]
fn the_raw_amount_is_before_armor_or_before_the_cap_on_healing() {
    let raw = "do = [{ signal = 'x', value = 'event.raw' }]";
    let b = format!(
        "armor = 100, incoming_healing = 2, triggers = [{{ on = 'damaged', {raw} }}, {{ on = 'healed', {raw} }}]"
    );
    assert_eq!(cast_with("{ damage = 10 }, { heal = 30 }", "outgoing_damage = 2", &b, "").values(1), [20.0, 60.0]);
}

#[test]
fn an_event_has_the_tags_of_what_was_behind_it() {
    let tags = [
        "attack", "crit", "ability", "periodic", "thorns", "physical", "magic", "true", "spell", "fire", "own", "e",
        "dot",
    ];
    let probes = tags.map(|tag| format!(r#"{{ signal = '{tag}', if = "has_tag(event, '{tag}')" }},"#)).concat();
    let rest = "abilities.spell = { tags = ['fire'], cooldown = 9, do = [{ tags = ['own'], do = [{ damage = 1, \
        type = 'magic' }] }] }
        effects.e = { tags = ['dot'], period = '1 tick', each_period = [{ damage = 1 }] }";
    let b = on("damaged", &format!("do = [{probes}]"));
    assert_eq!(duel_with("attack_damage = 1, crit_chance = 1", &b, rest).told(1, "name"), "attack crit physical");
    assert_eq!(duel_with(CASTER, &b, rest).told(1, "name"), "ability magic spell fire own");
    assert_eq!(duel_with("", &format!("{BEARER}, {b}"), rest).told(2, "name"), "periodic physical e dot");
    assert_eq!(duel_with("thorns = 1", &format!("attack_damage = 1, {b}"), rest).told(1, "name"), "thorns true");
}

#[test]
fn the_events_of_a_death_have_the_tags_of_the_last_blow() {
    let a = on("kill", r#"do = [{ signal = 'x', value = "has_tag(event, 'first') + 2 * has_tag(event, 'last')" }]"#);
    let actions =
        "{ damage = 50, tags = ['first'] }, { damage = 50, tags = ['last'] }, { damage = 50, tags = ['first'] }";
    assert_eq!(cast_with(actions, &a, "", "").values(1), [2.0]);
}

#[test]
fn lifesteal_is_healing_with_its_own_tag() {
    let a = format!(
        "attack_damage = 10, lifesteal = 0.5, {}",
        on("heal", r#"if = "has_tag(event, 'lifesteal')", do = [{ signal = 'x', value = 'event.raw' }]"#)
    );
    assert_eq!(duel(&a, "").values(1), [5.0]);
}

#[test]
fn the_event_of_a_trigger_names_its_definition() {
    let rest = format!("items.bell = {{ {} }}", on("spawn", PING));
    let battle = duel_with("items = ['bell']", "", &rest).after(1);
    let origin = battle.events().iter().find_map(|event| match event.kind {
        EventKind::Triggered { unit: UnitId(0), cause: Cause::Definition(origin), .. } => {
            Some(battle.content().origin(origin))
        }
        _ => None,
    });
    let found = origin.map(|origin| (origin.sort(), origin.name(), origin.trigger()));
    assert_eq!(found, Some((fracas::Sort::Item, "bell", Some(fracas::TriggerKind::Spawn))));
}

#[test]
fn a_trigger_that_spends_takes_a_stack_for_each_run_and_the_last_ends_the_effect() {
    for event in ["damaged", "taking"] {
        let trigger = on(event, &format!("spends = true, {PING}"));
        let rest = format!("effects.e = {{ stacking = 'stack', on_end = [{{ signal = 'off' }}], {trigger} }}");
        let actions =
            "{ apply = 'e', stacks = 3 }, { damage = 1, repeat = 2 }, { damage = 1, repeat = 2, delay = 0.1 }";
        let mut battle = cast_with(actions, "", "", &rest);
        assert_eq!(battle.clone().after(1).the("b").stacks("e"), 1, "{event}");
        let is_spent = |event: &_| matches!(event, EventKind::EffectEnded { ending: Ending::Spent, .. });
        assert_eq!(battle.clone().ticks_of(9, is_spent), [3], "{event}");
        assert_eq!(battle.pings(9), [0, 0, 3, 3], "{event}");
    }
}

#[test]
fn a_spent_stack_takes_its_modifiers_along_in_the_next_tick() {
    let trigger = on("attack", &format!("spends = true, {PING}"));
    let rest = format!("effects.e = {{ stacking = 'stack', modifiers.attack_damage.add = 10, {trigger} }}");
    let battle = cast_with("{ apply = 'e', stacks = 3, to = 'self' }", "attack_interval = 0.1", "", &rest);
    assert_eq!(battle.after(30).health("b"), 40.0);
}

#[test]
fn dodging_and_critting_see_and_change_the_chances_of_each_hit() {
    let sure = |event| on(event, "every = 2, do = [{ signal = 'x', value = 'event.amount' }, { adjust = 1 }]");
    let mut battle = duel(&format!("attack_damage = 10, attack_hits = 4, {}", sure("critting")), &sure("dodging"));
    assert_eq!((battle.told(1, "target=value"), battle.health("b")), ("a=0 b=0 a=0".into(), 70.0));
    let never = |event| on(event, "do = [{ adjust = 'event.amount - 1' }]");
    let (a, b) = (
        format!("attack_damage = 10, crit_chance = 1, {}", never("critting")),
        format!("dodge_chance = 1, {}", never("dodging")),
    );
    assert_eq!(duel(&a, &b).after(1).health("b"), 90.0);
    assert_eq!(cast_with("{ damage = 1 }", &listening("critting"), &listening("dodging"), "").pings(1), NEVER);
}

#[test]
fn a_unit_that_kills_itself_has_no_kill() {
    let mut battle = cast_with("{ kill = true, to = 'self' }", &listening("kill"), "", "");
    assert_eq!((battle.pings(1), battle.the("a").kills()), (vec![], 0));
}

#[test]
fn dealing_does_not_hear_of_a_hit_of_nothing() {
    let sharp = on("dealing", "do = [{ adjust = 'event.amount + 20' }]");
    let health = |damage| cast_with(&format!("{{ damage = 'time + {damage}' }}"), &sharp, "", "").after(1).health("b");
    assert_eq!([health(0), health(1)], [100.0, 79.0]);
}

#[test]
fn an_exact_hit_is_explained_as_the_same_at_every_step() {
    let mut battle = cast_with("{ damage = 7, exact = true }", "outgoing_damage = 2", "armor = 100", "");
    battle.explain_hits(true);
    let battle = battle.after(1);
    let steps = battle.events().iter().find_map(|event| battle.steps_of(event)).unwrap();
    let early = [steps.base, steps.after_crit, steps.after_outgoing, steps.after_dealing];
    let late = [steps.after_type, steps.after_incoming, steps.after_taking];
    assert_eq!((early.map(number), late.map(number)), ([7.0; 4], [7.0; 3]));
}
