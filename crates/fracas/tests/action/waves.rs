//! Waves.

use crate::game::*;

const RAT: &str = "units = [{ unit = 'rat', at = [20, 16] }]";
/// Kills one unit in each tick, anywhere.
const SNIPER: &str = "attack_damage = 1000, attack_interval = '1 tick', attack_range = 99";
const DIES: &str = "triggers = [{ on = 'spawn', do = [{ kill = true, to = 'self' }] }]";

fn siege(hero: &str, rat: &str, waves: &str, rest: &str) -> Battle {
    placed("", hero, &[], &format!("units.rat = {{ {rat} }}\nteams.right.waves = [{waves}]\n{rest}"))
}

fn timed(keys: &str) -> Battle {
    siege("", "", &format!("{{ {keys}, {RAT} }}"), "")
}

/// Two waves, the second 10 ticks after the first is cleared.
fn two_waves(hero: &str, rat: &str, rest: &str) -> Battle {
    siege(hero, rat, &format!("{{ time = 0, {RAT} }}, {{ after_cleared = '10 ticks', {RAT} }}"), rest)
}

fn places_of_rats(battle: &Battle) -> Vec<[f64; 2]> {
    battle.units().filter(|unit| unit.kind_name() == "rat").map(|unit| coordinates(unit.position())).collect()
}

fn is_on_the_edge(place: &[f64; 2]) -> bool {
    place.iter().all(|x| (0.5..=31.5).contains(x)) && place.iter().any(|x| [0.5, 31.5].contains(x))
}

#[test]
fn a_wave_enters_and_acts_in_the_tick_of_its_time_rounded_up() {
    for (time, tick) in [("0", 0), ("0.01", 1), ("0.05", 2), ("1", 30), ("'7 ticks'", 7), ("'1/6'", 5)] {
        let mut battle = siege("", "attack_damage = 1, attack_range = 99", &format!("{{ time = {time}, {RAT} }}"), "");
        assert_eq!(battle.clone().when(tick + 9, is_wave), [tick]);
        assert_eq!(battle.when(tick + 9, is_hit), [tick]);
    }
}

#[test]
fn every_keeps_the_remainder() {
    assert_eq!(timed("time = 0, every = 0.05").when(9, is_wave), [0, 2, 3, 5, 6, 8]);
    assert_eq!(timed("time = 0.05, every = 0.05").when(9, is_wave), [2, 4, 5, 7, 8]);
}

#[test]
fn a_wave_enters_several_times_in_a_tick_if_so_due() {
    assert_eq!(timed("time = 0, every = '1/60'").when(3, is_wave), [0, 1, 1, 2, 2]);
}

#[test]
fn times_and_until_end_it_whichever_is_first() {
    assert_eq!(timed("time = 1, every = 1, times = 2").when(130, is_wave), [30, 60]);
    assert_eq!(timed("time = 1, every = 1, until = 3").when(130, is_wave), [30, 60, 90]);
    assert_eq!(timed("time = 1, every = 1, until = 2.9, times = 9").when(130, is_wave), [30, 60]);
    assert_eq!(timed("time = 1, every = 1, until = 9, times = 1").when(130, is_wave), [30]);
}

#[test]
fn the_team_stands_until_its_last_wave_has_died() {
    for keys in ["times = 3", "until = 3", "until = 3.9"] {
        let battle = siege(SNIPER, "", &format!("{{ time = 1, every = 1, {keys}, {RAT} }}"), "");
        assert_eq!(battle.ending(200), "left@91", "{keys}");
    }
}

#[test]
fn a_pause_holds_a_wave() {
    assert_eq!(timed("time = 0.1, every = 0.1").pausing(2, 12).when(20, is_wave), [13, 16, 19]);
    assert_eq!(two_waves(SNIPER, "", "").pausing(4, 24).when(50, is_wave), [0, 30]);
}

#[test]
fn timed_waves_need_not_be_listed_in_order() {
    let mut battle = siege("", "", &format!("{{ time = 1, {RAT} }}, {{ time = 0.5, {RAT} }}"), "");
    assert_eq!(battle.when(40, is_wave), [15, 30]);
}

#[test]
fn after_cleared_counts_from_the_last_death() {
    let waves = |wait| {
        let waves = format!(
            "{{ time = 0, units = [{{ unit = 'rat', count = 3, at = [20, 16] }}] }}, {{ after_cleared = {wait}, {RAT} }}"
        );
        siege(SNIPER, "", &waves, "").when(40, is_wave)
    };
    assert_eq!([waves("1"), waves("0.05"), waves("0")], [[0, 32], [0, 4], [0, 3]]);
}

