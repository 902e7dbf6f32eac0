//! One battle, wherever its ticks come from: so a game's view is the same for a local one, a replay and a match.

mod details;
mod events;
mod labels;
mod local;
mod mailbox;
mod rerun;
mod seat;
mod view;

pub(crate) use mailbox::Mailbox;
#[cfg(feature = "quic")]
pub(crate) use seat::dial;
pub(crate) use seat::seconds;

use crate::fields::Fields;
use crate::notice::Notices;
use crate::{Content, Error, Json, Result, command, custom};
use events::LastSeen;
use fracas::host::{Clock, Controls};
use fracas::{CommandKind, Player, Tick};
use labels::Labels;
use local::Local;
use rerun::Rerun;
use seat::Seat;

/// A battle that is played here, a replay, or a seat in a network match.
pub struct Battle {
    content: Content,
    source: Source,
    /// Those of the last frame. A seat keeps its own.
    events: Vec<fracas::Event>,
    last_seen: LastSeen,
    labels: Labels,
    notices: Notices,
}

enum Source {
    Local(Box<Local>),
    Rerun(Box<Rerun>),
    Seat(Box<Seat>),
}

/// A battle's state in memory.
pub struct Snapshot {
    state: fracas::Snapshot,
    content: Content,
}

pub(crate) fn no_unit(id: u32) -> Error {
    match id {
        crate::NONE => Error::argument("the id is that of no unit, as when a name was not found"),
        _ => Error::argument(format!("no unit has the id {id}")),
    }
}

fn player(number: u32) -> Result<Player> {
    number.try_into().map(Player).map_err(|_| Error::argument(format!("a player is from 0 to 255, not {number}")))
}

impl Battle {
    fn make(content: &Content, options: &str, make: impl FnOnce(&mut Fields) -> Result<Source>) -> Result<Self> {
        content.playable()?;
        let mut options = Fields::parse("the options", options)?;
        let source = make(&mut options)?;
        options.finish()?;
        let mut notices = Notices::default();
        if let Source::Rerun(rerun) = &source {
            rerun.warnings().for_each(|warning| notices.push(warning));
        }
        let (events, last_seen, labels) = Default::default();
        Ok(Self { content: content.clone(), source, events, last_seen, labels, notices })
    }

    fn local(content: &Content, options: &str, start: impl FnOnce() -> Result<fracas::Battle>) -> Result<Self> {
        Self::make(content, options, |options| Ok(Source::Local(Local::new(content, start()?, options)?.into())))
    }

    /// One that is played here.
    pub fn new(content: &Content, seed: u64, options: &str) -> Result<Self> {
        Self::local(content, options, || Ok(fracas::Battle::new(content.0.content(), seed)))
    }

    /// Goes on from a save.
    pub fn from_save(content: &Content, bytes: &[u8], options: &str) -> Result<Self> {
        Self::local(content, options, || {
            let snapshot = fracas::Snapshot::from_bytes(bytes, content.0.content()).map_err(Error::data)?;
            Ok(fracas::Battle::from_snapshot(&snapshot))
        })
    }

    /// Plays a replay, and holds it to its checksums.
    pub fn from_replay(content: &Content, bytes: &[u8], options: &str) -> Result<Self> {
        Self::make(content, options, |options| Ok(Source::Rerun(Rerun::new(content, bytes, options)?.into())))
    }

    /// A seat in a match, whose messages the game carries.
    pub fn connect(content: &Content, options: &str) -> Result<Self> {
        Self::make(content, options, |options| Ok(Source::Seat(Seat::carried(content, options)?.into())))
    }

    /// A seat on the server of a join code. It does not wait: each frame does some of the dialling.
    pub fn join(content: &Content, code: &str, options: &str) -> Result<Self> {
        Self::make(content, options, |options| Ok(Source::Seat(Seat::online(content, code, options)?.into())))
    }

    /// What it is played on.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// One frame: plays the ticks that are due after so many more seconds.
    pub fn advance(&mut self, elapsed: f64) -> Result<()> {
        self.events.clear();
        self.last_seen.note(&self.source.sight());
        custom::watching(|| match &mut self.source {
            Source::Local(local) => local.play(Some(elapsed), &mut self.events),
            Source::Rerun(rerun) => rerun.play(Some(elapsed), &mut self.events),
            Source::Seat(seat) => seat.advance(elapsed, &mut self.notices),
        })
    }

    /// A frame of exactly one tick.
    pub fn step(&mut self) -> Result<()> {
        self.events.clear();
        custom::watching(|| match &mut self.source {
            Source::Local(local) => local.play(None, &mut self.events),
            Source::Rerun(rerun) => rerun.play(None, &mut self.events),
            Source::Seat(_) => Err(no_clock()),
        })
    }

    /// Plays up to so many ticks at once, without events. It stops at the outcome, and in a pause with no command left.
    pub fn run(&mut self, ticks: u64) -> Result<()> {
        self.events.clear();
        custom::watching(|| match &mut self.source {
            Source::Local(local) => local.run(ticks, &self.content),
            Source::Rerun(rerun) => rerun.seek(rerun.battle().tick().0.saturating_add(ticks)),
            Source::Seat(_) => Err(no_clock()),
        })
    }

