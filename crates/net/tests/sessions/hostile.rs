//! Peers that do what no honest one does.

use crate::protocol::{Tap, tap};
use crate::table::{CALM, Luck, Table, right, trip, yard};
use fracas_core::wire::{put_bytes, put_unsigned};
use fracas_core::{Command, Player};
use fracas_net::{Client, Join, Peer, Refusal, Session, Settings, Status, ThinClient, Transmit};

/// A datagram that carries these intents from the start of the stream, with the head of an honest one.
fn forged(tap: &Tap<Client>, offset: u64, intents: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = [&tap.up.last().unwrap()[..7], &[0]].concat();
    put_unsigned(&mut bytes, offset);
    intents.iter().for_each(|intent| put_bytes(&mut bytes, intent));
    bytes
}

/// So many ticks after the last, the key for right.
fn press(ticks: u64, player: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    put_unsigned(&mut bytes, ticks);
    bytes.extend([0xC0 | player, 8]);
    bytes
}

fn verdict(attack: impl FnOnce(&Tap<Client>) -> Vec<Vec<u8>>) -> String {
    let mut tap = tap(1);
    tap.frames(30);
    attack(&tap).iter().for_each(|bytes| tap.authority.receive(tap.now, Peer(0), bytes));
    tap.authority.transmit(|_, message| {
        if let Transmit::Reliable(bytes) = message {
            tap.client.receive(tap.now, bytes);
        }
    });
    match tap.status() {
        Status::Refused(Refusal::Misconduct(why)) => why,
        other => format!("{other:?}"),
    }
}

#[test]
fn each_kind_of_misconduct_is_named() {
    assert_eq!(verdict(|tap| vec![forged(tap, 0, &[press(40, 0)])]), "Playing");
    assert_eq!(verdict(|tap| vec![forged(tap, 0, &[press(40, 1)])]), "it speaks for another player");
    assert_eq!(verdict(|tap| vec![forged(tap, 0, &[press(400, 0)])]), "it asks for a tick far in the future");
    assert_eq!(verdict(|tap| vec![forged(tap, 0, &[press(u64::MAX, 0)])]), "a number is out of range");
    assert_eq!(verdict(|tap| vec![forged(tap, 0, &[]); 5_000]), "it sends too many messages");
    assert_eq!(verdict(|tap| vec![[forged(tap, 0, &[]), vec![0xFF, 0x7F]].concat()]), "a record is too long");
    assert_eq!(verdict(|_| vec![vec![0x80; 1 << 20]]), "a message is too long");
    assert_eq!(verdict(|_| vec![b"GET / HTTP/1.1".into()]), "a message is of an unknown kind");
    assert_eq!(verdict(|_| vec![Vec::new()]), "it ends too soon");
    assert_eq!(verdict(|tap| vec![tap.up[0].clone()]), "a message is out of turn");
    let pause = |issuer| {
        let mut bytes = vec![0, 0, issuer];
        fracas_core::CommandCodec::new().write(&Command::pause(), yard(&[]).content(), &mut bytes);
        bytes
    };
    assert_eq!(verdict(|tap| vec![forged(tap, 0, &[pause(0)])]), "it speaks for another player");
    let (pauses, length) = (vec![pause(1); 100], 100 * (pause(1).len() as u64 + 1));
    assert_eq!(
        verdict(|tap| (0..11).map(|it| forged(tap, it * length, &pauses)).collect()),
        "it gives too many commands"
    );
}

#[test]
fn a_spectator_cannot_play() {
    let file = yard(&[CALM]);
    let mut tap = Tap::new(file.content(), Client::new(file.content(), Join::new().spectator()), 1);
    tap.frames(30);
    tap.authority.receive(tap.now, Peer(0), &forged(&tap, 0, &[press(1, 0)]));
    tap.frames(1);
    assert_eq!(tap.status(), Status::Refused(Refusal::Misconduct("a spectator gives no input or commands".into())));
}

#[test]
fn more_inputs_than_ticks_are_no_faster() {
    let walked = |each_tick: usize| {
        let mut tap = tap(1);
        tap.frames(30);
        let presses = (0..20).flat_map(|tick| {
            (0..each_tick).map(move |it| {
                press(
                    if it > 0 {
                        0
                    } else if tick > 0 {
                        1
                    } else {
                        35
                    },
                    0,
                )
            })
        });
        tap.authority.receive(tap.now, Peer(0), &forged(&tap, 0, &presses.collect::<Vec<_>>()));
        tap.authority.advance(tap.now + crate::table::FRAME * 12, &mut ());
        let battle = tap.authority.matches().next().unwrap().battle();
        (battle.tick().0 - 35, battle.unit_named("hero0").unwrap().position().x.ten_thousandths() - 40_000)
    };
    let (ticks, distance) = walked(10);
    assert_eq!(walked(1), (ticks, distance));
    assert!(ticks > 0 && distance.abs_diff(ticks as i32 * 10_000 / 12) <= 1);
}

