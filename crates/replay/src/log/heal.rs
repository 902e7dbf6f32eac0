//! A healing's way from what was offered to health.

use fracas_core::{Amount, Battle, Cause, Event, EventKind as Kind, Unit};

/// `30 offered, incoming_healing ×0.5, capped by max_health; health +12 → 100`
pub fn words(event: &Event, battle: &Battle) -> Option<String> {
    let Kind::Healed { target, amount, offered, is_capped, cause, .. } = event.kind else { return None };
    let patient = battle.unit(target)?;
    let mut steps = Vec::new();
    match patient.stat("incoming_healing").filter(|&factor| factor != Amount::ONE) {
        Some(factor) => steps.push(format!("incoming_healing ×{factor}")),
        None if !is_capped && amount != offered => steps.push("incoming_healing".into()),
        None => {}
    }
    steps.extend(is_capped.then(|| "capped by max_health".into()));
    let way = if steps.is_empty() { String::new() } else { format!("{offered} offered, {}; ", steps.join(", ")) };

    // Regeneration raises no event, and may have come between. Lifesteal always follows it.
    let is_exact = is_capped || cause == Cause::Lifesteal || patient.stat("health_regen") == Some(Amount::ZERO);
    let health = if is_capped && patient.is_alive() {
        patient.stat("max_health")
    } else {
        health_after(event, &patient, battle)
    };
    let after = health.map(|health| format!(" → {}{health}", if is_exact { "" } else { "about " }));
    Some(format!("{way}health +{amount}{}", after.unwrap_or_default()))
}

/// The event has no room for it, so it is worked back from the next time that the health is known.
fn health_after(heal: &Event, patient: &Unit<'_>, battle: &Battle) -> Option<Amount> {
    let (id, mut gained) = (patient.id(), Amount::ZERO);
    for event in &battle.events()[heal.index as usize + 1..] {
        match event.kind {
            Kind::Healed { target, amount, .. } if target == id => gained = gained + amount,
            Kind::Hit { target, .. } if target == id => {
                return battle.steps_of(event).map(|steps| steps.health_left + steps.by_health - gained);
            }
            Kind::Slain { target, amount, .. } if target == id => return Some(amount - gained),
            Kind::Rescaled { unit, health, health_left, .. } if unit == id => {
                return Some(health_left - health - gained);
            }
            _ => {}
        }
    }
    patient.is_alive().then(|| patient.health() - gained)
}
