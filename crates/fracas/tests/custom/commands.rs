//! A game's own commands, queued and in a file.

use crate::scene::*;
use fracas::{Cause, FaultKind, Issuer, Outcome};

/// Nobody has an ability, so the command is the first thing in the battle that needs more than attacks.
fn commanded(overrides: &[&str], deed: Deed) -> Battle {
    let registry = with_order(register(|context, call, ids| context.cast(ids.spell, call.target)).0, deed);
    battle(registry, &[&["units.mage.abilities=[]"], overrides].concat())
}

fn smite(context: &mut dyn CombatContext, _: Option<UnitId>, ids: Ids) {
    context.deal_damage(TROLL, amount(30), ids.physical);
    context.kill(IMP);
    context.summon(ids.imp, Point::new(5, 5), None);
    context.spawn_projectile(Point::new(10, 0), amount(1), ids.zap);
}

#[test]
fn the_unit_that_a_command_names_is_its_dealer() {
    let mut battle = commanded(&["units.mage.outgoing_damage=2"], smite);
    battle.queue(Tick(5), order(Some(MAGE)));
    battle.run_for(5);
    assert_eq!(the(&battle, TROLL).health(), amount(100));
    let is_hit = |kind: &EventKind| matches!(kind, EventKind::Hit { source: MAGE, cause: Cause::Command, .. });
    assert!(battle.step().iter().any(|event| is_hit(&event.kind)));
    battle.step();
    assert_eq!((the(&battle, TROLL).health(), the(&battle, IMP).killer()), (amount(40), Some(MAGE)));
    assert_eq!((battle.units().count(), battle.projectiles().count()), (4, 1));
}

#[test]
fn without_a_unit_each_is_its_own_dealer_and_nothing_is_sent_out() {
    let mut battle = commanded(&["commands=[{ tick = 0, do = 'custom', custom = 'order' }]"], smite);
    battle.run_for(2);
    assert_eq!([the(&battle, TROLL).health(), the(&battle, TROLL).damage_dealt()], amounts([70, 30]));
    assert_eq!((the(&battle, IMP).is_alive(), the(&battle, IMP).killer()), (false, None));
    assert_eq!((battle.units().count(), battle.projectiles().count()), (3, 0));
}

/// The mage kills the imp in tick 0, and then fights the troll.
const FIGHT: [&str; 3] = [
    "units.mage={ attack_damage = 15, attack_range = 2, attack_interval = 0.2, crit_chance = 0.5 }",
    "units.troll={ attack_damage = 9, move_speed = 3, lifesteal = 0.5, health_regen = 1, attack_windup = 0.1 }",
    "teams.right.units.1.at=[8, 16]",
];

#[test]
fn a_command_that_cannot_apply_is_rejected_and_changes_nothing() {
    let about_mage = |name, key, value| Command::custom(name, Some(MAGE.into()), [(key, value)]);
    let cases = [
        (about_mage("ordre", "refuse", false.into()), r#"the game has registered no command called "ordre""#),
        (about_mage("code", "refuse", false.into()), r#"the game has registered no command called "code""#),
        (about_mage("order", "refuze", true.into()), r#"the command "order" takes no argument "refuze""#),
        (
            about_mage("order", "refuse", 1.into()),
            r#"the command "order" cannot be loaded: "refuse" must be true or false"#,
        ),
        (about_mage("order", "refuse", true.into()), "not at 0"),
        (order(Some(IMP)), "unit 2 is dead"),
        (order(Some(NOBODY)), "unit 4294967295 has not entered"),
        (Command::custom("order", Some("bob".into()), [("refuse", false.into())]), r#""bob" has not entered"#),
    ];
    for (command, wanted) in cases {
        let mut without = commanded(&FIGHT, smite);
        let mut with = without.clone();
        with.queue_from(Issuer(3), Tick(4), command);
        let mut rejections = Vec::new();
        while without.outcome() == Outcome::Ongoing {
            without.step();
            for event in with.step() {
                if let EventKind::Rejected { issuer, reason, .. } = &event.kind {
                    rejections.push((event.tick, *issuer, reason.to_string()));
                }
            }
            assert_eq!(with.checksum(), without.checksum(), "{wanted}, before tick {}", with.tick());
        }
        assert_eq!(rejections, [(Tick(4), Some(Issuer(3)), wanted.to_string())]);
    }
}

#[test]
fn a_refusal_at_any_tick_leaves_the_battle_as_it_would_have_been() {
    let mut start = commanded(&FIGHT, smite);
    start.queue(Tick(10), Command::pause());
    start.queue(Tick(15), Command::resume());
    let mut without = start.clone();
    without.run();
    assert!(without.tick() > Tick(20));
    for tick in 0..without.tick().0 {
        let mut with = start.clone();
        with.queue(Tick(tick), Command::custom("order", None, [("refuse", true.into())]));
        with.run();
        assert_eq!((with.checksum(), with.event_count()), (without.checksum(), without.event_count() + 1), "{tick}");
    }
}

#[test]
fn in_a_pause_a_command_hurts_and_kills_at_once_and_the_rest_waits() {
    let mut battle = commanded(&[], |context, unit, ids| {
        smite(context, unit, ids);
        context.apply_effect(TROLL, ids.burn, 1, None);
        context.displace(TROLL, Point::new(14, 20), None);
    });
    battle.queue(Tick(0), Command::pause());
    battle.queue(Tick(3), order(Some(MAGE)));
    battle.queue(Tick(100), Command::resume());
    battle.run_for(101);
    let troll = the(&battle, TROLL);
    assert_eq!((troll.health(), the(&battle, IMP).died_at()), (amount(70), Some(Tick(3))));
    assert_eq!((troll.position(), troll.effects().next().unwrap().ticks_left), (Point::new(14, 16), Some(60)));
    assert_eq!(battle.units().count(), 3);
    battle.step();
    assert_eq!((the(&battle, TROLL).position(), battle.units().count()), (Point::new(14, 20), 4));
}

#[test]
fn a_battle_that_is_won_in_a_pause_ends_when_it_goes_on() {
    let mut battle = commanded(&[], |context, _, _| context.kill(MAGE));
    battle.queue(Tick(0), Command::pause());
    battle.queue(Tick(3), order(None));
    battle.queue(Tick(9), Command::resume());
    battle.run();
    assert_eq!((battle.winner_name(), battle.tick()), (Some("right"), Tick(11)));
}

#[test]
fn a_command_that_starts_an_endless_cast_ends_with_a_fault() {
    let mut battle = commanded(&[], |context, _, ids| context.cast(ids.spell, TROLL));
    battle.queue(Tick(0), order(Some(MAGE)));
    battle.step();
    assert_eq!(battle.faults().map(|(_, fault)| fault.kind()).collect::<Vec<_>>(), [FaultKind::TooDeep]);
}
