//! `projectile`.

use super::Compile;
use crate::book::{Compiler, Deed, ListId, Performer};
use crate::combat::Combat;
use crate::define::{Action, Place, Side, Time, Value};
use crate::event::EventKind;
use crate::formula::{Number, Span};
use crate::number::{Amount, Calculator, Length, Rate, Vector, WHOLE_STEP};
use crate::powers::Frame;
use crate::state::{Course, Missile, NEVER};
use alloc::{boxed::Box, vec::Vec};

/// `projectile`.
#[derive(Clone, Debug)]
pub struct Projectile {
    /// How it flies.
    pub flight: Flight,
    /// The distance after which it ends.
    pub range: Option<Value>,
    /// The time after which it ends.
    pub duration: Option<Time>,
    /// Of its body.
    pub radius: Option<Value>,
    /// Further hits.
    pub pierce: Option<Value>,
    /// Whom it hits.
    pub side: Side,
    /// Whether it passes over obstacles.
    pub flying: bool,
    /// How many leave at once.
    pub count: Option<Value>,
    /// The angle over which they fan out.
    pub spread: Option<Value>,
    /// `None`: `self`.
    pub from: Option<Place>,
    /// `do`.
    pub actions: Vec<Action>,
    /// What its end does.
    pub on_end: Vec<Action>,
}

/// How a projectile flies.
#[derive(Clone, Debug)]
pub enum Flight {
    /// At this speed.
    Straight(Value),
    /// At this speed.
    Homing(Value),
    /// Around `self`.
    Orbit {
        /// From centre to centre.
        radius: Value,
        /// The time of a lap.
        period: Time,
    },
}

impl Compile for Projectile {
    fn compile(&self, compiler: &mut Compiler<'_>, deed: Deed) -> Performer {
        let flight = match &self.flight {
            Flight::Straight(speed) => Path::Straight(compiler.number("speed", speed)),
            Flight::Homing(speed) => Path::Homing(compiler.number("speed", speed)),
            Flight::Orbit { radius, period } => {
                Path::Orbit(compiler.number("orbit", radius), compiler.span("orbit", period))
            }
        };
        let [range, radius, pierce, count, spread] =
            [&self.range, &self.radius, &self.pierce, &self.count, &self.spread]
                .map(|value| compiler.optional("projectile", value));
        let (duration, side) = (compiler.optional_span("duration", &self.duration), self.side);
        let flying = self.flying;
        let from = self.from.as_ref().map(|from| compiler.under("from", |compiler| compiler.spot(from)));
        let (on_hit, on_end) = (
            compiler.list("do", &self.actions),
            compiler.under("projectile", |compiler| compiler.list("on_end", &self.on_end)),
        );

        Box::new(move |combat, frame, place| {
            let is_orbit = matches!(flight, Path::Orbit(..));
            let start = from
                .as_ref()
                .filter(|_| !is_orbit)
                .map_or(combat.position(frame.own), |from| combat.locate(from, frame));
            let goal = combat.mark(frame, place);
            let range =
                combat.length(&range, frame).or(place.filter(|_| !is_orbit).map(|place| (place - start).length()));
            let launch = Launch {
                radius: combat.length(&radius, frame).unwrap_or(0),
                pierce: combat.count_or(&pierce, if is_orbit { u32::MAX } else { 0 }, frame),
                ticks_left: if duration.is_some() { combat.ticks(&duration, frame).whole_ticks() } else { NEVER },
                range: range.unwrap_or(Length::MAX.ten_thousandths()),
                side,
                flies: flying || is_orbit,
                on_end,
                ..Launch::new(start, on_hit)
            };
            let (count, way) = (combat.count_or(&count, 1, frame), combat.way(frame.own, start, goal));
            let spread = spread.as_ref().map_or(Amount::ZERO, |spread| combat.value(spread, frame));
            for index in 0..count {
                if !combat.spend(&deed) {
                    return;
                }
                let way = fanned(way, if is_orbit { FULL_RING } else { spread }, index, count);
                match &flight {
                    Path::Straight(speed) => {
                        let pace = combat.pace(speed, frame);
                        combat.shoot(Launch { pace, ..launch }, way, frame, &deed);
                    }
                    Path::Homing(speed) => {
                        let pace = combat.pace(speed, frame);
                        combat.add_missile(Launch { pace, ..launch }, Course::Homing, frame, &deed);
                    }
                    Path::Orbit(radius, period) => {
                        let (arm, period) =
                            (way.resized(combat.signed_length(radius, frame).max(0)), combat.period(period, frame));
                        combat.add_missile(
                            Launch { start: start + arm, ..launch },
                            Course::Orbit { arm, period, ticks: 0 },
                            frame,
                            &deed,
                        );
                    }
                }
            }
        })
    }
}

