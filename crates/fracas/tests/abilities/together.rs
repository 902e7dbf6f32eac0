//! Where two rules meet.

use crate::stage::*;

const DOOM: &str = "effects.doom.on_apply = [{ kill = true }]\n";

#[test]
fn a_unit_at_zero_health_still_casts_attacks_and_pulses() {
    let rest = format!(
        "{DOOM}effects.e = {{ period = '1 tick', each_period = [{{ damage = 4, to = {{}} }}] }}
        abilities.spell = {{ first_cooldown = '1 tick', do = [{{ damage = 2 }}] }}"
    );
    let battle = duel_with(&format!("{CASTER}, {BEARER}, {DRUMMER}"), "", &rest).giving(1, "b", "a", "doom");
    assert_eq!(battle.after(5).health("b"), 92.0);
}

#[test]
fn regeneration_does_not_undo_a_lethal_pulse_or_ability() {
    let b = "health_regen = 3000";
    assert_eq!(
        applied("period = '1 tick', each_period = [{ damage = 100 }]", &[0], b).after(9).the("b").died_at(),
        Some(Tick(1))
    );
    assert_eq!(cast_with("{ damage = 100 }", "", b, "").after(9).the("b").died_at(), Some(Tick(0)));
}

#[test]
fn an_effect_that_a_pulse_or_an_end_applies_is_felt_for_its_whole_duration() {
    for key in ["each_period", "on_end"] {
        let keys = format!(
            "duration = '1 tick', period = '1 tick', {key} = [{{ apply = {{ duration = '2 ticks', \
             control = ['stun'] }} }}]"
        );
        assert_eq!(applied(&keys, &[0], DRUMMER).ticks_of(6, is_attack), [0, 1, 4, 5]);
    }
}

#[test]
fn an_effect_that_its_last_pulse_refreshes_goes_on() {
    let keys = "duration = 0.1, period = 0.1, each_period = [{ signal = 'pulse' }, \
        { apply = 'e' }], on_end = [{ signal = 'off' }]";
    assert_eq!(applied(keys, &[0], "").told(10, "name@tick"), "pulse@3 pulse@6 pulse@9");
}

#[test]
fn an_effect_of_no_duration_is_never_felt() {
    let keys =
        "duration = 'self.armor', control = ['stun'], on_apply = [{ signal = 'on' }], on_end = [{ signal = 'off' }]";
    assert_eq!(applied(keys, &[1], DRUMMER).ticks_of(4, is_attack), [0, 1, 2, 3]);
    let b = format!(
        "{DRUMMER}, {}",
        on("hit", "do = [{ apply = { duration = 'self.armor', control = ['stun'] }, to = 'self' }]")
    );
    assert_eq!(duel("", &b).ticks_of(4, is_attack), [0, 1, 2, 3]);
}

#[test]
fn extending_many_times_adds_up_to_the_sum_of_the_durations() {
    let mut battle = applied("duration = 0.1, stacking = 'extend', on_end = [{ signal = 'off' }]", &[0; 10], "");
    assert_eq!(battle.pings(99), [30]);
}

#[test]
fn an_effect_with_a_trigger_answers_the_hits_of_its_last_tick_no_more() {
    let rest = format!("effects.e = {{ duration = '2 ticks', {} }}", listening("damaged"));
    assert_eq!(duel_with(DRUMMER, "", &rest).giving(0, "a", "b", "e").pings(5), [0, 1]);
}

#[test]
fn a_state_that_is_dispelled_still_holds_for_the_rest_of_the_tick() {
    let actions = "{ dispel = 'invulnerable' }, { damage = 1 }, { damage = 2, delay = '1 tick' }";
    assert_eq!(
        cast_with(actions, "", "effects = ['invulnerable']", &state("invulnerable", 9)).after(2).health("b"),
        98.0
    );
}

