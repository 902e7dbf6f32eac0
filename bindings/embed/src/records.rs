//! The plain records, laid out as C has them. A field or a variant is only ever added, and at the end.

/// In the place of a unit, a team, a player or a time that there is not.
pub const NONE: u32 = 0xFFFF_FFFF;

/// How a call went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum Status {
    /// It did what it says.
    Ok = 0,
    /// An argument is null, out of range, not UTF-8, or names nothing.
    BadArgument = 1,
    /// A handle is null, has been freed, or is of another type.
    BadHandle = 2,
    /// The handle is in use: by another thread, or by the call that this callback runs in.
    Busy = 3,
    /// The array is too short. The count says how long it must be.
    ShortBuffer = 4,
    /// Content does not load.
    BadContent = 5,
    /// A save or a replay cannot be read, is of other content, or does not play as it was recorded.
    BadData = 6,
    /// This sort of battle or server, or this build of the library, cannot do that.
    Unsupported = 7,
    /// The game's own code has failed. The tick was finished without the rest of that code.
    CallbackFailed = 8,
    /// A server cannot listen or be reached, or has refused.
    Network = 9,
    /// A fault of Fracas. Free the handle, and please report the message.
    Panic = 10,
}

/// How a battle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Outcome {
    /// It goes on.
    Ongoing = 0,
    /// One team is left.
    Win = 1,
    /// No team is left.
    Draw = 2,
    /// Its time is up.
    Timeout = 3,
}

/// Where a battle's ticks come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Link {
    /// It is played here.
    Local = 0,
    /// A replay.
    Replay = 1,
    /// A server that has not answered yet.
    Connecting = 2,
    /// A match that has not begun.
    Waiting = 3,
    /// A match that is on.
    Playing = 4,
    /// A match that has been shown to its end.
    Ended = 5,
    /// A line that has broken or fallen silent.
    Lost = 6,
    /// A server that did not let it in, or put it out.
    Refused = 7,
    /// A match that it has left.
    Left = 8,
}

/// A battle as of its last frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct State {
    /// The ticks played, which is also the tick that is played next.
    pub tick: u64,
    /// The ticks that no rollback can change.
    pub confirmed_tick: u64,
    /// Where a replay ends; otherwise 0.
    pub last_tick: u64,
    /// What it was started with. A thin client has 0.
    pub seed: u64,
    /// Battle time in seconds, which stands still in a pause. A thin client counts paused ticks too.
    pub time: f64,
    /// From 0 at the previous tick to 1 at the last. Places are already mixed by it.
    pub alpha: f32,
    /// How it stands.
    pub outcome: Outcome,
    /// The winner's index among the content's teams, or none.
    pub winner: u32,
    /// 1 if the next tick is frozen, by a pause or because an offer waits; otherwise 0.
    pub is_paused: u32,
    /// Where its ticks come from.
    pub link: Link,
    /// Its seat in a match, or none.
    pub player: u32,
    /// How many events the last frame brought.
    pub event_count: u32,
    /// How many notices wait to be taken.
    pub notice_count: u32,
}

/// A unit's flag: it is a pickup or a prop. A thin client does not know.
pub const UNIT_MINOR: u32 = 1;
/// A unit's flag: it flies. A thin client does not know.
pub const UNIT_FLYING: u32 = 2;
/// A unit's flag: it is casting.
pub const UNIT_CASTING: u32 = 4;

/// A living unit, for drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Unit {
    /// It is never reused in a battle.
    pub id: u32,
    /// An index among the content's kinds.
    pub kind: u32,
    /// An index among the content's teams.
    pub team: u32,
    /// Whom it obeys, or none.
    pub player: u32,
    /// Its target, or none.
    pub target: u32,
    /// The sum of its flags.
    pub flags: u32,
    /// Where to draw it, between two ticks.
    pub x: f32,
    /// Where to draw it, between two ticks.
    pub y: f32,
    /// The radius of its body.
    pub radius: f32,
    /// Its health.
    pub health: f32,
    /// The most health that it can have.
    pub max_health: f32,
    /// All its shields together.
    pub shield: f32,
    /// Its mana.
    pub mana: f32,
    /// The most mana that it can have.
    pub max_mana: f32,
}

/// A projectile in flight, or a zone on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Marker {
    /// A projectile's is never reused in a battle. A zone has 0.
    pub id: u64,
    /// The unit that it comes from.
    pub source: u32,
    /// A label: the name of the ability, effect or item behind it, or "attack".
    pub cause: u32,
    /// Where to draw it.
    pub x: f32,
    /// Where to draw it.
    pub y: f32,
    /// Its radius.
    pub radius: f32,
    /// Always 0.
    pub reserved: u32,
}

