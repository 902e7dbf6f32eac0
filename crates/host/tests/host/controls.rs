//! Presses between ticks.

use crate::scene::*;
use fracas_core::{Command, Event, EventKind, Input, Length, Player, Point};
use fracas_host::{Controls, Host};

/// The events of so many ticks, in one frame.
fn catch_up(host: &mut Host, ticks: u32) -> Vec<Event> {
    host.clock_mut().set_longest_frame(TICK * ticks);
    host.clock_mut().set_catch_up(ticks);
    host.advance(TICK * ticks).events().to_vec()
}

fn place_after(presses: impl FnOnce(&mut Controls) -> &mut Controls, ticks: u32) -> Point {
    let mut host = host();
    presses(host.controls(ME));
    catch_up(&mut host, ticks);
    place(&host)
}

#[test]
fn a_held_key_counts_in_every_tick() {
    assert_eq!(place_after(|keys| keys.directions(false, false, false, true), 5), Point::new(15, 10));
}

#[test]
fn a_tapped_key_waits_through_frames_without_a_tick_and_counts_once() {
    let mut host = host();
    for is_down in [true, false, false] {
        host.controls(ME).directions(is_down, false, false, false);
        assert_eq!(host.advance(TICK / 4).ticks(), 0);
    }
    catch_up(&mut host, 5);
    assert_eq!(place(&host), Point::new(10, 11));
}

#[test]
fn a_key_that_a_tick_has_seen_stops_when_it_is_let_go() {
    let mut host = host();
    host.controls(ME).directions(true, false, false, false);
    host.step();
    host.controls(ME).directions(true, false, false, false).directions(false, false, false, false);
    catch_up(&mut host, 5);
    assert_eq!(place(&host), Point::new(10, 11));
}

#[test]
fn opposite_taps_in_one_tick_get_a_tick_each() {
    let mut host = host();
    for (left, right) in [(true, false), (false, true), (false, false)] {
        host.controls(ME).directions(false, false, left, right);
    }
    let places = [(); 3].map(|()| {
        host.step();
        place(&host).x
    });
    assert_eq!(places, [9, 10, 10].map(Length::whole));
}

#[test]
fn drumming_on_the_keys_leaves_no_backlog() {
    let mut host = host();
    for keys in 0..1600 {
        host.controls(ME).directions(keys & 1 > 0, keys & 2 > 0, keys & 4 > 0, keys & 8 > 0);
    }
    host.controls(ME).directions(false, false, false, false);
    catch_up(&mut host, 4);
    assert_eq!(host.battle().input(ME), Some(Input::new()));
}

#[test]
fn a_flick_of_the_stick_counts_once_at_its_furthest() {
    let place = place_after(|pad| pad.stick(0.3, 0.0).stick(1.0, 0.0).stick(0.4, 0.0).stick(0.0, 0.0), 5);
    assert_eq!(place, Point::new(11, 10));
}

#[test]
fn a_stick_on_its_way_back_is_no_flick() {
    let mut host = host();
    host.controls(ME).stick(1.0, 0.0);
    host.step();
    host.controls(ME).stick(0.5, 0.0).stick(0.0, 0.0);
    catch_up(&mut host, 5);
    assert_eq!(place(&host), Point::new(11, 10));
}

#[test]
fn a_flick_just_after_letting_go_counts() {
    let mut host = host();
    host.controls(ME).stick(1.0, 0.0);
    host.step();
    host.controls(ME).stick(0.0, 0.0).stick(1.0, 0.0).stick(0.0, 0.0);
    catch_up(&mut host, 5);
    assert_eq!(place(&host), Point::new(12, 10));
}

#[test]
fn keys_go_before_the_stick_only_while_one_is_down() {
    assert_eq!(place_after(|pad| pad.directions(true, false, false, false).stick(1.0, 0.0), 2), Point::new(10, 12));
    assert_eq!(place_after(|pad| pad.stick(0.5, 0.0).directions(false, false, false, false), 2), Point::new(11, 10));
}

