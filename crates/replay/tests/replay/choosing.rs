//! A replay with choices, on content that moves its offers.

use fracas_content::Loader;
use fracas_core::{Amount, Battle, Command, Outcome, Player, Tick};
use fracas_replay::{Recording, Replay};

const GAME: &str = "
    rules.time_limit = 4
    abilities.grow = { auto = true, target = 'self', first_cooldown = 1, cooldown = 99, do = [{ offer = ['plate', 'mail'], count = 2 }] }
    talents = { plate.modifiers.armor.add = 50, mail.modifiers.armor.add = 20, hide.modifiers.armor.add = 5 }
    units.hero.abilities = ['grow']
    teams.a.units = [{ unit = 'hero', name = 'hero', at = [4, 4], player = 0 }]";

#[test]
fn an_offer_that_a_change_has_moved_is_answered_as_recorded_or_else_with_what_there_is() {
    let file = Loader::new().load_toml(GAME).unwrap();
    let mut battle = Battle::new(file.content(), 1);
    let mut recorder = Recording::of(&file).inputs_only().start(Vec::new(), &battle).unwrap();
    battle.queue(Tick(40), Command::choose(Player(0), "mail"));
    while battle.outcome() == Outcome::Ongoing {
        battle.step();
        recorder.note(&battle).unwrap();
    }
    let replay = Replay::from_bytes(&recorder.finish(&battle).unwrap()).unwrap();

    // Of 120 ticks fought. An offer in tick t that is answered in tick u freezes u − t more.
    for (change, armor, ticks) in [
        ("rules.armor_k=90", 20, 130),
        ("abilities.grow.first_cooldown=0.5", 20, 145),
        ("abilities.grow.first_cooldown=3", 20, 121),
        ("abilities.grow.do=[{ offer = ['hide'], count = 1 }]", 5, 121),
    ] {
        let mut playback = replay.play(&Loader::new().set(change)).unwrap();
        playback.seek(Tick(1_000)).unwrap();
        let (end, checksum) = (playback.battle(), playback.battle().checksum());
        let found = (end.outcome(), end.unit_named("hero").unwrap().stat("armor"), end.tick());
        assert_eq!(found, (Outcome::Timeout, Some(Amount::whole(armor)), Tick(ticks)), "{change}");
        playback.seek(Tick(7)).unwrap();
        while playback.step().unwrap() {}
        assert_eq!(playback.battle().checksum(), checksum, "{change}");
    }
}
