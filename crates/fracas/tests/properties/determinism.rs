//! The same content, seed and commands give the same battle, however it is played.

use crate::generate::{self, Dice};
use crate::{for_files, for_generated_battles, goes_on, with_powers};
use fracas::lab::{Effort, Lab, Sweep};
use fracas::{Battle, CodePath, Command, Content, Event, Outcome, Placement, Point, Tick};

/// A battle with a few of the game's own commands queued.
pub fn start(content: &Content, seed: u64) -> Battle {
    let (mut battle, mut dice) = (Battle::new(content, seed), Dice::new(!seed));
    if dice.below(3) == 0 {
        let placement = Placement::new("k1", Point::default()).name("guest").stat("armor", dice.below(50) as i32);
        battle.queue(Tick(dice.below(60).into()), Command::spawn("red", placement));
        let tick = u64::from(dice.below(60));
        battle.queue(Tick(tick), Command::pause());
        battle.queue(Tick(tick + 9), Command::resume());
    }
    battle
}

/// All that an observer can see of a tick, besides what the checksum covers.
#[derive(Debug, PartialEq)]
pub struct Frame {
    checksum: u64,
    events: Vec<Event>,
    counts: (u64, u64),
    previous_positions: Vec<Point>,
}

fn frame(battle: &Battle) -> Frame {
    let shots = battle.projectiles().map(|shot| shot.previous_position());
    Frame {
        checksum: battle.checksum(),
        events: battle.events().to_vec(),
        counts: (battle.event_count(), battle.unit_ticks()),
        previous_positions: battle.living_units().map(|unit| unit.previous_position()).chain(shots).collect(),
    }
}

/// A frame after each tick, to the outcome.
pub fn film(battle: &mut Battle) -> Vec<Frame> {
    let mut frames = Vec::new();
    while goes_on(battle) {
        battle.step();
        frames.push(frame(battle));
    }
    frames
}

pub fn assert_goes_on_as(battle: &mut Battle, frames: &[Frame], what: &str) {
    for expected in &frames[battle.tick().0 as usize..] {
        battle.step();
        assert_eq!(&frame(battle), expected, "{what}, seed {}, after {} ticks", battle.seed(), battle.tick());
    }
}

#[test]
fn the_same_seed_gives_the_same_checksum_at_every_tick() {
    for write in [generate::battle, with_powers] {
        for_files(write, 100, |content, seed| {
            let frames = film(&mut start(content, seed));
            let reloaded = fracas::load_toml(&write(seed)).unwrap();
            assert_goes_on_as(&mut start(&reloaded, seed), &frames, "loaded again");
            assert!(frames.windows(2).all(|pair| pair[0].checksum != pair[1].checksum));
        });
    }
}

#[test]
fn the_tuned_and_portable_paths_equal_the_plain_one() {
    for_generated_battles(400, check_code_paths);
}

pub fn check_code_paths(content: &Content, seed: u64) {
    let mut plain = start(content, seed);
    plain.set_code_path(CodePath::Plain);
    let frames = film(&mut plain);
    for path in [CodePath::Tuned, CodePath::Portable] {
        let mut battle = start(content, seed);
        battle.set_code_path(path);
        assert_goes_on_as(&mut battle, &frames, &format!("{path:?}"));
        assert_eq!(
            format!("{:?}", battle.units().collect::<Vec<_>>()),
            format!("{:?}", plain.units().collect::<Vec<_>>())
        );
    }
}

#[test]
fn armies_far_apart_with_giants_among_them_play_as_on_the_plain_path() {
    let content = fracas::load_toml(
        r#"
        arena.size = [3000, 3000]
        units.rat = { max_health = 10, attack_damage = 5, attack_range = 2, move_speed = 9, radius = 0.2 }
        units.giant = { extends = "rat", max_health = 300, radius = 7 }
        teams.red.units = [
          { unit = "rat", count = 250, at = [10, 10], scatter = 1 },
          { unit = "rat", count = 150, at = [2990, 2990], scatter = 9 },
          { unit = "giant", at = [8, 12] },
        ]
        teams.blue.units = [
          { unit = "rat", count = 250, at = [24, 14], scatter = 1 },
          { unit = "rat", count = 150, at = [2990, 2990], scatter = 9 },
          { unit = "rat", count = 100, at = [2990, 10] },
          { unit = "giant", count = 3, at = [2970, 30] },
        ]
        rules.time_limit = 5"#,
    )
    .unwrap();
    let mut plain = Battle::new(&content, 1);
    plain.set_code_path(CodePath::Plain);
    assert_goes_on_as(&mut Battle::new(&content, 1), &film(&mut plain), "tuned");
    assert!(plain.units().filter(|unit| !unit.is_alive()).count() > 300);
}