/// What happened, and which fields of an event tell of it beside `unit`. A later release may add kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum EventKind {
    /// One that this header does not know.
    Other = 0,
    /// A unit enters.
    Spawned = 1,
    /// A summon has entered. `other` is its owner.
    Summoned = 2,
    /// An attack on `other` starts.
    Attack = 3,
    /// An attack's shot leaves for `other`.
    Fired = 4,
    /// `other` dodges a hit.
    Dodged = 5,
    /// `other` loses `amount`. `name` is the damage type.
    Hit = 6,
    /// `other` gains `amount` of health.
    Healed = 7,
    /// `other` loses its last `amount` of health without damage.
    Slain = 8,
    /// A trigger saves it, with `amount` of health.
    Revived = 9,
    /// It dies. `other` is the killer.
    Died = 10,
    /// It begins to cast the ability `name` at `other`, for `amount` of mana.
    CastStarted = 11,
    /// The ability `name` takes effect on `other`, for `amount` of mana.
    Cast = 12,
    /// Its cast of `name` is broken.
    CastBroken = 13,
    /// `other` blocks its cast of `name`.
    CastBlocked = 14,
    /// The cooldown of `name` changes.
    Recharged = 15,
    /// `other` gets the effect `name`, and has `amount` stacks.
    EffectApplied = 16,
    /// `other` resists the effect `name`.
    EffectResisted = 17,
    /// Its effect `name` ends.
    EffectEnded = 18,
    /// A trigger of `cause` runs, on `amount`.
    Triggered = 19,
    /// `other` gets a shield of `amount`.
    Shielded = 20,
    /// A shield's time is up, with `amount` left.
    ShieldEnded = 21,
    /// The mana of `other` changes by `amount`.
    ManaChanged = 22,
    /// Its counter `name` is now `amount`.
    CounterChanged = 23,
    /// Its health changes by `amount`, following its maximum.
    Rescaled = 24,
    /// An action's projectile leaves.
    Launched = 25,
    /// It puts a zone of radius `amount` at `x`, `y`.
    ZonePlaced = 26,
    /// `other` is pushed, dashes or blinks toward `x`, `y`.
    Displaced = 27,
    /// It now fights for the team `name`.
    TeamChanged = 28,
    /// The signal `name`, with `amount`, about `other` at `x`, `y`.
    Signal = 29,
    /// Wave number `amount` of the team `name` enters.
    Wave = 30,
    /// It leaves the field without a death.
    Removed = 31,
    /// It gets the item or talent `name`.
    Given = 32,
    /// It loses the item or talent `name`.
    Taken = 33,
    /// An offer waits for player number `amount`.
    Offered = 34,
    /// Its player chooses `name`.
    Chosen = 35,
    /// The battle is paused.
    Paused = 36,
    /// The battle goes on.
    Resumed = 37,
    /// A command could not apply. `name` says why, in words for people.
    Rejected = 38,
    /// Arithmetic failed or a limit cut in. `name` says which and where, in words for people.
    Fault = 39,
    /// The battle is over. `name` is the winner, if there is one.
    Ended = 40,
}

/// An event's flag: a critical hit.
pub const EVENT_CRITICAL: u32 = 1;
/// An event's flag: it is predicted, and will be confirmed or retracted.
pub const EVENT_PREDICTED: u32 = 2;
/// An event's flag: it takes the place of a retracted one much like it, whose sound has been played.
pub const EVENT_REPLACEMENT: u32 = 4;

/// A list of events: those that no earlier frame has had.
pub const EVENTS_NEW: u32 = 0;
/// A list of events: predicted ones that this frame has made certain.
pub const EVENTS_CONFIRMED: u32 = 1;
/// A list of events: predicted ones that did not happen.
pub const EVENTS_RETRACTED: u32 = 2;

/// Something that happened, as a view needs it. Its details have every field, with exact numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Event {
    /// The tick in which it happened.
    pub tick: u64,
    /// It names a predicted event again when that is confirmed or retracted. Outside a simulating client it is 0.
    pub id: u64,
    /// What happened.
    pub kind: EventKind,
    /// The sum of its flags.
    pub flags: u32,
    /// Who acts, or whom it is about; or none.
    pub unit: u32,
    /// The target, killer or owner; or none.
    pub other: u32,
    /// A label, as its kind says. Label 0 is empty.
    pub name: u32,
    /// A label: the name of the ability, effect or item behind it, or a word such as "attack".
    pub cause: u32,
    /// As its kind says.
    pub amount: f32,
    /// The place that its kind names. Otherwise that of its target, or else of `unit`, after the frame's last tick.
    /// Without a unit it is 0.
    pub x: f32,
    /// As `x`.
    pub y: f32,
    /// Always 0.
    pub reserved: u32,
}

/// How a session's message must travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Delivery {
    /// Nothing is left to send.
    Nothing = 0,
    /// It may be lost, repeated or overtaken.
    Datagram = 1,
    /// It must arrive once, after the reliable ones before it.
    Reliable = 2,
    /// Close the line, once its reliable messages have arrived.
    Close = 3,
}

/// The circumstances in which the game's own code runs. Amounts, places and times are in millionths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Call {
    /// The tick that is being played.
    pub tick: u64,
    /// Battle time in seconds.
    pub time: i64,
    /// The armor that halves damage.
    pub armor_k: i64,
    /// `event.amount` in a trigger, and 0 elsewhere.
    pub event_amount: i64,
    /// The place that `to` gave, or where the target is.
    pub x: i64,
    /// The place that `to` gave, or where the target is.
    pub y: i64,
    /// `self`. In a command, this and the three that follow are the unit that it names, or none.
    pub own: u32,
    /// The unit that `to` gave.
    pub target: u32,
    /// `source`.
    pub source: u32,
    /// Whom damage, healing and effects come from.
    pub dealer: u32,
}

/// A unit as the game's own code sees it. Amounts and places are in millionths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct UnitState {
    /// Its health.
    pub health: i64,
    /// All its shields together.
    pub shield: i64,
    /// Its mana.
    pub mana: i64,
    /// Where its centre is.
    pub x: i64,
    /// Where its centre is.
    pub y: i64,
    /// The radius of its body.
    pub radius: i64,
    /// An index among the content's teams.
    pub team: u32,
    /// 1 if it has not died; otherwise 0.
    pub is_alive: u32,
}
