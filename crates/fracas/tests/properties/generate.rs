//! Writes battle files that use every stat, but no abilities, at sizes from the finest to the largest.

use fracas::{Amount, Generator, GeneratorKind};
use std::fmt::Write;

pub struct Dice(Generator);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Generator::from_seed(GeneratorKind::Xorshift128, seed))
    }

    pub fn below(&mut self, count: u32) -> u32 {
        self.0.next_u32() % count
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// From 0 to `most`. Round values are common, because they make ties.
    fn up_to(&mut self, most: Amount) -> Amount {
        let parts = self.pick(&[4, 32, 9973]);
        most * Amount::whole(self.below(parts + 1) as i32) / Amount::whole(parts as i32)
    }
}

const KINDS: u32 = 4;
const TEAMS: [&str; 4] = ["red", "blue", "зелёные", "黄"];
const FORMULAS: [&str; 5] = [
    "max(0.5, amount - target.armor)",
    "amount * random(0.5, 1.5) + has_tag(target, 'odd') * source.power",
    "if(target.health < 30, amount * 2, amount / target.shield)",
    "pow(amount, 1.1) + sqrt(distance(source, target)) + time",
    "amount * source.power * source.power - target.mana",
];

struct Writer {
    dice: Dice,
    /// The length that stands for 1.
    scale: Amount,
    size: [Amount; 2],
    /// Whether amounts go to the limit of what a battle holds.
    is_extreme: bool,
    text: String,
}

pub fn battle(case: u64) -> String {
    let mut dice = Dice::new(case);
    let scale: Amount = dice.pick(&["1", "1", "1", "1", "0.01", "0.3", "16", "1024"]).parse().unwrap();
    let size = [32, dice.pick(&[32, 32, 20, 8])].map(|side| Amount::whole(side) * scale);
    let mut writer = Writer { is_extreme: dice.one_in(8), dice, scale, size, text: String::new() };
    writer.rules();
    (0..KINDS).for_each(|kind| writer.kind(kind));
    writer.teams_and_commands();
    writer.text
}

macro_rules! put {
    ($writer:ident, $($format:tt)*) => {{
        let line = format!($($format)*);
        writeln!($writer.text, "{line}").unwrap();
    }};
}

impl Writer {
    /// Up to one of the limits.
    fn length(&mut self, limits: &[i32]) -> Amount {
        let most = self.dice.pick(limits);
        self.dice.up_to(Amount::whole(most) * self.scale)
    }

    fn amount(&mut self, most: i32) -> Amount {
        let most = if self.is_extreme && self.dice.one_in(2) { Amount::MAX } else { Amount::whole(most) };
        most / Amount::whole(16) * Amount::whole(1 + self.dice.below(16) as i32)
    }

    fn rules(&mut self) {
        put!(self, "[rules]\ntick_rate = {}", self.dice.pick(&[1, 7, 16, 16, 30, 60, 240]));
        put!(self, "time_limit = \"{} ticks\"", 1 + self.dice.below(250));
        put!(self, "rng = \"xorshift{}\"\narmor_k = {}", self.dice.pick(&[32, 128]), self.amount(200));
        if self.dice.one_in(10) {
            put!(self, "max_actions = {}", 1 + self.dice.below(20));
        }
        let [width, height] = self.size;
        put!(self, "[arena]\nsize = [{width}, {height}]\n[stats]\npower = {}", self.amount(5));
        put!(self, "[damage_types.own]\nformula = \"{}\"", self.dice.pick(&FORMULAS));
    }

