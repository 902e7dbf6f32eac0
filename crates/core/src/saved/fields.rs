//! The one description of the state's fields that saving, loading and comparing go by.
//!
//! A field is `tag "label" name: Form`. A tag is permanent and never reused, and a new field must be blank in a battle
//! that does not use it. The order is that in which differences are told. What stands after a `;` is not stored:
//! `rebuild.rs` works it out.

use super::form::{Form, Reader, Sound, Writer, choices, ensure, fields, records};
use super::forms::{Bits, Chief, List, Maybe, Pair, Plain, Ranged, Seed, Unshown, by_way_of};
use super::image::{Arrival, Image, Unit};
use super::lines::Lines;
use super::measures::*;
use super::rows::Counters;
use crate::book::{Duties, Outfit};
use crate::combat::{Blow, VitalsParts};
use crate::content::{Layer, SheetId, Squad, Summoning, limits};
use crate::define::Side;
use crate::event::Cause;
use crate::ids::{TeamId, UnitId};
use crate::input::Input;
use crate::number::{Amount, Rate, Tick, Vector};
use crate::paths::Fence;
use crate::powers::{Chain, EventTags, Frame, Happening};
use crate::state::*;
use alloc::{sync::Arc, vec::Vec};

type Part = Ranged<{ -(i16::MAX as i64) }, { i16::MAX as i64 }>;
struct Bearing;
type Stacks = Ranged<1, { limits::STACKS as i64 }>;
type Serial = Unshown<LongTally>;

struct Death {
    tick: Tick,
    killer: Option<UnitId>,
}

struct FencePosts {
    left: Vector,
    middle: Vector,
    right: Vector,
}

by_way_of! {
    Bearing: [i16; 2] as (i16, i16): Pair<Part, Part> { write |&[x, y], _| (x, y), read |(x, y), _| Ok([x, y]) }
    Plain: Fence as FencePosts: Plain {
        write |&Fence([left, middle, right]), _| FencePosts { left, middle, right },
        read |FencePosts { left, middle, right }, _| Ok(Fence([left, middle, right])),
    }
    Plain: Memory as Vec<(u64, Amount)>: List<Pair<Bits>> { write |memory, _| memory.0, read |values, _| Ok(Memory(values)) }
    Plain: Arc<Outfit> as Outfit: Plain { write |outfit, _| **outfit, read |outfit, _| Ok(Arc::new(outfit)) }
    Plain: Option<Lead> as Lead: Plain {
        write |lead, _| lead.unwrap_or_default(),
        read |lead, reader| match reader.keys.catalog.terrain {
            Some(_) => Ok(Some(lead)),
            None => ensure(lead == Lead::default(), "the arena has no obstacles").map(|()| None),
        },
    }
    Plain: (Tick, Option<UnitId>) as Death: Plain {
        write |&(tick, killer), _| Death { tick, killer },
        read |Death { tick, killer }, _| Ok((tick, killer)),
    }
}

