//! Callers that no [`Online`](crate::Online) would be, made from bare links.

use super::*;
use crate::greeting::{Errand, Parting};
use crate::link::{End, Link, WebSocketLink};
use crate::quic::QuicLink;
use bytes::Bytes;
use fracas_content::Loader;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::{thread, time::Duration};

const WAYS: [bool; 2] = [false, true];

/// It shares so many bytes.
fn unstarted(listen: Listen, shared: usize) -> Server {
    let file = Loader::new().load_toml(fracas_content::STARTER).unwrap();
    let listen = Listen { bundle: Some(vec![7; shared].into()), ..listen.websocket(true) };
    Server::new(file.content(), Settings::new(), listen).unwrap()
}

fn server(listen: Listen, shared: usize) -> Hosted {
    unstarted(listen, shared).spawn(()).unwrap()
}

fn call(code: &JoinCode, is_websocket: bool, messages: &[Bytes]) -> Box<dyn Link> {
    let address = code.address().parse().unwrap();
    let mut link: Box<dyn Link> = match is_websocket {
        true => Box::new(WebSocketLink::dial(address, "localhost").unwrap()),
        false => Box::new(QuicLink::dial(address, code.fingerprint, Instant::now()).unwrap()),
    };
    messages.iter().for_each(|message| link.reliable(message.clone()));
    link
}

fn pump(link: &mut dyn Link) {
    if let Some(link) = link.as_quic() {
        link.read_port(Instant::now());
        link.fire_timers(Instant::now());
    }
    link.flush(Instant::now()).unwrap();
    thread::sleep(Duration::from_millis(1));
}

fn open(link: &mut dyn Link) {
    while !link.is_open() {
        pump(link);
        assert_eq!(link.receive(Instant::now()), Ok(None));
    }
    pump(link);
}

/// The bytes that came before the end, and the end.
fn end_of(mut link: Box<dyn Link>) -> (usize, End) {
    let (deadline, mut bytes) = (Instant::now() + Duration::from_secs(25), 0);
    while Instant::now() < deadline {
        pump(&mut *link);
        match link.receive(Instant::now()) {
            Ok(message) => bytes += message.map_or(0, |message| message.len()),
            Err(end) => return (bytes, end),
        }
    }
    panic!("the server has not hung up");
}

#[test]
fn a_caller_without_the_code_gets_not_a_byte() {
    let server = server(Listen::new(), 100);
    let wrong_secret = JoinCode { secret: [0; 16], ..server.code().clone() };
    let wrong_fingerprint = JoinCode { fingerprint: [0; 16], ..server.code().clone() };
    let right = Errand::Content.greeting(server.code());
    for way in WAYS {
        for (greeting, why) in [
            (Errand::Content.greeting(&wrong_secret), Parting::WrongSecret),
            (Errand::Content.greeting(&wrong_fingerprint), Parting::OtherServer),
            (format!("rule {}", server.code()).into(), Parting::NoGreeting),
            (Bytes::new(), Parting::NoGreeting),
            (vec![0xff; 900].into(), Parting::NoGreeting),
            (vec![b'a'; 1_101].into(), Parting::Misconduct),
        ] {
            assert_eq!(end_of(call(server.code(), way, &[greeting, right.clone()])), (0, End::Told(why)), "{way}");
        }
        assert_eq!(end_of(call(server.code(), way, std::slice::from_ref(&right))), (100, End::Told(Parting::Done)));
    }
}

#[test]
fn a_datagram_that_overtakes_the_greeting_is_not_taken_for_it() {
    let server = server(Listen::new(), 100);
    let mut link = call(server.code(), false, &[]);
    open(&mut *link);
    link.datagram(b"early");
    pump(&mut *link);
    link.reliable(Errand::Content.greeting(server.code()));
    assert_eq!(end_of(link), (100, End::Told(Parting::Done)));
}

