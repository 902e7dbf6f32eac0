//! Delay, prediction and clocks.

use crate::table::{CALM, FRAME, Luck, Table, ms, right, trip, yard};
use fracas_core::{Input, Player};
use fracas_net::{Join, Notice, Settings, Status};
use std::time::Duration;

fn pair(join: Join, round_trip: u64) -> Table {
    let mut table = Table::new(&yard(&[]), Settings::new().seats(2));
    table.join(join.clone(), trip(round_trip));
    table.join(join, trip(round_trip));
    table
}

fn shown(table: &Table, guest: usize) -> u64 {
    table.guests[guest].client().battle().unwrap().tick().0
}

/// The frames from a press until the hero is seen to move.
fn felt_delay(join: Join, round_trip: u64) -> usize {
    let mut table = Table::new(&yard(&[CALM]), Settings::new().seats(1));
    table.join(join, trip(round_trip));
    table.frames(240);
    let place = |table: &Table| table.guests[0].client().battle().unwrap().unit_named("hero0").unwrap().position();
    let before = place(&table);
    table.guests[0].connection().controls().input(right());
    (0..100).take_while(|_| (table.frames(1), place(&table) == before).1).count()
}

#[test]
fn lockstep_shows_only_what_is_confirmed() {
    let (mut table, luck) = (pair(Join::new().prediction(0), 100), &mut Luck::new(1));
    table.frames(60);
    for _ in 0..300 {
        table.play(1, luck);
        let frame = table.guests[0].client().frame().unwrap();
        assert_eq!(frame.confirmed_tick(), frame.view().battle().tick());
        assert!(frame.events().iter().all(|shown| shown.is_confirmed()));
    }
    let stats = table.guests[0].connection().stats();
    assert_eq!((stats.rollbacks, stats.late_inputs), (0, 0));
}

#[test]
fn the_input_delay_fits_the_line() {
    // 100 ms are 6 ticks, and 300 are 18. Frames add up to 3, and three quarters of the window are taken off.
    for (join, round_trip, frames) in [
        (Join::new().prediction(0), 0, 1..=3),
        (Join::new().prediction(0), 100, 6..=9),
        (Join::new().prediction(0), 300, 18..=21),
        (Join::new(), 50, 2..=2),
        (Join::new(), 300, 12..=15),
        (Join::new().prediction(30).input_delay(0), 300, 0..=0),
        (Join::new().input_delay(5), 0, 5..=5),
    ] {
        let felt = felt_delay(join.clone(), round_trip);
        assert!(frames.contains(&felt), "{felt} frames with {round_trip} ms and {join:?}");
    }
}

#[test]
fn the_delay_follows_a_line_that_changes_and_time_only_stretches() {
    let (mut table, luck) = (pair(Join::new(), 40), &mut Luck::new(2));
    table.play(120, luck);
    let mut delays = Vec::new();
    for round_trip in [80, 120, 160, 200, 160, 120, 80, 40] {
        table.network.set_conditions(table.guests[0].line, trip(round_trip));
        for _ in 0..24 {
            let before = shown(&table, 0);
            table.play(10, luck);
            assert!((9..=11).contains(&(shown(&table, 0) - before)), "at {round_trip} ms");
        }
        delays.push(table.guests[0].connection().stats().input_delay.as_millis());
    }
    // At 200 ms, 100 are hidden by prediction. At 40, the usual two ticks are left.
    assert!((100..=170).contains(&delays[3]) && (30..=36).contains(&delays[7]), "{delays:?}");
}

#[test]
fn a_clock_that_drifts_stays_in_step() {
    use fracas_net::{Authority, Client, Peer, Session, Transmit};
    for speed in [0.99, 1.01] {
        let file = yard(&[CALM]);
        let mut authority = Authority::new(file.content(), Settings::new().seats(1), 1);
        let (mut client, luck) = (Client::new(file.content(), Join::new()), &mut Luck::new(3));
        for now in (0..7_200).map(|frame| FRAME * frame) {
            let own = now.mul_f64(speed) + Duration::from_secs(1_000_000);
            client.connection_mut().controls().input(luck.input());
            client.update(own);
            client.connection_mut().transmit(|message| match message {
                Transmit::Datagram(bytes) | Transmit::Reliable(bytes) => authority.receive(now, Peer(0), bytes),
                Transmit::Close => panic!("it hangs up"),
            });
            authority.advance(now, &mut ());
            authority.transmit(|_, message| match message {
                Transmit::Datagram(bytes) | Transmit::Reliable(bytes) => client.receive(own, bytes),
                Transmit::Close => panic!("it is dropped"),
            });
        }
        // Left alone it would be 72 ticks out.
        let tick = authority.matches().next().unwrap().battle().tick().0;
        assert!(client.battle().unwrap().tick().0.abs_diff(tick) <= 2);
        assert!(client.connection().stats().late_inputs < 10);
    }
}

