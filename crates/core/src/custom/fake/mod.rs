//! A context for a game's unit tests: how a test sets it up, runs code on it and reads it.

mod act;
mod names;
mod rules;
mod unit;

pub use act::FakeAct;
pub use unit::FakeUnit;

use super::{Argument, Arguments, Call, CombatContext, CustomAction, CustomCommand, Registry};
use crate::define::Rules;
use crate::ids::{TeamId, UnitId};
use crate::number::{Amount, Tick};
use crate::random::{Generator, GeneratorKind};
use crate::state::Memory;
use alloc::collections::{BTreeMap, VecDeque};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use names::Names;

/// A [`CombatContext`] for unit tests, which needs no battle file.
///
/// Its rules are few:
///
/// - Every name exists. A stat that was not set has its built-in default, or else is 0, as a counter is.
/// - Damage meets no armor, multiplier or trigger. It takes shield and then health, unless the unit is invulnerable.
/// - Healing stops at `max_health`, and does nothing at 0 health. Mana stays from 0 to `max_mana`, and obeys
///   `mana_lock`. Counters have no bounds.
/// - An effect is only a number of stacks, which add up in one copy. Nothing runs out or regenerates.
/// - As in a battle, moves and deaths wait: they happen in [`advance`](Self::advance). A move then arrives at once.
/// - `cast`, `spawn_projectile` and `summon` are only recorded.
/// - It reads no formulas: give the value as a number.
/// - Battle order is by id, a second has 30 ticks, and the arena has no edge.
#[derive(Clone, Debug)]
pub struct FakeContext {
    tick: Tick,
    armor_k: Amount,
    dealer: Option<UnitId>,
    units: Vec<FakeUnit>,
    teams: Names,
    names: Names,
    memory: Memory,
    generator: Generator,
    script: Script,
    acts: Vec<FakeAct>,
}

/// The draws that come before the generator's.
#[derive(Clone, Debug, Default)]
struct Script {
    random: VecDeque<Amount>,
    random_below: VecDeque<u32>,
    chance: VecDeque<bool>,
}

impl Default for FakeContext {
    fn default() -> Self {
        Self::with_seed(0)
    }
}

impl FakeContext {
    /// One with no units, at tick 0, with the seed 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// As [`new`](Self::new), with the generator that a battle of this seed starts with by default.
    pub fn with_seed(seed: u64) -> Self {
        Self {
            tick: Tick(0),
            armor_k: Rules::default().armor_k,
            dealer: None,
            units: Vec::new(),
            teams: Names::default(),
            names: Names::default(),
            memory: Memory::default(),
            generator: Generator::from_seed(GeneratorKind::default(), seed),
            script: Script::default(),
            acts: Vec::new(),
        }
    }

    /// Adds a unit to the team with this name.
    pub fn add_unit(&mut self, team: &str) -> &mut FakeUnit {
        let id = UnitId(self.units.len() as u32);
        self.units.push(FakeUnit::new(id, TeamId(self.teams.index_of(team) as u16)));
        self.edit(id)
    }

    /// A unit, to change it between runs.
    ///
    /// # Panics
    /// If it was not added.
    #[track_caller]
    pub fn edit(&mut self, unit: UnitId) -> &mut FakeUnit {
        self.units.get_mut(unit.0 as usize).expect("no such unit was added")
    }

    /// Sets what `armor_k` gives; at first 100.
    pub fn set_armor_k(&mut self, armor_k: impl Into<Amount>) {
        self.armor_k = armor_k.into();
    }

    /// Adds results for the next calls of `random`. One that is outside its call's bounds panics there.
    pub fn script_random<A: Into<Amount>>(&mut self, results: impl IntoIterator<Item = A>) {
        self.script.random.extend(results.into_iter().map(Into::into));
    }

    /// Adds results for the next calls of `random_below`. One that is too high for its call panics there.
    pub fn script_random_below(&mut self, results: impl IntoIterator<Item = u32>) {
        self.script.random_below.extend(results);
    }

    /// Adds results for the next calls of `chance`. A chance of 0 or of 1 takes none.
    pub fn script_chance(&mut self, results: impl IntoIterator<Item = bool>) {
        self.script.chance.extend(results);
    }

    /// Ends this tick, and goes to the one so many later. Displaced units arrive, and those at 0 health die.
    pub fn advance(&mut self, ticks: u32) {
        self.units.iter_mut().for_each(FakeUnit::end_tick);
        self.tick.0 += u64::from(ticks);
    }

    /// Loads an action as content would, with the same errors.
    pub fn load_action<'a>(
        &self,
        registry: &Registry,
        name: &str,
        arguments: impl IntoIterator<Item = (&'a str, Argument)>,
    ) -> Result<Box<dyn CustomAction>, String> {
        registry.load_action(name, Arguments::new(&by_key(arguments), BTreeMap::new(), &self.names))
    }

    /// Loads a command as a battle would, with the same errors.
    pub fn load_command<'a>(
        &self,
        registry: &Registry,
        name: &str,
        arguments: impl IntoIterator<Item = (&'a str, Argument)>,
    ) -> Result<Box<dyn CustomCommand>, String> {
        registry.load_command(name, Arguments::new(&by_key(arguments), BTreeMap::new(), &self.names))
    }

    /// The call in an ability that `own` casts at `target`. For other circumstances, change its fields.
    pub fn call(&self, own: UnitId, target: UnitId) -> Call {
        let place = self.unit(target).map(|target| target.position).unwrap_or_default();
        Call { own, target, source: own, place, event_amount: Amount::ZERO }
    }

    /// Runs an action with `call.own` as the dealer, as in an ability or a trigger.
    pub fn run_action(&mut self, action: &dyn CustomAction, call: Call) {
        self.run_action_from(call.own, action, call);
    }

    /// Runs an action with another dealer, as an effect's pulse has its source.
    pub fn run_action_from(&mut self, dealer: UnitId, action: &dyn CustomAction, call: Call) {
        self.dealer = Some(dealer);
        action.run(self, &call);
    }

    /// Checks a command and runs it, or gives the reason with which a battle would reject it.
    pub fn run_command(&mut self, command: &dyn CustomCommand, unit: Option<UnitId>) -> Result<(), String> {
        if let Some(id) = unit {
            let state = self.unit(id).ok_or_else(|| format!("unit {id} has not entered"))?;
            if !state.is_alive {
                return Err(format!("unit {id} is dead"));
            }
        }
        self.dealer = unit;
        command.check(self, unit)?;
        command.run(self, unit);
        Ok(())
    }

    /// What code has done since this was last called, in order. Verbs on the dead and the unknown are left out.
    pub fn take_acts(&mut self) -> Vec<FakeAct> {
        core::mem::take(&mut self.acts)
    }

    /// A unit's counter with this name.
    pub fn counter_named(&self, unit: UnitId, counter: &str) -> Amount {
        self.find(unit).and_then(|unit| unit.counters.get(counter).copied()).unwrap_or_default()
    }

    /// A unit's stacks of the effect with this name.
    pub fn stacks_named(&self, unit: UnitId, effect: &str) -> u32 {
        self.find(unit).and_then(|unit| unit.stacks.get(effect).copied()).unwrap_or_default()
    }

    fn find(&self, unit: UnitId) -> Option<&FakeUnit> {
        self.units.get(unit.0 as usize)
    }
}

fn by_key<'a>(arguments: impl IntoIterator<Item = (&'a str, Argument)>) -> BTreeMap<String, Argument> {
    arguments.into_iter().map(|(key, value)| (key.into(), value)).collect()
}
