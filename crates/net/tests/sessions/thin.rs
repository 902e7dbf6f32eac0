//! Clients that do not simulate.

use crate::table::{CALM, Luck, Table, ms, right, trip, yard};
use fracas_core::{Command, Length, Player, Point};
use fracas_net::{Conditions, Join, Settings, Status};

fn alone(overrides: &[&str], conditions: Conditions) -> Table {
    let mut table = Table::new(&yard(overrides), Settings::new().seats(1));
    table.join_thin(Join::new(), conditions);
    table.frames(60);
    table
}

fn hero(table: &mut Table) -> Point {
    table.game().battle().unit_named("hero0").unwrap().position()
}

fn float(length: Length) -> f32 {
    length.ten_thousandths() as f32 / 1e4
}

fn drawn(table: &Table) -> [f32; 2] {
    table.guests[0].thin().frame().unwrap().own_unit().unwrap().position()
}

#[test]
fn walking_among_obstacles_on_a_clean_line_is_never_corrected() {
    let pillars = "arena.obstacles=[{ box = [6, 0, 7, 5] }, { circle = [4, 8, 2] }, { box = [8, 8, 10, 9] }, { circle = [11, 4, 0.4] }]";
    for round_trip in [0, 37, 100, 300] {
        let mut table =
            alone(&[CALM, pillars, "units.hero.collides=false", "units.hero.move_speed=4.7"], trip(round_trip));
        let (luck, mut predictions, mut truths, mut slides) = (&mut Luck::new(round_trip), Vec::new(), Vec::new(), 0);
        for _ in 0..3_600 {
            table.play(1, luck);
            predictions.push(table.guests[0].thin().predicted().unwrap());
            let battle = table.game().battle();
            let (unit, input) = (battle.unit_named("hero0").unwrap(), battle.input(Player(0)).unwrap_or_default());
            truths.push((battle.tick(), unit.position()));
            let open = unit.mover().step(&input, yard_without_obstacles()).position();
            slides += usize::from(open != unit.mover().step(&input, battle.content()).position());
        }
        assert_eq!(table.guests[0].connection().stats().corrections, 0, "at {round_trip} ms");
        assert!(predictions[..3_500].iter().all(|predicted| {
            truths.binary_search_by_key(&predicted.0, |it| it.0).is_ok_and(|at| truths[at] == *predicted)
        }));
        assert!(slides > 20, "it has met the obstacles in {slides} ticks");
    }
}

fn yard_without_obstacles() -> &'static fracas_core::Content {
    static OPEN: std::sync::OnceLock<fracas_core::Content> = std::sync::OnceLock::new();
    OPEN.get_or_init(|| yard(&["arena.obstacles=[]"]).content().clone())
}

#[test]
fn an_input_is_felt_at_once() {
    let mut table = alone(&[CALM], trip(200));
    table.guests[0].connection().controls().input(right());
    table.frames(3);
    // Three ticks of a twelfth, less the last fraction.
    assert!(table.guests[0].thin().predicted().unwrap().1.x.ten_thousandths().abs_diff(42_500) <= 1);
    assert_eq!(hero(&mut table), Point::new(4, 4));
}

#[test]
fn after_a_stun_it_agrees_within_a_round_trip_and_two_ticks_and_the_view_does_not_jump() {
    for (round_trip, ticks) in [(50, 3), (100, 6), (300, 18)] {
        let mut table = alone(&[CALM], trip(round_trip));
        table.guests[0].connection().controls().input(right());
        table.frames(40);
        table.game().queue(Command::apply("hero0", "dazed"));
        table.frames(1);
        let mut last = drawn(&table);
        for frame in 0..50 {
            table.frames(1);
            let agrees = table.guests[0].thin().predicted().unwrap().1 == hero(&mut table);
            assert!(if frame == 0 { !agrees } else { agrees || frame + 1 < ticks + 2 }, "{frame} at {round_trip} ms");
            // The whole correction is a round trip's walk.
            assert!((drawn(&table)[0] - last[0]).abs() < (ticks + 2) as f32 / 12.0 / 4.0);
            last = drawn(&table);
        }
        assert!((last[0] - float(hero(&mut table).x)).abs() < 0.01);
        assert!((1..=2).contains(&table.guests[0].connection().stats().corrections));
    }
}

#[test]
fn others_move_smoothly_through_their_true_places_even_with_loss() {
    let mut table = Table::new(&yard(&[CALM]), Settings::new().seats(2));
    table.join(Join::new().player(Player(0)), trip(0));
    table.join_thin(Join::new().player(Player(1)), trip(100).loss(0.05));
    table.frames(60);
    table.guests[0].connection().controls().stick(0.25, 0.0);
    table.frames(60);
    let id = table.game().battle().unit_named("hero0").unwrap().id();
    let seen = |table: &Table| table.guests[1].thin().frame().unwrap().unit(id).unwrap().position()[0];
    let (step, mut even) = (1.25 / 60.0, 0);
    for _ in 0..200 {
        let before = seen(&table);
        table.frames(1);
        even += usize::from((seen(&table) - before - step).abs() < step / 4.0);
        // Three ticks on the way, six of buffer, and some to spare.
        assert!((6.0..16.0).contains(&((float(hero(&mut table).x) - seen(&table)) / step)));
    }
    assert!(even >= 195, "{even}");
}

