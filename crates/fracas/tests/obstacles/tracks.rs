//! Draws where units went, into the folder `FRACAS_TRACKS`, if that is set.

use crate::floor::{Place, length, place};
use fracas::{Obstacle, Point};

pub fn draw(name: &str, arena: Point, obstacles: &[Obstacle], tracks: &[Vec<Place>], radius: f64) {
    let Some(folder) = std::env::var_os("FRACAS_TRACKS") else { return };
    let [width, height] = place(arena);
    let mut picture = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='900'>\
         <rect width='{width}' height='{height}' fill='white'/><g transform='matrix(1 0 0 -1 0 {height})' fill='#999'>"
    );
    for obstacle in obstacles {
        picture += &match *obstacle {
            Obstacle::Box { low, high } => {
                let ([x0, y0], [x1, y1]) = (place(low), place(high));
                format!("<path d='M{x0} {y0}H{x1}V{y1}H{x0}z'/>")
            }
            Obstacle::Circle { centre, radius } => {
                format!("<circle cx='{}' cy='{}' r='{}'/>", centre.x, centre.y, length(radius))
            }
            _ => unreachable!(),
        };
    }
    for (index, track) in tracks.iter().enumerate() {
        let (mut turns, colour) = (track.clone(), ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00"][index % 5]);
        turns.dedup();
        let (points, [x, y]) =
            (String::from_iter(turns.iter().map(|[x, y]| format!("{x},{y} "))), turns[turns.len() - 1]);
        picture += &format!(
            "<g stroke='{colour}' stroke-width='0.04' fill='none'><polyline points='{points}'/>\
             <circle cx='{x}' cy='{y}' r='{radius}' fill='{colour}' fill-opacity='0.4'/></g>"
        );
    }
    let file = std::path::Path::new(&folder).join(format!("{name}.svg"));
    std::fs::write(file, picture + "</g></svg>").expect("FRACAS_TRACKS is a folder");
}