#[test]
fn after_cleared_waits_for_the_waves_before_it_but_not_after_it() {
    let waves = format!(
        "{{ time = 0, every = 1, times = 2, {RAT} }}, {{ after_cleared = 0.1, {RAT} }},
         {{ after_cleared = 0.2, {RAT} }}, {{ time = 2, {RAT} }}"
    );
    assert_eq!(siege(SNIPER, "", &waves, "").when(90, is_wave), [0, 30, 33, 39, 60]);
}

#[test]
fn after_cleared_waits_for_the_opening_line_up() {
    let rest = format!("units.rat = {{}}\nteams.right.waves = [{{ after_cleared = 0.1, {RAT} }}]");
    let mut battle = placed("", "attack_damage = 50", &[("foe", "11, 16", "")], &rest);
    assert_eq!(battle.when(50, is_wave), [33]);
}

#[test]
fn after_cleared_of_a_team_that_never_had_a_unit_counts_from_the_start() {
    assert_eq!(timed("after_cleared = 1").when(50, is_wave), [30]);
}

#[test]
fn after_cleared_may_repeat() {
    let waves = format!("{{ time = 0, {RAT} }}, {{ after_cleared = 0.1, every = 0.05, times = 3, {RAT} }}");
    assert_eq!(siege(SNIPER, "", &waves, "").when(20, is_wave), [0, 3, 5, 6]);
}

#[test]
fn after_cleared_without_every_repeats_after_each_clearing() {
    // Three rats take three ticks to kill, so the last dies two ticks after they enter.
    let rats = "units = [{ unit = 'rat', count = 3, at = [20, 16] }]";
    let waves = |end: &str| siege(SNIPER, "", &format!("{{ after_cleared = '4 ticks', {end}, {rats} }}"), "");
    assert_eq!(waves("times = 3").when(40, is_wave), [4, 10, 16]);
    assert_eq!(waves("times = 3").ending(40), "left@19");
    assert_eq!(waves("until = '22 ticks'").when(40, is_wave), [4, 10, 16, 22]);
}

#[test]
fn a_wave_of_nobody_that_repeats_by_clearing_waits_from_its_last_entry_and_at_least_a_tick() {
    let nobody = "times = 3, units = [{ unit = 'rat', count = 'wave * 0', at = [20, 16] }]";
    let waves = |wait: &str| siege("", "", &format!("{{ after_cleared = {wait}, {nobody} }}"), "");
    assert_eq!(waves("'4 ticks'").when(40, is_wave), [4, 8, 12]);
    assert_eq!(waves("0").when(40, is_wave), [0, 1, 2]);
}

#[test]
fn after_cleared_waits_for_a_summon_made_at_the_last_death() {
    assert_eq!(two_waves(SNIPER, &on("death", "do = [{ summon = 'dummy' }]"), "").when(30, is_wave), [0, 11]);
    let rat = "triggers = [{ on = 'spawn', do = [{ summon = 'dummy', duration = 1 }, { kill = true, to = 'self' }] }]";
    assert_eq!(two_waves("", rat, "").when(50, is_wave), [0, 40]);
}

#[test]
fn after_cleared_does_not_wait_for_minor_units() {
    let rat = on("death", "do = [{ summon = 'gem', duration = 0.2 }, { summon = 'gem' }]");
    let battle = two_waves(SNIPER, &rat, "units.gem.minor = true");
    assert_eq!(battle.clone().when(30, is_wave), [0, 10]);
    assert_eq!(battle.ending(30), "left@11");
}

#[test]
fn after_cleared_counts_from_a_removal_too() {
    let rat = on("spawn", "do = [{ remove = true, to = 'self', delay = '4 ticks' }]");
    assert_eq!(two_waves("", &rat, "").when(30, is_wave), [0, 14]);
}

#[test]
fn after_cleared_starts_again_if_a_unit_enters_meanwhile() {
    let battle = two_waves(SNIPER, "", "");
    let help = Command::spawn("right", Placement::new("dummy", Point::new(5, 5)));
    assert_eq!(battle.with(4, help).when(30, is_wave), [0, 15]);
}

#[test]
fn a_wave_of_nobody_does_not_hold_up_the_next() {
    let waves = format!(
        "{{ time = 0, units = [{{ unit = 'rat', count = 'wave - 1', at = [20, 16] }}] }}, {{ after_cleared = 0.1, {RAT} }}"
    );
    assert_eq!(siege(SNIPER, "", &waves, "").ending(30), "left@4");
}

