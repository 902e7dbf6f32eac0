//! Actions and commands that a game has registered.

use crate::verdict::*;
use fracas_content::Loader;
use fracas_core::{Amount, Battle, Call, CombatContext, CustomAction, CustomCommand, Parameter, Registry, UnitId};

struct Ward(Parameter);

impl CustomAction for Ward {
    fn run(&self, context: &mut dyn CombatContext, call: &Call) {
        let amount = context.evaluate(&self.0);
        context.add_shield(call.own, amount, None);
    }
}

struct Gift(Amount);

impl CustomCommand for Gift {
    fn run(&self, context: &mut dyn CombatContext, unit: Option<UnitId>) {
        unit.inspect(|&unit| context.add_shield(unit, self.0, None));
    }
}

fn loader() -> Loader {
    let registry = Registry::new().action("ward", |arguments| {
        arguments.get("note");
        arguments.flag("loud")?;
        arguments.parameter("amount").map(Ward)
    });
    Loader::new().registry(registry.command("gift", |arguments| arguments.number("amount").map(Gift)))
}

#[test]
fn arguments_reach_the_code_and_text_need_not_be_a_formula() {
    let ward = "{ custom = 'ward', args = { amount = '2 * power', note = 'no formula!', loud = true } }";
    let text = format!(
        "formulas.power = 'self.attack_damage'\n{DUEL}[[units.knight.triggers]]\non = 'spawn'\ndo = [{ward}]
        [[commands]]\ntick = 0\ndo = 'custom'\ncustom = 'gift'\nname = 'roland'\nargs.amount = 3"
    );
    let mut battle = Battle::new(loader().load_toml(&text).unwrap().content(), 0);
    battle.step();
    battle.step();
    assert_eq!(battle.unit_named("roland").unwrap().shield(), 23.into());
}

#[test]
fn an_unregistered_name_is_shown_the_nearest() {
    failed(loader().load_toml(&in_an_ability("{ custom = 'wart' }")), &[r#"2:12 no custom action *"ward"?"#]);
}

#[test]
fn the_codes_own_objection_is_placed_wherever_the_action_stands() {
    let ward = "\n{ custom = 'ward', args = { amount = 'event.raw + jump' } }\n";
    let objection = r#"2:27 the action "ward" *"amount" is no formula: * is known only in*"#;
    for text in [
        format!("abilities.a.do = [{{ heal = 1 }}, {{ do = [{ward}] }}]"),
        format!("abilities.a.do = [{{ apply = {{ on_end = [{ward}] }} }}]"),
        format!("abilities.a.do = [{{ projectile = {{ speed = 1 }}, do = [{ward}] }}]"),
        format!(
            "units.a.triggers = [{{ on = 'hit', do = [{ward}] }}]
            units.b = {{ extends = 'a', triggers = [{{ on = 'kill', do = [] }}, '...'] }}\nunits.c.extends = 'b'"
        ),
    ] {
        failed(loader().load_toml(&text), &[objection]);
    }
    let command = "[[commands]]\ntick = 0\ndo = 'custom'\ncustom = 'gift'\nargs.amount = true";
    failed(loader().load_toml(command), &[r#"5:1 the command "gift" *"amount" must be a number"#]);
}
