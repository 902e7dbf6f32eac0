//! An event, as an object with typed properties.

use crate::battle::Stage;
use crate::convert::{self, signed};
use crate::errors::Reported;
use crate::thread;
use fracas_embed::{
    Battle, EVENT_CRITICAL, EVENT_PREDICTED, EVENT_REPLACEMENT, Error, Event, EventKind, Result, Status,
};
use godot::prelude::*;
use std::rc::Weak;

/// Something that happened in a battle. The manual says which properties each kind of event uses.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct FracasEvent {
    /// What happened, such as `&"hit"`, `&"died"` or `&"cast"`.
    #[var(no_set)]
    kind: StringName,
    /// The tick in which it happened.
    #[var(no_set)]
    tick: i64,
    /// In a match, it names a predicted event again when that is confirmed or retracted.
    #[var(no_set)]
    id: i64,
    /// Who acts, or whom it is about; or -1.
    #[var(no_set)]
    unit: i64,
    /// The target, killer or owner; or -1.
    #[var(no_set)]
    other: i64,
    /// The ability, effect, damage type, counter, signal, item or team that it is about; or the reason for a
    /// rejection or a fault.
    #[var(no_set)]
    name: GString,
    /// The name of the ability, effect or item behind it, or a word such as "attack".
    #[var(no_set)]
    cause: GString,
    /// The damage, healing, mana, stacks or value.
    #[var(no_set)]
    amount: f32,
    /// The place of a zone, a signal or a displacement; otherwise that of the target, or else of `unit`.
    #[var(no_set)]
    position: Vector2,
    /// Whether it is a critical hit.
    #[var(no_set)]
    is_critical: bool,
    /// Whether it will yet be confirmed or retracted.
    #[var(no_set)]
    is_predicted: bool,
    /// Whether it takes the place of a retracted one much like it, whose sound has been played.
    #[var(no_set)]
    is_replacement: bool,
    origin: Origin,
}

/// Where an event's details are, for as long as its frame is the last.
pub(crate) struct Origin {
    pub(crate) stage: Weak<Stage>,
    pub(crate) frame: u64,
    pub(crate) list: u32,
    pub(crate) index: usize,
}

impl FracasEvent {
    pub(crate) fn of(event: &Event, battle: &Battle, origin: Origin) -> Result<Gd<Self>> {
        Ok(Gd::from_object(Self {
            kind: EventKind::NAMES[event.kind as usize].into(),
            tick: event.tick.cast_signed(),
            id: event.id.cast_signed(),
            unit: signed(event.unit),
            other: signed(event.other),
            name: battle.label(event.name)?.into(),
            cause: battle.label(event.cause)?.into(),
            amount: event.amount,
            position: Vector2::new(event.x, event.y),
            is_critical: event.flags & EVENT_CRITICAL != 0,
            is_predicted: event.flags & EVENT_PREDICTED != 0,
            is_replacement: event.flags & EVENT_REPLACEMENT != 0,
            origin,
        }))
    }
}

#[godot_api]
impl FracasEvent {
    /// All its fields with exact numbers, as `fracas run --log-json` has them, but for `time`. Ask before the battle
    /// plays on.
    #[func]
    fn describe(&self) -> VarDictionary {
        let Origin { stage, frame, list, index } = &self.origin;
        let stale = || Error::new(Status::BadHandle, "an event can be described only until its battle plays on");
        let details = thread::main_only().and_then(|()| {
            let stage = stage.upgrade().filter(|stage| stage.frame() == *frame).ok_or_else(stale)?;
            stage.with(|battle| battle.describe_event(*list, *index))
        });
        details.map(|details| convert::dictionary(&details)).or_empty()
    }
}
