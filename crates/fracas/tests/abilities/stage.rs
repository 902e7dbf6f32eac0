//! Small battles with abilities. The verb `signal` is the probe: it tells when an action ran, on whom, and with what.

pub use crate::scene::*;
use fracas::CodePath;
pub use fracas::{Control, Ending, FaultKind};

/// A unit's name, which is also its kind's; its place; and its keys.
pub type Actor<'a> = (&'a str, &'a str, &'a str);

pub const CASTER: &str = "abilities = ['spell']";
pub const BEARER: &str = "effects = ['e']";
pub const PING: &str = "do = [{ signal = 'ping' }]";
/// Attacks for 1 in every tick.
pub const DRUMMER: &str = "attack_damage = 1, attack_interval = '1 tick'";
/// Keeps its team standing, far from the fight.
pub const BYSTANDER: Actor = ("bystander", "31, 31", "");

#[track_caller]
pub fn field(left: &[Actor], right: &[Actor], rest: &str) -> Battle {
    let mut text = String::new();
    for (team, actors) in [("left", left), ("right", right)] {
        let mut units = String::new();
        for (name, at, keys) in actors {
            text += &format!("units.{name} = {{ {keys} }}\n");
            units += &format!("{{ unit = '{name}', name = '{name}', at = [{at}] }},");
        }
        text += &format!("teams.{team}.units = [{units}]\n");
    }
    battle(&(text + rest))
}

/// The ability of a [`CASTER`], which runs these actions once, in tick 0.
pub fn spell(actions: &str) -> String {
    format!("abilities.spell = {{ cooldown = 1000, do = [{actions}] }}\n")
}

/// In a duel, `a` runs these actions on `b` in tick 0.
#[track_caller]
pub fn cast(actions: &str) -> Battle {
    cast_with(actions, "", "", "")
}

#[track_caller]
pub fn cast_with(actions: &str, a: &str, b: &str, rest: &str) -> Battle {
    duel_with(&format!("{CASTER}, {a}"), b, &(spell(actions) + rest))
}

/// `a`, at [10, 16], runs these actions on the nearest of its foes in tick 0.
#[track_caller]
pub fn cast_at(actions: &str, foes: &[Actor]) -> Battle {
    cast_among(actions, &[], foes, "")
}

#[track_caller]
pub fn cast_among(actions: &str, friends: &[Actor], foes: &[Actor], rest: &str) -> Battle {
    field(&[&[("a", "10, 16", CASTER)], friends].concat(), foes, &(spell(actions) + rest))
}

/// A duel in which `a` has an ability with these keys.
#[track_caller]
pub fn ability(keys: &str, a: &str, rest: &str) -> Battle {
    duel_with(&format!("{CASTER}, {a}"), "", &format!("abilities.spell = {{ {keys} }}\n{rest}"))
}

/// A duel in which `a` puts the effect `e`, with these keys, on `b` in each of these ticks.
#[track_caller]
pub fn applied(keys: &str, ticks: &[u64], b: &str) -> Battle {
    let battle = duel_with("", b, &format!("effects.e = {{ {keys} }}"));
    ticks.iter().fold(battle, |battle, &tick| battle.giving(tick, "a", "b", "e"))
}

/// A unit's key for one trigger.
pub fn on(event: &str, keys: &str) -> String {
    format!("triggers = [{{ on = '{event}', {keys} }}]")
}

/// A unit's key for a trigger on each of these events, which signals the event's name and amount.
pub fn listening(events: &str) -> String {
    let trigger = |event| {
        let has_amount = fracas::TriggerKind::ALL.iter().any(|on| on.name() == event && on.has_amount());
        let value = if has_amount { "event.amount" } else { "0" };
        format!("{{ on = '{event}', do = [{{ signal = '{event}', value = '{value}' }}] }},")
    };
    format!("triggers = [{}]", String::from_iter(events.split(' ').map(trigger)))
}

/// The definition of an effect that gives a state, and has its name.
pub fn state(name: &str, ticks: u32) -> String {
    format!("effects.{name} = {{ duration = '{ticks} ticks', control = ['{name}'] }}\n")
}

pub fn number(amount: Amount) -> f64 {
    amount.to_string().parse().unwrap()
}