#[test]
fn a_full_window_waits_and_then_goes_on() {
    let (mut table, luck) = (Table::new(&yard(&[]), Settings::new().seats(2)), &mut Luck::new(4));
    table.join(Join::new(), trip(60).outage(ms(2_000)..ms(5_000)));
    table.join(Join::new(), trip(60));
    table.play(290, luck);
    assert_eq!(shown(&table, 0), table.guests[0].client().confirmed().unwrap().0.0 + 8);
    assert!(shown(&table, 0) < 135 && shown(&table, 1) > 280, "the other does not wait");
    table.play(60, luck);
    assert!(shown(&table, 0).abs_diff(table.tick()) <= 6);
    assert_eq!(table.guests[0].notices.iter().filter(|it| matches!(it, Notice::Resynced { .. })).count(), 1);
}

#[test]
fn a_missing_input_repeats_the_last_and_a_late_one_takes_the_next_free_tick() {
    let mut table = Table::new(&yard(&[CALM]), Settings::new().seats(1));
    table.join(Join::new(), trip(60).outage(ms(2_000)..ms(3_000)));
    table.guests[0].connection().controls().input(right());
    table.frames(130);
    let shout = table.content.ability("shout");
    for _ in 0..5 {
        table.guests[0].connection().controls().input(right().cast(shout));
        table.frames(3);
    }
    assert!(table.game().battle().input(Player(0)).unwrap().is_moving());
    table.frames(120);
    let casts: Vec<_> = table.log.inputs.iter().filter(|(.., input)| input.ability().is_some()).collect();
    assert_eq!(casts.iter().map(|(tick, ..)| tick - casts[0].0).collect::<Vec<_>>(), [0, 1, 2, 3, 4]);
    assert!(casts.iter().all(|(tick, _, input)| *tick >= 175 && input.sequence_number() < 150));
}

#[test]
fn one_late_input_does_not_delay_a_moving_stick_for_good() {
    let (mut table, luck) = (Table::new(&yard(&[CALM]), Settings::new().seats(1)), &mut Luck::new(5));
    table.join(Join::new(), trip(60).outage(ms(2_000)..ms(2_500)));
    for frame in 0..240 {
        table.guests[0].connection().controls().input(luck.input().attack(frame % 2 == 0));
        table.frames(1);
    }
    let late = table.log.inputs.iter().filter(|(tick, _, input)| u64::from(input.sequence_number()) < *tick);
    assert!((1..=8).contains(&late.count()));
}

#[test]
fn a_slow_spectator_does_not_fall_behind() {
    let (mut table, luck) = (pair(Join::new(), 40), &mut Luck::new(6));
    let spectator = table.join(Join::new().spectator(), trip(200).loss(0.1));
    // Four frames a second, and once none for seven seconds.
    for frame in 0..1_800 {
        table.guests[spectator].is_running = frame % 15 == 14 && !(600..1_020).contains(&frame);
        table.play(1, luck);
    }
    assert!(table.tick() - shown(&table, spectator) < 30);
    assert_eq!(table.guests[spectator].connection().stats().desyncs, 0);
}

#[test]
fn a_match_outlasts_every_short_counter() {
    // 72,000 ticks pass 16 bits, and the stamps wrap four times.
    let mut table = Table::new(
        &yard(&[CALM, "rules.tick_rate=240", "teams.heroes.units.6.stand_in=false"]),
        Settings::new().seats(1),
    );
    table.join(Join::new().prediction(40), trip(50));
    for frame in 0..6_000 {
        table.guests[0].connection().controls().input(Input::new().attack(frame % 2 == 0));
        table.pass(ms(50));
    }
    let stats = table.guests[0].connection().stats();
    assert_eq!((table.guests[0].status(), stats.late_inputs), (Status::Playing, 0));
    assert!(table.log.inputs.len() > 5_980 && table.log.inputs.last().unwrap().2.sequence_number() > 71_000);
}

#[test]
fn the_bandwidth_does_not_depend_on_the_units() {
    let bytes = |rats: u32| {
        let file = yard(&[
            &format!("teams.rats.waves.0.units.0.count={rats}"),
            "teams.rats.waves.0.times=1",
            "units.rat.max_health=9999",
        ]);
        let mut table = Table::new(&file, Settings::new().seats(4));
        (0..4).for_each(|_| _ = table.join(Join::new(), trip(100)));
        let mut before = table.guests[0].connection().stats();
        for frame in 0..360 {
            if frame == 120 {
                before = table.guests[0].connection().stats();
            }
            for (index, guest) in table.guests.iter_mut().enumerate() {
                let angle = frame as f32 / 10.0 + index as f32;
                guest.connection().controls().stick(angle.cos(), angle.sin());
            }
            table.frames(1);
        }
        let after = table.guests[0].connection().stats();
        [(after.bytes_sent - before.bytes_sent) / 4, (after.bytes_received - before.bytes_received) / 4]
    };
    let [few, many] = [1, 100].map(bytes);
    assert_eq!(few, many);
    assert!(few.iter().all(|&bytes| bytes <= 4_000), "{few:?} bytes a second");
}
