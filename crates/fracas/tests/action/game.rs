//! Small battles with a player. Each is played beside its twins on the plain path and from snapshots.

pub use crate::stage::*;
pub use fracas::{Input, Player};

pub const ONE: Player = Player(0);
/// Walks 0.1 in a tick.
pub const WALKER: &str = "move_speed = 3";
pub const FAR: Actor = ("foe", "30, 16", "");

/// `hero` (id 0, team `left`) stands at [10, 16], with these keys on its placement.
#[track_caller]
pub fn placed(placement: &str, hero: &str, foes: &[Actor], rest: &str) -> Battle {
    let mut text = format!(
        "units.hero = {{ {hero} }}
         teams.left.units = [{{ unit = 'hero', name = 'hero', at = [10, 16], {placement} }}]\n"
    );
    let mut units = String::new();
    for (name, at, keys) in foes {
        text += &format!("units.{name} = {{ {keys} }}\n");
        units += &format!("{{ unit = '{name}', name = '{name}', at = [{at}] }},");
    }
    battle(&format!("{text}teams.right.units = [{units}]\n{rest}"))
}

/// The hero obeys player 0.
#[track_caller]
pub fn game(hero: &str, foes: &[Actor], rest: &str) -> Battle {
    placed("player = 0", hero, foes, rest)
}

/// A file's commands.
pub fn script(commands: &[(u64, &str, &str)]) -> String {
    let lines = commands.iter().map(|(tick, verb, keys)| format!("{{ tick = {tick}, do = '{verb}', {keys} }},"));
    format!("commands = [{}]\n", String::from_iter(lines))
}

/// A file's inputs of player 0.
pub fn inputs(held: &[(u64, &str)]) -> String {
    let lines = held.iter().map(|(tick, keys)| format!("{{ tick = {tick}, do = 'input', player = 0, {keys} }},"));
    format!("commands = [{}]\n", String::from_iter(lines))
}

pub fn stick(x: i32, y: i32) -> Input {
    Input::new().stick(x.into(), y.into())
}

#[track_caller]
pub fn assert_near(found: [f64; 2], wanted: [f64; 2]) {
    assert!((found[0] - wanted[0]).hypot(found[1] - wanted[1]) <= 0.003, "{found:?} is not {wanted:?}");
}

pub fn is_rejection(event: &EventKind) -> bool {
    matches!(event, EventKind::Rejected { .. })
}

pub fn is_wave(event: &EventKind) -> bool {
    matches!(event, EventKind::Wave { .. })
}

/// The command is rejected in its tick, and leaves no trace then or later.
#[track_caller]
pub fn assert_rejected(battle: &Battle, tick: u64, command: Command) {
    let told = battle.clone().with(tick, command.clone());
    assert_eq!(told.clone().when(tick + 5, is_rejection), [tick], "{command:?}");
    assert_eq!(told.watch(tick + 5, Battle::checksum), battle.clone().watch(tick + 5, Battle::checksum), "{command:?}");
}

pub trait Game: Sized {
    fn with(self, tick: u64, command: Command) -> Self;
    /// The battle, so many steps later.
    fn played(self, ticks: u64) -> Self;
    /// Steps so many times, and gives the tick of each event that is wanted.
    fn when(&mut self, ticks: u64, is_wanted: impl Fn(&EventKind) -> bool) -> Vec<u64>;
    /// How many of a kind are alive.
    fn living(&self, kind: &str) -> usize;
    /// The winner, or else the outcome, and the ticks played, after so many steps at most.
    fn ending(self, ticks: u64) -> String;

    fn holding(self, tick: u64, input: Input) -> Self {
        self.with(tick, Command::input(ONE, input))
    }

    fn pressing(self, tick: u64, ability: &str) -> Self {
        self.with(tick, Command::input_casting(ONE, Input::new(), ability))
    }
}

impl Game for Battle {
    fn with(mut self, tick: u64, command: Command) -> Self {
        self.queue(Tick(tick), command);
        self
    }

    fn played(mut self, ticks: u64) -> Self {
        play(&mut self, ticks, |_| {});
        self
    }

    fn when(&mut self, ticks: u64, is_wanted: impl Fn(&EventKind) -> bool) -> Vec<u64> {
        let mut found = Vec::new();
        play(self, ticks, |battle| {
            found.extend(battle.events().iter().filter(|event| is_wanted(&event.kind)).map(|event| event.tick.0));
        });
        found
    }

    fn living(&self, kind: &str) -> usize {
        self.living_units().filter(|unit| unit.kind_name() == kind).count()
    }

    fn ending(self, ticks: u64) -> String {
        let end = self.played(ticks);
        format!("{}@{}", end.winner_name().map_or(format!("{:?}", end.outcome()), String::from), end.tick().0)
    }
}
