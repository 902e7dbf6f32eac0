//! Writes battles from the whole grammar of abilities, effects, triggers, actions, selectors, formulas, waves and
//! players.

mod actions;
mod definitions;
mod formulas;
mod story;

use crate::generate::Dice;
use crate::tree::{Node, raw, table, text};

/// How many there are of each sort of definition.
const EACH: u32 = 4;
pub const EFFECTS: u32 = 7;
/// The first so many effects surely stack, so that `apply` may give `stacks` of them.
const STACKING_EFFECTS: u32 = 2;

/// What a formula may read, and an action do, where it stands.
#[derive(Clone, Copy, Default)]
struct Scope {
    has_event: bool,
    has_amount: bool,
    has_stacks: bool,
    has_jump: bool,
    has_repeat: bool,
    has_count: bool,
    /// The abilities below this one can be cast without making a cycle.
    castable: u32,
    /// How much deeper actions may nest.
    depth: u32,
}

struct Writer {
    dice: Dice,
    /// Whether numbers go to the limit of what a battle holds.
    is_extreme: bool,
    /// Whether it has players, orders and waves.
    has_players: bool,
    has_seated: bool,
}

pub fn battle(case: u64) -> Node {
    let mut dice = Dice::new(case);
    Writer { is_extreme: dice.one_in(8), has_players: dice.one_in(3), has_seated: false, dice }.file()
}

impl Writer {
    fn name(&mut self, prefix: &str, count: u32) -> Node {
        text(format!("{prefix}{}", self.dice.below(count)))
    }

    fn word(&mut self, words: &[&str]) -> Node {
        text(self.dice.pick(words))
    }

    fn list(&mut self, lengths: &[u32], mut item: impl FnMut(&mut Self) -> Node) -> Node {
        Node::List((0..self.dice.pick(lengths)).map(|_| item(self)).collect())
    }

    /// Sets the key in one case of so many.
    fn maybe(&mut self, one_in: u32, node: &mut Node, key: &str, value: impl FnOnce(&mut Self) -> Node) {
        if self.dice.one_in(one_in) {
            node.set(key, value(self));
        }
    }

    fn named(&mut self, prefix: &str, count: u32, mut definition: impl FnMut(&mut Self, u32) -> Node) -> Node {
        Node::Table((0..count).map(|index| (format!("{prefix}{index}"), definition(self, index))).collect())
    }

    fn point(&mut self) -> Node {
        Node::List([0; 2].map(|_| raw(self.dice.below(21))).into())
    }

    fn file(&mut self) -> Node {
        let teams = &["red", "blue", "green"][..self.dice.pick(&[2, 2, 2, 3])];
        let most = self.dice.pick(&[1, 2, 2, 4, 4, 4, 8, 40]);
        let rules = table([
            ("tick_rate", raw(self.dice.pick(&[2, 7, 16, 30, 30, 60]))),
            ("time_limit", text(format!("{} ticks", 10 + self.dice.below(110)))),
            ("max_actions", raw(self.dice.pick(&[12, 150, 400, 400]))),
            ("max_summons", raw(self.dice.pick(&[2, 10, 40]))),
            ("max_units", raw(self.dice.pick(&[14, 1000, 1000]).max(most * 9))),
            ("keep_health_ratio", raw(self.dice.one_in(3))),
        ]);
        let typed = Scope::default();
        table([
            ("rules", rules),
            ("arena", table([("size", raw("[20, 20]"))])),
            ("stats", table([("power", raw(2))])),
            ("counters", table([("rage", raw("{ start = 1, min = 0, max = 9 }")), ("tally", raw("{}"))])),
            ("formulas", table([("boost", text("1 + self.power / 10"))])),
            (
                "damage_types",
                table([("own", table([("formula", text(format!("amount + {}", self.formula(typed, 1))))]))]),
            ),
            ("selectors", self.selectors()),
            ("abilities", self.named("a", EACH, Self::ability)),
            ("effects", self.named("e", EFFECTS, Self::effect)),
            ("items", self.named("i", EACH, |writer, _| writer.gear())),
            ("talents", self.named("t", EACH, |writer, _| writer.gear())),
            ("traits", self.named("r", EACH, |writer, _| writer.trait_tiers())),
            ("units", self.named("k", EACH, |writer, _| writer.unit())),
            ("teams", Node::Table(teams.iter().map(|team| (team.to_string(), self.team(most))).collect())),
            ("commands", self.commands(teams)),
        ])
    }

    fn placement(&mut self, most: u32) -> Node {
        let mut placement =
            table([("unit", self.name("k", EACH)), ("at", self.point()), ("count", raw(1 + self.dice.below(most)))]);
        self.maybe(3, &mut placement, "scatter", |_| raw(2));
        self.outfit(&mut placement);
        self.seat(&mut placement);
        placement
    }

    fn outfit(&mut self, node: &mut Node) {
        for (key, prefix) in [("items", "i"), ("talents", "t"), ("effects", "e")] {
            self.maybe(4, node, key, |writer| writer.list(&[1, 2], |writer| writer.name(prefix, EACH)));
        }
    }

    fn team(&mut self, most: u32) -> Node {
        let mut team = table([("units", self.list(&[1, 2, 3], |writer| writer.placement(most)))]);
        self.maybe(6, &mut team, "effects", |writer| writer.list(&[1], |writer| writer.name("e", EFFECTS)));
        self.script(&mut team);
        team
    }

    fn commands(&mut self, teams: &[&str]) -> Node {
        let mut commands = Vec::new();
        for _ in 0..self.dice.pick(&[0, 2, 5]) {
            let tick = self.dice.below(40);
            let mut command =
                table([("do", text("apply")), ("id", raw(self.dice.below(5))), ("effect", self.name("e", EFFECTS))]);
            self.maybe(2, &mut command, "source", |writer| raw(writer.dice.below(5)));
            if self.dice.one_in(4) {
                command = self.placement(3);
                command.set("do", text("spawn"));
                command.set("team", self.word(teams));
            }
            command.set("tick", raw(tick + 1));
            commands.push(command);
            if self.dice.one_in(4) {
                commands.extend(
                    [(tick, "pause"), (tick + 3, "resume")]
                        .map(|(tick, verb)| table([("tick", raw(tick)), ("do", text(verb))])),
                );
            }
        }
        commands.extend(self.players_commands());
        Node::List(commands)
    }
}
