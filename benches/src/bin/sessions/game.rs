//! The battles of the benchmark, and what their four players press.

use fracas::{Amount, Content, Generator, Input};
use std::time::Duration;

pub const PLAYERS: usize = 4;
pub const FRAME: Duration = Duration::from_nanos(16_666_667);
/// Nothing is measured until the sessions have settled and the armies have met.
pub const WARM_UP: usize = 300;
pub const FRAMES: usize = 1_800;

/// Four heroes, among two armies of so many units in all. Nobody dies.
pub fn melee(units: usize) -> Content {
    let army = (units - PLAYERS) / 2;
    let soldiers =
        |x| if army > 0 { format!(r#"{{ unit = "soldier", at = [{x}, 24], count = {army} }}"#) } else { "".into() };
    load(&format!(
        r#"
        units.soldier = {{ max_health = 1000000, attack_range = 4.25, move_speed = 3.15, radius = 0.375 }}
        units.hero = {{ max_health = 1000000, attack_range = 6, move_speed = 4 }}
        teams.red.units = [{{ unit = "hero", at = [18, 12], player = 0 }}, {{ unit = "hero", at = [18, 36], player = 1 }}, {}]
        teams.blue.units = [{{ unit = "hero", at = [30, 12], player = 2 }}, {{ unit = "hero", at = [30, 36], player = 3 }}, {}]
        "#,
        soldiers(16),
        soldiers(32),
    ))
}

/// A hundred units that run after the four heroes, and never catch them.
pub fn chase() -> Content {
    let heroes = [[12, 6], [36, 6], [12, 30], [36, 30]].into_iter().enumerate();
    let heroes = heroes.map(|(player, at)| format!(r#"{{ unit = "hero", at = {at:?}, player = {player} }}"#));
    load(&format!(
        r#"
        units.hound = {{ max_health = 1000000, move_speed = 3, radius = 0.3, collides = false }}
        units.hero = {{ max_health = 1000000, move_speed = 7 }}
        teams.heroes.units = [{}]
        teams.hounds.units = [{{ unit = "hound", at = [24, 24], count = 100, scatter = 16 }}]
        "#,
        heroes.collect::<Vec<_>>().join(", ")
    ))
}

fn load(text: &str) -> Content {
    let rules = "rules = { tick_rate = 60, time_limit = 600 }\narena.size = [48, 48]";
    fracas::load_toml(&format!("{rules}{text}")).expect("it is a good battle")
}

/// Four directions and the attack, a bit each, for each frame and player. They change five times a second.
pub fn keys() -> Vec<[u8; PLAYERS]> {
    let (mut dice, mut held) = (Generator::xorshift32(1), [0; PLAYERS]);
    let mut next = move || {
        for keys in &mut held {
            *keys ^= if dice.next_u32() % 12 == 0 { 1 << (dice.next_u32() % 5) } else { 0 };
        }
        held
    };
    (0..WARM_UP + FRAMES).map(|_| next()).collect()
}

pub fn pressed(keys: u8) -> Input {
    let [forward, backward, left, right, attack] = [1, 2, 4, 8, 16].map(|key| keys & key != 0);
    Input::new().directions(forward, backward, left, right).attack(attack)
}

/// A stick that goes round once in six seconds, and an aim that goes round the other way.
pub fn circling(frame: usize) -> Input {
    let angle = frame as f64 / 360.0 * std::f64::consts::TAU;
    let [x, y] = [angle.cos(), angle.sin()].map(|part| Amount::from_millionths((part * 1e6) as i64));
    Input::new().stick(x, y).aim(y, x)
}

/// What one player's side has cost. Times are seconds a tick, and bytes are payload a second.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub time: f64,
    /// The authority's time, shared among the players.
    pub share: f64,
    pub sent: f64,
    pub received: f64,
}

impl Cost {
    /// From the sums over all players and frames.
    pub fn each(self) -> Self {
        let ticks = (PLAYERS * FRAMES) as f64;
        let [time, share] = [self.time, self.share].map(|time| time / ticks);
        let [sent, received] = [self.sent, self.received].map(|bytes| bytes * 60.0 / ticks);
        Self { time, share, sent, received }
    }
}
