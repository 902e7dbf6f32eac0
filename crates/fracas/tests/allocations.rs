//! What a battle asks of the allocator.

use allocation_counter::measure;
use fracas::{Battle, Command, Content, Placement, Point, Tick};

/// Two armies that use every phase, and whose units heal as fast as they are hurt.
fn stalemate(count: u32) -> Content {
    fracas::load_toml(&format!(
        "arena.size = [64, 64]
         units.base = {{ max_health = 1e6, health_regen = 5, move_speed = 6, attack_damage = 1, thorns = 0.1 }}
         units.archer = {{ extends = 'base', attack_range = 4, projectile_speed = 9, crit_chance = 0.2 }}
         units.brute = {{ extends = 'base', attack_windup = 0.3, lifesteal = 0.5 }}
         units.rat.max_health = 1
         teams.red.units = [{{ unit = 'archer', count = {count}, at = [20, 32], scatter = 1 }}]
         teams.blue.units = [{{ unit = 'brute', count = {count}, at = [44, 32], scatter = 1 }}]"
    ))
    .unwrap()
}

#[test]
fn a_tick_allocates_only_to_grow() {
    for count in [3, 30, 300] {
        let mut battle = Battle::new(&stalemate(count), 1);
        let play = |battle: &mut Battle| (0..400).map(|_| battle.step().len()).sum::<usize>();
        assert!(measure(|| assert!(play(&mut battle) > 50)).count_total > 0);
        let again = measure(|| {
            battle.restart(1);
            play(&mut battle);
        });
        assert_eq!(again.count_total, 0, "with {count} a side");
    }
}

#[test]
fn marching_and_the_first_clash_allocate_nothing() {
    for count in [3, 30, 1000] {
        let content = fracas::load_toml(&format!(
            "arena.size = [96, 96]
             units.soldier = {{ max_health = 1e6, move_speed = 6, attack_damage = 1, attack_range = 3 }}
             teams.red.units = [{{ unit = 'soldier', count = {count}, at = [25, 48], scatter = 1 }}]
             teams.blue.units = [{{ unit = 'soldier', count = {count}, at = [71, 48], scatter = 1 }}]"
        ));
        let mut battle = Battle::new(&content.unwrap(), 1);
        (0..3).for_each(|_| _ = battle.step());
        let rest = measure(|| assert!((0..300).map(|_| battle.step().len()).sum::<usize>() > 10));
        assert_eq!(rest.count_total, 0, "with {count} a side");
    }
}

#[test]
fn a_rollback_and_a_checksum_allocate_nothing() {
    let mut battle = Battle::new(&stalemate(100), 1);
    battle.run_for(200);
    let mut snapshot = battle.snapshot();
    let rollback = measure(|| {
        let checksum = battle.checksum();
        battle.snapshot_into(&mut snapshot);
        battle.restore(&snapshot);
        assert_eq!(battle.checksum(), checksum);
    });
    assert_eq!(rollback.count_total, 0);
}

#[test]
fn the_dead_add_nothing_to_a_snapshot() {
    let content = fracas::load_toml(
        "units.tower = { attack_damage = 1, attack_range = 50, attack_interval = '1 tick' }
         units.rat.max_health = 1
         teams.red.units = [{ unit = 'tower', at = [1, 1] }]
         teams.blue.units = [{ unit = 'rat', at = [31, 31], stats = { max_health = 1e9 } }]",
    )
    .unwrap();
    let mut battle = Battle::new(&content, 1);
    for tick in 0..5_000 {
        battle.queue(
            Tick(tick),
            Command::spawn("blue", Placement::new("rat", Point::new(9, 9)).stat("armor", -(tick as i32))),
        );
        battle.step();
    }
    assert!(battle.units().filter(|unit| !unit.is_alive()).count() > 4_990);
    // Room for the few dozen who have not yet retired.
    assert!(measure(|| drop(battle.snapshot())).bytes_total < 32_000);
}

#[test]
fn abilities_and_their_rollback_allocate_only_to_grow() {
    let content = fracas::load_toml(
        "abilities.bolt = { cooldown = 0.5, cast_time = 0.2, target.pick = 'random', do = [
           { projectile = { speed = 20, pierce = 1 }, do = [{ apply = 'burn' }, { push = 0.3, speed = 5 }] },
           { shield = 3, duration = 1, to = { side = 'ally', within = 2 }, delay = 0.3 },
           { zone = { radius = 2, duration = 1, period = 0.5 }, do = [{ chain.jumps = 2, do = [{ damage = 1 }] }] },
         ] }
         effects.burn = { duration = 1, period = 0.3, stacking = 'independent', each_period = [{ damage = 1 }], modifiers.armor.add = -1 }
         units.mage.abilities = ['bolt']
         units.mage.max_health = 1e6
         units.mage.aura = { effect.modifiers.resistance.add = 5, to.within = 9 }
         units.mage.triggers = [{ on = 'damaged', chance = 0.5, do = [{ heal = 1, to = 'self' }] }]
         teams.red.units = [{ unit = 'mage', count = 8, at = [12, 16] }]
         teams.blue.units = [{ unit = 'mage', count = 8, at = [20, 16] }]",
    );
    let mut battle = Battle::new(&content.unwrap(), 1);
    let mut snapshot = battle.snapshot();
    let mut play = || {
        battle.restart(1);
        for _ in 0..200 {
            battle.step();
            battle.snapshot_into(&mut snapshot);
            battle.restore(&snapshot);
        }
        assert!(battle.event_count() > 5_000);
    };
    assert!(measure(&mut play).count_total > 0);
    assert_eq!(measure(&mut play).count_total, 0);
}
