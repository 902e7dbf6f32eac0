//! The length of the shortest way, in floating point: Dijkstra's method over every pair of points on fine polygons.

use crate::floor::{Place, distance, gap, is_clear, length, place};
use fracas::Obstacle;
use std::f64::consts::TAU;

/// A polygon with so many sides is 0.6% longer than its circle.
const SIDES: u32 = 24;

fn corners(obstacle: &Obstacle) -> ([Place; 4], f64) {
    match *obstacle {
        Obstacle::Box { low, high } => {
            let (low, high) = (place(low), place(high));
            ([high, [low[0], high[1]], low, [high[0], low[1]]], 0.0)
        }
        Obstacle::Circle { centre, radius } => ([place(centre); 4], length(radius)),
        _ => unreachable!(),
    }
}

fn side(a: Place, b: Place, point: Place) -> f64 {
    (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])
}

fn from_segment(a: Place, b: Place, point: Place) -> f64 {
    let along = (b[0] - a[0]) * (point[0] - a[0]) + (b[1] - a[1]) * (point[1] - a[1]);
    distance(point, between(a, b, (along / distance(a, b).powi(2).max(1e-18)).clamp(0.0, 1.0)))
}

fn between(a: Place, b: Place, share: f64) -> Place {
    [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * share)
}

/// Whether a body's straight way stays off the obstacles.
pub fn is_open(obstacles: &[Obstacle], a: Place, b: Place, radius: f64) -> bool {
    obstacles.iter().all(|obstacle| {
        let ([p, q, r, s], rounding) = corners(obstacle);
        let crosses = |c: Place, d: Place| side(a, b, c) * side(a, b, d) < 0.0 && side(c, d, a) * side(c, d, b) < 0.0;
        !crosses(p, q)
            && !crosses(q, r)
            && !crosses(r, s)
            && !crosses(s, p)
            && [p, q, r, s].into_iter().all(|corner| from_segment(a, b, corner) >= radius + rounding - 1e-9)
            && gap(obstacle, a).min(gap(obstacle, b)) >= radius - 1e-9
    })
}

/// Until the goal is within `reach`. `None` if it finds no way, though one may lead through a very tight gap.
pub fn shortest(
    obstacles: &[Obstacle],
    size: Place,
    radius: f64,
    [start, goal]: [Place; 2],
    reach: f64,
) -> Option<f64> {
    let is_inside = |at: Place| (0..2).all(|axis| (radius..=size[axis] - radius).contains(&at[axis]));
    let mut points = vec![(0.0, start)];
    for (corners, rounding) in obstacles.iter().map(corners) {
        let arm = (radius + rounding) / (TAU / f64::from(2 * SIDES)).cos();
        let around = (0..SIDES).map(|index| {
            let ([x, y], angle) =
                (corners[(4 * index / SIDES) as usize], TAU * (f64::from(index) + 0.5) / f64::from(SIDES));
            (f64::INFINITY, [x + arm * angle.cos(), y + arm * angle.sin()])
        });
        points.extend(around.filter(|&(_, at)| is_inside(at) && is_clear(obstacles, at, radius)));
    }

    let mut best = f64::INFINITY;
    while let Some(nearest) = (0..points.len()).min_by(|&a, &b| points[a].0.total_cmp(&points[b].0)) {
        let (so_far, at) = points.swap_remove(nearest);
        let left = (distance(at, goal) - reach).max(0.0);
        if so_far + left >= best {
            continue;
        }
        let end = between(at, goal, left / distance(at, goal));
        if is_inside(end) && is_open(obstacles, at, end, radius) {
            best = so_far + left;
        }
        for (known, other) in &mut points {
            if so_far + distance(at, *other) < known.min(best) && is_open(obstacles, at, *other, radius) {
                *known = so_far + distance(at, *other);
            }
        }
    }
    best.is_finite().then_some(best)
}
