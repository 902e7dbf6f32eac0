//! A short match, in which the bytes say what happens to each message on its way to the authority or to the client.

#![no_main]

use fracas_core::{Command, Content, Input, Player};
use fracas_net::{Authority, Client, Join, Peer, Session, Settings, ThinClient, Transmit};
use std::hint::black_box;
use std::sync::LazyLock;
use std::time::Duration;

const FRAMES: u32 = 40;

static CONTENT: LazyLock<Content> = LazyLock::new(|| {
    let text = include_str!("../../crates/net/tests/sessions/yard.toml");
    let loader = fracas_content::Loader::new().set("teams.rats.waves.0.time=0.1").set("rules.tick_rate=20");
    loader.load_toml(text).unwrap().content().clone()
});

/// Lets some messages pass, tampers with one, and so on.
struct Meddler<'a> {
    plan: &'a [u8],
    passing: u8,
    last: Vec<u8>,
}

impl Meddler<'_> {
    fn byte(&mut self) -> u8 {
        self.plan.split_off_first().copied().unwrap_or(0)
    }

    fn carry(&mut self, message: Transmit<'_>, arrivals: &mut Vec<Vec<u8>>) {
        let (Transmit::Datagram(bytes) | Transmit::Reliable(bytes)) = message else { return };
        let mut bytes = bytes.to_vec();
        while self.passing == 0 && !self.plan.is_empty() {
            let (kind, place, length) = (self.byte(), u16::from_le_bytes([self.byte(), self.byte()]), self.byte());
            let at = usize::from(place) % (bytes.len() + 1);
            let new = self.plan.split_off(..self.plan.len().min(usize::from(length % 64))).unwrap_or_default();
            match kind % 6 {
                0 => bytes[at..].iter_mut().zip(new).for_each(|(byte, new)| *byte = *new),
                1 => drop(bytes.splice(at..at, new.iter().copied())),
                2 => drop(bytes.splice(at.., new.iter().copied())),
                3 => arrivals.push(new.into()),
                4 => arrivals.push(self.last.clone()),
                _ => return self.passing = kind / 6,
            }
            self.passing = kind / 6;
        }
        self.passing = self.passing.saturating_sub(1);
        self.last.clone_from(&bytes);
        arrivals.push(bytes);
    }
}

fn play<S: Session>(mut client: S, [mut up, mut down]: [Meddler<'_>; 2], look: impl Fn(&S)) {
    let mut authority = Authority::new(&CONTENT, Settings::new().seats(2).start_with(1), 1);
    let mut arrivals = Vec::new();
    for frame in 0..FRAMES {
        let (now, connection) = (Duration::from_millis(50) * frame, client.connection_mut());
        let input = Input::new().directions(frame % 3 == 0, false, false, true).attack(true);
        connection.controls().input(input.cast(CONTENT.ability("shout").filter(|_| frame % 8 == 0)));
        match frame {
            10 => connection.command(Command::attack("hero0", "hero1")),
            14 => connection.command(Command::choose(Player(0), "might")),
            16 => authority.matches_mut().for_each(|game| game.queue(Command::apply("hero0", "level"))),
            34 => authority.shut_down(),
            _ => {}
        }
        client.update(now);
        look(&client);
        client.connection_mut().notices().for_each(|notice| drop(notice.to_string()));
        client.connection_mut().transmit(|message| up.carry(message, &mut arrivals));
        arrivals.drain(..).for_each(|bytes| authority.receive(now, Peer(0), &bytes));
        authority.advance(now, &mut ());
        authority.transmit(|_, message| down.carry(message, &mut arrivals));
        arrivals.drain(..).for_each(|bytes| client.receive(now, &bytes));
    }
}

fn look_at_pictures(client: &ThinClient) {
    let Some(frame) = client.frame() else { return };
    for unit in frame.units() {
        black_box((unit.kind_name(), unit.player(), unit.target(), unit.casting(), CONTENT.team_name(unit.team())));
        black_box(unit.effects().count() + unit.abilities().count() + unit.counters().count());
    }
    black_box((
        frame.projectiles().count(),
        frame.zones().count(),
        frame.offer_names(Player(0)).count(),
        frame.outcome(),
    ));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, passing, plan @ ..] = bytes else { return };
    let meddlers = [0, 1].map(|side| Meddler {
        plan: if choice & 1 == side { plan } else { &[] },
        passing: passing % 64,
        last: Vec::new(),
    });
    if choice & 2 == 0 {
        let look = |client: &Client| _ = black_box(client.frame().map(|frame| frame.view().units().count()));
        play(Client::new(&CONTENT, Join::new()), meddlers, look);
    } else {
        play(ThinClient::new(&CONTENT, Join::new()), meddlers, look_at_pictures);
    }
});
