//! One small battle, and ways to run a closure in it as a game's own code.

use fracas::{AbilityId, Arguments, CounterId, CustomAction, CustomCommand, DamageTypeId, EffectId, KindId};
pub use fracas::{Amount, Battle, Call, CombatContext, Command, Control, EventKind, MemoryKey, Point, Tick, UnitId};
use fracas::{Loader, Registry, StatId};
use std::sync::{Arc, Mutex};

pub const MAGE: UnitId = UnitId(0);
pub const TROLL: UnitId = UnitId(1);
pub const IMP: UnitId = UnitId(2);
pub const NOBODY: UnitId = UnitId(u32::MAX);
pub const NOTE: MemoryKey = MemoryKey::new("note");

/// Nobody attacks or walks. The mage casts `spell` at the troll in tick 0, and not again.
const FILE: &str = "
    stats.power = 7
    counters.rage = { start = 2, max = 10 }
    effects.burn = { duration = 2, stacking = 'stack' }
    effects.daze = { control = ['stun'] }
    abilities.spell = { cooldown = 1000, do = [{ custom = 'code' }] }
    abilities.zap = { do = [{ damage = 'self.power', type = 'true' }] }
    units.mage = { abilities = ['spell'], max_mana = 50, start_mana = 20 }
    units.troll = {}
    units.imp = { max_health = 10 }
    teams.left.units = [{ unit = 'mage', at = [10, 16] }]
    teams.right.units = [{ unit = 'troll', at = [14, 16] }, { unit = 'imp', at = [20, 16] }]
";

/// The definitions of [`FILE`].
#[derive(Clone, Copy)]
pub struct Ids {
    pub power: StatId,
    pub interval: StatId,
    pub rage: CounterId,
    pub burn: EffectId,
    pub daze: EffectId,
    pub spell: AbilityId,
    pub zap: AbilityId,
    pub imp: KindId,
    pub physical: DamageTypeId,
}

impl Ids {
    fn load(arguments: &Arguments<'_>) -> Result<Self, String> {
        Ok(Self {
            power: arguments.stat("power")?,
            interval: arguments.stat("attack_interval")?,
            rage: arguments.counter("rage")?,
            burn: arguments.effect("burn")?,
            daze: arguments.effect("daze")?,
            spell: arguments.ability("spell")?,
            zap: arguments.ability("zap")?,
            imp: arguments.kind("imp")?,
            physical: arguments.damage_type("physical")?,
        })
    }
}

pub trait Code<T>: Fn(&mut dyn CombatContext, &Call, Ids) -> T + Copy + Send + Sync + 'static {}
impl<T, F: Fn(&mut dyn CombatContext, &Call, Ids) -> T + Copy + Send + Sync + 'static> Code<T> for F {}

/// What the code has given, run by run.
pub type Results<T> = Arc<Mutex<Vec<T>>>;

struct Action<F, T>(F, Ids, Results<T>);

impl<F: Code<T>, T: Send + 'static> CustomAction for Action<F, T> {
    fn run(&self, context: &mut dyn CombatContext, call: &Call) {
        let result = self.0(context, call, self.1);
        self.2.lock().unwrap().push(result);
    }
}

/// A registry in which the closure is the action `code`.
pub fn register<T: Send + 'static>(code: impl Code<T>) -> (Registry, Results<T>) {
    let results = Results::default();
    let shared = results.clone();
    (Registry::new().action("code", move |arguments| Ok(Action(code, Ids::load(arguments)?, shared.clone()))), results)
}

pub type Deed = fn(&mut dyn CombatContext, Option<UnitId>, Ids);

struct Order {
    deed: Deed,
    ids: Ids,
    is_refused: bool,
}

impl CustomCommand for Order {
    fn check(&self, context: &dyn CombatContext, unit: Option<UnitId>) -> Result<(), String> {
        if self.is_refused { Err(format!("not at {}", context.recall(unit, NOTE))) } else { Ok(()) }
    }

    fn run(&self, context: &mut dyn CombatContext, unit: Option<UnitId>) {
        (self.deed)(context, unit, self.ids);
    }
}

/// Adds the command `order`, whose `check` fails if its argument `refuse` is true.
pub fn with_order(registry: Registry, deed: Deed) -> Registry {
    registry.command("order", move |arguments| {
        Ok(Order { deed, ids: Ids::load(arguments)?, is_refused: arguments.flag("refuse")? })
    })
}

pub fn order(unit: Option<UnitId>) -> Command {
    Command::custom("order", unit.map(Into::into), [("refuse", false.into())])
}

/// The battle of [`FILE`], with overrides.
#[track_caller]
pub fn battle(registry: Registry, overrides: &[&str]) -> Battle {
    let loader = overrides.iter().fold(Loader::new().registry(registry), |loader, change| loader.set(*change));
    Battle::new(loader.load_toml(FILE).unwrap_or_else(|error| panic!("{error}")).content(), 0)
}

/// The battle after so many ticks, and what the code gave in them.
#[track_caller]
pub fn play<T: Send + 'static>(ticks: u64, overrides: &[&str], code: impl Code<T>) -> (Battle, Vec<T>) {
    let (registry, results) = register(code);
    let mut battle = battle(registry, overrides);
    for _ in 0..ticks {
        battle.step();
    }
    let results = std::mem::take(&mut *results.lock().unwrap());
    (battle, results)
}

/// The battle after tick 0, and what the mage's one cast gave.
#[track_caller]
pub fn cast<T: Send + 'static>(overrides: &[&str], code: impl Code<T>) -> (Battle, T) {
    let (battle, mut results) = play(1, overrides, code);
    assert_eq!(results.len(), 1);
    (battle, results.remove(0))
}

pub fn amount(number: impl ToString) -> Amount {
    number.to_string().parse().unwrap()
}

pub fn amounts<const N: usize>(numbers: [i32; N]) -> [Amount; N] {
    numbers.map(Amount::whole)
}

#[track_caller]
pub fn the(battle: &Battle, unit: UnitId) -> fracas::Unit<'_> {
    battle.unit(unit).unwrap()
}
