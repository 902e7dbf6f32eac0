//! Actions and selectors that reach another unit than was meant.

use super::bearer::{self, Bearer};
use super::spot::Spot;
use super::{Linter, survey::Survey};
use crate::resolve::constant;
use fracas_core::define::{Action, Anchor, Effect, Operation, Pick, Place, Query, Selector, Side};
use fracas_core::define::{Trigger, TriggerKind, Verb};
use fracas_core::{Amount, Expression, Function, Stat, Subject};
use std::collections::BTreeSet;

const SELF_OR_TARGET: &str = "add to = \"self\", or to = \"target\" if that is meant";

impl<'a> Linter<'a> {
    pub(super) fn aims(&mut self, survey: &Survey<'a>) {
        survey.triggers.iter().for_each(|&(trigger, at)| self.trigger_aims(trigger, at));
        self.helped_enemies(survey);
        self.self_attacks(survey);
        self.unaimed_shots(survey);
        for (query, at) in &survey.queries {
            if matches!(&query.pick, Some(Pick::Min(value) | Pick::Max(value)) if !tells_apart(&value.expression)) {
                let hint = "the candidate is target, as in \"target.health\"; self is the unit that picks";
                self.warn(at.key("pick").span(), "this formula is the same for every candidate", hint);
            }
        }
    }

    fn trigger_aims(&mut self, trigger: &Trigger, at: Spot<'_>) {
        use TriggerKind::*;
        let mut may_be_revived = false;
        for (index, action) in trigger.actions.iter().enumerate() {
            let span = at.key("do").item(index).span();
            let heals_itself =
                matches!((&action.verb, &action.to), (Verb::Heal(_), Some(Selector::Unit(Subject::Own))));
            match trigger.on {
                Kill | AllyDeath | EnemyDeath if is_lost_on_the_dead(action) => {
                    let hint = "add to = \"self\", or a selector of those whom it is meant for";
                    self.warn(span, "this does nothing: its target is the unit that has died", hint);
                }
                Hit | Crit | Attack | Attacked | Dodge | Damage | Damaged | Dealing | Taking
                    if action.to.is_none() && is_a_gain(&action.verb) =>
                {
                    self.warn(span, "this goes to the other unit of the event, not to the bearer", SELF_OR_TARGET);
                }
                Lethal if heals_itself && !may_be_revived && action.delay.is_none() => {
                    self.warn(span, "nothing heals a unit at 0 health", "write { revive = 50 } to keep it alive");
                }
                Death if heals_itself => {
                    let hint = "to keep it alive, write on = \"lethal\" and { revive = 50 }";
                    self.warn(span, "nothing heals a unit that has died", hint);
                }
                _ => {}
            }
            may_be_revived |= matches!(action.verb, Verb::Revive(_) | Verb::Group(_));
        }
    }

