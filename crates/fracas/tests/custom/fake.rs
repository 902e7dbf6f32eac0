//! The fake context keeps its stated rules, and agrees with a real battle.

use crate::scene::*;
use fracas::{FakeAct, FakeContext};

/// The units of the real scene.
fn fake() -> FakeContext {
    let mut fake = FakeContext::new();
    fake.add_unit("left").at(Point::new(10, 16)).mana(20).stat("max_mana", 50).stat("power", 7).counter("rage", 2);
    fake.add_unit("right").at(Point::new(14, 16)).counter("rage", 2);
    fake.add_unit("right").at(Point::new(20, 16)).stat("max_health", 10).counter("rage", 2);
    fake
}

/// What the code gives when the mage casts it at the troll.
fn run<T: Send + 'static>(fake: &mut FakeContext, code: impl Code<T>) -> T {
    let (registry, results) = register(code);
    let action = fake.load_action(&registry, "code", []).unwrap();
    fake.run_action(&action, fake.call(MAGE, TROLL));
    results.lock().unwrap().pop().unwrap()
}

/// Uses all that the fake plays out, and gives all that it sees on the way.
fn storm(context: &mut dyn CombatContext, call: &Call, ids: Ids) -> String {
    let mut seen = format!("{:?}", (call, context.dealer(), context.tick(), context.time(), context.armor_k()));
    let mut units = context.units_within(call.place, 6.into());
    units.sort_unstable();
    for unit in units {
        let heat = context.recall(Some(unit), NOTE) + context.stat(MAGE, ids.power) * context.stat(unit, ids.interval);
        context.remember(Some(unit), NOTE, heat);
        context.add_shield(unit, amount(3), None);
        let roll = context.random(amount(0), amount(4));
        let removed = context.deal_damage(unit, heat + roll, ids.physical);
        let gained = [context.heal(unit, amount(9)), context.add_mana(unit, amount(12))];
        context.set_counter(unit, ids.rage, context.counter(unit, ids.rage) + amount(1));
        context.apply_effect(unit, ids.burn, 2, None);
        let dispelled = context.chance(amount(0.3)).then(|| context.dispel(unit, ids.burn));
        let y = 15 + context.random_below(3) as i32;
        context.displace(unit, Point::new(context.unit(unit).unwrap().position.x, y), None);
        let kept = (context.counter(unit, ids.rage), context.stacks(unit, ids.burn));
        seen += &format!("\n{:?}", (removed, gained, dispelled, kept));
    }
    seen + &format!("\n{:?}", [MAGE, TROLL, IMP, NOBODY].map(|unit| context.unit(unit)))
}

#[test]
fn an_action_does_the_same_on_the_fake_as_in_a_battle_without_armor() {
    let (battle, in_battle) = play(91, &["abilities.spell.cooldown=1"], storm);
    let mut fake = fake();
    let on_fake = [(); 4].map(|()| {
        let seen = run(&mut fake, storm);
        fake.advance(30);
        seen
    });
    assert_eq!(in_battle, on_fake);
    for real in battle.units() {
        let unit = fake.unit(real.id()).unwrap();
        assert_eq!((unit.is_alive, unit.health, unit.mana), (real.is_alive(), real.health(), real.mana()));
        assert_eq!((unit.position, fake.stacks_named(real.id(), "burn")), (real.position(), real.stacks("burn")));
        assert_eq!(Some(fake.counter_named(real.id(), "rage")), real.counter("rage"));
    }
    assert!(!the(&battle, IMP).is_alive());
}

fn every_verb(context: &mut dyn CombatContext, unit: UnitId, ids: Ids) {
    context.deal_damage(unit, amount(500), ids.physical);
    context.heal(unit, amount(2));
    context.add_mana(unit, amount(3));
    context.add_shield(unit, amount(4), None);
    context.kill(unit);
    context.set_counter(unit, ids.rage, amount(5));
    context.apply_effect(unit, ids.burn, 6, Some(amount(7)));
    context.dispel(unit, ids.daze);
    context.displace(unit, Point::new(1, 2), None);
    context.cast(ids.zap, unit);
    context.spawn_projectile(Point::new(3, 4), amount(8), ids.spell);
    context.summon(ids.imp, Point::new(5, 6), None);
}

