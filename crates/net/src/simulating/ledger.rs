//! Which events the view has been shown, so that a rollback shows none twice and takes back what did not happen.

use fracas_core::transit::Carried;
use fracas_core::{Event, EventKind, Tick};
use siphasher::sip::SipHasher13;
use std::collections::{BTreeMap, VecDeque};

/// For so many ticks a retracted event can be [replaced](Shown::replaces).
const REMEMBERED: u64 = 30;

/// An event, as a simulating client hands it to the view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shown {
    id: u64,
    event: Event,
    is_confirmed: bool,
    replaces: Option<u64>,
}

impl Shown {
    /// Names it when it is later confirmed or retracted. A client counts them from 0.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// What happened.
    pub fn event(&self) -> &Event {
        &self.event
    }

    /// Whether it is certain. Otherwise it is predicted.
    pub fn is_confirmed(&self) -> bool {
        self.is_confirmed
    }

    /// The id of a retracted event that was much the same: this hit a tick earlier, say, or for another amount. Its
    /// sound has been played.
    pub fn replaces(&self) -> Option<u64> {
        self.replaces
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Ledger {
    pub(super) new: Vec<Shown>,
    pub(super) confirmed: Vec<Shown>,
    pub(super) retracted: Vec<Shown>,
    /// In the order of their ticks.
    predicted: VecDeque<Shown>,
    /// Those of ticks that were rolled back, and have not been played again.
    doubted: VecDeque<Shown>,
    /// The ticks of retracted events, by their likeness and id.
    replaceable: BTreeMap<(u64, u64), Tick>,
    count: u64,
    scratch: Vec<u8>,
}

impl Ledger {
    pub(super) fn begin_frame(&mut self) {
        self.new.clear();
        self.confirmed.clear();
        self.retracted.clear();
    }

    /// The predicted ticks are undone.
    pub(super) fn doubt(&mut self) {
        self.predicted.append(&mut self.doubted);
        std::mem::swap(&mut self.predicted, &mut self.doubted);
    }

    /// The oldest predicted tick was right.
    pub(super) fn confirm(&mut self, tick: Tick) {
        while let Some(shown) = self.predicted.pop_front_if(|shown| shown.event.tick <= tick) {
            self.confirmed.push(Shown { is_confirmed: true, ..shown });
        }
    }

    pub(super) fn note(&mut self, tick: Tick, events: &[Event], is_confirmed: bool) {
        self.retract_before(tick);
        for event in events {
            let mut candidates = self.doubted.iter().take_while(|shown| shown.event.tick == tick);
            let known =
                candidates.position(|shown| shown.event.kind == event.kind).and_then(|at| self.doubted.remove(at));
            let (id, replaces) = known.as_ref().map_or((self.count, None), |shown| (shown.id, shown.replaces));
            let shown = Shown { id, event: event.clone(), is_confirmed, replaces };
            if known.is_none() {
                self.count += 1;
                self.new.push(shown.clone());
            }
            if !is_confirmed {
                self.predicted.push_back(shown);
            } else if known.is_some() {
                self.confirmed.push(shown);
            }
        }
    }

    fn retract_before(&mut self, tick: Tick) {
        while let Some(shown) = self.doubted.pop_front_if(|shown| shown.event.tick < tick) {
            self.replaceable.insert((likeness(&shown.event.kind, &mut self.scratch), shown.id), shown.event.tick);
            self.retracted.push(shown);
        }
    }

    pub(super) fn end_frame(&mut self, present: Tick) {
        self.retract_before(Tick(u64::MAX));
        for shown in self.new.iter_mut() {
            if self.replaceable.is_empty() {
                return;
            }
            let key = likeness(&shown.event.kind, &mut self.scratch);
            let like = self.replaceable.range((key, 0)..(key, shown.id)).next().map(|(like, _)| *like);
            shown.replaces = like.inspect(|like| _ = self.replaceable.remove(like)).map(|(_, id)| id);
        }
        self.replaceable.retain(|_, tick| tick.0 + REMEMBERED >= present.0);
    }
}

/// The same for events that would look and sound alike.
fn likeness(kind: &EventKind, bytes: &mut Vec<u8>) -> u64 {
    bytes.clear();
    kind.put(bytes);
    let units = match *kind {
        EventKind::Hit { source, target, .. }
        | EventKind::Healed { source, target, .. }
        | EventKind::Shielded { source, target, .. }
        | EventKind::Displaced { source, target, .. }
        | EventKind::Fired { source, target, .. } => Some([source, target]),
        EventKind::Launched { source, .. } | EventKind::ZonePlaced { source, .. } => Some([source; 2]),
        EventKind::Died { unit, .. } => Some([unit; 2]),
        EventKind::Signal { name, source, .. } => {
            bytes.truncate(1);
            name.put(bytes);
            source.put(bytes);
            None
        }
        _ => None,
    };
    if let Some(units) = units {
        bytes.truncate(1);
        units.iter().for_each(|unit| unit.put(bytes));
    }
    SipHasher13::new().hash(bytes)
}