enum Path {
    Straight(Number),
    Homing(Number),
    Orbit(Number, Span),
}

const FULL_RING: Amount = Amount::whole(360);

/// One of `count` ways. A ring starts at `way`, and a fan has it in the middle.
fn fanned(way: Vector, spread: Amount, index: u32, count: u32) -> Vector {
    let (index, count, mut calculator) = (i64::from(index), i64::from(count), Calculator::default());
    let angle = match spread {
        _ if count == 1 => Amount::ZERO,
        _ if spread >= FULL_RING => calculator.scale(FULL_RING, index, count),
        _ => calculator.scale(spread, 2 * index + 1 - count, 2 * (count - 1)),
    };
    if angle == Amount::ZERO { way } else { way.resized(1 << 29).turned(angle) }
}

/// A missile, but for its course.
#[derive(Clone, Copy)]
pub(crate) struct Launch {
    pub(crate) start: Vector,
    pub(crate) pace: Rate,
    pub(crate) range: i32,
    pub(crate) ticks_left: u32,
    pub(crate) radius: i32,
    pub(crate) pierce: u32,
    pub(crate) side: Side,
    pub(crate) flies: bool,
    pub(crate) on_hit: ListId,
    pub(crate) on_end: ListId,
}

impl Launch {
    pub(crate) fn new(start: Vector, on_hit: ListId) -> Self {
        let (pace, range, on_end) = (Rate::default(), Length::MAX.ten_thousandths(), ListId::default());
        Self {
            start,
            pace,
            range,
            ticks_left: NEVER,
            radius: 0,
            pierce: 0,
            side: Side::Enemy,
            flies: false,
            on_hit,
            on_end,
        }
    }
}

impl Combat<'_> {
    /// Sends a missile straight along `way`, no farther than the arena's edge or the first obstacle.
    pub(crate) fn shoot(&mut self, launch: Launch, way: Vector, frame: &Frame, deed: &Deed) {
        let (start, (mut end, mut range)) = (launch.start, self.along(launch.start, way, launch.range));
        let terrain = self.catalog.terrain.as_deref().filter(|_| !launch.flies);
        if let Some(share) = terrain.and_then(|terrain| terrain.stops_shot(start, end - start, launch.radius)) {
            end = start + (end - start).scaled(share, WHOLE_STEP);
            range = (end - start).length();
        }
        self.add_missile(Launch { range, ..launch }, Course::Straight { start, end }, frame, deed);
    }

    fn add_missile(&mut self, launch: Launch, course: Course, frame: &Frame, deed: &Deed) {
        if !self.can_keep(self.state.underway.missiles.len(), deed) {
            return;
        }
        let Launch { start, pace, range, ticks_left, radius, pierce, side, flies, on_hit, on_end } = launch;
        let (id, source, cause) = (self.next_projectile(), self.id(frame.dealer), deed.cause);
        self.state.underway.missiles.push(Missile {
            id,
            frame: Frame { jump: 0, ..frame.kept() },
            on_hit,
            on_end,
            course,
            position: start,
            previous_position: start,
            radius,
            side,
            flies: flies && self.catalog.terrain.is_some(),
            pierce,
            pace,
            carry: 0,
            flown: 0,
            range,
            ticks_left,
            cause,
        });
        self.outbox.emit(|| EventKind::Launched { projectile: id, source, cause });
    }
}
