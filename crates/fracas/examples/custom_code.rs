//! A game with an action and a command of its own, and their unit tests.
//!
//! `cargo run -p fracas --example custom_code` plays it, and `cargo test -p fracas --example custom_code` tests it.

use fracas::{Amount, Arguments, Battle, Call, CombatContext, Command, Control, CustomAction, CustomCommand};
use fracas::{EventKind, Length, LoadError, Loader, MemoryKey, Outcome, Parameter, Registry, StatId, Tick, UnitId};

const BATTLE: &str = r#"
[effects.hourglass]
period = 1
each_period = [{ custom = "rewind", args = { steps = 3, loss = "self.max_health / 2" } }]

[units]
seer = { attack_damage = 14, attack_range = 6, effects = ["hourglass"] }
guard = { attack_damage = 6, max_health = 150, max_mana = 40, start_mana = 40 }
ogre = { attack_damage = 30, max_health = 200, move_speed = 3 }

[teams]
tower.units = [{ unit = "seer", name = "seer", at = [10, 16] }, { unit = "guard", name = "guard", at = [5, 16] }]
hills.units = [{ unit = "ogre", name = "ogre", at = [14, 16] }]
"#;

fn registry() -> Registry {
    Registry::new().action("rewind", Rewind::load).command("relieve", Relieve::load)
}

/// Notes its target's health each time it runs. When that is `loss` or more below the best of the last `steps` notes,
/// it heals the unit back to that and starts afresh. Data would need a counter for every step.
struct Rewind {
    /// The newest first. The notes themselves are in the battle, where a rollback finds them.
    notes: Vec<MemoryKey>,
    loss: Parameter,
}

impl Rewind {
    fn load(arguments: &Arguments<'_>) -> Result<Self, String> {
        let steps = arguments.number("steps")?;
        let steps = (1..=60).find(|&whole| steps == whole.into()).ok_or("\"steps\" must be whole, from 1 to 60")?;
        let notes = (0..steps).map(|age| MemoryKey::new(&format!("rewind {age}"))).collect();
        Ok(Self { notes, loss: arguments.parameter("loss")? })
    }
}

impl CustomAction for Rewind {
    fn run(&self, context: &mut dyn CombatContext, call: &Call) {
        let Some(unit) = context.unit(call.target) else { return };
        let (mut best, mut newer) = (unit.health, unit.health);
        for &note in &self.notes {
            let older = context.recall(Some(call.target), note);
            context.remember(Some(call.target), note, newer);
            (best, newer) = (best.max(older), older);
        }
        if best - unit.health >= context.evaluate(&self.loss) {
            context.heal(call.target, best - unit.health);
            self.notes.iter().for_each(|&note| context.remember(Some(call.target), note, Amount::ZERO));
        }
    }
}

/// The player's order to a unit: pay `cost` in mana, and trade places with the most hurt ally `within` reach.
struct Relieve {
    cost: Amount,
    within: Length,
    max_health: StatId,
}

impl Relieve {
    fn load(arguments: &Arguments<'_>) -> Result<Self, String> {
        let (cost, within) = (arguments.number("cost")?, arguments.length("within")?);
        Ok(Self { cost, within, max_health: arguments.stat("max_health")? })
    }

    fn most_hurt_ally(&self, context: &dyn CombatContext, unit: UnitId) -> Option<UnitId> {
        let own = context.unit(unit)?;
        let wound = |id| {
            let ally = context.unit(id).filter(|other| id != unit && other.team == own.team)?;
            Some((context.stat(id, self.max_health) - ally.health, id))
        };
        let wounds = context.units_within(own.position, self.within).into_iter().filter_map(wound);
        wounds.filter(|(wound, _)| *wound > Amount::ZERO).max().map(|(_, id)| id)
    }
}

impl CustomCommand for Relieve {
    fn check(&self, context: &dyn CombatContext, unit: Option<UnitId>) -> Result<(), String> {
        let unit = unit.ok_or("it needs a unit")?;
        if context.has_control(unit, Control::Stun) {
            return Err("it is stunned".into());
        }
        if context.unit(unit).is_none_or(|own| own.mana < self.cost) {
            return Err(format!("it needs {} mana", self.cost));
        }
        self.most_hurt_ally(context, unit).map(drop).ok_or_else(|| "no ally in reach is hurt".into())
    }

