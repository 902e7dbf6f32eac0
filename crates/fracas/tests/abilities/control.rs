//! Control states, and a unit's own ways to pick targets and to move.

use crate::stage::*;

#[test]
fn each_state_stops_what_it_names_in_exactly_its_ticks() {
    let a = format!("{CASTER}, {DRUMMER}, attack_range = 40, move_speed = 3, movement.path = [[10, 30]]");
    for (name, stopped) in [
        ("stun", [true, true, true]),
        ("root", [true, false, false]),
        ("disarm", [false, true, false]),
        ("silence", [false, false, true]),
    ] {
        let rest = format!("abilities.spell = {{ {PING} }}\n{}", state(name, 2));
        let battle = duel_at([10.0, 16.0], [20.0, 16.0], &a, "", &rest).giving(1, "b", "a", name);
        let found = [
            battle.clone().ticks_with(6, |battle| battle.the("a").position() != battle.the("a").previous_position()),
            battle.clone().ticks_of(6, is_attack),
            battle.clone().pings(6),
        ];
        assert_eq!(
            found,
            stopped.map(|is_stopped| if is_stopped { vec![0, 1, 4, 5] } else { Vec::from_iter(0..6) }),
            "{name}"
        );
    }
}

#[test]
fn a_stun_or_a_disarm_breaks_a_wind_up() {
    for (name, hits) in [("stun", &[36][..]), ("disarm", &[36]), ("root", &[6, 36]), ("silence", &[6, 36])] {
        let battle = duel_with("attack_damage = 1, attack_windup = 0.2", "", &state(name, 1));
        assert_eq!(battle.giving(2, "b", "a", name).ticks_of(40, is_hit), hits, "{name}");
    }
}

#[test]
fn timers_run_on_under_a_stun_and_save_nothing_up() {
    for (ticks, due) in [(20, [0, 30, 60]), (69, [0, 70, 100])] {
        let keys = format!("cooldown = 1, {PING}");
        let mut battle = ability(&keys, "attack_damage = 1", &state("stun", ticks)).giving(0, "b", "a", "stun");
        assert_eq!(battle.clone().ticks_of(due[2] + 1, is_attack), due);
        assert_eq!(battle.pings(due[2] + 1), due);
    }
}

#[test]
fn a_passive_state_holds_in_the_first_tick() {
    let mut battle = duel_with(&format!("{DRUMMER}, effects = ['stun']"), "", &state("stun", 2));
    assert_eq!(battle.ticks_of(5, is_attack), [3, 4]);
}

#[test]
fn the_invulnerable_take_no_damage_but_can_be_killed() {
    let battle = duel_with(DRUMMER, "max_shield = 1", &state("invulnerable", 3)).giving(0, "b", "b", "invulnerable");
    assert_eq!(battle.watch(5, |battle| battle.health("b")), [100.0, 100.0, 100.0, 100.0, 99.0]);
    let battle =
        cast_with("{ kill = true }", "", "effects = ['invulnerable'], max_shield = 9", &state("invulnerable", 9));
    assert_eq!(battle.after(1).winner_name(), Some("left"));
}

fn target_of_a(battle: &Battle) -> String {
    battle.the("a").target().map_or("-", |id| battle.unit(id).unwrap().kind_name()).into()
}

fn before_three(a: &str, rest: &str) -> Battle {
    let foes = [("b", "12, 16", ""), ("c", "14, 16", "max_health = 50"), ("d", "16, 16", "")];
    field(&[("a", "10, 16", a)], &foes, rest)
}

#[test]
fn the_newest_taunt_wins_and_the_older_one_then_holds_again() {
    let rest = state("taunt", 5) + "effects.jeer = { duration = '2 ticks', control = ['taunt'] }";
    for a in ["", "keep_target = true, attack_range = 20", "targeting.pick = 'nearest'"] {
        let battle = before_three(a, &rest).giving(0, "d", "a", "taunt").giving(1, "c", "a", "jeer");
        assert_eq!(battle.watch(6, target_of_a).concat(), "bdccdd", "{a}");
    }
}

#[test]
fn a_taunt_that_is_applied_again_is_the_newest() {
    let rest = state("taunt", 50) + "effects.jeer.control = ['taunt']";
    let battle = before_three("", &rest).giving(0, "d", "a", "taunt").giving(1, "c", "a", "jeer");
    assert_eq!(battle.giving(2, "d", "a", "taunt").watch(4, target_of_a).concat(), "bdcd");
}