#[test]
fn a_stick_out_of_range_keeps_its_direction_and_a_nan_is_zero() {
    for (x, y, expected) in [
        (3.0, 4.0, (13, 14)),
        (-3e30, 4e30, (7, 14)),
        (f32::INFINITY, 1.0, (15, 10)),
        (f32::NAN, -1.0, (10, 5)),
        (f32::NAN, f32::NAN, (10, 10)),
    ] {
        assert_eq!(place_after(|pad| pad.stick(x, y), 5), Point::new(expected.0, expected.1), "{x}, {y}");
    }
}

#[test]
fn an_aim_of_any_length_is_a_direction() {
    let hop = ability(&host(), "hop");
    for (x, y) in [(0.0, 1e-30), (0.0, 700.0), (f32::NAN, 1.0), (5.0, f32::INFINITY)] {
        assert_eq!(place_after(|pad| pad.aim(x, y).cast(hop), 3), Point::new(10, 14), "{x}, {y}");
    }
}

#[test]
fn a_tapped_attack_strikes_once() {
    let mut host = host();
    host.controls(ME).attack(true).attack(false);
    let events = catch_up(&mut host, 5);
    assert_eq!(events.iter().filter(|event| matches!(event.kind, EventKind::Attack { .. })).count(), 1);
}

#[test]
fn casts_in_one_tick_get_a_tick_each_and_fire_once() {
    let mut host = host();
    let [fire, ice] = ["fire", "ice"].map(|name| ability(&host, name));
    host.controls(ME).cast(ice).cast(fire).cast(fire);
    assert_eq!(casts(&catch_up(&mut host, 5)), [(2, ice), (3, fire), (4, fire)]);
}

#[test]
fn a_cast_keeps_the_aim_that_it_was_pressed_with() {
    let hop = ability(&host(), "hop");
    assert_eq!(place_after(|pad| pad.aim(1.0, 0.0).cast(hop).aim(0.0, 1.0), 3), Point::new(14, 10));
}

#[test]
fn casts_wait_out_a_pause() {
    let mut host = host();
    let [fire, ice] = ["fire", "ice"].map(|name| ability(&host, name));
    now(&mut host, Command::pause());
    host.step();
    host.controls(ME).cast(ice).cast(fire);
    assert_eq!(casts(&catch_up(&mut host, 3)), []);
    now(&mut host, Command::resume());
    assert_eq!(casts(&catch_up(&mut host, 5)), [(7, ice), (8, fire)]);
}

#[test]
fn casts_beyond_the_limit_are_ignored() {
    let mut host = host();
    let fire = ability(&host, "fire");
    for _ in 0..100 {
        host.controls(ME).cast(fire);
    }
    assert_eq!(casts(&catch_up(&mut host, 30)).len(), Controls::MAX_CASTS);
}

#[test]
fn a_stand_in_plays_until_the_game_gives_an_input() {
    let mut host = host_of(hero().stand_in());
    host.controls(ME);
    assert_eq!(casts(&catch_up(&mut host, 5)).len(), 5);
    assert_eq!(host.battle().input(ME), None);
    host.controls(ME).attack(false);
    assert_eq!(casts(&catch_up(&mut host, 5)), []);
}

#[test]
fn a_player_without_a_unit_is_rejected_once_and_heard_when_it_has_one() {
    let mut host = host();
    host.controls(Player(3)).stick(1.0, 0.0);
    let events = catch_up(&mut host, 5);
    assert_eq!(events.iter().filter(|event| matches!(event.kind, EventKind::Rejected { .. })).count(), 1);
    now(&mut host, Command::spawn("heroes", hero().name("late").player(Player(3))));
    catch_up(&mut host, 3);
    assert!(host.battle().input(Player(3)).unwrap().is_moving());
    assert_eq!(host.battle().input(ME), None);
}
