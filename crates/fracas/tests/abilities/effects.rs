//! Durations, pulses, stacking, modifiers and auras.

use crate::stage::*;

const PULSE: &str = "each_period = [{ signal = 'pulse', value = 'stacks' }]";
const ENDS: &str = "on_apply = [{ signal = 'on' }], on_end = [{ signal = 'off' }]";

fn armor(battle: &Battle) -> f64 {
    battle.stat("b", "armor")
}

fn endings(battle: Battle, ticks: u64) -> Vec<Ending> {
    let ending = |event: &fracas::Event| match event.kind {
        EventKind::EffectEnded { ending, .. } => Some(ending),
        _ => None,
    };
    battle.watch(ticks, |battle| Vec::from_iter(battle.events().iter().filter_map(ending))).concat()
}

#[test]
fn an_effect_is_felt_from_the_next_tick_for_its_duration() {
    let battle = applied("duration = 0.1, modifiers.armor.add = 5", &[2], "");
    assert_eq!(battle.clone().ticks_with(9, |battle| armor(battle) == 5.0), [3, 4, 5]);
    assert_eq!(battle.ticks_with(9, |battle| battle.the("b").stacks("e") == 1), [2, 3, 4]);
}

#[test]
fn it_is_so_whichever_phase_applied_it() {
    let apply = "do = [{ apply = 'e', to = {} }]";
    let effect = format!("effects.e = {{ duration = 0.1, modifiers.armor.add = 5, period = '1 tick', {PULSE} }}");
    for (a, rest) in [
        (CASTER.into(), spell("{ apply = 'e' }")),
        (CASTER.into(), spell(&format!("{{ projectile.speed = 99, {apply} }}"))),
        (format!("attack_damage = 1, {}", on("hit", apply)), String::new()),
        (on("spawn", apply), String::new()),
    ] {
        let mut battle = duel_with(&a, "", &(rest + &effect));
        assert_eq!(battle.clone().ticks_with(9, |battle| armor(battle) == 5.0), [1, 2, 3], "{a}");
        assert_eq!(battle.pings(9), [1, 2, 3], "{a}");
    }
}

#[test]
fn pulses_keep_their_remainder_and_the_last_one_counts() {
    assert_eq!(applied(&format!("duration = 0.2, period = 0.05, {PULSE}"), &[1], "").pings(30), [3, 4, 6, 7]);
    let rest = format!("rules.tick_rate = 7\neffects.e = {{ duration = 1.5, period = 0.5, {PULSE} }}");
    assert_eq!(cast_with("{ apply = 'e' }", "", "", &rest).pings(30), [4, 7, 11]);
}

#[test]
fn a_period_under_a_tick_pulses_several_times_in_one() {
    assert_eq!(
        applied(&format!("duration = '2 ticks', period = '1/90', {PULSE}"), &[0], "").pings(9),
        [1, 1, 1, 2, 2, 2]
    );
}

#[test]
fn all_pulses_run_before_anything_ends() {
    let rest = format!("effects.e = {{ duration = 0.1, period = 0.1, {PULSE}, on_end = [{{ signal = 'off' }}] }}");
    assert_eq!(duel_with(BEARER, BEARER, &rest).told(9, "name@tick"), "pulse@3 pulse@3 off@3 off@3");
}

#[test]
fn pulses_go_by_bearer_and_oldest_effect_first_and_then_zones() {
    let rest = "effects.z = { period = 0.1, each_period = [{ signal = 'z' }] }
        effects.m = { period = 0.1, each_period = [{ signal = 'm' }] }";
    let actions = "{ zone = { radius = 0.1, period = 0.1 }, do = [{ signal = 'zone' }] },
        { apply = 'z', to = { pick = 'farthest' } }, { apply = 'z' }, { apply = 'm' }";
    let mut battle = cast_among(actions, &[], &[("b", "12, 16", ""), ("c", "15, 16", "")], rest);
    assert_eq!(battle.told(4, "name:target"), "z:b m:b z:c zone:b");
}

