//! Playing, seeking, and other content.

use crate::forge::edited;
use crate::scene::*;
use fracas_core::{Generator, GeneratorKind};

#[test]
fn a_replay_tells_what_it_holds() {
    let file = game(&[]);
    let replay = replay_of(&Recording::of(&file), scripted(&file, 7));
    // The pause puts off the tenth blow by five ticks.
    assert_eq!(
        (replay.seed(), replay.tick_rate(), replay.first_tick(), replay.last_tick()),
        (7, 10, Tick(0), Tick(96))
    );
    assert_eq!(
        (replay.condition(), replay.outcome_name(), replay.winner_name()),
        (Condition::Whole, Some("win"), Some("ogres"))
    );
    let commands: Vec<_> = replay.commands().map(|(tick, issuer, _)| (tick.0, issuer.0)).collect();
    assert_eq!(commands, [(3, 0), (12, 0), (17, 0), (25, 2), (31, 0)]);
    assert!(replay.has_track() && !replay_of(&Recording::of(&file).inputs_only(), scripted(&file, 7)).has_track());
}

#[test]
fn seeks_in_a_long_battle_land_on_the_states_that_were_played() {
    let file =
        game(&["units.ogre.attack_damage=0.01", "teams.ogres.units=[{ unit = 'ogre', at = [20, 16], count = 20 }]"]);
    let (bytes, recorded) = record(&Recording::of(&file).inputs_only(), scripted(&file, 1), 6_000);
    let mut playback = play(&Replay::from_bytes(&bytes).unwrap());
    for tick in [4_000, 3_999, 0, 6_000, 14, 5_001, 1_700, 5_999] {
        playback.seek(Tick(tick)).unwrap();
        assert_eq!(playback.battle().checksum(), recorded[tick as usize]);
    }
    playback.seek(Tick(9_000)).unwrap();
    assert_eq!((playback.battle().tick(), playback.step()), (Tick(6_000), Ok(false)));
}

#[test]
fn on_changed_content_the_same_commands_win_the_fight() {
    let file = game(&[]);
    let mut battle = Battle::new(file.content(), 1);
    let cast = Input::new().cast(file.content().ability("zap"));
    (0..9).for_each(|second| _ = battle.queue(Tick(second * 10), Command::input(Player(0), cast)));
    let replay = replay_of(&Recording::of(&file), battle);
    assert_eq!(replay.winner_name(), Some("ogres"));

    // The new ability takes the id that zap had.
    let fixed = GAME.replace("damage = 7", "damage = 200") + "abilities.aid = { do = [{ heal = 1 }] }";
    let mut playback = replay.play_on(Loader::new().load_toml(&fixed).unwrap().content()).unwrap();
    playback.seek(Tick(u64::MAX)).unwrap();
    assert!(!playback.is_verifying());
    assert_eq!((playback.battle().winner_name(), playback.battle().tick()), (Some("heroes"), Tick(41)));

    let mut longer = replay.play(&Loader::new().set("units.hero.max_health=200")).unwrap();
    longer.seek(Tick(u64::MAX)).unwrap();
    assert_eq!((longer.battle().tick(), health(longer.battle(), "ogre")), (Tick(191), Amount::whole(1000 - 9 * 7)));
}

#[test]
fn a_generator_of_the_games_own_is_kept_with_or_without_telling() {
    let file = game(&["teams.ogres.units.0.scatter=0.01"]);
    for generator in [Generator::xorshift32(5), Generator::from_seed(GeneratorKind::Xorshift128, 5)] {
        let battle = Battle::with_generator(file.content(), 1, generator);
        for (recording, suits_other_content) in
            [(Recording::of(&file), false), (Recording::of(&file).generator(generator), true)]
        {
            let (bytes, recorded) = record(&recording, battle.clone(), 30);
            let replay = Replay::from_bytes(&bytes).unwrap();
            assert_eq!(checksums(play(&replay)), recorded);
            assert_eq!(replay.play_on(game(&["units.hero.armor=1"]).content()).is_ok(), suits_other_content);
        }
    }
}

#[test]
fn a_recording_may_start_in_mid_fight_with_commands_waiting() {
    let file = game(&[]);
    let mut battle = scripted(&file, 1);
    battle.run_for(14);
    let (bytes, recorded) = record(&Recording::of(&file), battle, 1_000);
    let replay = Replay::from_bytes(&bytes).unwrap();
    assert_eq!((replay.first_tick(), replay.commands().len()), (Tick(14), 3));
    assert_eq!(checksums(play(&replay)), recorded);
}

#[test]
fn playing_stops_at_a_checksum_that_differs_and_what_lies_before_can_still_be_seen() {
    let file = game(&[]);
    let (bytes, recorded) = record(&Recording::of(&file).inputs_only(), scripted(&file, 1), 75);
    // The fifth stretch ends in its checksum and the one byte of an empty track.
    let bytes = edited(&bytes, |chunks| *chunks[5].1.iter_mut().nth_back(1).unwrap() ^= 1);
    let mut playback = play(&Replay::from_bytes(&bytes).unwrap());
    let divergence = playback.seek(Tick(75)).unwrap_err();
    assert_eq!(divergence.to_string(), "the battle parts from the recorded checksums after tick 0, by tick 50");
    assert_eq!((playback.step(), playback.battle().tick()), (Err(divergence), Tick(50)));
    playback.seek(Tick(20)).unwrap();
    assert_eq!(playback.battle().checksum(), recorded[20]);
}