#[test]
fn the_record_holds_every_verb_in_order_as_it_was_asked_for() {
    let (mut fake, target) = (fake(), TROLL);
    run(&mut fake, |context, call, ids| every_verb(context, call.target, ids));
    let wanted = [
        FakeAct::DealDamage { target, amount: amount(500), damage_type: "physical".into() },
        FakeAct::Heal { target, amount: amount(2) },
        FakeAct::AddMana { target, amount: amount(3) },
        FakeAct::AddShield { target, amount: amount(4), duration: None },
        FakeAct::Kill { target },
        FakeAct::SetCounter { target, counter: "rage".into(), value: amount(5) },
        FakeAct::ApplyEffect { target, effect: "burn".into(), stacks: 6, duration: Some(amount(7)) },
        FakeAct::Dispel { target, effect: "daze".into() },
        FakeAct::Displace { target, to: Point::new(1, 2), speed: None },
        FakeAct::Cast { ability: "zap".into(), target },
        FakeAct::SpawnProjectile { toward: Point::new(3, 4), speed: amount(8), on_hit: "spell".into() },
        FakeAct::Summon { kind: "imp".into(), at: Point::new(5, 6), duration: None },
    ];
    assert_eq!(fake.take_acts(), wanted);
    assert_eq!(fake.take_acts(), []);
}

#[test]
fn nothing_is_done_to_the_dead_or_the_unknown_and_nothing_is_sent_out_without_a_dealer() {
    let mut fake = fake();
    fake.edit(IMP).dead();
    let deed: Deed = |context, _, ids| [IMP, NOBODY].into_iter().for_each(|unit| every_verb(context, unit, ids));
    let command = fake.load_command(&with_order(Default::default(), deed), "order", []).unwrap();
    assert_eq!(fake.run_command(&command, None), Ok(()));
    assert_eq!(fake.take_acts(), []);
}

#[test]
fn a_command_is_loaded_and_rejected_in_a_battles_words() {
    let (mut fake, registry) = (fake(), with_order(Default::default(), |context, _, _| context.kill(TROLL)));
    let error = |name, key| fake.load_command(&registry, name, [(key, true.into())]).err().unwrap();
    assert_eq!(error("order", "refuze"), r#"the command "order" takes no argument "refuze""#);
    assert_eq!(error("ordre", "refuse"), r#"the game has registered no command called "ordre""#);

    let refused = fake.load_command(&registry, "order", [("refuse", true.into())]).unwrap();
    fake.edit(IMP).dead();
    fake.remember(Some(MAGE), NOTE, amount(4));
    let reasons = [MAGE, IMP, UnitId(3)].map(|unit| fake.run_command(&refused, Some(unit)).unwrap_err());
    assert_eq!(reasons, ["not at 4", "unit 2 is dead", "unit 3 has not entered"]);
    assert_eq!(fake.take_acts(), []);
}

#[test]
fn armor_counts_for_nothing_and_control_does() {
    let mut fake = fake();
    fake.edit(TROLL).stat("armor", 100).shield(5).stacks("burn", 3);
    fake.edit(MAGE).controls([Control::Invulnerable, Control::ManaLock]);
    let seen = run(&mut fake, |context, _, ids| {
        let [troll, mage] = [TROLL, MAGE].map(|unit| context.deal_damage(unit, amount(30), ids.physical));
        let changes = [troll, mage, context.add_mana(MAGE, amount(5)), context.add_mana(MAGE, amount(-5))];
        (changes, context.has_control(MAGE, Control::ManaLock), context.stacks(TROLL, ids.burn))
    });
    assert_eq!((seen, fake.unit(TROLL).unwrap().health), ((amounts([30, 0, 0, -5]), true, 3), amount(75)));
}

#[test]
fn the_dealer_and_armor_k_can_be_set() {
    let (mut fake, (registry, results)) = (fake(), register(|context, _, _| (context.dealer(), context.armor_k())));
    fake.set_armor_k(40);
    fake.run_action_from(IMP, &fake.load_action(&registry, "code", []).unwrap(), fake.call(MAGE, MAGE));
    assert_eq!(*results.lock().unwrap(), [(Some(IMP), amount(40))]);
}

#[test]
fn scripted_draws_come_first_and_then_the_seeds() {
    let draw =
        |fake: &mut FakeContext| (fake.random(amount(0), amount(9)), fake.random_below(99), fake.chance(amount(0.01)));
    let mut fake = FakeContext::with_seed(5);
    fake.script_random([4]);
    fake.script_random_below([98]);
    fake.script_chance([true]);
    assert!(!fake.chance(amount(0)));
    assert_eq!(draw(&mut fake), (amount(4), 98, true));
    let next = draw(&mut fake);
    assert_eq!(next, draw(&mut FakeContext::with_seed(5)));
    assert_ne!(next, draw(&mut FakeContext::with_seed(6)));
}

#[test]
#[should_panic(expected = "random_below(3) cannot give 3")]
fn a_scripted_draw_that_could_not_happen_fails_the_test() {
    let mut fake = FakeContext::new();
    fake.script_random_below([3]);
    fake.random_below(3);
}
