//! What the layer adds to the library: records, JSON, and one battle over three sources.

mod fields;

use fracas_embed::{Battle, Content, Delivery, EVENTS_NEW, Event, EventKind, Link, Loader, NONE, Outcome, Server};
use fracas_embed::{Json, Status, Unit, fracas};
use std::sync::Arc;

/// Ten hits, one a second from tick 0, kill the troll in tick 270.
const DRILL: &str = r#"
    units = { archer = { attack_damage = 10, attack_range = 20, move_speed = 3 }, troll = { move_speed = 0 } }
    teams.left.units = [{ unit = "archer", at = [10, 16], player = 0, stand_in = true }]
    teams.right.units = [{ unit = "troll", at = [14, 16] }]
"#;

fn load(text: &str) -> Content {
    Loader::default().load_text(text).unwrap()
}

fn events(battle: &mut Battle) -> Vec<Event> {
    let mut events = Vec::new();
    battle.events(EVENTS_NEW, |event| events.push(event)).unwrap();
    events
}

fn units(battle: &Battle) -> Vec<Unit> {
    let mut units = Vec::new();
    battle.units(|unit| units.push(unit));
    units.sort_by_key(|unit| unit.id);
    units
}

#[test]
fn a_record_agrees_with_the_details_of_its_event() {
    let mut kinds = std::collections::BTreeSet::new();
    for file in ["rockpool/match.toml", "rockpool/brawl.toml", "lanternkeep/game.toml"] {
        let content = Loader::default().load_file(&format!("../../examples/{file}")).unwrap();
        let mut battle = Battle::new(&content, 1, "").unwrap();
        for _ in 0..900 {
            battle.step().unwrap();
            for (index, event) in events(&mut battle).into_iter().enumerate() {
                let details = battle.describe_event(EVENTS_NEW, index).unwrap();
                assert_eq!(details["event"], EventKind::NAMES[event.kind as usize]);
                let (name, fields) = (battle.label(event.name).unwrap(), details.as_object().unwrap());
                assert!(name.is_empty() || fields.values().any(|value| value == name), "{event:?} {details}");
                let is_near = |value: f64| (value - f64::from(event.amount)).abs() < 1e-3;
                assert!(event.amount == 0.0 || fields.values().filter_map(Json::as_f64).any(is_near), "{details}");
                kinds.insert(event.kind as u32);
            }
        }
    }
    assert!(kinds.len() > 24, "{kinds:?}");
    assert_eq!(EventKind::NAMES[EventKind::Ended as usize..], ["ended"]);
}

