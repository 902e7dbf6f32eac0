//! Everything at once, under commands drawn at random.

use crate::game::*;

const FILE: &str = "
    effects.fear = { duration = 0.3, movement = { follow = 'source', keep = [9, 99] } }
    effects.jeer = { duration = 0.3, control = ['taunt'] }
    effects.love = { duration = 0.3, control = ['charm'] }
    effects.doom.on_apply = [{ kill = true }]
    effects.gone.on_apply = [{ remove = true }]
    effects.level.on_apply = [{ offer = ['wand', 'spikes', 'fat'], count = 3 }]
    abilities.bolt = { cast_time = 0.1, do = [{ projectile = { speed = 20 }, to = 'aim', do = [{ damage = 20 }, { push = 2 }] }] }
    abilities.nova = { auto = true, cooldown = 0.3, channel = { duration = 0.2, period = 0.1 }, do = [{ damage = 9, to = { within = 3 } }] }
    items.wand.abilities = ['nova']
    items.spikes.triggers = [{ on = 'touch', cooldown = 0.1, do = [{ damage = 3 }] }]
    items.fat.modifiers = { radius.add = 0.2, max_health.add = 20 }
    units.hero = { max_health = 900, move_speed = 5, attack_damage = 10, attack_windup = 0.1, abilities = ['bolt'] }
    units.rat = { max_health = 20, move_speed = 4, attack_damage = 1, triggers = [{ on = 'death', do = [{ summon = 'gem' }] }] }
    units.gem = { minor = true, collides = false, triggers = [{ on = 'touch', do = [{ give = 'spikes' }, { remove = true, to = 'self' }] }] }
    arena.size = [16, 16]
    teams.left.units = [{ unit = 'hero', at = [6, 8], player = 0 }, { unit = 'hero', at = [9, 8], player = 1, stand_in = true }]
    teams.left.waves = [{ after_cleared = 0.2, every = 2, units = [{ unit = 'hero', at = 'edge', player = 0 }] }]
    teams.right.waves = [{ time = 0, every = 0.2, max_alive = 20, pick = 3, units = [{ unit = 'rat', at = 'edge' },
        { unit = 'rat', count = 2, at = { around = { side = 'enemy' }, radius = 3 } }] }]";

fn drawn(battle: &Battle, mut below: impl FnMut(usize) -> usize) -> Command {
    let units = battle.units().count().max(1);
    let [unit, other] =
        [(); 2].map(|()| UnitId([below(2), below(units), units - 1 - below(9).min(units - 1)][below(3)] as u32));
    let (player, gear) = (Player(below(2) as u8), ["wand", "spikes", "fat"][below(3)]);
    let input = stick(below(5) as i32 - 2, below(5) as i32 - 2).attack(below(2) == 0).aim(1.into(), 2.into());
    match below(14) {
        0 => Command::input(player, input),
        1 => Command::input_casting(player, input, "bolt"),
        2 => Command::move_to(unit, Point::new(below(17) as i32, below(17) as i32)),
        3 => Command::attack(unit, other),
        4 => Command::hold(unit),
        5 => Command::release(unit),
        6 => Command::give(unit, gear),
        7 => Command::take(unit, gear),
        8 | 9 => Command::choose(player, gear),
        10 if below(3) == 0 => Command::pause(),
        10 | 11 => Command::resume(),
        _ => Command::apply_from(other, unit, ["fear", "jeer", "love", "doom", "gone", "level"][below(6)]),
    }
}

#[test]
fn twins_agree_and_a_rejected_command_leaves_no_trace() {
    let start = battle(FILE).with(9999, Command::resume());
    for seed in 0..12 {
        let mut state = seed;
        let mut below = |bound: usize| {
            state = u64::wrapping_mul(state, 6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (state >> 33) as usize % bound
        };
        let (mut battle, mut again) = (start.reseeded(seed), start.reseeded(seed).with(9999, Command::resume()));
        for tick in 0..600 {
            let command = drawn(&battle, &mut below);
            battle = battle.with(tick, command.clone()).after(1);
            if !battle.events().iter().any(|event| is_rejection(&event.kind)) {
                again = again.with(tick, command);
            }
        }
        assert_eq!(again.played(600).checksum(), battle.checksum(), "seed {seed}");
    }
}

#[test]
fn the_checksum_knows_input_orders_and_gear_on_its_way() {
    let start = battle(FILE).played(1).with(1, Command::pause()).after(1);
    let sums = [
        Command::pause(),
        Command::input(ONE, stick(1, 0)),
        Command::input(ONE, stick(0, 1)),
        Command::input(ONE, stick(0, 1).attack(true)),
        Command::input_casting(ONE, stick(0, 1), "bolt"),
        Command::input_casting(ONE, stick(0, 1), "nova"),
        Command::input_casting(ONE, stick(0, 1).aim(1.into(), 0.into()), "bolt"),
        Command::input(Player(1), Input::new()),
        Command::hold(UnitId(0)),
        Command::hold(UnitId(1)),
        Command::move_to(UnitId(0), Point::new(3, 3)),
        Command::move_to(UnitId(0), Point::new(3, 4)),
        Command::attack(UnitId(0), UnitId(2)),
        Command::attack(UnitId(0), UnitId(3)),
        Command::give(UnitId(0), "fat"),
        Command::give(UnitId(0), "wand"),
        Command::give(UnitId(1), "wand"),
    ]
    .map(|command| start.clone().with(2, command).after(1).checksum());
    assert_eq!(std::collections::BTreeSet::from(sums).len(), sums.len(), "{sums:?}");
}

#[test]
fn definitions_that_nothing_uses_change_no_checksum() {
    let story = |rest: &str| {
        let battle = battle(&format!("{FILE}\n{rest}")).with(2, Command::give(UnitId(0), "wand"));
        let battle = battle.pausing(4, 8).pressing(6, "bolt").with(12, Command::apply(UnitId(0), "level"));
        battle.with(15, Command::choose(ONE, "fat")).watch(60, Battle::checksum)
    };
    let unused =
        "abilities.a.do = [{ damage = 1 }]\nitems.a.modifiers.armor.add = 1\ntalents.b = {}\nunits.a.minor = true";
    assert_eq!(story(unused), story(""));
}
