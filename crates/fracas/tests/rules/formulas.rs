//! What the formula of a damage type gives.

use crate::scene::*;

/// The damage of each hit for so many ticks, less the 1,000 that keep a negative result in sight.
fn results(formula: &str, ticks: u64) -> Vec<Amount> {
    let a = "attack_damage = 10, attack_range = 9, attack_interval = '1 tick', max_mana = 9, start_mana = 4, power = 6";
    let b = "max_health = 1e9, max_shield = 7, armor = 3, tags = ['light']";
    let rest = format!("stats.power = 2\ndamage_types.physical.formula = \"1000 + ({formula})\"");
    let mut found = Vec::new();
    duel_at([10.0, 16.0], [13.0, 20.0], a, b, &rest).run_listening(ticks, |event| {
        if let EventKind::Hit { amount: removed, .. } = event.kind {
            found.push(removed - amount(1000));
        }
    });
    found
}

#[track_caller]
fn each_gives(table: &[(&str, f64)]) {
    for (formula, value) in table {
        assert_eq!(results(formula, 1), [amount(value)], "{formula}");
    }
}

#[test]
fn operators_bind_as_in_arithmetic() {
    each_gives(&[("2 + 3 * 4", 14.0), ("(2 + 3) * 4", 20.0), ("amount - 3 - 2", 5.0), ("amount / 5 / 2", 1.0)]);
    each_gives(&[("1 or 1 and 0", 1.0), ("not 1 == 2", 1.0), ("1 + 1 < 3", 1.0), ("2 - -amount", 12.0)]);
}

#[test]
fn each_product_and_quotient_rounds_once_with_halves_away_from_zero() {
    each_gives(&[("2 / 3", 0.666667), ("-2 / 3", -0.666667), ("amount / 3 * 3", 9.999999), ("0.1 + 0.2", 0.3)]);
    each_gives(&[("0.000001 * 0.5", 0.000001), ("-0.000001 * 0.5", -0.000001), ("0.000001 * 0.49", 0.0)]);
    each_gives(&[("0.000005 / amount", 0.000001), ("0.000005 / -amount", -0.000001)]);
}

#[test]
fn comparisons_and_logic_give_1_or_0() {
    each_gives(&[("amount < 10", 0.0), ("amount <= 10", 1.0), ("amount > 10", 0.0), ("amount >= 10", 1.0)]);
    each_gives(&[("amount == 10", 1.0), ("amount != 10", 0.0), ("amount and -3", 1.0), ("amount and 0", 0.0)]);
    each_gives(&[
        ("0 or amount", 1.0),
        ("0 or 0", 0.0),
        ("not amount", 0.0),
        ("if(amount, 2, 3)", 2.0),
        ("if(0, 2, 3)", 3.0),
    ]);
}

#[test]
fn bounds_and_rounding_hold_on_both_sides_of_zero() {
    each_gives(&[("min(amount, -3)", -3.0), ("max(amount, -3)", 10.0), ("abs(-amount)", 10.0), ("abs(amount)", 10.0)]);
    each_gives(&[("clamp(amount, 1, 5)", 5.0), ("clamp(-amount, 1, 5)", 1.0), ("clamp(3, 1, 5)", 3.0)]);
    each_gives(&[
        ("floor(2.7)", 2.0),
        ("floor(-2.1)", -3.0),
        ("ceil(2.1)", 3.0),
        ("ceil(-2.7)", -2.0),
        ("ceil(2)", 2.0),
    ]);
    each_gives(&[("round(2.5)", 3.0), ("round(-2.5)", -3.0), ("round(2.499999)", 2.0)]);
}

#[test]
fn roots_and_powers_are_right_to_the_last_decimal() {
    each_gives(&[
        ("sqrt(144)", 12.0),
        ("sqrt(amount)", 3.162278),
        ("sqrt(0.000001)", 0.001),
        ("pow(2, amount)", 1024.0),
    ]);
    each_gives(&[("pow(-2, 3)", -8.0), ("pow(2, -2)", 0.25), ("pow(7, 0)", 1.0), ("pow(9, 0.5)", 3.0)]);
    each_gives(&[("pow(amount, 1.5)", 31.622777), ("pow(1.01, 100)", 2.704814)]);
}

#[test]
fn a_formula_reads_both_units_and_the_battle() {
    each_gives(&[("source.health", 100.0), ("source.mana", 4.0), ("target.shield", 7.0), ("target.armor", 3.0)]);
    each_gives(&[("source.power", 6.0), ("target.power", 2.0), ("target.attack_interval", 1.0), ("armor_k", 100.0)]);
    each_gives(&[
        ("has_tag(target, 'light')", 1.0),
        ("has_tag(source, 'light')", 0.0),
        ("distance(source, target)", 5.0),
    ]);
    assert_eq!(results("time", 4), [0.0, 0.033333, 0.066667, 0.1].map(amount));
}

#[test]
fn a_hit_sees_what_the_one_before_it_did() {
    let battle =
        duel_with("attack_damage = 1, attack_hits = 3", "", "damage_types.physical.formula = 'target.health / 2'");
    assert_eq!(battle.after(1).the("b").health(), amount(12.5));
}

#[test]
fn random_is_even_between_its_bounds() {
    let values = results("random(-2, 6)", 4000);
    assert!(values.iter().all(|value| (amount(-2)..=amount(6)).contains(value)));
    for (bound, chance) in [(-1.5, 0.0625), (0.0, 0.25), (2.0, 0.5), (5.0, 0.875)] {
        let below = values.iter().filter(|value| **value < amount(bound)).count();
        assert!(is_likely(below, 4000, chance), "{below} below {bound}");
    }
}

#[test]
fn a_pick_among_one_and_a_branch_not_taken_draw_nothing() {
    let start =
        duel_with("attack_damage = 1", "", "damage_types.physical.formula = 'if(amount, random(4, 4), random(1, 9))'");
    let end = start.clone().after(1);
    assert_eq!((end.the("b").health(), end.generator().fingerprint()), (amount(96), start.generator().fingerprint()));
}
