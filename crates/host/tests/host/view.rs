//! What is drawn between ticks.

use crate::scene::*;
use fracas_core::{Command, Placement, Point};

#[test]
fn a_unit_is_drawn_between_its_last_two_places() {
    let mut host = host();
    host.controls(ME).stick(1.0, 0.0);
    host.advance(TICK);
    let xs = [(); 6].map(|()| {
        host.advance(TICK / 4);
        drawn(&host, "hero")[0]
    });
    assert_eq!(xs, [10.25, 10.5, 10.75, 11.0, 11.25, 11.5]);
    let id = host.battle().unit_named("hero").unwrap().id();
    assert_eq!(host.view().unit(id).unwrap().1, [11.5, 10.0]);
}

#[test]
fn a_player_and_a_walker_are_both_drawn_between() {
    let mut host = host();
    now(&mut host, Command::spawn("foes", Placement::new("wolf", Point::new(25, 10)).name("wolf")));
    host.step();
    host.controls(ME).stick(1.0, 0.0);
    host.advance(TICK * 5 / 2);
    assert_eq!((drawn(&host, "hero"), drawn(&host, "wolf")), ([11.5, 10.0], [24.25, 10.0]));
}

#[test]
fn a_unit_that_has_stopped_is_drawn_still() {
    let mut host = host();
    host.controls(ME).stick(1.0, 0.0).stick(0.0, 0.0);
    host.advance(TICK * 9 / 4);
    assert_eq!(drawn(&host, "hero"), [11.0, 10.0]);
}

#[test]
fn a_blink_is_not_smeared() {
    let mut host = host();
    let hop = ability(&host, "hop");
    host.controls(ME).aim(1.0, 0.0).cast(hop);
    let mut xs: Vec<_> = (0..16)
        .map(|_| {
            host.advance(TICK / 4);
            drawn(&host, "hero")[0]
        })
        .collect();
    xs.dedup();
    assert_eq!(xs, [10.0, 14.0]);
}

#[test]
fn a_spawn_is_not_smeared() {
    let mut host = host();
    now(&mut host, Command::spawn("foes", Placement::new("post", Point::new(20, 5)).name("new")));
    host.advance(TICK * 9 / 4);
    assert_eq!(drawn(&host, "new"), [20.0, 5.0]);
}

#[test]
fn a_projectile_is_drawn_between_and_a_pause_is_not_smeared() {
    let mut host = host();
    let bolt = ability(&host, "bolt");
    host.controls(ME).aim(0.0, 1.0).cast(bolt);
    host.advance(TICK * 2);
    host.controls(ME).stick(1.0, 0.0);
    now(&mut host, Command::pause());
    let mut places = |time| {
        host.advance(time);
        (drawn(&host, "hero")[0], host.view().projectiles().next().unwrap().1[1])
    };
    assert_eq!(places(TICK * 3 / 2), (10.5, 12.5));
    assert_eq!(places(TICK / 2), (11.0, 13.0));
    for _ in 0..8 {
        assert_eq!(places(TICK / 4), (11.0, 13.0));
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let mut host = host();
    let fire = ability(&host, "fire");
    let mut play = || {
        let mut seen = 0;
        for frame in 0..40 {
            host.controls(ME).stick(if frame % 2 == 0 { 1.0 } else { -1.0 }, 0.0).attack(true).cast(fire);
            let frame = host.advance(TICK * 2);
            seen += frame.view().units().count() + frame.view().projectiles().count();
        }
        assert_eq!(seen, 40 * 3);
    };
    play();
    assert_eq!(allocation_counter::measure(play).count_total, 0);
}
