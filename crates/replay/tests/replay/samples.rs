//! Replays that earlier releases wrote. Every release must open them, so they are never written again.

use crate::scene::*;

/// Of [`scripted`] with seed 7, as it was then. The last starts from a saved battle.
const SAMPLES: [(&[u8], u64, bool); 3] = [
    (include_bytes!("../samples/format-1.replay"), 0, true),
    (include_bytes!("../samples/format-1-inputs-only.replay"), 0, false),
    (include_bytes!("../samples/format-1-from-tick-2.replay"), 2, true),
];

#[test]
fn the_kept_samples_open_and_play() {
    for (bytes, first_tick, has_track) in SAMPLES {
        let replay = Replay::from_bytes(bytes).unwrap();
        assert_eq!((replay.condition(), replay.rules_revision(), replay.seed()), (Condition::Whole, 1, 7));
        assert_eq!(
            (replay.first_tick().0, replay.last_tick().0, replay.winner_name()),
            (first_tick, 96, Some("ogres"))
        );
        assert_eq!(replay.track().unwrap().map(|track| track.last_tick()), has_track.then_some(Tick(96)));
        let commands: Vec<_> = replay.commands().map(|(tick, _, command)| format!("{tick}: {command}")).collect();
        let recorded = [
            r#"3: input of player 0: move [0, 0], cast "zap""#,
            "12: pause",
            "17: resume",
            "25: input of player 0: move [0, 0], attack",
            r#"31: spawn 1 "ogre" for "ogres" at [30, 30]"#,
        ];
        assert_eq!(commands, recorded);

        let mut playback = play(&replay);
        assert_eq!(playback.is_verifying(), fracas_core::RULES_REVISION == 1);
        playback.seek(Tick(4)).unwrap();
        assert_eq!(health(playback.battle(), "ogre"), Amount::whole(993));
        playback.seek(Tick(96)).unwrap();
    }
}
