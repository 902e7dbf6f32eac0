//! A TCP stream that counts its bytes. A WebSocket reads until it has a whole message, and an endless run of empty
//! frames never makes one.

use mio::net::TcpStream;
use std::io::{self, ErrorKind, Read, Write};

pub(super) struct Meter {
    stream: TcpStream,
    /// With so many bytes `read`, it seems to have no more.
    most: usize,
    pub(super) read: usize,
    pub(super) written: usize,
}

impl Meter {
    pub(super) fn new(stream: TcpStream, most: usize) -> Self {
        Self { stream, most, read: 0, written: 0 }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.read >= self.most
    }
}

impl Read for Meter {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.is_spent() {
            return Err(ErrorKind::WouldBlock.into());
        }
        self.stream.read(buffer).inspect(|count| self.read += count)
    }
}

impl Write for Meter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes).inspect(|count| self.written += count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