    pub(super) fn query(&self, selector: &'a Option<Selector>) -> Option<&'a Query> {
        let selector = match selector.as_ref()? {
            Selector::Named(name) => self.outline.definitions.selectors.get(name)?,
            selector => selector,
        };
        if let Selector::Query(query) = selector { Some(query) } else { None }
    }

    fn may_give_an_ally(&self, targeting: &'a Option<Selector>) -> bool {
        match self.query(targeting) {
            Some(query) => query.side != Side::Enemy || self.may_give_an_ally(&query.otherwise),
            None => targeting.is_some(),
        }
    }

    fn helped_enemies(&mut self, survey: &Survey<'a>) {
        // Such an effect may make a healer of anyone.
        let sides = survey.effects.iter().filter_map(|(_, effect, _)| self.query(&effect.targeting));
        if sides.into_iter().any(|query| query.side == Side::Ally) {
            return;
        }
        let (mut of_fighters, mut has_healers) = (BTreeSet::new(), false);
        for bearer in bearer::distinct(&survey.bearers, |_| ()) {
            match self.may_give_an_ally(&bearer.unit.targeting) {
                true => has_healers = true,
                false => of_fighters.extend(bearer.abilities()),
            }
        }
        // Without healers, what is given in mid-battle goes to a fighter too.
        let suspects = if has_healers { &of_fighters } else { &survey.listed_abilities };
        for (_, ability, at) in survey.abilities.iter().filter(|it| it.1.target.is_none() && suspects.contains(it.0)) {
            for (index, action) in ability.actions.iter().enumerate() {
                let is_help = match &action.verb {
                    Verb::Apply(apply) => self.outline.definitions.effects.get(&apply.effect).is_some_and(is_a_boon),
                    verb => matches!(verb, Verb::Heal(_) | Verb::Shield(_)),
                };
                if action.to.is_none() && is_help {
                    let hint = "add to = \"self\", or give the ability a target such as { side = \"ally\", pick = \
                                \"lowest_health\" }; to = \"target\" says that it is meant";
                    let span = at.key("do").item(index).span();
                    self.warn(span, "this helps the enemy, who is the ability's target", hint);
                }
            }
        }
    }

    fn unaimed_shots(&mut self, survey: &Survey<'a>) {
        let unaimed = bearer::abilities_of(&survey.bearers, Bearer::plays_by_itself);
        for (name, ability, at) in &survey.abilities {
            let is_on_itself = matches!(ability.target, Some(Selector::Unit(Subject::Own)));
            if is_on_itself && unaimed.contains(name) && ability.actions.iter().any(is_a_shot_at_the_aim) {
                let message = "unless a player aims, this shoots at the caster's own feet";
                self.warn(
                    at.key("target").span(),
                    message,
                    "write target = { pick = \"nearest\", otherwise = \"self\" }",
                );
            }
        }
    }

    fn self_attacks(&mut self, survey: &Survey<'a>) {
        let attacks = |bearer: &&Bearer<'_>| bearer.value(Stat::AttackDamage).is_some_and(|it| it > Amount::ZERO);
        let attackers = || survey.bearers.iter().filter(attacks);
        let of_units = attackers().map(|it| (&it.unit.targeting, survey.targetings[it.kind.name.as_str()]));
        let effects = if attackers().next().is_some() { &survey.effects[..] } else { &[] };
        for (targeting, at) in of_units.chain(effects.iter().map(|it| (&it.1.targeting, it.2.key("targeting")))) {
            if self.query(targeting).is_some_and(gives_itself) {
                let message = "this makes a unit attack itself, since it is its own nearest ally";
                self.warn(at.span(), message, "add except = \"self\"");
            }
        }
    }
}

fn is_a_shot_at_the_aim(action: &Action) -> bool {
    let is_the_aim = |place: &Place| {
        matches!(place.at, Anchor::Aim)
            && [&place.forward, &place.left, &place.scatter].into_iter().all(Option::is_none)
    };
    matches!((&action.verb, &action.to), (Verb::Projectile(_), Some(Selector::Place(place))) if is_the_aim(place))
}

fn gives_itself(query: &Query) -> bool {
    query.side != Side::Enemy
        && !query.is_minor
        && query.except.is_empty()
        && [&query.condition, &query.cone, &query.line].into_iter().all(Option::is_none)
        && matches!(query.around, None | Some(Selector::Unit(Subject::Own)))
        && matches!(query.pick, None | Some(Pick::Nearest))
}

/// Whether all that it does is to raise stats of which more is better.
fn is_a_boon(effect: &Effect) -> bool {
    use Stat::{AttackInterval, AttackWindup, IncomingDamage, Radius, ShieldRegenDelay};
    let lists = [&effect.each_period, &effect.on_apply, &effect.on_end];
    let is_plain = lists.iter().all(|actions| actions.is_empty())
        && (effect.control.is_empty() && effect.triggers.is_empty() && effect.aura.is_none())
        && (effect.targeting.is_none() && effect.movement.is_none());
    is_plain
        && !effect.modifiers.is_empty()
        && effect.modifiers.iter().all(|modifier| {
            let neutral = if modifier.operation == Operation::Multiply { Amount::ONE } else { Amount::ZERO };
            let is_good =
                |stat| ![AttackInterval, AttackWindup, IncomingDamage, Radius, ShieldRegenDelay].contains(&stat);
            Stat::named(&modifier.stat).is_some_and(is_good) && constant(&modifier.value).is_some_and(|it| it > neutral)
        })
}

fn is_a_gain(verb: &Verb) -> bool {
    match verb {
        Verb::Mana(mana) => constant(&mana.amount).is_some_and(|amount| amount > Amount::ZERO),
        verb => matches!(verb, Verb::Count(_) | Verb::Heal(_) | Verb::Shield(_)),
    }
}

fn is_lost_on_the_dead(action: &Action) -> bool {
    use Verb::{Apply, Count, Damage, Give, Heal, Mana, Offer, Shield};
    matches!(action.to, None | Some(Selector::Unit(Subject::Target)))
        && matches!(action.verb, Heal(_) | Shield(_) | Mana(_) | Count(_) | Apply(_) | Damage(_) | Give(_) | Offer(_))
}

/// Whether it may differ from one candidate to the next.
fn tells_apart(formula: &Expression) -> bool {
    match formula {
        Expression::Count(_) | Expression::Call(Function::Random, _) => true,
        Expression::Call(_, arguments) => arguments.iter().any(tells_apart),
        Expression::Property(unit, _) | Expression::HasTag(unit, _) | Expression::HasControl(unit, _) => {
            *unit == Subject::Target
        }
        Expression::Stacks(unit, _, source) => [Some(*unit), *source].contains(&Some(Subject::Target)),
        Expression::Distance(a, b) | Expression::InSight(a, b) => [*a, *b].contains(&Subject::Target),
        _ => false,
    }
}
