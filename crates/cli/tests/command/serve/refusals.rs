//! What cannot be served or joined, and how that is told.

use super::process::Process;
use super::yard;
use std::fs;
use std::net::UdpSocket;

#[test]
fn another_servers_code_and_other_content_are_told_exactly() {
    let desk = yard();
    let (_server, code) = Process::serve(&desk, "yard.toml --websocket --no-share --no-replays");
    let (_other, others) = Process::serve(&desk, "yard.toml --no-replays");
    let stale = format!("{}@{}", others.split_once('@').unwrap().0, code.split_once('@').unwrap().1);
    let fingerprint = fracas::load_toml(super::YARD).unwrap().fingerprint();
    for way in ["", "--websocket"] {
        let join = |rest: &str| desk.fracas(&format!("join {rest} {way}"));
        join(&format!("{stale} yard.toml")).refuses("the server's fingerprint is not the join code's");
        join(&format!("{} yard.toml", with_other_secret(&code))).refuses("the join code's secret is wrong");
        join(&code).refuses("the server does not share its content");
        join(&format!("{code} yard.toml --set units.wolf.armor=1"))
            .refuses(&format!("the content differs: the server's fingerprint is {fingerprint:#018x}"));
        join(&format!("{code} yard.toml --player 9")).refuses("the battle has no such player");
        join(&format!("{code} yard.toml --match 9")).refuses("the match is over, or never was");
    }
}

/// Made as the manual describes a code.
fn with_other_secret(code: &str) -> String {
    let (key, address) = code.strip_prefix("fracas1-").unwrap().split_once('@').unwrap();
    let mut key = data_encoding::BASE32_NOPAD.decode(key.to_uppercase().as_bytes()).unwrap();
    key[31] ^= 1;
    let check = ring::digest::digest(&ring::digest::SHA256, &key[..32]);
    key[32..].copy_from_slice(&check.as_ref()[..3]);
    format!("fracas1-{}@{address}", data_encoding::BASE32_NOPAD.encode(&key))
}

#[test]
fn bad_codes_scripts_and_tickets_are_refused() {
    let desk = yard().with("typo.toml", "commands = [{ tick = 0, do = 'input', player = 0, cast = 'zip' }]");
    let desk = desk.with("empty.json", "{}");
    let (_server, code) = Process::serve(&desk, "yard.toml --no-replays");
    let join = |rest: &str| desk.fracas(&format!("join {code} {rest}"));
    desk.fracas("join yard.toml").refuses("this is not a join code");
    desk.shell("echo hello | fracas join -").refuses("this is not a join code");
    desk.fracas(&format!("join {}", &code[..40])).refuses("the join code is cut short");
    join("--script typo.toml").remarks("typo.toml:1:").refuses("did you mean \"zap\"?");
    join("--script yard.toml").refuses("a script holds only commands");
    join("--script empty.json").refuses("empty.json has no commands");
    join("--script none.toml").refuses("cannot read none.toml");
    join("--set units.wolf.armor=1").refuses("--set needs a battle file");
    join("--ticket yard.toml").refuses("cannot keep a ticket in yard.toml: this is not a ticket");
    join("--ticket no/seat").refuses("its folder does not exist");
    assert_eq!(fs::read_to_string(desk.path("yard.toml")).unwrap(), super::YARD);

    let deaf = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = deaf.local_addr().unwrap();
    let nowhere = format!("{}@{address}", code.split_once('@').unwrap().0);
    desk.fracas(&format!("join {nowhere} --patience 0.2")).refuses(&format!("cannot reach {address}: no answer"));
}

#[test]
fn a_server_that_cannot_do_as_asked_does_not_start() {
    let (desk, taken) = (yard(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let (serve, address) = (|rest: &str| desk.fracas(&format!("serve yard.toml {rest}")), taken.local_addr().unwrap());
    serve(&format!("--listen {address}")).refuses(&format!("cannot listen on {address} (UDP)"));
    serve("--listen 4747").refuses("write an IP address and a port");
    serve("--advertise http://host").refuses("cannot use --advertise http://host");
    serve("--start-with 5").refuses("--start-with is 5, but a match has 4 seats");
    serve("--wait NaN").refuses("write seconds");
    serve("--replays yard.toml").refuses("cannot record in yard.toml");
    assert!(!desk.path("replays").exists());
}

#[test]
fn a_replay_that_cannot_be_written_fails_the_server_but_not_the_match() {
    let desk = yard();
    let (mut server, code) = Process::serve(&desk, "yard.toml --start-with 1 --ticks 20 --stop-after 1");
    fs::remove_dir(desk.path("replays")).unwrap();
    assert_eq!(Process::start(&desk, &format!("join {code}")).exits(0)["ticks"], 20);
    server.exits(2);
}

#[test]
fn seats_without_units_and_a_script_for_another_seat_are_warned_of() {
    let desk = yard().with("one.toml", "commands = [{ tick = 5, do = 'input', player = 1, right = true }]");
    let serve = "fracas serve yard.toml --seats 5 --start-with 1 --ticks 10 --stop-after 1 --no-replays";
    let answer = desk.shell(&format!("{serve} | fracas join - --script one.toml")).exits(0).prints("in match 1");
    answer.remarks("the file has units for 4 players").remarks("no input for this seat, player 0");
}
