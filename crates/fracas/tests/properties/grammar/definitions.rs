//! Abilities, effects, triggers, gear and units.

use super::{EACH, EFFECTS, Scope, Writer};
use crate::tree::{Node, raw, table, text};
use fracas::{Control, TriggerKind};

const STATS: [&str; 20] = [
    "max_health",
    "max_shield",
    "health_regen",
    "shield_regen",
    "armor",
    "move_speed",
    "radius",
    "max_mana",
    "mana_regen",
    "cooldown_speed",
    "attack_damage",
    "attack_interval",
    "attack_speed",
    "attack_range",
    "attack_windup",
    "attack_hits",
    "projectile_speed",
    "crit_chance",
    "lifesteal",
    "incoming_damage",
];

const STACKINGS: [&str; 5] = ["stack", "independent", "refresh", "extend", "ignore"];

fn effect_scope(depth: u32) -> Scope {
    Scope { has_stacks: true, has_count: true, castable: EACH, depth, ..Scope::default() }
}

impl Writer {
    pub(super) fn stat(&mut self) -> &'static str {
        self.dice.pick(&STATS)
    }

    pub(super) fn ability(&mut self, index: u32) -> Node {
        let scope = Scope { has_count: true, castable: index, depth: 2, ..Scope::default() };
        let mut ability = table([("do", self.actions(scope)), ("cooldown", self.time(scope))]);
        self.maybe(2, &mut ability, "target", |writer| writer.selector(scope));
        self.maybe(4, &mut ability, "range", |writer| writer.number(scope, &["1", "8"]));
        self.maybe(3, &mut ability, "auto", |_| raw(true));
        self.maybe(6, &mut ability, "if", |writer| writer.varying(scope));
        for key in ["first_cooldown", "cast_time"] {
            self.maybe(3, &mut ability, key, |writer| writer.time(scope));
        }
        self.maybe(4, &mut ability, "charges", |writer| writer.number(scope, &["2", "3"]));
        self.maybe(5, &mut ability, "channel", |writer| {
            table([("duration", writer.time(scope)), ("period", writer.time(scope))])
        });
        self.maybe(3, &mut ability, "cost", |writer| match writer.dice.below(3) {
            0 => text("all"),
            1 => writer.number(scope, &["5"]),
            _ => table([("mana", writer.number(scope, &["5"])), ("rage", writer.number(scope, &["1"]))]),
        });
        ability
    }

    fn modifiers(&mut self) -> Node {
        let mut modifiers = table([]);
        for _ in 0..=self.dice.below(3) {
            let mut modifier = table([]);
            for _ in 0..=self.dice.below(2) {
                let (key, usual) = self.dice.pick(&[
                    ("add", ["1", "-0.3", "20"]),
                    ("percent", ["50", "-30", "-100"]),
                    ("multiply", ["2", "0.333333", "1.1"]),
                ]);
                modifier.set(key, self.number(effect_scope(0), &usual));
            }
            if self.dice.one_in(5) {
                modifier = table([("add", self.varying(effect_scope(0))), ("live", raw(true))]);
            }
            modifiers.set(self.stat(), modifier);
        }
        modifiers
    }

    fn trigger(&mut self, depth: u32) -> Node {
        let on = self.dice.pick(TriggerKind::ALL);
        let scope = Scope { has_event: true, has_amount: on.has_amount(), ..effect_scope(depth) };
        let Node::List(mut actions) = self.actions(scope) else { unreachable!() };
        if on.can_adjust() {
            let adjust = if self.dice.one_in(2) { text("event.amount / 2") } else { self.number(scope, &["0", "3"]) };
            actions.insert(self.dice.below(2) as usize, table([("adjust", adjust)]));
        } else if on == TriggerKind::Lethal {
            actions.insert(self.dice.below(2) as usize, table([("revive", self.number(scope, &["1", "40"]))]));
        }
        let mut trigger = table([("on", text(on.name())), ("do", Node::List(actions))]);
        self.maybe(6, &mut trigger, "if", |writer| writer.varying(scope));
        self.maybe(5, &mut trigger, "chance", |writer| writer.number(scope, &["0.5"]));
        self.maybe(5, &mut trigger, "cooldown", |writer| writer.time(scope));
        for key in ["every", "limit"] {
            self.maybe(5, &mut trigger, key, |writer| writer.number(scope, &["2", "3"]));
        }
        trigger
    }

    /// The keys that effects, gear and units share.
    fn passive_keys(&mut self, node: &mut Node, depth: u32) {
        self.maybe(2, node, "modifiers", Self::modifiers);
        self.maybe(2, node, "triggers", |writer| writer.list(&[1, 2], |writer| writer.trigger(depth)));
        self.maybe(9, node, "aura", |writer| {
            table([("effect", writer.name("e", EFFECTS)), ("to", writer.selector(effect_scope(0)))])
        });
    }

    fn ways(&mut self, node: &mut Node, scope: Scope) {
        self.maybe(7, node, "targeting", |writer| writer.selector(scope));
        self.maybe(7, node, "movement", |writer| {
            let mut movement = table([("follow", writer.selector(scope))]);
            if writer.dice.one_in(2) {
                movement.set(
                    "keep",
                    Node::List(vec![writer.number(scope, &["0", "3"]), writer.number(scope, &["3", "5"])]),
                );
                writer.maybe(2, &mut movement, "evade", |_| raw(true));
            }
            if writer.dice.one_in(3) {
                movement = if writer.dice.one_in(2) { movement } else { table([]) };
                movement.set("path", writer.list(&[1, 3], Self::point));
                writer.maybe(2, &mut movement, "loop", |_| raw(true));
            }
            movement
        });
    }

    pub(super) fn effect(&mut self, index: u32) -> Node {
        let mut effect =
            self.effect_stacking(2, if index < super::STACKING_EFFECTS { &STACKINGS[..2] } else { &STACKINGS });
        effect.set("tags", Node::List(vec![text(["even", "odd"][index as usize % 2])]));
        effect
    }

    pub(super) fn inline_effect(&mut self, depth: u32) -> Node {
        self.effect_stacking(depth, &STACKINGS)
    }

    fn effect_stacking(&mut self, depth: u32, stackings: &[&str]) -> Node {
        let (mut effect, scope) = (table([]), effect_scope(depth));
        self.passive_keys(&mut effect, depth);
        self.ways(&mut effect, scope);
        self.maybe(6, &mut effect, "triggers", |writer| {
            let mut trigger = writer.trigger(depth);
            trigger.set("spends", raw(true));
            Node::List(vec![trigger])
        });
        if !self.dice.one_in(4) {
            effect.set("duration", self.time(scope));
        }
        self.maybe(8, &mut effect, "while", |writer| writer.varying(scope));
        self.maybe(3, &mut effect, "control", |writer| {
            writer.list(&[1], |writer| text(writer.dice.pick(Control::ALL).name()))
        });
        if self.dice.one_in(3) {
            effect.set("period", self.time(scope));
            effect.set("each_period", self.actions(scope));
        }
        for key in ["on_apply", "on_end"] {
            self.maybe(5, &mut effect, key, |writer| writer.actions(scope));
        }
        let stacking = self.dice.pick(stackings);
        effect.set("stacking", text(stacking));
        if stacking == "independent" || (stacking == "stack" && self.dice.one_in(2)) {
            effect.set("max_stacks", raw(1 + self.dice.below(4)));
        }
        self.maybe(4, &mut effect, "per_source", |_| raw(true));
        self.maybe(9, &mut effect, "immune", |_| raw("['odd']"));
        effect
    }

    pub(super) fn gear(&mut self) -> Node {
        let mut gear = table([]);
        self.passive_keys(&mut gear, 1);
        for (key, prefix) in [("effects", "e"), ("abilities", "a"), ("traits", "r")] {
            self.maybe(4, &mut gear, key, |writer| writer.list(&[1], |writer| writer.name(prefix, EACH)));
        }
        gear
    }

    pub(super) fn trait_tiers(&mut self) -> Node {
        let mut tier = |count| {
            let effects = self.list(&[1], |writer| writer.name("e", EFFECTS));
            table([("count", raw(count)), ("effects", effects), ("to", self.word(&["members", "team"]))])
        };
        table([("tiers", Node::List(vec![tier(1), tier(2)]))])
    }

    pub(super) fn unit(&mut self) -> Node {
        let mut unit = self.gear();
        self.ways(&mut unit, Scope { has_count: true, ..Scope::default() });
        self.outfit(&mut unit);
        unit.set("abilities", self.list(&[0, 1, 1, 2], |writer| writer.name("a", EACH)));
        self.maybe(12, &mut unit, "minor", |_| raw(true));
        unit.set("tags", raw(self.dice.pick(&["['odd']", "[]"])));
        let stats: [(&str, &[&str]); 18] = [
            ("max_health", &["20", "100", "400"]),
            ("max_shield", &["0", "0", "15"]),
            ("shield_regen", &["0", "9"]),
            ("radius", &["0.5", "0.5", "0.3", "0"]),
            ("move_speed", &["0", "6", "6", "25"]),
            ("attack_damage", &["0", "7", "20"]),
            ("attack_interval", &["'3 ticks'", "'9.5 ticks'"]),
            ("attack_range", &["0.5", "4", "12"]),
            ("attack_windup", &["0", "0", "'4 ticks'"]),
            ("projectile_speed", &["0", "30"]),
            ("max_mana", &["20"]),
            ("mana_regen", &["0", "30"]),
            ("mana_per_attack", &["0", "7"]),
            ("crit_chance", &["0", "0.3"]),
            ("dodge_chance", &["0", "0.2"]),
            ("thorns", &["0", "0", "0.2"]),
            ("keep_target", &["false", "false", "true"]),
            ("flying", &["false", "false", "false", "true"]),
        ];
        stats.into_iter().for_each(|(key, values)| unit.set(key, raw(self.dice.pick(values))));
        unit
    }
}
