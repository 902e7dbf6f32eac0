//! What is written is what is played, and the same battle written another way has the same checksum.

use crate::schema::as_json;
use crate::verdict::*;
use fracas_content::{BattleFile, Loader, STARTER};
use fracas_core::Battle;

fn checksum(file: &BattleFile) -> u64 {
    let mut battle = Battle::new(file.content(), 7);
    battle.run();
    battle.checksum()
}

fn checksum_of(name: &str, bytes: impl AsRef<[u8]>) -> u64 {
    checksum(&Loader::new().file(name, bytes).load_file(name).unwrap())
}

fn starter_in_three_scripts() -> String {
    STARTER.replace("units.troll", "units.\"тролль\"").replace("\"troll\"", "\"тролль\"").replace("Grum", "巨魔🪓")
}

#[test]
fn every_way_of_saving_a_file_gives_the_same_battle() {
    let toml = starter_in_three_scripts();
    let clean = checksum(&loaded(&toml));
    for text in [format!("{:#}\n", as_json(&toml)), toml] {
        let (marked, windows) = (format!("\u{feff}{text}"), text.replace('\n', "\r\n"));
        for text in
            [&text, &marked, &windows, &text.replace('\n', "\r"), &format!("{windows}\x1a"), &format!("{text}\0\0")]
        {
            let encodings: [Vec<u8>; 5] = [
                text.bytes().collect(),
                text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                text.chars().flat_map(|character| u32::from(character).to_le_bytes()).collect(),
                text.chars().flat_map(|character| u32::from(character).to_be_bytes()).collect(),
            ];
            assert_eq!(encodings.map(|bytes| checksum_of("battle", bytes)), [clean; 5]);
        }
        for name in ["a.toml", "a.json", "A.TOML", "A.JSON", "a.toml.txt"] {
            assert_eq!(checksum_of(name, &text), clean);
        }
    }
}

#[test]
fn json_may_have_comments_trailing_commas_and_single_quotes() {
    let json = "// a duel\n{ 'units': { 'knight': { 'attack_damage': 0xA, /* fast */ 'move_speed': 2., }, },
        'teams': { 'red': { 'units': [{ 'unit': 'knight', 'name': 'roland', 'at': [4, 16] },] },
                   'blue': { 'units': [{ 'unit': 'knight', 'at': [28, .16e2] }] } } }";
    assert_eq!(checksum_of("a.txt", json), checksum(&loaded(DUEL)));
}

#[test]
fn order_unused_definitions_and_spelling_of_numbers_change_nothing() {
    let other = r#"
        teams.blue.units = [{ at = [2_8, 0x10], unit = "knight" }]
        stats.luck = 3
        damage_types.acid.formula = "amount * source.luck"
        units.abbot = { damage_type = "acid", tags = ["holy"] }
        units.rider = { move_speed = 2.0000001, attack_damage = 3, attack_interval = "30 ticks" }
        units.knight = { attack_damage = 1e1, extends = "rider" }
        [[teams.red.units]]
        name = "roland"
        unit = "knight"
        at = [+4, 0b10000]"#;
    assert_eq!(checksum(&loaded(other)), checksum(&loaded(DUEL)));
    assert_ne!(checksum(&loaded(&DUEL.replace("= 10", "= 11"))), checksum(&loaded(DUEL)));
}

#[test]
fn an_override_is_the_same_as_an_edit() {
    for (assignment, old, new) in [
        ("units.knight.armor=25", "move_speed", "armor = 25\nmove_speed"),
        ("units.\"knight\" . attack_interval = 12 ticks", "move_speed", "attack_interval = 0.4\nmove_speed"),
        ("units.knight={ move_speed = 3 }", "move_speed = 2", "move_speed = 3"),
        ("teams.blue.units.0.count=5", "at = [28", "count = 5, at = [28"),
        ("teams.red.units[0].at[1]=9.5", "[4, 16]", "[4, 9.5]"),
        ("rules.rng=xorshift32", "[teams.red]", "[rules]\nrng = 'xorshift32'\n[teams.red]"),
    ] {
        let overridden = checksum(&Loader::new().set(assignment).load_toml(DUEL).unwrap());
        assert_eq!(overridden, checksum(&loaded(&DUEL.replace(old, new))), "{assignment}");
        assert_ne!(overridden, checksum(&loaded(DUEL)), "{assignment}");
    }
}

#[test]
fn numbers_are_read_from_their_text() {
    let toml = DUEL.replace("move_speed = 2", "max_health = 123456789012.345678");
    let json = as_json(DUEL).to_string().replace("\"move_speed\":2", "\"max_health\":123456789012.345678");
    for content in [fracas_content::load_toml(&toml), fracas_content::load_json(&json)] {
        let health = Battle::new(&content.unwrap(), 0).unit_named("roland").unwrap().health();
        assert_eq!(health.to_string(), "123456789012.345678");
    }
}

#[test]
fn a_unit_inherits_what_it_does_not_set() {
    let base = "[units.base]\narmor = 5\nradius = 1\ntags = ['old']\n[units.rider]\nextends = 'base'\ntags = ['new']\n";
    let file = loaded(&format!("{base}{}", DUEL.replace("move_speed = 2", "extends = 'rider'\nradius = 2")));
    let battle = Battle::new(file.content(), 0);
    let roland = battle.unit_named("roland").unwrap();
    assert_eq!([roland.stat("armor"), roland.stat("radius")], [Some(5.into()), Some(2.into())]);
    assert!(roland.has_tag("new") && !roland.has_tag("old"));
}

#[test]
fn formulas_compute_what_they_say() {
    for (formula, damage) in [
        ("2 + 3 * 4", "14"),
        ("20 - 4 - 6 / 3 / 2", "15"),
        ("-(2 - 5) * -2 + +9", "3"),
        ("1 or 0 and 0", "1"),
        ("5 + (not 1 > 2 and 3 != 4) + (2 <= 2) + (2 >= 3) + (1 == 1) + (1 < 1)", "8"),
        ("if(amount > 9, clamp(amount, 0, 4), 1)", "4"),
        ("abs(-1) + floor(1.9) + ceil(.1) + round(1.5) + sqrt(9) + pow(2, 3) + random(1, 1)", "17"),
        ("min(amount, 3) + max(1_0, 2e0) + time + armor_k / 100", "14"),
        ("distance(source, target) + has_tag(target, 'metal') + has_tag(source, 'metal')", "2.25"),
        ("source.'fire power' + source.сила + target.health / 50 + target.armor", "12"),
    ] {
        let file = loaded(&format!(
            "stats = {{ 'fire power' = 1, 'сила' = 2 }}
            damage_types.physical.formula = \"{formula}\"
            units = {{ fighter.attack_damage = 10, dummy = {{ armor = 7, tags = ['metal'] }} }}
            teams.a.units = [{{ unit = 'fighter', at = [10, 16] }}]
            teams.b.units = [{{ unit = 'dummy', name = 'dummy', at = [11.25, 16] }}]"
        ));
        let mut battle = Battle::new(file.content(), 0);
        battle.step();
        assert_eq!(battle.unit_named("dummy").unwrap().damage_taken().to_string(), damage, "{formula}");
    }
}

#[test]
fn either_side_can_win_the_starter() {
    let file = loaded(STARTER);
    let guards_win = |seed: &u64| {
        let mut battle = Battle::new(file.content(), *seed);
        battle.run();
        battle.winner_name() == Some("guards")
    };
    let wins = (0..file.expectations()[0].battles().unwrap()).filter(guards_win).count();
    assert!((100..400).contains(&wins), "the guards win {wins} of 500");
}