/// Steps so many times. Twins that pass over idle ticks, take the plain path or come from snapshots must end alike.
pub fn play(battle: &mut Battle, ticks: u64, mut look: impl FnMut(&Battle)) {
    let (mut skipping, mut plain, mut restored) = (battle.clone(), battle.clone(), battle.reseeded(99));
    plain.set_code_path(CodePath::Plain);
    for _ in 0..ticks {
        restored.restore(&battle.snapshot());
        let events = battle.step();
        assert_eq!(restored.step(), events, "after a restore");
        assert_eq!(plain.step(), events, "on the plain path");
        look(battle);
    }
    skipping.run_for(ticks);
    assert_eq!([skipping, plain, restored].map(|twin| twin.checksum()), [battle.checksum(); 3]);
}

pub struct Heard {
    pub tick: u64,
    pub name: String,
    pub value: f64,
    pub target: String,
    pub at: [f64; 2],
}

pub trait Stage: Sized {
    /// With a command by which `source` puts an effect on `unit`.
    fn giving(self, tick: u64, source: &str, unit: &str, effect: &str) -> Self;
    /// With the ticks after `from`, up to and with `to`, frozen.
    fn pausing(self, from: u64, to: u64) -> Self;
    fn health(&self, name: &str) -> f64;
    fn stat(&self, name: &str, stat: &str) -> f64;
    fn place(&self, name: &str) -> [f64; 2];
    fn fault_kinds(&self) -> Vec<FaultKind>;
    /// Steps so many times, and looks after each step.
    fn watch<T>(self, ticks: u64, look: impl Fn(&Battle) -> T) -> Vec<T>;
    /// Steps so many times, and gives the signals.
    fn heard(&mut self, ticks: u64) -> Vec<Heard>;

    /// The ticks after which something is so.
    fn ticks_with(self, ticks: u64, is_so: impl Fn(&Battle) -> bool) -> Vec<u64> {
        (0..).zip(self.watch(ticks, is_so)).filter_map(|(tick, is_so)| is_so.then_some(tick)).collect()
    }

    fn pings(&mut self, ticks: u64) -> Vec<u64> {
        self.heard(ticks).iter().map(|signal| signal.tick).collect()
    }

    fn values(&mut self, ticks: u64) -> Vec<f64> {
        self.heard(ticks).iter().map(|signal| signal.value).collect()
    }

    fn places(&mut self, ticks: u64) -> Vec<[f64; 2]> {
        self.heard(ticks).iter().map(|signal| signal.at).collect()
    }

    /// The signals, each put into a form such as `"name@tick"`, which may also hold `value` and `target`.
    fn told(&mut self, ticks: u64, form: &str) -> String {
        let tell = |signal: &Heard| {
            let form = form.replace("tick", &signal.tick.to_string()).replace("value", &signal.value.to_string());
            form.replace("target", &signal.target).replace("name", &signal.name)
        };
        Vec::from_iter(self.heard(ticks).iter().map(tell)).join(" ")
    }
}

impl Stage for Battle {
    fn giving(mut self, tick: u64, source: &str, unit: &str, effect: &str) -> Self {
        self.queue(Tick(tick), Command::apply_from(source, unit, effect));
        self
    }

    fn pausing(mut self, from: u64, to: u64) -> Self {
        self.queue(Tick(from), Command::pause());
        self.queue(Tick(to), Command::resume());
        self
    }

    #[track_caller]
    fn health(&self, name: &str) -> f64 {
        number(self.the(name).health())
    }

    #[track_caller]
    fn stat(&self, name: &str, stat: &str) -> f64 {
        number(self.the(name).stat(stat).unwrap())
    }

    #[track_caller]
    fn place(&self, name: &str) -> [f64; 2] {
        coordinates(self.the(name).position())
    }

    fn fault_kinds(&self) -> Vec<FaultKind> {
        self.faults().map(|(_, fault)| fault.kind()).collect()
    }

    fn watch<T>(mut self, ticks: u64, look: impl Fn(&Battle) -> T) -> Vec<T> {
        let mut seen = Vec::new();
        play(&mut self, ticks, |battle| seen.push(look(battle)));
        seen
    }

    fn heard(&mut self, ticks: u64) -> Vec<Heard> {
        let mut heard = Vec::new();
        play(self, ticks, |battle| {
            for event in battle.events() {
                if let EventKind::Signal { name, value, target, at, .. } = event.kind {
                    heard.push(Heard {
                        tick: event.tick.0,
                        name: battle.content().label(name).into(),
                        value: number(value),
                        target: target.map_or("-", |id| battle.unit(id).unwrap().kind_name()).into(),
                        at: coordinates(at),
                    });
                }
            }
        });
        heard
    }
}
