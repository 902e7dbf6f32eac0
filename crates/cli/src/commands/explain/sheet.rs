//! A unit for people: what it has, and each stat with the modifiers that went into it.

use super::abilities;
use crate::text::{
    Align, FAINT, PLAIN, STRONG, Table, cause_words, change_words, counted, printable, seconds, title, title_of,
};
use fracas::lab::{Explanation, StatSum};
use fracas::{ActiveEffect, ActiveModifier, Amount, Cause, KnownTrait, Operation, UnitId};
use std::io::{self, Write};

pub fn write(explanation: &Explanation, shows_defaults: bool, out: &mut impl Write) -> io::Result<()> {
    let (unit, tick) = (explanation.unit(), explanation.battle().tick());
    let headline = format!("{} of {}, as tick {tick} finds it.", title(&unit), unit.team_name());
    writeln!(out, "{STRONG}{}{STRONG:#}", printable(&headline))?;
    if explanation.is_guest() {
        writeln!(out, "It has no part in this battle, and was put in beside its team.")?;
    }
    let (belongings, stats) = (belongings(explanation), stats(explanation, shows_defaults));
    if !belongings.is_empty() {
        write!(out, "\n{belongings}")?;
    }
    if stats.is_empty() { writeln!(out, "\nEvery stat is at its default.") } else { write!(out, "\n{stats}") }
}

fn belongings(explanation: &Explanation) -> Table<2> {
    let unit = explanation.unit();
    let max_mana = unit.stat("max_mana").filter(|&most| most > Amount::ZERO);
    let lists: [(_, Vec<_>); 7] = [
        ("mana", max_mana.iter().map(|most| format!("{} of {most}", unit.mana())).collect()),
        ("abilities", abilities::lines(explanation)),
        ("traits", unit.traits().map(trait_words).collect()),
        ("items", unit.items().map(String::from).collect()),
        ("talents", unit.talents().map(String::from).collect()),
        ("effects", unit.effects().map(|effect| effect_words(&effect, explanation)).collect()),
        ("counters", unit.counters().map(|(name, value)| format!("{name} {value}")).collect()),
    ];
    let mut table = Table::new([("", Align::Left); 2]);
    for (heading, entries) in lists {
        for (index, entry) in entries.into_iter().enumerate() {
            table.add(PLAIN, [if index == 0 { heading } else { "" }.into(), entry]);
        }
    }
    table
}

fn trait_words(KnownTrait { name, kinds, tier, next_tier, .. }: KnownTrait<'_>) -> String {
    let count = next_tier
        .map_or_else(|| counted(kinds.into(), "kind"), |next| format!("{kinds} of {}", counted(next.into(), "kind")));
    let tier = tier.map_or("no tier".into(), |count| format!("the tier of {count}"));
    format!("{name}: {count}, {tier} reached")
}

fn effect_words(effect: &ActiveEffect<'_>, explanation: &Explanation) -> String {
    let stacks = if effect.stacks > 1 { format!(" ×{}", effect.stacks) } else { String::new() };
    let tick_rate = explanation.battle().content().tick_rate();
    let left = effect.ticks_left.map(|ticks| format!(", {} left", seconds(ticks.into(), tick_rate)));
    let giver = giver(effect.cause, effect.source, effect.is_held, explanation);
    format!("{}{stacks}{}, from {giver}", effect.name, left.unwrap_or_default())
}

/// `trait knights`, `ability hex (witch #3)`, `the aura of item banner (Holg)`
fn giver(cause: Cause, source: UnitId, is_held: bool, explanation: &Explanation) -> String {
    let battle = explanation.battle();
    let aura = if is_held { "the aura of " } else { "" };
    let other =
        if source == explanation.unit().id() { String::new() } else { format!(" ({})", title_of(source, battle)) };
    format!("{aura}{}{other}", cause_words(cause, battle.content()))
}

fn stats(explanation: &Explanation, shows_defaults: bool) -> Table<3> {
    let mut table = Table::new([("", Align::Left), ("", Align::Right), ("", Align::Left)]);
    for stat in explanation.stats().filter(|stat| shows_defaults || !stat.is_default) {
        let style = if stat.is_default { FAINT } else { PLAIN };
        let mut note = arithmetic(&stat);
        if stat.counts_as_one {
            note += if note.is_empty() { "counts as 1" } else { ", which counts as 1" };
        }
        table.add(style, [stat.name.into(), stat.value.to_string(), note]);
        if !stat.modifiers.is_empty() {
            table.add(FAINT, [String::new(), stat.base.to_string(), "base".into()]);
        }
        for modifier in &stat.modifiers {
            table.add(
                FAINT,
                [String::new(), change_words(modifier.operation, modifier.value), origin(modifier, explanation)],
            );
        }
    }
    table
}

/// `= (10 + 5) × (1 + 30%) × 2`
fn arithmetic(stat: &StatSum<'_>) -> String {
    let of = |operation| stat.modifiers.iter().filter(move |modifier| modifier.operation == operation);
    let plus = |amount: Amount| if amount < Amount::ZERO { format!("- {}", -amount) } else { format!("+ {amount}") };
    let percent = of(Operation::Percent).next().map(|_| format!(" × (1 {}%)", plus(stat.percent)));
    let factors = of(Operation::Multiply).map(|factor| match factor.stacks {
        1 => format!(" × {}", factor.value),
        stacks => format!(" × {}^{stacks}", factor.value),
    });
    let scaling: String = percent.into_iter().chain(factors).collect();
    let sum = match of(Operation::Add).next() {
        None if scaling.is_empty() => return String::new(),
        None => stat.base.to_string(),
        Some(_) if scaling.is_empty() => format!("{} {}", stat.base, plus(stat.added)),
        Some(_) => format!("({} {})", stat.base, plus(stat.added)),
    };
    format!("= {sum}{scaling}{}", if stat.stops_at_zero { ", which stops at 0" } else { "" })
}

fn origin(modifier: &ActiveModifier<'_>, explanation: &Explanation) -> String {
    let stacks =
        if modifier.stacks > 1 { format!("for each of {} stacks of ", modifier.stacks) } else { String::new() };
    let effect = modifier.effect_name.map(|name| format!("effect {name}, from ")).unwrap_or_default();
    format!("{stacks}{effect}{}", giver(modifier.cause, modifier.source, modifier.is_held, explanation))
}
