//! The generated battles again, with obstacles: nobody on the ground is ever in one.

use crate::generate::{self, Dice};
use crate::{for_battles_among_obstacles, goes_on, with_powers};
use fracas::{Battle, Content, Length, Obstacle, Point};

/// Takes as many of some random obstacles as leave room for the line-up.
pub fn battle(case: u64) -> String {
    let (text, key) = match case % 2 {
        0 => (generate::battle(case), "size = ["),
        _ => (with_powers(case), "arena.size = ["),
    };
    let Ok(size) = fracas::load_toml(&text).map(|content| content.arena_size()) else { return text };
    let (mut dice, start) = (Dice::new(!case), key.replace("size", "obstacles"));
    let mut share = |side: Length, parts: u32, most: u32| {
        Length::from_ten_thousandths(side.ten_thousandths() / parts as i32 * dice.below(most + 1) as i32)
    };
    let mut obstacles = Vec::from_iter((0..8).map(|index| {
        let [x, y] = [size.x, size.y].map(|side| share(side, 40, 40));
        let [wide, high] = [size.x, size.y].map(|side| share(side, 40, 8).ten_thousandths());
        let plus = |at: Length, more: i32| Length::from_ten_thousandths(at.ten_thousandths() + more);
        match index % 3 {
            0 => format!("{{ circle = [{x}, {y}, {}] }}", plus(Length::ZERO, 1 + high / 2)),
            1 => format!("{{ box = [{x}, {y}, {}, {}] }}", plus(x, -wide), plus(y, high / 8)),
            _ => format!("{{ box = [{x}, {y}, {}, {}] }}", plus(x, wide / 2), plus(y, 2 * high)),
        }
    }));
    loop {
        let walled = text.replacen(key, &format!("{start}{}]\n{key}", obstacles.join(", ")), 1);
        if obstacles.is_empty() || fracas::load_toml(&walled).is_ok() {
            return walled;
        }
        obstacles.drain(..obstacles.len().div_ceil(3));
    }
}

fn overlaps(obstacle: &Obstacle, place: Point, radius: Length) -> bool {
    let (nearest, rounding) = match *obstacle {
        Obstacle::Box { low, high } => {
            (Point::new(place.x.clamp(low.x, high.x), place.y.clamp(low.y, high.y)), Length::ZERO)
        }
        Obstacle::Circle { centre, radius } => (centre, radius),
        _ => unreachable!(),
    };
    let square = |a: Length, b: Length| (i64::from(a.ten_thousandths()) - i64::from(b.ten_thousandths())).pow(2);
    square(place.x, nearest.x) + square(place.y, nearest.y)
        < (i64::from(radius.ten_thousandths()) + i64::from(rounding.ten_thousandths())).pow(2)
}

#[test]
fn no_body_on_the_ground_is_ever_in_an_obstacle() {
    for_battles_among_obstacles(150, check_walls);
}

pub fn check_walls(content: &Content, seed: u64) {
    let mut battle = Battle::new(content, seed);
    let size = content.arena_size();
    // One that has grown beyond a sixth of the arena may fit nowhere, and is then left where it is.
    let surely_fits =
        |radius: Length| 12 * i64::from(radius.ten_thousandths()) < size.x.min(size.y).ten_thousandths().into();
    while goes_on(&battle) {
        battle.step();
        for unit in battle.living_units().filter(|unit| !unit.is_flying() && surely_fits(unit.radius())) {
            let obstacle =
                content.obstacles().iter().find(|obstacle| overlaps(obstacle, unit.position(), unit.radius()));
            assert_eq!(obstacle, None, "{unit:?} at {} after {} ticks", unit.position(), battle.tick());
        }
    }
}
