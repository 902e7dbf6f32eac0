//! What code remembers is part of the state.

use crate::scene::*;
use fracas::CodePath;

#[test]
fn a_note_is_kept_for_one_unit_or_for_the_battle_under_its_key() {
    let (_, seen) = play(3, &["abilities.spell.cooldown=0"], |context, _, _| {
        let seen = [Some(TROLL), Some(MAGE), None].map(|unit| context.recall(unit, MemoryKey::new("note")));
        context.remember(Some(TROLL), NOTE, seen[0] + amount(1));
        context.remember(None, NOTE, seen[2] - amount(5));
        context.remember(Some(MAGE), MemoryKey::new("other"), amount(9));
        seen
    });
    assert_eq!(seen, [[0, 0, 0], [1, 0, -5], [2, 0, -10]].map(amounts));
}

#[test]
fn a_units_notes_end_with_its_life() {
    let (_, seen) = play(2, &["abilities.spell.cooldown=0"], |context, _, _| {
        context.remember(Some(IMP), NOTE, amount(4));
        context.kill(IMP);
        context.recall(Some(IMP), NOTE)
    });
    assert_eq!(seen, amounts([4, 0]));
}

#[test]
fn the_checksum_covers_the_owner_the_key_and_the_value_of_a_note() {
    let checksum = |unit, key, value: i32| {
        cast(&[], move |context, _, _| context.remember(unit, MemoryKey::new(key), value.into())).0.checksum()
    };
    let of = |unit| [checksum(unit, "a", 1), checksum(unit, "a", 2), checksum(unit, "b", 1)];
    let mut all = [of(None), of(Some(MAGE)), of(Some(TROLL))].concat();
    let blank = cast(&[], |_, _, _| ()).0.checksum();
    all.push(blank);
    all.sort_unstable();
    all.dedup();
    assert_eq!(all.len(), 10);
    assert_eq!([checksum(None, "a", 0), checksum(Some(MAGE), "a", 0)], [blank; 2]);
}

const TICKS: u64 = 150;

/// Uses every verb, as its notes and the dice say.
fn meddle(context: &mut dyn CombatContext, _: Option<UnitId>, ids: Ids) {
    let units = context.units_within(Point::new(16, 16), 30.into());
    let unit = units[context.random_below(units.len() as u32) as usize];
    let (own, shared) = (context.recall(Some(unit), NOTE) + amount(1), context.recall(None, NOTE) + amount(0.1));
    context.remember(Some(unit), NOTE, own);
    context.remember(None, NOTE, shared);
    let place = Point::new(8 + context.random_below(12) as i32, 16);
    context.deal_damage(unit, own + shared, ids.physical);
    match context.random_below(10) {
        0 => _ = context.heal(unit, shared),
        1 => context.add_shield(unit, own, Some(amount(0.3))),
        2 => context.apply_effect(unit, ids.daze, 1, Some(amount(0.2))),
        3 => _ = context.dispel(unit, ids.daze),
        4 => context.displace(unit, place, Some(shared * amount(9))),
        5 => context.cast(ids.zap, unit),
        6 => context.spawn_projectile(place, amount(20), ids.zap),
        7 => context.summon(ids.imp, place, Some(amount(1))),
        8 => context.set_counter(unit, ids.rage, own),
        _ if unit > TROLL => context.kill(unit),
        _ => _ = context.add_mana(unit, -own),
    }
}

/// A brawl in which code runs in commands, some of them in a pause, and if the mage `casts`, in an action too.
fn brawl(casts: bool, seed: u64) -> Battle {
    let changes = [
        "abilities.spell.cooldown=0.1",
        if casts { "units.mage.abilities=['spell']" } else { "units.mage.abilities=[]" },
        "units.mage.max_health=5000",
        "units.troll={ max_health = 5000, attack_damage = 3, move_speed = 4 }",
        "units.imp={ max_health = 20, attack_damage = 1, move_speed = 6 }",
        "teams.right.units.1.count=12",
    ];
    let registry = with_order(register(|context, _, ids| meddle(context, None, ids)).0, meddle);
    let mut battle = Battle::new(battle(registry, &changes).content(), seed);
    queue_orders(&mut battle);
    battle
}

fn queue_orders(battle: &mut Battle) {
    battle.queue(Tick(if battle.seed().is_multiple_of(2) { 10 } else { 50 }), Command::pause());
    battle.queue(Tick(70), Command::resume());
    for tick in (20..TICKS).step_by(3) {
        battle.queue(Tick(tick), order((tick % 2 == 0).then_some(TROLL)));
    }
}

/// The checksum after each tick that is left.
fn checksums(battle: &mut Battle) -> Vec<u64> {
    let step = |_| {
        battle.step();
        battle.checksum()
    };
    (0..TICKS).map(step).collect()
}

fn brawls(seeds: u64) -> impl Iterator<Item = Battle> {
    (0..seeds).flat_map(|seed| [brawl(true, seed), brawl(false, seed)])
}

#[test]
fn a_restore_at_any_tick_goes_on_alike_in_a_fresh_and_in_a_used_battle() {
    for mut battle in brawls(2) {
        let mut used = brawl(true, 99);
        let wanted = checksums(&mut battle.clone());
        let mut snapshot = used.snapshot();
        for tick in 0..TICKS {
            battle.snapshot_into(&mut snapshot);
            used.run_for(30);
            for other in [&mut Battle::new(battle.content(), 5), &mut used] {
                other.restore(&snapshot);
                assert_eq!(other.checksum(), battle.checksum(), "at tick {tick}");
                other.run_for(TICKS - tick);
                assert_eq!(Some(&other.checksum()), wanted.last(), "from tick {tick}");
            }
            battle.step();
        }
    }
}

#[test]
fn a_restart_forgets_every_note() {
    for mut battle in brawls(2) {
        let first = checksums(&mut battle);
        battle.restart(battle.seed());
        queue_orders(&mut battle);
        assert_eq!(checksums(&mut battle), first);
    }
}

#[test]
fn the_plain_and_the_tuned_path_agree() {
    for mut tuned in brawls(20) {
        let (mut plain, seed) = (tuned.clone(), tuned.seed());
        plain.set_code_path(CodePath::Plain);
        for tick in 0..TICKS {
            assert_eq!(plain.step(), tuned.step(), "seed {seed}, tick {tick}");
            assert_eq!(plain.checksum(), tuned.checksum(), "seed {seed}, tick {tick}");
        }
        assert!(plain.units().any(|unit| !unit.is_alive()) && plain.tick() == Tick(TICKS));
    }
}

#[test]
fn notes_and_queued_orders_pass_the_sync_test() {
    for mut battle in brawls(3) {
        assert_eq!(battle.verify(TICKS), Ok(fracas::Outcome::Ongoing));
    }
}
