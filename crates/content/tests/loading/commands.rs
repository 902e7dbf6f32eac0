//! The commands `apply` and `custom`.

use crate::verdict::*;

/// The keys start at line 12.
fn command(verb: &str, keys: &str) -> String {
    format!("{DUEL}[effects.burn]\n[[commands]]\ntick = 1\ndo = '{verb}'\n{keys}")
}

#[test]
fn apply_takes_a_name_or_an_id() {
    loaded(&command("apply", "id = 1\neffect = 'burn'\nsource = 'roland'"));
    loaded(&command("apply", "name = 'roland'\neffect = { duration = 1 }\nsource = 1"));
    refused(&command("apply", "effect = 'burn'"), &[r#"9:1 an apply command needs the key "name" | *or id = 0"#]);
    refused(&command("apply", "id = 1"), &[r#"9:1 an apply command needs the key "effect"*"#]);
    refused(&command("apply", "id = 1\nname = 'roland'\neffect = 'burn'"), &["12:6 a command takes either name or id"]);
}

#[test]
fn apply_names_what_exists_or_is_spawned() {
    refused(
        &command("apply", "name = 'rolan'\neffect = 'brun'\nsource = 'knight'"),
        &[r#"12:8 *"roland"?"#, r#"13:10 *"burn"?"#, "14:10 no placed unit has the name * that is a kind of unit*"],
    );
    let spawn = "[[commands]]\ntick = 0\ndo = 'spawn'\nteam = 'red'\nunit = 'knight'\nat = [1, 1]\nname = 'late'";
    loaded(&command("apply", &format!("name = 'late'\neffect = 'burn'\n{spawn}")));
}

#[test]
fn a_key_of_another_command_is_refused() {
    refused(
        &command("apply", "id = 1\neffects = ['burn']"),
        &["13:11 an apply command takes only tick, do, name, id, effect and source | this belongs to spawn"],
    );
    refused(
        &command("pause", "id = 1"),
        &["12:6 a pause command takes only tick and do | *apply, order, give, take and custom"],
    );
}

#[test]
fn a_custom_command_must_be_registered() {
    refused(&command("custom", "custom = 'warp'"), &[r#"12:10 no custom command is registered as "warp"*"#]);
    refused(
        &command("custom", "args = { a = [1] }"),
        &["9:1 * needs the key \"custom\"*", "12:14 args.a must be a number,*"],
    );
}
