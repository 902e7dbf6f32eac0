//! Actions, selectors and places.

use super::{EACH, EFFECTS, Scope, Writer};
use crate::tree::{Node, raw, table, text};

const AMOUNTS: [&str; 5] = ["1", "5", "12.5", "30", "200"];
const LENGTHS: [&str; 5] = ["0", "0.7", "2", "5", "30"];
const COUNTS: [&str; 3] = ["1", "2", "3"];
const SPEEDS: [&str; 4] = ["3", "10", "40", "3000"];
const SIDES: [&str; 4] = ["enemy", "enemy", "ally", "any"];

impl Writer {
    fn place(&mut self, scope: Scope) -> Node {
        match self.dice.below(4) {
            0 => self.point(),
            1 => self.word(&["aim", "here"]),
            _ => {
                let mut place = table([("at", self.word(&["self", "target", "aim", "here"]))]);
                for key in ["forward", "left", "scatter"] {
                    self.maybe(2, &mut place, key, |writer| writer.number(scope, &LENGTHS));
                }
                place
            }
        }
    }

    pub(super) fn search(&mut self, scope: Scope, may_nest: bool) -> Node {
        let mut search = table([("side", self.word(&SIDES))]);
        self.maybe(2, &mut search, "within", |writer| writer.number(scope, &LENGTHS));
        self.maybe(4, &mut search, "around", |writer| {
            if writer.dice.one_in(2) { writer.place(scope) } else { text(writer.subject()) }
        });
        match self.dice.below(12) {
            0 => search.set("cone", self.number(scope, &["45", "90", "270", "360"])),
            1 => search.set("line", self.number(scope, &["0.5", "3"])),
            _ => {}
        }
        self.maybe(5, &mut search, "where", |writer| writer.varying(scope));
        self.maybe(
            5,
            &mut search,
            "except",
            |writer| if may_nest { writer.selector(scope) } else { text(writer.subject()) },
        );
        self.maybe(2, &mut search, "pick", |writer| match writer.dice.pick(&["min", "max", "", "", "", "", ""]) {
            "" => writer.word(&["nearest", "farthest", "lowest_health", "highest_health", "random"]),
            key => table([(key, writer.varying(scope))]),
        });
        self.maybe(4, &mut search, "count", |writer| writer.number(scope, &COUNTS));
        self.maybe(20, &mut search, "minor", |_| raw(true));
        self.maybe(8, &mut search, "otherwise", |writer| text(writer.subject()));
        search
    }

    pub(super) fn selector(&mut self, scope: Scope) -> Node {
        match self.dice.below(5) {
            0 | 1 => text(self.subject()),
            2 => self.name("s", EACH),
            _ => {
                let may_nest = self.dice.one_in(2);
                self.search(scope, may_nest)
            }
        }
    }

    pub(super) fn actions(&mut self, scope: Scope) -> Node {
        self.list(&[1, 1, 2, 3], |writer| writer.action(scope))
    }

    pub(super) fn action(&mut self, outer: Scope) -> Node {
        let scope = Scope {
            has_repeat: outer.has_repeat || self.dice.one_in(8),
            depth: outer.depth.saturating_sub(1),
            ..outer
        };
        let verb = self.dice.below(if outer.depth > 0 { 24 } else { 19 });
        let (mut action, takes_a_place) =
            if verb < 19 { self.simple_verb(verb, scope) } else { self.nesting_verb(verb, scope) };
        self.maybe(2, &mut action, "to", |writer| {
            if takes_a_place && writer.dice.one_in(2) { writer.place(scope) } else { writer.selector(scope) }
        });
        self.maybe(6, &mut action, "if", |writer| writer.varying(scope));
        self.maybe(6, &mut action, "chance", |writer| writer.number(scope, &["0.5"]));
        self.maybe(6, &mut action, "delay", |writer| writer.time(scope));
        self.maybe(8, &mut action, "dealer", |writer| text(writer.subject()));
        self.maybe(6, &mut action, "tags", |_| raw("['fire']"));
        if scope.has_repeat && !outer.has_repeat {
            action.set("repeat", self.number(outer, &COUNTS));
            self.maybe(2, &mut action, "interval", |writer| writer.time(outer));
        }
        action
    }

