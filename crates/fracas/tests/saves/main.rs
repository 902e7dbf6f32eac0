//! Saved battles, differences and fingerprints on small battles. `properties/saves.rs` has the generated ones.

mod differences;
mod fingerprint;
mod going_on;
mod refusals;
mod sample;

use fracas::{Battle, Content, Loader, Snapshot};

/// Nobody moves and nothing is random: the archer hits the troll for 10 in tick 0, and each second after it.
const DRILL: &str = "
    counters.rage = { start = 1 }
    effects.burn = { duration = 9, stacking = 'stack' }
    effects.ward = { modifiers.resistance.add = 5 }
    units.archer = { attack_damage = 10, attack_range = 20 }
    units.troll = {}
    teams.left.units = [{ unit = 'archer', at = [10, 16] }]
    teams.right.units = [{ unit = 'troll', at = [14, 16] }, { unit = 'troll', name = 'Grum', at = [20, 16] }]
";

#[track_caller]
fn drill(changes: &[&str]) -> Content {
    drill_with("", changes)
}

#[track_caller]
fn drill_with(definitions: &str, changes: &[&str]) -> Content {
    let loader = changes.iter().fold(Loader::new(), |loader, change| loader.set(*change));
    loader.load_toml(&format!("{DRILL}{definitions}")).unwrap_or_else(|error| panic!("{error}")).content().clone()
}

fn after(ticks: u64, mut battle: Battle) -> Battle {
    battle.run_for(ticks);
    battle
}

#[track_caller]
fn through_bytes(battle: &Battle) -> Battle {
    Battle::from_snapshot(&Snapshot::from_bytes(&battle.snapshot().to_bytes(), battle.content()).unwrap())
}
