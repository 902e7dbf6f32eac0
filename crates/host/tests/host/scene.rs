//! A hero in an arena, at 10 ticks a second.

use fracas_core::{AbilityId, Battle, Command, Event, EventKind, Placement, Player, Point, Tick};
use fracas_host::Host;
use std::time::Duration;

pub const ME: Player = Player(0);
pub const TICK: Duration = Duration::from_millis(100);

/// The hero walks 1 a tick, and can strike the post from anywhere in every tick.
const ARENA: &str = r#"
    rules.tick_rate = 10
    abilities.fire = { cooldown = 0.1, range = 100, do = [{ damage = 1 }] }
    abilities.ice = { cooldown = 0.1, range = 100, do = [{ damage = 2 }] }
    abilities.hop = { cooldown = 0.1, target = "self", range = 4, do = [{ blink = 4, to = "aim" }] }
    abilities.bolt = { cooldown = 0.1, target = "self", range = 9, do = [{ projectile = { speed = 10 }, to = "aim", do = [{ damage = 1 }] }] }
    units.hero = { move_speed = 10, attack_range = 100, attack_speed = 10, attack_damage = 1, abilities = ["fire", "ice", "hop", "bolt"] }
    units.post = { max_health = 100000, move_speed = 0, attack_damage = 0, attack_range = 0 }
    units.wolf = { move_speed = 5, attack_damage = 1 }
    teams.heroes.units = [{ unit = "post", at = [1, 1] }]
    teams.foes.units = [{ unit = "post", name = "post", at = [31, 31] }]
"#;

pub fn battle(text: &str) -> Battle {
    Battle::new(&fracas_content::load_toml(text).unwrap_or_else(|error| panic!("{error}")), 7)
}

pub fn hero() -> Placement {
    Placement::new("hero", Point::new(10, 10)).name("hero").player(ME)
}

/// Before tick 2, with this unit just entered.
pub fn host_of(hero: Placement) -> Host {
    let mut battle = battle(ARENA);
    battle.queue(Tick(0), Command::spawn("heroes", hero));
    battle.run_for(2);
    Host::new(battle)
}

pub fn host() -> Host {
    host_of(hero())
}

pub fn now(host: &mut Host, command: Command) {
    host.queue(host.battle().tick(), command);
}

pub fn ability(host: &Host, name: &str) -> AbilityId {
    host.battle().content().ability(name).unwrap()
}

pub fn place(host: &Host) -> Point {
    host.battle().unit_named("hero").unwrap().position()
}

pub fn drawn(host: &Host, name: &str) -> [f32; 2] {
    host.view().units().find(|(unit, _)| unit.name() == Some(name)).unwrap().1
}

/// Each with its tick.
pub fn casts(events: &[Event]) -> Vec<(u64, AbilityId)> {
    let cast = |event: &Event| match event.kind {
        EventKind::Cast { ability, .. } => Some((event.tick.0, ability)),
        _ => None,
    };
    events.iter().filter_map(cast).collect()
}
