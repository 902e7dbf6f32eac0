//! The part of a unit that only abilities and effects need. A battle without them has none.

use super::{Badge, NEVER, Rhythm, Slot};
use crate::book::{Book, Controls, Duties, TagsId};
use crate::content::SheetId;
use crate::define::Control;
use crate::event::Cause;
use crate::ids::{AbilityId, EffectId, TeamId, UnitId};
use crate::input::Player;
use crate::number::{Amount, Vector};
use alloc::vec::Vec;

#[derive(Debug, Default)]
pub(crate) struct Powers {
    pub(crate) status: Status,
    /// Oldest first.
    pub(crate) effects: Vec<Instance>,
    /// The numbers that its effects keep, in the order of the effects.
    pub(crate) cells: Vec<i64>,
    pub(crate) abilities: Vec<Readiness>,
    /// Those of its cast.
    pub(crate) targets: Vec<Slot>,
    /// The soonest to end first.
    pub(crate) shields: Vec<Shield>,
    /// Empty while all are at their start.
    pub(crate) counters: Vec<Amount>,
    pub(crate) memory: Memory,
    /// What changes hands at the start of the next tick.
    pub(crate) gifts: Vec<Gift>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Gift {
    pub(crate) gear: u32,
    pub(crate) is_taken: bool,
}

/// What an order has a unit do.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Errand {
    MoveTo(Vector),
    Attack(Slot),
    Hold,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Status {
    /// Its stats without modifiers.
    pub(crate) base: SheetId,
    /// Its team when it is not charmed.
    pub(crate) home: TeamId,
    /// Its summoner, or that one's owner. The slot means nothing once the unit has retired.
    pub(crate) owner: Option<(UnitId, Slot)>,
    pub(crate) entered_at: u32,
    pub(crate) expires_at: u32,
    pub(crate) player: Option<Player>,
    pub(crate) has_stand_in: bool,
    pub(crate) errand: Option<Errand>,
    /// Whether its order or its input keeps it from attacking.
    pub(crate) holds_fire: bool,
    pub(crate) cast: Option<Cast>,
    pub(crate) carried: Carried,
    pub(crate) felt: Felt,
    pub(crate) duties: Duties,
    /// Whether its effects have changed since its stats were worked out.
    pub(crate) is_dirty: bool,
    /// Nothing of it pulses or runs out before this time.
    pub(crate) due_at: u32,
    /// With less mana than this, its abilities have nothing to do.
    pub(crate) mana_wanted: Amount,
}

/// What its effects made of it, beside its stats, at the start of this tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Felt {
    pub(crate) controls: Controls,
    pub(crate) taunter: Option<Slot>,
    /// The team that it keeps standing, if that is not its home.
    pub(crate) won_over_by: Option<TeamId>,
    /// The effects whose `targeting` and `movement` hold.
    pub(crate) aim: Option<Ruler>,
    pub(crate) guide: Option<Ruler>,
}

/// An effect that holds for this tick, even if it is removed meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ruler {
    pub(crate) effect: EffectId,
    pub(crate) source: Slot,
    pub(crate) stacks: u32,
    pub(crate) serial: u64,
}

/// How a push, a dash or a blink is moving it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Carried {
    #[default]
    Not,
    OnTheGround,
    OverBodies,
}

/// One copy of an effect.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Instance {
    pub(crate) effect: EffectId,
    /// Higher than that of every earlier copy in the battle.
    pub(crate) serial: u64,
    pub(crate) source: Slot,
    /// The source's team when it was last applied.
    pub(crate) team: TeamId,
    pub(crate) applied_at: u32,
    pub(crate) ends_at: u32,
    pub(crate) stacks: u32,
    pub(crate) pulses: Rhythm,
    pub(crate) first_cell: u32,
    /// Whether an aura holds it.
    pub(crate) is_held: bool,
    /// The item or talent that it came with.
    pub(crate) gear: Option<u32>,
    /// For observers.
    pub(crate) cause: Cause,
}

/// One ability of a unit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Readiness {
    pub(crate) ability: AbilityId,
    /// The item or talent that it came with.
    pub(crate) gear: Option<u32>,
    pub(crate) charges: u32,
    pub(crate) most: u32,
    /// Until the next charge, in millionths of a tick. Below 0, it is the remainder of one that has just come.
    pub(crate) left: i64,
}

