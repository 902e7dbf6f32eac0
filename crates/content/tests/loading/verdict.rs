//! Diagnostics as one line each, `line:column message | hint`, to compare with what a test wants.

use fracas_content::{BattleFile, Diagnostic, LoadError, Loader};

/// A sound battle of seven lines, for a test to add its own to.
pub const DUEL: &str = r#"[units.knight]
attack_damage = 10
move_speed = 2
[teams.red]
units = [{ unit = "knight", name = "roland", at = [4, 16] }]
[teams.blue]
units = [{ unit = "knight", at = [28, 16] }]
"#;

/// A sound battle with every key of abilities, effects and actions but `custom`.
pub const GRAMMAR: &str = include_str!("grammar.toml");

pub fn summary(diagnostic: &Diagnostic) -> String {
    let file = diagnostic.file().filter(|file| !file.starts_with('<')).map_or(String::new(), |file| format!("{file}:"));
    let place = diagnostic.line().zip(diagnostic.column()).map_or(String::new(), |(line, at)| format!("{line}:{at} "));
    let hint = diagnostic.hint().map_or(String::new(), |hint| format!(" | {hint}"));
    format!("{file}{place}{}{hint}", diagnostic.message())
}

/// Each diagnostic must match its pattern, in which `*` stands for any text, and there must be no others.
#[track_caller]
pub fn assert_match(diagnostics: &[Diagnostic], patterns: &[&str]) {
    let found: Vec<_> = diagnostics.iter().map(summary).collect();
    let is_match =
        found.len() == patterns.len() && found.iter().zip(patterns).all(|(text, pattern)| matches(text, pattern));
    assert!(is_match, "\nfound:\n  {}\nwanted:\n  {}\n", found.join("\n  "), patterns.join("\n  "));
}

fn matches(text: &str, pattern: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return text == pattern };
    let Some(text) = text.strip_prefix(start) else { return false };
    (0..=text.len()).any(|skipped| text.get(skipped..).is_some_and(|text| matches(text, rest)))
}

#[track_caller]
pub fn failed(result: Result<BattleFile, LoadError>, patterns: &[&str]) {
    assert_match(result.expect_err("it loads").diagnostics(), patterns);
}

#[track_caller]
pub fn refused(toml: &str, patterns: &[&str]) {
    failed(Loader::new().load_toml(toml), patterns);
}

#[track_caller]
pub fn refused_json(json: &str, patterns: &[&str]) {
    failed(Loader::new().load_json(json), patterns);
}

/// The added text starts at line 8.
#[track_caller]
pub fn refused_after_duel(toml: &str, patterns: &[&str]) {
    refused(&format!("{DUEL}{toml}"), patterns);
}

#[track_caller]
pub fn loaded(toml: &str) -> BattleFile {
    Loader::new().load_toml(toml).unwrap()
}

pub fn with_files(files: &[(&str, &str)]) -> Loader {
    files.iter().fold(Loader::new(), |loader, (name, text)| loader.file(name, text))
}

/// The action starts in column 1 of line 2, in an ability.
#[track_caller]
pub fn action_is_refused(action: &str, patterns: &[&str]) {
    refused(&in_an_ability(action), patterns);
}

pub fn in_an_ability(action: &str) -> String {
    format!("abilities.zap.do = [\n{action}\n]\neffects.burn.tags = ['fire']\ncounters.rage = {{}}\nunits.wolf = {{}}")
}

/// The checksums of the first ticks.
pub fn checksums(file: &BattleFile, ticks: usize) -> Vec<u64> {
    let mut battle = fracas_core::Battle::new(file.content(), 1);
    let step = |_| {
        battle.step();
        battle.checksum()
    };
    (0..ticks).map(step).collect()
}

/// A text before and after the changes that `‹old|new›` marks.
pub fn sides(marked: &str) -> [String; 2] {
    [0, 1].map(|side| {
        let parts = marked.split(['‹', '›']).enumerate();
        parts.map(|(index, part)| if index % 2 == 0 { part } else { part.split('|').nth(side).unwrap() }).collect()
    })
}