#[test]
fn a_command_that_is_not_understood_says_why() {
    let mut battle = Battle::new(&load(DRILL), 0, "").unwrap();
    for (command, words) in [
        ("", "\"do\" is missing"),
        ("[1]", "must be a JSON object"),
        ("{do: 1}", "line 1 column 2"),
        (&"[".repeat(100_000), "recursion limit"),
        (r#"{"do": "jump"}"#, "one of pause, resume"),
        (r#"{"do": "pause", "tick": -1}"#, "\"tick\" must be a whole number"),
        (r#"{"do": "pause", "tick": 1e17}"#, "above 2^53, as text"),
        (r#"{"do": "pause", "tik": 1}"#, "no key \"tik\""),
        (r#"{"do": "input", "player": 256}"#, "from 0 to 255"),
        (r#"{"do": "input", "player": 0, "left": true, "move": [1, 0]}"#, "cannot go with the keys"),
        (r#"{"do": "order", "id": 0, "move_to": [1e9, 0]}"#, "within 65536"),
        (r#"{"do": "order", "id": 0, "hold": true, "attack": 1}"#, "exactly one of"),
        (r#"{"do": "give", "item": "sword"}"#, "\"name\" or \"id\" is missing"),
    ] {
        let error = battle.command(command).unwrap_err();
        assert!(error.status == Status::BadArgument && error.message.contains(words), "{error}");
    }
}

#[test]
fn a_replay_from_mid_battle_is_whole_and_the_recording_goes_on() {
    let content = load(DRILL);
    let mut battle = Battle::new(&content, 7, r#"{"record": "all"}"#).unwrap();
    for ticks in [100, 171] {
        battle.run(ticks).unwrap();
        let bytes = battle.replay().unwrap();
        let mut rerun = Battle::from_replay(&Loader::default().load_stored(&bytes).unwrap(), &bytes, "").unwrap();
        let mut hits = 0;
        for _ in 0..1000 {
            rerun.advance(0.05).unwrap();
            hits += events(&mut rerun).iter().filter(|event| event.kind == EventKind::Hit).count() as u64;
        }
        assert_eq!((rerun.checksum().unwrap(), rerun.state().notice_count), (battle.checksum().unwrap(), 0));
        assert_eq!(hits, battle.state().tick.div_ceil(30));
        let other = Battle::from_replay(&load(&DRILL.replace("10,", "11,")), &bytes, "");
        assert_eq!(other.err().unwrap().status, Status::BadData);
    }
    assert_eq!((battle.state().outcome, battle.state().winner), (Outcome::Win, 0));

    let bytes = battle.replay().unwrap();
    let mut cut = Battle::from_replay(&content, &bytes[..bytes.len() - 5], "").unwrap();
    assert_eq!(cut.take_notices()[0]["event"], "cut_short");
}

#[test]
fn a_restore_starts_the_recording_again() {
    let content = load(DRILL);
    let mut battle = Battle::new(&content, 7, r#"{"record": "inputs"}"#).unwrap();
    battle.run(50).unwrap();
    let snapshot = battle.snapshot().unwrap();
    battle.run(50).unwrap();
    battle.restore(&snapshot).unwrap();
    battle.run(10).unwrap();
    let replay = fracas::replay::Replay::from_bytes(&battle.replay().unwrap()).unwrap();
    assert_eq!((replay.first_tick().0, replay.last_tick().0), (50, 60));
}

#[test]
fn a_run_plays_a_tap_once_and_keeps_what_is_held() {
    let mut battle = Battle::new(&load(DRILL), 0, "").unwrap();
    battle.controls(0).unwrap().directions(true, false, false, false).directions(false, false, false, false);
    battle.run(30).unwrap();
    battle.controls(0).unwrap().stick(-1.0, 0.0);
    battle.run(30).unwrap();
    assert_eq!((units(&battle)[0].x, units(&battle)[0].y), (7.0, 16.1));
}

#[test]
fn a_stand_in_plays_until_the_controls_are_touched_again() {
    let mut battle = Battle::new(&load(DRILL), 0, "").unwrap();
    let mut health_after_a_second = |change: fn(&mut Battle)| {
        change(&mut battle);
        battle.run(30).unwrap();
        units(&battle)[1].health
    };
    assert_eq!(health_after_a_second(|it| _ = it.controls(0).unwrap().attack(false)), 100.0);
    assert_eq!(health_after_a_second(|it| it.command(r#"{"do": "stand_in", "player": 0}"#).unwrap()), 90.0);
    assert_eq!(health_after_a_second(|it| _ = it.controls(0).unwrap().attack(false)), 90.0);
}

#[test]
fn a_server_lets_through_only_the_allowed_custom_commands_to_either_kind_of_client() {
    let mut loader = Loader::default();
    for name in ["mend", "cheat"] {
        let run = Arc::new(|scope: &mut fracas_embed::Scope, call: &fracas_embed::Call| {
            scope.add_shield(call.own, 7_000_000, -1).map_err(|error| error.message)
        });
        loader.add_command(name, "", None, run).unwrap();
    }
    let content = loader.load_text(DRILL).unwrap();
    for options in ["", r#"{"thin": true}"#] {
        let mut server = Server::carried(&content, r#"{"allow": ["mend"]}"#, [1; 16]).unwrap();
        let mut client = Battle::connect(&content, options).unwrap();
        assert_eq!((client.state().link, client.state().player, units(&client)), (Link::Connecting, NONE, vec![]));
        for (name, unit) in [("mend", 0), ("mend", 1), ("cheat", 0)] {
            client.command(&format!(r#"{{"do": "custom", "custom": "{name}", "id": {unit}}}"#)).unwrap();
        }
        let mut hits = 0;
        for _ in 0..150 {
            client.advance(1.0 / 60.0).unwrap();
            hits += events(&mut client).iter().filter(|event| event.kind == EventKind::Hit && event.tick > 0).count();
            while let (Delivery::Datagram | Delivery::Reliable, bytes) = client.transmit().unwrap() {
                server.receive(0, &bytes).unwrap();
            }
            server.advance(1.0 / 60.0).unwrap();
            while let (_, Delivery::Datagram | Delivery::Reliable, bytes) = server.transmit().unwrap() {
                client.receive(&bytes).unwrap();
            }
        }
        assert_eq!(Vec::from_iter(units(&client).iter().map(|it| (it.health, it.shield))), [(100.0, 7.0), (70.0, 0.0)]);
        assert_eq!(hits, 2);
        assert_eq!(client.take_notices().as_array().unwrap().iter().filter(|it| it["event"] == "denied").count(), 2);
    }
}

#[test]
fn a_server_refuses_to_allow_what_is_no_custom_command() {
    let error = Server::carried(&load(DRILL), r#"{"allow": ["spawn"]}"#, [1; 16]).err().unwrap();
    assert!(error.status == Status::BadArgument && error.message.contains("none is called \"spawn\""), "{error}");
}

#[test]
fn a_server_gives_a_command_to_one_match_or_to_each() {
    let content = load(DRILL);
    let mut server = Server::carried(&content, r#"{"max_matches": 2}"#, [1; 16]).unwrap();
    let mut clients = [(); 2].map(|()| Battle::connect(&content, "").unwrap());
    let mut units_after_a_while = |server: &mut Server| {
        for peer in [0, 1] {
            (0..20).for_each(|_| fields::exchange(server, peer as u64, &mut clients[peer]));
        }
        clients.each_ref().map(|client| units(client).len())
    };
    let spawn = |more: &str| format!(r#"{{"do": "spawn", "team": "left", "unit": "troll", "at": [2, 2]{more}}}"#);
    assert_eq!(server.command(&spawn("")).unwrap_err().status, Status::Unsupported);
    assert_eq!(units_after_a_while(&mut server), [2, 2]);
    assert_eq!(server.command(&spawn(r#", "match": 3"#)).unwrap_err().status, Status::Unsupported);
    assert_eq!(server.command(&spawn(r#", "tick": 99"#)).unwrap_err().status, Status::BadArgument);
    server.command(&spawn("")).unwrap();
    server.command(&spawn(r#", "match": 2"#)).unwrap();
    assert_eq!(units_after_a_while(&mut server), [3, 4]);
}

#[test]
fn the_offer_of_nobody_in_particular_is_that_of_the_own_seat() {
    let learner = "talents.grit = {}
        abilities.learn = { auto = true, cooldown = 99, target = 'self', do = [{ offer = ['grit'], count = 1 }] }
        units = { idler = {}, pupil = { abilities = ['learn'] } }
        teams.left.units = [{ unit = 'idler', at = [2, 2], player = 0 }]
        teams.right.units = [{ unit = 'pupil', at = [30, 30], player = 1 }]";
    let content = load(learner);
    for options in [r#"{"player": 1}"#, r#"{"player": 1, "thin": true}"#] {
        let mut server = Server::carried(&content, r#"{"start_with": 1}"#, [1; 16]).unwrap();
        let mut client = Battle::connect(&content, options).unwrap();
        assert_eq!(client.offer(NONE).unwrap(), Json::Array(vec![]));
        (0..30).for_each(|_| fields::exchange(&mut server, 0, &mut client));
        assert_eq!([NONE, 0, 1].map(|player| client.offer(player).unwrap().as_array().unwrap().len()), [1, 0, 1]);
    }
}

#[test]
fn an_event_has_the_place_of_its_target_or_its_unit_also_on_a_thin_client() {
    let content = load(&DRILL.replace("attack_damage = 10", "attack_damage = 50"));
    let mut server = Server::carried(&content, "", [1; 16]).unwrap();
    let (mut local, mut thin) =
        (Battle::new(&content, 0, "").unwrap(), Battle::connect(&content, r#"{"thin": true}"#).unwrap());
    let mut seen = [vec![], vec![]];
    for _ in 0..60 {
        local.step().unwrap();
        fields::exchange(&mut server, 0, &mut thin);
        for (seen, battle) in seen.iter_mut().zip([&mut local, &mut thin]) {
            seen.extend(events(battle).iter().map(|event| (event.kind, event.x, event.y)));
        }
    }
    assert_eq!(seen[0][..2], [(EventKind::Spawned, 10.0, 16.0), (EventKind::Spawned, 14.0, 16.0)]);
    let end = [(EventKind::Hit, 14.0, 16.0), (EventKind::Died, 14.0, 16.0), (EventKind::Ended, 0.0, 0.0)];
    assert!(seen.iter().all(|seen| seen.ends_with(&end)), "{seen:?}");
}

#[test]
fn a_rejection_is_named_by_its_reason_while_there_is_room() {
    let mut battle = Battle::new(&load(DRILL), 0, "").unwrap();
    let mut reason_for = |team: &str| {
        battle.command(&format!(r#"{{"do": "spawn", "team": "{team}", "unit": "troll", "at": [2, 2]}}"#)).unwrap();
        battle.step().unwrap();
        let rejected = events(&mut battle).into_iter().find(|event| event.kind == EventKind::Rejected).unwrap();
        battle.label(rejected.name).unwrap().to_string()
    };
    assert!(reason_for("lfet").contains("\"lfet\""));
    assert!(reason_for(&"a".repeat(200_000)).contains("aaa"));
    assert_eq!(reason_for(&"b".repeat(200_000)), "the reason is only in the event's details");
    assert!(reason_for("lfet").contains("\"lfet\""));
}

#[test]
fn content_that_was_only_checked_is_not_played() {
    let mut loader = Loader::default();
    let text = format!("{DRILL}abilities.a.do = [{{ custom = 'echo' }}]");
    assert_eq!(loader.load_text(&text).unwrap_err().diagnostics[0]["line"], 5);
    loader.trust_custom();
    let content = loader.load_text(&text).unwrap();
    assert_eq!(Battle::new(&content, 0, "").err().unwrap().status, Status::Unsupported);
}

#[test]
fn a_missing_file_is_named_as_it_can_be_supplied() {
    let mut loader = Loader::default();
    loader.add_file("game/a.toml", b"include = ['../b.toml']");
    let error = loader.load_file("game/a.toml").unwrap_err();
    loader.add_file(error.diagnostics[0]["missing_file"].as_str().unwrap(), DRILL.as_bytes());
    assert_eq!(loader.load_file("game/a.toml").unwrap().describe()["teams"][1], "right");
}
