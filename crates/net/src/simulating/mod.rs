//! The client that is sent only commands, and plays the battle itself.

mod frame;
mod intake;
mod ledger;
mod timeline;

pub use frame::{DesyncReport, Frame};
pub use ledger::Shown;

use crate::connection::clock::{Hand, Reading, ticks_due};
use crate::connection::{Connection, Join, Session};
use crate::wire::entry::{Codec, Entry};
use crate::wire::stream::Receiver;
use fracas_core::{Battle, Content, Tick, UnitId};
use fracas_host::View;
use intake::Awaited;
use ledger::Ledger;
use std::num::NonZeroU32;
use std::time::Duration;
use timeline::{Reach, Timeline};

/// In ticks, unless the line needs less.
const USUAL_DELAY: f64 = 2.0;
/// The rest of the prediction window is kept for datagrams that are late or lost.
const WINDOW_IN_USE: f64 = 0.75;

/// A client that plays the battle itself: in lockstep, or ahead of the authority with rollbacks. It knows the whole
/// state, the seed included.
#[derive(Clone, Debug)]
pub struct Client {
    connection: Connection,
    timeline: Option<Timeline>,
    stream: Option<(Receiver, Codec)>,
    check_every: NonZeroU32,
    awaited: Option<Awaited>,
    next_mend_at: Duration,
    ledger: Ledger,
    /// For what is shown, and for inputs.
    hands: [Hand; 2],
    own_unit: Option<UnitId>,
    alpha: f32,
}

impl Client {
    /// A client whose hello waits to be [transmitted](Connection::transmit).
    pub fn new(content: &Content, join: Join) -> Self {
        Self {
            connection: Connection::new(content, join, false),
            timeline: None,
            stream: None,
            check_every: NonZeroU32::MIN,
            awaited: None,
            next_mend_at: Duration::ZERO,
            ledger: Ledger::default(),
            hands: Default::default(),
            own_unit: None,
            alpha: 1.0,
        }
    }

    /// The battle as it is shown, once the match has begun.
    pub fn battle(&self) -> Option<&Battle> {
        self.timeline.as_ref().map(|timeline| &timeline.battle)
    }

    /// How many ticks are certain, and the checksum after them.
    pub fn confirmed(&self) -> Option<(Tick, u64)> {
        self.timeline.as_ref().map(|timeline| (Tick(timeline.confirmed), timeline.confirmed_checksum()))
    }

    /// What the last update came to, once the match has begun.
    pub fn frame(&self) -> Option<Frame<'_>> {
        let Timeline { battle, confirmed, .. } = self.timeline.as_ref()?;
        Some(Frame { view: View::new(battle, self.alpha), ledger: &self.ledger, confirmed: Tick(*confirmed) })
    }

    fn window(&self) -> u32 {
        if self.connection.player().is_some() { self.connection.join.prediction } else { 0 }
    }

    /// Moves both clocks on, takes the intents that are due, and gives the time that is to be shown.
    fn keep_time(&mut self, reading: &Reading, now: Duration) -> f64 {
        let gap = (reading.input - reading.confirmed).max(0.0);
        let least = self.connection.join.input_delay.map_or(gap.min(USUAL_DELAY), f64::from);
        let delay = least.max(gap - WINDOW_IN_USE * f64::from(self.window()));
        let offset = reading.confirmed.max(reading.input - delay);
        let shown = self.hands[0].follow(offset, reading);
        let input = self.hands[1].follow(offset + delay, reading).max(shown);
        if self.connection.player().is_some() {
            let seconds = (input - shown) / f64::from(self.connection.content().tick_rate());
            self.connection.stats.input_delay = Duration::try_from_secs_f64(seconds).unwrap_or_default();
            self.take_intents(input, reading, now);
        }
        shown
    }

    fn take_intents(&mut self, time: f64, reading: &Reading, now: Duration) {
        let (Some(timeline), Some(player)) = (&mut self.timeline, self.connection.player()) else { return };
        let battle = &timeline.battle;
        let known = self.own_unit.and_then(|id| battle.unit(id)).into_iter();
        self.own_unit = known.chain(battle.living_units()).find(|it| it.player() == Some(player)).map(|it| it.id());
        for tick in self.connection.take_ticks(time, reading) {
            if let Some((input, true)) = self.connection.take_input(tick, self.own_unit.is_some(), battle.is_paused()) {
                timeline.intents.push_back((tick, Entry::Input { player, input, meant: tick }));
            }
            while let Some(command) = self.connection.take_command(tick, now) {
                timeline.intents.push_back((tick, command));
            }
        }
    }

    fn play(&mut self, time: Option<f64>, now: Duration) {
        let (window, minds_parting, end) = (self.window() as usize, self.may_ask(now), self.connection.end);
        let Some(timeline) = self.timeline.as_mut().filter(|_| self.awaited.is_none()) else { return };
        let (present, rate) = (timeline.battle.tick().0, u64::from(self.connection.content().tick_rate()));
        let last = end.map_or(u64::MAX, |(tick, _)| tick.0);
        // Without a clock there is nothing to keep time with, and only an ending is left to show.
        let due = time.map_or(if end.is_some() { last } else { present }, ticks_due);
        // Half a second in a frame catches up soon, and keeps the game alive meanwhile.
        let reach = Reach { ticks: due.min(last).min(present + rate.div_ceil(2) + 1), window, minds_parting };
        if !timeline.advance(reach, self.connection.player(), &mut self.ledger, &mut self.connection.stats) {
            self.connection.note_starving();
        }
        self.alpha = time.filter(|_| timeline.battle.tick().0 == due).map_or(1.0, |time| time.rem_euclid(1.0) as f32);
        if let Some((_, checksum)) = end.filter(|_| timeline.confirmed >= last) {
            timeline.rewind(&mut self.ledger);
            self.alpha = 1.0;
            timeline.has_parted = timeline.confirmed_checksum() != checksum;
            if !timeline.has_parted {
                self.connection.finish();
            }
        }
    }
}

impl Session for Client {
    fn receive(&mut self, now: Duration, bytes: &[u8]) {
        self.take_in(bytes, now).unwrap_or_else(|cause| self.connection.distrust(cause));
    }

    fn update(&mut self, now: Duration) {
        self.ledger.begin_frame();
        if self.connection.status().is_final() {
            return;
        }
        let time = self.connection.read_clock(now).map(|reading| self.keep_time(&reading, now));
        self.play(time, now);
        self.ask_if_needed(now);
        self.ledger.end_frame(self.battle().map_or(Tick(0), Battle::tick));
        for shown in self.ledger.new.iter().chain(&self.ledger.confirmed).filter(|shown| shown.is_confirmed()) {
            self.connection.note_rejection(shown.event());
        }
        self.connection.flush(self.stream.as_ref().map(|(receiver, _)| receiver.receipt()).unwrap_or_default(), now);
    }

    fn connection(&self) -> &Connection {
        &self.connection
    }

    fn connection_mut(&mut self) -> &mut Connection {
        &mut self.connection
    }
}
