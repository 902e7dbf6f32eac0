//! What code sees of a real battle.

use crate::scene::*;
use fracas::{CustomAction, Length, Parameter, Registry};

#[test]
fn the_tick_goes_on_in_a_pause_and_time_does_not() {
    let pause = "commands=[{ tick = 0, do = 'pause' }, { tick = 10, do = 'resume' }]";
    let changes = ["abilities.spell.cooldown=0.5", "rules.armor_k=40", pause];
    let (_, seen) = play(26, &changes, |context, _, _| (context.tick(), context.time(), context.armor_k()));
    assert_eq!(seen, [(Tick(0), amount(0), amount(40)), (Tick(25), amount(0.5), amount(40))]);
}

#[test]
fn a_unit_is_read_as_it_is_now() {
    let (battle, mage) = cast(&["units.mage.max_shield=5", "units.mage.radius=0.75"], |context, _, ids| {
        context.deal_damage(MAGE, amount(8), ids.physical);
        context.add_shield(MAGE, amount(4), None);
        context.unit(MAGE).unwrap()
    });
    assert_eq!([mage.health, mage.shield, mage.mana, mage.radius.into()], [97.0, 4.0, 20.0, 0.75].map(amount));
    assert_eq!((mage.is_alive, mage.position), (true, Point::new(10, 16)));
    assert_eq!(battle.content().team_name(mage.team), "left");
}

#[test]
fn stats_are_read_with_their_modifiers_and_times_in_seconds() {
    let changes = ["units.troll.modifiers.power.add=3", "units.troll.attack_interval=1.5"];
    let (_, seen) = cast(&changes, |context, _, ids| {
        [context.stat(TROLL, ids.power), context.stat(TROLL, ids.interval), context.counter(TROLL, ids.rage)]
    });
    assert_eq!(seen, [10.0, 1.5, 2.0].map(amount));
}

#[test]
fn stacks_count_at_once_and_control_from_the_next_tick() {
    let (_, seen) = play(2, &["abilities.spell.cooldown=0"], |context, _, ids| {
        context.apply_effect(TROLL, ids.burn, 2, None);
        context.apply_effect(TROLL, ids.daze, 1, None);
        (context.stacks(TROLL, ids.burn), context.has_control(TROLL, Control::Stun))
    });
    assert_eq!(seen, [(2, false), (4, true)]);
}

#[test]
fn units_are_within_a_distance_by_their_edge() {
    let (_, found) = cast(&[], |context, _, _| {
        let within = |distance: &str| context.units_within(Point::new(16, 16), distance.parse::<Length>().unwrap());
        ["-1", "1.4999", "1.5", "3.5"].map(within)
    });
    assert_eq!(found, [vec![], vec![], vec![TROLL], vec![TROLL, IMP]]);
}

#[test]
fn the_call_says_who_is_who() {
    let who = |action: &str, on_apply: &str, trigger: &str| {
        let changes = [
            format!("abilities.spell.do=[{action}]"),
            format!("effects.daze={{ on_apply = [{on_apply}], triggers = [{{ on = 'damaged', do = [{trigger}] }}] }}"),
        ];
        let (_, (call, dealer)) = cast(&[&changes[0], &changes[1]], |context, call, _| (*call, context.dealer()));
        ([call.own, call.target, call.source, dealer.unwrap()], call.place, call.event_amount)
    };
    let (code, idle) = ("{ custom = 'code' }", "{ heal = 1 }");
    assert_eq!(who(code, idle, idle), ([MAGE, TROLL, MAGE, MAGE], Point::new(14, 16), amount(0)));
    let at_a_place = who("{ custom = 'code', to = [3, 4] }", idle, idle);
    assert_eq!(at_a_place, ([MAGE, TROLL, MAGE, MAGE], Point::new(3, 4), amount(0)));
    let in_an_effect = who("{ apply = 'daze' }", code, idle);
    assert_eq!(in_an_effect, ([TROLL, TROLL, MAGE, MAGE], Point::new(14, 16), amount(0)));
    let in_a_trigger = who("{ apply = 'daze' }, { damage = 9 }", idle, code);
    assert_eq!(in_a_trigger, ([TROLL, MAGE, MAGE, TROLL], Point::new(10, 16), amount(9)));
}

#[test]
fn draws_keep_within_their_bounds_and_come_as_often_as_they_should() {
    let (_, draws) = cast(&[], |context, _, _| {
        let draw = |_| (context.random(amount(2), amount(3)), context.random_below(3), context.chance(amount(0.25)));
        (0..4000).map(draw).collect::<Vec<_>>()
    });
    assert!(draws.iter().all(|(number, index, _)| (amount(2)..=amount(3)).contains(number) && *index < 3));
    let count = |is_wanted: fn(&(Amount, u32, bool)) -> bool| draws.iter().filter(|draw| is_wanted(draw)).count();
    // Each is more than three standard deviations wide on either side.
    assert!((1890..2110).contains(&count(|draw| draw.0 < amount(2.5))));
    assert!((1230..1440).contains(&count(|draw| draw.1 == 2)));
    assert!((900..1100).contains(&count(|draw| draw.2)));
}

#[test]
fn what_is_certain_draws_nothing_from_the_battles_generator() {
    let (idle, ()) = cast(&[], |_, _, _| ());
    let (certain, seen) = cast(&[], |context, _, _| {
        (context.chance(amount(1)), context.chance(amount(0)), context.random_below(0), context.random_below(1))
    });
    assert_eq!((seen, certain.generator()), ((true, false, 0, 0), idle.generator()));
    assert_ne!(cast(&[], |context, _, _| context.random_below(2)).0.generator(), idle.generator());
}

/// Deals its argument `amount` twice.
struct Twice(Parameter, fracas::DamageTypeId);

impl CustomAction for Twice {
    fn run(&self, context: &mut dyn CombatContext, call: &Call) {
        for _ in 0..2 {
            let amount = context.evaluate(&self.0);
            context.deal_damage(call.target, amount, self.1);
        }
    }
}

fn after_twice(amount: &str) -> Battle {
    let registry = Registry::new().action("twice", |arguments| {
        Ok(Twice(arguments.parameter("amount")?, arguments.damage_type(arguments.text("type")?)?))
    });
    let action = format!("{{ custom = 'twice', to = {{}}, args = {{ amount = {amount}, type = 'true' }} }}");
    let mut battle = battle(registry, &[&format!("abilities.spell.do=[{action}]")]);
    battle.step();
    battle
}

#[test]
fn an_argument_may_be_a_formula_which_is_evaluated_each_time_for_each_target() {
    let healths = |amount| [TROLL, IMP].map(|unit| the(&after_twice(amount), unit).health());
    assert_eq!(healths("3"), amounts([94, 4]));
    assert_eq!(healths("'self.power - 5'"), amounts([96, 6]));
    assert_eq!(healths("'target.health / 2'"), [25.0, 2.5].map(amount));
}

#[test]
fn a_fault_in_an_argument_names_its_definition() {
    let battle = after_twice("'1 / (self.power - 7)'");
    let (_, fault) = battle.faults().next().unwrap();
    assert_eq!(fault.kind(), fracas::FaultKind::DivisionByZero);
    assert!(fault.place().unwrap().contains("spell"), "{fault}");
}
