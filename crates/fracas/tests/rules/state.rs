//! What the checksum and a snapshot hold, and what they leave out.

use crate::scene::*;
use fracas::Generator;

const SKIRMISH: &str = "
    stats.power = 1
    damage_types.bolt.formula = \"amount + source.power + has_tag(target, 'light') + random(0, 1)\"
    units.archer = { attack_damage = 7, attack_range = 6, projectile_speed = 9, damage_type = 'bolt', move_speed = 2 }
    units.thief = { tags = ['light'], attack_damage = 9, attack_windup = 0.3, attack_interval = 0.77, move_speed = 4 }
    teams.left.units = [{ unit = 'archer', count = 4, at = [10, 16], scatter = 2 }]
    teams.right.units = [{ unit = 'thief', count = 3, at = [20, 16], scatter = 2, stats = { health_regen = 1 } }]
    commands = [{ tick = 59, do = 'spawn', team = 'right', unit = 'thief', at = [20, 20], scatter = 1 }]";

fn checksums(mut battle: Battle) -> Vec<u64> {
    let next = |_| {
        let checksum = battle.checksum();
        battle.step();
        checksum
    };
    (0..200).map(next).collect()
}

#[test]
fn the_order_of_keys_changes_no_checksum() {
    let reversed = Vec::from_iter(SKIRMISH.lines().rev()).join("\n");
    let reversed = reversed.replace("count = 4, at = [10, 16]", "at = [10, 16], count = 4");
    assert_eq!(checksums(battle(&reversed)), checksums(battle(SKIRMISH)));
}

#[test]
fn a_definition_that_nothing_uses_changes_no_checksum() {
    for unused in ["units.aaa = { radius = 9, tags = ['aaa'] }", "stats.aaa = 5", "damage_types.aaa.formula = '1'"] {
        assert_eq!(checksums(battle(&format!("{unused}{SKIRMISH}"))), checksums(battle(SKIRMISH)), "{unused}");
    }
    assert_eq!(checksums(battle(&SKIRMISH.replace("['light']", "['aaa', 'light']"))), checksums(battle(SKIRMISH)));
}

/// The checksum after 20 ticks, of which a unit with these stats missed `delay`. A bystander enters later, so that the
/// time of the last arrival does not give the delay away.
fn checksum_of_latecomer(stats: &str, delay: u64) -> u64 {
    let mut battle = duel_at([1.0, 1.0], [20.0, 16.0], "", "", &format!("units.c = {{ {stats} }}"));
    battle.queue(Tick(1 + delay), Command::spawn("left", Placement::new("c", Point::new(15, 16))));
    battle.queue(Tick(9), Command::spawn("left", Placement::new("dummy", Point::new(5, 5))));
    battle.after(20).checksum()
}

#[test]
fn a_timer_a_remainder_a_wind_up_and_a_shot_each_show_in_the_checksum() {
    let shows = |stats: &str| checksum_of_latecomer(stats, 0) != checksum_of_latecomer(stats, 1);
    let one_attack = "attack_damage = 1, attack_range = 5, attack_speed = 0";
    assert!(!shows("") && !shows(one_attack), "the delay alone leaves no trace");
    assert!(shows("attack_damage = 1, attack_range = 5, attack_interval = 0.77"));
    assert!(shows("max_mana = 9, mana_regen = 0.000001"));
    assert!(shows(&format!("{one_attack}, attack_windup = 5")));
    assert!(shows(&format!("{one_attack}, projectile_speed = 1")));
}

#[test]
fn everything_about_a_unit_that_is_about_to_enter_shows_in_the_checksum() {
    let checksum = |team: &str, placement: Placement| {
        let mut battle = duel("armor = 5", "");
        battle.queue(Tick(0), Command::spawn(team, placement));
        battle.after(1).checksum()
    };
    let plain = || Placement::new("a", Point::new(5, 5));
    let others = [Placement::new("a", Point::new(5, 6)), Placement::new("b", Point::new(5, 5))];
    for other in others.into_iter().chain([plain().count(2), plain().scatter(1), plain().stat("armor", 1)]) {
        assert_ne!(checksum("left", plain()), checksum("left", other.clone()), "{other:?}");
    }
    assert_ne!(checksum("left", plain()), checksum("right", plain()));
}

#[test]
fn the_generator_shows_in_the_checksum() {
    let content = duel("", "").content().clone();
    let checksum = |last| Battle::with_generator(&content, 0, Generator::xorshift128([1, 2, 3, last])).checksum();
    assert_ne!(checksum(4), checksum(5));
}

#[test]
fn all_64_bits_of_a_seed_count() {
    let start = battle(SKIRMISH);
    for seed in [u64::MAX, (1 << 53) + 1] {
        assert_eq!(start.reseeded(seed).seed(), seed);
        for bit in [0, 32, 63] {
            let [one, other] = [seed, seed ^ (1 << bit)].map(|seed| start.reseeded(seed).generator().fingerprint());
            assert_ne!(one, other);
        }
    }
}

#[test]
fn a_restart_leaves_nothing_of_the_last_battle() {
    let mut used = battle(SKIRMISH).reseeded(5).after(60);
    used.queue(Tick(70), Command::pause());
    used.restart(0);
    assert_eq!(checksums(used), checksums(battle(SKIRMISH)));
}

#[test]
fn a_snapshot_brings_its_own_content_and_queue_into_a_used_battle() {
    let mut saved = battle(SKIRMISH).after(60);
    saved.queue(Tick(150), Command::pause());
    let mut used =
        duel_with("attack_damage = 1, radius = 0.1", "", "rules.tick_rate = 7\narena.size = [900, 20]").after(9);
    used.queue(Tick(70), Command::pause());
    used.restore(&saved.snapshot());
    assert_eq!(used.content().tick_rate(), 30);
    assert_eq!(checksums(used), checksums(saved));
}

#[test]
fn events_keep_their_tick_and_index_across_a_rollback() {
    let mut battle = battle(SKIRMISH).after(60);
    let snapshot = battle.snapshot();
    let play = |battle: &mut Battle| Vec::from_iter((0..90).flat_map(|_| battle.step().to_vec()));
    let first = play(&mut battle);
    battle.restore(&snapshot);
    assert_eq!(battle.events(), []);
    assert_eq!(play(&mut battle), first);
    assert!(first.len() > 10 && first.is_sorted_by(|a, b| (a.tick, a.index) < (b.tick, b.index)));
}
