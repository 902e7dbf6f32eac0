//! The lines of `serve --json` and `join --json`.

use super::hostile::admitted;
use super::{Process, YARD, yard};
use crate::surface;
use fracas::net::{Client, Join, Listen, Match, Referee, Server, Session, Settings, Transmit};
use fracas::{Amount, CombatContext, Command, CustomCommand, Loader, Registry, Tick, UnitId};
use serde_json::Value;
use std::collections::BTreeSet;
use std::time::Instant;
use tungstenite::Message;

#[test]
fn everyone_tells_of_a_pause_and_the_surface_of_news_is_as_recorded() {
    // Each second anew, since a client that is held up skips what is stale.
    let spawn = "do = 'spawn', team = 'wolves', unit = 'wolf', at = [4, 4]";
    let tries =
        (0..20).map(|second| format!("{{ tick = {0}, {spawn} }}, {{ tick = {0}, do = 'pause' }},", second * 60));
    let desk = yard().with("pause.toml", format!("commands = [{}]", tries.collect::<String>()));
    let (mut server, code) = Process::serve(&desk, "yard.toml --start-with 2");
    let mut spectator = Process::start(&desk, &format!("join {code} --spectator --thin"));
    spectator.next("joined");
    let mut stayer = Process::start(&desk, &format!("join {code}"));
    stayer.next("joined");
    let mut pauser = Process::start(&desk, &format!("join {code} --script pause.toml"));

    let tick = server.next("paused")["tick"].clone();
    for client in [&mut pauser, &mut stayer] {
        assert_eq!(client.next("paused")["tick"], tick);
    }
    if pauser.seen.iter().all(|line| line["event"] != "denied") {
        pauser.next("denied");
    }
    // A pause ends when its player leaves.
    pauser.signal("INT");
    pauser.exits(130);
    let tick = server.next("resumed")["tick"].clone();
    for client in [&mut stayer, &mut spectator] {
        assert_eq!(client.next("resumed")["tick"], tick);
    }
    server.signal("INT");
    for process in [&mut server, &mut stayer, &mut spectator] {
        process.exits(0);
    }

    let mut lines = BTreeSet::new();
    for (verb, process) in [("serve", server), ("join", spectator), ("join", stayer), ("join", pauser)] {
        process.seen.iter().for_each(|line| surface::describe(verb, line, &mut lines));
    }
    surface::describe("join", &news_of_a_held_seat(), &mut lines);
    surface::describe("join", &news_of_a_desync(), &mut lines);
    surface::describe("serve", &news_of_a_reported_desync(), &mut lines);
    surface::hold("news.txt", &lines);
}

fn news_of_a_held_seat() -> Value {
    let desk = yard();
    let (mut server, code) = Process::serve(&desk, "yard.toml --seats 1 --timeout 0.5 --no-replays");
    Process::start(&desk, &format!("join {code}")).next("began");
    server.next("left");
    Process::start(&desk, &format!("join {code}")).next("seat_held")
}

/// A game's own code, which `fracas join` does not have.
struct Gift;

impl CustomCommand for Gift {
    fn run(&self, context: &mut dyn CombatContext, _: Option<UnitId>) {
        context.add_shield(UnitId(0), Amount::ONE, None);
    }
}

/// Each second anew, since a client that is held up skips what is stale.
impl Referee for Gift {
    fn before_tick(&mut self, game: &mut Match) {
        if game.battle().tick().0 % 60 == 10 {
            game.queue(Command::custom::<String>("gift", None, []));
        }
    }
}

fn news_of_a_desync() -> Value {
    let file = Loader::new().registry(Registry::new().command("gift", |_| Ok(Gift))).load_toml(YARD).unwrap();
    let server = Server::new(file.content(), Settings::new().seats(1), Listen::new()).unwrap().spawn(Gift).unwrap();
    let desk = yard();
    let mut client = Process::start(&desk, &format!("join {} yard.toml", server.code()));
    let news = client.next("desynced");
    let [own, servers] = [0, 1].map(|side| news["saves"][side].as_str().unwrap());
    desk.fracas(&format!("diff {own} {servers}")).exits(1).prints("shield");
    server.stop().unwrap();
    client.exits(1);
    news
}

/// `fracas serve` runs no code that could differ from a client's, so this client only says that it is out of step.
fn news_of_a_reported_desync() -> Value {
    const DESYNCED_AT_TICK_1: [u8; 2] = [3, 1];
    let desk = yard();
    let (mut server, code) = Process::serve(&desk, "yard.toml --seats 1 --websocket --no-replays");
    let mut socket = admitted(code.split_once('@').unwrap().1, &code);
    let (mut client, start) = (Client::new(&fracas::load_toml(YARD).unwrap(), Join::new()), Instant::now());
    client.update(start.elapsed());
    while client.confirmed().is_none_or(|(tick, _)| tick < Tick(1)) {
        client.connection_mut().transmit(|message| {
            if let Transmit::Reliable(bytes) | Transmit::Datagram(bytes) = message {
                socket.send(Message::binary(bytes.to_vec())).unwrap();
            }
        });
        if let Message::Binary(bytes) = socket.read().unwrap() {
            client.receive(start.elapsed(), &bytes);
        }
        client.update(start.elapsed());
    }
    socket.send(Message::binary(DESYNCED_AT_TICK_1.to_vec())).unwrap();
    server.next("desynced")
}
