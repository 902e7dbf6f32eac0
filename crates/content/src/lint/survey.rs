//! One walk through the definitions, which lists their parts with their places.

use super::bearer::Bearer;
use super::spot::{Atlas, Spot};
use crate::resolve::Outline;
use fracas_core::define::{Ability, Action, Aura, Effect, Gear, Modifier, Movement, Query, Selector};
use fracas_core::define::{Time, Trigger, TriggerKind, Verb};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Table {
    Units,
    Abilities,
    Effects,
    Items,
    Talents,
    Traits,
    Selectors,
}

/// One way in which an effect gets onto a unit.
pub(super) struct Application<'a> {
    pub(super) effect: &'a str,
    /// In place of the effect's own.
    pub(super) duration: Option<(&'a Time, Spot<'a>)>,
    /// Whether an aura holds it, so that it has no duration.
    pub(super) is_held: bool,
    /// Whether it comes again and again, as from a zone.
    pub(super) is_repeated: bool,
}

#[derive(Default)]
pub(super) struct Survey<'a> {
    pub(super) bearers: Vec<Bearer<'a>>,
    pub(super) abilities: Vec<(&'a str, &'a Ability, Spot<'a>)>,
    /// Those that a unit has, and that are not only cast by an action.
    pub(super) listed_abilities: BTreeSet<&'a str>,
    pub(super) effects: Vec<(&'a str, &'a Effect, Spot<'a>)>,
    pub(super) applications: Vec<Application<'a>>,
    pub(super) triggers: Vec<(&'a Trigger, Spot<'a>)>,
    pub(super) modifiers: Vec<(&'a Modifier, Spot<'a>)>,
    /// Those within others too.
    pub(super) actions: Vec<(&'a Action, Spot<'a>)>,
    pub(super) queries: Vec<(&'a Query, Spot<'a>)>,
    /// By kind of unit, where its `targeting` is written.
    pub(super) targetings: BTreeMap<&'a str, Spot<'a>>,
    /// Whether a unit may lose an item or a talent.
    pub(super) may_take_gear: bool,
}

impl<'a> Survey<'a> {
    /// What the teams and the commands lead to.
    pub(super) fn of_the_battle(outline: &'a Outline, atlas: &Atlas<'a>) -> Self {
        let mut walker = Walker::new(outline, atlas);
        for (_, team) in atlas.root.key("teams").entries() {
            team.key("effects").items().for_each(|effect| walker.written_effect(effect));
            let of_waves = team.key("waves").items().flat_map(|wave| wave.key("units").items());
            team.key("units").items().chain(of_waves).for_each(|placement| walker.placement(placement));
        }
        atlas.root.key("commands").items().for_each(|command| walker.command(command));
        walker.finish()
    }

    pub(super) fn of_everything(outline: &'a Outline, atlas: &Atlas<'a>) -> Self {
        let (mut walker, definitions) = (Walker::new(outline, atlas), &outline.definitions);
        walker.reach_all(Table::Units, definitions.units.keys());
        walker.reach_all(Table::Abilities, definitions.abilities.keys());
        walker.reach_all(Table::Effects, definitions.effects.keys());
        walker.reach_all(Table::Items, definitions.items.keys());
        walker.reach_all(Table::Talents, definitions.talents.keys());
        walker.finish()
    }
}

struct Walker<'a, 'w> {
    outline: &'a Outline,
    atlas: &'w Atlas<'a>,
    survey: Survey<'a>,
    seen: BTreeSet<(Table, &'a str)>,
    /// Definitions wait here, since a line of them may be too long for the stack.
    waiting: Vec<(Table, &'a str)>,
}

impl<'a, 'w> Walker<'a, 'w> {
    fn new(outline: &'a Outline, atlas: &'w Atlas<'a>) -> Self {
        Self { outline, atlas, survey: Survey::default(), seen: BTreeSet::new(), waiting: Vec::new() }
    }

    fn reach(&mut self, table: Table, name: &'a str) {
        if self.seen.insert((table, name)) {
            self.waiting.push((table, name));
        }
    }

    fn reach_all(&mut self, table: Table, names: impl IntoIterator<Item = &'a String>) {
        names.into_iter().for_each(|name| self.reach(table, name));
    }

    fn reach_gear(&mut self, name: &'a str) {
        self.reach(if self.outline.definitions.items.contains_key(name) { Table::Items } else { Table::Talents }, name);
    }

    fn finish(mut self) -> Survey<'a> {
        while let Some((table, name)) = self.waiting.pop() {
            self.definition(table, name);
        }
        self.survey
    }

    fn definition(&mut self, table: Table, name: &'a str) -> Option<()> {
        let (definitions, root) = (&self.outline.definitions, self.atlas.root);
        match table {
            Table::Units => self.unit(name)?,
            Table::Abilities => self.ability(name, definitions.abilities.get(name)?, root.key("abilities").key(name)),
            Table::Effects => self.effect(name, definitions.effects.get(name)?, self.atlas.effect(name)),
            Table::Items => self.carried(definitions.items.get(name)?, root.key("items").key(name)),
            Table::Talents => self.carried(definitions.talents.get(name)?, root.key("talents").key(name)),
            Table::Traits => definitions.traits.get(name)?.iter().for_each(|tier| self.passives(&tier.effects)),
            Table::Selectors => self.selector(definitions.selectors.get(name), root.key("selectors").key(name)),
        }
        Some(())
    }

    fn command(&mut self, command: Spot<'a>) {
        match command.key("do").text() {
            Some("spawn") => self.placement(command),
            Some("apply") => self.written_effect(command.key("effect")),
            Some("give") => {
                let gear = ["item", "talent"].into_iter().filter_map(|key| command.key(key).text());
                gear.for_each(|name| self.reach_gear(name));
            }
            Some("take") => self.survey.may_take_gear = true,
            _ => {}
        }
    }

    fn placement(&mut self, at: Spot<'a>) {
        at.key("unit").text().inspect(|kind| self.enter(kind, at));
    }

    fn enter(&mut self, kind: &'a str, at: Spot<'a>) {
        let is_nobody = at.key("count").number().is_some_and(|count| count.millionths() == 0);
        let Some(bearer) = Bearer::new(self.outline, kind, at).filter(|_| !is_nobody) else { return };
        self.reach(Table::Units, kind);
        bearer.added("items").for_each(|name| self.reach(Table::Items, name));
        bearer.added("talents").for_each(|name| self.reach(Table::Talents, name));
        at.key("effects").items().for_each(|effect| self.written_effect(effect));
        self.survey.bearers.push(bearer);
    }

    fn apply(&mut self, application: Application<'a>) {
        self.reach(Table::Effects, application.effect);
        self.survey.applications.push(application);
    }

    fn apply_once(&mut self, effect: &'a str) {
        self.apply(Application { effect, duration: None, is_held: false, is_repeated: false });
    }

    fn written_effect(&mut self, at: Spot<'a>) {
        self.atlas.effect_name(at).inspect(|effect| self.apply_once(effect));
    }

    fn passives(&mut self, effects: &'a [String]) {
        effects.iter().for_each(|effect| self.apply_once(effect));
    }

    fn unit(&mut self, name: &'a str) -> Option<()> {
        let (unit, atlas) = (self.outline.definitions.units.get(name)?, self.atlas);
        self.reach_all(Table::Items, &unit.items);
        self.reach_all(Table::Talents, &unit.talents);
        self.names_in(&unit.gear);
        self.modifiers(&unit.gear.modifiers, |stat| atlas.inherited(name, &["modifiers", stat]));
        self.triggers(&unit.gear.triggers, |index| atlas.trigger_of(name, index));
        self.aura(unit.gear.aura.as_ref(), atlas.inherited(name, &["aura"]));
        self.movement(unit.movement.as_ref(), atlas.inherited(name, &["movement"]));
        let targeting = atlas.inherited(name, &["targeting"]);
        self.selector(unit.targeting.as_ref(), targeting);
        self.survey.targetings.insert(name, targeting);
        Some(())
    }

    fn carried(&mut self, gear: &'a Gear, at: Spot<'a>) {
        self.names_in(gear);
        self.modifiers(&gear.modifiers, |stat| at.key("modifiers").key(stat));
        self.triggers(&gear.triggers, |index| at.key("triggers").item(index));
        self.aura(gear.aura.as_ref(), at.key("aura"));
    }

    fn names_in(&mut self, gear: &'a Gear) {
        self.passives(&gear.effects);
        self.reach_all(Table::Traits, &gear.traits);
        self.reach_all(Table::Abilities, &gear.abilities);
        self.survey.listed_abilities.extend(gear.abilities.iter().map(String::as_str));
    }

    fn ability(&mut self, name: &'a str, ability: &'a Ability, at: Spot<'a>) {
        self.survey.abilities.push((name, ability, at));
        self.selector(ability.target.as_ref(), at.key("target"));
        self.actions(&ability.actions, at.key("do"), ability.channel.is_some());
    }

    fn effect(&mut self, name: &'a str, effect: &'a Effect, at: Spot<'a>) {
        self.survey.effects.push((name, effect, at));
        self.modifiers(&effect.modifiers, |stat| at.key("modifiers").key(stat));
        self.triggers(&effect.triggers, |index| at.key("triggers").item(index));
        self.aura(effect.aura.as_ref(), at.key("aura"));
        self.movement(effect.movement.as_ref(), at.key("movement"));
        self.selector(effect.targeting.as_ref(), at.key("targeting"));
        self.actions(&effect.on_apply, at.key("on_apply"), false);
        self.actions(&effect.each_period, at.key("each_period"), true);
        self.actions(&effect.on_end, at.key("on_end"), false);
    }

    fn modifiers(&mut self, modifiers: &'a [Modifier], at: impl Fn(&'a str) -> Spot<'a>) {
        let place = |modifier: &'a Modifier| (modifier, at(&modifier.stat).key(modifier.operation.name()));
        self.survey.modifiers.extend(modifiers.iter().map(place));
    }

    fn triggers(&mut self, triggers: &'a [Trigger], at: impl Fn(usize) -> Spot<'a>) {
        for (index, trigger) in triggers.iter().enumerate() {
            self.survey.triggers.push((trigger, at(index)));
            self.actions(&trigger.actions, at(index).key("do"), trigger.on == TriggerKind::Touch);
        }
    }

    fn aura(&mut self, aura: Option<&'a Aura>, at: Spot<'a>) {
        let Some(Aura { effect, to }) = aura else { return };
        self.apply(Application { effect, duration: None, is_held: true, is_repeated: false });
        self.selector(Some(to), at.key("to"));
    }

    fn movement(&mut self, movement: Option<&'a Movement>, at: Spot<'a>) {
        self.selector(movement.and_then(|movement| movement.follow.as_ref()), at.key("follow"));
    }

    fn selector(&mut self, selector: Option<&'a Selector>, at: Spot<'a>) {
        match selector {
            Some(Selector::Named(name)) => self.reach(Table::Selectors, name),
            Some(Selector::Query(query)) => {
                self.survey.queries.push((query, at));
                self.selector(query.otherwise.as_ref(), at.key("otherwise"));
                let except = at.key("except");
                for (index, left_out) in query.except.iter().enumerate() {
                    self.selector(Some(left_out), if except.item(index).exists { except.item(index) } else { except });
                }
            }
            _ => {}
        }
    }

    fn actions(&mut self, actions: &'a [Action], list: Spot<'a>, is_repeated: bool) {
        for (index, action) in actions.iter().enumerate() {
            self.action(action, list.item(index), is_repeated || action.repeat.is_some());
        }
    }

    fn action(&mut self, action: &'a Action, at: Spot<'a>, is_repeated: bool) {
        self.survey.actions.push((action, at));
        self.selector(action.to.as_ref(), at.key("to"));
        match &action.verb {
            Verb::Group(group) => self.actions(&group.actions, at.key("do"), is_repeated),
            Verb::Chain(chain) => self.actions(&chain.actions, at.key("do"), is_repeated),
            Verb::Zone(zone) => self.actions(&zone.actions, at.key("do"), true),
            Verb::Projectile(projectile) => {
                self.actions(&projectile.actions, at.key("do"), is_repeated);
                self.actions(&projectile.on_end, at.key("projectile").key("on_end"), is_repeated);
            }
            Verb::Push(push) => self.actions(&push.on_end, at.key("on_end"), is_repeated),
            Verb::Dash(dash) => self.actions(&dash.on_end, at.key("on_end"), is_repeated),
            Verb::Apply(apply) => {
                let duration = apply.duration.as_ref().map(|duration| (duration, at.key("duration")));
                self.apply(Application { effect: &apply.effect, duration, is_held: false, is_repeated });
            }
            Verb::Cast(cast) => self.reach(Table::Abilities, &cast.ability),
            Verb::Summon(summon) => self.enter(&summon.unit, at),
            Verb::Give(give) if give.is_taken => self.survey.may_take_gear = true,
            Verb::Give(give) => self.reach_gear(&give.gear),
            Verb::Offer(offer) => offer.pool.iter().for_each(|gear| self.reach_gear(gear)),
            _ => {}
        }
    }
}
