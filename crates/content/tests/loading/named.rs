//! Named formulas and selectors.

use crate::verdict::*;

/// `first`, and after it `count` lines that each name the one before.
fn ladder(first: &str, count: usize, rung: impl Fn(usize, usize) -> String) -> String {
    (1..=count).fold(first.into(), |text, n| text + "\n" + &rung(n, n - 1))
}

#[test]
fn a_named_formula_is_as_if_written_out_in_brackets() {
    let battle = |formula: &str| {
        let armor = "damage_types.physical.formula";
        loaded(&format!("formulas = {{ time = '2 + two', two = 2 }}\n{armor} = '{formula}'\n{DUEL}"))
    };
    assert_eq!(checksums(&battle("3 * time"), 300), checksums(&battle("12"), 300));
    assert_ne!(checksums(&battle("3 * time"), 300), checksums(&battle("8"), 300));
}

#[test]
fn a_mistake_is_reported_where_it_is_written_and_not_at_each_use() {
    let text = "formulas = { a = 'self.armr', b = 'a + a' }\neffects.e = { period = 'b', duration = 'a' }";
    refused(text, &[r#"1:24 no stat is called "armr"*"#]);
    refused("formulas = { power = 1, b = 'powr' }", &[r#"1:30 no value is called "powr" | did you mean "power"?"#]);
}

#[test]
fn cycles_are_named_once() {
    refused("formulas = { a = 'b + b', b = 'a * a', c = 'a' }", &["1:32 formulas use each other: a → b → a"]);
    refused("selectors = { a.except = 'b', b.otherwise = 'a' }", &["1:45 selectors use each other: a → b → a"]);
    refused(
        "formulas.n = 'count(\"s\")'\nselectors.s.where = 'n'",
        &["2:22 formulas and selectors use each*n → s → n"],
    );
}

#[test]
fn doubling_is_stopped_early() {
    let formulas = ladder("formulas.f0 = 'time'", 200, |n, last| format!("formulas.f{n} = 'f{last} + f{last}'"));
    refused(&formulas, &[r#"14:23 with "f12" written out, this has more than 10000 parts*"#]);
    let selectors =
        ladder("selectors.s0 = {}", 200, |n, last| format!("selectors.s{n}.except = ['s{last}', 's{last}']"));
    refused(&selectors, &["13:* more than 10000 parts*"]);
    let uses =
        ladder(formulas.split("\nformulas.f13").next().unwrap(), 300, |n, _| format!("effects.e{n}.while = 'f12'"));
    refused(&uses, &["* all definitions together have at most 2000000 parts*"]);
}

#[test]
fn long_chains_of_names_are_bounded_by_what_they_come_to() {
    loaded(&ladder("formulas.f0 = 1", 9_000, |n, last| format!("formulas.f{n} = 'f{last}'")));
    let sums = ladder("formulas.f0 = 1", 9_000, |n, last| format!("formulas.f{n} = 'f{last} + 1'"));
    refused(&sums, &["257:* a formula chains fewer than 256 operations"]);
    let selectors = ladder("selectors.s0 = {}", 9_000, |n, last| format!("selectors.s{n}.otherwise = 's{last}'"));
    refused(&selectors, &["* selectors are nested at most 32 deep"]);
}

#[test]
fn counts_nest_two_deep() {
    let counts = |n| ladder("selectors.s0 = {}", n, |n, last| format!("selectors.s{n}.where = 'count(\"s{last}\")'"));
    loaded(&counts(2));
    refused(&counts(9), &["4:29 count() is nested at most 2 deep*"]);
    refused("selectors.spot = [1, 1]\nformulas.n = 'count(\"spot\")'", &["2:21 \"spot\" is a place*"]);
}

#[test]
fn declared_names_win_over_built_in_words_but_three() {
    loaded(&(in_an_ability("{ heal = 'jump + self.kills', to = 'aim' }") + "\nformulas.jump = 1\nselectors.aim = {}"));
    refused("selectors.target = {}", &[r#"1:11 a selector cannot be called "target"*"#]);
    refused("formulas.'spell power' = 1", &["1:10 no formula could use one that is called*"]);
    refused("formulas.not = 1", &["1:10 no formula could use one that is called*"]);
    refused("stats.rage = 0\ncounters.rage = {}", &[r#"2:10 a counter cannot be called "rage", which is a stat*"#]);
}