#[test]
fn waves_enter_an_empty_field() {
    let battle = battle(&format!(
        "units.rat = {{ {DIES} }}
         teams.left.waves = [{{ time = 1, every = 1, times = 3, {RAT} }}]
         teams.right.waves = [{{ time = 0.5, {RAT} }}, {{ after_cleared = 2.5, {RAT} }}]"
    ));
    assert_eq!(battle.clone().when(99, is_wave), [15, 30, 60, 90, 90]);
    assert_eq!(battle.ending(99), "Draw@91");
}

#[test]
fn a_team_with_a_wave_to_come_wins_with_nobody_on_the_field() {
    assert_eq!(siege(DIES, "", &format!("{{ time = 5, {RAT} }}"), "").ending(9), "right@1");
}

#[test]
fn max_alive_drops_the_rest_and_counts_the_whole_team() {
    let waves = "{ time = 0, units = [{ unit = 'dummy', at = [5, 5] }] },
        { time = 0, every = '1 tick', max_alive = 6, units = [{ unit = 'rat', count = 2, at = 'edge' }] }";
    assert_eq!(siege("", "", waves, "").watch(5, |battle| battle.living("rat")), [2, 4, 5, 5, 5]);
    let waves = "{ time = 0, max_alive = 2, units = [{ unit = 'rat', count = 9, at = 'edge' }] }";
    assert_eq!(siege(SNIPER, "", waves, "").ending(20), "left@2");
}

#[test]
fn max_alive_may_be_a_formula_and_does_not_count_minor_units() {
    let waves = "{ time = 0, units = [{ unit = 'gem', count = 9, at = [5, 5] }] },
        { time = '1 tick', every = '1 tick', max_alive = 'wave', units = [{ unit = 'rat', count = 9, at = 'edge' }] }";
    assert_eq!(siege("", "", waves, "units.gem.minor = true").watch(4, |battle| battle.living("rat")), [0, 2, 3, 4]);
}

#[test]
fn pick_draws_by_weight_and_may_draw_one_twice() {
    let waves = "{ time = 0, pick = 1000, units = [{ unit = 'rat', at = 'edge', weight = 3 },
        { unit = 'mouse', at = 'edge' }, { unit = 'dummy', at = 'edge', weight = 'wave - 1' }] }";
    let battle = siege("", "collides = false", waves, "units.mouse.collides = false").played(1);
    assert_eq!((battle.living("rat") + battle.living("mouse"), battle.living("dummy")), (1000, 0));
    assert!(is_likely(battle.living("rat"), 1000, 0.75), "{}", battle.living("rat"));
}

#[test]
fn a_pick_among_one_draws_nothing() {
    let battle = timed("time = 0, pick = 2");
    let before = battle.generator().fingerprint();
    let battle = battle.played(1);
    assert_eq!((battle.living("rat"), battle.generator().fingerprint()), (2, before));
}

#[test]
fn nobody_is_picked_if_every_weight_is_zero() {
    let waves = "{ time = 0, pick = 2, units = [{ unit = 'rat', at = 'edge', weight = 'time' }] }";
    assert_eq!(siege("", "", waves, "").played(2).living("rat"), 0);
}

#[test]
fn the_edge_is_all_four_sides() {
    let waves = "{ time = 0, units = [{ unit = 'rat', count = 400, at = 'edge' }] }";
    let places = places_of_rats(&siege("", "collides = false", waves, "").played(1));
    assert!(places.len() == 400 && places.iter().all(is_on_the_edge));
    for (axis, side) in [(0, 0.5), (0, 31.5), (1, 0.5), (1, 31.5)] {
        assert!(is_likely(places.iter().filter(|place| place[axis] == side).count(), 400, 0.25));
    }
}

#[test]
fn a_ring_is_even_and_turned_by_the_seed() {
    for (around, [x, y]) in [("{ side = 'enemy' }", [10.0, 16.0]), ("[20, 20]", [20.0, 20.0]), ("'foes'", [10.0, 16.0])]
    {
        let waves = format!(
            "{{ time = 0.1, units = [{{ unit = 'rat', count = 6, at = {{ around = {around}, radius = '4 + wave' }} }}] }}"
        );
        let battle = siege("", "", &waves, "selectors.foes.side = 'enemy'");
        let ring = places_of_rats(&battle.clone().played(4));
        for (index, [a, b]) in ring.iter().enumerate() {
            let [c, d] = ring[(index + 1) % 6];
            assert_near([(a - x).hypot(b - y), (a - c).hypot(b - d)], [5.0, 5.0]);
        }
        assert_ne!(ring, places_of_rats(&battle.reseeded(1).played(4)));
    }
}

