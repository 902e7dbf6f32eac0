//! Huge and hostile input ends in a message, and large honest input loads.

use crate::verdict::*;
use fracas_content::{Loader, limits};

#[test]
fn ten_thousand_brackets_are_refused_everywhere() {
    let nested = |open: &str, close: &str| format!("{}1{}", open.repeat(10_000), close.repeat(10_000));
    let too_deep = ["*1:* lists and tables are nested more than 32 deep"];
    refused(&format!("a = {}", nested("[", "]")), &too_deep);
    refused(&format!("a = {}", nested("{ a = ", " }")), &too_deep);
    refused_json(&nested("{\"a\":", "}"), &too_deep);
    refused_json(&nested("[", "]"), &too_deep);
    failed(Loader::new().set(format!("rules={}", nested("[", "]"))).load_toml(DUEL), &too_deep);
    refused(
        &format!("damage_types.a.formula = '{}'", nested("(", ")")),
        &["1:26 a formula has at most 4096 characters"],
    );
}

#[test]
fn dotted_keys_cannot_nest_without_end() {
    refused(&format!("{}a = 1", "a.".repeat(10_000)), &["* lists and tables are nested more than 32 deep"]);
    let level = format!("{{ {}a = ", "a.".repeat(75));
    let text = format!("rules = {}1{}", level.repeat(31), " }".repeat(31));
    refused(&text, &["1:11 [rules] has no key \"a\"*", "* lists and tables are nested more than 32 deep"]);
    failed(Loader::new().set(format!("{}a=1", "a.".repeat(10_000))).load_toml(DUEL), &["*is not a path*"]);
}

#[test]
fn formulas_are_bounded() {
    let formula = |text: String| format!("damage_types.a.formula = '{text}'");
    refused(&formula(vec!["1"; 100_000].join("+")), &["1:26 a formula has at most 4096 characters"]);
    refused(&formula(vec!["time"; 300].join("+")), &["1:* a formula chains fewer than 256 operations"]);
    for opener in ["(", "-", "not ", "abs("] {
        refused(&formula(opener.repeat(1000)), &["1:* a formula is nested at most 64 deep"]);
    }
    assert!(Loader::new().load_toml(&formula(vec!["time"; 256].join("+"))).is_ok());
    let long = format!("{:4000}", 1);
    let many: String = (0..300).map(|index| format!("damage_types.t{index}.formula = '{long}'\n")).collect();
    refused(&many, &["* all formulas together have at most*"]);
}

#[test]
fn sixteen_mebibytes_load_and_the_limit_counts_all_files() {
    let large = format!("#{}\n{DUEL}", "-".repeat(limits::BYTES / 2));
    let loader = with_files(&[("a", &large), ("b", &large), ("both", "include = ['a', 'b']")]);
    assert_eq!(loader.load_file("a").unwrap().content().teams().len(), 2);
    failed(loader.load_file("both"), &["both:1:17 b is too large: a battle's files hold at most 32 MiB"]);
}

#[test]
fn a_flood_of_tokens_is_refused_before_it_is_parsed() {
    refused(&"=".repeat(limits::TOKENS + 1), &["1:* a battle's files hold at most 10000000 words*"]);
}

#[test]
fn a_flood_of_tables_is_refused_however_it_is_written() {
    let (too_many, key) = (["* a battle's files hold at most 500000 tables*"], "a.".repeat(25));
    refused(&format!("x = [{}]", "{},".repeat(limits::TABLES + 1)), &too_many);
    refused(&format!("x = [{}]", format!("{{ {key}a = 1 }},").repeat(20_000)), &too_many);
    refused(&format!("[[a]]\n[{key}a]\n").repeat(20_000), &too_many);
    refused_json(&format!("[{}]", "{},".repeat(limits::TABLES + 1)), &too_many);
}

#[test]
fn includes_are_bounded_in_depth_and_number() {
    let chain = (0..40).fold(Loader::new(), |loader, n| loader.file(n.to_string(), format!("include = ['{}']", n + 1)));
    failed(chain.load_file("0"), &["31:1:12 includes are nested more than 32 deep"]);
    let names: Vec<_> = (0..limits::FILES).map(|index| format!("f{index}")).collect();
    let fan = names.iter().fold(Loader::new(), |loader, name| loader.file(name, "#"));
    failed(
        fan.file("all", format!("include = {names:?}")).load_file("all"),
        &["all:1:* a battle has at most 256 files"],
    );
}

#[test]
fn names_tags_and_definitions_are_bounded() {
    refused(&format!("[units.{}]", "a".repeat(101)), &["1:8 a name has at most 100 characters"]);
    refused(&format!("units.a.tags = {:?}", ["t"; 65]), &["1:16 a unit has at most 64 tags"]);
    let many =
        |table: &str, value: &str, count| (0..count).map(|n| format!("{table}.n{n} = {value}\n")).collect::<String>();
    refused(&many("units", "{}", 10_001), &["* units holds at most 10000 names"]);
    refused(&many("teams", "{}", 257), &["1:1 a battle has at most 256 teams"]);
    refused(&many("stats", "0", 257), &["1:1 at most 256 stats can be declared"]);
}

#[test]
fn the_longest_chain_of_extends_loads_and_its_cycle_is_refused() {
    let chain: String = (1..limits::DEFINITIONS).map(|n| format!("units.u{}.extends = 'u{n}'\n", n - 1)).collect();
    assert!(Loader::new().load_toml(&format!("{chain}units.u9999.armor = 1")).is_ok());
    refused(
        &format!("{chain}units.u9999.extends = 'u0'"),
        &["10000:23 units extend each other: u0 → u1 → *(9950 more) → u0"],
    );
}

#[test]
fn a_hundred_thousand_placements_load_and_are_linted() {
    let team = |left: u32| -> String {
        (0..50_000).map(|n| format!("{{ unit = 'a', at = [{}, {}] }},\n", left + n % 200, 1 + n / 200)).collect()
    };
    let (red, blue) = (team(1), team(500));
    let text = format!(
        "arena.size = [999, 999]\nunits.a.attack_damage = 1\nteams.r.units = [{red}]\nteams.b.units = [{blue}]"
    );
    assert_match(&loaded(&text).warnings(), &["50004:* \"a\" can never reach anyone*"]);
}