#[test]
fn a_modifier_does_not_count_in_the_tick_of_its_applying() {
    let actions = "{ apply.modifiers.armor.add = 100 }, { damage = 10 }, { damage = 10, delay = '1 tick' }";
    assert_eq!(cast(actions).after(2).health("b"), 85.0);
}

#[test]
fn a_shot_carries_its_damage_but_outgoing_damage_is_read_when_it_lands() {
    let rest = "effects.e.modifiers = { attack_damage.add = 50, outgoing_damage.multiply = 2, crit_chance.add = 1 }";
    let battle = duel_with("attack_damage = 10, projectile_speed = 3", "", rest).giving(0, "a", "a", "e");
    assert_eq!(battle.after(20).health("b"), 80.0);
}

#[test]
fn a_unit_without_speed_or_damage_wakes_when_a_modifier_gives_it_some() {
    let rest = "effects.e = { duration = 2, modifiers = { attack_damage.add = 5, move_speed.add = 3 } }";
    let battle = duel_at([10.0, 16.0], [14.5, 16.0], "", "", rest).giving(9, "a", "a", "e");
    assert_eq!(battle.clone().ticks_of(200, is_attack), [39, 69]);
    let mut skipping = battle;
    skipping.run_for(200);
    assert_eq!(skipping.health("b"), 90.0);
}

#[test]
fn a_unit_that_is_pushed_out_of_range_stops_attacking_and_the_nearest_is_picked_anew() {
    let foes = [("b", "11, 16", ""), ("c", "10, 17.4", "")];
    let battle =
        field(&[("a", "10, 16", &format!("{CASTER}, {DRUMMER}"))], &foes, &spell("{ push = 5, delay = 0.1 }")).after(6);
    assert_eq!((battle.health("b"), battle.health("c")), (97.0, 98.0));
}

#[test]
fn a_triggers_cooldown_and_a_shields_duration_stand_still_in_a_pause() {
    assert_eq!(duel(DRUMMER, &on("damaged", &format!("cooldown = 0.1, {PING}"))).pausing(1, 6).pings(12), [0, 8, 11]);
    let battle = cast("{ shield = 5, duration = 0.1 }").pausing(1, 6);
    assert_eq!(battle.ticks_with(12, |battle| battle.the("b").shield() > amount(0)).last(), Some(&7));
}

#[test]
fn an_effect_applied_in_a_pause_counts_as_applied_in_the_last_tick_fought() {
    let keys = "duration = 0.1, period = '1 tick', control = ['disarm'], each_period = [{ signal = 'x' }]";
    for tick in [1, 2, 5, 9] {
        let mut battle = applied(keys, &[tick], DRUMMER).pausing(1, 9);
        assert_eq!(
            (battle.clone().ticks_of(15, is_attack), battle.pings(15)),
            (vec![0, 1, 13, 14], vec![10, 11, 12]),
            "{tick}"
        );
    }
}

#[test]
fn a_charmed_unit_does_not_finish_its_wind_up_on_its_new_ally() {
    let battle = field(
        &[("a", "10, 16", "")],
        &[("b", "11, 16", "attack_damage = 9, attack_windup = 0.5"), BYSTANDER],
        &state("charm", 99),
    );
    assert_eq!(battle.giving(2, "a", "b", "charm").after(30).health("a"), 100.0);
}

#[test]
fn a_kept_target_is_dropped_when_it_changes_sides() {
    let a = format!("{DRUMMER}, keep_target = true");
    let battle = field(&[("a", "10, 16", &a)], &[("b", "11, 16", ""), BYSTANDER], &state("charm", 99));
    assert_eq!(battle.giving(2, "a", "b", "charm").after(30).health("b"), 97.0);
}

#[test]
fn the_untargetable_are_no_abilitys_target_but_a_cast_under_way_lands() {
    let battle = ability(&format!("cast_time = 0.1, {PING}"), "", &state("untargetable", 9));
    assert_eq!(battle.giving(0, "b", "b", "untargetable").pings(14), [3, 13]);
}

