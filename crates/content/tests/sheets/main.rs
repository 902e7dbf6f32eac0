//! Spreadsheets as people save and type them, against the TOML that they mean.

mod cells;
mod dialects;
mod edits;
mod export;
mod layout;
#[expect(dead_code, reason = "it also serves the tests of TOML")]
#[path = "../loading/verdict.rs"]
mod verdict;
#[cfg(feature = "xlsx")]
mod workbooks;

use fracas_content::{BattleFile, LoadError, Loader};

/// What the sheets of these tests may refer to.
const BASE: &str = r#"
stats = { Pierce = 0, focus = 100 }
counters.rage = {}
abilities.bash.do = [{ damage = 5 }]
abilities.roar.do = [{ damage = 1 }]
"#;

/// A battle that includes one file.
fn including(name: &str, bytes: impl AsRef<[u8]>) -> Result<BattleFile, LoadError> {
    Loader::new().file(name, bytes).file("a.toml", format!("include = [{name:?}]\n{BASE}")).load_file("a.toml")
}

#[track_caller]
fn means(name: &str, bytes: impl AsRef<[u8]>, toml: &str) {
    let shown = String::from_utf8_lossy(bytes.as_ref());
    let found = including(name, &bytes).unwrap_or_else(|error| panic!("{error}\n\nin\n{shown}"));
    let wanted = including("clean.toml", toml).unwrap();
    let csv = |file: &BattleFile| -> String {
        file.export().to_csv().into_iter().map(|(_, bytes)| String::from_utf8(bytes).unwrap()).collect()
    };
    assert!(
        found.content().fingerprint() == wanted.content().fingerprint(),
        "{shown}\ngives\n{}\nnot\n{}",
        csv(&found),
        csv(&wanted)
    );
}

/// There is one error. It is in this cell, and its message or its hint holds these words.
#[track_caller]
fn refused_at(name: &str, bytes: impl AsRef<[u8]>, cell: &str, words: &str) {
    let error = including(name, bytes).expect_err("it loads");
    let [only] = error.diagnostics() else { panic!("{error}") };
    let place = only.sheet().map_or(String::new(), |sheet| format!("{sheet}!")) + &only.cell().unwrap_or_default();
    assert!(place == cell && only.render().contains(words), "wanted {cell} and {words:?}, found\n{error}");
}
