//! What is refused, and where it is said.

use fracas::{Battle, Command, EventKind, Obstacle, Placement, Point, Tick};

const UNITS: &str = "units = { rat = {}, ogre.radius = 2, bat.flying = true }\n";
const BLOCK: &str = "{ box = [10, 10, 20, 20] }";
const FRAME: &str =
    "{ box = [0, 0, 32, 1] }, { box = [0, 31, 32, 32] }, { box = [0, 0, 1, 32] }, { box = [31, 0, 32, 32] }";

fn file(obstacles: &str, team: &str) -> String {
    format!("{UNITS}arena.obstacles = [{obstacles}]\nteams.a.{team}\n")
}

#[track_caller]
fn assert_refused(obstacles: &str, team: &str, line: u32, words: &str) {
    let error = fracas::load_toml(&file(obstacles, team)).map(drop).unwrap_err().to_string();
    assert!(
        error.contains(words) && error.contains(&format!(":{line}:")) && error.matches("error").count() <= 2,
        "{error}"
    );
}

#[test]
fn a_malformed_obstacle_is_refused() {
    for (obstacle, words) in [
        ("{ box = [1, 2, 3] }", "box must be a list [x0, y0, x1, y1], but this one has 3 entries"),
        ("{ box = [[1, 2], [3, 4]] }", "without inner brackets"),
        ("{ circle = [1, 2, 0] }", "more than 0"),
        ("{ circle = [1, 2, 'x'] }", "the radius of circle"),
        ("{ circle = [1, 2, 3], box = [1, 2, 3, 4] }", "either a box or a circle"),
        ("{ box = [40, 1, 50, 2] }", "outside the arena"),
        ("{ bx = [1, 2, 3, 4] }", "did you mean \"box\""),
        ("[1, 2, 3, 4]", "write { box ="),
        ("{}", "box = [x0, y0, x1, y1]"),
    ] {
        assert_refused(obstacle, "units = []", 2, words);
    }
    assert_refused(&format!("{BLOCK},").repeat(4_097), "units = []", 2, "at most 4096 obstacles");
}

#[test]
fn units_without_room_are_refused() {
    let inside = "[15, 15] is in or on an obstacle: box = [10, 10, 20, 20]";
    assert_refused(BLOCK, "units = [{ unit = 'rat', at = [15, 15] }]", 3, inside);
    assert_refused(BLOCK, "waves = [{ time = 1, units = [{ unit = 'rat', at = [15, 15] }] }]", 3, inside);
    assert_refused(
        FRAME,
        "waves = [{ time = 1, units = [{ unit = 'rat', at = 'edge' }] }]",
        3,
        "anywhere on the arena's edge",
    );
    let slot = "{ box = [0, 0, 15, 32] }, { box = [16, 0, 32, 32] }";
    assert_refused(slot, "units = [{ unit = 'ogre', at = [15.5, 16] }]", 3, "does not fit between the obstacles");
    // The slot is one body wide, and the lattice has places from y = 1 to 31.
    assert_refused(slot, "units = [{ unit = 'rat', count = 40, at = [15.5, 16] }]", 3, "there is room for 31");
    let ring = "waves = [{ time = 1, units = [{ unit = 'ogre', at = { around = [16, 16], radius = 5 } }] }]";
    assert_refused(slot, ring, 3, "no room for \"ogre\" in the arena");
}

#[test]
fn a_flyer_may_be_placed_over_an_obstacle_and_a_wave_at_the_edge_needs_no_free_middle() {
    for team in
        ["units = [{ unit = 'bat', at = [15, 15] }]", "waves = [{ time = 1, units = [{ unit = 'rat', at = 'edge' }] }]"]
    {
        let content = fracas::load_toml(&file("{ box = [20, 10, 10, 20] }", team)).unwrap();
        assert_eq!(content.obstacles(), [Obstacle::Box { low: Point::new(10, 10), high: Point::new(20, 20) }]);
    }
}

#[test]
fn a_spawn_from_the_game_into_an_obstacle_is_rejected() {
    let mut battle =
        Battle::new(&fracas::load_toml(&file(BLOCK, "units = [{ unit = 'rat', at = [2, 2] }]")).unwrap(), 0);
    battle.queue(Tick(0), Command::spawn("a", Placement::new("rat", Point::new(15, 15))));
    assert!(battle.step().iter().any(|event| matches!(event.kind, EventKind::Rejected { .. })));
    battle.run_for(3);
    assert_eq!(battle.units().count(), 1);
}
