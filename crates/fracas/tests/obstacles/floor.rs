//! An arena's obstacles in floating point, as a reference that shares no code with the engine.

use fracas::{Length, Obstacle, Point};

pub type Place = [f64; 2];

pub fn length(length: Length) -> f64 {
    f64::from(length.ten_thousandths()) / 1e4
}

pub fn place(point: Point) -> Place {
    [length(point.x), length(point.y)]
}

pub fn distance(a: Place, b: Place) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// From a place to an obstacle's edge: 0 or less inside it.
pub fn gap(obstacle: &Obstacle, [x, y]: Place) -> f64 {
    match *obstacle {
        Obstacle::Box { low, high } => {
            let (low, high) = (place(low), place(high));
            distance([x, y], [x.clamp(low[0], high[0]), y.clamp(low[1], high[1])])
        }
        Obstacle::Circle { centre, radius } => distance([x, y], place(centre)) - length(radius),
        _ => unreachable!(),
    }
}

/// Exactly: the slack is only that of the floats.
pub fn is_clear(obstacles: &[Obstacle], at: Place, radius: f64) -> bool {
    obstacles.iter().all(|obstacle| gap(obstacle, at) >= radius - 1e-9)
}

/// The number of seeds or arenas to try: `FRACAS_CASES`, or else this.
pub fn cases(usual: u64) -> u64 {
    std::env::var("FRACAS_CASES").map_or(usual, |cases| cases.parse().expect("FRACAS_CASES is a number"))
}
