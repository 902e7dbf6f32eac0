//! An export loads as the battle that it came from.

use crate::verdict::{GRAMMAR, checksums, loaded};
use fracas_content::{BattleFile, Loader};
use std::fs;
use std::path::{Path, PathBuf};

/// The battle again, from each kind of export.
fn again(file: &BattleFile) -> Vec<BattleFile> {
    let export = file.export();
    let tsv = |table: &str| {
        let name = format!("{table}.tsv");
        let (_, bytes) = export.files(&name).unwrap().remove(0);
        (name, bytes)
    };
    let kinds = [
        export.to_csv(),
        export.tables().map(tsv).collect(),
        #[cfg(feature = "xlsx")]
        vec![("game.xlsx".into(), export.to_xlsx().unwrap())],
    ];
    let load = |files: Vec<(String, Vec<u8>)>| {
        let loader = files.iter().fold(Loader::new(), |loader, (name, bytes)| loader.file(name, bytes));
        loader.load_toml(&format!("include = {:?}", files.iter().map(|(name, _)| name).collect::<Vec<_>>())).unwrap()
    };
    kinds.into_iter().map(load).collect()
}

#[track_caller]
fn survives(file: &BattleFile, name: &str) {
    for again in again(file) {
        assert_eq!(again.content().fingerprint(), file.content().fingerprint(), "{name}");
        assert_eq!(checksums(&again, 3), checksums(file, 3), "{name}");
        assert_eq!(again.expectations().len(), file.expectations().len(), "{name}");
    }
}

fn battles_under(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| battles_under(entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|extension| extension == "toml").then_some(path)),
    }
}

#[test]
fn every_example_and_case_survives() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let paths = ["../../examples", "../cli/tests/cases/abilities", "../cli/tests/cases/action"]
        .map(|it| battles_under(root.join(it)));
    let files: Vec<_> =
        paths.iter().flatten().filter_map(|path| Some((Loader::new().load_file(path).ok()?, path))).collect();
    assert!(files.len() > 50);
    files.iter().for_each(|(file, path)| survives(file, &path.display().to_string()));
    survives(&loaded(GRAMMAR), "the grammar");
}

#[test]
fn awkward_names_and_values_survive() {
    let names = [
        "=1+1",
        "+x",
        "-x",
        "@x",
        "'=x",
        "'x'",
        "\"x\"",
        "a\"b",
        "-",
        "#1",
        "// x",
        "Total",
        "name",
        "1,5",
        "007",
        "1/6",
        "1-Feb",
        "TRUE",
        "a, b",
        "a; b",
        "[x]",
        "{x}",
        "…",
        "x.",
        "=\"x\"",
        "Err:502",
        "_x0041_",
        "рыцарь",
        "a b c d",
        "sep=;",
        "<&>",
    ];
    let mut toml = String::from(
        "rules.seed = 18446744073709551615\nstats = { name = 1, Value = 2, notes = 3, 'mk.2' = 4, Armor = 5, 7 = 6 }
        units.plain = { name = 1.125, Value = 999999999999.999999, notes = 1e3, 'mk.2' = -1, Armor = 1, armor = 2, 7 = 1 }
        formulas = { a = '5', b = '-self.armor', c = '10-15', d = '(5)', e = \"1 +\\n2\", f = '1/6' }
        units.bare = { tags = [], modifiers = {}, damage_type = 'true', attack_interval = '1/6' }\n",
    );
    for name in names {
        toml += &format!(
            "units.{name:?}.tags = [{name:?}]\nunits.{:?} = {{ extends = {name:?}, tags = ['...', {name:?}] }}\n",
            format!("heir{name}")
        );
    }
    let file = loaded(&toml);
    survives(&file, "awkward");
    assert!(again(&file).iter().all(|again| again.content().default_seed() == u64::MAX));
}

#[test]
fn text_that_starts_as_a_formula_stays_text() {
    let file = loaded("units.'=x'.armor = -5\nformulas.low = '-self.armor'");
    let texts: Vec<_> =
        file.export().to_csv().into_iter().map(|(_, bytes)| String::from_utf8(bytes).unwrap()).collect();
    assert_eq!(texts, ["name,armor\n\"\"\"=x\"\"\",-5\n", "name,value\nlow,'-self.armor\n"]);
}

#[test]
fn a_list_too_long_for_a_cell_is_spread_over_columns() {
    let placements: Vec<_> = (0..1100)
        .map(|index| format!("{{ unit = 'ox', at = [{}, {}] }}", index % 40 * 2 + 1, index / 40 * 2 + 1))
        .collect();
    survives(
        &loaded(&format!("arena.size = [99, 99]\nunits.ox = {{}}\nteams.a.units = [{}]", placements.join(","))),
        "long",
    );
}
