//! One small game, and a way to record it.

pub use fracas_content::{BattleFile, Loader};
pub use fracas_core::{Amount, Battle, Command, Input, Issuer, Outcome, Placement, Player, Point, Tick};
pub use fracas_replay::{Condition, Playback, RecordError, Recording, Replay, ReplayError};

/// Nobody walks. At 10 ticks a second, the ogre hits the hero for 10 in tick 0 and each second after, and so wins in
/// tick 90, unless a command helps. The hero's zap does 7.
pub const GAME: &str = r#"
rules = { tick_rate = 10, time_limit = 3600 }
abilities.zap = { cooldown = 1, do = [{ damage = 7, type = "true" }] }
units.hero = { attack_damage = 5, crit_chance = 0.5, abilities = ["zap"] }
units.ogre = { max_health = 1000, attack_damage = 10 }
teams.heroes.units = [{ unit = "hero", name = "hero", at = [10, 16], player = 0 }]
teams.ogres.units = [{ unit = "ogre", name = "ogre", at = [11, 16] }]
"#;

pub fn game(overrides: &[&str]) -> BattleFile {
    overrides.iter().copied().fold(Loader::new(), Loader::set).load_toml(GAME).unwrap()
}

pub fn zap() -> Command {
    Command::input_casting(Player(0), Input::new(), "zap")
}

/// With a zap, a pause of five ticks, an attack and a spawn.
pub fn scripted(file: &BattleFile, seed: u64) -> Battle {
    let mut battle = Battle::new(file.content(), seed);
    battle.queue(Tick(3), zap());
    battle.queue(Tick(12), Command::pause());
    battle.queue(Tick(17), Command::resume());
    battle.queue_from(Issuer(2), Tick(25), Command::input(Player(0), Input::new().attack(true)));
    battle.queue(Tick(31), Command::spawn("ogres", Placement::new("ogre", Point::new(30, 30))));
    battle
}

/// The replay of at most so many ticks, and the checksum before the first and after each.
pub fn record(recording: &Recording, mut battle: Battle, ticks: usize) -> (Vec<u8>, Vec<u64>) {
    battle.explain_hits(true);
    let (mut recorder, mut checksums) = (recording.start(Vec::new(), &battle).unwrap(), vec![battle.checksum()]);
    while battle.outcome() == Outcome::Ongoing && checksums.len() <= ticks {
        battle.step();
        recorder.note(&battle).unwrap();
        checksums.push(battle.checksum());
    }
    (recorder.finish(&battle).unwrap(), checksums)
}

pub fn replay_of(recording: &Recording, battle: Battle) -> Replay {
    Replay::from_bytes(&record(recording, battle, 1_000).0).unwrap()
}

/// The checksum before the first tick and after each, verified.
pub fn checksums(mut playback: Playback) -> Vec<u64> {
    assert!(playback.is_verifying());
    let mut checksums = vec![playback.battle().checksum()];
    while playback.step().unwrap() {
        checksums.push(playback.battle().checksum());
    }
    checksums
}

pub fn play(replay: &Replay) -> Playback {
    replay.play(&Loader::new()).unwrap()
}

pub fn health(battle: &Battle, name: &str) -> Amount {
    battle.unit_named(name).unwrap().health()
}
