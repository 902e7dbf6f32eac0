//! Games that register actions and commands.

use crate::scene::*;
use fracas_core::{Argument, Call, CombatContext, CustomAction, CustomCommand, DamageTypeId, Registry, UnitId};

/// True damage: to the target as an action, and to the unit as a command.
struct Smite(Amount, DamageTypeId);

impl CustomAction for Smite {
    fn run(&self, context: &mut dyn CombatContext, call: &Call) {
        context.deal_damage(call.target, self.0, self.1);
    }
}

impl CustomCommand for Smite {
    fn run(&self, context: &mut dyn CombatContext, unit: Option<UnitId>) {
        context.deal_damage(unit.unwrap(), self.0, self.1);
    }
}

/// A build of the game whose action does so much damage.
pub fn build(damage: i32) -> Loader {
    let registry = Registry::new()
        .action("smite", move |arguments| Ok(Smite(damage.into(), arguments.damage_type("true")?)))
        .command("hurt", |arguments| Ok(Smite(arguments.number("by")?, arguments.damage_type("true")?)));
    Loader::new().registry(registry)
}

/// Its zap is the game's own action.
pub fn smiting(damage: i32) -> BattleFile {
    build(damage).set("abilities.zap.do=[{ custom = 'smite' }]").load_toml(GAME).unwrap()
}

fn needs(replay: &Replay) -> Vec<String> {
    let Err(ReplayError::NeedsCode(names)) = replay.play(&Loader::new()) else { panic!("it plays") };
    names
}

#[test]
fn an_action_of_the_game_is_replayed_with_its_code_and_watched_without() {
    let file = smiting(40);
    let (bytes, recorded) = record(&Recording::of(&file), scripted(&file, 1), 20);
    let replay = Replay::from_bytes(&bytes).unwrap();
    assert_eq!(checksums(replay.play(&build(40)).unwrap()), recorded);
    assert_eq!(needs(&replay), ["smite", "hurt"]);
    assert_eq!(replay.track().unwrap().unwrap().last_tick(), Tick(20));
    // The zap is in tick 3, which is the fourth.
    let divergence = replay.play(&build(41)).unwrap().seek(Tick(20)).unwrap_err();
    assert_eq!((divergence.last_agreed(), divergence.tick()), (Some(Tick(3)), Tick(4)));
}

#[test]
fn a_command_of_the_game_needs_its_code_only_if_it_was_given() {
    let file = build(1).load_toml(GAME).unwrap();
    let mut battle = scripted(&file, 1);
    assert!(play(&replay_of(&Recording::of(&file), battle.clone())).is_verifying());

    battle.queue(Tick(1), Command::custom("hurt", Some("ogre".into()), [("by", Argument::from(300))]));
    let replay = replay_of(&Recording::of(&file), battle);
    assert_eq!(needs(&replay), ["hurt"]);
    let mut playback = replay.play(&build(1)).unwrap();
    playback.seek(Tick(2)).unwrap();
    assert_eq!(health(playback.battle(), "ogre"), Amount::whole(700));
}
