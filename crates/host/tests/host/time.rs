//! Frames to ticks.

use crate::scene::*;
use fracas_core::{Battle, EventKind, Input, Outcome, Player, Tick};
use fracas_host::{Hooks, Host, NextTick};
use std::time::Duration;

fn at_30() -> Host {
    Host::new(battle(
        r#"
        rules = { tick_rate = 30, time_limit = 100 }
        units.post = { move_speed = 0 }
        teams.a.units = [{ unit = "post", at = [1, 1] }]
        teams.b.units = [{ unit = "post", at = [31, 31] }]
        "#,
    ))
}

#[test]
fn time_short_of_a_tick_is_kept_for_the_next_frame() {
    let mut host = host();
    let frames = [75, 75, 75, 75].map(|millis| {
        let frame = host.advance(Duration::from_millis(millis));
        (frame.ticks(), frame.view().alpha())
    });
    assert_eq!(frames, [(0, 0.75), (1, 0.5), (1, 0.25), (1, 0.0)]);
}

#[test]
fn a_stall_is_clamped_and_the_debt_beyond_five_ticks_is_dropped() {
    let mut host = at_30();
    // A quarter of a second is 7.5 ticks.
    let frame = host.advance(0.5);
    assert_eq!((frame.ticks(), frame.dropped_ticks(), frame.view().alpha()), (5, 2, 0.5));
    assert_eq!(host.advance(0.0).ticks(), 0);
    assert_eq!(host.advance(0.5).dropped_ticks(), 3);
    assert_eq!((host.battle().tick(), host.clock().dropped_ticks()), (Tick(10), 5));
}

#[test]
fn both_limits_can_be_set() {
    let mut host = at_30();
    host.clock_mut().set_longest_frame(Duration::from_secs(1));
    host.clock_mut().set_catch_up(20);
    let frame = host.advance(2.0);
    assert_eq!((frame.ticks(), frame.dropped_ticks()), (20, 10));
    host.clock_mut().set_catch_up(0);
    assert_eq!(host.advance(0.1).ticks(), 1);
}

#[test]
fn a_frame_time_that_is_negative_huge_or_not_a_number_does_no_harm() {
    let mut host = host();
    host.advance(0.05);
    for nothing in [-1.0, -0.0, f64::NAN, f64::NEG_INFINITY, f64::MIN] {
        let frame = host.advance(nothing);
        assert_eq!((frame.ticks(), frame.view().alpha()), (0, 0.5));
    }
    // Each counts for 2.5 ticks.
    let huge =
        [host.advance(f64::MAX).ticks(), host.advance(f32::INFINITY).ticks(), host.advance(Duration::MAX).ticks()];
    assert_eq!(huge, [3, 2, 3]);
}

#[test]
fn every_speed_keeps_up_at_24_frames_a_second() {
    for (speed, ticks) in [(0.25, 30), (0.5, 60), (1.0, 120), (1.5, 180), (16.0, 1920)] {
        let mut host = at_30();
        host.clock_mut().set_speed(speed);
        let played: u32 = (0..4 * 24).map(|_| host.advance(1.0 / 24.0).ticks()).sum();
        assert_eq!((played, host.clock().dropped_ticks()), (ticks, 0));
    }
}

#[test]
fn the_catch_up_limit_grows_with_the_speed_and_does_not_shrink() {
    for (speed, limit) in [(0.25, 5), (1.5, 8), (16.0, 80)] {
        let mut host = at_30();
        host.clock_mut().set_speed(speed);
        host.clock_mut().set_longest_frame(Duration::from_secs(1));
        assert_eq!(host.advance(1.0).ticks(), limit);
    }
}

#[test]
fn a_speed_out_of_range_is_clamped_and_a_nan_is_ignored() {
    let mut host = host();
    let speeds = [0.0, 100.0, f64::NAN, -3.0].map(|speed| {
        host.clock_mut().set_speed(speed);
        host.clock().speed()
    });
    assert_eq!(speeds, [0.25, 16.0, 16.0, 0.25]);
}

#[test]
fn a_held_clock_owes_nothing_and_can_be_stepped() {
    let mut host = host();
    host.advance(TICK / 4);
    host.clock_mut().set_held(true);
    let frame = host.advance(TICK * 2);
    assert_eq!((frame.ticks(), frame.view().alpha()), (0, 0.25));
    assert_eq!(host.step().ticks(), 1);
    host.clock_mut().set_held(false);
    // The picture does not go back before the step that it has shown.
    assert_eq!(host.advance(TICK / 2).view().alpha(), 1.0);
    assert_eq!(host.advance(TICK / 2).view().alpha(), 0.25);
    assert_eq!((host.battle().tick(), host.clock().dropped_ticks()), (Tick(4), 0));
}

#[derive(Default)]
struct Log(Vec<(&'static str, u64)>);

impl Hooks for Log {
    fn before_tick(&mut self, next: &mut NextTick<'_>) {
        self.0.push(("before", next.battle().tick().0));
    }

    fn after_tick(&mut self, battle: &Battle, _: &[(Player, Input)]) {
        self.0.push(("after", battle.tick().0));
    }
}

#[test]
fn hooks_run_around_each_tick_and_all_stops_at_the_outcome() {
    let mut battle = at_30().into_battle();
    battle.run_for(2998);
    let (mut host, mut log) = (Host::new(battle), Log::default());
    let frame = host.advance_with(0.25, &mut log);
    assert_eq!((frame.ticks(), frame.dropped_ticks(), frame.view().alpha()), (2, 0, 1.0));
    assert!(matches!(frame.events().last().unwrap().kind, EventKind::Ended(_)));
    assert_ne!(host.battle().outcome(), Outcome::Ongoing);

    assert_eq!(host.advance_with(0.25, &mut log).events(), []);
    assert_eq!(host.step_with(&mut log).ticks(), 0);
    assert_eq!(log.0, [("before", 2998), ("after", 2999), ("before", 2999), ("after", 3000)]);
}
