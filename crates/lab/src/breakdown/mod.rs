//! Who did what in one battle: damage, healing, shields and control, by unit and by source.

mod control;
mod source;

pub use source::Source;

use control::Holds;
use fracas_core::{Amount, Battle, Content, EventKind, UnitId};

/// The tally of one battle. Show it the battle after every tick that is played, from the first on, as
/// [`Battle::run_watching`] does. Its memory grows with the units, not with the ticks.
#[derive(Debug)]
pub struct Breakdown<'a> {
    content: &'a Content,
    /// By id.
    accounts: Vec<Account<'a>>,
    holds: Holds,
}

/// What one source of a unit has done.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Work {
    /// The casts that took effect.
    pub casts: u64,
    /// The shield and health that it removed.
    pub damage: Amount,
    /// The health that it restored.
    pub healing: Amount,
    /// The temporary shields that it gave, used or not.
    pub shielding: Amount,
    /// The ticks for which other units felt its stuns, roots, silences, disarms, taunts and charms, summed over them.
    pub control_ticks: u64,
}

#[derive(Clone, Debug, Default)]
struct Account<'a> {
    /// For a summon: its owner, and its own kind.
    summoning: Option<(UnitId, &'a str)>,
    work: Vec<(Source<'a>, Work)>,
    /// The abilities that it or its summons have had, cast or not.
    abilities: Vec<Source<'a>>,
    controlled_ticks: u64,
}

impl<'a> Breakdown<'a> {
    /// For a battle on this content that has not begun.
    pub fn new(content: &'a Content) -> Self {
        Self { content, accounts: Vec::new(), holds: Holds::default() }
    }

    /// Counts the tick that the battle has just played.
    pub fn note(&mut self, battle: &Battle) {
        for event in battle.events() {
            self.note_event(&event.kind, battle);
        }
        // Apart, because a summon's owner is told only after it has entered.
        for event in battle.events() {
            if let EventKind::Spawned { unit, .. } | EventKind::Given { unit, .. } = event.kind {
                self.note_abilities(unit, battle);
            }
        }
        if self.holds.follow(battle) {
            self.note_control();
        }
    }

    /// What a unit and its summons have done, in the order in which each source first did something, and then the
    /// abilities that were never cast. A summon has nothing of its own.
    pub fn work_of(&self, unit: UnitId) -> impl Iterator<Item = (Source<'a>, Work)> {
        self.accounts.get(unit.0 as usize).into_iter().flat_map(|account| {
            let unused =
                account.abilities.iter().filter(|&ability| account.work.iter().all(|(used, _)| used != ability));
            account.work.iter().copied().chain(unused.map(|&ability| (ability, Work::default())))
        })
    }

    /// The ticks in which a unit was stunned, rooted, silenced, disarmed, taunted or charmed.
    pub fn controlled_ticks(&self, unit: UnitId) -> u64 {
        self.accounts.get(unit.0 as usize).map_or(0, |account| account.controlled_ticks)
    }

    fn note_event(&mut self, event: &EventKind, battle: &Battle) {
        let content = self.content;
        match *event {
            EventKind::Hit { source, amount, cause, .. } if amount > Amount::ZERO => {
                let work = self.work(source, Source::of(cause, content));
                work.damage = work.damage + amount;
            }
            EventKind::Healed { source, amount, cause, .. } => {
                let work = self.work(source, Source::of(cause, content));
                work.healing = work.healing + amount;
            }
            EventKind::Shielded { source, amount, cause, .. } => {
                let work = self.work(source, Source::of(cause, content));
                work.shielding = work.shielding + amount;
            }
            EventKind::Cast { source, ability, .. } => {
                self.work(source, Source::of_ability(ability, content)).casts += 1
            }
            EventKind::Summoned { unit, owner, .. } => {
                self.account(unit).summoning = battle.unit(unit).map(|unit| (owner, content.kind_name(unit.kind())));
            }
            EventKind::EffectApplied { target, effect, .. } => self.holds.note_applied(target, effect, content),
            _ => {}
        }
    }

    fn note_abilities(&mut self, unit: UnitId, battle: &Battle) {
        for ability in battle.unit(unit).into_iter().flat_map(|unit| unit.abilities()) {
            let (unit, source) = self.credit(unit, Source::of_ability(ability.id, self.content));
            let known = &mut self.account(unit).abilities;
            if !known.contains(&source) {
                known.push(source);
            }
        }
    }

    fn note_control(&mut self) {
        for (victim, holds) in self.holds.take_felt() {
            self.account(victim).controlled_ticks += 1;
            let by_others = holds.iter().filter(|hold| hold.source != victim);
            let mut credits: Vec<_> =
                by_others.map(|hold| self.credit(hold.source, Source::of(hold.cause, self.content))).collect();
            credits.sort_unstable();
            credits.dedup();
            credits.into_iter().for_each(|(unit, source)| self.work(unit, source).control_ticks += 1);
        }
    }

    fn account(&mut self, unit: UnitId) -> &mut Account<'a> {
        let index = unit.0 as usize;
        if index >= self.accounts.len() {
            self.accounts.resize_with(index + 1, Account::default);
        }
        &mut self.accounts[index]
    }

    /// A summon's work is its owner's.
    fn credit(&mut self, doer: UnitId, source: Source<'a>) -> (UnitId, Source<'a>) {
        let summoning = self.account(doer).summoning;
        summoning.map_or((doer, source), |(owner, kind)| (owner, Source { summon: Some(kind), ..source }))
    }

    fn work(&mut self, doer: UnitId, source: Source<'a>) -> &mut Work {
        let (unit, source) = self.credit(doer, source);
        let work = &mut self.account(unit).work;
        let index = work.iter().position(|(known, _)| *known == source).unwrap_or_else(|| {
            // Most units of a crowd only ever attack.
            work.reserve_exact(1);
            work.push((source, Work::default()));
            work.len() - 1
        });
        &mut work[index].1
    }
}
