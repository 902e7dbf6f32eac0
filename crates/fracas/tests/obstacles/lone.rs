//! One walker in generated arenas, against the shortest way of a reference.

use crate::floor::{Place, cases, distance, is_clear, place};
use crate::shortest::{is_open, shortest};
use crate::tracks;
use fracas::{Battle, CodePath, Content, Generator, GeneratorKind, Length, Obstacle};

const SIZE: Place = [24.0, 20.0];

struct Dice(Generator);

impl Dice {
    fn below(&mut self, count: u32) -> u32 {
        self.0.next_u32() % count
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// A multiple of `grain`.
    fn up_to(&mut self, most: f64, grain: f64) -> f64 {
        (f64::from(self.below((most / grain) as u32 + 1)) * grain * 1e4).round() / 1e4
    }

    /// On a coarse grain, obstacles meet at seams and leave gaps exactly as wide as a body.
    fn obstacle(&mut self, grain: f64) -> String {
        let ([x, y], long, short) =
            (SIZE.map(|side| self.up_to(side, grain)), self.up_to(12.0, grain), self.up_to(1.5, grain));
        match self.below(4) {
            0 => format!("{{ circle = [{x}, {y}, {}] }},", 0.5 + self.up_to(2.5, grain)),
            1 => format!("{{ box = [{x}, {y}, {:.4}, {:.4}] }},", x + long / 2.0, y - 2.0 * short),
            2 => format!("{{ box = [{:.4}, {y}, {:.4}, {:.4}] }},", x - long / 2.0, x + long / 2.0, y + short),
            _ => format!("{{ box = [{x}, {:.4}, {:.4}, {:.4}] }},", y - long / 2.0, x + short, y + long / 2.0),
        }
    }
}

struct Trial {
    text: String,
    content: Content,
    radius: f64,
    reach: f64,
    stride: f64,
}

/// Draws until both units have room.
fn trial(case: u64, allies: u32) -> Trial {
    let mut dice = Dice(Generator::from_seed(GeneratorKind::default(), case));
    loop {
        let grain = dice.pick(&[0.5, 0.5, 0.01, 0.0001]);
        let obstacles = String::from_iter((0..dice.pick(&[3, 8, 14, 20])).map(|_| dice.obstacle(grain)));
        let (radius, range) = (dice.pick(&[0.5, 0.5, 0.25, 0.05, 0.0, 1.0, 0.6183]), dice.pick(&[0.5, 0.5, 0.0, 4.0]));
        let (speed, rate) = dice.pick(&[(3, 30), (3, 30), (2, 60), (8, 30), (5, 16)]);
        let [start, goal] = [(); 2].map(|()| SIZE.map(|side| 1.0 + dice.up_to(side - 2.0, grain)));
        let mut standers = String::new();
        for _ in 0..allies {
            let (first, way) = (
                SIZE.map(|side| 4.0 + dice.up_to(side - 8.0, grain)),
                dice.pick(&[[1.1, 0.0], [0.0, 1.1], [0.8, 0.8]]),
            );
            for index in 0..dice.pick(&[1, 2, 4]) {
                standers += &format!(
                    "{{ unit = 'post', at = {:.4?} }},",
                    [0, 1].map(|axis| first[axis] + way[axis] * f64::from(index))
                );
            }
        }
        let text = format!(
            "rules.tick_rate = {rate}
             arena = {{ size = {SIZE:?}, obstacles = [{obstacles}] }}
             units.walker = {{ radius = {radius}, attack_range = {range}, move_speed = {speed} }}
             units.post = {{}}
             teams.left.units = [{{ unit = 'walker', name = 'walker', at = {start:.4?} }}, {standers}]
             teams.right.units = [{{ unit = 'post', name = 'post', at = {goal:.4?} }}]"
        );
        if let Some(content) = fracas::load_toml(&text).ok().filter(|_| distance(start, goal) > 6.0) {
            return Trial {
                text,
                content,
                radius,
                reach: radius + 0.5 + range,
                stride: f64::from(speed) / f64::from(rate),
            };
        }
    }
}

fn at(battle: &Battle, name: &str) -> Place {
    place(battle.unit_named(name).unwrap().position())
}

#[test]
fn a_lone_walker_takes_at_most_a_fifth_longer_than_the_shortest_way_or_else_comes_to_rest() {
    let (mut ratios, mut rested) = (Vec::new(), 0);
    for case in 0..cases(150) {
        let Trial { text, content, radius, reach, stride } = trial(case, 0);
        let (mut battle, mut plain) = (Battle::new(&content, 0), Battle::new(&content, 0));
        plain.set_code_path(CodePath::Plain);
        let (goal, mut track) = (at(&battle, "post"), vec![at(&battle, "walker")]);
        // A point is kept 0.001 off the obstacles.
        let best = shortest(content.obstacles(), SIZE, radius.max(0.001), [track[0], goal], reach);
        let has_arrived = |track: &[Place]| distance(track[track.len() - 1], goal) <= reach + 0.001 + 1e-9;
        while !has_arrived(&track) && (track.len() as f64) < 200.0 / stride {
            battle.step();
            plain.step();
            let (before, now) = (track[track.len() - 1], at(&battle, "walker"));
            assert_eq!(battle.checksum(), plain.checksum(), "case {case}\n{text}");
            assert!(is_clear(content.obstacles(), now, radius), "case {case}: at {now:?}\n{text}");
            assert!(stride > radius || is_open(content.obstacles(), before, now, radius / 2.0), "case {case}\n{text}");
            assert!(distance(before, now) <= stride + 0.002, "case {case}: a long step to {now:?}\n{text}");
            track.push(now);
        }

        let ticks = (track.len() - 1) as f64;
        let is_right = match best {
            // The last step takes a whole tick, however short it is.
            Some(best) => ticks <= (1.2 * best / stride).ceil(),
            None => has_arrived(&track) || track[track.len() - 60..].iter().all(|&now| now == track[track.len() - 1]),
        };
        if !is_right {
            tracks::draw(
                &format!("lone-{case}"),
                content.arena_size(),
                content.obstacles(),
                &[track.clone(), vec![goal]],
                radius.max(0.1),
            );
        }
        assert!(is_right, "case {case}: {ticks} ticks of {stride} for a way of {best:?}\n{text}");
        ratios.extend(best.filter(|&best| best > 1.0).map(|best| ticks / (best / stride).ceil()));
        rested += u32::from(!has_arrived(&track));
    }
    ratios.sort_by(f64::total_cmp);
    let (median, worst) = (ratios[ratios.len() / 2], ratios[ratios.len() - 1]);
    println!(
        "{} arrived, in {median:.3} times the shortest time and at worst {worst:.3}; {rested} had no way",
        ratios.len()
    );
    assert!(rested > 0 && ratios.len() as u64 > cases(150) / 2);
}

/// Ways are planned round obstacles alone, so this holds nearly always, and not by proof.
#[test]
fn a_lone_walker_gets_round_allies_who_stand_among_obstacles() {
    let (mut tried, mut stranded) = (0, Vec::new());
    for case in 0..cases(100) {
        let Trial { content, radius, reach, stride, .. } = trial(case, 4);
        let (mut battle, mut plain) = (Battle::new(&content, 0), Battle::new(&content, 0));
        plain.set_code_path(CodePath::Plain);
        // Those that were placed on each other part first.
        battle.run_for(5);
        let allies = battle.living_units().filter(|unit| unit.name().is_none());
        let posts = allies
            .map(|unit| Obstacle::Circle { centre: unit.position(), radius: Length::from_ten_thousandths(5_000) });
        let all: Vec<_> = posts.chain(content.obstacles().iter().copied()).collect();
        let (goal, mut track) = (at(&battle, "post"), vec![at(&battle, "walker")]);
        if radius == 0.0 || shortest(&all, SIZE, radius + 0.05, [track[0], goal], reach).is_none() {
            continue;
        }
        while distance(track[track.len() - 1], goal) > reach + 0.002 && (track.len() as f64) < 200.0 / stride {
            battle.step();
            track.push(at(&battle, "walker"));
        }
        plain.run_for(battle.tick().0);
        assert_eq!(battle.checksum(), plain.checksum(), "case {case}");
        tried += 1;
        if distance(track[track.len() - 1], goal) > reach + 0.002 {
            stranded.push(case);
            tracks::draw(&format!("allies-{case}"), content.arena_size(), &all, &[track, vec![goal]], radius);
        }
    }
    println!("{} of {tried} were stranded: {stranded:?}", stranded.len());
    assert!(stranded.len() * 50 <= tried && tried as u64 > cases(100) / 3);
}