    fn kind(&mut self, kind: u32) {
        let (layer, key) = match self.dice.below(10) {
            0 => ("flyer", "flying = true"),
            1 => ("ghost", "collides = false"),
            _ => ("walker", ""),
        };
        put!(self, "[units.k{kind}]\ntags = [\"{layer}\", \"{}\"]\n{key}", ["even", "odd"][kind as usize % 2]);
        put!(self, "damage_type = \"{}\"", self.dice.pick(&["physical", "magic", "true", "own"]));
        put!(self, "keep_target = {}", self.dice.one_in(4));
        let radius: Amount =
            self.dice.pick(&["0.5", "0.5", "0.375", "0.375", "0.2", "0.03", "1.7", "0"]).parse().unwrap();
        put!(self, "radius = {}\nattack_range = {}", radius * self.scale, self.length(&[0, 1, 6]));
        put!(self, "move_speed = {}", self.length(&[0, 6, 6, 20, 20, 900]));
        put!(self, "attack_interval = \"{} ticks\"", self.dice.pick(&["0.3", "1", "2.5", "9.76", "30"]));
        for (stat, most, one_in) in [
            ("max_health", 120, 1),
            ("attack_damage", 30, 1),
            ("max_shield", 50, 3),
            ("shield_regen", 40, 3),
            ("health_regen", 10, 4),
            ("armor", 150, 3),
            ("max_mana", 50, 3),
            ("mana_regen", 9, 4),
            ("mana_per_attack", 9, 4),
            ("lifesteal", 1, 4),
            ("thorns", 1, 4),
            ("crit_multiplier", 3, 4),
            ("outgoing_damage", 2, 5),
            ("incoming_damage", 2, 5),
            ("incoming_healing", 2, 5),
        ] {
            if self.dice.one_in(one_in) {
                put!(self, "{stat} = {}", self.amount(most));
            }
        }
        let optional = [
            ("resistance", (-self.amount(80)).to_string()),
            ("crit_chance", self.dice.up_to(Amount::ONE).to_string()),
            ("dodge_chance", self.dice.up_to(Amount::ONE).to_string()),
            ("attack_speed", self.dice.up_to(Amount::whole(3)).to_string()),
            ("attack_hits", self.dice.below(4).to_string()),
            ("projectile_speed", self.length(&[90]).to_string()),
            ("attack_windup", format!("\"{} ticks\"", self.dice.below(12))),
            ("shield_regen_delay", format!("\"{} ticks\"", self.dice.below(20))),
        ];
        for (stat, value) in optional {
            if self.dice.one_in(3) {
                put!(self, "{stat} = {value}");
            }
        }
    }

    fn placement(&mut self, most: u32) -> Vec<String> {
        let [x, y] = self.size.map(|side| self.dice.up_to(side));
        let mut keys = vec![format!("unit = \"k{}\"", self.dice.below(KINDS)), format!("at = [{x}, {y}]")];
        keys.push(match self.dice.below(most) {
            0 => format!("name = \"n{}\"", self.dice.0.next_u32()),
            count => format!("count = {count}"),
        });
        if self.dice.one_in(2) {
            keys.push(format!("scatter = {}", self.length(&[1, 3, 20])));
        }
        if self.dice.one_in(4) {
            keys.push(format!("stats = {{ power = {} }}", self.amount(9)));
        }
        keys
    }

    fn teams_and_commands(&mut self) {
        let teams = &TEAMS[..self.dice.pick(&[1, 2, 2, 2, 2, 2, 3, 4])];
        let most = self.dice.pick(&[2, 2, 5, 5, 12, 12, 30, 90]);
        for team in teams {
            let placements = 0..self.dice.pick(&[0, 1, 1, 2, 2, 3, 4]);
            let placements: Vec<_> = placements.map(|_| format!("{{ {} }}", self.placement(most).join(", "))).collect();
            put!(self, "[teams.\"{team}\"]\nunits = [{}]", placements.join(",\n"));
        }
        for _ in 0..self.dice.pick(&[0, 0, 2, 6]) {
            let tick = self.dice.below(120);
            if self.dice.one_in(3) {
                put!(self, "[[commands]]\ntick = {tick}\ndo = \"pause\"");
                put!(self, "[[commands]]\ntick = {}\ndo = \"resume\"", tick + self.dice.below(30));
            } else {
                put!(self, "[[commands]]\ntick = {tick}\ndo = \"spawn\"\nteam = \"{}\"", self.dice.pick(teams));
                put!(self, "{}", self.placement(most).join("\n"));
            }
        }
    }
}
