//! A battle's sources as bytes.

use fracas_content::{BattleFile, Loader, STARTER};
use fracas_core::Battle;
use std::fs;

const TEAMS: &str = "teams.red.units = [{ unit = 'rat', name = 'a', at = [4, 4] }]\n";

fn names(file: &BattleFile) -> Vec<&str> {
    file.sources().map(|(name, _)| name).collect()
}

fn stat(file: &BattleFile, stat: &str) -> String {
    Battle::new(file.content(), 0).unit_named("a").unwrap().stat(stat).unwrap().to_string()
}

#[test]
fn a_bundle_loads_without_its_files_and_does_not_tell_their_folder() {
    let folder = tempfile::Builder::new().prefix("private").tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::create_dir(path("fights")).unwrap();
    fs::write(path("units.json"), r#"{ "units": { "rat": { "armor": 7 } } }"#).unwrap();
    fs::write(path("fights/base.toml"), "include = ['../units.json']").unwrap();
    fs::write(path("fights/a.toml"), format!("include = ['base.toml', '../fights/../units.json']\n{TEAMS}")).unwrap();
    let bundle = Loader::new().set("units.rat.resistance=3").load_file(path("fights/a.toml")).unwrap().to_bundle();
    drop(folder);

    assert!(!String::from_utf8_lossy(&bundle).contains("private"));
    let file = Loader::new().load_bundle(&bundle).unwrap();
    assert_eq!(names(&file), ["a.toml", "base.toml", "../units.json", "--set"]);
    assert_eq!([stat(&file, "armor"), stat(&file, "resistance")], ["7", "3"]);
    assert_eq!(file.to_bundle(), bundle);
    assert_eq!(stat(&Loader::new().set("units.rat.resistance=4").load_bundle(&bundle).unwrap(), "resistance"), "4");
}

#[cfg(unix)]
#[test]
fn two_files_that_links_give_one_name_stay_two() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::create_dir_all(path("far/deep")).unwrap();
    std::os::unix::fs::symlink(path("far/deep"), path("link")).unwrap();
    fs::write(path("units.toml"), "units.rat.armor = 1").unwrap();
    fs::write(path("far/units.toml"), "units.rat.resistance = 2").unwrap();
    fs::write(path("a.toml"), format!("include = ['units.toml', 'link/../units.toml']\n{TEAMS}")).unwrap();
    let original = Loader::new().load_file(path("a.toml")).unwrap();
    assert!(original.files().eq(&["a.toml", "units.toml", "link/../units.toml"].map(path)));
    let file = Loader::new().load_bundle(&original.to_bundle()).unwrap();
    assert_eq!(names(&file), ["a.toml", "units.toml", "units.toml (2)"]);
    assert_eq!([stat(&file, "armor"), stat(&file, "resistance")], ["1", "2"]);
}

#[test]
fn a_bundle_never_reaches_for_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let on_disk = folder.path().join("units.toml");
    fs::write(&on_disk, STARTER).unwrap();
    let text = format!("include = ['{}']", on_disk.display());
    let mut bundle = vec![1, 1, 1, b'a', 0];
    fracas_core::wire::put_text(&mut bundle, &text);
    bundle.extend([0, 0]);
    assert!(Loader::new().load_bundle(&bundle).unwrap_err().to_string().contains("the stored content lacks it"));
}

#[test]
fn a_cut_bundle_or_a_later_one_is_an_error() {
    let mut bundle = Loader::new().set("rules.seed=1").load_toml(STARTER).unwrap().to_bundle();
    assert!((0..bundle.len()).all(|length| Loader::new().load_bundle(&bundle[..length]).is_err()));
    bundle[0] = 2;
    assert!(Loader::new().load_bundle(&bundle).unwrap_err().to_string().contains("needs a newer Fracas"));
}