    /// Also says whether `to` may be a place.
    fn simple_verb(&mut self, verb: u32, scope: Scope) -> (Node, bool) {
        let mut action = table([]);
        match verb {
            0..=2 => {
                action.set("damage", self.number(scope, &AMOUNTS));
                self.maybe(2, &mut action, "type", |writer| writer.word(&["magic", "true", "own"]));
                let key = self.dice.pick(&["as_attack", "exact"]);
                self.maybe(3, &mut action, key, |_| raw(true));
            }
            3 => action.set("heal", self.number(scope, &AMOUNTS)),
            4 => action.set("mana", self.number(scope, &["5", "-5", "100"])),
            5 => {
                action.set("shield", self.number(scope, &AMOUNTS));
                self.maybe(2, &mut action, "duration", |writer| writer.time(scope));
            }
            6..=9 => {
                let is_inline = scope.depth > 0 && self.dice.one_in(4);
                let has_stacks = !is_inline && self.dice.one_in(5);
                let named = if has_stacks { super::STACKING_EFFECTS } else { EFFECTS };
                action
                    .set("apply", if is_inline { self.inline_effect(scope.depth - 1) } else { self.name("e", named) });
                self.maybe(4, &mut action, "duration", |writer| writer.time(scope));
                if has_stacks {
                    action.set("stacks", self.number(scope, &COUNTS));
                }
            }
            10 => {
                action.set("dispel", if self.dice.one_in(2) { text("even") } else { self.name("e", EFFECTS) });
                self.maybe(2, &mut action, "count", |writer| writer.number(scope, &COUNTS));
            }
            11 => action.set(
                self.dice.pick(&["add", "set"]),
                table([("rage", self.number(scope, &COUNTS)), ("tally", self.varying(scope))]),
            ),
            12 => {
                action.set("recharge", if self.dice.one_in(2) { raw(true) } else { self.name("a", EACH) });
                self.maybe(2, &mut action, "by", |writer| writer.number(scope, &["0.2", "-0.2"]));
            }
            13 if scope.castable > 0 => action.set("cast", self.name("a", scope.castable)),
            14 => {
                action.set("push", self.number(scope, &["2", "-3", "50"]));
                self.maybe(2, &mut action, "speed", |writer| writer.number(scope, &SPEEDS));
                self.maybe(3, &mut action, "from", |writer| writer.place(scope));
            }
            15 | 16 => {
                action.set(self.dice.pick(&["dash", "blink"]), self.number(scope, &["2", "-3", "50"]));
                self.maybe(2, &mut action, "speed", |writer| writer.number(scope, &SPEEDS));
            }
            17 => {
                action.set("summon", self.name("k", EACH));
                for key in ["count", "max_alive"] {
                    self.maybe(3, &mut action, key, |writer| writer.number(scope, &COUNTS));
                }
                self.maybe(2, &mut action, "duration", |writer| writer.time(scope));
                self.maybe(3, &mut action, "stats", |writer| table([(writer.stat(), writer.varying(scope))]));
                self.outfit(&mut action);
            }
            13 | 18 if self.has_players => match self.dice.below(4) {
                0 => action.set("remove", raw(true)),
                1 => action.set("offer", raw("['t0', 't1', 'i0']")),
                _ => action.set(self.dice.pick(&["give", "take"]), self.name("i", EACH)),
            },
            _ if self.dice.one_in(2) => action.set("kill", raw(true)),
            _ => action = table([("signal", text("boom")), ("value", self.varying(scope))]),
        }
        if (14..=16).contains(&verb) && scope.depth > 0 {
            self.maybe(2, &mut action, "on_end", |writer| writer.actions(scope));
        }
        (action, (15..=17).contains(&verb))
    }

    fn nesting_verb(&mut self, verb: u32, scope: Scope) -> (Node, bool) {
        let hits = Scope { has_jump: true, ..scope };
        match verb {
            19 => (table([("do", self.actions(scope))]), true),
            20 => {
                let mut chain = table([("jumps", self.number(scope, &COUNTS))]);
                self.maybe(2, &mut chain, "within", |writer| writer.number(scope, &LENGTHS));
                (table([("chain", chain), ("do", self.actions(hits))]), false)
            }
            21 => {
                let mut zone = table([
                    ("radius", self.number(scope, &LENGTHS)),
                    ("period", self.time(scope)),
                    ("side", self.word(&SIDES)),
                ]);
                self.maybe(1, &mut zone, "duration", |writer| writer.time(scope));
                (table([("zone", zone), ("do", self.actions(scope))]), true)
            }
            _ => {
                let (mut projectile, flight) = (table([("speed", self.number(scope, &SPEEDS))]), self.dice.below(4));
                match flight {
                    0 => projectile.set("homing", raw(true)),
                    2 if self.dice.one_in(2) => projectile.set("flying", raw(true)),
                    1 => {
                        projectile = table([(
                            "orbit",
                            table([("radius", self.number(scope, &["1", "3"])), ("period", self.time(scope))]),
                        )])
                    }
                    _ => {
                        self.maybe(3, &mut projectile, "from", |writer| writer.place(scope));
                        self.maybe(2, &mut projectile, "range", |writer| writer.number(scope, &["2", "9"]));
                    }
                }
                self.maybe(2, &mut projectile, "radius", |writer| writer.number(scope, &LENGTHS));
                self.maybe(2, &mut projectile, "pierce", |writer| writer.number(scope, &COUNTS));
                if self.dice.one_in(3) {
                    projectile.set("count", self.number(scope, &["2", "3"]));
                    self.maybe(if flight > 1 { 1 } else { u32::MAX }, &mut projectile, "spread", |writer| {
                        writer.number(scope, &["30", "360"])
                    });
                }
                self.maybe(3, &mut projectile, "duration", |writer| writer.time(scope));
                self.maybe(3, &mut projectile, "side", |writer| writer.word(&SIDES));
                self.maybe(3, &mut projectile, "on_end", |writer| writer.actions(scope));
                (table([("projectile", projectile), ("do", self.actions(hits))]), flight != 0)
            }
        }
    }
}
