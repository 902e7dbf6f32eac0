//! The ways in which people type TOML and JSON: each gets its cause named.

use crate::verdict::*;

#[track_caller]
fn value_is_refused(value: &str, pattern: &str) {
    let pattern = format!("2:{pattern}");
    refused(&format!("[units.a]\narmor   = {value}\nradius = 1"), &[&pattern]);
    refused_json(&format!("{{ \"units\": {{ \"a\": {{\n\"armor\" : {value},\n\"radius\": 1 }} }} }}"), &[&pattern]);
}

#[test]
fn a_decimal_comma_is_named_wherever_it_stands() {
    value_is_refused("0,5", "11 0,5 has a decimal comma | write 0.5");
    value_is_refused("1.200,5", "11 1.200,5 has a decimal comma | write 1200.5");
    value_is_refused("1,200", "11 1,200 has a decimal comma or a thousands comma | write 1.200 or 1200");
    value_is_refused("\"0,5\"", "11 armor must be a number, not text | 0,5 has a decimal comma: write 0.5");
    refused("units.a = { armor = 0,5, radius = 1 }", &["1:21 0,5 has a decimal comma | write 0.5"]);
    refused("units.a.attack_windup = '1,5 ticks'", &["1:25 * | 1,5 has a decimal comma: write 1.5"]);
    refused("arena.size = [4,5, 16]", &["1:14 size must be a pair* | 4,5 has a decimal comma: write 4.5"]);
    refused("arena.size = [4,5,16]", &["1:14 size must be a pair* | is one of these a decimal comma?*"]);
    refused_json(r#"{"units":{"a":{"armor":0,5}}}"#, &["1:24 0,5 has a decimal comma | write 0.5"]);
}

#[test]
fn numbers_in_other_spellings_get_the_right_one() {
    value_is_refused("25%", "11 25% is a percentage | write it as a fraction: 0.25");
    value_is_refused("2s", "11 2s has a unit | *write 2");
    value_is_refused("500 ms", "11 500 ms has a unit | *write 0.5");
    value_is_refused("12 ticks", "11 * | *write \"12 ticks\"");
    value_is_refused("1 000", "11 1 000 has a gap in it | write 1000*");
    value_is_refused("007", "11 007 starts with a zero | write 7");
    value_is_refused("1/3", "11 1/3 is a calculation*");
    value_is_refused("\"5\"", "11 armor must be a number, not text | write it without quotes");
    value_is_refused("NaN", "11 *finite number*");
    refused("units.a.armor = .5", &["1:17 .5 needs a digit on each side of its point | write 0.5"]);
    refused("units.a.armor = 5.", &["1:17 5. needs a digit on each side of its point | write 5"]);
}

#[test]
fn characters_from_word_processors_and_other_keyboards_are_named() {
    value_is_refused("“5”", "11 this is a curly quote (U+201C) | type a straight one: \"");
    value_is_refused("\"5”", "13 this is a curly quote (U+201D)*");
    value_is_refused("−5", "11 this is a typographic minus or dash (U+2212) | type a plain -");
    value_is_refused("５", "11 this is a full-width character (U+FF15) | type a plain 5");
    value_is_refused("0。5", "12 this is a full-width character (U+3002) | type a plain .");
    value_is_refused("5\u{200b}", "12 this is an invisible character (U+200B) | delete it");
    refused("arena.size = [4，5]", &["1:16 this is a full-width character (U+FF0C) | type a plain ,"]);
    refused("[arena]\nsize\u{a0}= [4, 5]", &["2:5 this is a non-breaking space (U+00A0) | type a plain space"]);
}

#[test]
fn words_from_other_languages_are_named() {
    value_is_refused("True", "11 True is not a value | write true");
    value_is_refused("null", "11 * | leave the key out to get its default");
    value_is_refused("heavy", "11 text needs quotes | write \"heavy\"");
    value_is_refused("", "11 this key has no value*");
    refused("units.a.flying = 'yes'", &["1:18 flying must be true or false, not text | write true, without quotes"]);
    refused("units.a.damage_type = true", &["1:23 damage_type must be text in quotes, not true | write \"true\""]);
    refused("units.a.tags = 'light'", &["1:16 tags must be a list, not text | write [\"light\"]"]);
}

#[test]
fn punctuation_from_other_formats_is_named() {
    refused("[units.a]\narmor: 5\nradius: 1", &["2:6 TOML has = between*", "3:7 TOML has = between*"]);
    refused("// a note\n[units.a]", &["1:1 a comment in TOML starts with #*"]);
    refused("[units.a]\narmor = 5,", &["2:10 a key = value line in TOML ends without a comma*"]);
    refused("[units.a]\narmor = 5;", &["2:10 this is a semicolon*"]);
    refused("```toml\n[units.a]\n```", &["1:1 this is a Markdown fence*", "3:1 this is a Markdown fence*"]);
    refused_json("{ \"units\" = {} }", &["1:11 JSON has : between*"]);
    refused_json("{ units: {} }", &["1:3 a key in JSON needs quotes | write \"units\""]);
    refused_json("{ # a note\n}", &["1:3 a comment in JSON starts with //*"]);
    refused_json("[{}]", &["1:1 a battle in JSON is one object*"]);
}

#[test]
fn a_key_with_a_space_is_joined() {
    refused("[units.a]\nmax health = 1", &["2:1 a key needs quotes* | write max_health, or*"]);
}

#[test]
fn dice_become_a_range() {
    refused("abilities.zap.do = [{ damage = '2d6' }]", &["1:* a formula has no dice | *random(2, 12)"]);
}

#[test]
fn a_dotted_definition_under_a_header_is_told_where_it_belongs() {
    refused(
        "[units.a]\neffects.dazed.duration = 1",
        &["2:* effects must be a list* | a line belongs to the [header]*"],
    );
}

#[test]
fn a_toml_key_in_another_script_needs_quotes() {
    refused("[units.рыцарь]\n[units.骑士]", &["1:8 a key needs quotes* | write \"рыцарь\"", "2:8 * | write \"骑士\""]);
}

#[test]
fn what_is_left_open_is_reported_once() {
    value_is_refused("\"abc", "11 a quote on this line is never closed*");
    refused("[units.a\narmor = 1", &["1:9 this header is never closed | add ]"]);
    refused("[units.a]\ntags = ['a',\n[units.b]\narmor = 1", &["3:2 a list before this header is never closed*"]);
    refused("teams.a.units = [\n{ unit = 'a' }\n{ unit = 'a' }\n]", &["3:1 a comma is missing before this"]);
    refused_json("{ \"units\": {}\n\"teams\": {} }", &["1:14 a comma is missing here"]);
    refused_json("{ \"units\": {}", &["1:1 this bracket is never closed*"]);
}

#[test]
fn a_key_given_twice_is_refused() {
    refused("[units.a]\narmor = 1\narmor = 2", &["3:1 this key is given twice, first on line 2*"]);
    refused("[units.a]\n[units.b]\n[units.'a']", &["3:8 this key is given twice, first on line 1*"]);
    refused("[units.b]\narmor = 1\n[units.a]\narmor = 1\narmor = 2", &["5:1 *first on line 4*"]);
    refused_json("{ \"units\": {},\n\"units\": {} }", &["2:1 this key is given twice, first on line 1"]);
}

#[test]
fn a_syntax_error_hides_no_mistake_that_stands_alone() {
    let misspelt = "2:1 a unit has no key \"max_helth\" | did you mean \"max_health\"?";
    refused("[units.a]\nmax_helth = 3\narmor =", &[misspelt, "3:8 this key has no value*"]);
    refused("[units.a]\narmor: 1\nradius = -1", &["2:6 TOML has = between*", "3:10 radius cannot be negative"]);
    refused("[units.a]\nmax_helth = 3\n[units.b\nradius = -1", &[misspelt, "3:9 this header is never closed*"]);
}

#[test]
fn what_may_follow_from_a_syntax_error_is_not_reported() {
    refused("[stats]\nluck =\n[units.a]\nluck = 1", &["2:7 this key has no value*"]);
    refused("[damage_types.a]\nformula =\n", &["2:10 this key has no value*"]);
    refused("[[expect]]\nname: 'a'\nhealth = 1", &["2:5 TOML has = between*"]);
    refused("[units.a]\nextends = 'b'\n[units.b", &["3:9 this header is never closed*"]);
    refused("[rules]\n[units.рыцарь]\narmor = 1", &["2:8 a key needs quotes*"]);
}
