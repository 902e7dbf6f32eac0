//! The words that a field of JSON may hold are as they were recorded, in the command and in the bindings.

use crate::surface::hold;
use fracas::lab::{Bound, Explain, GateVerdict, Hindrance, Measure, TuneVerdict};
use fracas::net::Departure;
use fracas::{Amount, Cause, Content, Control, Ending, Operation, Outcome, Severity, Sort, TriggerKind};
use std::collections::BTreeSet;
use std::fmt::Debug;

const API: &str = include_str!("../../../fracas/api.txt");

const MAGE: &str = r#"
abilities.zap = { cost = 5, do = [{ damage = 1 }] }
units.mage = { max_mana = 10, abilities = ["zap"] }
teams.red.units = [{ unit = "mage", at = [15, 16] }]
teams.blue.units = [{ unit = "mage", at = [16, 16] }]
"#;

#[derive(Default)]
struct Words(BTreeSet<String>);

impl Words {
    /// Fails unless the values are all the variants that the Rust API has recorded.
    fn of<T: Copy + Debug, W: Into<String>>(&mut self, name: &str, values: &[T], word: impl Fn(T) -> W) {
        let variant =
            |value: &T| format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect::<String>();
        let prefix = format!("{name}::");
        let recorded = API.lines().filter_map(|line| Some(line.strip_prefix(&prefix)?.split_once(": variant")?.0));
        // A definition goes by the word of its `Sort`.
        let recorded = recorded.filter(|&it| (name, it) != ("Cause", "Definition")).map(String::from);
        assert_eq!(BTreeSet::from_iter(values.iter().map(variant)), recorded.collect(), "list each {name} here");
        self.0.extend(values.iter().map(|value| format!("{prefix}{} is {}", variant(value), word(*value).into())));
    }

    fn of_battles(&mut self, content: &Content) {
        use Cause::{Attack, Command, Expiry, Lifesteal, Placement, Thorns};
        use Ending::{Dispelled, Expired, Lapsed, Replaced, Spent};
        use Outcome::{Draw, Ongoing, Timeout, Win};
        use Sort::{Ability, Effect, Item, Talent, Team, Trait, Unit};

        let causes = [Attack, Command, Expiry, Lifesteal, Placement, Thorns];
        self.of("Cause", &causes, |cause| cause.sort_and_name(content).0);
        self.of("Control", Control::ALL, Control::name);
        self.of("Ending", &[Dispelled, Expired, Lapsed, Replaced, Spent], Ending::name);
        self.of("Operation", Operation::ALL, Operation::name);
        self.of("Outcome", &[Draw, Ongoing, Timeout, Win(content.team("red").unwrap())], Outcome::name);
        self.of("Severity", &[Severity::Error, Severity::Warning], Severity::name);
        self.of("Sort", &[Ability, Effect, Item, Talent, Team, Trait, Unit], Sort::name);
        self.of("TriggerKind", TriggerKind::ALL, TriggerKind::name);
        self.of("net::Departure", &[Departure::Dropped, Departure::Lost, Departure::Quit], Departure::name);
    }

    fn of_hindrances(&mut self, content: &Content) {
        use Hindrance::{Casting, Condition, Cooldown, Forestalled, Input, NoTarget, OutOfRange};

        // Only the core can make a `Cost`.
        let (ability, mut all) = {
            let explanation = Explain::new(content, "mage").run().unwrap();
            explanation.abilities().next().map(|(ability, hindrances)| (ability.id, hindrances)).unwrap()
        };
        all.extend([Casting(ability), Condition, Cooldown, Forestalled, Input, NoTarget, OutOfRange(Amount::ONE)]);
        all.extend([Control::Silence, Control::Stun].map(Hindrance::Control));
        self.of("lab::Hindrance", &all, Hindrance::name);
    }

    fn of_studies(&mut self) {
        use GateVerdict::{Identical, InRange, Missing, Moved, New, OutOfRange, Steady, Unfinished};
        use TuneVerdict::{Interrupted, Met, NotFound, OutOfBudget};

        let verdicts = [Identical, InRange, Missing, Moved, New, OutOfRange, Steady, Unfinished];
        self.of("lab::Bound", &[Bound::High, Bound::Low], serialized);
        self.of("lab::GateVerdict", &verdicts, serialized);
        self.of("lab::Measure", &[Measure::Length, Measure::Survivors, Measure::WinRate], serialized);
        self.of("lab::TuneVerdict", &[Interrupted, Met, NotFound, OutOfBudget], serialized);
    }
}

fn serialized(value: impl serde::Serialize) -> String {
    serde_json::to_value(value).unwrap().as_str().unwrap().into()
}

#[test]
fn the_surface_of_words_is_as_recorded() {
    let (mut words, content) = (Words::default(), fracas::load_toml(MAGE).unwrap());
    words.of_battles(&content);
    words.of_hindrances(&content);
    words.of_studies();
    hold("words.txt", &words.0);
}
