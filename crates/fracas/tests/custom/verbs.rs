//! What code does to a real battle.

use crate::scene::*;
use fracas::{Cause, FaultKind};

#[test]
fn damage_meets_armor_and_shields_and_is_the_dealers() {
    let changes = ["units.troll.armor=100", "units.troll.max_shield=5"];
    let (battle, removed) = cast(&changes, |context, _, ids| {
        [context.deal_damage(TROLL, amount(30), ids.physical), context.deal_damage(IMP, amount(30), ids.physical)]
    });
    assert_eq!(removed, amounts([15, 10]));
    assert_eq!([the(&battle, TROLL).health(), the(&battle, MAGE).damage_dealt()], amounts([90, 25]));
    assert_eq!(the(&battle, IMP).killer(), Some(MAGE));
    let cause = battle.events().iter().find_map(|event| match event.kind {
        EventKind::Hit { cause: Cause::Definition(origin), .. } => Some(battle.content().origin(origin).name()),
        _ => None,
    });
    assert_eq!(cause, Some("spell"));
}

#[test]
fn damage_sets_off_triggers_with_the_actions_tags() {
    let changes = [
        "abilities.spell.do=[{ custom = 'code', tags = ['fire'] }]",
        "units.troll.triggers=[{ on = 'damaged', if = \"has_tag(event, 'fire')\", do = [{ damage = 'event.amount' }] }]",
    ];
    let (battle, _) = cast(&changes, |context, _, ids| context.deal_damage(TROLL, amount(12), ids.physical));
    assert_eq!(the(&battle, MAGE).health(), amount(88));
}

#[test]
fn healing_is_multiplied_and_stops_at_full_health() {
    let (battle, gained) = cast(&["units.troll.incoming_healing=2"], |context, _, ids| {
        context.deal_damage(TROLL, amount(30), ids.physical);
        [10, -5, 10].map(|offered| context.heal(TROLL, amount(offered)))
    });
    assert_eq!((gained, the(&battle, TROLL).health()), (amounts([20, 0, 10]), amount(100)));
}

#[test]
fn mana_and_counters_stay_within_their_bounds() {
    let (battle, changes) = cast(&[], |context, _, ids| {
        context.set_counter(MAGE, ids.rage, amount(6));
        context.set_counter(TROLL, ids.rage, amount(99));
        [40, -60, 5].map(|mana| context.add_mana(MAGE, amount(mana)))
    });
    assert_eq!((changes, the(&battle, MAGE).mana()), (amounts([30, -50, 5]), amount(5)));
    assert_eq!([MAGE, TROLL, IMP].map(|unit| the(&battle, unit).counter("rage").unwrap()), amounts([6, 10, 2]));
}

#[test]
fn a_shield_lasts_its_duration_or_for_ever() {
    let (mut battle, ()) = cast(&[], |context, _, _| {
        context.add_shield(TROLL, amount(8), Some(amount(1)));
        context.add_shield(TROLL, amount(3), None);
    });
    battle.run_for(29);
    assert_eq!(the(&battle, TROLL).shield(), amount(11));
    battle.step();
    assert_eq!(the(&battle, TROLL).shield(), amount(3));
}

#[test]
fn a_killed_unit_lives_until_deaths_but_cannot_be_healed() {
    let (battle, (troll, gained)) = cast(&["units.troll.max_shield=50"], |context, _, _| {
        context.kill(TROLL);
        (context.unit(TROLL).unwrap(), context.heal(TROLL, amount(5)))
    });
    assert_eq!((troll.is_alive, troll.health, gained), (true, amount(0), amount(0)));
    assert_eq!((the(&battle, TROLL).died_at(), the(&battle, TROLL).killer()), (Some(Tick(0)), Some(MAGE)));
}

