//! What units, causes and changes are called.

use fracas_core::{Amount, Battle, Cause, Content, Operation, Unit, UnitId};

/// `Grum (troll)`, or `troll #4`
pub fn title(unit: &Unit<'_>) -> String {
    match unit.name() {
        Some(name) => format!("{name} ({})", unit.kind_name()),
        None => short_title(unit),
    }
}

/// `Grum`, or `troll #4`
pub fn short_title(unit: &Unit<'_>) -> String {
    unit.name().map_or_else(|| format!("{} #{}", unit.kind_name(), unit.id()), String::from)
}

/// The [`short_title`] of the unit with this id.
pub fn title_of(id: UnitId, battle: &Battle) -> String {
    battle.unit(id).map_or_else(|| format!("#{id}"), |unit| short_title(&unit))
}

/// `attack`, `pulse of effect burn`, `item mirror on damaged`
pub fn cause_words(cause: Cause, content: &Content) -> String {
    let Cause::Definition(origin) = cause else { return cause.sort_and_name(content).0.into() };
    let origin = content.origin(origin);
    let pulse = if origin.is_periodic() { "pulse of " } else { "" };
    let trigger = origin.trigger().map(|event| format!(" on {}", event.name())).unwrap_or_default();
    format!("{pulse}{} {}{trigger}", origin.sort().name(), origin.name())
}

/// `+5`, `-30%`, `×2`
pub fn change_words(operation: Operation, value: Amount) -> String {
    let sign = if value < Amount::ZERO { "" } else { "+" };
    match operation {
        Operation::Percent => format!("{sign}{value}%"),
        Operation::Multiply => format!("×{value}"),
        _ => format!("{sign}{value}"),
    }
}

/// What a damage type went by: `armor 20`, `resistance 5` or `formula`.
pub fn defence_words(defence: Option<Amount>, damage_type: &str) -> String {
    match defence {
        Some(resistance) if damage_type == "magic" => format!("resistance {resistance}"),
        Some(armor) => format!("armor {armor}"),
        None => "formula".into(),
    }
}