#[test]
fn many_teams_that_hide_and_die_play_as_on_the_plain_path() {
    let team = |team| {
        let (x, y) = (8 + 14 * (team % 4), 8 + 14 * (team / 4));
        format!("teams.t{team}.units = [{{ unit = 'rat', count = {}, at = [{x}, {y}], scatter = 3 }}]\n", 1 + team)
    };
    let text = "arena.size = [60, 60]
        rules.time_limit = 20
        effects.hidden = { duration = 1, control = ['untargetable'] }
        effects.shy = { period = 0.7, each_period = [{ apply = 'hidden', chance = 0.3 }] }
        units.rat = { max_health = 30, attack_damage = 10, attack_range = 2, move_speed = 4, effects = ['shy'] }\n";
    let content = fracas::load_toml(&(0..16).map(team).fold(text.to_owned(), |text, team| text + &team)).unwrap();
    let mut plain = Battle::new(&content, 1);
    plain.set_code_path(CodePath::Plain);
    assert_goes_on_as(&mut Battle::new(&content, 1), &film(&mut plain), "tuned");
    assert!(plain.units().filter(|unit| !unit.is_alive()).count() > 100);
}

#[test]
fn a_snapshot_of_any_tick_goes_on_identically_in_a_fresh_or_a_used_battle() {
    for_generated_battles(150, |content, seed| {
        let (mut battle, frames) = (start(content, seed), film(&mut start(content, seed)));
        let other_content = fracas::load_toml(fracas::STARTER).unwrap();
        let mut used = Battle::new(&other_content, 9);
        used.run_for(seed);
        let mut reused_snapshot = used.snapshot();
        for (tick, expected) in frames.iter().enumerate() {
            battle.snapshot_into(&mut reused_snapshot);
            let mut fresh = Battle::new(content, !seed);
            for (restored, snapshot) in [(&mut fresh, &battle.snapshot()), (&mut used, &reused_snapshot)] {
                restored.restore(snapshot);
                assert_eq!(restored.checksum(), battle.checksum());
                restored.step();
                assert_eq!(&frame(restored), expected, "restored at tick {tick}");
                if (tick as u64 + seed).is_multiple_of(60) {
                    assert_goes_on_as(restored, &frames, &format!("restored at tick {tick}"));
                }
            }
            battle.step();
        }
    });
}

#[test]
fn a_restarted_battle_keeps_nothing_of_the_last() {
    for_generated_battles(100, |content, seed| {
        let mut used = start(content, !seed);
        used.run_for(seed % 100);
        used.restart(seed);
        assert!(used.faults().eq(Battle::new(content, seed).faults()));
        assert_goes_on_as(&mut used, &film(&mut Battle::new(content, seed)), "restarted");
    });
}

#[test]
fn neither_listening_nor_skipping_idle_ticks_changes_anything() {
    for_generated_battles(300, |content, seed| {
        let frames = film(&mut start(content, seed));
        let (mut deaf, mut listening, mut heard) = (start(content, seed), start(content, seed), Vec::new());
        let mut dice = Dice::new(seed);
        // One that stalls does not count the ticks that a step would.
        if frames.len() as u64 >= 220 && content.players().next().is_some() {
            return;
        }
        while deaf.outcome() == Outcome::Ongoing {
            let (from, ticks) = (deaf.tick().0 as usize, 1 + u64::from(dice.below(40)));
            deaf.run_for(ticks);
            listening.run_listening(ticks, |event| heard.push(event.clone()));
            let expected = &frames[frames.len().min(from + ticks as usize) - 1];
            assert_eq!(&Frame { events: expected.events.clone(), ..frame(&deaf) }, expected);
            assert_eq!(&frame(&listening), expected);
        }
        assert_eq!(heard.len() as u64, deaf.event_count());
        assert!(heard.iter().eq(frames.iter().flat_map(|frame| &frame.events)));
    });
}

#[test]
fn a_sweep_gives_one_checksum_on_any_number_of_threads() {
    for_generated_battles(25, |content, seed| {
        let lab = |threads| Lab::new().seed(seed).threads(threads).effort(Effort::Battles(15));
        let checksums = [1, 2, 7].map(|threads| Sweep::new(content).run(&mut lab(threads)).unwrap().summary.checksum);
        assert_eq!(checksums, [checksums[0]; 3]);
    });
}
