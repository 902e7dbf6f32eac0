//! A battle that was recorded with any commands comes back from its bytes alone.

use crate::generate::{self, Dice};
use crate::{for_files, with_powers};
use fracas::replay::{Condition, Recording, Replay};
use fracas::{
    Amount, Battle, Command, Content, Input, Issuer, Loader, Outcome, Placement, Player, Point, Tick, UnitId,
};

const TICKS: u64 = 150;

/// Many name what is not there, and are rejected.
fn command(dice: &mut Dice, content: &Content) -> Command {
    let (unit, other) = (UnitId(dice.below(6)), UnitId(dice.below(9)));
    let place = Point::new(dice.below(20) as i32, dice.below(20) as i32);
    let name = |dice: &mut Dice, prefix| format!("{prefix}{}", dice.below(5));
    match dice.below(16) {
        0 => Command::pause(),
        1 | 2 => Command::resume(),
        3 => Command::spawn("red", Placement::new(name(dice, "k"), place).player(Player(0)).stat("armor", 9)),
        4 => Command::apply_from(other, unit, name(dice, "e")),
        5 => Command::move_to(unit, place),
        6 => Command::attack(unit, other),
        7 => [Command::hold, Command::release][dice.below(2) as usize](unit),
        8 => [Command::give, Command::take][dice.below(2) as usize](unit, name(dice, "i")),
        9 => Command::choose(Player(0), &name(dice, "t")),
        kind => {
            let [x, y] = [(); 2].map(|()| Amount::from_millionths(i64::from(dice.below(3_000_000)) - 1_500_000));
            let input = match kind {
                10..13 => Input::new().directions(dice.one_in(2), dice.one_in(3), dice.one_in(2), dice.one_in(3)),
                _ => Input::new().stick(x, y).aim(y, x).sequence(dice.below(1_000)),
            };
            let cast = content.ability(&name(dice, "a")).filter(|_| dice.one_in(2));
            Command::input(Player(dice.one_in(8).into()), input.attack(dice.one_in(2)).cast(cast))
        }
    }
}

#[test]
fn a_replay_gives_every_checksum_and_event_again_and_a_seek_the_same_state() {
    for write in [generate::battle, with_powers] {
        for_files(write, 50, |_, seed| {
            let (file, mut dice) = (Loader::new().load_toml(&write(seed)).unwrap(), Dice::new(!seed));
            let recording = Recording::of(&file);
            let recording = if seed % 2 == 0 { recording.inputs_only() } else { recording };
            let mut battle = Battle::new(file.content(), seed);
            let mut recorder = recording.start(Vec::new(), &battle).unwrap();
            let mut frames = vec![(battle.checksum(), 0)];
            while battle.outcome() == Outcome::Ongoing && battle.tick().0 < TICKS {
                while dice.one_in(3) {
                    // Some are late, and some for later.
                    let tick = Tick((battle.tick().0 + u64::from(dice.below(9))).saturating_sub(3));
                    battle.queue_from(Issuer(dice.pick(&[0, 0, 1, 70_000])), tick, command(&mut dice, file.content()));
                }
                battle.step();
                recorder.note(&battle).unwrap();
                frames.push((battle.checksum(), battle.event_count()));
            }

            let replay = Replay::from_bytes(&recorder.finish(&battle).unwrap()).unwrap();
            assert_eq!(replay.condition(), Condition::Whole);
            assert_eq!(replay.track().unwrap().map(|track| track.last_tick()), (seed % 2 == 1).then(|| battle.tick()));
            let mut playback = replay.play(&Loader::new()).unwrap();
            let frame = |battle: &Battle| (battle.checksum(), battle.event_count());
            let mut unplayed = playback.clone();
            for recorded in &frames[1..] {
                assert!(playback.step().unwrap());
                assert_eq!(frame(playback.battle()), *recorded);
            }
            assert!(playback.is_verifying() && !playback.step().unwrap());
            for _ in 0..4 {
                let tick = dice.below(frames.len() as u32);
                for playback in [&mut playback, &mut unplayed] {
                    playback.seek(Tick(tick.into())).unwrap();
                    assert_eq!(frame(playback.battle()), frames[tick as usize]);
                }
            }
        });
    }
}