// The battle.
records! {
    Image {
        2 "unit" units: Unshown<List>,
        3 "arrivals" arrivals: List,
        4 "wind-ups" windups: List,
        5 "shots" projectiles: List,
        6 "" underway: Plain,
        7 "" story: Plain,
        1 "" progress: Plain,
        8 "powers" has_powers: Unshown,
        9 "plugged passages" plugs: List
    }
    Progress {
        1 "seed" seed: Chief<Seed>,
        2 "tick" tick: Chief,
        3 "ticks fought" time: Chief<Moment>,
        4 "paused" is_paused: Chief,
        5 "outcome" outcome: Plain,
        6 "units entered" next_unit: Chief<Word>,
        7 "generator" generator: Plain,
        8 "projectiles so far" next_projectile: LongTally,
        9 "time of the last news" news_by: Moment,
        10 "last tick frozen" was_frozen: Plain,
        11 "events so far" event_count: LongTally,
        12 "unit ticks" unit_ticks: Plain;
        moved_by: 0, commands_done: 0
    }
    Arrival { 1 "" squad: Plain, 2 "" row: Plain }
    Squad {
        1 "team" team: Plain,
        2 "count" count: Word,
        3 "place" at: Place,
        4 "scatter" scatter: Distance,
        5 "name" name: Maybe,
        6 "" outfit: Plain,
        7 "summoner" summoning: Maybe;
        kind: 0, stats: Vec::new()
    }
    Outfit {
        1 "items" items: List<Gear>,
        2 "talents" talents: List<Gear>,
        3 "effects" effects: List,
        4 "player" player: Maybe,
        5 "stand-in" has_stand_in: Plain
    }
    Summoning { 1 "" owner: Plain, 2 "expires at" expires_at: Maybe<Moment>, 3 "cause" cause: Plain }
    Windup {
        1 "" unit: Plain,
        2 "lands at" lands_at: Moment,
        3 "attacks" attacks: Ranged<1, { limits::REPEATS_PER_TICK + 1 }>
    }
    Projectile {
        1 "" id: Plain,
        2 "position" position: Place,
        3 "" blow: Plain,
        4 "step" pace: Plain,
        5 "remainder of its flight" carry: Carry,
        6 "previous position" previous_position: Unshown<Place>
    }
    Blow {
        1 "source" source: Plain,
        2 "target" target: Plain,
        3 "damage" damage: Plain,
        4 "damage type" damage_type: Plain,
        5 "hits" hits: UpTo<{ limits::ATTACK_HITS as i64 }>,
        6 "crit chance" crit_chance: Plain,
        7 "crit multiplier" crit_multiplier: Plain
    }
    Rate { 1 "" whole: Distance, 2 "remainder" remainder: Carry }
    Rhythm { 1 "" next: FineMoment, 2 "period" period: FineMoment }
}

choices! {
    Outcome { 0 "ongoing" Ongoing, 1 "win" Win(1 "winner" team: Plain), 2 "draw" Draw, 3 "timeout" Timeout }
    Cause {
        0 "attack" Attack, 1 "thorns" Thorns, 2 "lifesteal" Lifesteal, 3 "definition" Definition(1 "name" origin: Plain),
        4 "command" Command, 5 "placement" Placement, 6 "expiry" Expiry
    }
}

// A unit.
records! {
    Unit {
        1 "" vitals: Plain,
        2 "" body: Plain,
        3 "" powers: Plain,
        4 "" stats: Plain,
        5 "base stats" base: Maybe,
        6 "home team" home: Maybe,
        7 "previous position" came_from: Maybe<Place>,
        8 "name" name: Maybe
    }
    VitalsParts {
        1 "health" health: Chief<Size>,
        2 "tick of death" death: Chief<Maybe>,
        3 "shield" shield: Chief<Size>,
        4 "mana" mana: Chief<Size>,
        5 "ticks to its next attack" attack_wait: Ranged<0, { Amount::MAX.millionths() }, 1>,
        6 "ticks until its shield returns" shield_wait: Moment,
        7 "damage dealt" dealt: Size,
        8 "damage taken" taken: Size,
        9 "healing received" healed: Size,
        10 "kills" kills: Tally,
        11 "remainders of regeneration" carries: Plain
    }
    Death { 1 "" tick: Plain, 2 "killer" killer: Maybe }
    Body {
        1 "" badge: Plain,
        2 "position" position: Chief<Place>,
        3 "target" target: Chief<Target>,
        4 "remainder of its walk" carry: Carry,
        5 "course" course: Offset,
        6 "next look around" next_look: Moment,
        7 "route" route: Plain,
        8 "way" lead: Plain;
        previous_position: Vector::ZERO, ready_at: NEVER, held_until: NEVER, radius: 0, range: 0, pace: Rate::default()
    }
    Badge { 1 "team" team: Chief; id: UnitId(0), sheet: SheetId(0), is_alive: false, layer: Layer::Ghost }
    Route {
        1 "turn" turn: Ranged<-24, 24>,
        2 "waits" waits: UpTo<9>,
        3 "distance at the start of its detour" detour_from: WayLength<{ i32::MAX as i64 }>,
        4 "side" side: Ranged<-1, 1>,
        5 "angle circled" circled: Ranged<-16_384, 16_384>,
        6 "gave up at" gave_up_by: Moment,
        7 "has met a dead end" has_met_dead_end: Plain,
        8 "is a retry" is_retry: Plain,
        9 "shuns gaps" shuns_gaps: Plain,
        10 "strain" strain: Byte,
        11 "presses on" is_pressing: Plain,
        12 "way along its queue" milled: Byte,
        13 "way pressed" pressed: Byte,
        14 "" poise: Plain
    }
    Poise { 1 "bearing" bearing: Bearing, 2 "calm at" calm_at: Moment }
    Plug { 1 "unit" post: Plain, 2 "radius" radius: Distance, 3 "fence" fence: Plain }
    FencePosts { 1 "left" left: Place, 2 "middle" middle: Place, 3 "right" right: Place }
    Lead {
        1 "" leg: Plain,
        2 "next bend" via: Place,
        3 "length after the bend" rest: WayLength<{ 1 << 30 }>,
        4 "goal" goal: Place,
        5 "quarry" quarry: Maybe,
        6 "next plan at" due_at: Moment
    }
}

