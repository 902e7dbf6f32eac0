//! A way to a server that a test can cut.

use fracas_transport::JoinCode;
use std::io;
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream, UdpSocket};
use std::thread;

/// Forwards UDP when it is pumped, and TCP by itself.
pub struct Relay {
    pub code: JoinCode,
    server: SocketAddr,
    front: UdpSocket,
    listener: TcpListener,
    backs: Vec<(SocketAddr, UdpSocket)>,
    streams: Vec<TcpStream>,
}

fn socket() -> UdpSocket {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.set_nonblocking(true).unwrap();
    socket
}

impl Relay {
    pub fn to(code: &JoinCode) -> Self {
        let pair = |front: UdpSocket| Some((TcpListener::bind(front.local_addr().unwrap()).ok()?, front));
        let (listener, front) = std::iter::repeat_with(socket).find_map(pair).unwrap();
        listener.set_nonblocking(true).unwrap();
        let (server, code) = (code.address().parse().unwrap(), code.at(&front.local_addr().unwrap().to_string()));
        Self { code: code.unwrap(), server, front, listener, backs: Vec::new(), streams: Vec::new() }
    }

    pub fn pump(&mut self, is_cut: bool) {
        let mut packet = [0; 2_000];
        while let Ok((length, client)) = self.front.recv_from(&mut packet) {
            if self.backs.iter().all(|(known, _)| *known != client) {
                self.backs.push((client, socket()));
            }
            for (_, back) in self.backs.iter().filter(|(known, _)| *known == client && !is_cut) {
                back.send_to(&packet[..length], self.server).unwrap();
            }
        }
        for (client, back) in &self.backs {
            while let Ok(length) = back.recv(&mut packet) {
                if !is_cut {
                    self.front.send_to(&packet[..length], client).unwrap();
                }
            }
        }
        while let Ok((near, _)) = self.listener.accept() {
            near.set_nonblocking(false).unwrap();
            let far = TcpStream::connect(self.server).unwrap();
            for (from, to) in [(&near, &far), (&far, &near)] {
                let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                to.set_nodelay(true).unwrap();
                thread::spawn(move || io::copy(&mut from, &mut to));
            }
            self.streams.extend([near, far]);
        }
        if is_cut {
            self.streams.drain(..).for_each(|stream| _ = stream.shutdown(Shutdown::Both));
        }
    }
}
