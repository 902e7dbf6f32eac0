//! Effects, modifiers, counters, traits and gear.

use crate::verdict::*;

#[test]
fn the_whole_grammar_loads_without_warnings() {
    assert_match(&loaded(GRAMMAR).warnings(), &[]);
}

#[test]
fn the_keys_of_an_effect_are_checked() {
    refused("effects.a.period = 0", &["1:20 period must be at least 1/16 of a tick"]);
    refused("effects.a.period = '0.06 ticks'", &["1:20 period must be at least 1/16 of a tick"]);
    refused("effects.a.each_period = []", &[r#"1:25 an effect with each_period needs the key "period"*"#]);
    refused("effects.a = { perod = 1, each_period = [] }", &[r#"1:15 * did you mean "period"?"#]);
    refused("effects.a.control = ['stunn']", &[r#"1:22 no control state is called "stunn" | *"stun"?"#]);
    refused("effects.a.stacking = 'stacks'", &[r#"1:22 no way of stacking is called *"stack"?"#]);
    refused("effects.a.triggers = [{ do = [] }]", &[r#"1:23 a trigger needs the key "on"*"#]);
    refused("effects.a.aura = { effect = 'a' }", &[r#"1:18 an aura needs the key "to"*"#]);
}

#[test]
fn ways_to_move_are_checked() {
    refused("units.a.movement.keep = [5, 3]", &["1:25 no gap can be kept*"]);
    refused("units.a.movement.keep = [5]", &["1:25 keep must be the least and the greatest gap*"]);
    refused("units.a.movement.path = [[1, 40]]", &["1:26 [1, 40] is outside the arena*"]);
    refused("units.a.movement.loop = true", &[r#"1:25 a loop needs the key "path"*"#]);
}

#[test]
fn a_modifier_says_how_it_changes_a_stat() {
    refused(
        "items.a.modifiers.armor = 5",
        &["1:27 modifiers.armor must be a table, not a number | say how it changes*"],
    );
    refused("items.a.modifiers.armor = { live = true }", &["1:27 a modifier needs add, percent or multiply"]);
    refused("items.a.modifiers.armr.add = 5", &[r#"1:19 no stat is called "armr" | did you mean "armor"?"#]);
    refused("items.a.modifiers.rage.add = 5\ncounters.rage = {}", &[r#"1:19 "rage" is a counter, not a stat*"#]);
}

#[test]
fn a_modifier_cannot_read_its_own_stat() {
    let adding =
        |table: &str, formula: &str| format!("{table}.a.modifiers.armor.add = '{formula}'\nformulas.f = 'self.armor'");
    refused(&adding("effects", "1 + self.armor"), &["1:38 a modifier of armor cannot read armor | *percent*"]);
    refused(&adding("effects", "target.armor"), &["1:34 a modifier of armor cannot read armor*"]);
    refused(
        &adding("effects", "2 * f"),
        &[r#"1:38 a modifier of armor cannot read armor | "f" reads it, at <toml>:2"#],
    );
    refused(&adding("items", "source.armor"), &["1:32 a modifier of armor cannot read armor*"]);
    loaded(&adding("effects", "source.armor + self.resistance"));
}

#[test]
fn live_modifiers_cannot_feed_each_other() {
    let modifier = |unit: &str, stat: &str, read: &str, live: bool| {
        format!("units.{unit}.modifiers.{stat} = {{ add = 'self.{read}', live = {live} }}\n")
    };
    let armor = modifier("a", "armor", "resistance", true);
    let heirs = "units.b.extends = 'a'\nunits.c = { extends = 'b', modifiers = {} }";
    let cycle = "live modifiers feed each other: armor → resistance → armor*";
    refused(&(armor.clone() + &modifier("a", "resistance", "armor", true) + heirs), &[&format!("1:19 {cycle}")]);
    refused(&(armor.clone() + &modifier("b", "resistance", "armor", true) + heirs), &[&format!("2:19 {cycle}")]);
    loaded(&(armor + &modifier("a", "resistance", "armor", false)));
}

#[test]
fn counters_and_tiers_are_checked() {
    refused("counters.a = { start = 9, max = 5 }", &["1:24 this counter starts at 9, which is above its max, 5"]);
    refused("counters.a = { min = 1 }", &["1:10 this counter starts at 0, which is below its min, 1"]);
    refused("counters.a = { min = 1, max = 0 }", &["1:10 this counter's min, 1, is above its max, 0"]);
    refused("traits.a.tiers = [{ count = 2 }, { count = 2 }]", &["1:44 another tier already has the count 2"]);
    refused("traits.a.tiers = [{ count = 2, to = 'all' }]", &[r#"1:37 * there are "members" and "team""#]);
}

#[test]
fn what_a_unit_is_given_must_exist() {
    for (key, sort) in
        [("abilities", "ability"), ("effects", "effect"), ("items", "item"), ("talents", "talent"), ("traits", "trait")]
    {
        refused(&format!("units.a.{key} = ['x']\nunits.b.extends = 'a'"), &[&format!("1:* no {sort} is called \"x\"")]);
    }
    refused("units.knight.counts_as = 'knigt'", &[r#"1:26 no unit is called "knigt"*"#]);
    refused(&DUEL.replace("name = \"roland\"", "items = ['x']"), &[r#"5:38 no item is called "x""#]);
    refused("teams.red.effects = ['x']", &[r#"1:22 no effect is called "x""#]);
    refused("[ability.a]\n[units.a]\nabilities = ['a']", &[r#"1:2 * did you mean "abilities"?"#]);
}

#[test]
fn an_inline_effect_is_called_after_its_place() {
    let expecting = |name: &str| format!("{GRAMMAR}[[expect]]\nname = 'merlin'\neffects.'{name}' = 0");
    for name in ["abilities.volley#1", "abilities.call#1", "talents.hardy#2", "traits.order#1", "commands.1#1"] {
        loaded(&expecting(name));
    }
    refused(&expecting("abilities.volley#2"), &["* no effect is called * did you mean \"abilities.volley#1\"?"]);
    refused(
        "effects.'units.a#1' = {}\nunits.a.effects = [{}]",
        &["2:20 this effect is called \"units.a#1\" after its*"],
    );
}

#[test]
fn lists_and_gear_are_bounded() {
    let many = |entry: &str, count| format!("[{}]", vec![entry; count].join(", "));
    refused(&format!("abilities.a.do = {}", many("{ heal = 1 }", 257)), &["1:18 a list of actions holds at most 256*"]);
    refused(&format!("effects.a.tags = {}", many("'t'", 65)), &["1:18 an effect has at most 64 tags"]);
    let counters: String = (0..257).map(|n| format!("counters.c{n:03} = {{}}\n")).collect();
    refused(&counters, &["257:10 at most 256 counters can be declared"]);

    let item = format!("effects.e = {{}}\nitems.i.effects = {}\n", many("'e'", 199));
    let too_much = "a unit has at most 1024 items, * | this one has 1200,*";
    refused(&format!("{item}units.a.items = {}\nunits.b.extends = 'a'", many("'i'", 6)), &[&format!("3:7 {too_much}")]);
    let unit = format!("{item}units.a.items = {}\n", many("'i'", 5));
    refused(&format!("{unit}abilities.s.do = [{{ summon = 'a', items = ['i'] }}]"), &[&format!("4:19 {too_much}")]);
    refused(
        &format!("{unit}teams.t.units = [{{ unit = 'a', at = [1, 1], items = ['i'] }}]"),
        &[&format!("4:18 {too_much}")],
    );
}

#[test]
fn heirs_cannot_multiply_triggers_without_bound() {
    let triggers = vec!["{ on = 'hit', do = [{ heal = 1 }] }"; 256].join(", ");
    let heirs: String = (0..9_000).map(|n| format!("units.u{n}.extends = 'a'\n")).collect();
    refused(&format!("units.a.triggers = [{triggers}]\n{heirs}"), &["* all definitions together have at most*"]);
}
