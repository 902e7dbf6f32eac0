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

#[test]
fn a_battle_of_every_feature_plays_as_recorded() {
    let content = fracas::load_toml(BATTLE).unwrap();
    for path in [CodePath::Tuned, CodePath::Portable, CodePath::Plain] {
        let mut battle = Battle::new(&content, 0xFEED_FACE_CAFE_BEEF);
        battle.set_code_path(path);
        let checksums = [0, 80, 120, u64::MAX].map(|ticks| {
            battle.run_for(ticks);
            format!("{} {:016x}", battle.tick(), battle.checksum())
        });
        assert_eq!(checksums, RECORDED, "{path:?}");
    }
}

const RECORDED: [&str; 4] =
    ["0 9b73ca0d8aedcf3a", "80 59c902eb1796a486", "200 f253f081687dd556", "374 7354c7044647bd00"];
