//! Bad bytes at both of a server's ports, while a match is played on it.

use super::process::Process;
use super::{all_agree, yard};
use std::io::Write;
use std::net::{TcpStream, UdpSocket};
use std::time::Duration;
use tungstenite::{Message, WebSocket};
use xxhash_rust::xxh3::xxh3_64;

fn noise(seed: u64, length: usize) -> Vec<u8> {
    (0..).flat_map(|index: u64| xxh3_64(&(seed << 32 | index).to_le_bytes()).to_le_bytes()).take(length).collect()
}

/// As a page greets.
pub fn admitted(address: &str, code: &str) -> WebSocket<TcpStream> {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
    let (mut socket, _) = tungstenite::client(format!("ws://{address}/"), stream).unwrap();
    socket.send(Message::text(format!("play {code}"))).unwrap();
    socket
}

fn close_code(mut socket: WebSocket<TcpStream>) -> u16 {
    loop {
        if let Message::Close(frame) = socket.read().unwrap() {
            return frame.unwrap().code.into();
        }
    }
}

#[test]
fn the_others_play_on_through_noise_floods_and_oversized_messages() {
    let desk = yard();
    let (mut server, code) = Process::serve(&desk, "yard.toml --websocket --seats 2");
    let address = code.split_once('@').unwrap().1;
    let join = |way| Process::start(&desk, &format!("join {code} {way} --script turns.toml"));
    let mut clients = ["", "--websocket"].map(join);
    server.next("began");

    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    for seed in 0..5_000 {
        let mut packet = noise(seed, [0, 1, 40, 1_200, 1_400][seed as usize % 5]);
        if seed % 2 == 0 && packet.len() > 6 {
            // How the first packet of QUIC version 1 starts.
            packet[..6].copy_from_slice(&[0xc0, 0, 0, 0, 1, 8]);
        }
        udp.send_to(&packet, address).unwrap();
    }
    let _silent: Vec<_> = (0..20).map(|_| TcpStream::connect(address).unwrap()).collect();
    for seed in 0..20 {
        // The server may hang up before all is sent.
        let _ = TcpStream::connect(address).unwrap().write_all(&noise(seed, 5_000));
        let mut socket = admitted(address, &code);
        socket.send(Message::binary(noise(seed, 1_101))).unwrap();
        assert_eq!(close_code(socket), 4_007);
    }
    let mut socket = admitted(address, &code);
    (0..100).for_each(|seed| socket.send(Message::binary(noise(seed, 30))).unwrap());
    assert_eq!(close_code(socket), 4_000);
    let mut socket = admitted(address, &code);
    assert!((0..1_000_000).any(|_| socket.send(Message::Ping(vec![0; 125].into())).is_err()));

    server.signal("TERM");
    server.exits(0);
    all_agree(&desk, "replays/match-0001.replay", &mut clients);
    assert!(server.seen.iter().all(|news| news["event"] != "left"), "{:#?}", server.seen);
}
