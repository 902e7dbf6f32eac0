//! Numbers, times and formulas.

use super::{EACH, EFFECTS, Scope, Writer};
use crate::tree::{Node, raw, text};

const SUBJECTS: [&str; 7] = ["self", "self", "target", "target", "source", "owner", "main"];
/// No modifier changes these, so that none reads its own stat.
const READABLE: [&str; 15] = [
    "health",
    "shield",
    "mana",
    "alive",
    "x",
    "y",
    "damage_dealt",
    "damage_taken",
    "kills",
    "id",
    "team",
    "rage",
    "tally",
    "power",
    "start_mana",
];

impl Writer {
    pub(super) fn subject(&mut self) -> &'static str {
        self.dice.pick(&SUBJECTS)
    }

    fn leaf(&mut self, scope: Scope) -> String {
        let (unit, other) = (self.subject(), self.subject());
        match self.dice.below(16) {
            0 | 1 if scope.has_amount => self.dice.pick(&["event.amount", "event.raw"]).into(),
            2 if scope.has_event => format!(
                "has_tag(event, '{}')",
                self.dice.pick(&["attack", "crit", "periodic", "fire", "magic", "stun"])
            ),
            3 if scope.has_stacks => "stacks".into(),
            4 if scope.has_jump => "jump".into(),
            5 if scope.has_repeat => "repeat".into(),
            6 if scope.has_count => format!("count('s{}')", self.dice.below(EACH)),
            7 => self.dice.pick(&["time", "boost", "armor_k"]).into(),
            8 => format!("{}({unit}, {other})", self.dice.pick(&["distance", "in_sight"])),
            9 => format!("stacks({unit}, 'e{}'{})", self.dice.below(EFFECTS), self.dice.pick(&["", ", self"])),
            10 => self.dice.pick(&["has_tag(target, 'odd')", "has_control(target, 'stun')"]).into(),
            11..=13 => format!("{unit}.{}", self.dice.pick(&READABLE)),
            _ if self.is_extreme => self.dice.pick(&["1000000000000", "0.000001", "0", "70000"]).into(),
            _ => self.dice.pick(&["0", "1", "2", "0.5", "7"]).into(),
        }
    }

    pub(super) fn formula(&mut self, scope: Scope, depth: u32) -> String {
        if depth == 0 || self.dice.one_in(4) {
            return self.leaf(scope);
        }
        let [a, b, c] = [0; 3].map(|_| self.formula(scope, depth - 1));
        match self.dice.below(8) {
            0 => format!("{}({a})", self.dice.pick(&["abs", "floor", "ceil", "round", "sqrt", "-"])),
            1 | 2 => format!("{}({a}, {b})", self.dice.pick(&["min", "max", "pow", "mod", "mitigate", "random"])),
            3 => format!("{}({a}, {b}, {c})", self.dice.pick(&["if", "clamp", "nth"])),
            _ => format!("({a} {} {b})", self.dice.pick(&["+", "+", "-", "*", "/", "<", ">=", "==", "and", "or"])),
        }
    }

    /// Never a constant, which the loader would hold to its key's range.
    pub(super) fn varying(&mut self, scope: Scope) -> Node {
        text(format!("self.alive * {}", self.formula(scope, 2)))
    }

    pub(super) fn number(&mut self, scope: Scope, usual: &[&str]) -> Node {
        if self.dice.one_in(4) { self.varying(scope) } else { raw(self.dice.pick(usual)) }
    }

    pub(super) fn time(&mut self, scope: Scope) -> Node {
        match self.dice.below(8) {
            0 => self.varying(scope),
            1 => self.word(&["1/6", "2/3"]),
            _ => text(format!("{} ticks", self.dice.pick(&["0.3", "1", "2", "2.5", "5", "12", "40"]))),
        }
    }
}
