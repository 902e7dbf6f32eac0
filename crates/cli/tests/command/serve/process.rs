//! A `fracas` that runs beside the test, and whose lines of JSON are read as they come.

use crate::desk::{BINARY, Desk};
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// It is killed when it is dropped.
pub struct Process {
    child: Child,
    lines: Receiver<Value>,
    pub seen: Vec<Value>,
}

impl Process {
    pub fn start(desk: &Desk, line: &str) -> Self {
        let mut command = desk.command(BINARY);
        let mut child = command.args(line.split_whitespace()).arg("--json").stdout(Stdio::piped()).spawn().unwrap();
        let (out, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || {
            out.lines().try_for_each(|line| sender.send(serde_json::from_str(&line.unwrap()).unwrap()))
        });
        Self { child, lines, seen: Vec::new() }
    }

    /// A server, and its join code.
    pub fn serve(desk: &Desk, line: &str) -> (Self, String) {
        let mut server = Self::start(desk, &format!("serve {line}"));
        let code = server.next("listening")["code"].as_str().unwrap().into();
        (server, code)
    }

    #[track_caller]
    fn line(&mut self) -> Option<&Value> {
        match self.lines.recv_timeout(Duration::from_secs(25)) {
            Ok(line) => self.seen.push(line),
            Err(RecvTimeoutError::Disconnected) => return None,
            Err(RecvTimeoutError::Timeout) => panic!("it has fallen silent after {:#?}", self.seen),
        }
        self.seen.last()
    }

    /// Waits for the next event of this name.
    #[track_caller]
    pub fn next(&mut self, event: &str) -> Value {
        while let Some(line) = self.line() {
            if line["event"] == event {
                return line.clone();
            }
        }
        panic!("it has ended without {event:?}, after {:#?}", self.seen);
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("bash").args(["-c", &kill]).status().unwrap().success());
    }

    /// Waits for its end, and gives its last line.
    #[track_caller]
    pub fn exits(&mut self, status: i32) -> Value {
        while self.line().is_some() {}
        assert_eq!(self.child.wait().unwrap().code(), Some(status), "{:#?}", self.seen);
        self.seen.last().cloned().unwrap_or_default()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
