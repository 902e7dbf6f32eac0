//! What is true after every tick. The tests are built with overflow checks, so a value that wrapped would panic.

use crate::for_plain_battles;
use fracas::{Amount, Battle, Content, EventKind, Outcome, Point, Unit, UnitId};
use std::collections::{BTreeMap, BTreeSet};

fn square_distance(a: Point, b: Point) -> i64 {
    let [x, y] = [(a.x, b.x), (a.y, b.y)].map(|(a, b)| i64::from(a.ten_thousandths() - b.ten_thousandths()));
    x * x + y * y
}

fn assert_is_sound(unit: Unit<'_>, arena: Point) {
    for (value, most) in [(unit.health(), "max_health"), (unit.shield(), "max_shield"), (unit.mana(), "max_mana")] {
        assert!(Amount::ZERO <= value && value <= unit.stat(most).unwrap(), "{unit:?} has {value} of {most}");
    }
    assert!(unit.damage_dealt().min(unit.damage_taken()) >= Amount::ZERO);
    assert_eq!(unit.is_alive(), unit.health() > Amount::ZERO);
    assert_eq!(unit.is_alive(), unit.died_at().is_none());
    let radius = unit.radius().ten_thousandths();
    for (place, side) in [(unit.position().x, arena.x), (unit.position().y, arena.y)] {
        assert!((radius..=side.ten_thousandths() - radius).contains(&place.ten_thousandths()), "{unit:?} is outside");
    }
}

#[test]
fn values_stay_in_their_ranges_and_the_events_account_for_them() {
    for_plain_battles(400, check_values);
}

pub fn check_values(content: &Content, seed: u64) {
    let mut battle = Battle::new(content, seed);
    let (mut dealt, mut taken) = (BTreeMap::<UnitId, Amount>::new(), BTreeMap::<UnitId, Amount>::new());
    let (mut entered, mut dead) = (0, BTreeSet::new());
    while battle.outcome() == Outcome::Ongoing {
        let tick = battle.tick();
        for (index, event) in (0..).zip(battle.step()) {
            assert_eq!((event.tick, event.index), (tick, index));
            match event.kind {
                EventKind::Spawned { unit, .. } => assert_eq!(unit.0, std::mem::replace(&mut entered, unit.0 + 1)),
                EventKind::Died { unit, killer, .. } => assert!(dead.insert(unit) && killer.is_some()),
                EventKind::Hit { source, target, amount, .. } => {
                    assert!(!dead.contains(&target));
                    for total in [dealt.entry(source).or_default(), taken.entry(target).or_default()] {
                        *total = *total + amount;
                    }
                }
                _ => {}
            }
        }
        battle.living_units().for_each(|unit| assert_is_sound(unit, content.arena_size()));
    }

    assert!(battle.units().map(|unit| unit.id().0).eq(0..entered));
    assert_eq!(battle.units().map(|unit| unit.kills()).sum::<u32>() as usize, dead.len());
    for unit in (0..entered).map(|id| battle.unit(UnitId(id)).unwrap()) {
        assert_is_sound(unit, content.arena_size());
        assert_eq!(unit.is_alive(), !dead.contains(&unit.id()));
        assert_eq!(unit.damage_dealt(), dealt.remove(&unit.id()).unwrap_or_default());
        assert_eq!(unit.damage_taken(), taken.remove(&unit.id()).unwrap_or_default());
    }
    let last = battle.checksum();
    assert!(battle.step().is_empty());
    assert_eq!(battle.checksum(), last);
}

/// Whether any two bodies that meet overlap by more than 0.001.
fn has_overlap(battle: &Battle) -> bool {
    let solid = |unit: &Unit<'_>| unit.radius().ten_thousandths() > 0 && !unit.has_tag("ghost");
    let bodies = battle.living_units().filter(solid);
    let bodies: Vec<_> =
        bodies.map(|unit| (unit.position(), unit.radius().ten_thousandths(), unit.has_tag("flyer"))).collect();
    bodies.iter().enumerate().any(|(index, a)| {
        let overlaps = |b: &(Point, i32, bool)| square_distance(a.0, b.0) < i64::from((a.1 + b.1 - 10).max(0)).pow(2);
        bodies[..index].iter().any(|b| a.2 == b.2 && overlaps(b))
    })
}

#[test]
fn walking_makes_no_overlap_and_no_step_longer_than_its_speed() {
    for_plain_battles(400, check_walking);
}

#[test]
fn a_long_stride_through_a_gap_between_tiny_bodies_is_no_longer_than_its_speed() {
    check_walking(&fracas::load_toml(include_str!("tiny-gap.toml")).unwrap(), 10_480);
}

pub fn check_walking(content: &Content, seed: u64) {
    let mut battle = Battle::new(content, seed);
    let mut was_clear = !has_overlap(&battle);
    while battle.outcome() == Outcome::Ongoing {
        let before: BTreeMap<_, _> = battle.living_units().map(|unit| (unit.id(), unit.position())).collect();
        let has_arrivals = battle.step().iter().any(|event| matches!(event.kind, EventKind::Spawned { .. }));
        let (is_clear, only_walked) = (!has_overlap(&battle), was_clear && !has_arrivals);
        assert!(is_clear || !only_walked, "an overlap after {} ticks", battle.tick());
        for unit in battle.living_units().filter(|_| only_walked) {
            assert_eq!(unit.previous_position(), before[&unit.id()]);
            let pace = unit.stat("move_speed").unwrap().millionths() / 100 / i64::from(content.tick_rate());
            let longest = (pace + pace / 10_000 + 4).min(1 << 30);
            assert!(square_distance(unit.position(), unit.previous_position()) <= longest * longest, "{unit:?}");
        }
        was_clear = is_clear;
    }
}