#[test]
fn a_chain_does_not_jump_to_the_dead() {
    let foes = [("b", "12, 16", ""), ("c", "14, 16", ""), ("d", "17, 16", "")];
    let actions = "{ kill = true, to = { around = [14, 16], within = 0 } }, \
        { chain.jumps = 1, delay = 0.1, do = [{ signal = 'x' }] }";
    assert_eq!(cast_at(actions, &foes).told(9, "target"), "b d");
}

#[test]
fn the_effects_and_cooldowns_of_the_revived_go_on() {
    let b = format!("{BEARER}, {}", on("lethal", "do = [{ revive = 10 }]"));
    let rest = "effects.e = { period = 0.1, each_period = [{ signal = 'x' }] }";
    assert_eq!(cast_with("{ kill = true, delay = '2 ticks' }", "", &b, rest).pings(7), [3, 6]);
}

#[test]
fn a_revival_with_no_health_saves_nobody() {
    assert_eq!(
        cast_with("{ kill = true }", "", &on("lethal", "do = [{ revive = 'self.armor' }]"), "").after(1).winner_name(),
        Some("left")
    );
}

#[test]
fn those_who_die_together_hear_of_each_other_alike() {
    let ears = listening("ally_death");
    let told = cast_at("{ kill = true, to = {} }", &[("b", "12, 16", &ears), ("c", "14, 16", &ears)]).told(1, "target");
    assert!(["", "b c"].contains(&told.as_str()), "{told}");
}