#[test]
fn a_taunt_lapses_with_its_source() {
    let rest = state("taunt", 50) + "effects.doom.on_apply = [{ kill = true }]";
    let battle = before_three("", &rest).giving(0, "d", "a", "taunt").giving(2, "a", "d", "doom");
    assert_eq!(battle.watch(5, target_of_a).concat(), "bddbb");
}

#[test]
fn nobody_targets_the_untargetable() {
    for a in ["", "keep_target = true, attack_range = 3", "targeting = { within = 9 }"] {
        let battle = before_three(a, &state("untargetable", 2)).giving(0, "b", "b", "untargetable");
        assert_eq!(battle.watch(3, target_of_a).concat(), "bcc", "{a}");
    }
    let rest = state("untargetable", 2) + &state("taunt", 9);
    let battle = before_three("", &rest).giving(0, "d", "a", "taunt").giving(1, "d", "d", "untargetable");
    assert_eq!(battle.watch(5, target_of_a).concat(), "bdbbd");
}

#[test]
fn only_selectors_without_a_pick_find_the_untargetable() {
    let foes = [("b", "11, 16", "effects = ['untargetable']"), ("c", "14, 16", "")];
    let actions = "{ signal = 'pick', to.pick = 'nearest' }, { signal = 'area', to.within = 1 }";
    assert_eq!(cast_among(actions, &[], &foes, &state("untargetable", 9)).told(1, "name:target"), "pick:c area:b");
}

#[test]
fn what_is_under_way_lands_on_the_untargetable() {
    let actions = "{ damage = 1, delay = 0.2 }, { projectile = { speed = 3, homing = true }, do = [{ damage = 2 }] },
        { projectile.speed = 3, do = [{ damage = 4 }] }, { apply = 'untargetable' }";
    let battle = cast_with(actions, "attack_damage = 8, projectile_speed = 3", "", &state("untargetable", 99));
    assert_eq!(battle.after(60).health("b"), 85.0);
}

#[test]
fn a_mana_lock_stops_every_gain_but_no_loss() {
    let a = "effects = ['mana_lock'], max_mana = 99, start_mana = 10, mana_regen = 30, attack_damage = 1, \
        mana_per_attack = 5";
    let battle = cast_with("{ mana = 20, to = 'self' }, { mana = -3, to = 'self' }", a, "", &state("mana_lock", 2));
    assert_eq!(battle.watch(4, |battle| number(battle.the("a").mana())), [7.0, 7.0, 7.0, 8.0]);
}

#[test]
fn the_charmed_fight_for_the_source_and_then_go_home() {
    let b = format!("{DRUMMER}, attack_range = 9");
    let battle = field(&[("a", "10, 16", "")], &[("b", "11, 16", &b), ("c", "14, 16", "")], &state("charm", 3));
    let battle = battle.giving(0, "a", "b", "charm");
    assert_eq!(battle.clone().ticks_of(6, |event| matches!(event, EventKind::TeamChanged { .. })), [1, 4]);
    let battle = battle.after(2);
    assert_eq!((battle.the("b").team_name(), battle.the("b").home_team()), ("left", battle.the("c").team()));
    let battle = battle.after(4);
    assert_eq!((battle.health("a"), battle.health("c"), battle.the("b").team_name()), (97.0, 97.0, "right"));
}

#[test]
fn the_charmed_keep_their_team_standing_unless_it_is_for_ever() {
    for (keys, winner) in [("duration = 9", None), ("while = 'source.alive'", None), ("", Some("left"))] {
        assert_eq!(applied(&format!("control = ['charm'], {keys}"), &[0], "").after(5).winner_name(), winner, "{keys}");
    }
}

#[test]
fn the_charmed_see_sides_from_their_new_team() {
    let rest = state("charm", 9) + "effects.e.on_apply = [{ signal = 'x', to = { side = 'ally', except = 'self' } }]";
    assert_eq!(before_three("", &rest).giving(0, "a", "b", "charm").giving(2, "b", "b", "e").told(4, "target"), "a");
}

#[test]
fn two_who_charm_each_other_at_once_change_places() {
    for seed in 0..4 {
        let battle = cast_with("{ apply = 'charm' }", "", CASTER, &state("charm", 9)).reseeded(seed);
        let teams = battle.watch(5, |battle| ["a", "b"].map(|name| battle.the(name).team_name().to_owned()).join(" "));
        assert_eq!(teams[1..], ["right left"; 4]);
    }
}

