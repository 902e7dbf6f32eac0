//! Checksums that every platform and every build must give. They were recorded from the engine, so they only guard
//! against change: a difference means that existing battles no longer play as they did.

use fracas::{Battle, CodePath};

const BATTLE: &str = r#"
    arena.size = [48, 40]
    rules.tick_rate = 20
    stats.focus = 1.5
    damage_types.arcane.formula = "pow(amount, 1.1) * random(0.8, source.focus) - sqrt(distance(source, target))"

    [units]
    pike = { move_speed = 3.3, attack_damage = 11, attack_interval = 0.86, armor = 30, thorns = 0.15, health_regen = 0.7 }
    bow = { move_speed = 2.9, attack_damage = 9, attack_range = 6, projectile_speed = 17, crit_chance = 0.2, radius = 0.4 }
    mage = { extends = "bow", damage_type = "arcane", attack_windup = 0.35, max_shield = 20, shield_regen = 3, keep_target = true }
    bat = { move_speed = 7, attack_damage = 3, attack_hits = 2, lifesteal = 0.4, dodge_chance = 0.3, flying = true, radius = 0.2 }
    ogre = { move_speed = 2, attack_damage = 40, max_health = 600, armor = -20, radius = 2.2 }

    [teams]
    red.units = [{ unit = "pike", count = 14, at = [14, 20], scatter = 1 }, { unit = "mage", count = 8, at = [8, 18], scatter = 2 }]
    blue.units = [{ unit = "bow", count = 12, at = [38, 22], scatter = 2 }, { unit = "ogre", name = "Grum", at = [32, 20] }]

    [[commands]]
    tick = 90
    do = "spawn"
    team = "blue"
    unit = "bat"
    count = 45
    at = [24, 38]
    scatter = 3
"#;

const POWERS: &str = r#"
    stats.focus = 1
    counters.rage = { max = 5 }
    selectors.near = { around = "target", within = 3 }
    items.spikes.triggers = [{ on = "attacked", chance = 0.5, do = [{ apply = "bleed" }, { add.rage = 1, to = "self" }] }]
    traits.wild.tiers = [{ count = 2, effects = [{ modifiers.attack_speed = { add = "1 - self.health / self.max_health", live = true } }] }]
    effects.bleed = { duration = 2, period = "1/3", stacking = "stack", each_period = [{ damage = "stacks * source.focus" }] }

    [abilities]
    volley = { cost = "all", cast_time = 0.4, do = [{ projectile = { speed = 11, count = 5, spread = 70, pierce = 1 }, do = [{ damage = 9 }, { push = 0.7 }] }] }
    blades = { cooldown = 6, do = [{ projectile = { orbit = { radius = 1.7, period = 1.3 }, count = 3, duration = 4 }, do = [{ damage = 4 }] }] }
    meteor = { cooldown = 5, target.pick.max = "count('near')", do = [{ delay = 1, to = { at = "aim", scatter = 1 }, zone = { radius = 2, duration = 2, period = 0.5 }, do = [{ damage = 6, type = "magic" }] }] }
    leap = { cost.rage = 3, target.pick = "random", do = [{ blink = 9, speed = 14 }, { shield = 20, duration = 3, to = "self" }] }
    charm = { cooldown = 7, first_cooldown = 3, do = [{ apply = { duration = 2, control = ["charm"] } }, { summon = "wolf", duration = 3 }] }

    [units]
    wolf = { move_speed = 4, attack_damage = 6, traits = ["wild"], items = ["spikes"], abilities = ["leap"] }
    bear = { extends = "wolf", max_health = 300, abilities = ["blades"], aura = { effect = { modifiers.armor.add = 20 }, to = { side = "ally", within = 4 } } }
    witch = { max_health = 160, move_speed = 3, attack_damage = 5, attack_range = 5, max_mana = 30, mana_per_attack = 10, abilities = ["volley", "meteor", "charm"], movement.keep = [3, 5] }

    [teams]
    red.units = [{ unit = "wolf", count = 5, at = [8, 16], scatter = 2 }, { unit = "bear", count = 2, at = [5, 14] }]
    blue.units = [{ unit = "witch", count = 4, at = [26, 16], scatter = 2 }, { unit = "bear", at = [22, 16] }]
"#;

const WALLS: &str = r#"
    arena.obstacles = [{ box = [14, 0, 16, 14.4] }, { box = [14, 15.6, 16, 26] }, { circle = [22, 12, 1.5] }, { circle = [23.3, 21, 2.25] }]

    [abilities]
    bolt = { cooldown = 0.7, do = [{ projectile = { speed = 25, radius = 0.2 }, do = [{ damage = 12 }, { push = 1.5, speed = 9 }] }] }

    [units]
    hero = { max_health = 900, move_speed = 3.5, abilities = ["bolt"], movement = { keep = [3, 6], evade = true } }
    rat = { max_health = 30, attack_damage = 2, move_speed = 4, radius = 0.4 }
    ogre = { max_health = 90, attack_damage = 9, move_speed = 2.5, radius = 1.1 }

    [teams]
    red.units = [{ unit = "hero", at = [27, 16] }]
    blue.units = [{ unit = "rat", count = 16, at = [10, 15], scatter = 2 }, { unit = "ogre", at = [5, 9] }]
    blue.waves = [{ time = 2, every = 2, times = 3, units = [{ unit = "rat", at = "edge", count = 2 }] }]
"#;

fn assert_plays_as(text: &str, recorded: [&str; 4]) {
    let content = fracas::load_toml(text).unwrap();
    for path in [CodePath::Tuned, CodePath::Portable, CodePath::Plain] {
        let mut battle = Battle::new(&content, 0xFEED_FACE_CAFE_BEEF);
        battle.set_code_path(path);
        let checksums = [0, 80, 120, u64::MAX].map(|ticks| {
            battle.run_for(ticks);
            format!("{} {:016x}", battle.tick(), battle.checksum())
        });
        assert_eq!(checksums, recorded, "{path:?}");
    }
}

#[test]
fn a_battle_of_every_stat_plays_as_recorded() {
    assert_plays_as(BATTLE, RECORDED);
}

#[test]
fn a_battle_of_abilities_plays_as_recorded() {
    assert_plays_as(POWERS, RECORDED_POWERS);
}

#[test]
fn a_battle_among_obstacles_plays_as_recorded() {
    assert_plays_as(WALLS, RECORDED_WALLS);
}

const RECORDED_WALLS: [&str; 4] =
    ["0 c1a975662c78c9e1", "80 e1c75757a4dc289c", "200 13a4c0967da1db91", "1560 6b8dc80ad026b459"];
const RECORDED_POWERS: [&str; 4] =
    ["0 016b5f7b125a7b7f", "80 e062c54f11cba507", "200 c93c5dfc0b07468a", "447 9a513ba41c02b265"];
const RECORDED: [&str; 4] =
    ["0 9b73ca0d8aedcf3a", "80 81e2df3be79101f0", "200 a754dd992f9beb21", "401 2e695a4eb1e1b570"];
