//! Whether each of a unit's abilities starts, and why not.

use fracas::lab::Explanation;
use fracas::lab::Hindrance;
use fracas::{Amount, Content, Control, KnownAbility};

/// A line for each: `hex: on cooldown, 2 s left; needs 30 mana, has 20`
pub fn lines(explanation: &Explanation) -> Vec<String> {
    let (content, mut first_ready) = (explanation.battle().content(), None);
    let lines = explanation.abilities().map(|(ability, hindrances)| {
        let KnownAbility { name, charges, max_charges, .. } = ability;
        let charges = if max_charges > 1 { format!(", {charges} of {max_charges} charges") } else { String::new() };
        let reasons: Vec<_> = hindrances.iter().map(|&hindrance| words(hindrance, &ability, content)).collect();
        let state = match first_ready {
            _ if !reasons.is_empty() => reasons.join("; "),
            Some(first) => format!("ready, but {first} goes first"),
            None => {
                first_ready = Some(name);
                "ready".into()
            }
        };
        format!("{name}{charges}: {state}")
    });
    lines.collect()
}

pub fn words(hindrance: Hindrance, ability: &KnownAbility<'_>, content: &Content) -> String {
    match hindrance {
        Hindrance::Control(Control::Stun) => "stunned".into(),
        Hindrance::Control(_) => "silenced".into(),
        Hindrance::Casting(other) => format!("busy casting {}", content.ability_name(other)),
        Hindrance::Cooldown if ability.max_charges == 0 => "its `charges` is 0".into(),
        Hindrance::Cooldown if ability.cooldown_left == Amount::ZERO => "on cooldown".into(),
        Hindrance::Cooldown => format!("on cooldown, {} s left", ability.cooldown_left),
        Hindrance::Cost { counter, needs, has, .. } => {
            let pool = counter.map_or("mana", |counter| content.counter_name(counter));
            match needs {
                Some(needs) => format!("needs {needs} {pool}, has {has}"),
                None => format!("needs a full bar of {pool}, but its maximum is 0"),
            }
        }
        Hindrance::NoTarget => "no target".into(),
        Hindrance::OutOfRange(range) => format!("no target within its `range` of {range}"),
        Hindrance::Condition => "no target for which its `if` holds".into(),
        Hindrance::Input => "waits for the player's input".into(),
        _ => "stopped by something earlier in this tick".into(),
    }
}
