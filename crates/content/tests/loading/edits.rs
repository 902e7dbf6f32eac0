//! Assignments written into the files.

use crate::verdict::{DUEL, GRAMMAR, sides};
use fracas_content::{BattleFile, EditError, Loader};
use std::{fs, path::Path};

fn edited_bytes(name: &str, bytes: &[u8], assignments: &[&str]) -> Vec<u8> {
    let edit = Loader::new().file(name, bytes).load_file(name).unwrap().edit(assignments).unwrap();
    edit.files().next().unwrap().1.into()
}

/// `‹old|new›` marks what the assignments change.
#[track_caller]
fn edits(marked: &str, assignments: &[&str]) {
    let [before, after] = sides(marked);
    assert_eq!(String::from_utf8(edited_bytes("a", before.as_bytes(), assignments)).unwrap(), after);
}

#[track_caller]
fn gives_armor(marked: &str) {
    edits(marked, &["units.ox.armor=8"]);
}

#[test]
fn a_written_value_changes_in_place() {
    gives_armor("# Büffel\n[units.ox]\narmor   =\t‹1_000|8›   # hide\nradius = 1\n");
    gives_armor("units = { ox = { armor=‹0x10|8›} }");
    gives_armor("{ 'units': { \"ox\": { /* hide */ \"armor\": ‹.5|8›, }, }, }");
    edits("units.ox.attack_interval = ‹'12 ticks'|\"9 ticks\"›", &["units.ox.attack_interval=9 ticks"]);
    edits(
        "arena.size = [ 32, ‹32|40.5› ]\nunits.ox.flying = ‹true|false›",
        &["arena.size[1]=+40.5", "units.ox.flying=false"],
    );
}

#[test]
fn a_new_key_ends_its_section() {
    gives_armor("[units.ox]\n  radius = 1 # big‹|\n  armor = 8›\n\n# Next.\n[units.cow]\n");
    gives_armor("[units.ox] # bare‹|\narmor = 8›");
    gives_armor("[units.ox]\ntags = [\n  'a',\n]‹|\narmor = 8›\n[units.ox.modifiers.radius]\nadd = 1\n");
    gives_armor("[units.ox]\nmodifiers.radius.add = 1‹|\narmor = 8›\n[[units.ox.triggers]]\non = 'hit'\ndo = []\n");
    gives_armor("[units.ox.modifiers.radius]\nadd = 1\n[units.ox]\nradius = 1‹|\narmor = 8›\n");
}

#[test]
fn a_new_key_follows_dotted_ones() {
    gives_armor("units.ox.radius = 1‹|\nunits.ox.armor = 8›\nunits.cow.radius = 1\n");
    gives_armor("[units]\nox.radius = 1‹|\nox.armor = 8›\n");
    gives_armor("units = { ox.radius = 1‹|, ox.armor = 8›, cow.radius = 1 }");
    edits("[units]\n'a.b'.radius = 1‹|\n\"a.b\".armor = 8›\n", &["units.'a.b'.armor=8"]);
}

#[test]
fn a_new_key_goes_inside_braces() {
    gives_armor("[units]\ncow.armor = 1\nox = { extends = 'cow'‹|, armor = 8› } # heir\n");
    gives_armor("units.ox = {‹| armor = 8 ›}");
    gives_armor("units.ox = {\n  radius = 1, # big‹|\n  armor = 8,›\n}");
    gives_armor("{\"units\": {\"ox\": {\"radius\": 1‹|, \"armor\": 8›}}}");
    gives_armor("{\"units\": {\"ox\": {\n\t\"radius\": 1‹|,› // big‹|\n\t\"armor\": 8›\n}}}");
    gives_armor("{\"units\": {\"ox\": {\n\t\"radius\": 1‹|, \"armor\": 8› /* very\n big */\n}}}");
}

#[test]
fn a_missing_table_is_made() {
    gives_armor("[units.cow]\n\n‹|[units.ox]\narmor = 8\n\n›# Big.\n[units.ox.modifiers.radius]\nadd = 1\n");
    edits("[units.ox]‹|\n\n[rules]\narmor_k = 50\ntick_rate = 20\n›", &["rules.armor_k=50", "rules.tick_rate=20"]);
    edits("{ \"units\": {}‹|, \"rules\": { \"armor_k\": 50 }› }", &["rules.armor_k=50"]);
    let stats = ["teams.a.units.1.stats.armor=8", "teams.a.units.1.stats.radius=1"];
    let placement = "[[teams.a.units]]\nunit = 'ox'\nat = [5, 5]";
    edits(&format!("[units.ox]\n{placement}\n{placement}‹|\nstats = {{ armor = 8, radius = 1 }}›\n"), &stats);
}

#[test]
fn the_encoding_and_the_line_endings_stay() {
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
        |text| text.chars().map(u32::from).flat_map(u32::to_be_bytes).collect(),
    ];
    let (before, after) = ("# 🐂 é\n\n[units.ox]\nradius = 1\n", "# 🐂 é\n\n[units.ox]\nradius = 1.5\narmor = 8\n");
    for encode in encodings {
        for (mark, end, padding) in [("", "\n", ""), ("\u{feff}", "\r\n", ""), ("\u{feff}", "\r", "\x1a\0")] {
            let [before, after] =
                [before, after].map(|text| encode(&format!("{mark}{}{padding}", text.replace('\n', end))));
            assert_eq!(edited_bytes("a", &before, &["units.ox.armor=8", "units.ox.radius=1.5"]), after);
        }
    }
    gives_armor("# mixed\n[units.ox]\r\nradius = 1‹|\r\narmor = 8›\r\n# end\n");
}