#[test]
fn targeting_is_a_selector_that_without_a_pick_takes_the_nearest() {
    for (selector, target) in [
        ("pick = 'lowest_health'", "c"),
        ("where = 'target.x > 13'", "c"),
        ("pick = 'farthest'", "d"),
        ("within = 1", "-"),
    ] {
        assert_eq!(target_of_a(&before_three(&format!("targeting = {{ {selector} }}"), "").after(1)), target);
    }
}

#[test]
fn a_kept_target_must_be_one_that_the_selector_could_still_give() {
    let a = "attack_damage = 10, attack_interval = '1 tick', attack_range = 9, keep_target = true, \
             targeting = { pick = { max = 'target.health - target.x / 100' }, where = 'target.health > 70' }";
    assert_eq!(before_three(a, "").watch(7, target_of_a).concat(), "bbbddd-");
}

#[test]
fn the_newest_effects_targeting_takes_the_place_of_the_units_own() {
    let rest = "effects.far = { duration = '4 ticks', targeting.pick = 'farthest' }
        effects.weak = { duration = '1 tick', targeting.pick = 'lowest_health' }";
    let battle = before_three("", rest).giving(0, "a", "a", "far").giving(1, "a", "a", "weak");
    assert_eq!(battle.watch(6, target_of_a).concat(), "bdcddb");
}

#[test]
fn a_unit_keeps_its_gap_from_either_side_and_attacks_meanwhile() {
    let a = "move_speed = 3, attack_damage = 1, attack_range = 20, movement.keep = [3, 5]";
    for (x, end) in [(11.0, 7.0), (15.0, 10.0), (19.0, 13.0)] {
        let mut battle = duel_at([10.0, 16.0], [x, 16.0], a, "", "");
        assert_eq!((battle.ticks_of(61, is_attack), battle.place("a")), (vec![0, 30, 60], [end, 16.0]));
    }
}

#[test]
fn a_unit_follows_whom_its_selector_gives() {
    let a = "move_speed = 6, movement = { follow = { side = 'ally', except = 'self' }, keep = [0, 1] }";
    let battle = field(&[("a", "10, 16", a), ("friend", "10, 6", "")], &[BYSTANDER], "");
    assert_eq!(battle.after(60).place("a"), [10.0, 8.0]);
}

#[test]
fn with_nobody_to_follow_it_goes_for_its_target() {
    let a = "move_speed = 6, movement.follow = { side = 'ally', except = 'self' }";
    assert_eq!(duel_at([10.0, 16.0], [20.0, 16.0], a, "", "").after(60).place("a"), [18.5, 16.0]);
}

#[test]
fn a_path_is_walked_in_turn_to_its_end_or_in_a_loop() {
    let walker = |keys| {
        let a = format!("move_speed = 6, movement = {{ path = [[4, 10], [10, 10]], {keys} }}");
        field(&[("a", "4, 4", &a)], &[BYSTANDER], "").watch(150, |battle| battle.place("a"))
    };
    let (once, looping) = (walker(""), walker("loop = true"));
    assert_eq!(once[24], [4.0, 9.0]);
    assert!(once[70] == once[149] && (once[70][0] - 10.0).hypot(once[70][1] - 10.0) <= 0.501, "{:?}", once[70]);
    assert!(looping[60..].iter().any(|at| at[0] < 4.6) && looping[90..].iter().any(|at| at[0] > 9.4));
}

#[test]
fn a_path_waits_while_there_is_someone_to_follow() {
    let a = "move_speed = 6, attack_damage = 50, movement = { follow.within = 3, path = [[4, 20]] }";
    let battle = field(&[("a", "4, 4", a)], &[("b", "7, 4", ""), BYSTANDER], "").after(20);
    assert_eq!(battle.place("a"), [5.5, 4.0]);
    assert!(battle.after(150).place("a")[1] > 19.4);
}

#[test]
fn fear_is_an_effect_that_keeps_away_from_its_source() {
    let keys = "duration = 1, movement = { follow = 'source', keep = [20, 30] }";
    let places = applied(keys, &[0], "move_speed = 3").watch(41, |battle| battle.place("b"));
    assert_eq!((places[30], places[40]), ([14.0, 16.0], [13.0, 16.0]));
}
