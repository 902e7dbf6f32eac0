//! Summons.

use crate::stage::*;

fn summoning(keys: &str, imp: &str, a: &str) -> Battle {
    cast_with(&format!("{{ summon = 'imp', {keys} }}"), a, "", &format!("units.imp = {{ {imp} }}"))
}

fn imps(battle: &Battle) -> usize {
    battle.living_units().filter(|unit| unit.kind_name() == "imp").count()
}

fn first_imp(battle: &Battle) -> Unit<'_> {
    battle.unit(UnitId(2)).unwrap()
}

#[test]
fn they_enter_in_the_next_tick_beside_the_summoner_on_its_team() {
    let mut battle = summoning("count = 3", "move_speed = 0.01", "");
    assert_eq!(battle.ticks_of(9, |event| matches!(event, EventKind::Summoned { owner: UnitId(0), .. })), [1, 1, 1]);
    for imp in battle.units().skip(2) {
        assert_eq!((imp.team_name(), imp.owner()), ("left", Some(UnitId(0))));
        assert!((-0.1..1.5).contains(&gap(imp, battle.the("a"))), "{imp:?}");
    }
    assert_eq!((battle.place("a"), battle.place("b")), ([10.0, 16.0], [11.0, 16.0]));
}

#[test]
fn they_enter_at_a_place_and_inside_the_arena() {
    assert_eq!(coordinates(first_imp(&summoning("to = [4, 5]", "", "").after(2)).position()), [4.0, 5.0]);
    let battle = summoning("to = { at = 'target', forward = 99 }, count = 7", "", "").after(2);
    assert!(imps(&battle) == 7 && battle.units().all(|unit| coordinates(unit.position())[0] <= 31.5));
}

#[test]
fn their_stats_are_formulas_of_the_summoner_when_it_summons() {
    let keys = "stats = { max_health = 'self.health / 2', attack_interval = 'self.armor / 4' }";
    let battle = summoning(keys, "modifiers.max_health.add = 5", "armor = 2").after(2);
    assert_eq!(
        (first_imp(&battle).health(), first_imp(&battle).stat("attack_interval")),
        (amount(55), Some(amount(0.5)))
    );
}

#[test]
fn after_their_duration_they_die_without_a_killer_or_a_lethal() {
    let imp = r#"triggers = [{ on = 'lethal', do = [{ revive = 9 }] },
        { on = 'death', do = [{ signal = 'x', value = "has_tag(event, 'expired')" }] }]"#;
    let mut battle = summoning("duration = 0.1", imp, "");
    assert_eq!(battle.told(9, "value@tick"), "1@3");
    assert_eq!((first_imp(&battle).killer(), battle.the("a").kills()), (None, 0));
}

#[test]
fn no_more_enter_than_keep_the_owner_at_max_alive() {
    let keys = "do = [{ summon = 'imp', count = 2, max_alive = 3, repeat = 2 }, { summon = 'dummy', max_alive = 1 }]";
    let battle = duel_with(CASTER, CASTER, &format!("units.imp = {{}}\nabilities.spell = {{ {keys} }}")).after(9);
    assert_eq!((imps(&battle), battle.units().count(), battle.fault_kinds()), (6, 10, vec![]));
}

#[test]
fn a_dead_summon_makes_room_for_another() {
    let battle = ability("do = [{ summon = 'imp', max_alive = 1, duration = 0.1 }]", "", "units.imp = {}");
    assert_eq!(battle.ticks_with(9, |battle| imps(battle) == 1), [1, 2, 5, 6]);
}

#[test]
fn the_first_of_a_line_of_summoners_gets_the_credit() {
    let rest = format!(
        "units.imp = {{ {} }}\nunits.mite = {{ attack_damage = 100, attack_range = 9, {} }}",
        on("spawn", "do = [{ summon = 'mite' }]"),
        on("spawn", "do = [{ signal = 'owner', to = 'owner' }]")
    );
    let mut battle = cast_with("{ summon = 'imp' }", &listening("kill"), "", &rest);
    assert_eq!(battle.told(9, "name:target@tick"), "owner:a@2 kill:b@2");
    assert_eq!((battle.the("a").kills(), battle.the("a").damage_dealt()), (1, amount(100)));
}

#[test]
fn they_outlive_their_summoner() {
    let battle = cast_with("{ summon = 'imp' }, { kill = true, to = 'self' }", "", "", "units.imp = {}").after(30);
    assert_eq!((imps(&battle), battle.outcome()), (1, Outcome::Ongoing));
}

#[test]
fn a_summon_ordered_in_a_pause_enters_after_it() {
    let mut battle = applied("on_apply = [{ summon = 'dummy', duration = 0.1 }]", &[4], "").pausing(1, 9);
    assert_eq!(battle.clone().ticks_of(20, |event| matches!(event, EventKind::Summoned { .. })), [10]);
    assert_eq!(battle.ticks_of(20, |event| matches!(event, EventKind::Died { .. })), [12]);
}
