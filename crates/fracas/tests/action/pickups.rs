//! Minor units, `touch` and `remove`.

use crate::game::*;

const PROP: Actor = ("prop", "12, 16", "minor = true");

fn potion(actions: &str) -> String {
    format!("minor = true, collides = false, {}", on("touch", actions))
}

fn is_removal(event: &EventKind) -> bool {
    matches!(event, EventKind::Removed { .. })
}

#[test]
fn a_minor_unit_keeps_no_team_standing() {
    assert_eq!(game("", &[PROP], "").ending(9), "left@1");
}

#[test]
fn minor_units_that_are_still_to_come_keep_no_team_standing() {
    let spawn = script(&[(50, "spawn", "team = 'right', unit = 'prop', at = [3, 3]")]);
    assert_eq!(game("", &[PROP], &spawn).ending(99), "left@1");
}

#[test]
fn it_is_nobodys_target() {
    for hero in ["", "targeting = { pick = 'lowest_health' }", "keep_target = true"] {
        let battle = placed("", hero, &[("prop", "12, 16", "minor = true, max_health = 1"), FAR], "");
        assert_eq!(battle.played(1).the("hero").target(), Some(UnitId(2)), "{hero}");
    }
}

#[test]
fn selectors_zones_chains_and_projectiles_pass_it_by() {
    for action in [
        "{ damage = 10, to = { side = 'enemy' } }",
        "{ damage = 10, to = { pick = 'nearest' } }",
        "{ damage = 10, to = { within = 9 } }",
        "{ zone = { radius = 9, duration = 0.1, period = 0.1 }, do = [{ damage = 10 }] }",
        "{ chain = { jumps = 3 }, do = [{ damage = 10 }] }",
        "{ projectile = { speed = 30 }, do = [{ damage = 10 }] }",
    ] {
        let battle = cast_at(action, &[PROP, ("foe", "15, 16", "")]).played(20);
        assert_eq!((battle.health("prop"), battle.health("foe")), (100.0, 90.0), "{action}");
    }
}

#[test]
fn a_selector_with_minor_finds_only_those() {
    let battle = cast_at("{ damage = 10, to = { minor = true } }", &[PROP, FAR]).played(2);
    assert_eq!((battle.health("prop"), battle.health("foe")), (90.0, 100.0));
}

#[test]
fn a_prop_that_collides_is_in_the_way() {
    let battle = game(WALKER, &[PROP, FAR], "").holding(0, stick(1, 0)).played(40);
    assert!(gap(battle.the("hero"), battle.the("prop")) >= -0.1 && battle.place("hero")[0] < 12.0);
}

#[test]
fn touch_fires_in_each_tick_of_contact_with_the_other_as_target() {
    let mut battle = game("move_speed = 15", &[("potion", "12, 16", &potion(PING)), FAR], "").holding(0, stick(1, 0));
    assert_eq!(battle.told(9, "target@tick"), "hero@1 hero@2 hero@3 hero@4 hero@5");
}

#[test]
fn touch_fires_for_bodies_that_collide_and_for_any_side_but_not_for_minor_units() {
    let spikes = on("touch", PING);
    let foes = [("foe", "11, 16", spikes.as_str()), ("friend", "12, 16", ""), ("prop", "11, 17", "minor = true")];
    let mut touched = Vec::from_iter(game("", &foes, "").heard(2).into_iter().map(|signal| signal.target));
    touched.sort();
    assert_eq!(touched, ["friend", "friend", "hero", "hero"]);
}

#[test]
fn a_hero_that_presses_against_spikes_touches_them_in_every_tick() {
    let mut battle = game(WALKER, &[("foe", "12, 16", &on("touch", PING))], "").holding(0, stick(1, 0));
    assert_eq!(battle.pings(30), Vec::from_iter(9..30));
}

#[test]
fn touch_keeps_its_cooldown_and_rests_in_a_pause() {
    let battle = game("", &[("potion", "10, 16", &potion(&format!("cooldown = 0.1, {PING}"))), FAR], "");
    assert_eq!(battle.pausing(3, 13).pings(20), [0, 3, 16, 19]);
}