#[test]
fn an_honest_client_that_gives_commands_as_fast_as_it_can_is_slowed_and_not_dropped() {
    let mut table = Table::new(&yard(&[CALM]), Settings::new().seats(1));
    table.join(Join::new(), trip(100).loss(0.2).outage(crate::table::ms(3_000)..crate::table::ms(11_000)));
    for _ in 0..1_200 {
        (0..20).for_each(|_| table.guests[0].connection().command(Command::hold("hero0")));
        table.frames(1);
    }
    assert_eq!(table.guests[0].status(), Status::Playing);
    assert!(table.guests[0].said().last().unwrap().ends_with("1024 commands already wait to be sent"));
}

#[test]
fn the_others_play_on() {
    let (mut table, luck) = (Table::new(&yard(&[]), Settings::new().seats(3)), &mut Luck::new(1));
    (0..3).for_each(|player| _ = table.join(Join::new().player(Player(player)), trip(50)));
    table.guests[2].connection().controls().input(right());
    table.frames(60);
    for _ in 0..120 {
        for _ in 0..100 {
            let garbage: Vec<_> = (0..luck.below(40)).map(|_| luck.below(256) as u8).collect();
            table.network.inject(table.guests[2].line, Transmit::Datagram(&garbage));
        }
        table.play(1, luck);
    }
    assert!(matches!(table.guests[2].status(), Status::Refused(Refusal::Misconduct(_))));
    assert_eq!(table.game().battle().input(Player(2)), None);
    table.finish();
    assert_eq!([0, 1].map(|guest| table.guests[guest].status()), [Status::Ended, Status::Ended]);
    assert_eq!(table.guests[0].connection().stats().late_inputs, 0);
}

#[test]
fn floods_within_the_rate_and_strangers_take_bounded_memory() {
    let mut tap = tap(1);
    tap.frames(30);
    let mut siege = |seconds: u64| {
        for round in 0..seconds * 60 {
            tap.now += crate::table::FRAME;
            // Pieces that never close their gap, no acknowledgement, and one request for the state after another.
            let piece = [forged(&tap, 1 + tap.now.as_micros() as u64, &[]), vec![0; 1_000]].concat();
            for (peer, bytes) in [(0, &piece[..]), (0, &[4]), (1 + round, &[7; 500]), (1 + round, &[0x80; 500])] {
                tap.authority.receive(tap.now, Peer(peer), bytes);
            }
            tap.authority.advance(tap.now, &mut ());
            tap.authority.transmit(|_, _| {});
        }
        assert_eq!(tap.authority.load().peers, 1);
    };
    let [first, later] = [20, 120].map(|seconds| allocation_counter::measure(|| siege(seconds)));
    assert!(first.bytes_max < 400_000 && later.bytes_current < 10_000, "{first:?} and {later:?}");
}

/// `fuzz/` goes further.
#[test]
fn changed_bytes_never_panic_either_side() {
    fn maul<S: Session>(mut tap: Tap<S>, luck: &mut Luck, look: impl Fn(&S)) -> bool {
        let (start, is_up) = (luck.below(50), luck.one_in(2));
        for frame in 0..80 {
            tap.client.connection_mut().controls().input(luck.input());
            let change = |bytes: &mut Vec<u8>| {
                let at = luck.below(bytes.len() as u64) as usize;
                match luck.below(if frame < start { 1 } else { 8 }) {
                    1 => bytes[at] = luck.below(256) as u8,
                    2 => bytes.truncate(at),
                    3 => _ = bytes.splice(at..at, [0xFF; 9].into_iter().take(luck.below(10) as usize)),
                    _ => {}
                }
            };
            if is_up {
                tap.frame(change, |_| {})
            } else {
                tap.frame(|_| {}, change)
            }
            look(&tap.client);
        }
        tap.status().is_final()
    }
    let (file, mut refused) = (yard(&[]), 0);
    let content = file.content();
    for seed in 0..300 {
        let luck = &mut Luck::new(seed);
        refused +=
            usize::from(maul(Tap::new(content, Client::new(content, Join::new()), 1), luck, |it| _ = it.confirmed()));
        let look = |it: &ThinClient| {
            it.frame().into_iter().flat_map(|frame| frame.units()).for_each(|unit| _ = unit.kind_name())
        };
        refused += usize::from(maul(Tap::new(content, ThinClient::new(content, Join::new()), 1), luck, look));
    }
    assert!(refused > 300);
}
