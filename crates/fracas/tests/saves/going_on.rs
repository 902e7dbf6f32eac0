//! What a save holds beside the living, and states that the generated battles seldom reach.

use crate::{after, drill, drill_with, through_bytes};
use fracas::{Amount, Battle, Command, EventKind, Issuer, Outcome, SaveHeader, Tick, UnitId};

#[test]
fn queued_commands_keep_their_ticks_and_issuers() {
    let mut battle = Battle::new(&drill(&[]), 1);
    battle.queue_from(Issuer(7), Tick(20), Command::pause());
    battle.queue_from(Issuer(2), Tick(20), Command::pause());
    battle.queue(Tick(1 << 40), Command::resume());
    let mut loaded = after(15, through_bytes(&after(5, battle)));
    let is_the_later_refused = |kind: &EventKind| matches!(kind, EventKind::Rejected { issuer: Some(Issuer(7)), .. });
    assert!(loaded.step().iter().any(|event| is_the_later_refused(&event.kind)));
    // Ticks 21 to 2^40 are frozen. Two trolls then take 20 hits, of which the last is at time 570.
    let mut loaded = through_bytes(&after(1 << 39, loaded));
    assert_eq!(loaded.verify(u64::MAX), Ok(loaded.content().team("left").map(Outcome::Win).unwrap()));
    assert_eq!((loaded.ticks_fought(), loaded.tick()), (571, Tick(571 + (1 << 40) - 20)));
}

#[test]
fn the_dead_who_have_retired_are_kept_with_their_names_and_killers() {
    let crowd = "teams.right.units.0={ unit = 'troll', count = 200, at = [14, 16], stats = { radius = 0.1 } }";
    let changes = [crowd, "units.troll.max_health=10", "units.archer.attack_interval='1 tick'"];
    let mut battle = Battle::new(&drill(&changes), 1);
    let guest = fracas::Placement::new("troll", fracas::Point::new(10, 15)).name("guest");
    battle.queue(Tick(0), Command::spawn("right", guest));
    let loaded = through_bytes(&after(150, battle));
    assert_eq!(loaded.units().filter(|unit| !unit.is_alive()).count(), 150);
    let guest = loaded.unit_named("guest").unwrap();
    assert_eq!((guest.id(), guest.died_at(), guest.killer()), (UnitId(202), Some(Tick(1)), Some(UnitId(0))));
    assert_eq!(guest.damage_taken(), Amount::whole(10));
}

#[test]
fn a_battle_that_is_over_stays_over() {
    let mut loaded = through_bytes(&after(u64::MAX, Battle::new(&drill(&[]), 1)));
    assert!(loaded.step().is_empty());
    assert_eq!((loaded.winner_name(), loaded.tick()), (Some("left"), Tick(571)));
}

#[test]
fn a_short_wind_up_does_not_free_a_unit_from_a_longer_one_that_still_waits() {
    let changes = [
        "units.archer={ attack_damage = 10, attack_range = 20, attack_windup = '20 ticks', attack_interval = '5 ticks' }",
        "teams.right.units=[{ unit = 'troll', at = [14, 16] }]",
    ];
    let effects = "effects.haste.modifiers.attack_windup.multiply = 0.05\neffects.mist.control = ['untargetable']";
    let mut battle = Battle::new(&drill_with(effects, &changes), 1);
    battle.queue(Tick(1), Command::apply(UnitId(0), "haste"));
    battle.queue(Tick(7), Command::apply(UnitId(1), "mist"));
    assert_eq!(battle.verify(30), Ok(Outcome::Ongoing));
    // It keeps its target through tick 20, so the attacks of ticks 0, 5, 10, 15 and 20 land.
    assert_eq!(battle.unit(UnitId(1)).unwrap().health(), Amount::whole(50));
}

#[test]
fn the_header_tells_the_fingerprint_and_gives_the_attachment_back() {
    let content = drill(&[]);
    let bytes = Battle::new(&content, 1).snapshot().to_bytes_with(b"level 3");
    let header = SaveHeader::read(&bytes).unwrap();
    assert_eq!(header.attachment(), b"level 3");
    assert_eq!((header.fingerprint(), header.rules_revision()), (content.fingerprint(), fracas::RULES_REVISION));
    assert!(fracas::Snapshot::from_bytes(&bytes, &content).is_ok());
}