#[test]
fn a_cast_for_free_meets_triggers_as_any_cast() {
    let rest = "abilities.other.do = [{ damage = 5 }]";
    let b = on("targeted", r#"if = "has_tag(event, 'other')", do = [{ adjust = 0 }]"#);
    assert_eq!(cast_with("{ cast = 'other' }", "", &b, rest).after(1).health("b"), 100.0);
    let a = on("cast", "do = [{ cast = 'other' }]");
    assert_eq!(cast_with("{ damage = 1 }", &a, "", rest).after(5).health("b"), 94.0);
}

#[test]
fn an_ability_on_self_needs_no_enemy_in_sight_and_reaches_at_any_range() {
    let mut battle = ability(&format!("target = 'self', range = 0, {PING}"), "targeting.within = 0", "");
    assert_eq!(battle.told(2, "target"), "a a");
}

#[test]
fn an_abilitys_cone_points_toward_the_units_own_target() {
    let foes = [("b", "10, 18", ""), ("c", "10, 22", ""), ("d", "14, 16", "")];
    let rest = format!("abilities.spell = {{ target.cone = 60, {PING} }}");
    assert_eq!(field(&[("a", "10, 16", CASTER)], &foes, &rest).told(1, "target"), "b c");
}

#[test]
fn an_effect_that_dispels_itself_in_a_trigger_answers_only_the_first_hit() {
    let rest = format!(
        "effects.e = {{ {} }}",
        on("damaged", "do = [{ dispel = 'e', to = 'self' }, { signal = 'x', value = 'stacks' }]")
    );
    assert_eq!(cast_with("{ damage = 1, repeat = 3 }", "", BEARER, &rest).values(1), [1.0]);
}

#[test]
fn stacks_are_known_to_on_end_and_to_a_delayed_action() {
    let keys = "stacking = 'stack', duration = 0.1, on_end = [{ signal = 'x', value = 'stacks' }, \
        { signal = 'x', value = 'stacks', delay = 0.1 }]";
    assert_eq!(applied(keys, &[0, 0, 0], "").values(9), [3.0, 3.0]);
}

#[test]
fn an_events_amount_and_tags_are_known_to_a_delayed_action_and_a_projectile() {
    let tell = r#"signal = 'x', value = "event.amount + 100 * has_tag(event, 'ability')""#;
    let b =
        on("damaged", &format!("do = [{{ {tell}, delay = 0.1 }}, {{ projectile.speed = 3, do = [{{ {tell} }}] }}]"));
    assert_eq!(cast_with("{ damage = 7 }", "", &b, "").values(30), [107.0, 107.0]);
}

#[test]
fn an_aura_and_an_application_of_one_effect_do_not_end_each_other() {
    let rest = "effects.e = { duration = '6 ticks', modifiers.armor.add = 5 }
        effects.banner = { duration = '3 ticks', aura = { effect = 'e', to = {} } }";
    let felt = |banner, direct| {
        let battle = duel_with("", "", rest).giving(banner, "a", "a", "banner").giving(direct, "a", "b", "e");
        battle.ticks_with(14, |battle| battle.stat("b", "armor") > 0.0)
    };
    assert_eq!(felt(0, 1), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(felt(5, 0), [1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn the_mana_of_an_attack_pays_for_a_cast_in_the_next_tick() {
    let a = "attack_damage = 1, attack_hits = 3, mana_per_attack = 5, max_mana = 10";
    assert_eq!(ability(&format!("cost = 10, {PING}"), a, "").pings(95), [31, 91]);
}

#[test]
fn mana_taken_earlier_in_the_phase_does_not_go_below_zero() {
    let a = "max_mana = 10, start_mana = 10";
    let rest = "abilities.spell = { cost = 10, first_cooldown = 0.1, do = [{ signal = 'x' }] }
        abilities.burn = { cooldown = 9, do = [{ mana = -5, delay = 0.1 }] }";
    let mut battle = duel_with(&format!("{CASTER}, {a}"), "abilities = ['burn']", rest);
    assert_eq!((battle.pings(9), battle.the("a").mana()), (vec![3], amount(0)));
}

#[test]
fn a_cooldown_that_a_kill_resets_is_ready_in_the_next_tick() {
    let a = format!("{CASTER}, {}", on("kill", "do = [{ recharge = 'spell', to = 'self' }]"));
    let foes = [("b", "12, 16", ""), ("c", "14, 16", ""), ("d", "17, 16", "")];
    let battle = field(&[("a", "10, 16", &a)], &foes, &spell("{ damage = 100 }")).after(9);
    assert_eq!((battle.winner_name(), battle.tick()), (Some("left"), Tick(3)));
}

#[test]
fn a_delayed_action_on_self_runs_once_for_several_targets() {
    let rest = "abilities.spell = { cooldown = 9, target = {}, do = [{ signal = 'x', to = 'self', delay = 0.1 }, \
        { summon = 'dummy' }] }";
    let mut battle = field(&[("a", "10, 16", CASTER)], &[("b", "12, 16", ""), BYSTANDER], rest);
    assert_eq!((battle.pings(9), battle.units().count()), (vec![3], 4));
}

#[test]
fn an_action_on_self_runs_though_the_first_target_has_died_or_blocked_the_cast() {
    let rest = format!(
        "{DOOM}abilities.spell = {{ cooldown = 9, cast_time = 0.1, target = {{}}, \
         do = [{{ signal = 'x', to = 'self' }}] }}"
    );
    let ward = on("targeted", "do = [{ adjust = 0 }]");
    let mut battle = field(&[("a", "10, 16", CASTER)], &[("b", "12, 16", &ward), BYSTANDER], &rest);
    assert_eq!((battle.clone().giving(1, "a", "b", "doom").pings(9), battle.pings(9)), (vec![3], vec![3]));
}

#[test]
fn two_equal_shields_each_break() {
    for keys in ["", "duration = 1"] {
        let actions = format!("{{ shield = 5, {keys} }}, {{ shield = 5, {keys} }}, {{ damage = 7 }}, {{ damage = 7 }}");
        assert_eq!(cast_with(&actions, "", &listening("shield_broken"), "").values(1), [5.0, 3.0], "{keys}");
    }
}