#[test]
fn a_ring_in_the_first_tick_finds_the_opening_line_up() {
    let waves = "{ time = 0, units = [{ unit = 'rat', at = { around = { side = 'enemy' }, radius = 5 } }] }";
    let [x, y] = places_of_rats(&siege("", "", waves, "").played(1))[0];
    assert!(((x - 10.0).hypot(y - 16.0) - 5.0).abs() < 0.003, "{x}, {y}");
}

#[test]
fn a_ring_around_nobody_is_the_edge_and_a_wide_one_stays_inside() {
    for at in ["around = { side = 'ally' }, radius = 3", "around = [16, 16], radius = 99"] {
        let waves = format!("{{ time = 0, units = [{{ unit = 'rat', count = 8, at = {{ {at} }} }}] }}");
        let places = places_of_rats(&siege("", "collides = false", &waves, "").played(1));
        assert!(places.len() == 8 && places.iter().all(is_on_the_edge), "{places:?}");
    }
}

#[test]
fn a_count_at_one_place_is_cut_to_what_fits() {
    let waves = "{ time = 0, units = [{ unit = 'rat', count = '1000 * wave', at = [16, 16] }] }";
    // No more than 32² ÷ (π × 4²) bodies fit.
    let rats = siege("", "radius = 4", waves, "").played(1).living("rat");
    assert!((4..=20).contains(&rats), "{rats}");
}

#[test]
fn formulas_know_the_time_the_teams_waves_and_counts() {
    let rat = "{ unit = 'rat', at = 'edge', stats = { max_health = '10 * wave', armor = 'time', resistance = \"count('own')\" } }";
    let waves = format!("{{ time = 0.5, every = 1, units = [{rat}] }}, {{ time = 1, units = [{rat}] }}");
    let battle = siege("", "", &waves, "selectors.own.side = 'ally'").played(46);
    let stats = |unit: Unit| [unit.health(), unit.stat("armor").unwrap(), unit.stat("resistance").unwrap()].map(number);
    assert_eq!(
        Vec::from_iter(battle.units().skip(1).map(stats)),
        [[10.0, 0.5, 0.0], [20.0, 1.0, 1.0], [30.0, 1.5, 2.0]]
    );
    assert_eq!([0, 1].map(|id| battle.wave(battle.unit(UnitId(id)).unwrap().team())), [0, 3]);
}

#[test]
fn a_count_is_rounded_down_and_stops_at_zero() {
    let waves = "{ time = 0, every = '1 tick', units = [{ unit = 'rat', at = 'edge', count = 'wave * 0.9 - 2' }] }";
    assert_eq!(siege("", "", waves, "").watch(5, |battle| battle.living("rat")), [0, 0, 0, 1, 3]);
}

#[test]
fn a_stat_that_a_formula_makes_negative_stops_at_zero() {
    let waves = "{ time = 0, units = [{ unit = 'rat', name = 'rat', at = [20, 16], stats.move_speed = '0 - wave' }] }";
    let battle = siege("", "", waves, "").played(9);
    assert_eq!((battle.stat("rat", "move_speed"), battle.place("rat")), (0.0, [20.0, 16.0]));
}

#[test]
fn a_waves_unit_is_built_as_any_other() {
    let waves = "{ time = 0.1, units = [{ unit = 'rat', name = 'rat', at = [20, 16], items = ['fat'], stats.max_health = '10 * wave' }] }";
    let rest = "items.fat.modifiers.max_health.add = 5\nteams.right.effects = [{ modifiers.max_health.multiply = 2 }]";
    let mut battle = siege("", &on("spawn", PING), waves, rest);
    assert_eq!((battle.pings(4), battle.health("rat")), (vec![3], 30.0));
}

#[test]
fn max_units_cuts_a_wave_with_a_fault() {
    let waves = "{ time = 0, units = [{ unit = 'rat', at = 'edge', count = '1000000000 * wave' }] }";
    let battle = siege("", "", waves, "rules.max_units = 10").played(2);
    assert_eq!((battle.living("rat"), battle.fault_kinds().len()), (9, 1));
}

#[test]
fn endless_waves_die_by_the_hundred_until_the_time_limit() {
    let waves =
        "{ time = 0, every = 0.1, units = [{ unit = 'rat', count = 3, at = 'edge', stats.max_health = 'wave' }] }";
    let battle = siege(SNIPER, WALKER, waves, "rules.time_limit = 20").played(610);
    assert_eq!((battle.outcome(), battle.tick(), battle.the("hero").kills()), (Outcome::Timeout, Tick(600), 600));
    assert_eq!(battle.the("hero").damage_dealt(), amount(3 * 200 * 201 / 2));
    assert_eq!(battle.unit(UnitId(300)).unwrap().stat("max_health"), Some(amount(100)));
}

