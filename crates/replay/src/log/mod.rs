//! A battle's events in words: the lines of `fracas run --log`, which a view track also holds.
//!
//! The words are for people, and may change in any release. They hold a user's text as it is.

mod heal;
mod hit;
mod naming;
mod prose;
mod record;

pub use naming::{cause_words, change_words, defence_words, short_title, title, title_of};
pub use record::Record;

use fracas_core::order::Gather;
use fracas_core::{Battle, Cause, Event, EventKind as Kind, UnitId};
use hit::Adjustment;
use std::collections::BTreeSet;
use std::{fmt, iter};

/// One line of the log. It is put into words only when it is displayed.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    battle: &'a Battle,
    event: &'a Event,
    /// The equal events that follow it at once, and share its line.
    repeats: usize,
}

/// How much a line matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tone {
    /// Most lines.
    Plain = 0,
    /// Bookkeeping, and what only leads up to something.
    Faint = 1,
    /// A death, a revival, a wave or the end.
    Strong = 2,
    /// A fault, or a rejected command.
    Doubtful = 3,
}

/// The lines of the tick that the battle has just played. Hits show their steps only after [`Battle::explain_hits`].
pub fn lines(battle: &Battle) -> impl Iterator<Item = Line<'_>> {
    let released = released_attacks(battle);
    let mut events = battle.events().iter().peekable();
    iter::from_fn(move || {
        loop {
            let event = events.next()?;
            if !is_told_later(event, events.peek().copied(), &released, battle) {
                let repeats = iter::from_fn(|| events.next_if(|next| is_same_launch(event, next))).count();
                return Some(Line { battle, event, repeats });
            }
        }
    })
}

impl<'a> Line<'a> {
    /// The event that it tells.
    pub fn event(&self) -> &'a Event {
        self.event
    }

    /// How much it matters.
    pub fn tone(&self) -> Tone {
        match self.event.kind {
            Kind::Died { .. } | Kind::Revived { .. } | Kind::Wave { .. } | Kind::Ended(_) => Tone::Strong,
            Kind::Fault(_) | Kind::Rejected { .. } => Tone::Doubtful,
            Kind::Attack { .. } | Kind::Fired { .. } | Kind::Launched { .. } | Kind::Triggered { .. } => Tone::Faint,
            Kind::EffectEnded { .. } | Kind::ShieldEnded { .. } | Kind::CounterChanged { .. } => Tone::Faint,
            Kind::ManaChanged { .. } => Tone::Faint,
            _ => Tone::Plain,
        }
    }

    /// Its words, in which `who` names the units.
    pub(crate) fn words(&self, who: &dyn Fn(UnitId) -> String) -> String {
        let sentence = prose::sentence(self.event, self.battle, who);
        if self.repeats == 0 { sentence } else { format!("{sentence} ×{}", self.repeats + 1) }
    }
}

impl fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(&|id| title_of(id, self.battle)))
    }
}

fn is_same_launch(first: &Event, second: &Event) -> bool {
    let launch = |event: &Event| match event.kind {
        Kind::Launched { source, cause, .. } => Some((source, cause)),
        _ => None,
    };
    launch(first).is_some() && launch(first) == launch(second)
}

/// The start of an attack that lands or flies at once, and a trigger that its hit or its first result names.
fn is_told_later(event: &Event, next: Option<&Event>, released: &BTreeSet<(UnitId, UnitId)>, battle: &Battle) -> bool {
    match event.kind {
        Kind::Attack { source, target, .. } => released.contains(&(source, target)),
        Kind::Triggered { .. } if Adjustment::of(event, battle.content()).is_some() => true,
        Kind::Triggered { unit, cause, .. } => {
            let result = next.map(|next| &next.kind).filter(|next| !matches!(next, Kind::Triggered { .. }));
            result.is_some_and(|result| result.cause() == Some(cause) && result.units().contains(&Some(unit)))
        }
        _ => false,
    }
}

/// Who hit, missed or shot at whom in this tick.
fn released_attacks(battle: &Battle) -> BTreeSet<(UnitId, UnitId)> {
    let pairs = battle.events().iter().filter_map(|event| match event.kind {
        Kind::Hit { source, target, cause: Cause::Attack, .. }
        | Kind::Dodged { source, target, .. }
        | Kind::Fired { source, target, .. } => Some((source, target)),
        _ => None,
    });
    pairs.gather()
}
