//! Damage per second and effective health, with their arithmetic.

use crate::text::{Align, FAINT, PLAIN, STRONG, Table, defence_words, printable, rounded, title_of};
use fracas::Amount;
use fracas::lab::{EffectiveHealth, Explanation, Offence, Opponent};
use std::io::{self, Write};

pub fn write(explanation: &Explanation, out: &mut impl Write) -> io::Result<()> {
    let (offence, unit) = (explanation.offence(), explanation.unit());
    if offence.damage == Amount::ZERO {
        writeln!(out, "\n{STRONG}Damage per second: 0{STRONG:#}, as it has no attack_damage")?;
    } else {
        let damage_type = printable(explanation.battle().content().damage_type_name(offence.damage_type));
        writeln!(out, "\n{STRONG}Damage per second: {} {damage_type}{STRONG:#}", rounded(offence.per_second, 2))?;
        write!(out, "{}", factors(offence))?;
    }
    if !explanation.opponents().is_empty() {
        write!(out, "\n{}", opponents(explanation))?;
    }
    writeln!(out, "\n{STRONG}Effective health{STRONG:#}, of {} health and {} shield", unit.health(), unit.shield())?;
    write!(out, "{}", effective_health(explanation))?;
    let left_out = "abilities, triggers, pulses, control, lifesteal, thorns, regeneration and walking";
    writeln!(out, "\n{FAINT}These figures leave out {left_out}.{FAINT:#}")
}

fn factors(offence: &Offence) -> Table<2> {
    let Offence { attack_speed, attack_interval, crit_chance, crit_multiplier, .. } = offence;
    let rate = format!("attacks a second: attack_speed {attack_speed} ÷ attack_interval {attack_interval}");
    let crit = format!("expected crit: 1 + crit_chance {crit_chance} × (crit_multiplier {crit_multiplier} - 1)");
    let mut table = Table::new([("", Align::Left); 2]);
    table.add(PLAIN, [format!("    {}", offence.damage), "attack_damage".into()]);
    table.add(PLAIN, [format!("  × {}", offence.hits), "attack_hits".into()]);
    table.add(PLAIN, [format!("  × {}", rounded(offence.attacks_per_second, 4)), rate]);
    table.add(PLAIN, [format!("  × {}", rounded(offence.expected_crit, 4)), crit]);
    table.add(PLAIN, [format!("  × {}", offence.outgoing_damage), "outgoing_damage".into()]);
    table
}

fn opponents(explanation: &Explanation) -> Table<9> {
    let (battle, offence, opponents) = (explanation.battle(), explanation.offence(), explanation.opponents());
    let mut table = Table::new([
        ("against", Align::Left),
        ("through", Align::Left),
        ("incoming", Align::Right),
        ("hit", Align::Right),
        ("crit", Align::Right),
        ("mean hit", Align::Right),
        ("× hits a second", Align::Right),
        ("× not dodged", Align::Right),
        ("per second", Align::Right),
    ]);
    let any_scales = opponents.iter().any(|opponent| opponent.hit.incoming_damage != Amount::ONE);
    let any_dodges = opponents.iter().any(|opponent| opponent.dodge_chance > Amount::ZERO);
    let only_if = |is_shown, text: String| if is_shown { text } else { String::new() };
    let damage_type = battle.content().damage_type_name(offence.damage_type);
    for Opponent { kind, enemy, hit, critical_hit, mean_hit, dodge_chance, per_second, .. } in opponents {
        let is_shared = opponents.iter().filter(|other| other.kind == *kind).count() > 1;
        let kind = battle.content().kind_name(*kind);
        let against = match enemy {
            Some(enemy) if is_shared => title_of(*enemy, battle),
            Some(_) => kind.into(),
            None => format!("{kind} (not on the field)"),
        };
        let is_changed = hit.defence.is_some() || hit.after_type != hit.after_dealing;
        table.add(
            PLAIN,
            [
                against,
                only_if(is_changed, defence_words(hit.defence, damage_type)),
                only_if(any_scales, format!("×{}", hit.incoming_damage)),
                hundredths(hit.after_incoming),
                critical_hit.map(hundredths).unwrap_or_default(),
                critical_hit.map(|_| format!("{mean_hit:.2}")).unwrap_or_default(),
                rounded(f64::from(offence.hits) * offence.attacks_per_second, 4),
                only_if(any_dodges, (Amount::ONE - *dodge_chance).to_string()),
                format!("{per_second:.2}"),
            ],
        );
    }
    table
}

fn hundredths(amount: Amount) -> String {
    format!("{:.2}", amount.millionths() as f64 / Amount::ONE.millionths() as f64)
}

fn effective_health(explanation: &Explanation) -> Table<3> {
    let mut table = Table::new([("", Align::Left), ("", Align::Right), ("", Align::Left)]);
    let shown = |value: Option<f64>| value.map_or("endless".into(), |value| rounded(value, 2));
    for health in explanation.effective_health() {
        let name = explanation.battle().content().damage_type_name(health.damage_type);
        table.add(PLAIN, [format!("  {name}"), shown(health.value), division(health, name)]);
        if health.dodge_chance > Amount::ZERO {
            let dodge = format!("= {} ÷ (1 - dodge_chance {})", shown(health.value), health.dodge_chance);
            table.add(PLAIN, ["    by attacks".into(), shown(health.against_attacks), dodge]);
        }
    }
    table
}

/// `= 150 ÷ 0.5 (armor 100) ÷ 0.8 (incoming_damage)`
fn division(health: &EffectiveHealth, damage_type: &str) -> String {
    let reason = match health.defence {
        Some(_) => defence_words(health.defence, damage_type),
        None if damage_type == "true" => "no defence".into(),
        None => format!("formula, for a hit of {}", health.trial),
    };
    let incoming = Some(health.incoming_damage).filter(|&factor| factor != Amount::ONE);
    let incoming = incoming.map(|factor| format!(" ÷ {factor} (incoming_damage)")).unwrap_or_default();
    format!("= {} ÷ {} ({reason}){incoming}", health.pool, rounded(health.share, 6))
}