    /// Takes a replay forward or back to a tick, without events.
    pub fn seek(&mut self, tick: u64) -> Result<()> {
        let Source::Rerun(rerun) = &mut self.source else { return Err(Error::unsupported("only a replay can seek")) };
        self.events.clear();
        custom::watching(|| rerun.seek(tick))
    }

    /// For the game speed, and for holding the clock.
    pub fn clock(&mut self) -> Result<&mut Clock> {
        match &mut self.source {
            Source::Local(local) => Ok(local.host.clock_mut()),
            Source::Rerun(rerun) => Ok(&mut rerun.clock),
            Source::Seat(_) => Err(no_clock()),
        }
    }

    /// A player's input buffer. In a match it is that of the own seat, whichever player is named.
    pub fn controls(&mut self, number: u32) -> Result<&mut Controls> {
        match &mut self.source {
            Source::Local(local) => Ok(local.host.controls(player(number)?)),
            Source::Rerun(_) => Err(Error::unsupported("a replay takes no input")),
            Source::Seat(seat) => Ok(seat.connection_mut().controls()),
        }
    }

    /// Whether a player's input is in force in a local battle. One that was saved stays so until the controls are touched.
    pub fn has_input(&self, number: u32) -> Result<bool> {
        let player = player(number)?;
        Ok(matches!(&self.source, Source::Local(local) if local.host.battle().input(player).is_some()))
    }

    /// One press of an ability.
    pub fn cast(&mut self, player: u32, ability: &str) -> Result<()> {
        let unknown = || Error::argument(format!("no ability is called {ability:?}"));
        let ability = self.content.0.content().ability(ability).ok_or_else(unknown)?;
        self.controls(player)?.cast(ability);
        Ok(())
    }

    /// Queues a command, or in a match asks for it.
    pub fn command(&mut self, json: &str) -> Result<()> {
        let command::Timed { tick, issuer, command } = command::parse(Fields::parse("a command", json)?)?;
        match &mut self.source {
            Source::Local(local) => {
                // Controls that have been touched would take the units back at once.
                command
                    .player()
                    .filter(|_| command.kind() == CommandKind::StandIn)
                    .into_iter()
                    .for_each(|player| *local.host.controls(player) = Controls::new());
                _ = local.host.queue_from(issuer.unwrap_or_default(), tick.unwrap_or(Tick(0)), command)
            }
            Source::Rerun(_) => return Err(Error::unsupported("a replay takes no commands")),
            Source::Seat(_) if tick.is_some() || issuer.is_some() => {
                return Err(Error::argument("in a match, the server gives a command its \"tick\" and \"issuer\""));
            }
            Source::Seat(seat) => seat.connection_mut().command(command),
        }
        Ok(())
    }

    fn simulated(&self) -> Result<&fracas::Battle> {
        match &self.source {
            Source::Local(local) => Ok(local.host.battle()),
            Source::Rerun(rerun) => Ok(rerun.battle()),
            Source::Seat(seat) => seat.battle(),
        }
    }

    /// 64 bits that stand for the whole state. In a match that is the predicted one.
    pub fn checksum(&self) -> Result<u64> {
        self.simulated().map(fracas::Battle::checksum)
    }

    /// The battle as it is now.
    pub fn snapshot(&self) -> Result<Snapshot> {
        Ok(Snapshot { state: self.simulated()?.snapshot(), content: self.content.clone() })
    }

    /// Goes back to a snapshot of the same content. A recording starts again from there.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        let Source::Local(local) = &mut self.source else {
            return Err(Error::unsupported("only a local battle can be restored"));
        };
        if snapshot.content.0.content().fingerprint() != self.content.0.content().fingerprint() {
            return Err(Error::data("the snapshot is of other content"));
        }
        self.events.clear();
        local.restore(&snapshot.state)
    }

    /// A save, which carries the content too if that is wanted.
    pub fn save(&self, with_content: bool) -> Result<Vec<u8>> {
        let bundle = if with_content { self.content.to_bundle() } else { Vec::new() };
        Ok(self.simulated()?.snapshot().to_bytes_with(&bundle))
    }

    /// The replay of all that has been played. The recording goes on.
    pub fn replay(&self) -> Result<Vec<u8>> {
        let Source::Local(local) = &self.source else {
            return Err(Error::unsupported("only a local battle is recorded here; a server records its matches"));
        };
        local.replay()
    }

    /// The news since this was last called.
    pub fn take_notices(&mut self) -> Json {
        self.notices.take()
    }
}

fn no_clock() -> Error {
    Error::unsupported("a match goes by the server's clock")
}

/// The options that a local battle and a replay share.
fn set_limits(clock: &mut Clock, options: &mut Fields) -> Result<()> {
    options.get("catch_up")?.into_iter().for_each(|ticks| clock.set_catch_up(ticks));
    options.get("longest_frame")?.into_iter().for_each(|time| clock.set_longest_frame(time));
    Ok(())
}
