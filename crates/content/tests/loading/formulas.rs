//! Mistakes in formulas. What formulas compute, `same_battle` plays.

use crate::verdict::*;

/// The formula starts in column 1 of line 2.
#[track_caller]
fn formula_is_refused(formula: &str, patterns: &[&str]) {
    refused(&format!("damage_types.a.formula = \"\"\"\n{formula}\"\"\""), patterns);
}

#[test]
fn every_unknown_name_is_pointed_at() {
    formula_is_refused(
        "amont - target.armr + sorce.armor * flor(time)",
        &[
            "2:1 *\"amount\"?",
            "2:16 no stat is called \"armr\" | did you mean \"armor\"?",
            "2:23 *\"source\"?",
            "2:37 *\"floor\"?",
        ],
    );
    formula_is_refused("amount - armor", &["2:10 whose armor? | write source.armor or target.armor"]);
}

#[test]
fn a_decimal_comma_is_not_taken_for_two_arguments() {
    formula_is_refused("amount * 0,5", &["2:10 0,5 has a decimal comma | write 0.5"]);
    formula_is_refused("max(0,5, amount - target.armor)", &["2:5 0,5 has a decimal comma | write 0.5"]);
    formula_is_refused("amount * (1,5 + time)", &["2:11 1,5 has a decimal comma | write 1.5"]);
}

#[test]
fn wrong_syntax_is_pointed_at() {
    formula_is_refused("amount +", &["2:9 expected a number, a name or a bracket, but the formula ends"]);
    formula_is_refused("(amount", &["2:8 expected \")\", but the formula ends"]);
    formula_is_refused("amount 2", &["2:8 expected an operator or the end of the formula, but found \"2\""]);
    formula_is_refused("min(amount)", &["2:1 min takes 2 arguments, not 1"]);
    formula_is_refused("1 < time < 3", &["2:10 comparisons cannot be chained*"]);
    formula_is_refused("has_tag(target, light)", &["2:17 expected a tag in quotes*"]);
    formula_is_refused("amount * 1e99", &["2:10 this number is too large*"]);
}

#[test]
fn signs_from_elsewhere_are_translated() {
    formula_is_refused("amount ^ 2", &["2:8 a formula has no sign \"^\" | write pow(a, b)"]);
    formula_is_refused("1 && 1", &["2:3 * | write and"]);
    formula_is_refused("amount × 2", &["2:8 this is a multiplication sign (U+00D7) | type *"]);
    formula_is_refused("amount * 25%", &["2:10 25% is a percentage | write it as a fraction: 0.25"]);
}

#[test]
fn functions_that_ask_about_units_check_their_arguments() {
    formula_is_refused("has_control(target, 'stunn')", &["2:21 no control state is called \"stunn\" | *\"stun\"?"]);
    formula_is_refused("stacks(target, 'burn')", &["2:16 no effect has the name or the tag \"burn\""]);
    formula_is_refused("count('near')", &["2:7 no selector is called \"near\""]);
    formula_is_refused("count(near)", &["2:7 expected a selector's name in quotes*"]);
    formula_is_refused("nth(2)", &["2:1 nth takes at least 2 arguments, not 1"]);
    formula_is_refused("amount * 2 ticks", &["2:12 a formula cannot count in ticks*"]);
    formula_is_refused(&format!("has_tag(self, '{}')", "a".repeat(300)), &["2:15 a name has at most 100 characters"]);
}

#[test]
fn escapes_and_line_breaks_do_not_shift_the_pointer() {
    formula_is_refused("amount +\n  1 + \\\n  amont", &["4:3 no value is called \"amont\"*"]);
    refused_json(
        r#"{"damage_types": {"a": {"formula": "has_tag(target, \"\u00e9\") + amont"}}}"#,
        &["1:67 no value is called \"amont\"*"],
    );
}

#[test]
fn a_damage_type_needs_a_formula() {
    refused("[damage_types.a]", &["1:15 a damage type needs the key \"formula\"*"]);
}