#[test]
fn each_kind_of_stacking_has_its_own_end() {
    for (stacking, story) in [
        ("refresh", "on@0 on@10 off@40"),
        ("extend", "on@0 on@10 off@60"),
        ("stack", "on@0 on@10 off@40"),
        ("independent", "on@0 on@10 off@30 off@40"),
        ("ignore", "on@0 off@30"),
    ] {
        let mut battle = applied(&format!("duration = 1, stacking = '{stacking}', {ENDS}"), &[0, 10], "");
        assert_eq!(battle.told(99, "name@tick"), story);
    }
}

#[test]
fn a_refresh_never_shortens_what_is_left() {
    let rest = format!("effects.e = {{ duration = 1, {ENDS} }}");
    let mut battle = cast_with("{ apply = 'e', duration = 2 }, { apply = 'e', delay = 0.1 }", "", "", &rest);
    assert_eq!(battle.told(99, "name@tick"), "on@0 on@3 off@60");
}

#[test]
fn a_refresh_in_the_last_tick_leaves_no_gap() {
    let battle = applied("duration = 0.1, modifiers.armor.add = 5", &[0, 3], "");
    assert_eq!(battle.ticks_with(9, |battle| armor(battle) == 5.0), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn stacks_multiply_modifiers_up_to_their_limit_but_not_pulses() {
    let keys = format!(
        "stacking = 'stack', max_stacks = 3, duration = 0.2, period = 0.1, {PULSE}, \
         modifiers = {{ armor.add = 1, resistance.multiply = 2, max_mana.percent = 10 }}"
    );
    let mut battle = applied(&keys, &[0, 1, 4, 5], "resistance = 1, max_mana = 100");
    assert_eq!(battle.told(7, "value@tick"), "2@3 3@6");
    assert_eq!(["armor", "resistance", "max_mana"].map(|stat| battle.stat("b", stat)), [3.0, 8.0, 130.0]);
    assert_eq!(battle.told(20, "value@tick"), "3@9");
}

#[test]
fn stacks_do_not_multiply_triggers_and_applying_again_keeps_their_counts() {
    let rest =
        format!("effects.e = {{ stacking = 'stack', {} }}", on("damaged", &format!("every = 3, limit = 2, {PING}")));
    let battle = duel_with(DRUMMER, "", &rest).giving(0, "a", "b", "e").giving(2, "a", "b", "e");
    assert_eq!(battle.giving(9, "a", "b", "e").pings(30), [2, 5]);
}

#[test]
fn independent_copies_have_their_own_timers_and_the_oldest_is_pushed_out() {
    let keys = format!("stacking = 'independent', max_stacks = 2, duration = 1, period = 0.5, {PULSE}");
    let mut battle = applied(&keys, &[0, 1, 2], "");
    assert_eq!(endings(battle.clone(), 40), [Ending::Replaced, Ending::Expired, Ending::Expired]);
    assert_eq!(battle.pings(40), [16, 17, 31, 32]);
    let keys = "stacking = 'independent', max_stacks = 1, on_end = [{ signal = 'off' }]";
    assert_eq!(applied(keys, &[0, 4], "").pings(9), [4]);
}

#[test]
fn apply_gives_several_stacks_or_copies() {
    for (stacking, copies) in [("stack", 1), ("independent", 3)] {
        let rest = format!("effects.e = {{ stacking = '{stacking}', max_stacks = 3 }}");
        let battle = cast_with("{ apply = 'e', stacks = 5 }", "", "", &rest).after(1);
        assert_eq!((battle.the("b").stacks("e"), battle.the("b").effects().count()), (3, copies));
    }
}

fn from_two(keys: &str) -> Battle {
    let left = [("a", "10, 16", "armor = 1"), ("c", "5, 5", "armor = 10")];
    let rest = format!("effects.e = {{ modifiers.armor.add = 'source.resistance + source.x', {keys} }}");
    field(&left, &[("b", "11, 16", "")], &rest)
        .giving(0, "a", "b", "e")
        .giving(1, "a", "b", "e")
        .giving(2, "c", "b", "e")
}

#[test]
fn the_newest_applier_becomes_the_source_and_modifiers_are_evaluated_anew() {
    for (stacking, source, value) in [("refresh", 1, 5.0), ("extend", 1, 5.0), ("stack", 1, 15.0), ("ignore", 0, 10.0)]
    {
        let battle = from_two(&format!("stacking = '{stacking}'")).after(4);
        assert_eq!((battle.the("b").effects().next().unwrap().source, armor(&battle)), (UnitId(source), value));
    }
}

#[test]
fn per_source_gives_each_applier_its_own_copy_and_limit() {
    assert_eq!(armor(&from_two("per_source = true").after(4)), 15.0);
    assert_eq!(armor(&from_two("per_source = true, stacking = 'stack', max_stacks = 2").after(4)), 25.0);
    assert_eq!(armor(&from_two("per_source = true, stacking = 'independent', max_stacks = 1").after(4)), 15.0);
}

#[test]
fn an_effect_ends_in_the_effects_phase_in_which_its_while_is_false() {
    let rest = format!("effects.e = {{ while = 'self.health > 97', {ENDS} }}");
    let mut battle = duel_with(DRUMMER, "", &rest).giving(0, "a", "b", "e");
    assert_eq!(endings(battle.clone(), 9), [Ending::Lapsed]);
    assert_eq!(battle.told(9, "name@tick"), "on@0 off@2");
}

#[test]
fn effects_end_with_their_bearer_without_on_end() {
    let rest = format!("effects.e = {{ duration = 1, period = 0.5, {PULSE}, {ENDS}, modifiers.armor.add = 5 }}");
    let mut battle = cast_among("{ kill = true, delay = 0.1 }", &[], &[("b", "11, 16", BEARER), BYSTANDER], &rest);
    assert_eq!(endings(battle.clone(), 40), []);
    assert_eq!(battle.told(40, "name"), "on");
    assert_eq!((battle.the("b").effects().count(), armor(&battle)), (0, 5.0));
}

#[test]
fn an_effect_outlives_its_source_who_gets_the_credit() {
    let rest = "effects.e = { period = 1, each_period = [{ damage = 50 }] }";
    let actions = "{ apply = 'e' }, { kill = true, to = 'self' }";
    let battle = cast_among(actions, &[BYSTANDER], &[("b", "11, 16", "")], rest).after(61);
    assert_eq!((battle.the("b").killer(), battle.the("b").died_at()), (Some(UnitId(0)), Some(Tick(60))));
    assert_eq!(battle.the("a").damage_dealt(), amount(100));
}

#[test]
fn in_an_effects_own_actions_self_and_target_are_the_bearer() {
    let who = "[{ signal = 'x' }, { signal = 'x', to = 'self' }, { signal = 'x', to = 'source' }]";
    let keys = format!("duration = 0.1, period = 0.1, on_apply = {who}, each_period = {who}, on_end = {who}");
    assert_eq!(applied(&keys, &[0], "").told(9, "target"), "b b a b b a b b a");
}

#[test]
fn immunity_goes_by_tag_or_name_at_once_and_spares_what_is_there() {
    let rest =
        "effects = { old.tags = ['bad'], new.tags = ['bad'], named = {}, fine = {}, ward.immune = ['bad', 'named'] }";
    let actions = ["old", "ward", "new", "named", "fine"].map(|name| format!("{{ apply = '{name}' }},")).concat();
    let mut battle = cast_with(&actions, "", "", rest);
    assert_eq!(battle.ticks_of(3, |event| matches!(event, EventKind::EffectResisted { .. })), [0, 0]);
    assert_eq!(Vec::from_iter(battle.the("b").effects().map(|effect| effect.name)), ["old", "ward", "fine"]);
}

#[test]
fn dispel_takes_the_newest_first_and_runs_on_end() {
    let rest = ["x", "y", "z"]
        .map(|name| format!("effects.{name} = {{ tags = ['bad'], on_end = [{{ signal = '{name}' }}] }}\n"));
    for (dispel, ended) in [("'bad', count = 2", "x z"), ("'bad'", "x z y"), ("'z'", "z")] {
        let actions = format!("{{ apply = 'y' }}, {{ apply = 'z' }}, {{ apply = 'x' }}, {{ dispel = {dispel} }}");
        let mut battle = cast_with(&actions, "", "", &rest.concat());
        assert_eq!(endings(battle.clone(), 1)[0], Ending::Dispelled);
        assert_eq!(battle.told(3, "name"), ended);
    }
}

#[test]
fn an_effect_may_apply_itself_anew_as_it_ends() {
    let keys = "duration = 0.1, on_end = [{ signal = 'off' }, { apply = 'e' }]";
    assert_eq!(applied(keys, &[0], "").pings(10), [3, 6, 9]);
}

#[test]
fn an_effect_that_a_pulse_dispels_pulses_no_more() {
    let rest = format!(
        "effects.cure = {{ period = 0.1, each_period = [{{ dispel = 'e' }}, {{ dispel = 'cure' }}] }}
         effects.e = {{ period = '2 ticks', {PULSE} }}
         effects.last = {{ period = 0.1, each_period = [{{ signal = 'last' }}] }}"
    );
    assert_eq!(duel_with("effects = ['cure', 'e', 'last']", "", &rest).told(7, "name@tick"), "pulse@2 last@3 last@6");
}

#[test]
fn the_view_shows_an_inline_effect_under_the_name_of_its_place() {
    let battle = cast_with("{ apply = { duration = 1, modifiers.armor.add = 4 } }", "", "armor = 1", "").after(11);
    let (effect, modifier) = (battle.the("b").effects().next().unwrap(), battle.the("b").modifiers().next().unwrap());
    assert_eq!(
        (effect.name, effect.stacks, effect.source, effect.ticks_left),
        ("abilities.spell#1", 1, UnitId(0), Some(20))
    );
    assert_eq!((modifier.stat_name, modifier.value, modifier.effect_name), ("armor", amount(4), Some(effect.name)));
    assert_eq!((battle.the("b").base_stat("armor"), armor(&battle)), (Some(amount(1)), 5.0));
}

#[test]
fn the_event_of_applying_tells_stacks_and_ticks() {
    let mut battle = applied("stacking = 'stack', duration = 1", &[0, 4], "");
    let is_second = |event: &_| {
        matches!(
            event,
            EventKind::EffectApplied { source: UnitId(0), stacks: 2, ticks_left: Some(30), cause: Cause::Command, .. }
        )
    };
    assert_eq!(battle.ticks_of(9, is_second), [4]);
}

#[test]
fn a_command_without_a_source_has_the_bearer_as_source() {
    let rest = "effects.e.on_apply = [{ signal = 'x', to = 'source' }]
        commands = [{ tick = 1, do = 'apply', name = 'b', effect = 'e' }, \
            { tick = 2, do = 'apply', id = 1, effect = 'e', source = 0 }]";
    assert_eq!(duel_with("", "", rest).told(4, "target@tick"), "b@1 a@2");
}

#[test]
fn a_command_for_the_dead_or_the_unknown_is_rejected_and_changes_nothing() {
    for (source, unit, effect) in [("a", "b", "e"), ("a", "nobody", "e"), ("nobody", "a", "e"), ("a", "a", "nothing")] {
        let plain = cast_among("{ kill = true }", &[], &[("b", "11, 16", ""), BYSTANDER], "effects.e = {}");
        let mut battle = plain.clone().giving(2, source, unit, effect);
        assert_eq!(battle.ticks_of(5, |event| matches!(event, EventKind::Rejected { .. })), [2]);
        assert_eq!(battle.checksum(), plain.after(5).checksum());
    }
}

#[test]
fn a_pause_holds_durations_and_pulses() {
    let keys = format!("duration = 0.2, period = 0.1, {PULSE}, {ENDS}");
    assert_eq!(applied(&keys, &[0], "").pausing(1, 11).told(30, "name@tick"), "on@0 pulse@13 pulse@16 off@16");
}

#[test]
fn an_effect_applied_in_a_pause_is_felt_for_its_duration_in_ticks_fought() {
    let mut battle = applied("duration = 0.1, control = ['disarm']", &[5], DRUMMER).pausing(1, 9);
    assert_eq!(battle.clone().after(6).the("b").stacks("e"), 1);
    let attacks = battle.ticks_of(20, is_attack);
    assert_eq!(attacks.len(), 12 - 3, "{attacks:?}");
}

#[test]
fn what_a_command_does_in_a_pause_is_answered_once() {
    let b = listening("damaged death");
    let mut battle = applied("on_apply = [{ damage = 100 }]", &[5], &b).pausing(1, 9);
    assert_eq!(battle.told(20, "name"), "damaged death");
    assert_eq!(battle.winner_name(), Some("left"));
}

#[test]
fn a_snapshot_in_a_pause_holds_what_a_command_has_begun() {
    let start = applied("on_apply = [{ damage = 10, delay = 0.1 }]", &[5], &listening("damaged")).pausing(1, 9);
    let mut other = start.reseeded(5).after(3);
    other.restore(&start.after(7).snapshot());
    assert_eq!(other.told(20, "value@tick"), "10@12");
}

#[test]
fn a_stat_is_base_and_adds_times_percents_times_factors() {
    let rest = "effects.x.modifiers.armor = { add = 5, percent = 30, multiply = 2 }
        effects.y.modifiers.armor = { add = 5, percent = 20, multiply = 1.5 }";
    assert_eq!(armor(&duel_with("", "armor = 10, effects = ['x', 'y']", rest).after(1)), 90.0);
}

#[test]
fn the_smallest_factor_applies_first_in_any_order_of_arrival() {
    let rest = "effects = { x.modifiers.armor.multiply = 0.1, y.modifiers.armor.multiply = 10 }";
    for effects in ["'x', 'y'", "'y', 'x'"] {
        assert_eq!(armor(&duel_with("", &format!("armor = 1.000004, effects = [{effects}]"), rest).after(1)), 1.0);
    }
}

#[test]
fn only_armor_resistance_and_declared_stats_go_below_zero() {
    let b = "modifiers = { armor.add = -5, resistance.add = -5, luck.add = -5, move_speed.add = -5, thorns.add = -5 }";
    let battle = duel_with("", b, "stats.luck = 1").after(1);
    let stats = ["armor", "resistance", "luck", "move_speed", "thorns"].map(|stat| battle.stat("b", stat));
    assert_eq!(stats, [-5.0, -5.0, -4.0, 0.0, 0.0]);
}

fn swollen(rest: &str) -> Vec<f64> {
    let effect = "effects.e = { duration = '2 ticks', modifiers.max_health.add = 100 }\n";
    cast_with("{ damage = 60 }, { apply = 'e' }", "", "", &format!("{effect}{rest}"))
        .watch(4, |battle| battle.health("b"))
}

#[test]
fn health_rises_with_its_maximum_and_is_only_capped_when_that_falls() {
    assert_eq!(swollen(""), [40.0, 140.0, 140.0, 100.0]);
    let battle = applied("duration = '2 ticks', modifiers.max_shield.add = 30", &[0], "max_shield = 5");
    assert_eq!(battle.clone().ticks_of(5, |event| matches!(event, EventKind::Rescaled { .. })), [1, 3]);
    assert_eq!(battle.watch(4, |battle| number(battle.the("b").shield())), [5.0, 35.0, 35.0, 5.0]);
}

#[test]
fn health_may_keep_its_share_instead() {
    assert_eq!(swollen("rules.keep_health_ratio = true"), [40.0, 80.0, 80.0, 40.0]);
}

#[test]
fn mana_stays_within_a_maximum_that_falls() {
    let battle = applied("modifiers.max_mana.add = -30", &[0], "max_mana = 50, start_mana = 50").after(2);
    assert_eq!(battle.the("b").mana(), amount(20));
}

#[test]
fn a_unit_whose_maximum_health_falls_to_zero_dies() {
    assert_eq!(applied("modifiers.max_health.multiply = 0", &[0], "").after(5).the("b").died_at(), Some(Tick(1)));
}

#[test]
fn what_is_added_to_a_time_is_in_seconds() {
    let mut battle = duel("attack_damage = 1, modifiers.attack_interval.add = -0.5", "");
    assert_eq!((battle.ticks_of(31, is_attack), battle.stat("a", "attack_interval")), (vec![0, 15, 30], 0.5));
}

#[test]
fn an_interval_that_modifiers_bring_too_low_is_a_sixteenth_of_a_tick() {
    for modifier in ["attack_interval.multiply = 0", "attack_speed.add = 100000"] {
        let mut battle = duel(&format!("attack_damage = 1, modifiers.{modifier}"), "").after(1);
        assert_eq!(battle.ticks_of(2, is_attack).len(), 32, "{modifier}");
    }
}

#[test]
fn a_change_of_attack_speed_applies_to_the_time_still_left() {
    let mut battle = applied("duration = '5 ticks', modifiers.attack_speed.add = 2", &[3], "attack_damage = 1");
    assert_eq!(battle.ticks_of(51, is_attack), [0, 20, 50]);
}

#[test]
fn a_formula_is_evaluated_when_applied_or_if_live_before_every_tick() {
    for (live, values) in [(false, [0.0, 100.0, 100.0, 100.0]), (true, [0.0, 99.0, 98.0, 97.0])] {
        let rest = format!("effects.e.modifiers.resistance = {{ add = 'self.health', live = {live} }}");
        let battle = duel_with(DRUMMER, "", &rest).giving(0, "a", "b", "e");
        assert_eq!(battle.watch(4, |battle| battle.stat("b", "resistance")), values);
    }
}

#[test]
fn a_live_modifier_reads_the_stats_of_the_tick_before_on_either_side() {
    let unit = "modifiers.armor = { add = 'self.resistance', live = true }";
    let rest = "effects.e.modifiers.resistance.add = 7
        effects.echo.modifiers.thorns = { add = 'source.resistance', live = true }";
    for seed in 0..4 {
        let battle = duel_with("", unit, rest).reseeded(seed).giving(0, "b", "a", "echo").giving(1, "a", "b", "e");
        let seen = battle.watch(4, |battle| [armor(battle), battle.stat("a", "thorns")]);
        assert_eq!(seen, [[0.0; 2], [0.0; 2], [0.0; 2], [7.0; 2]]);
    }
}

#[test]
fn a_modifier_of_the_radius_changes_the_body() {
    let rest = "effects.e.modifiers.radius.add = 2.5";
    let mut battle = duel_at([10.0, 16.0], [14.0, 16.0], "attack_damage = 1", "", rest).giving(3, "b", "b", "e");
    assert_eq!(battle.ticks_of(9, is_attack), [4]);
}

const AURA: &str = "aura = { effect = 'e', to = { within = 2 } }";

#[test]
fn an_aura_is_felt_in_the_ticks_that_a_unit_starts_inside_it() {
    let b = ("b", "6, 17.5", "move_speed = 30, movement.path = [[30, 17.5]]");
    let battle = field(&[("a", "10, 16", AURA)], &[b], &format!("effects.e = {{ modifiers.armor.add = 5, {ENDS} }}"));
    assert_eq!(battle.clone().ticks_with(12, |battle| armor(battle) == 5.0), [2, 3, 4, 5, 6]);
    assert_eq!(battle.clone().told(12, "name@tick"), "on@2 off@7");
    assert_eq!(endings(battle, 12), [Ending::Lapsed]);
}

#[test]
fn several_auras_give_one_copy_unless_the_effect_stacks() {
    for (keys, value, copies) in [
        ("", 5.0, 1),
        ("stacking = 'stack'", 10.0, 1),
        ("stacking = 'independent'", 10.0, 2),
        ("per_source = true", 10.0, 2),
    ] {
        let rest =
            format!("effects.e = {{ modifiers.armor.add = 5, {keys} }}\neffects.doom.on_apply = [{{ kill = true }}]");
        let battle = field(&[("a", "10, 16", AURA), ("c", "12, 16", AURA)], &[("b", "11, 16", "")], &rest);
        let battle = battle.giving(5, "b", "a", "doom").after(6);
        assert_eq!((armor(&battle), battle.the("b").effects().count()), (value, copies), "{keys}");
        assert_eq!(armor(&battle.after(1)), 5.0, "{keys}");
    }
}

#[test]
fn a_held_effect_has_no_duration_cannot_be_dispelled_and_is_not_received() {
    let rest = format!("effects.e = {{ duration = '2 ticks', period = 0.1, {PULSE}, {ENDS} }}");
    let mut battle = cast_with("{ dispel = 'e', delay = 0.1 }", AURA, &listening("receiving"), &rest);
    assert_eq!(battle.told(8, "name@tick"), "on@0 pulse@3 pulse@6");
}

#[test]
fn an_aura_lasts_as_long_as_the_effect_that_holds_it() {
    let rest = format!("effects.e.modifiers.armor.add = 5\neffects.banner = {{ duration = 0.1, {AURA} }}");
    let battle = duel_with("", "", &rest).giving(1, "a", "a", "banner");
    assert_eq!(battle.ticks_with(9, |battle| armor(battle) == 5.0), [2, 3, 4]);
}

#[test]
fn immunity_keeps_an_auras_effect_off() {
    let rest = "effects = { e.modifiers.armor.add = 5, ward.immune = ['e'] }";
    assert_eq!(duel_with(AURA, "effects = ['ward']", rest).watch(3, armor), [0.0; 3]);
}

#[test]
fn the_formulas_of_an_auras_effect_are_evaluated_when_it_is_granted() {
    let rest = "effects.e.modifiers.armor.add = 'source.max_health / 20'";
    assert_eq!(armor(&field(&[("a", "10, 16", AURA)], &[("b", "11, 16", "")], rest).after(1)), 5.0);
}

#[test]
fn targeting_may_name_a_unit_but_not_the_bearer() {
    let target = |source: &str| {
        let foes = [("near", "12, 16", ""), ("far", "20, 16", "")];
        let battle = field(&[("a", "10, 16", "")], &foes, "effects.e.targeting = 'source'").giving(0, source, "a", "e");
        let battle = battle.after(2);
        battle.the("a").target().map(|id| battle.unit(id).unwrap().kind_name().to_owned())
    };
    assert_eq!([target("far"), target("a")], [Some("far".into()), None]);
}

#[test]
fn a_shield_of_no_duration_from_an_earlier_units_on_end_ends_in_that_phase() {
    let on_end = "on_end = [{ shield = 9, duration = 'time * 0', to = { side = 'ally', except = 'self' } }]";
    let rest = format!("effects.e = {{ duration = '2 ticks', {on_end} }}");
    let mut battle = field(&[("a", "10, 16", BEARER), ("c", "12, 16", "")], &[BYSTANDER], &rest);
    assert_eq!(battle.ticks_of(5, |event| matches!(event, EventKind::ShieldEnded { .. })), [2]);
}
