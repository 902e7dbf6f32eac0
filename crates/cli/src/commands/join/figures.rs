//! How the line does: a line that is kept up to date, and the summary.

use crate::console::Console;
use crate::text::{Checksum, Object, OrNull, counted, printable, rounded};
use fracas::net::{Connection, Notice, Status};
use fracas::{Battle, Tick};
use std::io::{self, Write};
use std::time::{Duration, Instant};

pub struct Figures {
    is_thin: bool,
    /// When the first tick came, and the bytes that had been sent and received by then.
    start: Option<(Instant, [u64; 2])>,
    shown: Instant,
    /// As the server has told it.
    ending: Option<(Tick, u64)>,
}

impl Figures {
    pub fn new(is_thin: bool) -> Self {
        Self { is_thin, start: None, shown: Instant::now(), ending: None }
    }

    pub fn hear(&mut self, notice: &Notice) {
        if let Notice::Ended { tick, checksum, .. } = notice {
            self.ending = Some((*tick, *checksum));
        }
    }

    /// Twice a second it gives a new line to show.
    pub fn note(&mut self, connection: &Connection) -> Option<String> {
        let (now, stats) = (Instant::now(), connection.stats());
        if self.start.is_none() && connection.status() == &Status::Playing {
            self.start = Some((now, [stats.bytes_sent, stats.bytes_received]));
        }
        if now < self.shown + Duration::from_millis(500) {
            return None;
        }
        self.shown = now;
        Some(match connection.status() {
            Status::Waiting => format!("waiting for players: {} here", connection.players().len()),
            Status::Connecting | Status::Lost => "calling the server".into(),
            _ => format!("tick {}: {}", connection.tick(), self.readings(connection)),
        })
    }

    /// Bytes a second since the first tick: sent, and received.
    fn rates(&self, connection: &Connection) -> [f64; 2] {
        let Some((start, [sent, received])) = self.start else { return [0.0; 2] };
        let (stats, seconds) = (connection.stats(), start.elapsed().as_secs_f64().max(0.001));
        [stats.bytes_sent - sent, stats.bytes_received - received].map(|bytes| bytes as f64 / seconds)
    }

    /// With the tick before them, they fit in 80 columns.
    fn readings(&self, connection: &Connection) -> String {
        let (stats, [sent, received]) = (connection.stats(), self.rates(connection).map(|rate| rate / 1e3));
        let mending = match self.is_thin {
            true => counted(stats.corrections, "correction"),
            false => counted(stats.rollbacks, "rollback"),
        };
        let round_trip = stats.round_trip.as_secs_f64() * 1e3;
        format!("round trip {round_trip:.0} ms, {mending}, {sent:.1} KB/s up, {received:.1} KB/s down")
    }

    /// `battle` is the client's own, played to the end.
    pub fn sum_up(
        &self,
        connection: &Connection,
        battle: Option<&Battle>,
        is_json: bool,
        console: &mut Console,
    ) -> io::Result<()> {
        let ending = battle.map(|battle| (battle.tick(), battle.checksum())).or(self.ending);
        if is_json {
            writeln!(console, "{}", self.json(connection, battle, ending))?;
            return console.flush();
        }
        let who = connection.player().map_or("a spectator".into(), |player| format!("player {}", player.0));
        writeln!(console, "\nAs {who}: {}.", self.readings(connection))?;
        if !self.is_thin && connection.player().is_some() {
            let (stats, delay) = (connection.stats(), connection.stats().input_delay.as_secs_f64() * 1e3);
            let (late, again) = (counted(stats.late_inputs, "late input"), counted(stats.ticks_replayed, "tick"));
            writeln!(console, "Input delay {delay:.0} ms, {late}, {again} played again.")?;
        }
        if let Some(winner) = battle.and_then(Battle::winner_name) {
            writeln!(console, "Victory for {}.", printable(winner))?;
        }
        if let Some((tick, checksum)) = ending {
            writeln!(
                console,
                "\ntick={tick}  desyncs={}  checksum={}",
                connection.stats().desyncs,
                Checksum(checksum)
            )?;
        }
        console.flush()
    }

    fn json(&self, connection: &Connection, battle: Option<&Battle>, ending: Option<(Tick, u64)>) -> Object {
        let (stats, [sent, received]) = (connection.stats(), self.rates(connection));
        Object::default()
            .with_text("event", "result")
            .with("player", OrNull(connection.player().map(|player| player.0)))
            .with("ticks", OrNull(ending.map(|(tick, _)| tick)))
            .with_optional_text("checksum", ending.map(|(_, checksum)| Checksum(checksum).to_string()).as_deref())
            .with_optional_text("outcome", battle.map(|battle| battle.outcome().name()))
            .with_optional_text("winner", battle.and_then(Battle::winner_name))
            .with("round_trip", rounded(stats.round_trip.as_secs_f64(), 4))
            .with("input_delay", rounded(stats.input_delay.as_secs_f64(), 4))
            .with("late_inputs", stats.late_inputs)
            .with("rollbacks", stats.rollbacks)
            .with("ticks_replayed", stats.ticks_replayed)
            .with("corrections", stats.corrections)
            .with("desyncs", stats.desyncs)
            .with("bytes_sent", stats.bytes_sent)
            .with("bytes_received", stats.bytes_received)
            .with("sent_a_second", sent.round())
            .with("received_a_second", received.round())
    }
}
