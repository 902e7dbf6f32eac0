//! Lines of the log that must explain their number.

use crate::desk::{Answer, DRILL, Desk};

/// The drill's first ticks, in which `a` casts these actions once.
fn casting(actions: &str, flags: &str) -> Answer {
    let desk = Desk::with_drill(&format!("[counters]\nrage.max = 4\n[abilities.hem]\ncooldown = 99\ndo = [{actions}]"));
    desk.fracas(&format!("run drill.toml --log --ticks 2 --set units.fighter.abilities=['hem'] {flags}")).exits(0)
}

#[test]
fn a_negative_amount_counts_as_nothing() {
    let answer = casting("{ damage = 'self.armor - 5' }", "--set units.dummy.armor=100");
    answer.prints("for 0 (ability hem): -5 physical, which counts as 0\n");
}

#[test]
fn each_trigger_in_a_hit_shows_its_result() {
    let item = |name, change| {
        format!("[items.{name}]\ntriggers = [{{ on = 'dealing', do = [{{ adjust = 'event.amount {change}' }}] }}]\n")
    };
    let desk = Desk::with_drill(&(item("axe", "* 2") + &item("gem", "+ 3")));
    let answer = desk.fracas("run drill.toml --log --ticks 1 --set units.fighter.items=['axe','gem']");
    let answer = answer.prints("10 physical, item axe on dealing → 20, item gem on dealing → 23; health -23 → 77\n");
    assert!(!answer.out.contains("triggers"));
}

#[test]
fn a_heal_says_why_it_was_less() {
    casting("{ damage = 30 }, { heal = 20 }, { heal = 90 }", "--set units.dummy.incoming_healing=0.5")
        .prints("for 10 (ability hem): 20 offered, incoming_healing ×0.5; health +10 → 80\n")
        .prints("for 20 (ability hem): 90 offered, incoming_healing ×0.5, capped by max_health; health +20 → 100\n");
}

#[test]
fn an_inline_effect_and_a_new_maximum_are_spelled_out() {
    casting("{ apply = { control = ['root'], modifiers.max_health.percent = 50 } }", "")
        .prints("b gets abilities.hem#1 [root, max_health +50%] from a")
        .prints("b now has max_health 150: health +50 → 140\n");
}

#[test]
fn a_counter_gives_its_change_and_cause() {
    casting("{ add.rage = 3 }, { add.rage = 3 }", "").prints("b gains 1 rage → 4 (ability hem)\n");
}

#[test]
fn a_volley_is_one_line() {
    let volley = ["{ projectile = { speed = 1 }, do = [{ damage = 1 }] }"; 10].join(", ");
    let answer = casting(&volley, "").prints("a launches a projectile (ability hem) ×10\n");
    assert_eq!(answer.out.matches("launches").count(), 1);
}

#[test]
#[cfg(unix)]
fn a_fault_is_told_when_it_first_happens() {
    let drill = DRILL.to_string() + "[damage_types.physical]\nformula = 'amount + 1 / target.armor'";
    let out = Desk::new().with("d.toml", drill).shell("fracas run d.toml --log 2>&1").exits(0).out;
    assert_eq!(out.matches("first in tick 0").count(), 1);
    assert!(out.find("first in tick 0").unwrap() < out.find("1.03 s").unwrap());
}
