//! Selectors and places.

use crate::stage::*;

/// Whom the selector gives to `a`, at [10, 16], in name order. Its target is `b`.
#[track_caller]
fn given(selector: &str) -> String {
    let foes = [
        ("b", "12, 16", "max_health = 70"),
        ("c", "14, 19", "max_health = 20, tags = ['light']"),
        ("d", "20, 17", "max_health = 500"),
        ("e", "4, 16", "radius = 2"),
    ];
    let rest = "selectors = { close.within = 4, light.where = \"has_tag(target, 'light')\" }";
    let mut battle = cast_among(&format!("{{ signal = 'x', to = {selector} }}"), &[("f", "10, 13", "")], &foes, rest);
    let mut names = Vec::from_iter(battle.heard(1).into_iter().map(|signal| signal.target));
    names.sort();
    names.concat()
}

#[track_caller]
fn assert_gives(rows: &[(&str, &str)]) {
    for (selector, units) in rows {
        assert_eq!(given(selector), *units, "{selector}");
    }
}

#[test]
fn a_word_names_one_unit_or_a_declared_selector() {
    assert_gives(&[("'self'", "a"), ("'target'", "b"), ("'source'", "a"), ("'owner'", "a"), ("'close'", "be")]);
}

#[test]
fn the_side_is_enemy_by_default_and_allies_include_self() {
    assert_gives(&[("{}", "bcde"), ("{ side = 'ally' }", "af"), ("{ side = 'any' }", "abcdef")]);
}

#[test]
fn within_goes_from_a_centre_to_an_edge() {
    assert_gives(&[
        ("{ within = 3.9999 }", "b"),
        ("{ within = 4 }", "be"),
        ("{ within = 4.5 }", "bce"),
        ("{ within = 0, side = 'any' }", "a"),
        ("{ within = 'self.max_health / 25' }", "be"),
        ("{ within = 3.2, around = 'target' }", "bc"),
        ("{ within = 1, around = [20, 18] }", "d"),
    ]);
}

#[test]
fn a_cone_is_a_full_angle_and_needs_the_centre() {
    assert_gives(&[
        ("{ cone = 0 }", "b"),
        ("{ cone = 11 }", "b"),
        ("{ cone = 73 }", "bd"),
        ("{ cone = 74 }", "bcd"),
        ("{ cone = 74, within = 5 }", "bc"),
        ("{ cone = 359 }", "bcd"),
        ("{ cone = 360 }", "bcde"),
        ("{ cone = 180, side = 'any', except = 'self' }", "bcdf"),
    ]);
}

#[test]
fn a_line_goes_on_beyond_the_target_and_reaches_to_the_edge() {
    assert_gives(&[
        ("{ line = 0.99 }", "b"),
        ("{ line = 1 }", "bd"),
        ("{ line = 5 }", "bcd"),
        ("{ line = 1, within = 5 }", "b"),
    ]);
}

#[test]
fn except_and_where_leave_units_out_before_the_pick() {
    assert_gives(&[
        ("{ except = 'target' }", "cde"),
        ("{ except = ['light', 'close'] }", "d"),
        ("{ except.pick = 'farthest' }", "bce"),
        ("{ except = 'target', pick = 'nearest' }", "c"),
        ("{ where = 'target.health > main.health' }", "de"),
        ("{ where = 'target.health > 50', pick = 'lowest_health' }", "b"),
    ]);
}

#[test]
fn each_pick_has_its_measure() {
    assert_gives(&[
        ("{ pick = 'nearest' }", "b"),
        ("{ pick = 'farthest' }", "d"),
        ("{ pick = 'farthest', around = [30, 16] }", "e"),
        ("{ pick = 'lowest_health' }", "c"),
        ("{ pick = 'highest_health' }", "d"),
        ("{ pick.min = 'target.x' }", "e"),
        ("{ pick.max = 'target.y' }", "c"),
    ]);
}

#[test]
fn a_count_takes_the_best_or_without_a_pick_the_nearest() {
    assert_gives(&[
        ("{ pick = 'highest_health', count = 2 }", "de"),
        ("{ count = 2 }", "bc"),
        ("{ pick = 'random', count = 9 }", "bcde"),
        ("{ count = 'self.armor' }", ""),
        ("{ count = 'self.armor + 1.9' }", "b"),
    ]);
}

#[test]
fn otherwise_is_for_when_nobody_is_found() {
    assert_gives(&[("{ within = 1, otherwise = 'light' }", "c"), ("{ within = 2, otherwise = 'self' }", "b")]);
}

