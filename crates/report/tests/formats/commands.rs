use crate::{check, gate};
use fracas_report::{Report, watch_command};
use serde_json::json;
use std::path::Path;

#[test]
fn a_battle_is_played_with_the_users_changes_and_then_the_studys() {
    let watch =
        json!({ "seed": "0x2A", "match": ["pike men", "troll"], "counts": [5, 4], "swapped": true, "set": ["b=2"] });
    assert_eq!(
        watch_command(&watch, Path::new("a.toml"), &["a=1".into()]).unwrap(),
        "fracas run a.toml --match 'pike men' troll --counts 5 4 --swap --set a=1 --set b=2 --seed 0x2A"
    );
}

#[test]
fn a_check_is_played_from_its_own_file() {
    let report = Report::new(&gate(vec![check("red", "moved")]), Path::new("balance.toml"), &["a=1".into()]).unwrap();
    assert!(report.markdown().contains("`fracas run duel.toml --match red blue --set a=1 --seed 0x2A`"));
}