fn army() -> Loader {
    Loader::new()
        .file("game/units.json", "{ \"units\": { \"ox\": { \"armor\": 1, \"radius\": 1 } } }\n")
        .file("game/teams/a.toml", "include = ['../units.json']\nteams.a.units = [{ unit = 'ox', at = [5, 5] }]\n")
        .file(
            "game/main.toml",
            "include = ['teams/a.toml']\nunits.ox.radius = 2\nteams.a.units = [{ unit = 'ox', at = [9, 9] }, '...']\n",
        )
}

#[test]
fn the_file_whose_value_counts_is_the_one_that_changes() {
    let file = army().load_file("game/main.toml").unwrap();
    let changed = |assignment| -> Vec<_> {
        file.edit(&[assignment]).unwrap().files().map(|(path, _)| path.file_name().unwrap().to_owned()).collect()
    };
    assert_eq!(changed("units.ox.radius=3"), ["main.toml"]);
    assert_eq!(changed("units.ox.thorns=0.1"), ["units.json"]);
    assert_eq!(changed("teams.a.units.1.count=3"), ["a.toml"]);
    assert_eq!(changed("rules.armor_k=3"), ["main.toml"]);
    assert!(changed("units.ox.armor=1").is_empty());
    assert_eq!(
        file.edit(&["units.ox.armor=8"]).unwrap().diff(),
        "--- game/units.json\n+++ game/units.json\n@@ -1 +1 @@\n\
         -{ \"units\": { \"ox\": { \"armor\": 1, \"radius\": 1 } } }\n\
         +{ \"units\": { \"ox\": { \"armor\": 8, \"radius\": 1 } } }\n"
    );
}

#[test]
fn what_cannot_be_written_is_refused() {
    let file = army().set("units.ox={ armor = 3 }").load_file("game/main.toml").unwrap();
    let refusal = |assignment| file.edit(&[assignment]).unwrap_err().to_string();
    assert!(refusal("units.ox.armor=8").ends_with("--set units.ox={ armor = 3 } would hide it"));
    assert!(refusal("units.ox.tags=['a']").contains("it is a list"));
    assert!(refusal("units.oxx.armor=8").contains("no unit is called"));
    assert!(!file.edit(&["units.ox.radius=3"]).unwrap().diff().contains("armor"));

    let longer = army().set("teams.a.units=[{ unit = 'ox', at = [1, 1] }, '...']").load_file("game/main.toml").unwrap();
    assert!(longer.edit(&["teams.a.units.1.count=2"]).unwrap_err().to_string().contains("another battle"));
}

#[test]
fn every_unit_of_a_large_file_takes_a_new_key() {
    let file = Loader::new().load_toml(GRAMMAR).unwrap();
    let assignments: Vec<_> = file.content().kind_names().map(|kind| format!("units.{kind}.thorns=0.123")).collect();
    let edit = file.edit(&assignments).unwrap();
    assert_eq!(str::from_utf8(edit.files().next().unwrap().1).unwrap().matches("0.123").count(), assignments.len());
}

fn on_disk(folder: &Path) -> BattleFile {
    fs::write(folder.join("duel.toml"), DUEL).unwrap();
    fs::write(folder.join("main.toml"), "include = ['duel.toml']\nrules.armor_k = 50\n").unwrap();
    Loader::new().load_file(folder.join("main.toml")).unwrap()
}

const BOTH: [&str; 2] = ["units.knight.attack_damage=11", "rules.armor_k=60"];

#[test]
fn written_files_load_as_the_overrides_do() {
    let folder = tempfile::tempdir().unwrap();
    let (file, main) = (on_disk(folder.path()), folder.path().join("main.toml"));
    let wanted = Loader::new().set(BOTH[0]).set(BOTH[1]).load_file(&main).unwrap();
    file.edit(&BOTH).unwrap().write().unwrap();
    assert_eq!(fracas_content::load_file(&main).unwrap().fingerprint(), wanted.content().fingerprint());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn nothing_is_written_if_a_file_has_changed_or_is_read_only() {
    let folder = tempfile::tempdir().unwrap();
    let (file, duel) = (on_disk(folder.path()), folder.path().join("duel.toml"));
    fs::write(&duel, format!("{DUEL}# mine\n")).unwrap();
    for assignments in [&BOTH[..], &BOTH[1..]] {
        assert!(matches!(file.edit(assignments).unwrap().write(), Err(EditError::Stale(path)) if path == duel));
    }

    fs::write(&duel, DUEL).unwrap();
    let mut permissions = fs::metadata(&duel).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&duel, permissions).unwrap();
    assert!(file.edit(&BOTH).unwrap().write().unwrap_err().to_string().ends_with("duel.toml: it is read-only"));
    assert!(fs::read_to_string(folder.path().join("main.toml")).unwrap().contains("= 50"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_link_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (real, link) = (folder.path().join("real.toml"), folder.path().join("link.toml"));
    fs::write(&real, DUEL).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o664)).unwrap();
    symlink(&real, &link).unwrap();
    Loader::new().load_file(&link).unwrap().edit(&BOTH[..1]).unwrap().write().unwrap();
    assert!(link.is_symlink() && fs::read_to_string(&real).unwrap().contains("attack_damage = 11"));
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o664);
}
