//! What stays on a unit.

use super::{Action, Selector, Time, Value};
use crate::content::Sort;
use crate::number::Point;
use alloc::{string::String, vec::Vec};

/// `[effects.NAME]`, or an effect that was written inline.
#[derive(Clone, Debug, Default)]
pub struct Effect {
    /// For an inline effect: the definition in which it stands, which gets the credit for it.
    pub written_in: Option<(Sort, String)>,
    /// `None`: until it is removed.
    pub duration: Option<Time>,
    /// `while`.
    pub condition: Option<Value>,
    /// In any order.
    pub modifiers: Vec<Modifier>,
    /// The states that it gives.
    pub control: Vec<Control>,
    /// The time between pulses.
    pub period: Option<Time>,
    /// What a pulse does.
    pub each_period: Vec<Action>,
    /// What applying it does.
    pub on_apply: Vec<Action>,
    /// What its end does.
    pub on_end: Vec<Action>,
    /// Its answers to events.
    pub triggers: Vec<Trigger>,
    /// What applying it again does.
    pub stacking: Stacking,
    /// The most stacks or copies.
    pub max_stacks: Option<u32>,
    /// Whether each applier has its own copy.
    pub per_source: bool,
    /// Its tags.
    pub tags: Vec<String>,
    /// Tags or names of the effects that it keeps off.
    pub immune: Vec<String>,
    /// An effect that it holds on others.
    pub aura: Option<Aura>,
    /// In place of the unit's own.
    pub targeting: Option<Selector>,
    /// In place of the unit's own.
    pub movement: Option<Movement>,
}

/// One change to one stat.
#[derive(Clone, Debug)]
pub struct Modifier {
    /// The stat's name.
    pub stat: String,
    /// How it changes it.
    pub operation: Operation,
    /// What is added to a time is in seconds.
    pub value: Value,
    /// Whether the formula is evaluated before every tick.
    pub is_live: bool,
}

/// An effect that is held on whoever matches.
#[derive(Clone, Debug)]
pub struct Aura {
    /// The effect's name.
    pub effect: String,
    /// Who gets it.
    pub to: Selector,
}

/// A way to move, other than toward the target.
#[derive(Clone, Debug, Default)]
pub struct Movement {
    /// `None`: the unit's target, or with a path nobody.
    pub follow: Option<Selector>,
    /// The least and the greatest gap.
    pub keep: Option<[Value; 2]>,
    /// Where it walks while it follows nobody.
    pub path: Vec<Point>,
    /// `loop`.
    pub is_loop: bool,
    /// Whether it backs off clear of all enemies and walls, rather than straight away.
    pub evades: bool,
}

/// An answer to an event.
#[derive(Clone, Debug)]
pub struct Trigger {
    /// The event.
    pub on: TriggerKind,
    /// `if`.
    pub condition: Option<Value>,
    /// From 0 to 1.
    pub chance: Option<Value>,
    /// It answers each so-manieth event.
    pub every: Option<Value>,
    /// The least time between answers.
    pub cooldown: Option<Time>,
    /// The most answers.
    pub limit: Option<Value>,
    /// Whether each answer takes a stack of its effect, and the last one ends it.
    pub spends: bool,
    /// `do`.
    pub actions: Vec<Action>,
    /// Where it was written, for a fault to name.
    pub place: String,
}

/// An enum whose variants are words of a file.
macro_rules! words {
    ($(#[$attribute:meta])* $words:ident { $($(#[$own:meta])* $variant:ident $name:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        $(#[$attribute])*
        pub enum $words {
            $(#[doc = concat!("`", $name, "`.")] $(#[$own])* $variant,)*
        }

        impl $words {
            /// All of them.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its word in a file.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }
        }
    };
}
pub(crate) use words;

words! {
    /// How a modifier changes a stat.
    Operation { Add "add", Percent "percent", Multiply "multiply", }
}

words! {
    /// What applying an effect again does.
    #[derive(Default)]
    Stacking { #[default] Refresh "refresh", Extend "extend", Stack "stack", Independent "independent", Ignore "ignore", }
}

// Checksums hold a state by its place in this list, so a new one goes last.
words! {
    /// A state in which an effect puts its bearer.
    Control {
        Stun "stun",
        Root "root",
        Silence "silence",
        Disarm "disarm",
        Taunt "taunt",
        Invulnerable "invulnerable",
        Untargetable "untargetable",
        ManaLock "mana_lock",
        Charm "charm",
    }
}

words! {
    /// An event that a trigger answers.
    TriggerKind {
        Spawn "spawn",
        AllySpawn "ally_spawn",
        Attack "attack",
        Hit "hit",
        Crit "crit",
        Attacked "attacked",
        Dodge "dodge",
        Damage "damage",
        Damaged "damaged",
        ShieldBroken "shield_broken",
        Heal "heal",
        Healed "healed",
        Cast "cast",
        AllyCast "ally_cast",
        EnemyCast "enemy_cast",
        Lethal "lethal",
        Death "death",
        Kill "kill",
        AllyDeath "ally_death",
        EnemyDeath "enemy_death",
        Dealing "dealing",
        Taking "taking",
        Receiving "receiving",
        Targeted "targeted",
Critting "critting",
Dodging "dodging",
Touch "touch",
    }
}

impl TriggerKind {
    /// Whether its event has an `amount`.
    pub fn has_amount(self) -> bool {
        !matches!(self, Self::Spawn | Self::AllySpawn | Self::Attack | Self::Dodge | Self::Touch)
    }

    /// Whether it runs in the middle of its event, and so can `adjust` it.
    pub fn can_adjust(self) -> bool {
        matches!(self, Self::Dealing | Self::Taking | Self::Receiving | Self::Targeted | Self::Critting | Self::Dodging)
    }
}
