//! One battle, however it falls into frames.

use crate::scene::*;
use fracas_core::{Amount, Battle, Command, Event, Input, Outcome, Placement, Player, Point, Tick};
use fracas_host::{Hooks, Host, NextTick};

const LENGTH: u64 = 300;

/// Ten seconds at 30 ticks a second, which nobody wins.
fn hunt() -> Battle {
    let mut battle = battle(
        r#"
        rules = { tick_rate = 30, time_limit = 10 }
        abilities.fire = { cooldown = 0.5, range = 100, do = [{ damage = 9 }] }
        units.hero = { max_health = 100000, move_speed = 4.7, attack_range = 6, abilities = ["fire"] }
        units.wolf = { move_speed = 3 }
        units.post = { max_health = 100000, move_speed = 0 }
        teams.heroes.units = [{ unit = "post", at = [1, 1] }]
        teams.foes.units = [{ unit = "wolf", at = [20, 20], count = 8, scatter = 3 }, { unit = "post", at = [31, 31] }]
        "#,
    );
    battle.queue(Tick(0), Command::spawn("heroes", hero()));
    battle
}

/// Sticks of all lengths and keys, by turns.
fn input_at(tick: u64) -> Input {
    let part = |step: u64| Amount::from_millionths((tick / 5 * step % 2_400_000) as i64 - 1_200_000);
    let input = Input::new().attack(tick % 40 < 30);
    if tick % 50 < 35 {
        input.stick(part(370_001), part(910_007))
    } else {
        input.directions(true, false, tick % 100 < 50, false)
    }
}

fn scripted() -> Battle {
    let mut battle = hunt();
    let fire = battle.content().ability("fire");
    for tick in 1..LENGTH {
        battle.queue(Tick(tick), Command::input(ME, input_at(tick).cast(fire.filter(|_| tick % 20 == 0))));
    }
    battle
}

fn ragged(frame: u64) -> f64 {
    (frame * frame * 7919 % 131) as f64 / 1000.0
}

#[test]
fn the_same_inputs_give_the_same_checksum_and_events_at_any_frame_rate() {
    let (mut plain, mut expected) = (scripted(), Vec::new());
    plain.run_listening(LENGTH, |event| expected.push(event.clone()));
    assert_eq!(plain.tick(), Tick(LENGTH));
    assert_eq!(casts(&expected).len(), 14);

    let stalled = |frame| if frame == 100 { 0.5 } else { 1.0 / 60.0 };
    let rates: [fn(u64) -> f64; 5] = [|_| 1.0 / 24.0, |_| 1.0 / 60.0, |_| 1.0 / 144.0, ragged, stalled];
    for (rate, speed) in rates.into_iter().flat_map(|rate| [0.25, 1.0, 16.0].map(|speed| (rate, speed))) {
        let (mut host, mut events) = (Host::new(scripted()), Vec::<Event>::new());
        host.clock_mut().set_speed(speed);
        for frame in 0..40 * 144 {
            events.extend_from_slice(host.advance(rate(frame)).events());
        }
        assert_eq!(host.battle().checksum(), plain.checksum());
        assert_eq!(events, expected);
    }
}

/// Notes what the controls gave, or gives it again.
#[derive(Default)]
struct Tape {
    inputs: Vec<(Tick, Player, Input)>,
    is_playing: bool,
}

impl Hooks for Tape {
    fn before_tick(&mut self, next: &mut NextTick<'_>) {
        for &(tick, player, input) in &self.inputs {
            if self.is_playing && tick == next.battle().tick() {
                next.queue(Command::input(player, input));
            }
        }
    }

    fn after_tick(&mut self, battle: &Battle, inputs: &[(Player, Input)]) {
        self.inputs.extend(inputs.iter().map(|&(player, input)| (Tick(battle.tick().0 - 1), player, input)));
    }
}

#[test]
fn the_inputs_that_a_hook_sees_play_the_battle_again() {
    let (mut host, mut tape) = (Host::new(hunt()), Tape::default());
    let fire = ability(&host, "fire");
    for frame in 0..400 {
        let angle = frame as f32 / 9.0;
        host.controls(ME).stick(angle.cos(), angle.sin()).attack(frame % 7 == 0);
        if frame % 11 == 0 {
            host.controls(ME).cast(fire);
        }
        host.advance_with(ragged(frame), &mut tape);
    }
    assert_ne!(host.battle().outcome(), Outcome::Ongoing);

    let mut again = hunt();
    for (tick, player, input) in tape.inputs {
        again.queue(tick, Command::input(player, input));
    }
    again.run();
    assert_eq!(again.checksum(), host.battle().checksum());
}

#[test]
fn a_rollback_hands_over_no_event_twice_and_loses_no_press() {
    let (mut host, mut tape) = (host(), Tape::default());
    let [fire, ice] = ["fire", "ice"].map(|name| ability(&host, name));
    let confirmed = host.battle().snapshot();
    host.controls(ME).stick(1.0, 0.0).cast(fire);
    assert_eq!(casts(host.advance_with(TICK * 5 / 2, &mut tape).events()), [(2, fire)]);
    let checksum = host.battle().checksum();

    host.controls(ME).cast(ice);
    tape.is_playing = true;
    host.roll_back(&confirmed, &mut tape);
    assert_eq!((host.battle().checksum(), drawn(&host, "hero")), (checksum, [11.5, 10.0]));
    assert_eq!(casts(host.advance(TICK).events()), [(4, ice)]);
}

#[test]
fn a_mover_predicts_the_battle_bit_for_bit() {
    // A speed that leaves a remainder in every tick, and a start from which it runs into the arena's edge.
    let hero = Placement::new("hero", Point::new(5, 27)).name("hero").player(ME);
    let mut host = host_of(hero.stat("move_speed", Amount::from_millionths(3_333_700)));
    let content = host.battle().content().clone();
    let mut mover = host.battle().unit_named("hero").unwrap().mover();
    let mut has_met_the_edge = false;
    for tick in 0..200 {
        now(&mut host, Command::input(ME, input_at(tick)));
        host.step();
        mover = mover.step(&input_at(tick), &content);
        let hero = host.battle().unit_named("hero").unwrap();
        assert_eq!((mover, mover.position()), (hero.mover(), hero.position()), "tick {tick}");
        has_met_the_edge |= hero.position().y.ten_thousandths() + hero.radius().ten_thousandths() == 320_000;
    }
    assert!(has_met_the_edge);
}