#[test]
fn an_effect_has_its_own_duration_unless_one_is_given() {
    let (battle, ()) = cast(&[], |context, _, ids| {
        context.apply_effect(TROLL, ids.burn, 3, None);
        context.apply_effect(IMP, ids.burn, 1, Some(amount(0.5)));
        context.apply_effect(MAGE, ids.burn, 0, None);
    });
    let burn = |unit| the(&battle, unit).effects().next().map(|burn| (burn.stacks, burn.ticks_left, burn.source));
    assert_eq!([TROLL, IMP, MAGE].map(burn), [Some((3, Some(60), MAGE)), Some((1, Some(15), MAGE)), None]);
}

#[test]
fn dispel_ends_and_counts_the_copies_of_one_effect() {
    let (battle, counts) = cast(&["effects.burn.stacking='independent'"], |context, _, ids| {
        context.apply_effect(TROLL, ids.burn, 3, None);
        context.apply_effect(TROLL, ids.daze, 1, None);
        [context.dispel(TROLL, ids.burn), context.dispel(TROLL, ids.burn)]
    });
    assert_eq!((counts, ["burn", "daze"].map(|effect| the(&battle, TROLL).stacks(effect))), ([3, 0], [0, 1]));
}

#[test]
fn a_unit_is_displaced_at_once_or_at_a_speed_and_stays_in_the_arena() {
    let (mut battle, ()) = cast(&[], |context, _, _| {
        context.displace(TROLL, Point::new(2, 16), Some(amount(30)));
        context.displace(IMP, Point::new(60_000, 16), None);
    });
    assert_eq!(the(&battle, TROLL).position(), Point::new(13, 16));
    assert_eq!(Amount::from(the(&battle, IMP).position().x), amount(31.5));
    battle.run_for(20);
    assert_eq!([TROLL, MAGE].map(|unit| the(&battle, unit).position()), [Point::new(2, 16), Point::new(10, 16)]);
}

#[test]
fn the_last_displacement_decides_where_a_unit_ends() {
    let (battle, _) = play(40, &[], |context, _, _| {
        context.displace(TROLL, Point::new(14, 20), Some(amount(6)));
        context.displace(TROLL, Point::new(17, 12), None);
        context.displace(IMP, Point::new(25, 25), Some(amount(6)));
        context.displace(IMP, Point::new(20, 16), None);
    });
    assert_eq!([TROLL, IMP].map(|unit| the(&battle, unit).position()), [Point::new(17, 12), Point::new(20, 16)]);
}

#[test]
fn a_cast_runs_any_ability_for_free() {
    let (battle, ()) = cast(&["abilities.zap.cost=15"], |context, _, ids| context.cast(ids.zap, IMP));
    assert_eq!([the(&battle, IMP).health(), the(&battle, MAGE).mana()], amounts([3, 20]));
}

#[test]
fn a_projectile_flies_past_its_place_to_the_first_enemy() {
    // 3.5 to the troll's edge at 1 a tick, from tick 0.
    let (mut battle, _) =
        play(3, &[], |context, _, ids| context.spawn_projectile(Point::new(11, 16), amount(30), ids.zap));
    assert_eq!(battle.projectiles().map(|shot| shot.position()).collect::<Vec<_>>(), [Point::new(13, 16)]);
    battle.step();
    assert_eq!(the(&battle, TROLL).health(), amount(93));
    battle.run_for(30);
    assert_eq!((the(&battle, IMP).health(), battle.projectiles().count()), (amount(10), 0));
}

#[test]
fn a_summon_enters_in_the_next_tick_and_dies_after_its_duration() {
    let (mut battle, ()) = cast(&[], |context, _, ids| context.summon(ids.imp, Point::new(5, 5), Some(amount(1))));
    assert_eq!(battle.units().count(), 3);
    battle.run_for(40);
    let imp = the(&battle, UnitId(3));
    assert_eq!((imp.kind_name(), imp.team_name(), imp.owner()), ("imp", "left", Some(MAGE)));
    assert_eq!((imp.position(), imp.died_at()), (Point::new(5, 5), Some(Tick(30))));
}

