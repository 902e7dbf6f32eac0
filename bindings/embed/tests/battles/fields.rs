//! Every field of the JSON that the bindings give, and every key that they take, against the record in `api.txt`.

use super::{DRILL, load};
use fracas_embed::Status;
use fracas_embed::{Battle, Call, Content, Delivery, EVENTS_NEW, EventKind, Json, Loader, Result, Scope, Server};
use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::{env, fs};

#[derive(Default)]
struct Fields(BTreeSet<String>);

impl Fields {
    fn note(&mut self, path: &str, value: &Json) {
        let sort = match value {
            Json::Null => return,
            Json::Bool(_) => "truth",
            Json::Number(number) if number.is_f64() => "number",
            Json::Number(_) => "whole",
            Json::String(_) => "text",
            Json::Array(items) => return items.iter().for_each(|item| self.note(&format!("{path}[]"), item)),
            Json::Object(fields) => {
                let has_own_keys = path.ends_with(".stats") || path.ends_with(".counters");
                for (key, field) in fields {
                    let path = format!("{path}.{}", if has_own_keys { "*" } else { key });
                    self.0.insert(format!("gives {path}"));
                    self.note(&path, field);
                }
                return;
            }
        };
        self.0.insert(format!("gives {path}: {sort}"));
    }

    fn note_by_event(&mut self, noun: &str, value: &Json) {
        self.note(&format!("{noun} {}", value["event"].as_str().unwrap()), value);
    }

    fn note_notices(&mut self, notices: Json) {
        notices.as_array().unwrap().iter().for_each(|notice| self.note_by_event("notice", notice));
    }

    /// The answer to an unknown key lists the known ones.
    fn note_keys<T>(&mut self, noun: &str, needed: &str, call: impl FnOnce(&str) -> Result<T>) {
        let message = call(&format!("{{{needed} \"?\": 1}}")).err().unwrap().message;
        let keys = message.split_once(", only ").unwrap_or_else(|| panic!("{message}")).1.split(", ");
        self.0.extend(keys.map(|key| format!("takes {noun}.{key}")));
    }

