//! Content that misuses a game's code fails at load, with the place.

use crate::scene::*;
use fracas::{Arguments, CustomAction, CustomCommand, Loader, Registry};

struct Hex;

impl Hex {
    fn load(arguments: &Arguments<'_>) -> Result<Self, String> {
        arguments.parameter("amount")?;
        if arguments.get("effect").is_some() {
            arguments.effect(arguments.text("effect")?)?;
        }
        if arguments.get("within").is_some() {
            arguments.length("within")?;
        }
        arguments.flag("loud").map(|_| Self)
    }
}

impl CustomAction for Hex {
    fn run(&self, _: &mut dyn CombatContext, _: &Call) {}
}

impl CustomCommand for Hex {
    fn run(&self, _: &mut dyn CombatContext, _: Option<UnitId>) {}
}

/// The errors of a battle that includes `spells.toml`, which holds the text from its line 2 on.
fn errors(text: &str) -> Vec<String> {
    let loader = Loader::new().registry(Registry::new().action("hex", Hex::load).command("curse", Hex::load));
    let battle = "include = ['spells.toml']\nunits.imp = {}\nteams.red.units = [{ unit = 'imp', at = [1, 1] }]";
    let loader = loader.file("spells.toml", format!("effects.burn = {{}}\n{text}"));
    let Err(error) = loader.load_toml(battle) else { return Vec::new() };
    let errors = error.diagnostics().iter();
    errors.map(|error| format!("{}:{} {}", error.file().unwrap(), error.line().unwrap(), error.message())).collect()
}

/// `custom` is on line 3, and `args` on line 4.
fn action(name: &str, args: &str) -> Vec<String> {
    errors(&format!("[[abilities.spell.do]]\ncustom = '{name}'\n{args}"))
}

/// `custom` is on line 5, and `args` on line 6.
fn command(name: &str, args: &str) -> Vec<String> {
    errors(&format!("[[commands]]\ntick = 1\ndo = 'custom'\ncustom = '{name}'\n{args}"))
}

#[test]
fn sound_arguments_load() {
    let none = [""; 0];
    assert_eq!(action("hex", "args = { amount = 'self.armor', effect = 'burn', within = 1.5, loud = true }"), none);
    assert_eq!(command("curse", "args = { amount = 2, effect = 'burn' }"), none);
}

#[test]
fn code_must_be_registered_as_what_it_is_used_for() {
    assert_eq!(action("hexx", ""), [r#"spells.toml:3 no custom action is registered as "hexx""#]);
    assert_eq!(action("curse", ""), [r#"spells.toml:3 no custom action is registered as "curse""#]);
    assert_eq!(command("hex", ""), [r#"spells.toml:5 no custom command is registered as "hex""#]);
}

#[test]
fn a_missing_argument_is_named() {
    let why = r#"cannot be loaded: it needs the argument "amount""#;
    assert_eq!(action("hex", ""), [format!("spells.toml:3 the action \"hex\" {why}")]);
    assert_eq!(action("hex", "args = { amonut = 1 }"), [format!("spells.toml:4 the action \"hex\" {why}")]);
    assert_eq!(command("curse", ""), [format!("spells.toml:2 the command \"curse\" {why}")]);
}

#[test]
fn an_argument_that_nothing_reads_is_refused() {
    let args = "args = { amount = 1, lowd = true }";
    assert_eq!(action("hex", args), [r#"spells.toml:4 the action "hex" takes no argument "lowd""#]);
    assert_eq!(command("curse", args), [r#"spells.toml:6 the command "curse" takes no argument "lowd""#]);
}

#[test]
fn an_argument_of_the_wrong_sort_is_refused() {
    for (args, why) in [
        ("amount = true", r#""amount" must be a number"#),
        ("amount = 1, within = 'far'", r#""within" must be a number"#),
        ("amount = 1, loud = 1", r#""loud" must be true or false"#),
        ("amount = 1, effect = 3", r#""effect" must be text"#),
        ("amount = 1, effect = 'brun'", r#"no effect is called "brun""#),
    ] {
        let args = format!("args = {{ {args} }}");
        assert_eq!(action("hex", &args), [format!("spells.toml:4 the action \"hex\" cannot be loaded: {why}")]);
        assert_eq!(command("curse", &args), [format!("spells.toml:6 the command \"curse\" cannot be loaded: {why}")]);
    }
}

#[test]
fn a_formula_is_checked_in_the_scope_of_its_action_and_a_command_takes_none() {
    for (formula, clue) in [("self.armour", "armour"), ("event.amount", "trigger"), ("1 +", "")] {
        let [error] = &action("hex", &format!("args.amount = '{formula}'"))[..] else { panic!("{formula}") };
        let why = error.strip_prefix(r#"spells.toml:4 the action "hex" cannot be loaded: "amount" is no formula: "#);
        assert!(why.is_some_and(|why| why.contains(clue)), "{error}");
    }
    let wanted = r#"spells.toml:6 the command "curse" cannot be loaded: "amount" must be a number"#;
    assert_eq!(command("curse", "args.amount = '1 + 1'"), [wanted]);
}
