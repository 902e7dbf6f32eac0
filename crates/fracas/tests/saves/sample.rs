//! A save that an earlier release wrote. Every later one must open it, under any rules revision.

use crate::after;
use fracas::{Amount, Battle, Command, Input, Loader, Placement, Player, Point, SaveHeader, Snapshot, Tick, UnitId};

const VERSION_1: &[u8] = include_bytes!("version-1.save");

/// The battle that was saved.
fn played() -> Battle {
    let mut battle = Battle::new(&fracas::load_toml(include_str!("sample.toml")).unwrap(), 7);
    battle.queue(Tick(1), Command::input(Player(0), Input::new().sequence(41)));
    battle.queue(Tick(2), Command::hold("troll"));
    battle.queue(Tick(4), Command::spawn("right", Placement::new("troll", Point::new(30, 2)).name("late")));
    battle.queue(Tick(4), Command::give("hero", "focus"));
    battle.queue(Tick(20), Command::give("hero", "ring"));
    after(5, battle)
}

fn loaded() -> Battle {
    Battle::from_snapshot(&Snapshot::from_bytes(VERSION_1, played().content()).unwrap())
}

#[test]
fn its_content_has_the_fingerprint_that_it_had() {
    let header = SaveHeader::read(VERSION_1).unwrap();
    assert_eq!(played().content().fingerprint(), header.fingerprint());
    assert_eq!(Loader::new().load_bundle(header.attachment()).unwrap().content().fingerprint(), header.fingerprint());
}

#[test]
fn it_holds_what_was_saved() {
    let battle = loaded();
    let [mage, troll, victim] = ["mage", "troll", "victim"].map(|name| battle.unit_named(name).unwrap());
    assert_eq!((battle.seed(), battle.tick(), battle.units().count()), (7, Tick(5), 9));
    assert_eq!((mage.shield(), mage.counter("rage"), mage.stat("armor")), (7.into(), Some(3.into()), Some(100.into())));
    assert_eq!(mage.casting(), battle.content().ability("chant"));
    assert_eq!((troll.stacks("burn"), troll.stat("resistance")), (2, Some((-2 * 4).into())));
    assert_eq!((victim.died_at(), victim.killer()), (Some(Tick(0)), Some(UnitId(2))));
    assert_eq!((battle.projectiles().count(), battle.zones().count()), (2, 1));
    assert_eq!(battle.input(Player(0)).map(|input| input.sequence_number()), Some(41));
}

#[test]
fn it_goes_on() {
    let battle = after(60, loaded());
    let [troll, hero] = ["troll", "hero"].map(|name| battle.unit_named(name).unwrap());
    // Three pulses of two stacks, the delayed blow, two pulses of the zone, the projectile, the chant and the arrow.
    assert_eq!(troll.damage_taken(), Amount::whole(3 * 2 + 5 + 2 * 3 + 20 + 1 + 10));
    assert_eq!((hero.stat("power"), hero.stat("armor")), (Some(5.into()), Some(100.into())));
    assert_eq!(battle.wave(troll.team()), 2);
    assert!(battle.unit_named("late").is_some());
    if SaveHeader::read(VERSION_1).unwrap().rules_revision() == fracas::RULES_REVISION {
        assert_eq!(battle.differences(&after(60, played())), []);
    }
}