/// A cast or a channel under way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cast {
    pub(crate) ability: AbilityId,
    /// Of the cast time, and then of the channel.
    pub(crate) ends_at: u32,
    /// Once the channel has begun.
    pub(crate) pulses: Option<Rhythm>,
    pub(crate) aim: Vector,
    pub(crate) mana_paid: Amount,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shield {
    pub(crate) amount: Amount,
    pub(crate) ends_at: u32,
    pub(crate) tags: TagsId,
}

/// What a game's own code keeps between ticks: the values that are not 0, by the hash of their name.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory(pub(crate) Vec<(u64, Amount)>);

impl Memory {
    pub(crate) fn get(&self, key: u64) -> Amount {
        self.0.binary_search_by_key(&key, |(key, _)| *key).map_or(Amount::ZERO, |index| self.0[index].1)
    }

    pub(crate) fn set(&mut self, key: u64, value: Amount) {
        match (self.0.binary_search_by_key(&key, |(key, _)| *key), value) {
            (Ok(index), Amount::ZERO) => drop(self.0.remove(index)),
            (Ok(index), _) => self.0[index].1 = value,
            (Err(_), Amount::ZERO) => {}
            (Err(index), _) => self.0.insert(index, (key, value)),
        }
    }
}

impl Default for Status {
    fn default() -> Self {
        Self {
            base: SheetId(0),
            home: TeamId(0),
            owner: None,
            entered_at: 0,
            expires_at: NEVER,
            player: None,
            has_stand_in: false,
            errand: None,
            holds_fire: false,
            cast: None,
            carried: Carried::Not,
            felt: Felt::default(),
            duties: Duties::default(),
            is_dirty: false,
            due_at: NEVER,
            mana_wanted: Amount::MAX,
        }
    }
}

impl Powers {
    /// Becomes those of a unit that has none, in the memory that it has.
    pub(super) fn reset(&mut self, badge: Badge) {
        self.end();
        self.counters.clear();
        self.status = Status { base: badge.sheet, home: badge.team, ..Status::default() };
    }

    /// Drops all that ends with a unit's life.
    pub(crate) fn end(&mut self) {
        let Self { status, effects, cells, abilities, targets, shields, counters: _, memory, gifts } = self;
        *status = Status { base: status.base, home: status.home, owner: status.owner, ..Status::default() };
        effects.clear();
        cells.clear();
        abilities.clear();
        targets.clear();
        shields.clear();
        memory.0.clear();
        gifts.clear();
    }

    #[inline]
    pub(crate) fn find(&self, serial: u64) -> Option<usize> {
        self.effects.binary_search_by_key(&serial, |instance| instance.serial).ok()
    }

    #[inline]
    pub(crate) fn cell(&mut self, index: usize, cell: usize) -> &mut i64 {
        &mut self.cells[self.effects[index].first_cell as usize + cell]
    }

    /// All the slots that it names, but its owner's.
    pub(super) fn visit_slots(&mut self, visit: &mut impl FnMut(&mut Slot)) {
        if let Some(Errand::Attack(target)) = &mut self.status.errand {
            visit(target);
        }
        let Felt { taunter, aim, guide, .. } = &mut self.status.felt;
        let rulers = aim.iter_mut().chain(guide).map(|ruler| &mut ruler.source);
        let sources = self.effects.iter_mut().map(|instance| &mut instance.source);
        rulers.chain(taunter).chain(sources).chain(&mut self.targets).for_each(visit);
    }
}

impl Clone for Powers {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    /// Allocates only to grow, which a derived one would not.
    fn clone_from(&mut self, other: &Self) {
        let Self { status, effects, cells, abilities, targets, shields, counters, memory, gifts } = other;
        self.gifts.clone_from(gifts);
        self.status = *status;
        self.effects.clone_from(effects);
        self.cells.clone_from(cells);
        self.abilities.clone_from(abilities);
        self.targets.clone_from(targets);
        self.shields.clone_from(shields);
        self.counters.clone_from(counters);
        self.memory.0.clone_from(&memory.0);
    }
}

impl Status {
    /// Whether its states and what it is doing let it walk.
    #[inline(always)]
    pub(crate) fn lets_it_walk(&self) -> bool {
        !self.felt.controls.stops(Control::Root) && self.cast.is_none() && self.carried == Carried::Not
    }

    /// Likewise.
    #[inline(always)]
    pub(crate) fn lets_it_attack(&self) -> bool {
        !self.felt.controls.stops(Control::Disarm) && !self.holds_fire && self.cast.is_none()
    }

    /// Whether an effect's `movement`, such as a fear, takes the place of its order and its input.
    pub(crate) fn is_overruled(&self, book: &Book) -> bool {
        self.felt.guide.is_some_and(|ruler| !book[ruler.effect].is_innate)
    }
}
