//! The bytes themselves.

use crate::table::{CALM, FRAME, Luck, right, yard};
use fracas_core::{Content, RULES_REVISION};
use fracas_net::{Authority, Client, Join, PROTOCOL, Peer, Refusal, Session, Settings, Status, ThinClient, Transmit};
use std::time::Duration;

/// One client on a perfect line, whose messages a test can read and change.
pub struct Tap<S> {
    pub authority: Authority,
    pub client: S,
    pub now: Duration,
    pub up: Vec<Vec<u8>>,
    pub down: Vec<Vec<u8>>,
}

fn bytes_of(message: Transmit<'_>) -> Option<Vec<u8>> {
    if let Transmit::Datagram(bytes) | Transmit::Reliable(bytes) = message { Some(bytes.into()) } else { None }
}

impl<S: Session> Tap<S> {
    pub fn new(content: &Content, client: S, key: u128) -> Self {
        let authority = Authority::new(content, Settings::new().seats(2).start_with(1), key);
        Self { authority, client, now: Duration::ZERO, up: Vec::new(), down: Vec::new() }
    }

    pub fn frame(&mut self, mut change_up: impl FnMut(&mut Vec<u8>), mut change_down: impl FnMut(&mut Vec<u8>)) {
        let (up, down) = (self.up.len(), self.down.len());
        self.now += FRAME;
        self.client.update(self.now);
        self.client.connection_mut().transmit(|message| self.up.extend(bytes_of(message)));
        for bytes in &mut self.up[up..] {
            change_up(bytes);
            self.authority.receive(self.now, Peer(0), bytes);
        }
        self.authority.advance(self.now, &mut ());
        self.authority.transmit(|_, message| self.down.extend(bytes_of(message)));
        for bytes in &mut self.down[down..] {
            change_down(bytes);
            self.client.receive(self.now, bytes);
        }
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.frame(|_| {}, |_| {}));
    }

    pub fn status(&self) -> Status {
        self.client.connection().status().clone()
    }
}

pub fn tap(key: u128) -> Tap<Client> {
    let file = yard(&[CALM]);
    Tap::new(file.content(), Client::new(file.content(), Join::new()), key)
}

#[test]
fn another_protocol_or_revision_of_the_rules_is_told_exactly() {
    // A hello starts with its kind, four bytes of magic, the protocol and the revision.
    let mut later = tap(1);
    later.frame(|hello| *hello = [&hello[..5], &[9], b"whatever it has in that protocol"].concat(), |_| {});
    assert_eq!(later.status(), Status::Refused(Refusal::Protocol { server: PROTOCOL.into(), client: 9 }));
    let mut revised = tap(1);
    revised.frame(|hello| hello[6] = 99, |_| {});
    assert_eq!(revised.status(), Status::Refused(Refusal::Rules { server: RULES_REVISION.into(), client: 99 }));
}

#[test]
fn datagrams_of_an_earlier_match_count_for_nothing() {
    let (mut earlier, mut later) = (tap(1), tap(2));
    earlier.client.connection_mut().controls().input(right());
    earlier.frames(400);
    later.frames(30);
    let datagrams = |messages: Vec<Vec<u8>>| messages.into_iter().filter(|bytes| bytes[0] >= 0x80);
    datagrams(earlier.up).for_each(|bytes| later.authority.receive(later.now, Peer(0), &bytes));
    datagrams(earlier.down).for_each(|bytes| later.client.receive(later.now, &bytes));
    later.frames(30);
    let battle = later.client.battle().unwrap();
    assert!(battle.tick().0 <= 61 && battle.input(fracas_core::Player(0)).is_none());
    assert_eq!((later.status(), later.client.connection().stats().desyncs), (Status::Playing, 0));
}

#[test]
fn datagrams_that_come_again_are_not_applied_again() {
    let mut tap = tap(1);
    let shout = right().cast(tap.client.connection().content().ability("shout"));
    tap.client.connection_mut().controls().input(shout);
    tap.frames(30);
    tap.up.clone().iter().skip(1).for_each(|bytes| tap.authority.receive(tap.now, Peer(0), bytes));
    for _ in 0..30 {
        tap.frames(1);
        assert_eq!(tap.authority.matches().next().unwrap().commands().count(), 0);
    }
    assert_eq!(tap.status(), Status::Playing);
}

/// It only guards against a change of the bytes, which must raise `PROTOCOL`.
#[test]
fn the_bytes_of_protocol_1_stay_as_they_are() {
    fn digest<S: Session>(content: &Content, client: S) -> u64 {
        let (mut tap, luck) = (Tap::new(content, client, 1), &mut Luck::new(1));
        for frame in 0..200 {
            let cast = content.ability("shout").filter(|_| frame % 50 == 0);
            tap.client.connection_mut().controls().input(luck.input().cast(cast));
            tap.frames(1);
        }
        siphasher::sip::SipHasher13::new().hash(&[tap.up.concat(), tap.down.concat()].concat())
    }
    let file = yard(&[]);
    let content = file.content();
    let digests =
        [digest(content, Client::new(content, Join::new())), digest(content, ThinClient::new(content, Join::new()))];
    assert_eq!((PROTOCOL, digests), (1, [12659175030750696776, 11116358456990133212]));
}