#[test]
fn the_dead_and_the_unknown_are_left_alone() {
    let changes = ["abilities.spell.do=[{ kill = true, to = { pick = 'farthest' } }, { custom = 'code', delay = 1 }]"];
    let (idle, _) = play(31, &changes, |_, _, _| ());
    let (busy, seen) = play(31, &changes, |context, _, ids| {
        [IMP, UnitId(3), NOBODY].map(|unit| {
            context.add_shield(unit, amount(1), None);
            context.kill(unit);
            context.set_counter(unit, ids.rage, amount(5));
            context.apply_effect(unit, ids.daze, 1, None);
            context.displace(unit, Point::new(1, 1), None);
            context.cast(ids.zap, unit);
            context.remember(Some(unit), NOTE, amount(1));
            let removed = context.deal_damage(unit, amount(1), ids.physical);
            let gained = [context.heal(unit, amount(1)), context.add_mana(unit, amount(1))];
            assert_eq!((removed, gained, context.recall(Some(unit), NOTE)), (amount(0), amounts([0, 0]), amount(0)));
            assert_eq!((context.stacks(unit, ids.daze), context.dispel(unit, ids.daze)), (0, 0));
            assert!(!context.has_control(unit, Control::Stun));
            let is_alive = context.unit(unit).map(|unit| unit.is_alive);
            (is_alive, [context.stat(unit, ids.power), context.counter(unit, ids.rage)])
        })
    });
    assert_eq!(seen, [[(Some(false), amounts([7, 2])), (None, amounts([0, 0])), (None, amounts([0, 0]))]]);
    assert_eq!((busy.checksum(), busy.events()), (idle.checksum(), idle.events()));
}

#[test]
fn an_action_that_casts_itself_ends_with_a_fault() {
    let (battle, runs) = play(1, &[], |context, call, ids| (0..2).for_each(|_| context.cast(ids.spell, call.target)));
    let faults: Vec<_> = battle.faults().map(|(_, fault)| fault).collect();
    assert_eq!((runs.len(), faults.len(), faults[0].kind()), (64, 1, FaultKind::TooDeep));
    assert!(faults[0].place().unwrap().contains("spell"), "{}", faults[0]);
}

#[test]
fn each_verb_counts_against_max_actions() {
    let (battle, ()) = cast(&["rules.max_actions=10"], |context, _, ids| {
        (0..50).for_each(|_| _ = context.deal_damage(TROLL, amount(1), ids.physical));
    });
    // The action itself is the first of the ten.
    assert_eq!(the(&battle, TROLL).health(), amount(91));
    assert_eq!(battle.faults().next().unwrap().1.kind(), FaultKind::TooManyActions);
}

#[test]
fn extreme_values_are_brought_into_range() {
    let (battle, runs) = play(60, &["abilities.spell.cooldown=0.5"], |context, _, ids| {
        for (extreme, far) in [(Amount::MAX, i32::MAX), (Amount::MIN, i32::MIN), (Amount::ZERO, 0)] {
            let place = Point::new(far, far);
            context.add_shield(IMP, extreme, Some(extreme));
            context.add_mana(MAGE, extreme);
            context.apply_effect(TROLL, ids.burn, u32::MAX, Some(extreme));
            context.displace(TROLL, place, Some(extreme));
            context.spawn_projectile(place, extreme, ids.zap);
            context.summon(ids.imp, place, Some(extreme));
            context.units_within(place, far.into());
            context.random(extreme, -extreme);
        }
    });
    assert_eq!((runs.len(), the(&battle, TROLL).stacks("burn")), (4, 1_000_000));
    let is_inside = |side| (0.into()..=32.into()).contains(&side);
    assert!(battle.units().all(|unit| is_inside(unit.position().x) && is_inside(unit.position().y)));
}