#[test]
fn it_ends_with_every_event_once_and_the_true_state() {
    // With 400 rats a picture does not fit in a datagram.
    for rats in [4, 400] {
        let waves = format!(
            "teams.rats.waves.0={{ time = 0.5, units = [{{ unit = 'rat', at = 'edge', count = {rats}, stats.max_health = 200 }}] }}"
        );
        let mut table = Table::new(&yard(&[&waves]), Settings::new().seats(1));
        table.join_thin(Join::new(), trip(120).loss(0.15).reordering(0.1).duplication(0.1));
        let (luck, mut events) = (&mut Luck::new(1), Vec::new());
        for frame in 0..420 {
            if frame == 240 {
                assert!(table.tick() - table.guests[0].thin().frame().unwrap().tick().0 < 60);
                table.game().end();
            }
            table.play(1, luck);
            events.extend(table.guests[0].thin().frame().into_iter().flat_map(|frame| frame.events()).cloned());
        }
        assert_eq!((table.guests[0].status(), &events), (Status::Ended, &table.log.events));
        let (frame, battle) = (table.guests[0].thin().frame().unwrap(), table.log.last.unwrap());
        assert_eq!((frame.tick(), frame.units().count()), (battle.tick(), battle.living_units().count()));
        assert_eq!(frame.projectiles().count(), battle.projectiles().count());
        for seen in frame.units() {
            let (unit, [x, y]) = (battle.unit(seen.id()).unwrap(), seen.position());
            assert_eq!((seen.kind_name(), seen.team(), seen.player()), (unit.kind_name(), unit.team(), unit.player()));
            assert!((x - float(unit.position().x)).abs() < 0.006 && (y - float(unit.position().y)).abs() < 0.006);
            assert_eq!(
                (seen.health(), seen.target()),
                ((unit.health().millionths() as f64 / 1e6) as f32, unit.target())
            );
        }
    }
}

#[test]
fn it_sees_effects_abilities_and_offers_and_can_choose() {
    let mut table = alone(&[CALM], trip(50).jitter(ms(5)));
    table.game().queue(Command::apply("hero0", "dazed"));
    table.game().queue(Command::apply("hero0", "level"));
    table.frames(30);
    let (frame, content) = (table.guests[0].thin().frame().unwrap(), &table.content);
    let own = frame.own_unit().unwrap();
    assert!(
        own.effects()
            .map(|it| (it.id, it.stacks))
            .any(|(effect, stacks)| (content.effect_name(effect), stacks) == ("dazed", 1))
    );
    assert_eq!(
        own.abilities()
            .map(|it| (it.id, it.charges, it.cooldown_left))
            .map(|(id, ..)| content.ability_name(id))
            .collect::<Vec<_>>(),
        ["shout"]
    );
    let mut choices: Vec<_> = frame.offer_names(Player(0)).collect();
    choices.sort();
    assert!(frame.is_paused() && choices == ["haste", "might"] && frame.offer_names(Player(1)).count() == 0);
    table.guests[0].connection().command(Command::choose(Player(0), "haste"));
    table.frames(30);
    assert!(!table.guests[0].thin().frame().unwrap().is_paused());
    assert_eq!(table.game().battle().unit_named("hero0").unwrap().talents().collect::<Vec<_>>(), ["haste"]);
}

#[test]
fn a_picture_has_each_units_pools() {
    let pools = ["units.hero.max_shield=7.25", "units.hero.max_mana=40", "units.hero.start_mana=12.5"];
    let table = alone(&[&[CALM][..], &pools].concat(), trip(0));
    let hero = table.guests[0].thin().frame().unwrap().own_unit().unwrap();
    let seen = [hero.health(), hero.max_health(), hero.shield(), hero.mana(), hero.max_mana(), hero.radius()];
    assert_eq!(seen, [100_000.0, 100_000.0, 7.25, 12.5, 40.0, 0.5]);
}

#[test]
fn the_ticks_that_a_stalled_authority_catches_up_on_count_as_late() {
    let mut table = alone(&[CALM], trip(0));
    let (before, later) = (table.network.authority().load(), table.network.now() + ms(200));
    table.network.authority_mut().advance(later, &mut table.log);
    let load = table.network.authority().load();
    // Only the last was played before the next was due.
    assert!((11..=13).contains(&(load.ticks - before.ticks)));
    assert_eq!(load.late_ticks, load.ticks - before.ticks - 1);
}

#[test]
fn between_ticks_its_own_unit_is_drawn_ever_farther_along_its_way() {
    let mut table = alone(&[CALM], trip(40));
    table.guests[0].connection().controls().input(right());
    table.frames(10);
    let mut draw = |_| {
        table.pass(ms(4));
        drawn(&table)[0]
    };
    let places = Vec::from_iter((0..100).map(&mut draw));
    assert!(places.is_sorted_by(|a, b| a < b), "{places:?}");
}
