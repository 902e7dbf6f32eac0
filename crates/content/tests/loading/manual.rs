//! `docs/format.md` agrees with the code.

use crate::schema::{as_json, is_valid, keys};
use fracas_content::{Loader, limits};
use fracas_core::{Stat, limits as core};

const MANUAL: &str = include_str!("../../../../docs/format.md");

fn section(heading: &str) -> &'static str {
    MANUAL.split("\n## ").find(|section| section.starts_with(heading)).unwrap()
}

#[test]
fn the_table_of_stats_is_the_cores() {
    let rows: Vec<_> = section("Stats").lines().filter(|line| line.starts_with("| `")).collect();
    let row = |stat: &Stat| format!("| `{}` | {} | {} |", stat.name(), stat.default_value(), stat.description());
    assert_eq!(rows, Stat::ALL.iter().map(row).collect::<Vec<_>>());
}

#[test]
fn every_key_is_in_the_manual() {
    let pages = [
        MANUAL,
        include_str!("../../../../docs/abilities.md"),
        include_str!("../../../../docs/actions.md"),
        include_str!("../../../../docs/obstacles.md"),
        include_str!("../../../../docs/players.md"),
        include_str!("../../../../docs/waves.md"),
    ]
    .concat();
    for (path, _) in keys() {
        let key = path.last().unwrap();
        let spellings = [format!("`{key}`"), format!("{key} = "), format!("{{ {key},"), format!(", {key} }}")];
        assert!(spellings.iter().any(|spelling| pages.contains(spelling)), "{path:?}");
    }
}

#[test]
fn the_table_of_limits_is_the_codes() {
    let rows = section("Limits").lines().filter_map(|line| line.strip_suffix(" |")?.rsplit("| ").next());
    let numbers: Vec<u64> = rows.filter_map(|cell| cell.split(' ').next()?.replace(',', "").parse().ok()).collect();
    let of_files = [
        limits::BYTES >> 20,
        limits::TOKENS,
        limits::TABLES,
        limits::CELLS,
        limits::UNPACKED_BYTES >> 20,
        limits::SHEETS,
        limits::FILES,
        limits::INCLUDE_DEPTH,
        limits::NESTING,
        limits::NAME_LENGTH,
        limits::DEFINITIONS,
        limits::TAGS,
        limits::LIST,
        limits::WAVES,
        limits::GEAR,
        limits::COUNTERS,
        limits::STACKS as usize,
        limits::FORMULA_LENGTH,
        limits::ALL_FORMULAS_LENGTH,
        limits::FORMULA_NESTING,
        fracas_core::Expression::MAX_DEPTH - 1,
        limits::PARTS,
        limits::ALL_PARTS,
        limits::SELECTOR_NESTING,
        limits::COUNT_NESTING,
        limits::EXPECTED_BATTLES as usize,
        limits::DIAGNOSTICS,
    ];
    let of_battles = [
        core::UNITS.into(),
        core::ACTIONS.into(),
        core::PILE.into(),
        core::TEAMS as u64,
        core::DECLARED_STATS as u64,
        core::ARENA_SIDE as u64,
        core::OBSTACLES as u64,
        core::TICK_RATE.into(),
        core::SECONDS as u64,
        core::REPEATS_PER_TICK as u64,
        core::ATTACK_HITS as u64,
        core::COMMAND_TICK,
    ];
    assert_eq!(numbers, of_files.map(|limit| limit as u64).into_iter().chain(of_battles).collect::<Vec<_>>());
}

#[test]
fn every_example_loads_without_warnings_and_fits_the_schema() {
    let examples: Vec<_> = MANUAL.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')).collect();
    assert!(examples.iter().any(|(language, _)| *language == "json"));
    for (language, text) in examples {
        let (file, json) = match language {
            "toml" => (Loader::new().load_toml(text), as_json(text)),
            "json" => (Loader::new().load_json(text), serde_json::from_str(text).unwrap()),
            _ => continue,
        };
        crate::verdict::assert_match(&file.unwrap().warnings(), &[]);
        assert!(is_valid(&json), "{text}");
    }
}