    fn of_a_battle(&mut self) {
        let content = Loader::default().load_file("../../crates/content/tests/samples/format-1/battle.toml").unwrap();
        self.note("content", &content.describe());
        let (mut battle, mut kinds) = (Battle::new(&content, 1, r#"{"record": "all"}"#).unwrap(), BTreeSet::new());
        while !kinds.contains(&(EventKind::Ended as usize)) {
            battle.step().unwrap();
            for (index, event) in super::events(&mut battle).into_iter().enumerate() {
                self.note_by_event("event", &battle.describe_event(EVENTS_NEW, index).unwrap());
                kinds.insert(event.kind as usize);
            }
            if battle.state().tick.is_multiple_of(15) {
                super::units(&battle)
                    .iter()
                    .for_each(|unit| self.note("unit", &battle.describe_unit(unit.id).unwrap()));
            }
        }
        let unseen = (1..EventKind::NAMES.len()).filter(|kind| !kinds.contains(kind));
        assert_eq!(Vec::from_iter(unseen.map(|kind| EventKind::NAMES[kind])), [""; 0]);
        let replay = battle.replay().unwrap();
        self.note_notices(Battle::from_replay(&content, &replay[..replay.len() - 5], "").unwrap().take_notices());
        self.note_keys("replay", "", |options| Battle::from_replay(&content, &replay, options));
    }

    fn of_mistakes(&mut self) {
        for text in ["include = ['absent.toml']", "units.a.armr = 1"] {
            self.note("diagnostic", &Loader::default().load_text(text).unwrap_err().diagnostics[0]);
        }
    }

    /// Its first client is denied, falls out of step and is lost. The second opens a new match, and sees its end.
    fn of_a_match(&mut self) {
        let (mut loader, calls) = (Loader::default(), AtomicI64::new(0));
        let unruly = move |scope: &mut Scope, call: &Call| {
            scope.add_shield(call.own, calls.fetch_add(1, Ordering::Relaxed) + 1, -1).map_err(|error| error.message)
        };
        loader.add_command("unruly", "", None, Arc::new(unruly)).unwrap();
        let content = loader.load_text(&format!("rules.time_limit = 3\n{DRILL}")).unwrap();
        let mut server = Server::carried(&content, r#"{"allow": ["unruly"], "max_matches": 2}"#, [1; 16]).unwrap();
        let mut clients = [(); 2].map(|()| Battle::connect(&content, "").unwrap());
        clients[0].command(r#"{"do": "custom", "custom": "unruly", "id": 0}"#).unwrap();
        clients[0].command(r#"{"do": "give", "item": "crown", "id": 0}"#).unwrap();
        for frame in 0..170 {
            let peer = usize::from(frame >= 50);
            if frame == 50 {
                server.disconnect(0).unwrap();
            }
            exchange(&mut server, peer as u64, &mut clients[peer]);
            self.note("match", &clients[peer].describe_match().unwrap());
            self.note_notices(clients[peer].take_notices());
            self.note_notices(server.take_notices());
        }
    }

    fn of_options(&mut self, content: &Content) {
        self.note_keys("battle", "", |options| Battle::new(content, 0, options));
        self.note_keys("connect", "", |options| Battle::connect(content, options));
        self.note_keys("server", "", |options| Server::carried(content, options, [0; 16]));
        let server = Server::carried(content, "", [0; 16]).unwrap();
        // Beside this key it takes those of a battle's commands, but for `tick` and `issuer`.
        let unbegun = server.command(r#"{"do": "pause", "match": 1}"#).unwrap_err();
        self.0.extend((unbegun.status == Status::Unsupported).then(|| "takes server command.match".into()));
        let mut battle = Battle::new(content, 0, "").unwrap();
        for (verb, needed) in [
            ("pause", ""),
            ("resume", ""),
            ("spawn", r#""team": "a", "unit": "a", "at": [0, 0],"#),
            ("apply", r#""id": 0, "effect": "a","#),
            ("input", r#""player": 0,"#),
            ("stand_in", r#""player": 0,"#),
            ("order", r#""id": 0, "hold": true,"#),
            ("give", r#""id": 0, "item": "a","#),
            ("take", r#""id": 0, "item": "a","#),
            ("choose", r#""player": 0, "item": "a","#),
            ("custom", r#""custom": "a","#),
        ] {
            self.note_keys(&format!("command {verb}"), &format!(r#""do": "{verb}", {needed}"#), |it| {
                battle.command(it)
            });
        }
    }

    #[cfg(feature = "quic")]
    fn of_sockets(&mut self, content: &Content) {
        self.note_keys("sockets listen", "", |options| Server::listen(content, options));
        let server = Server::listen(content, "").unwrap();
        self.note_keys("sockets join", "", |options| Battle::join(content, server.code().unwrap(), options));
        self.note_keys("sockets fetch", "", |options| Loader::default().fetch(server.code().unwrap(), options));
    }
}

pub(super) fn exchange(server: &mut Server, peer: u64, client: &mut Battle) {
    client.advance(1.0 / 30.0).unwrap();
    while let (Delivery::Datagram | Delivery::Reliable, bytes) = client.transmit().unwrap() {
        server.receive(peer, &bytes).unwrap();
    }
    server.advance(1.0 / 30.0).unwrap();
    loop {
        match server.transmit().unwrap() {
            (_, Delivery::Nothing, _) => break,
            (to, Delivery::Datagram | Delivery::Reliable, bytes) if to == peer => client.receive(&bytes).unwrap(),
            _ => {}
        }
    }
}

#[test]
fn no_field_or_key_is_lost_and_new_ones_are_recorded() {
    let (mut fields, drill) = (Fields::default(), load(DRILL));
    fields.of_a_battle();
    fields.of_mistakes();
    fields.of_a_match();
    fields.of_options(&drill);
    let record = fs::read_to_string("api.txt").unwrap();
    let recorded = BTreeSet::from_iter(record.lines().map(String::from));
    #[cfg(feature = "quic")]
    fields.of_sockets(&drill);
    #[cfg(not(feature = "quic"))]
    fields.0.extend(recorded.iter().filter(|line| line.starts_with("takes sockets")).cloned());

    let (broken, new) =
        (Vec::from_iter(recorded.difference(&fields.0)), Vec::from_iter(fields.0.difference(&recorded)));
    assert!(broken.is_empty(), "these were promised, and are gone or changed (see docs/stability.md): {broken:#?}");
    match env::var_os("UPDATE_PAGES") {
        Some(_) => fs::write("api.txt", String::from_iter(fields.0.iter().map(|line| format!("{line}\n")))).unwrap(),
        None => assert!(new.is_empty(), "to promise these for ever, run this test with UPDATE_PAGES=1: {new:#?}"),
    }
}