#[test]
fn touch_works_from_an_effect_that_comes_later() {
    let rest = format!("effects.e = {{ duration = '2 ticks', {} }}", on("touch", PING));
    assert_eq!(game("", &[("foe", "11, 16", "")], &rest).giving(20, "foe", "hero", "e").pings(40), [20, 21]);
}

#[test]
fn one_of_two_gets_a_pickup() {
    let potion = potion("limit = 1, do = [{ shield = 25 }, { remove = true, to = 'self' }]");
    let mut battle = game("", &[("potion", "10.6, 16", &potion), ("foe", "11.2, 16", "")], "");
    assert_eq!(battle.when(5, is_removal), [0]);
    assert_eq!(number(battle.the("hero").shield()) + number(battle.the("foe").shield()), 25.0);
}

#[test]
fn remove_is_no_death_and_gives_no_credit() {
    let both = |one, other| format!("triggers = [{{ on = '{one}', {PING} }}, {{ on = '{other}', {PING} }}]");
    let (a, b) = (both("kill", "enemy_death"), both("lethal", "death"));
    for actions in ["{ remove = true }", "{ remove = true }, { remove = true }", "{ remove = true }, { damage = 100 }"]
    {
        let mut battle = cast_with(actions, &a, &b, "");
        assert_eq!(battle.clone().when(1, is_removal), [0], "{actions}");
        assert_eq!(battle.clone().when(1, |event| matches!(event, EventKind::Died { .. })), NEVER);
        assert_eq!(battle.pings(1), NEVER);
        assert_eq!(
            (battle.the("b").is_alive(), battle.the("a").kills(), battle.winner_name()),
            (false, 0, Some("left"))
        );
    }
}

#[test]
fn nothing_revives_a_unit_that_its_own_lethal_trigger_has_removed() {
    let leave = "on = 'lethal', do = [{ revive = 1 }, { remove = true, to = 'self' }";
    let again = "{ on = 'lethal', do = [{ signal = 'ping' }, { revive = 9 }] }";
    for triggers in [format!("{{ {leave}] }}, {again}"), format!("{{ {leave}, {{ revive = 9 }}] }}")] {
        let mut battle = cast_with("{ damage = 100 }", "", &format!("triggers = [{triggers}]"), "");
        assert_eq!(battle.clone().when(1, is_removal), [0], "{triggers}");
        assert_eq!(battle.clone().when(1, |event| matches!(event, EventKind::Revived { .. })), [0]);
        assert_eq!(battle.pings(1), NEVER);
    }
}

#[test]
fn a_unit_that_is_removed_acts_until_deaths() {
    assert_eq!(cast_with("{ remove = true }", "", DRUMMER, "").played(1).health("a"), 99.0);
}

#[test]
fn the_dead_cannot_be_removed_and_the_removed_take_no_commands() {
    let mut battle = cast_at("{ kill = true }, { remove = true, delay = 0.1 }", &[("b", "12, 16", ""), FAR]);
    assert_eq!(battle.when(9, is_removal), NEVER);
    assert_rejected(&cast_at("{ remove = true }", &[("b", "12, 16", ""), FAR]), 2, Command::hold("b"));
}

#[test]
fn a_removal_by_a_death_trigger_happens_in_that_tick() {
    let victim = on("death", "do = [{ remove = true }]");
    assert_eq!(cast_with("{ kill = true }", "", &victim, "").ending(5), "Draw@1");
}

#[test]
fn a_gem_flies_to_the_hero_that_it_follows() {
    let gem = potion("do = [{ remove = true, to = 'self' }]");
    let gem = format!("{gem}, move_speed = 3, movement = {{ follow = {{ within = 9 }}, keep = [0, 0] }}");
    assert_eq!(game("", &[("gem", "13, 16", &gem), FAR], "").when(30, is_removal), [19]);
}
