//! What falls due in a battle in which nobody moves, so that the engine has every reason to skip it.

use crate::scene::*;

#[test]
fn a_nearer_enemy_who_came_during_a_windup_is_picked_when_it_ends() {
    let start = battle(
        "units.archer = { attack_damage = 1, attack_range = 20, attack_windup = '10 ticks' }
         teams.left.units = [{ unit = 'archer', name = 'a', at = [4, 16] }]
         teams.right.units = [{ unit = 'dummy', name = 'far', at = [20, 16] }]
         commands = [{ tick = 2, do = 'spawn', team = 'right', unit = 'dummy', name = 'near', at = [8, 16] }]",
    );
    for (ticks, target) in [(11, "far"), (12, "near")] {
        let mut battle = start.clone();
        battle.run_for(ticks);
        assert_eq!(battle.the("a").target(), Some(battle.the(target).id()));
    }
}

#[test]
fn what_thorns_removed_regenerates_from_the_next_tick() {
    let mut battle = battle(
        "units.troll = { attack_damage = 40, attack_interval = 100, health_regen = 30 }
         teams.left.units = [{ unit = 'troll', name = 'a', at = [10, 16] }]
         teams.right.units = [{ unit = 'dummy', at = [11, 16], stats = { thorns = 0.5 } }]",
    );
    battle.run_for(11);
    assert_eq!(battle.the("a").health(), amount(100 - 20 + 10));
}