choices! {
    Leg { 0 "unplanned" Unplanned, 1 "straight" Straight, 2 "bent" Via, 3 "lost" Lost }
}

// Its powers.
records! {
    Powers {
        1 "effects" effects: Chief<List>,
        2 "" status: Plain,
        3 "abilities" abilities: List,
        4 "targets of its cast" targets: List,
        5 "temporary shields" shields: Chief<List>,
        6 "counter" counters: Chief<Counters>,
        7 "memory" memory: Chief,
        8 "gear that changes hands" gifts: List,
        9 "numbers that its effects keep" cells: List<Ranged<{ i64::MIN }, { i64::MAX }>>
    }
    Status {
        1 "cast" cast: Chief<Maybe>,
        2 "" felt: Plain,
        3 "order" errand: Maybe,
        4 "holds fire" holds_fire: Plain,
        5 "carried" carried: Plain,
        6 "owner" owner: Maybe,
        7 "expires at" expires_at: Due,
        8 "player" player: Maybe,
        9 "stand-in" has_stand_in: Plain,
        10 "dirty" is_dirty: Unshown;
        base: SheetId(0), home: TeamId(0), entered_at: 0, duties: Duties::default(), due_at: NEVER,
        mana_wanted: Amount::MAX
    }
    Felt {
        1 "control states" controls: Plain,
        2 "taunter" taunter: Maybe,
        3 "won over by" won_over_by: Maybe,
        4 "effect that rules its targeting" aim: Maybe,
        5 "effect that rules its movement" guide: Maybe
    }
    Ruler { 1 "" effect: Plain, 2 "source" source: Plain, 3 "stacks" stacks: Stacks, 4 "serial" serial: Serial }
    Instance {
        1 "" effect: Plain,
        2 "stacks" stacks: Stacks,
        3 "ends at" ends_at: Due,
        4 "source" source: Plain,
        5 "team" team: Plain,
        6 "applied at" applied_at: Moment,
        7 "next pulse" pulses: Plain,
        8 "held by an aura" is_held: Plain,
        9 "gear" gear: Maybe<Gear>,
        10 "cause" cause: Plain,
        11 "serial" serial: Serial;
        first_cell: 0
    }
    Readiness {
        1 "" ability: Plain,
        2 "charges" charges: Word,
        3 "most charges" most: Word,
        4 "ticks to the next charge" left: FineTimer,
        5 "gear" gear: Maybe<Gear>
    }
    Cast {
        1 "" ability: Plain,
        2 "ends at" ends_at: Moment,
        3 "next pulse" pulses: Maybe,
        4 "aim" aim: Place,
        5 "mana paid" mana_paid: Plain
    }
    Shield { 1 "" amount: Size, 2 "ends at" ends_at: Due, 3 "tags" tags: Plain }
    Gift { 1 "" gear: Gear, 2 "is taken" is_taken: Plain }
}

choices! {
    Errand { 1 "move" MoveTo(1 "place" place: Place), 2 "attack" Attack(1 "target" target: Plain), 3 "hold" Hold }
    Carried { 0 "no" Not, 1 "on the ground" OnTheGround, 2 "over bodies" OverBodies }
}

