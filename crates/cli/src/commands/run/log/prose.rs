//! An event as a sentence.

use super::hit;
use crate::text::{DOUBTFUL, FAINT, PLAIN, STRONG, cause_words, seconds, title, title_of};
use anstyle::Style;
use fracas::{Amount, Battle, Control, EffectId, Ending, Event, EventKind as Kind, Outcome, Point, UnitId};

/// The words may hold a user's text as it is.
pub fn tell(event: &Event, battle: &Battle) -> (Style, String) {
    let style = match event.kind {
        Kind::Died { .. } | Kind::Revived { .. } | Kind::Ended(_) => STRONG,
        Kind::Fault(_) | Kind::Rejected { .. } => DOUBTFUL,
        Kind::Attack { .. } | Kind::Fired { .. } | Kind::Launched { .. } | Kind::Triggered { .. } => FAINT,
        Kind::EffectEnded { .. } | Kind::ShieldEnded { .. } | Kind::CounterChanged { .. } => FAINT,
        Kind::ManaChanged { .. } => FAINT,
        _ => PLAIN,
    };
    (style, sentence(event, battle))
}

fn sentence(event: &Event, battle: &Battle) -> String {
    let content = battle.content();
    let who = |id| title_of(id, battle);
    let whom = |source: UnitId, target| if source == target { "itself".into() } else { who(target) };
    let at = |source: UnitId, target| if source == target { String::new() } else { format!(" at {}", who(target)) };
    let why = |cause| cause_words(cause, content);

    match event.kind {
        Kind::Spawned { unit, .. } => battle.unit(unit).map_or_else(String::new, |unit| {
            format!("{} enters for {}", title(&unit), content.team_name(unit.home_team()))
        }),
        Kind::Attack { source, target, .. } => format!("{} winds up at {}", who(source), who(target)),
        Kind::Fired { source, target, .. } => format!("{} shoots at {}", who(source), who(target)),
        Kind::Dodged { source, target, .. } => format!("{} dodges {}", who(target), who(source)),
        Kind::Hit { source, target, amount, damage_type, cause, .. } => {
            let steps = battle.steps_of(event).map(|steps| hit::words(steps, content.damage_type_name(damage_type)));
            let (victim, steps) = (whom(source, target), steps.unwrap_or_default());
            format!("{} hits {victim} for {amount} ({}): {steps}", who(source), why(cause))
        }
        Kind::Healed { source, target, amount, offered, cause, .. } => {
            let offer = if offered == amount { String::new() } else { format!(": {offered} offered") };
            format!("{} heals {} for {amount} ({}){offer}", who(source), whom(source, target), why(cause))
        }
        Kind::Died { unit, killer: Some(killer), .. } => {
            format!("{} dies, killed by {}", who(unit), whom(unit, killer))
        }
        Kind::Died { unit, .. } => format!("{} dies", who(unit)),
        Kind::CastStarted { source, target, ability, .. } => {
            format!("{} begins to cast {}{}", who(source), content.ability_name(ability), at(source, target))
        }
        Kind::Cast { source, target, ability, .. } => {
            format!("{} casts {}{}", who(source), content.ability_name(ability), at(source, target))
        }
        Kind::CastBroken { source, ability, by, .. } => {
            let reason = by.map_or("no target is left", Control::name);
            format!("{} breaks off {} ({reason})", who(source), content.ability_name(ability))
        }
        Kind::CastBlocked { source, target, ability, .. } => {
            format!("{} blocks {} from {}", who(target), content.ability_name(ability), who(source))
        }
        Kind::Recharged { unit, ability, cause, .. } => {
            format!("{} has the cooldown of {} changed ({})", who(unit), content.ability_name(ability), why(cause))
        }
        Kind::EffectApplied { source, target, effect, stacks, ticks, cause, .. } => {
            let stacks = if stacks > 1 { format!(" ×{stacks}") } else { String::new() };
            let time = ticks.map(|ticks| format!(" for {}", seconds(ticks.into(), content.tick_rate())));
            let giver = if source == target { String::new() } else { format!(" from {}", who(source)) };
            let effect = effect_words(effect, battle);
            format!("{} gets {effect}{stacks}{}{giver} ({})", who(target), time.unwrap_or_default(), why(cause))
        }
        Kind::EffectResisted { source, target, effect, .. } => {
            format!("{} resists {} from {}", who(target), effect_words(effect, battle), whom(target, source))
        }
        Kind::EffectEnded { unit, effect, ending, .. } => {
            let reason = match ending {
                Ending::Expired => "its time is up",
                Ending::Dispelled => "dispelled",
                Ending::Replaced => "a newer copy replaces it",
                _ => "it no longer holds",
            };
            format!("{} loses {} ({reason})", who(unit), effect_words(effect, battle))
        }
        Kind::Triggered { unit, cause, .. } => format!("{} triggers {}", who(unit), why(cause)),
        Kind::Shielded { source, target, amount, cause, .. } => {
            format!("{} shields {} for {amount} ({})", who(source), whom(source, target), why(cause))
        }
        Kind::ShieldEnded { unit, amount, .. } => format!("{} loses a shield with {amount} left", who(unit)),
        Kind::ManaChanged { source, target, amount, cause, .. } => {
            let (verb, link) = if amount < Amount::ZERO { ("loses", "to") } else { ("gains", "from") };
            let other = if source == target { String::new() } else { format!(" {link} {}", who(source)) };
            format!("{} {verb} {} mana{other} ({})", who(target), amount.max(-amount), why(cause))
        }
        Kind::CounterChanged { unit, counter, value, .. } => {
            format!("{} now has {} {value}", who(unit), content.counter_name(counter))
        }
        Kind::Rescaled { unit, health, shield, .. } => {
            let changes = [("health", health), ("shield", shield)].into_iter().filter(|(_, by)| *by != Amount::ZERO);
            let sign = |by| if by > Amount::ZERO { "+" } else { "" };
            let changes: Vec<_> = changes.map(|(pool, by)| format!("{pool} {}{by}", sign(by))).collect();
            format!("{} has a new maximum: {}", who(unit), changes.join(", "))
        }
        Kind::Slain { source: Some(source), target, amount, cause, .. } => {
            format!("{} slays {} ({}): health -{amount} → 0", who(source), whom(source, target), why(cause))
        }
        Kind::Slain { target, amount, cause, .. } => {
            format!("{} falls ({}): health -{amount} → 0", who(target), why(cause))
        }
        Kind::Revived { unit, health, cause, .. } => {
            format!("{} revives with {health} health ({})", who(unit), why(cause))
        }
        Kind::Summoned { unit, owner, cause, .. } => format!("{} summons {} ({})", who(owner), who(unit), why(cause)),
        Kind::Launched { source, cause, .. } => format!("{} launches a projectile ({})", who(source), why(cause)),
        Kind::ZonePlaced { source, at, radius, cause, .. } => {
            format!("{} puts a zone of radius {radius} at {} ({})", who(source), place(at), why(cause))
        }
        Kind::Displaced { source, target, toward, cause, .. } => {
            format!("{} moves {} toward {} ({})", who(source), whom(source, target), place(toward), why(cause))
        }
        Kind::TeamChanged { unit, team, .. } => format!("{} now fights for {}", who(unit), content.team_name(team)),
        Kind::Signal { name, value, source, target, at, .. } => {
            let aim = target.map_or_else(|| place(at), |target| whom(source, target));
            format!("{} signals {} with {value} at {aim}", who(source), content.label(name))
        }
        Kind::Paused => "the battle is paused".into(),
        Kind::Resumed => "the battle goes on".into(),
        Kind::Rejected { ref reason, .. } => format!("a command is rejected: {reason}"),
        Kind::Fault(ref fault) => format!("fault: {fault}"),
        Kind::Ended(Outcome::Win(team)) => format!("the battle ends: victory for {}", content.team_name(team)),
        Kind::Ended(outcome) => format!("the battle ends in a {}", outcome.name()),
        ref other => format!("{other:?}"),
    }
}

/// `frozen [stun]`: the name of an inline effect does not tell what it does.
fn effect_words(effect: EffectId, battle: &Battle) -> String {
    let given = Control::ALL.iter().filter(|&&control| battle.content().effect_gives(effect, control));
    let (name, states) = (battle.content().effect_name(effect), given.map(|state| state.name()).collect::<Vec<_>>());
    if states.is_empty() || states == [name] { name.into() } else { format!("{name} [{}]", states.join(", ")) }
}

fn place(point: Point) -> String {
    format!("[{}, {}]", point.x, point.y)
}
