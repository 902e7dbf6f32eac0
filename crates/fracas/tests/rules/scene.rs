//! Small battles from text, and ways to look at them.

pub use fracas::{Amount, Battle, Cause, Command, EventKind, Outcome, Placement, Point, Tick, Unit, UnitId};

/// The ticks of an event that does not happen.
pub const NEVER: [u64; 0] = [];

/// A battle from a file's text. The kind `dummy`, with every default, is always there.
#[track_caller]
pub fn battle(text: &str) -> Battle {
    let content = fracas::load_toml(&format!("units.dummy = {{}}\n{text}")).unwrap_or_else(|error| panic!("{error}"));
    Battle::new(&content, 0)
}

/// `a` (id 0, team `left`) at [10, 16] touches `b` (id 1, team `right`). Each is of a kind of the same name.
#[track_caller]
pub fn duel(a: &str, b: &str) -> Battle {
    duel_with(a, b, "")
}

/// A [`duel`], with more lines for its file.
#[track_caller]
pub fn duel_with(a: &str, b: &str, rest: &str) -> Battle {
    duel_at([10.0, 16.0], [11.0, 16.0], a, b, rest)
}

/// A [`duel_with`] from other places.
#[track_caller]
pub fn duel_at(a_at: [f64; 2], b_at: [f64; 2], a: &str, b: &str, rest: &str) -> Battle {
    battle(&format!(
        "units.a = {{ {a} }}
         units.b = {{ {b} }}
         teams.left.units = [{{ unit = 'a', name = 'a', at = {a_at:.4?} }}]
         teams.right.units = [{{ unit = 'b', name = 'b', at = {b_at:.4?} }}]
         {rest}"
    ))
}

pub fn amount(number: impl ToString) -> Amount {
    number.to_string().parse().unwrap()
}

pub fn coordinates(point: Point) -> [f64; 2] {
    [point.x, point.y].map(|length| f64::from(length.ten_thousandths()) / 1e4)
}

pub fn distance(from: Point, to: Point) -> f64 {
    let ([x0, y0], [x1, y1]) = (coordinates(from), coordinates(to));
    (x1 - x0).hypot(y1 - y0)
}

/// From edge to edge. Below 0, the bodies overlap.
pub fn gap(one: Unit<'_>, other: Unit<'_>) -> f64 {
    let radii = one.radius().ten_thousandths() + other.radius().ten_thousandths();
    distance(one.position(), other.position()) - f64::from(radii) / 1e4
}

/// Whether so many successes are within the 99.9% interval of a chance.
pub fn is_likely(successes: usize, tries: usize, chance: f64) -> bool {
    let mean = tries as f64 * chance;
    (successes as f64 - mean).abs() <= 3.291 * (mean * (1.0 - chance)).sqrt()
}

pub fn is_attack(event: &EventKind) -> bool {
    matches!(event, EventKind::Attack { .. })
}

pub fn is_hit(event: &EventKind) -> bool {
    matches!(event, EventKind::Hit { cause: Cause::Attack, .. })
}

pub trait Scene {
    /// The battle, so many steps later.
    fn after(self, ticks: u64) -> Self;
    fn reseeded(&self, seed: u64) -> Self;
    fn the(&self, name: &str) -> Unit<'_>;
    /// Steps so many times, and gives the tick of each event that is wanted.
    fn ticks_of(&mut self, ticks: u64, is_wanted: impl Fn(&EventKind) -> bool) -> Vec<u64>;
}

impl Scene for Battle {
    fn after(mut self, ticks: u64) -> Self {
        for _ in 0..ticks {
            self.step();
        }
        self
    }

    fn reseeded(&self, seed: u64) -> Self {
        Self::new(self.content(), seed)
    }

    #[track_caller]
    fn the(&self, name: &str) -> Unit<'_> {
        self.unit_named(name).unwrap()
    }

    fn ticks_of(&mut self, ticks: u64, is_wanted: impl Fn(&EventKind) -> bool) -> Vec<u64> {
        let mut found = Vec::new();
        for _ in 0..ticks {
            found.extend(self.step().iter().filter(|event| is_wanted(&event.kind)).map(|event| event.tick.0));
        }
        found
    }
}