    fn run(&self, context: &mut dyn CombatContext, unit: Option<UnitId>) {
        let Some((unit, ally)) = unit.and_then(|unit| Some((unit, self.most_hurt_ally(context, unit)?))) else {
            return;
        };
        let (Some(here), Some(there)) = (context.unit(unit), context.unit(ally)) else { return };
        context.add_mana(unit, -self.cost);
        context.displace(unit, there.position, None);
        context.displace(ally, here.position, None);
    }
}

/// Plays the battle, and tells what the game's code did in it.
fn play() -> Result<Vec<String>, LoadError> {
    let file = Loader::new().registry(registry()).load_toml(BATTLE)?;
    let mut battle = Battle::new(file.content(), 7);
    let relieve = Command::custom("relieve", Some("guard".into()), [("cost", 30.into()), ("within", 8.into())]);
    battle.queue(Tick(130), relieve.clone());
    battle.queue(Tick(140), relieve);

    let mut story = Vec::new();
    while battle.outcome() == Outcome::Ongoing {
        battle.step();
        let name = |id: &UnitId| battle.unit(*id).map_or("nobody", |unit| unit.kind_name());
        for event in battle.events() {
            let line = match &event.kind {
                EventKind::Healed { target, amount, .. } => format!("the {} rewinds {amount} health", name(target)),
                EventKind::Displaced { target, toward, .. } => format!("the {} goes to {toward}", name(target)),
                EventKind::Rejected { reason, .. } => format!("the order is refused: {reason}"),
                EventKind::Died { unit, .. } => format!("the {} falls", name(unit)),
                _ => continue,
            };
            story.push(format!("tick {}: {line}", event.tick));
        }
    }
    Ok(story)
}

fn main() -> Result<(), LoadError> {
    play()?.iter().for_each(|line| println!("{line}"));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use fracas::{FakeAct, FakeContext, Point};

    /// What `rewind` does to a unit that has these healths, one a second.
    fn rewinds(healths: &[i32]) -> Vec<FakeAct> {
        let mut fake = FakeContext::new();
        let seer = fake.add_unit("tower").id();
        let rewind = fake.load_action(&registry(), "rewind", [("steps", 2.into()), ("loss", 50.into())]).unwrap();
        for &health in healths {
            fake.edit(seer).health(health);
            fake.run_action(&rewind, fake.call(seer, seer));
            fake.advance(30);
        }
        fake.take_acts()
    }

    #[test]
    fn a_sudden_loss_is_undone_once() {
        assert_eq!(rewinds(&[100, 80, 45, 20]), [FakeAct::Heal { target: UnitId(0), amount: 55.into() }]);
    }

    #[test]
    fn a_slow_loss_is_forgotten() {
        assert_eq!(rewinds(&[100, 80, 60, 40, 20]), []);
    }

    #[test]
    fn rewind_needs_at_least_one_step() {
        let loaded = FakeContext::new().load_action(&registry(), "rewind", [("steps", 0.into()), ("loss", 1.into())]);
        assert!(loaded.err().unwrap().ends_with("\"steps\" must be whole, from 1 to 60"));
    }

    #[test]
    fn a_unit_relieves_its_most_hurt_ally_for_as_long_as_it_can_pay() {
        let mut fake = FakeContext::new();
        let guard = fake.add_unit("tower").at(Point::new(5, 5)).mana(40).id();
        let seer = fake.add_unit("tower").at(Point::new(8, 5)).health(30).id();
        fake.add_unit("tower").at(Point::new(6, 5)).health(90);
        fake.add_unit("hills").at(Point::new(7, 5)).health(1);
        let relieve = fake.load_command(&registry(), "relieve", [("cost", 30.into()), ("within", 8.into())]).unwrap();

        assert_eq!(fake.run_command(&relieve, Some(guard)), Ok(()));
        let acts = [
            FakeAct::AddMana { target: guard, amount: (-30).into() },
            FakeAct::Displace { target: guard, to: Point::new(8, 5), speed: None },
            FakeAct::Displace { target: seer, to: Point::new(5, 5), speed: None },
        ];
        assert_eq!(fake.take_acts(), acts);
        assert_eq!(fake.run_command(&relieve, Some(guard)), Err("it needs 30 mana".into()));
    }

    #[test]
    fn both_take_part_in_the_battle() {
        let story = play().unwrap().join("\n");
        for wanted in ["the seer rewinds 60 health", "tick 130: the guard goes to [10, 16]", "it needs 30 mana"] {
            assert!(story.contains(wanted), "{story}");
        }
    }
}