#[test]
fn waves_of_minor_units_keep_no_team_standing() {
    let battle = siege("", "minor = true", &format!("{{ time = 0, every = 1, {RAT} }}"), "rules.time_limit = 3");
    assert_eq!(battle.ending(99), "left@1");
}

#[test]
fn after_cleared_counts_from_the_death_of_a_unit_that_lived_for_a_while() {
    let waves = format!("{{ time = 0, {RAT} }}, {{ after_cleared = 0.1, {RAT} }}, {{ after_cleared = 0.2, {RAT} }}");
    assert_eq!(siege(SNIPER, "max_health = 3000", &waves, "").when(30, is_wave), [0, 5, 13]);
}

#[test]
fn after_cleared_counts_battle_time_from_a_death_in_a_pause() {
    let battle = two_waves("", "", "effects.doom.on_apply = [{ kill = true }]").pausing(4, 24);
    assert_eq!(battle.with(9, Command::apply(UnitId(1), "doom")).when(50, is_wave), [0, 34]);
}

#[test]
fn after_cleared_counts_from_a_charm_that_takes_the_last_unit_for_good() {
    let battle = two_waves("", "", "effects.love.control = ['charm']");
    // The charm is felt from tick 5, so the team has been empty since the end of tick 4 or 5.
    let waves = battle.with(4, Command::apply_from("hero", UnitId(1), "love")).when(30, is_wave);
    assert!(waves == [0, 14] || waves == [0, 15], "{waves:?}");
}

#[test]
fn a_repeating_wave_that_ends_before_it_is_cleared_keeps_no_team_standing() {
    let waves = format!("{{ time = 1, {RAT} }}, {{ after_cleared = 1, every = 1, until = 1.5, {RAT} }}");
    let end = siege(SNIPER, "", &waves, "").played(60);
    assert_eq!((end.winner_name(), end.the("hero").kills()), (Some("left"), 1));
}

#[test]
fn a_wave_may_bring_a_players_unit() {
    let waves = "{ time = 0.1, units = [{ unit = 'rat', name = 'rat', at = [20, 16], player = 3 }] }";
    let battle = siege("", WALKER, waves, "").with(3, Command::input(Player(3), stick(0, 1)));
    assert_eq!(battle.played(13).place("rat"), [20.0, 17.0]);
}

#[test]
fn scatter_keeps_a_wave_inside_the_arena() {
    let waves = "{ time = 0, units = [{ unit = 'rat', count = 50, at = 'edge', scatter = 3 }] }";
    let places = places_of_rats(&siege("", "collides = false", waves, "").played(1));
    assert!(places.iter().flatten().all(|x| (0.5..=31.5).contains(x)) && !places.iter().all(is_on_the_edge));
}

#[test]
fn the_edge_goes_by_the_radius_that_the_unit_has() {
    let waves = "{ time = 0, units = [{ unit = 'rat', count = 20, at = 'edge', stats.radius = '2 * wave' }] }";
    let places = places_of_rats(&siege("", "collides = false", waves, "").played(1));
    assert!(places.iter().flatten().all(|x| (2.0..=30.0).contains(x)), "{places:?}");
}

#[test]
fn neither_team_gains_by_its_name_when_two_waves_enter_at_once() {
    let wave = "[{ time = 0.1, units = [{ unit = 'dummy', at = 'edge', count = \"1 + count('foes')\" }] }]";
    let battle = battle(&format!("selectors.foes.side = 'enemy'\nteams.a.waves = {wave}\nteams.b.waves = {wave}"));
    let of_a = |seed| battle.reseeded(seed).after(4).units().filter(|unit| unit.team_name() == "a").count();
    let lead: usize = (0..200).map(|seed| of_a(seed) * 2 + 1 - battle.reseeded(seed).after(4).units().count()).sum();
    assert!((150..=250).contains(&lead), "{lead}");
}

#[test]
fn of_several_units_a_ring_takes_the_one_nearest_to_the_middle() {
    let waves = "{ time = 0, units = [{ unit = 'rat', at = { around = { side = 'enemy' }, radius = 2 } }] }";
    let rest = "teams.third.units = [{ unit = 'dummy', at = [18, 18] }, { unit = 'dummy', at = [28, 28] }]";
    let [x, y] = places_of_rats(&siege("", "", waves, rest).played(1))[0];
    assert!(((x - 18.0).hypot(y - 18.0) - 2.0).abs() < 0.003, "{x}, {y}");
}
