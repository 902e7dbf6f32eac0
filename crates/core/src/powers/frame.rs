//! What an action knows of its circumstances.

use crate::book::TagsId;
use crate::combat::Combat;
use crate::formula::Subject;
use crate::ids::DamageTypeId;
use crate::number::{Amount, Vector};
use crate::state::Slot;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    /// `self`.
    pub(crate) own: Slot,
    pub(crate) target: Slot,
    pub(crate) source: Slot,
    pub(crate) main: Slot,
    /// Who its damage and healing come from.
    pub(crate) dealer: Slot,
    pub(crate) aim: Vector,
    pub(crate) here: Vector,
    pub(crate) stacks: u32,
    pub(crate) jump: u32,
    pub(crate) repeat: u32,
    pub(crate) event: Happening,
    pub(crate) chain: Chain,
}

/// What a trigger knows of its event.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Happening {
    pub(crate) amount: Amount,
    pub(crate) raw: Amount,
    pub(crate) tags: EventTags,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct EventTags {
    pub(crate) list: TagsId,
    pub(crate) damage_type: Option<DamageTypeId>,
    pub(crate) marks: Marks,
}

/// The tags that are not known before the battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks(pub(crate) u8);

/// The last link of the reactions that led here, counted from 1. It means nothing after its tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Chain(pub(super) u32);

impl Marks {
    pub(crate) const ATTACK: Self = Self(1);
    pub(crate) const CRIT: Self = Self(2);
    pub(crate) const THORNS: Self = Self(4);
    pub(crate) const LIFESTEAL: Self = Self(8);
    pub(crate) const EXPIRED: Self = Self(16);
    pub(crate) const EXACT: Self = Self(32);
    pub(crate) const REMOVED: Self = Self(64);

    pub(crate) fn named(tag: &str) -> Self {
        match tag {
            "attack" => Self::ATTACK,
            "crit" => Self::CRIT,
            "thorns" => Self::THORNS,
            "lifesteal" => Self::LIFESTEAL,
            "expired" => Self::EXPIRED,
            "exact" => Self::EXACT,
            _ => Self::default(),
        }
    }

    #[inline(always)]
    pub(crate) fn has(self, any: Self) -> bool {
        self.0 & any.0 != 0
    }
}

impl From<Marks> for EventTags {
    fn from(marks: Marks) -> Self {
        Self { marks, ..Self::default() }
    }
}

impl From<TagsId> for EventTags {
    fn from(list: TagsId) -> Self {
        Self { list, ..Self::default() }
    }
}

impl Happening {
    pub(crate) fn of(amount: Amount, tags: impl Into<EventTags>) -> Self {
        Self { amount, raw: amount, tags: tags.into() }
    }
}

impl Frame {
    /// For a team's formulas in a battle without living units.
    pub(crate) const NOBODY: Self = Self {
        own: Slot::NONE,
        target: Slot::NONE,
        source: Slot::NONE,
        main: Slot::NONE,
        dealer: Slot::NONE,
        aim: Vector::ZERO,
        here: Vector::ZERO,
        stacks: 0,
        jump: 0,
        repeat: 0,
        event: Happening {
            amount: Amount::ZERO,
            raw: Amount::ZERO,
            tags: EventTags { list: TagsId(0), damage_type: None, marks: Marks(0) },
        },
        chain: Chain(0),
    };

    /// The same, about one of the units that a selector gave.
    #[inline(always)]
    pub(crate) fn about(&self, target: Slot) -> Self {
        Self { target, main: self.target, ..*self }
    }

    /// The same, for keeping beyond this tick.
    pub(crate) fn kept(&self) -> Self {
        Self { chain: Chain::default(), ..*self }
    }

    pub(crate) fn slots(&mut self) -> [&mut Slot; 5] {
        [&mut self.own, &mut self.target, &mut self.source, &mut self.main, &mut self.dealer]
    }
}

impl Combat<'_> {
    /// The frame in which `own` does something to `target`.
    #[inline(always)]
    pub(crate) fn frame(&self, own: Slot, target: Slot) -> Frame {
        Frame {
            own,
            target,
            source: own,
            main: target,
            dealer: own,
            aim: self.position(target),
            here: self.position(own),
            stacks: 0,
            jump: 0,
            repeat: 0,
            event: Happening::default(),
            chain: Chain::default(),
        }
    }

    /// As [`frame`](Self::frame), about the unit's own target, or else itself.
    #[inline]
    pub(crate) fn own_frame(&self, own: Slot) -> Frame {
        self.frame(own, self.target_of(own).unwrap_or(own))
    }

    #[inline(always)]
    pub(crate) fn subject(&self, subject: Subject, frame: &Frame) -> Slot {
        match subject {
            Subject::Own => frame.own,
            Subject::Target => frame.target,
            Subject::Source => frame.source,
            Subject::Main => frame.main,
            Subject::Owner => self.owner(frame.own),
        }
    }
}