// What actions have set going.
records! {
    Underway {
        1 "the battle's memory" memory: Plain,
        2 "delayed actions" delayed: List,
        3 "projectiles" missiles: List,
        4 "hits of projectiles" struck: List<Pair>,
        5 "zones" zones: List,
        6 "forced moves" shoves: List,
        7 "serial" next_serial: Serial
    }
    Delayed { 1 "" action: Plain, 2 "due at" due_at: Moment, 3 "waits for" wait: Plain, 4 "" frame: Plain }
    Missile {
        1 "" id: Plain,
        2 "position" position: Plain,
        3 "course" course: Plain,
        4 "distance flown" flown: Distance,
        5 "range" range: Distance,
        6 "ticks left" ticks_left: Due,
        7 "radius" radius: Distance,
        8 "side" side: Plain,
        9 "pierce" pierce: Word,
        10 "step" pace: Plain,
        11 "remainder of its flight" carry: Carry,
        12 "actions" on_hit: Plain,
        13 "actions at its end" on_end: Plain,
        14 "" frame: Plain,
        15 "cause" cause: Plain,
        16 "previous position" previous_position: Unshown,
        17 "flies" flies: Plain
    }
    Zone {
        1 "" frame: Plain,
        2 "radius" radius: Distance,
        3 "ends at" ends_at: Due,
        4 "next pulse" pulses: Plain,
        5 "side" side: Plain,
        6 "actions" actions: Plain,
        7 "cause" cause: Plain
    }
    Shove {
        1 "" unit: Plain,
        2 "offset" offset: Offset,
        3 "distance done" done: Distance,
        4 "step" pace: Plain,
        5 "remainder of its move" carry: Carry,
        6 "stops at bodies" stops_at_bodies: Plain,
        7 "actions at its end" on_end: Plain,
        8 "" frame: Plain,
        9 "length" length: Distance,
        10 "is a jump" is_jump: Plain
    }
    Frame {
        1 "here" here: Place,
        2 "self" own: Plain,
        3 "target" target: Plain,
        4 "source" source: Plain,
        5 "main" main: Plain,
        6 "dealer" dealer: Plain,
        7 "aim" aim: Place,
        8 "stacks" stacks: Word,
        9 "jump" jump: Word,
        10 "repeat" repeat: Word,
        11 "event" event: Plain;
        chain: Chain::default()
    }
    Happening { 1 "amount" amount: Plain, 2 "raw" raw: Plain, 3 "" tags: Plain }
    EventTags { 1 "tags" list: Plain, 2 "damage type" damage_type: Maybe, 3 "marks" marks: Plain }
}

choices! {
    Wait {
        1 "a delay" Delay(1 "place" place: Maybe<Place>),
        2 "a repeat" Repeat(1 "next" interval: Plain, 2 "repeats" count: Word)
    }
    Course {
        1 "straight" Straight { 1 "start" start: Place, 2 "end" end: Place },
        2 "homing" Homing,
        3 "orbit" Orbit { 1 "arm" arm: Offset, 2 "period" period: Size, 3 "ticks flown" ticks: Moment }
    }
    Side { 0 "enemy" Enemy, 1 "ally" Ally, 2 "any" Any }
}

// Waves and players.
records! {
    Story {
        1 "input of players" inputs: List<Pair>,
        2 "offers" offers: List,
        3 "waves of each team" teams: List,
        4 "entries of each wave" waves: List
    }
    Input {
        1 "stick" stick: Plain,
        2 "keys" is_digital: Plain,
        3 "aim" aim: Plain,
        4 "attacks" attacks: Plain,
        5 "cast" cast: Maybe,
        6 "sequence" sequence: Word
    }
    Choice { 1 "" gear: Gear, 2 "unit" unit: Plain, 3 "most copies" max_copies: Word, 4 "is first" is_first: Plain }
    TeamProgress { 1 "" entered: Tally, 2 "cleared at" cleared_at: Maybe<Moment>, 3 "has lost" has_lost: Plain }
    WaveProgress { 1 "" entered: Tally, 2 "began at" began_at: FineMoment, 3 "is over" is_over: Plain }
}
