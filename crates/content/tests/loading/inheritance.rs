//! `extends`, and `"..."` in lists. Two files mean the same if their battles have the same checksums.

use crate::schema::as_json;
use crate::verdict::*;
use fracas_content::Loader;

const TICKS: usize = 90;

const STAGE: &str = r#"
abilities.jab = { cooldown = 1, do = [{ damage = 3 }] }
abilities.hook = { cooldown = 1, do = [{ damage = 7 }] }
effects.tough.modifiers.armor.add = 30
items.club.modifiers.attack_damage.add = 4
teams.red.units = [{ unit = "hero", at = [4, 16] }]
teams.blue.units = [{ unit = "dummy", at = [5, 16] }]
units.dummy = { attack_damage = 5, max_health = 500 }
"#;

fn played(units: &str) -> Vec<u64> {
    checksums(&loaded(&format!("{STAGE}{units}")), TICKS)
}

#[test]
fn an_heir_has_every_key_that_it_leaves_out() {
    let keys = "abilities = ['jab'], effects = ['tough'], items = ['club'], move_speed = 1, movement.keep = [3, 4]";
    let heir = played(&format!("units.base = {{ {keys} }}\nunits.hero.extends = 'base'"));
    assert_eq!(heir, played(&format!("units.hero = {{ {keys} }}")));
    assert_ne!(heir, played("units.hero.move_speed = 1"));
}

#[test]
fn a_list_replaces_the_inherited_one_or_keeps_it_in_place_of_its_dots() {
    let heir = |list: &str| {
        played(&format!("units.base.abilities = ['jab']\nunits.hero = {{ extends = 'base', abilities = {list} }}"))
    };
    assert_eq!(heir("['hook']"), played("units.hero.abilities = ['hook']"));
    assert_eq!(heir("['...', 'hook']"), played("units.hero.abilities = ['jab', 'hook']"));
    assert_eq!(heir("['hook', '...']"), played("units.hero.abilities = ['hook', 'jab']"));
    assert_ne!(heir("['hook', '...']"), heir("['...', 'hook']"));
}

#[test]
fn tags_are_kept_by_dots_too() {
    let formula = "damage_types.physical.formula = 'has_tag(target, \"old\") + 2 * has_tag(target, \"new\")'\n";
    let heir = played(&format!(
        "{formula}units.base.tags = ['old']\nunits.hero = {{ extends = 'base', tags = ['...', 'new'] }}"
    ));
    assert_eq!(heir, played(&format!("{formula}units.hero.tags = ['old', 'new']")));
    assert_ne!(heir, played(&format!("{formula}units.hero.tags = ['new']")));
}

#[test]
fn modifiers_merge_by_stat() {
    let base = "units.base.modifiers = { armor = { add = 9, percent = 50 }, max_health.add = 20 }";
    let heir = played(&format!("{base}\nunits.hero = {{ extends = 'base', modifiers.armor.add = 40 }}"));
    assert_eq!(heir, played("units.hero.modifiers = { armor.add = 40, max_health.add = 20 }"));
}

#[test]
fn an_inherited_inline_effect_keeps_its_name() {
    let text = DUEL.replace("move_speed", "extends = 'base'\neffects = ['...', {}]\nmove_speed")
        + "[units.base]\neffects = [{}]";
    let expecting = |name: &str| format!("{text}\n[[expect]]\nname = 'roland'\neffects.'{name}' = 1");
    loaded(&expecting("units.base#1"));
    loaded(&expecting("units.knight#1"));
    refused(&expecting("units.knight#2"), &["* no effect is called*"]);
}

#[test]
fn dots_keep_the_list_of_an_included_file_or_of_the_files_under_an_override() {
    let base = format!("{STAGE}units.base.abilities = ['jab']\nunits.hero = {{ extends = 'base', items = ['club'] }}");
    let top = "include = ['base']\nunits.hero = { items = ['...', 'club'], abilities = ['...', 'hook'] }";
    let wanted = played("units.hero = { items = ['club', 'club'], abilities = ['jab', 'hook'] }");
    assert_eq!(checksums(&with_files(&[("base", &base), ("top", top)]).load_file("top").unwrap(), TICKS), wanted);
    let loader = Loader::new().set("units.hero.items=['...', 'club']").set("units.hero.abilities=['...', 'hook']");
    assert_eq!(checksums(&loader.load_toml(&base).unwrap(), TICKS), wanted);
}

#[test]
fn an_error_in_a_joined_list_points_at_its_own_file() {
    let top = "include = ['base']\nteams.red.units = ['...', { unit = 'knight', at = [99, 1] }]\ncommands = ['...']";
    failed(with_files(&[("base", DUEL), ("top", top)]).load_file("top"), &["top:2:51 [99, 1] is outside the arena*"]);
}

#[test]
fn dots_that_can_stand_for_nothing_are_refused() {
    refused("units.a.tags = ['...', '...']", &[r#"1:24 a list holds "..." only once"#]);
    refused("units.a.triggers = [{ on = 'hit', do = ['...'] }]", &[r#"1:41 there is nothing here for "..."*"#]);
}

#[test]
fn neither_the_order_of_keys_nor_unused_definitions_change_a_checksum() {
    let wanted = checksums(&loaded(GRAMMAR), 200);
    // JSON comes out with its keys sorted, which the TOML's are not.
    let mut json = as_json(GRAMMAR);
    assert_eq!(checksums(&Loader::new().load_json(&json.to_string()).unwrap(), 200), wanted);

    let unused = as_json(
        "abilities.a.do = [{ apply = { tags = ['a'] } }, { signal = 'a' }]\neffects.a.triggers = [{ on = 'hit', do = [] }]
        items.a.effects = [{}]\ntalents.a.modifiers.armor.add = 1\ntraits.a.tiers = [{ count = 1, effects = ['a'] }]
        selectors.a = {}\nformulas.a = 1\ncounters.a = {}\nunits.a.abilities = ['a']",
    );
    for (table, definitions) in unused.as_object().unwrap() {
        json[table]["a"] = definitions["a"].clone();
    }
    assert_eq!(checksums(&Loader::new().load_json(&json.to_string()).unwrap(), 200), wanted);
}

#[test]
fn a_fraction_is_an_exact_time() {
    let every = |interval: &str| played(&format!("units.hero = {{ attack_damage = 1, attack_interval = {interval} }}"));
    assert_eq!(every("'1/6'"), every("'5 ticks'"));
    assert_ne!(every("'1/6'"), every("0.166667"));
}
