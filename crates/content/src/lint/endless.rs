//! What goes on without a break because a time was left out.

use super::idle::STARVES;
use super::survey::Survey;
use super::{Linter, bearer};
use fracas_core::define::{Ability, Control, Effect, Verb};
use fracas_core::order::Gather;
use std::collections::BTreeSet;

impl Linter<'_> {
    pub(super) fn endless(&mut self, survey: &Survey<'_>) {
        self.casts_in_every_tick(survey);
        self.stuns_for_good(survey);
    }

    fn casts_in_every_tick(&mut self, survey: &Survey<'_>) {
        let by_themselves = bearer::abilities_of(&survey.bearers, bearer::Bearer::plays_by_itself);
        for (_, _, at) in survey.abilities.iter().filter(|it| by_themselves.contains(it.0) && has_no_pause(it.1)) {
            let hint = "give it a cooldown or a cost, or write cooldown = 0 if that is meant";
            if !self.warned.contains(&(at.span(), STARVES)) {
                self.warn(at.span(), "this ability is cast in every tick in which it has a target", hint);
            }
        }
    }

    fn stuns_for_good(&mut self, survey: &Survey<'_>) {
        if self.changes.has_custom_code || survey.actions.iter().any(|it| matches!(it.0.verb, Verb::Dispel(_))) {
            return;
        }
        let stuns: BTreeSet<_> = survey.effects.iter().filter(|it| is_an_endless_stun(it.1)).map(|it| it.0).gather();
        for (action, at) in &survey.actions {
            if matches!(&action.verb, Verb::Apply(apply) if apply.duration.is_none() && stuns.contains(&*apply.effect))
            {
                self.warn(at.key("apply").span(), "this stun never ends", "give the effect a duration");
            }
        }
    }
}

fn has_no_pause(ability: &Ability) -> bool {
    [&ability.cooldown, &ability.first_cooldown, &ability.cast_time].into_iter().all(Option::is_none)
        && (ability.channel.is_none() && ability.costs.is_empty() && ability.condition.is_none())
        && !ability.actions.iter().any(|action| matches!(action.verb, Verb::Kill(_) | Verb::Remove(_)))
}

fn is_an_endless_stun(effect: &Effect) -> bool {
    effect.control.contains(&Control::Stun)
        && (effect.duration.is_none() && effect.condition.is_none() && effect.triggers.is_empty())
}
