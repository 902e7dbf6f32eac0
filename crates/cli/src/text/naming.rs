//! What units and causes are called. All of it may hold a user's text as it is.

use fracas::lab::Source;
use fracas::{Amount, Battle, Cause, Content, Operation, Unit, UnitId};

/// `Grum (troll)`, or `troll #4`
pub fn title(unit: &Unit<'_>) -> String {
    match unit.name() {
        Some(name) => format!("{name} ({})", unit.kind()),
        None => short_title(unit),
    }
}

/// `Grum`, or `troll #4`
pub fn short_title(unit: &Unit<'_>) -> String {
    unit.name().map_or_else(|| format!("{} #{}", unit.kind(), unit.id()), String::from)
}

pub fn title_of(id: UnitId, battle: &Battle) -> String {
    battle.unit(id).map_or_else(|| format!("#{id}"), |unit| short_title(&unit))
}

/// `attack`, `item bloodthirster`, `summon wolf: attack`
pub fn source_words(source: &Source<'_>) -> String {
    let summon = source.summon.map(|kind| format!("summon {kind}: ")).unwrap_or_default();
    let name = source.name.map(|name| format!(" {name}")).unwrap_or_default();
    format!("{summon}{}{name}", source.sort)
}

/// `attack`, `pulse of effect burn`, `item mirror on damaged`
pub fn cause_words(cause: Cause, content: &Content) -> String {
    let source = source_words(&Source::of(cause, content));
    let Cause::Definition(origin) = cause else { return source };
    let origin = content.origin(origin);
    let pulse = if origin.is_periodic() { "pulse of " } else { "" };
    let trigger = origin.trigger().map(|event| format!(" on {}", event.name())).unwrap_or_default();
    format!("{pulse}{source}{trigger}")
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

/// `did you mean "knight"?`, however far off the nearest is.
pub fn nearest_name<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<String> {
    let name = name.to_lowercase();
    let likeness = |known: &str| strsim::jaro_winkler(&name, &known.to_lowercase());
    let (_, nearest) = known.map(|known| (likeness(known), known)).min_by(|a, b| b.0.total_cmp(&a.0))?;
    Some(format!("did you mean \"{nearest}\"?"))
}