#[test]
fn those_who_do_not_greet_or_speak_or_read_are_put_out() {
    let mut server = unstarted(Listen::new(), 40 << 20);
    let (code, places) = (server.code().clone(), server.callers.house.free_places);
    let greetings = [vec![], vec![Errand::Play.greeting(&code)], vec![Errand::Content.greeting(&code)]];
    let mut links: Vec<_> = WAYS.iter().flat_map(|way| greetings.iter().map(|it| call(&code, *way, it))).collect();
    // With the server's clock put forward. It gives the strangers, and those who have a place.
    let mut turn = |ahead: Duration| {
        for link in &mut links {
            if !link.is_open() {
                assert_eq!(link.receive(Instant::now()), Ok(None));
            }
            pump(&mut **link);
        }
        server.doors.watch(Some(Instant::now()), &mut server.callers).unwrap();
        let (callers, now) = (&mut server.callers, Instant::now() + ahead);
        callers.fire_timers(now);
        callers.hear(now);
        callers.answer(now);
        (callers.strangers(), places - callers.house.free_places)
    };
    assert!((0..1_000).any(|_| turn(Duration::ZERO) == (2, 4)));
    assert!((0..20).all(|_| turn(limits::GREETING / 4) == (2, 4)));
    assert!((0..200).any(|step| turn(limits::GREETING + limits::STALL * step / 100) == (0, 0)));
    for (index, link) in links.into_iter().enumerate() {
        let (bytes, end) = end_of(link);
        // The last one's reason is stuck behind the bytes that it has not read.
        assert!(bytes == 0 && (index == 5 || end == End::Told(Parting::TooSlow)), "{index}: {bytes}, {end:?}");
    }
}

#[test]
fn a_crowd_of_strangers_does_not_keep_a_guest_out() {
    let server = server(Listen::new(), 100);
    let mut oldest = call(server.code(), true, &[]);
    open(&mut *oldest);
    let mut crowd = Vec::new();
    for _ in 0..limits::STRANGERS {
        crowd.push(call(server.code(), true, &[]));
        open(&mut **crowd.last_mut().unwrap());
    }
    assert_eq!(end_of(oldest), (0, End::Told(Parting::Busy)));
    for way in WAYS {
        assert_eq!(end_of(call(server.code(), way, &[Errand::Content.greeting(server.code())])).0, 100);
    }
}

#[test]
fn a_full_server_says_so_until_a_place_is_free() {
    let server = server(Listen::new().max_connections(1), 100);
    let fetch = || end_of(call(server.code(), true, &[Errand::Content.greeting(server.code())]));
    let mut first = call(server.code(), true, &[Errand::Play.greeting(server.code())]);
    open(&mut *first);
    assert_eq!(fetch(), (0, End::Told(Parting::Busy)));
    drop(first);
    assert_eq!(fetch(), (100, End::Told(Parting::Done)));
}

#[test]
fn an_endless_message_of_empty_frames_is_cut_off() {
    let server = server(Listen::new(), 100);
    let stream = TcpStream::connect(server.code().address()).unwrap();
    let (mut socket, _) = tungstenite::client("ws://localhost/", stream).unwrap();
    let stream = socket.get_mut();
    // The start of a binary message, and its continuations: masked, and of no length.
    stream.write_all(&[0x02, 0x80, 0, 0, 0, 0]).unwrap();
    let (frames, start) = ([0x00, 0x80, 0, 0, 0, 0].repeat(10_000), Instant::now());
    let sent = (0..2_000).take_while(|_| stream.write_all(&frames).is_ok()).count();
    assert!(sent < 2_000 && start.elapsed() < limits::GREETING, "{sent} after {:?}", start.elapsed());
}

#[test]
fn a_request_that_is_not_websocket_is_closed() {
    let server = server(Listen::new(), 100);
    let long = format!("GET / HTTP/1.1\r\nX: {}", "x".repeat(20_000));
    for request in ["GET / HTTP/1.1\r\nHost: localhost\r\n\r\n", "\u{16}\u{3}\u{1}\0\0", &long] {
        let mut stream = TcpStream::connect(server.code().address()).unwrap();
        stream.set_read_timeout(Some(limits::GREETING / 2)).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let answer = stream.read(&mut [0]).map_err(|cause| cause.kind());
        assert!(matches!(answer, Ok(0) | Err(io::ErrorKind::ConnectionReset)), "{answer:?}");
    }
}