#[test]
fn a_tie_goes_by_battle_order() {
    for pick in [
        "'nearest'",
        "'farthest'",
        "'lowest_health'",
        "'highest_health'",
        "{ min = 'target.armor' }",
        "{ max = 'target.armor' }",
    ] {
        let foes = [("z", "10, 19", ""), ("m", "7, 16", ""), ("b", "13, 16", "")];
        assert_eq!(cast_at(&format!("{{ signal = 'x', to.pick = {pick} }}"), &foes).told(1, "target"), "z", "{pick}");
    }
}

#[test]
fn a_random_pick_is_even_and_among_one_draws_nothing() {
    let foes = [("b", "12, 16", ""), ("c", "14, 16", ""), ("d", "17, 16", "")];
    let told = cast_at("{ signal = 'x', to = { pick = 'random', count = 2 }, repeat = 900 }", &foes).told(1, "target");
    assert!(["b", "c", "d"].iter().all(|name| is_likely(told.matches(name).count(), 900, 2.0 / 3.0)));
    let mut battle = cast("{ signal = 'x', to.pick = 'random' }");
    let start = battle.generator().fingerprint();
    assert_eq!((battle.pings(1), battle.generator().fingerprint()), (vec![0], start));
}

#[test]
fn a_unit_at_zero_health_is_still_found() {
    assert_eq!(cast("{ kill = true }, { signal = 'x', to = {} }").told(1, "target"), "b");
}

#[test]
fn a_query_sees_a_unit_that_has_just_entered_or_moved() {
    let rest = "abilities.spell = { target = 'self', do = [{ signal = 'x', to = { around = [30, 30], within = 1 } }] }";
    let mut battle = duel_with(CASTER, "", rest);
    battle.queue(Tick(1), Command::spawn("right", Placement::new("dummy", Point::new(30, 30))));
    assert_eq!(battle.pings(3), [2]);
    let actions = "{ push = 15 }, { zone = { radius = 1, period = '1 tick' }, to = [26, 16], do = [{ signal = 'x' }] }";
    assert_eq!(cast(actions).pings(2), [1]);
}

#[test]
fn a_place_is_a_point_or_an_offset_along_the_way_from_self() {
    for (place, at) in [
        ("[3, 4]", [3.0, 4.0]),
        ("'aim'", [10.0, 20.0]),
        ("'here'", [10.0, 16.0]),
        ("{ at = 'target' }", [10.0, 20.0]),
        ("{ at = 'target', forward = 2, left = 1 }", [9.0, 22.0]),
        ("{ at = 'self', forward = -2, left = -1 }", [11.0, 14.0]),
        ("{ at = [13, 20], forward = 5 }", [16.0, 24.0]),
    ] {
        assert_eq!(
            cast_at(&format!("{{ signal = 'x', to = {place} }}"), &[("b", "10, 20", "")]).places(1),
            [at],
            "{place}"
        );
    }
}

#[test]
fn scatter_stays_within_its_distance_and_favours_no_way() {
    let places = cast("{ signal = 'x', to = { at = 'target', scatter = 2 }, repeat = 400 }").places(1);
    assert!(places.iter().all(|[x, y]| (x - 11.0).hypot(y - 16.0) <= 2.0001));
    assert!(is_likely(places.iter().filter(|[x, y]| *x > 11.0 && *y > 16.0).count(), 400, 0.25));
}

#[test]
fn a_place_is_fixed_before_a_delay_while_a_unit_is_followed() {
    for (around, hits) in [("'target'", 1), ("{ at = 'target' }", 0), ("'aim'", 0)] {
        let actions =
            format!("{{ signal = 'x', delay = 0.1, to = {{ around = {around}, within = 1 }} }}, {{ push = 5 }}");
        assert_eq!(cast(&actions).pings(9).len(), hits, "{around}");
    }
    assert_eq!(cast("{ signal = 'x', delay = 0.1, to = { at = 'target' } }, { push = 5 }").places(9), [[11.0, 16.0]]);
}

#[test]
fn aim_is_where_the_target_stood_when_the_cast_began() {
    let rest = "abilities.spell = { cooldown = 9, cast_time = 1, do = [{ signal = 'x', to = 'aim' }] }";
    assert_eq!(duel_at([10.0, 16.0], [20.0, 16.0], CASTER, "move_speed = 3", rest).places(31), [[20.0, 16.0]]);
}

#[test]
fn here_is_the_place_of_the_enclosing_list_or_zone() {
    let here = "do = [{ signal = 'x', to = 'here' }]";
    assert_eq!(cast(&format!("{{ to = [3, 4], {here} }}")).places(1), [[3.0, 4.0]]);
    assert_eq!(cast(&format!("{{ zone.radius = 2, to = [12, 17], {here} }}")).places(31), [[12.0, 17.0]]);
}
